//! Finds out what has become of the run that the state names.

use oarlock_sdk::prelude::*;

use crate::job;
use crate::record::Record;
use crate::state::{Report, Run};
use crate::subject::{OBJECT_LABEL, Subject, items, text};

/// Only this much of a pod's last output is kept. It is the end, where the cause is.
const LONGEST_TAIL: usize = 600;

pub enum Progress {
    /// The run is under way, and the text says how it stands.
    Active(String),
    Ended(Report),
    /// It has no Job and has done nothing, so it can be forgotten.
    NeverBegan,
}

pub fn pods(subject: &Subject, query: Query) -> Result<Vec<Value>> {
    let own = format!("{OBJECT_LABEL}={}", subject.meta("uid"));
    subject.cx.list(kinds::POD, query.namespace(&subject.config.namespace).labels(&own))
}

pub fn may_be_running(pod: &Value) -> bool {
    !["Succeeded", "Failed"].contains(&text(&pod["status"]["phase"]))
}

pub fn of(subject: &Subject, run: &Run, record: &Record) -> Result<Progress> {
    if let Some(report) = record.report_of(run) {
        return Ok(Progress::Ended(report));
    }
    let (cx, target) = (subject.cx, subject.in_runner_namespace(kinds::JOB, &run.id));
    let is_active =
        |job: &Option<Value>| job.as_ref().is_some_and(|job| job::ending(job).is_none());
    if is_active(&cx.child(&target)?) {
        return Ok(active(run, &pods(subject, Query::new())?));
    }
    // A run is given up only on the API server's word. The record is read last, since a runner
    // reports before its pod ends.
    let (job, pods) = (cx.get_uncached::<Value>(&target)?, pods(subject, Query::new().uncached())?);
    if is_active(&job) || pods.iter().any(may_be_running) {
        return Ok(active(run, &pods));
    }
    let record = Record::read_uncached(subject)?;
    if let Some(report) = record.report_of(run) {
        return Ok(Progress::Ended(report));
    }
    let failure = match job {
        Some(job) => unreported(&job, pod_of(run, &pods)),
        None if record.has_claim_of(run) => "its Job was deleted before the run had ended".into(),
        None => return Ok(Progress::NeverBegan),
    };
    Ok(Progress::Ended(Report { failure: Some(failure), ..Report::default() }))
}

fn pod_of<'a>(run: &Run, pods: &'a [Value]) -> &'a Value {
    let found = pods.iter().find(|pod| pod["metadata"]["labels"]["job-name"] == run.id);
    found.unwrap_or(&Value::Null)
}

fn active(run: &Run, pods: &[Value]) -> Progress {
    let status = &pod_of(run, pods)["status"];
    let unscheduled =
        items(&status["conditions"]).iter().filter(|each| each["reason"] == "Unschedulable");
    let waiting = &status["containerStatuses"][0]["state"]["waiting"];
    let obstacle = unscheduled.chain([waiting]).find_map(|each| each["message"].as_str());
    Progress::Active(match obstacle {
        Some(obstacle) => format!("the pod of Job {} cannot start: {obstacle}", run.id),
        None => format!("Job {} has yet to end", run.id),
    })
}

fn unreported(job: &Value, pod: &Value) -> String {
    let ended = &pod["status"]["containerStatuses"][0]["state"]["terminated"];
    let why = job::ending(job).unwrap_or(&Value::Null);
    let words = text(&ended["message"]).trim();
    let start = words.char_indices().rev().nth(LONGEST_TAIL).map_or(0, |(at, _)| at);
    let causes = [text(&why["reason"]), text(&ended["reason"]), &words[start..]];
    let causes = Vec::from_iter(causes.into_iter().filter(|cause| !cause.is_empty()));
    format!("the Job ended with no report: {}", causes.join(": "))
}
