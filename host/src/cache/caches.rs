//! Starts and stops a plugin's watches. They belong to its name, so they outlive revisions.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use super::dependencies::Dependencies;
use super::feed::Feed;
use super::informer::{Informer, Wakeup};
use super::layout::{Layout, Role};
use super::polled::Polled;
use super::state::State;
use super::turns::Turns;
use crate::cluster::watch::{Event, Watch};
use crate::cluster::{Client, ObjectId};
use crate::common::names::{self, Namespaces};
use crate::common::task;

/// The group kind of the made-up objects that exist while the cluster serves a kind.
pub(super) const SERVED: &str = "the kind";

const DISCOVERY_PERIOD: Duration = Duration::from_secs(5);
/// A follower that nothing has needed for this many discovery periods is stopped.
const IDLE_PERIODS: u32 = 6;

/// A watch that was stopped for passing the budget lists again after this many discovery periods.
const STOPPED_PERIODS: u32 = 10 * IDLE_PERIODS;

/// Takes a dependent, and the object whose change wakes it. A wake with no cause joins the backlog.
pub type Wake = Box<dyn Fn(&ObjectId, Option<&ObjectId>) + Send + Sync>;

/// By the name of a watch, the last version that a leader saw or wrote there.
pub type Checkpoints = BTreeMap<String, u64>;

pub struct Caches {
    client: Client,
    manager: String,
    protected: Namespaces,
    wake: Wake,
    /// One lock, so that reading an object and depending on it are one step.
    pub(super) state: Mutex<State>,
    pub(super) turns: Turns,
    /// Signals that some watch has synced, failed or recovered, or has its first or last finalizer.
    pub health_changed: watch::Sender<()>,
    /// Signals that the feed has something to take.
    pub has_changes: Notify,
    /// What an unmanaged plugin reads wakes nothing, since it routes its own events.
    is_unmanaged: AtomicBool,
}

impl Caches {
    pub fn new(plugin: &str, client: Client, protected: Namespaces, wake: Wake) -> Arc<Self> {
        let (manager, health_changed) = (names::field_manager(plugin), watch::Sender::new(()));
        Arc::new(Self {
            client,
            manager,
            protected,
            wake,
            state: Mutex::default(),
            turns: Turns::default(),
            health_changed,
            has_changes: Notify::new(),
            is_unmanaged: AtomicBool::default(),
        })
    }

    /// Watches that the new layout has too go on undisturbed. Says whether all that was read is still followed.
    pub fn arrange(self: &Arc<Self>, layout: Layout) -> bool {
        let mut state = self.state.lock();
        let keeps_followers = layout.follows_as(&state.layout);
        let mut missing = layout.stored.clone();
        state.retain(|informer| {
            let same = |(role, collection): &_| {
                (&informer.role, &informer.collection) == (role, collection)
            };
            let kept = missing.iter().position(same).map(|at| missing.swap_remove(at));
            kept.is_some() || (informer.role == Role::Follower && keeps_followers)
        });
        let has_more_room = layout.budget > state.layout.budget;
        self.is_unmanaged.store(layout.is_unmanaged, Ordering::Relaxed);
        if !layout.is_unmanaged {
            state.feed = Feed::default();
        }
        state.layout = layout;
        if has_more_room {
            self.restart_stopped(&mut state);
        }
        for (role, collection) in missing {
            self.start(&mut state, Informer::new(role, collection));
        }
        keeps_followers
    }

    /// Starts the watches again that were stopped for passing the budget.
    fn restart_stopped(self: &Arc<Self>, state: &mut State) {
        let stopped = state
            .informers
            .values_mut()
            .flat_map(|informers| informers.extract_if(.., |informer| informer.task.is_none()));
        for informer in Vec::from_iter(stopped) {
            self.start(state, informer);
        }
    }

    /// What a standby has may lag behind its predecessor's last writes. So a new leader lists again
    /// all but what has reached the predecessor's checkpoints.
    pub fn catch_up(self: &Arc<Self>, term: u64, checkpoints: &Checkpoints) {
        let mut state = self.state.lock();
        state.caught_up_in = Some(term);
        for informer in std::mem::take(&mut state.informers).into_values().flatten() {
            let checkpoint = checkpoints.get(&informer.name(&self.manager));
            if informer.is_sound()
                && checkpoint.is_some_and(|checkpoint| informer.store.has_reached(*checkpoint))
            {
                state.informers.entry(informer.group_kind.clone()).or_default().push(informer);
            } else {
                self.start(&mut state, Informer { synced: false, failure: None, ..informer });
            }
        }
    }

