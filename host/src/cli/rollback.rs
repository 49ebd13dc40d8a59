use anyhow::{Context, bail, ensure};

use super::globals::Globals;
use super::install::Rollout;
use super::local::LocalPlugin;
use super::output::say;
use crate::common::names;
use crate::contract::plugin_object::{PluginStatus, RevisionEntry, UP_TO_DATE};
use crate::contract::settings::Settings;
use crate::install::Installer;
use crate::package::{Contents, Package};
use crate::rollout::staging;
use crate::source::config_map::Source;
use crate::source::stored::Archive;

#[derive(clap::Args)]
#[command(
    after_help = "This also brings back its settings, permissions, grants, webhooks and CRDs. Under Argo CD or Flux, revert in Git instead."
)]
pub struct Rollback {
    #[arg(value_parser = names::plugin_name)]
    name: String,
    /// A revision from `oarlock status NAME` [default: the last good one before the ConfigMap's]
    #[arg(long, value_name = "REVISION")]
    to: Option<String>,
    /// Accept all that this revision deletes, volume claims and StatefulSets too
    #[arg(long)]
    accept_deletes: bool,
    #[command(flatten)]
    rollout: Rollout,
}

impl Rollback {
    fn choose<'a>(&self, status: &'a PluginStatus) -> anyhow::Result<&'a RevisionEntry> {
        let (name, mut all) = (&self.name, status.active.iter().chain(&status.history));
        if let Some(wanted) = &self.to {
            let found = all.find(|entry| entry.revision == *wanted);
            return found.with_context(|| {
                format!(
                    "plugin {name} has no revision {wanted}; `oarlock status {name}` lists them"
                )
            });
        }
        // If the ConfigMap's revision was refused, going back is to the one that still runs.
        let is_current = status.condition(UP_TO_DATE).is_some_and(|condition| condition.is_true());
        let is_good = |entry: &&RevisionEntry| {
            status.rejected.as_ref().is_none_or(|bad| bad.revision != entry.revision)
        };
        all.skip(is_current.into())
            .find(is_good)
            .with_context(|| format!("plugin {name} has no earlier revision"))
    }

    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (client, namespaces, name) =
            (globals.client_of_host().await?, globals.namespaces(), &*self.name);
        namespaces.check_plugin(name).map_err(anyhow::Error::msg)?;
        let installer = Installer {
            client: &client,
            namespaces: &namespaces,
            name,
            patience: self.rollout.patience(),
            say: &say,
        };
        let installed = installer.installed().await?;
        let status = &installed.status;
        ensure!(
            *status != PluginStatus::default(),
            "there is no plugin {name}; `oarlock status` lists them"
        );
        let entry = self.choose(status)?;
        let archive = Archive { client: &client, namespace: &namespaces.host, plugin: name };
        let record = archive.record(&entry.revision).await?;
        let Some(packed) = archive.component(&entry.revision, &record).await? else {
            let origin = record
                .source
                .and_then(|source| source.oci)
                .map(|oci| format!(", which came from {}", oci.reference));
            bail!(
                "revision {} was too large to store; install its component {}{}",
                entry.revision,
                entry.digest,
                origin.unwrap_or_default()
            );
        };
        let plugin = LocalPlugin::load(packed).await?;
        plugin.component.check_digest(&entry.digest)?;
        let manifest = &plugin.revision.manifest;

        let text = staging::for_rollback(
            entry.settings.as_ref().unwrap_or(&status.settings),
            &status.settings,
        );
        let settings = Settings::parse(&text).map_err(anyhow::Error::msg)?;
        let contents = Contents {
            name,
            namespaces: &namespaces,
            component: &plugin.component,
            // A tag may have moved since, so only a digest is followed.
            oci: record
                .source
                .and_then(|Source { oci, .. }| oci)
                .filter(|oci| oci.reference.contains('@')),
            signature: record.signature,
            config: Some(record.config).filter(|config| !config.is_empty()),
            settings: Some(text).filter(|text| !text.is_empty()),
            accepted: self.accept_deletes.then(|| installed.status.change_to(&entry.revision)),
            forced: self.rollout.force.then(|| installed.status.force_for(&entry.revision)),
        };
        let receipts = installed.receipts();
        let (endpoint, allow_http) = match receipts.of(&entry.revision) {
            // The host may have moved since, so only whether it had webhooks is taken from then.
            Some(receipt) => (
                receipt.endpoint.as_ref().and(installed.last_endpoint()),
                receipt.allow_http.clone(),
            ),
            None => (installed.endpoint.clone(), installed.allow_http()),
        };
        if endpoint.is_none() && manifest.has_webhooks() {
            say("the revision's webhooks are not set up; `oarlock install` does that");
        }
        let package = Package {
            contents,
            revision: entry.revision.clone(),
            manifest,
            settings,
            endpoint,
            allow_http,
            dropped_fields: Vec::new(),
            adopts_crds: false,
            is_rollback: true,
        };
        installer.install(&package, &installed).await?;
        say(&format!(
            "plugin {name}: rolled back to revision {} ({})",
            entry.revision, entry.digest
        ));
        Ok(())
    }
}
