//! Foresees whether a server-side apply would change anything.
//!
//! It needs no schema: the fields that the manager owns (`fieldsV1`) say how each list is keyed and
//! which values are atomic, and show what the desired object has dropped.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::memo::Memo;
use crate::client::Api;
use crate::client::request::{ApiRequest, Subresource};
use crate::cluster::field_set::{is_leaf, members};
use crate::cluster::object::Part;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::quantity;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Verdict {
    Same,
    /// The server may default or normalise the difference away.
    Unsure,
    Different,
}

/// No manager owns an object's identity.
const IDENTITY: [&str; 4] = ["apiVersion", "kind", "name", "namespace"];

/// Whether an apply to an existing object would leave it as it is. `memo` is the last one about it.
pub async fn is_needless(
    api: &Api,
    apply: &ApiRequest,
    memo: Option<&Memo>,
) -> Result<bool, Failure> {
    let (Some(desired), Some(live)) = (apply.body(), &apply.before) else { return Ok(false) };
    let part = if apply.subresource == Subresource::Status { Part::Status } else { Part::Main };
    let verdict = match memo.filter(|memo| memo.is_for(desired)) {
        Some(memo)
            if Arc::ptr_eq(&memo.settled, live) || memo.settled.agrees_with(live, part)? =>
        {
            Verdict::Same
        }
        Some(_) => Verdict::Different,
        None if !live.is_managed(part) => Verdict::Different,
        None => {
            match compare(desired, &live.part(part)?, &live.owned_fields(part).unwrap_or_default())
            {
                // With no memo, the difference may be one that a mutating webhook makes.
                Verdict::Different if memo.is_none() => Verdict::Unsure,
                verdict => verdict,
            }
        }
    };
    // A write to an object that is being deleted is likely to be refused, again and again.
    let waits_to_go = live.deleting && part == Part::Main;
    if verdict == Verdict::Same || (verdict == Verdict::Different && !waits_to_go) {
        return Ok(verdict == Verdict::Same);
    }
    api.send(&apply.clone().dry_run()).await?.into_object()?.agrees_with(live, part)
}

/// Whether `live` has all the values of `desired`, but for what the server may have normalised.
pub fn may_hold(live: &Value, desired: &Value) -> bool {
    whole(desired, live) != Verdict::Different
}

fn compare(desired: &Value, live: &Value, owned: &Value) -> Verdict {
    within(desired, live, owned, 0)
}

fn worst(verdicts: impl Iterator<Item = Verdict>) -> Verdict {
    verdicts.max().unwrap_or(Verdict::Same)
}

/// `depth` is 0 for the object, 1 for its metadata, and 2 for anything else.
fn within(desired: &Value, live: &Value, owned: &Value, depth: u8) -> Verdict {
    match desired {
        Value::Object(fields) if depth < 2 || !is_leaf(owned) => {
            if members(owned, "f:").any(|(name, _)| !fields.contains_key(name)) {
                return Verdict::Different;
            }
            worst(fields.iter().map(|(name, wanted)| match owned.get(format!("f:{name}")) {
                inner if depth == 0 && name == "metadata" => {
                    within(wanted, &live[name], inner.unwrap_or(&Value::Null), 1)
                }
                Some(inner) => within(wanted, &live[name], inner, 2),
                None if depth < 2 && IDENTITY.contains(&name.as_str()) => Verdict::Same,
                None if is_empty(wanted) && whole(wanted, &live[name]) == Verdict::Same => {
                    Verdict::Same
                }
                // Even if the value is right, the manager has yet to own it.
                None => whole(wanted, &live[name]).max(Verdict::Unsure),
            }))
        }
        Value::Array(items) if !is_leaf(owned) => keyed_list(items, live.items(), owned),
        _ if is_leaf(owned) => whole(desired, live),
        _ => Verdict::Different,
    }
}

