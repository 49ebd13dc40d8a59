//! One kind's queue and workers. They belong to the plugin's name and the kind, not to a revision.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use prometheus::proto::MetricFamily;
use tokio::sync::Notify;

use super::evidence::Evidence;
use super::memory::Memory;
use super::queue::{KeyState, Queue, Trigger};
use super::rate_limiter::Next;
use crate::cluster::Key;
use crate::common::failure::{Detail, Reason};
use crate::seam::invocation::Ending;
use crate::telemetry::controller_metrics::ControllerMetrics;
use crate::telemetry::scrape;

/// Further keys run at once, since a plugin can make up any number of them.
const MOST_DELAYED: usize = 100_000;

#[derive(Default)]
struct State {
    queue: Queue,
    /// The keys that `route` has asked for at a later time. As in client-go, an earlier call does not cancel that.
    delayed: Queue,
    /// While it is closed, wakes are dropped: opening adds every key.
    open: bool,
    last_resync: Option<Instant>,
    /// For an unmanaged plugin: the serials of the last two revisions that asked for each key.
    requested: HashMap<Key, [u64; 2]>,
}

impl State {
    fn next_resync(&self, period: Duration) -> Option<Instant> {
        self.last_resync.filter(|_| !period.is_zero()).map(|last| last + period)
    }
}

pub struct Workers {
    pub group_kind: Arc<str>,
    pub metrics: ControllerMetrics,
    pub(super) memories: Mutex<HashMap<Key, Memory>>,
    state: Mutex<State>,
    pub(super) work_added: Notify,
    pub(super) call_ended: Notify,
}

impl Workers {
    pub fn new(group_kind: &str, label: &str) -> Arc<Self> {
        let (memories, state, work_added, call_ended) = Default::default();
        let metrics = ControllerMetrics::new(label);
        Arc::new(Self {
            group_kind: group_kind.into(),
            metrics,
            memories,
            state,
            work_added,
            call_ended,
        })
    }

