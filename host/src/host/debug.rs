//! The debug port: recordings and CPU profiles, on loopback and with no login.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Query, Request, State};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use http::{StatusCode, header};
use pprof::protos::Message;
use serde::{Deserialize, Serialize};

use crate::cluster::{Key, ObjectId, Resource};
use crate::common::names::PAUSED_ANNOTATION;
use crate::common::task::blocking;
use crate::controller::queue::KeyState;
use crate::controller::trail::Deleted;
use crate::controller::{Plugins, Services};
use crate::seam::recording::Recording;

const SAMPLES_PER_SECOND: i32 = 99;

/// What one plugin's controller knows of one object.
#[derive(Serialize, Deserialize)]
pub struct Explanation {
    pub plugin: String,
    pub kind: String,
    pub object: String,
    /// When it runs next, in words.
    pub next: String,
    pub calls: Vec<Arc<Recording>>,
    #[serde(default)]
    pub deletes: Vec<Deleted>,
}

#[derive(Deserialize)]
struct Subject {
    /// As kubectl takes it: a kind, plural or short name, with or without its group.
    kind: String,
    namespace: String,
    name: String,
}

pub fn router(services: Arc<Services>, plugins: Plugins, profiling: bool) -> Router {
    let off = async || (StatusCode::NOT_FOUND, "profiles are off; run the host with --profiling\n");
    Router::new()
        .route("/debug/explain", get(explain))
        .route("/debug/pprof/profile", if profiling { get(profile) } else { get(off) })
        .layer(middleware::from_fn(only_by_address))
        .with_state((services, plugins))
}

/// A web page can reach loopback under a name of its own, but not with this header.
async fn only_by_address(request: Request, next: Next) -> Response {
    let host =
        request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let authority = host.parse::<http::uri::Authority>().ok();
    let name = authority.as_ref().map_or("", |authority| authority.host().trim_matches(['[', ']']));
    if name == "localhost" || name.parse::<std::net::IpAddr>().is_ok() {
        return next.run(request).await;
    }
    (StatusCode::FORBIDDEN, "ask for localhost or an address\n").into_response()
}

async fn explain(
    State((services, plugins)): State<(Arc<Services>, Plugins)>,
    Query(subject): Query<Subject>,
) -> Json<Vec<Explanation>> {
    let plugins = Vec::from_iter(plugins.read().values().cloned());
    let mut explanations = Vec::new();
    for plugin in &plugins {
        let Some(active) = plugin.active() else { continue };
        for controller in &active.revision.manifest.controllers {
            let (target, kind) = (&controller.target, controller.queue.to_string());
            // Only the API server knows the short names. The others also work while it is down.
            let named = Resource::new(&target.api_version, &target.kind, &target.plural, true);
            let is_meant = named.is_called(&subject.kind) || {
                let served =
                    plugin.identity.client.resolve(&target.api_version, &target.kind).await;
                served.is_ok_and(|served| served.is_called(&subject.kind))
            };
            if !is_meant {
                continue;
            }
            let is_namespaced = target.scope == crate::contract::kind::Scope::Namespaced;
            let key = Key::new(if is_namespaced { &subject.namespace } else { "" }, &subject.name);
            let calls = services.recorder.find(|call| {
                call.plugin == plugin.name() && call.kind == kind && call.object == key.as_str()
            });
            let id = ObjectId { group_kind: kind.as_str().into(), key };
            let deletes = plugin.trail.deletes(&id);
            if calls.is_empty() && deletes.is_empty() && plugin.caches.primary(&id).is_none() {
                continue;
            }
            let next = match plugin.state_of(&id) {
                None => "not while this host stands by, syncs, or has the plugin suspended".into(),
                _ if plugin.caches.primary(&id).is_some_and(|object| object.is_paused) => {
                    format!(
                        "it is paused, and so is its deletion, until its annotation {PAUSED_ANNOTATION} is removed"
                    )
                }
                Some(KeyState::Running) => "it is running now".into(),
                Some(KeyState::Queued) => "it is queued".into(),
                Some(KeyState::At(due, trigger)) => {
                    let left = Duration::from_secs(
                        due.saturating_duration_since(Instant::now()).as_secs_f64().ceil() as u64,
                    );
                    format!("in {} ({trigger}), or on a change", humantime::format_duration(left))
                }
                Some(KeyState::Idle) => {
                    "when it, or something that it read or applied, changes".into()
                }
            };
            explanations.push(Explanation {
                plugin: plugin.name().into(),
                kind,
                object: id.key.to_string(),
                next,
                calls,
                deletes,
            });
        }
    }
    explanations.sort_by(|a, b| a.plugin.cmp(&b.plugin));
    Json(explanations)
}

#[derive(Deserialize)]
struct Span {
    seconds: Option<u64>,
}

async fn profile(Query(span): Query<Span>) -> Result<Vec<u8>, (StatusCode, String)> {
    let sample = move || {
        // Unwinding from a signal inside these can deadlock.
        let unsafe_to_unwind = ["libc", "libgcc", "pthread", "vdso"];
        let guard = pprof::ProfilerGuardBuilder::default()
            .frequency(SAMPLES_PER_SECOND)
            .blocklist(&unsafe_to_unwind)
            .build()?;
        std::thread::sleep(Duration::from_secs(span.seconds.unwrap_or(30).clamp(1, 300)));
        let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        guard.report().build()?.pprof()?.write_to_writer(&mut gzip)?;
        anyhow::Ok(gzip.finish()?)
    };
    blocking(sample)
        .await
        .map_err(|error| (StatusCode::CONFLICT, format!("cannot profile: {error}\n")))
}
