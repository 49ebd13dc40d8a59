//! Composes Events.

use std::time::SystemTime;

use serde_json::{Value, json};

use super::Key;
use super::resource::Resource;
use crate::common::json::Json;
use crate::common::{names, text};

pub struct Regarding<'a> {
    pub resource: &'a Resource,
    pub key: &'a Key,
    pub uid: &'a str,
}

/// The name of an Event about this object.
fn name_for(object: &str) -> String {
    let stem = Some(object).filter(|name| name.len() < 230 && names::is_dns_name(name));
    let nanos = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    format!("{}.{nanos:x}", stem.unwrap_or("object"))
}

/// Completes an Event that a plugin has composed, of either API. It comes without its name, times and words.
pub fn complete(mut event: Value, reason: &str, message: &str) -> (Key, Value) {
    let is_core = event["regarding"].is_null();
    let about = &event[if is_core { "involvedObject" } else { "regarding" }];
    let key = Key::new(event["metadata"]["namespace"].text(), &name_for(about["name"].text()));
    let mut set = |path: &[&str], value: String| *event.entry(path) = value.into();
    set(&["metadata", "name"], key.name().into());
    set(&["reason"], reason.into());
    set(&[if is_core { "message" } else { "note" }], text::clip(message, 1000));
    if is_core {
        ["firstTimestamp", "lastTimestamp"]
            .into_iter()
            .for_each(|field| set(&[field], text::timestamp()));
    } else {
        set(&["eventTime"], format!("{:.6}", jiff::Timestamp::now()));
    }
    (key, event)
}

/// Gives the Event and its key.
pub fn compose(
    source: &str,
    about: Regarding<'_>,
    warning: bool,
    reason: &str,
    message: &str,
) -> (Key, Value) {
    let Regarding { resource, key, uid } = about;
    let namespace = if key.namespace().is_empty() { "default" } else { key.namespace() };
    let (name, now) = (name_for(key.name()), text::timestamp());
    let event = json!({
        "metadata": { "name": name },
        "involvedObject": {
            "apiVersion": resource.api_version,
            "kind": resource.kind,
            "namespace": key.namespace(),
            "name": key.name(),
            "uid": uid,
        },
        "type": if warning { "Warning" } else { "Normal" },
        "reason": reason,
        "message": text::clip(message, 1024),
        "source": { "component": source },
        "count": 1,
        "firstTimestamp": now,
        "lastTimestamp": now,
    });
    (Key::new(namespace, &name), event)
}
