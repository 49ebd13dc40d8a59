//! The metrics port.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::Router;
use axum::extract::{Query, State};
use axum::routing::get;
use http::{StatusCode, header};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::common::task::blocking;
use crate::contract::plugin_object::RevisionEntry;
use crate::telemetry::scrape;
use crate::webhook::certificates::Current;

/// Whether this replica can answer webhooks, and could take over from the leader. How a plugin fares is no part of it.
pub struct Readiness {
    stopping: CancellationToken,
    certificate: Option<Current>,
    plugins_known: AtomicBool,
    /// For each plugin that is loading, whether it has webhooks.
    loading: Mutex<BTreeMap<String, bool>>,
    leading: AtomicBool,
}

impl Readiness {
    pub fn new(stopping: CancellationToken, certificate: Option<Current>) -> Arc<Self> {
        Arc::new(Self {
            stopping,
            certificate,
            plugins_known: false.into(),
            loading: Mutex::default(),
            leading: false.into(),
        })
    }

    pub fn plugins_are_known(&self) {
        self.plugins_known.store(true, Ordering::SeqCst);
    }

    /// Takes a plugin's revision while that has neither loaded nor failed yet.
    pub fn set_loading(&self, plugin: &str, revision: Option<&RevisionEntry>) {
        let mut all = self.loading.lock();
        match revision {
            // A plugin that is installed later takes no replica out of service, unless it has webhooks.
            Some(entry) if entry.webhooks || !self.plugins_known.load(Ordering::SeqCst) => {
                all.insert(plugin.into(), entry.webhooks);
            }
            Some(_) => {}
            None => {
                all.remove(plugin);
            }
        }
    }

    pub fn is_loading(&self) -> bool {
        !self.plugins_known.load(Ordering::SeqCst) || !self.loading.lock().is_empty()
    }

    pub fn set_leading(&self, leading: bool) {
        self.leading.store(leading, Ordering::SeqCst);
    }

    /// Each check, and why it fails if it does.
    fn checks(&self) -> Vec<(&'static str, Option<String>)> {
        let unless = |holds: bool, why: &str| (!holds).then(|| why.to_owned());
        let known = self.plugins_known.load(Ordering::SeqCst);
        let loading = |webhooks: bool| {
            let all = self.loading.lock();
            let names = Vec::from_iter(
                all.iter().filter(|(_, has)| **has == webhooks).map(|(name, _)| &**name),
            );
            unless(names.is_empty(), &format!("loading {}", names.join(", ")))
        };
        let is_trusted = |now: &Current| now.borrow().as_ref().is_some_and(|now| now.is_trusted);
        vec![
            ("shutdown", unless(!self.stopping.is_cancelled(), "the host is stopping")),
            ("plugins", unless(known, "the plugin namespace is not listed yet")),
            (
                "certificate",
                unless(
                    self.certificate.as_ref().is_none_or(is_trusted),
                    "there is none yet that the API server trusts",
                ),
            ),
            ("webhooks", loading(true)),
            // A rolling update must not end the leader before this replica can do its work.
            ("revisions", loading(false).filter(|_| !self.leading.load(Ordering::SeqCst))),
        ]
    }
}

fn answer(
    checks: &[(&str, Option<String>)],
    query: &HashMap<String, String>,
) -> (StatusCode, String) {
    let passed = checks.iter().all(|(_, fault)| fault.is_none());
    let line = |(name, fault): &(&str, Option<String>)| match fault {
        None => format!("[+]{name} ok\n"),
        Some(why) => format!("[-]{name} failed: {why}\n"),
    };
    let lines: String =
        checks.iter().filter(|_| !passed || query.contains_key("verbose")).map(line).collect();
    if passed { (StatusCode::OK, lines + "ok\n") } else { (StatusCode::SERVICE_UNAVAILABLE, lines) }
}

pub fn router(readiness: Arc<Readiness>) -> Router {
    // A vital part that dies ends the process, so answering at all is being alive.
    let alive = || get(async |Query(query)| answer(&[("ping", None)], &query));
    let ready = async |State(readiness): State<Arc<Readiness>>, Query(query)| {
        answer(&readiness.checks(), &query)
    };
    let metrics = async || match blocking(scrape::render).await {
        Ok(text) => Ok(([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], text)),
        Err(error) => Err((StatusCode::INTERNAL_SERVER_ERROR, error.to_string())),
    };
    Router::new()
        .route("/livez", alive())
        .route("/healthz", alive())
        .route("/readyz", get(ready))
        .route("/metrics", get(metrics))
        .with_state(readiness)
}
