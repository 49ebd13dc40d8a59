//! One rule of the permissions in a manifest.

use serde::Deserialize;

use super::kind::Scope;
use crate::common::names::dns_label;

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Rule {
    pub(super) api_groups: Vec<String>,
    pub(super) resources: Vec<String>,
    pub(super) verbs: Vec<String>,
    #[serde(default)]
    pub(super) resource_names: Vec<String>,
    #[serde(default)]
    pub(super) scope: Scope,
    /// The one namespace in which it holds, whichever are watched.
    pub(super) namespace: Option<String>,
}

impl Rule {
    pub(super) fn size(&self) -> usize {
        let lists = [&self.api_groups, &self.resources, &self.verbs, &self.resource_names];
        lists.iter().fold(1, |size, list| size.saturating_mul(list.len().max(1)))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let lists = [&self.api_groups, &self.resources, &self.verbs];
        if lists.iter().any(|list| list.is_empty()) {
            return Err("permissions: each rule needs apiGroups, resources and verbs".into());
        }
        if lists.into_iter().flatten().any(|word| word.contains('*')) {
            return Err("permissions: name each group, resource and verb, with no wildcard".into());
        }
        if let Some(namespace) = &self.namespace {
            dns_label(namespace).map_err(|cause| format!("permissions: namespace: {cause}"))?;
            if self.scope == Scope::Cluster {
                return Err("permissions: a rule with the scope Cluster has no namespace".into());
            }
        }
        Ok(())
    }

    pub(super) fn grants(&self) -> Vec<Grant> {
        let mut names: Vec<_> = self.resource_names.iter().cloned().map(Some).collect();
        names.resize(names.len().max(1), None);
        let mut grants = Vec::new();
        for group in &self.api_groups {
            for resource in &self.resources {
                for (verb, name) in
                    self.verbs.iter().flat_map(|v| names.iter().map(move |n| (v, n)))
                {
                    let (group, resource) = (group.clone(), resource.clone());
                    let (name, verb) = (name.clone(), verb.clone());
                    let (scope, namespace) = (self.scope, self.namespace.clone());
                    grants.push(Grant { scope, namespace, group, resource, name, verb });
                }
            }
        }
        grants
    }
}

/// One verb on one resource.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grant {
    pub scope: Scope,
    /// The one namespace to which it is confined. Without one it holds in all that are watched.
    pub namespace: Option<String>,
    pub group: String,
    /// With its subresource, if it has one.
    pub resource: String,
    pub name: Option<String>,
    pub verb: String,
}
