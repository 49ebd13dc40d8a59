//! Turns a finished call into logs and metrics.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::common::text::one_line;
use crate::sandbox::Completed;
use crate::seam::report::{Level, Report};
use crate::telemetry::plugin_metrics::PluginMetrics;

/// What every log line of a call says about it.
#[derive(Clone, Copy)]
pub struct Caller<'a> {
    pub plugin: &'a str,
    pub revision: &'a str,
    pub object: &'a str,
    pub call: u64,
}

pub fn next_call_id() -> u64 {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    CALLS.fetch_add(1, Ordering::Relaxed)
}

/// `report` is the masked one. `subject` is the namespace, name and kind that series go with.
pub fn publish(
    caller: &Caller,
    completed: &Completed,
    report: &Report,
    subject: Option<[&str; 3]>,
    (metrics, most_series): (&PluginMetrics, usize),
) {
    log_report(caller, report);
    let samples =
        Vec::from_iter(report.samples.iter().map(|each| (&*each.name, &*each.labels, each.change)));
    let refused = metrics.declared.record(&samples, subject, most_series);
    metrics.dropped_series.inc_by(refused as u64 + report.dropped.samples);
    metrics.dropped_logs.inc_by(report.dropped.logs);
    metrics.dropped_events.inc_by(report.dropped.events);
    metrics.traps.inc_by(completed.aborted.into());
    metrics.count_call(completed.cpu, completed.memory);
}

pub fn log_report(caller: &Caller, report: &Report) {
    let Caller { plugin, revision, object, call } = *caller;
    for log in &report.logs {
        let fields = (!log.fields.is_empty())
            .then(|| serde_json::Value::from_iter(log.fields.iter().cloned()));
        let fields = fields.as_ref().map(tracing::field::display);
        let text = one_line(&log.message);
        match log.level {
            Level::Debug => tracing::debug!(plugin, revision, object, call, fields, "{text}"),
            Level::Info => tracing::info!(plugin, revision, object, call, fields, "{text}"),
            Level::Warn => tracing::warn!(plugin, revision, object, call, fields, "{text}"),
            Level::Error => tracing::error!(plugin, revision, object, call, fields, "{text}"),
        }
    }
}
