//! What a call tells the host, all of which takes effect after it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::effect::{Pairs, size_of_pairs};
use super::mask::Mask;
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::text::clip;
use crate::common::units::{KIB, Size};
use crate::common::weight;
use crate::telemetry::declared_metrics::Change;

const MOST_CONDITIONS: usize = 64;
const MOST_EVENTS: usize = 16;
/// Text is cut to its final length only after masking, so that no part of a Secret is left over.
const HELD_TEXT: usize = 32 * KIB;
const FINAL_TEXT: usize = 2 * KIB;
const LARGEST_EVENT: usize = 128 * KIB;
const LARGEST_SAMPLE: usize = 2 * KIB;
/// The most that the API server takes in one request.
const LARGEST_STATUS: usize = 3072 * KIB;
/// No deeper can be decoded.
const DEEPEST: usize = 128;
const ITEM_BYTES: usize = 256;

/// It stays text, which takes a small part of the room of a tree.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(from = "Value", into = "Value")]
pub struct Status(Arc<str>);

fn not_a_status() -> Failure {
    Failure::bad_request("a status must be a JSON object")
}

impl Status {
    pub fn value(&self) -> Result<Value, Failure> {
        serde_json::from_str(&self.0).map_err(|_| not_a_status())
    }

    pub fn mask(&mut self, mask: &Mask) {
        if mask.may_touch(&self.0) {
            let Ok(mut status) = self.value() else { return *self = Self("unreadable".into()) };
            mask.apply_within(&mut status);
            *self = status.into();
        }
    }

    pub fn may_hold_any_of(&self, mask: &Mask) -> bool {
        mask.may_touch(&self.0)
    }
}

impl From<Value> for Status {
    fn from(status: Value) -> Self {
        Self(status.to_string().into())
    }
}

