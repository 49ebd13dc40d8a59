//! Learns the Secret values and logins that pass through a call, and keeps them out of text.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::effect::{Effect, Reply};
use super::logins::{self, Sign};
use super::mask::{Hidden, Mask, SHORTEST};
use crate::common::json::Json;
use crate::common::text::clip;
use crate::common::units::MIB;

const SHORTEST_LINE: usize = 16;
/// Longer ones are found in pieces. A multiple of three, so that the pieces' base64 is the whole's.
const LONGEST: usize = 4095;
const MOST_BYTES: usize = 32 * MIB;
/// What it costs to remember a value and to search for it, beside its bytes.
const PIECE_BYTES: usize = 256;

/// Stands in place of the key of a value that is only guessed to be a login.
const GUESSED: &str = "?";
const LAST_APPLIED: &str = "kubectl.kubernetes.io/last-applied-configuration";

#[derive(Debug, Clone, Default)]
pub struct Secrets {
    /// Each with the key that it was under, if it has only ever been under one.
    values: BTreeMap<Arc<[u8]>, Box<str>>,
    /// Whether there was any Secret or login, even one whose values are all short.
    pub met: bool,
    names: BTreeSet<String>,
    bytes: usize,
}

fn hiding<'a>(values: impl Iterator<Item = &'a Arc<[u8]>>) -> Mask {
    values.map(|value| Hidden { value: value.clone(), stand_in: None }).collect()
}

pub fn may_hold_secret(json: &str) -> bool {
    memchr::memmem::find(json.as_bytes(), b"\"Secret\"").is_some()
}

/// Visits every Secret in a document, at any depth.
pub fn each_secret(document: &mut Value, visit: &mut impl FnMut(&mut Value)) {
    if document["kind"] == "Secret" && document["apiVersion"] == "v1" {
        return visit(document);
    }
    match document {
        Value::Object(fields) => fields.values_mut().for_each(|field| each_secret(field, visit)),
        Value::Array(items) => items.iter_mut().for_each(|item| each_secret(item, visit)),
        _ => {}
    }
}

/// Replaces each value of a Secret, or of a patch to one. kubectl's copy of them goes too.
pub fn replace_values(secret: &mut Value, replace: &mut impl FnMut(&[u8]) -> Vec<u8>) {
    let mut one = |value: &mut Value, encoded: bool| {
        let Some(text) = value.as_str() else { return };
        *value = match BASE64_STANDARD.decode(text).ok().filter(|_| encoded) {
            Some(bytes) => BASE64_STANDARD.encode(replace(&bytes)).into(),
            None => String::from_utf8_lossy(&replace(text.as_bytes())).into(),
        };
    };
    let mut all = |values: Option<&mut Value>, encoded: bool| match values {
        Some(Value::Object(values)) => values.values_mut().for_each(|value| one(value, encoded)),
        Some(value) => one(value, encoded),
        None => {}
    };
    for operation in secret.as_array_mut().into_iter().flatten() {
        let encoded = operation["path"].text().starts_with("/data");
        if encoded || operation["path"].text().starts_with("/stringData") {
            all(operation.get_mut("value"), encoded);
        }
    }
    all(secret.get_mut("data"), true);
    all(secret.get_mut("stringData"), false);
    if let Some(annotations) = secret.pointer_mut("/metadata/annotations") {
        annotations.remove(LAST_APPLIED);
    }
}

/// A piece that is cut within a character is not text, so what lies between the cuts comes too.
fn pieces(value: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_cut_text = value.len() > LONGEST && str::from_utf8(value).is_ok();
    let cut =
        value.chunks(LONGEST).filter(move |piece| is_cut_text && str::from_utf8(piece).is_err());
    let texts = cut.flat_map(<[u8]>::utf8_chunks).map(|each| each.valid().as_bytes());
    value.chunks(LONGEST).chain(texts)
}

impl Secrets {
    pub fn learn_from(&mut self, json: &str) {
        if may_hold_secret(json) {
            let mut document = serde_json::from_str(json).unwrap_or_default();
            each_secret(&mut document, &mut |secret| self.learn(secret));
        }
    }

