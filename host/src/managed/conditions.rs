//! Puts together a status from what a call reported and how it ended.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::common::failure::Failure;
use crate::common::json::{Json, drop_nulls};
use crate::seam::invocation::Ending;
use crate::seam::report::{Condition, Event, Report};

const READY: &str = "Ready";
/// The names that kstatus gives to a failure that is retried, and to one that is not.
const RECONCILING: &str = "Reconciling";
const STALLED: &str = "Stalled";
const PAUSED: &str = "Paused";
pub const PAUSED_REASON: &str = "PausedByAnnotation";

/// How far the pass has come when its status is written.
#[derive(Clone, Copy)]
pub enum Stage<'a> {
    Ended(&'a Ending),
    /// The call goes on, or is to be repeated at once, so the host has nothing to add yet.
    Midway,
    /// There was no call, and this message says why.
    Paused(&'a str),
}

pub struct Previous<'a> {
    /// The whole status, and the part of it that the plugin wrote.
    pub live: &'a Value,
    pub ours: Value,
    pub generation: i64,
    pub sharing: Sharing<'a>,
}

/// How the list of conditions is shared with other managers.
#[derive(Clone, Copy)]
pub enum Sharing<'a> {
    /// Each condition has owners of its own.
    ByType,
    /// The last writer owns the whole list, so owning it does not tell who wrote a condition.
    Whole { authors: &'a Authors, is_own_kind: bool },
}

/// By type, a condition as the plugin last wrote it, or `None` for one that is known to be another's.
pub type Authors = BTreeMap<String, Option<Value>>;

impl Previous<'_> {
    /// Whether the plugin, or the host for it, wrote the present condition of this type.
    fn wrote(&self, name: &str) -> bool {
        let is_owned =
            find(&self.ours, name).is_some_and(|condition| condition.get("status").is_some());
        let Sharing::Whole { authors, is_own_kind } = self.sharing else { return is_owned };
        match authors.get(name) {
            Some(written) => written.is_some() && written.as_ref() == find(self.live, name),
            // After a restart, only the host's own marks of a failure can be told on another's kind.
            None => is_owned && (is_own_kind || marks_failure(&self.ours).next().is_some()),
        }
    }
}

/// What the host may add of its own.
pub struct Room<'a> {
    pub conditions: bool,
    pub observed_generation: bool,
    /// The fields that the schema's conditions lack.
    pub lacking: &'a BTreeSet<String>,
}

fn find<'a>(status: &'a Value, name: &str) -> Option<&'a Value> {
    status["conditions"].items().iter().find(|condition| condition["type"] == name)
}

/// The marks that have the same reason as `Ready`, as the host sets them for a failure.
fn marks_failure(status: &Value) -> impl Iterator<Item = &'static str> {
    [RECONCILING, STALLED].into_iter().filter(|name| {
        find(status, name)
            .zip(find(status, READY))
            .is_some_and(|(mark, ready)| mark["reason"] == ready["reason"])
    })
}

/// Whether a condition tells of this failure.
pub fn shows(status: &Value, failure: &Failure) -> bool {
    status["conditions"]
        .items()
        .iter()
        .any(|each| each["reason"] == failure.reason && each["message"] == failure.message)
}

/// Whether it has the condition with which the host tells of a pause.
pub fn shows_pause(status: &Value) -> bool {
    find(status, PAUSED).is_some_and(|paused| paused["reason"] == PAUSED_REASON)
}

/// The plugin's changes to the conditions, with the host's. Those touch none that another manager owns.
fn changes(
    previous: &Previous,
    room: &Room,
    report: &Report,
    stage: Stage,
) -> BTreeMap<String, Option<Condition>> {
    let mut changes = report.conditions.clone();
    let paused = find(previous.live, PAUSED);
    let ending = match stage {
        Stage::Paused(message)
            if room.conditions && (paused.is_none() || previous.wrote(PAUSED)) =>
        {
            let [status, reason, message] = ["True", PAUSED_REASON, message].map(String::from);
            return BTreeMap::from([(PAUSED.into(), Some(Condition { status, reason, message }))]);
        }
        Stage::Paused(_) | Stage::Midway => return changes,
        Stage::Ended(ending) => ending,
    };
    if shows_pause(previous.live) {
        changes.entry(PAUSED.into()).or_default();
    }
    let had_failed = marks_failure(previous.live).any(|mark| previous.wrote(mark));
    let is_ours = |name: &str| {
        previous.wrote(name)
            || find(previous.live, name).is_none()
            || report.conditions.contains_key(name)
    };
    match ending.cause().filter(|_| room.conditions && is_ours(READY)) {
        Some(Failure { reason, message, .. }) => {
            let condition = |status: &str| {
                Some(Condition {
                    status: status.into(),
                    reason: reason.clone(),
                    message: message.clone(),
                })
            };
            let mark = if matches!(ending, Ending::Terminal(_)) { STALLED } else { RECONCILING };
            if is_ours(mark) {
                changes.insert(mark.into(), condition("True"));
            }
            let stands = |ready: &Condition| ready.status == "False" || ending.failure().is_none();
            if !matches!(changes.get(READY), Some(Some(ready)) if stands(ready)) {
                changes.insert(READY.into(), condition("False"));
            }
        }
        None if room.conditions && had_failed && is_ours(READY) => {
            changes.entry(READY.into()).or_default();
        }
        None => {}
    }
    for mark in [RECONCILING, STALLED].into_iter().filter(|mark| room.conditions && is_ours(mark)) {
        changes.entry(mark.into()).or_default();
    }
    changes
}

