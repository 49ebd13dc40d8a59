//! Takes a plugin out, and leaves a cluster that works.

use std::collections::HashSet;

use anyhow::bail;
use serde_json::Value;

use super::installer::Installer;
use super::shared_crds::{other_plugins, other_tools};
use crate::cluster::deletion::DeleteReason::Uninstalled;
use crate::cluster::resource::{CONFIG_MAPS, CRDS, PLUGINS, SERVICE_ACCOUNTS};
use crate::common::json::Json;
use crate::common::text::count;
use crate::contract::crd;
use crate::contract::plugin_object::Claim;
use crate::rollout::finalizers;
use crate::source::config_map::Desired;
use crate::source::stored::Archive;

fn group_kind(definition: &Value) -> String {
    format!("{}.{}", definition["spec"]["names"]["kind"].text(), definition["spec"]["group"].text())
}

/// No other version is served once conversion is off.
fn use_storage_version(Claim { target, .. }: &mut Claim, definitions: &[Value]) {
    let own = definitions.iter().find(|each| group_kind(each) == target.group_kind());
    let mut versions = own.into_iter().flat_map(crd::versions);
    if let Some(stored) = versions.find(|each| each["storage"] == true && each["served"] == true) {
        target.api_version = format!("{}/{}", target.group(), stored["name"].text());
    }
}

impl Installer<'_> {
    pub async fn uninstall(
        &self,
        release_finalizers: bool,
        delete_crds: bool,
    ) -> anyhow::Result<()> {
        let (name, namespace) = (self.name, &self.namespaces.plugins);
        let config_map = self
            .client
            .get(&CONFIG_MAPS, namespace, name)
            .await?
            .filter(|found| Desired::read(found).is_some());
        let (status, access) = (self.status().await?, self.installed_access().await?);
        if config_map.is_none() && status.is_none() && access.is_empty() {
            bail!(
                "there is no plugin {name} in namespace {namespace}; `oarlock status` lists them"
            );
        }
        let definitions = self.client.list(&CRDS, "", &self.namespaces.installed_for(name)).await?;
        let mut claims = status.unwrap_or_default().controllers;
        claims.iter_mut().for_each(|claim| use_storage_version(claim, &definitions));
        let holders = self.awaiting_cleanup(&claims).await?;
        if !holders.is_empty() && !release_finalizers {
            bail!(
                "{}. Delete them while the plugin runs, or pass --release-finalizers to skip their cleanup",
                finalizers::describe(&holders)
            );
        }
        let others = self.others().await?;
        for definition in definitions.iter().filter(|_| delete_crds) {
            let sharers =
                other_plugins(self.client, definition, &format!("{namespace}/{name}")).await;
            let sharers = sharers.iter().map(|other| format!("plugin {other}"));
            if let Some(tool) = other_tools(definition).into_iter().chain(sharers).next() {
                bail!(
                    "{tool} manages CRD {} too; uninstall without --delete-crds",
                    crd::name(definition)
                );
            }
            let uses = |(_, claims): &&(_, Vec<Claim>)| {
                claims.iter().any(|claim| claim.target.group_kind() == group_kind(definition))
            };
            if let Some((other, _)) = others.iter().find(uses) {
                bail!(
                    "plugin {other} uses {} too; uninstall without --delete-crds",
                    group_kind(definition)
                );
            }
        }
        let unconverted = match self.without_conversion(&definitions) {
            // Nothing stays to be read, but the server must still list the objects to delete them.
            Err(_) if delete_crds => definitions
                .iter()
                .cloned()
                .map(|mut each| {
                    crd::serve_storage_only(&mut each);
                    each
                })
                .collect(),
            result => result?,
        };

        self.remove_webhooks(&[]).await?;
        for definition in &unconverted {
            self.stop_converting(definition).await?;
            if !delete_crds {
                self.forget_unserved_versions(definition).await?;
            }
        }
        if let Some(config_map) = &config_map {
            self.client.delete_own(&CONFIG_MAPS, config_map, name, Uninstalled).await?;
        }
        self.await_unloaded().await?;
        // Also those that the plugin came to while this ran, which nothing else could release.
        let holders = self.awaiting_cleanup(&claims).await?;
        if !holders.is_empty() && !release_finalizers {
            bail!(
                "the plugin is stopped, but {}; run this again with --release-finalizers",
                finalizers::describe(&holders)
            );
        }
        let all = self.holders(&claims).await?;
        for holder in &all {
            self.release(holder).await?;
        }
        self.release_held(&all).await?;
        self.tell_of_far_children(&all);
        if !holders.is_empty() {
            (self.say)(&format!("released {}", count(holders.len(), "object")));
        }

        self.remove_chunks(&[]).await?;
        self.narrow_access(&access, &[]).await?;
        if let Some((account, true)) = self.account().await? {
            self.client.delete_own(&SERVICE_ACCOUNTS, &account, name, Uninstalled).await?;
        }
        if let Some(plugin) = self.client.get(&PLUGINS, namespace, name).await? {
            self.client.delete_own(&PLUGINS, &plugin, name, Uninstalled).await?;
        }
        Archive { client: self.client, namespace: &self.namespaces.host, plugin: name }
            .keep_only(&HashSet::new(), Uninstalled)
            .await?;
        for definition in &definitions {
            let crd = definition["metadata"]["name"].text();
            if delete_crds {
                self.client.delete_own(&CRDS, definition, name, Uninstalled).await?;
                (self.say)(&format!("deleted CRD {crd} and its objects"));
            } else {
                (self.say)(&format!("kept CRD {crd} and its objects"));
            }
        }
        Ok(())
    }
}
