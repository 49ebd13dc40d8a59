//! Reads the layout that kubebuilder and operator-sdk give a project, and makes a manifest of it.

mod documents;
mod manager;
mod permissions;
mod roles;
mod webhooks;

use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::{Value, json};

use self::documents::Documents;
use self::permissions::Widening;
use crate::common::json::Json;
use crate::common::{names, yaml};
use crate::contract::built_in;
use crate::contract::kind::KindRef;
use crate::contract::manifest::Manifest;

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Projects of kubebuilder and operator-sdk")]
pub struct Layout {
    /// The plugin's name [default: projectName in PROJECT, or the folder's name]
    #[arg(long, value_parser = names::plugin_name)]
    name: Option<String>,
    /// YAML files or folders with the CRDs, roles, webhook configurations and the manager's
    /// Deployment, in place of those in config/
    #[arg(long, value_name = "PATH")]
    manifests: Vec<PathBuf>,
    /// A text file that the operator reads, and the absolute path at which it looks
    #[arg(long, value_name = "FILE:PATH", value_parser = mount)]
    file: Vec<(PathBuf, String)>,
    #[command(flatten)]
    widening: Widening,
}

fn mount(text: &str) -> Result<(PathBuf, String), &'static str> {
    let (source, path) =
        text.rsplit_once(":/").ok_or("write it like config.yaml:/etc/operator/config.yaml")?;
    Ok((source.into(), format!("/{path}")))
}

impl Layout {
    /// The manifest of an unmanaged plugin, whose `start` adds the controllers and the watches.
    pub fn manifest(&self, project: &Path) -> anyhow::Result<Value> {
        let documents = match self.manifests.is_empty() {
            true => Documents::scaffolded(project)?,
            false => Documents::given(&self.manifests)?,
        };
        let mut manifest = json!({
            "manifestVersion": 1,
            "name": self.name(project)?,
            "unmanaged": true,
            "crds": documents.definitions(),
        });
        let defined = Manifest::parse(&manifest.to_string())?;
        let kinds: Vec<KindRef> = defined.defined_kinds().chain(built_in::kinds()).collect();
        let mut process = manager::process(&documents)?;
        for (source, path) in &self.file {
            *process.entry(&["files", path]) = yaml::read_text(source)?.into();
        }
        let mut rules = permissions::of_roles(&documents, &kinds, &self.widening)?;
        rules.extend(permissions::for_environment(&process));
        manifest["permissions"] = rules.into();
        manifest["webhooks"] = webhooks::all(&documents, &kinds)?.into();
        manifest["process"] = process;
        Manifest::parse(&manifest.to_string())?;
        Ok(manifest)
    }

    fn name(&self, project: &Path) -> anyhow::Result<String> {
        if let Some(name) = &self.name {
            return Ok(name.clone());
        }
        let described = documents::read_if_present(&project.join("PROJECT"))?;
        let folder = project.file_name().unwrap_or_default().to_string_lossy();
        let name = described["projectName"].as_str().unwrap_or(&folder);
        names::plugin_name(name).map_err(anyhow::Error::msg).context("name the plugin with --name")
    }
}
