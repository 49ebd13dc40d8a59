//! The shared reads, as one reconcile uses them.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use tokio::sync::OwnedMutexGuard;

use super::demand::Demand;
use super::dependencies::Observation;
use super::informer::Informer;
use super::layout::Role;
use super::polled::Poll;
use super::query::Query;
use super::reads::{Altered, Reads};
use super::state::State;
use super::store::charge;
use super::tracker::Tracker;
use crate::cluster::watch::Depth;
use crate::cluster::{Key, Object, ObjectId, Resource};

/// A call that reads by name in ever more namespaces falls back to resync past this.
const MOST_FOLLOWERS_OF_A_KIND: usize = 256;

/// A watch that runs, with what it keeps. All that it offers ends with that run.
pub struct Follower<'a> {
    pub(super) tracker: &'a Tracker,
    pub(super) group_kind: Arc<str>,
    pub(super) run: u64,
    /// What it watches. Empty for all.
    pub namespace: String,
    /// Whether it watches more than one name.
    pub is_broad: bool,
}

fn is_reading(informer: &Informer, resource: &Resource, namespace: &str) -> bool {
    informer.role == Role::Follower
        && informer.is_sound()
        && informer.collection.api_version == resource.api_version
        && informer.spans(namespace)
}

impl Tracker {
    /// Makes sure that a watch runs which tells of changes to what is about to be read, if one can.
    pub async fn follow(
        &self,
        resource: &Resource,
        namespace: &str,
        name: Option<&str>,
    ) -> Option<Follower<'_>> {
        let mut health = self.caches.health_changed.subscribe();
        let follower = loop {
            if let Some(running) = self.start_following(resource, namespace, name) {
                break running;
            }
            if health.changed().await.is_err() {
                break None;
            }
        };
        self.needs_polling.fetch_or(follower.is_none(), Ordering::Relaxed);
        follower
    }

    /// `None` while the watch is starting.
    fn start_following(
        &self,
        resource: &Resource,
        namespace: &str,
        name: Option<&str>,
    ) -> Option<Option<Follower<'_>>> {
        let mut state = self.caches.state.lock();
        let Some(collection) = state.layout.follower(resource, namespace, name) else {
            return Some(None);
        };
        let informers =
            state.informers.get_mut(&resource.group_kind).map_or(&mut [][..], Vec::as_mut_slice);
        if let Some(informer) =
            informers.iter_mut().find(|informer| informer.collection == collection)
        {
            informer.wanted = true;
            let follower = Follower {
                tracker: self,
                group_kind: resource.group_kind.clone(),
                run: informer.run,
                is_broad: collection.depth == Depth::Changes,
                namespace: collection.namespace,
            };
            return (!informer.is_starting())
                .then(|| informer.failure.is_none().then_some(follower));
        }
        if informers.iter().filter(|informer| informer.role == Role::Follower).count()
            >= MOST_FOLLOWERS_OF_A_KIND
        {
            return Some(None);
        }
        self.caches.start(&mut state, Informer::new(Role::Follower, collection));
        None
    }

    pub async fn turn_to_get(&self, resource: &Resource, key: &Key) -> OwnedMutexGuard<()> {
        self.caches.turns.take((ObjectId::new(resource, key), None)).await
    }

    pub async fn turn_to_list(&self, query: &Arc<Query>) -> OwnedMutexGuard<()> {
        self.caches.turns.take((ObjectId::default(), Some(query.clone()))).await
    }

    /// `None` if the API server has to be asked.
    pub fn shared_object(&self, resource: &Resource, key: &Key) -> Option<Option<Arc<Object>>> {
        let mut state = self.caches.state.lock();
        let mut followers = state
            .informers
            .get_mut(&resource.group_kind)?
            .iter_mut()
            .filter(|each| is_reading(each, resource, key.namespace()));
        let object = followers
            .find_map(|informer| informer.reads.get(key).inspect(|_| informer.wanted = true))?;
        let id = ObjectId::new(resource, key);
        state.dependencies.begin_request(&self.dependent, &id, true);
        state.dependencies.record(
            &self.dependent,
            &id,
            object.as_ref().map_or(Observation::Absent, |object| Observation::Read(object.version)),
        );
        Some(object)
    }

    /// Reads a page of a list with `take`. `None` if the API server has to be asked.
    pub fn shared_list<T>(
        &self,
        resource: &Resource,
        query: &Arc<Query>,
        after: Option<&Key>,
        take: impl Fn(&mut dyn Iterator<Item = &Arc<Object>>) -> T,
    ) -> Option<T> {
        let mut state = self.caches.state.lock();
        let mut followers = state
            .informers
            .get_mut(&resource.group_kind)?
            .iter_mut()
            .filter(|each| is_reading(each, resource, &query.namespace));
        let page = followers.find_map(|informer| {
            let page = take(&mut informer.reads.list(query, after)?);
            informer.wanted = true;
            Some(page)
        })?;
        state.dependencies.list(&self.dependent, query);
        Some(page)
    }

    pub fn depend_on_list(&self, query: &Arc<Query>) {
        self.caches.state.lock().dependencies.list(&self.dependent, query);
    }

    /// An answer is as good as a new one if it was asked for after what made this call due.
    pub fn polled(&self, resource: &Resource, key: &Key) -> Option<Option<Arc<Object>>> {
        let (mut state, id) = (self.caches.state.lock(), ObjectId::new(resource, key));
        let known = state.polled.polls.get(&id).filter(|poll| {
            poll.api_version == resource.api_version && poll.asked >= self.due_since
        });
        let answer = known.and_then(|poll| poll.answer.clone());
        if answer.is_none() {
            state.polled.polls.insert(
                id,
                Poll {
                    api_version: resource.api_version.clone(),
                    asked: Instant::now(),
                    answer: None,
                },
            );
        }
        answer
    }

    /// A write meanwhile has removed the poll, and then the answer is not kept.
    pub fn note_polled(&self, resource: &Resource, key: &Key, answer: Option<&Arc<Object>>) {
        let mut state = self.caches.state.lock();
        let (bytes, room) = (answer.map_or(0, |object| charge(object)), state.room());
        if let Some(poll) =
            state.polled.polls.get_mut(&ObjectId::new(resource, key)).filter(|_| bytes < room / 2)
        {
            poll.answer = Some(answer.cloned());
            state.polled.bytes += bytes;
        }
    }
}

impl Follower<'_> {
    fn find<'s>(&self, state: &'s mut State) -> Option<&'s mut Informer> {
        state
            .informers
            .get_mut(&self.group_kind)?
            .iter_mut()
            .find(|informer| informer.run == self.run)
    }

    pub fn with<T>(&self, visit: impl FnOnce(&mut Reads, &mut Demand) -> T) -> Option<T> {
        self.find(&mut self.tracker.caches.state.lock())
            .map(|informer| visit(&mut informer.reads, &mut informer.demand))
    }

    /// For what brings objects that may be ahead of the watch.
    pub fn learn(&self, about: &Key, visit: impl FnOnce(&mut Reads) -> Altered) {
        let mut state = self.tracker.caches.state.lock();
        let altered =
            self.find(&mut state).map(|informer| visit(&mut informer.reads)).unwrap_or_default();
        self.tracker.wake_listers(
            state,
            &altered,
            &ObjectId { group_kind: self.group_kind.clone(), key: about.clone() },
            None,
        );
    }

    /// The bytes that one more read may keep. Half of the room is left for the plugin's own objects.
    pub fn room(&self) -> usize {
        self.tracker.caches.state.lock().room() / 2
    }
}
