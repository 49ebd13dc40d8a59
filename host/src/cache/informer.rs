//! One running watch, and what its events mean for the dependents.

use std::sync::Arc;

use super::demand::Demand;
use super::dependencies::{Change, Dependencies};
use super::feed::Told;
use super::layout::{Layout, Role};
use super::reads::Reads;
use super::store::Store;
use crate::cluster::owner::Binding;
use crate::cluster::watch::{CANNOT_WATCH, Collection, Depth, Event, Form};
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::digest::fingerprint;
use crate::common::failure::Failure;
use crate::common::task::Task;
use crate::contract::kind::Scope;

pub struct Informer {
    pub role: Role,
    pub collection: Collection,
    pub group_kind: Arc<str>,
    pub store: Store,
    /// For the watches of an unmanaged plugin.
    pub told: Option<Told>,
    /// A follower has these in place of a store.
    pub reads: Reads,
    pub demand: Demand,
    /// Whether it has listed since it was last started.
    pub synced: bool,
    pub failure: Option<Failure>,
    /// Tells this run's events from those of one that was replaced.
    pub run: u64,
    pub task: Option<Task>,
    /// For a follower: whether a call has asked for it since the last sweep.
    pub wanted: bool,
    /// Whether any object held a finalizer when that was last signalled.
    pub had_finalizers: bool,
}

/// A dependent to wake, and the object whose change is why. With none, it is backlog.
pub type Wakeup = (ObjectId, Option<ObjectId>);

fn owner_of(object: &Object, layout: &Layout) -> Option<ObjectId> {
    let owner = object.owner.as_ref()?;
    let (_, scope) = layout.controlled.iter().find(|(kind, _)| **kind == *owner.id.group_kind)?;
    Some(match (scope, owner.binding) {
        (Scope::Cluster, Binding::Reference) => {
            ObjectId { key: Key::new("", owner.id.key.name()), ..owner.id.clone() }
        }
        _ => owner.id.clone(),
    })
}

impl Informer {
    pub fn new(role: Role, collection: Collection) -> Self {
        let group_kind: Arc<str> =
            crate::common::names::group_kind(&collection.api_version, &collection.kind).into();
        let is_routed = role != Role::Follower && collection.form != Form::WithoutManagedFields;
        let store = Store::new(&group_kind);
        Self {
            role,
            told: is_routed.then(|| Told::new(&collection)),
            collection,
            group_kind,
            store: if is_routed { store.with_terms() } else { store },
            reads: Reads::default(),
            demand: Demand::default(),
            synced: false,
            failure: None,
            run: 0,
            task: None,
            wanted: true,
            had_finalizers: false,
        }
    }

    pub fn id(&self, key: &Key) -> ObjectId {
        ObjectId { group_kind: self.group_kind.clone(), key: key.clone() }
    }

    /// Whether it has neither listed nor failed yet.
    pub fn is_starting(&self) -> bool {
        !self.synced && self.failure.is_none()
    }

    pub fn is_sound(&self) -> bool {
        self.synced && self.failure.is_none()
    }

    /// The same in every replica.
    pub fn name(&self, manager: &str) -> String {
        let Collection { api_version, kind, namespace, labels, fields, .. } = &self.collection;
        let role = match (self.role, self.collection.form) {
            (Role::Follower, _) => "follower",
            (_, Form::WithoutManagedFields) => "",
            (_, Form::Whole) => "whole",
            (_, Form::Metadata) => "metadata",
        };
        fingerprint(
            [manager, role, api_version, kind, namespace, labels, fields].map(str::as_bytes),
        )
    }

    pub fn spans(&self, namespace: &str) -> bool {
        self.collection.namespace.is_empty() || self.collection.namespace == namespace
    }

    pub fn stores(&self, resource: &Resource, key: &Key) -> bool {
        self.role != Role::Follower
            && self.collection.form != Form::Metadata
            && self.collection.api_version == resource.api_version
            && self.spans(key.namespace())
    }

    /// Whether a follower tells of this object. One with no name stands for a list.
    pub fn follows(&self, object: &ObjectId) -> bool {
        let named =
            || self.collection.clone().named(object.key.name(), Depth::Named) == self.collection;
        object.group_kind == self.group_kind
            && self.spans(object.key.namespace())
            && (self.collection.depth == Depth::Changes || named())
    }

