//! One request to the API server.

use bytes::Bytes;
use http::Method;
use serde_json::Value;

use super::resource::Resource;

pub const JSON_PATCH: &str = "application/json-patch+json";
pub const APPLY: &str = "application/apply-patch+yaml";
pub const MERGE_PATCH: &str = "application/merge-patch+json";
pub const STRATEGIC_PATCH: &str = "application/strategic-merge-patch+json";
pub const METADATA_LIST: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
pub(super) const METADATA: &str =
    "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1,application/json";
const JSON: &str = "application/json";

#[derive(Debug, Clone)]
pub struct Request {
    pub(super) method: Method,
    pub(super) uri: String,
    pub(super) accept: &'static str,
    pub(super) body: Option<(&'static str, Bytes)>,
    pub(super) writes: bool,
    /// Of a list or a watch, unless it is cluster-wide.
    pub(super) namespace: Option<String>,
}

impl Request {
    pub fn get(path: String) -> Self {
        Self {
            method: Method::GET,
            uri: path,
            accept: JSON,
            body: None,
            writes: false,
            namespace: None,
        }
    }

    /// With an empty namespace, the objects of all namespaces.
    pub fn list(resource: &Resource, namespace: &str) -> Self {
        let within =
            Some(namespace).filter(|namespace| resource.namespaced && !namespace.is_empty());
        Self { namespace: within.map(String::from), ..Self::get(resource.collection(namespace)) }
    }

    fn write(method: Method, path: String, content_type: &'static str, body: String) -> Self {
        Self { method, body: Some((content_type, body.into())), writes: true, ..Self::get(path) }
    }

    pub fn post(path: String, body: &Value) -> Self {
        Self::write(Method::POST, path, JSON, body.to_string())
    }

    /// A POST that only asks.
    pub fn review(path: String, body: &Value) -> Self {
        Self { writes: false, ..Self::post(path, body) }
    }

    pub fn put(path: String, body: &Value) -> Self {
        Self::write(Method::PUT, path, JSON, body.to_string())
    }

    pub fn patch(path: String, content_type: &'static str, body: &Value) -> Self {
        Self::write(Method::PATCH, path, content_type, body.to_string())
    }

    /// With no field manager yet, and not forced.
    pub fn bare_apply(path: String, object: &Value) -> Self {
        Self::write(Method::PATCH, path, APPLY, as_yaml(object))
    }

    pub fn apply(path: String, object: &Value, manager: &str) -> Self {
        Self::bare_apply(path, object)
            .query("fieldManager", manager)
            .query("force", "true")
            // Its only work here is to parse the body again, for keys that are given twice.
            .query("fieldValidation", "Ignore")
    }

    /// The server reads a deletion's options, `dryRun` too, from the body alone.
    pub(super) fn delete(path: String, options: &Value) -> Self {
        Self::write(Method::DELETE, path, JSON, options.to_string())
    }

    /// Adds a parameter, unless its value is empty.
    pub fn query(mut self, name: &str, value: &str) -> Self {
        if !value.is_empty() {
            self.uri.push(if self.uri.contains('?') { '&' } else { '?' });
            self.uri.push_str(name);
            self.uri.push('=');
            self.uri.extend(form_urlencoded::byte_serialize(value.as_bytes()));
        }
        self
    }

    pub fn accept(self, accept: &'static str) -> Self {
        Self { accept, ..self }
    }

    pub fn dry_run(self) -> Self {
        Self { writes: false, ..self.query("dryRun", "All") }
    }
}

/// JSON that means the same to the YAML parser that reads an apply. That parser refuses some
/// characters that JSON leaves bare, and takes others for line breaks.
fn as_yaml(object: &Value) -> String {
    let special = |c| {
        matches!(
            c,
            '\u{7f}'..='\u{9f}' | '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}'
        )
    };
    let json = object.to_string();
    if !json.contains(special) {
        return json;
    }
    let escape = |c| if special(c) { format!("\\u{:04x}", u32::from(c)) } else { String::from(c) };
    json.chars().map(escape).collect()
}
