//! Deletes children, on evidence alone: by a prune, or since their owner is being deleted.

use std::sync::Arc;

use serde_json::json;

use super::child::{FOREGROUND, is_far};
use super::ownership;
use super::subject::Subject;
use crate::client::request::{ApiRequest, PatchType, Precondition, Source, Verb};
use crate::cluster::deletion::DeleteReason;
use crate::cluster::object::Witness;
use crate::cluster::owner::{Binding, Owner};
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason, found};
use crate::common::json::Json;
use crate::common::names;
use crate::contract::kind::KindRef;
use crate::seam::effect::{Kind, Options, Target};

const ORPHAN: &str = "orphan";
const ATTEMPTS: usize = 3;

/// What whoever deleted an owner asked for its children.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Cascade {
    Delete,
    Orphan,
    Unknown,
}

/// `None` for an owner that is not being deleted.
fn cascade(owner: &Object) -> Option<Cascade> {
    owner.deleting.then(|| match owner.witness {
        _ if owner.holds(ORPHAN) => Cascade::Orphan,
        Witness::SawOrphaning => Cascade::Orphan,
        Witness::Intact => Cascade::Delete,
        Witness::Absent if owner.holds(FOREGROUND) => Cascade::Delete,
        Witness::Absent => Cascade::Unknown,
    })
}

/// The finalizers that far children wait for, as Kubernetes' own collector would: whoever set them
/// may still need the children.
pub fn awaited_finalizers<'a>(subject: &Subject, owner: &'a Object) -> Vec<&'a str> {
    let is_others =
        |name: &&String| **name != subject.api.env.finalizer && !names::is_children_finalizer(name);
    let waits = cascade(owner) == Some(Cascade::Delete) && !owner.holds(FOREGROUND);
    owner.finalizers.iter().filter(|_| waits).filter(is_others).map(String::as_str).collect()
}

fn binding(child: &Object) -> Option<Binding> {
    child.owner.as_ref().map(|owner| owner.binding)
}

fn is_made_for_deletion(owner: &Object, child: &Object) -> bool {
    let is_later = || {
        child
            .meta()
            .creation_timestamp
            .zip(owner.meta().deletion_timestamp)
            .is_some_and(|(made, deleted)| made > deleted)
    };
    binding(child) == Some(Binding::Tracked) && (!is_far(&owner.key, &child.key) || is_later())
}

/// An earlier operator made it for this very owner, so Kubernetes would delete it with the owner too.
fn is_inherited(subject: &Subject, child: &Object) -> bool {
    let refers =
        |owner: &Owner| owner.binding == Binding::Reference && owner.uid == subject.object.uid;
    child.plugin.is_none() && child.applied_as.is_none() && child.owner.as_ref().is_some_and(refers)
}

/// The children that are deleted only if a prune asks for them.
#[derive(Clone, Copy, Default)]
struct Also {
    retained: bool,
    inherited: bool,
}

fn may_delete(subject: &Subject, child: &Object, also: Also) -> bool {
    let owner = &subject.object;
    let is_bound = if child.is_retained() {
        also.retained
            && child.written_by_plugin
            && child.owner.as_ref().is_some_and(|found| found.id == subject.id)
            && !ownership::is_copy(&subject.id, child)
    } else {
        ownership::doubt(&subject.id, &owner.uid, child).is_none()
            || (also.inherited && is_inherited(subject, child))
    };
    let is_wanted_gone = match cascade(owner) {
        None | Some(Cascade::Delete) => true,
        Some(Cascade::Orphan) => false,
        // Kubernetes removes the references of children that it orphans.
        Some(Cascade::Unknown) => {
            binding(child) == Some(Binding::Reference) || is_made_for_deletion(owner, child)
        }
    };
    is_wanted_gone && !child.deleting && is_bound
}

/// The evidence is judged on one version of the child, and only that version is deleted.
async fn delete(
    subject: &Subject,
    resource: &Arc<Resource>,
    mut child: Arc<Object>,
    reason: DeleteReason,
    also: Also,
) -> Result<bool, Failure> {
    let verb =
        Verb::Delete { reason, owner: subject.id.key.clone(), propagation: "Background".into() };
    let mut attempts = 1;
    while may_delete(subject, &child, also) {
        match subject
            .api
            .send(&ApiRequest::change(resource, &child, Precondition::Version, verb.clone()))
            .await
        {
            Err(failure) if failure.is(Reason::Conflict) && attempts < ATTEMPTS => attempts += 1,
            result => return result.map(|_| true),
        }
        let Some(live) = subject.api.get(resource, &child.key, Source::Server).await? else {
            break;
        };
        child = live;
    }
    Ok(false)
}

/// `None` if the cluster does not serve the kind.
async fn children(
    subject: &Subject,
    kind: &KindRef,
    all: bool,
) -> Result<Option<(Arc<Resource>, Vec<Arc<Object>>)>, Failure> {
    let kind = Kind::from(kind);
    let Some(resource) = found(subject.api.resolve(&kind).await)? else { return Ok(None) };
    let verb = Verb::Children { owner: subject.id.clone(), uid: subject.object.uid.clone(), all };
    let (children, _) =
        subject.api.send(&ApiRequest::new(&resource, &Key::default(), verb)).await?.into_page();
    Ok(Some((resource, children)))
}

