//! The permissions that a manifest asks for, with those that they imply.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::{Value, json};

use super::kind::{KindRef, Scope};
use super::manifest::Manifest;
use super::rules::{Grant, Rule};
use crate::common::json::Json;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Grants(pub BTreeSet<Grant>);

impl Grants {
    pub fn of(manifest: &Manifest) -> Self {
        let mut all = Self::default();
        for grant in manifest.permissions.iter().flat_map(Rule::grants) {
            let by_name = grant.verb == "get" && grant.name.is_some();
            if (grant.verb == "list" || by_name) && !grant.resource.contains('/') {
                all.0.insert(Grant { verb: "watch".into(), ..grant.clone() });
            }
            all.0.insert(grant);
        }
        // An unmanaged plugin's permissions are installed before its controllers are known.
        for controller in manifest.controllers.iter().filter(|_| !manifest.unmanaged) {
            let target = &controller.target;
            all.add(target, "", &["get", "list", "watch"]);
            // The Events of cluster-scoped objects go to `default`, whatever namespaces are watched.
            let (api_version, kind, plural) = ("v1".into(), "Event".into(), "events".into());
            all.add(&KindRef { api_version, kind, plural, scope: target.scope }, "", &["create"]);
            if controller.writes_status {
                all.add(target, "/status", &["patch"]);
            }
            if controller.finalize {
                all.add(target, "", &["patch"]);
            }
            for child in &controller.owns {
                all.add(target, "/finalizers", &["update"]);
                let verbs = ["get", "list", "watch", "create", "patch", "delete"];
                all.add_in(controller.child_namespace.as_deref(), child, "", &verbs);
            }
        }
        all
    }

    /// What is installed: those that a revision needs, and the right to hold an owner until its far
    /// children are deleted. A revision runs without that. On another's kind it would let the plugin
    /// change what it only reads, so there it comes only with children that are sure to be far.
    pub fn to_install(manifest: &Manifest, namespaces: &[String]) -> Self {
        let mut all = Self::of(manifest);
        for controller in
            manifest.controllers.iter().filter(|each| each.may_have_far_children(namespaces))
        {
            if manifest.definition(&controller.target.group_kind()).is_some()
                || controller.child_namespace.is_some()
                || controller.owns.iter().any(|child| child.scope == Scope::Cluster)
            {
                all.add(&controller.target, "", &["patch"]);
            }
        }
        // A Scale has only the replicas, so the host reads the object that the validator is to judge.
        for webhook in manifest.webhooks.iter().filter(|each| manifest.scaled_by(each).is_some()) {
            all.add(&webhook.target, "", &["get"]);
        }
        // An exec over a WebSocket is a GET to the API server.
        let exec = all.filter(|grant| grant.resource == "pods/exec" && grant.verb == "create");
        all.0.extend(exec.0.into_iter().map(|grant| Grant { verb: "get".into(), ..grant }));
        all
    }

    /// The grants in the rules of a Role or ClusterRole.
    pub fn in_role(role: &Value) -> Self {
        let words = |list: &Value| list.items().iter().map(|word| word.text().into()).collect();
        let rule = |rule: &Value| Rule {
            api_groups: words(&rule["apiGroups"]),
            resources: words(&rule["resources"]),
            verbs: words(&rule["verbs"]),
            resource_names: words(&rule["resourceNames"]),
            scope: Scope::default(),
            namespace: None,
        };
        Self(role["rules"].items().iter().flat_map(|each| rule(each).grants()).collect())
    }

    fn add(&mut self, kind: &KindRef, subresource: &str, verbs: &[&str]) {
        self.add_in(None, kind, subresource, verbs);
    }

    fn add_in(
        &mut self,
        namespace: Option<&str>,
        kind: &KindRef,
        subresource: &str,
        verbs: &[&str],
    ) {
        self.0.extend(verbs.iter().map(|verb| Grant {
            scope: kind.scope,
            namespace: namespace.map(String::from),
            group: kind.group().into(),
            resource: format!("{}{subresource}", kind.plural),
            name: None,
            verb: (*verb).into(),
        }));
    }

    /// With no name, asks about every object of the resource. A confined grant does not count.
    pub fn allow(&self, verb: &str, group: &str, resource: &str, name: Option<&str>) -> bool {
        self.allow_in("", verb, group, resource, name)
    }

    /// Also counts the grants that are confined to this namespace.
    pub fn allow_in(
        &self,
        namespace: &str,
        verb: &str,
        group: &str,
        resource: &str,
        name: Option<&str>,
    ) -> bool {
        self.0.iter().any(|grant| {
            (&*grant.verb, &*grant.group, &*grant.resource) == (verb, group, resource)
                && (grant.name.is_none() || grant.name.as_deref() == name)
                && grant.namespace.as_deref().is_none_or(|only| only == namespace)
        })
    }

