//! A rollout as two pure functions, from what is known to what comes next: one for the candidate
//! until its swap, and one for the revision that runs.

use std::time::Duration;

use jiff::Timestamp;

use super::facts::{Candidate, Decision, Fact, Facts, Need, Tally, Verdict, Wanted};
use super::step::{Promotion, Step};
use crate::common::failure::{Failure, Origin, Reason};
use crate::common::text::count;
use crate::contract::plugin_object::{PluginStatus, is_delay};
use crate::contract::rollout_policy::OnIncomplete;
use crate::contract::rollout_status::{Canary, Coverage, Phase, Probation, Rollout};

const LONGEST_GUARD: Duration = Duration::from_secs(24 * 3600);

/// Why there is no step to take.
#[derive(Debug, Clone, PartialEq)]
pub enum Pause {
    Need(Need),
    /// Says why the ConfigMap's revision does not run.
    Hold(Failure),
    Loading,
    Done,
}

pub type Next = Result<Step, Pause>;

fn need<T>(fact: &Fact<T>, need: Need) -> Result<&T, Pause> {
    fact.as_ref().ok_or(Pause::Need(need))?.as_ref().map_err(|failure| Pause::Hold(failure.clone()))
}

fn has_passed(period: Duration, since: Timestamp, now: Timestamp) -> bool {
    since.checked_add(period).is_ok_and(|end| end <= now)
}

fn listed(named: &[String], of: usize) -> String {
    let more = Some(of.saturating_sub(named.len())).filter(|more| *more > 0);
    named
        .iter()
        .cloned()
        .chain(more.map(|more| format!("and {more} more")))
        .collect::<Vec<_>>()
        .join("; ")
}

pub fn next_for_candidate(status: &PluginStatus, facts: &Facts) -> Next {
    let open = status.rollout.as_ref().filter(|each| each.is_wanted());
    let candidate = match (&facts.wanted, open) {
        (Wanted::Candidate(candidate), _) => candidate,
        (Wanted::Loading(recipe), Some(rollout)) if rollout.basis.recipe == *recipe => {
            return Err(Pause::Loading);
        }
        // A load that fails for a moment must not wipe out a verdict, or a canary's progress.
        (Wanted::Unusable(recipe, failure), Some(rollout))
            if rollout.basis.recipe == *recipe
                && (rollout.phase == Phase::Refused || failure.kind().is_some_and(is_delay)) =>
        {
            return Err(Pause::Hold(failure.clone()));
        }
        (_, Some(_)) => return Ok(Step::Withdraw),
        (Wanted::Running, None) if status.rejected.is_some() => return Ok(Step::Pardon),
        (Wanted::Running, None) => return Err(Pause::Done),
        (Wanted::Loading(_), None) => return Err(Pause::Loading),
        (Wanted::Unusable(_, failure), None) => return Err(Pause::Hold(failure.clone())),
    };
    match &status.rejected {
        Some(rejected) if candidate.is_forced || rejected.revision != candidate.revision => {
            return Ok(Step::Pardon);
        }
        Some(rejected) => {
            return Err(Pause::Hold(Failure::new(Reason::RolledBack, &rejected.message)));
        }
        None => {}
    }
    let begin = || {
        let surroundings = need(&facts.surroundings, Need::Surroundings)?.clone();
        Ok(Step::Begin { candidate: candidate.clone(), surroundings })
    };
    let rollout = match open {
        Some(rollout)
            if (&rollout.revision, &rollout.basis.recipe)
                == (&candidate.revision, &candidate.recipe) =>
        {
            rollout
        }
        Some(_) => return Ok(Step::Withdraw),
        None => return begin(),
    };
    let trial = Rolling { candidate, rollout, facts, is_first: status.active.is_none() };
    match (rollout.phase, &rollout.canary) {
        (Phase::Canary, Some(canary))
            if candidate.replaces && candidate.incompatibility.is_none() =>
        {
            trial.after_canary(canary)
        }
        (Phase::Canary, _) if !candidate.replaces && rollout.basis.terms == candidate.terms => {
            trial.refuse(Reason::CanaryFailed, "cannot finish its canary, because the revision before it no longer runs; install it again".into(), None)
        }
        (Phase::Canary, _) => Ok(Step::Withdraw),
        // Accepting deletes changes the terms, and must not void the decision that came with it.
        (Phase::Gate, _) if facts.decision.is_some() => trial.after_gate(),
        _ if rollout.basis.terms != candidate.terms => begin(),
        (Phase::Refused, _) if trial.may_fare_better()? => begin(),
        (Phase::Refused, _) => Err(Pause::Hold(trial.refusal())),
        _ => trial.after_gate(),
    }
}

