//! ConversionReview in, ConversionReview out.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::handler::{Handler, Refusal, malformed};
use super::review::room_to_decode;
use super::unconverted::Unconverted;
use crate::cluster::Key;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::names::{UNCONVERTED_ANNOTATION, group_kind, version_of};
use crate::common::text::clip;
use crate::contract::filling;
use crate::controller::Active;
use crate::sandbox::capacity::Lane;
use crate::seam::Nowhere;
use crate::seam::invocation::Invocation;

const API_VERSION: &str = "apiextensions.k8s.io/v1";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Review<'a> {
    api_version: String,
    kind: String,
    #[serde(borrow)]
    request: ConversionRequest<'a>,
}

#[derive(Deserialize)]
struct ConversionRequest<'a> {
    uid: String,
    #[serde(rename = "desiredAPIVersion")]
    desired: String,
    #[serde(borrow)]
    objects: Vec<&'a RawValue>,
}

/// The converted objects stay text: as trees, those of a long list would take ten times the room.
#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct ConversionResponse {
    uid: String,
    result: Value,
    converted_objects: Vec<Box<RawValue>>,
}

pub(super) async fn review(handler: &Handler, body: &[u8]) -> Result<String, Refusal> {
    let Review { api_version, kind, request } = serde_json::from_slice(body).map_err(malformed)?;
    if api_version != API_VERSION || kind != "ConversionReview" {
        return Err(malformed(format!("expected a ConversionReview of {API_VERSION}")));
    }
    let result = json!({ "status": "Success" });
    let mut response =
        ConversionResponse { uid: request.uid, result, converted_objects: Vec::new() };
    for object in request.objects {
        let _room = room_to_decode(handler, Lane::Conversion, object.get().as_bytes()).await?;
        let object: Value = serde_json::from_str(object.get()).map_err(malformed)?;
        match convert(handler, object, &request.desired).await {
            Ok(object) => response
                .converted_objects
                .push(serde_json::value::to_raw_value(&object).map_err(malformed)?),
            Err(failure) => {
                response.converted_objects.clear();
                response.result = json!({ "status": "Failure", "message": failure.message });
                break;
            }
        }
    }
    let response = serde_json::to_string(&response).map_err(malformed)?;
    Ok(format!(
        r#"{{"apiVersion":"{API_VERSION}","kind":"ConversionReview","response":{response}}}"#
    ))
}

/// The running revision converts, except to and from a version that only the candidate knows.
fn converter(handler: &Handler, object: &Value, api_version: &str) -> Handler {
    let versions = [object["apiVersion"].text(), api_version];
    let knows = |active: &Arc<Active>| {
        let crd =
            active.revision.manifest.definition(&group_kind(api_version, object["kind"].text()));
        crd.is_some_and(|crd| {
            crd.converts && versions.iter().all(|each| crd.version(version_of(each)).is_some())
        })
    };
    let candidate = || handler.plugin.revisions().candidate.filter(knows);
    let active = if knows(&handler.active) { None } else { candidate() };
    Handler {
        plugin: handler.plugin.clone(),
        active: active.unwrap_or_else(|| handler.active.clone()),
    }
}

async fn convert(
    handler: &Handler,
    mut object: Value,
    api_version: &str,
) -> Result<Value, Failure> {
    if object["apiVersion"] == api_version {
        return Ok(object);
    }
    let handler = &converter(handler, &object, api_version);
    // Server-side apply also converts parts of objects, to learn who owns which field. It wants
    // metadata back even where it sent none, and plugins decode only a whole spec.
    let mut metadata = Value::Object(object["metadata"].as_object().cloned().unwrap_or_default());
    let manifest = &handler.active.revision.manifest;
    if !manifest.unmanaged {
        object.get_mut("metadata").map(|metadata| metadata.remove("managedFields"));
    }
    let schema = manifest.schema_of(&object);
    let unconverted = Unconverted::take_from(&mut object, schema);
    metadata.get_mut("annotations").map(|all| all.remove(UNCONVERTED_ANNOTATION));
    if let (Some(schema), Some(spec)) = (schema, object.get_mut("spec")) {
        filling::required(spec, &schema["properties"]["spec"]);
    }
    let name = clip(Key::new(metadata["namespace"].text(), metadata["name"].text()).as_str(), 512);
    let invocation =
        Invocation::Convert { object: object.to_string().into(), api_version: api_version.into() };
    let (mut converted, _) = handler.call(invocation, Arc::new(Nowhere), &name).await?;
    if converted["apiVersion"] != api_version || converted["kind"] != object["kind"] {
        let plugin = handler.plugin.name();
        return Err(Failure::bad_request(format!(
            "plugin {plugin} converted {name} to another kind or version than {api_version}"
        )));
    }
    if let Some(mut given) = converted.remove("metadata").filter(Value::is_object) {
        for field in ["labels", "annotations"] {
            metadata.remove(field);
            if let Some(value) = given.remove(field).filter(Value::is_object) {
                *metadata.entry(&[field]) = value;
            }
        }
    }
    converted["metadata"] = metadata;
    let crd = manifest.definition(&group_kind(api_version, object["kind"].text()));
    let is_stored = crd.is_some_and(|crd| version_of(api_version) == crd.storage_version());
    let stored_schema = manifest.schema_of(&converted).filter(|_| is_stored);
    unconverted.give_to(&mut converted, stored_schema);
    Ok(converted)
}
