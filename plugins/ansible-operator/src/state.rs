//! All that the plugin remembers of one object's runs.

use serde::{Deserialize, Serialize};

use crate::time;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    /// It is stored before its Job is made, so no Job runs that the state does not name.
    pub current: Option<Run>,
    pub last: Option<Ended>,
    pub dependents: Vec<Dependent>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    #[default]
    Change,
    Drift,
    Retry,
    Period,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Run {
    /// The name of its Job and of its Secret.
    pub id: String,
    /// A fingerprint of the object's version and of what the revision gives the run.
    pub input: String,
    pub cause: Cause,
    pub is_finalizer: bool,
    /// How many runs in a row, up to this one, followed drift that came soon after the last.
    pub repairs: u32,
    /// How many finished Jobs stay once it has ended. Zero is no limit.
    pub kept_jobs: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Ended {
    pub run: Run,
    pub at: u64,
    pub counts: Option<Counts>,
    pub failure: Option<String>,
    /// How many runs in a row have failed on this input.
    pub failures: u32,
    pub requeue_after: Option<u64>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Counts {
    pub ok: u64,
    pub changed: u64,
    pub skipped: u64,
    pub failures: u64,
}

/// An object that a run has written or read, and that belongs to the reconciled one.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Dependent {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub namespace: String,
    pub name: String,
    pub mark: String,
}

/// What the runner says of a run.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Report {
    pub id: String,
    pub counts: Option<Counts>,
    pub failure: Option<String>,
    pub requeue_after: Option<String>,
    /// `None` for a run that was lost, which leaves the earlier ones.
    pub dependents: Option<Vec<Dependent>>,
}

impl State {
    pub fn end(&mut self, run: Run, report: Report, now: u64) {
        let Report { counts, mut failure, requeue_after: asked, dependents, .. } = report;
        let requeue_after = asked.as_deref().and_then(time::parse);
        if let (Some(asked), None) = (asked, requeue_after) {
            failure
                .get_or_insert(format!("requeue_after cannot be {asked:?}; write it like 1m30s"));
        }
        let before = self.last.as_ref().filter(|last| last.run.input == run.input);
        let failures = before.map_or(0, |last| last.failures).saturating_add(1);
        let failures = if failure.is_some() { failures } else { 0 };
        self.last = Some(Ended { run, at: now, counts, failure, failures, requeue_after });
        self.current = None;
        if let Some(dependents) = dependents {
            self.dependents = dependents;
        }
    }

    /// A finalizer that asks for another run has not finished its work.
    pub fn is_finalized(&self) -> bool {
        self.last.as_ref().is_some_and(|last| {
            last.run.is_finalizer && last.failure.is_none() && last.requeue_after.is_none()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn end(state: &mut State, input: &str, report: Report) -> u32 {
        state.end(Run { input: input.into(), is_finalizer: true, ..Run::default() }, report, 0);
        state.last.as_ref().unwrap().failures
    }

    #[test]
    fn failures_are_counted_until_a_success_or_a_new_input() {
        let failed = || Report { failure: Some("no".into()), ..Report::default() };
        let state = &mut State::default();
        assert_eq!(["a", "a", "b"].map(|input| end(state, input, failed())), [1, 2, 1]);
        assert!(!state.is_finalized());
        assert_eq!(end(state, "b", Report::default()), 0);
        assert!(state.is_finalized());
    }

    #[test]
    fn a_finalizer_that_asks_for_another_run_is_not_done() {
        let asking = |time: &str| Report { requeue_after: Some(time.into()), ..Report::default() };
        let state = &mut State::default();
        assert_eq!((end(state, "a", asking("5s")), state.is_finalized()), (0, false));
        assert_eq!((end(state, "a", asking("5")), state.is_finalized()), (1, false));
    }
}
