//! For the benchmark: the cost of a call in a fresh instance, with its host calls stubbed.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use anyhow::{Context, ensure};
use futures::future::BoxFuture;

use super::local::LocalPlugin;
use super::output::say;
use crate::common::yaml;
use crate::sandbox::Call;
use crate::seam::effect::{Answer, Effect};
use crate::seam::recording::Recording;
use crate::seam::{Effects, Nowhere};

#[derive(clap::Args)]
pub struct TimeCall {
    plugin: PathBuf,
    recording: PathBuf,
    calls: usize,
}

/// Gives the recorded answers in their order, whatever is asked.
struct Stub(Arc<Recording>, AtomicUsize);

impl Effects for Stub {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer> {
        match self.0.exchanges.get(self.1.fetch_add(1, Ordering::Relaxed)) {
            Some(exchange) => Box::pin(std::future::ready(exchange.answer.clone())),
            None => Nowhere.perform(effect),
        }
    }
}

impl TimeCall {
    /// Prints the median, in microseconds.
    pub async fn run(self) -> anyhow::Result<()> {
        let recording = Recording::parse(&yaml::read_text(&self.recording)?);
        let recording = Arc::new(recording.map_err(anyhow::Error::msg)?);
        let plugin = LocalPlugin::open(&self.plugin).await?;
        let mut times = Vec::new();
        for _ in 0..self.calls {
            let started = Instant::now();
            let call = Call {
                invocation: recording.invocation.clone(),
                config: recording.config.clone(),
                limits: recording.limits,
                effects: Arc::new(Stub(recording.clone(), AtomicUsize::new(0))),
                reservation: None,
                secrets: None,
            };
            let ending = plugin.revision.program.call(call).await.ending;
            times.push(started.elapsed());
            ensure!(ending == recording.ending, "the call did not end as recorded: {ending}");
        }
        times.sort();
        let median = times.get(times.len() / 2).context("no call was made")?;
        say(&format!("{:.1}", median.as_secs_f64() * 1e6));
        Ok(())
    }
}
