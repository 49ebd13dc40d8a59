//! Puts in force what the status says of a rollout: the canary's objects, and the guards on deletes.

use std::sync::Arc;

use futures::FutureExt;

use super::inputs::Inputs;
use super::state::{Pending, Runner};
use crate::contract::rollout_status::{Phase, Rollout};
use crate::contract::settings::Settings;
use crate::controller::Active;
use crate::controller::revisions::Guards;
use crate::rollout::delete_guard::Enforcement;
use crate::rollout::facts::{Candidate, Wanted};
use crate::rollout::step::measure_for_deletes;
use crate::rollout::trial::Predecessor;
use crate::rollout::{canary, staging};
use crate::source::config_map::Desired;
use crate::source::revision::Revision;

/// The places of the two guards in `Runner::enforcements`.
const RUNNING: usize = 0;
const CANDIDATE: usize = 1;

impl Runner {
    /// Keeps the ConfigMap's revision ready to be called, unless it is the one that runs.
    pub(super) fn wanted(
        &mut self,
        inputs: &Inputs,
        desired: &Desired,
        loaded: &Pending<Arc<Revision>>,
    ) -> Wanted {
        let (running, earlier) = (self.plugin.active(), self.prepared.take());
        let (revision, (settings, text)) = match (loaded, &desired.settings) {
            (Some(Ok(revision)), _)
                if running.as_ref().is_some_and(|running| running.revision.id == revision.id) =>
            {
                return Wanted::Running;
            }
            (_, Err(failure)) | (Some(Err(failure)), _) => {
                return Wanted::Unusable(desired.recipe_fingerprint.clone(), failure.clone());
            }
            (None, _) => return Wanted::Loading(desired.recipe_fingerprint.clone()),
            (Some(Ok(revision)), Ok(settings)) => (revision, settings),
        };
        // The evidence about a candidate goes with it, so one is kept for as long as it is the same.
        let active = match earlier.filter(|active| {
            Arc::ptr_eq(&active.revision, revision) && active.settings == *settings
        }) {
            Some(active) => active,
            None => match self.shared.prepare_new(&self.plugin, revision.clone(), settings.clone())
            {
                Ok(active) => active,
                Err(failure) => {
                    return Wanted::Unusable(desired.recipe_fingerprint.clone(), failure);
                }
            },
        };
        let is_forced = inputs.forces(&revision.id);
        let accepts = inputs.accepts_deletes(&revision.id);
        let candidate = Candidate {
            revision: revision.id.clone(),
            recipe: desired.recipe_fingerprint.clone(),
            terms: staging::terms(text, &format!("{is_forced} {accepts} {}", desired.retry)),
            settings: text.clone(),
            policy: settings.rollout.clone(),
            replaces: running.is_some(),
            is_forced,
            new_kinds: running
                .as_ref()
                .map(|running| canary::new_kinds(running, &active))
                .unwrap_or_default(),
            incompatibility: running.and_then(|running| canary::incompatibility(&running, &active)),
        };
        self.prepared = Some(active);
        Wanted::Candidate(candidate)
    }

    fn canary_rollout(&self) -> Option<&Rollout> {
        self.status
            .rollout
            .as_ref()
            .filter(|rollout| rollout.phase == Phase::Canary && self.leading.is_some())
    }

    pub(super) fn assign(&mut self, inputs: &Inputs, wanted: &Wanted) {
        let running = self.plugin.active();
        let running_guards = running.as_ref().and_then(|running| self.guard_running(running));
        let candidate_guards = self.guard_candidate(inputs);
        let rollout = self.canary_rollout();
        let is_its_own = |rollout: &&Rollout| {
            self.prepared.as_ref().is_none_or(|active| active.revision.id == rollout.revision)
        };
        let canary =
            rollout.filter(is_its_own).and_then(|rollout| rollout.canary.as_ref()?.members);
        let recorded = self.status.active.as_ref().map(|entry| &entry.revision);
        self.plugin.arrange_rollout(|revisions| {
            revisions.has_other_webhooks = !matches!(wanted, Wanted::Running)
                || self
                    .status
                    .rollout
                    .as_ref()
                    .is_some_and(|rollout| rollout.phase == Phase::Refused)
                || self.status.history.iter().any(|entry| entry.webhooks);
            revisions.is_behind = recorded.is_some()
                && recorded != running.as_ref().map(|running| &running.revision.id);
            (revisions.candidate, revisions.canary) = (self.prepared.clone(), canary);
            revisions.running_guards = running_guards;
            revisions.candidate_guards = candidate_guards;
        });
    }

