use std::net::SocketAddr;
use std::path::PathBuf;

use super::election::ElectionOptions;
use crate::cluster::transport::Timing;
use crate::common::units::{Period, Size};
use crate::contract::settings::Caps;
use crate::sandbox::compile::CompileOptions;
use crate::source::oci::Registries;
use crate::telemetry::logs::LogOptions;
use crate::webhook::certificates::TlsOptions;

#[derive(Debug, Clone, clap::Parser)]
pub struct RunOptions {
    /// Serves /metrics, /livez, /healthz and /readyz
    #[arg(long, env = "OARLOCK_METRICS_ADDR", default_value = "[::]:9090")]
    pub metrics_addr: SocketAddr,
    /// Serves admission and conversion
    #[arg(long, env = "OARLOCK_WEBHOOK_ADDR", default_value = "[::]:9443")]
    pub webhook_addr: SocketAddr,
    /// Serves recordings and profiles to anyone who reaches it, so it must be on loopback
    #[arg(long, env = "OARLOCK_DEBUG_ADDR", default_value = "127.0.0.1:9091", value_parser = loopback)]
    pub debug_addr: SocketAddr,
    /// Serve CPU profiles on the debug port
    #[arg(long, env = "OARLOCK_PROFILING")]
    pub profiling: bool,
    /// How long stopping may take
    #[arg(long, env = "OARLOCK_SHUTDOWN_TIMEOUT", default_value = "25s")]
    pub shutdown_timeout: Period,
    /// How long webhooks are still served after going unready
    #[arg(long, env = "OARLOCK_SHUTDOWN_DELAY", default_value = "5s")]
    pub shutdown_delay: Period,
    /// Reconciles at once, of all plugins together; one plugin may have half
    #[arg(long, env = "OARLOCK_TOTAL_WORKERS", default_value_t = 64, value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub total_workers: u16,
    /// Memory of all calls together; a quarter is kept for admission, and an eighth for conversion
    #[arg(long, env = "OARLOCK_TOTAL_MEMORY", default_value = "512Mi")]
    pub total_memory: Size,
    /// Compressed components kept in the cluster, for each plugin
    #[arg(long, env = "OARLOCK_HISTORY_SIZE", default_value = "64Mi")]
    pub history_size: Size,
    /// Memory for recordings of recent calls
    #[arg(long, env = "OARLOCK_RECORDING_SIZE", default_value = "16Mi")]
    pub recording_size: Size,
    /// Keep Secret values, random bytes and http bodies in recordings
    #[arg(long, env = "OARLOCK_RECORD_RAW")]
    pub record_raw: bool,
    /// Run only components that this cosign key, or another one given, has signed
    #[arg(long, env = "OARLOCK_TRUSTED_KEY", value_name = "FILE", value_delimiter = ',')]
    pub trusted_key: Vec<PathBuf>,
    #[command(flatten)]
    pub election: ElectionOptions,
    #[command(flatten)]
    pub timing: Timing,
    #[command(flatten)]
    pub caps: Caps,
    #[command(flatten)]
    pub compile: CompileOptions,
    #[command(flatten)]
    pub registries: Registries,
    #[command(flatten)]
    pub tls: TlsOptions,
    #[command(flatten)]
    pub logs: LogOptions,
}

fn loopback(text: &str) -> Result<SocketAddr, String> {
    let address: SocketAddr = text.parse().map_err(|error| format!("{error}"))?;
    if address.ip().is_loopback() {
        return Ok(address);
    }
    Err("the debug port is admin access, so it must be on loopback; reach it with a port-forward"
        .into())
}
