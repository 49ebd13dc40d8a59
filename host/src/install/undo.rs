//! Puts back what an install changed, once the host has refused its revision.

use std::time::Duration;

use serde_json::{Value, json};

use super::installed::Installed;
use super::installer::{Installer, as_applied};
use super::wait::poll;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::resource::{CONFIG_MAPS, CRDS};
use crate::cluster::{Request, response};
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::names::UNDONE_ANNOTATION;
use crate::contract::crd;
use crate::package::Rendered;
use crate::source::config_map::{Desired, Undone, content_fingerprint};

const NOTICE_WITHIN: Duration = Duration::from_secs(30);

impl Installer<'_> {
    /// `definitions` are the live CRDs from before the install, and `written` is its ConfigMap's fingerprint.
    pub(super) async fn undo(
        &self,
        before: &Installed,
        definitions: &[Value],
        rendered: &Rendered,
        written: &str,
        refusal: &Failure,
    ) -> anyhow::Result<()> {
        let live = self
            .client
            .get(&CONFIG_MAPS, &self.namespaces.plugins, self.name)
            .await?
            .unwrap_or_default();
        if Desired::read(&live).is_none_or(|now| now.fingerprint != written) {
            (self.say)("someone else has changed the ConfigMap meanwhile, so nothing is put back");
            return Ok(());
        }
        if Desired::read(&before.config_map).is_some() {
            self.restore_config_map(&before.config_map, refusal).await?;
        }
        for (earlier, new) in definitions.iter().zip(&rendered.definitions) {
            match earlier.is_null() {
                true => self.remove_unused_definition(new).await?,
                false => self.revert_definition(&as_applied(earlier)).await?,
            }
        }
        let earlier = Vec::from_iter(
            before
                .access
                .iter()
                .chain([&before.account])
                .filter(|each| !each.is_null())
                .map(as_applied),
        );
        self.narrow_access(&self.installed_access().await?, &earlier).await?;
        self.apply_webhooks(&Vec::from_iter(before.webhooks.iter().map(as_applied))).await?;
        (self.say)("the ConfigMap, CRDs, permissions, grants and webhooks are back as they were");
        Ok(())
    }

    /// Waits for the host to drop the candidate, which the other changes would have it try again.
    async fn restore_config_map(&self, earlier: &Value, refusal: &Failure) -> anyhow::Result<()> {
        let mut config_map = as_applied(earlier);
        let undone = Undone { content: content_fingerprint(earlier), refusal: refusal.clone() };
        config_map["metadata"]["annotations"][UNDONE_ANNOTATION] = json!(undone).to_string().into();
        let fingerprint = self.write_config_map(&[], &config_map).await?;
        let look = async || {
            Ok(self.status().await?.filter(|status| status.observed == fingerprint).map(drop))
        };
        poll(NOTICE_WITHIN, look).await?;
        let chunks = Desired::read(earlier)
            .and_then(|earlier| earlier.recipe.ok())
            .map(|recipe| recipe.chunk_names());
        self.remove_chunks(&chunks.unwrap_or_default()).await
    }

    async fn remove_unused_definition(&self, definition: &Value) -> anyhow::Result<()> {
        let name = crd::name(definition);
        let Some(live) = self.client.get(&CRDS, "", name).await? else { return Ok(()) };
        let Some(resource) = self.stored_resource(definition).await? else { return Ok(()) };
        let list: Value = response::parse(
            &self.client.send(Request::list(&resource, "").query("limit", "1")).await?,
        )?;
        if list["items"].items().is_empty() {
            self.client.delete_own(&CRDS, &live, self.name, DeleteReason::Superseded).await?;
        } else {
            (self.say)(&format!("the new CRD {name} stays, since it has objects"));
        }
        Ok(())
    }
}
