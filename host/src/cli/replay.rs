use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use serde_json::{Value, json};

use super::local::LocalPlugin;
use super::output::{say, say_line};
use crate::common::diff::{self, indent};
use crate::common::text::one_line;
use crate::common::yaml;
use crate::controller::start;
use crate::develop::cases;
use crate::develop::files::write_private;
use crate::sandbox::Call;
use crate::seam::invocation::{Ending, Invocation};
use crate::seam::recording::Recording;
use crate::seam::replay::{self, Difference};
use crate::seam::report::Report;
use crate::source::revision::Revision;

#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 if the call repeats or succeeds, 2 if it fails in another way than recorded, 1 on an error."
)]
pub struct Replay {
    /// From `oarlock explain --save`
    file: PathBuf,
    /// The component: the one that was recorded, or another build
    #[arg(long, value_name = "FILE")]
    plugin: PathBuf,
    /// Also write the call as a case for `oarlock test`
    #[arg(long, value_name = "FILE")]
    save_case: Option<PathBuf>,
}

impl Replay {
    pub async fn run(self) -> anyhow::Result<ExitCode> {
        let recording = Recording::parse(&yaml::read_text(&self.file)?)
            .map_err(|cause| anyhow!("{}: {cause}", self.file.display()))?;
        let plugin = LocalPlugin::open(&self.plugin).await?;
        let Recording { call, kind, object, redacted, .. } = &recording;
        let build = if plugin.component.digest == recording.digest {
            "the same build"
        } else {
            "another build"
        };
        say_line(&format!("replaying call {call} of {kind} {object}, with {build}"));
        if *redacted {
            say(
                "Secret values, random bytes and http data were redacted, so it runs on placeholders",
            );
        }
        if recording.truncated {
            say("the call moved too much to be recorded whole, so the replay ends early");
        }
        if let Some(path) = &self.save_case {
            write_private(path, cases::from_recording(&recording).as_bytes())
                .with_context(|| format!("cannot write {}", path.display()))?;
            say(&format!(
                "saved the case {}; `oarlock test --update` makes its snapshot",
                path.display()
            ));
        }

        let revision = match &recording.start {
            Some(start) => restart(&plugin.revision, start).await?,
            None => Revision::clone(&plugin.revision),
        };
        let effects = Arc::new(replay::Replay::new(&recording));
        let (mut invocation, config) = (recording.invocation.clone(), recording.config.clone());
        if let Invocation::Reconcile { controller, .. } | Invocation::Finalize { controller, .. } =
            &mut invocation
        {
            // Another build may call its controller something else.
            let own = revision.manifest.controller(kind);
            *controller = own
                .with_context(|| format!("{} does not reconcile {kind}", self.plugin.display()))?
                .name
                .clone();
        }
        let call = Call {
            invocation,
            config,
            limits: recording.limits,
            effects: effects.clone(),
            reservation: None,
            secrets: None,
        };
        let completed = revision.program.call(call).await;
        completed.report.logs.iter().for_each(|log| say_line(&format!("log: {}", log.message)));
        say_line(&format!("recorded: {}", recording.ending));
        say_line(&format!("now:      {}", completed.ending));

        let results = [
            results(&recording.report, &recording.ending),
            results(&completed.report, &completed.ending),
        ];
        let in_results = || {
            diff::between(&results[0], &results[1])
                .first()
                .map(|first| format!("the first difference is in {first}"))
        };
        let Some(difference) = effects
            .difference()
            .map(|difference| describe(&difference, *redacted))
            .or_else(in_results)
        else {
            say("the call repeated exactly");
            return Ok(ExitCode::SUCCESS);
        };
        say(&difference);
        Ok(ExitCode::from(2 * u8::from(completed.ending.failure().is_some())))
    }
}

/// Repeats the call of `start`, to have the memory with which the recorded call began.
async fn restart(revision: &Revision, start: &Recording) -> anyhow::Result<Revision> {
    let call = Call {
        invocation: start.invocation.clone(),
        config: start.config.clone(),
        limits: start.limits,
        effects: Arc::new(replay::Replay::new(start)),
        reservation: None,
        secrets: None,
    };
    let completed = revision.program.call(call).await;
    start::resume(revision.clone(), completed).await.context("cannot repeat the operator's start")
}

fn results(report: &Report, ending: &Ending) -> Value {
    json!({ "status": report.status, "conditions": report.conditions, "events": report.events, "outcome": ending.to_string() })
}

fn describe(Difference { step, recorded, now }: &Difference, redacted: bool) -> String {
    let [before, after] = [recorded, now].map(|effect| {
        effect.as_ref().map_or("nothing more".into(), |effect| one_line(&effect.to_string()))
    });
    let detail = match (recorded, now) {
        (Some(recorded), Some(now)) if before == after => {
            let differences =
                diff::between(&recorded.comparable(redacted), &now.comparable(redacted));
            differences.iter().fold(after, |text, difference| format!("{text}\n  {difference}"))
        }
        _ => format!("recorded: {before}\nnow:      {after}"),
    };
    format!("the first difference is at request {step}:\n{}", indent(&detail, 2))
}
