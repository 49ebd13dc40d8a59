//! A live reconcile of one key: the pass, then its Events, logs, metrics and recording.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tracing::Instrument;

use super::census::Readiness;
use super::evidence::{Evidence, Sample};
use super::memory::Memory;
use super::pass::{self, Pass, Work};
use super::publish::{Caller, next_call_id, publish};
use super::queue::Trigger;
use super::rate_limiter::{LONGEST_REQUEUE, Next, Observed};
use super::workers::Workers;
use super::{Active, Plugin, events, survey};
use crate::cache::Tracker;
use crate::client::journal::RequestJournal;
use crate::client::{Api, Cached, DeleteGuard, Live};
use crate::cluster::fence::Fence;
use crate::cluster::{Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason};
use crate::contract::manifest::Controller;
use crate::managed::{Subject, kept};
use crate::sandbox::capacity::Reservation;
use crate::seam::effect::Kind;
use crate::seam::invocation::Ending;
use crate::seam::recording::{FORMAT, Recording};
use crate::telemetry::logs::SPANS;

pub struct Visit<'a> {
    pub plugin: &'a Plugin,
    pub workers: &'a Workers,
    pub active: &'a Active,
    /// For the term in which the key was handed out.
    pub fence: Fence,
    pub id: ObjectId,
    pub trigger: &'a Trigger,
    pub due_since: Instant,
}

