//! What makes a manifest sound.

use std::collections::{HashMap, HashSet};

use super::crd::Crd;
use super::kind::{KindRef, Scope};
use super::manifest::{Controller, Manifest, Metric, Watch, Webhook, WebhookRole};
use crate::common::json::Json;
use crate::common::names::{self, dns_label, is_dns_label};
use crate::common::selector::Selector;

/// Each controller, child kind and rule costs the host watches or requests.
const MOST_ENTRIES: usize = 256;

/// The host's own metrics, and those that Prometheus adds.
const RESERVED_METRICS: [&str; 7] = [
    "oarlock_",
    "controller_runtime_",
    "workqueue_",
    "process_",
    "rest_client_",
    "leader_election_",
    "scrape_",
];

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn distinct(what: &str, names: impl Iterator<Item = String>) -> Result<(), String> {
    let mut seen = HashSet::new();
    for name in names {
        require(seen.insert(name.clone()), || format!("{what} {name} appears twice; keep one"))?;
        require(seen.len() <= MOST_ENTRIES, || format!("more than {MOST_ENTRIES} of: {what}"))?;
    }
    Ok(())
}

pub fn check(manifest: &Manifest) -> Result<(), String> {
    dns_label(&manifest.name).map_err(|cause| format!("name: {cause}"))?;
    require(manifest.version.len() <= 128, || "version: at most 128 bytes".into())?;
    distinct("the kind", manifest.definitions.iter().map(Crd::group_kind))?;
    distinct("the definition", manifest.definitions.iter().map(|crd| crd.name().into()))?;
    distinct("the controller", manifest.controllers.iter().map(|each| each.name.clone()))?;
    match manifest.unmanaged {
        true => check_unmanaged(manifest)?,
        false => {
            distinct(
                "a controller of",
                manifest.controllers.iter().map(|each| each.target.group_kind()),
            )?;
            require(manifest.watches.is_empty(), || "only an unmanaged plugin has watches".into())?;
        }
    }
    distinct("the webhook", manifest.webhooks.iter().map(|each| each.name.clone()))?;
    distinct("the metric", manifest.metrics.iter().map(|each| each.name.clone()))?;
    for crd in &manifest.definitions {
        check_definition(crd).map_err(|cause| format!("{}: {cause}", crd.kind()))?;
    }
    for controller in &manifest.controllers {
        let checks = dns_label(&controller.name).and(Selector::parse(&controller.label_selector));
        checks.map_err(|cause| format!("controller {}: {cause}", controller.name))?;
        require(controller.workers != Some(0), || {
            format!("controller {}: it has no workers", controller.name)
        })?;
        let Controller { name, finalize, also_finalizes, leaves_status, writes_status, .. } =
            controller;
        require(*finalize || also_finalizes.is_empty(), || {
            format!("controller {name}: alsoFinalizes needs finalize")
        })?;
        require(!(*leaves_status && *writes_status), || {
            format!("controller {name}: keep one of leavesStatus and writesStatus")
        })?;
        distinct("the owned kind", controller.owns.iter().map(KindRef::group_kind))?;
        check_child_namespace(manifest, controller)
            .map_err(|cause| format!("controller {name}: childNamespace: {cause}"))?;
    }
    for webhook in &manifest.webhooks {
        dns_label(&webhook.name).map_err(|cause| format!("webhook: {cause}"))?;
        check_webhook(webhook).map_err(|cause| format!("webhook {}: {cause}", webhook.name))?;
    }
    manifest.metrics.iter().try_for_each(check_metric)?;
    let size = manifest.permissions.iter().map(|rule| rule.size()).fold(0, usize::saturating_add);
    require(size <= 4 * MOST_ENTRIES, || format!("permissions: {size} grants are too many"))?;
    manifest.permissions.iter().try_for_each(|rule| rule.check())?;
    check_references(manifest)
}

