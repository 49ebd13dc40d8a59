//! How an object fared under the running revision, and which failures of another that excuses.

use serde_json::Value;

use crate::cluster::{Object, ObjectId};
use crate::common::digest::fingerprint;
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::contract::rollout_status::Baseline;
use crate::controller::evidence::Streak;
use crate::controller::{Active, Plugin};

/// Keeps the Plugin object well within what etcd takes.
const MOST_MARKS: usize = 20_000;
const OUTSIDE: &str = "an outside service";
const PENDING: &str = "pending work";

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Health {
    /// With the status of its `Ready` condition, if it has one.
    Fine(Option<bool>),
    /// Nothing has failed, but the plugin is not done with it. It also has the status of `Ready`.
    Pending(Option<bool>),
    /// With the only failure that this excuses, if it does not excuse all.
    Failing(Option<String>),
}

pub fn condition(object: &Object, name: &str) -> Option<Value> {
    let status = object.status().ok()?;
    status["conditions"].items().iter().find(|each| each["type"] == name).cloned()
}

impl Health {
    /// A right may be missing only because it was taken away for the candidate's sake.
    pub fn failing_with(reason: &str) -> Self {
        let is_narrow = matches!(
            Reason::parse(reason),
            Some(
                Reason::Forbidden
                    | Reason::HttpDenied
                    | Reason::KindNotServed
                    | Reason::Terminating
                    | Reason::LimitExceeded
            )
        );
        Self::Failing(is_narrow.then(|| reason.into()))
    }

    /// `None` while the running revision has yet to reconcile the object.
    pub fn of(plugin: &Plugin, running: &Active, id: &ObjectId, object: &Object) -> Option<Self> {
        let ready = condition(object, "Ready").map(|ready| ready["status"] == "True");
        let Some(evidence) = plugin.evidence(id, running) else {
            // The status outlasts a restart, and the backlog may be long.
            let mark = ["Reconciling", "Stalled"]
                .into_iter()
                .filter_map(|name| condition(object, name))
                .find(|mark| mark["status"] == "True");
            return match mark {
                Some(mark) => Some(Self::failing_with(mark["reason"].text()))
                    .filter(|_| running.settings.suspend),
                None => (ready.is_some() || running.settings.suspend || object.deleting)
                    .then_some(Self::Fine(ready)),
            };
        };
        Some(match evidence.streak {
            Some(streak) if streak.trouble.is_none() || streak.failure.is(Reason::Terminating) => {
                Self::failing_with(&streak.failure.reason)
            }
            Some(streak) if streak.counts => Self::Failing(Some(OUTSIDE.into())),
            // An outage excuses nothing.
            Some(_) => Self::Fine(None),
            None if evidence.pending.is_some() => Self::Pending(ready),
            None => Self::Fine(ready),
        })
    }

    pub fn is_ready(&self) -> bool {
        matches!(self, Self::Fine(Some(true)) | Self::Pending(Some(true)))
    }

    pub fn excuses(&self, failure: &Failure) -> bool {
        matches!(self, Self::Failing(only) if only.as_ref().is_none_or(|only| *only == failure.reason))
    }
}

fn mark(id: &ObjectId, only: Option<&str>) -> String {
    fingerprint([&*id.group_kind, id.key.as_str()].into_iter().chain(only).map(str::as_bytes))
}

impl Baseline {
    pub fn note(&mut self, id: &ObjectId, health: &Health) {
        if self.excused.len() + self.unready.len() >= MOST_MARKS {
            return;
        }
        if let Health::Failing(only) = health {
            self.excused.insert(mark(id, only.as_deref()));
        }
        if self.has_ready && !health.is_ready() {
            self.unready.insert(mark(id, None));
        }
        // An object whose every failure is excused needs no further mark.
        if !matches!(health, Health::Fine(None | Some(true)) | Health::Failing(None)) {
            self.unready.insert(mark(id, Some(PENDING)));
        }
    }

    pub fn excuses(&self, id: &ObjectId, streak: &Streak) -> bool {
        let cause = if streak.is_outside() { OUTSIDE } else { &streak.failure.reason };
        [None, Some(cause)].into_iter().any(|only| self.excused.contains(&mark(id, only)))
    }

    /// Whether the running revision was done with the object, so that another has to finish too.
    pub fn expects_done(&self, id: &ObjectId) -> bool {
        !self.unready.contains(&mark(id, Some(PENDING))) && !self.excused.contains(&mark(id, None))
    }

    pub fn expects_ready(&self, id: &ObjectId) -> bool {
        self.has_ready && !self.unready.contains(&mark(id, None))
    }
}

#[test]
fn only_an_object_that_was_done_has_to_be_done_again() {
    let id = ObjectId { group_kind: "Widget".into(), key: crate::cluster::Key::new("a", "b") };
    // Another kind of the same plugin may have `Ready`, which must make no difference.
    for has_ready in [false, true] {
        let expects_done = |health: Health| {
            let mut baseline = Baseline { has_ready, ..Baseline::default() };
            baseline.note(&id, &health);
            baseline.expects_done(&id)
        };
        assert!(expects_done(Health::Fine(None)) && expects_done(Health::Fine(Some(true))));
        assert!(!expects_done(Health::Pending(None)) && !expects_done(Health::Failing(None)));
        assert!(!expects_done(Health::Fine(Some(false))));
    }
}
