use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};

use super::debug_port;
use super::globals::Globals;
use super::output::{Output, say, say_line};
use super::uninstall::KindAndName;
use crate::common::text::one_line;
use crate::controller::trail::Deleted;
use crate::develop::files::write_private;
use crate::host::Explanation;
use crate::seam::effect::{Effect, Exchange, Reply};
use crate::seam::recording::Recording;

#[derive(clap::Args)]
pub struct Explain {
    #[arg(value_name = "KIND/NAME")]
    object: KindAndName,
    /// The object's namespace [default: the context's]
    #[arg(long = "in", value_name = "NAMESPACE")]
    within: Option<String>,
    /// A host's debug port [default: the leader's, by port-forward]
    #[arg(long)]
    debug_addr: Option<SocketAddr>,
    /// Save a call for `oarlock replay`: the latest failure, else the latest
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Only this call
    #[arg(long, value_name = "ID")]
    call: Option<u64>,
    #[command(flatten)]
    output: Output,
}

impl Explain {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let (client, KindAndName { kind, name }) = (globals.client(), &self.object);
        if let Ok(client) = &client {
            globals.check_namespace(client).await?;
        }
        let usual =
            client.as_ref().map_or("default", |client| &client.transport.config.default_namespace);
        let namespace = self.within.clone().unwrap_or_else(|| usual.into());
        let mut query = form_urlencoded::Serializer::new(String::new());
        let path = format!(
            "/debug/explain?{}",
            query
                .extend_pairs([("kind", kind), ("namespace", &namespace), ("name", name)])
                .finish()
        );
        let answer = match self.debug_addr {
            Some(address) => debug_port::get(address, &path).await?,
            None => {
                debug_port::get_from_leader(&client?, &globals.namespaces().host, &path).await?
            }
        };
        let mut explanations: Vec<Explanation> =
            serde_json::from_slice(&answer).context("that is not an Oarlock debug port")?;
        ensure!(
            !explanations.is_empty(),
            "no plugin reconciles a {kind} {name} in namespace {namespace}; --in gives another"
        );
        if let Some(wanted) = self.call {
            explanations.iter_mut().for_each(|each| each.calls.retain(|call| call.call == wanted));
            ensure!(
                explanations.iter().any(|each| !each.calls.is_empty()),
                "the host does not have call {wanted} of that object"
            );
        }
        let Some(file) = &self.save else {
            return self.output.print(&explanations, || explanations.iter().for_each(show));
        };
        let is_failure = |call: &Recording| {
            call.outcome.failure().is_some_and(|failure| !failure.is_transient())
        };
        let chosen = explanations
            .iter()
            .flat_map(|each| &each.calls)
            .max_by_key(|call| (is_failure(call), call.call));
        let chosen =
            chosen.context("the host has no call of that object left; see its --recording-size")?;
        save(chosen, file).with_context(|| format!("cannot write {}", file.display()))?;
        say(&format!(
            "saved call {} ({}) to {}",
            chosen.call,
            one_line(&chosen.outcome.to_string()),
            file.display()
        ));
        Ok(())
    }
}

/// For its owner alone: it holds the objects that the call read.
fn save(recording: &Recording, path: &Path) -> anyhow::Result<()> {
    Ok(write_private(path, format!("{}\n", serde_json::to_string_pretty(recording)?).as_bytes())?)
}

fn show(Explanation { plugin, kind, object, next, calls, deletes }: &Explanation) {
    say_line(&format!("{kind} {object}, reconciled by plugin {plugin}"));
    for call in calls {
        let took = Duration::from_micros(call.micros);
        say(&format!(
            "\ncall {} at {}, revision {}, {took:.1?}",
            call.call, call.started_at, call.revision
        ));
        let exchanges = call.exchanges.iter().filter(|each| !each.effect.is_sense()).map(describe);
        let lines = [format!("trigger  {}", call.trigger)]
            .into_iter()
            .chain(exchanges)
            .chain(call.truncated.then(|| "         (more, too large to keep)".into()))
            .chain(call.host_writes.iter().map(|write| format!("sent     {write}")))
            .chain(call.report.logs.iter().map(|log| format!("log      {}", log.message)))
            .chain([format!("outcome  {}", call.outcome)]);
        lines.for_each(|line| say_line(&format!("  {line}")));
    }
    for (at, Deleted { at: time, object, reason }) in deletes.iter().enumerate() {
        let gap = if at == 0 { "\n" } else { "" };
        say(&format!("{gap}deleted {} at {time}: {}", one_line(object), reason.as_str()));
    }
    say(&format!("\nnext: {next}"));
}

fn describe(Exchange { effect, answer, .. }: &Exchange) -> String {
    let what = match (effect.writes(), answer.sent) {
        (false, _) => "read",
        (true, true) => "sent",
        (true, false) if answer.result.is_err() => "refused",
        (true, false) => "skipped",
    };
    let result = match (&answer.result, effect) {
        (Err(failure), _) => format!(": {}: {failure}", failure.reason),
        (
            Ok(Reply::Nothing),
            Effect::Get { .. } | Effect::GetChild { .. } | Effect::Hold { .. },
        ) => ": not found".into(),
        (Ok(Reply::Flag(served)), Effect::Serves { .. }) => {
            format!(": {}", if *served { "yes" } else { "no" })
        }
        (Ok(Reply::Page { items, .. }), _) => format!(": {} found", items.len()),
        (Ok(Reply::Names(names)), Effect::Prune { .. }) if !names.is_empty() => {
            format!(": {}", names.join(", "))
        }
        (Ok(Reply::Response { status, .. }), _) => format!(": {status}"),
        (Ok(Reply::Output { exit_code, .. }), Effect::Exec(_)) => {
            format!(": exit code {exit_code}")
        }
        _ => String::new(),
    };
    format!("{what:8} {effect}{result}")
}