struct Rolling<'a> {
    candidate: &'a Candidate,
    rollout: &'a Rollout,
    facts: &'a Facts,
    is_first: bool,
}

impl Rolling<'_> {
    fn refusal(&self) -> Failure {
        Failure::of(Origin::Host, 0, self.rollout.reason.clone(), self.rollout.message.clone())
    }

    /// Whether a CRD or a grant has come since the refusal, or an outage may be over.
    fn may_fare_better(&self) -> Result<bool, Pause> {
        match &self.facts.surroundings {
            _ if self.rollout.reason == Reason::Aborted.as_str() || !self.candidate.replaces => {
                Ok(false)
            }
            _ if self.rollout.retry_at.is_some_and(|at| at <= self.facts.now) => Ok(true),
            None => Err(Pause::Need(Need::Surroundings)),
            Some(found) => {
                Ok(found.as_ref().is_ok_and(|found| *found != self.rollout.basis.surroundings))
            }
        }
    }

    fn refuse(&self, reason: Reason, why: String, coverage: Option<&Coverage>) -> Next {
        let message = format!("revision {} {why}", self.candidate.revision);
        Ok(Step::Refuse { failure: Failure::new(reason, message), coverage: coverage.cloned() })
    }

    fn promote(&self, message: &str, coverage: Option<&Coverage>) -> Next {
        let Self { candidate, facts, .. } = *self;
        let (policy, is_judged) = (&candidate.policy, !self.is_first && !candidate.is_forced);
        let probation = match is_judged && candidate.replaces && !policy.probation.0.is_zero() {
            true => Some(need(&facts.baseline, Need::Baseline)?.clone()),
            false => None,
        };
        Ok(Step::Promote(Box::new(Promotion {
            candidate: candidate.clone(),
            entry: need(&facts.stored, Need::Stored)?.clone(),
            coverage: coverage.cloned(),
            message: message.into(),
            is_guarded: is_judged && (policy.gate || policy.canary.is_some()),
            probation,
        })))
    }

    /// What people have decided comes before all evidence, but not before the checks.
    fn decided(&self) -> Result<Option<Step>, Pause> {
        if self.facts.decision == Some(Decision::Abort) {
            return self
                .refuse(
                    Reason::Aborted,
                    "was stopped with `oarlock abort`; install it again to start over".into(),
                    None,
                )
                .map(Some);
        }
        let message = match self.facts.decision {
            _ if !self.candidate.replaces => "",
            _ if self.candidate.is_forced => "it was forced in, and not tried",
            Some(_) => "it was promoted with `oarlock promote`",
            None => return Ok(None),
        };
        need(&self.facts.checks, Need::Checks)?;
        self.promote(message, None).map(Some)
    }

    fn after_gate(&self) -> Next {
        if let Some(step) = self.decided()? {
            return Ok(step);
        }
        need(&self.facts.checks, Need::Checks)?;
        let Candidate { policy, incompatibility, .. } = self.candidate;
        let verdict = if policy.gate { Some(need(&self.facts.gate, Need::Gate)?) } else { None };
        let coverage = verdict.map(|verdict| &verdict.coverage);
        let blind = coverage.filter(|coverage| !coverage.is_complete());
        let objection = match (verdict, blind) {
            (Some(Verdict { objection: Some(objection), .. }), _) => Some(objection.clone()),
            (_, Some(coverage)) if policy.on_incomplete == OnIncomplete::Refuse => Some(format!(
                "they could not show all that it does, and rollout.onIncomplete is refuse: {coverage}"
            )),
            _ => None,
        };
        if let Some(objection) = objection {
            let why = format!(
                "was tried with dry runs and refused, because {objection}. `oarlock plan` shows more, and `oarlock install --force` overrides this"
            );
            return self.refuse(Reason::GateRefused, why, coverage);
        }
        let wants_canary = policy.canary.is_some()
            || (blind.is_some() && policy.on_incomplete == OnIncomplete::Canary);
        match incompatibility {
            None if wants_canary => {
                Ok(Step::StartCanary { steps: self.steps(), coverage: coverage.cloned() })
            }
            Some(why) if wants_canary => self.promote(
                &format!("it went in with no canary and with its deletes guarded, because {why}"),
                coverage,
            ),
            _ if !policy.gate => {
                self.promote("it was not tried, because rollout.gate is false", None)
            }
            _ if blind.is_some() => self.promote(
                "it went in with no canary, because rollout.onIncomplete is swap",
                coverage,
            ),
            _ => self.promote("", coverage),
        }
    }

    fn steps(&self) -> usize {
        self.candidate.policy.canary_plan().steps.len() + 1
    }

    fn after_canary(&self, canary: &Canary) -> Next {
        if let Some(step) = self.decided()? {
            return Ok(step);
        }
        let (Self { facts, .. }, policy) = (self, &self.candidate.policy);
        let widen = || {
            need(&facts.checks, Need::Checks)?;
            Ok(Step::Widen {
                selection: need(&facts.selection, Need::Selection)?.clone(),
                steps: self.steps(),
            })
        };
        if canary.members.is_none() {
            return widen();
        }
        let tally = need(&facts.canary_tally, Need::CanaryTally)?;
        if tally.objects == 0 && canary.total > 0 && canary.settled_at.is_none() {
            // Its objects were deleted before they had shown anything.
            return Ok(Step::StartCanary {
                steps: self.steps(),
                coverage: self.rollout.coverage.clone(),
            });
        }
        let (place, deadline) =
            (format!("step {} of {}", canary.step, canary.steps), policy.progress_deadline.0);
        let is_blind =
            canary.step == canary.steps && tally.objects > 0 && tally.excused == tally.objects;
        let rests = tally.is_blocked || (tally.passed == tally.objects && !is_blind);
        let is_halfway = tally.passed > canary.most_passed && tally.passed < tally.objects;
        if is_halfway || (rests && has_passed(deadline / 2, canary.progressed_at, facts.now)) {
            return Ok(Step::NoteProgress { passed: tally.passed });
        }
        let is_overdue = has_passed(deadline, canary.progressed_at, facts.now);
        if let Some(objection) = canary_objection(tally, is_overdue) {
            let why = format!(
                "was stopped in {place} of its canary, and its objects went back to the running revision, because {objection}"
            );
            return self.refuse(Reason::CanaryFailed, why, None);
        }
        let doubt = tally.doubt.as_deref().or(is_blind.then_some(
            "an object that works under either revision; `oarlock promote` goes on without one",
        ));
        if let Some(doubt) = doubt.filter(|_| is_overdue) {
            let until = facts.now.checked_add(deadline).unwrap_or(Timestamp::MAX);
            let revision = &self.candidate.revision;
            let message = format!(
                "revision {revision} gave its objects back in {place} of its canary, and is tried again at {until:.0}; it waited for {doubt}"
            );
            return Ok(Step::Postpone { message, until });
        }
        let progress = format!(
            "canary {place}: {} of {} passed, of {} in all",
            tally.passed,
            count(tally.objects, "object"),
            canary.total
        );
        let hold = |message| Err(Pause::Hold(Failure::new(Reason::Canary, message)));
        match (canary.settled_at, doubt.or(tally.unready.first().map(String::as_str))) {
            (_, Some(cause)) if tally.passed < tally.objects || is_blind => {
                hold(format!("{progress}; waiting for {cause}"))
            }
            _ if tally.passed < tally.objects => hold(progress),
            _ if canary.step == canary.steps => {
                need(&facts.checks, Need::Checks)?;
                let mut message = format!(
                    "it passed a canary on {}",
                    count(tally.objects - tally.excused, "object")
                );
                if tally.excused > 0 {
                    message += &format!("; {} more failed under both revisions", tally.excused);
                }
                for kind in &self.candidate.new_kinds {
                    message += &format!("; its new controller for {kind} was not in the canary");
                }
                self.promote(&message, None)
            }
            (None, _) => Ok(Step::Settle),
            (Some(since), _) if !has_passed(policy.canary_plan().interval.0, since, facts.now) => {
                hold(format!(
                    "{progress}; the next step comes {} after {since:.0}",
                    policy.canary_plan().interval
                ))
            }
            (Some(_), _) => widen(),
        }
    }
}