/// The objects of an owned kind that name the subject as their owner. `None` if it is not served.
pub async fn family(
    subject: &Subject,
    kind: &Kind,
    with_inherited: bool,
) -> Result<Option<(Arc<Resource>, Vec<Arc<Object>>)>, Failure> {
    let group_kind = names::group_kind(&kind.api_version, &kind.kind);
    let owned = subject.controller.owned(&group_kind).ok_or_else(|| {
        Failure::bad_request(format!("to list or prune {group_kind}, the controller must own it"))
    })?;
    let Some((resource, mut all)) = children(subject, owned, false).await? else { return Ok(None) };
    all.retain(|child| !is_inherited(subject, child));
    // They lack the plugin's label, so its cache of children does not have them.
    if with_inherited {
        let unlabelled = format!("!{}", names::PLUGIN_LABEL);
        let home =
            subject.controller.child_namespace.as_deref().unwrap_or(subject.id.key.namespace());
        let others = subject.api.list(&resource, home, &unlabelled).await?;
        all.extend(others.into_iter().filter(|child| is_inherited(subject, child)));
    }
    Ok(Some((resource, all)))
}

pub async fn prune(
    subject: &Subject,
    kind: &Kind,
    options: &Options,
) -> Result<Vec<String>, Failure> {
    options.only(&["retained", "inherited"])?;
    let also = Also { retained: options.flag("retained")?, inherited: options.flag("inherited")? };
    let Some((resource, children)) = family(subject, kind, also.inherited).await? else {
        return Ok(Vec::new());
    };
    let is_wanted = |child: &Object| {
        let progress = subject.progress.lock();
        let was_tried = |Target { kind, namespace, name }: &Target| {
            let namespace = namespace.as_deref().unwrap_or(subject.id.key.namespace());
            // Where a child was meant to be is not known if it has no kind or no namespace.
            let is_there = namespace.is_empty()
                || kind.kind.is_empty()
                || !resource.namespaced
                || namespace == child.key.namespace();
            is_there
                && ["", &resource.kind].contains(&&*kind.kind)
                && ["", child.key.name()].contains(&&**name)
        };
        progress.applied.contains(&ObjectId::new(&resource, &child.key))
            || progress.attempted.iter().any(was_tried)
    };
    let mut pruned = Vec::new();
    for child in children.into_iter().filter(|child| !child.deleting && !is_wanted(child)) {
        if delete(subject, &resource, child.clone(), DeleteReason::Pruned, also).await? {
            pruned.push(child.key.name().to_owned());
        } else if binding(&child) == Some(Binding::Reference) {
            subject.progress.lock().spared.push((resource.clone(), child));
        }
    }
    Ok(pruned)
}

/// Deals with the children that Kubernetes will not, for an owner that is being deleted. Those that
/// its `finalize` made are due at once, and the others only `with_far`.
pub async fn collect(subject: &Subject, with_far: bool) -> Result<(), Failure> {
    let mut all = std::mem::take(&mut subject.progress.lock().made_for_deletion);
    // Those of the kinds in `owns` are listed below. Of other kinds, far children always stay.
    all.retain(|(resource, child)| {
        subject.controller.owned(&resource.group_kind).is_none()
            && !is_far(&subject.id.key, &child.key)
    });
    for kind in &subject.controller.owns {
        // An owner without this finalizer has no far children, so a watch that fails in another
        // namespace need not hold it up.
        let needs_all = subject.object.holds(&subject.api.env.children_finalizer);
        if let Some((resource, children)) = children(subject, kind, needs_all).await? {
            all.extend(
                children
                    .into_iter()
                    .filter(|child| !child.deleting)
                    .map(|child| (resource.clone(), child)),
            );
        }
    }
    for (resource, child) in
        all.into_iter().filter(|(_, child)| binding(child) == Some(Binding::Tracked))
    {
        if cascade(&subject.object) == Some(Cascade::Orphan) {
            orphan(subject, &resource, &child).await?;
        } else if !subject.may("delete", &resource, &child.key) {
            leave_to_kubernetes(subject, &resource, &child).await?;
        } else if with_far || is_made_for_deletion(&subject.object, &child) {
            delete(subject, &resource, child, DeleteReason::OwnerDeleted, Also::default()).await?;
        }
    }
    Ok(())
}

/// Gives a child the owner reference that it went without while `finalize` needed it.
async fn leave_to_kubernetes(
    subject: &Subject,
    resource: &Arc<Resource>,
    child: &Arc<Object>,
) -> Result<(), Failure> {
    if may_delete(subject, child, Also::default()) {
        let mut references = child.value()?["metadata"]["ownerReferences"].items().to_vec();
        references.push(subject.owner_reference());
        let patch =
            Verb::Patch(PatchType::Merge, json!({ "metadata": { "ownerReferences": references } }));
        let request = ApiRequest::change(resource, child, Precondition::Version, patch);
        let purpose = format!("leave {} to the garbage collector", request.id());
        match subject.write(&request.in_order_to(purpose)).await {
            // Some clusters allow this only with the right to delete. The child then stays.
            Err(failure) if ![403, 404].contains(&failure.code) => return Err(failure),
            _ => {}
        }
    }
    Ok(())
}

/// Does for a far child what Kubernetes does when it removes an owner reference.
async fn orphan(
    subject: &Subject,
    resource: &Arc<Resource>,
    child: &Arc<Object>,
) -> Result<(), Failure> {
    if ownership::doubt(&subject.id, &subject.object.uid, child).is_none() {
        let patch = json!({ "metadata": { "annotations": { names::OWNER_ANNOTATION: null } } });
        let request = ApiRequest::change(
            resource,
            child,
            Precondition::Uid,
            Verb::Patch(PatchType::Merge, patch),
        );
        found(
            subject
                .write(
                    &request.in_order_to(format!("orphan {}", ObjectId::new(resource, &child.key))),
                )
                .await,
        )?;
    }
    Ok(())
}