    pub fn add<'a>(&self, keys: impl IntoIterator<Item = &'a Key>, trigger: &Trigger) {
        let (mut state, now) = (self.state.lock(), Instant::now());
        if state.open {
            let added = keys.into_iter().filter(|key| state.queue.add(key, trigger.clone(), now));
            self.metrics.adds.inc_by(added.count() as u64);
            self.work_added.notify_one();
        }
    }

    /// Notes that a revision has asked for the key.
    pub fn note_request(&self, key: &Key, serial: u64) {
        let mut state = self.state.lock();
        let serials = state.requested.entry(key.clone()).or_default();
        if !serials.contains(&serial) {
            *serials = [serial, serials[0].max(serials[1])];
        }
    }

    pub fn is_requested(&self, key: &Key, serial: u64) -> bool {
        self.state.lock().requested.get(key).is_some_and(|serials| serials.contains(&serial))
    }

    /// Forgets the requests for a key that has no object, unless it is to run again.
    pub fn forget_if_idle(&self, key: &Key) {
        let mut state = self.state.lock();
        if [&state.queue, &state.delayed].iter().all(|queue| queue.state_of(key) == KeyState::Idle)
        {
            state.requested.remove(key);
            self.memories.lock().remove(key);
        }
    }

    pub fn add_after(&self, key: &Key, trigger: &Trigger, delay: Duration) {
        let mut state = self.state.lock();
        if state.open {
            let delay = if state.delayed.keys() < MOST_DELAYED { delay } else { Duration::ZERO };
            state.delayed.add_at(key, trigger.clone(), Instant::now() + delay);
            self.work_added.notify_one();
        }
    }

    /// Says whether it was closed.
    pub fn open(&self) -> bool {
        let mut state = self.state.lock();
        state.last_resync.get_or_insert_with(Instant::now);
        self.work_added.notify_one();
        !std::mem::replace(&mut state.open, true)
    }

    pub fn close(&self) {
        let mut state = self.state.lock();
        (state.open, state.last_resync) = (false, None);
        state.queue.clear();
        state.delayed.clear();
        state.requested.clear();
    }

    pub fn is_open(&self) -> bool {
        self.state.lock().open
    }

    pub fn is_idle(&self) -> bool {
        self.state.lock().queue.running == 0
    }

    pub fn state_of(&self, key: &Key) -> Option<KeyState> {
        let state = self.state.lock();
        state.open.then(|| state.queue.state_of(key))
    }

    pub fn evidence(&self, key: &Key) -> Option<Evidence> {
        self.memories.lock().get(key)?.evidence.clone()
    }

    /// Whether every key is due to run again, which it then no longer is.
    pub fn take_resync(&self, period: Duration, now: Instant) -> bool {
        let mut state = self.state.lock();
        let is_due = state.next_resync(period).is_some_and(|due| due <= now);
        state.last_resync = state.last_resync.map(|last| if is_due { now } else { last });
        is_due
    }

    /// Hands out the keys that may run now, each with the time of which its call must know, and says when there will be more to do.
    pub fn start(
        &self,
        most: usize,
        resync: Duration,
        mut run: impl FnMut(Key, Trigger, Instant),
    ) -> Option<Instant> {
        let (mut state, now) = (self.state.lock(), Instant::now());
        let next_delayed = state.delayed.advance(now);
        while let Some((key, trigger, _)) = state.delayed.take(now) {
            state.delayed.finish(&key, None, None);
            state.queue.add(&key, trigger, now);
        }
        let next_timer = state.queue.advance(now);
        while state.open && state.queue.running < most {
            let Some((key, trigger, since)) = state.queue.take(now) else { break };
            let trigger_is_change = trigger.is_change();
            self.metrics.queue_time.observe(now.duration_since(since).as_secs_f64());
            run(key, trigger, if trigger_is_change { now } else { since });
        }
        next_timer.into_iter().chain(next_delayed).chain(state.next_resync(resync)).min()
    }

    pub fn finish(&self, key: &Key, Next { run, hold, .. }: Next) {
        self.metrics.retries.inc_by(matches!(run, Some((_, Trigger::Retry))).into());
        let now = Instant::now();
        let run = run.map(|(delay, trigger)| (now + delay, trigger));
        self.state.lock().queue.finish(key, run, hold.map(|delay| now + delay));
        self.work_added.notify_one();
        self.call_ended.notify_waiters();
    }

    pub fn count(&self, outcome: &Ending, elapsed: Duration) {
        let metrics = &self.metrics;
        let result = match outcome.failure() {
            Some(failure) if failure.is(Reason::Conflict) => "requeue",
            Some(failure) => {
                metrics.errors.inc();
                metrics.terminal_errors.inc_by(matches!(outcome, Ending::Terminal(_)).into());
                metrics.panics.inc_by(failure.is(Reason::Trapped).into());
                metrics.timeouts.inc_by(
                    (failure.is(Reason::TimedOut) || failure.detail == Detail::CpuLimit).into(),
                );
                "error"
            }
            None if matches!(outcome, Ending::RequeueAfter(_) | Ending::Pending(_)) => {
                "requeue_after"
            }
            None => "success",
        };
        metrics.reconciles.with_label_values(&[result]).inc();
        metrics.reconcile_time.observe(elapsed.as_secs_f64());
    }
}

impl scrape::Source for Workers {
    fn families(&self) -> Vec<MetricFamily> {
        let (state, metrics) = (self.state.lock(), &self.metrics);
        let ages: Vec<f64> =
            state.queue.running_since().map(|since| since.elapsed().as_secs_f64()).collect();
        metrics.depth.set(state.queue.depth() as i64);
        drop(state);
        metrics.active_workers.set(ages.len() as i64);
        metrics.unfinished_work.set(ages.iter().fold(0.0, |sum, age| sum + age));
        metrics.longest_running.set(ages.into_iter().fold(0.0, f64::max));
        metrics.families()
    }
}
