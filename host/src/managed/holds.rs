//! Keeps what a cleanup will need from being deleted before that cleanup.
//!
//! A held object has one finalizer, however many hold it, and each holder lists what it holds in an
//! annotation. The holder's finalizer for far children outlasts the one for `finalize`, so a host
//! that stops in between neither finalizes without the held object nor leaves it held.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::json;

use super::finalizer;
use super::subject::Subject;
use crate::client::request::{ApiRequest, PatchType, Precondition, Source, Verb};
use crate::cluster::{Key, Object, Resource};
use crate::common::failure::{Failure, found};
use crate::common::names;
use crate::seam::effect::{Kind, Options, Target};

const MOST_HELD: usize = 64;

/// It names no namespace that is the holder's, since a backup may be restored into another.
fn entry(holder: &Object, resource: &Resource, key: &Key) -> String {
    let namespace = if holder.key.namespace().is_empty() { key.namespace() } else { "" };
    format!("{} {} {namespace}/{}", resource.api_version, resource.kind, key.name())
}

fn target(holder: &Object, entry: &str) -> Option<Target> {
    let mut words = entry.splitn(3, ' ');
    let kind = Kind { api_version: words.next()?.into(), kind: words.next()?.into() };
    let (namespace, name) = words.next()?.split_once('/')?;
    // It becomes part of a path, also in the requests of `oarlock release`.
    let is_sound = (namespace.is_empty() || names::is_dns_label(namespace))
        && !name.contains(['/', '%', '?', '#'])
        && !name.trim_matches('.').is_empty();
    is_sound.then_some(())?;
    let namespace = [holder.key.namespace(), namespace].into_iter().find(|each| !each.is_empty());
    Some(Target { kind, namespace: namespace.map(String::from), name: name.into() })
}

fn entries(holder: &Object, annotation: &str) -> BTreeSet<String> {
    let text = holder.meta().annotations.remove(annotation).unwrap_or_default();
    text.lines().take(MOST_HELD).map(String::from).collect()
}

/// What an object holds. `annotation` is the name of the finalizer on held objects.
pub fn held_by(holder: &Object, annotation: &str) -> Vec<Target> {
    entries(holder, annotation).iter().filter_map(|entry| target(holder, entry)).collect()
}

pub fn is_held_by(holder: &Object, annotation: &str, resource: &Resource, key: &Key) -> bool {
    held_by(holder, annotation).iter().any(|Target { kind, namespace, name }| {
        *names::group_kind(&kind.api_version, &kind.kind) == *resource.group_kind
            && (!resource.namespaced || namespace.as_deref() == Some(key.namespace()))
            && name == key.name()
    })
}

async fn record(subject: &Subject, entries: BTreeSet<String>) -> Result<(), Failure> {
    let text = (!entries.is_empty()).then(|| Vec::from_iter(entries).join("\n"));
    let patch = json!({ "metadata": { "annotations": { &subject.api.env.held_finalizer: text } } });
    let verb = Verb::Patch(PatchType::Merge, patch);
    let request =
        ApiRequest::change(&subject.resource, &subject.current(), Precondition::Uid, verb);
    subject.write(&request.in_order_to("note what its cleanup needs")).await.map(drop)
}

pub async fn hold(
    subject: &Subject,
    target: &Target,
    options: &Options,
) -> Result<Option<Arc<Object>>, Failure> {
    options.only(&[])?;
    let (api, within) = (&subject.api, subject.id.key.namespace());
    let (resource, key) = api.locate(target, within).await?;
    if !subject.controller.finalize {
        return Err(Failure::bad_request("only a controller that finalizes can hold an object"));
    }
    if subject.is(&resource, &key) || !["", key.namespace()].contains(&within) {
        let message =
            format!("{target} cannot be held: it must be another object in the same namespace");
        return Err(Failure::bad_request(message));
    }
    let (ours, entry) = (&api.env.held_finalizer, entry(&subject.object, &resource, &key));
    let mut recorded = entries(&subject.current(), ours);
    subject.progress.lock().held.insert(entry.clone());
    let Some(mut live) = api.get(&resource, &key, Source::Cache).await? else { return Ok(None) };
    if subject.object.deleting {
        return Ok(Some(live));
    }
    finalizer::hold_for_children(subject).await?;
    if recorded.insert(entry) {
        if recorded.len() > MOST_HELD {
            return Err(Failure::bad_request(format!("an object can hold {MOST_HELD} others")));
        }
        record(subject, recorded).await?;
        // Another holder that was letting go could not know of this one yet.
        drop(api.env.letting_go.lock().await);
        live = api.get(&resource, &key, Source::Cache).await?.unwrap_or(live);
    }
    let purpose = format!("hold {target}");
    finalizer::change(subject, (&resource, live), &purpose, |live| finalizer::with(live, ours))
        .await
}

