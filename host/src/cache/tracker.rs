//! The caches as one reconcile uses them. Whatever passes through here becomes a dependency.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use super::caches::{Caches, SERVED};
use super::dependencies::Observation;
use super::informer::Informer;
use super::layout::Role;
use super::reads::{Altered, Reads};
use super::state::State;
use crate::cluster::owner::Owner;
use crate::cluster::watch::CANNOT_WATCH;
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::failure::Failure;

pub enum Lookup {
    Found(Arc<Object>),
    /// Not among the plugin's children. It may exist all the same, without the label.
    NoChild,
    Unknown,
}

pub struct Tracker {
    pub(super) caches: Arc<Caches>,
    pub(super) dependent: ObjectId,
    /// What happened before this, the call must see.
    pub(super) due_since: Instant,
    pub(super) needs_polling: AtomicBool,
}

/// A request about one object. If it is dropped unanswered, what was held back is still judged.
pub struct InFlight<'a> {
    tracker: &'a Tracker,
    object: ObjectId,
    observation: Observation,
}

impl Tracker {
    /// Drops the dependent's dependencies, which the coming call makes anew, and gives its object.
    pub fn begin(
        caches: &Arc<Caches>,
        dependent: &ObjectId,
        due_since: Instant,
    ) -> (Self, Option<Arc<Object>>) {
        let mut state = caches.state.lock();
        state.dependencies.forget(dependent);
        let object = state.primary(dependent);
        if let Some(object) = &object {
            state.dependencies.record(dependent, dependent, Observation::Read(object.version));
        }
        (
            Self {
                caches: caches.clone(),
                dependent: dependent.clone(),
                due_since,
                needs_polling: false.into(),
            },
            object,
        )
    }

    /// For a dependent whose object is gone.
    pub fn forget(&self) {
        self.caches.state.lock().dependencies.forget(&self.dependent);
    }

    pub fn known(&self, resource: &Resource, key: &Key) -> Option<Arc<Object>> {
        match self.cached(resource, key) {
            Lookup::Found(object) => Some(object),
            _ => self.shared_object(resource, key).flatten(),
        }
    }

    pub fn cached(&self, resource: &Resource, key: &Key) -> Lookup {
        let mut state = self.caches.state.lock();
        let sound = |informer: &&Informer| informer.is_sound() && informer.stores(resource, key);
        let informers = || state.informers_of(&resource.group_kind).filter(sound);
        let newest = informers()
            .filter_map(|informer| informer.store.get(key))
            .max_by_key(|object| object.version);
        let (cached, observation) = match newest {
            Some(object) => (Lookup::Found(object.clone()), Observation::Read(object.version)),
            None if informers().any(|informer| informer.role == Role::Children) => {
                return Lookup::NoChild;
            }
            None => return Lookup::Unknown,
        };
        state.dependencies.record(&self.dependent, &ObjectId::new(resource, key), observation);
        cached
    }

    /// The children that name this dependent as their owner, by UID or by annotation. Unless `all`
    /// are needed, a failed watch of another namespace is passed over.
    pub fn children(
        &self,
        group_kind: &str,
        uid: &str,
        all: bool,
    ) -> Result<Vec<Arc<Object>>, Failure> {
        let state = self.caches.state.lock();
        let annotation = Owner::annotation(&self.dependent, "");
        let mut children = Vec::new();
        for informer in
            state.informers_of(group_kind).filter(|informer| informer.role == Role::Children)
        {
            let is_needed = all || informer.spans(self.dependent.key.namespace());
            match &informer.failure {
                Some(failure) if is_needed && !matches!(failure.code, 404 | CANNOT_WATCH) => {
                    return Err(failure.clone());
                }
                None if !informer.synced => {
                    return Err(Failure::unavailable(format!("still listing {group_kind}")));
                }
                _ => children.extend(
                    informer
                        .store
                        .children(uid)
                        .chain(informer.store.children(&annotation))
                        .cloned(),
                ),
            }
        }
        Ok(children)
    }

    /// Those that name it by annotation, as far as they are known. It depends on each from now on.
    pub fn annotated_children(&self, group_kind: &str) -> Vec<Arc<Object>> {
        let mut state = self.caches.state.lock();
        let annotation = Owner::annotation(&self.dependent, "");
        let informers =
            state.informers_of(group_kind).filter(|informer| informer.role == Role::Children);
        let children: Vec<_> =
            informers.flat_map(|informer| informer.store.children(&annotation)).cloned().collect();
        for child in &children {
            let id = ObjectId { group_kind: group_kind.into(), key: child.key.clone() };
            state.dependencies.record(&self.dependent, &id, Observation::Read(child.version));
        }
        children
    }

    /// Whether it read something that no watch follows.
    pub fn needs_polling(&self) -> bool {
        self.needs_polling.load(Ordering::Relaxed)
    }

