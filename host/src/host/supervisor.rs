//! Starts the host's parts in order, and stops them in the reverse.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures::future::{join_all, select_all};
use tokio::net::TcpListener;
use tokio::runtime::Handle;
use tokio::signal::unix::{Signal, SignalKind, signal};
use tokio::task::JoinHandle;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::election::{Election, Term};
use super::handover::Handover;
use super::options::RunOptions;
use super::probes::{self, Readiness};
use super::runner::Shared;
use super::{debug, listener, memory_limit, registry};
use crate::cluster::Client;
use crate::cluster::fence::Fence;
use crate::cluster::transport::Transport;
use crate::common::names::Namespaces;
use crate::controller::dispatcher::dispatch;
use crate::controller::recorder::Recorder;
use crate::controller::{Plugins, Services, router};
use crate::sandbox::Sandbox;
use crate::sandbox::capacity::Capacity;
use crate::sandbox::compile::Compiler;
use crate::seam::recording::Recording;
use crate::source::loader::Loader;
use crate::source::signature::TrustedKeys;
use crate::webhook::server;

/// The part of `--shutdown-timeout` that calls cannot use up.
const TIME_TO_RELEASE: Duration = Duration::from_secs(2);

const REGISTRY: &str = "the plugin registry";
const ELECTION: &str = "leader election";
const WEBHOOKS: &str = "the webhook server";

pub struct Signals([Signal; 2]);

