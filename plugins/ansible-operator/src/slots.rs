//! The cap on runs at once.
//!
//! Calls for different objects overlap, so a count of Jobs could let several through together. Each
//! call instead adds its Job to one list, with a patch that fails if the list has changed. Nobody has
//! to give a slot back: an entry stops counting when its Job has ended.

use std::time::Duration;

use oarlock_sdk::prelude::*;
use serde::{Deserialize, Serialize};

use crate::job;
use crate::project::Project;
use crate::subject::{OBJECT_LABEL, Subject, text};
use crate::time::SECOND;

/// An entry counts for this long while its Job is missing, since the Job is made after it.
const GRACE: u64 = 10 * SECOND;
const AFTER_A_RACE: Duration = Duration::from_millis(100);

#[derive(Serialize, Deserialize)]
struct Slot {
    uid: String,
    kind: String,
    job: String,
    at: u64,
}

/// Fails as pending if the run has to wait.
pub fn take(subject: &Subject, job: &str) -> Result<()> {
    let Subject { cx, config, watch, now, .. } = subject;
    let name = format!("{}-runs", Project::embedded().name);
    let target = subject.in_runner_namespace(kinds::CONFIG_MAP, &name);
    let list = cx.get::<Value>(&target)?;
    let before = list.as_ref().map_or("[]", |list| text(&list["data"]["runs"]));
    let (mut slots, is_any_missing) = in_use(subject, before)?;

    let of_kind =
        config.number("--max-concurrent-reconciles", "MAX_CONCURRENT_RECONCILES", watch)?;
    let same_kind = slots.iter().filter(|slot| slot.kind == watch.kind).count();
    if slots.len() >= config.max_runs || of_kind.is_some_and(|most| same_kind >= most.max(1)) {
        let full = Error::pending("RunQueued", "a run is due, and waits for other objects' to end");
        return Err(if is_any_missing { full.after(Duration::from_millis(GRACE)) } else { full });
    }

    let (uid, kind) = (subject.meta("uid").into(), watch.kind.clone());
    slots.push(Slot { uid, kind, job: job.into(), at: *now });
    let after = serde_json::to_string(&slots)?;
    let written = if list.is_some() {
        let test = json!({ "op": "test", "path": "/data/runs", "value": before });
        let replace = json!({ "op": "replace", "path": "/data/runs", "value": after });
        cx.patch(&target, Patch::json(json!([test, replace])))
    } else {
        let mut list =
            subject.child(kinds::CONFIG_MAP, &name, json!({ "data": { "runs": after } }));
        list["metadata"]["labels"][OBJECT_LABEL] = "all".into();
        cx.create_retained(&list)
    };
    match written {
        Err(error) if [409, 422].contains(&error.code()) => {
            Err(Error::pending("RunQueued", "a run is due").after(AFTER_A_RACE))
        }
        written => written.map(drop),
    }
}

/// The slots that other objects hold, and whether one of them has no Job.
fn in_use(subject: &Subject, list: &str) -> Result<(Vec<Slot>, bool)> {
    let (mut used, mut is_any_missing) = (Vec::new(), false);
    let all: Vec<Slot> = serde_json::from_str(list).unwrap_or_default();
    for slot in all.into_iter().filter(|slot| slot.uid != subject.meta("uid")) {
        match subject.cx.get::<Value>(&subject.in_runner_namespace(kinds::JOB, &slot.job))? {
            Some(job) if job::ending(&job).is_none() => used.push(slot),
            None if subject.now < slot.at + GRACE => {
                is_any_missing = true;
                used.push(slot);
            }
            _ => {}
        }
    }
    Ok((used, is_any_missing))
}
