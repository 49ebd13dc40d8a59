//! Patch, scale and delete, which act on any object without owning it.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::client::request::{
    ApiRequest, PatchType, Precondition, Response, Source, Subresource, Verb,
};
use crate::cluster::Object;
use crate::cluster::deletion::DeleteReason;
use crate::common::failure::Failure;
use crate::managed::Subject;
use crate::seam::effect::{Options, Target};

/// A write to the target, with the object as it is if the plugin may look. The inner failure says
/// that there is no such object.
async fn request(
    subject: &Subject,
    target: &Target,
    verb: Verb,
) -> Result<Result<ApiRequest, Failure>, Failure> {
    let (resource, key) = subject.api.locate(target, subject.id.key.namespace()).await?;
    let request = ApiRequest::new(&resource, &key, verb);
    Ok(match subject.peek(&resource, &key).await? {
        Some(None) => Err(Failure::not_found(request.id())),
        Some(before) => Ok(ApiRequest { before, precondition: Precondition::Uid, ..request }),
        None => Ok(request),
    })
}

pub async fn patch(
    subject: &Subject,
    target: &Target,
    patch: &str,
    options: &Options,
) -> Result<Arc<Object>, Failure> {
    options.only(&["type", "subresource"])?;
    let kind = match options.get("type").unwrap_or("merge") {
        "merge" => PatchType::Merge,
        "json" => PatchType::Json,
        "strategic" => PatchType::Strategic,
        other => return Err(Failure::bad_request(format!("no patch is of type {other:?}"))),
    };
    let subresource = match options.get("subresource") {
        None => Subresource::None,
        Some("status") => Subresource::Status,
        Some(other) => {
            return Err(Failure::bad_request(format!("cannot patch the subresource {other:?}")));
        }
    };
    let patch: Value = serde_json::from_str(patch)
        .map_err(|error| Failure::bad_request(format!("the patch is not JSON: {error}")))?;
    let mut request =
        ApiRequest { subresource, ..request(subject, target, Verb::Patch(kind, patch)).await?? };
    if let Some(live) = &request.before {
        if request.patched() == Some(live.value()?) {
            subject.skip_write();
            return Ok(live.clone());
        }
        // A status ignores the UID, so only the version keeps the patch off a successor.
        if kind != PatchType::Json {
            request.precondition = Precondition::Version;
        }
    }
    subject.write(&request).await
}

pub async fn scale(subject: &Subject, target: &Target, replicas: u32) -> Result<(), Failure> {
    let patch = json!({ "spec": { "replicas": replicas } });
    let request = request(subject, target, Verb::Patch(PatchType::Merge, patch.clone())).await??;
    let request = ApiRequest { subresource: Subresource::Scale, ..request };
    let ApiRequest { resource, key, before: Some(live), .. } = &request else {
        return subject.write(&request).await.map(drop);
    };
    let pointer = subject.api.env.manifest.replicas_pointer(&resource.api_version, &resource.kind);
    // Where the field is not known, only an earlier write to the very same spec tells.
    let memo = subject.progress.lock().memos.about(&request.id(), Subresource::Scale, live);
    let is_same_spec = |known: &Object| {
        known.version == live.version
            || (live.generation > 0 && known.generation == live.generation)
    };
    let is_needless = match &pointer {
        Some(pointer) => live.value()?.pointer(pointer).is_some_and(|found| *found == replicas),
        None => memo.is_some_and(|memo| memo.is_for(&patch) && is_same_spec(&memo.settled)),
    };
    let mut settled = Some(live.clone());
    if is_needless {
        subject.skip_write();
    } else {
        let scale = subject.write(&request).await?;
        if pointer.is_none() {
            settled = subject
                .api
                .get(resource, key, Source::Cache)
                .await?
                .filter(|now| now.version == scale.version);
        }
    }
    if let Some(settled) = settled.filter(|_| pointer.is_none()) {
        subject.progress.lock().memos.remember(request.id(), Subresource::Scale, &patch, &settled);
    }
    Ok(())
}

/// Deletes or evicts, and says whether the object existed.
pub async fn delete(
    subject: &Subject,
    target: &Target,
    options: &Options,
    reason: DeleteReason,
) -> Result<bool, Failure> {
    options.only(&["propagation", "uid", "resource-version", "disposable"])?;
    let propagation = options.get("propagation").unwrap_or("Background").into();
    let is_disposable = options.flag("disposable")?;
    let expected = (options.get("uid").map(String::from), options.parsed("resource-version")?);
    let verb = Verb::Delete { reason, owner: subject.id.key.clone(), propagation };
    let is_meant = |live: &Object| expected.0.as_ref().is_none_or(|uid| **uid == *live.uid);
    match request(subject, target, verb).await? {
        Ok(request)
            if !request.before.as_ref().is_some_and(|live| live.deleting && is_meant(live)) =>
        {
            Ok(!matches!(
                subject.api.send(&ApiRequest { expected, is_disposable, ..request }).await?,
                Response::Absent
            ))
        }
        needless => {
            subject.skip_write();
            Ok(needless.is_ok())
        }
    }
}
