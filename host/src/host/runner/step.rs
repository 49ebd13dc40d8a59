//! A runner's loop, and what one step of it does.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::inputs::Inputs;
use super::state::{Pending, Runner};
use super::{removal, status};
use crate::cluster::resource::PLUGINS;
use crate::common::failure::{Failure, Reason};
use crate::contract::plugin_object::{PluginStatus, is_delay};
use crate::contract::rollout_status::Phase;
use crate::contract::settings::Settings;
use crate::controller::Active;
use crate::rollout::checks;
use crate::source::config_map::{SETTINGS, invalid};
use crate::source::revision::Revision;

/// While something waits on time: a rollout, a removal, or a write that failed.
const TICK: Duration = Duration::from_millis(500);
const ACCOUNT_PERIOD: Duration = Duration::from_secs(60);
const RECHECK_AFTER: Duration = Duration::from_secs(2);

impl Runner {
    pub async fn run(mut self, finished: impl Fn()) {
        let mut health = self.plugin.caches.health_changed.subscribe();
        loop {
            let inputs = self.inputs.borrow_and_update().clone();
            let result = self.step(&inputs).await;
            if let Err(failure) = &result {
                tracing::warn!(plugin = self.plugin.name(), error = %failure, "cannot keep the Plugin object");
            } else if inputs.is_empty() {
                finished();
            }
            let ticks = result.is_err() || (self.leading.is_some() && self.waits_on_time());
            let (plugin, not_before) = (&self.plugin, self.rechecks.1 + RECHECK_AFTER);
            let refused = async {
                tokio::time::sleep_until(not_before.into()).await;
                plugin.met_refusal.notified().await;
            };
            let kept_changed = async {
                plugin.trail.kept_changed.notified().await;
                // Many objects may follow, and one write of the Plugin object is enough for them.
                tokio::time::sleep(TICK).await;
            };
            tokio::select! {
                () = kept_changed => {}
                Ok(()) = self.inputs.changed() => {}
                Ok(()) = self.term.changed() => {}
                Ok(()) = health.changed() => {}
                () = self.wakeup.notified() => {}
                () = tokio::time::sleep(TICK), if ticks => {}
                () = refused, if !self.lacks_permissions => self.rechecks = (self.rechecks.0 + 1, Instant::now()),
            }
        }
    }

    fn waits_on_time(&self) -> bool {
        let PluginStatus { rollout, guard, probation, active, .. } = &self.status;
        match self.gone_since {
            Some(since) => active.is_some() && since.elapsed() < removal::GRACE + TICK * 2,
            None => {
                guard.is_some()
                    || probation.is_some()
                    || rollout.as_ref().is_some_and(|each| {
                        each.phase == Phase::Canary || (each.retry_at.is_some() && each.is_wanted())
                    })
            }
        }
    }

    async fn step(&mut self, inputs: &Inputs) -> Result<(), Failure> {
        self.take_up_role(inputs).await?;
        let Some(desired) = &inputs.desired else { return self.remove(inputs).await };
        self.leftovers.cancel();
        if self.gone_since.take().is_some() {
            self.come_back();
        }

        if let Err(cause) = self.shared.services.namespaces.check_plugin(self.plugin.name()) {
            let refused = invalid("the name", cause);
            self.set_conditions(desired, Some(Err(refused)), Some(Ok(())), None);
            self.shared.readiness.set_loading(self.plugin.name(), None);
            return if self.leading.is_some() { self.write_status(inputs).await } else { Ok(()) };
        }
        // What ran before comes first: it may be needed to answer webhooks, and compiles take turns.
        let restored = self.restore(None);
        let candidate = match &desired.recipe {
            Err(failure) => Some(Err(failure.clone())),
            Ok(_) if restored.is_none() && self.plugin.active().is_none() => None,
            Ok(recipe) => {
                let (shared, plugin, wanted) =
                    (self.shared.clone(), self.plugin.clone(), recipe.clone());
                // What a registry holds, such as a signature, can change under the same recipe.
                let retry = recipe.is_pulled().then(|| desired.retry.clone());
                self.candidate.ask((recipe.clone(), retry), move || {
                    shared.clone().load(plugin.clone(), wanted.clone())
                })
            }
        };
        let restored = match (restored, &candidate) {
            (Some(Ok(())), _) => Some(Ok(())),
            (_, Some(Ok(revision))) => self.restore(Some(revision)),
            (Some(Err(_)), None) | (None, _) => None,
            (failed, _) => failed,
        };
        let recorded = self.status.active.as_ref();
        let awaited = recorded.filter(|_| self.plugin.active().is_none() && restored.is_none());
        self.shared.readiness.set_loading(self.plugin.name(), awaited);
        self.shared
            .loader
            .compiler
            .cache
            .expect(self.plugin.name(), recorded.map(|entry| &entry.digest));

        let up_to_date = match (&restored, self.leading) {
            (Some(_), Some(_)) => self.roll_out(inputs, desired, &candidate).await?,
            _ => {
                let wanted = self.wanted(inputs, desired, &candidate);
                self.assign(inputs, &wanted);
                None
            }
        };
        if std::mem::take(&mut self.retries_all) {
            self.plugin.retry_all();
        }
        let access = self.check_access();
        if self.leading.is_none() {
            self.show_conditions();
            return Ok(());
        }
        // A revision that has been replaced in the cluster's record must not write.
        match &access {
            Some(Err(failure)) if failure.code == 404 => self.plugin.stand_by(),
            _ if restored.is_none() => {}
            Some(_) => self.plugin.reconcile(),
            None => {}
        }
        if let (Some(Ok(revision)), Ok(recipe)) = (&candidate, &desired.recipe) {
            self.store_new_signature(revision, recipe);
        }
        self.hold_access();
        self.report_kept();
        self.report_census();
        self.set_conditions(desired, up_to_date, restored, access);
        self.count_deletes();
        self.write_status(inputs).await?;
        self.release_deletes();
        Ok(())
    }

