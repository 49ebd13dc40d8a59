//! The fields that a plugin sets only at creation.

use serde_json::Value;

use crate::cluster::object::Part;
use crate::cluster::{Object, field_set};
use crate::common::failure::Failure;
use crate::common::json::key_of_step;
use crate::seam::effect::Options;

/// Takes out the fields that are only initial. One that the plugin still owns keeps its live value,
/// since dropping it would reset it; then the write must be pinned to the version that had it.
pub fn leave_to_others(
    mut desired: Value,
    live: &Object,
    options: &Options,
) -> Result<(Value, bool), Failure> {
    let mut pinned = false;
    if options.get("initial").is_some() {
        let (current, owned) = (live.value()?, live.owned_fields(Part::Main));
        for pointer in options.all("initial") {
            let (parent, name) = pointer.rsplit_once('/').unwrap_or_default();
            // An item that is added to a list is created now.
            let Some(place) = live_place(&current, &desired, pointer) else { continue };
            let ours = owned.as_ref().is_none_or(|owned| field_set::owns(owned, pointer));
            let kept = current.pointer(&place).filter(|_| ours).cloned();
            pinned |= kept.is_some();
            if let Some(Value::Object(fields)) = desired.pointer_mut(parent) {
                match kept {
                    Some(kept) => fields.insert(key_of_step(name), kept),
                    None => fields.remove(&key_of_step(name)),
                };
            }
        }
    }
    Ok((desired, pinned))
}

/// Where `live` has this place of `desired`, since others may have put items before the plugin's.
/// `None` if it lacks the item.
fn live_place(mut live: &Value, mut desired: &Value, pointer: &str) -> Option<String> {
    let mut place = String::new();
    for step in pointer.split('/').skip(1) {
        if let (Value::Array(wanted), Ok(at)) = (desired, step.parse::<usize>()) {
            desired = wanted.get(at)?;
            let items = live.as_array()?;
            let found = match desired.get("name") {
                // Items may share a name, as the mounts of one volume do.
                Some(name) => {
                    let earlier = wanted[..at].iter().filter(|item| item["name"] == *name).count();
                    (0..items.len()).filter(|each| items[*each]["name"] == *name).nth(earlier)?
                }
                None => at,
            };
            live = items.get(found)?;
            place += &format!("/{found}");
        } else {
            let key = key_of_step(step);
            (live, desired) = (&live[&key], &desired[&key]);
            place += &format!("/{step}");
        }
    }
    Some(place)
}
