//! One reconcile of one object: the call, and what the host writes around it. It is the same live,
//! in a dry run and in `oarlock test`.

use std::sync::Arc;

use super::routing::Routed;
use crate::common::failure::{Failure, Reason};
use crate::common::names::PAUSED_ANNOTATION;
use crate::contract::settings::Limits;
use crate::imports::outside::Outside;
use crate::imports::{Admitting, Reconciling};
use crate::managed::conditions::{PAUSED_REASON, Stage};
use crate::managed::status::Written;
use crate::managed::{Subject, collector, finalizer, holds, kept, status};
use crate::sandbox::Completed;
use crate::sandbox::capacity::Reservation;
use crate::seam::invocation::{Change, Ending, Invocation};
use crate::seam::mask::Mask;
use crate::seam::report::{Event, Report, make_failure_public};
use crate::source::revision::Revision;

pub struct Work<'a> {
    pub revision: &'a Revision,
    pub limits: Limits,
    pub subject: &'a Arc<Subject>,
    pub outside: Arc<dyn Outside>,
    pub reservation: Option<Reservation>,
    /// The gate ignores a pause, since the revision will have the object once it is resumed.
    pub heeds_pause: bool,
    /// For an unmanaged plugin: whether it is known to want this object. If not, it is asked first.
    pub is_requested: bool,
}

