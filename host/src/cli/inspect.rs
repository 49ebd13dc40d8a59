use std::path::PathBuf;

use serde_json::{Value, json};

use super::local::LocalPlugin;
use super::output::{Output, say, table};
use crate::common::json::Json;
use crate::common::units::Size;
use crate::contract::grants::Grants;
use crate::contract::manifest::Manifest;

#[derive(clap::Args)]
pub struct Inspect {
    /// The component
    file: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Inspect {
    pub async fn run(self) -> anyhow::Result<()> {
        let LocalPlugin { component, revision, .. } = LocalPlugin::open(&self.file).await?;
        let (manifest, size, packed) =
            (&revision.manifest, component.wasm.len(), component.pack_tightly().len());
        let grants = Grants::to_install(manifest, &[]);
        let confined = grants.filter(|grant| grant.namespace.is_some()).by_namespace(&[]);
        let confined =
            confined.into_iter().map(|(namespace, role)| (namespace, role.policy_rules()));
        let report = json!({
            "digest": component.digest,
            "size": size,
            "compressedSize": packed,
            "manifest": serde_json::from_str::<Value>(&revision.manifest_text)?,
            "rules": grants.policy_rules(),
            "rulesByNamespace": Value::from_iter(confined),
        });
        self.output.print(&report, || {
            table(&[
                vec!["plugin".into(), format!("{} {}", manifest.name, manifest.version)],
                vec!["digest".into(), component.digest.to_string()],
                vec!["size".into(), format!("{}, {} compressed", Size(size), Size(packed))],
            ]);
            for (title, lines) in
                sections(manifest).into_iter().filter(|(_, lines)| !lines.is_empty())
            {
                say(&format!("\n{title}:"));
                lines.iter().for_each(|line| say(&format!("  {line}")));
            }
        })
    }
}

fn sections(manifest: &Manifest) -> [(&'static str, Vec<String>); 5] {
    let kinds = manifest.definitions.iter().map(|crd| {
        let versions: Vec<_> =
            crd.versions().iter().map(|version| version["name"].text()).collect();
        let converted = if crd.converts { ", converted" } else { "" };
        format!(
            "{} ({}): {}; stored as {}{converted}",
            crd.kind(),
            crd.name(),
            versions.join(", "),
            crd.storage_version()
        )
    });
    let controllers = manifest.controllers.iter().map(|controller| {
        let owned: Vec<_> = controller.owns.iter().map(|kind| &*kind.kind).collect();
        let owns =
            if owned.is_empty() { String::new() } else { format!("; owns {}", owned.join(", ")) };
        let finalizes = if controller.finalize { "; finalizes" } else { "" };
        format!("{} {}{owns}{finalizes}", controller.target.api_version, controller.target.kind)
    });
    let webhooks = manifest
        .webhooks
        .iter()
        .map(|each| format!("{}: {} {}", each.name, each.role.verb(), each.target.kind));
    [
        ("kinds", kinds.collect()),
        ("controllers", controllers.collect()),
        ("webhooks", webhooks.collect()),
        ("metrics", manifest.metrics.iter().map(|metric| metric.name.clone()).collect()),
        (
            "permissions",
            Grants::to_install(manifest, &[]).summary().iter().map(ToString::to_string).collect(),
        ),
    ]
}
