//! Which watches a revision needs, given its settings and its permissions.

use crate::cluster::Resource;
use crate::cluster::watch::{Collection, Depth, Form};
use crate::common::{names, selector};
use crate::contract::grants::Grants;
use crate::contract::kind::{KindRef, Scope};
use crate::contract::manifest::{Manifest, Watch};
use crate::contract::settings::Settings;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// The objects that a controller reconciles.
    Primary,
    /// The objects of an owned kind that have the plugin's label.
    Children,
    /// Those of any other kind that an unmanaged plugin watches.
    Watched,
    /// Keeps what was read of a kind, and tells of changes to it.
    Follower,
}

#[derive(Default)]
pub struct Layout {
    pub(super) stored: Vec<(Role, Collection)>,
    /// The kind of each controller, and its scope.
    pub(super) controlled: Vec<(String, Scope)>,
    pub(super) page_size: u32,
    /// The memory that the caches and the dependencies may take.
    pub(super) budget: usize,
    pub(super) is_unmanaged: bool,
    namespaces: Vec<String>,
    grants: Grants,
}

/// One for each of the namespaces, or one for all.
fn split(kind: &KindRef, namespaces: &[String], labels: &str, fields: &str) -> Vec<Collection> {
    let (everywhere, is_namespaced) = ([String::new()], kind.scope == Scope::Namespaced);
    let collection = |namespace: &String| Collection {
        labels: labels.into(),
        fields: fields.into(),
        namespaced: Some(is_namespaced),
        ..Collection::new(&kind.api_version, &kind.kind, namespace)
    };
    if is_namespaced && !namespaces.is_empty() { namespaces } else { &everywhere }
        .iter()
        .map(collection)
        .collect()
}

impl Layout {
    pub fn new(plugin: &str, manifest: &Manifest, settings: &Settings, budget: usize) -> Self {
        let mut layout = Self {
            page_size: settings.page_size,
            budget,
            is_unmanaged: manifest.unmanaged,
            namespaces: settings.namespaces.clone(),
            grants: Grants::of(manifest),
            ..Self::default()
        };
        let label = format!("{}={plugin}", names::PLUGIN_LABEL);
        for watch in &manifest.watches {
            let is_primary = manifest.controllers.iter().any(|each| each.target == watch.target);
            let role = if is_primary { Role::Primary } else { Role::Watched };
            Self::collections(watch, settings)
                .into_iter()
                .for_each(|each| layout.add_one(role, each));
        }
        for controller in manifest.controllers.iter().filter(|_| !manifest.unmanaged) {
            let labels = selector::both(&controller.label_selector, &settings.label_selector);
            let fields = selector::both(&controller.field_selector, &settings.field_selector);
            layout.add(Role::Primary, &controller.target, &labels, &fields);
            let homes = match &controller.child_namespace {
                Some(only) => std::slice::from_ref(only),
                None => settings.namespaces.as_slice(),
            };
            let children = controller.owns.iter().flat_map(|child| split(child, homes, &label, ""));
            children.for_each(|each| layout.add_one(Role::Children, each));
            layout.controlled.push((controller.target.group_kind(), controller.target.scope));
        }
        layout
    }

    /// What is watched for one of the manifest's watches.
    pub fn collections(watch: &Watch, settings: &Settings) -> Vec<Collection> {
        let namespaces = if watch.namespace.is_empty() {
            &settings.namespaces
        } else {
            std::slice::from_ref(&watch.namespace)
        };
        let form = if watch.metadata_only { Form::Metadata } else { Form::Whole };
        let all = split(&watch.target, namespaces, &watch.label_selector, &watch.field_selector);
        // With the settings' namespaces, it has no rights in any other.
        let is_allowed = |each: &Collection| {
            each.namespace.is_empty()
                || settings.namespaces.is_empty()
                || settings.namespaces.contains(&each.namespace)
        };
        all.into_iter().filter(is_allowed).map(|each| Collection { form, ..each }).collect()
    }

    /// Also serves a canary's candidate, which reconciles the same objects.
    pub fn shared_with(mut self, candidate: Self) -> Self {
        for (role, collection) in candidate.stored {
            if role == Role::Children || candidate.is_unmanaged {
                self.add_one(role, collection);
            }
        }
        self.grants.0.extend(candidate.grants.0);
        self
    }

    fn add(&mut self, role: Role, kind: &KindRef, labels: &str, fields: &str) {
        split(kind, &self.namespaces, labels, fields)
            .into_iter()
            .for_each(|each| self.add_one(role, each));
    }

    fn add_one(&mut self, role: Role, collection: Collection) {
        let entry = (role, collection);
        if !self.stored.contains(&entry) {
            self.stored.push(entry);
        }
    }

    /// The watch that would follow a read, if the permissions allow one. None is ever widened.
    pub(super) fn follower(
        &self,
        resource: &Resource,
        namespace: &str,
        name: Option<&str>,
    ) -> Option<Collection> {
        let allows = |namespace: &str, verb: &str, name: Option<&str>| {
            self.grants.allow_in(namespace, verb, resource.group(), &resource.plural, name)
        };
        let can_watch_all =
            |namespace: &str| allows(namespace, "list", None) && allows(namespace, "watch", None);
        let form = if self.is_unmanaged { Form::Whole } else { Form::WithoutManagedFields };
        if can_watch_all(namespace) {
            // One watch for all namespaces, or their number would grow with the cluster.
            let namespace =
                if self.namespaces.is_empty() && can_watch_all("") { "" } else { namespace };
            return Some(Collection {
                depth: Depth::Changes,
                form,
                ..Collection::all(resource, namespace)
            });
        }
        let name = name.filter(|name| allows(namespace, "watch", Some(*name)))?;
        Some(Collection { form, ..Collection::all(resource, namespace).named(name, Depth::Named) })
    }

    pub(super) fn follows_as(&self, other: &Self) -> bool {
        self.namespaces == other.namespaces
            && self.grants == other.grants
            && self.is_unmanaged == other.is_unmanaged
    }
}