pub struct Pass {
    /// Unmasked. `None` if the plugin was not called.
    pub call: Option<(Invocation, Completed)>,
    /// The rest is masked, and fit to be shown.
    pub outcome: Ending,
    pub report: Report,
    /// For a change of `Ready` that was written.
    pub transition: Option<Event>,
    /// The failures that the status does not tell of.
    pub unshown: Vec<Failure>,
    /// In a dry run: whether the plugin failed after something that could not be tried.
    pub excused: bool,
    pub mask: Mask,
    /// What the object's conditions now are, if the pass came as far as that.
    pub written: Option<Written>,
    /// Why an unmanaged plugin was not called.
    pub passed_over: Option<PassedOver>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PassedOver {
    /// Its predicates leave the object out.
    Unwanted,
    /// It maps the object to other keys than the object's own.
    ForOtherKeys,
}

/// `None` for an object that is being deleted and needs nothing from this plugin.
pub async fn run(work: Work<'_>) -> Option<Pass> {
    if work.revision.manifest.unmanaged {
        return Some(run_unmanaged(work).await);
    }
    let Work { revision, limits, subject, outside, reservation, heeds_pause, .. } = work;
    let Subject { api, controller, object, .. } = &**subject;
    let awaits_finalize = object.holds(&api.env.finalizer)
        || controller.also_finalizes.iter().any(|own| object.holds(own));
    if object.deleting && !awaits_finalize && !object.holds(&api.env.children_finalizer) {
        return None;
    }
    if object.is_paused && heeds_pause {
        return Some(Pass::paused(subject, &outside.timestamp()).await);
    }
    let (name, json) = (controller.name.clone(), object.json.get());
    let invocation = match object.deleting {
        false => Some(Invocation::Reconcile { controller: name, object: json }),
        true => (awaits_finalize && controller.finalize)
            .then_some(Invocation::Finalize { controller: name, object: json }),
    };
    let mut pass = match invocation {
        Some(invocation) => {
            let effects =
                Arc::new(Reconciling { subject: subject.clone(), outside: outside.clone() });
            let completed = revision.call(invocation.clone(), limits, effects, reservation).await;
            Pass::of_call(subject, invocation, completed)
        }
        None if awaits_finalize => {
            Pass::without_call(Ending::Terminal(unfinalized(&api.env.finalizer)))
        }
        None => Pass::without_call(Ending::Done),
    };
    pass.excused = pass.outcome.failure().is_some() && outside.is_incomplete();

    let is_finalized = object.deleting && pass.outcome == Ending::Done;
    finalizer::witness_for_retained(subject).await;
    if pass.outcome.failure().is_none() {
        let closed =
            if is_finalized { pass.let_go(subject).await } else { pass.go_on(subject).await };
        closed.unwrap_or_else(|failure| pass.fail(failure));
    }
    // Retrying does not mend these: in a namespace that is being deleted, nothing can be created.
    let is_stuck = matches!(pass.outcome, Ending::Terminal(_))
        || pass.outcome.failure().is_some_and(|failure| {
            failure.is(Reason::Forbidden) || failure.is(Reason::NamespaceGone)
        });
    if let Some(failure) = pass.outcome.failure_mut().filter(|_| object.deleting && is_stuck) {
        failure.message += &format!(
            "; to skip the cleanup: `{}`",
            kept::release_command(&api.env.plugin, &subject.id)
        );
    }
    let is_cleaned_up = is_finalized && pass.outcome == Ending::Done;
    let will_pass = pass.outcome.failure().is_some_and(Failure::is_transient);
    if subject.progress.lock().is_gone {
        pass.outcome = Ending::Done;
    } else if will_pass && pass.report.status.is_some() {
        // It may tell of a step that the next call must not repeat. That call comes whether or not this fails.
        drop(status::write(subject, &pass.report, Stage::Midway, &outside.timestamp()).await);
    } else if !is_cleaned_up && !will_pass && !pass.excused {
        pass.write_status(subject, &outside.timestamp()).await;
    }
    Some(pass)
}

/// Only the call: the host writes nothing around it.
async fn run_unmanaged(work: Work<'_>) -> Pass {
    let Work { revision, limits, subject, outside, mut reservation, heeds_pause, is_requested } =
        work;
    let Subject { api, controller, object, id, .. } = &**subject;
    if object.is_paused && heeds_pause {
        return Pass::without_call(Ending::Done);
    }
    if !is_requested {
        let watches = (0..).zip(&revision.manifest.watches).filter(|(_, watch)| {
            watch.selects(&controller.target, id.key.namespace(), &object.labels())
        });
        let created = watches.map(|(watch, _)| Change {
            watch,
            old: Arc::default(),
            new: object.json.get(),
            initial: true,
        });
        let invocation = Invocation::Route { changes: created.collect() };
        let world =
            Admitting { api: api.clone(), namespace: String::new(), outside: outside.clone() };
        let completed = revision.call(invocation, limits, Arc::new(world), reservation).await;
        let asked = match Routed::read(completed.ending)
            .and_then(|routed| routed.asked(&revision.manifest))
        {
            Ok(asked) => {
                Vec::from_iter(asked.into_iter().filter(|each| each.queue == controller.queue))
            }
            Err(failure) => {
                let mut pass =
                    Pass { mask: completed.secrets.mask(), ..Pass::without_call(Ending::Done) };
                pass.fail(failure);
                return Pass { excused: outside.is_incomplete(), ..pass };
            }
        };
        if !asked.iter().any(|each| each.key == id.key) {
            let why =
                if asked.is_empty() { PassedOver::Unwanted } else { PassedOver::ForOtherKeys };
            return Pass { passed_over: Some(why), ..Pass::without_call(Ending::Done) };
        }
        reservation = completed.reservation;
    }
    let invocation =
        Invocation::Reconcile { controller: controller.name.clone(), object: object.json.get() };
    let effects = Arc::new(Reconciling { subject: subject.clone(), outside: outside.clone() });
    let completed = revision.call(invocation.clone(), limits, effects, reservation).await;
    let pass = Pass::of_call(subject, invocation, completed);
    Pass { excused: pass.outcome.failure().is_some() && outside.is_incomplete(), ..pass }
}

impl Pass {
    fn without_call(outcome: Ending) -> Self {
        let (call, report, transition, unshown, excused, mask, written) = Default::default();
        Self {
            call,
            outcome,
            report,
            transition,
            unshown,
            excused,
            mask,
            written,
            passed_over: None,
        }
    }

