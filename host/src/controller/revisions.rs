//! A plugin's revisions that are loaded, and which of them has an object.

use std::sync::Arc;

use super::Active;
use crate::client::DeleteGuard;
use crate::cluster::{Object, ObjectId};
use crate::common::digest::fingerprint;
use crate::contract::rollout_status::Members;

/// The revision that has an object, and the guard on its deletes.
pub type Assignment = (Arc<Active>, Option<Box<dyn DeleteGuard>>);

/// Makes the guard for a call on this key, and its object if it has one.
pub type Guards = Arc<dyn Fn(&ObjectId, Option<&Object>) -> Box<dyn DeleteGuard> + Send + Sync>;

/// The threshold for all objects. Ranks have 48 bits, so that any reader of JSON keeps them exact.
pub const EVERY_RANK: u64 = 1 << 48;

/// An object's place in the order in which canaries take them. It is the same in every replica.
pub fn rank(object: &Object) -> u64 {
    u64::from_str_radix(&fingerprint([object.uid.as_bytes()]), 16).unwrap_or_default()
}

pub fn is_member(members: Members, object: &Object) -> bool {
    object.created <= members.created_by
        && (members.threshold == EVERY_RANK || rank(object) <= members.threshold)
}

#[derive(Clone, Default)]
pub struct Revisions {
    pub running: Option<Arc<Active>>,
    pub previous: Option<Arc<Active>>,
    /// Whether the cluster may have the webhook configurations of an earlier revision, or of a candidate.
    pub has_other_webhooks: bool,
    /// The ConfigMap's revision, if it is loaded and is not the one that runs.
    pub candidate: Option<Arc<Active>>,
    /// Whether the leader has swapped in a revision that this replica is still loading.
    pub is_behind: bool,
    pub canary: Option<Members>,
    pub running_guards: Option<Guards>,
    pub candidate_guards: Option<Guards>,
}

impl Revisions {
    /// The candidate, while it has objects.
    pub fn in_canary(&self) -> Option<&Arc<Active>> {
        self.canary.and(self.candidate.as_ref())
    }

    pub fn is_suspended(&self) -> bool {
        self.running.iter().chain(self.in_canary()).all(|active| active.settings.suspend)
    }

    /// `None` if the object's revision is suspended, or is a candidate that is still loading.
    pub fn assigned(&self, id: &ObjectId, object: Option<&Object>) -> Option<Assignment> {
        let running = self.running.as_ref()?;
        let controller = |active: &Active| {
            // An unmanaged plugin's reconcile is also its finalizer.
            let manifest = &active.revision.manifest;
            manifest.controller(&id.group_kind).map(|each| each.finalize || manifest.unmanaged)
        };
        // No dry run has shown what the candidate's `finalize` does, so it runs only where there is no other.
        let is_candidates = object.zip(self.canary).is_some_and(|(object, members)| {
            is_member(members, object)
                && !(object.deleting && controller(running) == Some(true))
                && self.candidate.as_ref().is_none_or(|candidate| controller(candidate).is_some())
        });
        let active = if is_candidates { self.candidate.as_ref()? } else { running };
        let is_guarded =
            object.map_or(active.revision.manifest.unmanaged, |object| !object.deleting);
        let guards = if is_candidates { &self.candidate_guards } else { &self.running_guards };
        let guards = guards.as_ref().filter(|_| is_guarded);
        (!active.settings.suspend).then(|| (active.clone(), guards.map(|make| make(id, object))))
    }
}
