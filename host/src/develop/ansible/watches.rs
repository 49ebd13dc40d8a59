//! Checks watches.yaml, and gives each entry the form that the plugin reads.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::common::json::{self, Json};
use crate::common::{names, yaml};
use crate::contract::built_in;
use crate::contract::kind::{KindRef, Scope};
use crate::develop::operator::{Workload, label_selector};
use crate::develop::tools::warn;

/// The keys that the plugin reads as they are, with their defaults.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Watch {
    role: Option<String>,
    playbook: Option<String>,
    vars: Map<String, Value>,
    reconcile_period: Option<String>,
    manage_status: bool,
    watch_dependent_resources: bool,
    watch_cluster_scoped_resources: bool,
    watch_annotations_changes: bool,
    snake_case_parameters: bool,
    mark_unsafe: Option<bool>,
    max_runner_artifacts: u32,
    finalizer: Option<Finalizer>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Finalizer {
    name: String,
    role: Option<String>,
    playbook: Option<String>,
    vars: Map<String, Value>,
}

impl Default for Watch {
    fn default() -> Self {
        Self {
            role: None,
            playbook: None,
            vars: Map::new(),
            reconcile_period: None,
            manage_status: true,
            watch_dependent_resources: true,
            watch_cluster_scoped_resources: false,
            watch_annotations_changes: false,
            snake_case_parameters: true,
            mark_unsafe: None,
            max_runner_artifacts: 20,
            finalizer: None,
        }
    }
}

pub fn entries(file: &Path) -> anyhow::Result<Vec<Value>> {
    let documents = yaml::objects(&yaml::read_text(file)?, &[]);
    let documents = documents.map_err(|cause| anyhow!("{}: {cause}", file.display()))?;
    Ok(documents.iter().flat_map(|document| document.items().to_vec()).collect())
}

pub fn read(file: &Path, workload: &Workload) -> anyhow::Result<Vec<Value>> {
    let literals = workload.container["env"].items().iter();
    let variables =
        literals.filter_map(|each| Some((each["name"].text(), each["value"].as_str()?)));
    let (variables, mut seen, mut all) =
        (BTreeMap::from_iter(variables), BTreeSet::new(), Vec::new());
    for mut entry in entries(file)? {
        expand(&mut entry, &variables);
        let kind = names::group_kind(&api_version(&entry), entry["kind"].text());
        ensure!(
            seen.insert(kind.clone()),
            "{kind} has two entries, and a plugin reconciles a kind in one version"
        );
        all.push(watch(entry, workload).with_context(|| format!("the entry of {kind}"))?);
    }
    ensure!(!all.is_empty(), "there is no entry");
    Ok(all)
}

/// Puts in the manager's environment. The runner does that for the keys that it reads, in the pod.
fn expand(value: &mut Value, variables: &BTreeMap<&str, &str>) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            for (key, field) in fields {
                // A label with no value stays, to be refused.
                if let ("matchLabels", Some(labels)) = (key.as_str(), field.as_object_mut()) {
                    labels.values_mut().for_each(|label| expand(label, variables));
                } else if !["vars", "role", "playbook"].contains(&key.as_str()) {
                    expand(field, variables);
                }
            }
        }
        Value::Array(items) => items.iter_mut().for_each(|item| expand(item, variables)),
        Value::String(text) => {
            let put_in = |text: String, (name, given): (&&str, &&str)| {
                text.replace(&format!("${{{name}}}"), given)
            };
            let expanded = variables.iter().fold(text.clone(), put_in);
            if expanded != *text {
                *value = serde_json::from_str(&expanded).unwrap_or(expanded.into());
            }
        }
        _ => {}
    }
}

fn api_version(entry: &Value) -> String {
    names::api_version(entry["group"].text(), entry["version"].text())
}

