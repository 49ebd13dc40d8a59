//! The one place that every import passes through.
//!
//! A [`Seam`] enforces a call's limits and role, collects what it reports, and journals the rest on
//! its way to an implementation of [`Effects`]. So a call is a function of its input and its journal.

pub mod effect;
pub mod invocation;
mod logins;
pub mod mask;
mod options;
pub mod recording;
mod redaction;
pub mod replay;
pub mod report;
pub mod rest;
pub mod secrets;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Instant, SystemTime};

use futures::future::BoxFuture;
use tracing::Instrument;

use crate::common::failure::{Failure, Origin, Reason};
use crate::common::units::{MIB, Size};
use crate::contract::settings::Limits;
use crate::telemetry::logs::SPANS;
use effect::{Answer, Blob, Effect, Exchange, Reply};
use invocation::{Ending, Invocation, Launch};
use report::Report;
use secrets::Secrets;

/// A call that moves more than this is still carried out, but cannot be replayed.
const JOURNAL_BYTES: usize = 4 * MIB;
/// Answers from the caches never wait, so a run of them would keep a thread for a whole tick.
const CALLS_BETWEEN_YIELDS: usize = 32;

/// The world, as one call sees it: the cluster, a dry run of it, or a recording.
pub trait Effects: Send + Sync {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer>;

    /// For [`Effect::SaveStatus`], which needs what the call has reported and what it must not show.
    fn save_status<'a>(
        &'a self,
        effect: &'a Effect,
        _: &'a Report,
        _: &'a Secrets,
    ) -> BoxFuture<'a, Answer> {
        self.perform(effect)
    }
}

/// A world with nothing in it but clocks and randomness.
pub struct Nowhere;

impl Effects for Nowhere {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer> {
        Box::pin(std::future::ready(sense(effect).into()))
    }
}

/// Reads the real clocks and random source.
pub fn sense(effect: &Effect) -> Result<Reply, Failure> {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    match effect {
        Effect::Now => Ok(Reply::Number(
            SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos() as u64,
        )),
        Effect::Monotonic => Ok(Reply::Number(START.elapsed().as_nanos() as u64)),
        Effect::Random { length } => {
            let mut bytes = vec![0; *length];
            getrandom::fill(&mut bytes)
                .map_err(|error| Failure::new(Reason::Trapped, error.to_string()))?;
            Ok(Reply::Bytes(Blob(bytes.into())))
        }
        // A call with no cluster has nothing to wait for.
        Effect::Sleep { .. } => Ok(Reply::Nothing),
        _ => Err(Failure::new(Reason::NotAllowed, "this call has no cluster")),
    }
}

/// Ends the call, whatever the plugin would make of it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Abort(pub Failure);

impl Abort {
    pub fn over_limit(what: impl std::fmt::Display, setting: &str) -> Self {
        let message = format!("the call went over its limit of {what}; the setting is {setting}");
        Self(Failure::new(Reason::LimitExceeded, message))
    }

    pub fn too_many_bytes(limit: usize) -> Self {
        Self::over_limit(format_args!("{} in one host call", Size(limit)), "limits.hostCallBytes")
    }
}

#[derive(Debug, Default)]
pub struct Journal {
    pub exchanges: Vec<Exchange>,
    pub bytes: usize,
    pub truncated: bool,
}

pub struct Seam {
    effects: Arc<dyn Effects>,
    invocation: Invocation,
    config: Arc<str>,
    limits: Limits,
    host_calls: usize,
    /// The latest failure of each reason that the plugin was told of.
    failures: HashMap<String, Failure>,
    pub journal: Journal,
    pub report: Report,
    pub secrets: Secrets,
}

impl Seam {
    pub fn new(
        effects: Arc<dyn Effects>,
        invocation: Invocation,
        config: Arc<str>,
        limits: Limits,
        mut secrets: Secrets,
    ) -> Self {
        invocation.documents().into_iter().for_each(|json| secrets.learn_from(json));
        secrets.learn_from_config(&config);
        let (journal, report) = (Journal::default(), Report::new(limits.log_bytes));
        let (host_calls, failures) = Default::default();
        Self { effects, invocation, config, limits, host_calls, failures, journal, report, secrets }
    }

    /// Counts one host call that moves this many bytes.
    fn admit(&mut self, bytes: usize) -> Result<(), Abort> {
        self.host_calls += 1;
        if self.host_calls > self.limits.host_calls {
            let what = format_args!("{} host calls", self.limits.host_calls);
            return Err(Abort::over_limit(what, "limits.hostCalls"));
        }
        self.check_size(bytes)
    }

