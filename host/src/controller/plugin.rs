//! All that belongs to a plugin's name, and so outlives its revisions.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Weak};

use futures::future::BoxFuture;
use parking_lot::{Mutex, RwLock};
use prometheus::proto::MetricFamily;
use tokio::sync::Notify;

use super::census::Census;
use super::evidence::{Evidence, Served};
use super::queue::{KeyState, Trigger};
use super::recorder::Recorder;
use super::revisions::{Assignment, Guards, Revisions};
use super::trail::Trail;
use super::workers::Workers;
use super::{Active, Identity};
use crate::cache::{Caches, Checkpoints, Layout, Replay};
use crate::cluster::fence::Fence;
use crate::cluster::{Client, Object, ObjectId};
use crate::common::failure::Failure;
use crate::common::names::{self, Namespaces};
use crate::common::task::{self, Task};
use crate::sandbox::capacity::{Capacity, Share};
use crate::telemetry::plugin_metrics::PluginMetrics;
use crate::telemetry::scrape;

/// What all plugins of a host share.
pub struct Services {
    /// As the host, and fenced.
    pub client: Client,
    pub namespaces: Namespaces,
    pub capacity: Capacity,
    pub recorder: Recorder,
    pub fence: Fence,
    /// What runs a controller's keys.
    pub dispatch: fn(Arc<Workers>, Weak<Plugin>) -> BoxFuture<'static, ()>,
    /// What turns an unmanaged plugin's changes into keys.
    pub route: fn(Arc<Caches>, Weak<Plugin>) -> BoxFuture<'static, ()>,
}

/// By name.
pub type Plugins = Arc<RwLock<HashMap<String, Arc<Plugin>>>>;

type Controllers = RwLock<HashMap<Arc<str>, (Arc<Workers>, Task)>>;

pub struct Plugin {
    pub identity: Identity,
    pub services: Arc<Services>,
    pub caches: Arc<Caches>,
    pub metrics: PluginMetrics,
    pub share: Share,
    /// Signals that a request of the plugin's was forbidden.
    pub met_refusal: Notify,
    pub trail: Trail,
    pub census: Arc<Census>,
    pub served: Served,
    /// Whether it had run before this term, so that its objects have had their Events.
    pub is_resumed: AtomicBool,
    /// The term in which its caches last caught up. Its calls write in no other.
    term: Mutex<u64>,
    revisions: RwLock<Revisions>,
    controllers: Arc<Controllers>,
    /// Locked while workers are started, so that none starts after it is set.
    is_shut_down: Mutex<bool>,
    /// Why some change could not be routed. Only the router writes it.
    pub(super) routing_failure: Mutex<Option<Failure>>,
    _upkeep: Task,
    _router: Task,
}

impl Plugin {
    pub fn new(name: &str, services: &Arc<Services>) -> Arc<Self> {
        let identity = Identity::new(name, &services.client, &services.namespaces);
        let controllers: Arc<Controllers> = Arc::default();
        let queues = Arc::downgrade(&controllers);
        let wake = move |dependent: &ObjectId, cause: Option<&ObjectId>| {
            let trigger = match cause {
                Some(cause) if cause == dependent => Trigger::Edited,
                Some(cause) => Trigger::Changed(cause.clone()),
                None => Trigger::Start,
            };
            if let Some(queues) = queues.upgrade()
                && let Some((controller, _)) = queues.read_recursive().get(&dependent.group_kind)
            {
                controller.add([&dependent.key], &trigger);
            }
        };
        let caches =
            Caches::new(name, identity.client.clone(), services.namespaces.clone(), Box::new(wake));
        let (maintained, routed, route) = (caches.clone(), caches.clone(), services.route);
        let plugin = Arc::new_cyclic(|plugin: &Weak<Self>| Self {
            _router: task::keep_running(format!("the router of {name}"), {
                let plugin = plugin.clone();
                move || route(routed.clone(), plugin.clone())
            }),
            routing_failure: Mutex::default(),
            _upkeep: task::keep_running(format!("the upkeep of {name}"), move || {
                maintained.clone().maintain()
            }),
            identity,
            services: services.clone(),
            caches,
            metrics: PluginMetrics::new(name),
            share: services.capacity.share(),
            met_refusal: Notify::new(),
            trail: Trail::default(),
            census: Arc::default(),
            served: Served::default(),
            is_resumed: AtomicBool::default(),
            term: Mutex::default(),
            revisions: RwLock::default(),
            controllers,
            is_shut_down: Mutex::default(),
        });
        scrape::publish(name.into(), &plugin);
        plugin
    }

