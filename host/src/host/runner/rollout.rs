//! Carries out the steps of a rollout: each is written to the Plugin object, and then put in force.

use std::sync::Arc;

use jiff::Timestamp;

use super::inputs::Inputs;
use super::state::{Pending, Runner};
use crate::common::failure::{Failure, Reason};
use crate::contract::plugin_object::PluginStatus;
use crate::contract::rollout_status::Phase;
use crate::rollout::facts::{Decision, Facts, Need, Wanted};
use crate::rollout::machine::{Next, Pause, next_for_candidate, next_for_running};
use crate::rollout::protected::may_delete_protected;
use crate::rollout::step::Step;
use crate::source::config_map::Desired;
use crate::source::revision::Revision;

impl Runner {
    /// Says whether what runs is what the ConfigMap asks for.
    pub(super) async fn roll_out(
        &mut self,
        inputs: &Inputs,
        desired: &Desired,
        loaded: &Pending<Arc<Revision>>,
    ) -> Result<Pending<()>, Failure> {
        loop {
            let wanted = self.wanted(inputs, desired, loaded);
            let settings = self.follow_settings(desired, &wanted);
            // New settings may have changed what the candidate is compared with.
            let wanted = self.wanted(inputs, desired, loaded);
            self.assign(inputs, &wanted);
            let (mut facts, mut asked) = (self.facts(inputs, wanted), Vec::new());
            let next = match self.decide(next_for_running, inputs, &mut facts, &mut asked) {
                Ok(step) => Ok(step),
                Err(_) => self.decide(next_for_candidate, inputs, &mut facts, &mut asked),
            };
            self.show_progress(&facts);
            let pause = match next {
                Ok(step) => match self.take(step, inputs, &facts).await? {
                    None => continue,
                    Some(obstacle) => Pause::Hold(obstacle),
                },
                Err(pause) => pause,
            };
            self.inquiries.cancel_unless(&asked);
            return Ok(self.up_to_date(pause, settings, desired));
        }
    }

    fn facts(&self, inputs: &Inputs, wanted: Wanted) -> Facts {
        let policy = self
            .plugin
            .active()
            .map(|running| running.settings.rollout.clone())
            .unwrap_or_default();
        let decision = inputs.recorded.as_ref().zip(self.status.rollout.as_ref()).and_then(
            |(recorded, rollout)| {
                let decisions =
                    [(&recorded.aborted, Decision::Abort), (&recorded.promoted, Decision::Promote)];
                decisions
                    .into_iter()
                    .find(|(id, _)| **id == rollout.id)
                    .map(|(_, decision)| decision)
            },
        );
        let running = self.plugin.active();
        let may_delete_data =
            running.as_ref().is_some_and(|running| may_delete_protected(&running.env.grants));
        let deletes_are_accepted =
            running.is_some_and(|running| inputs.accepts_deletes(&running.revision.id));
        Facts {
            decision,
            may_delete_data,
            deletes_are_accepted,
            ..Facts::new(Timestamp::now(), wanted, policy, self.shared.history_size)
        }
    }

    /// Adds to the facts for as long as what is needed is at hand.
    fn decide(
        &mut self,
        next: fn(&PluginStatus, &Facts) -> Next,
        inputs: &Inputs,
        facts: &mut Facts,
        asked: &mut Vec<Need>,
    ) -> Next {
        loop {
            match next(&self.status, facts) {
                Err(Pause::Need(need)) => {
                    asked.push(need);
                    if !self.inquire(need, inputs, facts) {
                        return Err(Pause::Need(need));
                    }
                }
                next => return next,
            }
        }
    }

    /// Gives what keeps the step from being taken, if anything does.
    async fn take(
        &mut self,
        step: Step,
        inputs: &Inputs,
        facts: &Facts,
    ) -> Result<Option<Failure>, Failure> {
        let successor = match &step {
            Step::Promote(_) => self.prepared.clone(),
            Step::RollBack { .. } => {
                self.ask_fallback().and_then(Result::ok).map(|(active, _)| active)
            }
            _ => None,
        };
        self.count_deletes();
        let mut next = self.status.clone();
        match (successor.as_ref().map(|active| self.claim(active)), &step) {
            (Some(Ok(claims)), _) => next.controllers = claims,
            (Some(Err(failure)), _) => {
                // Another plugin has overtaken the check.
                self.inquiries.checks.cancel();
                return Ok(Some(failure));
            }
            (None, Step::StartCanary { .. }) => {
                // The candidate's finalizers outlast a canary that fails.
                for claim in &mut next.controllers {
                    let controller = self.prepared.as_ref().and_then(|active| {
                        active.revision.manifest.controller(&claim.target.group_kind())
                    });
                    claim.finalizes |= controller.is_some_and(|controller| controller.finalize);
                }
            }
            (None, Step::Endure { message }) => {
                self.unannounced.push(("RollbackRefused", message.clone()))
            }
            (None, _) => {}
        }
        step.apply(&mut next, facts);
        let before = std::mem::replace(&mut self.status, next);
        if let Err(failure) = self.write_status(inputs).await {
            self.status = before;
            return Err(failure);
        }
        if let Some(active) = successor {
            self.activate(active, &self.status.settings.clone());
        }
        Ok(None)
    }

    fn show_progress(&mut self, facts: &Facts) {
        let canary = self.status.rollout.as_mut().and_then(|rollout| rollout.canary.as_mut());
        if let (Some(canary), Some(Ok(tally))) = (canary, &facts.canary_tally) {
            (canary.objects, canary.passed) = (tally.objects, tally.passed);
        }
        if let (Some(guard), Some(Ok(tally))) = (&mut self.status.guard, &facts.running_tally) {
            // After a restart, what was held stays until every object has passed again.
            if tally.passed == tally.objects || !tally.held.is_empty() {
                let was_free = std::mem::replace(&mut guard.held, tally.held.clone()).is_empty();
                if was_free && !guard.held.is_empty() {
                    self.unannounced.push((
                        Reason::DeleteRefused.as_str(),
                        guard.describe_held(self.plugin.name()),
                    ));
                }
            }
        }
    }

    fn up_to_date(
        &mut self,
        pause: Pause,
        settings: Pending<()>,
        desired: &Desired,
    ) -> Pending<()> {
        let rollout = self
            .status
            .rollout
            .as_mut()
            .filter(|rollout| matches!(rollout.phase, Phase::Gate | Phase::Canary));
        match (pause, rollout) {
            (Pause::Done, _) => {
                settings.map(|applied| applied.and(desired.undone.clone().map_or(Ok(()), Err)))
            }
            (Pause::Hold(failure), rollout) => {
                rollout.into_iter().for_each(|rollout| rollout.message = failure.message.clone());
                Some(Err(failure))
            }
            (Pause::Need(_), Some(rollout)) if rollout.phase == Phase::Canary => {
                let message = Some(&*rollout.message).filter(|message| !message.is_empty());
                Some(Err(Failure::new(
                    Reason::Canary,
                    message.unwrap_or("the canary's first objects are being chosen"),
                )))
            }
            (Pause::Need(_), Some(_)) => {
                Some(Err(Failure::new(Reason::Loading, "the revision is being checked and tried")))
            }
            (Pause::Need(_) | Pause::Loading, _) => None,
        }
    }
}
