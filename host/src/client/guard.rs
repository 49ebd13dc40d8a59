//! The first layer: the host's namespaces are closed, only a leader writes, and a rollout guards deletes.

use std::sync::Arc;

use futures::future::BoxFuture;

use super::backend::{Backend, Resolved, Sent};
use super::environment::Environment;
use super::request::{ApiRequest, Response, Verb};
use crate::cluster::fence::Fence;
use crate::cluster::{Key, ObjectId, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::{names, selector};
use crate::seam::effect::Kind;

/// Judges the deletes of one call of a revision that is being rolled out.
pub trait DeleteGuard: Send + Sync {
    fn admit<'a>(
        &'a self,
        deleted: &'a ObjectId,
        is_disposable: bool,
    ) -> BoxFuture<'a, Result<(), Failure>>;
}

pub(super) struct Guard<B> {
    pub env: Arc<Environment>,
    pub fence: Option<Fence>,
    pub deletes: Option<Box<dyn DeleteGuard>>,
    pub inner: B,
}

impl<B> Guard<B> {
    pub fn check_fence(&self) -> Result<(), Failure> {
        self.fence.as_ref().map_or(Ok(()), Fence::check)
    }

    /// A key from a plugin's words, which must not be able to name another path. A list has no name.
    pub fn key(
        &self,
        resource: &Resource,
        namespace: &str,
        name: Option<&str>,
    ) -> Result<Key, Failure> {
        let is_unfit = |name: &&str| {
            ["", ".", ".."].contains(name) || name.len() > 1024 || name.contains(['/', '%'])
        };
        if let Some(name) = name.filter(is_unfit) {
            return Err(Failure::bad_request(format!(
                "{name:?} cannot be the name of a {}",
                resource.kind
            )));
        }
        if !namespace.is_empty() {
            names::dns_label(namespace)
                .map_err(|cause| Failure::bad_request(format!("namespace: {cause}")))?;
        }
        let key = Key::new(namespace, name.unwrap_or_default());
        self.check_open(resource, &key).map(|()| key)
    }

    fn check_open(&self, resource: &Resource, key: &Key) -> Result<(), Failure> {
        let (namespace, name) = (key.namespace(), key.name());
        if self.env.protected.protect(&resource.group_kind, namespace, name) {
            let which = if namespace.is_empty() { name } else { namespace };
            let message = format!("namespace {which} is the host's own, and closed to plugins");
            return Err(Failure::new(Reason::ProtectedNamespace, message).with_code(403));
        }
        Ok(())
    }

    /// The server must do the leaving out, since a continue token names the last object of its page.
    fn narrowed(&self, request: &ApiRequest) -> Option<ApiRequest> {
        let Verb::List(query) = &request.verb else { return None };
        let field = match (&*request.resource.group_kind, request.resource.namespaced) {
            ("Namespace", _) => "metadata.name",
            (_, true) if request.key.namespace().is_empty() => "metadata.namespace",
            _ => return None,
        };
        let (closed, mut query) = (&self.env.protected, query.clone());
        query.fields = selector::both(
            &query.fields,
            &format!("{field}!={},{field}!={}", closed.host, closed.plugins),
        );
        Some(ApiRequest { verb: Verb::List(query), ..request.clone() })
    }
}

impl<B: Backend> Backend for Guard<B> {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        if !names::is_kind(&kind.kind) {
            let failure = Failure::bad_request(format!("{:?} is not a kind", kind.kind));
            return Box::pin(std::future::ready(Err(failure)));
        }
        self.inner.resolve(kind)
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(async move {
            self.check_open(&request.resource, &request.key)?;
            if request.writes() {
                if let (Verb::Delete { .. }, Some(deletes)) = (&request.verb, &self.deletes) {
                    deletes.admit(&request.id(), request.is_disposable).await?;
                }
                self.check_fence()?;
            }
            let narrowed = self.narrowed(request);
            let mut response = self.inner.send(narrowed.as_ref().unwrap_or(request)).await?;
            if let Response::Objects { items, .. } = &mut response {
                items.retain(|object| !self.env.is_protected(&request.resource, object));
            }
            Ok(response)
        })
    }
}
