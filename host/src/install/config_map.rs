//! Writes a plugin's ConfigMap and its chunks.

use anyhow::Context;
use serde_json::{Value, json};

use super::installer::{Installer, MANAGER};
use crate::cluster::Request;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::request::MERGE_PATCH;
use crate::cluster::resource::CONFIG_MAPS;
use crate::common::json::Json;
use crate::common::names::{self, INSTALLED_FOR_LABEL};
use crate::source::chunks;
use crate::source::config_map::{CONFIG, Desired, SETTINGS, SIGNATURE, SOURCE, WASM};

impl Installer<'_> {
    /// Gives the fingerprint by which the host will refer to it.
    pub(super) async fn write_config_map(
        &self,
        chunks: &[Value],
        config_map: &Value,
    ) -> anyhow::Result<String> {
        let namespace = &self.namespaces.plugins;
        for (index, chunk) in chunks.iter().enumerate() {
            (self.say)(&format!("writing chunk {} of {}", index + 1, chunks.len()));
            let name = chunk["metadata"]["name"].text();
            // Other bytes may stand under its name, and they cannot be changed.
            let live = self.client.get(&CONFIG_MAPS, namespace, name).await?;
            if let Some(live) = live.filter(|live| live["binaryData"] != chunk["binaryData"]) {
                self.client
                    .delete_own(&CONFIG_MAPS, &live, self.name, DeleteReason::Superseded)
                    .await?;
            }
            self.apply(chunk).await?;
        }
        // An apply leaves what another manager wrote. One patch replaces it, so the host never sees a mixture.
        let live = self.client.get(&CONFIG_MAPS, namespace, self.name).await?.unwrap_or_default();
        let mut patch = json!({ "metadata": config_map["metadata"] });
        let mut is_needed = false;
        for (field, key) in ["data", "binaryData"]
            .into_iter()
            .flat_map(|field| [WASM, SOURCE, SIGNATURE, CONFIG, SETTINGS].map(|key| (field, key)))
        {
            is_needed |= !live[field][key].is_null() && config_map[field][key].is_null();
            *patch.entry(&[field, key]) = config_map[field][key].clone();
        }
        // No apply could remove one that an earlier patch has set.
        for key in [
            names::FORCE_ANNOTATION,
            names::ACCEPT_DELETES_ANNOTATION,
            names::UNDONE_ANNOTATION,
            names::NO_WEBHOOKS_ANNOTATION,
        ] {
            let wanted = &config_map["metadata"]["annotations"][key];
            is_needed |= !live["metadata"]["annotations"][key].is_null() && wanted.is_null();
            *patch.entry(&["metadata", "annotations", key]) = wanted.clone();
        }
        if is_needed {
            let request =
                Request::patch(CONFIG_MAPS.path(namespace, self.name), MERGE_PATCH, &patch);
            self.client
                .send(request.query("fieldManager", MANAGER))
                .await
                .context("cannot replace the plugin's source")?;
        }
        let written = self.apply(config_map).await?;
        Ok(Desired::read(&written).context("the ConfigMap lost its component")?.fingerprint)
    }

    pub(super) async fn remove_chunks(&self, kept: &[String]) -> anyhow::Result<()> {
        let (namespace, prefix) = (&self.namespaces.plugins, format!("{}.", self.name));
        let labels = format!("{INSTALLED_FOR_LABEL}={}", self.name);
        for live in self.client.list_metadata(&CONFIG_MAPS, namespace, &labels).await? {
            let name = live["metadata"]["name"].text();
            if chunks::id_in(name, &prefix).is_some() && !kept.iter().any(|chunk| chunk == name) {
                self.client
                    .delete_own(&CONFIG_MAPS, &live, self.name, DeleteReason::Superseded)
                    .await?;
            }
        }
        Ok(())
    }
}
