//! The Kubernetes objects with which a project deploys its operator.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde_json::{Value, json};

use crate::common::json::Json;
use crate::common::yaml;
use crate::contract::crd;
use crate::develop::assets::walk;
use crate::develop::tools::warn;

const ROLE: &str = "config/rbac/role.yaml";
const MANAGER: &str = "config/manager/manager.yaml";
const SCAFFOLDED: [&str; 4] = ["config/crd/bases", ROLE, "config/webhook/manifests.yaml", MANAGER];
const NARROWING: [&str; 3] = ["namespaceSelector", "objectSelector", "matchConditions"];
const RENDER: &str =
    "save the output of `kustomize build config/default`, and pass it as --manifests";

pub struct Documents {
    objects: Vec<Value>,
    /// The definitions that a kustomize patch sends to the conversion webhook.
    converted: Vec<String>,
}

/// One mapping, which is empty if there is no such file.
pub fn read_if_present(path: &Path) -> anyhow::Result<Value> {
    let text = if path.exists() { yaml::read_text(path)? } else { String::new() };
    yaml::mapping(&text).map_err(|cause| anyhow!("{}: {cause}", path.display()))
}

fn read(file: &Path) -> anyhow::Result<Vec<Value>> {
    yaml::objects(&yaml::read_text(file)?, &[])
        .map_err(|cause| anyhow!("{}: {cause}", file.display()))
}

/// The file of each patch in a folder's kustomization. One that is written in place has none.
fn patches(folder: &Path) -> anyhow::Result<Vec<Option<PathBuf>>> {
    let kustomization = read_if_present(&folder.join("kustomization.yaml"))?;
    let lists = ["patches", "patchesStrategicMerge", "patchesJson6902"];
    let file = |patch: &Value| Some(folder.join(patch.as_str().or(patch["path"].as_str())?));
    let listed = lists.iter().flat_map(|list| kustomization[list].items());
    Ok(listed.map(|patch| file(patch).filter(|file| file.is_file())).collect())
}

impl Documents {
    pub fn given(paths: &[PathBuf]) -> anyhow::Result<Self> {
        let mut objects = Vec::new();
        for path in paths {
            let mut files = walk(path, &|_| true);
            files.retain(|file| file.extension().is_some_and(|end| end == "yaml" || end == "yml"));
            files.sort();
            for file in if path.is_dir() { files } else { vec![path.clone()] } {
                objects.extend(read(&file)?);
            }
        }
        Ok(Self { objects, converted: Vec::new() })
    }

    pub fn scaffolded(project: &Path) -> anyhow::Result<Self> {
        ensure!(
            project.join(ROLE).is_file(),
            "the project has no {ROLE}; run `make manifests`, or name its CRDs, roles, \
             webhook configurations and Deployment with --manifests"
        );
        let paths = SCAFFOLDED.iter().map(|path| project.join(path)).filter(|path| path.exists());
        let mut documents = Self::given(&Vec::from_iter(paths))?;
        ensure!(
            documents.of_kinds(&["ClusterRole", "Role"]).next().is_some(),
            "{ROLE} has no object of the kind ClusterRole or Role"
        );
        if project.join(MANAGER).exists() && documents.of_kinds(&["Deployment"]).next().is_none() {
            warn(&format!("{MANAGER} has no object of the kind Deployment, so it is ignored"));
        }
        // Such patches usually add selectors, without which a webhook would judge the whole cluster.
        let mut overlay =
            patches(&project.join("config/default"))?.into_iter().flatten().collect::<Vec<_>>();
        overlay.push(project.join("config/default/kustomization.yaml"));
        let narrows = |file: &PathBuf| {
            yaml::read_text(file).is_ok_and(|text| NARROWING.iter().any(|key| text.contains(key)))
        };
        ensure!(
            patches(&project.join("config/webhook"))?.is_empty() && !overlay.iter().any(narrows),
            "a kustomization in config/webhook or config/default patches the webhooks, and Oarlock runs no kustomize; {RENDER}"
        );
        for file in patches(&project.join("config/crd"))? {
            let patch = file.as_deref().map(read).transpose().context("in config/crd")?;
            let patch = patch.unwrap_or_default().into_iter().next().unwrap_or_default();
            if crd::converts(&patch) {
                documents.converted.push(crd::name(&patch).into());
            } else if patch.get("metadata").is_none() || patch.get("spec").is_some() {
                let name = file.map_or("config/crd/kustomization.yaml".into(), |file| {
                    file.display().to_string()
                });
                warn(&format!(
                    "the patch in {name} is not applied to the CRDs; if they need it, {RENDER}"
                ));
            }
        }
        Ok(documents)
    }

    pub fn of_kinds<'a>(&'a self, kinds: &'a [&str]) -> impl Iterator<Item = &'a Value> {
        self.objects.iter().filter(|object| kinds.contains(&object["kind"].text()))
    }

    /// The `crds` of a manifest.
    pub fn definitions(&self) -> Vec<Value> {
        let entry = |definition: &Value| {
            let is_patched = self.converted.iter().any(|name| name == crd::name(definition));
            json!({ "definition": definition, "conversion": is_patched || crd::converts(definition) })
        };
        self.of_kinds(&["CustomResourceDefinition"]).map(entry).collect()
    }
}
