//! What `describe` returns. `docs/plugin-api.md` gives the format.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::crd::{Crd, DefinedKind, GivenCrd};
use super::kind::{KindRef, Scope};
use super::process::Process;
use super::rules::Rule;
use crate::common::json::Json;
use crate::common::names;
use crate::common::selector::{Labels, Selector};
use crate::common::units::Size;

/// What the host writes in a condition, beside its type and status.
pub const CONDITION_DETAILS: [&str; 4] =
    ["reason", "message", "lastTransitionTime", "observedGeneration"];

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Controller {
    #[serde(rename = "kind", alias = "apiVersion", alias = "plural", alias = "scope")]
    pub target: KindRef,
    #[serde(default)]
    pub name: String,
    #[serde(default)]
    pub owns: Vec<KindRef>,
    /// The one namespace of all its children of those kinds, whichever are watched.
    pub child_namespace: Option<String>,
    #[serde(default)]
    pub finalize: bool,
    #[serde(default)]
    pub label_selector: String,
    #[serde(default)]
    pub field_selector: String,
    #[serde(default)]
    pub writes_status: bool,
    /// Whether the host writes no status, even on a kind that the plugin defines.
    #[serde(default)]
    pub leaves_status: bool,
    /// The finalizers that the plugin adds and removes itself, for which `finalize` is also called.
    #[serde(default)]
    pub also_finalizes: Vec<String>,
    /// The most calls at once that it can bear, whatever the settings allow.
    pub workers: Option<usize>,
    /// What its queue is called: the group kind, and for any but a kind's first controller `/name` too.
    #[serde(skip)]
    pub queue: Arc<str>,
    /// Whether the kind's status has room for what the host adds to it.
    #[serde(skip)]
    pub has_conditions: bool,
    #[serde(skip)]
    pub has_observed_generation: bool,
    /// The fields that the schema's conditions lack.
    #[serde(skip)]
    pub lacks_in_conditions: Vec<&'static str>,
}

/// Objects whose changes an unmanaged plugin is told of.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Watch {
    #[serde(rename = "kind", alias = "apiVersion", alias = "plural", alias = "scope")]
    pub target: KindRef,
    /// Empty for all.
    #[serde(default)]
    pub namespace: String,
    #[serde(default)]
    pub label_selector: String,
    #[serde(default)]
    pub field_selector: String,
    #[serde(default)]
    pub metadata_only: bool,
}