    fn check_size(&self, bytes: usize) -> Result<(), Abort> {
        let limit = self.limits.host_call_bytes;
        if bytes > limit { Err(Abort::too_many_bytes(limit)) } else { Ok(()) }
    }

    pub fn config(&mut self) -> Result<String, Abort> {
        self.admit(0)?;
        Ok(self.config.to_string())
    }

    /// Empty in any call but `start`.
    pub fn process(&mut self) -> Result<Arc<Launch>, Abort> {
        self.admit(0)?;
        Ok(if let Invocation::Start(launch) = &self.invocation {
            launch.clone()
        } else {
            Arc::default()
        })
    }

    /// For a plugin that ends its own call.
    pub fn abort(&self, failure: Failure) -> Abort {
        Abort(self.attribute(failure))
    }

    /// The report, for an import that adds this many bytes to it.
    pub fn reporting(&mut self, bytes: usize) -> Result<&mut Report, Abort> {
        self.admit(bytes)?;
        Ok(&mut self.report)
    }

    pub fn set_status(&mut self, status: &str) -> Result<Result<(), Failure>, Abort> {
        self.admit(status.len())?;
        Ok(self.invocation.may_write().and_then(|()| self.report.set_status(status)))
    }

    /// Plugins pass on the failures that they were told of as their own. To retry with one of
    /// those keeps its origin, and any other failure is the plugin's.
    fn attribute(&self, mut failure: Failure) -> Failure {
        if let Some(told) = self.failures.get(&failure.reason) {
            (failure.origin, failure.detail) = (told.origin, told.detail.clone());
            failure.retry_after = told.retry_after;
        }
        failure.retry_after = failure.retry_after.max(self.report.retry_delay);
        failure
    }

    /// Completes what the plugin returned with what it has said about that.
    pub fn conclude(&self, ending: Ending) -> Ending {
        let pending = |retry_after| {
            let (reason, message) = self.report.pending.clone()?;
            let cause = Failure::of(Origin::Plugin, 0, reason, message);
            Some(Ending::Pending(Failure { retry_after, ..cause }))
        };
        match ending {
            Ending::Retry(failure) => Ending::Retry(self.attribute(failure)),
            Ending::Done => pending(None).unwrap_or(ending),
            Ending::RequeueAfter(millis) => pending(Some(millis)).unwrap_or(ending),
            Ending::Pending(_) | Ending::Terminal(_) | Ending::Answer(_) => ending,
        }
    }

    pub async fn perform(&mut self, effect: Effect) -> Result<Result<Reply, Failure>, Abort> {
        self.admit(effect.size())?;
        let is_read = !effect.writes() && !effect.is_sense();
        if is_read && self.host_calls.is_multiple_of(CALLS_BETWEEN_YIELDS) {
            tokio::task::yield_now().await;
        }
        self.secrets.learn_from_effect(&effect, &self.config);
        let started = Instant::now();
        let answer = match self.invocation.permits(&effect) {
            Ok(()) => {
                let span =
                    tracing::info_span!(target: SPANS, "host call", otel.name = effect.verb());
                let answer = match effect {
                    Effect::SaveStatus { .. } => {
                        self.effects.save_status(&effect, &self.report, &self.secrets)
                    }
                    _ => self.effects.perform(&effect),
                };
                answer.instrument(span).await
            }
            Err(refusal) => Err(refusal).into(),
        };
        let size = answer.result.as_ref().map_or_else(|failure| failure.message.len(), Reply::size);
        match &answer.result {
            Ok(reply) => self.secrets.learn_from_reply(&effect, reply),
            Err(failure) => drop(self.failures.insert(failure.reason.clone(), failure.clone())),
        }
        let result = answer.result.clone();
        self.journal.bytes += effect.size() + size + size_of::<Exchange>();
        self.journal.truncated |= self.journal.bytes > JOURNAL_BYTES;
        if !self.journal.truncated {
            let micros = started.elapsed().as_micros() as u64;
            self.journal.exchanges.push(Exchange { effect, answer, micros });
        }
        self.check_size(size)?;
        if self.secrets.overflowed() {
            let message =
                "the call handled more Secret data than the host can keep out of its output";
            return Err(Abort(Failure::new(Reason::LimitExceeded, message)));
        }
        match result {
            Err(failure) if failure.is(Reason::NotRecorded) => Err(Abort(failure)),
            result => Ok(result),
        }
    }
}