    /// Refuses one more dependency if the plugin has no room for it.
    pub fn check_room(&self) -> Result<(), Failure> {
        let mut state = self.caches.state.lock();
        if state.make_room() { Ok(()) } else { Err(state.over_budget("to follow this read")) }
    }

    /// Wakes those whose lists a change has altered, apart from the one that made it.
    pub(super) fn wake_listers(
        &self,
        state: parking_lot::MutexGuard<'_, State>,
        altered: &Altered,
        cause: &ObjectId,
        writer: Option<&ObjectId>,
    ) {
        let listers = state.dependencies.listers(altered, cause);
        drop(state);
        self.caches.wake_all(
            listers
                .into_iter()
                .filter(|lister| Some(lister) != writer)
                .map(|lister| (lister, Some(cause.clone()))),
        );
    }

    pub fn request(&self, resource: &Resource, key: &Key, is_read: bool) -> InFlight<'_> {
        let object = ObjectId::new(resource, key);
        self.caches.state.lock().dependencies.begin_request(&self.dependent, &object, is_read);
        InFlight { tracker: self, object, observation: Observation::Nothing }
    }

    pub fn saw_kind(&self, api_version: &str, kind: &str, served: bool) {
        let id = ObjectId { group_kind: SERVED.into(), key: Key::new(api_version, kind) };
        let mut state = self.caches.state.lock();
        state.kinds.insert(id.clone());
        state.dependencies.begin_request(&self.dependent, &id, true);
        state.dependencies.record(
            &self.dependent,
            &id,
            if served { Observation::Read(1) } else { Observation::Absent },
        );
    }
}

impl InFlight<'_> {
    pub fn read(mut self, object: Option<&Object>) {
        self.observation =
            object.map_or(Observation::Absent, |object| Observation::Read(object.version));
    }

    /// Puts the written object into the caches, so that the plugin reads its own writes.
    pub fn wrote(mut self, resource: &Resource, object: &Arc<Object>) {
        self.observation = Observation::Wrote(object.version);
        self.refresh(resource, object);
    }

    /// As [`wrote`](Self::wrote), for a version that may be another writer's. Its echo wakes.
    pub fn refresh(mut self, resource: &Resource, object: &Arc<Object>) {
        if matches!(self.observation, Observation::Nothing) {
            self.observation = Observation::Read(object.version);
        }
        let ours = format!("{}=", crate::common::names::PLUGIN_LABEL);
        self.each_store(resource, |informer| {
            let is_child = || {
                let plugin = informer.collection.labels.strip_prefix(&ours);
                plugin.is_some() && object.plugin.as_deref() == plugin
            };
            if informer.store.get(&object.key).is_some()
                || (informer.role == Role::Children && is_child())
                || (informer.told.is_some() && informer.collection.surely_selects(object))
            {
                informer.store.wrote(object);
            }
        });
        self.each_follower(resource, |reads| reads.wrote(object));
    }

    pub fn deleted(mut self, resource: &Resource, uid: &str) {
        self.observation = Observation::Absent;
        let key = self.object.key.clone();
        self.each_store(resource, |informer| informer.store.wrote_deletion(&key, uid));
        self.each_follower(resource, |reads| reads.wrote_deletion(&key, uid));
    }

    /// For a write whose answer is not the object.
    pub fn changed(self, resource: &Resource) {
        self.each_follower(resource, |reads| {
            reads.shed();
            Vec::new()
        });
    }

    fn each_follower(&self, resource: &Resource, visit: impl Fn(&mut Reads) -> Altered) {
        let mut state = self.tracker.caches.state.lock();
        state.polled.forget(&self.object);
        let mut altered = Vec::new();
        let informers = state.informers.get_mut(&resource.group_kind).into_iter().flatten();
        for informer in informers
            .filter(|informer| informer.role == Role::Follower && informer.follows(&self.object))
        {
            match informer.collection.api_version == resource.api_version {
                true => altered.extend(visit(&mut informer.reads)),
                // Only the API server can tell how it reads in the other version.
                false => informer.reads.shed(),
            }
        }
        self.tracker.wake_listers(state, &altered, &self.object, Some(&self.tracker.dependent));
    }

    fn each_store(&self, resource: &Resource, visit: impl FnMut(&mut Informer)) {
        let mut state = self.tracker.caches.state.lock();
        let informers = state.informers.get_mut(&resource.group_kind).into_iter().flatten();
        informers.filter(|informer| informer.stores(resource, &self.object.key)).for_each(visit);
    }
}

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        let Tracker { caches, dependent, .. } = self.tracker;
        let news =
            caches.state.lock().dependencies.record(dependent, &self.object, self.observation);
        caches.wake_all(news.then(|| (dependent.clone(), Some(self.object.clone()))));
    }
}
