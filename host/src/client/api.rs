//! The client as one call holds it, with its layers and its journal.

use std::sync::Arc;

use parking_lot::{Mutex, MutexGuard};

use super::backend::Backend;
use super::environment::Environment;
use super::guard::{DeleteGuard, Guard};
use super::journal::{Journaled, RequestJournal};
use super::request::{ApiRequest, ListQuery, Response, Source, Verb};
use crate::cluster::fence::Fence;
use crate::cluster::{Key, Object, Resource};
use crate::common::failure::{Failure, Reason};
use crate::seam::effect::{Kind, Target};

/// The layers, as one call uses them.
pub struct Api {
    pub env: Arc<Environment>,
    guard: Guard<Journaled>,
    journal: Arc<Mutex<RequestJournal>>,
}

impl Api {
    /// For a call that stores nothing in a real cluster.
    pub fn new(env: &Arc<Environment>, inner: Arc<dyn Backend>) -> Arc<Self> {
        Self::guarded(env, None, None, inner)
    }

    /// Puts the guard and the journal in front of a backend.
    pub fn guarded(
        env: &Arc<Environment>,
        fence: Option<Fence>,
        deletes: Option<Box<dyn DeleteGuard>>,
        inner: Arc<dyn Backend>,
    ) -> Arc<Self> {
        let journal = Arc::<Mutex<RequestJournal>>::default();
        let journaled = Journaled { journal: journal.clone(), inner };
        Arc::new(Self {
            env: env.clone(),
            guard: Guard { env: env.clone(), fence, deletes, inner: journaled },
            journal,
        })
    }

    pub fn journal(&self) -> MutexGuard<'_, RequestJournal> {
        self.journal.lock()
    }

    pub fn check_fence(&self) -> Result<(), Failure> {
        self.guard.check_fence()
    }

    pub async fn resolve(&self, kind: &Kind) -> Result<Arc<Resource>, Failure> {
        self.guard.resolve(kind).await
    }

    /// A target that names no namespace is looked for in `beside`.
    pub async fn locate(
        &self,
        target: &Target,
        beside: &str,
    ) -> Result<(Arc<Resource>, Key), Failure> {
        let resource = self.resolve(&target.kind).await?;
        let given = target.namespace.as_deref().filter(|namespace| !namespace.is_empty());
        let namespace = if resource.namespaced { given.unwrap_or(beside) } else { "" };
        if resource.namespaced && namespace.is_empty() {
            return Err(Failure::bad_request(format!("{target} needs a namespace")));
        }
        let key = self.guard.key(&resource, namespace, Some(&target.name))?;
        Ok((resource, key))
    }

    /// What a list in this namespace is sent with.
    pub fn collection(&self, resource: &Resource, namespace: &str) -> Result<Key, Failure> {
        self.guard.key(resource, namespace, None)
    }

    pub async fn send(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let response = self.guard.send(request).await;
        if response.as_ref().is_err_and(|failure| failure.is(Reason::DeleteRefused)) {
            self.journal().held.push(request.id());
        }
        response
    }

    /// Every page. With no namespace, of all that the plugin watches.
    pub async fn list(
        &self,
        resource: &Arc<Resource>,
        namespace: &str,
        labels: &str,
    ) -> Result<Vec<Arc<Object>>, Failure> {
        let is_one = resource.namespaced && !namespace.is_empty();
        let mut all = Vec::new();
        for namespace in if is_one { vec![namespace] } else { self.env.everywhere(resource) } {
            let collection = self.collection(resource, namespace)?;
            let mut query = ListQuery {
                labels: labels.into(),
                limit: self.env.page_size,
                ..ListQuery::default()
            };
            loop {
                let request = ApiRequest::new(resource, &collection, Verb::List(query.clone()));
                let (items, next) = self.send(&request).await?.into_page();
                all.extend(items);
                if next.is_empty() {
                    break;
                }
                query.next = next;
            }
        }
        Ok(all)
    }

    pub async fn get(
        &self,
        resource: &Arc<Resource>,
        key: &Key,
        source: Source,
    ) -> Result<Option<Arc<Object>>, Failure> {
        Ok(self.send(&ApiRequest::new(resource, key, Verb::Get(source))).await?.into_optional())
    }
}
