//! The Secret and the Job of one run.

use oarlock_sdk::prelude::*;

use crate::config::Config;
use crate::project::Project;
use crate::subject::{OBJECT_LABEL, Subject, items};
use crate::time::SECOND;

const RUN_FOLDER: &str = "/oarlock/run";
const WORK_FOLDER: &str = "/oarlock/work";
/// The runner keeps the deadline itself, and says in which task it passed. The Job's own deadline is
/// for a pod that never starts, and leaves this many more seconds to pull the image.
const TIME_TO_START: u64 = 300;

macro_rules! runner {
    ($($file:literal),*) => { &[$(($file, include_str!(concat!("../runner/", $file)))),*] };
}

/// The operator's image does not have the runner, so it travels with each run.
const RUNNER: &[(&str, &str)] = runner![
    "__main__.py",
    "api.py",
    "dependents.py",
    "events.py",
    "forward.py",
    "owner.py",
    "place.py",
    "play.py",
    "pod_secrets.py",
    "proxy.py",
    "record.py",
    "redaction.py",
    "variables.py"
];

fn append(list: &mut Value, more: impl IntoIterator<Item = Value>) {
    *list = items(list).iter().cloned().chain(more).collect();
}

/// The manager's pod, as far as the project and the config decide it.
pub fn pod(config: &Config) -> Value {
    let (mut pod, mut container) =
        (Value::Object(config.pod.clone()), Value::Object(config.container.clone()));
    let paths = [
        ("--ansible-roles-path", "ANSIBLE_ROLES_PATH"),
        ("--ansible-collections-path", "ANSIBLE_COLLECTIONS_PATH"),
    ];
    for (flag, name) in paths {
        append(
            &mut container["env"],
            config.flag(flag).map(|path| json!({ "name": name, "value": path })),
        );
    }
    pod["serviceAccountName"] = config.service_account.as_str().into();
    pod["containers"] = json!([container]);
    pod
}

pub fn secret(subject: &Subject, id: &str, run: &Value) -> Value {
    let mut files = json!({ "run.json": run.to_string() });
    for (name, source) in RUNNER {
        files[*name] = (*source).into();
    }
    subject.child(kinds::SECRET, id, json!({ "immutable": true, "stringData": files }))
}

pub fn job(subject: &Subject, id: &str) -> Value {
    let (config, mut pod) = (&subject.config, pod(&subject.config));
    pod["restartPolicy"] = "Never".into();
    pod["automountServiceAccountToken"] = true.into();
    let volumes = [
        json!({ "name": "oarlock-run", "secret": { "secretName": id } }),
        json!({ "name": "oarlock-work", "emptyDir": {} }),
    ];
    append(&mut pod["volumes"], volumes);

    let container = &mut pod["containers"][0];
    container["name"] = container["name"].as_str().unwrap_or("manager").into();
    container["command"] = json!(["python3", "-u", RUN_FOLDER, WORK_FOLDER]);
    container["terminationMessagePolicy"] = "FallbackToLogsOnError".into();
    let mounts = [
        json!({ "name": "oarlock-run", "mountPath": RUN_FOLDER, "readOnly": true }),
        json!({ "name": "oarlock-work", "mountPath": WORK_FOLDER }),
    ];
    append(&mut container["volumeMounts"], mounts);

    // Network policies select the manager's labels, and some roles read them from their own pod.
    let mut metadata = Value::Object(Project::embedded().metadata.clone());
    metadata["labels"][OBJECT_LABEL] = subject.meta("uid").into();
    let spec = json!({
        // The plugin retries, with the newest input.
        "backoffLimit": 0,
        "activeDeadlineSeconds": config.deadline.div_ceil(SECOND) + TIME_TO_START,
        "ttlSecondsAfterFinished": config.keep_jobs.div_ceil(SECOND),
        "template": { "metadata": metadata, "spec": pod },
    });
    subject.child(kinds::JOB, id, json!({ "spec": spec }))
}

/// The condition with which a Job has ended, if it has.
pub fn ending(job: &Value) -> Option<&Value> {
    items(&job["status"]["conditions"]).iter().find(|condition| {
        condition["status"] == "True"
            && (condition["type"] == "Complete" || condition["type"] == "Failed")
    })
}

pub fn log_command(config: &Config, id: &str) -> String {
    format!("kubectl logs --namespace {} job/{id}", config.namespace)
}

#[test]
fn every_file_of_the_runner_travels() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/runner")).unwrap();
    for name in folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        assert!(!name.ends_with(".py") || RUNNER.iter().any(|(file, _)| *file == name), "{name}");
    }
}
