//! Gets and lists that ask the API server only for what no earlier read has brought.

use std::sync::Arc;

use serde_json::Value;

use super::backend::Backend;
use super::cached::Cached;
use super::request::{ApiRequest, ListQuery, Response, Source};
use crate::cache::{Advice, Follower, Lookup, Query, Selection};
use crate::cluster::request::METADATA_LIST;
use crate::cluster::watch::{Collection, Depth};
use crate::cluster::{Key, Object, Request, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::selector::Selector;

/// Starts the token of a page from the cache. The API server's tokens are base64.
const AFTER: &str = "after:";

fn reply(object: Option<Arc<Object>>) -> Result<Response, Failure> {
    Ok(object.map_or(Response::Absent, Response::Object))
}

fn key_in(token: &str) -> Option<Key> {
    token.strip_prefix(AFTER).map(|key| Key::new("", key))
}

/// Ends a fill also if its call is cut off.
struct Filling<'a>(&'a Follower<'a>, &'a Query);

impl Drop for Filling<'_> {
    fn drop(&mut self) {
        self.0.with(|reads, _| reads.abandon_fill(self.1));
    }
}

impl Cached {
    pub(super) async fn get(
        &self,
        request: &ApiRequest,
        source: Source,
    ) -> Result<Response, Failure> {
        let (ApiRequest { resource, key, .. }, tracker) = (request, &self.tracker);
        if source != Source::Server {
            match tracker.cached(resource, key) {
                Lookup::Found(object) => return Ok(Response::Object(object)),
                Lookup::NoChild if source == Source::Children => return Ok(Response::Absent),
                Lookup::NoChild | Lookup::Unknown => {}
            }
        }
        if source == Source::Cache && self.inner.env.manifest.unmanaged {
            let fields = Collection::all(resource, "").named(key.name(), Depth::Named).fields;
            if let Some(mut found) =
                self.watched(request, &ListQuery { fields, ..ListQuery::default() })
            {
                return reply(found.pop());
            }
        }
        tracker.check_room()?;
        // A list's members must not be a way around the right to get.
        let may_share = source == Source::Cache
            && self.inner.env.grants.allow_in(
                key.namespace(),
                "get",
                resource.group(),
                &resource.plural,
                Some(key.name()),
            );
        let shared = || may_share.then(|| tracker.shared_object(resource, key)).flatten();
        if let Some(object) = shared() {
            return reply(object);
        }
        // The watch starts first, so that it tells of any change after the read.
        let follower = tracker.follow(resource, key.namespace(), Some(key.name())).await;
        if !may_share {
            return reply(self.fetch(request).await?);
        }
        let _turn = tracker.turn_to_get(resource, key).await;
        let Some(follower) = follower else { return reply(self.poll(request).await?) };
        self.list_all_if_cheaper(&follower, resource).await;
        if let Some(object) = shared() {
            return reply(object);
        }
        follower.with(|reads, _| reads.expect(key));
        let object = self.fetch(request).await?;
        let size = object.as_ref().map(|object| object.json.size());
        follower.with(|_, demand| demand.note_get(size));
        if size.unwrap_or_default() < follower.room() {
            follower.learn(key, |reads| reads.fetched(key, object.as_ref()));
        }
        reply(object)
    }

    async fn fetch(&self, request: &ApiRequest) -> Result<Option<Arc<Object>>, Failure> {
        let in_flight = self.tracker.request(&request.resource, &request.key, true);
        let object = self.inner.send(request).await?.into_optional();
        in_flight.read(object.as_deref());
        Ok(object)
    }

    async fn poll(&self, request: &ApiRequest) -> Result<Option<Arc<Object>>, Failure> {
        let ApiRequest { resource, key, .. } = request;
        if let Some(object) = self.tracker.polled(resource, key) {
            self.tracker.request(resource, key, true).read(object.as_deref());
            return Ok(object);
        }
        self.fetch(request)
            .await
            .inspect(|object| self.tracker.note_polled(resource, key, object.as_ref()))
    }

    pub(super) async fn list(
        &self,
        request: &ApiRequest,
        asked: &ListQuery,
    ) -> Result<Response, Failure> {
        let (resource, namespace, tracker) =
            (&request.resource, request.key.namespace(), &self.tracker);
        let is_watchable =
            !asked.is_uncached && (asked.next.is_empty() || key_in(&asked.next).is_some());
        if let Some(all) = is_watchable.then(|| self.watched(request, asked)).flatten() {
            let after = key_in(&asked.next).unwrap_or_default();
            return Ok(self.page(&mut all.iter().skip_while(|each| each.key <= after), asked));
        }
        let labels = Selector::parse(&asked.labels).map_err(Failure::bad_request)?;
        let query = Arc::new(Query::new(
            resource,
            namespace,
            labels,
            &asked.fields,
            &self.inner.env.protected,
        ));
        let after = key_in(&asked.next);
        let may_share = !asked.is_uncached && (asked.next.is_empty() || after.is_some());
        let shared = || {
            may_share
                .then(|| {
                    tracker.shared_list(resource, &query, after.as_ref(), |members| {
                        self.page(members, asked)
                    })
                })
                .flatten()
        };
        tracker.check_room()?;
        if let Some(page) = shared() {
            return Ok(page);
        }
        let follower = tracker.follow(resource, namespace, None).await;
        if let Some(follower) = follower.as_ref().filter(|_| may_share) {
            self.list_all_if_cheaper(follower, resource).await;
            let _turn = tracker.turn_to_list(&query).await;
            if let Some(page) = shared() {
                return Ok(page);
            }
            let list = Request::list(resource, namespace)
                .query("labelSelector", &asked.labels)
                .query("fieldSelector", &asked.fields);
            // More than a plugin can be handed in a few pages is seldom worth the memory.
            match self
                .fill(follower, resource, &query, list, 2 * self.inner.env.largest_reply)
                .await
            {
                Err(failure) if !failure.is(Reason::NamespaceGone) => return Err(failure),
                _ => {}
            }
            if let Some(page) = shared() {
                return Ok(page);
            }
            follower.with(|reads, _| reads.outline(&query, std::iter::empty(), false));
        }
        if after.is_some() {
            return Err(Failure::conflict("the list has left the cache since its first page"));
        }
        tracker.depend_on_list(&query);
        let outline = |items: &[Arc<Object>], is_last| {
            follower.as_ref().and_then(|follower| {
                follower.with(|reads, _| {
                    reads.outline(&query, items.iter().map(|each| &each.key), is_last)
                })
            })
        };
        outline(&[], false);
        let (items, next) = self.inner.send(request).await?.into_page();
        outline(&items, next.is_empty());
        Ok(Response::Objects { items, next })
    }