impl From<Status> for Value {
    fn from(status: Status) -> Self {
        status.value().unwrap_or_default()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    pub status: String,
    pub reason: String,
    pub message: String,
}

#[derive(Debug, Clone, PartialEq, Hash, Serialize, Deserialize)]
pub struct Event {
    pub warning: bool,
    pub reason: String,
    pub message: String,
    /// The rest of an Event that the plugin has composed, as JSON, without what differs each time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub composed: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Debug,
    Info,
    Warn,
    Error,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Log {
    pub level: Level,
    pub message: String,
    pub fields: Pairs,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Sample {
    pub name: String,
    pub labels: Pairs,
    pub change: Change,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Dropped {
    pub logs: u64,
    pub events: u64,
    pub samples: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Report {
    pub status: Option<Status>,
    /// `None` removes the condition.
    pub conditions: BTreeMap<String, Option<Condition>>,
    pub events: Vec<Event>,
    pub logs: Vec<Log>,
    #[serde(skip)]
    pub samples: Vec<Sample>,
    #[serde(skip)]
    pub last_words: Option<String>,
    /// These two become part of the call's ending.
    #[serde(skip)]
    pub retry_delay: Option<u64>,
    #[serde(skip)]
    pub pending: Option<(String, String)>,
    #[serde(skip)]
    pub dropped: Dropped,
    #[serde(skip)]
    log_room: usize,
}

impl Report {
    pub fn new(log_room: usize) -> Self {
        Self { log_room, ..Self::default() }
    }

    pub(super) fn set_status(&mut self, status: &str) -> Result<(), Failure> {
        if status.len() > LARGEST_STATUS {
            let (size, most) = (Size(status.len()), Size(LARGEST_STATUS));
            let message = format!(
                "the status has {size}, and Kubernetes stores no object over {most}; keep the bulk elsewhere"
            );
            return Err(Failure::new(Reason::LimitExceeded, message));
        }
        let is_object = status.trim_start().starts_with('{')
            && serde_json::from_str::<IgnoredAny>(status).is_ok();
        if !is_object || weight::of(status.as_bytes()).depth >= DEEPEST {
            return Err(not_a_status());
        }
        self.status = Some(Status(status.into()));
        Ok(())
    }

    /// Roughly the memory that it holds.
    pub fn size(&self) -> usize {
        let conditions = self.conditions.iter().map(|(name, each)| {
            name.len() + each.as_ref().map_or(0, |each| each.reason.len() + each.message.len())
        });
        let events = self.events.iter().map(|event| {
            event.reason.len()
                + event.message.len()
                + event.composed.as_ref().map_or(0, String::len)
        });
        let logs = self.logs.iter().map(|log| log.message.len() + size_of_pairs(&log.fields));
        let samples =
            self.samples.iter().map(|sample| sample.name.len() + size_of_pairs(&sample.labels));
        let items: usize = conditions
            .chain(events)
            .chain(logs)
            .chain(samples)
            .map(|bytes| bytes + ITEM_BYTES)
            .sum();
        items + self.status.as_ref().map_or(0, |status| status.0.len())
    }

    pub fn set_condition(&mut self, name: &str, condition: Option<Condition>) {
        let name = clip(name, 316);
        if self.conditions.len() < MOST_CONDITIONS || self.conditions.contains_key(&name) {
            let held = |Condition { status, reason, message }| Condition {
                status,
                reason: clip(&reason, HELD_TEXT),
                message: clip(&message, HELD_TEXT),
            };
            self.conditions.insert(name, condition.map(held));
        }
    }

    pub fn event(&mut self, warning: bool, reason: &str, message: &str) {
        self.add_event(warning, reason, message, None);
    }

    pub fn composed_event(&mut self, json: &str) {
        let fits = json.len() <= LARGEST_EVENT;
        let Some(mut event @ Value::Object(_)) =
            fits.then(|| serde_json::from_str(json).ok()).flatten()
        else {
            return self.dropped.events += 1;
        };
        event.entry(&["metadata"]).remove("name");
        for about in ["involvedObject", "regarding", "related"] {
            event.get_mut(about).map(|reference| reference.remove("resourceVersion"));
        }
        let [reason, message, note, ..] =
            ["reason", "message", "note", "firstTimestamp", "lastTimestamp", "eventTime"]
                .map(|field| event.remove(field).unwrap_or_default());
        let message = message.as_str().unwrap_or(note.text());
        self.add_event(event["type"] == "Warning", reason.text(), message, Some(event.to_string()));
    }

    fn add_event(&mut self, warning: bool, reason: &str, message: &str, composed: Option<String>) {
        let (reason, message) = (clip(reason, HELD_TEXT), clip(message, HELD_TEXT));
        let event = Event { warning, reason, message, composed };
        if self.events.len() == MOST_EVENTS {
            self.dropped.events += 1;
        } else if !self.events.contains(&event) {
            self.events.push(event);
        }
    }

    pub fn log(&mut self, log: Log) {
        // An empty line costs something too.
        match self.log_room.checked_sub(log.message.len().max(32) + size_of_pairs(&log.fields)) {
            Some(room) => {
                self.log_room = room;
                self.logs.push(log);
            }
            None => self.dropped.logs += 1,
        }
    }

    pub fn sample(&mut self, sample: Sample) {
        if sample.name.len() + size_of_pairs(&sample.labels) > LARGEST_SAMPLE {
            self.dropped.samples += 1;
        } else {
            self.samples.push(sample);
        }
    }

    pub fn set_pending(&mut self, reason: &str, message: &str) {
        self.pending = Some((clip(reason, HELD_TEXT), clip(message, HELD_TEXT)));
    }

    pub fn set_last_words(&mut self, message: &str) {
        self.last_words = Some(clip(message, HELD_TEXT));
    }

    pub fn texts(&mut self) -> impl Iterator<Item = &mut String> {
        fn both(pairs: &mut Pairs) -> impl Iterator<Item = &mut String> {
            pairs.iter_mut().flat_map(|(name, value)| [name, value])
        }
        let conditions =
            self.conditions.values_mut().flatten().flat_map(|c| [&mut c.reason, &mut c.message]);
        let events = self.events.iter_mut().flat_map(|event| {
            [&mut event.reason, &mut event.message].into_iter().chain(&mut event.composed)
        });
        let logs =
            self.logs.iter_mut().flat_map(|log| both(&mut log.fields).chain([&mut log.message]));
        let labels = self
            .samples
            .iter_mut()
            .flat_map(|sample| sample.labels.iter_mut().map(|(_, value)| value));
        conditions.chain(events).chain(logs).chain(labels)
    }

    /// Makes it fit to be shown, and to be taken by the API server.
    pub fn make_public(&mut self, mask: &Mask) {
        let composed = Vec::from_iter(self.events.iter_mut().map(|event| event.composed.take()));
        self.texts().for_each(|text| mask.apply(text));
        for (event, json) in self.events.iter_mut().zip(composed) {
            event.composed = json.map(|json| mask_composed(&json, mask));
        }
        let conditions =
            self.conditions.values_mut().flatten().map(|c| (&mut c.reason, &mut c.message));
        let events = self.events.iter_mut().map(|event| (&mut event.reason, &mut event.message));
        conditions.chain(events).for_each(|(reason, message)| tidy(reason, message));
    }
}

/// The rest of a composed Event says who reports about what, and must stay valid.
fn mask_composed(json: &str, mask: &Mask) -> String {
    let mut event: Value = serde_json::from_str(json).unwrap_or_default();
    for free_text in ["/metadata/annotations", "/metadata/labels", "/action"] {
        event.pointer_mut(free_text).into_iter().for_each(|part| mask.apply_within(part));
    }
    event.to_string()
}

pub fn make_failure_public(failure: &mut Failure, mask: &Mask) {
    mask.apply(&mut failure.reason);
    mask.apply(&mut failure.message);
    failure.message = failure.message.replace('\n', " ");
    tidy(&mut failure.reason, &mut failure.message);
}

/// Kubernetes takes one word for a reason.
fn tidy(reason: &mut String, message: &mut String) {
    let word = reason.trim_start_matches(|c: char| !c.is_ascii_alphabetic());
    *reason = word.chars().filter(char::is_ascii_alphanumeric).take(128).collect();
    if reason.is_empty() {
        reason.push_str("Unspecified");
    }
    if message.len() > FINAL_TEXT {
        *message = clip(message, FINAL_TEXT);
    }
}

#[test]
fn a_composed_event_is_masked_only_in_its_free_text() {
    use serde_json::json;
    let mut secrets = super::secrets::Secrets::default();
    secrets.learn(&mut json!({ "stringData": { "username": "postgres" } }));
    let mut report = Report::default();
    let event = json!({
        "metadata": { "annotations": { "user": "postgres" } }, "message": "made postgres",
        "reportingComponent": "postgres-operator", "involvedObject": { "name": "postgres" },
    });
    report.composed_event(&event.to_string());
    report.make_public(&secrets.mask());
    let shown = &report.events[0];
    let composed: Value = serde_json::from_str(shown.composed.as_ref().unwrap()).unwrap();
    assert!(!format!("{} {}", shown.message, composed["metadata"]).contains("postgres"));
    for field in ["reportingComponent", "involvedObject"] {
        assert_eq!(composed[field], event[field]);
    }
}
