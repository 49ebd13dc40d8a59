//! Chooses and records the Events of a pass.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::pass::Pass;
use crate::client::request::{ApiRequest, Verb};
use crate::cluster::Resource;
use crate::cluster::events::{self, Regarding};
use crate::cluster::resource::EVENTS;
use crate::common::failure::Failure;
use crate::managed::Subject;
use crate::seam::report::Event;

/// Bounds what is remembered while an outage cuts every call short.
const MOST_REMEMBERED: usize = 32;
/// As in client-go: so many Events for an object, and then one in each period.
const BURST: u32 = 25;
const REFILL: Duration = Duration::from_secs(300);

pub fn warning(reason: &str, message: String) -> Event {
    Event { warning: true, reason: reason.into(), message, composed: None }
}

#[derive(Default)]
pub struct EventHistory {
    /// Those of the previous call, as fingerprints.
    previous: Vec<u64>,
    /// When the object will have all of its allowance again.
    rested_at: Option<Instant>,
}

fn fingerprint(event: &Event) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(event)
}

impl EventHistory {
    /// The Events of this call that the previous one did not have.
    pub fn fresh(&mut self, pass: &Pass) -> Vec<Event> {
        let unshown =
            pass.unshown.iter().map(|failure| warning(&failure.reason, failure.message.clone()));
        let mut fresh = Vec::from_iter(pass.report.events.iter().cloned().chain(unshown));
        let all = fresh.iter().map(fingerprint).collect();
        fresh.retain(|event| !self.previous.contains(&fingerprint(event)));
        if pass.outcome.failure().is_some_and(Failure::is_transient) {
            self.previous.extend(
                fresh
                    .iter()
                    .take(MOST_REMEMBERED.saturating_sub(self.previous.len()))
                    .map(fingerprint),
            );
        } else {
            self.previous = all;
        }
        let transition = pass
            .transition
            .clone()
            .filter(|change| !fresh.iter().any(|event| event.reason == change.reason));
        fresh.extend(transition);
        fresh
    }

    /// Whether the object may have one more Event.
    pub fn admit(&mut self, now: Instant) -> bool {
        let rested_at = self.rested_at.unwrap_or(now).max(now) + REFILL;
        let is_admitted = rested_at <= now + REFILL * BURST;
        self.rested_at = if is_admitted { Some(rested_at) } else { self.rested_at };
        is_admitted
    }
}

/// Events are a courtesy: one that cannot be written is only logged.
pub async fn record(subject: &Subject, Event { warning, reason, message, composed }: &Event) {
    let Subject { api, resource, object, .. } = subject;
    let about = Regarding { resource, key: &object.key, uid: &object.uid };
    let (key, event) = match composed {
        Some(json) => {
            events::complete(serde_json::from_str(json).unwrap_or_default(), reason, message)
        }
        None => events::compose(&api.env.manager, about, *warning, reason, message),
    };
    let events = match event.get("regarding") {
        Some(_) => Resource::new("events.k8s.io/v1", &EVENTS.kind, &EVENTS.plural, true),
        None => EVENTS.clone(),
    };
    let request = ApiRequest::new(&Arc::new(events), &key, Verb::Create(event))
        .in_order_to("record an Event");
    if let Err(failure) = api.send(&request).await {
        tracing::debug!(plugin = api.env.plugin, object = %object.key, error = %failure, "an Event was not recorded");
    }
}

#[test]
fn an_object_has_a_burst_of_events_and_then_one_in_five_minutes() {
    let (mut history, start) = (EventHistory::default(), Instant::now());
    let mut admitted =
        |seconds| (0..100).filter(|_| history.admit(start + Duration::from_secs(seconds))).count();
    assert_eq!([0, 299, 300, 900, 100_000].map(&mut admitted), [25, 0, 1, 2, 25]);
}