fn keyed_list(desired: &[Value], live: &[Value], owned: &Value) -> Verdict {
    let mut places = vec![None; desired.len()];
    let mut verdict = Verdict::Same;
    let keyed = members(owned, "k:").map(|member| (true, member));
    for (by_key, (key, inner)) in keyed.chain(members(owned, "v:").map(|member| (false, member))) {
        let key: Value = serde_json::from_str(key).unwrap_or_default();
        // The server fills in parts of a key that the desired item leaves out.
        let fits = |item: &Value, exactly: bool| match key.as_object().filter(|_| by_key) {
            Some(parts) => {
                parts.iter().all(|(name, part)| item.get(name).map_or(!exactly, |v| v == part))
            }
            None => *item == key,
        };
        let free = |exactly| {
            (0..desired.len()).find(|at| places[*at].is_none() && fits(&desired[*at], exactly))
        };
        let (Some(wanted), Some(found)) =
            (free(true).or_else(|| free(false)), live.iter().position(|item| fits(item, true)))
        else {
            return Verdict::Different;
        };
        places[wanted] = Some(found);
        verdict = verdict.max(within(&desired[wanted], &live[found], inner, 2));
    }
    match places.contains(&None) {
        true => Verdict::Different,
        false if !places.is_sorted() => verdict.max(Verdict::Unsure),
        false => verdict,
    }
}

fn is_empty(value: &Value) -> bool {
    value.as_object().is_some_and(Map::is_empty) || value.as_array().is_some_and(Vec::is_empty)
}

/// For a value that is replaced whole.
fn whole(desired: &Value, live: &Value) -> Verdict {
    let amount = |value: &Value| value.as_f64().or_else(|| quantity::value(value.as_str()?));
    let unsure_if = |maybe: bool| if maybe { Verdict::Unsure } else { Verdict::Different };
    match (desired, live) {
        _ if desired == live => Verdict::Same,
        // What the live one has more may be defaults, or what was dropped.
        (Value::Object(fields), Value::Object(_) | Value::Null) => {
            worst(fields.iter().map(|(name, wanted)| whole(wanted, &live[name])))
                .max(Verdict::Unsure)
        }
        (Value::Array(wanted), Value::Array(found)) if wanted.len() == found.len() => {
            worst(wanted.iter().zip(found).map(|(wanted, found)| whole(wanted, found)))
        }
        // Built-in kinds do not store zero values.
        (_, Value::Null) => {
            unsure_if(is_empty(desired) || *desired == "" || *desired == 0 || *desired == false)
        }
        _ => unsure_if(
            amount(desired).zip(amount(live)).is_some_and(|(a, b)| (a - b).abs() <= a.abs() * 1e-9),
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::field_set::extract;
    use serde_json::json;

    fn verdict(pointer: &str, value: Value) -> Verdict {
        let mut desired = json!({ "kind": "K", "metadata": { "name": "n" }, "spec": {
            "cpu": "1", "args": ["a"], "selector": { "a": "1" },
            "ports": [{ "port": 80, "name": "a" }, { "port": 81, "name": "b" }],
        } });
        let mut live = desired.clone();
        live["spec"]["defaulted"] = 1.into();
        live["spec"]["ports"] = json!([
            { "port": 80, "protocol": "TCP", "name": "a" },
            { "port": 9, "protocol": "TCP", "name": "foreign" },
            { "port": 81, "protocol": "TCP", "name": "b" },
        ]);
        let port = json!({ ".": {}, "f:port": {}, "f:name": {} });
        let owned = json!({ "f:spec": {
            "f:cpu": {}, "f:args": {}, "f:selector": {},
            "f:ports": { r#"k:{"port":80,"protocol":"TCP"}"#: port, r#"k:{"port":81,"protocol":"TCP"}"#: port },
        } });
        assert_eq!(extract(&live, &owned)["spec"], desired["spec"]);
        *desired.pointer_mut(pointer).unwrap() = value;
        crate::common::json::drop_nulls(&mut desired);
        compare(&desired, &live, &owned)
    }

    #[test]
    fn only_an_apply_that_surely_changes_nothing_is_the_same() {
        let swapped = json!([{ "port": 81, "name": "b" }, { "port": 80, "name": "a" }]);
        let cases = [
            ("/spec/cpu", json!("1"), Verdict::Same),
            ("/spec/cpu", json!("1000m"), Verdict::Unsure),
            ("/spec/cpu", json!("2"), Verdict::Different),
            ("/spec/cpu", Value::Null, Verdict::Different),
            ("/spec/args", json!(["a", "b"]), Verdict::Different),
            ("/spec/selector", json!({}), Verdict::Unsure),
            ("/spec/ports/1/name", Value::Null, Verdict::Different),
            ("/spec/ports", json!([{ "port": 80, "name": "a" }]), Verdict::Different),
            ("/spec/ports", json!([]), Verdict::Different),
            ("/spec/ports", swapped, Verdict::Unsure),
        ];
        for (pointer, value, expected) in cases {
            assert_eq!(verdict(pointer, value.clone()), expected, "{pointer} = {value}");
        }
    }
}
