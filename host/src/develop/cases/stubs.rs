//! The outside of a case: its answers, a clock, and bytes that stand for random ones.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use futures::future::BoxFuture;
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::answers::{ExecStub, HttpStub, LogStub, ReviewStub, Server, as_text};
use super::case::Case;
use crate::client::Api;
use crate::client::memory::StandIn;
use crate::client::request::{Question, Response};
use crate::cluster::Key;
use crate::cluster::exec::{Command, Output};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names;
use crate::common::text::shell_word;
use crate::imports::http;
use crate::imports::outside::{Outside, Replied};
use crate::seam::effect::{Blob, Effect, HttpRequest, Reply};

/// The start of 2030. It advances with each reading, so that a time put into a child never settles.
const START: u64 = 1_893_456_000;

/// What the plugin has asked of the outside.
#[derive(Default)]
pub(super) struct Traffic {
    pub http: Vec<String>,
    pub exec: Vec<String>,
    /// The reads that are in `http`, each with the stub that answered it.
    reads: HashSet<(String, Option<usize>)>,
    pub writes: usize,
    /// How many stubs have made way for a later one.
    pub used_up: usize,
}

pub(super) struct Stubs {
    http: Sequence<HttpStub>,
    exec: Sequence<ExecStub>,
    logs: Sequence<LogStub>,
    reviews: Sequence<ReviewStub>,
    unevictable: Vec<String>,
    server: Server,
    pub traffic: Mutex<Traffic>,
    ticks: AtomicU64,
    /// For a runtime that reads the clock at any time, it moves only by these nanoseconds of sleep.
    slept: Option<AtomicU64>,
}

/// Stubs that fit the same request answer it in turn, and the last of them from then on.
struct Sequence<T>(Mutex<Vec<(usize, T)>>);

impl<T: Clone> Sequence<T> {
    fn new(stubs: &[T]) -> Self {
        Self(Mutex::new(stubs.iter().cloned().enumerate().collect()))
    }

    fn next(&self, traffic: &mut Traffic, fits: impl Fn(&T) -> bool) -> Option<(usize, T)> {
        let mut stubs = self.0.lock();
        let at = stubs.iter().position(|(_, stub)| fits(stub))?;
        if !stubs[at + 1..].iter().any(|(_, stub)| fits(stub)) {
            return Some(stubs[at].clone());
        }
        traffic.used_up += 1;
        Some(stubs.remove(at))
    }
}

fn unanswered(reason: Reason, key: &str, asked: &str) -> Failure {
    Failure::new(reason, format!("the case's `{key}` has no answer to {asked}"))
}

impl Stubs {
    pub fn new(case: &Case, stops_clock: bool) -> Self {
        Self {
            http: Sequence::new(&case.http),
            exec: Sequence::new(&case.exec),
            logs: Sequence::new(&case.logs),
            reviews: Sequence::new(&case.reviews),
            unevictable: case.unevictable.clone(),
            server: case.server.clone(),
            traffic: Mutex::default(),
            ticks: AtomicU64::default(),
            slept: stops_clock.then(AtomicU64::default),
        }
    }

    fn respond(&self, request: &HttpRequest) -> Result<Reply, Failure> {
        http::check(request)?;
        let (asked, mut traffic) =
            (format!("{} {}", request.method, request.url), self.traffic.lock());
        let stub = self.http.next(&mut traffic, |stub| {
            stub.method.eq_ignore_ascii_case(&request.method) && stub.url == request.url
        });
        let line =
            format!("{asked} {}", String::from_utf8_lossy(&request.body.0)).trim_end().to_owned();
        traffic.writes += usize::from(!request.only_reads());
        // Each pass reads again, and that says nothing new.
        if !request.only_reads()
            || traffic.reads.insert((line.clone(), stub.as_ref().map(|(at, _)| *at)))
        {
            traffic.http.push(line);
        }
        let (_, stub) = stub.ok_or_else(|| unanswered(Reason::HttpFailed, "http", &asked))?;
        let headers =
            stub.headers.iter().map(|(name, value)| (name.to_lowercase(), as_text(value)));
        let body = Blob(as_text(&stub.body).into());
        Ok(Reply::Response { status: stub.status, headers: headers.collect(), body })
    }