async fn is_needed_by_others(
    subject: &Subject,
    resource: &Resource,
    key: &Key,
) -> Result<bool, Failure> {
    let (api, env) = (&subject.api, &subject.api.env);
    for controller in env.manifest.controllers.iter().filter(|each| each.finalize) {
        let target = &controller.target;
        let kind = Kind::from(target);
        let Some(holders) = found(api.resolve(&kind).await)? else { continue };
        let needs = |holder: &Arc<Object>| {
            holder.uid != subject.object.uid
                && holder.holds(&env.finalizer)
                && is_held_by(holder, &env.held_finalizer, resource, key)
        };
        if api.list(&holders, key.namespace(), "").await?.iter().any(needs) {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn let_go(subject: &Subject, entry: &str) -> Result<(), Failure> {
    let (api, ours) = (&subject.api, &subject.api.env.held_finalizer);
    let Some(target) = target(&subject.object, entry) else { return Ok(()) };
    // People can edit the annotation, and what it names in error must not hold up a deletion.
    let (resource, key) = match api.locate(&target, "").await {
        Err(failure) if failure.is_transient() => return Err(failure),
        Err(_) => return Ok(()),
        Ok(located) => located,
    };
    let live = api.get(&resource, &key, Source::Cache).await;
    let live = live
        .map_err(|failure| failure.context(format!("cannot let go of {target}")))?
        .filter(|live| live.holds(ours));
    if let Some(live) = live
        && !is_needed_by_others(subject, &resource, &key).await?
    {
        let purpose = format!("let go of {target}");
        let without = |live: &Object| finalizer::without(live, &[ours]);
        finalizer::change(subject, (&resource, live), &purpose, without).await?;
    }
    Ok(())
}

/// After a reconcile that ran to its end: lets go of what it no longer holds.
pub async fn release_unused(subject: &Subject) -> Result<(), Failure> {
    let (env, current) = (&subject.api.env, subject.current());
    if !current.holds(&env.children_finalizer) {
        return Ok(());
    }
    let (recorded, held) =
        (entries(&current, &env.held_finalizer), subject.progress.lock().held.clone());
    if recorded.is_subset(&held) {
        return Ok(());
    }
    // Two holders that let go at once must not each leave it to the other.
    let _one_at_a_time = env.letting_go.lock().await;
    // It may now hold the same object under another version.
    let object_of = |entry: &String| {
        let Target { kind, namespace, name } = target(&current, entry)?;
        Some((names::group_kind(&kind.api_version, &kind.kind), namespace, name))
    };
    let still_held = Vec::from_iter(held.iter().map(object_of));
    for entry in recorded.iter().filter(|entry| !still_held.contains(&object_of(entry))) {
        let_go(subject, entry).await?;
    }
    record(subject, &recorded & &held).await
}

/// Once `finalize` is done.
pub async fn release_all(subject: &Subject) -> Result<(), Failure> {
    let (env, current) = (&subject.api.env, subject.current());
    let recorded = entries(&current, &env.held_finalizer);
    if !recorded.is_empty() && current.holds(&env.children_finalizer) {
        finalizer::release(subject, &[&env.finalizer]).await?;
    }
    for entry in &recorded {
        let _one_at_a_time = env.letting_go.lock().await;
        let_go(subject, entry).await?;
    }
    Ok(())
}
