//! Runs the real pass on a case's object, until it settles.

use std::collections::BTreeSet;
use std::sync::Arc;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::case::Case;
use super::stage::Stage;
use crate::cluster::ObjectId;
use crate::common::json::Json;
use crate::common::names::{self, BOOKKEEPING_ANNOTATIONS};
use crate::contract::manifest::Controller;
use crate::controller::pass::{self, Work};
use crate::managed::memo::Memos;
use crate::managed::{Subject, finalizer};
use crate::seam::effect::{Effect, Exchange, Reply, Target};
use crate::seam::invocation::Ending;

/// A plugin may take a step on each call. One that still writes after this many never stops.
const MOST_PASSES: usize = 10;

fn subject<'a>(stage: &Stage<'a>, case: &Case) -> anyhow::Result<(ObjectId, &'a Controller)> {
    let manifest = &stage.revision.manifest;
    let is_meant = |id: &ObjectId| {
        case.reconcile.as_ref().is_none_or(|wanted| {
            wanted.eq_ignore_ascii_case(&format!("{}/{}", id.kind(), id.key.name()))
        })
    };
    let ids = case.objects.iter().map(|object| stage.cluster.locate(object));
    let found = ids
        .filter(is_meant)
        .find_map(|id| manifest.controller(&id.group_kind).map(|controller| (id, controller)));
    let kinds = manifest
        .controllers
        .iter()
        .map(|each| format!("{} {}", each.target.api_version, each.target.kind));
    let wanted = case.reconcile.as_deref().unwrap_or("object");
    found.with_context(|| {
        format!(
            "the case has no {wanted} of a kind that the plugin reconciles: {}",
            Vec::from_iter(kinds).join(", ")
        )
    })
}

/// An object that is being deleted would have had the plugin's finalizer, whatever the case gives it.
fn hold(stage: &Stage, id: &ObjectId, controller: &Controller) -> anyhow::Result<()> {
    let mut object = stage.cluster.get(id).unwrap_or_default();
    if object["metadata"]["deletionTimestamp"].is_string() && !stage.revision.manifest.unmanaged {
        anyhow::ensure!(
            controller.finalize,
            "{id} has a deletionTimestamp, and its controller does not finalize"
        );
        let others = object["metadata"]["finalizers"]
            .items()
            .iter()
            .filter(|each| !names::is_finalizer(each.text()));
        let finalizers: Vec<Value> =
            others.cloned().chain([stage.env.finalizer.as_str().into()]).collect();
        let mut entries = object["metadata"]["managedFields"].items().to_vec();
        entries.push(finalizer::witness(&stage.env.manager, object["apiVersion"].text()));
        (object["metadata"]["finalizers"], object["metadata"]["managedFields"]) =
            (finalizers.into(), entries.into());
        stage.cluster.seed(object)?;
    }
    Ok(())
}

/// What a write effect was about, even if it turned out to be needless.
fn written(
    stage: &Stage,
    subject: &ObjectId,
    Exchange { effect, answer, .. }: &Exchange,
) -> Option<ObjectId> {
    match (effect, &answer.result) {
        (Effect::Hold { .. }, _) => None,
        (Effect::Rest(_), _) => None,
        (_, Ok(Reply::Object(json))) if effect.writes() => {
            Some(stage.cluster.locate(&serde_json::from_str(json).ok()?))
        }
        (Effect::Scale { target: Target { kind, namespace, name }, .. }, Ok(_)) => {
            let metadata = json!({ "name": name, "namespace": namespace.as_deref().unwrap_or(subject.key.namespace()) });
            Some(stage.cluster.locate(
                &json!({ "apiVersion": kind.api_version, "kind": kind.kind, "metadata": metadata }),
            ))
        }
        _ => None,
    }
}

/// Without what only the host and the server keep for themselves.
fn shown(mut object: Value, is_given: bool) -> Value {
    let metadata = object.entry(&["metadata"]);
    metadata.remove("managedFields");
    for name in BOOKKEEPING_ANNOTATIONS {
        metadata.get_mut("annotations").map(|annotations| annotations.remove(name));
    }
    if let Some(Value::Array(finalizers)) = metadata.get_mut("finalizers") {
        finalizers.retain(|each| !names::is_finalizer(each.text()));
    }
    for (field, is_needless) in [
        ("annotations", metadata["annotations"] == json!({})),
        ("finalizers", metadata["finalizers"] == json!([])),
        ("uid", !is_given),
    ] {
        if is_needless {
            metadata.remove(field);
        }
    }
    object
}

