//! Makes what a plugin applies into a child of its owner.

use std::sync::Arc;

use serde_json::{Value, json};

use super::subject::Subject;
use crate::cluster::object::fold_string_data;
use crate::cluster::owner::{Binding, Owner};
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::digest::fingerprint;
use crate::common::failure::Failure;
use crate::common::json::{Json, drop_nulls};
use crate::common::names;
use crate::seam::effect::{Options, Target};

/// While an owner has this finalizer, Kubernetes deletes every child that refers to it.
pub const FOREGROUND: &str = "foregroundDeletion";

/// What the server sets, and a plugin may have copied from an object that it read.
const SERVER_FIELDS: [&str; 8] = [
    "creationTimestamp",
    "deletionGracePeriodSeconds",
    "deletionTimestamp",
    "generation",
    "managedFields",
    "resourceVersion",
    "selfLink",
    "uid",
];

pub struct Child {
    pub resource: Arc<Resource>,
    pub key: Key,
    /// Without what binds it to its owner.
    unbound: Value,
    retain: bool,
    /// Of its content, if it may be recreated. No hash of a Secret's values is ever kept.
    hash: Option<String>,
}

fn parse(json: &str, keep_nulls: bool) -> Result<Value, Failure> {
    let mut object: Value = serde_json::from_str(json)
        .map_err(|error| Failure::bad_request(format!("the object is not JSON: {error}")))?;
    match object.get_mut("metadata").filter(|_| keep_nulls) {
        Some(metadata) => drop_nulls(metadata),
        None => drop_nulls(&mut object),
    }
    if !object["apiVersion"].is_string() || !object["kind"].is_string() {
        return Err(Failure::bad_request("the object needs an apiVersion and a kind"));
    }
    Ok(object)
}

pub fn is_secret(object: &Value) -> bool {
    object["kind"] == "Secret" && object["apiVersion"] == "v1"
}

/// The value of the annotation that says which child this is. It names a near child's namespace
/// only as the owner's, since a backup may be restored into another.
pub fn applied_as(owner: &ObjectId, child: &Key) -> String {
    let namespace =
        Some(child.namespace()).filter(|own| *own != owner.key.namespace()).unwrap_or_default();
    format!("{}/{}/{namespace}/{}", owner.kind(), owner.key.name(), child.name())
}

/// Whether Kubernetes allows no owner reference between the two.
pub fn is_far(owner: &Key, child: &Key) -> bool {
    !owner.namespace().is_empty() && owner.namespace() != child.namespace()
}

pub fn is_retained_for_good(live: Option<&Object>) -> bool {
    live.filter(|live| live.is_retained())
        .and_then(|live| live.meta().annotations.remove(names::RETAIN_ANNOTATION))
        .is_some_and(|mark| mark == names::RETAINED_FOR_GOOD)
}

fn without_metadata(object: &Value) -> Value {
    let mut content = object.clone();
    content.remove("metadata");
    content
}

impl Child {
    /// `fallback_name` is the field that stands for the name of a child that has none yet.
    pub async fn new(
        subject: &Subject,
        json: &str,
        options: &Options,
        fallback_name: &str,
    ) -> Result<Self, Failure> {
        let mut object = parse(json, options.flag("keep-nulls")?)?;
        let mut target = Target::of(&object);
        if target.name.is_empty() {
            target.name = object["metadata"][fallback_name].text().into();
        }
        let (resource, key) = subject.api.locate(&target, subject.id.key.namespace()).await?;
        if subject.is(&resource, &key) {
            return Err(Failure::bad_request(format!(
                "{target} cannot be its own child; patch it"
            )));
        }
        // The host would never see it there, and so never collect it.
        if let Some(only) = subject.api.env.manifest.child_namespace(&resource.group_kind)
            && only != key.namespace()
        {
            return Err(Failure::bad_request(format!(
                "{target} must be in {only}, which is the manifest's childNamespace"
            )));
        }
        if resource.has_status {
            object.remove("status");
        }
        // A key dropped from an applied `stringData` would stay in the Secret.
        fold_string_data(&mut object);
        let metadata = object.entry(&["metadata"]);
        for field in SERVER_FIELDS.into_iter().chain(["namespace"]) {
            metadata.remove(field);
        }
        if !key.namespace().is_empty() {
            *metadata.entry(&["namespace"]) = key.namespace().into();
        }
        let hash = (options.flag("recreate")? && !is_secret(&object))
            .then(|| fingerprint([without_metadata(&object).to_string().as_bytes()]));
        Ok(Self { resource, key, unbound: object, retain: options.flag("retain")?, hash })
    }

