//! Adds and removes the plugin's two finalizers: one for its `finalize`, and one for far children.

use std::sync::Arc;

use serde_json::{Value, json};

use super::child::{Child, is_far};
use super::managers::{self, Managers};
use super::subject::Subject;
use crate::client::Environment;
use crate::client::request::{ApiRequest, PatchType, Precondition, Source, Verb};
use crate::cluster::object::Witness;
use crate::cluster::owner::Binding;
use crate::cluster::{Object, ObjectId, Resource};
use crate::common::failure::{Detail, Failure, Reason, found};
use crate::common::names::WITNESS_SUFFIX;

/// Only another's change to the finalizers themselves costs an attempt.
const MOST_ATTEMPTS: usize = 16;
const FOR_CHILDREN: &str = "add the finalizer for far children";

/// A JSON patch, in which a missing list tests as null.
fn replacing(live: &Object, finalizers: Vec<String>) -> Vec<Value> {
    let (path, before) =
        ("/metadata/finalizers", Some(&live.finalizers).filter(|all| !all.is_empty()));
    vec![
        json!({ "op": "test", "path": path, "value": before }),
        json!({ "op": "add", "path": path, "value": finalizers }),
    ]
}

/// Adds or removes finalizers, and never undoes another's change to the list or lands on a successor.
/// `wanted` gives the list for the object as it is. `None` if the object is gone.
pub(super) async fn change(
    subject: &Subject,
    (resource, mut live): (&Arc<Resource>, Arc<Object>),
    purpose: &str,
    wanted: impl Fn(&Object) -> Vec<String>,
) -> Result<Option<Arc<Object>>, Failure> {
    let (is_subject, mut attempts) = (subject.is(resource, &live.key), 1);
    loop {
        let finalizers = wanted(&live);
        if *finalizers == *live.finalizers {
            return Ok(Some(live));
        }
        // An object that is edited all the time has another version by the time of each write.
        let (precondition, patch) = if attempts == 1 {
            let patch = json!({ "metadata": { "finalizers": finalizers } });
            (Precondition::Version, Verb::Patch(PatchType::Merge, patch))
        } else {
            (Precondition::Uid, Verb::Patch(PatchType::Json, replacing(&live, finalizers).into()))
        };
        let request = ApiRequest::change(resource, &live, precondition, patch).in_order_to(purpose);
        let failure = match found(subject.write(&request).await) {
            Err(failure) => failure.context(format!("cannot {purpose}")),
            written => return written,
        };
        let may_be_stale = failure.is(Reason::Conflict) || (failure.code == 422 && attempts > 1);
        if !may_be_stale || attempts == MOST_ATTEMPTS {
            return Err(failure);
        }
        let latest = match is_subject {
            true => subject.reread().await?,
            false => subject.api.get(resource, &live.key, Source::Server).await?,
        };
        match latest.filter(|latest| latest.uid == live.uid) {
            None => return Ok(None),
            Some(latest) if latest.version == live.version && failure.code == 422 => {
                return Err(failure);
            }
            Some(latest) => (live, attempts) = (latest, attempts + 1),
        }
    }
}

/// Kubernetes allows no new finalizer on an object that is being deleted.
pub(super) fn with(live: &Object, added: &str) -> Vec<String> {
    let is_new = !live.deleting && !live.holds(added);
    live.finalizers.iter().cloned().chain(is_new.then(|| added.into())).collect()
}

pub(super) fn without(live: &Object, removed: &[&String]) -> Vec<String> {
    live.finalizers.iter().filter(|each| !removed.contains(each)).cloned().collect()
}

/// Comes before anything that `finalize` would have to undo.
pub async fn hold(subject: &Subject) -> Result<(), Failure> {
    if !subject.controller.finalize || subject.object.deleting {
        return Ok(());
    }
    let (ours, object) = (&subject.api.env.finalizer, (&subject.resource, subject.current()));
    match change(subject, object, "add the finalizer", |live| with(live, ours)).await? {
        Some(held) if held.holds(ours) => Ok(()),
        Some(_) => Err(Failure::conflict(format!("{} was deleted during the call", subject.id))),
        None => Err(Failure::not_found(&subject.id)),
    }
}

pub async fn release(subject: &Subject, released: &[&String]) -> Result<(), Failure> {
    let object = (&subject.resource, subject.current());
    change(subject, object, "remove the finalizer", |live| without(live, released)).await.map(drop)
}