pub(super) async fn run(stage: &Stage<'_>, case: &Case) -> anyhow::Result<Value> {
    let (id, controller) = subject(stage, case)?;
    hold(stage, &id, controller)?;
    let (mut events, mut touched, mut changed, mut memos) =
        (Vec::new(), BTreeSet::new(), Vec::new(), Memos::default());
    let (mut passes, mut was_repeated, mut last) = (0, false, None);
    let traffic = || {
        let traffic = stage.stubs.traffic.lock();
        (traffic.writes, traffic.used_up)
    };
    // A pass that moves on to a later stub is progress, and does not count.
    while passes < MOST_PASSES + traffic().1 {
        passes += 1;
        let (writes, used_up) = traffic();
        let is_unmanaged = stage.revision.manifest.unmanaged;
        let value = stage.cluster.get(&id).or(last.take().filter(|_| is_unmanaged));
        let value = value.context("the plugin deleted its own object")?;
        last = Some(value.clone());
        let (resource, object) =
            (stage.cluster.resource(&Target::of(&value).kind), stage.cluster.parse(&value)?);
        // An unmanaged plugin may have several controllers of the kind. The outcome is the first that is not done.
        let mut outcome = Ending::Done;
        for each in stage
            .revision
            .manifest
            .controllers
            .iter()
            .filter(|each| each.target == controller.target)
        {
            let subject = &Subject::new(stage.api(), each, resource.clone(), object.clone(), memos);
            let work = Work {
                revision: stage.revision,
                limits: stage.limits,
                subject,
                outside: Arc::clone(&stage.stubs) as _,
                reservation: None,
                heeds_pause: true,
                is_requested: false,
            };
            let pass = pass::run(work)
                .await
                .with_context(|| format!("{id} has lost the plugin's finalizer"))?;
            memos = std::mem::take(&mut subject.progress.lock().memos)
                .for_next_pass(pass.outcome.failure().is_some());
            if let Some((_, completed)) = &pass.call {
                Stage::check(completed)?;
                touched.extend(
                    completed.journal.exchanges.iter().filter_map(|each| written(stage, &id, each)),
                );
            }
            for event in pass.report.events.into_iter().chain(pass.transition) {
                let kind = if event.warning { "Warning" } else { "Normal" };
                let event =
                    json!({ "type": kind, "reason": event.reason, "message": event.message });
                events.extend((!events.contains(&event)).then_some(event));
            }
            if outcome == Ending::Done {
                outcome = pass.outcome;
            }
        }
        changed = stage.cluster.take_changed();
        // A held object has only gained a finalizer, which a snapshot leaves out.
        let is_held = |each: &ObjectId| {
            let object = stage.cluster.get(each).unwrap_or_default();
            object["metadata"]["finalizers"]
                .items()
                .iter()
                .any(|name| *name == stage.env.held_finalizer)
        };
        touched.extend(changed.iter().filter(|each| **each != id && !is_held(each)).cloned());
        // A write to the outside changes no object, so only another pass shows whether it is sent again.
        let wrote_outside = traffic().0 > writes;
        let is_quiet = changed.is_empty() && traffic().1 == used_up;
        let has_settled = is_quiet && (!wrote_outside || was_repeated);
        was_repeated = wrote_outside;
        if has_settled || (object.deleting && outcome == Ending::Done && !is_unmanaged) {
            let is_given = |id: &ObjectId| {
                case.objects.iter().any(|object| stage.cluster.locate(object) == *id)
            };
            let children =
                touched.iter().filter_map(|id| Some(shown(stage.cluster.get(id)?, is_given(id))));
            let deleted = touched.iter().filter(|id| stage.cluster.get(id).is_none());
            let traffic = stage.stubs.traffic.lock();
            return Ok(json!({
                "outcome": outcome.to_string(),
                "status": stage.cluster.get(&id).unwrap_or(value)["status"],
                "children": children.collect::<Vec<_>>(),
                "deleted": deleted.map(ToString::to_string).collect::<Vec<_>>(),
                "events": events,
                "http": traffic.http,
                "exec": traffic.exec,
            }));
        }
    }
    let changed =
        Vec::from_iter(changed.iter().map(|each| {
            if *each == id { format!("{id} or its status") } else { each.to_string() }
        }));
    bail!(
        "the plugin does not settle: run {MOST_PASSES} times on its own output, it still changes {}",
        changed.join(", ")
    )
}
