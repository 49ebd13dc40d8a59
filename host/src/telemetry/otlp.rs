//! The exporter of spans, as OpenTelemetry's `OTEL_EXPORTER_OTLP_*` variables describe it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use opentelemetry_otlp::tonic_types::transport::{Certificate, ClientTlsConfig, Identity};
use opentelemetry_otlp::{Protocol, WithExportConfig, WithHttpConfig, WithTonicConfig};
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::error::OTelSdkResult;
use opentelemetry_sdk::trace::{SpanData, SpanExporter};

/// The specification takes an empty variable for one that is not set.
pub(super) fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

pub(super) fn is_true(value: Option<String>) -> bool {
    value.is_some_and(|value| value.eq_ignore_ascii_case("true"))
}

pub(super) fn setting(name: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
}

/// The PEM files that the variables name. The library reads none of them itself.
struct Tls {
    ca: Option<Vec<u8>>,
    /// The client's certificate and its key.
    identity: Option<(Vec<u8>, Vec<u8>)>,
}

impl Tls {
    fn read() -> anyhow::Result<Self> {
        let file = |name: &str| {
            let read = |path: String| {
                let place = || format!("OTEL_EXPORTER_OTLP_{name} names {path}");
                let pem = std::fs::read(&path).with_context(place)?;
                let is_pem = memchr::memmem::find(&pem, b"-----BEGIN ").is_some();
                ensure!(is_pem, "{}, which is not a PEM file", place());
                anyhow::Ok(pem)
            };
            setting(name).map(read).transpose()
        };
        let identity = match (file("CLIENT_CERTIFICATE")?, file("CLIENT_KEY")?) {
            (Some(certificate), Some(key)) => Some((certificate, key)),
            (None, None) => None,
            _ => bail!(
                "set both OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and OTEL_EXPORTER_OTLP_CLIENT_KEY, or neither"
            ),
        };
        Ok(Self { ca: file("CERTIFICATE")?, identity })
    }

    fn for_grpc(self) -> ClientTlsConfig {
        let config = match self.ca {
            Some(ca) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(ca)),
            None => ClientTlsConfig::new().with_enabled_roots(),
        };
        match self.identity {
            Some((certificate, key)) => config.identity(Identity::from_pem(certificate, key)),
            None => config,
        }
    }

    fn for_http(self) -> anyhow::Result<reqwest::blocking::Client> {
        let milliseconds = setting("TIMEOUT").and_then(|text| text.parse().ok()).unwrap_or(10_000);
        let mut builder =
            reqwest::blocking::Client::builder().timeout(Duration::from_millis(milliseconds));
        if let Some(ca) = self.ca {
            builder = builder.tls_certs_only(reqwest::Certificate::from_pem_bundle(&ca)?);
        }
        if let Some((certificate, key)) = self.identity {
            let both = [certificate, key].join(&b'\n');
            builder = builder.identity(reqwest::Identity::from_pem(&both)?);
        }
        // A blocking client cannot be made on a thread of the async runtime.
        let built = std::thread::spawn(move || builder.build()).join();
        Ok(built.map_err(|_| anyhow!("cannot make an HTTP client"))??)
    }
}

/// A gRPC endpoint with no scheme has TLS, unless a variable turns that off.
fn grpc_has_tls() -> bool {
    setting("ENDPOINT").is_some_and(|endpoint| match endpoint.split_once("://") {
        Some((scheme, _)) => scheme.eq_ignore_ascii_case("https"),
        None => !is_true(setting("INSECURE")),
    })
}

/// Warns once when exports begin to fail, and says when they work again.
#[derive(Debug)]
pub(super) struct Exporter {
    inner: opentelemetry_otlp::SpanExporter,
    is_failing: AtomicBool,
}

impl Exporter {
    pub fn new(protocol: Protocol) -> anyhow::Result<Self> {
        let builder = opentelemetry_otlp::SpanExporter::builder();
        let inner = match protocol {
            Protocol::Grpc if grpc_has_tls() => {
                builder.with_tonic().with_tls_config(Tls::read()?.for_grpc()).build()?
            }
            Protocol::Grpc => builder.with_tonic().build()?,
            http => {
                let client = Tls::read()?.for_http()?;
                builder.with_http().with_protocol(http).with_http_client(client).build()?
            }
        };
        Ok(Self { inner, is_failing: AtomicBool::new(false) })
    }
}

impl SpanExporter for Exporter {
    async fn export(&self, batch: Vec<SpanData>) -> OTelSdkResult {
        let result = self.inner.export(batch).await;
        match (&result, self.is_failing.swap(result.is_err(), Ordering::Relaxed)) {
            (Err(error), false) => tracing::warn!(
                %error,
                "cannot export traces, so they are dropped; check the collector, and the \
                 endpoint, headers and certificate in OTEL_EXPORTER_OTLP_*"
            ),
            (Ok(()), true) => tracing::info!("traces are exported again"),
            _ => {}
        }
        result
    }

    fn set_resource(&mut self, resource: &Resource) {
        self.inner.set_resource(resource);
    }
}
