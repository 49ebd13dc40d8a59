//! One call: it takes in the run that has ended, and starts the one that is due.

use std::time::{Duration, SystemTime};

use oarlock_sdk::prelude::*;

use crate::config::Config;
use crate::due::{self, Due, Facts};
use crate::progress::{self, Progress};
use crate::project::Project;
use crate::record::{self, Record};
use crate::state::{Cause, State};
use crate::subject::Subject;
use crate::{conditions, drift, input, ready, runs};

/// This is also the finalizer, since a finalizer's run differs only in its input.
pub fn reconcile(object: &Value, cx: &Context) -> Result<Action> {
    let project = Project::embedded();
    let (watch, config) = (project.watch_of(object)?, Config::new(project, cx.config()?)?);
    let now = cx.now().duration_since(SystemTime::UNIX_EPOCH)?.as_millis() as u64;
    let mut subject = Subject { cx, watch, config, object: object.clone(), now };
    if !subject.config.covers(subject.meta("namespace")) {
        return runs::tidy_unwatched(&subject).map(|()| Action::Done);
    }
    // The cleanup is done, or a person has taken the finalizer off to skip it.
    if subject.is_deleting() && !subject.has_finalizer() {
        return Ok(Action::Done);
    }
    let mut cause = None;
    let result = advance(&mut subject, &mut cause);
    if watch.has_ready() {
        let is_routine = cause == Some(Cause::Period) && !subject.is_deleting();
        ready::set(cx, &subject.object, &result, is_routine);
    }
    result
}

/// Also gives the cause of the run that is under way or due.
fn advance(subject: &mut Subject, cause: &mut Option<Cause>) -> Result<Action> {
    // The record is in the same namespace, so this comes before the first write.
    runs::check_account(subject)?;
    let record = Record::open(subject)?;
    subject.set_finalizer(true)?;
    let (mut state, input) = (record.state(), input::fingerprint(subject));
    if let Some(run) = state.current.clone() {
        match progress::of(subject, &run, &record)? {
            Progress::Active(message) => {
                *cause = Some(if run.input == input { run.cause } else { Cause::Change });
                conditions::publish(subject, &state)?;
                return Err(Error::pending("RunActive", message));
            }
            Progress::Ended(report) => state.end(run, report, subject.now),
            Progress::NeverBegan => state.current = None,
        }
        record::save(subject, &state)?;
    }
    conditions::publish(subject, &state)?;
    runs::tidy(subject, &state)?;
    // A role can write the record, which must not be able to take the finalizer off a live object.
    if subject.is_deleting() && state.is_finalized() {
        return subject.set_finalizer(false).map(|()| Action::Done);
    }

    let last = state.last.as_ref();
    let minds_drift = !subject.is_deleting() && last.is_some_and(|last| last.run.input == input);
    let has_drifted = minds_drift && drift::has_drifted(subject.cx, &state.dependents)?;
    let (period, now) = (subject.period()?, subject.now);
    let next = due::next(&Facts { last, input: &input, has_drifted, period, now });
    let Some(due) = next.filter(|due| due.wait == 0) else {
        return rest(subject, &state, next, has_drifted);
    };
    *cause = Some(due.cause);
    let run = runs::start(subject, &mut state, input, due)?;
    conditions::publish(subject, &state)?;
    Err(Error::pending("RunActive", format!("Job {} has yet to end", run.id)))
}

fn rest(subject: &Subject, state: &State, next: Option<Due>, has_drifted: bool) -> Result<Action> {
    let last = state.last.as_ref();
    if let Some(failure) = last.and_then(|last| conditions::failure_message(&subject.config, last))
    {
        // With no delay, the host calls again several times before the next run. That is how a
        // canary comes to count the failure.
        return Err(Error::retry("RunFailed", failure));
    }
    let Some(wait) = next.map(|due| Duration::from_millis(due.wait)) else {
        return Ok(Action::Done);
    };
    let message = if subject.is_deleting() {
        "the finalizer has asked for another run"
    } else if has_drifted {
        "something keeps changing what the role has made, so the next run waits"
    } else {
        return Ok(Action::RequeueAfter(wait));
    };
    Err(Error::pending("RunQueued", message).after(wait))
}
