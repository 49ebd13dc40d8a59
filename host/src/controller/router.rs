//! Tells an unmanaged plugin of the changes to what it watches, and queues the keys that it asks for.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use futures::future::BoxFuture;

use super::publish::{Caller, next_call_id, publish};
use super::queue::Trigger;
use super::rate_limiter::LONGEST_REQUEUE;
use super::routing::Routed;
use super::{Active, Plugin};
use crate::cache::{Caches, Change, Layout, Tracker};
use crate::client::{Api, Cached};
use crate::cluster::watch::Collection;
use crate::cluster::{Key, Object, ObjectId};
use crate::common::backoff;
use crate::common::failure::Failure;
use crate::common::names;
use crate::common::units::KIB;
use crate::imports::Admitting;
use crate::sandbox::capacity::Lane;
use crate::seam::invocation::{self, Invocation};
use crate::seam::report::make_failure_public;

/// A batch shares the cost of an instance, and stays well within one call's limits.
const MOST_CHANGES: usize = 128;
const MOST_BYTES: usize = 512 * KIB;
const MOST_PARKED: usize = 1024;

/// The changes on which `route` has failed. They are tried again with backoff, and hold up no others.
#[derive(Default)]
struct Parked {
    changes: HashMap<(Arc<Collection>, Key), Change>,
    failure: Option<Failure>,
    attempts: u32,
    due: Option<Instant>,
}

pub fn run(caches: Arc<Caches>, plugin: Weak<Plugin>) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        let mut parked = Parked::default();
        loop {
            // The plugin is still being made at first, and this task ends with it.
            if let Some(plugin) = plugin.upgrade() {
                while step(&plugin, &mut parked).await {}
            }
            let signal = caches.has_changes.notified();
            match parked.due {
                Some(due) => drop(tokio::time::timeout_at(due.into(), signal).await),
                None => signal.await,
            }
        }
    })
}

/// Says whether there was anything to do.
async fn step(plugin: &Plugin, parked: &mut Parked) -> bool {
    let Some(running) = plugin
        .active()
        .filter(|active| active.revision.manifest.unmanaged && plugin.is_reconciling(active))
    else {
        // Whatever starts the workers again replays every object.
        *parked = Parked::default();
        show_failure(plugin, None);
        return false;
    };
    let mut batch = plugin.caches.take_changes(MOST_CHANGES, MOST_BYTES);
    // An object's earlier change must not be passed over, since a predicate may have waited for it.
    for change in &mut batch {
        if let Some(mut earlier) = parked.changes.remove(&(change.watch.clone(), change.key())) {
            earlier.join(change.clone());
            *change = if change.is_initial { change.clone() } else { earlier };
        }
    }
    let mut batches = Vec::from_iter(Some(batch).filter(|batch| !batch.is_empty()));
    if parked.due.take_if(|due| *due <= Instant::now()).is_some() {
        let again = Vec::from_iter(parked.changes.drain().map(|(_, change)| change));
        batches.extend(again.chunks(MOST_CHANGES).map(<[_]>::to_vec));
    }
    let had_work = !batches.is_empty();
    while let Some(mut batch) = batches.pop() {
        match deliver(plugin, &batch).await {
            Ok(()) => {}
            Err(failure) if batch.len() > 1 && !failure.is_transient() => {
                batches.push(batch.split_off(batch.len() / 2));
                batches.push(batch);
            }
            Err(failure) => parked.add(plugin, batch, failure),
        }
    }
    if parked.changes.is_empty() {
        *parked = Parked::default();
    } else if parked.due.is_none() {
        let retry = running.settings.retry;
        parked.due =
            Some(Instant::now() + backoff::delay(retry.base.0, retry.cap.0, parked.attempts));
        parked.attempts = parked.attempts.saturating_add(1);
    }
    show_failure(plugin, parked.failure.clone());
    plugin.caches.finish_changes();
    had_work
}

/// Wakes the runner if the failure has changed, since the Plugin object shows it.
fn show_failure(plugin: &Plugin, failure: Option<Failure>) {
    let earlier = std::mem::replace(&mut *plugin.routing_failure.lock(), failure.clone());
    if earlier != failure {
        plugin.caches.health_changed.send_replace(());
    }
}

impl Parked {
    fn add(&mut self, plugin: &Plugin, batch: Vec<Change>, failure: Failure) {
        if let Some(first) = batch.first() {
            let failure =
                failure.context(format_args!("cannot handle a change of {}", id_of(first)));
            tracing::warn!(
                plugin = plugin.name(),
                reason = failure.reason,
                error = failure.message,
                "route failed"
            );
            self.failure =
                Some(failure).filter(|failure| !failure.is_transient()).or(self.failure.take());
        }
        for change in batch {
            match self.changes.entry((change.watch.clone(), change.key())) {
                Entry::Occupied(mut earlier) => earlier.get_mut().join(change),
                Entry::Vacant(place) => drop(place.insert(change)),
            }
        }
        // The cache bounds every change but a deletion, so only deletions are dropped. The failure
        // still shows on the Plugin object.
        if self.changes.len() > MOST_PARKED {
            self.changes.retain(|_, change| change.new.is_some());
        }
    }
}

fn id_of(change: &Change) -> ObjectId {
    ObjectId {
        group_kind: names::group_kind(&change.watch.api_version, &change.watch.kind).into(),
        key: change.key(),
    }
}

