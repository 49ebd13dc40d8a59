//! The three conditions of operator-sdk. They follow from the state alone, so a call that was cut
//! off loses none.

use oarlock_sdk::prelude::*;

use crate::config::Config;
use crate::state::{Ended, State};
use crate::subject::{Subject, items};
use crate::{job, time};

const RUNNING: &str = "Running";
const SUCCESSFUL: &str = "Successful";
const FAILURE: &str = "Failure";

fn condition(name: &str, is_true: bool, reason: &str, message: &str) -> Value {
    let status = if is_true { "True" } else { "False" };
    json!({ "type": name, "status": status, "reason": reason, "message": message })
}

fn with_result(mut condition: Value, last: &Ended) -> Value {
    condition["ansibleResult"] = json!(last.counts.unwrap_or_default());
    condition["ansibleResult"]["completion"] = time::format(last.at).into();
    condition
}

pub fn failure_message(config: &Config, last: &Ended) -> Option<String> {
    let command = job::log_command(config, &last.run.id);
    last.failure.as_ref().map(|failure| format!("{failure}\nTo see the log: {command}"))
}

/// `failure` is the message of the last run, if that has failed.
fn wanted(state: &State, failure: Option<&str>, live: &[Value]) -> Vec<Value> {
    let running = || -> Vec<Value> {
        let has_successful = live.iter().any(|each| each["type"] == SUCCESSFUL);
        let not_yet = has_successful.then(|| condition(SUCCESSFUL, false, "", ""));
        let running = condition(RUNNING, true, "Running", "A run is under way");
        [running].into_iter().chain(not_yet).collect()
    };
    match (&state.current, &state.last, failure) {
        (Some(_), _, _) => running(),
        (None, None, _) => Vec::new(),
        (None, Some(last), Some(failure)) => vec![
            condition(RUNNING, false, "Running", "The last run has failed"),
            with_result(condition(FAILURE, true, "Failed", failure), last),
            condition(SUCCESSFUL, false, "", ""),
        ],
        // The role has said that its work goes on.
        (None, Some(last), None) if last.requeue_after.is_some() => running(),
        (None, Some(last), None) => vec![
            with_result(condition(RUNNING, true, "Successful", "No run is under way"), last),
            condition(SUCCESSFUL, true, "Successful", "The last run has succeeded"),
            condition(FAILURE, false, "", ""),
        ],
    }
}

/// The whole list, or `None` if it is right as it is.
fn merged(live: &[Value], wanted: Vec<Value>, now: u64) -> Option<Vec<Value>> {
    let (mut all, mut is_changed) = (live.to_vec(), false);
    for mut condition in wanted {
        let at = all.iter().position(|each| each["type"] == condition["type"]);
        let before = at.map_or(Value::Null, |at| all[at].clone());
        // The schema may lack any of these, and the API server then drops it.
        let is_kept =
            |field: &&str| before[*field].is_null() || before[*field] == condition[*field];
        let is_same_status = before["status"] == condition["status"];
        if is_same_status && ["reason", "message", "ansibleResult"].iter().all(is_kept) {
            continue;
        }
        condition["lastTransitionTime"] = match before["lastTransitionTime"].as_str() {
            Some(since) if is_same_status => since.into(),
            _ => format!("{}Z", time::format(now)).into(),
        };
        match at {
            Some(at) => all[at] = condition,
            None => all.push(condition),
        }
        is_changed = true;
    }
    is_changed.then_some(all)
}

/// Patches the status, since the host's own conditions have no room for `ansibleResult`.
pub fn publish(subject: &mut Subject, state: &State) -> Result<()> {
    let failure = state.last.as_ref().and_then(|last| failure_message(&subject.config, last));
    let live = items(&subject.object["status"]["conditions"]);
    match merged(live, wanted(state, failure.as_deref(), live), subject.now) {
        Some(all) if subject.watch.manage_status => subject
            .patch(json!({ "status": { "conditions": all } }), Patch::of_status)
            .map_err(|error| error.context("cannot write the conditions")),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Run;

    fn after(live: &[Value], is_running: bool, failure: Option<&str>) -> Option<Vec<Value>> {
        let (current, last) = (is_running.then(Run::default), Some(Ended::default()));
        merged(live, wanted(&State { current, last, dependents: Vec::new() }, failure, live), 0)
    }

    fn summary(all: &[Value]) -> Value {
        all.iter().map(|each| json!([each["type"], each["status"]])).collect()
    }

    #[test]
    fn a_new_run_leaves_the_failure_and_the_roles_own_conditions() {
        let failed = after(&[condition("Own", true, "", "")], false, Some("no")).unwrap();
        let wanted = [["Own", "True"], [RUNNING, "True"], [FAILURE, "True"], [SUCCESSFUL, "False"]];
        assert_eq!(summary(&after(&failed, true, Some("no")).unwrap()), json!(wanted));
    }

    #[test]
    fn a_settled_object_is_not_written_even_if_its_schema_drops_fields() {
        let mut live = after(&[], false, None).unwrap();
        assert_eq!(live[0]["ansibleResult"]["completion"], "1970-01-01T00:00:00");
        assert_eq!(after(&live, false, None), None);
        live[0].as_object_mut().unwrap().remove("ansibleResult");
        assert_eq!(after(&live, false, None), None);
    }
}
