//! What the caches hold, and whether it can be trusted. Nothing here changes them.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use super::caches::Caches;
use super::informer::Informer;
use super::layout::Role;
use crate::cluster::owner::Owner;
use crate::cluster::watch::{CANNOT_WATCH, Form};
use crate::cluster::{Object, ObjectId};
use crate::common::failure::{Failure, Reason};
use crate::common::names::kind_of_queue;

/// A plugin's children of one kind.
pub struct KnownChildren {
    pub group_kind: Arc<str>,
    pub api_version: String,
    pub objects: Vec<Arc<Object>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Health {
    Synced,
    Syncing,
    Failed(Failure),
}

impl Caches {
    /// Whether a watch that is kept has neither listed nor failed yet.
    pub fn is_starting(&self) -> bool {
        self.state
            .lock()
            .all_informers()
            .any(|informer| informer.role != Role::Follower && informer.is_starting())
    }

    pub fn health(&self) -> Health {
        let state = self.state.lock();
        let failure = |informer: &Informer| {
            let failure =
                informer.failure.clone().filter(|failure| !failure.is(Reason::NamespaceGone))?;
            let kind = &informer.collection.kind;
            match (informer.role, failure.code) {
                (Role::Primary, 404) => Some(Failure::new(
                    Reason::KindNotServed,
                    format!("waiting for {kind}: {}", failure.message),
                )),
                _ if informer.task.is_none() => {
                    Some(failure.context(format!("cannot keep {kind}")))
                }
                // A plugin may own kinds that only some clusters have.
                (Role::Follower, _) | (_, 404 | CANNOT_WATCH) => None,
                _ => Some(Failure::new(
                    Reason::WatchFailed,
                    format!("cannot watch {kind}: {failure}"),
                )),
            }
        };
        let failed =
            state.all_informers().filter_map(failure).min_by(|a, b| a.message.cmp(&b.message));
        let is_routing = state.feed.is_starting;
        drop(state);
        failed.map_or_else(
            || if is_routing || self.is_starting() { Health::Syncing } else { Health::Synced },
            Health::Failed,
        )
    }

    /// Every dependent of a controller, the most lately changed first.
    pub fn dependents(&self, group_kind: &str) -> Vec<ObjectId> {
        let state = self.state.lock();
        let stored = state.all_informers().flat_map(|informer| informer.dependents(&state.layout));
        let mut versions = BTreeMap::new();
        for (dependent, version) in
            stored.chain(state.dependencies.dependents().map(|each| (each.clone(), 0)))
        {
            if *dependent.group_kind == *group_kind
                || *dependent.group_kind == *kind_of_queue(group_kind)
            {
                let latest: &mut u64 = versions.entry(dependent).or_default();
                *latest = version.max(*latest);
            }
        }
        let mut dependents = Vec::from_iter(versions);
        dependents.sort_by_key(|(_, version)| std::cmp::Reverse(*version));
        dependents.into_iter().map(|(dependent, _)| dependent).collect()
    }

    pub fn primary(&self, id: &ObjectId) -> Option<Arc<Object>> {
        self.state.lock().primary(id)
    }

    /// Fails unless the absence of an object from this controller's cache means that there is none.
    pub fn check_primaries(&self, queue: &str) -> Result<(), Failure> {
        let state = self.state.lock();
        let mut informers = state
            .informers_of(kind_of_queue(queue))
            .filter(|informer| informer.role == Role::Primary);
        match informers.all(|informer| informer.synced) {
            true => Ok(()),
            false => Err(Failure::unavailable(format!("still listing {}", kind_of_queue(queue)))),
        }
    }

    pub fn primaries(&self, group_kind: &str) -> Vec<Arc<Object>> {
        let state = self.state.lock();
        let informers = state
            .informers_of(kind_of_queue(group_kind))
            .filter(|informer| informer.role == Role::Primary);
        // An unmanaged plugin may watch one object twice.
        let mut seen = HashSet::new();
        let all = informers.flat_map(|informer| informer.store.all());
        all.filter(|object| !state.layout.is_unmanaged || seen.insert(&object.key))
            .cloned()
            .collect()
    }

    /// The kind and namespace of each watch with an object that holds a finalizer of an Oarlock
    /// host. `None` while that is not known.
    pub fn with_finalizers(&self) -> Option<Vec<(Arc<str>, String)>> {
        let state = self.state.lock();
        let primaries = || state.all_informers().filter(|informer| informer.role == Role::Primary);
        let holding = primaries().filter(|informer| informer.store.with_finalizers > 0);
        let holding = holding
            .map(|informer| (informer.group_kind.clone(), informer.collection.namespace.clone()));
        primaries().all(|informer| !informer.is_starting()).then(|| holding.collect())
    }

    /// The plugin's children of each kind whose watches are sound: all, or those of one owner and its UID.
    pub fn children(&self, of: Option<(&ObjectId, &str)>) -> Vec<KnownChildren> {
        let indexes = of.map(|(owner, uid)| [uid.to_owned(), Owner::annotation(owner, "")]);
        let of_kind = |(kind, informers): (&Arc<str>, &Vec<Informer>)| {
            let has_children = |informer: &&Informer| match informer.told {
                Some(_) => informer.collection.form == Form::Whole && of.is_none(),
                None => informer.role == Role::Children,
            };
            let informers = || informers.iter().filter(has_children);
            let api_version = informers().next()?.collection.api_version.clone();
            let objects = |informer: &Informer| match &indexes {
                None => Vec::from_iter(informer.store.all().cloned()),
                Some(indexes) => indexes
                    .iter()
                    .flat_map(|index| informer.store.children(index))
                    .cloned()
                    .collect(),
            };
            informers().all(Informer::is_sound).then(|| KnownChildren {
                group_kind: kind.clone(),
                api_version,
                objects: informers().flat_map(objects).collect(),
            })
        };
        self.state.lock().informers.iter().filter_map(of_kind).collect()
    }

    /// The numbers of objects, bytes and watches.
    pub fn size(&self) -> [usize; 3] {
        let add = |[objects, bytes, watches]: [usize; 3], informer: &Informer| {
            [objects + informer.store.len(), bytes + informer.store.bytes, watches + 1]
        };
        self.state.lock().all_informers().fold([0; 3], add)
    }

    /// The bytes of the reconciled objects and children, of shared reads, and of dependencies.
    pub fn charges(&self) -> [usize; 3] {
        self.state.lock().charges()
    }
}
