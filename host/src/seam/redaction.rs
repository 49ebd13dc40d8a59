//! Puts placeholders in a recording, for Secret values, random bytes, `http` headers and bodies,
//! and what goes into or comes out of a container.
//!
//! A placeholder is as long as its value, and every copy of the value gets the same one in the same
//! encoding. So a plugin that only moves values about does the same with the placeholders.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, LazyLock};

use ring::hmac;
use serde_json::Value;

use super::effect::{Blob, Effect, Pairs, Reply};
use super::invocation::{Invocation, Launch};
use super::logins;
use super::mask::{self, Hidden, Mask, SHORTEST};
use super::recording::Recording;
use super::secrets::{self, Secrets};
use crate::common::units::MIB;
use crate::common::weight;

/// A body that would take more to decode is replaced whole.
const HEAVIEST_BODY: usize = 64 * MIB;
/// They say how to read a body, and nothing of what is in it.
const PLAIN_HEADERS: [&str; 5] =
    ["accept", "content-length", "content-type", "date", "retry-after"];
/// How the key of a word ends that says what state something is in.
const STATES: [&str; 11] = [
    "action", "health", "kind", "mode", "phase", "reason", "result", "role", "state", "status",
    "type",
];
const LONGEST_STATE: usize = 32;
/// The keys of short values that open something.
const CODES: [&str; 3] = ["cvv", "otp", "pin"];
/// Above times in milliseconds, and below the numbers of cards.
const LEAST_ACCOUNT_NUMBER: u64 = 10_u64.pow(13);
const MOST_COPIED: usize = 4096;
const LONGEST_SPELLED: usize = 256;
const MOST_SPELLED: usize = 4096;

/// Keyed, so that nobody can try guesses against a placeholder.
fn placeholder(value: &[u8]) -> Vec<u8> {
    static KEY: LazyLock<Option<hmac::Key>> = LazyLock::new(|| {
        hmac::Key::generate(hmac::HMAC_SHA256, &ring::rand::SystemRandom::new()).ok()
    });
    let tag = KEY.as_ref().map(|key| hmac::sign(key, value));
    let tag = tag.as_ref().map_or(&[0][..], AsRef::as_ref);
    let mark: &[u8] = if value.len() >= 16 { b"redacted" } else { b"" };
    let letters = tag.iter().cycle().map(|byte| b'a' + byte % 26);
    mark.iter().copied().chain(letters).take(value.len()).collect()
}

#[derive(Default)]
struct Table {
    stand_ins: BTreeMap<Arc<[u8]>, Vec<u8>>,
    /// The forms of the first few short values, each with what stands for it.
    forms: BTreeMap<String, String>,
}

impl Table {
    /// A Secret's value may be a copy already: random bytes in hexadecimal, say.
    fn stand_in(&self, value: &[u8]) -> Vec<u8> {
        self.known(value).map_or_else(|| placeholder(value), Vec::from)
    }

    fn known(&self, value: &[u8]) -> Option<&[u8]> {
        let as_form = || self.forms.get(str::from_utf8(value).ok()?).map(String::as_bytes);
        self.stand_ins.get(value).map(Vec::as_slice).or_else(as_form)
    }

