//! Connections to the API server. kube supplies configuration, TLS and credentials; its own
//! connector is replaced, because over HTTP/1.1 every watch would take a connection.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioTimer};
use kube::client::{Body, ConfigExt};
use kube::config::ExecConfig;
use parking_lot::Mutex;
use tower::{BoxError, ServiceBuilder};

use super::login::{self, Credential};
use crate::common::units::Period;

/// Below 100, the least that API servers allow. Past a server's cap, requests would queue behind
/// watches that never end.
const STREAMS_PER_CONNECTION: usize = 80;

/// Well before a server or a load balancer would close it, which could cross a write on its way.
const IDLE: Duration = Duration::from_secs(20);

#[derive(Debug, Clone, Copy, clap::Args)]
#[command(next_help_heading = "API server")]
pub struct Timing {
    /// How long one request may take
    #[arg(long, env = "OARLOCK_REQUEST_TIMEOUT", default_value = "30s")]
    pub request_timeout: Period,
    /// How long a watch lasts before it is renewed
    #[arg(long, env = "OARLOCK_WATCH_TIMEOUT", default_value = "5m")]
    pub watch_timeout: Period,
    /// Always list in pages, even where the server can stream a list
    #[arg(long, env = "OARLOCK_NO_STREAMING_LISTS")]
    pub no_streaming_lists: bool,
}

impl Default for Timing {
    fn default() -> Self {
        let (request_timeout, watch_timeout) = (Period::seconds(30), Period::seconds(300));
        Self { request_timeout, watch_timeout, no_streaming_lists: false }
    }
}

/// One HTTP/2 connection. Each request in flight holds a reference, which is how they are counted.
pub type Connection = Arc<kube::Client>;

pub struct Transport {
    pub config: kube::Config,
    pub timing: Timing,
    /// Cleared once the server has refused to stream a list.
    pub streams_lists: AtomicBool,
    connections: Mutex<Vec<Connection>>,
    /// A pool of HTTP/1.1 connections.
    for_writes: Mutex<Option<Connection>>,
    login_tool: Option<ExecConfig>,
    /// What the login tool gave. The connections above were all made with it.
    credential: Mutex<Option<Arc<Credential>>>,
    /// Held while the login tool runs, so that the requests that wait for it take no threads.
    logging_in: tokio::sync::Mutex<()>,
}

impl Transport {
    pub fn new(mut config: kube::Config, timing: Timing) -> Arc<Self> {
        // kube would send a POST again after a 503, and so could create an object twice.
        config.default_retry = false;
        let streams_lists = AtomicBool::new(!timing.no_streaming_lists);
        let login_tool = login::take_tool(&mut config.auth_info);
        Arc::new(Self {
            config,
            timing,
            streams_lists,
            connections: Mutex::default(),
            for_writes: Mutex::default(),
            login_tool,
            credential: Mutex::default(),
            logging_in: tokio::sync::Mutex::default(),
        })
    }

    /// Has the kubeconfig's login tool give a credential, unless the last one is still valid.
    pub async fn log_in(&self) -> Result<(), BoxError> {
        let Some(tool) = &self.login_tool else { return Ok(()) };
        let _turn = self.logging_in.lock().await;
        if self.credential.lock().as_ref().is_some_and(|known| known.is_valid()) {
            return Ok(());
        }
        let fresh = login::credential(tool.clone()).await?;
        *self.credential.lock() = Some(fresh);
        self.connections.lock().clear();
        *self.for_writes.lock() = None;
        Ok(())
    }

    /// The server has answered 401. An older connection says nothing about the present credential.
    pub fn refused(&self, connection: &Connection) {
        let is_it = |each: &Connection| Arc::ptr_eq(each, connection);
        let reads = self.connections.lock().iter().any(is_it);
        let writes = self.for_writes.lock().as_ref().is_some_and(is_it);
        if let Some(credential) = self.credential.lock().as_ref().filter(|_| reads || writes) {
            credential.refuse();
        }
        self.retire(connection);
    }

    /// A write costs both ends less over HTTP/1.1, and the workers bound how many there are at once.
    pub fn connection_for_write(&self) -> Result<Connection, BoxError> {
        let mut pool = self.for_writes.lock();
        match &*pool {
            Some(pool) => Ok(pool.clone()),
            None => Ok(pool.insert(Arc::new(self.connect(false)?)).clone()),
        }
    }

    pub fn connection(&self) -> Result<Connection, BoxError> {
        let mut connections = self.connections.lock();
        if let Some(connection) = connections
            .iter()
            .find(|connection| Arc::strong_count(connection) <= STREAMS_PER_CONNECTION)
        {
            return Ok(connection.clone());
        }
        let connection = Arc::new(self.connect(true)?);
        connections.push(connection.clone());
        Ok(connection)
    }

    /// Sends nothing more over this connection. Its successor connects and reads credentials anew.
    pub fn retire(&self, connection: &Connection) {
        self.connections.lock().retain(|each| !Arc::ptr_eq(each, connection));
        self.for_writes.lock().take_if(|pool| Arc::ptr_eq(pool, connection));
    }

    fn connect(&self, multiplexes: bool) -> Result<kube::Client, BoxError> {
        let mut config = self.config.clone();
        if let Some(credential) = &*self.credential.lock() {
            credential.add_to(&mut config.auth_info);
        }
        if config.proxy_url.is_some() {
            return Ok(kube::Client::try_from(config)?);
        }
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_nodelay(true);
        tcp.set_connect_timeout(Some(self.timing.request_timeout.0));
        tcp.set_keepalive(Some(Duration::from_secs(30)));
        let mut tls = hyper_rustls::HttpsConnectorBuilder::new()
            .with_tls_config(config.rustls_client_config()?)
            .https_or_http();
        if let Some(name) = &config.tls_server_name {
            let name = hyper_rustls::FixedServerNameResolver::new(name.clone().try_into()?);
            tls = tls.with_server_name_resolver(name);
        }
        let connector = if multiplexes {
            tls.enable_all_versions().wrap_connector(tcp)
        } else {
            tls.enable_http1().wrap_connector(tcp)
        };
        // Pings find a dead connection long before its watches would time out.
        let client = hyper_util::client::legacy::Client::builder(TokioExecutor::new())
            .timer(TokioTimer::new())
            .http2_keep_alive_interval(Duration::from_secs(15))
            .http2_keep_alive_timeout(Duration::from_secs(15))
            .pool_timer(TokioTimer::new())
            .pool_idle_timeout(if multiplexes { Duration::from_secs(90) } else { IDLE })
            .build::<_, Body>(connector);
        let service = ServiceBuilder::new()
            .layer(config.base_uri_layer())
            .option_layer(config.auth_layer()?)
            .layer(config.extra_headers_layer()?)
            .map_err(BoxError::from)
            .service(client);
        Ok(kube::Client::new(service, &config.default_namespace))
    }
}
