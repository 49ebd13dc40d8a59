//! Oarlock's own conditions, by which a canary knows how a run has gone.

use oarlock_sdk::prelude::*;

use crate::subject::{items, text};

const READY: &str = "Ready";
/// The host sets one of these with the same reason as `Ready` when a call does not succeed.
const MARKS: [&str; 2] = ["Reconciling", "Stalled"];
const REASONS: [&str; 5] = ["RunActive", "RunFailed", "RunQueued", "RunSucceeded", "RunnerMissing"];

/// A role's `k8s_status` rewrites the whole list, after which the host cannot tell whose each
/// condition is. So each call sets them all, unless the role has a `Ready` of its own.
pub fn set(cx: &Context, object: &Value, result: &Result<Action>, stays_ready: bool) {
    let reason_of = |name: &str| {
        let found = items(&object["status"]["conditions"]).iter().find(|each| each["type"] == name);
        found.map(|condition| text(&condition["reason"]))
    };
    let is_ours = reason_of(READY).is_none_or(|reason| {
        REASONS.contains(&reason) || MARKS.into_iter().any(|mark| reason_of(mark) == Some(reason))
    });
    for mark in MARKS {
        if is_ours || reason_of(mark).is_some_and(|reason| REASONS.contains(&reason)) {
            cx.remove_condition(mark);
        }
    }
    match result {
        _ if !is_ours => {}
        Err(error) if !(stays_ready && error.is_pending()) => {
            cx.condition(READY, false, error.reason(), error.message());
        }
        _ => cx.condition(READY, true, "RunSucceeded", "the last run has succeeded"),
    }
}
