//! What `oarlock build` has read from the project, with the defaults of watches.yaml filled in.

use std::sync::LazyLock;

use oarlock_sdk::prelude::*;
use serde::Deserialize;
use serde_json::Map;

pub type Fields = Map<String, Value>;

#[derive(Deserialize)]
pub struct Project {
    pub name: String,
    pub image: String,
    /// Where the Jobs run. It is fixed at the build, since the plugin's rights are confined to it.
    pub namespace: String,
    /// The labels and annotations of the manager's pod, and its spec without the containers.
    #[serde(default)]
    pub metadata: Fields,
    pub pod: Fields,
    pub container: Fields,
    pub watches: Vec<Watch>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Watch {
    pub api_version: String,
    pub kind: String,
    plural: String,
    is_namespaced: bool,
    /// Whether the project has the kind's CRD.
    is_defined: bool,
    pub role: Option<String>,
    pub playbook: Option<String>,
    pub vars: Fields,
    pub reconcile_period: Option<String>,
    pub manage_status: bool,
    pub watch_dependent_resources: bool,
    pub watch_cluster_scoped_resources: bool,
    pub watch_annotations_changes: bool,
    pub snake_case_parameters: bool,
    pub mark_unsafe: Option<bool>,
    /// Each as `{apiVersion, kind}`.
    pub blacklist: Vec<Value>,
    pub selector: String,
    pub max_runner_artifacts: usize,
    pub finalizer: Option<Finalizer>,
}

#[derive(Deserialize)]
pub struct Finalizer {
    pub name: String,
    pub role: Option<String>,
    pub playbook: Option<String>,
    pub vars: Fields,
}

/// The SDK takes names that live for ever. Each call has a fresh instance, so nothing piles up.
pub fn leak(text: &str) -> &'static str {
    text.to_owned().leak()
}

impl Project {
    pub fn embedded() -> &'static Self {
        static PROJECT: LazyLock<Project> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../project/project.json"))
                .expect("`oarlock build` writes this file")
        });
        &PROJECT
    }

    /// The image's tag, or the start of its digest.
    pub fn version(&self) -> &str {
        let last = self.image.rsplit('/').next().unwrap_or_default();
        let tag = last.split(['@', ':']).skip(1).find(|part| *part != "sha256").unwrap_or("latest");
        tag.get(..40).unwrap_or(tag)
    }

    pub fn watch_of(&self, object: &Value) -> Result<&Watch> {
        let is_for = |watch: &&Watch| {
            object["apiVersion"] == watch.api_version && object["kind"] == watch.kind
        };
        let found = self.watches.iter().find(is_for);
        found.ok_or_else(|| Error::terminal("NotDeclared", "watches.yaml lacks this kind"))
    }
}

impl Watch {
    pub fn target(&'static self) -> Kind {
        let kind = Kind::new(&self.api_version, &self.kind, &self.plural);
        if self.is_namespaced { kind } else { kind.cluster_scoped() }
    }

    /// Whether its objects get Oarlock's own conditions beside those of operator-sdk.
    pub fn has_ready(&self) -> bool {
        self.manage_status && self.is_defined
    }
}
