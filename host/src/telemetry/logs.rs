//! Logs to standard error, and traces to an OTLP receiver if the `OTEL_*` variables name one.

use std::io::IsTerminal;

use opentelemetry::trace::TracerProvider;
use opentelemetry_sdk::trace::SdkTracerProvider;
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::log_line::LogLine;

/// The target of the spans that are exported. With no receiver they cost nothing.
pub const SPANS: &str = "oarlock_span";

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Logs")]
pub struct LogOptions {
    #[arg(long, env = "OARLOCK_LOG_FORMAT", default_value = "text")]
    pub log_format: Format,
    /// error, warn, info or debug
    #[arg(long, env = "OARLOCK_LOG_LEVEL", default_value = "info")]
    pub log_level: tracing::Level,
}

/// Sends the last spans when it is dropped.
pub struct Traces(Option<SdkTracerProvider>);

impl Drop for Traces {
    fn drop(&mut self) {
        if let Some(provider) = self.0.take()
            && let Err(error) = provider.shutdown_with_timeout(std::time::Duration::from_secs(2))
        {
            tracing::warn!(%error, "the last spans were not exported");
        }
    }
}

pub fn start(options: &LogOptions) -> anyhow::Result<Traces> {
    let line = match options.log_format {
        Format::Json => LogLine::Json,
        Format::Text if std::io::stderr().is_terminal() => LogLine::Coloured,
        Format::Text => LogLine::Plain,
    };
    let format = tracing_subscriber::fmt::layer().with_writer(move || line).with_target(false);
    let format = match options.log_format {
        Format::Text => format.with_ansi(std::io::stderr().is_terminal()).boxed(),
        Format::Json => {
            format.json().flatten_event(true).with_current_span(false).with_span_list(false).boxed()
        }
    };
    let mut warnings = Vec::new();
    let provider = super::traces::provider(&mut warnings);
    let traces = provider.as_ref().map(|provider| {
        let layer = tracing_opentelemetry::layer().with_tracer(provider.tracer("oarlock"));
        layer.with_filter(Targets::new().with_target(SPANS, tracing::Level::INFO))
    });
    // Libraries log requests at their lower levels, and those can hold Secrets. This filter is for
    // all layers, since under one layer's alone their spans would still be made.
    let wanted = Targets::new()
        .with_target("oarlock", options.log_level)
        .with_target(SPANS, traces.as_ref().map(|_| tracing::Level::INFO))
        // A plugin could fill the log with failed handshakes, which it is told of itself.
        .with_target("rustls_platform_verifier", LevelFilter::OFF)
        .with_default(tracing::Level::WARN);
    let logs = format.with_filter(filter_fn(|metadata| metadata.is_event()));
    tracing_subscriber::registry().with(logs).with(traces).with(wanted).try_init()?;
    for warning in warnings {
        tracing::warn!("{warning}");
    }
    Ok(Traces(provider))
}
