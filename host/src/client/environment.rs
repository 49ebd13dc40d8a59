//! What the layers of the client know of a plugin and its revision.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Instant;

use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::sync::{OnceCell, Semaphore};

use crate::cluster::{Key, Object, Resource};
use crate::common::failure::Failure;
use crate::common::names::{self, Namespaces};
use crate::contract::grants::Grants;
use crate::contract::manifest::Manifest;
use crate::contract::settings::{HttpSettings, Limits, Settings};

const LISTS_AT_ONCE: usize = 4;

/// It is empty until its request has been answered.
type Document = Arc<OnceCell<Arc<Value>>>;

/// What all calls of one revision share.
pub struct Environment {
    /// Differs for each that is made.
    pub serial: u64,
    pub plugin: String,
    pub manager: String,
    pub finalizer: String,
    pub children_finalizer: String,
    pub held_finalizer: String,
    pub protected: Namespaces,
    /// Empty for all.
    pub namespaces: Vec<String>,
    pub page_size: u32,
    pub largest_reply: usize,
    pub public_secret_keys: Vec<String>,
    pub manifest: Arc<Manifest>,
    pub grants: Grants,
    /// By kind, the fields of a status that the API server has said its schema lacks.
    pub undeclared: Mutex<HashMap<Arc<str>, BTreeSet<String>>>,
    /// The kinds, each with a watched namespace or none, on which RBAC has refused a finalizer.
    pub refused_finalizers: Mutex<BTreeSet<(Arc<str>, String)>>,
    /// A permit for each list that is on its way, since each may bring megabytes.
    pub lists: Semaphore,
    pub http: HttpSettings,
    /// By path, the documents of discovery that were lately asked for, and when.
    pub discovered: Mutex<HashMap<String, (Instant, Document)>>,
    /// The kind of each group version and plural that a path has named.
    pub kinds: Mutex<HashMap<(String, String), String>>,
    /// Locked while a held object is let go.
    pub letting_go: tokio::sync::Mutex<()>,
    /// Whether any call has sent an `http` request.
    pub calls_out: AtomicBool,
}

impl Environment {
    pub fn new(
        plugin: &str,
        protected: &Namespaces,
        manifest: &Arc<Manifest>,
        settings: &Settings,
        limits: &Limits,
    ) -> Arc<Self> {
        static MADE: AtomicU64 = AtomicU64::new(1);
        // The `rest` import puts an envelope around a list's items.
        let envelope = if manifest.unmanaged { limits.host_call_bytes / 64 } else { 0 };
        Arc::new(Self {
            serial: MADE.fetch_add(1, Ordering::Relaxed),
            plugin: plugin.into(),
            manager: names::field_manager(plugin),
            finalizer: protected.finalizer(plugin),
            children_finalizer: protected.children_finalizer(plugin),
            held_finalizer: protected.held_finalizer(plugin),
            protected: protected.clone(),
            namespaces: settings.namespaces.clone(),
            page_size: settings.page_size,
            largest_reply: limits.host_call_bytes - envelope,
            public_secret_keys: settings.public_secret_keys.clone(),
            manifest: manifest.clone(),
            grants: Grants::of(manifest),
            undeclared: Mutex::default(),
            refused_finalizers: Mutex::default(),
            lists: Semaphore::new(LISTS_AT_ONCE),
            http: settings.http,
            discovered: Default::default(),
            kinds: Default::default(),
            letting_go: Default::default(),
            calls_out: AtomicBool::default(),
        })
    }

    /// "All namespaces" is, for a plugin that is kept to some, each of those in turn.
    pub fn everywhere(&self, resource: &Resource) -> Vec<&str> {
        match &self.namespaces[..] {
            some @ [_, ..] if resource.namespaced => some.iter().map(String::as_str).collect(),
            _ => vec![""],
        }
    }

    pub fn parse(&self, text: &str, resource: &Resource) -> Result<Arc<Object>, Failure> {
        Object::read(text, resource, &self.manager, self.manifest.unmanaged).map(Arc::new)
    }

    /// An object with nothing but its name, in place of one that is gone or cannot be read.
    pub fn stand_in(&self, key: &Key, resource: &Resource) -> Result<Arc<Object>, Failure> {
        let named = json!({ "metadata": { "namespace": key.namespace(), "name": key.name() } });
        self.parse(&named.to_string(), resource)
    }

    pub fn is_protected(&self, resource: &Resource, object: &Object) -> bool {
        self.protected.protect(&resource.group_kind, object.key.namespace(), object.key.name())
    }
}
