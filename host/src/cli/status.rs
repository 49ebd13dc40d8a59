use anyhow::Context;
use serde_json::Value;

use super::globals::Globals;
use super::output::{Output, say, say_line, table};
use crate::cluster::resource::PLUGINS;
use crate::common::failure::found;
use crate::common::json::Json;
use crate::common::names;
use crate::contract::plugin_object::{PluginStatus, READY, RevisionEntry, UP_TO_DATE};
use crate::contract::rollout_status::Phase;

#[derive(clap::Args)]
pub struct Status {
    #[arg(value_parser = names::plugin_name)]
    name: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Status {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (client, namespace) = (globals.client_of_host().await?, globals.namespaces().plugins);
        let plugins = found(client.list(&PLUGINS, &namespace, "").await)?;
        let mut plugins = plugins.context(
            "Oarlock is not set up in this cluster; install its chart, or run `oarlock init`",
        )?;
        plugins.iter_mut().for_each(|plugin| drop(plugin["metadata"].remove("managedFields")));
        let Some(name) = &self.name else {
            return self.output.print(&plugins, || list(&plugins, &namespace));
        };
        let plugin = plugins.iter().find(|plugin| plugin["metadata"]["name"] == *name);
        let plugin = plugin.with_context(|| format!("no host has seen a plugin {name} in namespace {namespace}; `oarlock status` lists them"))?;
        self.output.print(plugin, || describe(name, &PluginStatus::of(plugin)))
    }
}

fn list(plugins: &[Value], namespace: &str) {
    if plugins.is_empty() {
        return say(&format!("no plugins in namespace {namespace}"));
    }
    let mut rows = vec![
        ["NAME", "READY", "UP-TO-DATE", "VERSION", "REVISION", "NOT-READY", "REASON"]
            .map(String::from)
            .into(),
    ];
    for plugin in plugins {
        let status = PluginStatus::of(plugin);
        let [ready, current] =
            [READY, UP_TO_DATE].map(|name| status.condition(name).cloned().unwrap_or_default());
        let reason = [&current, &ready]
            .into_iter()
            .find(|condition| !condition.is_true())
            .map(|each| each.reason.clone());
        let (version, revision) =
            status.active.map(|entry| (entry.version, entry.revision)).unwrap_or_default();
        rows.push(vec![
            plugin["metadata"]["name"].text().into(),
            ready.status,
            current.status,
            version,
            revision,
            status.not_ready.values().sum::<usize>().to_string(),
            reason.unwrap_or_default(),
        ]);
    }
    table(&rows);
}

fn describe(name: &str, status: &PluginStatus) {
    say(&format!("plugin {name}"));
    status.active.as_ref().inspect(|entry| say(&format!("runs {}", entry.digest)));
    if let Some(rollout) = &status.rollout {
        let canary = rollout.canary.as_ref().filter(|_| rollout.phase == Phase::Canary);
        let step = canary.map(|canary| {
            format!(
                ", step {} of {}, with {} of {} objects",
                canary.step, canary.steps, canary.objects, canary.total
            )
        });
        say(&format!(
            "rollout of {}: {:?}{}",
            rollout.revision,
            rollout.phase,
            step.unwrap_or_default()
        ));
        rollout.findings().iter().for_each(|line| say_line(&format!("  {line}")));
    }
    status
        .guard
        .iter()
        .filter(|guard| !guard.held.is_empty())
        .for_each(|guard| say(&guard.describe_held(name)));
    status
        .probation
        .as_ref()
        .inspect(|probation| say(&format!("on probation until {}", probation.until)));
    if !status.not_ready.is_empty() {
        let total: usize = status.not_ready.values().sum();
        let reasons = status.not_ready.iter().map(|(reason, count)| format!("{reason}: {count}"));
        say(&format!(
            "objects that are not ready: {total} ({})",
            Vec::from_iter(reasons).join(", ")
        ));
    }
    say("");
    let conditions = status
        .conditions
        .iter()
        .cloned()
        .map(|each| vec![each.name, each.status, each.reason, each.message]);
    table(&Vec::from_iter(conditions));

    let row = |entry: &RevisionEntry| {
        let note = match &status.rejected {
            _ if status.active.as_ref() == Some(entry) => "active",
            Some(rejected) if rejected.revision == entry.revision => "rolled back",
            _ if !entry.stored => "component not stored",
            _ => "",
        };
        [&*entry.revision, &entry.version, entry.digest.short(), &entry.activated_at, note]
            .map(String::from)
            .into()
    };
    let mut rows =
        vec![["REVISION", "VERSION", "DIGEST", "ACTIVATED", ""].map(String::from).into()];
    rows.extend(status.active.iter().chain(&status.history).map(row));
    if rows.len() > 1 {
        say("");
        table(&rows);
    }
    show_kept(status);
}

fn show_kept(status: &PluginStatus) {
    if !status.kept.is_empty() {
        say(&format!(
            "\nkept, for a person to decide ({} of {}):",
            status.kept.len(),
            status.kept_count.unwrap_or_default()
        ));
    }
    for kept in &status.kept {
        say_line(&format!("  {} ({}): {}", kept.object, kept.reason, kept.message));
        say_line(&format!("    {}", kept.command));
    }
}
