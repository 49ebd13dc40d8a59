//! Lists and watches one collection, for ever.
//!
//! kube's `watcher` decodes every object into a type, always starts with a full list, and cannot
//! fall back from a streaming one. The host keeps objects as text, follows changes without listing,
//! and must work with servers that cannot stream.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use bytes::BytesMut;
use http_body_util::BodyExt;
use kube::client::Body;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use super::client::Client;
use super::object::Object;
use super::request::{METADATA, METADATA_LIST, Request};
use super::resource::Resource;
use super::response::{parse, refusal};
use super::transport::Connection;
use crate::common::backoff::Backoff;
use crate::common::failure::{Detail, Failure, Reason, with_causes};
use crate::common::json::Json;
use crate::common::selector::Selector;

/// Most servers send a bookmark every minute, so a longer silence is a reason to look closer.
const LONGEST_SILENCE: Duration = Duration::from_secs(150);
/// What an aggregated API that has no watches answers. Its objects are listed again instead.
pub const CANNOT_WATCH: u16 = 405;
const RELIST_PERIOD: Duration = Duration::from_secs(60);
const ANY_VERSION: &str = "0";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    /// Every object, whole, and then its changes.
    Everything,
    /// What changes from now on.
    Changes,
    /// The one object that the field selector names. It needs no right to list.
    Named,
}

/// How much of each object is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Form {
    WithoutManagedFields,
    Whole,
    Metadata,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Collection {
    pub api_version: String,
    pub kind: String,
    /// Empty for all.
    pub namespace: String,
    pub labels: String,
    pub fields: String,
    pub depth: Depth,
    pub form: Form,
    /// Whether the kind must be namespaced, if that was declared.
    pub namespaced: Option<bool>,
}

impl Collection {
    pub fn all(resource: &Resource, namespace: &str) -> Self {
        Self::new(&resource.api_version, &resource.kind, namespace)
    }

    pub fn new(api_version: &str, kind: &str, namespace: &str) -> Self {
        let [api_version, kind, namespace, labels, fields] =
            [api_version, kind, namespace, "", ""].map(String::from);
        Self {
            api_version,
            kind,
            namespace,
            labels,
            fields,
            depth: Depth::Everything,
            form: Form::WithoutManagedFields,
            namespaced: None,
        }
    }

    pub fn named(self, name: &str, depth: Depth) -> Self {
        let name = name.replace('\\', r"\\").replace(',', r"\,").replace('=', r"\=");
        Self { fields: format!("metadata.name={name}"), depth, ..self }
    }

    /// False also where that cannot be told, as with a field selector.
    pub fn surely_selects(&self, object: &Object) -> bool {
        self.fields.is_empty()
            && Selector::parse(&self.labels)
                .is_ok_and(|selector| selector.matches(&object.labels()))
    }

    pub fn request(&self, resource: &Resource) -> Request {
        let list = Request::list(resource, &self.namespace)
            .query("labelSelector", &self.labels)
            .query("fieldSelector", &self.fields);
        if self.form == Form::Metadata { list.accept(METADATA_LIST) } else { list }
    }
}

#[derive(Debug, Clone)]
pub enum Event {
    /// A list begins. What is not `Listed` before `Synced` is gone.
    Listing,
    Listed(Arc<Object>),
    /// The list is whole, as of this version. Changes since the last event may have been missed.
    Synced(u64),
    Changed(Arc<Object>),
    Deleted(Arc<Object>),
    Failed(Failure),
    /// The watch runs again after a failure, and has missed nothing.
    Resumed,
}

pub struct Watch<Sink> {
    client: Client,
    collection: Collection,
    /// Whose managed fields to keep.
    manager: String,
    page_size: u32,
    sink: Sink,
    /// Where to resume. `None` calls for a list.
    version: Option<String>,
    backoff: Backoff,
}

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    object: &'a RawValue,
}

impl<Sink: FnMut(Event) + Send> Watch<Sink> {
    pub fn new(client: Client, collection: Collection, sink: Sink) -> Self {
        let (manager, backoff) = Default::default();
        Self { client, collection, manager, page_size: 500, sink, version: None, backoff }
    }

    pub fn for_plugin(self, manager: String, page_size: u32) -> Self {
        Self { manager, page_size, ..self }
    }

