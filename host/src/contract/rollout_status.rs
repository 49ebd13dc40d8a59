//! What the Plugin object holds of a rollout. A new leader carries on from this alone.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::common::text::count;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// The candidate is checked, and tried with dry runs.
    #[default]
    Gate,
    Canary,
    Refused,
    /// The revision runs, and its deletes are still guarded.
    Settling,
    Probation,
    Complete,
    RolledBack,
}

impl Phase {
    /// Whether the revision is still only a candidate.
    fn is_before_swap(self) -> bool {
        matches!(self, Self::Gate | Self::Canary | Self::Refused)
    }
}

/// The latest rollout.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Rollout {
    pub revision: String,
    pub phase: Phase,
    /// Why it was refused.
    pub reason: String,
    pub message: String,
    /// Tells this rollout from another of the same revision, so that a decision is about one only.
    pub id: String,
    pub basis: Basis,
    /// When a refusal for lack of evidence ends.
    pub retry_at: Option<Timestamp>,
    pub coverage: Option<Coverage>,
    pub canary: Option<Canary>,
}

impl Rollout {
    /// Whether the ConfigMap still asks for the candidate.
    pub fn is_wanted(&self) -> bool {
        self.phase.is_before_swap() && self.basis != Basis::default()
    }

    /// What the gate saw, and how the rollout went from there.
    pub fn findings(&self) -> Vec<String> {
        let gate = self.coverage.as_ref().map(|coverage| format!("the gate: {coverage}"));
        gate.into_iter()
            .chain(Some(self.message.clone()).filter(|message| !message.is_empty()))
            .collect()
    }
}

/// Fingerprints of what a rollout began with. A refusal lasts until one of them changes.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Basis {
    /// The component and the config.
    pub recipe: String,
    /// The settings, and what people have accepted.
    pub terms: String,
    /// The plugin's CRDs and `http` grants, which may arrive after its ConfigMap.
    pub surroundings: String,
}

/// How far dry runs could see.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Coverage {
    pub full: usize,
    /// Those beyond the sample, whose other writes were not sent to the API server.
    pub for_deletes: usize,
    pub partial: usize,
    pub untried: usize,
    /// Why objects were tried only in part or not at all, and how many for each reason.
    pub reasons: BTreeMap<String, usize>,
}

impl Coverage {
    const MOST_REASONS: usize = 8;

    pub fn is_complete(&self) -> bool {
        self.reasons.is_empty()
    }

    pub fn note(&mut self, reason: &str, objects: usize) {
        let has_room = self.reasons.len() < Self::MOST_REASONS || self.reasons.contains_key(reason);
        *self.reasons.entry(if has_room { reason } else { "other reasons" }.into()).or_default() +=
            objects;
    }
}

impl fmt::Display for Coverage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} tried in full", count(self.full, "object"))?;
        for (number, how) in [
            (self.for_deletes, "checked for deletes"),
            (self.partial, "only in part"),
            (self.untried, "not at all"),
        ] {
            if number > 0 {
                write!(f, ", {number} {how}")?;
            }
        }
        let reasons = Vec::from_iter(
            self.reasons.iter().map(|(reason, objects)| format!("{objects}: {reason}")),
        );
        if reasons.is_empty() { Ok(()) } else { write!(f, " ({})", reasons.join("; ")) }
    }
}

/// The objects that the candidate has: those up to a hash of their UID, and not newer than a time.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Members {
    pub threshold: u64,
    /// In seconds since 1970, by the API server's clock.
    pub created_by: i64,
}

/// How objects fared under the running revision.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Baseline {
    /// A fingerprint of each object that was failing, with what that excuses.
    pub excused: BTreeSet<String>,
    /// That of each object that was not ready, and another of each that may stay pending.
    pub unready: BTreeSet<String>,
    /// Whether `Ready` says anything about these objects: some had it true.
    pub has_ready: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Canary {
    /// From 1. It is 0 until the first objects are chosen.
    pub step: usize,
    pub steps: usize,
    /// How many the candidate has, how many of those have passed, and how many there are in all.
    pub objects: usize,
    pub passed: usize,
    pub total: usize,
    /// The most that have passed in this step, and when the step last made progress.
    pub most_passed: usize,
    pub progressed_at: Timestamp,
    pub settled_at: Option<Timestamp>,
    /// Those of the candidate's deletes that the running revision would not make.
    pub deletes: usize,
    pub members: Option<Members>,
    pub baseline: Baseline,
}

/// Holds back deletes after a swap, until the new revision has been seen on every object.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Guard {
    /// The revision whose deletes are taken for granted, if there is one.
    pub previous: String,
    /// The id of the stopped rollout whose objects the revision has taken back, if there is one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub canary: String,
    /// `maxDeletes` does not hold once every object has been seen, or after a rollback, in which the
    /// revision takes back what the other one made.
    pub is_unlimited: bool,
    pub since: Timestamp,
    pub deletes: usize,
    /// The first few objects that the revision was not allowed to delete.
    pub held: Vec<String>,
}

impl Guard {
    pub fn describe_held(&self, plugin: &str) -> String {
        format!(
            "the revision is kept from deleting what the one before it would keep: {}. Allow that with \
             `oarlock promote {plugin} --accept-deletes`, or go back with `oarlock rollback {plugin}`",
            self.held.join(", ")
        )
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Probation {
    pub until: Timestamp,
    /// The revision to go back to.
    pub previous: String,
    /// How many objects were healthy at the swap.
    pub healthy: usize,
    /// The fingerprints of those that were not, which do not count against the new revision.
    pub excused: BTreeSet<String>,
    /// Those created since then do not count either.
    pub since: Timestamp,
}

/// A revision that failed its probation, and is not tried again.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rejection {
    pub revision: String,
    pub message: String,
}

/// The `settings.yaml` that came with a revision that does not run. They wait with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Staged {
    pub recipe: String,
    pub settings: String,
}
