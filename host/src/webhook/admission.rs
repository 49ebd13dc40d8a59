//! AdmissionReview in, AdmissionReview out.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use http::StatusCode;
use serde_json::{Value, json};

use super::handler::{Handler, Refusal, malformed};
use super::scale;
use crate::cluster::Key;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::names;
use crate::common::text::{clip, one_line};
use crate::contract::admission::{FieldError, Verdict};
use crate::contract::manifest::{Webhook, WebhookRole};
use crate::seam::invocation::Invocation;
use crate::seam::mask::Mask;

const API_VERSION: &str = "admission.k8s.io/v1";
const MOST_REMARKS: usize = 64;

pub(super) async fn review(
    handler: &Handler,
    role: WebhookRole,
    webhook: &str,
    body: &[u8],
) -> Result<String, Refusal> {
    let mut review: Value = serde_json::from_slice(body).map_err(malformed)?;
    let mut request = review.remove("request").unwrap_or_default();
    let has_object = request["object"].is_object() || request["oldObject"].is_object();
    if review["apiVersion"] != API_VERSION
        || review["kind"] != "AdmissionReview"
        || !request["uid"].is_string()
        || !has_object
    {
        return Err(malformed(format!(
            "expected an AdmissionReview of {API_VERSION}, with a request's uid and object"
        )));
    }
    let env = &handler.active.env;
    for side in
        ["/object/metadata", "/oldObject/metadata"].iter().filter(|_| !env.manifest.unmanaged)
    {
        request.pointer_mut(side).map(|metadata| metadata.remove("managedFields"));
    }
    let (namespace, name) = (request["namespace"].text(), request["name"].text());
    let group_kind = names::group_kind(
        &format!("{}/", request["kind"]["group"].text()),
        request["kind"]["kind"].text(),
    );
    let mut response = json!({ "allowed": true });
    let is_probe = request["dryRun"] == true && name == names::WEBHOOK_PROBE;
    if !env.protected.protect(&group_kind, namespace, name)
        && !is_probe
        && (env.manifest.unmanaged || !only_changes_finalizers(&request))
    {
        let effects = Arc::new(handler.active.admitting(namespace));
        // An error status, not a denial, so that the configuration's failure policy decides.
        let failed = |failure: Failure| (StatusCode::INTERNAL_SERVER_ERROR, failure.message);
        let declared = env.manifest.webhooks_of(role).find(|each| each.name == webhook);
        let scaled = declared.filter(|_| request["subResource"] == "scale");
        let update = match scaled.and_then(|each| Some((each, env.manifest.scaled_by(each)?))) {
            Some((declared, pointer)) => {
                let update = scale::as_update(&effects.api, declared, &pointer, &request).await;
                let Some(update) = update.map_err(failed)? else {
                    return Ok(answer(&request, response));
                };
                Some(update)
            }
            None => None,
        };
        let request = update.as_ref().unwrap_or(&request);
        let (webhook, text) =
            (declared.map_or(webhook, Webhook::handler).to_owned(), request.to_string().into());
        let invocation = match role {
            WebhookRole::Validate => Invocation::Validate { webhook, request: text },
            WebhookRole::Mutate => Invocation::Mutate { webhook, request: text },
        };
        let object = clip(Key::new(namespace, name).as_str(), 512);
        let (answer, mask) = handler.call(invocation, effects, &object).await.map_err(failed)?;
        let verdict = Verdict::read(answer).map_err(|mut cause| {
            mask.apply(&mut cause);
            let message = format!("plugin {}: {}", env.plugin, clip(&cause, 1024));
            (StatusCode::INTERNAL_SERVER_ERROR, message)
        })?;
        response = respond(request, role, verdict, &mask);
    }
    Ok(answer(&request, response))
}

pub(super) fn let_through(body: &[u8]) -> Result<String, Refusal> {
    let review: Value = serde_json::from_slice(body).map_err(malformed)?;
    Ok(answer(&review["request"], json!({ "allowed": true })))
}

