use std::time::Duration;

use anyhow::bail;

use super::globals::Globals;
use super::output::say;
use crate::common::names;
use crate::install::Installer;
use crate::rollout::finalizers::Holder;

/// For the host to finish the plugin's calls.
const PATIENCE: Option<Duration> = Some(Duration::from_secs(20));

#[derive(clap::Args)]
pub struct Uninstall {
    #[arg(value_parser = names::plugin_name)]
    name: String,
    /// Remove the plugin's finalizer from every object, which skips their cleanup
    #[arg(long)]
    release_finalizers: bool,
    /// Also delete the plugin's CRDs, and with them every object of those kinds
    #[arg(long)]
    delete_crds: bool,
}

impl Uninstall {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (client, namespaces) = (globals.client_of_host().await?, globals.namespaces());
        let installer = Installer {
            client: &client,
            namespaces: &namespaces,
            name: &self.name,
            patience: PATIENCE,
            say: &say,
        };
        namespaces.check_plugin(&self.name).map_err(anyhow::Error::msg)?;
        installer.uninstall(self.release_finalizers, self.delete_crds).await?;
        say(&format!("plugin {} is uninstalled", self.name));
        Ok(())
    }
}

#[derive(Debug, Clone)]
pub struct KindAndName {
    pub kind: String,
    pub name: String,
}

impl std::str::FromStr for KindAndName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parts =
            text.split_once('/').filter(|(kind, name)| !kind.is_empty() && !name.is_empty());
        parts
            .map(|(kind, name)| Self { kind: kind.into(), name: name.into() })
            .ok_or("write it as KIND/NAME")
    }
}

#[derive(clap::Args)]
pub struct Release {
    #[arg(value_parser = names::plugin_name)]
    name: String,
    /// One object [default: all that are being deleted]
    #[arg(value_name = "KIND/NAME")]
    object: Option<KindAndName>,
    /// Only in this namespace [default: for one object, the context's]
    #[arg(long = "in", value_name = "NAMESPACE")]
    within: Option<String>,
}

impl Release {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (client, namespaces) = (globals.client_of_host().await?, globals.namespaces());
        let installer = Installer {
            client: &client,
            namespaces: &namespaces,
            name: &self.name,
            patience: None,
            say: &say,
        };
        if installer.status().await?.is_none() {
            bail!(
                "there is no plugin {} in namespace {}; `oarlock status` lists them",
                self.name,
                namespaces.plugins
            );
        }
        let within = self
            .within
            .as_ref()
            .or(self.object.as_ref().map(|_| &client.transport.config.default_namespace));
        let is_meant = |Holder { resource, object }: &Holder| {
            let is_named = |wanted: &KindAndName| {
                wanted.name == object.key.name() && resource.is_called(&wanted.kind)
            };
            self.object.as_ref().map_or(object.deleting, is_named)
                && within.is_none_or(|namespace| {
                    (self.object.is_some() && !resource.namespaced)
                        || namespace == object.key.namespace()
                })
        };
        let holders: Vec<_> =
            installer.finalizer_holders().await?.into_iter().filter(is_meant).collect();
        for holder in &holders {
            installer.release(holder).await?;
            say(&format!("released {} {}", holder.resource.kind, holder.object.key));
        }
        installer.release_held(&holders).await?;
        installer.release_access(within.map(String::as_str)).await?;
        match (&self.object, holders.is_empty()) {
            (Some(KindAndName { kind, name }), true) => {
                bail!(
                    "no {kind} {name} has the finalizer {}; --in gives its namespace",
                    installer.finalizer()
                )
            }
            (None, true) => say("no deletion waits for this plugin"),
            (_, false) => {}
        }
        Ok(())
    }
}