    async fn take_up_role(&mut self, inputs: &Inputs) -> Result<(), Failure> {
        let term = *self.term.borrow_and_update();
        if term != self.leading && self.leading.take().is_some() {
            self.plugin.stand_by();
            self.written = None;
            self.leftovers.cancel();
            self.drop_leaders_work();
        }
        if self.leading.is_none() {
            self.status = inputs
                .recorded
                .as_ref()
                .map(|recorded| recorded.status.clone())
                .unwrap_or_default();
            if let Some(term) = term {
                // The watch may not have brought the last leader's last write yet.
                let services = &self.shared.services;
                let live = services
                    .client
                    .get(&PLUGINS, &services.namespaces.plugins, self.plugin.name())
                    .await?;
                self.written = live.as_ref().map(status::recorded);
                self.status = live.as_ref().map(PluginStatus::of).unwrap_or_default();
                self.plugin.begin_term(term, &self.shared.handover.received.lock());
                self.plugin.is_resumed.store(self.status.active.is_some(), Ordering::Relaxed);
                self.leading = Some(term);
            }
            self.shared.set_claims(
                self.plugin.name(),
                inputs.desired.as_ref().map_or(&[], |_| &self.status.controllers),
            );
        }
        Ok(())
    }

    /// Runs the revision and settings that the status names, from `at_hand` if that is the one.
    fn restore(&mut self, at_hand: Option<&Arc<Revision>>) -> Pending<()> {
        let Some(id) = self.status.active.as_ref().map(|entry| entry.revision.clone()) else {
            return Some(Ok(()));
        };
        let known = self
            .plugin
            .active_or_previous(|active| active.revision.id == id)
            .map(|active| active.revision.clone());
        let revision = match known.or(at_hand.filter(|revision| revision.id == id).cloned()) {
            Some(revision) => revision,
            None => {
                let (shared, plugin, wanted) =
                    (self.shared.clone(), self.plugin.clone(), id.clone());
                match self
                    .restored
                    .ask(id, move || shared.clone().load_stored(plugin.clone(), wanted.clone()))?
                {
                    Ok(revision) => revision,
                    // A restarting API server forbids everything for a moment.
                    Err(failure)
                        if failure.kind().is_some_and(is_delay)
                            || failure.is(Reason::Forbidden) =>
                    {
                        return None;
                    }
                    Err(failure) => return Some(Err(failure)),
                }
            }
        };
        self.restored.cancel();
        let runs = self.plugin.active().is_some_and(|active| active.revision.id == revision.id);
        if runs && self.settings_text == self.status.settings {
            return Some(Ok(()));
        }
        let text = self.status.settings.clone();
        let settings = Settings::parse(&text).map_err(|cause| invalid(SETTINGS, cause));
        Some(
            settings
                .and_then(|settings| self.shared.prepare(&self.plugin, revision, settings))
                .map(|active| self.activate(active, &text)),
        )
    }

    pub(super) fn activate(&mut self, active: Arc<Active>, settings_text: &str) {
        let (plugin, revision) = (self.plugin.name(), &active.revision);
        tracing::info!(plugin, revision = revision.id, digest = %revision.program.digest, "running");
        let guards = self.guard_running(&active);
        self.plugin.activate(active, guards);
        self.settings_text = settings_text.into();
    }

    /// Whether the running revision's account still exists and holds its permissions.
    fn check_access(&mut self) -> Pending<()> {
        let active = self.plugin.active()?;
        let key = (active.revision.id.clone(), active.settings.namespaces.clone(), self.rechecks.0);
        let (host, identity) = (self.shared.services.client.clone(), self.plugin.identity.clone());
        let access = self.access.follow(key, move |reporter| async move {
            let mut backoff = crate::common::backoff::Backoff::default();
            loop {
                let mut result = checks::permissions(
                    &host,
                    &identity,
                    &active.revision.manifest,
                    &active.settings.namespaces,
                )
                .await;
                // A rule that is revoked shows as a refusal. An account that is deleted does not.
                while result.is_ok() {
                    reporter.report(Ok(()));
                    tokio::time::sleep(ACCOUNT_PERIOD).await;
                    result = checks::account(&host, &identity).await;
                }
                reporter.report(result);
                backoff.wait().await;
            }
        });
        match &access {
            Some(Ok(())) if std::mem::take(&mut self.lacks_permissions) => self.plugin.retry_all(),
            Some(Err(failure)) if failure.is(Reason::MissingPermissions) => {
                self.lacks_permissions = true
            }
            _ => {}
        }
        access
    }
}
