//! Runs an operator-sdk Ansible project. Ansible forks and needs files, so this plugin only decides
//! when a run is due, and a Job in the operator's image does it with the code in `runner/`.
//!
//! `oarlock build` replaces the two files in `project/` with those of a real project.

mod conditions;
mod config;
mod drift;
mod due;
mod input;
mod job;
mod mark;
mod progress;
mod project;
mod ready;
mod reconcile;
mod record;
mod runs;
mod slots;
mod state;
mod subject;
mod time;

use oarlock_sdk::prelude::*;

use crate::project::{Project, Watch, leak};
use crate::subject::OBJECT_LABEL;

struct AnsibleOperator;

impl Operator for AnsibleOperator {
    fn describe(plugin: Plugin) -> Plugin {
        let project = Project::embedded();
        let mut plugin = plugin
            .name(&project.name)
            .version(project.version())
            .declare(include_str!("../project/manifest.json"));
        for (at, watch) in project.watches.iter().enumerate() {
            let mut controller = controller(watch).child_namespace(&project.namespace);
            if project.watches[..at].iter().any(|earlier| earlier.kind == watch.kind) {
                controller = controller.named(leak(&format!("{}-{at}", watch.kind.to_lowercase())));
            }
            plugin = plugin.control(controller).permit(watch.target(), &["patch"]);
            if watch.manage_status {
                plugin = plugin.permit_subresource(watch.target(), "status", &["patch"]);
            }
        }
        plugin
    }
}

fn controller(watch: &'static Watch) -> Controller {
    let (kind, owned) = (watch.target(), [kinds::CONFIG_MAP, kinds::JOB, kinds::SECRET]);
    let mut controller = Controller::new(kind, reconcile::reconcile).labels(&watch.selector);
    if owned.contains(&kind) || kind == kinds::POD {
        // What a run is made of must not have runs of its own.
        let selector = leak(&format!("{},!{OBJECT_LABEL}", watch.selector));
        controller = controller.labels(selector.trim_start_matches(','));
    }
    if !watch.has_ready() {
        controller = controller.leaves_status();
    }
    if let Some(finalizer) = &watch.finalizer {
        controller = controller.finalize(reconcile::reconcile).also_finalizes(&finalizer.name);
    }
    owned.into_iter().fold(controller, Controller::owns)
}

oarlock_sdk::export!(AnsibleOperator);
