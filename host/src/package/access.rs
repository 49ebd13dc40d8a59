//! A plugin's ServiceAccount and RBAC.

use serde_json::{Value, json};

use super::object::object;
use super::plugin::Package;
use crate::cluster::Resource;
use crate::cluster::resource::{
    CLUSTER_ROLE_BINDINGS, CLUSTER_ROLES, NAMESPACES, ROLE_BINDINGS, ROLES, SERVICE_ACCOUNTS,
};
use crate::common::names::{ALLOW_HTTP_ANNOTATION, HOST};
use crate::contract::grants::Grants;
use crate::contract::kind::Scope;
use crate::webhook::injection;

/// A role and its binding to an account, given by namespace and name. With no namespace, cluster-wide.
pub(super) fn grant(
    namespace: &str,
    name: &str,
    rules: Vec<Value>,
    account: (&str, &str),
) -> [Value; 2] {
    let (role, binding) = match namespace {
        "" => (&*CLUSTER_ROLES, &*CLUSTER_ROLE_BINDINGS),
        _ => (&*ROLES, &*ROLE_BINDINGS),
    };
    let bound = json!({
        "roleRef": { "apiGroup": role.group(), "kind": role.kind, "name": name },
        "subjects": [{ "kind": "ServiceAccount", "namespace": account.0, "name": account.1 }],
    });
    [
        object(role, namespace, name, json!({ "rules": rules })),
        object(binding, namespace, name, bound),
    ]
}

impl Package<'_> {
    /// What a plugin that is kept to some namespaces gets cluster-wide, apart from creating Events.
    pub fn beyond_namespaces(&self) -> Grants {
        let is_kept = !self.settings.namespaces.is_empty();
        Grants::of(self.manifest).filter(|grant| {
            is_kept
                && grant.scope == Scope::Cluster
                && (&*grant.resource, &*grant.verb) != ("events", "create")
        })
    }

    pub fn access(&self) -> Vec<Value> {
        let (name, namespaces) = (self.contents.name, self.contents.namespaces);
        let annotations =
            self.allow_http.as_ref().map(|hosts| json!({ ALLOW_HTTP_ANNOTATION: hosts }));
        let account = json!({ "metadata": { "annotations": annotations }, "automountServiceAccountToken": false });
        let mut objects = vec![object(&SERVICE_ACCOUNTS, &namespaces.plugins, name, account)];

        let watched = &self.settings.namespaces;
        for (namespace, grants) in Grants::to_install(self.manifest, watched).by_namespace(watched)
        {
            objects.extend(grant(
                &namespace,
                &namespaces.role(name),
                grants.policy_rules(),
                (&namespaces.plugins, name),
            ));
        }

        let rules = self.host_rules();
        if !rules.is_empty() {
            objects.extend(grant("", &namespaces.host_role(name), rules, (&namespaces.host, HOST)));
        }
        objects
    }

    /// What the host does on the plugin's behalf, each on objects of one name.
    fn host_rules(&self) -> Vec<Value> {
        const KEEP: &[&str] = &["get", "patch", "watch"];
        let (name, namespaces, watched) =
            (self.contents.name, self.contents.namespaces, &self.settings.namespaces);
        let rule = |resource: &Resource, names: &[String], verbs: &[&str]| json!({ "apiGroups": [resource.group()], "resources": [resource.plural], "resourceNames": names, "verbs": verbs });
        let mut rules = Vec::new();
        if self.endpoint.is_some() && self.manifest.has_webhooks() {
            let targets = injection::targets(name, self.manifest, namespaces);
            rules.extend(targets.into_iter().map(|(resource, name)| rule(resource, &[name], KEEP)));
        }
        let holds_access = !watched.is_empty() && self.manifest.may_hold_finalizers(watched);
        // A deleted namespace looks like a revoked right to anyone who cannot see that it is gone.
        let mut seen = self.manifest.named_namespaces();
        if holds_access || watched.len() > 1 {
            seen.extend(watched);
        }
        if !seen.is_empty() {
            rules.push(rule(&NAMESPACES, &Vec::from_iter(seen.into_iter().cloned()), &["get"]));
        }
        // The API server lets this change finalizers, but no rule or subject that the host lacks itself.
        if holds_access {
            rules.extend(
                [&ROLES, &ROLE_BINDINGS]
                    .map(|resource| rule(resource, &[namespaces.role(name)], KEEP)),
            );
        }
        rules
    }
}