    /// Every dependent that has something here: each primary, and each owner that the host cleans up after.
    pub fn dependents<'a>(&'a self, layout: &'a Layout) -> impl Iterator<Item = (ObjectId, u64)> {
        self.store.all().filter_map(move |object| match self.role {
            Role::Primary => Some((self.id(&object.key), object.version)),
            _ if object.owner.as_ref()?.binding == Binding::Tracked => {
                Some((owner_of(object, layout)?, 0))
            }
            _ => None,
        })
    }

    pub fn handle(
        &mut self,
        event: Event,
        dependencies: &mut Dependencies,
        layout: &Layout,
    ) -> Vec<Wakeup> {
        let mut woken = Vec::new();
        let stores = self.role != Role::Follower;
        if let (Event::Changed(object) | Event::Deleted(object), false) = (&event, stores) {
            let (altered, id) =
                (self.reads.hear(object, matches!(event, Event::Deleted(_))), self.id(&object.key));
            woken.extend(
                dependencies
                    .listers(&altered, &id)
                    .into_iter()
                    .map(|lister| (lister, Some(id.clone()))),
            );
        }
        let mut tell = |informer: &Self, object: &Object, change, news| {
            woken.extend(informer.tell(object, change, news, dependencies, layout));
        };
        match event {
            Event::Listing => self.store.begin_list(),
            Event::Listed(object) => {
                if self.store.listed(&object) && self.synced {
                    tell(self, &object, Change { version: 0, deleted: false }, true);
                }
            }
            Event::Changed(object) => {
                let news = stores && self.store.changed(&object);
                tell(self, &object, Change { version: object.version, deleted: false }, news);
            }
            Event::Deleted(object) => {
                let news = stores
                    && self.store.removed(&object, |known| self.collection.surely_selects(known));
                tell(self, &object, Change { version: object.version, deleted: true }, news);
            }
            Event::Synced(version) => {
                for object in self.store.end_list(version) {
                    tell(self, &object, Change { version: 0, deleted: true }, true);
                }
                if !stores {
                    self.reads = Reads::new(&self.group_kind, version);
                }
                let had_failed = self.failure.take().is_some();
                let was_synced = std::mem::replace(&mut self.synced, true);
                if !stores && (was_synced || had_failed) {
                    // A follower does not list, so anything may have changed.
                    let missed = dependencies.followed().filter(|(object, _)| self.follows(object));
                    woken.extend(missed.map(|(_, dependent)| (dependent.clone(), None)));
                } else if !was_synced || (had_failed && self.role == Role::Children) {
                    woken.extend(self.dependents(layout).map(|(dependent, _)| (dependent, None)));
                }
            }
            Event::Failed(failure) => {
                if failure.code == 404 {
                    self.store.begin_list();
                    for object in self.store.end_list(0) {
                        tell(self, &object, Change { version: 0, deleted: true }, true);
                    }
                }
                // What was read in the belief that this watch follows it must now be polled.
                if self.failure.is_none() && matches!(failure.code, 403 | CANNOT_WATCH) {
                    let unwatched = dependencies
                        .readers_of(&self.group_kind)
                        .filter(|_| self.role != Role::Primary);
                    woken.extend(unwatched.map(|dependent| (dependent.clone(), None)));
                }
                self.failure = Some(failure);
            }
            Event::Resumed => {
                // A cleanup may have waited for these children.
                if self.failure.take().is_some() && self.role == Role::Children {
                    woken.extend(self.dependents(layout).map(|(dependent, _)| (dependent, None)));
                }
            }
        }
        woken
    }

    fn tell(
        &self,
        object: &Object,
        change: Change,
        news: bool,
        dependencies: &mut Dependencies,
        layout: &Layout,
    ) -> impl Iterator<Item = Wakeup> + use<> {
        let id = self.id(&object.key);
        let mut woken = dependencies.hear(&id, change);
        // An object concerns its own reconcile and its owner's, even if they did not read it.
        let concerned = match self.role {
            Role::Primary if news => Some(id.clone()),
            Role::Children if news => owner_of(object, layout),
            _ => None,
        };
        woken.extend(concerned.filter(|dependent| !dependencies.holds(dependent, &id)));
        // An object that deleted itself is woken too, so that the host forgets what it kept about it.
        woken.extend((self.role == Role::Primary && change.deleted).then(|| id.clone()));
        woken.into_iter().map(move |dependent| (dependent, Some(id.clone())))
    }
}
