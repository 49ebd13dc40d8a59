//! Builds an operator-sdk Helm project. `plugins/helm-operator` is the plugin, and this gives it the charts and a manifest.

mod archive;
mod chart;
mod ignore;
mod needs;
mod scaffold;
mod schema;
mod watches;

use std::path::Path;

use anyhow::{Context, bail, ensure};
use serde_json::{Value, json};

use self::chart::Chart;
pub use self::scaffold::Scaffold;
use self::watches::Watch;
use super::assets::{self, Language, TOOLING};
use super::go;
use super::operator::Layout;
use crate::common::json::Json;
use crate::contract::built_in;
use crate::contract::grants::Grants;
use crate::contract::kind::KindRef;
use crate::contract::manifest::Manifest;

/// A call takes what its chart needs. The largest public ones need more than half of this.
const MEMORY: &str = "256Mi";
/// What the host does with a child, and the plugin with a release's Secrets.
const VERBS: [&str; 6] = ["create", "delete", "get", "list", "patch", "watch"];
/// An object that operator-sdk began to delete has one of these, and can no longer get the plugin's own.
const SDK_FINALIZERS: [&str; 2] =
    ["helm.sdk.operatorframework.io/uninstall-release", "uninstall-helm-release"];

/// The plugin's manifest, and the chart of each entry in `watches.yaml`.
pub fn read(project: &Path, layout: &Layout) -> anyhow::Result<(Value, Vec<Chart>)> {
    let watches = watches::read(project)?;
    let mut charts = Vec::new();
    for watch in &watches {
        let chart = Chart::read(&watch.chart_in(project));
        charts.push(chart.with_context(|| format!("the chart of {}", watch.kind))?);
    }
    Ok((manifest(project, layout, &watches, &charts)?, charts))
}

pub async fn build(project: &Path, layout: &Layout) -> anyhow::Result<Vec<u8>> {
    let (manifest, charts) = read(project, layout)?;
    Language::Helm.write_sdk(project)?;
    let source = project.join(TOOLING).join("helm");
    assets::write(&source.join("project.bundle"), &bundle(project, &charts)?)?;
    go::compile(project, &source, &["-plain"], &manifest, "prepared").await
}

fn manifest(
    project: &Path,
    layout: &Layout,
    watches: &[Watch],
    charts: &[Chart],
) -> anyhow::Result<Value> {
    let brought = Vec::from_iter(charts.iter().flat_map(Chart::defined_kinds));
    let mut manifest = layout.manifest(project, &brought)?;
    ensure!(
        manifest["webhooks"].items().is_empty(),
        "the project has webhook configurations, and a Helm operator serves no webhooks; remove them"
    );
    manifest["permissions"].as_array_mut().into_iter().flatten().for_each(allow_apply);
    let parsed = Manifest::parse(&manifest.to_string())?;
    let grants = Grants::of(&parsed);
    let is_granted = |group: &str, plural: &str| {
        VERBS.iter().all(|verb| grants.allow(verb, group, plural, None))
    };
    ensure!(
        is_granted("", "secrets"),
        "Helm keeps its releases in Secrets, so the role needs these verbs on secrets: {}",
        VERBS.join(", ")
    );
    let mut controllers = Vec::new();
    for (at, (watch, chart)) in watches.iter().zip(charts).enumerate() {
        let api_version = watch.api_version();
        let is_watched =
            |kind: &KindRef| kind.api_version == api_version && kind.kind == watch.kind;
        let Some(target) = parsed.defined_kinds().find(is_watched) else {
            bail!(
                "watches.yaml names {} of {api_version}, and no CRD of the project serves that; add it to config/crd/bases",
                watch.kind
            );
        };
        // To own a kind implies rights, so only a kind that has them all is owned. Others work as well, with more requests.
        let used = needs::of(chart).applied;
        let owns = built_in::kinds().filter(|kind| {
            used.contains(&(kind.group().to_owned(), kind.plural.clone()))
                && is_granted(kind.group(), &kind.plural)
        });
        let mut controller = json!(target);
        controller["owns"] = json!(Vec::from_iter(owns));
        controller["finalize"] = true.into();
        controller["alsoFinalizes"] = json!(SDK_FINALIZERS);
        controller["labelSelector"] = watch.label_selector()?.into();
        if watches[..at].iter().any(|earlier| earlier.kind == watch.kind) {
            controller["name"] = format!("{}-{at}", watch.kind.to_lowercase()).into();
        }
        controllers.push(controller);
    }
    manifest.remove("unmanaged");
    manifest["controllers"] = controllers.into();
    manifest["memory"] = MEMORY.into();
    if let [only] = charts {
        manifest["version"] = only.version.as_str().into();
    }
    Manifest::parse(&manifest.to_string())?;
    Ok(manifest)
}

/// Helm 3 creates and updates where the plugin applies. A patch can do nothing that an update cannot.
fn allow_apply(rule: &mut Value) {
    let has = |verb: &str| rule["verbs"].items().iter().any(|each| each == verb);
    if has("update") && !has("patch") && !rule["resources"][0].text().contains('/') {
        rule["verbs"] = rule["verbs"].items().iter().cloned().chain(["patch".into()]).collect();
    }
}

/// Packs the watches and the charts in the form that `plugins/helm-operator/project/bundle.go` reads.
fn bundle(project: &Path, charts: &[Chart]) -> anyhow::Result<Vec<u8>> {
    let mut bundle = Vec::new();
    let mut add = |name: &str, contents: &[u8]| {
        bundle.extend(format!("{name}\0{}\0", contents.len()).bytes());
        bundle.extend_from_slice(contents);
    };
    add(watches::FILE, &std::fs::read(project.join(watches::FILE))?);
    for (at, chart) in charts.iter().enumerate() {
        for (name, contents) in &chart.files {
            add(&format!("{at}/{name}"), contents);
        }
    }
    Ok(bundle)
}

#[test]
fn a_role_that_may_update_a_kind_may_also_apply_it() {
    for (verbs, wanted) in
        [(json!(["update"]), json!(["update", "patch"])), (json!(["create"]), json!(["create"]))]
    {
        let mut rule = json!({ "resources": ["leases"], "verbs": verbs });
        allow_apply(&mut rule);
        assert_eq!(rule["verbs"], wanted);
    }
}
