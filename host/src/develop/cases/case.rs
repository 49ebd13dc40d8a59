//! A case: the objects that exist, and what to do with them.

use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::{ExecStub, HttpStub, LogStub, ReviewStub, Server};
use crate::common::json::{self, Json};
use crate::common::yaml;

/// The keys of a case that hold no Kubernetes object.
const OWN_KEYS: [&str; 9] =
    ["config", "reconcile", "http", "exec", "logs", "reviews", "unevictable", "server", "unserved"];

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Case {
    pub config: serde_json::Map<String, Value>,
    /// `Kind/name`.
    pub reconcile: Option<String>,
    pub admit: Option<Admit>,
    pub convert: Option<Convert>,
    pub http: Vec<HttpStub>,
    pub exec: Vec<ExecStub>,
    pub logs: Vec<LogStub>,
    pub reviews: Vec<ReviewStub>,
    /// The Pods that a disruption budget keeps.
    pub unevictable: Vec<String>,
    pub server: Server,
    pub unserved: Vec<String>,
    #[serde(skip)]
    pub objects: Vec<Value>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Admit {
    pub object: Option<Value>,
    pub old: Option<Value>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Convert {
    pub object: Value,
    /// A version, with or without its group.
    pub to: String,
}

/// A key with no value counts as absent, except within what the plugin is handed.
pub(super) fn drop_unset(value: &mut Value) {
    const HANDED: [&str; 7] = ["config", "object", "old", "body", "stdout", "stderr", "text"];
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            let own = fields.iter_mut().filter(|(key, _)| !HANDED.contains(&key.as_str()));
            own.for_each(|(_, field)| drop_unset(field));
        }
        Value::Array(items) => items.iter_mut().for_each(drop_unset),
        _ => {}
    }
}

impl Case {
    pub fn parse(text: &str) -> Result<Self, String> {
        let is_object = |document: &Value| {
            ["kind", "apiVersion", "metadata"].iter().any(|key| document.get(key).is_some())
        };
        let (objects, mut others): (Vec<_>, Vec<_>) =
            yaml::objects(text, &OWN_KEYS)?.into_iter().partition(is_object);
        if others.len() > 1 || others.iter().any(|document| !document.is_object()) {
            return Err(
                "a case is Kubernetes objects, and at most one mapping without `kind`".into()
            );
        }
        others.iter_mut().for_each(drop_unset);
        let case: Self = json::decode(others.pop().unwrap_or_else(|| json!({})))?;
        let given = case.admit.iter().flat_map(|admit| admit.object.iter().chain(&admit.old));
        for object in
            objects.iter().chain(given).chain(case.convert.iter().map(|convert| &convert.object))
        {
            if [&object["apiVersion"], &object["kind"], &object["metadata"]["name"]]
                .iter()
                .any(|field| field.text().is_empty())
            {
                return Err(
                    "each object needs an apiVersion, a kind and a metadata.name, as text".into()
                );
            }
        }
        if [case.reconcile.is_some(), case.admit.is_some(), case.convert.is_some()]
            .iter()
            .filter(|given| **given)
            .count()
            > 1
        {
            return Err("give only one of `reconcile`, `admit` and `convert`".into());
        }
        Ok(Self { objects, ..case })
    }
}

#[test]
fn a_null_that_the_plugin_would_see_is_kept() {
    let text = "config: {env: {A: null}}\nhttp: [{url: u, status: 200, headers: null, body: {next: null}}]\n\
                ---\n{apiVersion: a.io/v1, kind: A, metadata: {name: a}, spec: {motto: null}}";
    let case = Case::parse(text).unwrap();
    assert_eq!(case.config["env"], json!({ "A": null }));
    assert_eq!(case.http[0].body, json!({ "next": null }));
    assert_eq!(case.objects[0]["spec"], json!({ "motto": null }));
}
