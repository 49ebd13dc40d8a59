use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use futures::StreamExt;
use serde_json::Value;

use super::choices::Choices;
use super::globals::Globals;
use super::local::{CALLS_AT_ONCE, LocalPlugin};
use super::output::{Output, Progress, say};
use super::plan_report::Report;
use crate::client::Trial;
use crate::cluster::resource::CRDS;
use crate::cluster::{Client, Object, Request};
use crate::common::failure::{Failure, Reason, found};
use crate::contract::crd::{Crd, serve_storage_only};
use crate::controller::{Active, Identity, start};
use crate::imports::http::grants::HttpGrants;
use crate::install::changes::{
    GrantChange, PermissionChange, crd_changes, settings_changes, webhook_changes,
};
use crate::install::{FieldLoss, Installer, MANAGER};
use crate::rollout::checks;
use crate::rollout::plan::{self, Fault, Unknown};
use crate::rollout::trial::{self, Bench, Tried};

/// For each object.
const PATIENCE: Duration = Duration::from_secs(120);

#[derive(clap::Args)]
#[command(
    after_help = "It takes the flags of `install`. Exit status: 0 if nothing would change, 2 if something would or may, 1 on an error."
)]
pub struct Plan {
    /// The component
    file: PathBuf,
    #[command(flatten)]
    choices: Choices,
    /// Plan for an install with this flag
    #[arg(long)]
    adopt_crds: bool,
    #[command(flatten)]
    output: Output,
}

impl Plan {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<ExitCode> {
        let (plugin, client, namespaces) = (
            LocalPlugin::open(&self.file).await?,
            globals.client_of_host().await?,
            globals.namespaces(),
        );
        let choices = Choices { adopts_crds: self.adopt_crds, ..self.choices };
        let name = choices.name_of(&plugin)?;
        let installer = Installer {
            client: &client,
            namespaces: &namespaces,
            name: &name,
            patience: None,
            say: &say,
        };
        let installed = installer.installed().await?;
        let mut package = choices.package(&plugin, &name, &namespaces, &installed)?;
        // Whether it is installed with its webhooks or without is taken to stay as it is.
        if installed.omits_webhooks() && choices.webhook_url.is_none() && !choices.webhook_service {
            package.endpoint = None;
            eprintln!(
                "the plugin runs without its webhooks, so this plans `install --no-webhooks`"
            );
        }
        let permissions = PermissionChange::between(&installed.access, &package.access());
        let (mut crds, mut refusals) = (Vec::new(), Vec::new());
        for crd in &package.manifest.definitions {
            let live = client.get(&CRDS, "", crd.name()).await?;
            let Some(live) = live else {
                crds.push(format!("{}: new", crd.name()));
                continue;
            };
            crds.extend(definition_changes(&client, &live, crd).await);
            let loss =
                FieldLoss::find(&client, &live, &crd.object, crd.converts, &package.dropped_fields)
                    .await?;
            if loss.is_refused() {
                refusals.push(Fault {
                    kind: CRDS.kind.clone(),
                    object: crd.name().into(),
                    reason: "FieldsErased".into(),
                    message: loss.to_string(),
                    existing: false,
                });
            }
        }
        if refusals.is_empty() {
            let mut definitions = package.render()?.definitions;
            let checked = installer.check_definitions(&mut definitions, &package).await;
            refusals.extend(checked.err().map(|refusal| Fault {
                kind: CRDS.kind.clone(),
                object: name.clone(),
                reason: "CrdRefused".into(),
                message: format!("{refusal:#}"),
                existing: false,
            }));
        }

        let revision =
            plugin.revision.with_config(package.contents.config.as_deref().unwrap_or_default())?;
        let (identity, allowance) = (
            Identity::new(&name, &client, &namespaces),
            plugin.caps.allow(&package.settings, package.manifest)?,
        );
        let missing =
            checks::missing_permissions(&identity, package.manifest, &package.settings.namespaces)
                .await?;
        let trial = Arc::new(Trial::awaiting(!missing.is_empty(), !crds.is_empty()));
        let grants = HttpGrants::parse(package.allow_http.as_deref().unwrap_or_default());
        identity.outbound.assume(grants.map_err(anyhow::Error::msg)?);
        let revision = Arc::new(start::in_cluster(revision, &identity, None).await?);
        let active = Active::new(&identity, revision, package.settings.clone(), allowance);
        let mut plan = try_everything(&client, &active, trial).await?;

