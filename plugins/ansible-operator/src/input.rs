//! What a run is given, and the fingerprint by which the plugin knows that it has been given that.

use oarlock_sdk::prelude::*;

use crate::project::Project;
use crate::state::{Dependent, Run};
use crate::subject::Subject;
use crate::time::SECOND;
use crate::{job, mark, record};

/// The part of `run.json` on which a run's effects depend, apart from the object.
fn task(subject: &Subject) -> Value {
    let Subject { watch, config, .. } = subject;
    let (mut role, mut playbook, mut vars) = (&watch.role, &watch.playbook, watch.vars.clone());
    if let Some(finalizer) = watch.finalizer.as_ref().filter(|_| subject.is_deleting()) {
        if finalizer.role.is_some() || finalizer.playbook.is_some() {
            (role, playbook) = (&finalizer.role, &finalizer.playbook);
        }
        vars.extend(finalizer.vars.clone());
    }
    json!({
        "role": role,
        "playbook": playbook,
        "vars": vars,
        "snakeCase": watch.snake_case_parameters,
        "trustSpec": watch.mark_unsafe.map_or(config.trust_specs, |is_marked| !is_marked),
        "injectOwner": !config.is_off("--inject-owner-ref"),
        "watchDependents": watch.watch_dependent_resources,
        "watchClusterScoped": watch.watch_cluster_scoped_resources,
        "blacklist": watch.blacklist,
        "ansibleArgs": config.flag("--ansible-args").unwrap_or_default(),
    })
}

/// The runner's own code is left out, so that a build with a newer Oarlock repeats no run.
pub fn fingerprint(subject: &Subject) -> String {
    let object = mark::of_primary(&subject.object, subject.watch.watch_annotations_changes);
    let pod = json!([Project::embedded().metadata, job::pod(&subject.config)]);
    let all = json!([object, subject.is_deleting(), task(subject), pod]);
    names::fingerprint(&all.to_string())
}

/// The runner's `run.json`.
pub fn document(subject: &Subject, run: &Run, dependents: &[Dependent]) -> Result<Value> {
    let mut all = task(subject);
    all["id"] = run.id.as_str().into();
    all["record"] = json!({ "namespace": subject.config.namespace, "name": record::name(subject) });
    all["object"] = subject.object.clone();
    all["pod"] = job::pod(&subject.config);
    all["dependents"] = json!(dependents);
    all["verbosity"] = subject.verbosity()?.into();
    all["deadlineSeconds"] = subject.config.deadline.div_ceil(SECOND).into();
    Ok(all)
}