    fn discover(&self, path: &str) -> Value {
        let Server { version, resources } = &self.server;
        let mut numbers = version.trim_start_matches('v').split('.');
        let groups = resources.keys().filter(|name| name.contains('/'));
        match path {
            "/version" => {
                json!({ "major": numbers.next(), "minor": numbers.next(), "gitVersion": version })
            }
            "/api" => json!({ "versions": ["v1"] }),
            "/apis" => {
                let group = |name: &String| {
                    let version =
                        json!({ "groupVersion": name, "version": names::version_of(name) });
                    json!({ "name": names::group_of(name), "versions": [version], "preferredVersion": version })
                };
                json!({ "groups": Vec::from_iter(groups.map(group)) })
            }
            _ => {
                let listed =
                    path.splitn(3, '/').nth(2).and_then(|name| resources.get_key_value(name));
                json!(listed.map(
                    |(name, resources)| json!({ "groupVersion": name, "resources": resources })
                ))
            }
        }
    }
}

impl StandIn for Stubs {
    fn answer(&self, pod: &Key, question: &Question) -> Result<Response, Failure> {
        let traffic = &mut self.traffic.lock();
        match question {
            Question::Discovery(path) => Ok(Response::Whole(self.discover(path))),
            Question::Subresource(name) => {
                Err(Failure::not_found(format_args!("the subresource {name}")))
            }
            Question::Review(review) => {
                let (kind, mut review) = (review["kind"].text(), review.clone());
                let stub = self.reviews.next(traffic, |stub| stub.kind == kind);
                let (_, stub) =
                    stub.ok_or_else(|| unanswered(Reason::Forbidden, "reviews", kind))?;
                *review.entry(&["status"]) = stub.status.into();
                Ok(Response::Whole(review))
            }
            Question::Logs(parameters) => {
                let is_asked = |name: &String| parameters.contains(&("container", name.clone()));
                let stub = self.logs.next(traffic, |stub| {
                    stub.pod == pod.name() && stub.container.as_ref().is_none_or(is_asked)
                });
                let (_, stub) =
                    stub.ok_or_else(|| unanswered(Reason::NotFound, "logs", pod.name()))?;
                Ok(Response::Output(Output {
                    stdout: as_text(&stub.text).into(),
                    ..Output::default()
                }))
            }
        }
    }

    fn run(&self, pod: &Key, Command { words, .. }: &Command) -> Result<Response, Failure> {
        let typed = Vec::from_iter(words.iter().map(|word| shell_word(word))).join(" ");
        let (asked, mut traffic) = (format!("{}: {typed}", pod.name()), self.traffic.lock());
        let is_asked = |command: &Vec<Value>| command.iter().map(as_text).eq(words.iter().cloned());
        let stub = self.exec.next(&mut traffic, |stub| {
            stub.pod == pod.name() && stub.command.as_ref().is_none_or(is_asked)
        });
        traffic.writes += 1;
        traffic.exec.push(asked.clone());
        let (_, stub) = stub.ok_or_else(|| unanswered(Reason::ExecFailed, "exec", &asked))?;
        let [stdout, stderr] = [&stub.stdout, &stub.stderr].map(|text| as_text(text).into());
        Ok(Response::Output(Output { stdout, stderr, exit_code: stub.exit_code }))
    }

    fn may_evict(&self, pod: &Key) -> Result<(), Failure> {
        if self.unevictable.iter().any(|name| name == pod.name()) {
            let message = format!("a disruption budget keeps Pod {}", pod.name());
            return Err(Failure::new(Reason::DisruptionBudget, message).with_code(429));
        }
        Ok(())
    }
}

impl Outside for Stubs {
    fn http<'a>(&'a self, _: &'a Api, _: &'a str, request: &'a HttpRequest) -> Replied<'a> {
        Box::pin(std::future::ready(self.respond(request)))
    }

    fn sense(&self, effect: &Effect) -> Result<Reply, Failure> {
        if let (Some(slept), Effect::Now) = (&self.slept, effect) {
            return Ok(Reply::Number(
                (START * 1_000_000_000).saturating_add(slept.load(Ordering::Relaxed)),
            ));
        }
        let ticks = self.ticks.fetch_add(1, Ordering::Relaxed) + 1;
        Ok(match effect {
            Effect::Random { length } => {
                Reply::Bytes(Blob(ticks.to_le_bytes().into_iter().cycle().take(*length).collect()))
            }
            _ => Reply::Number((START + ticks) * 1_000_000_000),
        })
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'_, ()> {
        self.slept
            .as_ref()
            .map(|slept| slept.fetch_add(duration.as_nanos() as u64, Ordering::Relaxed));
        Box::pin(std::future::ready(()))
    }

    fn timestamp(&self) -> String {
        jiff::Timestamp::from_second(START as i64).unwrap_or_default().to_string()
    }
}