    /// The same child with other content.
    pub fn with_content(&self, unbound: Value) -> Self {
        Self {
            resource: self.resource.clone(),
            key: self.key.clone(),
            unbound,
            retain: self.retain,
            hash: None,
        }
    }

    pub fn id(&self) -> ObjectId {
        ObjectId::new(&self.resource, &self.key)
    }

    pub fn metadata(&self) -> &Value {
        &self.unbound["metadata"]
    }

    /// All but its metadata.
    pub fn content(&self) -> Value {
        without_metadata(&self.unbound)
    }

    pub fn is_named(&self) -> bool {
        !self.metadata()["name"].text().is_empty()
    }

    pub fn binding(&self, subject: &Subject, live: Option<&Object>) -> Binding {
        let present = live.and_then(|live| live.owner.as_ref()).map(|owner| owner.binding);
        // What finalize makes in a foreground deletion would be collected before it had done its work.
        let outlasts_collection = subject.object.deleting
            && match present {
                Some(binding) => binding == Binding::Tracked,
                None => {
                    subject.object.holds(FOREGROUND)
                        && ["delete", "patch"]
                            .iter()
                            .any(|verb| subject.may(verb, &self.resource, &self.key))
                }
            };
        if self.retain || is_retained_for_good(live) {
            Binding::Retained
        } else if is_far(&subject.id.key, &self.key) || outlasts_collection {
            Binding::Tracked
        } else {
            Binding::Reference
        }
    }

    /// The annotations that later tell this child from a copy, and an edit from admission's doing.
    pub fn notes(&self, subject: &Subject) -> impl Iterator<Item = (&'static str, String)> {
        let name = (!self.retain && self.is_named())
            .then(|| (names::APPLIED_AS_ANNOTATION, applied_as(&subject.id, &self.key)));
        name.into_iter().chain(self.hash.clone().map(|hash| (names::APPLIED_HASH_ANNOTATION, hash)))
    }

    /// Whether the plugin wants the same of it as when it last wrote it.
    pub fn is_unedited(&self, live: &Object) -> bool {
        self.hash.is_some()
            && live.meta().annotations.get(names::APPLIED_HASH_ANNOTATION) == self.hash.as_ref()
    }

    /// The object to write in place of `live`.
    pub fn desired(&self, subject: &Subject, live: Option<&Object>) -> Value {
        let (mut object, owner, uid) = (self.unbound.clone(), &subject.id, &*subject.object.uid);
        let metadata = object.entry(&["metadata"]);
        *metadata.entry(&["labels", names::PLUGIN_LABEL]) = subject.api.env.plugin.as_str().into();
        let given = metadata.remove("ownerReferences").unwrap_or_default();
        let foreign = |each: &&Value| each["uid"] != uid && each["controller"] != true;
        let mut references: Vec<Value> = given.items().iter().filter(foreign).cloned().collect();
        let mut annotations = metadata.remove("annotations").unwrap_or_default();
        let marks = [names::OWNER_ANNOTATION, names::RETAIN_ANNOTATION];
        for own in marks.into_iter().chain(names::BOOKKEEPING_ANNOTATIONS) {
            annotations.remove(own);
        }
        match self.binding(subject, live) {
            Binding::Retained => {
                *annotations.entry(&[names::OWNER_ANNOTATION]) =
                    Owner::annotation(owner, "").into();
                let mark =
                    if is_retained_for_good(live) { names::RETAINED_FOR_GOOD } else { "true" };
                *annotations.entry(&[names::RETAIN_ANNOTATION]) = mark.into();
            }
            Binding::Tracked => {
                *annotations.entry(&[names::OWNER_ANNOTATION]) =
                    Owner::annotation(owner, uid).into()
            }
            Binding::Reference => references.push(subject.owner_reference()),
        }
        // A settled child that lacks a note is not written again for its sake.
        for (name, note) in self.notes(subject) {
            if live.is_none_or(|live| !live.written_by_plugin || live.applies_annotation(name)) {
                *annotations.entry(&[name]) = note.into();
            }
        }
        if !references.is_empty() {
            metadata["ownerReferences"] = references.into();
        }
        if !annotations.is_null() && annotations != json!({}) {
            metadata["annotations"] = annotations;
        }
        object
    }
}
