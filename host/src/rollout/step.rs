//! The steps of a rollout, and what each does to the Plugin object's status.
//!
//! The status is written before anything follows from a step, so a new leader finds the step either
//! taken or not.

use jiff::Timestamp;

use super::facts::{Candidate, Facts, Selection, Wanted};
use super::history;
use crate::common::digest::fingerprint;
use crate::common::failure::{Failure, Reason};
use crate::common::text::clip;
use crate::contract::plugin_object::{PluginStatus, RevisionEntry};
use crate::contract::rollout_status::{
    Basis, Canary, Coverage, Guard, Phase, Probation, Rejection, Rollout, Staged,
};

#[derive(Debug, Clone)]
pub enum Step {
    Begin {
        candidate: Candidate,
        surroundings: String,
    },
    /// The ConfigMap no longer asks for the candidate.
    Withdraw,
    /// The revision that failed its probation may be tried again.
    Pardon,
    Refuse {
        failure: Failure,
        coverage: Option<Coverage>,
    },
    StartCanary {
        steps: usize,
        coverage: Option<Coverage>,
    },
    Widen {
        selection: Selection,
        steps: usize,
    },
    /// Starts the progress deadline again.
    NoteProgress {
        passed: usize,
    },
    /// Gives the objects back, since the canary has found no evidence either way.
    Postpone {
        message: String,
        until: Timestamp,
    },
    /// Every object of the canary's step has passed.
    Settle,
    Promote(Box<Promotion>),
    /// Leaves only what holds data under the guard.
    RelaxGuard,
    EndGuard,
    EndProbation,
    /// The revision has failed its probation, and there is no way back.
    Endure {
        message: String,
    },
    RollBack {
        message: String,
        settings: String,
    },
}

#[derive(Debug, Clone)]
pub struct Promotion {
    pub candidate: Candidate,
    pub entry: RevisionEntry,
    pub coverage: Option<Coverage>,
    pub message: String,
    pub is_guarded: bool,
    /// The objects that a probation is judged on.
    pub probation: Option<Selection>,
}

impl Step {
    pub fn apply(self, status: &mut PluginStatus, facts: &Facts) {
        let now = facts.now;
        let mut rollout = status.rollout.clone();
        let canary = rollout.as_ref().and_then(|rollout| rollout.canary.as_ref());
        let had_objects = canary.is_some_and(|canary| canary.members.is_some());
        match (self, &mut rollout) {
            (Self::Begin { candidate, surroundings }, rollout) => {
                let Candidate { revision, recipe, terms, .. } = candidate;
                let earlier = rollout.as_ref().map_or("", |earlier| &earlier.id);
                let id = fingerprint([earlier, &revision, &now.to_string()].map(str::as_bytes));
                *rollout = Some(Rollout {
                    revision,
                    id,
                    basis: Basis { recipe, terms, surroundings },
                    ..Rollout::default()
                });
            }
            (Self::Withdraw, Some(rollout)) => {
                if rollout.phase != Phase::Refused {
                    refuse(
                        rollout,
                        Failure::new(
                            Reason::Aborted,
                            "the ConfigMap no longer asks for this revision",
                        ),
                    );
                }
                rollout.basis = Basis::default();
            }
            (Self::Pardon, _) => status.rejected = None,
            (Self::Refuse { failure, coverage }, Some(rollout)) => {
                // A canary outlasts an edit of the settings, and its verdict is about the edited ones.
                if let Wanted::Candidate(candidate) = &facts.wanted {
                    rollout.basis.terms.clone_from(&candidate.terms);
                }
                rollout.coverage = coverage.or(rollout.coverage.take());
                refuse(rollout, failure);
            }
            (Self::StartCanary { steps, coverage }, Some(rollout)) => {
                let deletes = rollout.canary.as_ref().map_or(0, |earlier| earlier.deletes);
                let canary =
                    Some(Canary { steps, deletes, progressed_at: now, ..Canary::default() });
                (rollout.phase, rollout.coverage, rollout.canary) =
                    (Phase::Canary, coverage, canary);
                rollout.message.clear();
            }
            (Self::Widen { selection, steps }, Some(Rollout { canary: Some(canary), .. })) => {
                let Selection { members, baseline, objects, total } = selection;
                let step = canary.step + 1;
                // A step that has taken every object is the last.
                let steps = if objects == total { step } else { steps.max(step + 1) };
                *canary = Canary {
                    step,
                    steps,
                    objects,
                    total,
                    most_passed: 0,
                    progressed_at: now,
                    settled_at: None,
                    members: Some(members),
                    baseline,
                    ..canary.clone()
                };
            }
            (Self::NoteProgress { passed }, Some(Rollout { canary: Some(canary), .. })) => {
                (canary.most_passed, canary.progressed_at) = (passed.max(canary.most_passed), now)
            }
            (Self::Postpone { message, until }, Some(rollout)) => {
                refuse(rollout, Failure::new(Reason::Inconclusive, message));
                rollout.retry_at = Some(until);
            }
            (Self::Settle, Some(Rollout { canary: Some(canary), .. })) => {
                canary.settled_at = Some(now)
            }
            (Self::Promote(promotion), Some(rollout)) => promotion.apply(status, rollout, facts),
            (Self::RelaxGuard, _) => {
                status.guard.iter_mut().for_each(|guard| guard.is_unlimited = true)
            }
            (Self::EndGuard, _) => status.guard = None,
            (Self::EndProbation | Self::Endure { .. }, _) => status.probation = None,
            (Self::RollBack { message, settings }, rollout) => {
                roll_back(status, rollout, message, settings, facts)
            }
            (
                Self::Withdraw
                | Self::Refuse { .. }
                | Self::StartCanary { .. }
                | Self::Widen { .. }
                | Self::NoteProgress { .. }
                | Self::Postpone { .. }
                | Self::Settle
                | Self::Promote(_),
                _,
            ) => {}
        }
        // The running revision takes the objects back, and would prune what the candidate made.
        let refused = rollout.as_ref().filter(|rollout| rollout.phase == Phase::Refused);
        if let Some(stopped) = refused.filter(|_| had_objects && facts.may_delete_data) {
            let guard =
                status.guard.get_or_insert(Guard { is_unlimited: true, ..Guard::default() });
            (guard.previous, guard.canary, guard.since) = (String::new(), stopped.id.clone(), now);
        }
        let is_running =
            |rollout: &&mut Rollout| matches!(rollout.phase, Phase::Settling | Phase::Probation);
        if let Some(rollout) = rollout.as_mut().filter(is_running) {
            rollout.phase = match (&status.probation, &status.guard) {
                (Some(_), _) => Phase::Probation,
                (None, Some(guard)) if !guard.is_unlimited => Phase::Settling,
                (None, _) => Phase::Complete,
            };
        }
        status.rollout = rollout;
    }
}

