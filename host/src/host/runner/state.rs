//! What a runner keeps from one step to the next.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Instant;

use tokio::sync::{Notify, watch};

use super::inputs::{Inputs, Recorded};
use super::jobs::Inquiries;
use super::shared::Shared;
use crate::common::failure::Failure;
use crate::contract::plugin_object::{PluginStatus, RevisionEntry};
use crate::controller::{Active, Plugin};
use crate::host::election::Term;
use crate::host::job::Job;
use crate::rollout::delete_guard::Enforcement;
use crate::source::config_map::Recipe;
use crate::source::revision::Revision;

/// `None` while it is not known yet.
pub(super) type Pending<T> = Option<Result<T, Failure>>;

pub struct Runner {
    pub(super) shared: Arc<Shared>,
    pub(super) plugin: Arc<Plugin>,
    pub(super) inputs: watch::Receiver<Inputs>,
    pub(super) term: Term,
    pub(super) wakeup: Arc<Notify>,
    /// The term in which `status` was read from the cluster, and since when it is this runner's.
    pub(super) leading: Option<u64>,
    pub(super) status: PluginStatus,
    /// The Plugin object as it is known to be, and its version.
    pub(super) written: Option<(Recorded, u64)>,
    /// The text of the settings in force.
    pub(super) settings_text: String,
    /// Counts the reasons to check permissions again, and when the last was.
    pub(super) rechecks: (u64, Instant),
    pub(super) lacks_permissions: bool,
    /// Whether something has changed for which every object is to run again.
    pub(super) retries_all: bool,
    /// Since when the ConfigMap has been gone.
    pub(super) gone_since: Option<Instant>,
    /// The ConfigMap's revision with its settings, unless it is the one that runs.
    pub(super) prepared: Option<Arc<Active>>,
    /// The guards of the running revision and of the candidate, each with what it was made for.
    pub(super) enforcements: [Option<(String, Enforcement)>; 2],
    pub(super) inquiries: Inquiries,
    /// Warnings that are not a change of a condition, and have no Event yet.
    pub(super) unannounced: Vec<(&'static str, String)>,
    pub(super) candidate: Job<(Recipe, Option<String>), Arc<Revision>>,
    pub(super) restored: Job<String, Arc<Revision>>,
    pub(super) rescoped: Job<[String; 2], ()>,
    pub(super) access: Job<(String, Vec<String>, u64), ()>,
    pub(super) injection: Job<Vec<String>, &'static str>,
    pub(super) early_injection: Job<Vec<String>, &'static str>,
    pub(super) leftovers: Job<(), ()>,
    pub(super) held_access: Job<Vec<String>, ()>,
    pub(super) strays: Job<Vec<String>, ()>,
    pub(super) census: Job<(), BTreeMap<String, usize>>,
    pub(super) finalizer_right: Job<(), ()>,
    pub(super) signature: Job<[String; 2], RevisionEntry>,
}

impl Runner {
    pub fn new(shared: Arc<Shared>, plugin: Arc<Plugin>, inputs: watch::Receiver<Inputs>) -> Self {
        let wakeup = Arc::new(Notify::new());
        Self {
            term: shared.term.clone(),
            shared,
            plugin,
            inputs,
            leading: None,
            status: PluginStatus::default(),
            written: None,
            settings_text: String::new(),
            rechecks: (0, Instant::now()),
            lacks_permissions: false,
            retries_all: false,
            gone_since: None,
            prepared: None,
            enforcements: Default::default(),
            inquiries: Inquiries::new(&wakeup),
            unannounced: Vec::new(),
            candidate: Job::new(&wakeup),
            restored: Job::new(&wakeup),
            rescoped: Job::new(&wakeup),
            access: Job::new(&wakeup),
            injection: Job::new(&wakeup),
            early_injection: Job::new(&wakeup),
            leftovers: Job::new(&wakeup),
            held_access: Job::new(&wakeup),
            strays: Job::new(&wakeup),
            census: Job::new(&wakeup),
            finalizer_right: Job::new(&wakeup),
            signature: Job::new(&wakeup),
            wakeup,
        }
    }

    /// Ends what only a leader does, and only for a plugin that has a ConfigMap.
    pub(super) fn drop_leaders_work(&mut self) {
        (self.prepared, self.enforcements) = Default::default();
        self.inquiries.cancel_unless(&[]);
        self.injection.cancel();
        self.early_injection.cancel();
        self.held_access.cancel();
        self.strays.cancel();
        self.census.cancel();
        self.finalizer_right.cancel();
        self.signature.cancel();
    }
}