    pub fn name(&self) -> &str {
        &self.identity.name
    }

    pub fn active(&self) -> Option<Arc<Active>> {
        self.revisions.read().running.clone()
    }

    pub fn active_or_previous(&self, suits: impl Fn(&Active) -> bool) -> Option<Arc<Active>> {
        let revisions = self.revisions.read();
        revisions.running.iter().chain(&revisions.previous).find(|active| suits(active)).cloned()
    }

    pub fn revisions(&self) -> Revisions {
        self.revisions.read().clone()
    }

    pub(super) fn assigned(&self, id: &ObjectId) -> Option<Assignment> {
        let object = self.caches.primary(id);
        self.revisions.read().assigned(id, object.as_deref())
    }

    /// Puts in force all that the runner knows of a rollout, at once.
    pub fn arrange_rollout(&self, change: impl FnOnce(&mut Revisions)) {
        let mut revisions = self.revisions.write();
        let before = revisions.clone();
        change(&mut revisions);
        let after = revisions.clone();
        drop(revisions);
        let canary = |revisions: &Revisions| {
            (revisions.canary, revisions.in_canary().map(|active| active.serial))
        };
        if canary(&before) == canary(&after) {
            return;
        }
        let is_followed = self.caches.arrange(self.layout(&after));
        let has_moved = |id: &&ObjectId| {
            let object = self.caches.primary(id);
            let serial = |revisions: &Revisions| {
                revisions.assigned(id, object.as_deref()).map(|(active, _)| active.serial)
            };
            !is_followed || serial(&before) != serial(&after)
        };
        for workers in self.each_controller() {
            let all = self.caches.dependents(&workers.group_kind);
            let moved = Vec::from_iter(all.iter().filter(has_moved).map(|id| &id.key));
            workers.add(moved, &Trigger::Swap);
        }
    }

    fn layout(&self, revisions: &Revisions) -> Layout {
        let layout = |active: &Arc<Active>| {
            Layout::new(
                self.name(),
                &active.revision.manifest,
                &active.settings,
                active.allowance.cache_memory,
            )
        };
        revisions
            .running
            .iter()
            .chain(revisions.in_canary())
            .map(layout)
            .reduce(Layout::shared_with)
            .unwrap_or_default()
    }

    /// Makes the caches hold all that earlier leaders wrote, before any call of this term.
    pub fn begin_term(&self, term: u64, checkpoints: &Checkpoints) {
        self.caches.catch_up(term, checkpoints);
        *self.term.lock() = term;
    }

    pub fn fence(&self) -> Fence {
        self.services.fence.for_term(*self.term.lock())
    }

    /// As the host, for what it writes about this plugin in this term.
    pub fn host_client(&self) -> Client {
        self.services.client.fenced(&self.fence())
    }

    /// Queues the object, for a change of which no watch will tell.
    pub fn wake(&self, id: &ObjectId, trigger: &Trigger) {
        if let Some((workers, _)) = self.controllers.read_recursive().get(&id.group_kind) {
            workers.add([&id.key], trigger);
        }
    }

    pub fn routing_failure(&self) -> Option<Failure> {
        self.routing_failure.lock().clone()
    }

