//! GET of an object, a list or a subresource.

use std::sync::Arc;

use serde_json::json;

use super::Call;
use crate::client::request::{ApiRequest, ListQuery, Question, Response, Source, Verb};
use crate::cluster::watch::{Collection, Depth};
use crate::cluster::{Key, Object, Resource};
use crate::common::failure::Failure;
use crate::common::selector::both;
use crate::imports::{pods, read};
use crate::seam::Abort;
use crate::seam::effect::Reply;
use crate::seam::rest::unsupported;

const LOG_PARAMETERS: [&str; 8] = [
    "container",
    "limitBytes",
    "previous",
    "sinceSeconds",
    "sinceTime",
    "stream",
    "tailLines",
    "timestamps",
];

impl Call<'_> {
    pub(super) async fn read(&self) -> Result<Reply, Failure> {
        if self.place.name.is_empty() {
            return self.list().await;
        }
        let key = self.key(&self.place.name).await?;
        let verb = match &*self.place.subresource {
            "" if self.request.options.flag("cached")? => return self.get_cached(&key).await,
            "" => Verb::Get(Source::Unwatched),
            "log" if self.parameter("follow") == "true" => {
                return Err(unsupported(
                    self.request,
                    "a plugin cannot follow a log; read what is there",
                ));
            }
            "log" if *self.resource.group_kind == *"Pod" => {
                let parameters = LOG_PARAMETERS.map(|name| (name, self.parameter(name).to_owned()));
                return pods::read_log(self.api, &self.resource, &key, parameters.into()).await;
            }
            other => Verb::Ask(Question::Subresource(other.into())),
        };
        self.reply(self.api.send(&ApiRequest::new(&self.resource, &key, verb)).await?)
    }

    pub(super) fn list_query(&self) -> Result<ListQuery, Failure> {
        let options = &self.request.options;
        Ok(ListQuery {
            labels: self.parameter("labelSelector").into(),
            fields: self.parameter("fieldSelector").into(),
            limit: self.api.env.page_size,
            is_unwatched: !options.flag("cached")?,
            takes_metadata: options.flag("metadata-only")?,
            term: options.get("term").map(String::from),
            ..ListQuery::default()
        })
    }

    /// One page of the collection that the path names, and the token for the next.
    pub(super) async fn page(
        &self,
        query: &ListQuery,
        token: Option<&str>,
    ) -> Result<(Vec<Arc<Object>>, Option<String>), Failure> {
        read::page(self.api, &self.resource, &self.place.namespace, query.clone(), token).await
    }

    /// An informer needs no right to get, and has only what its selectors select.
    async fn get_cached(&self, key: &Key) -> Result<Reply, Failure> {
        let (mut query, resource) = (self.list_query()?, &self.resource);
        let may_get = self.api.env.grants.allow_in(
            key.namespace(),
            "get",
            resource.group(),
            &resource.plural,
            Some(key.name()),
        );
        if may_get && query.labels.is_empty() && query.fields.is_empty() && !query.takes_metadata {
            return self.reply(
                self.api.send(&ApiRequest::new(resource, key, Verb::Get(Source::Cache))).await?,
            );
        }
        query.fields = both(
            &query.fields,
            &Collection::all(resource, "").named(key.name(), Depth::Named).fields,
        );
        let (mut found, _) = read::page(self.api, resource, key.namespace(), query, None).await?;
        self.reply(found.pop().map_or(Response::Absent, Response::Object))
    }

    /// With no limit, a list has every item or fails. Only one from the cache comes in pages anyway.
    async fn list(&self) -> Result<Reply, Failure> {
        let mut query = self.list_query()?;
        let limit = self.query.parsed::<u32>("limit")?.filter(|limit| *limit > 0);
        query.limit = limit.unwrap_or(query.limit);
        let is_whole = limit.is_none() && query.is_unwatched;
        let mut next =
            Some(self.parameter("continue").to_owned()).filter(|token| !token.is_empty());
        let (mut items, mut bytes) = (Vec::<Arc<Object>>::new(), 0);
        loop {
            let page;
            (page, next) = self.page(&query, next.as_deref()).await?;
            bytes += page.iter().map(|object| object.json.size()).sum::<usize>();
            items.extend(page);
            if next.is_none() || !(is_whole || items.is_empty()) {
                break;
            }
            if bytes > self.api.env.largest_reply {
                let Abort(failure) = Abort::too_many_bytes(self.api.env.largest_reply);
                return Err(failure.context(format_args!("{} needs a limit", self.request)));
            }
        }
        let Resource { api_version, kind, .. } = &*self.resource;
        let head = json!({ "apiVersion": api_version, "kind": format!("{kind}List"), "metadata": { "continue": next } });
        let (head, items) =
            (head.to_string(), Vec::from_iter(items.iter().map(|object| object.json.get())));
        Ok(Reply::Object(
            format!(r#"{},"items":[{}]}}"#, &head[..head.len() - 1], items.join(",")).into(),
        ))
    }
}
