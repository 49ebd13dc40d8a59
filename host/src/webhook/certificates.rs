//! Keeps the serving certificate current: from a Secret that the replicas share, or from files.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use tokio::sync::{Notify, watch};

use super::overlap::Overlap;
use super::tls_secret::{Contents, TlsSecret};
use crate::cluster::Client;
use crate::common::backoff::{self, Backoff};
use crate::common::names::{HOST, TLS_SECRET};
use crate::common::task;
use crate::common::units::Period;

/// Between two looks at the files, and at the Secret while the CA changes.
const PERIOD: Duration = Duration::from_secs(2);
const SLOWEST_RETRY: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, clap::Args)]
#[command(next_help_heading = "Webhook TLS")]
pub struct TlsOptions {
    /// Serve no webhooks
    #[arg(long, env = "OARLOCK_NO_TLS", conflicts_with = "tls_cert_file")]
    pub no_tls: bool,
    /// Serve this certificate, reloaded when it changes, instead of making one
    #[arg(long, env = "OARLOCK_TLS_CERT_FILE", value_name = "FILE", requires = "tls_key_file")]
    tls_cert_file: Option<PathBuf>,
    /// Its key
    #[arg(long, env = "OARLOCK_TLS_KEY_FILE", value_name = "FILE", requires = "tls_cert_file")]
    tls_key_file: Option<PathBuf>,
    /// Its CA, to keep in each caBundle; without it, something else must do that
    #[arg(long, env = "OARLOCK_TLS_CA_FILE", value_name = "FILE", requires = "tls_cert_file")]
    tls_ca_file: Option<PathBuf>,
    /// For admission, require a client certificate that this CA signed
    #[arg(long, env = "OARLOCK_CLIENT_CA_FILE", value_name = "FILE")]
    pub client_ca_file: Option<PathBuf>,
    /// How long a certificate that the host makes lasts
    #[arg(long, env = "OARLOCK_CERT_VALIDITY", default_value = "90d")]
    cert_validity: Period,
    /// Another name or address for that certificate
    #[arg(long, env = "OARLOCK_WEBHOOK_HOST", value_name = "NAME", value_delimiter = ',')]
    webhook_host: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct Certificate {
    pub key: Arc<CertifiedKey>,
    /// `None` if something else tells the API server whom to trust.
    authorities: Option<String>,
}

impl PartialEq for Certificate {
    fn eq(&self, other: &Self) -> bool {
        self.key.cert == other.key.cert && self.authorities == other.authorities
    }
}

impl Certificate {
    fn parse(chain: &str, key: &str, authorities: Option<String>) -> anyhow::Result<Self> {
        let chain = CertificateDer::pem_slice_iter(chain.as_bytes()).collect::<Result<_, _>>()?;
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes())?;
        let key = Arc::new(CertifiedKey::from_der(chain, key, &crate::common::tls::provider())?);
        Ok(Self { key, authorities })
    }
}

#[derive(Debug, PartialEq)]
pub struct Serving {
    pub certificate: Certificate,
    /// What the API server is to trust: the CAs of every replica.
    pub ca_bundle: Option<String>,
    /// False for a moment in a replica that has started with a new CA.
    pub is_trusted: bool,
}

/// `None` until there is a certificate.
pub type Current = watch::Receiver<Option<Arc<Serving>>>;

struct Publisher(watch::Sender<Option<Arc<Serving>>>);

impl Publisher {
    fn in_service(&self) -> Option<Certificate> {
        let serving = self.0.borrow();
        serving.as_ref().filter(|now| now.is_trusted).map(|now| now.certificate.clone())
    }

    /// Records the CAs of the wanted certificate, and of the one that is served until then.
    fn keep_trusted(&self, wanted: &str, overlap: &mut Overlap) {
        let served = self.in_service().and_then(|certificate| certificate.authorities);
        overlap.keep(&Vec::from_iter(served.as_deref().into_iter().chain([wanted])), now());
    }

    /// The previous certificate stays in service until the API server has learnt of a new CA.
    fn offer(&self, wanted: &Certificate, overlap: &Overlap) {
        let authorities = wanted.authorities.as_deref();
        let is_settling = authorities.is_some_and(|bundle| overlap.is_settling(bundle, now()));
        let previous = self.in_service();
        let serving = Serving {
            is_trusted: previous.is_some() || !is_settling,
            certificate: previous.filter(|_| is_settling).unwrap_or_else(|| wanted.clone()),
            ca_bundle: authorities.map(|bundle| overlap.joined_with(bundle)),
        };
        let before = self.0.borrow().clone();
        if before.as_ref().is_none_or(|before| before.certificate != serving.certificate) {
            tracing::info!("serving a new certificate");
        }
        if before.as_deref() != Some(&serving) {
            self.0.send_replace(Some(Arc::new(serving)));
        }
    }
}

fn now() -> i64 {
    jiff::Timestamp::now().as_second()
}

fn warn_of_secret(error: &anyhow::Error) {
    tracing::warn!(error = format!("{error:#}"), "cannot keep Secret {TLS_SECRET}");
}

