//! The project of an operator whose work goes on running in pods.

use std::path::Path;

use anyhow::ensure;
use serde_json::{Value, json};

use super::layout::Layout;
use super::{manager, roles};
use crate::common::json::Json;
use crate::contract::kind::KindRef;
use crate::contract::manifest::Manifest;
use crate::develop::tools::warn;

pub struct Workload {
    pub name: String,
    /// The `crds` of a manifest, and the kinds that they define.
    pub crds: Vec<Value>,
    pub defined: Vec<KindRef>,
    /// The rules of the operator's roles as they are: for the cluster, and for its own namespace.
    pub rules: Vec<Value>,
    pub local_rules: Vec<Value>,
    /// The manager's pod: its metadata, its spec without the containers, and the manager's container.
    pub metadata: Value,
    pub pod: Value,
    pub container: Value,
}

impl Layout {
    pub fn workload(&self, project: &Path) -> anyhow::Result<Workload> {
        ensure!(self.file.is_empty(), "--file is not for this project, whose pods can mount files");
        let documents = self.documents(project)?;
        let (name, crds) = (self.name(project)?, documents.definitions());
        let webhooks = ["MutatingWebhookConfiguration", "ValidatingWebhookConfiguration"];
        ensure!(
            documents.of_kinds(&webhooks).next().is_none()
                && crds.iter().all(|crd| crd["conversion"] != true),
            "the project has webhooks, which a plugin for its roles cannot serve"
        );
        let manifest = json!({ "manifestVersion": 1, "name": name, "crds": crds });
        let defined = Vec::from_iter(Manifest::parse(&manifest.to_string())?.defined_kinds());
        let (mut rules, mut local_rules) = (Vec::new(), Vec::new());
        for role in roles::of_manager(&documents)? {
            let all = if role.is_local { &mut local_rules } else { &mut rules };
            all.extend_from_slice(role.object["rules"].items());
        }
        if self.widening.widen_roles {
            rules.append(&mut local_rules);
        }

        let template = manager::template(&documents)?.unwrap_or(&Value::Null);
        let [labels, annotations] = ["labels", "annotations"].map(|key| &template["metadata"][key]);
        let metadata = json!({ "labels": labels, "annotations": annotations });
        let mut pod = template.get("spec").cloned().unwrap_or(json!({}));
        let containers = pod.remove("containers").unwrap_or_default();
        let container = manager::container(containers.items()).cloned().unwrap_or(json!({}));
        if containers.items().len() > 1 {
            warn(&format!("of the manager's containers, only {} runs", container["name"]));
        }
        Ok(Workload { name, crds, defined, rules, local_rules, metadata, pod, container })
    }
}
