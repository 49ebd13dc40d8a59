//! The files that `oarlock new` works out from a chart.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Context;
use serde_json::{Value, json};

use super::archive::Files;
use super::chart::Chart;
use super::{VERBS, needs, schema};
use crate::common::yaml;
use crate::develop::assets;
use crate::develop::tools::warn;

const RBAC: &str = "rbac.authorization.k8s.io";
const READ: [&str; 3] = ["get", "list", "watch"];

pub struct Scaffold {
    /// The chart's name, and so that of its folder.
    pub chart: String,
    files: Files,
}

impl Scaffold {
    pub fn of(path: &Path, group: &str, kind: &str, plural: &str) -> anyhow::Result<Self> {
        let chart = Chart::read(path)?;
        let values = values_schema(&chart).context("cannot read the chart's values.schema.json")?;
        let generated = [
            (format!("config/crd/bases/{group}_{plural}.yaml"), crd(&values, group, kind, plural)),
            ("config/rbac/role.yaml".to_owned(), role(&chart)),
        ];
        let mut files = Files::from(
            generated.map(|(path, document)| (path, yaml::render(&document).into_bytes())),
        );
        for (name, contents) in chart.files {
            files.insert(format!("helm-charts/{}/{name}", chart.name), contents);
        }
        Ok(Self { chart: chart.name, files })
    }

    pub fn write(&self, project: &Path) -> std::io::Result<()> {
        self.files
            .iter()
            .try_for_each(|(name, contents)| assets::write(&project.join(name), contents))
    }
}

/// Helm takes an empty file for no schema.
fn values_schema(chart: &Chart) -> anyhow::Result<Value> {
    match chart.files.get("values.schema.json").filter(|bytes| !bytes.is_empty()) {
        Some(bytes) => {
            Ok(serde_json::from_str(&yaml::decode_text(bytes).map_err(anyhow::Error::msg)?)?)
        }
        None => Ok(Value::Null),
    }
}

fn crd(values: &Value, group: &str, kind: &str, plural: &str) -> Value {
    let column = |name: &str, condition: &str, field: &str| {
        let path = format!(r#".status.conditions[?(@.type=="{condition}")].{field}"#);
        json!({ "name": name, "type": "string", "jsonPath": path })
    };
    json!({
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": { "name": format!("{plural}.{group}") },
        "spec": {
            "group": group,
            "names": { "kind": kind, "plural": plural },
            "scope": "Namespaced",
            "versions": [{
                "name": "v1alpha1",
                "served": true,
                "storage": true,
                "subresources": { "status": {} },
                "additionalPrinterColumns": [
                    column("Deployed", "Deployed", "status"),
                    column("Ready", "Ready", "status"),
                    column("Reason", "Ready", "reason"),
                    { "name": "Age", "type": "date", "jsonPath": ".metadata.creationTimestamp" },
                ],
                "schema": { "openAPIV3Schema": { "type": "object", "properties": {
                    "spec": schema::of_spec(values),
                    "status": { "type": "object", "x-kubernetes-preserve-unknown-fields": true },
                } } },
            }],
        },
    })
}

/// The rights on the project's own kind follow from its controller, so they are not here.
fn role(chart: &Chart) -> Value {
    let needs = needs::of(chart);
    let mut verbs = BTreeMap::<(&str, &str), BTreeSet<&str>>::new();
    verbs.entry(("", "secrets")).or_default().extend(VERBS);
    for (group, plural) in &needs.applied {
        verbs.entry((group.as_str(), plural.as_str())).or_default().extend(VERBS);
    }
    for (group, plural) in &needs.looked_up {
        verbs.entry((group.as_str(), plural.as_str())).or_default().extend(READ);
    }
    if !chart.texts("crds").is_empty() {
        let definitions = verbs.entry(("apiextensions.k8s.io", "customresourcedefinitions"));
        definitions.or_default().extend(READ.into_iter().chain(["create"]));
    }
    // An uninstall deletes these only if it can see that the release's namespace is not being deleted.
    let far_data = ["customresourcedefinitions", "persistentvolumes"];
    if needs.applied.iter().any(|(_, plural)| far_data.contains(&plural.as_str())) {
        verbs.entry(("", "namespaces")).or_default().extend(READ);
    }
    // Kubernetes lets nobody grant what they lack, and the rules of the chart's roles depend on its values.
    if verbs.keys().any(|(group, _)| *group == RBAC) {
        for plural in ["roles", "clusterroles"] {
            let granted = verbs.entry((RBAC, plural)).or_default();
            if granted.contains("create") {
                granted.insert("escalate");
            }
            granted.insert("bind");
        }
        warn(
            "the chart makes roles or bindings, so role.yaml has `bind` and `escalate`, with which the plugin can \
             grant any right; to narrow that, replace them with the rules that the chart grants",
        );
    }
    for template in &needs.unclear {
        warn(&format!(
            "cannot tell which kind {template} makes; if you use it, add it to config/rbac/role.yaml"
        ));
    }
    let mut alike = BTreeMap::<_, Vec<&str>>::new();
    for ((group, plural), verbs) in verbs {
        alike.entry((group, verbs)).or_default().push(plural);
    }
    let rules = alike.into_iter().map(|((group, verbs), resources)| {
        json!({ "apiGroups": [group], "resources": resources, "verbs": verbs })
    });
    json!({
        "apiVersion": format!("{RBAC}/v1"),
        "kind": "ClusterRole",
        "metadata": { "name": "manager-role" },
        "rules": Vec::from_iter(rules),
    })
}
