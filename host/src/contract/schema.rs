//! Turns the JSON Schema that SDKs derive into the structural schema that Kubernetes takes.

use serde_json::{Map, Value, json};

use crate::common::json::Json;

const OPEN: &str = "x-kubernetes-preserve-unknown-fields";
const INT_OR_STRING: &str = "x-kubernetes-int-or-string";

/// Keywords that a CRD refuses, and that the plugin's own decoding enforces anyway.
const DROPPED: [&str; 11] = [
    "$schema",
    "$id",
    "$comment",
    "$defs",
    "title",
    "examples",
    "deprecated",
    "readOnly",
    "writeOnly",
    "uniqueItems",
    "propertyNames",
];

pub fn structural(schema: Value) -> Result<Value, String> {
    let Value::Object(mut schema) = schema else { return Ok(json!({ OPEN: true })) };
    if schema.contains_key("$ref") {
        return Err("a CRD cannot hold a recursive type; make that field free-form JSON".into());
    }
    if schema.contains_key("prefixItems") {
        return Err("a CRD cannot hold a tuple; use a struct or a list".into());
    }
    schema.retain(|keyword, _| !DROPPED.contains(&keyword.as_str()));
    if let Some(value) = schema.remove("const") {
        schema.insert("enum".into(), json!([value]));
    }
    if let Some(Value::Array(values)) = schema.get_mut("enum") {
        values.retain(|value| !value.is_null());
    }
    for (bound, keyword) in [("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")] {
        if let Some(limit) = schema.get_mut(bound).filter(|limit| limit.is_number()) {
            let limit = std::mem::replace(limit, true.into());
            schema.insert(keyword.into(), limit);
        }
    }
    if schema.get("type").is_some_and(|name| name == "null") {
        // This is the value of a flattened variant with no fields, and a CRD has no such type.
        schema.remove("type");
        schema.insert("nullable".into(), true.into());
    }
    if let Some(Value::Array(types)) = schema.get("type").cloned() {
        schema.remove("type");
        schema.insert("anyOf".into(), types.iter().map(|name| json!({ "type": name })).collect());
    }
    convert_children(&mut schema)?;
    for keyword in ["anyOf", "oneOf"] {
        if schema.get(keyword).is_some_and(|branches| branches.items().iter().any(describes)) {
            let branches = schema.remove(keyword).unwrap_or_default();
            fold(&mut schema, branches.items())?;
        }
    }
    if let Some(Value::Array(parts)) = schema.remove("allOf") {
        // Two flattened enums give two such parts.
        let (described, constraints): (Vec<_>, Vec<_>) = parts.into_iter().partition(describes);
        for part in described {
            absorb(&mut schema, structural(part)?);
        }
        if !constraints.is_empty() {
            schema.insert("allOf".into(), constraints.into());
        }
    }
    let format = schema.get("format").map_or("", Json::text);
    if format.starts_with("uint") || ["int", "int8", "int16", "int128"].contains(&format) {
        schema.remove("format");
    }
    if !schema.contains_key("type") && !schema.contains_key(INT_OR_STRING) {
        schema.insert(OPEN.into(), true.into());
    }
    Ok(Value::Object(schema))
}

/// A branch with no type anywhere is already in Kubernetes' form: it only constrains.
fn describes(branch: &Value) -> bool {
    let mut inner =
        ["anyOf", "oneOf", "allOf"].into_iter().flat_map(|keyword| branch[keyword].items());
    branch.get("type").or(branch.get("const")).is_some() || inner.any(describes)
}