    /// YAML reads a password that is all digits as a number.
    fn hide_numbers(&self, document: &mut Value) {
        match document {
            Value::Number(number) if self.known(number.to_string().as_bytes()).is_some() => {
                *document = 0.into()
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.hide_numbers(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.hide_numbers(field)),
            _ => {}
        }
    }

    fn add(&mut self, value: &[u8]) {
        if (SHORTEST..=MOST_COPIED).contains(&value.len()) && !self.stand_ins.contains_key(value) {
            let stand_in = self.stand_in(value);
            if value.len() <= LONGEST_SPELLED && self.forms.len() < MOST_SPELLED {
                for (which, form) in mask::forms(value) {
                    self.forms.entry(form).or_insert_with(|| mask::same_form(&stand_in, which));
                }
            }
            self.stand_ins.insert(value.into(), stand_in);
        }
    }
}

/// Whether a plugin may branch on this value of an `http` body, and it tells nothing private.
fn is_harmless(key: &str, value: &str) -> bool {
    let key = key.to_lowercase();
    let is_word = value.len() <= LONGEST_STATE
        && value.chars().all(|c| c.is_ascii_alphabetic() || "-_ ".contains(c));
    value.len() < SHORTEST
        || value.parse::<jiff::Timestamp>().is_ok()
        || (is_word && STATES.iter().any(|state| key.ends_with(state)))
}

/// Replaces the values in headers and a body. JSON keeps its shape, so that it still decodes.
/// `replace` is told whether the value is harmless by its form and its name.
fn replace_http(
    headers: &mut Pairs,
    body: &mut Blob,
    replace: &mut impl FnMut(&[u8], bool) -> Vec<u8>,
) {
    fn text(
        text: &mut String,
        is_harmless: bool,
        replace: &mut impl FnMut(&[u8], bool) -> Vec<u8>,
    ) {
        *text = String::from_utf8_lossy(&replace(text.as_bytes(), is_harmless)).into();
    }
    fn leaves(
        value: &mut Value,
        key: &str,
        is_login: bool,
        replace: &mut impl FnMut(&[u8], bool) -> Vec<u8>,
    ) {
        match value {
            Value::String(string) => text(string, !is_login && is_harmless(key, string), replace),
            Value::Number(number) => {
                let digits = number.to_string().into_bytes();
                let is_code = digits.len() >= SHORTEST && key.to_lowercase().contains("code");
                let is_account =
                    number.as_u64().is_some_and(|number| number >= LEAST_ACCOUNT_NUMBER);
                if is_login || is_code || is_account || replace(&digits, true) != digits {
                    *value = 0.into();
                }
            }
            Value::Array(items) => {
                items.iter_mut().for_each(|item| leaves(item, key, is_login, replace))
            }
            Value::Object(fields) => {
                for (key, field) in fields {
                    let is_code = CODES.iter().any(|code| {
                        key.to_lowercase().starts_with(code) || key.to_lowercase().ends_with(code)
                    });
                    leaves(field, key, is_login || is_code || logins::names_a_login(key), replace);
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
    }
    for (name, value) in headers {
        if !PLAIN_HEADERS.iter().any(|plain| name.eq_ignore_ascii_case(plain)) {
            // A scheme such as `Bearer` stays, so that the token's own copies are found.
            let scheme = value.find(' ').filter(|_| name.to_lowercase().ends_with("authorization"));
            let mut rest = value.split_off(scheme.map_or(0, |space| space + 1));
            let is_count = rest.len() < SHORTEST && !logins::names_a_login(name);
            text(&mut rest, is_count, replace);
            value.push_str(&rest);
        }
    }
    let is_light = weight::of(&body.0).bytes <= HEAVIEST_BODY;
    body.0 = match is_light.then(|| serde_json::from_slice::<Value>(&body.0).ok()).flatten() {
        Some(original) => {
            let mut document = original.clone();
            leaves(&mut document, "", false, replace);
            if document == original { body.0.clone() } else { document.to_string().into() }
        }
        None => replace(&body.0, body.0.len() < SHORTEST).into(),
    };
}

impl Recording {
    pub fn redact(&mut self, secrets: &Secrets) {
        let is_private = |effect: &Effect| {
            matches!(effect, Effect::Http(_) | Effect::Exec(_) | Effect::Random { .. })
        };
        let possible_logins = logins::possible_in_config(&self.config);
        if !secrets.met
            && possible_logins.is_empty()
            && !self.exchanges.iter().any(|each| is_private(&each.effect))
        {
            return;
        }
        let mut table = Table::default();
        for exchange in &mut self.exchanges {
            if let Ok(Reply::Bytes(bytes)) = &mut exchange.answer.result {
                table.add(&bytes.0);
                bytes.0 = placeholder(&bytes.0).into();
            }
        }
        secrets.private().for_each(|value| table.add(value));
        possible_logins.iter().for_each(|value| table.add(value.as_bytes()));
        let (input, config) = (self.invocation.input(), &self.config);
        let is_in = |text: &str, value: &[u8]| {
            std::str::from_utf8(value).is_ok_and(|value| text.contains(value))
        };
        // Copies are replaced only of what came from outside. The replayed plugin makes the rest
        // again, from its own constants and from what the object says.
        let (private, mask) =
            (BTreeSet::from_iter(secrets.private().map(|value| &**value)), secrets.mask());
        let mut replace = |value: &[u8], from_outside: bool, is_harmless: bool| {
            let is_known = private.contains(value) || table.known(value).is_some();
            // The recording has the object, so what that says is no secret in it.
            let is_shown = value.len() >= SHORTEST && is_in(input, value);
            let quotes_secret = || {
                let mut text = String::from_utf8_lossy(value).into_owned();
                mask.apply(&mut text);
                text.as_bytes() != value
            };
            if !is_known && (is_harmless || is_shown) && !quotes_secret() {
                return value.to_vec();
            }
            if from_outside && !is_shown {
                table.add(value);
            }
            table.stand_in(value)
        };
        for exchange in &mut self.exchanges {
            if let Effect::Http(request) = &mut exchange.effect {
                replace_http(&mut request.headers, &mut request.body, &mut |value, is_harmless| {
                    replace(value, is_in(config, value), is_harmless)
                });
            }
            if let Effect::Exec(request) = &mut exchange.effect {
                replace_http(&mut Vec::new(), &mut request.stdin, &mut |value, _| {
                    replace(value, false, false)
                });
            }
            if let Ok(Reply::Output { stdout, stderr, .. }) = &mut exchange.answer.result
                && !exchange.effect.has_public_output()
            {
                for printed in [stdout, stderr] {
                    replace_http(&mut Vec::new(), printed, &mut |value, is_harmless| {
                        replace(value, true, is_harmless)
                    });
                }
            }
            if let Ok(Reply::Response { headers, body, .. }) = &mut exchange.answer.result {
                replace_http(headers, body, &mut |value, is_harmless| {
                    replace(value, true, is_harmless)
                });
            }
        }
        self.replace_copies(&table);
        self.redacted = true;
    }

    fn replace_copies(&mut self, table: &Table) {
        let mask = Mask::from_iter(table.stand_ins.iter().map(|(value, stand_in)| Hidden {
            value: value.clone(),
            stand_in: Some(stand_in.clone()),
        }));
        let document = |json: &mut Arc<str>, is_secret: bool| {
            if !is_secret && !secrets::may_hold_secret(json) && !mask.may_touch(json) {
                return;
            }
            let Ok(mut document) = serde_json::from_str::<Value>(json) else {
                *json = "(not JSON)".into();
                return;
            };
            let mut hide =
                |secret: &mut Value| secrets::replace_values(secret, &mut |v| table.stand_in(v));
            if is_secret {
                hide(&mut document)
            } else {
                secrets::each_secret(&mut document, &mut hide)
            }
            mask.apply_within(&mut document);
            *json = document.to_string().into();
        };
        if let Invocation::Reconcile { object, .. } | Invocation::Finalize { object, .. } =
            &mut self.invocation
        {
            document(object, false);
        }
        if let Invocation::Start(launch) = &mut self.invocation {
            let Launch { arguments, environment, files } = Arc::make_mut(launch);
            let files = files.iter_mut().map(|(_, text)| text);
            arguments.iter_mut().chain(environment).chain(files).for_each(|text| mask.apply(text));
        }
        if let Ok(mut config) = serde_json::from_str(&self.config) {
            table.hide_numbers(&mut config);
            self.config = config.to_string().into();
        }
        document(&mut self.config, false);
        for exchange in &mut self.exchanges {
            match &mut exchange.effect {
                Effect::Apply { object, .. }
                | Effect::Create { object, .. }
                | Effect::Review { object, .. }
                | Effect::SaveStatus { status: object } => document(object, false),
                Effect::Exec(request) => {
                    mask.apply(&mut request.target.name);
                    request.command.iter_mut().for_each(|word| mask.apply(word));
                }
                Effect::Patch { target, patch, .. } => {
                    mask.apply(&mut target.name);
                    document(patch, target.kind.kind == "Secret");
                }
                Effect::Get { target, .. }
                | Effect::Delete { target, .. }
                | Effect::Scale { target, .. }
                | Effect::GetChild { target, .. }
                | Effect::Retain { target, .. }
                | Effect::Hold { target, .. }
                | Effect::Logs { target, .. }
                | Effect::Evict { target, .. } => {
                    mask.apply(&mut target.name);
                }
                Effect::List { options, .. } => {
                    options.0.iter_mut().for_each(|(_, value)| mask.apply(value))
                }
                Effect::Http(request) => {
                    mask.apply(&mut request.url);
                    request.options.0.iter_mut().for_each(|(_, value)| mask.apply(value));
                }
                Effect::Rest(request) => {
                    let is_secret = request.is_of_secret();
                    mask.apply(&mut request.path);
                    request.options.0.iter_mut().for_each(|(_, value)| mask.apply(value));
                    if !request.body.is_empty() {
                        document(&mut request.body, is_secret);
                    }
                }
                Effect::Serves { .. }
                | Effect::Prune { .. }
                | Effect::ListChildren { .. }
                | Effect::Version
                | Effect::ApiVersions
                | Effect::ApiResources { .. }
                | Effect::Sleep { .. }
                | Effect::Now
                | Effect::Monotonic
                | Effect::Random { .. } => {}
            }
            match &mut exchange.answer.result {
                Ok(Reply::Object(json)) => document(json, false),
                Ok(Reply::Page { items, .. }) => {
                    items.iter_mut().for_each(|json| document(json, false))
                }
                Ok(Reply::Names(names)) => names.iter_mut().for_each(|name| mask.apply(name)),
                Ok(Reply::Output { stdout, stderr, .. }) => {
                    for printed in [stdout, stderr] {
                        let original = String::from_utf8_lossy(&printed.0);
                        let mut text = original.to_string();
                        mask.apply(&mut text);
                        if text != original {
                            printed.0 = text.into();
                        }
                    }
                }
                Ok(_) => {}
                Err(failure) => {
                    mask.apply(&mut failure.message);
                    failure.details.take_if(|json| mask.may_touch(json));
                }
            }
        }
        self.report.status.iter_mut().for_each(|status| status.mask(&mask));
        self.host_writes.iter_mut().for_each(|write| mask.apply(write));
        self.report.texts().for_each(|text| mask.apply(text));
        for failure in
            [&mut self.ending, &mut self.outcome].into_iter().filter_map(|each| each.cause_mut())
        {
            mask.apply(&mut failure.reason);
            mask.apply(&mut failure.message);
        }
    }
}

impl Effect {
    /// The effect as JSON, without the values that a redacted recording cannot be compared by.
    pub fn comparable(&self, redacted: bool) -> Value {
        let mut effect = serde_json::to_value(self).unwrap_or_default();
        let (patches_secret, fields) = match self {
            Self::Rest(request) => (request.is_of_secret(), &["body"][..]),
            _ => (effect["target"]["kind"]["kind"] == "Secret", &["object", "patch", "status"][..]),
        };
        for field in fields {
            if let Some(Ok(mut document)) =
                effect[field].as_str().map(serde_json::from_str::<Value>)
            {
                let mut blank =
                    |secret: &mut Value| secrets::replace_values(secret, &mut |_| Vec::new());
                match (redacted, patches_secret) {
                    (false, _) => {}
                    (true, true) => blank(&mut document),
                    (true, false) => secrets::each_secret(&mut document, &mut blank),
                }
                effect[field] = document;
            }
        }
        if let (true, Self::Http(_)) = (redacted, self) {
            effect["headers"].take();
            effect["body"].take();
            if let Value::Array(options) = &mut effect["options"] {
                options.retain(|option| option[0] != "client-key");
            }
        }
        if let (true, Self::Exec(_)) = (redacted, self) {
            effect["stdin"].take();
        }
        effect
    }
}
