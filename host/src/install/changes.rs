//! How an install changes a plugin's permissions, `http` grants, CRDs, webhooks and settings.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::Value;

use crate::common::json::Json;
use crate::common::text::one_line;
use crate::common::{diff, yaml};
use crate::contract::grants::Grants;
use crate::imports::http::grants;

fn report(title: &str, sign: char, lines: &[String], say: &dyn Fn(&str)) {
    if !lines.is_empty() {
        say(&format!("{title}:"));
        lines.iter().for_each(|line| say(&format!("  {sign} {line}")));
    }
}

#[derive(Debug, Default, Serialize)]
pub struct PermissionChange {
    pub added: Vec<String>,
    pub removed: Vec<String>,
    #[serde(skip)]
    is_upgrade: bool,
}

/// The plugin's own grants, by namespace.
fn grants(objects: &[Value]) -> BTreeMap<&str, Grants> {
    let own = objects.iter().filter(|each| {
        each["rules"].is_array() && each["metadata"]["name"].text().matches(':').count() == 2
    });
    own.map(|role| (role["metadata"]["namespace"].text(), Grants::in_role(role))).collect()
}

fn gained(from: &BTreeMap<&str, Grants>, to: &BTreeMap<&str, Grants>) -> Vec<String> {
    let mut lines = Vec::new();
    for (namespace, grants) in to {
        let covering = ["", namespace].into_iter().filter_map(|each| from.get(each));
        let new = covering.fold(grants.clone(), |new, had| new.beyond(had));
        let place =
            if namespace.is_empty() { "cluster-wide".into() } else { format!("in {namespace}") };
        lines.extend(new.summary().iter().map(|rule| format!("{rule} {place}")));
    }
    lines
}

impl PermissionChange {
    pub fn between(installed: &[Value], rendered: &[Value]) -> Self {
        let (before, after) = (grants(installed), grants(rendered));
        Self {
            added: gained(&before, &after),
            removed: gained(&after, &before),
            is_upgrade: !before.is_empty(),
        }
    }

    pub fn report(&self, say: &dyn Fn(&str)) {
        report(
            if self.is_upgrade { "permissions added" } else { "permissions" },
            '+',
            &self.added,
            say,
        );
        report("permissions removed", '-', &self.removed, say);
    }
}

#[derive(Debug, Default, Serialize)]
pub struct GrantChange {
    pub added: Vec<String>,
    pub removed: Vec<String>,
}

impl GrantChange {
    pub fn between(installed: Option<&str>, wanted: Option<&str>) -> Self {
        let [before, after] = [installed, wanted].map(|text| {
            BTreeSet::from_iter(grants::entries(text.unwrap_or_default()).map(String::from))
        });
        Self {
            added: after.difference(&before).cloned().collect(),
            removed: before.difference(&after).cloned().collect(),
        }
    }

    pub fn report(&self, say: &dyn Fn(&str)) {
        report("http grants added", '+', &self.added, say);
        report("http grants removed", '-', &self.removed, say);
    }
}

/// A line for each webhook that comes, goes or changes.
pub fn webhook_changes(installed: &[Value], rendered: &[Value]) -> Vec<String> {
    let by_name = |configurations: &[Value]| {
        let mut all = BTreeMap::new();
        for configuration in configurations {
            let role = configuration["kind"]
                .text()
                .trim_end_matches("WebhookConfiguration")
                .to_lowercase();
            for mut webhook in configuration["webhooks"].items().iter().cloned() {
                // The host and the API server add these.
                webhook["clientConfig"].remove("caBundle");
                webhook.remove("reinvocationPolicy");
                webhook
                    .as_object_mut()
                    .into_iter()
                    .for_each(|fields| fields.retain(|_, value| *value != serde_json::json!({})));
                all.insert(format!("{role} {}", webhook["name"].text()), webhook);
            }
        }
        all
    };
    let (before, after) = (by_name(installed), by_name(rendered));
    let removed = before
        .keys()
        .filter(|name| !after.contains_key(*name))
        .map(|name| format!("{name}: removed"));
    let changed = after.iter().flat_map(|(name, webhook)| match before.get(name) {
        Some(earlier) => diff::between(earlier, webhook)
            .iter()
            .map(|difference| format!("{name}: {difference}"))
            .collect(),
        None => vec![format!("{name}: new")],
    });
    changed.chain(removed).collect()
}

pub fn settings_changes(installed: Option<&str>, wanted: Option<&str>) -> Vec<String> {
    let [before, after] =
        [installed, wanted].map(|text| yaml::mapping(text.unwrap_or_default()).unwrap_or_default());
    diff::between(&before, &after).iter().map(ToString::to_string).collect()
}

/// Between two specs of a CRD. A field that comes or goes takes one line, however large its schema is.
pub fn crd_changes(name: &str, before: &Value, after: &Value) -> Vec<String> {
    let (mut old, mut new) = (before.clone(), after.clone());
    abridge(&mut old, after);
    abridge(&mut new, before);
    let line = |difference: &diff::Difference| {
        let path =
            difference.path.replace(".schema.openAPIV3Schema", "").replace(".properties.", ".");
        format!("{name}: {}: {}", one_line(&path), difference.brief())
    };
    let differences = diff::between(&old, &new);
    differences.iter().filter(|each| !each.path.starts_with("conversion")).map(line).collect()
}

/// Replaces each schema that the other side lacks with the name of its type.
fn abridge(value: &mut Value, other: &Value) {
    if let (Some(name), true) = (value["type"].as_str(), other.is_null()) {
        *value = name.to_owned().into();
        return;
    }
    match value {
        Value::Object(fields) => {
            fields.iter_mut().for_each(|(key, field)| abridge(field, &other[key]))
        }
        Value::Array(items) => {
            // The versions are the only list that has schemas.
            for version in items.iter_mut().filter(|item| item.get("schema").is_some()) {
                let same = other.items().iter().find(|each| each["name"] == version["name"]);
                abridge(version, same.unwrap_or(&Value::Null));
            }
        }
        _ => {}
    }
}

#[test]
fn a_new_field_of_a_crd_is_one_line() {
    use serde_json::json;
    let object = |properties: Value| json!({ "type": "object", "properties": properties });
    let crd = |spec: Value| {
        let schema = json!({ "openAPIV3Schema": object(json!({ "spec": object(spec) })) });
        json!({ "versions": [{ "name": "v1", "schema": schema }] })
    };
    let (text, number) = (json!({ "type": "string" }), json!({ "type": "integer" }));
    let before = crd(json!({ "size": text }));
    let after = crd(json!({ "size": number, "affinity": object(json!({ "a": text, "b": text })) }));
    let expected = [
        "a: versions[v1].spec.affinity: (none) -> object",
        "a: versions[v1].spec.size.type: string -> integer",
    ];
    assert_eq!(crd_changes("a", &before, &after), expected);
}
