//! The CustomResourceDefinitions that a plugin brings.

use serde::Deserialize;
use serde_json::{Value, json};

use super::kind::Scope;
use super::schema;
use crate::common::json::{Json, drop_nulls};
use crate::common::names::DROPPED_FIELDS_ANNOTATION;
use crate::common::yaml;

const ARGO_OPTIONS: &str = "argocd.argoproj.io/sync-options";
/// A tool that pruned a CRD would delete every object of its kind.
const AGAINST_PRUNING: [(&str, &str); 3] = [
    (ARGO_OPTIONS, "Prune=false,Delete=false"),
    ("helm.sh/resource-policy", "keep"),
    ("kustomize.toolkit.fluxcd.io/prune", "disabled"),
];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct DefinedKind {
    group: String,
    kind: String,
    plural: String,
    #[serde(default)]
    scope: Scope,
    #[serde(default)]
    short_names: Vec<String>,
    #[serde(default)]
    categories: Vec<String>,
    #[serde(default)]
    conversion: bool,
    versions: Vec<Version>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Version {
    name: String,
    served: Option<bool>,
    storage: Option<bool>,
    spec: Option<Value>,
    status: Option<Value>,
    #[serde(default)]
    columns: Vec<Value>,
    scale: Option<Value>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GivenCrd {
    definition: Value,
    #[serde(default)]
    conversion: bool,
}

#[derive(Debug, Clone)]
pub struct Crd {
    /// Without `spec.conversion`, which depends on how it is installed.
    pub object: Value,
    /// Whether the plugin converts between all its versions.
    pub converts: bool,
}

impl Crd {
    pub(super) fn render(kind: DefinedKind) -> Result<Self, String> {
        let alone = kind.versions.len() == 1;
        let versions = kind.versions.into_iter().map(|version| {
            let place = format!("{} {}", kind.kind, version.name);
            render_version(version, alone).map_err(|cause| format!("{place}: {cause}"))
        });
        let listed = |names: Vec<String>| (!names.is_empty()).then_some(names);
        let spec = json!({
            "group": kind.group,
            "scope": kind.scope,
            "versions": versions.collect::<Result<Vec<_>, _>>()?,
            "names": {
                "kind": kind.kind,
                "listKind": format!("{}List", kind.kind),
                "plural": kind.plural,
                "singular": kind.kind.to_ascii_lowercase(),
                "shortNames": listed(kind.short_names),
                "categories": listed(kind.categories),
            },
        });
        Ok(Self::new(
            json!({ "name": format!("{}.{}", kind.plural, kind.group) }),
            spec,
            kind.conversion,
        ))
    }

    pub(super) fn given(given: GivenCrd) -> Result<Self, String> {
        let mut object = match given.definition {
            Value::String(text) => {
                yaml::mapping(&text).map_err(|cause| format!("crds: {cause}"))?
            }
            object => object,
        };
        if object["kind"] != "CustomResourceDefinition" || !object["spec"].is_object() {
            return Err("crds: each definition must be one CustomResourceDefinition".into());
        }
        let mut spec = object["spec"].take();
        let conversion = spec.remove("conversion").unwrap_or_default();
        let old = &object["metadata"];
        let metadata = json!({ "name": old["name"], "labels": old["labels"], "annotations": old["annotations"] });
        let crd = Self::new(metadata, spec, given.conversion);
        if conversion["strategy"] == "Webhook" && !crd.converts {
            return Err(format!("{} needs conversion: convert it in the plugin", crd.name()));
        }
        Ok(crd)
    }

    fn new(metadata: Value, spec: Value, converts: bool) -> Self {
        let mut object = json!({
            "apiVersion": "apiextensions.k8s.io/v1",
            "kind": "CustomResourceDefinition",
            "metadata": metadata,
            "spec": spec,
        });
        drop_nulls(&mut object);
        for (name, value) in AGAINST_PRUNING {
            let mark = object.entry(&["metadata", "annotations", name]);
            *mark = match mark.as_str() {
                Some(own) if name == ARGO_OPTIONS => format!("{own},{value}").into(),
                _ => value.into(),
            };
        }
        Self { object, converts }
    }

    pub fn name(&self) -> &str {
        self.object["metadata"]["name"].text()
    }

    pub fn group(&self) -> &str {
        self.object["spec"]["group"].text()
    }

    pub fn kind(&self) -> &str {
        self.object["spec"]["names"]["kind"].text()
    }

    pub fn plural(&self) -> &str {
        self.object["spec"]["names"]["plural"].text()
    }

    pub fn group_kind(&self) -> String {
        format!("{}.{}", self.kind(), self.group())
    }

    pub fn scope(&self) -> Scope {
        if self.object["spec"]["scope"] == "Cluster" { Scope::Cluster } else { Scope::Namespaced }
    }

    pub fn versions(&self) -> &[Value] {
        self.object["spec"]["versions"].items()
    }

    pub fn version(&self, name: &str) -> Option<&Value> {
        self.versions().iter().find(|version| version["name"] == name)
    }

    pub fn storage_version(&self) -> &str {
        storage_version(&self.object).text()
    }

    /// `None` unless the version has the status subresource.
    pub fn status_schema(&self, version: &str) -> Option<&Value> {
        let version = self.version(version)?;
        version["subresources"].get("status")?;
        Some(&version["schema"]["openAPIV3Schema"]["properties"]["status"])
    }
}

pub fn name(definition: &Value) -> &str {
    definition["metadata"]["name"].text()
}

pub fn versions(definition: &Value) -> &[Value] {
    definition["spec"]["versions"].items()
}

pub fn storage_version(definition: &Value) -> &Value {
    let stored = versions(definition).iter().find(|version| version["storage"] == true);
    stored.map_or(&Value::Null, |version| &version["name"])
}

pub fn converts(definition: &Value) -> bool {
    definition["spec"]["conversion"]["strategy"] == "Webhook"
}

/// Tells the chart's admission policy that these fields are meant to go.
pub fn mark_dropped_fields<'a>(definition: &mut Value, fields: impl Iterator<Item = &'a String>) {
    let fields =
        Vec::from_iter(fields.map(String::as_str).collect::<std::collections::BTreeSet<_>>());
    if !fields.is_empty() {
        *definition.entry(&["metadata", "annotations", DROPPED_FIELDS_ANNOTATION]) =
            fields.join(",").into();
    }
}

/// Whether a live definition sends its conversions to this plugin.
pub fn is_converted_by(definition: &Value, plugin: &str) -> bool {
    let client = &definition["spec"]["conversion"]["webhook"]["clientConfig"];
    let path = format!("/convert/{plugin}");
    client["service"]["path"] == path || client["url"].text().ends_with(&path)
}

/// Makes a definition serve its storage version alone, with no conversion.
pub fn serve_storage_only(definition: &mut Value) {
    let versions = definition.entry(&["spec", "versions"]).as_array_mut();
    for version in versions.into_iter().flatten() {
        *version.entry(&["served"]) = (version["storage"] == true).into();
    }
    *definition.entry(&["spec", "conversion"]) = json!({ "strategy": "None" });
}

/// The API server refuses a CRD whose default breaks its own rules, and only the server can run those.
fn may_refuse_empty(spec: &Value) -> bool {
    let constraints =
        ["x-kubernetes-validations", "minProperties", "anyOf", "oneOf", "allOf", "not"];
    let is_constrained = constraints.iter().any(|keyword| spec.get(keyword).is_some());
    !spec["required"].items().is_empty() || (is_constrained && spec.get("default").is_none())
}

fn render_version(version: Version, alone: bool) -> Result<Value, String> {
    let spec = version.spec.map(schema::structural).transpose()?;
    let needs_spec = spec.as_ref().is_some_and(may_refuse_empty);
    let mut spec = spec.unwrap_or_else(|| json!({ "type": "object" }));
    if !needs_spec && spec.get("default").is_none() {
        // So that the plugin always finds a spec, with its defaults filled in.
        *spec.entry(&["default"]) = json!({});
    }
    let status = schema::status(version.status)?;
    let mut columns = version.columns;
    if !columns.is_empty() && !columns.iter().any(|column| column["name"] == "Age") {
        columns.push(
            json!({ "name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp" }),
        );
    }
    Ok(json!({
        "name": version.name,
        "served": version.served.unwrap_or(true),
        "storage": version.storage.unwrap_or(alone),
        "additionalPrinterColumns": (!columns.is_empty()).then_some(columns),
        "subresources": { "status": {}, "scale": version.scale },
        "schema": { "openAPIV3Schema": {
            "type": "object",
            "description": spec["description"],
            "required": needs_spec.then_some(["spec"]),
            "properties": {
                "apiVersion": { "type": "string" },
                "kind": { "type": "string" },
                "metadata": { "type": "object" },
                "spec": spec,
                "status": status,
            },
        } },
    }))
}

#[test]
fn a_spec_with_a_rule_is_required_and_has_no_default() {
    let root = |spec: Value| {
        let version = serde_json::from_value(json!({ "name": "v1", "spec": spec })).unwrap();
        render_version(version, true).unwrap()["schema"]["openAPIV3Schema"].take()
    };
    let rules = json!([{ "rule": "has(self.url) != has(self.path)" }]);
    let ruled = root(json!({ "type": "object", "x-kubernetes-validations": rules }));
    assert_eq!(ruled["required"], json!(["spec"]));
    assert_eq!(ruled["properties"]["spec"].get("default"), None);
    assert_eq!(root(json!({ "type": "object" }))["properties"]["spec"]["default"], json!({}));
}
