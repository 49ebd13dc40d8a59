//! Requests as one identity, with time limits, and with failures in one form.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use http::{StatusCode, header};
use http_body_util::BodyExt;
use kube::client::Body;
use parking_lot::Mutex;
use serde_json::Value;

use super::advice;
use super::fence::Fence;
use super::request::Request;
use super::resource::{NAMESPACES, Resource};
use super::response::{parse, refusal};
use super::transport::{Connection, Transport};
use super::unprocessed::was_not_processed;
use crate::common::backoff;
use crate::common::failure::{Detail, Failure, Reason, found};
use crate::common::units::{MIB, Size};
use crate::telemetry::host_metrics;

const THROTTLED_RETRIES: u32 = 3;
/// Of a request that a closing connection turned away. client-go also tries ten times.
const RESENDS: u32 = 10;
const LARGEST_ANSWER: usize = 64 * MIB;

/// By group version: when it was asked for, and its kinds.
type Discovered = HashMap<String, (Instant, Vec<Arc<Resource>>)>;

#[derive(Clone)]
pub struct Client {
    pub transport: Arc<Transport>,
    user: Option<Arc<str>>,
    fence: Option<Fence>,
    pub(super) discovered: Arc<Mutex<Discovered>>,
}

impl Client {
    pub fn new(transport: Arc<Transport>) -> Self {
        Self { transport, user: None, fence: None, discovered: Arc::default() }
    }

    /// The same connections, as a ServiceAccount.
    pub fn as_account(&self, namespace: &str, name: &str) -> Self {
        let user = Some(format!("system:serviceaccount:{namespace}:{name}").into());
        Self { user, discovered: Arc::default(), ..self.clone() }
    }

    /// Refuses to write while the fence is closed.
    pub fn fenced(&self, fence: &Fence) -> Self {
        Self { fence: Some(fence.clone()), ..self.clone() }
    }

    pub fn may_write(&self) -> Result<(), Failure> {
        self.fence.as_ref().map_or(Ok(()), Fence::check)
    }

    pub async fn send(&self, request: Request) -> Result<String, Failure> {
        let (body, connection) = self.open(&request).await?;
        Ok(text_of(self.in_time(&connection, body.collect_bytes()).await?.into()))
    }

    /// The first bytes of an answer that need not be text.
    pub async fn beginning(
        &self,
        request: &Request,
        most_bytes: usize,
    ) -> Result<Vec<u8>, Failure> {
        let ((mut body, connection), mut bytes) = (self.open(request).await?, Vec::new());
        let read = async {
            while bytes.len() < most_bytes
                && let Some(frame) = body.frame().await
            {
                bytes.extend_from_slice(&frame?.into_data().unwrap_or_default());
            }
            Ok(())
        };
        self.in_time(&connection, read).await?;
        bytes.truncate(most_bytes);
        Ok(bytes)
    }