/// The candidate's objects go back, and only the counts stay.
fn end_canary(rollout: &mut Rollout) {
    if let Some(canary) = &mut rollout.canary {
        (canary.members, canary.baseline) = Default::default();
    }
}

fn refuse(rollout: &mut Rollout, failure: Failure) {
    (rollout.phase, rollout.reason, rollout.message) =
        (Phase::Refused, failure.reason, clip(&failure.message, 4096));
    end_canary(rollout);
}

/// The revision whose deletes a candidate may repeat. One that is still guarded is no measure.
pub fn measure_for_deletes(status: &PluginStatus) -> Option<&str> {
    status.active.as_ref().filter(|_| status.guard.is_none()).map(|entry| &*entry.revision)
}

fn activate(status: &mut PluginStatus, entry: RevisionEntry, settings: String, facts: &Facts) {
    let earlier = std::mem::replace(&mut status.settings, settings);
    if let Some(active) = &mut status.active {
        active.settings = Some(earlier);
    }
    let (activated_at, returned) =
        (format!("{:.0}", facts.now), status.has_run_before(&entry.revision));
    let entry = RevisionEntry { activated_at, settings: None, returned, ..entry };
    history::advance(status, entry, facts.history_size);
}

impl Promotion {
    fn apply(self, status: &mut PluginStatus, rollout: &mut Rollout, facts: &Facts) {
        let Self { candidate, entry, coverage, message, is_guarded, probation } = self;
        let (now, deletes) =
            (facts.now, rollout.canary.as_ref().map_or(0, |canary| canary.deletes));
        let previous = measure_for_deletes(status).unwrap_or_default().into();
        status.guard =
            is_guarded.then(|| Guard { previous, since: now, deletes, ..Guard::default() });
        let until = now.checked_add(candidate.policy.probation.0).unwrap_or(Timestamp::MAX);
        let begin =
            |(selection, running): (Selection, &RevisionEntry)| match status.probation.clone() {
                // The way back stays the last revision that is known to be good.
                Some(earlier) => Probation { until, ..earlier },
                None => Probation {
                    until,
                    previous: running.revision.clone(),
                    healthy: selection.objects,
                    excused: selection.baseline.excused,
                    since: Timestamp::from_second(selection.members.created_by).unwrap_or(now),
                },
            };
        let probation = probation.zip(status.active.as_ref()).map(begin);
        status.probation = probation.filter(|probation| probation.previous != candidate.revision);
        (status.recipe, status.staged) = (candidate.recipe, None);
        activate(status, entry, candidate.settings, facts);
        (rollout.phase, rollout.message) = (Phase::Settling, message);
        rollout.coverage = coverage.or(rollout.coverage.take());
        end_canary(rollout);
    }
}

fn roll_back(
    status: &mut PluginStatus,
    rollout: &mut Option<Rollout>,
    message: String,
    settings: String,
    facts: &Facts,
) {
    let Some((probation, failed)) = status.probation.take().zip(status.active.clone()) else {
        return;
    };
    let Some(entry) =
        status.history.iter().find(|entry| entry.revision == probation.previous).cloned()
    else {
        return;
    };
    let (revision, recipe) = (failed.revision, std::mem::take(&mut status.recipe));
    // The ConfigMap still holds the failed revision's settings, which must not come back by themselves.
    status.staged.get_or_insert(Staged { recipe, settings: status.settings.clone() });
    status.guard = Some(Guard {
        previous: revision.clone(),
        is_unlimited: true,
        since: facts.now,
        ..Guard::default()
    });
    activate(status, entry, settings, facts);
    if let Some(rollout) = rollout.as_mut().filter(|rollout| rollout.revision == revision) {
        (rollout.phase, rollout.reason, rollout.message) =
            (Phase::RolledBack, Reason::RolledBack.as_str().into(), message.clone());
    }
    status.rejected = Some(Rejection { revision, message });
}
