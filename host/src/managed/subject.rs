//! The object that is being reconciled, and what its pass has done so far.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::memo::Memos;
use crate::client::Api;
use crate::client::request::{ApiRequest, Response, Source, Subresource};
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::failure::Failure;
use crate::contract::manifest::Controller;
use crate::seam::effect::Target;
use crate::seam::report::Status;

#[derive(Default)]
pub struct Progress {
    /// The subject, once this pass has written to it.
    current: Option<Arc<Object>>,
    /// Whether a request has shown that the subject no longer exists.
    pub is_gone: bool,
    /// Whether it has met an edit that the call did not see.
    pub was_edited: bool,
    pub memos: Memos,
    /// The children that the call has applied or created.
    pub applied: HashSet<ObjectId>,
    /// Those that it failed to apply or create. An empty kind or name stands for any.
    pub attempted: Vec<Target>,
    /// The children that finalize applied without an owner reference.
    pub made_for_deletion: Vec<(Arc<Resource>, Arc<Object>)>,
    /// Those that a prune left out of doubt.
    pub spared: Vec<(Arc<Resource>, Arc<Object>)>,
    /// Whether it has come upon a retained child.
    pub has_retained: bool,
    /// The status that it last saved: as the plugin gave it, and masked.
    pub saved: Option<(Status, Status)>,
    /// What the call holds for its cleanup.
    pub held: BTreeSet<String>,
    /// Children that had drifted, and the manager that last wrote to each.
    pub repaired: Vec<(ObjectId, Arc<str>)>,
}

pub struct Subject {
    pub api: Arc<Api>,
    pub id: ObjectId,
    pub resource: Arc<Resource>,
    pub controller: Controller,
    /// As the call was given it.
    pub object: Arc<Object>,
    pub progress: Mutex<Progress>,
}

impl Subject {
    pub fn new(
        api: Arc<Api>,
        controller: &Controller,
        resource: Arc<Resource>,
        object: Arc<Object>,
        memos: Memos,
    ) -> Arc<Self> {
        let (id, progress) = (
            ObjectId { group_kind: controller.queue.clone(), key: object.key.clone() },
            Progress { memos, ..Progress::default() },
        );
        Arc::new(Self {
            api,
            id,
            resource,
            controller: controller.clone(),
            object,
            progress: progress.into(),
        })
    }

    /// With this pass's own writes.
    pub fn current(&self) -> Arc<Object> {
        self.progress.lock().current.clone().unwrap_or_else(|| self.object.clone())
    }

    /// Catches up with others' edits, after a conflict. `None` if the object is gone, or is a successor.
    pub async fn reread(&self) -> Result<Option<Arc<Object>>, Failure> {
        let live = self.api.get(&self.resource, &self.id.key, Source::Unwatched).await?;
        let (live, mut progress) =
            (live.filter(|live| live.uid == self.object.uid), self.progress.lock());
        progress.is_gone |= live.is_none();
        let known = progress.current.as_ref().unwrap_or(&self.object).version;
        progress.was_edited |= live.as_ref().is_some_and(|live| live.version != known);
        progress.current = live.clone().or(progress.current.take());
        Ok(live)
    }

    pub fn is(&self, resource: &Resource, key: &Key) -> bool {
        self.id.key == *key && self.id.group_kind == resource.group_kind
    }

    /// Whether the manifest asks for this right.
    pub fn may(&self, verb: &str, resource: &Resource, key: &Key) -> bool {
        let (group, name) = (resource.group(), Some(key.name()));
        self.api.env.grants.allow_in(key.namespace(), verb, group, &resource.plural, name)
    }

    pub fn owner_reference(&self) -> Value {
        json!({
            "apiVersion": self.resource.api_version,
            "kind": self.id.kind(),
            "name": self.id.key.name(),
            "uid": self.object.uid,
            "controller": true,
            "blockOwnerDeletion": true,
        })
    }

    /// Sends a write that answers with the object.
    pub async fn write(&self, request: &ApiRequest) -> Result<Arc<Object>, Failure> {
        let written = self.api.send(request).await.and_then(Response::into_object);
        if self.is(&request.resource, &request.key) && request.subresource != Subresource::Scale {
            match &written {
                Ok(object) => self.progress.lock().current = Some(object.clone()),
                Err(failure) => {
                    self.progress.lock().is_gone |= failure.code == 404 && request.purpose.is_some()
                }
            }
        }
        written
    }

    /// Looks at an object before a write, which may then be needless. `None` if the plugin may not look.
    pub async fn peek(
        &self,
        resource: &Arc<Resource>,
        key: &Key,
    ) -> Result<Option<Option<Arc<Object>>>, Failure> {
        if self.is(resource, key) && self.resource.api_version == resource.api_version {
            return Ok(Some(Some(self.current())));
        }
        if !self.may("get", resource, key) {
            return Ok(None);
        }
        match self.api.get(resource, key, Source::Cache).await? {
            // No later call can make up for what a cleanup has missed.
            None if self.object.deleting => {
                self.api.get(resource, key, Source::Server).await.map(Some)
            }
            known => Ok(Some(known)),
        }
    }

    /// Notes a child that the call wants.
    pub fn note_child(&self, resource: &Arc<Resource>, child: &Arc<Object>) {
        let mut progress = self.progress.lock();
        progress.applied.insert(ObjectId::new(resource, &child.key));
        progress.has_retained |= child.is_retained();
        if self.object.deleting {
            progress.made_for_deletion.push((resource.clone(), child.clone()));
        }
    }

    pub fn skip_write(&self) {
        self.api.journal().skipped += 1;
    }

    /// Asks the server, since the cache may not know yet that the subject's children were orphaned.
    /// A child that was bound to it again after that would be collected.
    pub async fn confirm_alive(&self) -> Result<(), Failure> {
        match self.api.get(&self.resource, &self.id.key, Source::Unwatched).await? {
            Some(live) if live.uid == self.object.uid && live.deleting == self.object.deleting => {
                Ok(())
            }
            Some(_) => Err(Failure::conflict(format!("{} was deleted during the call", self.id))),
            None => {
                self.progress.lock().is_gone = true;
                Err(Failure::not_found(&self.id))
            }
        }
    }
}
