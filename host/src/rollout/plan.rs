//! Sums up dry runs on many objects: like changes together, and with no Secret's values.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::protected::is_protected;
use super::trial::Tried;
use crate::client::dry_run::{Change, Unsent};
use crate::cluster::Object;
use crate::common::diff::{self, Difference};
use crate::common::json::Json;
use crate::common::names::BOOKKEEPING_ANNOTATIONS;
use crate::common::{text, yaml};
use crate::contract::rollout_status::Coverage;
use crate::managed::child::is_secret;
use crate::seam::secrets::replace_values;

const LONGEST_BODY: usize = 4096;

/// What the server sets anew on each write or creation.
const INCIDENTAL: [&str; 7] = [
    "/metadata/creationTimestamp",
    "/metadata/generation",
    "/metadata/managedFields",
    "/metadata/resourceVersion",
    "/metadata/uid",
    "/spec/clusterIP",
    "/spec/clusterIPs",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    Create,
    Change,
    Delete,
    /// A request to an outside service, or a command in a container.
    Send,
}

#[derive(Serialize)]
pub struct Group {
    pub action: Action,
    pub kind: String,
    pub summary: String,
    /// For creations and requests, that of the first.
    pub diff: String,
    pub objects: Vec<String>,
    #[serde(skip)]
    gist: String,
}

#[derive(Serialize)]
pub struct Fault {
    pub object: String,
    pub kind: String,
    pub reason: String,
    pub message: String,
    /// Whether the object's status shows that it fails in this way already.
    pub existing: bool,
}

#[derive(Serialize)]
pub struct Unknown {
    pub object: String,
    pub reason: String,
}

#[derive(Default)]
pub struct Plan {
    pub objects: usize,
    pub coverage: Coverage,
    /// The objects that would be deleted and may hold data.
    pub protected: Vec<String>,
    groups: BTreeMap<(Action, String, String), Group>,
    pub errors: Vec<Fault>,
    pub incomplete: Vec<Unknown>,
}

fn document(object: Option<&Object>, with_status: bool) -> Value {
    let mut document = object.and_then(|object| object.value().ok()).unwrap_or_default();
    for (parent, field) in INCIDENTAL.iter().filter_map(|pointer| pointer.rsplit_once('/')) {
        document.pointer_mut(parent).map(|parent| parent.remove(field));
    }
    if let Some(annotations) = document.pointer_mut("/metadata/annotations") {
        BOOKKEEPING_ANNOTATIONS.iter().for_each(|name| drop(annotations.remove(name)));
        if *annotations == serde_json::json!({}) {
            document["metadata"].remove("annotations");
        }
    }
    if !with_status {
        document.remove("status");
    }
    let conditions = document.pointer_mut("/status/conditions").and_then(Value::as_array_mut);
    conditions
        .into_iter()
        .flatten()
        .for_each(|condition| drop(condition.remove("lastTransitionTime")));
    document
}

/// Leaves of a Secret's values only whether they changed.
fn hide_values(before: &mut Value, after: &mut Value) {
    let changed = |(key, value): (&String, &Value)| {
        before["data"].get(key).is_some_and(|old| old != value).then(|| key.clone())
    };
    let changed: Vec<String> =
        after["data"].as_object().into_iter().flatten().filter_map(changed).collect();
    for secret in [&mut *before, &mut *after] {
        replace_values(secret, &mut |_| Vec::new());
        let values = secret.get_mut("data").and_then(Value::as_object_mut);
        values.into_iter().flatten().for_each(|(_, value)| *value = "(hidden)".into());
    }
    changed.iter().for_each(|key| after["data"][key] = "(hidden, changed)".into());
}

impl Plan {
    pub fn add(&mut self, subject: &Object, tried: Tried) {
        self.objects += 1;
        tried.changes.iter().for_each(|change| self.add_change(subject, &tried, change));
        tried.unsent.iter().for_each(|request| self.add_request(subject, &tried, request));
        let object = tried.id.key.to_string();
        self.protected.extend(tried.deleted().iter().filter(|id| is_protected(id)).map(|id| {
            let mut name = id.to_string();
            tried.mask.apply(&mut name);
            name
        }));
        let mut blind_spot = tried.blind_spot;
        self.incomplete.extend(
            tried.incomplete.into_iter().map(|reason| Unknown { object: object.clone(), reason }),
        );
        if let Some(failure) = tried.failure {
            let status = subject.status().unwrap_or_default();
            let same = |condition: &Value| {
                condition["reason"] == failure.reason && condition["message"] == failure.message
            };
            let existing = status["conditions"].items().iter().any(same);
            if existing {
                blind_spot.get_or_insert("the running revision fails on them too".into());
            }
            self.errors.push(Fault {
                object,
                kind: tried.id.kind().into(),
                reason: failure.reason,
                message: failure.message,
                existing,
            });
        }
        *if blind_spot.is_some() { &mut self.coverage.partial } else { &mut self.coverage.full } +=
            1;
        blind_spot.inspect(|reason| self.coverage.note(reason, 1));
    }

    pub fn add_paused(&mut self, subject: &Object) {
        self.objects += 1;
        self.coverage.partial += 1;
        self.coverage.note("they are paused", 1);
        self.incomplete
            .push(Unknown { object: subject.key.to_string(), reason: "it is paused".into() });
    }