    /// `None` unless the plugin is unmanaged, and watches all that the list may select.
    fn watched(&self, request: &ApiRequest, asked: &ListQuery) -> Option<Vec<Arc<Object>>> {
        let env = Some(&self.inner.env).filter(|env| env.manifest.unmanaged)?;
        let selection = Selection {
            namespace: request.key.namespace(),
            labels: &asked.labels,
            fields: &asked.fields,
            takes_metadata: asked.takes_metadata,
            term: asked.term.as_deref().map(|term| (env.serial, term)),
        };
        self.tracker.watched(&request.resource, &selection, &env.protected)
    }

    /// As many as were asked for, and as fit in a host call.
    fn page(&self, members: &mut dyn Iterator<Item = &Arc<Object>>, asked: &ListQuery) -> Response {
        let (mut items, mut bytes) = (Vec::<Arc<Object>>::new(), 0);
        for object in members {
            bytes += object.json.size();
            if let Some(last) = items.last().filter(|_| {
                items.len() == asked.limit as usize || bytes > self.inner.env.largest_reply
            }) {
                return Response::Objects { next: format!("{AFTER}{}", last.key), items };
            }
            items.push(object.clone());
        }
        Response::Objects { items, next: String::new() }
    }

    /// Keeps the whole answer to a list, or nothing if it has more than so many bytes. Says which.
    async fn fill(
        &self,
        follower: &Follower<'_>,
        resource: &Resource,
        query: &Arc<Query>,
        list: Request,
        most_bytes: usize,
    ) -> Result<bool, Failure> {
        if follower.with(|reads, _| reads.begin_fill(query)) != Some(true) {
            return Ok(false);
        }
        let (_filling, env) = (Filling(follower, query), &self.inner.env);
        let (most_bytes, mut items, mut bytes) = (most_bytes.min(follower.room()), Vec::new(), 0);
        let visit = |item: &str| {
            let object = env.parse(item, resource)?;
            bytes += object.json.size();
            items.extend(Some(object).filter(|object| !env.is_protected(resource, object)));
            Ok(bytes <= most_bytes)
        };
        let _permit = env.lists.acquire().await;
        let version = self.inner.client.each_item(list, env.page_size, visit).await?;
        let Some(version) = version.parse().ok().filter(|_| bytes <= most_bytes) else {
            return Ok(false);
        };
        follower.with(|_, demand| demand.note_list(items.iter().map(|object| object.json.size())));
        follower
            .learn(&Key::new(&query.namespace, ""), |reads| reads.end_fill(query, items, version));
        Ok(true)
    }

    /// What nothing has read of it is let go within a minute. A failure here costs only requests.
    async fn list_all_if_cheaper(&self, follower: &Follower<'_>, resource: &Resource) {
        let advice = || follower.with(|_, demand| demand.advice()).filter(|_| follower.is_broad);
        if advice().is_none_or(|advice| advice == Advice::Ask) {
            return;
        }
        let (all, list) = (
            Arc::new(Query::all(resource, &follower.namespace)),
            Request::list(resource, &follower.namespace),
        );
        let _turn = self.tracker.turn_to_list(&all).await;
        if advice() == Some(Advice::Count) {
            let first = self
                .inner
                .client
                .json(list.clone().query("limit", "1").accept(METADATA_LIST))
                .await;
            follower.with(|_, demand| {
                demand.counted(
                    first.ok().and_then(|first| size_of_list(&first)).unwrap_or(usize::MAX),
                )
            });
        }
        if let Some(Advice::ListAll { most_bytes }) = advice() {
            let fits = self.fill(follower, resource, &all, list, most_bytes).await;
            follower.with(|_, demand| demand.listed_all(fits != Ok(false)));
        }
    }
}

fn size_of_list(page: &Value) -> Option<usize> {
    let remaining = page["metadata"]["remainingItemCount"]
        .as_u64()
        .or(page["metadata"]["continue"].text().is_empty().then_some(0));
    Some(page["items"].items().len() + remaining? as usize)
}
