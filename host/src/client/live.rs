//! The last layer: the API server, as the plugin's ServiceAccount.

use std::sync::Arc;

use serde_json::{Value, json};

use super::backend::{Backend, Resolved, Sent};
use super::environment::Environment;
use super::request::{
    ApiRequest, ListQuery, PatchType, Precondition, Question, Response, Subresource, Verb,
};
use crate::cluster::deletion::{DeleteReason, Deletion};
use crate::cluster::exec::Output;
use crate::cluster::request::{JSON_PATCH, MERGE_PATCH, STRATEGIC_PATCH};
use crate::cluster::response::{Page, parse};
use crate::cluster::{Client, Request};
use crate::common::failure::{Failure, Reason, found};
use crate::common::json::Json;
use crate::common::names;
use crate::seam::effect::Kind;

pub struct Live {
    pub env: Arc<Environment>,
    pub client: Client,
}

/// The UID and the version that the object must have.
fn required(request: &ApiRequest) -> (Option<&str>, Option<u64>) {
    if let (uid @ Some(_), version) | (uid, version @ Some(_)) = &request.expected {
        return (uid.as_deref(), *version);
    }
    let Some(before) = &request.before else { return (None, None) };
    match request.precondition {
        Precondition::None | Precondition::Absent => (None, None),
        Precondition::Uid => (Some(&before.uid), None),
        // Some aggregated APIs have no versions that are numbers.
        Precondition::Version => {
            (Some(&before.uid), Some(before.version).filter(|version| *version > 0))
        }
    }
}

/// The body, with the precondition in the form that the server heeds for this kind of write.
fn conditional(request: &ApiRequest, body: &Value) -> Value {
    let (mut body, (uid, version)) = (body.clone(), required(request));
    if let Value::Array(operations) = &mut body {
        operations.splice(
            0..0,
            uid.map(|uid| json!({ "op": "test", "path": "/metadata/uid", "value": uid })),
        );
    } else if request.precondition == Precondition::Absent {
        // No live object has this version.
        *body.entry(&["metadata", "resourceVersion"]) = "1".into();
    } else if let Some(version) = version.filter(|_| body["metadata"]["resourceVersion"].is_null())
    {
        *body.entry(&["metadata", "resourceVersion"]) = version.to_string().into();
    }
    // With a version alone, an apply would create a missing object, and a patch is checked enough.
    let needs_uid = matches!(request.verb, Verb::Apply(_)) || version.is_none();
    if let Some(uid) =
        uid.filter(|_| needs_uid && body.is_object() && request.subresource != Subresource::Status)
    {
        *body.entry(&["metadata", "uid"]) = uid.into();
    }
    body
}

impl Live {
    async fn write(&self, request: &ApiRequest, write: Request) -> Result<Response, Failure> {
        let parameters = request.verbatim.iter().flat_map(|verbatim| &verbatim.parameters);
        let write = parameters.fold(write, |write, (name, value)| write.query(name, value));
        let text = self.client.send(if request.dry_run { write.dry_run() } else { write }).await?;
        match request.subresource {
            Subresource::Other if text.is_empty() => Ok(Response::Whole(json!({}))),
            Subresource::Other => parse(&text).map(Response::Whole),
            _ => self.env.parse(&text, &request.resource).map(Response::Object),
        }
    }

    async fn list(&self, request: &ApiRequest, query: &ListQuery) -> Result<Response, Failure> {
        let list = Request::list(&request.resource, request.key.namespace())
            .query("labelSelector", &query.labels)
            .query("fieldSelector", &query.fields)
            .query("continue", &query.next);
        let (group, plural) = (request.resource.group(), &request.resource.plural);
        let (_permit, mut limit) = (self.env.lists.acquire().await, query.limit);
        let text = match self.client.page(&list, &mut limit, self.env.largest_reply).await {
            // The right went with the namespace, and the plugin's other namespaces must go on.
            Err(failure)
                if failure.is(Reason::NamespaceGone)
                    && self.env.grants.allow_in(
                        request.key.namespace(),
                        "list",
                        group,
                        plural,
                        None,
                    ) =>
            {
                "{}".into()
            }
            result => result?,
        };
        let page: Page = parse(&text)?;
        let items = page
            .items()
            .map(|item| self.env.parse(item, &request.resource))
            .collect::<Result<_, _>>()?;
        Ok(Response::Objects { items, next: page.metadata.next })
    }

    /// Every object with the plugin's label, since no selector can name an owner.
    async fn children(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let (mut items, label) =
            (Vec::new(), format!("{}={}", names::PLUGIN_LABEL, self.env.plugin));
        let confined = self.env.manifest.child_namespace(&request.resource.group_kind);
        let homes =
            confined.map_or_else(|| self.env.everywhere(&request.resource), |only| vec![only]);
        for namespace in homes {
            let list = Request::list(&request.resource, namespace).query("labelSelector", &label);
            let visit = |item: &str| {
                items.push(self.env.parse(item, &request.resource)?);
                Ok(true)
            };
            found(self.client.each_item(list, self.env.page_size, visit).await)?;
        }
        Ok(Response::Objects { items, next: String::new() })
    }

