//! The HTTPS server.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use hyper_util::server::conn::auto;
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::server::{ClientHello, ResolvesServerCert, WebPkiClientVerifier};
use rustls::sign::CertifiedKey;
use rustls::{RootCertStore, ServerConfig};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;
use tokio_rustls::TlsAcceptor;
use tokio_util::sync::CancellationToken;

use super::certificates::{Current, TlsOptions};
use super::routes;
use crate::common::tls;
use crate::controller::Plugins;

const MOST_CONNECTIONS: usize = 4096;
const STREAMS: u32 = 200;
/// How much of a request is taken in before there is room for all of it.
const WINDOW: u32 = 64 * 1024;
const HANDSHAKE: Duration = Duration::from_secs(10);
/// Longer than the API server keeps an idle connection, so that it is always the one to close.
const IDLE: Duration = Duration::from_secs(120);

#[derive(Debug)]
struct Latest(Current);

impl ResolvesServerCert for Latest {
    fn resolve(&self, _: ClientHello<'_>) -> Option<Arc<CertifiedKey>> {
        self.0.borrow().as_ref().map(|serving| serving.certificate.key.clone())
    }
}

#[derive(Clone)]
pub struct Acceptor {
    tls: TlsAcceptor,
    /// For admission alone: an API server has no certificate to show for conversion.
    needs_certificate: bool,
}

pub fn acceptor(options: &TlsOptions, certificate: Current) -> anyhow::Result<Acceptor> {
    let builder = ServerConfig::builder_with_provider(tls::provider())
        .with_safe_default_protocol_versions()?;
    let builder = match &options.client_ca_file {
        None => builder.with_no_client_auth(),
        Some(path) => {
            let verifier = || {
                let mut roots = RootCertStore::empty();
                roots.add_parsable_certificates(
                    CertificateDer::pem_file_iter(path)?.collect::<Result<Vec<_>, _>>()?,
                );
                anyhow::Ok(
                    WebPkiClientVerifier::builder_with_provider(roots.into(), tls::provider())
                        .allow_unauthenticated()
                        .build()?,
                )
            };
            let context =
                || format!("--client-ca-file {}: give a CA certificate in PEM", path.display());
            builder.with_client_cert_verifier(verifier().with_context(context)?)
        }
    };
    let mut config = builder.with_cert_resolver(Arc::new(Latest(certificate)));
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(Acceptor {
        tls: Arc::new(config).into(),
        needs_certificate: options.client_ca_file.is_some(),
    })
}

/// From `stopping` on, each answer asks the client to close. At `stopped`, the requests in
/// progress are finished and no more are taken.
pub async fn serve(
    listener: TcpListener,
    Acceptor { tls, needs_certificate }: Acceptor,
    plugins: Plugins,
    [stopping, stopped]: [CancellationToken; 2],
) {
    let plugins = [false, true].map(|admits| {
        TowerToHyperService::new(routes::router(plugins.clone(), stopping.clone(), admits))
    });
    let (graceful, room) = (GracefulShutdown::new(), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    let mut http = auto::Builder::new(TokioExecutor::new());
    http.http1().timer(TokioTimer::new()).header_read_timeout(IDLE).max_buf_size(WINDOW as usize);
    http.http2().timer(TokioTimer::new()).keep_alive_interval(IDLE);
    // Requests that wait unread must not use up the window of those that are being read.
    http.http2()
        .max_concurrent_streams(STREAMS)
        .initial_stream_window_size(WINDOW)
        .initial_connection_window_size(WINDOW * (STREAMS + 1));
    let accept = async || (room.clone().acquire_owned().await, listener.accept().await);
    while let Some((permit, accepted)) = stopped.run_until_cancelled(accept()).await {
        let Ok((stream, peer)) = accepted else {
            // Out of file descriptors, most likely.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let (tls, http, [converting, admitting], watcher) =
            (tls.clone(), http.clone(), plugins.clone(), graceful.watcher());
        tokio::spawn(async move {
            let _permit = permit;
            let served = async {
                stream.set_nodelay(true)?;
                let stream = tokio::time::timeout(HANDSHAKE, tls.accept(stream)).await??;
                let admits = !needs_certificate || stream.get_ref().1.peer_certificates().is_some();
                let service = if admits { admitting } else { converting };
                watcher.watch(http.serve_connection(TokioIo::new(stream), service)).await
            };
            if let Err(error) = served.await {
                tracing::debug!(%peer, %error, "a webhook connection failed");
            }
        });
    }
    drop(listener);
    graceful.shutdown().await;
}