    /// A revision of the history, with the settings that it last had.
    pub(super) fn predecessor(&self, id: &str) -> Predecessor {
        let (shared, plugin, id) = (self.shared.clone(), self.plugin.clone(), id.to_owned());
        let known = plugin.active_or_previous(|active| active.revision.id == id);
        let entry = self.status.history.iter().find(|entry| entry.revision == id);
        let settings = entry
            .map(|entry| entry.settings.clone().unwrap_or_else(|| self.status.settings.clone()));
        let plugin = Arc::downgrade(&plugin);
        let load = async move {
            if known.is_some() {
                return known;
            }
            let (plugin, settings) = (plugin.upgrade()?, Settings::parse(&settings?).ok()?);
            let revision = shared.clone().load_stored(plugin.clone(), id).await.ok()?;
            shared.prepare(&plugin, revision, settings).ok()
        };
        load.boxed().shared()
    }

    fn enforce(
        &mut self,
        slot: usize,
        wanted: Option<(String, &str, usize, usize)>,
    ) -> Option<Guards> {
        let Some((name, previous, most, deletes)) = wanted else {
            self.enforcements[slot] = None;
            return None;
        };
        let key = format!("{name} {previous} {most}");
        if self.enforcements[slot].as_ref().is_none_or(|(known, _)| *known != key) {
            let enforcement = Enforcement::new(
                &self.plugin,
                self.predecessor(previous),
                most,
                deletes,
                &self.wakeup,
            );
            self.enforcements[slot] = Some((key, enforcement));
        }
        self.enforcements[slot].as_ref().map(|(_, enforcement)| enforcement.guards())
    }

    pub(super) fn guard_running(&mut self, running: &Active) -> Option<Guards> {
        let is_accepted = self.inputs.borrow().accepts_deletes(&running.revision.id);
        if is_accepted && self.enforcements[RUNNING].is_some() {
            self.retries_all = true;
        }
        let guard = self.status.guard.clone().filter(|_| self.leading.is_some() && !is_accepted);
        let wanted = guard.as_ref().map(|guard| {
            let most =
                if guard.is_unlimited { usize::MAX } else { running.settings.rollout.max_deletes };
            (guard.since.to_string(), &*guard.previous, most, guard.deletes)
        });
        self.enforce(RUNNING, wanted)
    }

    fn guard_candidate(&mut self, inputs: &Inputs) -> Option<Guards> {
        let previous = measure_for_deletes(&self.status).unwrap_or_default().to_owned();
        let rollout =
            self.canary_rollout().filter(|rollout| !inputs.accepts_deletes(&rollout.revision));
        let wanted = rollout.zip(self.prepared.as_ref()).map(|(rollout, active)| {
            let deletes = rollout.canary.as_ref().map_or(0, |canary| canary.deletes);
            (rollout.id.clone(), &*previous, active.settings.rollout.max_deletes, deletes)
        });
        self.enforce(CANDIDATE, wanted)
    }

    fn delete_counts(&mut self) -> impl Iterator<Item = (&mut usize, &Enforcement)> {
        let canary = self.status.rollout.as_mut().and_then(|rollout| rollout.canary.as_mut());
        let counts = [
            self.status.guard.as_mut().map(|guard| &mut guard.deletes),
            canary.map(|canary| &mut canary.deletes),
        ];
        counts
            .into_iter()
            .zip(&self.enforcements)
            .filter_map(|(count, enforcement)| Some((count?, &enforcement.as_ref()?.1)))
    }

    /// Comes before the status is written.
    pub(super) fn count_deletes(&mut self) {
        self.delete_counts().for_each(|(count, enforcement)| *count = enforcement.deletes());
    }

    /// Comes after the status is written, so that no delete goes through before its count is stored.
    pub(super) fn release_deletes(&mut self) {
        self.delete_counts().for_each(|(count, enforcement)| enforcement.release(*count));
    }
}
