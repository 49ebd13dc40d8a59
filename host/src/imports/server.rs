//! Reviews, the server's version and its list of APIs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::client::Api;
use crate::client::request::{ApiRequest, Question, Response, Subresource, Verb};
use crate::cluster::Key;
use crate::cluster::resource::{NAMESPACES, group_version_path};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names;
use crate::seam::effect::{Kind, Options, Reply, Target};
use crate::seam::rest::REVIEW_GROUPS;

const DISCOVERED_FOR: Duration = Duration::from_secs(10);
const MOST_DOCUMENTS: usize = 256;

pub async fn review(
    api: &Api,
    beside: &str,
    json: &str,
    options: &Options,
) -> Result<Reply, Failure> {
    options.only(&[])?;
    let body: Value = serde_json::from_str(json)
        .map_err(|error| Failure::bad_request(format!("the review is not JSON: {error}")))?;
    let mut target = Target::of(&body);
    if !REVIEW_GROUPS.contains(&names::group_of(&target.kind.api_version)) {
        return Err(Failure::bad_request(format!(
            "a review is a kind of {}; use `create` for anything that is stored",
            REVIEW_GROUPS.join(" or ")
        )));
    }
    let verb = Verb::Ask(Question::Review(body));
    let request = if target.kind.kind == "TokenRequest" {
        target.kind = Kind { api_version: "v1".into(), kind: "ServiceAccount".into() };
        let (resource, key) = api.locate(&target, beside).await?;
        ApiRequest { subresource: Subresource::Token, ..ApiRequest::new(&resource, &key, verb) }
    } else {
        let resource = api.resolve(&target.kind).await?;
        let namespace = target.namespace.as_deref().unwrap_or(beside);
        let key = api.collection(&resource, if resource.namespaced { namespace } else { "" })?;
        ApiRequest::new(&resource, &key, verb)
    };
    let Response::Whole(mut answer) = api.send(&request).await? else {
        return Err(Failure::new(Reason::UnreadableResponse, "the answer holds no review"));
    };
    answer.get_mut("metadata").map(|metadata| metadata.remove("managedFields"));
    Ok(Reply::Object(answer.to_string().into()))
}

/// Null if the server has no such document. Calls that ask at once share one request.
pub(super) async fn document(api: &Api, path: &str) -> Result<Arc<Value>, Failure> {
    let document = {
        let mut known = api.env.discovered.lock();
        let has_room = known.len() < MOST_DOCUMENTS;
        known.retain(|_, (at, _)| has_room && at.elapsed() < DISCOVERED_FOR);
        known.entry(path.into()).or_insert_with(|| (Instant::now(), Arc::default())).1.clone()
    };
    let ask = async || {
        let verb = Verb::Ask(Question::Discovery(path.into()));
        let request = ApiRequest::new(&Arc::new(NAMESPACES.clone()), &Key::default(), verb);
        Ok(match api.send(&request).await? {
            Response::Whole(document) => Arc::new(document),
            _ => Arc::default(),
        })
    };
    document.get_or_try_init(ask).await.cloned()
}

pub async fn version(api: &Api) -> Result<Reply, Failure> {
    Ok(Reply::Object(document(api, "/version").await?.to_string().into()))
}

pub async fn api_versions(api: &Api) -> Result<Reply, Failure> {
    let groups = document(api, "/apis").await?;
    let versions = groups["groups"].items().iter().flat_map(|group| group["versions"].items());
    let names = versions.map(|version| version["groupVersion"].text());
    Ok(Reply::Names(["v1"].into_iter().chain(names).map(String::from).collect()))
}

pub async fn api_resources(api: &Api, api_version: &str) -> Result<Reply, Failure> {
    if !names::is_api_version(api_version) {
        return Err(Failure::bad_request(format!("{api_version:?} is not an apiVersion")));
    }
    let list = document(api, &group_version_path(api_version)).await?;
    let items = list["resources"].items().iter().map(|each| each.to_string().into()).collect();
    Ok(Reply::Page { items, next: None })
}
