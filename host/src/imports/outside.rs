//! The world apart from the cluster: other servers, clocks and randomness.

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use url::Position;

use super::http::{self, Outbound};
use crate::client::Api;
use crate::client::dry_run::{DryRun, Unsent};
use crate::common::failure::Failure;
use crate::common::text;
use crate::common::units::{KIB, Size};
use crate::seam;
use crate::seam::effect::{Effect, HttpRequest, Reply};

const LARGEST_SHOWN: usize = 64 * KIB;

/// A longer wait for a turn is left to the queue, so that it holds no worker.
const PATIENCE: Duration = Duration::from_secs(10);
const PATIENCE_OF_ADMISSION: Duration = Duration::from_secs(1);

pub type Replied<'a> = BoxFuture<'a, Result<Reply, Failure>>;

pub trait Outside: Send + Sync {
    /// `within` is the namespace of the call's object.
    fn http<'a>(&'a self, api: &'a Api, within: &'a str, request: &'a HttpRequest) -> Replied<'a>;

    fn sense(&self, effect: &Effect) -> Result<Reply, Failure> {
        seam::sense(effect)
    }

    fn sleep(&self, duration: Duration) -> BoxFuture<'_, ()> {
        Box::pin(tokio::time::sleep(duration))
    }

    /// The time for conditions that change.
    fn timestamp(&self) -> String {
        text::timestamp()
    }

    /// Whether the call has been denied something that a live one would have had.
    fn is_incomplete(&self) -> bool {
        false
    }
}

impl Outside for Outbound {
    fn http<'a>(&'a self, api: &'a Api, within: &'a str, request: &'a HttpRequest) -> Replied<'a> {
        Box::pin(self.send(api, within, request, PATIENCE))
    }
}

/// The outside of a call that the API server waits for.
pub struct Urgent(pub Arc<Outbound>);

impl Outside for Urgent {
    fn http<'a>(&'a self, api: &'a Api, within: &'a str, request: &'a HttpRequest) -> Replied<'a> {
        Box::pin(self.0.send(api, within, request, PATIENCE_OF_ADMISSION))
    }
}

/// The outside of a dry run, which only requests that read may reach.
pub struct ReadOnly {
    pub outbound: Arc<Outbound>,
    pub dry_run: Arc<DryRun>,
}

impl Outside for ReadOnly {
    fn http<'a>(&'a self, api: &'a Api, within: &'a str, request: &'a HttpRequest) -> Replied<'a> {
        Box::pin(async move {
            if request.only_reads() {
                return self.outbound.send(api, within, request, PATIENCE).await;
            }
            let (url, verb) = (http::check(request)?.0, request.method.to_ascii_uppercase());
            let host = http::host_and_port(&url);
            let in_general = format!("http {verb} to {host}");
            let place = format!("{host}{}", &url[Position::BeforePath..Position::AfterQuery]);
            let body = match str::from_utf8(&request.body.0) {
                Ok(text) if text.len() <= LARGEST_SHOWN => text.into(),
                _ => format!("({})", Size(request.body.0.len())),
            };
            Err(self.dry_run.withhold(Unsent { verb, place, body }, &in_general))
        })
    }

    fn is_incomplete(&self) -> bool {
        self.dry_run.is_incomplete()
    }
}
