//! Makes a request to scale an object into the update of that object which it amounts to.

use serde_json::{Value, json};

use crate::client::Api;
use crate::client::request::Source;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::selector::Selector;
use crate::contract::manifest::Webhook;
use crate::seam::effect::{Kind, Target};

/// `None` if the object is gone, or is not one that the webhook selects. `pointer` is to its replicas.
pub(super) async fn as_update(
    api: &Api,
    webhook: &Webhook,
    pointer: &str,
    request: &Value,
) -> Result<Option<Value>, Failure> {
    let target = &webhook.target;
    let kind = Kind::from(target);
    let target_of_request = Target {
        kind,
        namespace: request["namespace"].as_str().map(String::from),
        name: request["name"].text().into(),
    };
    let (resource, key) = api.locate(&target_of_request, "").await?;
    let Some(stored) = api.get(&resource, &key, Source::Unwatched).await? else { return Ok(None) };
    let selector = Selector::of_object(&Value::from(webhook.object_selector.clone()));
    if !selector.matches(&stored.labels()) {
        return Ok(None);
    }
    let (old, mut update) = (stored.value()?, request.clone());
    let mut new = old.clone();
    // A Scale leaves out a count of zero.
    let replicas = request["object"]["spec"]["replicas"].as_i64().unwrap_or(0);
    *new.entry(&Vec::from_iter(pointer.split('/').skip(1))) = replicas.into();
    (update["object"], update["oldObject"]) = (new, old);
    update["kind"] =
        json!({ "group": target.group(), "version": target.version(), "kind": target.kind });
    update.remove("subResource");
    Ok(Some(update))
}
