//! Answers from the plugin's caches, keeps them up with its writes, and notes what it depends on.

use std::sync::Arc;

use super::backend::{Backend, Resolved, Sent};
use super::live::Live;
use super::request::{ApiRequest, Precondition, Response, Source, Subresource, Verb};
use crate::cache::Tracker;
use crate::cluster::Object;
use crate::cluster::deletion::DeleteReason;
use crate::cluster::object::Part;
use crate::cluster::resource::EVENTS;
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::seam::effect::Kind;

pub struct Cached {
    pub tracker: Arc<Tracker>,
    pub inner: Live,
}

/// A write that changes nothing is answered with whatever version is there, which may be another
/// writer's. So a version counts as the plugin's own only if the write is seen to have made it.
fn made_version(request: &ApiRequest, written: &Object) -> bool {
    match (&request.verb, &request.before) {
        _ if matches!(request.precondition, Precondition::Absent | Precondition::Version) => true,
        (Verb::Create(_), _) => true,
        (Verb::Apply(_), Some(before)) => before.agrees_with(written, Part::Main) == Ok(false),
        _ => request.patched().zip(written.value().ok()).is_some_and(|(mut expected, found)| {
            for field in ["resourceVersion", "generation"] {
                if let Some(value) = found["metadata"].get(field) {
                    *expected.entry(&["metadata", field]) = value.clone();
                }
            }
            expected == found
        }),
    }
}

/// A write that got no answer, or a server's error, may have happened all the same. The retry must
/// see that, so the shared reads of its kind are given up.
struct Doubt<'a> {
    tracker: &'a Tracker,
    request: &'a ApiRequest,
    is_open: bool,
}

impl Drop for Doubt<'_> {
    fn drop(&mut self) {
        let ApiRequest { resource, key, .. } = self.request;
        if self.is_open {
            self.tracker.request(resource, key, false).changed(resource);
        }
    }
}

impl Cached {
    async fn write(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let ApiRequest { resource, key, before, .. } = request;
        // A delete through `rest` comes with no object, and the caches must know which one went.
        let known = match (&request.verb, before) {
            (Verb::Delete { .. }, None) if request.verbatim.is_some() => {
                self.tracker.known(resource, key)
            }
            _ => before.clone(),
        };
        let mut in_flight = self.tracker.request(resource, key, false);
        let mut doubt = Doubt { tracker: &self.tracker, request, is_open: true };
        let response = self.inner.send(request).await;
        doubt.is_open = response.as_ref().is_err_and(|failure| !(400..500).contains(&failure.code));
        let response = response?;
        match &response {
            // The answer is a Scale, so the cache needs the object itself.
            Response::Object(_) if request.subresource == Subresource::Scale => {
                let reread = ApiRequest::new(resource, key, Verb::Get(Source::Server));
                if before.is_some()
                    && let Response::Object(object) = self.inner.send(&reread).await?
                {
                    in_flight.refresh(resource, &object);
                } else {
                    in_flight.changed(resource);
                }
            }
            Response::Object(object) => {
                if object.key != *key {
                    in_flight = self.tracker.request(resource, &object.key, false);
                }
                match made_version(request, object) {
                    true => in_flight.wrote(resource, object),
                    false => in_flight.refresh(resource, object),
                }
            }
            // An evicted Pod may take long to end, and its watch will tell.
            Response::Deleted
                if before.is_none()
                    && matches!(
                        request.verb,
                        Verb::Delete { reason: DeleteReason::Evicted, .. }
                    )
                    && request.verbatim.is_some() => {}
            Response::Deleted | Response::Absent => {
                in_flight.deleted(resource, known.as_ref().map_or("", |each| &each.uid))
            }
            Response::Objects { .. } | Response::Whole(_) | Response::Output(_) => {}
        }
        Ok(response)
    }
}

impl Backend for Cached {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        Box::pin(async move {
            let resolved = self.inner.resolve(kind).await;
            if resolved.as_ref().is_err_and(|failure| failure.is(Reason::KindNotServed)) {
                self.tracker.saw_kind(&kind.api_version, &kind.kind, false);
            }
            resolved
        })
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(async move {
            // No reconcile depends on the Events that the host records for it.
            let is_hosts_event = request.purpose.is_some() && request.resource.kind == EVENTS.kind;
            match &request.verb {
                _ if request.dry_run || is_hosts_event => self.inner.send(request).await,
                Verb::List(query) if query.is_unwatched => self.inner.send(request).await,
                Verb::Get(Source::Unwatched) | Verb::GetWhole | Verb::Ask(_) | Verb::Exec(_) => {
                    self.inner.send(request).await
                }
                Verb::DependOnKind => {
                    self.tracker.saw_kind(
                        &request.resource.api_version,
                        &request.resource.kind,
                        true,
                    );
                    Ok(Response::Absent)
                }
                Verb::Get(source) => self.get(request, *source).await,
                Verb::List(query) => self.list(request, query).await,
                Verb::Children { uid, all, .. } => {
                    let items = self.tracker.children(&request.resource.group_kind, uid, *all)?;
                    Ok(Response::Objects { items, next: String::new() })
                }
                Verb::Create(_)
                | Verb::Update(_)
                | Verb::Apply(_)
                | Verb::Patch(..)
                | Verb::Delete { .. } => self.write(request).await,
            }
        })
    }
}
