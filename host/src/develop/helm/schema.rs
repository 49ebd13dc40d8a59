//! The part of a chart's values schema that a CRD can have.
//!
//! The API server sees only the spec, without the chart's defaults, so nothing is required here and no
//! field is pruned. The plugin checks the whole schema.

use serde_json::{Value, json};

use crate::common::json::Json;
use crate::common::units::KIB;

const DEEPEST: usize = 8;
/// A larger CRD might not fit in the annotation of a client-side apply.
const LARGEST: usize = 128 * KIB;
const OPEN: &str = "x-kubernetes-preserve-unknown-fields";

/// The schema of the spec, down to the greatest depth at which it is no larger than `LARGEST`.
pub fn of_spec(schema: &Value) -> Value {
    let mut whole = schema.clone();
    *whole.entry(&["type"]) = "object".into();
    let mut spec = Value::Null;
    for depth in 0..=DEEPEST {
        let mut room = LARGEST;
        let deeper = structural(&whole, schema, depth, &mut room);
        if depth > 0 && (room == 0 || deeper.to_string().len() > LARGEST) {
            break;
        }
        spec = deeper;
    }
    spec.remove("nullable");
    if spec["type"] == "object" { spec } else { json!({ "type": "object", OPEN: true }) }
}

/// A reference is written out wherever it is used, so the work ends when the `room` for it is used up.
fn structural(given: &Value, root: &Value, depth: usize, room: &mut usize) -> Value {
    if *room == 0 {
        return Value::Null;
    }
    let target = given["$ref"].text().strip_prefix('#').and_then(|pointer| root.pointer(pointer));
    let schema = target.unwrap_or(given);
    let listed = schema["type"].items().iter().map(Json::text).chain(schema["type"].as_str());
    let types = Vec::from_iter(listed.filter(|name| *name != "null"));
    // With null, a spec removes one of the chart's defaults.
    let mut result = json!({ "nullable": true });
    match types[..] {
        ["object"] => {
            result["type"] = "object".into();
            result[OPEN] = true.into();
            let properties = schema["properties"].as_object().filter(|_| depth > 0);
            for (name, inner) in properties.into_iter().flatten() {
                *room = room.saturating_sub(name.len() + r#""":{}"#.len());
                *result.entry(&["properties", name]) = structural(inner, root, depth - 1, room);
            }
        }
        ["array"] if depth > 0 => {
            result["type"] = "array".into();
            result["items"] = structural(&schema["items"], root, depth - 1, room);
        }
        [name @ ("string" | "integer" | "number" | "boolean")] => {
            result["type"] = name.into();
            for bound in ["minimum", "maximum"] {
                if schema[bound].is_number() && ["integer", "number"].contains(&name) {
                    result[bound] = schema[bound].clone();
                }
            }
            let choices = schema["enum"].items();
            if name == "string" && !choices.is_empty() && choices.iter().all(Value::is_string) {
                result["enum"] = schema["enum"].clone();
                result.remove("nullable");
                *room = room.saturating_sub(result["enum"].to_string().len());
            }
        }
        _ => result[OPEN] = true.into(),
    }
    if let Some(description) = given["description"].as_str().or(schema["description"].as_str()) {
        result["description"] = description.into();
        *room = room.saturating_sub(description.len());
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_schema_that_refers_to_itself_is_cut_off_before_it_is_written_out() {
        let fields = (0..1500).map(|at| (format!("p{at}"), json!({ "$ref": "#" })));
        let schema = json!({ "type": "object", "properties": serde_json::Map::from_iter(fields) });
        let written = structural(&schema, &schema, DEEPEST, &mut { LARGEST });
        assert!(written.to_string().len() < 16 * LARGEST);
        assert!(of_spec(&schema).to_string().len() <= LARGEST);
    }

    #[test]
    fn what_a_crd_cannot_say_is_left_open() {
        let spec = of_spec(&json!({
            "required": ["port"],
            "properties": {
                "port": { "type": ["integer", "string"] },
                "name": { "$ref": "#/$defs/name" },
                "nested": { "$ref": "#/$defs/nested" },
            },
            "$defs": {
                "name": { "type": ["string", "null"], "pattern": "(?=a)", "default": "a" },
                "nested": { "type": "array", "items": { "$ref": "#/$defs/nested" } },
            },
        }));
        assert_eq!(spec["properties"]["port"], json!({ "nullable": true, OPEN: true }));
        assert_eq!(spec["properties"]["name"], json!({ "nullable": true, "type": "string" }));
        assert!(spec["required"].is_null() && spec[OPEN] == true);
        assert_eq!(of_spec(&Value::Null), json!({ "type": "object", OPEN: true }));
    }
}
