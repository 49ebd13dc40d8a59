//! What the API server erases from an object, because its CRD's schema does not have it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

const PRESERVES: &str = "x-kubernetes-preserve-unknown-fields";
const EMBEDDED: &str = "x-kubernetes-embedded-resource";
/// Every object keeps these, whatever its schema says.
pub const HEADER: [&str; 3] = ["apiVersion", "kind", "metadata"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Step {
    Key(String),
    /// The name and the list's length tell whether an item is still the same one later.
    Item {
        at: usize,
        of: usize,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        name: Option<String>,
    },
}

pub struct Unknown<'a> {
    pub steps: Vec<Step>,
    /// Names of properties with dots between them. Lists and maps do not show in it.
    pub path: String,
    pub value: &'a Value,
}

pub fn unknown_fields<'a>(object: &'a Value, schema: &Value) -> Vec<Unknown<'a>> {
    let mut walk = Walk::default();
    walk.visit(object, schema, "", false);
    walk.found
}

fn below(path: &str, key: &str) -> String {
    if path.is_empty() { key.into() } else { format!("{path}.{key}") }
}

#[derive(Default)]
struct Walk<'a> {
    steps: Vec<Step>,
    found: Vec<Unknown<'a>>,
}

impl<'a> Walk<'a> {
    fn visit(&mut self, value: &'a Value, schema: &Value, path: &str, in_open_list: bool) {
        let is_open = in_open_list || schema[PRESERVES] == true;
        let has_header = self.steps.is_empty() || schema[EMBEDDED] == true;
        for (key, field) in value.as_object().into_iter().flatten() {
            if has_header && HEADER.contains(&key.as_str()) {
                continue;
            }
            self.steps.push(Step::Key(key.clone()));
            match (schema["properties"].get(key), schema.get("additionalProperties")) {
                (Some(property), _) => self.visit(field, property, &below(path, key), false),
                (None, Some(entry)) => self.visit(field, entry, path, false),
                (None, None) if is_open => {}
                (None, None) => self.found.push(Unknown {
                    steps: self.steps.clone(),
                    path: below(path, key),
                    value: field,
                }),
            }
            self.steps.pop();
        }
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        for (at, item) in items.iter().enumerate() {
            self.steps.push(Step::Item {
                at,
                of: items.len(),
                name: item["name"].as_str().map(String::from),
            });
            self.visit(item, &schema["items"], path, is_open);
            self.steps.pop();
        }
    }
}

/// The schema of the field at these steps, or null.
pub fn schema_at<'a>(schema: &'a Value, steps: &[Step]) -> &'a Value {
    steps.iter().fold(schema, |schema, step| match step {
        Step::Key(key) => schema["properties"].get(key).unwrap_or(&schema["additionalProperties"]),
        Step::Item { .. } => &schema["items"],
    })
}

/// Whether the server would give the field this value by itself.
pub fn is_default(value: &Value, schema: &Value) -> bool {
    let Some(default) = schema.get("default") else { return false };
    let is_filled_in = |(key, field): (&String, &Value)| {
        default.get(key) == Some(field) || is_default(field, &schema["properties"][key])
    };
    value == default
        || value
            .as_object()
            .is_some_and(|fields| !fields.is_empty() && fields.iter().all(is_filled_in))
}

/// Where one schema has less room than the one before it.
#[derive(Default)]
pub struct Narrowing {
    pub removed: BTreeSet<String>,
    /// The nodes that no longer keep unknown fields. The root is written as a dot.
    pub closed: BTreeSet<String>,
}

impl Narrowing {
    pub fn between(old: &Value, new: &Value) -> Self {
        let mut narrowing = Self::default();
        narrowing.compare(old, new, "");
        narrowing
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.removed.iter().chain(&self.closed)
    }

    fn compare(&mut self, old: &Value, new: &Value, path: &str) {
        if old == new {
            return;
        }
        let (is_open, entry) = (new[PRESERVES] == true, new.get("additionalProperties"));
        let has_header = path.is_empty() || new[EMBEDDED] == true;
        let was_open = old[PRESERVES] == true
            || (old.get("additionalProperties").is_some() && entry.is_none());
        if was_open && !is_open {
            self.closed.insert(if path.is_empty() { "." } else { path }.into());
        }
        for (key, before) in old["properties"].as_object().into_iter().flatten() {
            match new["properties"].get(key).or(entry) {
                Some(after) => self.compare(before, after, &below(path, key)),
                None if is_open || (has_header && HEADER.contains(&key.as_str())) => {}
                None => self.removed.extend([below(path, key)]),
            }
        }
        // To declare a field that was kept as unknown prunes what it has below it.
        for (key, after) in new["properties"].as_object().into_iter().flatten() {
            let is_header = has_header && HEADER.contains(&key.as_str());
            let is_new = old["properties"].get(key).is_none() && !is_header;
            let has_parts = after["type"] == "object" || after["type"] == "array";
            if was_open && is_open && is_new && has_parts {
                self.compare(&json!({ PRESERVES: true }), after, &below(path, key));
            }
        }
        if let (Some(before), Some(after)) = (old.get("additionalProperties"), entry) {
            self.compare(before, after, path);
        }
        if let Some(before) = old.get("items").filter(|_| !is_open) {
            self.compare(before, &new["items"], path);
        }
    }
}

/// Whether a path is one of these, or lies under one.
pub fn is_under(path: &str, any_of: &[String]) -> bool {
    any_of.iter().any(|above| {
        path.strip_prefix(above).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    })
}