    pub async fn run(mut self) {
        loop {
            let started = tokio::time::Instant::now();
            let Err(failure) = self.attempt().await else {
                // A proxy that ends every watch at once must not make this spin.
                tokio::time::sleep_until(started + Duration::from_millis(200)).await;
                continue;
            };
            self.note_refusal_to_stream(&failure);
            if matches!(failure.code, 404 | 410 | 500 | 504) {
                self.version = None;
                self.client.forget(&self.collection.api_version);
            }
            // One broken connection, or one expired version, is routine.
            let routine = failure.code == 410 || failure.is(Reason::ApiUnavailable);
            let cannot_watch = failure.code == CANNOT_WATCH;
            if !routine || self.backoff.attempts > 1 {
                (self.sink)(Event::Failed(failure));
            }
            if cannot_watch {
                self.version = None;
                tokio::time::sleep(RELIST_PERIOD).await;
            }
            self.backoff.wait().await;
        }
    }

    async fn attempt(&mut self) -> Result<(), Failure> {
        let Collection { api_version, kind, namespace, namespaced, .. } = &self.collection;
        let resource = self.client.resolve(api_version, kind).await?;
        if namespaced
            .or((!namespace.is_empty()).then_some(true))
            .is_some_and(|wanted| wanted != resource.namespaced)
        {
            let scope = if resource.namespaced { "Namespaced" } else { "Cluster" };
            let message = format!(
                "{kind} is served with the scope {scope}, and the plugin declares the other"
            );
            return Err(Failure::new(Reason::KindNotServed, message).with_code(404));
        }
        let mut stream = match self.version.clone() {
            Some(version) => {
                let stream = self.open(self.watch_request(&resource, &version)).await?;
                (self.sink)(Event::Resumed);
                stream
            }
            None => self.start(&resource).await?,
        };
        let timing = self.client.transport.timing;
        let patience =
            timing.watch_timeout.0 + timing.request_timeout.0.min(Duration::from_secs(10));
        let mut heard = false;
        loop {
            match stream.next(patience.min(LONGEST_SILENCE)).await? {
                Next::Line(line) => self.deliver(&line, &resource, Event::Changed)?,
                Next::End if heard => break,
                Next::End | Next::Silence => break self.check_version(&resource).await?,
            };
            (heard, self.backoff) = (true, Backoff::default());
        }
        self.backoff = Backoff::default();
        Ok(())
    }

    /// No server promises bookmarks, so silence is no fault. But one whose etcd was restored is
    /// silent too, to a watch from a version that it has not reached.
    async fn check_version(&mut self, resource: &Resource) -> Result<(), Failure> {
        if self.collection.depth != Depth::Named {
            let (client, list) = (self.client.clone(), self.collection.request(resource));
            let latest = client.each_item(list.accept(METADATA_LIST), 1, |_| Ok(false)).await?;
            let number = |version: &str| version.parse::<u64>().ok();
            self.version.take_if(|ours| number(ours) > number(&latest));
        }
        Ok(())
    }

    async fn start(&mut self, resource: &Arc<Resource>) -> Result<Stream, Failure> {
        let (client, depth) = (self.client.clone(), self.collection.depth);
        if depth == Depth::Named {
            // From whatever the server's cache has: with an older etcd it cannot catch up on request.
            let stream = self.open(self.watch_request(resource, ANY_VERSION)).await?;
            (self.sink)(Event::Synced(0));
            return Ok(stream);
        }
        if depth == Depth::Everything && client.transport.streams_lists.load(Ordering::Relaxed) {
            match self.stream_list(resource).await {
                Ok(stream) => return Ok(stream),
                Err(failure) => self.note_refusal_to_stream(&failure),
            }
            self.version = None;
        }
        let list = self.collection.request(resource);
        let version = if depth == Depth::Changes {
            client.each_item(list.accept(METADATA_LIST), 1, |_| Ok(false)).await?
        } else {
            (self.sink)(Event::Listing);
            let visit = |item: &str| {
                if let Some(object) = readable(item, resource, &self.manager, self.collection.form)
                {
                    (self.sink)(Event::Listed(object));
                }
                Ok(true)
            };
            client.each_item(list, self.page_size, visit).await?
        };
        (self.sink)(Event::Synced(version.parse().unwrap_or(0)));
        let request = self.watch_request(resource, &version);
        self.version = Some(version);
        self.open(request).await
    }

    async fn stream_list(&mut self, resource: &Resource) -> Result<Stream, Failure> {
        let request = self.watch_request(resource, "").query("sendInitialEvents", "true");
        let mut stream = self.open(request.query("resourceVersionMatch", "NotOlderThan")).await?;
        (self.sink)(Event::Listing);
        let patience = self.client.transport.timing.request_timeout.0;
        while let Next::Line(line) = stream.next(patience).await? {
            if self.deliver(&line, resource, Event::Listed)? {
                let version = self.version.as_deref().and_then(|version| version.parse().ok());
                (self.sink)(Event::Synced(version.unwrap_or(0)));
                return Ok(stream);
            }
        }
        Err(Failure::unavailable("the streamed list was cut short"))
    }

