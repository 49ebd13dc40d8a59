//! All that a plugin's caches keep under their one lock.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::dependencies::Dependencies;
use super::feed::Feed;
use super::informer::Informer;
use super::layout::{Layout, Role};
use super::polled::Polled;
use crate::cluster::{Key, Object, ObjectId};
use crate::common::names::kind_of_queue;

#[derive(Default)]
pub(super) struct State {
    pub layout: Layout,
    pub informers: HashMap<Arc<str>, Vec<Informer>>,
    pub dependencies: Dependencies,
    pub polled: Polled,
    pub feed: Feed,
    /// The kinds of which a call has asked whether they are served.
    pub kinds: HashSet<ObjectId>,
    /// Numbers each start of a watch, so that a late event of a stopped one is ignored.
    pub runs: u64,
    /// The term in which the caches hold all that earlier leaders wrote.
    pub caught_up_in: Option<u64>,
}

impl State {
    pub fn informers_of(&self, group_kind: &str) -> impl Iterator<Item = &Informer> {
        self.informers.get(group_kind).into_iter().flatten()
    }

    pub fn primary(&self, id: &ObjectId) -> Option<Arc<Object>> {
        let mut informers = self
            .informers_of(kind_of_queue(&id.group_kind))
            .filter(|informer| informer.role == Role::Primary && informer.synced);
        informers.find_map(|informer| informer.store.get(&id.key)).cloned()
    }

    pub fn all_informers(&self) -> impl Iterator<Item = &Informer> {
        self.informers.values().flatten()
    }

    /// Lets go of the followers and the reads that nothing needs any longer.
    pub fn sweep(&mut self) {
        let Self { informers, dependencies, .. } = self;
        for informer in
            informers.values_mut().flatten().filter(|informer| informer.role == Role::Follower)
        {
            let id =
                |key: &Key| ObjectId { group_kind: informer.group_kind.clone(), key: key.clone() };
            informer
                .reads
                .sweep(|query| dependencies.is_listed(query), |key| dependencies.is_read(&id(key)));
            informer.demand.sweep();
            informer.wanted = informer.wanted
                || dependencies.followed().any(|(object, _)| informer.follows(&object));
        }
        self.retain(|informer| {
            informer.role != Role::Follower || std::mem::take(&mut informer.wanted)
        });
    }

    pub fn retain(&mut self, mut keep: impl FnMut(&mut Informer) -> bool) {
        self.informers.values_mut().for_each(|informers| informers.retain_mut(&mut keep));
        self.informers.retain(|_, informers| !informers.is_empty());
    }
}
