//! Adds kinds to the documents of discovery, for a cluster that does not serve them yet.

use serde_json::{Value, json};

use crate::cluster::resource::group_version_path;
use crate::common::json::Json;
use crate::contract::kind::{KindRef, Scope};

fn push(list: &mut Value, item: Value) {
    match list {
        Value::Array(items) => items.push(item),
        _ => *list = json!([item]),
    }
}

fn add_version(group: &mut Value, kind: &KindRef) {
    if !group["versions"].items().iter().any(|each| each["groupVersion"] == kind.api_version) {
        let version = json!({ "groupVersion": kind.api_version, "version": kind.version() });
        *group.entry(&["name"]) = kind.group().into();
        if group["preferredVersion"].is_null() {
            *group.entry(&["preferredVersion"]) = version.clone();
        }
        push(group.entry(&["versions"]), version);
    }
}

/// The document at this path, which is null if the cluster has none. `None` if the kinds give it none either.
pub fn with_kinds(
    path: &str,
    served: &Value,
    kinds: impl Iterator<Item = KindRef>,
) -> Option<Value> {
    let mut document = served.clone();
    for kind in kinds {
        if path == "/apis" && !kind.group().is_empty() {
            let at =
                document["groups"].items().iter().position(|group| group["name"] == kind.group());
            let at = at.unwrap_or_else(|| {
                push(document.entry(&["groups"]), json!({}));
                document["groups"].items().len() - 1
            });
            add_version(&mut document["groups"][at], &kind);
        } else if path.strip_prefix("/apis/") == Some(kind.group()) {
            add_version(&mut document, &kind);
        } else if path == group_version_path(&kind.api_version)
            && !document["resources"].items().iter().any(|each| each["name"] == kind.plural)
        {
            let resource = json!({
                "name": kind.plural, "singularName": kind.kind.to_lowercase(), "kind": kind.kind,
                "namespaced": kind.scope == Scope::Namespaced,
                "verbs": ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"],
            });
            *document.entry(&["groupVersion"]) = kind.api_version.into();
            push(document.entry(&["resources"]), resource);
        }
    }
    Some(document).filter(|document| !document.is_null())
}
