//! The objects of a cluster in memory, and what each kind of write does to them.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::validation;
use crate::client::request::{ApiRequest, PatchType, Subresource};
use crate::cluster::{ObjectId, field_set};
use crate::common::failure::{Failure, Origin, Reason};
use crate::common::json::{Json, drop_nulls};
use crate::common::units::MIB;

#[derive(Default)]
pub struct Store {
    pub objects: BTreeMap<ObjectId, Value>,
    /// Those that have changed, since this was last taken.
    pub changed: Vec<ObjectId>,
}

pub fn refusal(reason: Reason, code: u16, message: String) -> Failure {
    Failure::of(Origin::ApiServer, code, reason.as_str().into(), message)
}

/// Each operation of a patch can double an object's size, or its depth.
fn check_size(id: &ObjectId, object: &Value) -> Result<(), Failure> {
    let text = object.to_string();
    if text.len() > 3 * MIB || serde_json::from_str::<Value>(&text).is_err() {
        return Err(Failure::bad_request(format!("the patch makes {id} too large, or too deep")));
    }
    Ok(())
}

pub fn check(id: &ObjectId, object: &Value) -> Result<(), Failure> {
    check_size(id, object)?;
    validation::check(&id.group_kind, object)
        .map_err(|fault| refusal(Reason::Invalid, 422, format!("{id} is invalid: {fault}")))
}

/// The fields that a write of this object owns. No manager owns its identity.
pub fn fields_of(object: &Value) -> Value {
    let mut fields = field_set::of(object);
    let identity = json!({ "f:apiVersion": {}, "f:kind": {}, "f:metadata": { "f:name": {}, "f:namespace": {} } });
    field_set::subtract(&mut fields, &identity);
    fields
}

/// Puts in a manager's entry, and gives the fields of the one that it replaces.
pub fn set_entry(
    object: &mut Value,
    manager: &str,
    operation: &str,
    subresource: &str,
    fields: Value,
) -> Value {
    let mut entries = object["metadata"]["managedFields"].items().to_vec();
    let entry = json!({
        "manager": manager, "operation": operation, "subresource": subresource,
        "apiVersion": object["apiVersion"], "fieldsV1": fields,
    });
    let is_same = |each: &&mut Value| {
        each["manager"] == manager
            && each["operation"] == operation
            && each["subresource"].text() == subresource
    };
    let before =
        entries.iter_mut().find(is_same).map(|each| std::mem::replace(each, entry.clone()));
    entries.extend(before.is_none().then_some(entry));
    *object.entry(&["metadata", "managedFields"]) = entries.into();
    before.map(|mut entry| entry["fieldsV1"].take()).unwrap_or_default()
}

pub fn applied(
    request: &ApiRequest,
    live: Option<&Value>,
    desired: &Value,
    manager: &str,
) -> Value {
    let (mut object, fields) = (live.unwrap_or(desired).clone(), fields_of(desired));
    let subresource = if request.subresource == Subresource::Status { "status" } else { "" };
    let before = set_entry(&mut object, manager, "Apply", subresource, fields.clone());
    field_set::remove_dropped(&mut object, &before, &fields);
    field_set::merge(&mut object, desired);
    object
}

/// What a write of the whole object leaves. The status and the rest are written apart.
pub fn updated(request: &ApiRequest, live: &Value, given: &Value) -> Value {
    let is_of_status = request.subresource == Subresource::Status;
    let (mut object, with_status) =
        if is_of_status { (live.clone(), given) } else { (given.clone(), live) };
    if is_of_status || request.resource.has_status {
        object.remove("status");
        with_status.get("status").inspect(|status| *object.entry(&["status"]) = (*status).clone());
    }
    for field in ["uid", "generation", "creationTimestamp", "deletionTimestamp", "managedFields"] {
        object.entry(&["metadata"]).remove(field);
        live["metadata"]
            .get(field)
            .inspect(|kept| *object.entry(&["metadata", field]) = (*kept).clone());
    }
    object
}

pub fn patched(
    id: &ObjectId,
    live: &Value,
    kind: PatchType,
    patch: &Value,
) -> Result<Value, Failure> {
    let mut object = live.clone();
    match serde_json::from_value::<json_patch::Patch>(patch.clone()) {
        Ok(operations) => operations.chunks(1).try_for_each(|operation| {
            json_patch::patch(&mut object, operation)
                .map_err(|error| Failure::bad_request(error.to_string()))?;
            check_size(id, &object)
        })?,
        Err(_) if kind == PatchType::Strategic => {
            field_set::merge(&mut object, patch);
            drop_nulls(&mut object);
        }
        Err(_) => json_patch::merge(&mut object, patch),
    }
    Ok(object)
}

impl Store {
    pub fn put(&mut self, id: &ObjectId, object: &Value) {
        if self.objects.get(id) != Some(object) {
            self.changed.push(id.clone());
            self.objects.insert(id.clone(), object.clone());
        }
    }

    pub fn remove(&mut self, id: &ObjectId) -> bool {
        let existed = self.objects.remove(id).is_some();
        self.changed.extend(existed.then(|| id.clone()));
        existed
    }
}
