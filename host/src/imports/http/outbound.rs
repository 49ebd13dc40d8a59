//! Sends one plugin's requests.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bytes::Bytes;
use parking_lot::Mutex;
use reqwest::header::{self, HeaderMap, HeaderValue};
use reqwest::{Method, StatusCode};
use url::{Host, Position, Url};

use super::clients::{Clients, OnlyLocal, Resolver, Terms};
use super::grants::HttpGrants;
use super::rate::Rate;
use super::route::{self, Route};
use crate::client::journal::Trouble;
use crate::client::{Api, Environment};
use crate::cluster::Client;
use crate::cluster::resource::SERVICE_ACCOUNTS;
use crate::common::failure::{Failure, Reason, causes, with_causes};
use crate::common::json::Json;
use crate::common::names::{self, ALLOW_HTTP_ANNOTATION};
use crate::common::units::Size;
use crate::seam::effect::{Blob, HttpRequest, Options, Reply};
use crate::telemetry::http_metrics::HttpMetrics;

const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);
const MOST_REDIRECTS: usize = 5;
/// How long a change of the grants may take to apply.
const GRANTS_FOR: Duration = Duration::from_secs(2);
const REFUSAL_FOR: Duration = Duration::from_millis(50);
const OPTIONS: [&str; 6] =
    ["timeout-ms", "ca", "client-certificate", "client-key", "server-name", "read-only"];

/// One plugin's way out of the cluster.
pub struct Outbound {
    /// As the host: a plugin may not read its own ServiceAccount.
    host: Client,
    namespace: String,
    account: String,
    grants: Mutex<Option<(Option<Instant>, HttpGrants)>>,
    clients: Clients,
    rate: Rate,
    pub metrics: HttpMetrics,
}

/// The plugin's request, or one that a redirect has made of it.
struct Hop {
    method: Method,
    url: Url,
    headers: HeaderMap,
    body: Bytes,
    options: Options,
}

/// Gives the request's URL and its timeout.
pub fn check(request: &HttpRequest) -> Result<(Url, Duration), Failure> {
    let options = request.options.only(&OPTIONS)?;
    let url = Url::parse(&request.url)
        .map_err(|error| Failure::bad_request(format!("not a URL: {error}")))?;
    let is_name =
        |name: &str| names::is_dns_name(name) && matches!(Host::parse(name), Ok(Host::Domain(_)));
    let uses_tls = ["client-key", "server-name"].iter().any(|name| options.get(name).is_some());
    let faults = [
        (
            options.get("client-certificate").is_some() != options.get("client-key").is_some(),
            "give `client-certificate` and `client-key` together",
        ),
        (!options.get("server-name").is_none_or(is_name), "`server-name` must be a DNS name"),
        (
            uses_tls && url.scheme() != "https",
            "a client certificate or a server name needs a URL with https://",
        ),
        (options.flag("read-only")? && !request.only_reads(), "`read-only` is for a POST"),
    ];
    match faults.into_iter().find(|(applies, _)| *applies) {
        Some((_, fault)) => Err(Failure::bad_request(fault)),
        None => {
            Ok((url, options.parsed("timeout-ms")?.map_or(DEFAULT_TIMEOUT, Duration::from_millis)))
        }
    }
}

pub fn host_and_port(url: &Url) -> String {
    format!(
        "{}:{}",
        url.host_str().unwrap_or_default(),
        url.port_or_known_default().unwrap_or_default()
    )
}

fn user_agent(env: &Environment) -> Option<HeaderValue> {
    let is_fit = |c: &char| c.is_ascii_alphanumeric() || ".-+_".contains(*c);
    let version: String = env.manifest.version.chars().filter(is_fit).collect();
    let plugin = format!("{}/{version}", env.plugin);
    format!("{} oarlock/{}", plugin.trim_end_matches('/'), env!("CARGO_PKG_VERSION")).parse().ok()
}

impl Hop {
    fn first(request: &HttpRequest, url: Url) -> Result<Self, Failure> {
        let method = Method::from_bytes(request.method.to_ascii_uppercase().as_bytes()).ok();
        let method = method
            .filter(|method| method != Method::CONNECT)
            .ok_or_else(|| Failure::bad_request("not an HTTP method"))?;
        let mut headers = HeaderMap::new();
        for (name, value) in &request.headers {
            // Another Host would reach any site behind a granted address.
            let parsed =
                header::HeaderName::try_from(name).ok().filter(|name| name != header::HOST);
            let header = parsed.zip(HeaderValue::try_from(value).ok());
            header.and_then(|(name, value)| headers.try_append(name, value).ok()).ok_or_else(
                || Failure::bad_request(format!("the header {name:?} cannot be sent")),
            )?;
        }
        let (body, options) = (request.body.0.clone(), request.options.clone());
        Ok(Self { method, url, headers, body, options })
    }

