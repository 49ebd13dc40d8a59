//! Fills in the fields that an object lacks, by its CRD's schema.

use serde_json::{Map, Value, json};

use crate::common::json::Json;

/// As the API server does.
pub fn defaults(value: &mut Value, schema: &Value) {
    each_map(value, schema, |fields, schema| {
        for (name, property) in schema["properties"].as_object().into_iter().flatten() {
            if !property["default"].is_null() {
                fields.entry(name).or_insert_with(|| property["default"].clone());
            }
        }
    });
}

/// As the API server does. A null stays where the schema allows it, or does not describe the field.
pub fn prune_nulls(value: &mut Value, schema: &Value) {
    each_map(value, schema, |fields, schema| {
        fields.retain(|name, field| {
            let own = schema["properties"].get(name).unwrap_or(&schema["additionalProperties"]);
            !field.is_null() || !own.is_object() || own["nullable"] == true
        });
    });
}

/// With zero values, as decoding in Go does.
pub fn required(value: &mut Value, schema: &Value) {
    each_map(value, schema, |fields, schema| {
        for name in schema["required"].items().iter().map(Json::text) {
            fields.entry(name).or_insert_with(|| zero(&schema["properties"][name]));
        }
    });
}

/// From the outside in, so that what `fill` adds is filled too.
fn each_map(value: &mut Value, schema: &Value, fill: fn(&mut Map<String, Value>, &Value)) {
    if let Value::Array(items) = value {
        items.iter_mut().for_each(|item| each_map(item, &schema["items"], fill));
    }
    let Value::Object(fields) = value else { return };
    fill(fields, schema);
    for (name, field) in fields {
        let inner = schema["properties"].get(name).unwrap_or(&schema["additionalProperties"]);
        each_map(field, inner, fill);
    }
}

fn zero(schema: &Value) -> Value {
    match (schema.get("default").or(schema["enum"].get(0)), schema["type"].text()) {
        (Some(given), _) => given.clone(),
        (_, "object") => json!({}),
        (_, "array") => json!([]),
        (_, "boolean") => false.into(),
        (_, "integer" | "number") => 0.into(),
        _ => "".into(),
    }
}

#[test]
fn only_a_null_that_the_schema_forbids_is_pruned() {
    let schema = json!({ "properties": { "a": { "type": "string" }, "b": { "nullable": true } } });
    let mut value = json!({ "a": null, "b": null, "c": null });
    prune_nulls(&mut value, &schema);
    assert_eq!(value, json!({ "b": null, "c": null }));
}