fn check_child_namespace(manifest: &Manifest, controller: &Controller) -> Result<(), String> {
    let namespace = controller.child_namespace.as_deref();
    if let Some(namespace) = namespace {
        dns_label(namespace)?;
        require(!controller.owns.is_empty(), || "it needs owns".into())?;
    }
    for child in &controller.owns {
        require(namespace.is_none() || child.scope == Scope::Namespaced, || {
            format!("a {} has no namespace", child.kind)
        })?;
        // The controllers share one cache of each owned kind.
        require(manifest.child_namespace(&child.group_kind()) == namespace, || {
            format!("it must be the same for all controllers that own {}", child.kind)
        })?;
    }
    Ok(())
}

fn check_unmanaged(manifest: &Manifest) -> Result<(), String> {
    require(manifest.watches.len() <= MOST_ENTRIES, || {
        format!("more than {MOST_ENTRIES} watches")
    })?;
    for Watch { target, namespace, label_selector, .. } in &manifest.watches {
        let named = if namespace.is_empty() { Ok(()) } else { dns_label(namespace).map(drop) };
        let checks = named.and(Selector::parse(label_selector));
        checks.map_err(|cause| format!("the watch of {}: {cause}", target.kind))?;
    }
    for controller in &manifest.controllers {
        let Controller { name, target, owns, label_selector, field_selector, .. } = controller;
        let is_plain = owns.is_empty() && label_selector.is_empty() && field_selector.is_empty();
        require(is_plain && !controller.finalize && !controller.writes_status, || {
            format!(
                "controller {name}: in an unmanaged plugin it has only a kind, a name and workers"
            )
        })?;
        require(manifest.watches.iter().any(|watch| watch.target == *target), || {
            format!("controller {name}: add a watch of {}", target.kind)
        })?;
    }
    Ok(())
}

fn check_webhook(webhook: &Webhook) -> Result<(), String> {
    require(!webhook.operations.is_empty(), || "it has no operations".into())?;
    require(webhook.reinvocation_policy.is_none() || webhook.role == WebhookRole::Mutate, || {
        "only a webhook that mutates has a reinvocationPolicy".into()
    })?;
    require(webhook.replicas_path.is_none() || webhook.role == WebhookRole::Validate, || {
        "only a webhook that validates has a replicasPath".into()
    })?;
    distinct("the subresource", webhook.subresources.iter().cloned())?;
    for name in webhook.subresources.iter().filter(|name| !name.is_empty()) {
        dns_label(name).map_err(|cause| format!("subresources: {cause}"))?;
    }
    let conditions = &webhook.match_conditions;
    distinct("the match condition", conditions.iter().map(|each| each.name.clone()))?;
    require(conditions.len() <= 64, || "Kubernetes takes at most 64 matchConditions".into())?;
    let is_path = |path: &String| {
        path.starts_with(".spec.") && path.len() <= 128 && !path.contains(['/', '[', '~'])
    };
    require(webhook.replicas_path.as_ref().is_none_or(is_path), || {
        "write replicasPath like .spec.replicas".into()
    })
}

fn check_definition(crd: &Crd) -> Result<(), String> {
    require(names::is_kind(crd.kind()), || "a kind is written in CamelCase".into())?;
    require(names::is_dns_name(crd.group()) && crd.group().contains('.'), || {
        format!("the group {:?} must be a DNS name with a dot", crd.group())
    })?;
    dns_label(crd.plural()).map_err(|cause| format!("plural: {cause}"))?;
    let name = format!("{}.{}", crd.plural(), crd.group());
    require(crd.name() == name, || format!("its definition must be named {name}"))?;
    require(name != "plugins.oarlock.dev", || "that definition is the host's own".into())?;
    let versions = crd.versions();
    distinct("version", versions.iter().map(|version| version["name"].text().into()))?;
    versions.iter().try_for_each(|version| dns_label(version["name"].text()).map(drop))?;
    let stored = versions.iter().filter(|version| version["storage"] == true).count();
    require(stored == 1, || {
        format!("exactly one version must be the storage version, not {stored}")
    })
}

