//! Writes a status by a JSON patch, for an object that others keep editing.
//!
//! Only the version keeps an apply of the status off a successor, and any edit changes that. A patch
//! can test the UID, and just the parts that it changes.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value, json};

use super::subject::Subject;
use crate::client::request::{ApiRequest, PatchType, Precondition, Verb};
use crate::cluster::object::Part;
use crate::cluster::{Object, field_set};
use crate::common::failure::Failure;
use crate::common::json::{Json, pointer_step};
use crate::common::names::STATUS_PATCH_SUFFIX;

fn owned(object: &Object) -> Value {
    object.owned_fields(Part::Status).unwrap_or_default()["f:status"].clone()
}

fn remove_dropped(status: &mut Value, owned: &Value, desired: &Value) {
    field_set::remove_dropped(status, owned, &field_set::covered(owned, desired));
}

/// Whether the apply would leave fields behind, since an earlier patch owns them.
pub fn drops_patched_fields(apply: &ApiRequest) -> bool {
    let patched = apply.before.as_ref().filter(|live| live.has_patched_status);
    patched.zip(apply.body()).is_some_and(|(live, desired)| {
        let before = live.status().unwrap_or_default();
        let mut after = before.clone();
        remove_dropped(&mut after, &owned(live), &desired["status"]);
        after != before
    })
}

/// A missing value tests as null.
fn replace(path: &str, before: &Value, after: &Value) -> Vec<Value> {
    let test = json!({ "op": "test", "path": path, "value": before });
    match after {
        _ if before == after => Vec::new(),
        Value::Null => vec![test, json!({ "op": "remove", "path": path })],
        _ if before.is_null() => vec![test, json!({ "op": "add", "path": path, "value": after })],
        _ => vec![test, json!({ "op": "replace", "path": path, "value": after })],
    }
}

/// One by one, and from the end so that the places hold, since others may be writing theirs.
fn change_conditions(before: &[Value], after: &[Value], ours: &BTreeSet<&str>) -> Vec<Value> {
    let is_ours = |condition: &Value| ours.contains(condition["type"].text());
    let twin =
        |all: &[Value], of: &Value| all.iter().find(|each| each["type"] == of["type"]).cloned();
    let changed = before.iter().enumerate().rev().filter(|(_, each)| is_ours(each));
    let changes = changed.flat_map(|(at, each)| {
        replace(&format!("/status/conditions/{at}"), each, &twin(after, each).unwrap_or_default())
    });
    let added = after.iter().filter(|each| is_ours(each) && twin(before, each).is_none());
    changes
        .chain(
            added.map(|each| json!({ "op": "add", "path": "/status/conditions/-", "value": each })),
        )
        .collect()
}

/// From `before` to `after`, in the parts that the plugin has had or wants.
fn operations(before: &Value, after: &Value, ours: [&Value; 2]) -> Vec<Value> {
    if !before.is_object() {
        return replace("/status", before, after);
    }
    let fields = ours.iter().filter_map(|status| status.as_object()).flat_map(|all| all.keys());
    let conditions = ours.iter().flat_map(|status| status["conditions"].items());
    let types = conditions.map(|each| each["type"].text()).collect();
    let change = |name: &String| match (&before[name], &after[name]) {
        (Value::Array(before), after) if name == "conditions" => {
            change_conditions(before, after.items(), &types)
        }
        (before, after) => replace(&format!("/status/{}", pointer_step(name)), before, after),
    };
    BTreeSet::from_iter(fields).into_iter().flat_map(change).collect()
}

/// Does what this apply would. A dry run of it tells that, since only the server knows the schema.
pub async fn write(subject: &Subject, apply: &ApiRequest) -> Result<Arc<Object>, Failure> {
    let (Some(live), Some(desired)) = (&apply.before, apply.body()) else {
        return subject.write(apply).await;
    };
    let trial = ApiRequest { precondition: Precondition::None, ..apply.clone().dry_run() };
    let mut after = subject.api.send(&trial).await?.into_object()?.status()?;
    let (before, owned, desired) = (live.status()?, owned(live), &desired["status"]);
    remove_dropped(&mut after, &owned, desired);
    let had =
        if field_set::is_leaf(&owned) { json!({}) } else { field_set::extract(&before, &owned) };
    let operations = operations(&before, &after, [&had, desired]);
    let patch = ApiRequest {
        verb: Verb::Patch(PatchType::Json, operations.into()),
        precondition: Precondition::Uid,
        manager_suffix: STATUS_PATCH_SUFFIX,
        ..apply.clone()
    };
    subject.write(&patch).await.map_err(|failure| match failure.code {
        // The server names no field when a test has failed.
        422 if failure.faults().is_empty() => {
            Failure::conflict(format!("another writer has changed the status of {}", subject.id))
        }
        _ => failure,
    })
}

#[test]
fn a_patch_leaves_what_others_have_written_meanwhile() {
    let condition = |name: &str, status: &str| json!({ "type": name, "status": status });
    let had = json!({ "step": 1, "a/b": 1, "conditions": [condition("Old", "1"), condition("Ready", "0")] });
    let desired =
        json!({ "step": 2, "conditions": [condition("Ready", "1"), condition("New", "1")] });
    let with_theirs = |ours: &Value, value: &str| {
        let mut status = ours.clone();
        status["theirs"] = value.into();
        status["conditions"].as_array_mut().unwrap().insert(0, condition("Theirs", value));
        status
    };
    let patch = operations(&with_theirs(&had, "1"), &with_theirs(&desired, "2"), [&had, &desired]);
    let patch: json_patch::Patch = serde_json::from_value(patch.into()).unwrap();
    let mut object = json!({ "status": with_theirs(&had, "3") });
    json_patch::patch(&mut object, &patch).unwrap();
    assert_eq!(object["status"], with_theirs(&desired, "3"));
}