/// The status to write, and who wrote what in a list that is owned whole. `now` is the time for conditions that change.
pub fn compose(
    previous: Previous,
    room: &Room,
    report: &Report,
    stage: Stage,
    wanted: Option<Value>,
    now: &str,
) -> (Value, Authors) {
    let changes = changes(&previous, room, report, stage);
    let given = wanted.iter().flat_map(|status| status["conditions"].items());
    let set_now: BTreeSet<String> =
        changes.keys().cloned().chain(given.map(|each| each["type"].text().into())).collect();
    let Previous { live, ref ours, generation, sharing } = previous;
    let is_whole = matches!(sharing, Sharing::Whole { .. });
    // Others' conditions in a list that is owned whole must be written again, or they would be lost.
    let rewrites_list = is_whole
        && changes.iter().any(|(name, change)| change.is_some() || find(live, name).is_some());
    let mut conditions = if rewrites_list { live } else { ours }["conditions"].items().to_vec();
    let mut status = wanted.unwrap_or_else(|| ours.clone());
    // Conditions within a status that was set are the plugin's own business.
    if let Some(Value::Array(given)) =
        status.remove("conditions").filter(|_| report.status.is_some())
    {
        conditions = given;
    }
    for (name, change) in changes {
        let at = conditions.iter().position(|condition| condition["type"] == *name);
        let Some(Condition { status, reason, message }) = change else {
            at.map(|at| conditions.remove(at));
            continue;
        };
        let unchanged = find(live, &name).filter(|before| before["status"] == *status);
        let mut condition = json!({
            "type": name,
            "status": status,
            "reason": reason,
            "message": message,
            "lastTransitionTime": unchanged.and_then(|before| before["lastTransitionTime"].as_str()).unwrap_or(now),
            "observedGeneration": room.observed_generation.then_some(generation),
        });
        room.lacking.iter().for_each(|field| drop(condition.remove(field)));
        match at {
            Some(at) => conditions[at] = condition,
            None => conditions.push(condition),
        }
    }
    if !conditions.is_empty() {
        *status.entry(&["conditions"]) = conditions.into();
    }
    if room.observed_generation {
        *status.entry(&["observedGeneration"]) = match stage {
            Stage::Ended(_) => generation.into(),
            Stage::Midway | Stage::Paused(_) => live["observedGeneration"].clone(),
        };
    }
    drop_nulls(&mut status);
    let author = |condition: &Value| {
        let name = condition["type"].text();
        (
            name.to_owned(),
            (set_now.contains(name) || previous.wrote(name)).then(|| condition.clone()),
        )
    };
    // A status without the list leaves it as it is.
    let list = status.get("conditions").unwrap_or(&live["conditions"]).items();
    let authors = list.iter().filter(|_| is_whole).map(author).collect();
    (status, authors)
}

/// The status and the reason of `Ready`.
pub fn readiness(status: &Value) -> Option<(&str, &str)> {
    find(status, READY).map(|ready| (ready["status"].text(), ready["reason"].text()))
}

/// The Event for a change of `Ready`. A new object that is simply not ready yet has not changed.
pub fn transition(before: &Value, after: &Value, failed: bool) -> Option<Event> {
    let ready = find(after, READY)?;
    let changed = match find(before, READY) {
        Some(was) => was["status"] != ready["status"] || was["reason"] != ready["reason"],
        None => failed || ready["status"] == "True",
    };
    let message = Some(ready["message"].text()).filter(|message| !message.is_empty());
    changed.then(|| Event {
        composed: None,
        warning: failed,
        reason: ready["reason"].text().into(),
        message: message
            .map_or_else(|| format!("Ready is {}", ready["status"].text()), String::from),
    })
}