    /// Says whether the response was a redirect, which this has then become.
    fn follow(&mut self, response: &reqwest::Response) -> bool {
        let (status, location) = (response.status(), response.headers().get(header::LOCATION));
        let next = location.and_then(|value| self.url.join(value.to_str().ok()?).ok());
        let Some(next) = next.filter(|_| matches!(status.as_u16(), 301..=303 | 307 | 308)) else {
            return false;
        };
        let becomes_get = status == StatusCode::SEE_OTHER
            || (status.as_u16() < 303 && self.method == Method::POST);
        if becomes_get && self.method != Method::HEAD {
            (self.method, self.body) = (Method::GET, Bytes::new());
            self.headers.remove(header::CONTENT_LENGTH);
        }
        if next.origin() != self.url.origin() {
            // Any header may be a credential, and a client certificate is one.
            let kept = [header::ACCEPT, header::CONTENT_TYPE].into_iter();
            self.headers =
                kept.filter_map(|name| Some((name.clone(), self.headers.remove(name)?))).collect();
            self.options.0.retain(|(name, _)| name == "ca");
        }
        self.url = next;
        true
    }
}

fn failed(host: &str, error: reqwest::Error) -> Failure {
    // A URL may hold credentials.
    let error = error.without_url();
    let cause = with_causes(&error);
    let reason = if causes(&error).any(|cause| cause.is::<OnlyLocal>()) {
        Reason::HttpDenied
    } else {
        Reason::HttpFailed
    };
    Failure::new(reason, format!("the request to {host} failed: {cause}"))
}

impl Outbound {
    pub fn new(host: Client, namespace: &str, account: &str) -> Arc<Self> {
        let (grants, clients, rate) = Default::default();
        Arc::new(Self {
            host,
            namespace: namespace.into(),
            account: account.into(),
            grants,
            clients,
            rate,
            metrics: HttpMetrics::new(account),
        })
    }

    /// For a plan, which tries the grants that an install would give.
    pub fn assume(&self, grants: HttpGrants) {
        *self.grants.lock() = Some((None, grants));
    }

    /// The grants that would refuse this URL are read again sooner, since a new revision may bring new ones.
    async fn grants(&self, url: &Url) -> Result<HttpGrants, Failure> {
        if let Some((read_at, grants)) = &*self.grants.lock() {
            let allows = url
                .host()
                .zip(url.port_or_known_default())
                .is_some_and(|(host, port)| route::may_exist(grants, &host, port));
            if read_at.is_none_or(|at| at.elapsed() < if allows { GRANTS_FOR } else { REFUSAL_FOR })
            {
                return Ok(grants.clone());
            }
        }
        let account = self
            .host
            .get(&SERVICE_ACCOUNTS, &self.namespace, &self.account)
            .await?
            .unwrap_or_default();
        let grants =
            HttpGrants::parse(account["metadata"]["annotations"][ALLOW_HTTP_ANNOTATION].text())
                .map_err(|cause| {
                    Failure::new(Reason::HttpDenied, format!("{ALLOW_HTTP_ANNOTATION}: {cause}"))
                })?;
        *self.grants.lock() = Some((Some(Instant::now()), grants.clone()));
        Ok(grants)
    }

    fn denied(&self, host: impl std::fmt::Display, port: u16) -> Failure {
        let Self { namespace, account, .. } = self;
        let message = format!(
            "{host}:{port} is not granted; add it to the annotation {ALLOW_HTTP_ANNOTATION} of \
             ServiceAccount {namespace}/{account}"
        );
        Failure::new(Reason::HttpDenied, message)
    }

    /// The request, ready to be sent, and the grant that allows it.
    async fn prepare(
        &self,
        api: &Api,
        within: &str,
        hop: &Hop,
    ) -> Result<(reqwest::RequestBuilder, String), Failure> {
        let Hop { method, url, headers, body, options } = hop;
        let (Some(host), Some(port), "http" | "https") =
            (url.host(), url.port_or_known_default(), url.scheme())
        else {
            return Err(Failure::bad_request("a URL must start with http:// or https://"));
        };
        let grants = self.grants(url).await?;
        let route = route::find(api, &grants, within, &host, port).await?;
        let Route { grant, addresses } = route.ok_or_else(|| self.denied(&host, port))?;
        let (mut url, mut headers, server_name) =
            (url.clone(), headers.clone(), options.get("server-name"));
        if let Some(name) = server_name {
            // A proxy that routes by it would lead to any site behind a granted name.
            if addresses.is_empty() && grants.of_host(&Host::Domain(name), port).is_none() {
                return Err(self.denied(name, port));
            }
            let authority = HeaderValue::try_from(&url[Position::BeforeHost..Position::AfterPort]);
            headers.extend(authority.ok().map(|value| (header::HOST, value)));
            url.set_host(Some(name)).map_err(|error| Failure::bad_request(error.to_string()))?;
        } else if !matches!(host, Host::Domain(_))
            && !addresses.iter().all(|address| grants.allow_address(*address, port))
        {
            return Err(self.denied(&host, port));
        }
        if !headers.contains_key(header::USER_AGENT) {
            headers.extend(user_agent(&api.env).map(|value| (header::USER_AGENT, value)));
        }
        let identity = options.get("client-certificate").zip(options.get("client-key"));
        let actual_host = server_name.map(|_| host.to_string());
        let client = self.clients.get(Terms {
            resolver: Resolver { grants: grants.clone(), port, addresses, actual_host },
            ca: options.get("ca").map(String::from),
            identity: identity.map(|(certificate, key)| format!("{certificate}\n{key}")),
        })?;
        let outgoing = client.request(method.clone(), url).headers(headers).body(body.clone());
        Ok((outgoing, grant.entry.clone()))
    }

