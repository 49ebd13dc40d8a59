//! The oldest Kubernetes that the host works on.

use std::time::Duration;

use super::client::Client;
use super::request::Request;
use crate::common::json::Json;

/// Older servers have no `/openapi/v3`, from which the host learns that a CRD has changed.
const OLDEST_MINOR: u32 = 24;
const PATIENCE: Duration = Duration::from_secs(2);

/// A server that does not answer passes, since the host must be able to start during an outage.
pub async fn require_supported(client: &Client) -> anyhow::Result<()> {
    let request = client.json(Request::get("/version".into()));
    let Ok(Ok(answer)) = tokio::time::timeout(PATIENCE, request).await else { return Ok(()) };
    let version = answer["gitVersion"].text();
    let minor = version.strip_prefix("v1.").and_then(|rest| rest.split('.').next()?.parse().ok());
    anyhow::ensure!(
        minor.is_none_or(|minor: u32| minor >= OLDEST_MINOR),
        "Oarlock needs Kubernetes 1.{OLDEST_MINOR} or later, and this cluster runs {version}. \
         Upgrade the cluster, or choose another with --context"
    );
    Ok(())
}