fn convert_children(schema: &mut Map<String, Value>) -> Result<(), String> {
    if let Some(Value::Object(properties)) = schema.get_mut("properties") {
        for (name, property) in properties {
            *property = structural(property.take()).map_err(|cause| format!("{name}: {cause}"))?;
        }
    }
    if let Some(items) = schema.get_mut("items") {
        *items = structural(items.take())?;
    }
    // A CRD cannot constrain the keys of a map, such as to numbers. The plugin's decoding does.
    if let Some(Value::Object(patterns)) = schema.remove("patternProperties")
        && let Some(values) = patterns.into_values().next()
    {
        schema.insert("additionalProperties".into(), values);
    }
    if schema.remove("unevaluatedProperties").is_some_and(|others| others != false) {
        schema.insert(OPEN.into(), true.into());
    }
    match schema.remove("additionalProperties") {
        None | Some(Value::Bool(false)) => None,
        Some(Value::Object(values)) if !values.is_empty() && !schema.contains_key("properties") => {
            schema.insert("additionalProperties".into(), structural(values.into())?)
        }
        Some(_) => schema.insert(OPEN.into(), true.into()),
    };
    Ok(())
}

/// Replaces alternatives with one schema that admits them all.
fn fold(schema: &mut Map<String, Value>, branches: &[Value]) -> Result<(), String> {
    let is_object = schema.get("type").is_some_and(|name| name == "object");
    let branches = branches.iter().filter(|branch| branch["type"] != "null").map(|branch| {
        // An optional flattened enum has an empty branch for none of its variants.
        let is_absence = is_object && *branch == json!({});
        structural(if is_absence { json!({ "type": "object" }) } else { branch.clone() })
    });
    if let Some(union) = branches.collect::<Result<Vec<_>, _>>()?.into_iter().reduce(unite) {
        absorb(schema, union);
    }
    Ok(())
}

/// Adds the fields of a part, and those of its keywords that the schema lacks.
fn absorb(schema: &mut Map<String, Value>, part: Value) {
    let Value::Object(part) = part else { return };
    for (keyword, value) in part {
        match (schema.get_mut(&keyword), value) {
            (Some(Value::Object(own)), Value::Object(more)) => own.extend(more),
            (Some(_), _) => {}
            (None, value) => drop(schema.insert(keyword, value)),
        }
    }
}

fn unite(first: Value, second: Value) -> Value {
    if first == second {
        return first;
    }
    let mut union = match (first["type"].text(), second["type"].text()) {
        ("integer", "string") | ("string", "integer") => return json!({ INT_OR_STRING: true }),
        ("array", "array") => {
            return json!({ "type": "array", "items": unite(first["items"].clone(), second["items"].clone()) });
        }
        (one, other) if one == other && !one.is_empty() => json!({ "type": one }),
        _ => return json!({ OPEN: true }),
    };
    if first["enum"].is_array() && second["enum"].is_array() {
        union["enum"] = [first["enum"].items(), second["enum"].items()].concat().into();
    }
    for (side, other) in [(&first, &second), (&second, &first)] {
        for (name, property) in side["properties"].as_object().into_iter().flatten() {
            let slot = union.entry(&["properties", name]);
            *slot = if slot.is_null() {
                property.clone()
            } else {
                unite(slot.take(), property.clone())
            };
            // The API server would also add this default to the variants that do not know the field.
            if other["properties"].get(name).is_none() {
                slot.remove("default");
            }
        }
        if side.get(OPEN).or(side.get("additionalProperties")).is_some() {
            union[OPEN] = true.into();
        }
    }
    union
}