impl Visit<'_> {
    /// `None` if there is nothing to reconcile, or to remember.
    pub async fn run(
        &self,
        memory: &mut Memory,
        reservation: Reservation,
        deletes: Option<Box<dyn DeleteGuard>>,
    ) -> Result<Option<(Ending, Next)>, Failure> {
        let Self { plugin, active, fence, id, .. } = self;
        let (tracker, cached) = Tracker::begin(&plugin.caches, id, self.due_since);
        let Some(controller) = active.revision.manifest.controller(&id.group_kind) else {
            return Ok(None);
        };
        let tracker = Arc::new(tracker);
        let is_unmanaged = active.revision.manifest.unmanaged;
        // Where the cache has given up or failed, an absence would be no evidence.
        if is_unmanaged && cached.is_none() {
            plugin.caches.check_primaries(&id.group_kind)?;
        }
        if is_unmanaged && cached.as_ref().is_some_and(|object| !active.selects(object)) {
            return Ok(None);
        }
        // The cleanup after a deletion is no more guarded than a finalizer's.
        let deletes = deletes.filter(|_| cached.is_some() || !memory.had_object);
        let inner = Live { client: active.client.fenced(fence), ..active.live() };
        let api = Api::guarded(
            &active.env,
            Some(fence.clone()),
            deletes,
            Arc::new(Cached { tracker: tracker.clone(), inner }),
        );
        if cached.as_ref().is_none_or(|object| object.uid != memory.uid) {
            plugin.metrics.declared.forget_object(metric_subject(id));
            // The backoff stays for a key with no object, whose cleanup may keep failing.
            if cached.is_some() || !memory.uid.is_empty() {
                *memory = Memory {
                    had_object: true,
                    uid: cached.as_ref().map(|object| object.uid.clone()).unwrap_or_default(),
                    ..Memory::default()
                };
            }
        }
        let kind = Kind::from(&controller.target);
        let (resource, object) = match cached {
            Some(object) => (api.resolve(&kind).await?, object),
            None if is_unmanaged => {
                let resource = api.resolve(&kind).await?;
                let stand_in = api.env.stand_in(&id.key, &resource)?;
                (resource, stand_in)
            }
            None => match self.departed(&api, &tracker, controller).await? {
                Some(departed) => departed,
                None => return Ok(None),
            },
        };
        let subject =
            Subject::new(api, controller, resource, object, std::mem::take(&mut memory.memos));
        Ok(Some(self.reconcile(&subject, &tracker, memory, reservation).await))
    }

    /// Reports what an object that is not in the cache has left behind. Gives it if its deletion
    /// waits for nothing of the plugin's but its far children.
    async fn departed(
        &self,
        api: &Api,
        tracker: &Tracker,
        controller: &Controller,
    ) -> Result<Option<(Arc<Resource>, Arc<Object>)>, Failure> {
        let Self { plugin, active, id, .. } = self;
        let children = survey::far_children(tracker, controller);
        let found = match !children.is_empty() || active.may_lose_sight_of_holders(controller) {
            true => survey::look_up(api, controller, id).await?,
            false => None,
        };
        let live = found.as_ref().map(|(_, object)| object);
        let [awaits_finalize, awaits_cleanup] = [&api.env.finalizer, &api.env.children_finalizer]
            .map(|name| live.is_some_and(|live| live.holds(name)));
        let mut all = survey::doubtful(id, live.map(|live| &*live.uid), &children);
        all.extend(awaits_finalize.then(|| kept::left_selector(id, plugin.name())));
        if all.is_empty() && !awaits_cleanup {
            tracker.forget();
        }
        plugin.trail.set_kept(id, all);
        Ok(found.filter(|(_, live)| live.deleting && awaits_cleanup && !awaits_finalize))
    }

    async fn reconcile(
        &self,
        subject: &Arc<Subject>,
        tracker: &Tracker,
        memory: &mut Memory,
        reservation: Reservation,
    ) -> (Ending, Next) {
        let Self { plugin, workers, active, id, trigger, .. } = self;
        let (is_unmanaged, is_gone) =
            (active.revision.manifest.unmanaged, subject.object.uid.is_empty());
        let caller = Caller {
            plugin: plugin.name(),
            revision: &active.revision.id,
            object: id.key.as_str(),
            call: next_call_id(),
        };
        let span = tracing::info_span!(
            target: SPANS, "reconcile", plugin = caller.plugin, revision = caller.revision, kind = &*id.group_kind,
            object = caller.object, call = caller.call, otel.status_code = tracing::field::Empty,
        );
        let (started, started_at) = (Instant::now(), jiff::Timestamp::now());
        let served = plugin.served.latest();
        let (limits, outside) = (active.allowance.limits, active.outbound.clone());
        let work = Work {
            revision: &active.revision,
            limits,
            subject,
            outside,
            reservation: Some(reservation),
            heeds_pause: true,
            is_requested: is_gone || workers.is_requested(&id.key, active.serial),
        };
        let Some(mut pass) = pass::run(work).instrument(span.clone()).await else {
            memory.counted = None;
            return (Ending::Done, Next::default());
        };
        if is_unmanaged && pass.call.is_some() {
            workers.note_request(&id.key, active.serial);
        }
        let kept =
            if is_unmanaged { Ok(Vec::new()) } else { survey::after_pass(subject, tracker).await };
        match kept {
            Ok(kept) => plugin.trail.set_kept(id, kept),
            Err(failure) if !matches!(pass.outcome, Ending::Retry(_)) => {
                pass.outcome = Ending::Retry(failure)
            }
            Err(_) => {}
        }
        span.record("otel.status_code", pass.outcome.failure().map(|_| "ERROR"));

        let (journal, progress) = (
            std::mem::take(&mut *subject.api.journal()),
            std::mem::take(&mut *subject.progress.lock()),
        );
        // The cache may only ever see the version that this pass then wrote, which wakes nobody.
        if progress.was_edited {
            plugin.wake(id, &Trigger::Edited);
        }
        memory.memos = progress.memos.for_next_pass(pass.outcome.failure().is_some());
        let call = Observed {
            trigger,
            outcome: &pass.outcome,
            generation: subject.object.generation,
            started,
            wrote: journal.sent > 0,
            unfollowed: tracker.needs_polling() && !is_unmanaged,
        };
        let mut next = memory.rate_limiter.after(call, &active.settings);
        if is_unmanaged && !is_gone {
            next.keep_earlier_requeue(&mut memory.requeue_at);
        } else if is_unmanaged && next.run.is_none() {
            tracker.forget();
        }
        self.count(&journal, &pass);
        if is_unmanaged && (is_gone || pass.passed_over.is_some()) {
            memory.counted = None;
        } else if let Some(readiness) = Readiness::after(&pass, &id.group_kind, &subject.object) {
            plugin.census.count(readiness, &mut memory.counted);
        }
        let sample = Sample::of(pass.outcome.failure(), &journal, started);
        plugin.served.note(&sample);
        let is_settled = memory.evidence.is_none()
            && **trigger == Trigger::Start
            && plugin.is_resumed.load(Ordering::Relaxed)
            && journal.sent == 0
            && pass.outcome.failure().is_none();
        let pending = match &pass.outcome {
            Ending::Pending(cause) => Some(Box::<str>::from(&*cause.message)),
            _ => None,
        };
        // A pass of a paused object shows nothing about the revision.
        let earlier = memory.evidence.take();
        memory.evidence = (!subject.object.is_paused)
            .then(|| Evidence::after(earlier, active.serial, sample, pending, served));
        if let Some((_, completed)) = &pass.call {
            let metrics = (&plugin.metrics, limits.metric_series);
            publish(
                &caller,
                completed,
                &pass.report,
                (!is_unmanaged).then(|| metric_subject(id)),
                metrics,
            );
        }
        log(&caller, &pass.outcome, trigger, journal.sent);
        let mut fresh = memory.events.fresh(&pass);
        // An earlier leader has already recorded the Events of a settled object.
        fresh.retain(|_| !is_settled);
        if next.began_looping {
            let (Caller { plugin, revision, object, call }, fought) =
                (caller, progress.repaired.first());
            let rival = fought.map(|(_, rival)| &**rival);
            tracing::warn!(
                plugin,
                revision,
                object,
                call,
                rival,
                "the object keeps being reconciled, and is slowed"
            );
            fresh.extend(fought.map(|(child, rival)| {
                let message = format!(
                    "the field manager {rival:?} keeps changing fields of {child} that this plugin sets; \
                     repairs are slowed until it stops"
                );
                events::warning("FieldConflict", message)
            }));
        }
        for event in fresh.iter().filter(|_| !progress.is_gone) {
            match memory.events.admit(Instant::now()) {
                true => events::record(subject, event).await,
                false => plugin.metrics.dropped_events.inc(),
            }
        }

        let Pass { call, outcome, .. } = pass;
        if let Some((invocation, completed)) = call {
            let trigger =
                if **trigger == Trigger::Edited { &Trigger::Changed(id.clone()) } else { trigger };
            let recording = Recording {
                recording_version: FORMAT,
                call: caller.call,
                plugin: caller.plugin.into(),
                revision: caller.revision.into(),
                digest: active.revision.program.digest.clone(),
                kind: id.group_kind.to_string(),
                object: id.key.to_string(),
                trigger: trigger.to_string(),
                started_at: format!("{started_at:.3}"),
                micros: started.elapsed().as_micros() as u64,
                limits,
                config: Arc::clone(&active.revision.config),
                invocation,
                exchanges: completed.journal.exchanges,
                report: completed.report,
                ending: completed.ending,
                host_writes: journal.host_writes,
                outcome: outcome.clone(),
                redacted: false,
                truncated: completed.journal.truncated,
                start: active
                    .revision
                    .start
                    .as_ref()
                    .map(|start| plugin.services.recorder.choose(start)),
            };
            plugin.services.recorder.keep(recording, &completed.secrets);
        }
        (outcome, next)
    }

    fn count(&self, journal: &RequestJournal, pass: &Pass) {
        let Plugin { metrics, trail, met_refusal, .. } = self.plugin;
        metrics.writes_sent.inc_by(journal.sent);
        metrics.writes_skipped.inc_by(journal.skipped);
        for (deleted, reason) in &journal.deletes {
            let mut deleted = deleted.to_string();
            pass.mask.apply(&mut deleted);
            metrics.deletes.with_label_values(&[reason.as_str()]).inc();
            trail.note_delete(&self.id, deleted, *reason);
        }
        if journal.forbidden {
            met_refusal.notify_one();
        }
    }
}

fn metric_subject(id: &ObjectId) -> [&str; 3] {
    [id.key.namespace(), id.key.name(), &id.group_kind]
}

fn log(caller: &Caller, outcome: &Ending, trigger: &Trigger, writes: u64) {
    let Caller { plugin, revision, object, call } = *caller;
    match outcome {
        Ending::Retry(failure) | Ending::Terminal(failure) if !failure.is(Reason::Conflict) => {
            let (reason, error) = (&*failure.reason, &*failure.message);
            tracing::warn!(plugin, revision, object, call, reason, error, "reconcile failed");
        }
        Ending::RequeueAfter(millis) if Duration::from_millis(*millis) > 366 * LONGEST_REQUEUE => {
            tracing::warn!(
                plugin,
                revision,
                object,
                call,
                millis,
                "the requeue delay is cut to the limit of 24h"
            );
        }
        _ => tracing::debug!(plugin, revision, object, call, %trigger, writes, "reconciled"),
    }
}
