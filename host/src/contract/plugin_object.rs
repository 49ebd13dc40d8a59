//! The status of a Plugin object.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::kind::KindRef;
use super::manifest::Manifest;
use super::rollout_status::{Guard, Phase, Probation, Rejection, Rollout, Staged};
use super::settings::Settings;
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::common::selector::{self, Selector};
use crate::common::text;

pub const DEFINITION: &str = include_str!("../../assets/plugin-crd.yaml");

pub const READY: &str = "Ready";
pub const UP_TO_DATE: &str = "UpToDate";
pub const WEBHOOKS_READY: &str = "WebhooksReady";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct PluginStatus {
    pub observed: String,
    pub active: Option<RevisionEntry>,
    /// The `settings.yaml` in force, for a host that finds a broken one.
    pub settings: String,
    /// A fingerprint of the ConfigMap's component and config, as they were when they last were what runs.
    pub recipe: String,
    pub staged: Option<Staged>,
    pub history: Vec<RevisionEntry>,
    pub controllers: Vec<Claim>,
    pub rollout: Option<Rollout>,
    pub guard: Option<Guard>,
    pub probation: Option<Probation>,
    pub rejected: Option<Rejection>,
    /// The first few, and how many there are.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Kept>,
    pub kept_count: Option<usize>,
    /// How many of its objects are not ready, by reason.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub not_ready: BTreeMap<String, usize>,
    pub conditions: Vec<Condition>,
}

/// An object that the host leaves alone out of doubt, and that waits for a person.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub object: String,
    pub owner: String,
    pub reason: String,
    pub message: String,
    /// What removes the object, or the doubt.
    pub command: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RevisionEntry {
    pub revision: String,
    pub digest: Digest,
    pub version: String,
    pub activated_at: String,
    /// Whether the component itself is kept in the cluster, and its compressed size.
    pub stored: bool,
    pub size: usize,
    pub webhooks: bool,
    /// In the history: the `settings.yaml` that it last ran with.
    #[serde(default)]
    pub settings: Option<String>,
    /// Whether it came back from the history.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub returned: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Condition {
    #[serde(rename = "type")]
    pub name: String,
    pub status: String,
    pub reason: String,
    pub message: String,
    pub last_transition_time: String,
}

impl Condition {
    pub fn is_true(&self) -> bool {
        self.status == "True"
    }
}

/// The objects that one controller reconciles.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Claim {
    pub target: KindRef,
    /// Whether the plugin defines the kind.
    pub defines: bool,
    /// Whether this or an earlier revision put its finalizer on objects.
    pub finalizes: bool,
    pub namespaces: Vec<String>,
    pub label_selector: String,
}

impl Claim {
    pub fn all_of(manifest: &Manifest, settings: &Settings) -> Vec<Self> {
        let claim = |controller: &super::manifest::Controller| Self {
            target: controller.target.clone(),
            defines: manifest.definition(&controller.target.group_kind()).is_some(),
            finalizes: controller.finalize,
            namespaces: match controller.target.scope {
                super::kind::Scope::Namespaced => settings.namespaces.clone(),
                super::kind::Scope::Cluster => Vec::new(),
            },
            label_selector: selector::both(&controller.label_selector, &settings.label_selector),
        };
        let is_first =
            |each: &&super::manifest::Controller| *each.queue == each.target.group_kind();
        manifest.controllers.iter().filter(is_first).map(claim).collect()
    }

    fn collides(&self, other: &Self) -> bool {
        let selector = |claim: &Self| Selector::parse(&claim.label_selector).unwrap_or_default();
        let everywhere = self.namespaces.is_empty() || other.namespaces.is_empty();
        self.defines
            && other.defines
            && self.target.group_kind() == other.target.group_kind()
            && (everywhere || self.namespaces.iter().any(|each| other.namespaces.contains(each)))
            && selector(self).overlaps(&selector(other))
    }

    /// Refuses claims on objects that the plugin `holder` reconciles.
    pub fn check(wanted: &[Self], holder: &str, held: &[Self]) -> Result<(), Failure> {
        let Some(claim) = wanted.iter().find(|claim| held.iter().any(|each| each.collides(claim)))
        else {
            return Ok(());
        };
        let message = format!(
            "plugin {holder} defines {} and reconciles the same objects; uninstall it, or give the \
             two plugins separate namespaces or label selectors",
            claim.target.group_kind()
        );
        Err(Failure::new(Reason::Conflict, message))
    }
}

