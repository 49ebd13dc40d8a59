//! The operator's rights go to the account of its runs. The plugin gets only those that read.

use serde_json::{Value, json};

use crate::contract::built_in;
use crate::contract::grants::Grants;
use crate::contract::kind::{KindRef, Scope};
use crate::contract::rules::Grant;
use crate::develop::operator::{Workload, scoped_rules};

const ACCOUNT: &str = "ansible-runner";
const READS: [&str; 3] = ["get", "list", "watch"];
const RBAC: &str = "rbac.authorization.k8s.io";

/// With these permissions the plugin sees drift in what a role has made, and follows the pods of the runs.
pub fn of_plugin(workload: &Workload, namespace: &str) -> Vec<Value> {
    let for_runs = [
        json!({ "apiGroups": [""], "resources": ["pods", "serviceaccounts"], "verbs": ["get", "list"] }),
    ];
    let mut rules = reads_in(workload, &workload.rules);
    // A Role's rules hold only where the role runs, so they must not let the plugin read elsewhere.
    for mut rule in reads_in(workload, &[&workload.local_rules[..], &for_runs[..]].concat()) {
        if rule["scope"] == json!(Scope::Namespaced) {
            rule["namespace"] = namespace.into();
            rules.push(rule);
        }
    }
    rules
}

/// A manifest can have no wildcard, so one stands for the built-in kinds and the project's own.
fn reads_in(workload: &Workload, given: &[Value]) -> Vec<Value> {
    let kinds = Vec::from_iter(workload.defined.iter().cloned().chain(built_in::kinds()));
    let all = json!({ "rules": given });
    let covers = |given: &str, wanted: &str| given == "*" || given == wanted;
    let mut reads = Grants::default();
    for grant in Grants::in_role(&all).0.into_iter().filter(|each| !each.resource.contains('/')) {
        let is_named = |kind: &&KindRef| {
            covers(&grant.group, kind.group()) && covers(&grant.resource, &kind.plural)
        };
        let mut named = Vec::from_iter(kinds.iter().filter(is_named).map(|kind| Grant {
            group: kind.group().into(),
            resource: kind.plural.clone(),
            ..grant.clone()
        }));
        if grant.group != "*" && grant.resource != "*" {
            named.push(grant.clone());
        }
        for verb in READS.into_iter().filter(|verb| covers(&grant.verb, verb)) {
            reads.0.extend(named.iter().map(|each| Grant { verb: verb.into(), ..each.clone() }));
        }
    }
    scoped_rules(&reads, &kinds)
}

/// The namespace of the runs, their account, and its roles.
pub fn of_runner(workload: &Workload, namespace: &str) -> Vec<Value> {
    let name = format!("{}-{ACCOUNT}", workload.name);
    let reports =
        json!({ "apiGroups": [""], "resources": ["configmaps"], "verbs": ["get", "patch"] });
    let local_rules = Vec::from_iter(workload.local_rules.iter().cloned().chain([reports]));
    let mut all = vec![
        json!({ "apiVersion": "v1", "kind": "Namespace", "metadata": { "name": namespace } }),
        json!({ "apiVersion": "v1", "kind": "ServiceAccount", "metadata": { "name": ACCOUNT, "namespace": namespace } }),
    ];
    let roles = [
        ("ClusterRole", json!({ "name": name }), workload.rules.clone()),
        ("Role", json!({ "name": name, "namespace": namespace }), local_rules),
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

#[test]
fn the_plugin_gets_only_reads_and_no_wildcard() {
    let rules = vec![
        json!({ "apiGroups": ["batch", "other.io"], "resources": ["*"], "verbs": ["get", "delete"] }),
        json!({ "apiGroups": [""], "resources": ["nodes", "pods/log"], "verbs": ["*"] }),
    ];
    let local_rules =
        vec![json!({ "apiGroups": [""], "resources": ["secrets", "nodes"], "verbs": ["get"] })];
    let (name, crds, defined, metadata, pod, container) = Default::default();
    let workload = Workload { name, crds, defined, rules, local_rules, metadata, pod, container };
    let brief = |rule: &Value| {
        json!([rule["resources"][0], rule["verbs"], rule["scope"], rule["namespace"]])
    };
    let expected = json!([
        ["nodes", READS, "Cluster", null],
        ["cronjobs", ["get"], "Namespaced", null],
        ["jobs", ["get"], "Namespaced", null],
        ["pods", ["get", "list"], "Namespaced", "runs"],
        ["secrets", ["get"], "Namespaced", "runs"],
        ["serviceaccounts", ["get", "list"], "Namespaced", "runs"],
    ]);
    assert_eq!(Value::from_iter(of_plugin(&workload, "runs").iter().map(brief)), expected);
}
