//! The Plugin object's conditions, and the writing of it and its Events.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::inputs::{Inputs, Recorded};
use super::state::{Pending, Runner};
use crate::cache::Health;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::events::{self, Regarding};
use crate::cluster::resource::{EVENTS, PLUGINS, webhook_configurations};
use crate::cluster::{Key, Request, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::{Json, drop_nulls};
use crate::common::names::HOST;
use crate::common::units::Size;
use crate::contract::manifest::WebhookRole;
use crate::contract::plugin_object::{PluginStatus, READY, UP_TO_DATE, WEBHOOKS_READY};
use crate::controller::Active;
use crate::source::config_map::Desired;
use crate::source::stored::Archive;
use crate::webhook::injection::{self, Injector};

/// Reasons that pass by themselves, or that were asked for.
const UNREMARKABLE: [Reason; 6] = [
    Reason::Canary,
    Reason::Loading,
    Reason::Syncing,
    Reason::NoRevision,
    Reason::Suspended,
    Reason::NotInstalled,
];

pub(super) fn recorded(plugin: &Value) -> (Recorded, u64) {
    (Recorded::of(plugin), plugin["metadata"]["resourceVersion"].text().parse().unwrap_or(0))
}

impl Runner {
    pub(super) fn set_conditions(
        &mut self,
        desired: &Desired,
        up_to_date: Pending<()>,
        restored: Pending<()>,
        access: Pending<()>,
    ) {
        // After a restart, the verdict on an unchanged ConfigMap stands until there is a new one.
        if up_to_date.is_some() || self.status.observed != desired.fingerprint {
            let loading = || {
                Err(Failure::new(Reason::Loading, "fetching, compiling and checking the revision"))
            };
            let state = up_to_date
                .unwrap_or_else(loading)
                .map(|()| ("Current", "the revision in the ConfigMap runs".into()));
            self.status.set_condition(UP_TO_DATE, state);
            self.status.observed = desired.fingerprint.clone();
        }
        let active = self.plugin.active();
        let ready = match (&active, restored) {
            (Some(active), _) => self.readiness(active, access),
            (None, Some(Err(failure))) => Err(Failure::new(
                Reason::NoRevision,
                format!("the last revision cannot run: {failure}"),
            )),
            (None, _) => Err(Failure::new(
                Reason::NoRevision,
                "no revision runs; the UpToDate condition says why",
            )),
        };
        self.status.set_condition(READY, ready);
        self.set_webhooks_condition(active.as_deref());
        self.show_conditions();
    }

    fn readiness(
        &self,
        active: &Active,
        access: Pending<()>,
    ) -> Result<(&'static str, String), Failure> {
        if let Some(Err(failure)) =
            access.filter(|access| access.as_ref().is_err_and(|f| f.is(Reason::MissingPermissions)))
        {
            return Err(failure);
        }
        match self.plugin.caches.health() {
            _ if active.settings.suspend => {
                return Err(Failure::new(Reason::Suspended, "settings.yaml has `suspend: true`"));
            }
            Health::Failed(failure) => return Err(failure),
            Health::Syncing => {
                return Err(Failure::new(Reason::Syncing, "the caches are being filled"));
            }
            Health::Synced if !self.plugin.is_reconciling(active) => {
                return Err(Failure::new(Reason::Syncing, "the workers have not started yet"));
            }
            Health::Synced => self.plugin.routing_failure().map_or(Ok(()), Err)?,
        }
        let mut remarks = vec![format!("revision {} runs", active.revision.id)];
        remarks.extend(active.allowance.lowered.iter().cloned());
        if let Some(entry) = self.status.active.as_ref().filter(|entry| !entry.stored) {
            remarks.push(format!(
                "its component ({}) is over --history-size, so only its digest and source are stored",
                Size(entry.size)
            ));
        }
        Ok(("Running", remarks.join("; ")))
    }

    fn set_webhooks_condition(&mut self, active: Option<&Active>) {
        let (name, namespaces) = (self.plugin.name().to_owned(), &self.shared.services.namespaces);
        let targets =
            |active: &Active| injection::targets(&name, &active.revision.manifest, namespaces);
        let required = active.map(targets).unwrap_or_default();
        let webhooks = active.iter().flat_map(|active| &active.revision.manifest.webhooks);
        let webhooks = Vec::from_iter(webhooks.map(|webhook| webhook.path(&name)));
        // Those of a revision that does not run may have been applied already, and must not fail every request.
        let mut early = self.prepared.as_deref().map(targets).unwrap_or_default();
        if active.is_some() && self.status.staged.is_some() {
            early.extend(WebhookRole::ALL.map(|role| {
                (webhook_configurations(role), namespaces.webhook_configuration(&name))
            }));
        }
        let paths = |targets: &[(&Resource, String)]| {
            Vec::from_iter(targets.iter().map(|(resource, name)| resource.path("", name)))
        };
        let mut seen = HashSet::<String>::from_iter(paths(&required));
        early.retain(|(resource, name)| seen.insert(resource.path("", name)));

        let (client, certificate) = (self.plugin.host_client(), self.shared.certificate.clone());
        let [state, _] = [
            (&mut self.injection, required.clone(), webhooks),
            (&mut self.early_injection, early, Vec::new()),
        ]
        .map(|(job, targets, webhooks): (_, _, Vec<String>)| {
            job.cancel_if(targets.is_empty());
            let certificate = certificate.clone().filter(|_| !targets.is_empty())?;
            // A new ConfigMap may have come with the rights to inject.
            let key = Vec::from_iter(
                paths(&targets)
                    .into_iter()
                    .chain(webhooks.clone())
                    .chain([self.status.observed.clone()]),
            );
            let injector = Injector {
                client: client.clone(),
                plugin: name.clone(),
                targets,
                paths: webhooks,
                certificate,
            };
            job.follow(key, |reporter| injector.run(move |state| reporter.report(state)))
        });
        if required.is_empty() {
            self.status.conditions.retain(|condition| condition.name != WEBHOOKS_READY);
        } else if certificate.is_none() {
            let message = "the plugin has webhooks, and the host runs with --no-tls; \
                           remove that flag, or install with --no-webhooks";
            self.status.set_condition(WEBHOOKS_READY, Err(Failure::new(Reason::TlsOff, message)));
        } else if let Some(state) = state {
            self.status.set_condition(
                WEBHOOKS_READY,
                state.map(|reason| (reason, "the webhooks are served".into())),
            );
        }
    }

    pub(super) fn show_conditions(&self) {
        let metrics = &self.plugin.metrics;
        for (name, gauge) in [(READY, &metrics.ready), (UP_TO_DATE, &metrics.up_to_date)] {
            gauge.set(
                self.status.condition(name).is_some_and(|condition| condition.is_true()).into(),
            );
        }
    }

    pub(super) async fn write_status(&mut self, inputs: &Inputs) -> Result<(), Failure> {
        // Someone else may have changed or deleted it since.
        if self.written.as_ref().is_none_or(|(_, version)| inputs.recorded_at > *version) {
            self.written = inputs.recorded.clone().map(|recorded| (recorded, inputs.recorded_at));
        }
        let before = self.written.as_ref().map(|(recorded, _)| recorded.status.clone());
        if before.as_ref() == Some(&self.status) && self.unannounced.is_empty() {
            return Ok(());
        }
        let (shared, name) = (self.shared.clone(), self.plugin.name().to_owned());
        let (client, namespace) = (self.plugin.host_client(), &shared.services.namespaces.plugins);
        let path = PLUGINS.path(namespace, &name);
        let mut object = json!({ "apiVersion": PLUGINS.api_version, "kind": PLUGINS.kind, "metadata": { "name": name } });
        if before.is_none() {
            client.send(Request::apply(path.clone(), &object, HOST)).await?;
        }
        object["status"] = json!(self.status);
        drop_nulls(&mut object);
        let (written, version) =
            recorded(&client.json(Request::apply(format!("{path}/status"), &object, HOST)).await?);
        let (before, key) = (before.unwrap_or_default(), Key::new(namespace, &name));
        for (warning, reason, message) in self.news(&before) {
            if warning {
                tracing::warn!(
                    plugin = name,
                    reason,
                    error = message,
                    "the plugin needs attention"
                );
            }
            let about = Regarding { resource: &PLUGINS, key: &key, uid: &written.uid };
            let (_, event) = events::compose(HOST, about, warning, &reason, &message);
            if let Err(failure) =
                client.send(Request::post(EVENTS.collection(namespace), &event)).await
            {
                tracing::debug!(plugin = name, error = %failure, "an Event was not recorded");
            }
        }
        self.written = Some((written, version));
        if before.active != self.status.active {
            let kept =
                self.status.active.iter().chain(&self.status.history).map(|entry| &*entry.revision);
            // The status is written, so this must not undo its step. The next swap removes what stays.
            if let Err(failure) =
                self.keep_stored(&HashSet::from_iter(kept), DeleteReason::Superseded).await
            {
                tracing::warn!(plugin = name, error = %failure, "cannot remove old revisions");
            }
        }
        Ok(())
    }

    pub(super) async fn keep_stored(
        &self,
        revisions: &HashSet<&str>,
        reason: DeleteReason,
    ) -> Result<(), Failure> {
        let (client, namespace) =
            (self.plugin.host_client(), &self.shared.services.namespaces.host);
        Archive { client: &client, namespace, plugin: self.plugin.name() }
            .keep_only(revisions, reason)
            .await
    }

    /// Whether it is a warning, its reason and its message, for each thing that deserves an Event.
    fn news(&mut self, before: &PluginStatus) -> Vec<(bool, String, String)> {
        let mut news: Vec<_> = self
            .unannounced
            .drain(..)
            .map(|(reason, message)| (true, reason.into(), message))
            .collect();
        if let Some(entry) =
            self.status.active.as_ref().filter(|entry| before.active.as_ref() != Some(entry))
        {
            news.push((
                false,
                "Activated".into(),
                format!("revision {} ({}) runs", entry.revision, entry.digest),
            ));
        }
        let step = |status: &PluginStatus| {
            status
                .rollout
                .as_ref()
                .and_then(|rollout| Some((rollout.id.clone(), rollout.canary.as_ref()?.step)))
        };
        if let Some((rollout, canary)) = self
            .status
            .rollout
            .as_ref()
            .and_then(|rollout| Some((rollout, rollout.canary.as_ref()?)))
            && canary.step > 0
            && step(before) != step(&self.status)
        {
            let message = format!(
                "revision {} takes {} of {} objects",
                rollout.revision, canary.objects, canary.total
            );
            news.push((false, Reason::Canary.as_str().into(), message));
        }
        for condition in self.status.conditions.iter().filter(|condition| !condition.is_true()) {
            let known =
                before.condition(&condition.name).is_some_and(|was| was.reason == condition.reason);
            let about_the_same =
                condition.name != UP_TO_DATE || before.observed == self.status.observed;
            if !(UNREMARKABLE.iter().any(|reason| reason.as_str() == condition.reason)
                || (known && about_the_same))
            {
                news.push((true, condition.reason.clone(), condition.message.clone()));
            }
        }
        news
    }
}
