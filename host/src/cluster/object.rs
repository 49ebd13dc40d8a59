//! An object as the host keeps it: its JSON text, and the few facts that the host acts on.

use std::borrow::Cow;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::field_set;
use super::intern::intern;
use super::key::{Key, ObjectId};
use super::owner::{Binding, Owner};
use super::resource::Resource;
use super::response::parse;
use super::text::Text;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::names;
use crate::common::selector::Labels;

/// What an owner's `managedFields` say of its deletion. The host claims the finalizer `orphan` there
/// without setting it. If an orphaning delete sets it, the garbage collector soon removes it again,
/// and that ends the claim. So the choice can be told however much later the host looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Witness {
    Absent,
    Intact,
    SawOrphaning,
}

/// The parts of the metadata that are seldom needed, and so are not kept apart.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Meta {
    pub labels: Labels,
    pub annotations: Labels,
    pub creation_timestamp: Option<String>,
    pub deletion_timestamp: Option<String>,
    pub deletion_grace_period_seconds: Option<i64>,
}

/// Which of an object's two managed-fields entries of the plugin is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Main,
    Status,
}

#[derive(Debug)]
pub struct Object {
    /// Without `managedFields`, which is often half of it, unless its plugin is unmanaged.
    pub json: Text,
    pub key: Key,
    pub uid: Box<str>,
    /// 0 where the server's versions are not numbers.
    pub version: u64,
    pub generation: i64,
    /// In seconds since 1970.
    pub created: i64,
    pub deleting: bool,
    pub is_paused: bool,
    pub finalizers: Box<[String]>,
    pub owner: Option<Owner>,
    /// Which child it says that it is.
    pub applied_as: Option<Box<str>>,
    /// The plugin that its label names.
    pub plugin: Option<Arc<str>>,
    /// The other manager that last wrote to it, status apart.
    pub rival: Option<Arc<str>>,
    /// Whether someone owns `status.conditions` whole, so that a write of it replaces the list.
    pub has_atomic_conditions: bool,
    /// Whether the API server says that the plugin wrote its label. A copy has the label without that.
    pub written_by_plugin: bool,
    pub witness: Witness,
    /// Whether the plugin owns some of its status by a patch, so that an apply cannot drop those fields.
    pub has_patched_status: bool,
    fields: [Option<Arc<str>>; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Envelope<'a> {
    #[serde(borrow)]
    kind: Option<&'a RawValue>,
    #[serde(borrow, default)]
    metadata: Metadata<'a>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Metadata<'a> {
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    namespace: Cow<'a, str>,
    #[serde(borrow)]
    uid: Cow<'a, str>,
    #[serde(borrow)]
    resource_version: Cow<'a, str>,
    generation: i64,
    #[serde(borrow)]
    creation_timestamp: Option<Cow<'a, str>>,
    deletion_timestamp: Option<&'a RawValue>,
    finalizers: Option<Vec<String>>,
    labels: Option<OwnKeys>,
    annotations: Option<OwnKeys>,
    #[serde(borrow)]
    owner_references: Option<Vec<Reference<'a>>>,
    managed_fields: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct OwnKeys {
    #[serde(rename = "oarlock.dev/plugin")]
    plugin: Option<String>,
    #[serde(rename = "oarlock.dev/owner")]
    owner: Option<String>,
    #[serde(rename = "oarlock.dev/applied-as")]
    applied_as: Option<Box<str>>,
    #[serde(rename = "oarlock.dev/retain")]
    retain: Option<serde::de::IgnoredAny>,
    #[serde(rename = "oarlock.dev/paused")]
    paused: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Reference<'a> {
    #[serde(borrow)]
    api_version: Cow<'a, str>,
    #[serde(borrow)]
    kind: Cow<'a, str>,
    #[serde(borrow)]
    name: Cow<'a, str>,
    #[serde(borrow)]
    uid: Cow<'a, str>,
    controller: Option<bool>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Managed<'a> {
    #[serde(borrow)]
    manager: Cow<'a, str>,
    #[serde(borrow)]
    operation: Cow<'a, str>,
    #[serde(borrow)]
    subresource: Cow<'a, str>,
    time: Option<&'a RawValue>,
    fields_v1: Option<&'a RawValue>,
}

/// Stands for the owner's UID in a set of fields, so that all children of one shape share the set.
const OWNER_UID: &str = "\u{1}";

impl Object {
    /// `manager` is the field manager whose fields are kept.
    pub fn parse(text: &str, resource: &Resource, manager: &str) -> Result<Self, Failure> {
        Self::read(text, resource, manager, false)
    }

    /// As `parse`, and with its `managedFields` if `is_whole`.
    pub fn read(
        text: &str,
        resource: &Resource,
        manager: &str,
        is_whole: bool,
    ) -> Result<Self, Failure> {
        let Envelope { kind, metadata } = parse(text)?;
        let owner = owner_in(&metadata);
        let managed: Vec<Managed> =
            metadata.managed_fields.map_or(Ok(Vec::new()), |raw| parse(raw.get()))?;
        let fields = |subresource: &str| {
            let ours = |entry: &&Managed| {
                (&*entry.manager, &*entry.operation, &*entry.subresource)
                    == (manager, "Apply", subresource)
            };
            let fields = managed.iter().find(ours)?.fields_v1?.get();
            Some(match owner.as_ref().filter(|owner| owner.uid.len() > 8) {
                Some(owner) => intern(&fields.replace(&*owner.uid, OWNER_UID)),
                None => intern(fields),
            })
        };
        let has = |entry: &Managed, member: &str| {
            entry.fields_v1.is_some_and(|set| set.get().contains(member))
        };
        let is_witness =
            |entry: &&Managed| entry.manager.strip_prefix(manager) == Some(names::WITNESS_SUFFIX);
        let others = || managed.iter().filter(|each| each.manager != manager && !is_witness(each));
        let patched_status = managed
            .iter()
            .find(|each| each.manager.strip_prefix(manager) == Some(names::STATUS_PATCH_SUFFIX))
            .and_then(|each| each.fields_v1);
        let status_fields = match (fields("status"), patched_status) {
            (applied, None) => applied,
            (applied, Some(patched)) => {
                let mut both: Value = parse(applied.as_deref().unwrap_or("{}"))?;
                json_patch::merge(&mut both, &parse(patched.get())?);
                Some(intern(&both.to_string()))
            }
        };
        let paused = metadata.annotations.as_ref().and_then(|keys| keys.paused.as_deref());
        let witness = match managed.iter().find(is_witness) {
            None => Witness::Absent,
            Some(entry) if has(entry, r#""v:\"orphan\"""#) => Witness::Intact,
            Some(_) => Witness::SawOrphaning,
        };
        let wrote_label =
            |entry: &Managed| entry.manager == manager && has(entry, r#""f:oarlock.dev/plugin""#);
        let owns_list =
            |entry: &Managed| entry.subresource == "status" && has(entry, r#""f:conditions":{}"#);
        Ok(Self {
            written_by_plugin: managed.iter().any(wrote_label),
            witness,
            has_patched_status: patched_status.is_some(),
            is_paused: paused.is_some_and(|value| !value.trim().eq_ignore_ascii_case("false")),
            has_atomic_conditions: managed.iter().any(owns_list),
            json: Text::new(compact(
                text,
                metadata.managed_fields.filter(|_| !is_whole),
                kind.is_none().then_some(resource),
            )),
            key: Key::new(&metadata.namespace, &metadata.name),
            uid: metadata.uid.into(),
            version: metadata.resource_version.parse().unwrap_or(0),
            generation: metadata.generation,
            created: metadata
                .creation_timestamp
                .and_then(|time| time.parse().ok())
                .map_or(0, jiff::Timestamp::as_second),
            deleting: metadata.deletion_timestamp.is_some(),
            finalizers: metadata.finalizers.unwrap_or_default().into(),
            plugin: metadata.labels.and_then(|labels| labels.plugin).map(|name| intern(&name)),
            applied_as: metadata.annotations.and_then(|annotations| annotations.applied_as),
            rival: others()
                .filter(|each| each.subresource != "status")
                .max_by_key(|each| each.time.map(RawValue::get))
                .map(|each| intern(&each.manager)),
            fields: [fields(""), status_fields],
            owner,
        })
    }

    pub fn value(&self) -> Result<Value, Failure> {
        parse(&self.json.get())
    }

    /// The fields that the plugin's manager owns, in the `fieldsV1` format.
    pub fn owned_fields(&self, part: Part) -> Option<Value> {
        let uid = self.owner.as_ref().map_or("", |owner| &owner.uid);
        serde_json::from_str(&self.fields[part as usize].as_ref()?.replace(OWNER_UID, uid)).ok()
    }

    /// Can be read even where the rest of the object is nested too deeply to be.
    pub fn status(&self) -> Result<Value, Failure> {
        #[derive(Deserialize)]
        struct Outer {
            #[serde(default)]
            status: Value,
        }
        parse(&self.json.get()).map(|outer: Outer| outer.status)
    }

    /// The object, with at least that part of it.
    pub fn part(&self, part: Part) -> Result<Value, Failure> {
        match part {
            Part::Main => self.value(),
            Part::Status => Ok(Value::from_iter([("status", self.status()?)])),
        }
    }

    pub fn is_managed(&self, part: Part) -> bool {
        self.fields[part as usize].is_some()
    }

    /// Whether the plugin's applies set this annotation.
    pub fn applies_annotation(&self, name: &str) -> bool {
        self.fields[Part::Main as usize]
            .as_ref()
            .is_some_and(|set| set.contains(&format!("\"f:{name}\"")))
    }

    /// Whether the plugin owns the same fields in both, with the same values.
    pub fn agrees_with(&self, other: &Self, part: Part) -> Result<bool, Failure> {
        let owned = self
            .owned_fields(part)
            .filter(|owned| other.owned_fields(part).as_ref() == Some(owned));
        let Some(owned) = owned else {
            return Ok(!self.is_managed(part) && !other.is_managed(part));
        };
        Ok(field_set::extract(&self.part(part)?, &owned)
            == field_set::extract(&other.part(part)?, &owned))
    }

    pub fn meta(&self) -> Meta {
        #[derive(Deserialize)]
        struct Outer {
            metadata: Meta,
        }
        serde_json::from_str(&self.json.get())
            .map(|outer: Outer| outer.metadata)
            .unwrap_or_default()
    }

    pub fn labels(&self) -> Labels {
        self.meta().labels
    }

    pub fn is_retained(&self) -> bool {
        self.owner.as_ref().is_some_and(|owner| owner.binding == Binding::Retained)
    }

    pub fn holds(&self, finalizer: &str) -> bool {
        self.finalizers.iter().any(|each| each == finalizer)
    }
}

/// Does to a Secret what the API server does. Any other object stays as it is.
pub fn fold_string_data(object: &mut Value) {
    if object["kind"] == "Secret"
        && object["apiVersion"] == "v1"
        && let Some(Value::Object(texts)) = object.remove("stringData")
    {
        for (name, text) in texts {
            let encoded = text.as_str().map(|text| BASE64_STANDARD.encode(text).into());
            *object.entry(&["data", &name]) = encoded.unwrap_or(text);
        }
    }
}

fn owner_in(metadata: &Metadata) -> Option<Owner> {
    let mut references = metadata.owner_references.iter().flatten();
    if let Some(reference) = references.find(|each| each.controller == Some(true)) {
        let group_kind = intern(&names::group_kind(&reference.api_version, &reference.kind));
        let id = ObjectId { group_kind, key: Key::new(&metadata.namespace, &reference.name) };
        return Some(Owner { binding: Binding::Reference, id, uid: (*reference.uid).into() });
    }
    let keys = metadata.annotations.as_ref()?;
    Owner::from_annotation(keys.owner.as_ref()?, keys.retain.is_some())
}

/// Cuts `managedFields` out of the text, and adds the type that items of a list lack.
fn compact(text: &str, managed: Option<&RawValue>, untyped: Option<&Resource>) -> String {
    let (mut before, mut after) = (text.trim(), "");
    if let Some(managed) = managed.map(RawValue::get) {
        let start = managed.as_ptr().addr() - text.as_ptr().addr();
        let key = text[..start].rfind("\"managedFields\"").unwrap_or(start);
        (before, after) = (text[..key].trim(), text[start + managed.len()..].trim());
        match before.strip_suffix(',') {
            Some(rest) => before = rest,
            None => after = after.trim_start_matches(','),
        }
    }
    match (untyped, before.strip_prefix('{')) {
        (Some(Resource { api_version, kind, .. }), Some(rest)) => {
            format!(r#"{{"kind":"{kind}","apiVersion":"{api_version}",{rest}{after}"#)
        }
        _ => [before, after].concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::resource::CONFIG_MAPS;
    use serde_json::json;

    #[test]
    fn managed_fields_are_cut_out_wherever_they_stand() {
        let managed =
            r#""managedFields": [{"manager":"m","operation":"Apply","fieldsV1":{"f:data":{}}}]"#;
        let name = r#""name":"\"managedFields\"""#;
        for metadata in [format!("{managed}, {name}"), format!("{name} ,{managed}")] {
            let text = format!(r#"{{"metadata":{{ {metadata} }},"data":{{"managedFields":"1"}}}}"#);
            let object = Object::parse(&text, &CONFIG_MAPS, "m").unwrap();
            let expected = json!({
                "apiVersion": "v1", "kind": "ConfigMap",
                "metadata": { "name": "\"managedFields\"" }, "data": { "managedFields": "1" },
            });
            assert_eq!(object.value().unwrap(), expected);
            assert_eq!(object.owned_fields(Part::Main), Some(json!({ "f:data": {} })));
        }
    }
}