    /// `within` is the namespace of the call's object, and `patience` the longest wait for a turn.
    pub async fn send(
        &self,
        api: &Api,
        within: &str,
        request: &HttpRequest,
        patience: Duration,
    ) -> Result<Reply, Failure> {
        let writes = !request.only_reads();
        // It stands if the call is ended while it waits.
        let earlier = api.journal().trouble.replace(Trouble::Outside { writes, answered: false });
        let result = self.exchange(api, within, request, patience).await;
        api.journal().trouble = match &result {
            Ok(Reply::Response { status: 429, .. }) => Some(Trouble::Platform),
            Ok(Reply::Response { status: 408 | 500.., .. }) => {
                Some(Trouble::Outside { writes, answered: true })
            }
            Err(failure) if failure.is(Reason::HttpFailed) => {
                Some(Trouble::Outside { writes, answered: false })
            }
            Err(failure) if failure.is_transient() || failure.is(Reason::Throttled) => {
                Some(Trouble::Platform)
            }
            Ok(_) | Err(_) => earlier,
        };
        result
    }

    async fn exchange(
        &self,
        api: &Api,
        within: &str,
        request: &HttpRequest,
        patience: Duration,
    ) -> Result<Reply, Failure> {
        let (url, timeout) = check(request)?;
        let (mut hop, mut left) = (Hop::first(request, url)?, timeout);
        for _ in 0..=MOST_REDIRECTS {
            let (outgoing, grant) = self.prepare(api, within, &hop).await?;
            let (host, method) = (host_and_port(&hop.url), hop.method.clone());
            let count = |code: &str| self.metrics.count(&grant, &method, code);
            let turn =
                self.rate.reserve(&host, &hop.headers, api.env.http, patience, Instant::now());
            let wait = turn.inspect_err(|_| count("throttled"))?;
            if !wait.is_zero() {
                api.journal().stalled += wait;
                tokio::time::sleep(wait).await;
            }
            // Not every service keeps its GETs free of effects.
            api.check_fence()?;
            api.journal().note_http(request.only_reads());
            api.env.calls_out.store(true, Ordering::Relaxed);
            let started = Instant::now();
            let answer = async {
                let response = outgoing.send().await.map_err(|error| failed(&host, error))?;
                let status = response.status();
                self.rate.heed(
                    &host,
                    &hop.headers,
                    status.as_u16(),
                    response.headers(),
                    Instant::now(),
                );
                Ok(match hop.follow(&response) {
                    true => (status, None),
                    false => {
                        (status, Some(Self::receive(&host, response, api.env.largest_reply).await?))
                    }
                })
            };
            let answer = tokio::time::timeout(left, answer).await.unwrap_or_else(|_| {
                let limit = humantime::format_duration(timeout);
                let message = format!(
                    "the request to {host} timed out after {limit}; the option is timeout-ms"
                );
                Err(Failure::new(Reason::HttpFailed, message))
            });
            self.metrics.time(&grant, started.elapsed());
            let (status, reply) = answer.inspect_err(|_| count("error"))?;
            count(status.as_str());
            if let Some(reply) = reply {
                return Ok(reply);
            }
            left = left.saturating_sub(started.elapsed());
        }
        Err(Failure::new(Reason::HttpFailed, format!("more than {MOST_REDIRECTS} redirects")))
    }

    async fn receive(
        host: &str,
        mut response: reqwest::Response,
        limit: usize,
    ) -> Result<Reply, Failure> {
        let text = |(name, value): (&header::HeaderName, &HeaderValue)| {
            (name.to_string(), String::from_utf8_lossy(value.as_bytes()).into_owned())
        };
        let (status, headers) =
            (response.status().as_u16(), response.headers().iter().map(text).collect());
        let mut body = Vec::new();
        while let Some(part) = response.chunk().await.map_err(|error| failed(host, error))? {
            body.extend_from_slice(&part);
            if body.len() > limit {
                let message = format!(
                    "the answer of {host} is over the limit of {}; the setting is limits.hostCallBytes",
                    Size(limit)
                );
                return Err(Failure::new(Reason::HttpFailed, message));
            }
        }
        Ok(Reply::Response { status, headers, body: Blob(body.into()) })
    }
}
