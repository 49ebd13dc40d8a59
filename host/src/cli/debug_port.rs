//! Reaches the leader's debug port: by a port-forward to its pod, or on this machine.

use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, ensure};
use bytes::Bytes;
use http_body_util::{BodyExt, Empty};
use hyper_util::rt::TokioIo;
use k8s_openapi::api::core::v1::Pod;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;

use crate::cluster::Client;
use crate::cluster::resource::{LEASES, PODS};
use crate::common::json::Json;
use crate::common::names::{DEBUG_ADDR_ANNOTATION, HOST};
use crate::common::task;

const PATIENCE: Duration = Duration::from_secs(60);

pub async fn get_from_leader(
    client: &Client,
    namespace: &str,
    path: &str,
) -> anyhow::Result<Bytes> {
    let lease = client.get(&LEASES, namespace, HOST).await?.unwrap_or_default();
    let holder = lease["spec"]["holderIdentity"].text();
    let address =
        lease["metadata"]["annotations"][DEBUG_ADDR_ANNOTATION].text().parse::<SocketAddr>().ok();
    let address = address.filter(|address| address.ip().is_loopback() && !holder.is_empty()).with_context(|| {
        format!("no host leads in namespace {namespace}; for one with --no-leader-election, pass --debug-addr")
    })?;
    let pod = holder.split('_').next().unwrap_or(holder);
    if client.get(&PODS, namespace, pod).await?.is_none() {
        return get(address, path).await.with_context(|| {
            format!("the leader, {holder}, is neither a pod nor on this machine")
        });
    }
    // An upgrade to a WebSocket needs HTTP/1.1, which the connections for writes speak.
    let connection = client.transport.connection_for_write().map_err(anyhow::Error::from_boxed)?;
    let pods = kube::Api::<Pod>::namespaced(kube::Client::clone(&connection), namespace);
    let forward = pods.portforward(pod, &[address.port()]).await;
    let mut forward =
        forward.with_context(|| format!("cannot forward a port to pod {namespace}/{pod}"))?;
    exchange(forward.take_stream(address.port()).context("the port was not forwarded")?, path).await
}

pub async fn get(address: SocketAddr, path: &str) -> anyhow::Result<Bytes> {
    exchange(
        TcpStream::connect(address)
            .await
            .with_context(|| format!("no debug port answers at {address}"))?,
        path,
    )
    .await
}

async fn exchange(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    path: &str,
) -> anyhow::Result<Bytes> {
    let ask = async {
        let (mut sender, connection) =
            hyper::client::conn::http1::handshake(TokioIo::new(stream)).await?;
        let _connection = task::spawn(connection);
        let response = sender
            .send_request(
                http::Request::get(path).header("host", "localhost").body(Empty::<Bytes>::new())?,
            )
            .await?;
        ensure!(response.status().is_success(), "the debug port answered {}", response.status());
        Ok(response.into_body().collect().await?.to_bytes())
    };
    tokio::time::timeout(PATIENCE, ask).await.context("the debug port did not answer in time")?
}
