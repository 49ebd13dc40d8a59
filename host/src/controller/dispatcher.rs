//! Takes keys from a controller's queue, and runs each in a task of its own.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use futures::FutureExt;
use futures::future::BoxFuture;

use super::memory::Memory;
use super::queue::Trigger;
use super::rate_limiter::{Next, Observed};
use super::reconciler::Visit;
use super::workers::Workers;
use super::{Active, Plugin};
use crate::cluster::{Key, ObjectId};
use crate::sandbox::capacity::Lane;
use crate::seam::invocation::Ending;

/// For a key that could not be run through no fault of its own.
const SECOND_CHANCE: Duration = Duration::from_secs(10);

fn again() -> Next {
    Next { run: Some((SECOND_CHANCE, Trigger::Retry)), ..Next::default() }
}

/// Hands out keys for as long as the plugin lives.
pub fn dispatch(workers: Arc<Workers>, plugin: Weak<Plugin>) -> BoxFuture<'static, ()> {
    Box::pin(async move {
        loop {
            let Some(plugin) = plugin.upgrade() else { return };
            let wake_at =
                plugin.active().and_then(|active| start_calls(&workers, &plugin, &active));
            drop(plugin);
            match wake_at {
                Some(at) => {
                    drop(tokio::time::timeout_at(at.into(), workers.work_added.notified()).await)
                }
                None => workers.work_added.notified().await,
            }
        }
    })
}

/// Says when there will be more to do.
fn start_calls(workers: &Arc<Workers>, plugin: &Arc<Plugin>, active: &Active) -> Option<Instant> {
    let resync = active.resync();
    if workers.take_resync(resync, Instant::now()) {
        plugin.enqueue_all(workers, &Trigger::Resync);
    }
    workers.start(active.workers(&workers.group_kind), resync, |key, trigger, due_since| {
        tokio::spawn(work(workers.clone(), plugin.clone(), key, trigger, due_since));
    })
}

async fn work(
    workers: Arc<Workers>,
    plugin: Arc<Plugin>,
    key: Key,
    trigger: Trigger,
    due_since: Instant,
) {
    let started = Instant::now();
    let next = AssertUnwindSafe(reconcile(&workers, &plugin, &key, &trigger, due_since))
        .catch_unwind()
        .await;
    let next = next.unwrap_or_else(|_| {
        tracing::error!(plugin = plugin.name(), object = %key, "the host failed in a reconcile");
        workers.metrics.panics.inc();
        again()
    });
    workers.metrics.work_time.observe(started.elapsed().as_secs_f64());
    workers.finish(&key, next);
    let id = ObjectId { group_kind: workers.group_kind.clone(), key };
    if plugin.active().is_some_and(|active| active.revision.manifest.unmanaged)
        && plugin.caches.primary(&id).is_none()
    {
        workers.forget_if_idle(&id.key);
    }
}

async fn reconcile(
    workers: &Workers,
    plugin: &Plugin,
    key: &Key,
    trigger: &Trigger,
    due_since: Instant,
) -> Next {
    let (Some(running), fence) = (plugin.active(), plugin.fence()) else { return Next::default() };
    // The wait comes first, so that the call gets the object and the revision as they are after it.
    let reservation = plugin.share.reserve(Lane::Reconcile, running.revision.base_memory).await;
    if !workers.is_open() {
        return Next::default();
    }
    if fence.check().is_err() {
        return again();
    }
    let id = ObjectId { group_kind: workers.group_kind.clone(), key: key.clone() };
    // Whatever gives it a revision that can run adds the key again.
    let Some((active, deletes)) = plugin.assigned(&id) else { return Next::default() };
    let mut memory = {
        let mut memories = workers.memories.lock();
        // Its evidence stays in view while it runs.
        let stand_in = Memory {
            evidence: memories.get(key).and_then(|each| each.evidence.clone()),
            ..Memory::default()
        };
        memories.insert(key.clone(), stand_in).unwrap_or_default()
    };
    let started = Instant::now();
    let (outcome, next) = match (Visit {
        plugin,
        workers,
        active: &active,
        fence,
        id,
        trigger,
        due_since,
    })
    .run(&mut memory, reservation, deletes)
    .await
    {
        Ok(Some(visited)) => visited,
        Ok(None) => {
            workers.memories.lock().remove(key);
            return Next::default();
        }
        Err(failure) => {
            tracing::warn!(plugin = plugin.name(), object = %key, error = %failure, "cannot reconcile");
            let outcome = Ending::Retry(failure);
            let call = Observed {
                trigger,
                outcome: &outcome,
                generation: 0,
                started,
                wrote: false,
                unfollowed: false,
            };
            let next = memory.rate_limiter.after(call, &active.settings);
            (outcome, next)
        }
    };
    workers.count(&outcome, started.elapsed());
    workers.memories.lock().insert(key.clone(), memory);
    next
}