impl TlsOptions {
    /// Gives the certificate, and the work that keeps it current.
    pub fn start(
        &self,
        client: Client,
        namespace: &str,
    ) -> anyhow::Result<(Current, impl Future<Output = ()> + use<>)> {
        ensure!(self.cert_validity.0.as_secs() >= 3, "--cert-validity must be at least 3s");
        let (sender, current) = watch::channel(None);
        let (options, given) = (self.clone(), self.read_files()?);
        let secret = TlsSecret { client, namespace: namespace.into() };
        let keep = async move {
            let (publisher, changed) = (Publisher(sender), Arc::new(Notify::new()));
            let is_shared = given.as_ref().is_none_or(|given| given.authorities.is_some());
            let _watch = is_shared.then(|| task::spawn(secret.watch(changed.clone())));
            match given {
                Some(given) => options.follow_files(given, &secret, &changed, &publisher).await,
                None => options.issue(&secret, &changed, &publisher).await,
            }
        };
        Ok((current, keep))
    }

    fn read_files(&self) -> anyhow::Result<Option<Certificate>> {
        let (Some(chain), Some(key)) = (&self.tls_cert_file, &self.tls_key_file) else {
            return Ok(None);
        };
        let read = |path: &Path| {
            std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let authorities = self.tls_ca_file.as_deref().map(read).transpose()?;
        Certificate::parse(&read(chain)?, &read(key)?, authorities).map(Some).with_context(|| {
            format!(
                "{} and {} are not a certificate and its key, in PEM",
                chain.display(),
                key.display()
            )
        })
    }

    /// Polls, which unlike a file watcher also sees a mounted Secret's links being swapped.
    async fn follow_files(
        &self,
        mut wanted: Certificate,
        secret: &TlsSecret,
        changed: &Notify,
        publisher: &Publisher,
    ) {
        let (mut overlap, mut last_error, mut failures) = (Overlap::default(), None, 0);
        let mut next_look = Some(Instant::now());
        loop {
            let is_due = next_look.is_some_and(|at| at <= Instant::now());
            if let Some(bundle) = wanted.authorities.as_deref().filter(|_| is_due) {
                match record_given(bundle, secret, publisher).await {
                    Ok(recorded) => {
                        next_look = recorded.is_changing().then(Instant::now);
                        (overlap, failures) = (recorded, 0);
                    }
                    // The files are served all the same, since the previous ones may expire.
                    Err(error) => {
                        warn_of_secret(&error);
                        let delay = backoff::delay(PERIOD, SLOWEST_RETRY, failures);
                        (next_look, failures) = (Some(Instant::now() + delay), failures + 1);
                    }
                }
            }
            publisher.offer(&wanted, &overlap);
            let mut is_stale = tokio::time::timeout(PERIOD, changed.notified()).await.is_ok();
            let read = self.read_files().map_err(|error| format!("{error:#}"));
            let error = read.as_ref().err().cloned();
            if error.is_some() && error != last_error {
                tracing::warn!(error, "keeping the previous certificate");
            }
            last_error = error;
            if let Ok(Some(given)) = read {
                is_stale |= given.authorities != wanted.authorities;
                wanted = given;
            }
            if is_stale {
                next_look = Some(Instant::now());
            }
        }
    }

    async fn issue(&self, secret: &TlsSecret, changed: &Notify, publisher: &Publisher) {
        let mut backoff = Backoff::default();
        let period = (self.cert_validity.0 / 20).min(Duration::from_secs(600));
        loop {
            match self.renew(secret, publisher).await {
                Ok(overlap) => {
                    backoff = Backoff::default();
                    let period = if overlap.is_changing() { period.min(PERIOD) } else { period };
                    let _due = tokio::time::timeout(period, changed.notified()).await;
                }
                Err(error) => {
                    warn_of_secret(&error);
                    backoff.wait().await;
                }
            }
        }
    }

    async fn renew(&self, secret: &TlsSecret, publisher: &Publisher) -> anyhow::Result<Overlap> {
        let service = ["", ".svc", ".svc.cluster.local"]
            .map(|suffix| format!("{HOST}.{}{suffix}", secret.namespace));
        let fixed = [HOST, "localhost", "127.0.0.1", "::1"].map(String::from);
        let given = self
            .webhook_host
            .iter()
            .map(|name| name.parse().map_or(name.clone(), |ip: std::net::IpAddr| ip.to_string()));
        let names: BTreeSet<_> = service.into_iter().chain(fixed).chain(given).collect();
        let lifetime = self.cert_validity.0.as_secs() as i64;
        let renewal = secret.update(|contents| {
            contents.credentials = contents.credentials.renewed(&names, lifetime, now())?;
            if let Some(overlap) = &mut contents.overlap {
                publisher.keep_trusted(&contents.credentials.authorities, overlap);
            }
            contents.overlap.take_if(|overlap| !overlap.is_changing());
            Ok(())
        });
        let Contents { credentials: issued, overlap } = renewal.await?;
        let wanted = Certificate::parse(&issued.leaf, &issued.leaf_key, Some(issued.authorities))?;
        let overlap = overlap.unwrap_or_default();
        publisher.offer(&wanted, &overlap);
        Ok(overlap)
    }
}

/// Tells the other replicas of a CA that was given in a file, and learns of theirs.
async fn record_given(
    bundle: &str,
    secret: &TlsSecret,
    publisher: &Publisher,
) -> anyhow::Result<Overlap> {
    let update = secret.update(|Contents { credentials, overlap }| {
        let overlap = overlap.get_or_insert_with(|| Overlap::only(&credentials.authorities));
        publisher.keep_trusted(bundle, overlap);
        Ok(())
    });
    Ok(update.await?.overlap.unwrap_or_default())
}