/// The status, with what the host writes into it.
pub fn status(schema: Option<Value>) -> Result<Value, String> {
    let mut status = structural(schema.unwrap_or_else(|| json!({ "type": "object" })))?;
    // A call that fails early writes conditions and nothing else.
    status.remove("required");
    if status.remove("additionalProperties").is_some() {
        status[OPEN] = true.into();
    }
    status["type"] = "object".into();
    *status.entry(&["properties", "observedGeneration"]) = json!({
        "description": "The generation that this status is about.",
        "type": "integer",
        "format": "int64",
    });
    *status.entry(&["properties", "conditions"]) = json!({
        "type": "array",
        "x-kubernetes-list-type": "map",
        "x-kubernetes-list-map-keys": ["type"],
        "items": {
            "type": "object",
            "required": ["type", "status"],
            "properties": {
                "type": { "type": "string" },
                "status": { "type": "string", "enum": ["True", "False", "Unknown"] },
                "reason": { "type": "string" },
                "message": { "type": "string" },
                "observedGeneration": { "type": "integer", "format": "int64" },
                "lastTransitionTime": { "type": "string", "format": "date-time" },
            },
        },
    });
    Ok(status)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn derived_schemas_become_structural() {
        let documented =
            json!([{ "type": "string", "const": "A" }, { "type": "string", "const": "B" }]);
        let variant = |name: &str| json!({ "type": "object", "properties": { name: { "type": "string" } }, "required": [name] });
        let cases = [
            (
                json!({ "type": ["integer", "null"], "format": "uint8" }),
                json!({ "type": "integer" }),
            ),
            (json!({ "type": ["integer", "string"] }), json!({ INT_OR_STRING: true })),
            (json!(true), json!({ OPEN: true })),
            (
                json!({ "anyOf": [{ "oneOf": documented }, { "type": "null" }], "description": "d" }),
                json!({ "type": "string", "enum": ["A", "B"], "description": "d" }),
            ),
            (
                json!({ "oneOf": [variant("a"), variant("b")] }),
                json!({ "type": "object", "properties": { "a": { "type": "string" }, "b": { "type": "string" } } }),
            ),
            (
                json!({ "type": "object", "additionalProperties": true }),
                json!({ "type": "object", OPEN: true }),
            ),
        ];
        for (derived, expected) in cases {
            assert_eq!(structural(derived), Ok(expected));
        }
    }

    #[test]
    fn flattened_enums_and_maps_with_numbers_as_keys_become_structural() {
        let text = json!({ "type": "string" });
        let variant = |name: &str| json!({ "type": "object", "properties": { name: text }, "required": [name] });
        let either = |one: &str, other: &str| json!({ "oneOf": [variant(one), variant(other)] });
        let unit = json!({ "type": "object", "properties": { "a": { "type": "null" } }, "required": ["a"] });
        let cases = [
            (
                json!({ "type": "object", "anyOf": [either("a", "b"), {}] }),
                json!({ "type": "object", "properties": { "a": text, "b": text } }),
            ),
            (
                json!({ "type": "object", "anyOf": [{ "oneOf": [unit] }, {}] }),
                json!({ "type": "object", "properties": { "a": { "nullable": true, OPEN: true } } }),
            ),
            (
                json!({ "type": "object", "allOf": [either("a", "b"), either("c", "d")] }),
                json!({ "type": "object", "properties": { "a": text, "b": text, "c": text, "d": text } }),
            ),
            (
                json!({ "type": "object", "additionalProperties": false, "patternProperties": { "^[0-9]+$": text } }),
                json!({ "type": "object", "additionalProperties": text }),
            ),
        ];
        for (derived, expected) in cases {
            assert_eq!(structural(derived), Ok(expected));
        }
    }

    #[test]
    fn a_default_stays_only_if_every_variant_has_it() {
        let (port, plain) =
            (json!({ "type": "integer", "default": 80 }), json!({ "type": "integer" }));
        let variant = |properties: Value| json!({ "type": "object", "properties": properties });
        let variants =
            [variant(json!({ "all": port, "one": port })), variant(json!({ "all": port }))];
        let expected = variant(json!({ "all": port, "one": plain }));
        assert_eq!(structural(json!({ "oneOf": variants })), Ok(expected));
    }

    #[test]
    fn a_recursive_type_is_refused_by_its_field() {
        let error = structural(json!({ "properties": { "next": { "$ref": "#" } } })).unwrap_err();
        assert!(error.starts_with("next: a CRD cannot hold a recursive type"), "{error}");
    }
}
