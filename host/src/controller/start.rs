//! The call of `start`, with which a revision that has a `process` begins.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use futures::future::OptionFuture;

use super::Identity;
use super::publish::{Caller, log_report, next_call_id};
use crate::client::request::Source;
use crate::client::{Api, Environment, Live};
use crate::common::failure::{Detail, Failure, Reason};
use crate::common::json::Json;
use crate::common::task::blocking;
use crate::contract::expansion;
use crate::contract::manifest::Manifest;
use crate::contract::process::Variable;
use crate::contract::settings::{Limits, Settings};
use crate::imports::Admitting;
use crate::sandbox::capacity::{Lane, Share};
use crate::sandbox::{Call, Completed};
use crate::seam::effect::{Kind, Target};
use crate::seam::invocation::{Invocation, Launch};
use crate::seam::mask::SHORTEST;
use crate::seam::recording::{FORMAT, Recording};
use crate::seam::report::make_failure_public;
use crate::seam::secrets::Secrets;
use crate::source::config_map::{CONFIG, invalid};
use crate::source::revision::{DESCRIBE_MEMORY, Revision, check_exports};

/// Where a Pod finds out who it is.
const ACCOUNT: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// The limits of `start`. It runs before the settings apply, and takes longer than any reconcile.
fn limits() -> Limits {
    Limits {
        memory: DESCRIBE_MEMORY,
        cpu: Duration::from_secs(30),
        host_calls: 100_000,
        ..Limits::default()
    }
}

/// What the operator needs may yet appear, so the failure has a code that is tried again.
fn failed(message: String) -> Failure {
    Failure::new(Reason::StartFailed, message).with_code(424)
}

/// Starts it in the plugin's cluster. A revision with no `process` is given back as it is.
pub async fn in_cluster(
    revision: Revision,
    identity: &Identity,
    share: Option<&Share>,
) -> Result<Revision, Failure> {
    let Identity { name, namespaces, client, outbound } = identity;
    let env =
        Environment::new(name, namespaces, &revision.manifest, &Settings::default(), &limits());
    let api = Api::new(&env, Arc::new(Live { env: env.clone(), client: client.clone() }));
    start(revision, Admitting { api, namespace: String::new(), outside: outbound.clone() }, share)
        .await
}

pub async fn start(
    revision: Revision,
    world: Admitting,
    share: Option<&Share>,
) -> Result<Revision, Failure> {
    let (api, mut secrets) = (world.api.clone(), Secrets::default());
    let Some((launch, secret_names)) = launch(&revision, &api, &mut secrets).await? else {
        return Ok(revision);
    };
    let (invocation, started, started_at) =
        (Invocation::Start(Arc::new(launch)), Instant::now(), jiff::Timestamp::now());
    let reservation = share.map(|share| share.reserve(Lane::Reconcile, revision.base_memory));
    let call = Call {
        invocation: invocation.clone(),
        config: revision.config.clone(),
        limits: limits(),
        effects: Arc::new(world),
        reservation: OptionFuture::from(reservation).await,
        secrets: Some(secrets),
    };
    let completed = revision.program.call(call).await;
    let (mask, mut report) = (completed.secrets.mask(), completed.report.clone());
    report.make_public(&mask);
    let caller = Caller {
        plugin: &api.env.plugin,
        revision: &revision.id,
        object: "",
        call: next_call_id(),
    };
    log_report(&caller, &report);
    if let Some(mut failure) = completed.ending.failure().cloned() {
        make_failure_public(&mut failure, &mask);
        let message = format!("the operator did not start: {failure}");
        let will_pass =
            api.journal().trouble.is_some() || failure.detail == Detail::HostMemoryShortage;
        return Err(match will_pass {
            true => Failure::unavailable(message),
            false if failure.reason == Reason::Unsupported.as_str() => {
                Failure::new(Reason::Unsupported, message)
            }
            false => failed(message),
        });
    }
    let raw = Recording {
        recording_version: FORMAT,
        call: caller.call,
        plugin: caller.plugin.into(),
        revision: revision.id.clone(),
        digest: revision.program.digest.clone(),
        kind: String::new(),
        object: String::new(),
        trigger: "start".into(),
        started_at: format!("{started_at:.3}"),
        micros: started.elapsed().as_micros() as u64,
        limits: limits(),
        config: revision.config.clone(),
        invocation,
        exchanges: completed.journal.exchanges.clone(),
        report: Default::default(),
        ending: completed.ending.clone(),
        host_writes: Vec::new(),
        outcome: completed.ending.clone(),
        redacted: false,
        truncated: completed.journal.truncated,
        start: None,
    };
    let (raw, mut redacted) = (Arc::new(raw.clone()), raw);
    if let Invocation::Start(launch) = &mut redacted.invocation {
        hide_short_values(&mut Arc::make_mut(launch).environment, &secret_names);
    }
    redacted.redact(&completed.secrets);
    let start = Some([raw, Arc::new(redacted)]);
    resume(Revision { start, ..revision }, completed).await
}

