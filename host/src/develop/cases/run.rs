//! Runs one case, and gives what its snapshot should be.

use anyhow::{Context, anyhow, bail};
use serde_json::{Value, json};

use super::case::{Admit, Case, Convert};
use super::reconcile;
use super::stage::Stage;
use crate::common::json::{Json, drop_nulls};
use crate::common::names;
use crate::contract::admission::{FieldError, Verdict};
use crate::contract::filling;
use crate::contract::manifest::{Manifest, Operation, WebhookRole};
use crate::contract::settings::Limits;
use crate::controller::start;
use crate::seam::invocation::Invocation;
use crate::source::revision::Revision;

pub async fn run(revision: &Revision, limits: Limits, mut case: Case) -> anyhow::Result<Value> {
    let manifest = &revision.manifest;
    let admitted =
        case.admit.iter_mut().flat_map(|admit| admit.object.iter_mut().chain(&mut admit.old));
    let converted = case.convert.iter_mut().map(|convert| &mut convert.object);
    case.objects
        .iter_mut()
        .chain(admitted)
        .chain(converted)
        .for_each(|object| apply_defaults(object, manifest));
    let revision = Revision {
        config: Value::from(case.config.clone()).to_string().into(),
        ..revision.clone()
    };
    let world = Stage::new(&revision, limits, &case)?.admitting("");
    let revision = start::start(revision, world, None).await?;
    let stage = Stage::new(&revision, limits, &case)?;
    let mut snapshot = match &case {
        Case { admit: Some(review), .. } => admit(&stage, review).await?,
        Case { convert: Some(conversion), .. } => convert(&stage, conversion).await?,
        _ => reconcile::run(&stage, &case).await?,
    };
    // A null in a child is one that the plugin asked to keep.
    let children = snapshot.remove("children");
    drop_nulls(&mut snapshot);
    children.into_iter().for_each(|children| snapshot["children"] = children);
    snapshot
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.retain(|_, value| *value != json!([])));
    Ok(snapshot)
}

/// Fills in the defaults of the plugin's own schemas, which its code may rely on. Only their specs keep nulls.
fn apply_defaults(object: &mut Value, manifest: &Manifest) {
    let Some(schema) = manifest.schema_of(object) else { return drop_nulls(object) };
    let spec = object.remove("spec").filter(|spec| !spec.is_null());
    drop_nulls(object);
    if let Some(mut spec) = spec {
        filling::prune_nulls(&mut spec, &schema["properties"]["spec"]);
        object["spec"] = spec;
    }
    filling::defaults(object, schema);
}

async fn admit(stage: &Stage<'_>, Admit { object, old }: &Admit) -> anyhow::Result<Value> {
    let (operation, about) = match (object, old) {
        (Some(object), None) => (Operation::Create, object),
        (Some(object), Some(_)) => (Operation::Update, object),
        (None, Some(old)) => (Operation::Delete, old),
        (None, None) => bail!("admit: give `object`, `old` or both"),
    };
    let id = stage.cluster.locate(about);
    let webhooks =
        WebhookRole::ALL.into_iter().flat_map(|role| stage.revision.manifest.webhooks_of(role));
    let webhooks: Vec<_> = webhooks
        .filter(|each| {
            *each.target.group_kind() == *id.group_kind && each.operations.contains(&operation)
        })
        .collect();
    anyhow::ensure!(
        !webhooks.is_empty(),
        "admit: the plugin has no webhook for this operation on a {}",
        id.kind()
    );
    let (mut object, mut errors, mut warnings) = (json!(object), Vec::new(), Vec::new());
    for each in webhooks {
        let wanted = &each.target.api_version;
        anyhow::ensure!(
            about["apiVersion"] == *wanted,
            "admit: webhook {} is sent objects of {wanted}",
            each.name
        );
        let request = json!({
            "uid": "test", "operation": operation, "name": id.key.name(), "namespace": id.key.namespace(),
            "kind": { "group": each.target.group(), "version": each.target.version(), "kind": id.kind() },
            "object": object, "oldObject": old, "userInfo": { "username": "test" }, "dryRun": false,
        });
        let (webhook, request) = (each.handler().to_owned(), request.to_string().into());
        let invocation = match each.role {
            WebhookRole::Mutate => Invocation::Mutate { webhook, request },
            WebhookRole::Validate => Invocation::Validate { webhook, request },
        };
        let answer: Value =
            match stage.call_webhook(invocation, id.key.namespace()).await?.ending.into_answer() {
                Ok(answer) => {
                    serde_json::from_str(&answer).context("the webhook's answer is not JSON")?
                }
                Err(failure) => {
                    return Ok(json!({ "failure": format!("{}: {failure}", failure.reason) }));
                }
            };
        let verdict =
            Verdict::read(answer).map_err(|cause| anyhow!("webhook {}: {cause}", each.name))?;
        errors.extend(verdict.errors);
        let denied = verdict.denial.map(|status| Value::from(status)["message"].text().to_owned());
        errors.extend(denied.map(|message| FieldError { field: None, message }));
        let patch: json_patch::Patch = serde_json::from_value(verdict.patch.into())?;
        json_patch::patch(&mut object, &patch)
            .with_context(|| format!("the patch of webhook {}", each.name))?;
        warnings.extend(verdict.warnings);
        let mutated = verdict.object.filter(|_| each.role == WebhookRole::Mutate);
        object = mutated.map_or(object, Value::Object);
    }
    Ok(
        json!({ "allowed": errors.is_empty(), "errors": errors, "warnings": warnings, "object": object }),
    )
}

async fn convert(stage: &Stage<'_>, Convert { object, to }: &Convert) -> anyhow::Result<Value> {
    anyhow::ensure!(
        stage.revision.manifest.converted().next().is_some(),
        "convert: the plugin converts no kind"
    );
    let version = names::version_of(to);
    let api_version = format!("{}/{version}", names::group_of(object["apiVersion"].text()));
    let completed = stage
        .call_webhook(Invocation::Convert { object: object.to_string().into(), api_version }, "")
        .await?;
    Ok(match completed.ending.into_answer() {
        Ok(answer) => {
            json!({ "object": serde_json::from_str::<Value>(&answer).context("the converted object is not JSON")? })
        }
        Err(failure) => json!({ "failure": format!("{}: {failure}", failure.reason) }),
    })
}
