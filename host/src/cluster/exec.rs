//! Runs a command in a container, over a WebSocket.

use std::time::Duration;

use bytes::Bytes;
use http::StatusCode;
use k8s_openapi::api::core::v1::Pod;
use k8s_openapi::apimachinery::pkg::apis::meta::v1::Status;
use kube::api::AttachParams;
use kube::client::Body;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};

use super::response::refusal;
use super::{Client, Key, Request};
use crate::common::failure::{Failure, Reason, causes, with_causes};
use crate::common::units::{KIB, Size};

const PIPE_BYTES: usize = 32 * KIB;

#[derive(Debug, Clone)]
pub struct Command {
    pub words: Vec<String>,
    pub container: Option<String>,
    pub stdin: Bytes,
    pub timeout: Duration,
}

#[derive(Debug, Default)]
pub struct Output {
    pub stdout: Bytes,
    pub stderr: Bytes,
    pub exit_code: i32,
}

fn failed(cause: impl std::fmt::Display) -> Failure {
    Failure::new(Reason::ExecFailed, format!("the command did not run to its end: {cause}"))
}

fn too_much(limit: usize) -> Failure {
    failed(format_args!("it printed over {}; the setting is limits.hostCallBytes", Size(limit)))
}

async fn read(stream: Option<impl AsyncRead + Unpin>, limit: usize) -> Result<Bytes, Failure> {
    let mut bytes = Vec::new();
    if let Some(stream) = stream {
        stream.take(limit as u64 + 1).read_to_end(&mut bytes).await.map_err(failed)?;
    }
    if bytes.len() > limit { Err(too_much(limit)) } else { Ok(bytes.into()) }
}

/// A connection that ends with no status says nothing of the command, so that is never a success.
fn exit_code(status: Option<Status>) -> Result<i32, Failure> {
    let status = status.ok_or_else(|| failed("the connection to the container was lost"))?;
    if status.status.as_deref() == Some("Success") {
        return Ok(0);
    }
    let mut causes = status.details.and_then(|details| details.causes).into_iter().flatten();
    let code = causes.find(|cause| cause.reason.as_deref() == Some("ExitCode"));
    code.and_then(|cause| cause.message?.parse().ok())
        .ok_or_else(|| failed(status.message.unwrap_or_default()))
}

impl Client {
    /// A kube client with this one's identity. It keeps the server's reason for refusing an upgrade,
    /// which kube would drop.
    async fn upgrading(&self) -> Result<kube::Client, Failure> {
        self.transport.log_in().await.map_err(|error| self.unreachable(&*error))?;
        self.may_write()?;
        let identity = self.prepare(&Request::get("/".into()))?.into_parts().0.headers;
        let connection =
            self.transport.connection_for_write().map_err(|error| self.unreachable(&*error))?;
        let client = self.clone();
        let service = tower::service_fn(move |mut request: http::Request<Body>| {
            request.headers_mut().extend(identity.clone());
            let (connection, client) = (connection.clone(), client.clone());
            async move {
                let response =
                    connection.send(request).await.map_err(|error| client.unreachable(&error))?;
                let code = response.status();
                if code == StatusCode::SWITCHING_PROTOCOLS {
                    return Ok(response);
                }
                let text = response.into_body().collect_bytes().await.unwrap_or_default();
                Err(refusal(code.as_u16(), &String::from_utf8_lossy(&text)))
            }
        });
        Ok(kube::Client::new(service, ""))
    }

    pub async fn exec(
        &self,
        pod: &Key,
        command: &Command,
        limit: usize,
    ) -> Result<Output, Failure> {
        let parameters = AttachParams {
            container: command.container.clone(),
            stdin: !command.stdin.is_empty(),
            max_stdin_buf_size: Some(PIPE_BYTES),
            max_stdout_buf_size: Some(PIPE_BYTES),
            max_stderr_buf_size: Some(PIPE_BYTES),
            ..AttachParams::default()
        };
        let pods = kube::Api::<Pod>::namespaced(self.upgrading().await?, pod.namespace());
        let run = async {
            let started = pods.exec(pod.name(), &command.words, &parameters).await;
            let mut process = started.map_err(|error| {
                let refused = causes(&error).find_map(|cause| cause.downcast_ref::<Failure>());
                refused.cloned().unwrap_or_else(|| failed(with_causes(&error)))
            })?;
            let (stdin, status) = (process.stdin(), process.take_status());
            // A command may end before it has read all of its input, so this is never waited for.
            let write = async {
                if let Some(mut stdin) = stdin
                    && stdin.write_all(&command.stdin).await.is_ok()
                {
                    drop(stdin.shutdown().await);
                }
                std::future::pending().await
            };
            let (stdout, stderr) = (read(process.stdout(), limit), read(process.stderr(), limit));
            let (stdout, stderr) = tokio::select! {
                never = write => never,
                both = futures::future::try_join(stdout, stderr) => both?,
            };
            if stdout.len() + stderr.len() > limit {
                return Err(too_much(limit));
            }
            let status = futures::future::OptionFuture::from(status).await.flatten();
            Ok(Output { stdout, stderr, exit_code: exit_code(status)? })
        };
        tokio::time::timeout(command.timeout, run).await.unwrap_or_else(|_| {
            let limit = humantime::format_duration(command.timeout);
            Err(failed(format_args!(
                "it timed out after {limit}, and may still be running; the option is timeout-ms"
            )))
        })
    }
}