    /// The swap. Calls in progress finish on the revision that they began with.
    pub fn activate(self: &Arc<Self>, active: Arc<Active>, guards: Option<Guards>) {
        let mut next = self.revisions();
        let before = next.running.replace(active.clone());
        if let Some(before) = before.filter(|before| before.revision.id != active.revision.id) {
            self.metrics.swaps.inc();
            next.previous = Some(before);
        }
        if next.candidate.take_if(|candidate| candidate.revision.id == active.revision.id).is_some()
        {
            next.canary = None;
        }
        next.running_guards = guards;
        let (name, manifest) = (self.name(), &active.revision.manifest);
        self.metrics.declared.declare(&manifest.metrics, manifest.controllers.len() > 1);
        self.trail.retain_kept(|group_kind| manifest.controller(group_kind).is_some());
        self.caches.arrange(self.layout(&next));
        // A controller that lacks a cache waits, rather than call the new revision without it.
        let waits = self.caches.is_starting();
        let mut controllers = self.controllers.write();
        for (group_kind, (controller, _)) in controllers.iter() {
            let dropped = manifest.controller(group_kind).is_none();
            if dropped || waits || next.is_suspended() {
                controller.close();
            }
            if dropped {
                scrape::withdraw(&format!("{name}/{group_kind}"));
            }
        }
        // One with a call in progress stays, so that its key cannot run twice if it comes back.
        controllers.retain(|kind, (controller, _)| {
            manifest.controller(kind).is_some() || !controller.is_idle()
        });
        for declared in &manifest.controllers {
            let group_kind = &declared.queue;
            let (controller, _) = controllers.entry(group_kind.clone()).or_insert_with(|| {
                let label = if declared.name == name {
                    name.into()
                } else {
                    format!("{name}/{}", declared.name)
                };
                let (controller, plugin) = (Workers::new(group_kind, &label), Arc::downgrade(self));
                let (workers, dispatch) = (controller.clone(), self.services.dispatch);
                (
                    controller,
                    task::keep_running(label, move || dispatch(workers.clone(), plugin.clone())),
                )
            });
            controller.metrics.max_workers.set(active.workers(group_kind) as i64);
            scrape::publish(format!("{name}/{group_kind}"), controller);
        }
        drop(controllers);

        *self.revisions.write() = next;
        self.each_controller().for_each(|controller| self.enqueue_all(&controller, &Trigger::Swap));
    }

    /// Stops everything but what is needed to run again.
    pub fn deactivate(&self) {
        self.stand_by();
        *self.revisions.write() = Revisions::default();
        self.caches.arrange(Layout::default());
        self.metrics.declared.declare(&[], false);
        self.controllers.write().retain(|group_kind, (controller, _)| {
            scrape::withdraw(&format!("{}/{group_kind}", self.name()));
            !controller.is_idle()
        });
    }

    /// Starts the workers, unless caches are still syncing or the plugin is suspended.
    pub fn reconcile(&self) {
        let is_shut_down = self.is_shut_down.lock();
        let Some(active) = self.active().filter(|_| !*is_shut_down) else { return };
        let waits = self.caches.is_starting();
        for controller in self.each_controller() {
            if self.revisions.read().is_suspended()
                || active.revision.manifest.controller(&controller.group_kind).is_none()
            {
                controller.close();
            } else if !waits && controller.open() {
                self.enqueue_all(&controller, &Trigger::Start);
            }
        }
    }

    /// Whether the workers of each of the revision's controllers have started.
    pub fn is_reconciling(&self, active: &Active) -> bool {
        self.each_controller().all(|controller| {
            controller.is_open()
                || active.revision.manifest.controller(&controller.group_kind).is_none()
        })
    }

    /// Starts no more calls. Caches stay warm.
    pub fn stand_by(&self) {
        for controller in self.each_controller() {
            controller.close();
            controller.memories.lock().clear();
        }
        self.caches.forget_dependents();
        self.trail.retain_kept(|_| false);
        self.metrics.declared.reset();
    }

    /// No worker starts after this, although the cancelled runner may still be in the middle of a step.
    pub async fn shut_down(&self) {
        *self.is_shut_down.lock() = true;
        self.drain().await;
    }

    /// Lets the calls in progress finish.
    pub async fn drain(&self) {
        self.each_controller().for_each(|controller| controller.close());
        for controller in self.each_controller() {
            loop {
                let ended = controller.call_ended.notified();
                if controller.is_idle() {
                    break;
                }
                ended.await;
            }
        }
    }

    /// Runs every key, whatever its backoff.
    pub fn retry_all(&self) {
        self.each_controller()
            .for_each(|controller| self.enqueue_all(&controller, &Trigger::Retry));
    }