fn check_references(manifest: &Manifest) -> Result<(), String> {
    let mut seen = HashMap::new();
    for crd in &manifest.definitions {
        seen.insert(crd.group_kind(), (crd.plural(), crd.scope()));
    }
    // Their plural is all that the rules of an unmanaged plugin's webhooks say of a kind.
    let reviewed = manifest.webhooks.iter().filter(|_| !manifest.unmanaged);
    for found in manifest.used_kinds().chain(reviewed.map(|webhook| &webhook.target)) {
        let KindRef { api_version, kind, plural, scope } = found;
        let sound =
            names::is_api_version(api_version) && names::is_kind(kind) && is_dns_label(plural);
        require(sound, || format!("{api_version:?}, {kind:?} and {plural:?} do not name a kind"))?;
        let (known_plural, known_scope) =
            *seen.entry(found.group_kind()).or_insert((plural, *scope));
        require(known_plural == plural, || {
            format!("{kind} has two plurals, {known_plural} and {plural}; they must agree")
        })?;
        require(known_scope == *scope, || format!("{kind} has two scopes; they must agree"))?;
        if let Some(crd) = manifest.definition(&found.group_kind()) {
            let served = crd.version(found.version()).is_some_and(|each| each["served"] == true);
            require(served, || {
                format!("{kind} is used at {api_version}, which it does not serve")
            })?;
        }
    }
    Ok(())
}

pub(super) fn check_metric(metric: &Metric) -> Result<(), String> {
    let is_name = |name: &str| {
        name.len() <= 128
            && name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
    };
    let name = &metric.name;
    require(is_name(name), || format!("metric {name:?}: use letters, digits and underscores"))?;
    let reserved = name == "up" || RESERVED_METRICS.iter().any(|prefix| name.starts_with(prefix));
    require(!reserved, || {
        format!("metric {name}: that name is reserved; start with the plugin's")
    })?;
    let is_derived = ["_bucket", "_count", "_sum"].iter().any(|suffix| name.ends_with(suffix));
    require(!is_derived, || {
        format!("metric {name}: that ending is reserved for a histogram's series")
    })?;
    distinct("the label", metric.labels.iter().cloned())?;
    for label in &metric.labels {
        let added = ["plugin", "le"].contains(&label.as_str())
            || (metric.per_object && ["namespace", "name"].contains(&label.as_str()));
        require(is_name(label) && !added, || {
            format!("metric {name}: cannot have the label {label:?}")
        })?;
    }
    require(metric.buckets.len() <= 64 && metric.buckets.is_sorted_by(|a, b| a < b), || {
        format!("metric {name}: give at most 64 buckets, in rising order")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::{Value, json};

    fn fault(pointer: &str, value: Value) -> String {
        let mut manifest = json!({
            "manifestVersion": 1, "name": "a", "metrics": [], "permissions": [],
            "kinds": [{
                "group": "a.example", "kind": "A", "plural": "as",
                "versions": [{ "name": "v1", "storage": true }, { "name": "v2", "storage": false }],
            }],
            "controllers": [{ "apiVersion": "a.example/v1", "kind": "A", "plural": "as", "scope": "Namespaced" }],
        });
        Manifest::parse(&manifest.to_string()).unwrap();
        *manifest.pointer_mut(pointer).unwrap() = value;
        Manifest::parse(&manifest.to_string()).unwrap_err().message
    }

    #[test]
    fn each_fault_is_named() {
        let wildcard = json!([{ "apiGroups": [""], "resources": ["*"], "verbs": ["get"] }]);
        let cases = [
            ("/manifestVersion", json!(2), "newer Oarlock"),
            ("/name", json!("A b"), "not a DNS label"),
            ("/kinds/0/versions/1/storage", json!(true), "exactly one version"),
            (
                "/kinds/0/versions/1",
                json!({ "name": "v2", "stroage": true }),
                "did you mean `storage`",
            ),
            ("/controllers/0/plural", json!("bs"), "two plurals"),
            ("/controllers/0/scope", json!("Cluster"), "two scopes"),
            ("/controllers/0/apiVersion", json!("a.example/v3"), "does not serve"),
            ("/controllers/0/apiVersion", json!("../v1"), "do not name a kind"),
            ("/metrics", json!([{ "name": "workqueue_depth", "type": "gauge" }]), "reserved"),
            ("/permissions", wildcard, "wildcard"),
        ];
        for (pointer, value, expected) in cases {
            let message = fault(pointer, value);
            assert!(message.contains(expected), "{pointer}: {message}");
        }
    }
}