fn canary_objection(tally: &Tally, is_overdue: bool) -> Option<String> {
    if !tally.held.is_empty() {
        Some(format!(
            "it would delete what the running one keeps: {}. To allow that, install it with --accept-deletes",
            tally.held.join(", ")
        ))
    } else if tally.worse > 0 {
        Some(format!(
            "it made {} worse: {}",
            count(tally.worse, "object"),
            listed(&tally.errors, tally.worse)
        ))
    } else if is_overdue && tally.doubt.is_none() && !tally.unready.is_empty() {
        Some(format!(
            "rollout.progressDeadline passed while it waited for {}",
            tally.unready.join("; ")
        ))
    } else {
        None
    }
}

pub fn next_for_running(status: &PluginStatus, facts: &Facts) -> Next {
    if status.probation.is_none() && status.guard.is_none() {
        return Err(Pause::Done);
    }
    let tally = need(&facts.running_tally, Need::RunningTally)?;
    if let Some(probation) = &status.probation {
        let most = usize::from(facts.policy.max_failing_percent);
        if tally.worse * 100 > probation.healthy * most {
            return go_back(status, probation, tally, facts);
        }
        if probation.until <= facts.now && tally.passed + tally.worse == tally.objects {
            return Ok(Step::EndProbation);
        }
    }
    let Some(guard) = &status.guard else { return Err(Pause::Done) };
    let is_over = |period| has_passed(period, guard.since, facts.now);
    let (has_passed_all, is_overdue) =
        (tally.passed == tally.objects, is_over(facts.policy.progress_deadline.0));
    // An object that fails has not shown yet what the revision would delete for it.
    let has_seen_all = has_passed_all || (tally.unvisited == 0 && is_overdue);
    // A revision may copy a volume for a long time, and only then delete the old one.
    let is_data_safe =
        !facts.may_delete_data || (has_passed_all && is_overdue) || is_over(LONGEST_GUARD);
    match () {
        _ if facts.deletes_are_accepted => Ok(Step::EndGuard),
        _ if !has_seen_all || !tally.held.is_empty() || !guard.held.is_empty() => Err(Pause::Done),
        _ if is_data_safe => Ok(Step::EndGuard),
        _ if !guard.is_unlimited => Ok(Step::RelaxGuard),
        _ => Err(Pause::Done),
    }
}

fn go_back(status: &PluginStatus, probation: &Probation, tally: &Tally, facts: &Facts) -> Next {
    let failed = status.active.as_ref().map_or("", |entry| &entry.revision);
    let breach = format!(
        "{} of {} healthy objects failed, and rollout.maxFailingPercent is {}: {}",
        tally.worse,
        probation.healthy,
        facts.policy.max_failing_percent,
        listed(&tally.errors, tally.worse)
    );
    match facts.fallback.as_ref().ok_or(Pause::Need(Need::Fallback))? {
        Err(failure) if failure.is_transient() || failure.is(Reason::Interrupted) => {
            Err(Pause::Done)
        }
        Err(failure) => Ok(Step::Endure {
            message: format!(
                "revision {failed} failed its probation, but still runs: {failure}. {breach}"
            ),
        }),
        Ok(settings) => Ok(Step::RollBack {
            message: format!(
                "revision {failed} was rolled back to {}, because {breach}. It is not tried again until its component or config changes",
                probation.previous
            ),
            settings: settings.clone(),
        }),
    }
}
