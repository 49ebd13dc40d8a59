//! Stands between a dry run and the API server where only deletes are of interest.
//!
//! It answers from what the host has cached, and takes writes to succeed. So looking at every object
//! of a plugin costs the API server next to nothing.

use std::sync::Arc;

use serde_json::json;

use super::backend::{Backend, Resolved, Sent};
use super::live::Live;
use super::request::{ApiRequest, Response, Source, Subresource, Verb};
use super::trial::Trial;
use crate::cluster::{Object, ObjectId, field_set};
use crate::seam::effect::Kind;

pub struct Skim {
    pub trial: Arc<Trial>,
    pub subject: (ObjectId, Arc<Object>),
    pub inner: Live,
}

impl Skim {
    /// `None` for a request that only the API server can answer.
    fn answer(&self, request: &ApiRequest) -> Option<Response> {
        let object = match &request.verb {
            Verb::Get(Source::Unwatched) if request.id() == self.subject.0 => {
                return Some(Response::Object(self.subject.1.clone()));
            }
            Verb::Get(source) => {
                return match self.trial.child(&request.resource, &request.key)? {
                    Some(child) => Some(Response::Object(child)),
                    None => (*source == Source::Children).then_some(Response::Absent),
                };
            }
            Verb::Apply(desired) if !request.may_recreate => {
                let mut object =
                    request.before.as_ref().map_or(Ok(json!({})), |before| before.value()).ok()?;
                field_set::merge(&mut object, desired);
                object
            }
            Verb::Update(object) if request.subresource != Subresource::Scale => object.clone(),
            Verb::Patch(..) if request.subresource != Subresource::Scale => request.patched()?,
            _ => return None,
        };
        self.inner.env.parse(&object.to_string(), &request.resource).ok().map(Response::Object)
    }
}

impl Backend for Skim {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        self.inner.resolve(kind)
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        match self.answer(request) {
            Some(response) => Box::pin(std::future::ready(Ok(response))),
            None => self.inner.send(request),
        }
    }
}
