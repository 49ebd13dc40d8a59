use std::path::PathBuf;

use super::choices::Choices;
use super::globals::Globals;
use super::local::LocalPlugin;
use super::output::raw;
use crate::common::text::one_line;
use crate::common::yaml;
use crate::install::Installed;

/// Client-side apply copies an object into an annotation, which holds 256 KiB.
const MOST_FOR_CLIENT_SIDE_APPLY: usize = 250 * 1024;

#[derive(clap::Args)]
pub struct Pack {
    /// The component
    file: PathBuf,
    #[command(flatten)]
    choices: Choices,
}

impl Pack {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (plugin, namespaces) = (LocalPlugin::open(&self.file).await?, globals.namespaces());
        let name = self.choices.name_of(&plugin)?;
        let package = self.choices.package(&plugin, &name, &namespaces, &Installed::default())?;
        if globals.typed.namespace && !globals.typed.plugin_namespace {
            eprintln!(
                "note: --namespace names the host's namespace; --watch-namespace keeps the plugin to a namespace"
            );
        }
        for rule in package.beyond_namespaces().summary() {
            eprintln!(
                "note: granted cluster-wide, as the manifest calls it cluster-scoped: {}",
                one_line(&rule.to_string())
            );
        }
        let watched = &package.settings.namespaces;
        for namespace in package.manifest.named_namespaces() {
            if !watched.is_empty() && !watched.contains(namespace) {
                eprintln!("note: it also gets a Role in {namespace}, which its manifest names");
            }
        }
        let objects = package.render()?.all();
        if objects.iter().any(|object| object.to_string().len() > MOST_FOR_CLIENT_SIDE_APPLY) {
            eprintln!(
                "note: some of this is too large for a plain apply; use `kubectl apply --server-side`"
            );
        }
        raw(&yaml::render_all(&objects));
        Ok(())
    }
}