        let changes = plan.groups();
        plan.errors.extend(refusals);
        let report = Report {
            objects: plan.objects,
            changes,
            errors: plan.errors,
            incomplete: plan.incomplete,
            permissions,
            crds,
            coverage: plan.coverage,
            protected: plan.protected,
            http: GrantChange::between(installed.grants_in_force(), package.allow_http.as_deref()),
            webhooks: webhook_changes(&installed.webhooks, &package.webhook_configurations()),
            settings: settings_changes(
                installed.settings.as_deref(),
                package.contents.settings.as_deref(),
            ),
        };
        self.output.print(&report, || report.show())?;
        Ok(ExitCode::from(if report.errors.iter().any(|fault| !fault.existing) {
            1
        } else {
            2 * u8::from(!report.is_empty())
        }))
    }
}

/// Objects are listed as the user, since the plugin may not have that right yet.
async fn try_everything(
    client: &Client,
    active: &Active,
    trial: Arc<Trial>,
) -> anyhow::Result<plan::Plan> {
    let (mut plan, progress) = (plan::Plan::default(), Progress::new("listing"));
    for controller in &active.revision.manifest.controllers {
        let Some((resource, objects)) = found(trial::objects(client, active, controller).await)?
        else {
            // Its objects may exist under another version.
            if client
                .get(
                    &CRDS,
                    "",
                    &format!("{}.{}", controller.target.plural, controller.target.group()),
                )
                .await?
                .is_some()
            {
                let reason = format!("{} is not served yet", controller.target.api_version);
                plan.coverage.note(&reason, 1);
                plan.incomplete.push(Unknown { object: controller.target.group_kind(), reason });
            }
            continue;
        };
        let (paused, objects): (Vec<_>, Vec<_>) =
            objects.into_iter().partition(|each| each.is_paused);
        paused.iter().for_each(|object| plan.add_paused(object));
        let bench = Bench { active, controller, resource, trial: trial.clone(), share: None };
        let mut tries = futures::stream::iter(&objects)
            .map(|object| try_patiently(&bench, object))
            .buffered(CALLS_AT_ONCE)
            .enumerate();
        while let Some((at, tried)) = tries.next().await {
            progress.update(&format!("{}: {at} of {}", controller.target.kind, objects.len()));
            tried.into_iter().for_each(|tried| plan.add(&objects[at], tried));
        }
    }
    Ok(plan)
}

/// Waits out a service's pause or the plugin's rate, as the host's queue would.
async fn try_patiently(bench: &Bench<'_>, object: &Arc<Object>) -> Option<Tried> {
    let mut patience = PATIENCE;
    loop {
        let tried = bench.try_on(object).await?;
        let throttled = tried.failure.as_ref().filter(|failure| failure.is(Reason::Throttled));
        match throttled.and_then(Failure::delay).filter(|delay| *delay <= patience) {
            Some(delay) => {
                patience -= delay;
                tokio::time::sleep(delay).await;
            }
            None => return Some(tried),
        }
    }
}

/// Whether it is installed with webhooks or without is taken to stay as it is.
async fn definition_changes(client: &Client, live: &Value, crd: &Crd) -> Vec<String> {
    let mut next = crd.object.clone();
    let conversion = &live["spec"]["conversion"];
    let versions =
        |definition: &Value| definition["spec"]["versions"].as_array().map_or(0, Vec::len);
    match crd.converts {
        true if conversion["strategy"] == "Webhook" => {
            next["spec"]["conversion"] = conversion.clone()
        }
        true if versions(live) > 1 => serve_storage_only(&mut next),
        _ => {}
    }
    // The server's own form of it, where it gives one, differs in nothing that is only notation.
    let dry_run = Request::apply(CRDS.path("", crd.name()), &next, MANAGER).dry_run();
    let next = client.json(dry_run).await.unwrap_or(next);
    crd_changes(crd.name(), &live["spec"], &next["spec"])
}