impl Signals {
    pub fn listen() -> std::io::Result<Self> {
        Ok(Self([signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    pub async fn next(&mut self) {
        let [terminate, interrupt] = &mut self.0;
        tokio::select! { _ = terminate.recv() => {}, _ = interrupt.recv() => {} }
    }
}

pub struct Host {
    pub webhook_addr: Option<SocketAddr>,
    options: RunOptions,
    plugins: Plugins,
    term: Term,
    handover: Arc<Handover>,
    /// All are vital: if one ends before it is told to, so does the host.
    parts: Vec<(&'static str, JoinHandle<()>)>,
    stopping: CancellationToken,
    stop_webhooks: CancellationToken,
    release: CancellationToken,
}

/// Threads that reconciles and compiles cannot keep busy. They last as long as the process.
fn runtime(name: &str, threads: usize) -> std::io::Result<Handle> {
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(threads)
        .thread_name(name)
        .enable_all()
        .build()?;
    Ok(Box::leak(Box::new(runtime)).handle().clone())
}

fn listen(
    server: &str,
    address: SocketAddr,
    on: &Handle,
) -> anyhow::Result<(TcpListener, SocketAddr)> {
    let bind = || {
        let listener = listener::bind(address)?;
        listener.set_nonblocking(true)?;
        let (_entered, bound) = (on.enter(), listener.local_addr()?);
        tracing::info!(server, addr = %bound, "listening");
        std::io::Result::Ok((TcpListener::from_std(listener)?, bound))
    };
    bind().with_context(|| format!("cannot listen on {address}; pass another --{server}-addr"))
}

async fn serve(listener: TcpListener, router: axum::Router) {
    if let Err(error) = axum::serve(listener, router).await {
        tracing::error!(%error, "a server failed");
    }
}

impl Host {
    pub fn start(
        config: kube::Config,
        namespaces: Namespaces,
        options: RunOptions,
        observer: Option<fn(&Recording)>,
    ) -> anyhow::Result<Self> {
        let (main, control) = (Handle::current(), runtime("control", 1)?);
        let (stopping, stop_webhooks, release, fence): (
            CancellationToken,
            CancellationToken,
            CancellationToken,
            Fence,
        ) = Default::default();
        let client = Client::new(Transport::new(config.clone(), options.timing));
        let mut recorder = Recorder::new(options.recording_size.0, options.record_raw);
        recorder.observer = observer;
        let capacity = Capacity::new(options.total_workers.into(), options.total_memory.0);
        memory_limit::warn_if_too_low(&options);
        let loader = Loader {
            client: client.clone(),
            namespaces: namespaces.clone(),
            compiler: Compiler::new(Sandbox::new(capacity.most_calls)?, options.compile.clone())?,
            registries: options.registries.clone(),
            keys: TrustedKeys::read(&options.trusted_key)?,
            unpacking: Default::default(),
        };
        let plugins = Plugins::default();
        let services = Arc::new(Services {
            client: client.fenced(&fence),
            namespaces: namespaces.clone(),
            capacity,
            recorder,
            fence: fence.clone(),
            dispatch,
            route: router::run,
        });
        let mut parts = Vec::new();

        let (mut certificate, mut webhook_addr) = (None, None);
        if !options.tls.no_tls {
            let webhooks = runtime("webhook", 2)?;
            let (current, keep_current) = options.tls.start(client, &namespaces.host)?;
            let tls = server::acceptor(&options.tls, current.clone())?;
            let (listener, bound) = listen("webhook", options.webhook_addr, &webhooks)?;
            let stages = [stopping.clone(), stop_webhooks.clone()];
            parts.push(("the certificate keeper", main.spawn(keep_current)));
            parts.push((
                WEBHOOKS,
                webhooks.spawn(server::serve(listener, tls, plugins.clone(), stages)),
            ));
            (certificate, webhook_addr) = (Some(current), Some(bound));
        }
        let readiness = Readiness::new(stopping.clone(), certificate.clone());
        let (metrics, _) = listen("metrics", options.metrics_addr, &control)?;
        parts.push((
            "the metrics server",
            control.spawn(serve(metrics, probes::router(readiness.clone()))),
        ));
        let (debugging, debug_addr) = listen("debug", options.debug_addr, &main)?;
        parts.push((
            "the debug server",
            main.spawn(serve(
                debugging,
                debug::router(services.clone(), plugins.clone(), options.profiling),
            )),
        ));

        // A connection of its own, given up on in time to try another before the deadline.
        let lease_client =
            Client::new(Transport::new(config, options.election.timing(options.timing)));
        let (election, term) = Election::new(
            lease_client,
            &namespaces.host,
            options.election.clone(),
            debug_addr,
            fence,
            readiness.clone(),
        )?;
        let handover = election.handover.clone();
        parts.push((ELECTION, control.spawn(election.run(release.clone()))));

        let (caps, history_size, claims) =
            (options.caps.clone(), options.history_size.0, Default::default());
        let shared = Shared {
            services,
            plugins: plugins.clone(),
            loader,
            caps,
            history_size,
            term: term.clone(),
            handover: handover.clone(),
            readiness,
            certificate,
            claims,
        };
        parts.push((REGISTRY, main.spawn(registry::run(Arc::new(shared)))));
        Ok(Self {
            webhook_addr,
            options,
            plugins,
            term,
            handover,
            parts,
            stopping,
            stop_webhooks,
            release,
        })
    }

    /// Runs until a signal or the death of a part, and then stops.
    pub async fn run(mut self, signals: &mut Signals) -> anyhow::Result<()> {
        let result = tokio::select! {
            () = signals.next() => Ok(()),
            (_, at, _) = select_all(self.parts.iter_mut().map(|(_, part)| part)) => Err(at),
        };
        let result = result.map_err(|at| {
            anyhow!("{} ended, and the host cannot run without it", self.parts.remove(at).0)
        });
        tracing::info!("stopping");
        tokio::select! {
            () = self.stop() => result,
            () = signals.next() => Err(anyhow!("a second signal ended the host at once")),
        }
    }

    fn take(&mut self, name: &str) -> Option<JoinHandle<()>> {
        self.parts.iter().position(|(part, _)| *part == name).map(|at| self.parts.remove(at).1)
    }

    async fn stop(&mut self) {
        let limit = self.options.shutdown_timeout.0;
        let deadline = Instant::now() + limit;
        self.stopping.cancel();
        if let Some(registry) = self.take(REGISTRY) {
            registry.abort();
            let _cancelled = registry.await;
        }
        let (election, webhooks) = (self.take(ELECTION), self.take(WEBHOOKS));
        let plugins = Vec::from_iter(self.plugins.read().values().cloned());
        let calls_ended = CancellationToken::new();
        let hand_over = async {
            let drained = join_all(plugins.iter().map(|plugin| plugin.shut_down()));
            if timeout_at(deadline - TIME_TO_RELEASE.min(limit / 4), drained).await.is_err() {
                tracing::warn!("calls still ran at --shutdown-timeout, and may write no more");
            } else if let Some(term) = *self.term.borrow() {
                *self.handover.left.lock() =
                    plugins.iter().flat_map(|plugin| plugin.caches.checkpoints(term)).collect();
            }
            calls_ended.cancel();
            self.release.cancel();
            join_all(election).await;
        };
        // The Service goes on sending requests until it has heard that this replica is unready.
        let wind_down = async {
            if plugins
                .iter()
                .filter_map(|plugin| plugin.active())
                .any(|active| active.revision.manifest.has_webhooks())
            {
                tokio::time::sleep(self.options.shutdown_delay.0).await;
            }
            // The writes of the calls that still run may need this replica's webhooks.
            calls_ended.cancelled().await;
            self.stop_webhooks.cancel();
            join_all(webhooks).await;
        };
        if timeout_at(deadline, futures::future::join(hand_over, wind_down)).await.is_err() {
            tracing::warn!("--shutdown-timeout passed before all had stopped");
        }
    }
}