    /// For a leader that has stopped writing.
    pub fn checkpoints(&self, term: u64) -> Checkpoints {
        let state = self.state.lock();
        let sound = state
            .all_informers()
            .filter(|informer| state.caught_up_in == Some(term) && informer.is_sound());
        sound
            .filter_map(|informer| {
                Some((informer.name(&self.manager), informer.store.checkpoint()?))
            })
            .collect()
    }

    /// For a host that no longer reconciles.
    pub fn forget_dependents(&self) {
        let mut state = self.state.lock();
        state.dependencies = Dependencies::default();
        state.feed = Feed::default();
        state.retain(|informer| informer.role != Role::Follower);
    }

    pub(super) fn start(self: &Arc<Self>, state: &mut State, mut informer: Informer) {
        state.runs += 1;
        informer.run = state.runs;
        let (caches, group_kind, run) =
            (Arc::downgrade(self), informer.group_kind.clone(), informer.run);
        let sink = move |event| {
            if let Some(caches) = caches.upgrade() {
                caches.receive(&group_kind, run, event);
            }
        };
        let (client, collection) = (self.client.clone(), informer.collection.clone());
        let (manager, page_size) = (self.manager.clone(), state.layout.page_size);
        informer.task =
            Some(task::keep_running(format!("the watch of {}", collection.kind), move || {
                Watch::new(client.clone(), collection.clone(), sink.clone())
                    .for_plugin(manager.clone(), page_size)
                    .run()
            }));
        state.informers.entry(informer.group_kind.clone()).or_default().push(informer);
    }

    fn receive(&self, group_kind: &str, run: u64, event: Event) {
        if let Event::Listed(object) | Event::Changed(object) | Event::Deleted(object) = &event
            && self.protected.protect(group_kind, object.key.namespace(), object.key.name())
        {
            return;
        }
        let mut state = self.state.lock();
        let State { informers, dependencies, layout, feed, .. } = &mut *state;
        let Some(informer) = informers
            .get_mut(group_kind)
            .into_iter()
            .flatten()
            .find(|informer| informer.run == run)
        else {
            return;
        };
        let before = (informer.synced, informer.failure.clone(), informer.had_finalizers);
        let routed = informer.told.is_some().then(|| event.clone());
        let woken = informer.handle(event, dependencies, layout);
        if let Some((told, event)) = informer.told.as_mut().zip(routed) {
            feed.extend(told.hear(&event, &informer.store, !before.0));
            self.has_changes.notify_one();
        }
        informer.had_finalizers =
            informer.role == Role::Primary && informer.store.with_finalizers > 0;
        let mut changed =
            before != (informer.synced, informer.failure.clone(), informer.had_finalizers);
        let stores = informer.role != Role::Follower;
        if !state.make_room() && stores {
            state.give_up_largest();
            changed = true;
        }
        drop(state);
        self.wake_all(woken);
        if changed {
            self.health_changed.send_replace(());
        }
    }

    pub(super) fn wake_all(&self, woken: impl IntoIterator<Item = Wakeup>) {
        for (dependent, cause) in
            woken.into_iter().filter(|_| !self.is_unmanaged.load(Ordering::Relaxed))
        {
            (self.wake)(&dependent, cause.as_ref());
        }
    }

    /// Polls what no watch tells: which kinds are served, and which followers are still needed.
    pub async fn maintain(self: Arc<Self>) {
        for round in (1..=STOPPED_PERIODS).cycle() {
            tokio::time::sleep(DISCOVERY_PERIOD).await;
            let asked_about = {
                let mut state = self.state.lock();
                state.polled = Polled::default();
                if round % IDLE_PERIODS == 0 {
                    state.sweep();
                }
                if round == STOPPED_PERIODS {
                    self.restart_stopped(&mut state);
                }
                let State { kinds, dependencies, .. } = &mut *state;
                kinds.retain(|kind| dependencies.is_read(kind));
                kinds.clone()
            };
            self.recheck_kinds(asked_about.iter()).await;
        }
    }

    async fn recheck_kinds(&self, asked_about: impl Iterator<Item = &ObjectId>) {
        let mut by_version = BTreeMap::<_, Vec<_>>::new();
        for id in asked_about {
            if let Some((api_version, kind)) = id.key.as_str().rsplit_once('/') {
                by_version.entry(api_version).or_default().push((kind, id));
            }
        }
        for (api_version, kinds) in by_version {
            let Ok(served) = self.client.discover(api_version).await else { continue };
            for (kind, id) in kinds {
                let exists = served.iter().any(|resource| resource.kind == kind);
                let mistaken = self.state.lock().dependencies.mistaken(id, exists);
                self.wake_all(mistaken.into_iter().map(|dependent| (dependent, Some(id.clone()))));
            }
        }
    }
}
