//! Whose an existing object is, and what evidence there is for that.

use super::child::{Child, applied_as, is_far};
use super::compare;
use super::subject::Subject;
use crate::cluster::owner::{Binding, Owner};
use crate::cluster::{Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;

/// Why an existing object may be written as a child.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    /// The plugin wrote it for this very owner.
    Own,
    /// It has the marks of this child, which a restore or an orphaning delete leaves.
    Restored,
    /// An earlier operator made it for this owner.
    Inherited,
    /// The plugin asks for it.
    Adopted,
}

/// Why an object that names an owner cannot be taken for that owner's child.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    /// It says that it was applied under another name.
    Copy,
    /// Someone else wrote its marks, or they name an earlier owner of that name.
    NotBound,
}

pub fn is_copy(owner: &ObjectId, object: &Object) -> bool {
    object.applied_as.as_deref().is_some_and(|found| found != applied_as(owner, &object.key))
}

/// Other tools copy and restore labels, annotations and even owner references. They cannot make the
/// API server say that the plugin wrote them.
pub fn doubt(owner: &ObjectId, uid: &str, child: &Object) -> Option<Doubt> {
    if is_copy(owner, child) {
        return Some(Doubt::Copy);
    }
    let is_bound =
        child.written_by_plugin && child.owner.as_ref().is_some_and(|owner| *owner.uid == *uid);
    (!is_bound).then_some(Doubt::NotBound)
}

/// Release 1.0 marked a child with the plugin's label alone, which a stranger's object may have too.
/// So this takes the labels that name the subject as well or, if there are none, the wanted content.
fn resembles(subject: &Subject, child: &Child, live: &Object) -> bool {
    let (name, found) = (format!("-{}-", subject.id.key.name()), live.labels());
    let wanted = child.metadata()["labels"].as_object().into_iter().flatten();
    let mut naming =
        wanted.filter(|(_, value)| format!("-{}-", value.text()).contains(&name)).peekable();
    match naming.peek() {
        Some(_) => {
            naming.all(|(label, value)| found.get(label).is_some_and(|found| found == value.text()))
        }
        None => {
            live.written_by_plugin
                || live.value().is_ok_and(|live| compare::may_hold(&live, &child.content()))
        }
    }
}

fn belongs_to(subject: &Subject, id: &ObjectId, owner: &Owner) -> Failure {
    let is_predecessor = owner.id.group_kind == subject.id.group_kind
        && owner.id.key.name() == subject.id.key.name()
        && owner.binding == Binding::Reference
        && !is_far(&subject.id.key, &id.key);
    let failure = if is_predecessor {
        let message = format!(
            "{id} belongs to an earlier {}, so the plugin waits until Kubernetes has collected it",
            subject.id
        );
        Failure::new(Reason::Terminating, message)
    } else {
        let message = format!("{id} exists and belongs to {}; use another name", owner.id);
        Failure::new(Reason::NotOwned, message)
    };
    failure.with_code(409)
}

/// Goes by its marks alone, which is enough to read it or to keep it, and never to delete it.
pub fn require_child(subject: &Subject, resource: &Resource, live: &Object) -> Result<(), Failure> {
    let id = ObjectId::new(resource, &live.key);
    let is_marked = match &live.owner {
        Some(owner) if owner.binding == Binding::Reference && owner.uid == subject.object.uid => {
            true
        }
        Some(owner) if owner.binding != Binding::Reference && owner.id == subject.id => true,
        Some(owner) => return Err(belongs_to(subject, &id, owner)),
        None => {
            live.plugin.as_deref() == Some(&subject.api.env.plugin) && live.applied_as.is_some()
        }
    };
    if is_marked && !is_copy(&subject.id, live) {
        return Ok(());
    }
    let message = format!("{id} exists and is not a child of {}", subject.id);
    Err(Failure::new(Reason::NotOwned, message).with_code(409))
}

pub fn claim(
    subject: &Subject,
    child: &Child,
    live: &Object,
    adopt: bool,
) -> Result<Claim, Failure> {
    let (id, owner) = (child.id(), live.owner.as_ref());
    let refuse = |message| Err(Failure::new(Reason::NotOwned, message).with_code(409));
    let has_label = live.plugin.as_deref() == Some(&subject.api.env.plugin);
    let is_bound = owner.is_some_and(|owner| match owner.binding {
        Binding::Reference | Binding::Tracked => owner.uid == subject.object.uid,
        Binding::Retained => owner.id == subject.id,
    });
    if is_bound && live.written_by_plugin && !is_copy(&subject.id, live) {
        return Ok(Claim::Own);
    }
    match owner.filter(|_| !is_bound) {
        Some(owner) if owner.binding != Binding::Reference && owner.id == subject.id => {}
        Some(owner) if owner.binding == Binding::Retained && adopt => return Ok(Claim::Adopted),
        Some(owner) => return Err(belongs_to(subject, &id, owner)),
        None => {}
    }
    let has_only_labels = owner.is_none() && live.applied_as.is_none();
    let is_copy =
        is_copy(&subject.id, live) || (has_only_labels && !resembles(subject, child, live));
    match owner.map(|owner| owner.binding) {
        Some(Binding::Reference) if !is_copy && !has_label => Ok(Claim::Inherited),
        binding if !is_copy && (has_label || binding.is_some()) => Ok(Claim::Restored),
        _ if adopt => Ok(Claim::Adopted),
        _ => refuse(format!(
            "{id} exists and is not a child of {}; delete it, use another name, or apply it with `adopt`",
            subject.id
        )),
    }
}
