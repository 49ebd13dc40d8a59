//! What is known about a rollout at one moment, beside the Plugin object's status.

use jiff::Timestamp;

use crate::common::failure::Failure;
use crate::contract::plugin_object::RevisionEntry;
use crate::contract::rollout_policy::Policy;
use crate::contract::rollout_status::{Baseline, Coverage, Members};

/// `None` while it is not known.
pub type Fact<T> = Option<Result<T, Failure>>;

/// What the ConfigMap asks for.
#[derive(Debug, Clone)]
pub enum Wanted {
    Running,
    /// These two have the fingerprint of its recipe.
    Loading(String),
    Unusable(String, Failure),
    Candidate(Candidate),
}

#[derive(Debug, Clone)]
pub struct Candidate {
    pub revision: String,
    pub recipe: String,
    pub terms: String,
    pub settings: String,
    pub policy: Policy,
    /// False for a first install, and if the last revision cannot run.
    pub replaces: bool,
    pub is_forced: bool,
    /// Why it cannot run beside the running revision, if it cannot.
    pub incompatibility: Option<String>,
    /// The kinds that only it reconciles. They get no object before the swap.
    pub new_kinds: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Promote,
    Abort,
}

/// What the gate found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Verdict {
    pub coverage: Coverage,
    pub objection: Option<String>,
}

/// The objects of a canary's next step.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Selection {
    pub members: Members,
    pub baseline: Baseline,
    pub objects: usize,
    pub total: usize,
}

/// How some objects fare under a revision, against how they did before.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Tally {
    pub objects: usize,
    pub passed: usize,
    /// Those that passed only because they were failing before.
    pub excused: usize,
    pub worse: usize,
    pub unvisited: usize,
    /// The first few that are worse, with their errors.
    pub errors: Vec<String>,
    /// The first few that were ready or done, and are not now.
    pub unready: Vec<String>,
    /// A failure that does not count yet, or what else keeps objects from being judged.
    pub doubt: Option<String>,
    /// Whether no object can run now.
    pub is_blocked: bool,
    /// The first few objects that the guard kept from being deleted.
    pub held: Vec<String>,
}

/// A fact that takes work to learn. The work goes on only for as long as it is asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Need {
    Surroundings,
    Checks,
    Gate,
    Selection,
    CanaryTally,
    Baseline,
    Stored,
    RunningTally,
    Fallback,
}

#[derive(Debug, Clone)]
pub struct Facts {
    pub now: Timestamp,
    pub wanted: Wanted,
    pub decision: Option<Decision>,
    /// That of the running revision.
    pub policy: Policy,
    /// Whether it has the right to delete what holds data, and whether a person has accepted its deletes.
    pub may_delete_data: bool,
    pub deletes_are_accepted: bool,
    /// The room for stored revisions, in bytes.
    pub history_size: usize,
    pub surroundings: Fact<String>,
    pub checks: Fact<()>,
    pub gate: Fact<Verdict>,
    pub selection: Fact<Selection>,
    pub canary_tally: Fact<Tally>,
    /// Of all objects, for a probation. Its `objects` are the healthy ones.
    pub baseline: Fact<Selection>,
    pub stored: Fact<RevisionEntry>,
    pub running_tally: Fact<Tally>,
    /// The settings with which the revision before a probation can run again.
    pub fallback: Fact<String>,
}

impl Facts {
    pub fn new(now: Timestamp, wanted: Wanted, policy: Policy, history_size: usize) -> Self {
        let (decision, surroundings, checks, gate, selection) = Default::default();
        let (canary_tally, baseline, stored, running_tally, fallback) = Default::default();
        Self {
            now,
            wanted,
            decision,
            policy,
            may_delete_data: false,
            deletes_are_accepted: false,
            history_size,
            surroundings,
            checks,
            gate,
            selection,
            canary_tally,
            baseline,
            stored,
            running_tally,
            fallback,
        }
    }
}
