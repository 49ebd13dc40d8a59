//! Builds an operator-sdk Ansible project: `plugins/ansible-operator`, with the project's data.

pub mod access;
pub mod watches;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::{Value, json};

use super::assets::{self, Language, TOOLING};
use super::operator::{Layout, Workload};
use crate::common::digest::fingerprint;
use crate::common::json::Json;
use crate::common::{names, yaml};

const ASSETS: &str = "plugins/ansible-operator";
const WATCHES: &str = "watches.yaml";
/// What only a server needs, and what the Job sets itself.
const NOT_FOR_A_RUN: [&str; 9] = [
    "command",
    "image",
    "lifecycle",
    "livenessProbe",
    "ports",
    "readinessProbe",
    "serviceAccount",
    "serviceAccountName",
    "startupProbe",
];

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Ansible projects")]
pub struct AnsibleOptions {
    /// The operator's image, in which each run takes place
    #[arg(long)]
    image: Option<String>,
    /// Where the runs take place [default: <name>-system]
    #[arg(long, value_name = "NAMESPACE", value_parser = names::dns_label)]
    run_namespace: Option<String>,
    /// The watches, if they are not in the project's watches.yaml
    #[arg(long, value_name = "FILE")]
    ansible_watches: Option<PathBuf>,
}

impl AnsibleOptions {
    /// The file of watches, if this is an Ansible project. Those of a Helm project name charts.
    pub fn watches_of(&self, project: &Path) -> anyhow::Result<Option<PathBuf>> {
        let usual = project.join(WATCHES);
        if self.ansible_watches.is_some() || !usual.is_file() {
            return Ok(self.ansible_watches.clone());
        }
        let runs_ansible = |entry: &Value| entry.get("role").or(entry.get("playbook")).is_some();
        Ok(watches::entries(&usual)?.iter().any(runs_ansible).then_some(usual))
    }

    /// Writes the plugin's crate, and beside `output` the account of its runs. Gives the crate's folder.
    pub fn prepare(
        &self,
        project: &Path,
        watches: &Path,
        layout: &Layout,
        output: &Path,
    ) -> anyhow::Result<PathBuf> {
        let image =
            self.image.as_deref().filter(|image| !image.is_empty()).context(
                "an Ansible project's roles run in its own image; name that with --image",
            )?;
        let workload = layout.workload(project)?;
        let watches = watches::read(watches, &workload)
            .with_context(|| format!("in {}", watches.display()))?;
        let namespace =
            self.run_namespace.clone().unwrap_or_else(|| names::home_namespace(&workload.name));
        let declared = json!({ "crds": workload.crds, "permissions": access::of_plugin(&workload, &namespace) });
        let account = yaml::render_all(&access::of_runner(&workload, &namespace));

        let Workload { name, metadata, mut pod, mut container, .. } = workload;
        for field in NOT_FOR_A_RUN {
            pod.remove(field);
            container.remove(field);
        }
        let described = json!({
            "name": name,
            "image": image,
            "namespace": namespace,
            "metadata": metadata,
            "pod": pod,
            "container": container,
            "watches": watches,
        });
        let folder = project.join(TOOLING).join("plugin");
        Language::Rust.write_sdk(project)?;
        write_crate(&folder, &described, &declared)
            .with_context(|| format!("cannot write to {}", folder.display()))?;

        let stem = output.file_stem().unwrap_or_default().to_string_lossy();
        let file = output.with_file_name(format!("{stem}-runner.yaml"));
        assets::write(&file, account.as_bytes())
            .with_context(|| format!("cannot write {}", file.display()))?;
        eprintln!("note: before you install the plugin, apply {}", file.display());
        Ok(folder)
    }
}

/// Files that are right already keep their times, so that cargo builds nothing again.
fn write_crate(folder: &Path, described: &Value, declared: &Value) -> std::io::Result<()> {
    for part in ["src", "runner"] {
        assets::mirror(&folder.join(part), &assets::files(&format!("{ASSETS}/{part}")))?;
    }
    let (described, declared) = (described.to_string(), declared.to_string());
    let data = [("project.json", &described), ("manifest.json", &declared)];
    let data = data.map(|(name, text)| (PathBuf::from(name), text.as_bytes()));
    assets::mirror(&folder.join("project"), &BTreeMap::from(data))?;

    let files = assets::files(ASSETS);
    let file = |name: &str| files.get(Path::new(name)).copied().unwrap_or_default();
    // In a target folder that projects share, cargo would take two packages of one name for the same.
    let own =
        format!("name = \"ansible-{}\"", fingerprint([folder.as_os_str().as_encoded_bytes()]));
    let manifest = String::from_utf8_lossy(file("Cargo.toml")).replacen(
        "name = \"ansible-operator\"",
        &own,
        1,
    );
    assets::write(&folder.join("Cargo.toml"), format!("{manifest}\n[workspace]\n").as_bytes())?;
    // Cargo keeps the versions that Oarlock was tested with, and drops the packages that it does not need.
    assets::write(&folder.join("Cargo.lock"), file("Cargo.lock"))
}