    pub(super) fn enqueue_all(&self, controller: &Workers, trigger: &Trigger) {
        if self.active().is_some_and(|active| active.revision.manifest.unmanaged)
            && *trigger != Trigger::Retry
        {
            // Opening the workers comes here again.
            if controller.is_open() {
                self.caches.replay(if *trigger == Trigger::Resync {
                    Replay::Resync
                } else {
                    Replay::Initial
                });
            }
            return;
        }
        controller.add(
            self.caches.dependents(&controller.group_kind).iter().map(|object| &object.key),
            trigger,
        );
    }

    pub(super) fn workers(&self, queue: &str) -> Option<Arc<Workers>> {
        self.controllers.read_recursive().get(queue).map(|(workers, _)| workers.clone())
    }

    pub(super) fn each_controller(&self) -> impl Iterator<Item = Arc<Workers>> + use<> {
        let controllers = self.controllers.read_recursive();
        Vec::from_iter(controllers.values().map(|(controller, _)| controller.clone())).into_iter()
    }

    /// The objects of the controllers that this revision shares with the running one, apart from
    /// those that are paused or that an unmanaged plugin has not asked for.
    pub fn objects(&self, active: &Active) -> Vec<(ObjectId, Arc<Object>)> {
        let kinds = active.revision.manifest.controllers.iter().map(|each| each.queue.clone());
        let of_kind = |group_kind: Arc<str>| {
            let objects =
                self.caches.primaries(&group_kind).into_iter().filter(|each| !each.is_paused);
            objects.map(move |object| {
                (ObjectId { group_kind: group_kind.clone(), key: object.key.clone() }, object)
            })
        };
        let serials = Vec::from_iter(
            self.active().iter().map(|running| running.serial).chain([active.serial]),
        );
        let is_wanted = |(id, object): &(ObjectId, Arc<Object>)| {
            let Some(workers) = self.workers(&id.group_kind) else { return false };
            let is_requested = |serial: &u64| workers.is_requested(&id.key, *serial);
            serials.iter().any(is_requested) && active.selects(object)
        };
        kinds
            .flat_map(of_kind)
            .filter(|each| !active.revision.manifest.unmanaged || is_wanted(each))
            .collect()
    }

    /// What this revision has shown about the object, if it is the last that ran it.
    pub fn evidence(&self, id: &ObjectId, active: &Active) -> Option<Evidence> {
        let evidence = self.workers(&id.group_kind)?.evidence(&id.key);
        evidence.filter(|evidence| evidence.serial == active.serial)
    }

    /// `None` if this host does not reconcile it now.
    pub fn state_of(&self, object: &ObjectId) -> Option<KeyState> {
        self.workers(&object.group_kind)?.state_of(&object.key)
    }
}

impl scrape::Source for Plugin {
    fn families(&self) -> Vec<MetricFamily> {
        let metrics = &self.metrics;
        let gauges = [&metrics.cache_objects, &metrics.cache_bytes, &metrics.watches];
        gauges
            .into_iter()
            .zip(self.caches.size())
            .for_each(|(gauge, value)| gauge.set(value as i64));
        let [objects, reads, dependencies] = self.caches.charges();
        let recordings = self.services.recorder.bytes_of(self.name());
        let held = [
            ("objects", objects),
            ("reads", reads),
            ("dependencies", dependencies),
            ("recordings", recordings),
        ];
        for (what, bytes) in held.into_iter().chain(self.share.held()) {
            metrics.memory.with_label_values(&[what]).set(bytes as i64);
        }
        metrics.kept.set(self.trail.kept(0).1 as i64);
        // Two scrapes at once must not see each other's reset.
        static SCRAPING: Mutex<()> = Mutex::new(());
        let _alone = SCRAPING.lock();
        metrics.objects.reset();
        for (each, count) in self.census.counts() {
            let kind = names::kind_of(&each.kind);
            metrics.objects.with_label_values(&[kind, each.ready, &each.reason]).add(count as i64);
        }
        [metrics.families(), self.identity.outbound.metrics.families()].concat()
    }
}
