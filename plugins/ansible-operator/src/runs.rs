//! Starts a run, and clears away what earlier ones have left.

use oarlock_sdk::Delete;
use oarlock_sdk::prelude::*;

use crate::due::Due;
use crate::record::Record;
use crate::state::{Run, State};
use crate::subject::{OBJECT_LABEL, Subject, text};
use crate::{input, job, progress, record, slots};

fn name_of(object: &Value) -> &str {
    text(&object["metadata"]["name"])
}

/// The host's list may have copies that another tool has made elsewhere.
fn own(subject: &Subject, kind: Kind) -> Result<Vec<Value>> {
    let mut all: Vec<Value> = subject.cx.children(kind)?;
    all.retain(|each| {
        each["metadata"]["namespace"] == subject.config.namespace
            && each["metadata"]["labels"][OBJECT_LABEL] == subject.meta("uid")
    });
    Ok(all)
}

/// Without its ServiceAccount, a Job would make no pod and say nothing until its deadline.
pub fn check_account(subject: &Subject) -> Result<()> {
    let (namespace, name) = (&subject.config.namespace, &subject.config.service_account);
    let found = subject.cx.get_live(&subject.in_runner_namespace(kinds::SERVICE_ACCOUNT, name));
    let message = match found {
        Ok(Some(_)) => return Ok(()),
        Ok(None) => format!(
            "there is no ServiceAccount {namespace}/{name} to run as; apply the file that \
             `oarlock build` wrote beside the component, whose name ends in -runner.yaml"
        ),
        Err(error) if error.code() == 403 => {
            return Err(error
                .context(&format!("`oarlock install` gives the plugin its Role in {namespace}")));
        }
        Err(error) => return Err(error),
    };
    Err(Error::terminal("RunnerMissing", message))
}

/// Fails as pending if the run has to wait.
pub fn start(subject: &Subject, state: &mut State, input: String, due: Due) -> Result<Run> {
    // The pod of a deleted Job goes on for a while, and the state may have been lost.
    let (jobs, pods) = (own(subject, kinds::JOB)?, progress::pods(subject, Query::new())?);
    let active = jobs.iter().filter(|each| job::ending(each).is_none());
    let mut earlier = active.chain(pods.iter().filter(|pod| progress::may_be_running(pod)));
    if let Some(earlier) = earlier.next() {
        let message = format!("a run is due, and waits for {} to end", name_of(earlier));
        return Err(Error::pending("RunQueued", message));
    }
    let id = subject.name_for(kinds::JOB, &subject.cx.random_hex(5));
    let Due { cause, repairs, .. } = due;
    let run = Run {
        id,
        input,
        cause,
        is_finalizer: subject.is_deleting(),
        repairs,
        kept_jobs: subject.kept_jobs(),
    };
    let document = input::document(subject, &run, &state.dependents)?;
    slots::take(subject, &run.id)?;
    state.current = Some(run.clone());
    record::save(subject, state)?;
    subject.cx.create(&job::secret(subject, &run.id, &document))?;
    subject.cx.create(&job::job(subject, &run.id))?;
    Ok(run)
}

/// Only for an object that has no run under way.
///
/// What it deletes follows from the state alone, and never from the revision's settings. The revision
/// before would therefore delete the same, and a rollout's guard does not count it.
pub fn tidy(subject: &Subject, state: &State) -> Result<()> {
    let mut jobs = own(subject, kinds::JOB)?;
    let is_last = |job: &Value| state.last.as_ref().is_some_and(|last| last.run.id == name_of(job));
    jobs.retain(|job| job::ending(job).is_some() && !is_last(job));
    jobs.sort_by_key(|job| text(&job["metadata"]["creationTimestamp"]).to_owned());
    // The last run's Job is always one of those that are kept.
    let kept = state.last.as_ref().map_or(0, |last| last.run.kept_jobs);
    let surplus = kept.checked_sub(1).map_or(0, |more| jobs.len().saturating_sub(more));
    jobs.truncate(surplus);
    for (kind, objects) in [(kinds::SECRET, own(subject, kinds::SECRET)?), (kinds::JOB, jobs)] {
        for object in objects {
            let this_one = Delete::new().uid(text(&object["metadata"]["uid"]));
            subject
                .cx
                .delete_with(&subject.in_runner_namespace(kind, name_of(&object)), this_one)?;
        }
    }
    Ok(())
}

/// For an object outside `WATCH_NAMESPACE`, which another revision may have run.
pub fn tidy_unwatched(subject: &Subject) -> Result<()> {
    if own(subject, kinds::SECRET)?.is_empty() {
        return Ok(());
    }
    let state = Record::read_uncached(subject)?.state();
    if state.current.is_none() { tidy(subject, &state) } else { Ok(()) }
}