    async fn perform(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let ApiRequest { resource, key, .. } = request;
        let manager = &match request.verbatim {
            Some(_) => String::new(),
            None => format!("{}{}", self.env.manager, request.manager_suffix),
        };
        let path = || {
            let subresource = match request.subresource {
                Subresource::None => return resource.path(key.namespace(), key.name()),
                Subresource::Status => "status",
                Subresource::Scale => "scale",
                Subresource::Token => "token",
                Subresource::Other => {
                    request.verbatim.as_ref().map_or("", |each| &each.subresource)
                }
            };
            format!("{}/{subresource}", resource.path(key.namespace(), key.name()))
        };
        match &request.verb {
            Verb::Get(_) => match found(self.client.send(Request::get(path())).await)? {
                Some(text) => self.env.parse(&text, resource).map(Response::Object),
                None => Ok(Response::Absent),
            },
            Verb::GetWhole => Ok(found(self.client.json(Request::get(path())).await)?
                .map_or(Response::Absent, Response::Whole)),
            Verb::List(query) => self.list(request, query).await,
            Verb::DependOnKind => Ok(Response::Absent),
            Verb::Children { .. } => self.children(request).await,
            Verb::Ask(Question::Review(body)) => {
                let path = if key.name().is_empty() {
                    resource.collection(key.namespace())
                } else {
                    path()
                };
                self.client.json(Request::review(path, body)).await.map(Response::Whole)
            }
            Verb::Ask(Question::Discovery(path)) => {
                let document = found(self.client.json(Request::get(path.clone())).await)?;
                Ok(document.map_or(Response::Absent, Response::Whole))
            }
            Verb::Ask(Question::Subresource(name)) => self
                .client
                .json(Request::get(format!("{}/{name}", path())))
                .await
                .map(Response::Whole),
            Verb::Ask(Question::Logs(parameters)) => {
                let log = Request::get(path() + "/log");
                let log = parameters.iter().fold(log, |log, (name, value)| log.query(name, value));
                let most = self.env.largest_reply.saturating_add(1);
                let stdout = self.client.beginning(&log, most).await?.into();
                Ok(Response::Output(Output { stdout, ..Output::default() }))
            }
            Verb::Exec(command) => {
                self.client.exec(key, command, self.env.largest_reply).await.map(Response::Output)
            }
            Verb::Create(body) => {
                let is_of_object = request.subresource != Subresource::None;
                let path = if is_of_object { path() } else { resource.collection(key.namespace()) };
                self.write(request, Request::post(path, body).query("fieldManager", manager)).await
            }
            Verb::Update(body) => self.write(request, Request::put(path(), body)).await,
            Verb::Apply(body) if request.verbatim.is_some() => {
                self.write(request, Request::bare_apply(path(), body)).await
            }
            Verb::Apply(body) => {
                self.write(request, Request::apply(path(), &conditional(request, body), manager))
                    .await
            }
            Verb::Patch(kind, patch) => {
                let content_type = match kind {
                    PatchType::Merge => MERGE_PATCH,
                    PatchType::Json => JSON_PATCH,
                    PatchType::Strategic => STRATEGIC_PATCH,
                };
                let patch = Request::patch(path(), content_type, &conditional(request, patch));
                self.write(request, patch.query("fieldManager", manager)).await
            }
            Verb::Delete { reason, owner, propagation } => {
                let (uid, version) = required(request);
                let deletion = Deletion {
                    reason: *reason,
                    plugin: &self.env.plugin,
                    owner: Some(owner.as_str()),
                    propagation,
                    grace_period: request.verbatim.as_ref().and_then(|each| each.grace_period),
                    uid,
                    version,
                    dry_run: request.dry_run,
                };
                let Some(answer) = self.client.delete(resource, key, deletion).await? else {
                    return Ok(Response::Absent);
                };
                // An eviction is answered with no object, though the Pod may take long to end.
                if *reason == DeleteReason::Evicted && !request.dry_run {
                    let pod = match request.before {
                        Some(_) => found(self.client.send(Request::get(path())).await)?,
                        None => None,
                    };
                    let pod = pod.map(|text| self.env.parse(&text, resource)).transpose()?;
                    return Ok(pod.map_or(Response::Deleted, Response::Object));
                }
                // While finalizers or a grace period hold it, the answer is the object as it stays.
                // A Namespace has finalizers in its spec too.
                let is_finalized = |value: Value| value["spec"]["finalizers"].items().is_empty();
                let held = self.env.parse(&answer, resource).ok().filter(|object| {
                    !object.finalizers.is_empty()
                        || object.meta().deletion_grace_period_seconds > Some(0)
                        || (&*resource.group_kind == "Namespace"
                            && !object.value().is_ok_and(is_finalized))
                });
                Ok(held.map_or(Response::Deleted, Response::Object))
            }
        }
    }
}

impl Backend for Live {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        Box::pin(self.client.resolve(&kind.api_version, &kind.kind))
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(self.perform(request))
    }
}