    /// The feature is off, or etcd is too old for it.
    fn note_refusal_to_stream(&self, failure: &Failure) {
        if failure.detail == Detail::StreamingListUnsupported {
            self.client.transport.streams_lists.store(false, Ordering::Relaxed);
        }
    }

    /// Says whether the line ends a streamed list.
    fn deliver(
        &mut self,
        line: &[u8],
        resource: &Resource,
        present: fn(Arc<Object>) -> Event,
    ) -> Result<bool, Failure> {
        let text = str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Into::into);
        let Line { kind, object } =
            parse(&text).map_err(|_| Failure::unavailable("the watch is garbled"))?;
        match kind {
            "ERROR" => return Err(refusal(500, object.get())),
            "BOOKMARK" => {
                let metadata = &parse::<Value>(object.get())?["metadata"];
                self.version = Some(metadata["resourceVersion"].text().into());
                return Ok(metadata["annotations"]["k8s.io/initial-events-end"] == "true");
            }
            _ => {}
        }
        let Some(object) = readable(object.get(), resource, &self.manager, self.collection.form)
        else {
            return Ok(false);
        };
        self.version = (object.version > 0).then(|| object.version.to_string());
        (self.sink)(if kind == "DELETED" { Event::Deleted(object) } else { present(object) });
        Ok(false)
    }

    fn watch_request(&self, resource: &Resource, version: &str) -> Request {
        let seconds = self.client.transport.timing.watch_timeout.0.as_secs().max(1);
        let request = self.collection.request(resource).query("watch", "true");
        let request =
            if self.collection.form == Form::Metadata { request.accept(METADATA) } else { request };
        // With bookmarks, a server takes a watch from any version for a streamed list.
        let bookmarks =
            version != ANY_VERSION || self.client.transport.streams_lists.load(Ordering::Relaxed);
        request
            .query("allowWatchBookmarks", if bookmarks { "true" } else { "" })
            .query("timeoutSeconds", &seconds.to_string())
            .query("resourceVersion", version)
    }

    fn open(&self, request: Request) -> impl Future<Output = Result<Stream, Failure>> + use<Sink> {
        let client = self.client.clone();
        async move {
            let (body, _lane) = client.open(&request).await?;
            Ok(Stream { body, _lane, buffer: BytesMut::new(), searched: 0 })
        }
    }
}

/// One object that cannot be read must not keep the others from being reconciled.
fn readable(text: &str, resource: &Resource, manager: &str, form: Form) -> Option<Arc<Object>> {
    // Its annotations may hold kubectl's copy of the values, which is masked only in what says that it is a Secret.
    let as_secret = (form == Form::Metadata && *resource.group_kind == *"Secret").then(|| {
        let partial: serde_json::Value = serde_json::from_str(text).unwrap_or_default();
        serde_json::json!({ "apiVersion": "v1", "kind": "Secret", "metadata": partial["metadata"] })
            .to_string()
    });
    let text = as_secret.as_deref().unwrap_or(text);
    let object =
        Object::read(text, resource, manager, form != Form::WithoutManagedFields).map(Arc::new);
    object
        .inspect_err(|_| {
            tracing::warn!(
                kind = resource.kind,
                "an object with unreadable metadata is passed over"
            )
        })
        .ok()
}

enum Next {
    Line(BytesMut),
    End,
    Silence,
}

struct Stream {
    body: Body,
    _lane: Connection,
    buffer: BytesMut,
    /// How much of the buffer is known to hold no line's end.
    searched: usize,
}

impl Stream {
    async fn next(&mut self, patience: Duration) -> Result<Next, Failure> {
        loop {
            if let Some(at) = memchr::memchr(b'\n', &self.buffer[self.searched..]) {
                let end = std::mem::take(&mut self.searched) + at;
                let line = self.buffer.split_to(end + 1);
                if self.buffer.is_empty() {
                    // An idle watch keeps no buffer.
                    self.buffer = BytesMut::new();
                }
                return Ok(Next::Line(line));
            }
            self.searched = self.buffer.len();
            match tokio::time::timeout(patience, self.body.frame()).await {
                Ok(None) => return Ok(Next::End),
                Ok(Some(Ok(frame))) => {
                    self.buffer.extend_from_slice(&frame.into_data().unwrap_or_default())
                }
                Ok(Some(Err(error))) => {
                    return Err(Failure::unavailable(format!(
                        "the watch broke: {}",
                        with_causes(&error)
                    )));
                }
                Err(_) => return Ok(Next::Silence),
            }
        }
    }
}
