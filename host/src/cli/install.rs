use std::path::PathBuf;

use super::choices::Choices;
use super::globals::Globals;
use super::local::LocalPlugin;
use super::output::Progress;
use crate::cluster::{Client, version};
use crate::common::names::Namespaces;
use crate::common::units::Period;
use crate::install::Installer;

#[derive(Debug, Clone, Copy, clap::Args)]
pub struct Rollout {
    /// Skip the gate, the canary, the guard on deletes and probation for this revision
    #[arg(long)]
    pub force: bool,
    /// Do not wait for the host
    #[arg(long)]
    pub no_wait: bool,
    /// How long to wait for it to make progress
    #[arg(long, default_value = "15m")]
    pub timeout: Period,
}

impl Rollout {
    pub fn patience(self) -> Option<std::time::Duration> {
        (!self.no_wait).then_some(self.timeout.0)
    }
}

#[derive(clap::Args)]
#[command(
    after_help = "The installed config, settings, namespaces, webhook URL and http grants stay, unless they are given."
)]
pub struct Install {
    /// The component
    file: PathBuf,
    #[command(flatten)]
    choices: Choices,
    /// Take over a CRD though another tool or plugin loses a conversion, version or field by it
    #[arg(long)]
    adopt_crds: bool,
    #[command(flatten)]
    rollout: Rollout,
}

impl Install {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let plugin = LocalPlugin::open(&self.file).await?;
        install(
            &globals.client_of_host().await?,
            &globals.namespaces(),
            &plugin,
            &Choices { adopts_crds: self.adopt_crds, ..self.choices },
            self.rollout,
        )
        .await
    }
}

pub async fn install(
    client: &Client,
    namespaces: &Namespaces,
    plugin: &LocalPlugin,
    choices: &Choices,
    rollout: Rollout,
) -> anyhow::Result<()> {
    let name = choices.name_of(plugin)?;
    version::require_supported(client).await?;
    let progress = Progress::new(&format!("installing {name}"));
    let say = |text: &str| progress.say(text);
    let installer =
        Installer { client, namespaces, name: &name, patience: rollout.patience(), say: &say };
    let installed = installer.installed().await?;
    let mut package = choices.package(plugin, &name, namespaces, &installed)?;
    let revision = package.revision.clone();
    package.contents.forced = rollout.force.then(|| installed.status.force_for(&revision));
    installer.install(&package, &installed).await?;
    let state = if rollout.no_wait { "is applied" } else { "runs" };
    progress
        .say(&format!("plugin {name}: revision {revision} {state} ({})", plugin.component.digest));
    Ok(())
}