    async fn paused(subject: &Subject, now: &str) -> Self {
        let (mut pass, is_deleting) = (Self::without_call(Ending::Done), subject.object.deleting);
        let message = format!(
            "{} until its annotation {PAUSED_ANNOTATION} is removed",
            if is_deleting { "its deletion waits" } else { "it is not reconciled" }
        );
        match status::write(subject, &pass.report, Stage::Paused(&message), now).await {
            Err(failure) => pass.fail(failure),
            Ok(_) if is_deleting => pass.report.event(true, "DeletionPaused", &message),
            Ok(written) if !written.shows_pause() => {
                pass.report.event(false, PAUSED_REASON, &message)
            }
            Ok(_) => {}
        }
        pass
    }

    fn of_call(subject: &Subject, invocation: Invocation, completed: Completed) -> Self {
        let (mut outcome, mask) = (completed.ending.clone(), completed.secrets.mask());
        let report = status::public(subject, &completed.report, &completed.secrets, &mask);
        outcome.cause_mut().into_iter().for_each(|cause| make_failure_public(cause, &mask));
        Self { call: Some((invocation, completed)), report, mask, ..Self::without_call(outcome) }
    }

    fn fail(&mut self, mut failure: Failure) {
        make_failure_public(&mut failure, &self.mask);
        self.outcome = Ending::Retry(failure);
    }

    /// Comes after any other call that has not failed.
    async fn go_on(&self, subject: &Subject) -> Result<(), Failure> {
        finalizer::hold(subject).await?;
        let ran_to_end = !subject.object.deleting && self.outcome.cause().is_none();
        if ran_to_end { holds::release_unused(subject).await } else { Ok(()) }
    }

    /// Comes once `finalize` is done, if there is one.
    async fn let_go(&mut self, subject: &Subject) -> Result<(), Failure> {
        let (env, current) = (&subject.api.env, subject.current());
        let awaited = collector::awaited_finalizers(subject, &current);
        let waits = current.holds(&env.children_finalizer) && !awaited.is_empty();
        collector::collect(subject, !waits).await?;
        holds::release_all(subject).await?;
        if waits {
            let message = format!(
                "children in other namespaces and at cluster scope are deleted once these finalizers are gone: {}",
                awaited.join(", ")
            );
            self.report.event(false, "WaitingForFinalizers", &message);
            return finalizer::release(subject, &[&env.finalizer]).await;
        }
        finalizer::release(subject, &[&env.finalizer, &env.children_finalizer]).await
    }

    /// The schema may refuse the plugin's part of the status, or the host's. Neither may hide the other.
    async fn write_status(&mut self, subject: &Subject, now: &str) {
        let own = self.outcome.failure().cloned();
        let reported = self.report.status.is_some() || !self.report.conditions.is_empty();
        let mut written =
            status::write(subject, &self.report, Stage::Ended(&self.outcome), now).await;
        let is_refused = |written: &Result<_, Failure>| {
            reported && written.as_ref().is_err_and(|failure| !failure.is_transient())
        };
        if is_refused(&written) && own.is_some() {
            written = status::write(subject, &self.report, Stage::Ended(&Ending::Done), now).await;
        }
        if let Err(failure) = &written {
            // The plugin's own failure matters more, unless the status would then never be written.
            if !matches!(self.outcome, Ending::Retry(_))
                && (reported || own.is_none() || failure.is_transient())
            {
                self.fail(failure.clone());
            }
            if is_refused(&written) {
                written =
                    status::write(subject, &Report::default(), Stage::Ended(&self.outcome), now)
                        .await;
            }
        }
        // After a conflict the pass runs again at once, and the status may yet show the failure.
        if written.as_ref().is_err_and(|failure| failure.is(Reason::Conflict)) {
            return;
        }
        let written = written.unwrap_or_default();
        self.transition = written.transition(self.outcome.failure().is_some());
        let failures = own.into_iter().chain(self.outcome.failure().cloned());
        self.unshown =
            failures.filter(|failure| !failure.is_transient() && !written.shows(failure)).collect();
        self.unshown.dedup();
        self.written = Some(written);
    }
}

/// Cleanup is never skipped silently: someone has to decide.
fn unfinalized(finalizer: &str) -> Failure {
    let message = format!(
        "deletion waits for the finalizer {finalizer}, but the running revision does not finalize; roll it back"
    );
    Failure::new(Reason::FinalizerStuck, message)
}