fn answer(request: &Value, mut response: Value) -> String {
    response["uid"] = request["uid"].clone();
    json!({ "apiVersion": API_VERSION, "kind": "AdmissionReview", "response": response })
        .to_string()
}

/// Such an update is not the plugin's to judge: a stricter revision would otherwise keep an old
/// object from ever being deleted.
fn only_changes_finalizers(request: &Value) -> bool {
    let (new, old) = (&request["object"], &request["oldObject"]);
    if request["operation"] != "UPDATE"
        || new["metadata"]["finalizers"] == old["metadata"]["finalizers"]
    {
        return false;
    }
    let (before, after) =
        (old["metadata"]["finalizers"].items(), new["metadata"]["finalizers"].items());
    let is_deleting = old["metadata"]["deletionTimestamp"].is_string();
    // On a living object only hosts' own may come and go unjudged: a policy may guard others.
    let mut changed =
        before.iter().chain(after).filter(|each| before.contains(each) != after.contains(each));
    let rest = |object: &Value| {
        let mut object = object.clone();
        object.entry(&["metadata"]).remove("finalizers");
        object
    };
    (is_deleting || changed.all(|each| names::is_finalizer(each.text()))) && rest(new) == rest(old)
}

/// The `response` of a review, from a plugin's answer.
fn respond(request: &Value, role: WebhookRole, verdict: Verdict, mask: &Mask) -> Value {
    let public = |text: &str| {
        let mut text = text.to_owned();
        mask.apply(&mut text);
        clip(&one_line(&text), 1024)
    };
    let warnings: Vec<_> =
        verdict.warnings.iter().take(MOST_REMARKS).map(|text| public(text)).collect();
    let refuses = !verdict.errors.is_empty() || verdict.denial.is_some();
    let mut response = json!({ "allowed": !refuses, "warnings": warnings });
    if let Some(status) = verdict.denial {
        response["status"] = status.into();
        mask.apply_within(&mut response["status"]);
    } else if refuses {
        let shown = |FieldError { field, message }: &FieldError| {
            (public(field.as_deref().unwrap_or_default()), public(message))
        };
        let errors: Vec<_> = verdict.errors.iter().take(MOST_REMARKS).map(shown).collect();
        let cause = |(field, message): &_| json!({ "reason": "FieldValueInvalid", "field": field, "message": message });
        let fault = |(field, message): &(String, String)| match field.is_empty() {
            true => message.clone(),
            false => format!("{field}: {message}"),
        };
        response["status"] = json!({
            "status": "Failure",
            "code": 422,
            "reason": "Invalid",
            "message": Vec::from_iter(errors.iter().map(fault)).join("; "),
        });
        // kubectl prints the causes in place of the message, each with its field and a colon.
        if errors.iter().all(|(field, _)| !field.is_empty()) {
            response["status"]["details"] = json!({
                "group": request["kind"]["group"],
                "kind": request["kind"]["kind"],
                "name": request["name"],
                "causes": errors.iter().map(cause).collect::<Value>(),
            });
        }
    } else if role == WebhookRole::Mutate && request["object"].is_object() {
        let patch = match verdict.object {
            Some(object) => json!(json_patch::diff(&request["object"], &object.into())),
            None => verdict.patch.into(),
        };
        if !patch.items().is_empty() {
            response["patchType"] = "JSONPatch".into();
            response["patch"] = BASE64_STANDARD.encode(patch.to_string()).into();
        }
    }
    response
}

#[test]
fn a_refusal_with_no_field_is_only_its_message() {
    let errors =
        json!([{ "message": "keep is protected" }, { "field": "spec.a", "message": "too low" }]);
    let verdict = Verdict::read(json!({ "errors": errors })).unwrap();
    let response = respond(&json!({}), WebhookRole::Validate, verdict, &Mask::default());
    assert_eq!(response["status"]["message"], "keep is protected; spec.a: too low");
    assert_eq!(response["status"].get("details"), None);
}