    /// A page of at most `limit` objects. One that would have more bytes is cut off, and asked for
    /// again with a lower limit.
    pub async fn page(
        &self,
        list: &Request,
        limit: &mut u32,
        most_bytes: usize,
    ) -> Result<String, Failure> {
        loop {
            let request = list.clone().query("limit", &limit.to_string());
            // A server that ignores the limit has to be read whole in the end.
            let most_bytes = if *limit > 1 { most_bytes } else { LARGEST_ANSWER };
            let bytes = self.beginning(&request, most_bytes.saturating_add(1)).await?;
            if bytes.len() <= most_bytes {
                return Ok(text_of(bytes));
            } else if *limit <= 1 {
                return Err(Failure::new(
                    Reason::LimitExceeded,
                    format!(
                        "the API server does not page this list, and it is over {}",
                        Size(LARGEST_ANSWER)
                    ),
                ));
            }
            let begun =
                memchr::memmem::find_iter(&bytes, br#""creationTimestamp":""#).count() as u32;
            *limit = (begun.min(*limit) / 4 * 3).max(1);
        }
    }

    pub async fn json(&self, request: Request) -> Result<Value, Failure> {
        parse(&self.send(request).await?)
    }

    /// The body of a successful response. The connection is to be held for as long as it is read.
    pub(super) async fn open(&self, request: &Request) -> Result<(Body, Connection), Failure> {
        let (mut retries, mut resends) = (0, 0);
        loop {
            self.transport.log_in().await.map_err(|error| self.unreachable(&*error))?;
            let connection = if request.writes {
                self.transport.connection_for_write()
            } else {
                self.transport.connection()
            };
            let connection = connection.map_err(|error| self.unreachable(&*error))?;
            let outgoing = self.prepare(request)?;
            let sent = async {
                match connection.send(outgoing).await {
                    Err(error) if resends < RESENDS && was_not_processed(&error) => Ok(None),
                    other => other.map(Some),
                }
            };
            let Some(response) = self.in_time(&connection, sent).await.transpose() else {
                // The pool needs a moment to drop the closing connection, and then makes a new one.
                let (base, cap) = (Duration::from_millis(2), Duration::from_millis(500));
                tokio::time::sleep(backoff::delay(base, cap, resends)).await;
                resends += 1;
                continue;
            };
            let code = response.as_ref().map(|response| response.status()).ok();
            host_metrics::count_request(code, &request.method, &self.transport.config.cluster_url);
            let (head, body) = response?.into_parts();
            if head.status.is_success() {
                return Ok((body, connection));
            }
            let text = self.in_time(&connection, body.collect_bytes()).await?;
            let failure = refusal(head.status.as_u16(), &String::from_utf8_lossy(&text));
            // Only these two answers prove that the request was not carried out.
            match head.status {
                StatusCode::UNAUTHORIZED if retries == 0 => self.transport.refused(&connection),
                StatusCode::TOO_MANY_REQUESTS
                    if retries < THROTTLED_RETRIES && failure.is_transient() =>
                {
                    let asked = head.headers.get(header::RETRY_AFTER).and_then(|v| v.to_str().ok());
                    let seconds = asked.and_then(|text| text.parse().ok()).unwrap_or(1);
                    tokio::time::sleep(Duration::from_secs(u64::min(seconds, 30))).await;
                }
                _ => return Err(self.explain(failure, request).await),
            }
            retries += 1;
        }
    }

    /// A plugin's rights in a namespace go with the namespace, and then look as if they were revoked.
    async fn explain(&self, failure: Failure, request: &Request) -> Failure {
        let namespace = request.namespace.as_ref().filter(|_| self.user.is_some());
        let Some(namespace) = namespace.filter(|_| failure.detail == Detail::Unauthorized) else {
            return failure;
        };
        match self.find_namespace(namespace).await {
            Ok(None) => {
                Failure::new(Reason::NamespaceGone, format!("namespace {namespace} does not exist"))
                    .with_code(404)
            }
            // Its objects may still exist, so this must not read as "not found".
            Ok(Some(live)) if is_deleting(&live) => failure.with_reason(Reason::NamespaceGone),
            _ => failure,
        }
    }

    /// Asks as the host.
    async fn find_namespace(&self, namespace: &str) -> Result<Option<Value>, Failure> {
        let host = Self { user: None, ..self.clone() };
        found(Box::pin(host.json(Request::get(NAMESPACES.path("", namespace)))).await)
    }

    /// Whether it is deleted, or is being deleted. False if the host cannot tell.
    pub async fn is_namespace_gone(&self, namespace: &str) -> bool {
        self.find_namespace(namespace)
            .await
            .is_ok_and(|found| found.as_ref().is_none_or(is_deleting))
    }

    pub(super) fn prepare(&self, request: &Request) -> Result<http::Request<Body>, Failure> {
        let mut outgoing = http::Request::builder()
            .method(&request.method)
            .uri(&request.uri)
            .header(header::ACCEPT, request.accept)
            .header(header::USER_AGENT, concat!("oarlock/", env!("CARGO_PKG_VERSION")));
        if let Some(user) = &self.user {
            if self.transport.config.auth_info.impersonate.is_some() {
                let message = "the kubeconfig impersonates a user, so no request can be made as a \
                               plugin's ServiceAccount; remove its `as`";
                return Err(Failure::new(Reason::Forbidden, message));
            }
            outgoing = outgoing.header("impersonate-user", &**user);
        }
        if request.writes {
            self.may_write()?;
        }
        let outgoing = match &request.body {
            Some((kind, body)) => {
                outgoing.header(header::CONTENT_TYPE, *kind).body(body.clone().into())
            }
            None => outgoing.body(Body::empty()),
        };
        outgoing.map_err(|error| Failure::bad_request(error.to_string()))
    }

    async fn in_time<T>(
        &self,
        connection: &Connection,
        work: impl Future<Output = kube::Result<T>>,
    ) -> Result<T, Failure> {
        let limit = self.transport.timing.request_timeout;
        let Ok(result) = tokio::time::timeout(limit.0, work).await else {
            self.transport.retire(connection);
            return Err(Failure::unavailable(format!(
                "the API server did not answer within {limit}"
            )));
        };
        result.map_err(|error| self.unreachable(&error))
    }

    pub(super) fn unreachable(&self, error: &(dyn std::error::Error + 'static)) -> Failure {
        let server = &self.transport.config.cluster_url;
        let cause = advice::explain(error);
        Failure::unavailable(format!("cannot reach the API server at {server}: {cause}"))
    }
}

/// One object with a stray byte must not spoil the list that it is in.
fn text_of(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

fn is_deleting(object: &Value) -> bool {
    object["metadata"]["deletionTimestamp"].is_string()
}