fn watch(mut entry: Value, workload: &Workload) -> anyhow::Result<Value> {
    if entry["reconcilePeriod"] == 0 {
        entry.remove("reconcilePeriod");
    }
    let watch: Watch = json::decode(entry.clone()).map_err(anyhow::Error::msg)?;
    ensure!(watch.role.is_some() || watch.playbook.is_some(), "it needs a role or a playbook");
    ensure!(
        watch.finalizer.as_ref().is_none_or(|own| !own.name.is_empty()),
        "its finalizer needs a name"
    );
    let (kind, is_defined) = kind_of(&entry, workload)?;
    let blacklist = entry["blacklist"].items().iter();
    let blacklist =
        blacklist.map(|each| json!({ "apiVersion": api_version(each), "kind": each["kind"] }));

    let mut all = serde_json::to_value(watch)?;
    all["blacklist"] = blacklist.collect();
    all["selector"] = label_selector(&entry["selector"])?.into();
    all["kind"] = kind.kind.into();
    for key in entry.as_object().into_iter().flat_map(Map::keys) {
        if all.get(key).is_none() && key != "group" && key != "version" {
            warn(&format!("watches.yaml has no key `{key}`, so it is ignored"));
        }
    }
    all["apiVersion"] = kind.api_version.into();
    all["plural"] = kind.plural.into();
    all["isNamespaced"] = (kind.scope == Scope::Namespaced).into();
    all["isDefined"] = is_defined.into();
    Ok(all)
}

/// Also says whether the project defines it.
fn kind_of(entry: &Value, workload: &Workload) -> anyhow::Result<(KindRef, bool)> {
    let (api_version, kind) = (api_version(entry), entry["kind"].text());
    ensure!(
        !kind.is_empty() && !entry["version"].text().is_empty(),
        "it needs a version and a kind"
    );
    let is_it = |each: &KindRef| each.api_version == api_version && each.kind == kind;
    if let Some(defined) = workload.defined.iter().find(|each| is_it(each)) {
        return Ok((defined.clone(), true));
    }
    if let Some(known) = built_in::kinds().find(is_it) {
        return Ok((known, false));
    }
    let plural = built_in::plural_of(kind);
    let covers = |rule: &Value| {
        let has = |key: &str, word: &str| {
            rule[key].items().iter().any(|each| each == word || each == "*")
        };
        has("apiGroups", entry["group"].text()) && has("resources", &plural)
    };
    ensure!(
        workload.rules.iter().chain(&workload.local_rules).any(covers),
        "no CRD of the project serves it at {api_version}, and no role names {plural}"
    );
    warn(&format!("the project has no CRD of {kind}, which is taken to be namespaced"));
    Ok((KindRef { api_version, kind: kind.into(), plural, scope: Scope::Namespaced }, false))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn watches(text: &str) -> Result<Vec<Value>, String> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        let container = json!({ "env": [{ "name": "KEPT", "value": "3" }] });
        let (name, crds, defined, rules, local_rules, metadata, pod) = Default::default();
        let workload =
            Workload { name, crds, defined, rules, local_rules, metadata, pod, container };
        read(file.path(), &workload).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn an_entry_gets_its_defaults_and_the_managers_variables() {
        let text = "- {version: v1, kind: Node, role: a, manageStatus: no, vars: {a: '${KEPT}'},\n   \
            maxRunnerArtifacts: '${KEPT}', selector: {matchLabels: {a: b}, matchExpressions: [{key: c, operator: Exists}]}}";
        let keys = [
            "manageStatus",
            "snakeCaseParameters",
            "isNamespaced",
            "maxRunnerArtifacts",
            "vars",
            "selector",
        ];
        let watch = &watches(text).unwrap()[0];
        let expected = json!([false, true, false, 3, { "a": "${KEPT}" }, "a=b,c"]);
        assert_eq!(json!(keys.map(|key| &watch[key])), expected);
    }

    #[test]
    fn each_fault_is_named() {
        for (rest, expected) in [
            ("kind: Pod", "a role or a playbook"),
            ("kind: Boat, role: a", "no role names boats"),
            ("kind: Pod, role: a, finalizer: {role: b}", "needs a name"),
            ("kind: Pod, role: a, selector: {a: b}", "matchLabels"),
        ] {
            let message = watches(&format!("- {{version: v1, {rest}}}")).unwrap_err();
            assert!(message.contains(expected), "{message}");
        }
    }
}