    fn add_change(&mut self, subject: &Object, tried: &Tried, change: &Change) {
        let [mut before, mut after] = [&change.before, &change.after].map(|side| {
            document(
                side.as_deref(),
                (change.id.key == tried.id.key && change.id.kind() == tried.id.kind())
                    || change.is_of_status,
            )
        });
        if is_secret(&before) || is_secret(&after) {
            hide_values(&mut before, &mut after);
        }
        let (action, gist, diff, likeness) = match (&change.before, &change.after) {
            (None, None) => return,
            (Some(_), None) => (Action::Delete, String::new(), String::new(), String::new()),
            (None, Some(_)) => {
                tried.mask.apply_within(&mut after);
                let shown = yaml::render(&after);
                // Creations differ in their owner, and are alike if they differ in nothing else.
                let likeness = without_owner(after, subject).to_string();
                (
                    Action::Create,
                    String::new(),
                    shown.lines().map(|line| format!("+ {line}\n")).collect(),
                    likeness,
                )
            }
            (Some(_), Some(_)) => {
                let mut differences = diff::between(&before, &after);
                for Difference { before, after, .. } in &mut differences {
                    [before, after].into_iter().for_each(|value| tried.mask.apply_within(value));
                }
                let gist = match &differences[..] {
                    [] => return,
                    [only] => format!(
                        ": {} {}",
                        only.path.rsplit("].").next().unwrap_or_default(),
                        only.brief()
                    ),
                    several => format!(": {}", text::count(several.len(), "field")),
                };
                let shown: String =
                    differences.iter().map(|difference| format!("{difference}\n")).collect();
                (Action::Change, gist, shown.clone(), shown)
            }
        };
        let kind = change.id.kind().to_owned();
        let empty = || Group {
            action,
            kind: kind.clone(),
            summary: String::new(),
            diff,
            objects: Vec::new(),
            gist,
        };
        let mut name = change.id.key.to_string();
        tried.mask.apply(&mut name);
        self.groups
            .entry((action, kind.clone(), likeness))
            .or_insert_with(empty)
            .objects
            .push(name);
    }

    /// Requests are alike if they differ only in the object's name, and in the identifiers in their paths.
    fn add_request(&mut self, subject: &Object, tried: &Tried, request: &Unsent) {
        let Unsent { verb, mut place, mut body } = request.clone();
        [&mut place, &mut body].into_iter().for_each(|text| tried.mask.apply(text));
        let general = |text: &str| {
            let words = text.split_inclusive(['/', '?', '&', '=', ' ']);
            let without = |word: &str| {
                let bare = word.trim_end_matches(['/', '?', '&', '=', ' ']);
                let own = without_owner(bare.into(), subject) != bare;
                if own { word.replacen(bare, "*", 1) } else { word.into() }
            };
            words.map(without).collect::<String>()
        };
        let (host, path) = place.split_once(['/', ' ']).unwrap_or((&place, ""));
        let is_version = |part: &str| part.starts_with('v') && part.len() <= "v1alpha1".len();
        let is_identifier = |part: &str| part.contains(char::is_numeric) && !is_version(part);
        let path = general(path);
        let path = Vec::from_iter(
            path.split('/').map(|part| if is_identifier(part) { "*" } else { part }),
        );
        let content = match serde_json::from_str(&body) {
            Ok(document) => without_owner(document, subject).to_string(),
            Err(_) => general(&body),
        };
        let likeness = format!("{verb} {host} {} {content}", path.join("/"));
        let empty = || Group {
            action: Action::Send,
            kind: "request".into(),
            summary: String::new(),
            diff: format!("{verb} {place}\n{}", text::clip(&body, LONGEST_BODY))
                .trim_end()
                .to_owned()
                + "\n",
            objects: Vec::new(),
            gist: format!(": {verb} {place}"),
        };
        let group =
            self.groups.entry((Action::Send, String::new(), likeness)).or_insert_with(empty);
        if group.gist != format!(": {verb} {place}") {
            group.gist = format!(
                ": {verb} {host}{}{}",
                &place[host.len()..].chars().next().unwrap_or('/'),
                path.join("/")
            );
        }
        group.objects.push(tried.id.key.to_string());
    }

    pub fn groups(&mut self) -> Vec<Group> {
        let finish = |mut group: Group| {
            group.objects.sort();
            group.objects.dedup();
            Group {
                summary: format!("{}{}", text::count(group.objects.len(), &group.kind), group.gist),
                ..group
            }
        };
        let mut groups: Vec<_> =
            std::mem::take(&mut self.groups).into_values().map(finish).collect();
        groups.sort_by_key(|group| (group.action, std::cmp::Reverse(group.objects.len())));
        groups
    }
}

fn without_owner(value: Value, owner: &Object) -> Value {
    match value {
        Value::String(text) if text == owner.key.namespace() => Value::Null,
        Value::String(text) if *text == *owner.uid => Value::Null,
        Value::String(text) => {
            // Names and labels start with it. Elsewhere it may be part of any word.
            let rest = text
                .strip_prefix(owner.key.name())
                .filter(|rest| !rest.starts_with(char::is_alphanumeric));
            rest.unwrap_or(&text).into()
        }
        Value::Array(items) => items.into_iter().map(|item| without_owner(item, owner)).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, field)| (name, without_owner(field, owner))).collect()
        }
        other => other,
    }
}