/// Routes the batch in each revision that has objects.
async fn deliver(plugin: &Plugin, batch: &[Change]) -> Result<(), Failure> {
    let revisions = plugin.revisions();
    let mut result = Ok(());
    for (at, active) in revisions.running.iter().chain(revisions.in_canary()).enumerate() {
        result = result.and(route(plugin, active, batch, at == 0).await);
    }
    for change in batch.iter().filter(|change| change.new.is_none()) {
        forget_deleted(plugin, &id_of(change));
    }
    result
}

/// A predicate may pass over a deletion, and then no call drops what is remembered of the object.
fn forget_deleted(plugin: &Plugin, deleted: &ObjectId) {
    for workers in plugin.each_controller() {
        let id = ObjectId { group_kind: workers.group_kind.clone(), key: deleted.key.clone() };
        if *names::kind_of_queue(&id.group_kind) == *deleted.group_kind
            && plugin.caches.primary(&id).is_none()
        {
            workers.forget_if_idle(&id.key);
        }
    }
}

async fn route(
    plugin: &Plugin,
    active: &Active,
    batch: &[Change],
    is_running: bool,
) -> Result<(), Failure> {
    let manifest = &active.revision.manifest;
    let watches = Vec::from_iter(
        manifest.watches.iter().map(|watch| Layout::collections(watch, &active.settings)),
    );
    let text = |side: Option<&Object>| side.map(|object| object.json.get()).unwrap_or_default();
    let (mut causes, mut changes) = (Vec::new(), Vec::new());
    for (at, change) in batch.iter().enumerate() {
        for (watch, _) in (0..).zip(&watches).filter(|(_, all)| all.contains(&change.watch)) {
            for [old, new] in change.steps().into_iter().map(|sides| sides.map(text)) {
                causes.push(at);
                changes.push(invocation::Change { watch, old, new, initial: change.is_initial });
            }
        }
    }
    if changes.is_empty() {
        return Ok(());
    }
    let routed = call(plugin, active, changes.into()).await?;
    let asked = routed.asked(manifest)?;
    if is_running && routed.terms.len() == causes.len() {
        let mut terms = vec![Vec::new(); batch.len()];
        causes.iter().zip(routed.terms).for_each(|(at, given)| terms[*at].extend(given));
        let indexed =
            batch.iter().zip(terms).enumerate().filter(|(at, _)| causes.binary_search(at).is_ok());
        indexed.for_each(|(_, (change, terms))| plugin.caches.index(active.serial, change, &terms));
    }
    for each in asked {
        let id = ObjectId { group_kind: each.queue, key: each.key };
        let cause = each.change.and_then(|at| batch.get(*causes.get(at)?));
        request(
            plugin,
            &id,
            active,
            &cause.map_or(Trigger::Start, |cause| trigger(cause, &id)),
            each.after.min(LONGEST_REQUEUE),
        );
    }
    Ok(())
}

/// Queues a key that a revision has asked for, if the object is that revision's.
fn request(plugin: &Plugin, id: &ObjectId, by: &Active, trigger: &Trigger, delay: Duration) {
    let is_its = plugin.assigned(id).is_some_and(|(active, _)| active.serial == by.serial);
    let Some(workers) = plugin.workers(&id.group_kind) else { return };
    if is_its || plugin.caches.primary(id).is_some() {
        workers.note_request(&id.key, by.serial);
    }
    match is_its {
        true if delay.is_zero() => workers.add([&id.key], trigger),
        true => workers.add_after(&id.key, trigger, delay),
        false => {}
    }
}

fn trigger(cause: &Change, id: &ObjectId) -> Trigger {
    let changed = id_of(cause);
    let is_own =
        changed.key == id.key && *names::kind_of_queue(&id.group_kind) == *changed.group_kind;
    match (&cause.old, &cause.new) {
        _ if cause.is_initial => Trigger::Start,
        (Some(old), Some(new)) if Arc::ptr_eq(old, new) => Trigger::Resync,
        // The echo of a status is no edit, so the brakes on a loop hold for it.
        (Some(old), Some(new)) if old.generation == new.generation => Trigger::Changed(changed),
        _ if is_own => Trigger::Edited,
        _ => Trigger::Changed(changed),
    }
}

async fn call(
    plugin: &Plugin,
    active: &Active,
    changes: Arc<[invocation::Change]>,
) -> Result<Routed, Failure> {
    let reservation = plugin.share.reserve(Lane::Reconcile, active.revision.base_memory).await;
    let reader = ObjectId { group_kind: "route".into(), key: Key::default() };
    let tracker = Arc::new(Tracker::begin(&plugin.caches, &reader, Instant::now()).0);
    let api = Api::new(&active.env, Arc::new(Cached { tracker, inner: active.live() }));
    let world =
        Arc::new(Admitting { api, namespace: String::new(), outside: active.outbound.clone() });
    let limits = active.allowance.limits;
    let completed =
        active.revision.call(Invocation::Route { changes }, limits, world, Some(reservation)).await;
    let (mask, mut report) = (completed.secrets.mask(), completed.report.clone());
    report.make_public(&mask);
    let caller = Caller {
        plugin: plugin.name(),
        revision: &active.revision.id,
        object: "",
        call: next_call_id(),
    };
    publish(&caller, &completed, &report, None, (&plugin.metrics, limits.metric_series));
    Routed::read(completed.ending).map_err(|mut failure| {
        make_failure_public(&mut failure, &mask);
        failure
    })
}
