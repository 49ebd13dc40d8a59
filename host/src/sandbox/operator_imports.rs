//! The imports of an operator that was written for another runtime: `rest`, `process` and `telemetry`.

use std::sync::Arc;

use wasmtime::component::{ComponentType, HasSelf, Linker, Lower};
use wasmtime::{Result, bail};

use super::guest::Guest;
use super::imports::bindings::oarlock::plugin::{process, rest, telemetry};
use super::imports::types;
use crate::common::failure::Failure;
use crate::common::yaml;
use crate::seam::effect::{Effect, Options, Pairs, Reply};
use crate::seam::invocation;
use crate::seam::rest::{RestRequest, status_of};
use crate::telemetry::declared_metrics;

pub(super) fn link(linker: &mut Linker<Guest>) -> Result<()> {
    rest::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    process::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    telemetry::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)
}

/// The argument of `route`.
#[derive(ComponentType, Lower)]
#[component(record)]
pub(super) struct Change {
    watch: u32,
    old: Arc<str>,
    new: Arc<str>,
    initial: bool,
}

impl From<&invocation::Change> for Change {
    fn from(change: &invocation::Change) -> Self {
        let invocation::Change { watch, old, new, initial } = change.clone();
        Self { watch, old, new, initial }
    }
}

/// An apply may be YAML. From here on it is JSON, in which the seam can find a Secret's values.
fn as_json(body: Vec<u8>) -> Result<String, Failure> {
    let unfit = || Failure::bad_request("the body of a request must be JSON or YAML");
    let text = String::from_utf8(body).map_err(|_| unfit())?;
    if text.is_empty() || serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok() {
        return Ok(text);
    }
    match &yaml::objects(&text, &[]).map_err(|_| unfit())?[..] {
        [object] => Ok(object.to_string()),
        _ => Err(unfit()),
    }
}

impl rest::Host for Guest {
    async fn request(
        &mut self,
        method: String,
        path: String,
        body: Vec<u8>,
        options: Pairs,
    ) -> Result<rest::Response> {
        self.limiter.charge_for(&String::from_utf8_lossy(&body))?;
        let status = if method == "POST" { 201 } else { 200 };
        let reply = match as_json(body) {
            Ok(body) => {
                let request =
                    RestRequest { method, path, body: body.into(), options: Options(options) };
                self.seam.perform(Effect::Rest(request)).await?
            }
            Err(failure) => self.seam.reporting(0).map(|_| Err(failure))?,
        };
        Ok(match reply {
            Ok(Reply::Object(json)) => rest::Response { status, body: json.as_bytes().into() },
            Ok(Reply::Output { stdout, .. }) => rest::Response { status, body: stdout.0.into() },
            Ok(_) => bail!("the answer does not fit the request"),
            Err(failure) => {
                let (status, body) = status_of(&failure);
                rest::Response { status, body: body.to_string().into() }
            }
        })
    }
}

impl process::Host for Guest {
    async fn arguments(&mut self) -> Result<Vec<String>> {
        Ok(self.seam.process()?.arguments.clone())
    }

    async fn environment(&mut self) -> Result<Vec<String>> {
        Ok(self.seam.process()?.environment.clone())
    }

    async fn files(&mut self) -> Result<Pairs> {
        Ok(self.seam.process()?.files.clone())
    }

    async fn sleep(&mut self, nanos: u64) -> Result<()> {
        Ok(self.seam.perform(Effect::Sleep { nanos }).await?.map(drop)?)
    }

    async fn abort(&mut self, failure: types::Failure) -> Result<()> {
        Err(self.seam.abort(failure.into()).into())
    }
}

impl telemetry::Host for Guest {
    async fn add_to_gauge(&mut self, name: String, labels: Pairs, value: f64) -> Result<()> {
        self.change_metric(name, labels, declared_metrics::Change::AddToGauge(value))
    }

    async fn remove_series(&mut self, name: String, labels: Pairs) -> Result<()> {
        self.change_metric(name, labels, declared_metrics::Change::Remove)
    }

    async fn record_event(&mut self, event: String) -> Result<()> {
        self.seam.reporting(event.len())?.composed_event(&event);
        Ok(())
    }
}
