//! The operator's rights go to the account of its runs. The plugin gets only those that read.

use serde_json::{Value, json};

use crate::common::json::Json;
use crate::develop::operator::Workload;

const ACCOUNT: &str = "ansible-runner";
const RBAC: &str = "rbac.authorization.k8s.io";

/// With these it sees drift in what a role has made.
pub fn of_plugin(workload: &Workload) -> Vec<Value> {
    let reading = |rule: &Value| {
        let is_read = |verb: &&Value| ["get", "list", "watch"].contains(&verb.text());
        let verbs = Vec::from_iter(rule["verbs"].items().iter().filter(is_read).cloned());
        let is_needed = !verbs.is_empty() && !rule["resources"][0].text().contains('/');
        let mut rule = rule.clone();
        rule["verbs"] = verbs.into();
        is_needed.then_some(rule)
    };
    workload.rules.iter().filter_map(reading).collect()
}

/// The namespace of the runs, their account, and its roles.
pub fn of_runner(workload: &Workload) -> Vec<Value> {
    let (namespace, name) =
        (format!("{:.56}-system", workload.name), format!("{}-{ACCOUNT}", workload.name));
    let mut rules = workload.rules.clone();
    rules.iter_mut().for_each(|rule| drop(rule.remove("scope")));
    let reports =
        json!({ "apiGroups": [""], "resources": ["configmaps"], "verbs": ["get", "patch"] });
    let mut all = vec![
        json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": namespace } }),
        json!({ "apiVersion": "v1", "kind": "ServiceAccount", "metadata": { "name": ACCOUNT, "namespace": namespace } }),
    ];
    let roles = [
        ("ClusterRole", json!({ "name": name }), rules),
        ("Role", json!({ "name": name, "namespace": namespace }), vec![reports]),
    ];
    let api_version = format!("{RBAC}/v1");
    for (kind, metadata, rules) in roles {
        all.push(json!({ "apiVersion": api_version, "kind": kind, "metadata": metadata, "rules": rules }));
        all.push(json!({
            "apiVersion": api_version,
            "kind": format!("{kind}Binding"),
            "metadata": metadata,
            "roleRef": { "apiGroup": RBAC, "kind": kind, "name": name },
            "subjects": [{ "kind": "ServiceAccount", "namespace": namespace, "name": ACCOUNT }],
        }));
    }
    all
}
