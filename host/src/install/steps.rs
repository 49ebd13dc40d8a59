//! The steps of an install, in an order that breaks nothing.

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use super::changes::{GrantChange, PermissionChange};
use super::installed::Installed;
use super::installer::Installer;
use super::webhooks::with_earlier_webhooks;
use crate::cluster::resource::{NAMESPACES, PLUGINS};
use crate::common::failure::Reason;
use crate::common::json::Json;
use crate::common::names::{INSTALLED_FOR_LABEL, RECEIPTS_ANNOTATION, RETRY_ANNOTATION};
use crate::contract::plugin_object::{Claim, UP_TO_DATE};
use crate::contract::rollout_status::{Phase, Rollout};
use crate::contract::widening::serving_both;
use crate::package::Package;
use crate::source::config_map::Desired;

impl Installer<'_> {
    async fn check_set_up(&self) -> anyhow::Result<()> {
        let has_namespace = self
            .client
            .get(&NAMESPACES, "", &self.namespaces.plugins)
            .await
            .map(|found| found.is_some());
        let has_definition = crate::common::failure::found(
            self.client.resolve(&PLUGINS.api_version, &PLUGINS.kind).await,
        )?;
        if has_namespace == Ok(false) || has_definition.is_none() {
            bail!(
                "Oarlock is not set up in namespace {}; install its chart, or run `oarlock init`",
                self.namespaces.plugins
            );
        }
        Ok(())
    }

    /// All that can be known to fail is found before the first write.
    async fn check(&self, package: &Package<'_>) -> anyhow::Result<()> {
        self.check_set_up().await?;
        self.check_scopes(package).await?;
        let wanted = Claim::all_of(package.manifest, &package.settings);
        Ok(self
            .others()
            .await?
            .iter()
            .try_for_each(|(holder, held)| Claim::check(&wanted, holder, held))?)
    }

    /// Refuses a ConfigMap that is someone else's, and a new namespace to watch that does not exist.
    /// Gives the watched namespaces that have been deleted since the last install.
    async fn check_earlier_install(
        &self,
        package: &Package<'_>,
        before: &Installed,
    ) -> anyhow::Result<Vec<String>> {
        let live = &before.config_map;
        let earlier = Desired::read(live);
        ensure!(
            live.is_null()
                || earlier.is_some()
                || live["metadata"]["labels"][INSTALLED_FOR_LABEL] == self.name,
            "ConfigMap {}/{} exists and is no plugin; remove it, or pass another --name",
            self.namespaces.plugins,
            self.name
        );
        let watched = before.namespaces();
        let mut deleted = Vec::new();
        let named = package.manifest.named_namespaces();
        let mut needed = named.clone();
        needed.extend(&package.settings.namespaces);
        for namespace in needed {
            let found = self.client.get(&NAMESPACES, "", namespace).await;
            if found.is_ok_and(|found| {
                found.is_none_or(|live| live["metadata"]["deletionTimestamp"].is_string())
            }) {
                ensure!(
                    !named.contains(namespace) || package.is_rollback,
                    "namespace {namespace} does not exist, and the plugin's manifest names it; create it first"
                );
                ensure!(
                    watched.contains(namespace) || package.is_rollback,
                    "namespace {namespace} does not exist; create it, or leave it out"
                );
                (self.say)(&format!(
                    "namespace {namespace} is deleted, so the plugin gets no rights there"
                ));
                deleted.push(namespace.clone());
            }
        }
        Ok(deleted)
    }

    /// What the running revision needs stays until the new one has taken over for good. If the host
    /// refuses the new one, all is put back.
    pub async fn install(&self, package: &Package<'_>, before: &Installed) -> anyhow::Result<()> {
        self.check(package).await?;
        let deleted = self.check_earlier_install(package, before).await?;
        let mut rendered = package.render()?;
        let live = self.check_definitions(&mut rendered.definitions, package).await?;
        let mut installed = before.access.clone();
        for access in [&mut installed, &mut rendered.access] {
            access.retain(|each| {
                !deleted.iter().any(|namespace| each["metadata"]["namespace"].text() == namespace)
            });
        }
        let permissions = PermissionChange::between(&installed, &rendered.access);
        permissions.report(self.say);
        GrantChange::between(before.grants_in_force(), package.allow_http.as_deref())
            .report(self.say);
        let replaces =
            before.status.active.as_ref().is_some_and(|active| active.revision != package.revision);
        let shares = replaces || before.status.probation.is_some();
        ask_for_retry(&mut rendered.config_map, before, &package.revision);
        *rendered.access[0].entry(&["metadata", "annotations", RECEIPTS_ANNOTATION]) =
            json!(before.receipts().with(package)).to_string().into();

        match package.endpoint {
            Some(_) => self.redirect_webhooks(&before.webhooks, &rendered.webhooks).await?,
            None => self.remove_webhooks(&[]).await?,
        }
        self.widen_access(&installed, &before.account, &rendered.access).await?;
        let widen = |(next, live): (&Value, &Value)| {
            if shares && !live.is_null() { serving_both(next, live) } else { next.clone() }
        };
        let interim = Vec::from_iter(rendered.definitions.iter().zip(&live).map(widen));
        self.apply_definitions(&interim, &live).await?;
        let fingerprint = self.write_config_map(&rendered.chunks, &rendered.config_map).await?;

        let mut is_final = !shares;
        if let Some(patience) = self.patience {
            match self.await_revision(&fingerprint, patience).await? {
                Ok(status) => {
                    is_final = status.probation.is_none();
                    let rollout = status
                        .rollout
                        .filter(|rollout| replaces && rollout.revision == package.revision);
                    rollout.iter().flat_map(Rollout::findings).for_each(|line| (self.say)(&line));
                }
                Err(refusal) => {
                    let refused = format!(
                        "the host did not take the revision ({}): {refusal}",
                        refusal.reason
                    );
                    if before.status.active.is_some() {
                        let undone =
                            self.undo(before, &live, &rendered, &fingerprint, &refusal).await;
                        undone
                            .with_context(|| format!("{refused}\nand not all could be put back"))?;
                    }
                    bail!(refused);
                }
            }
        }
        if is_final {
            self.apply_webhooks(&rendered.webhooks).await?;
            self.narrow_definitions(package, &interim, &rendered.definitions).await?;
            self.narrow_access(&installed, &rendered.access).await?;
            if !permissions.removed.is_empty() {
                self.release_unwatched(&before.status.controllers, package).await?;
            }
        } else {
            let earlier = if package.endpoint.is_some() { &before.webhooks[..] } else { &[] };
            self.apply_webhooks(&with_earlier_webhooks(&rendered.webhooks, earlier)).await?;
            let when = if self.patience.is_some() { "after its probation" } else { "once it runs" };
            (self.say)(&format!(
                "the earlier permissions stay, with the grants, webhooks and CRD fields that the earlier revision needs; \
                 to remove them, install this revision again {when}"
            ));
        }
        let chunks = Vec::from_iter(
            rendered.chunks.iter().map(|chunk| chunk["metadata"]["name"].text().to_owned()),
        );
        self.remove_chunks(&chunks).await?;
        if let Some(patience) = self.patience {
            if package.endpoint.is_some() && package.manifest.has_webhooks() {
                self.await_webhooks(package.manifest, patience).await?;
                self.probe_webhooks(package).await?;
            }
            self.await_ready(patience).await?;
        }
        Ok(())
    }

    /// Objects may have been written since the first check, so it is made again.
    async fn narrow_definitions(
        &self,
        package: &Package<'_>,
        interim: &[Value],
        wanted: &[Value],
    ) -> anyhow::Result<()> {
        if interim == wanted {
            return Ok(());
        }
        let mut definitions = package.render()?.definitions;
        let live = self
            .check_definitions(&mut definitions, package)
            .await
            .context("the revision runs, with CRDs that also fit the one before")?;
        self.apply_definitions(&definitions, &live).await
    }
}

/// A refusal lasts for as long as the ConfigMap is the same, so to install it again must change that.
fn ask_for_retry(config_map: &mut Value, before: &Installed, revision: &str) {
    let refused = before
        .status
        .rollout
        .as_ref()
        .filter(|rollout| rollout.phase == Phase::Refused && rollout.revision == revision);
    // It may have been signed in its registry since.
    let lacked_signature = before
        .status
        .condition(UP_TO_DATE)
        .is_some_and(|condition| condition.reason == Reason::InvalidSignature.as_str());
    let retry = match refused {
        Some(rollout) => rollout.id.as_str(),
        None if lacked_signature => before.status.observed.as_str(),
        None => before.config_map["metadata"]["annotations"][RETRY_ANNOTATION].text(),
    };
    if !retry.is_empty() {
        *config_map.entry(&["metadata", "annotations", RETRY_ANNOTATION]) = retry.into();
    }
}
