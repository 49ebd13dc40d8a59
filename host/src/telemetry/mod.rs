//! Logs, traces and metrics.

pub mod controller_metrics;
pub mod declared_metrics;
mod group;
pub mod host_metrics;
pub mod http_metrics;
mod log_line;
pub mod logs;
mod otlp;
pub mod plugin_metrics;
pub mod scrape;
mod traces;