impl PluginStatus {
    /// A field that cannot be read counts as absent, and the host writes it anew. The others stay.
    pub fn of(plugin: &Value) -> Self {
        if let Ok(whole) = Self::deserialize(&plugin["status"]) {
            return whole;
        }
        let fields = plugin["status"].as_object().cloned().unwrap_or_default().into_iter();
        let readable =
            |field: &(String, Value)| Self::deserialize(Value::from_iter([field.clone()])).is_ok();
        Self::deserialize(Value::from_iter(fields.filter(readable))).unwrap_or_default()
    }

    /// Names the change to this revision from the one that it replaces. A yes is for that change alone.
    pub fn change_to(&self, revision: &str) -> String {
        let replaced =
            self.active.iter().chain(&self.history).find(|entry| entry.revision != revision);
        // The same change can be made again after a revert, so each later turn has a name of its own.
        let turn = replaced.map(|entry| match entry.returned {
            true => format!("{}@{}", entry.revision, entry.activated_at),
            false => entry.revision.clone(),
        });
        let from = self.canary_beside(revision).map(String::from).or(turn);
        format!("{}-{revision}", from.unwrap_or_default())
    }

    /// To take objects back from a canary is a change too, for which no earlier yes was meant.
    fn canary_beside(&self, revision: &str) -> Option<&str> {
        self.active.as_ref().filter(|active| active.revision == revision)?;
        let under_way = self.rollout.as_ref().filter(|rollout| rollout.phase == Phase::Canary);
        let stopped = self.guard.as_ref().map(|guard| &*guard.canary).filter(|id| !id.is_empty());
        under_way.map(|rollout| &*rollout.id).or(stopped)
    }

    /// Whether the revision ran at some time before its present turn.
    pub fn has_run_before(&self, revision: &str) -> bool {
        let returned = self.active.iter().filter(|entry| entry.returned);
        self.history.iter().chain(returned).any(|entry| entry.revision == revision)
    }

    /// Whether an annotation's yes holds for this revision. One that names only the revision is for
    /// its first turn, so that a revert does not bring it back.
    pub fn is_consent(&self, given: &str, revision: &str) -> bool {
        let is_first_turn =
            !self.has_run_before(revision) && self.canary_beside(revision).is_none();
        given == self.change_to(revision) || (given == revision && is_first_turn)
    }

    /// What forces this revision in. For a new one that holds whichever revision it comes to replace.
    pub fn force_for(&self, revision: &str) -> String {
        if self.has_run_before(revision) { self.change_to(revision) } else { revision.into() }
    }

    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.name == name)
    }

    /// `Ok` holds the reason and message of a true condition.
    pub fn set_condition(&mut self, name: &str, state: Result<(&str, String), Failure>) {
        let (status, reason, message) = match state {
            Ok((reason, message)) => ("True", reason.into(), message),
            Err(failure) => ("False", failure.reason, failure.message),
        };
        let at = self.conditions.iter().position(|condition| condition.name == name);
        let at = at.unwrap_or_else(|| {
            self.conditions.push(Condition { name: name.into(), ..Condition::default() });
            self.conditions.len() - 1
        });
        let condition = &mut self.conditions[at];
        if condition.status != status {
            condition.last_transition_time = text::timestamp();
        }
        (condition.status, condition.reason) = (status.into(), reason);
        condition.message = text::clip(&message, 4096);
    }
}

/// Whether a refusal may pass with no change to the ConfigMap.
pub fn may_pass(reason: Reason) -> bool {
    use Reason::*;
    is_delay(reason)
        || [CannotConvert, Conflict, MissingPermissions, NotLeader, SourceUnavailable]
            .contains(&reason)
}

/// Whether a revision that does not run for this reason is still on its way.
pub fn is_delay(reason: Reason) -> bool {
    use Reason::*;
    [ApiUnavailable, Canary, Inconclusive, Interrupted, Loading].contains(&reason)
}

#[test]
fn one_unreadable_field_of_a_status_leaves_the_others() {
    let rejected = serde_json::json!({ "revision": "abc", "message": "it failed" });
    let status = serde_json::json!({ "controllers": 1, "rejected": rejected, "newer": true });
    let status = PluginStatus::of(&serde_json::json!({ "status": status }));
    assert_eq!(status.rejected.unwrap().revision, "abc");
}
