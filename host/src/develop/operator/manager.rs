//! Reads the manager's Deployment, which has the operator's default arguments and environment.

use anyhow::ensure;
use serde_json::{Value, json};

use super::documents::Documents;
use crate::common::json::Json;
use crate::develop::tools::warn;

/// What the host does in the operator's place, or what an operator only writes to.
fn is_needless(volume: &Value) -> bool {
    volume.get("emptyDir").is_some() || volume["name"].text().contains("cert")
}

/// The pod template of the manager's Deployment. `None` if the manifests have no Deployment.
pub fn template(documents: &Documents) -> anyhow::Result<Option<&Value>> {
    let deployments = Vec::from_iter(documents.of_kinds(&["Deployment"]));
    ensure!(
        deployments.len() <= 1,
        "the manifests have {} Deployments; keep only the manager's",
        deployments.len()
    );
    Ok(deployments.first().copied().map(|deployment| &deployment["spec"]["template"]))
}

/// A proxy may come before the manager in the list, so the scaffold's name for it counts first.
pub fn container(containers: &[Value]) -> Option<&Value> {
    containers.iter().find(|each| each["name"] == "manager").or(containers.first())
}

/// The `process` of a manifest.
pub fn process(documents: &Documents) -> anyhow::Result<Value> {
    let Some(template) = template(documents)? else { return Ok(json!({})) };
    let pod = &template["spec"];
    let container = container(pod["containers"].items()).unwrap_or(&Value::Null);
    ensure!(
        container["envFrom"].items().is_empty(),
        "the manager's Deployment has `envFrom`, which a plugin cannot have; name each variable in `env`, with a secretKeyRef or a configMapKeyRef"
    );
    let mut env = json!({});
    for variable in container["env"].items() {
        let (name, source) = (variable["name"].text(), &variable["valueFrom"]);
        let field = source["fieldRef"]["fieldPath"].text();
        if source.get("resourceFieldRef").is_some()
            || field.starts_with("status.")
            || ["spec.nodeName", "metadata.uid"].contains(&field)
        {
            warn(&format!(
                "{name} is left unset, since a plugin has no Pod; if the operator needs it, set it in config.yaml"
            ));
        } else {
            env[name] = [source, &variable["value"]]
                .into_iter()
                .find(|value| !value.is_null())
                .cloned()
                .unwrap_or("".into());
        }
    }
    for mount in container["volumeMounts"].items() {
        if !pod["volumes"]
            .items()
            .iter()
            .any(|volume| volume["name"] == mount["name"] && is_needless(volume))
        {
            let path = mount["mountPath"].text();
            warn(&format!(
                "nothing is mounted at {path}; give what the operator reads there with --file, or under `files` in config.yaml"
            ));
        }
    }
    let command = container["command"].items();
    let args = Vec::from_iter(command.iter().skip(1).chain(container["args"].items()));
    Ok(json!({ "command": command.first(), "args": args, "env": env }))
}