/// The revision as it is after this call of its `start`.
pub async fn resume(revision: Revision, completed: Completed) -> Result<Revision, Failure> {
    let Completed { ending, image, secrets, memory, .. } = completed;
    let (manifest, unserved) = Manifest::started(&revision.manifest_text, &ending.into_answer()?)?;
    check_exports(&manifest, &revision.program)?;
    unserved.iter().for_each(|cause| tracing::warn!(plugin = manifest.name, "not served: {cause}"));
    let blank = revision.program.clone();
    let program = Arc::new(blocking(move || blank.with_image(image, secrets)).await?);
    Ok(Revision { program, manifest: Arc::new(manifest), base_memory: memory, ..revision })
}

/// The mask passes over short values, but here it is known which come from a Secret.
fn hide_short_values(environment: &mut [String], secret_names: &[String]) {
    for entry in environment {
        if let Some((name, value)) = entry.split_once('=')
            && value.len() < SHORTEST
            && secret_names.iter().any(|each| each == name)
        {
            *entry = format!("{name}={}", "0".repeat(value.len()));
        }
    }
}

/// Also gives the names of the variables that come from Secrets. `None` for a revision that has no `start`.
async fn launch(
    revision: &Revision,
    api: &Api,
    secrets: &mut Secrets,
) -> Result<Option<(Launch, Vec<String>)>, Failure> {
    let Some(defaults) = &revision.manifest.process else { return Ok(None) };
    let (plugin, refused) = (&api.env.plugin, |cause| invalid(CONFIG, cause));
    let process = defaults.configured(&revision.config, plugin).map_err(refused)?;
    let home = process.home(plugin);
    if api.env.protected.contains(&home) {
        return Err(refused(format!(
            "namespace: {home} is the host's own, and closed to plugins; name another"
        )));
    }
    let server =
        [("KUBERNETES_SERVICE_HOST", "kubernetes.default.svc"), ("KUBERNETES_SERVICE_PORT", "443")];
    let mut values =
        BTreeMap::from(server.map(|(name, value)| (name.to_owned(), value.to_owned())));
    let (mut written, mut secret_names) = (BTreeMap::new(), Vec::new());
    for (name, variable) in process.variables(plugin).map_err(refused)? {
        let value = match variable {
            Variable::Text(text) => {
                written.insert(name, text);
                None
            }
            Variable::Key { kind, name: object, key, is_optional } => {
                secret_names.extend((kind == "Secret").then(|| name.to_owned()));
                let value = read_key(api, secrets, (kind, &home, &object), &key).await;
                let value = value.map_err(|failure| match failure.is_transient() {
                    true => failure,
                    false => failed(format!("env.{name}: {failure}")),
                })?;
                if value.is_none() && !is_optional {
                    let remedy = "create it, or give the value in config.yaml";
                    return Err(failed(format!(
                        "env.{name}: there is no {kind} {home}/{object} with the key {key}; {remedy}"
                    )));
                }
                value
            }
        };
        values.extend(value.map(|value| (name.into(), value)));
    }
    expansion::add_variables(written, &mut values).map_err(refused)?;
    let account = [("namespace", home), ("token", "oarlock".into())]
        .map(|(file, text)| (format!("{ACCOUNT}/{file}"), text));
    let launch = Launch {
        arguments: process.arguments(&values).map_err(refused)?,
        environment: values.iter().map(|(name, value)| format!("{name}={value}")).collect(),
        files: account.into_iter().chain(process.files).collect(),
    };
    Ok(Some((launch, secret_names)))
}

async fn read_key(
    api: &Api,
    secrets: &mut Secrets,
    (kind, namespace, name): (&str, &str, &str),
    key: &str,
) -> Result<Option<String>, Failure> {
    let target = Target {
        kind: Kind { api_version: "v1".into(), kind: kind.into() },
        namespace: None,
        name: name.into(),
    };
    let (resource, place) = api.locate(&target, namespace).await?;
    let Some(object) = api.get(&resource, &place, Source::Unwatched).await? else {
        return Ok(None);
    };
    secrets.learn_from(&object.json.get());
    let object = object.value()?;
    Ok(object["data"].get(key).map(|value| match kind {
        "Secret" => {
            String::from_utf8_lossy(&BASE64_STANDARD.decode(value.text()).unwrap_or_default())
                .into()
        }
        _ => value.text().into(),
    }))
}
