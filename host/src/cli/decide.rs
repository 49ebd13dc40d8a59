//! `promote` and `abort`: a person's word on a rollout that is under way.

use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::globals::Globals;
use super::output::say;
use crate::cluster::request::MERGE_PATCH;
use crate::cluster::resource::PLUGINS;
use crate::cluster::{Client, Request};
use crate::common::names::{self, ABORT_ANNOTATION, ACCEPT_DELETES_ANNOTATION, PROMOTE_ANNOTATION};
use crate::common::units::Period;
use crate::contract::plugin_object::PluginStatus;
use crate::contract::rollout_status::{Phase, Rollout};
use crate::install::poll;

#[derive(clap::Args)]
struct Target {
    #[arg(value_parser = names::plugin_name)]
    name: String,
    /// How long to wait for the host
    #[arg(long, default_value = "1m")]
    timeout: Period,
}

#[derive(clap::Args)]
pub struct Promote {
    #[command(flatten)]
    target: Target,
    /// Accept all that the revision deletes, volume claims and StatefulSets too
    #[arg(long)]
    accept_deletes: bool,
}

#[derive(clap::Args)]
pub struct Abort {
    #[command(flatten)]
    target: Target,
}

struct PluginObject {
    client: Client,
    namespace: String,
    name: String,
    patience: Duration,
}

fn under_way(status: &PluginStatus) -> Option<&Rollout> {
    status.rollout.as_ref().filter(|rollout| matches!(rollout.phase, Phase::Gate | Phase::Canary))
}

impl PluginObject {
    async fn of(Target { name, timeout }: Target, globals: &Globals) -> anyhow::Result<Self> {
        Ok(Self {
            client: globals.client_of_host().await?,
            namespace: globals.namespaces().plugins,
            name,
            patience: timeout.0,
        })
    }

    async fn status(&self) -> anyhow::Result<PluginStatus> {
        let plugin = self.client.get(&PLUGINS, &self.namespace, &self.name).await?;
        Ok(PluginStatus::of(&plugin.with_context(|| {
            format!("there is no plugin {}; `oarlock status` lists them", self.name)
        })?))
    }

    /// Gives the first status that shows that the host has acted on the annotations.
    async fn tell(
        &self,
        annotations: Value,
        has_acted: impl Fn(&PluginStatus) -> bool,
    ) -> anyhow::Result<PluginStatus> {
        let patch = json!({ "metadata": { "annotations": annotations } });
        self.client
            .send(Request::patch(PLUGINS.path(&self.namespace, &self.name), MERGE_PATCH, &patch))
            .await?;
        let acted =
            poll(self.patience, async || Ok(Some(self.status().await?).filter(&has_acted))).await?;
        acted.with_context(|| {
            format!(
                "it is noted, but no host has acted on it yet; `oarlock status {}` shows why",
                self.name
            )
        })
    }

    /// Gives the revision that runs once the rollout has ended.
    async fn decide(&self, rollout: &Rollout, annotations: Value) -> anyhow::Result<String> {
        let status = self
            .tell(annotations, |status| under_way(status).is_none_or(|now| now.id != rollout.id))
            .await?;
        Ok(status.active.map(|active| active.revision).unwrap_or_default())
    }
}

impl Promote {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let plugin = PluginObject::of(self.target, globals).await?;
        let (status, name) = (plugin.status().await?, &plugin.name);
        let refused = status
            .rollout
            .as_ref()
            .filter(|rollout| rollout.phase == Phase::Refused && rollout.is_wanted());
        let is_held = status.guard.as_ref().is_some_and(|guard| !guard.held.is_empty());
        match (under_way(&status), refused, &status.active) {
            (Some(rollout), ..) => {
                let (mut annotations, revision) =
                    (json!({ PROMOTE_ANNOTATION: rollout.id }), &rollout.revision);
                if self.accept_deletes {
                    annotations[ACCEPT_DELETES_ANNOTATION] = status.change_to(revision).into();
                }
                if plugin.decide(rollout, annotations).await? != *revision {
                    bail!(
                        "the rollout of revision {revision} ended first; `oarlock status {name}` shows how"
                    );
                }
                say(&format!("plugin {name}: revision {revision} runs on all objects"));
            }
            (None, Some(rollout), Some(active)) if is_held => bail!(
                "revision {} was refused, and revision {} is kept from deleting, so --accept-deletes could mean either. \
                 To try the refused one again, install it. To let the running one delete, first take the refused one \
                 out of the ConfigMap, with a revert or `oarlock rollback {name}`",
                rollout.revision,
                active.revision
            ),
            (None, _, Some(active)) if self.accept_deletes && is_held => {
                let is_released = |status: &PluginStatus| {
                    status.guard.as_ref().is_none_or(|guard| guard.held.is_empty())
                };
                plugin
                    .tell(
                        json!({ ACCEPT_DELETES_ANNOTATION: status.change_to(&active.revision) }),
                        is_released,
                    )
                    .await?;
                say(&format!(
                    "plugin {name}: revision {} may delete what it was kept from deleting",
                    active.revision
                ));
            }
            (None, Some(rollout), _) if self.accept_deletes => {
                let is_retried = |status: &PluginStatus| {
                    status.rollout.as_ref().is_none_or(|now| now.id != rollout.id)
                };
                plugin
                    .tell(
                        json!({ ACCEPT_DELETES_ANNOTATION: status.change_to(&rollout.revision) }),
                        is_retried,
                    )
                    .await?;
                say(&format!(
                    "plugin {name}: revision {} is tried again, with its deletes accepted",
                    rollout.revision
                ));
            }
            (None, Some(rollout), _) => bail!(
                "revision {} was refused; accept its deletes with --accept-deletes, or override the refusal with `oarlock install --force`",
                rollout.revision
            ),
            _ => bail!(
                "plugin {name} has no rollout that waits; `oarlock status {name}` shows the last one"
            ),
        }
        Ok(())
    }
}

impl Abort {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let plugin = PluginObject::of(self.target, globals).await?;
        let (status, name) = (plugin.status().await?, &plugin.name);
        let rollout = under_way(&status).with_context(|| format!("plugin {name} has no rollout that waits; to leave the revision that runs, use `oarlock rollback {name}`"))?;
        let revision = &rollout.revision;
        if plugin.decide(rollout, json!({ ABORT_ANNOTATION: rollout.id })).await? == *revision {
            bail!("revision {revision} had just taken all objects; use `oarlock rollback {name}`");
        }
        say(&format!(
            "plugin {name}: revision {revision} is stopped, and its objects have gone back"
        ));
        Ok(())
    }
}