    pub(super) fn learn_from_config(&mut self, config: &str) {
        logins::in_config(config, &mut |login, sign| self.learn_login(login, sign));
    }

    fn learn_login(&mut self, login: &[u8], sign: Sign) {
        self.met = true;
        match sign {
            Sign::Name(key) => self.learn_value(login, key),
            Sign::Guess if !self.values.contains_key(login) => self.learn_value(login, GUESSED),
            Sign::Guess => {}
        }
    }

    pub(super) fn learn_from_effect(&mut self, effect: &Effect, config: &str) {
        match effect {
            Effect::Http(request) => logins::in_request(request, config, &mut |login, sign| {
                self.learn_login(login, sign)
            }),
            Effect::Apply { object, .. } | Effect::Create { object, .. } => self.learn_from(object),
            Effect::Patch { target, patch, .. } if target.kind.kind == "Secret" => {
                self.learn(&mut serde_json::from_str(patch).unwrap_or_default());
            }
            Effect::Patch { patch, .. } => self.learn_from(patch),
            Effect::Review { object, .. } => self.learn_logins_in(object.as_bytes()),
            Effect::Rest(request) if request.is_of_secret() => {
                self.learn(&mut serde_json::from_str(&request.body).unwrap_or_default());
            }
            Effect::Rest(request) if request.is_review() => {
                self.learn_logins_in(request.body.as_bytes())
            }
            Effect::Rest(request) => self.learn_from(&request.body),
            Effect::Exec(request) => {
                self.learn_logins_in(&request.stdin.0);
                self.learn_login(&request.stdin.0, Sign::Guess);
                logins::in_command(&request.command, &mut |login, sign| {
                    self.learn_login(login, sign)
                });
            }
            Effect::Get { .. }
            | Effect::GetChild { .. }
            | Effect::ListChildren { .. }
            | Effect::Retain { .. }
            | Effect::Hold { .. }
            | Effect::SaveStatus { .. }
            | Effect::Logs { .. }
            | Effect::Evict { .. }
            | Effect::Version
            | Effect::ApiVersions
            | Effect::ApiResources { .. }
            | Effect::List { .. }
            | Effect::Serves { .. }
            | Effect::Delete { .. }
            | Effect::Scale { .. }
            | Effect::Prune { .. }
            | Effect::Sleep { .. }
            | Effect::Now
            | Effect::Monotonic
            | Effect::Random { .. } => {}
        }
    }

    fn learn_logins_in(&mut self, text: &[u8]) {
        logins::in_text(text, &mut |login, sign| self.learn_login(login, sign));
    }

    pub(super) fn learn_from_reply(&mut self, effect: &Effect, reply: &Reply) {
        let is_review = match effect {
            Effect::Rest(request) => request.is_review(),
            _ => matches!(effect, Effect::Review { .. }),
        };
        match reply {
            Reply::Object(json) if is_review => self.learn_logins_in(json.as_bytes()),
            Reply::Output { stdout, stderr, .. } => {
                for printed in [&stdout.0, &stderr.0] {
                    self.learn_logins_in(printed);
                    if !effect.has_public_output() {
                        self.learn_login(printed, Sign::Name(""));
                    }
                }
            }
            Reply::Object(json) => self.learn_from(json),
            Reply::Page { items, .. } => items.iter().for_each(|json| self.learn_from(json)),
            Reply::Response { headers, body, .. } => {
                logins::in_message(headers, &body.0, &mut |login, sign| {
                    self.learn_login(login, sign)
                })
            }
            Reply::Nothing
            | Reply::Flag(_)
            | Reply::Number(_)
            | Reply::Names(_)
            | Reply::Bytes(_) => {}
        }
    }