    /// The grants of each role, by its namespace. That of the ClusterRole is empty.
    pub fn by_namespace(&self, watched: &[String]) -> BTreeMap<String, Self> {
        let (mut roles, everywhere) = (BTreeMap::<String, Self>::new(), [String::new()]);
        for grant in &self.0 {
            let places: &[String] = match &grant.namespace {
                Some(only) => std::slice::from_ref(only),
                None if grant.scope == Scope::Namespaced && !watched.is_empty() => watched,
                None => &everywhere,
            };
            for place in places {
                let role = roles.entry(place.clone()).or_default();
                role.0.insert(Grant { namespace: None, ..grant.clone() });
            }
        }
        roles
    }

    pub fn filter(&self, keep: impl Fn(&Grant) -> bool) -> Self {
        Self(self.0.iter().filter(|grant| keep(grant)).cloned().collect())
    }

    /// Those that `other` does not cover.
    pub fn beyond(&self, other: &Self) -> Self {
        self.filter(|Grant { namespace, verb, group, resource, name, .. }| {
            let namespace = namespace.as_deref().unwrap_or_default();
            !other.allow_in(namespace, verb, group, resource, name.as_deref())
        })
    }

    pub fn summary(&self) -> Vec<Summary<'_>> {
        let mut verbs = BTreeMap::<_, BTreeSet<&str>>::new();
        for Grant { namespace, group, resource, name, verb, .. } in &self.0 {
            let key = (namespace.as_deref(), &**group, &**resource, name.as_deref());
            verbs.entry(key).or_default().insert(verb);
        }
        let summary = |((namespace, group, resource, name), verbs)| Summary {
            namespace,
            group,
            resource,
            name,
            verbs,
        };
        verbs.into_iter().map(summary).collect()
    }

    /// A rule cannot name a namespace, so this leaves out the confined grants.
    /// [`by_namespace`](Self::by_namespace) puts those in a role of their own.
    pub fn policy_rules(&self) -> Vec<Value> {
        let rule = |Summary { group, resource, name, verbs, .. }| {
            let mut rule = json!({ "apiGroups": [group], "resources": [resource], "verbs": verbs });
            if let Some(name) = name {
                rule["resourceNames"] = json!([name]);
            }
            rule
        };
        self.summary().into_iter().filter(|each| each.namespace.is_none()).map(rule).collect()
    }
}

/// All the verbs on one resource.
pub struct Summary<'a> {
    namespace: Option<&'a str>,
    group: &'a str,
    resource: &'a str,
    name: Option<&'a str>,
    verbs: BTreeSet<&'a str>,
}

impl fmt::Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Vec::from_iter(self.verbs.clone()).join(","), self.resource)?;
        if !self.group.is_empty() {
            write!(f, " ({})", self.group)?;
        }
        self.name.map_or(Ok(()), |name| write!(f, " named {name}"))?;
        self.namespace.map_or(Ok(()), |namespace| write!(f, " in {namespace}"))
    }
}

#[test]
fn confined_grants_go_into_one_role_whatever_is_watched() {
    let jobs = json!({ "apiVersion": "batch/v1", "kind": "Job", "plural": "jobs" });
    let controller = json!({
        "apiVersion": "v1", "kind": "Service", "plural": "services", "owns": [jobs], "childNamespace": "runs",
    });
    let pods =
        json!({ "apiGroups": [""], "resources": ["pods"], "verbs": ["list"], "namespace": "runs" });
    let manifest = json!({ "manifestVersion": 1, "name": "p", "controllers": [controller], "permissions": [pods] });
    let grants = Grants::of(&Manifest::parse(&manifest.to_string()).unwrap());
    assert!(grants.allow_in("runs", "create", "batch", "jobs", None));
    assert!(!grants.allow_in("a", "create", "batch", "jobs", None));
    for (watched, home) in [(Vec::new(), ""), (vec!["a".to_owned()], "a")] {
        let roles = grants.by_namespace(&watched);
        let places = |verb: &str, group: &str, resource: &str| {
            let found = roles.iter().filter(|(_, role)| role.allow(verb, group, resource, None));
            Vec::from_iter(found.map(|(namespace, _)| namespace.clone()))
        };
        assert_eq!(places("create", "batch", "jobs"), ["runs"]);
        assert_eq!(places("watch", "", "pods"), ["runs"]);
        assert_eq!(places("list", "", "services"), [home]);
    }
}
