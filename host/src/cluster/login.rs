//! Runs a kubeconfig's `exec` login tool, once for each expiry of what it gives.
//!
//! kube would run the tool twice for each connection, on a thread that serves other requests.

use std::collections::BTreeMap;
use std::io::{ErrorKind, IsTerminal};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use jiff::Timestamp;
use kube::config::{AuthInfo, ExecConfig, ExecInteractiveMode};
use parking_lot::Mutex;
use serde::Deserialize;
use serde_json::json;

use crate::common::json::Json;
use crate::common::task::blocking;
use crate::common::yaml;

/// The last credential of each tool. The Lease has a transport of its own, which shares the login.
static LATEST: Mutex<BTreeMap<String, Arc<Credential>>> = Mutex::new(BTreeMap::new());

/// The `status` of an ExecCredential.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Credential {
    token: Option<String>,
    client_certificate_data: Option<String>,
    client_key_data: Option<String>,
    expiration_timestamp: Option<Timestamp>,
    #[serde(skip)]
    is_refused: AtomicBool,
}

impl Credential {
    pub fn is_valid(&self) -> bool {
        !self.is_refused.load(Ordering::Relaxed)
            && self.expiration_timestamp.is_none_or(|expiry| Timestamp::now() < expiry)
    }

    /// The API server has answered 401, so the tool is to run again.
    pub fn refuse(&self) {
        self.is_refused.store(true, Ordering::Relaxed);
    }

    pub fn add_to(&self, user: &mut AuthInfo) {
        let encoded = |pem: &Option<String>| pem.as_ref().map(|pem| BASE64_STANDARD.encode(pem));
        user.token = self.token.clone().map(Into::into);
        user.client_certificate_data = encoded(&self.client_certificate_data);
        user.client_key_data = encoded(&self.client_key_data).map(Into::into);
    }
}

/// Takes the login tool out of a user. As in kubectl, a token, password or certificate goes before it.
pub fn take_tool(user: &mut AuthInfo) -> Option<ExecConfig> {
    let others =
        [&user.token_file, &user.username, &user.client_certificate, &user.client_certificate_data];
    let has_other = user.token.is_some() || others.iter().any(|each| each.is_some());
    user.exec.take().filter(|_| !has_other)
}

/// The tool runs to its end even if the caller stops waiting, so a slow login is not lost.
pub async fn credential(tool: ExecConfig) -> Result<Arc<Credential>, String> {
    blocking(move || {
        let (key, mut latest) = (json!(tool).to_string(), LATEST.lock());
        if let Some(known) = latest.get(&key).filter(|known| known.is_valid()) {
            return Ok(known.clone());
        }
        let fresh = Arc::new(run(&tool)?);
        latest.insert(key, fresh.clone());
        Ok(fresh)
    })
    .await
}

/// No message quotes the tool's standard output, which may be a credential even when the tool fails.
fn run(tool: &ExecConfig) -> Result<Credential, String> {
    let program = tool.command.as_deref().ok_or("the kubeconfig's `exec` has no `command`")?;
    let interactive =
        tool.interactive_mode != Some(ExecInteractiveMode::Never) && std::io::stdin().is_terminal();
    let mut request = json!({
        "apiVersion": tool.api_version,
        "kind": "ExecCredential",
        "spec": { "interactive": interactive },
    });
    if tool.provide_cluster_info {
        *request.entry(&["spec", "cluster"]) = json!(tool.cluster);
    }
    let variables = tool.env.iter().flatten();
    let output = Command::new(program)
        .args(tool.args.iter().flatten())
        .envs(variables.filter_map(|each| each.get("name").zip(each.get("value"))))
        .env("KUBERNETES_EXEC_INFO", request.to_string())
        .stdin(if interactive { Stdio::inherit() } else { Stdio::null() })
        // A tool may ask there for a visit to a web page, and wait for it.
        .stderr(Stdio::inherit())
        .output();
    let output = output.map_err(|error| match error.kind() {
        ErrorKind::NotFound => {
            let remedy =
                tool.install_hint.as_deref().map_or("install it, or add it to the PATH", str::trim);
            format!("the kubeconfig's login tool {program} was not found; {remedy}")
        }
        _ => format!("cannot run the kubeconfig's login tool {program}: {error}"),
    })?;
    if !output.status.success() {
        return Err(format!("the login tool {program} failed ({})", output.status));
    }
    let answer = yaml::mapping(&String::from_utf8_lossy(&output.stdout)).unwrap_or_default();
    Credential::deserialize(&answer["status"])
        .ok()
        .filter(|given| given.token.is_some() || given.client_certificate_data.is_some())
        .ok_or_else(|| format!("the login tool {program} did not print an ExecCredential"))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A tool that adds a line to this file each time that it runs.
    fn counting(runs: &std::path::Path, expiry: &str) -> ExecConfig {
        let answer = json!({ "status": { "token": "t", "expirationTimestamp": expiry } });
        let script = format!("echo >> '{}'; echo '{answer}'", runs.display());
        let args = Some(vec!["-c".into(), script]);
        ExecConfig { command: Some("sh".into()), args, ..ExecConfig::default() }
    }

    #[tokio::test]
    async fn a_tool_runs_again_only_when_its_credential_has_expired_or_is_refused() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let runs = || std::fs::read(file.path()).unwrap().len();
        let lasting = counting(file.path(), "2999-01-01T00:00:00Z");
        let both = tokio::join!(credential(lasting.clone()), credential(lasting.clone()));
        assert_eq!(runs(), 1);
        both.0.unwrap().refuse();
        assert!(credential(lasting).await.unwrap().is_valid());
        assert_eq!(runs(), 2);

        let expired = counting(file.path(), "2001-01-01T00:00:00Z");
        credential(expired.clone()).await.unwrap();
        credential(expired).await.unwrap();
        assert_eq!(runs(), 4);
    }

    #[test]
    fn a_missing_tool_is_named_with_its_hint() {
        let (command, install_hint) =
            (Some("/no/such/tool".into()), Some("brew install it".into()));
        let error = run(&ExecConfig { command, install_hint, ..ExecConfig::default() }).err();
        assert!(error.unwrap().ends_with("/no/such/tool was not found; brew install it"));
    }
}
