//! A plugin's permissions, from the operator's roles.

use std::collections::BTreeSet;

use anyhow::{bail, ensure};
use serde_json::{Value, json};

use super::documents::Documents;
use super::roles::{self, Role};
use crate::common::json::Json;
use crate::contract::grants::Grants;
use crate::contract::kind::{KindRef, Scope};
use crate::contract::rules::Grant;

const VERBS: [&str; 8] =
    ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch"];
/// `*` on these includes the verbs without which Kubernetes refuses a role that grants more.
const ROLE_VERBS: [&str; 2] = ["bind", "escalate"];

/// What the user accepts of roles that a plugin cannot have exactly as they are.
#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
pub struct Widening {
    /// Take `*` in a role's groups and resources for the built-in kinds and the project's own
    #[arg(long)]
    expand_wildcards: bool,
    /// Grant the rules of a namespaced Role in every namespace that the plugin watches
    #[arg(long)]
    pub widen_roles: bool,
}

pub fn of_roles(
    documents: &Documents,
    kinds: &[KindRef],
    widening: &Widening,
) -> anyhow::Result<Vec<Value>> {
    let mut all = Grants::default();
    // The roles for the whole cluster come first, so a local one is judged only by what it adds.
    for Role { name, object, is_local } in roles::of_manager(documents)? {
        let mut own = Grants::default();
        for grant in Grants::in_role(object).0 {
            let named = spell_out(&grant, kinds, widening.expand_wildcards, name)?;
            own.0.extend(named.into_iter().flat_map(with_verbs));
        }
        let added = own.beyond(&all);
        if is_local
            && !widening.widen_roles
            && let Some(first) = added.summary().first()
        {
            bail!(
                "the role {name} grants `{first}` in one namespace, and a plugin has its permissions in every namespace \
                 that it watches; accept that with --widen-roles, and limit them with `namespaces` in settings.yaml"
            );
        }
        all.0.extend(own.0);
    }
    Ok(scoped_rules(&all, kinds))
}

/// The `permissions` of a manifest. A resource that is not among `kinds` is taken to be namespaced.
pub fn scoped_rules(grants: &Grants, kinds: &[KindRef]) -> Vec<Value> {
    let mut rules = grants.policy_rules();
    for rule in &mut rules {
        let (group, resource) = (rule["apiGroups"][0].text(), rule["resources"][0].text());
        let plural = resource.split('/').next();
        let kind = kinds.iter().find(|kind| kind.group() == group && Some(&*kind.plural) == plural);
        rule["scope"] = json!(kind.map_or(Scope::Namespaced, |kind| kind.scope));
    }
    rules
}

fn spell_out(
    grant: &Grant,
    kinds: &[KindRef],
    may_expand: bool,
    role: &str,
) -> anyhow::Result<BTreeSet<Grant>> {
    let Grant { group, resource, .. } = grant;
    if group != "*" && !resource.contains('*') {
        return Ok([grant.clone()].into());
    }
    let wildcard = format!(
        "the role {role} has a wildcard, `{resource}` in the group {group:?}, and a plugin names what it may use"
    );
    let (plural, subresource) = resource.split_at(resource.find('/').unwrap_or(resource.len()));
    let mut named = BTreeSet::new();
    for kind in kinds.iter().filter(|kind| {
        ["*", kind.group()].contains(&&**group) && ["*", &kind.plural].contains(&plural)
    }) {
        let is_own = !crate::common::names::is_built_in(kind.group());
        let subresources = match resource == "*" && is_own {
            true => vec!["", "/status", "/finalizers"],
            // In a role, `pods/*` is only a name, which matches nothing.
            false => Vec::from_iter(Some(subresource).filter(|name| *name != "/*")),
        };
        named.extend(subresources.into_iter().map(|subresource| Grant {
            group: kind.group().into(),
            resource: format!("{}{subresource}", kind.plural),
            ..grant.clone()
        }));
    }
    ensure!(
        !named.is_empty() || subresource == "/*",
        "{wildcard}; spell it out in a copy of the manifests, and pass them as --manifests"
    );
    ensure!(
        may_expand || named.is_empty(),
        "{wildcard}; pass --expand-wildcards to take it for the built-in kinds and the project's own"
    );
    Ok(named)
}

/// The grant with its verb spelt out, and with those that the host uses to carry it out.
fn with_verbs(grant: Grant) -> Vec<Grant> {
    let is_role = grant.group == "rbac.authorization.k8s.io" && grant.resource.ends_with("roles");
    let verbs = match &*grant.verb {
        "*" if is_role => [&VERBS[..], &ROLE_VERBS].concat(),
        "*" if grant.resource.contains('/') => vec!["create", "get", "patch", "update"],
        "*" => VERBS.into(),
        // The guard on deletes must see each object, so the host lists them and deletes each.
        "deletecollection" => vec!["delete", "deletecollection", "list"],
        verb => vec![verb],
    };
    verbs.into_iter().map(|verb| Grant { verb: verb.into(), ..grant.clone() }).collect()
}

/// The kubelet reads these for a Pod, and the host reads them as the plugin.
pub fn for_environment(process: &Value) -> Vec<Value> {
    let variables = process["env"].as_object().into_iter().flat_map(|env| env.values());
    let sources = [("secretKeyRef", "secrets"), ("configMapKeyRef", "configmaps")];
    let rules = variables.flat_map(|variable| {
        sources.into_iter().filter_map(move |(source, resource)| {
            let name = variable.get(source)?.get("name")?;
            Some(json!({ "apiGroups": [""], "resources": [resource], "verbs": ["get"], "resourceNames": [name] }))
        })
    });
    rules.collect()
}
