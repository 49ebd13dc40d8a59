//! Notes what one call's requests came to, and keeps Secrets out of their failures.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::backend::{Backend, Resolved, Sent};
use super::request::{ApiRequest, Response, Verb};
use crate::cluster::ObjectId;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::response::without_values;
use crate::common::failure::{Failure, Reason};
use crate::seam::effect::Kind;
use crate::seam::secrets::Secrets;

const SLOW: Duration = Duration::from_millis(250);

#[derive(Debug, Default)]
pub struct RequestJournal {
    pub sent: u64,
    /// Writes that were not needed.
    pub skipped: u64,
    /// What the host wrote of its own accord, such as the status.
    pub host_writes: Vec<String>,
    pub deletes: Vec<(ObjectId, DeleteReason)>,
    /// The deletes that a rollout's guard refused.
    pub held: Vec<ObjectId>,
    pub forbidden: bool,
    /// The `http` requests that were sent and only read.
    pub http_reads: u64,
    /// The other `http` requests that were sent, which count among `sent`.
    pub http_writes: u64,
    /// The commands that were run, which count among `sent`.
    pub commands: u64,
    pub trouble: Option<Trouble>,
    /// The time spent in requests that the API server was slow to answer, or that waited for their turn.
    pub stalled: Duration,
}

impl RequestJournal {
    pub fn note_http(&mut self, only_reads: bool) {
        if only_reads {
            self.http_reads += 1;
        } else {
            self.http_writes += 1;
            self.sent += 1;
        }
    }
}

/// What went wrong in a call that need not be the plugin's doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    /// An outage of the API server or of a webhook, a shortage in the host, or a service's rate limit.
    Platform,
    /// An outside service did not answer, or `answered` with an error of its own. That is an outage
    /// unless it serves others meanwhile.
    Outside { writes: bool, answered: bool },
}

/// Adds a slow request's time to the journal, also if the call is ended while it waits.
struct Stopwatch<'a>(&'a Mutex<RequestJournal>, Instant);

impl Drop for Stopwatch<'_> {
    fn drop(&mut self) {
        let waited = self.1.elapsed();
        if waited > SLOW {
            self.0.lock().stalled += waited;
        }
    }
}

/// An internal error is most often that of a webhook that cannot be reached.
fn is_outage(failure: &Failure) -> bool {
    failure.is(Reason::ApiUnavailable)
        || failure.code == 410
        || (failure.code == 500 && failure.reason == "InternalError")
}

pub(super) struct Journaled {
    pub journal: Arc<Mutex<RequestJournal>>,
    pub inner: Arc<dyn Backend>,
}

/// The host may have read values that the plugin never saw, and the server knows all of them.
fn masked(failure: Failure, request: &ApiRequest) -> Failure {
    let mut secrets = Secrets::default();
    let before = request.before.as_ref().and_then(|before| before.value().ok());
    before
        .into_iter()
        .chain(request.body().cloned())
        .for_each(|mut secret| secrets.learn(&mut secret));
    let mut failure = without_values(failure, request);
    let mask = secrets.mask();
    mask.apply(&mut failure.message);
    failure.details.take_if(|json| mask.may_touch(json));
    failure
}

impl Backend for Journaled {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        Box::pin(async move {
            let _stopwatch = Stopwatch(&self.journal, Instant::now());
            let resolved = self.inner.resolve(kind).await;
            if resolved.as_ref().is_err_and(is_outage) {
                self.journal.lock().trouble = Some(Trouble::Platform);
            }
            resolved
        })
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(async move {
            // Counted first, since a write that is cut off may still be carried out.
            self.journal.lock().sent += u64::from(request.writes());
            let is_command = matches!(request.verb, Verb::Exec(_));
            self.journal.lock().commands += u64::from(is_command);
            // A slow command is the plugin's doing.
            let _stopwatch = (!is_command).then(|| Stopwatch(&self.journal, Instant::now()));
            let response = match self.inner.send(request).await {
                Ok(response) => response,
                Err(failure) => {
                    self.journal.lock().forbidden |= failure.is(Reason::Forbidden);
                    if is_outage(&failure) {
                        self.journal.lock().trouble = Some(Trouble::Platform);
                    }
                    let is_secret = &*request.resource.group_kind == "Secret";
                    return Err(if is_secret { masked(failure, request) } else { failure });
                }
            };
            if request.writes() && !matches!(response, Response::Absent) {
                let mut journal = self.journal.lock();
                journal.host_writes.extend(request.purpose.clone());
                if let Verb::Delete { reason, .. } = request.verb {
                    journal.deletes.push((request.id(), reason));
                }
            }
            Ok(response)
        })
    }
}