impl Watch {
    /// Its field selector is taken to select the object.
    pub fn selects(&self, kind: &KindRef, namespace: &str, labels: &Labels) -> bool {
        self.target == *kind
            && ["", namespace].contains(&&*self.namespace)
            && Selector::parse(&self.label_selector).is_ok_and(|selector| selector.matches(labels))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum WebhookRole {
    Validate,
    Mutate,
}

impl WebhookRole {
    pub const ALL: [Self; 2] = [Self::Mutate, Self::Validate];

    /// Its export, and the first part of its path.
    pub fn verb(self) -> &'static str {
        match self {
            Self::Validate => "validate",
            Self::Mutate => "mutate",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Operation {
    Create,
    Update,
    Delete,
    Connect,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FailurePolicy {
    #[default]
    Fail,
    Ignore,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Webhook {
    #[serde(rename = "kind", alias = "apiVersion", alias = "plural", alias = "scope")]
    pub target: KindRef,
    pub name: String,
    #[serde(rename = "type")]
    pub role: WebhookRole,
    #[serde(default = "create_and_update")]
    pub operations: Vec<Operation>,
    #[serde(default)]
    pub failure_policy: FailurePolicy,
    #[serde(default)]
    pub namespace_selector: serde_json::Map<String, Value>,
    #[serde(default)]
    pub object_selector: serde_json::Map<String, Value>,
    pub reinvocation_policy: Option<ReinvocationPolicy>,
    #[serde(default)]
    pub match_conditions: Vec<MatchCondition>,
    /// In place of the resource itself, which is `""` among them.
    #[serde(default)]
    pub subresources: Vec<String>,
    /// For a kind whose definition the host does not have.
    pub replicas_path: Option<String>,
    /// What the export is given in place of the name.
    pub handler: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReinvocationPolicy {
    Never,
    IfNeeded,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MatchCondition {
    pub name: String,
    pub expression: String,
}

impl Webhook {
    pub fn handler(&self) -> &str {
        self.handler.as_deref().unwrap_or(&self.name)
    }

    pub fn path(&self, plugin: &str) -> String {
        format!("/{}/{plugin}/{}", self.role.verb(), self.name)
    }
}

fn create_and_update() -> Vec<Operation> {
    vec![Operation::Create, Operation::Update]
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MetricKind {
    Counter,
    Gauge,
    Histogram,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Metric {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: MetricKind,
    #[serde(default)]
    pub help: String,
    #[serde(default)]
    pub labels: Vec<String>,
    #[serde(default)]
    pub buckets: Vec<f64>,
    #[serde(default)]
    pub per_object: bool,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Manifest {
    pub name: String,
    #[serde(default)]
    pub version: String,
    pub memory: Option<Size>,
    #[serde(default)]
    pub(super) kinds: Vec<DefinedKind>,
    #[serde(default, rename = "crds")]
    pub(super) given_crds: Vec<GivenCrd>,
    #[serde(default)]
    pub controllers: Vec<Controller>,
    #[serde(default)]
    pub webhooks: Vec<Webhook>,
    #[serde(default)]
    pub permissions: Vec<Rule>,
    #[serde(default)]
    pub metrics: Vec<Metric>,
    /// Whether it routes its own events, and the host adds nothing to its objects.
    #[serde(default)]
    pub unmanaged: bool,
    #[serde(default)]
    pub watches: Vec<Watch>,
    #[serde(default)]
    pub resync_ms: u64,
    /// With this, each revision begins with a call of `start`.
    pub process: Option<Process>,
    /// Every definition, from `kinds` and `crds` alike.
    #[serde(skip)]
    pub definitions: Vec<Crd>,
}

impl Manifest {
    pub fn definition(&self, group_kind: &str) -> Option<&Crd> {
        self.definitions.iter().find(|crd| crd.group_kind() == group_kind)
    }

    /// Of the object's own version, if the plugin defines its kind.
    pub fn schema_of(&self, object: &Value) -> Option<&Value> {
        let api_version = object["apiVersion"].as_str()?;
        let crd = self.definition(&names::group_kind(api_version, object["kind"].as_str()?))?;
        Some(&crd.version(names::version_of(api_version))?["schema"]["openAPIV3Schema"])
    }

    /// Where an object has the replicas that its scale subresource sets, if that is known.
    pub fn replicas_pointer(&self, api_version: &str, kind: &str) -> Option<String> {
        let is_workload = ["Deployment", "ReplicaSet", "StatefulSet"].contains(&kind);
        if (names::group_of(api_version) == "apps" && is_workload)
            || kind == "ReplicationController"
        {
            return Some("/spec/replicas".into());
        }
        let crd = self.definition(&names::group_kind(api_version, kind))?;
        let scale = &crd.version(names::version_of(api_version))?["subresources"]["scale"];
        Some(scale["specReplicasPath"].as_str()?.replace('.', "/"))
    }

    /// Where the replicas are, if this webhook also judges a scale as an update of the whole object.
    pub fn scaled_by(&self, webhook: &Webhook) -> Option<String> {
        let Webhook { target, role, operations, subresources, replicas_path, .. } = webhook;
        let judges = *role == WebhookRole::Validate
            && !self.unmanaged
            && operations.contains(&Operation::Update)
            && !subresources.iter().any(|name| name == "scale")
            && (subresources.is_empty() || subresources.iter().any(String::is_empty));
        let given = replicas_path.as_ref().map(|path| path.replace('.', "/"));
        given
            .or_else(|| self.replicas_pointer(&target.api_version, &target.kind))
            .filter(|_| judges)
    }

    /// By its queue. A group kind gives that kind's first controller.
    pub fn controller(&self, queue: &str) -> Option<&Controller> {
        self.controllers.iter().find(|controller| *controller.queue == *queue)
    }

    /// Every kind that it defines, in each served version.
    pub fn defined_kinds(&self) -> impl Iterator<Item = KindRef> {
        self.definitions.iter().flat_map(|crd| {
            let served = crd.versions().iter().filter(|version| version["served"] == true);
            served.map(|version| KindRef {
                api_version: format!("{}/{}", crd.group(), version["name"].text()),
                kind: crd.kind().into(),
                plural: crd.plural().into(),
                scope: crd.scope(),
            })
        })
    }

    /// Every kind that it reconciles, owns or watches.
    pub fn used_kinds(&self) -> impl Iterator<Item = &KindRef> {
        let controlled =
            self.controllers.iter().flat_map(|each| each.owns.iter().chain([&each.target]));
        controlled.chain(self.watches.iter().map(|watch| &watch.target))
    }

    /// Where all children of this kind are, if they are confined.
    pub fn child_namespace(&self, group_kind: &str) -> Option<&str> {
        let owner = self.controllers.iter().find(|each| each.owned(group_kind).is_some())?;
        owner.child_namespace.as_deref()
    }

    /// Those in which it asks for rights, whichever are watched.
    pub fn named_namespaces(&self) -> BTreeSet<&String> {
        let of_children = self.controllers.iter().filter_map(|each| each.child_namespace.as_ref());
        of_children
            .chain(self.permissions.iter().filter_map(|rule| rule.namespace.as_ref()))
            .collect()
    }

    pub fn webhooks_of(&self, role: WebhookRole) -> impl Iterator<Item = &Webhook> {
        self.webhooks.iter().filter(move |webhook| webhook.role == role)
    }

    pub fn converted(&self) -> impl Iterator<Item = &Crd> {
        self.definitions.iter().filter(|crd| crd.converts)
    }

    /// Whether objects in the watched namespaces can get one of the plugin's finalizers.
    pub fn may_hold_finalizers(&self, namespaces: &[String]) -> bool {
        let mut namespaced =
            self.controllers.iter().filter(|each| each.target.scope == Scope::Namespaced);
        namespaced.any(|each| each.finalize || each.may_have_far_children(namespaces))
    }

    pub fn has_webhooks(&self) -> bool {
        !self.webhooks.is_empty() || self.converted().next().is_some()
    }

    /// The exports that what it declares will be called through.
    pub fn exports(&self) -> Vec<&'static str> {
        let mut exports: Vec<_> = self.webhooks.iter().map(|webhook| webhook.role.verb()).collect();
        exports.extend(self.controllers.first().map(|_| "reconcile"));
        exports.extend(self.controllers.iter().find(|each| each.finalize).map(|_| "finalize"));
        exports.extend(self.converted().next().map(|_| "convert"));
        exports.extend(self.watches.first().map(|_| "route"));
        exports.extend(self.process.as_ref().map(|_| "start"));
        exports
    }
}

impl Controller {
    pub fn owned(&self, group_kind: &str) -> Option<&KindRef> {
        self.owns.iter().find(|owned| owned.group_kind() == group_kind)
    }

    /// Whether a child could be where it can have no owner reference, given the watched namespaces.
    pub fn may_have_far_children(&self, namespaces: &[String]) -> bool {
        let is_home = |only: &String| self.child_namespace.as_ref().is_none_or(|own| own == only);
        let is_all_in_one = matches!(namespaces, [only] if is_home(only));
        let can_be_far = |child: &KindRef| child.scope == Scope::Cluster || !is_all_in_one;
        self.target.scope == Scope::Namespaced && self.owns.iter().any(can_be_far)
    }
}