/// Where the right to add a finalizer to this object would be granted.
fn scope_of_right(env: &Environment, id: &ObjectId) -> (Arc<str>, String) {
    (
        id.group_kind.clone(),
        if env.namespaces.is_empty() { String::new() } else { id.key.namespace().into() },
    )
}

/// Comes before the first write of a child that the host may have to delete.
pub async fn hold_for(subject: &Subject, child: &Child) -> Result<(), Failure> {
    let needs_host = is_far(&subject.id.key, &child.key)
        && child.binding(subject, None) == Binding::Tracked
        && subject.controller.owned(&child.resource.group_kind).is_some();
    if needs_host { hold_for_children(subject).await } else { Ok(()) }
}

/// The entry of `managedFields` that [`Witness`] describes.
pub fn witness(manager: &str, api_version: &str) -> Value {
    // The second member keeps the entry alive once the first is gone.
    let claimed = json!({ r#"v:"orphan""#: {}, r#"v:"oarlock.dev/witness""#: {} });
    managers::entry(
        &format!("{manager}{WITNESS_SUFFIX}"),
        api_version,
        json!({ "f:metadata": { "f:finalizers": claimed } }),
    )
}

/// `finalize` may prune retained children, which takes evidence that they were not to be orphaned.
/// Without it they stay, so a failure here is none of the call's.
pub async fn witness_for_retained(subject: &Subject) {
    let (env, current) = (&subject.api.env, subject.current());
    let is_needed = subject.progress.lock().has_retained
        && current.holds(&env.finalizer)
        && !current.deleting
        && current.witness == Witness::Absent;
    if is_needed
        && let Ok(Some(mut managers)) = Managers::of(subject, &subject.resource, &current).await
    {
        managers.replace(witness(&env.manager, &subject.resource.api_version));
        drop(managers.store(Value::Null, "prepare to tell an orphaning delete".into()).await);
    }
}

/// Adds the finalizer and the witness by a patch that only a change of the finalizers can stop.
async fn hold_despite_edits(subject: &Subject) -> Result<(), Failure> {
    let (env, changed) =
        (&subject.api.env, || Failure::conflict(format!("{} has changed", subject.id)));
    let live = subject.reread().await?.ok_or_else(|| Failure::not_found(&subject.id))?;
    if live.deleting || live.witness == Witness::SawOrphaning {
        return Err(changed());
    }
    let mut operations = replacing(&live, with(&live, &env.children_finalizer));
    let entry = witness(&env.manager, &subject.resource.api_version);
    if live.witness == Witness::Absent {
        operations
            .push(json!({ "op": "add", "path": "/metadata/managedFields/-", "value": entry }));
    }
    let patch = Verb::Patch(PatchType::Json, operations.into());
    let request = ApiRequest::change(&subject.resource, &live, Precondition::Uid, patch);
    let written = subject.write(&request.in_order_to(FOR_CHILDREN)).await;
    written.map(drop).map_err(|failure| if failure.code == 422 { changed() } else { failure })
}

/// A refusal is no failure: the plugin then works as ever, and its far children are kept.
pub async fn hold_for_children(subject: &Subject) -> Result<(), Failure> {
    let (env, current) = (&subject.api.env, subject.current());
    let (ours, scope) = (&env.children_finalizer, scope_of_right(env, &subject.id));
    let is_held = current.holds(ours) && current.witness == Witness::Intact;
    if is_held || current.deleting || env.refused_finalizers.lock().contains(&scope) {
        return Ok(());
    }
    let Some(mut managers) = Managers::of(subject, &subject.resource, &current).await? else {
        subject.progress.lock().is_gone = true;
        return Err(Failure::not_found(&subject.id));
    };
    managers.replace(witness(&env.manager, &subject.resource.api_version));
    let finalizers: Vec<_> =
        current.finalizers.iter().filter(|each| *each != ours).chain([ours]).collect();
    let mut held =
        managers.store(json!({ "finalizers": finalizers }), FOR_CHILDREN.into()).await.map(drop);
    if held.as_ref().is_err_and(|failure| failure.is(Reason::Conflict)) {
        held = hold_despite_edits(subject).await;
    }
    match held {
        Err(failure) if failure.detail == Detail::Unauthorized => {
            env.refused_finalizers.lock().insert(scope);
        }
        Err(failure) if ![400, 403, 422].contains(&failure.code) => {
            return Err(failure.context("cannot add the finalizer"));
        }
        Ok(()) | Err(_) => {}
    }
    Ok(())
}