    /// Takes a Secret, or a patch to one.
    pub fn learn(&mut self, secret: &mut Value) {
        self.met = true;
        for field in ["name", "namespace"] {
            self.names.insert(clip(secret["metadata"][field].text(), 256));
        }
        // Its copies of the values are escaped in ways of their own.
        self.learn_value(secret["metadata"]["annotations"][LAST_APPLIED].text().as_bytes(), "");
        for (field, encoded) in [("data", true), ("stringData", false)] {
            for (key, value) in
                secret.remove(field).unwrap_or_default().as_object().into_iter().flatten()
            {
                let decoded = BASE64_STANDARD.decode(value.text()).ok().filter(|_| encoded);
                self.learn_value(decoded.as_deref().unwrap_or(value.text().as_bytes()), key);
            }
        }
        replace_values(secret, &mut |value| {
            self.learn_value(value, "");
            Vec::new()
        });
    }

    fn learn_value(&mut self, value: &[u8], key: &str) {
        // A value from a file may be trimmed, or shown a line at a time.
        let lines = value
            .split(|byte| *byte == b'\n')
            .map(<[u8]>::trim_ascii)
            .filter(|line| line.len() >= SHORTEST_LINE && str::from_utf8(line).is_ok());
        for piece in [value, value.trim_ascii()].into_iter().chain(lines).flat_map(pieces) {
            match self.values.get_mut(piece) {
                Some(known) if **known != *key => *known = "".into(),
                None if piece.len() >= SHORTEST => {
                    self.bytes += piece.len() + PIECE_BYTES;
                    self.values.insert(piece.into(), clip(key, 256).into());
                }
                _ => {}
            }
        }
    }

    pub fn extend(&mut self, other: &Self) {
        self.met |= other.met;
        self.names.extend(other.names.iter().cloned());
        other.values.iter().for_each(|(value, key)| self.learn_value(value, key));
    }

    pub(super) fn overflowed(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    /// A user or database that is called what its Secret is called is no secret, and hiding it
    /// would garble every name that holds it.
    pub fn private(&self) -> impl Iterator<Item = &Arc<[u8]>> {
        let names = Vec::from_iter(self.names.iter().map(String::as_str)).join("\n");
        self.values.keys().filter(move |value| {
            value.contains(&b'\n') || memchr::memmem::find(names.as_bytes(), value).is_none()
        })
    }

    pub fn mask(&self) -> Mask {
        hiding(self.private())
    }

    /// Programs read a status, so this leaves what is meant to be public, what is only guessed to be a
    /// login, and what the object's readers find in its spec anyway.
    pub fn mask_for_status(&self, public_keys: &[String], spec: &str) -> Mask {
        let is_public = |value: &&Arc<[u8]>| {
            self.values.get(*value).is_some_and(|key| {
                &**key == GUESSED || public_keys.iter().any(|each| **each == **key)
            }) || std::str::from_utf8(value).is_ok_and(|value| spec.contains(value))
        };
        hiding(self.private().filter(|value| !is_public(value)))
    }
}

#[test]
fn a_value_is_masked_in_each_form_and_a_name_is_not() {
    let mut secrets = Secrets::default();
    let secret = serde_json::json!({ "request": { "object": {
        "apiVersion": "v1", "kind": "Secret", "metadata": { "name": "orders-login" },
        "data": { "user": "b3JkZXJz" }, "stringData": { "password": "p@ss w/rd\n" },
    } } });
    secrets.learn_from(&secret.to_string());
    let mut text =
        "orders p@ss w/rd cEBzcyB3L3Jk p%40ss%20w%2Frd p%40ss+w%2Frd p%40ss%20w/rd".to_owned();
    secrets.mask().apply(&mut text);
    assert_eq!(text, format!("orders{}", " [redacted]".repeat(5)));
}

#[test]
fn a_long_value_is_masked_though_a_cut_splits_a_character() {
    let mut text = format!("{}é and then hunter2", "x".repeat(LONGEST - 1));
    let mut secrets = Secrets::default();
    secrets.learn(&mut serde_json::json!({ "stringData": { "k": text } }));
    secrets.mask().apply(&mut text);
    assert_eq!(text, "[redacted]é[redacted]");
}
