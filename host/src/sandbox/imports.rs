//! The WIT imports. Each only translates: the seam decides everything.

use std::sync::Arc;

use wasmtime::component::{HasSelf, Linker};
use wasmtime::{Result, bail};

use super::guest::Guest;
use crate::common::failure::{Failure, Origin};
use crate::seam::effect::{
    Blob, Effect, ExecRequest, HttpRequest, Kind, Options, Pairs, Reply, Target, size_of_pairs,
};
use crate::seam::invocation::Ending;
use crate::seam::report::{Condition, Level, Log, Sample};
use crate::telemetry::declared_metrics::Change;
pub(super) use bindings::oarlock::plugin::types;
use bindings::oarlock::plugin::{context, http, pods, read, report, server, write};
use types::{ObjectRef, ResourceKind};

pub(super) mod bindings {
    wasmtime::component::bindgen!({
        path: "assets/wit",
        interfaces: "
            import oarlock:plugin/read@1.1.0;
            import oarlock:plugin/write@1.1.0;
            import oarlock:plugin/report@1.1.0;
            import oarlock:plugin/context@1.1.0;
            import oarlock:plugin/http@1.1.0;
            import oarlock:plugin/pods@1.1.0;
            import oarlock:plugin/server@1.1.0;
            import oarlock:plugin/rest@1.1.0;
            import oarlock:plugin/process@1.1.0;
            import oarlock:plugin/telemetry@1.1.0;
        ",
        imports: { default: async | trappable },
    });
}

type Told<T> = Result<Result<T, types::Failure>>;

pub(super) fn link(linker: &mut Linker<Guest>) -> Result<()> {
    types::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    read::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    write::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    report::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    context::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    pods::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    server::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)?;
    http::add_to_linker::<_, HasSelf<_>>(linker, |guest| guest)
}

impl From<Failure> for types::Failure {
    fn from(Failure { code, reason, message, .. }: Failure) -> Self {
        Self { code, reason, message }
    }
}

impl From<types::Failure> for Failure {
    fn from(types::Failure { code, reason, message }: types::Failure) -> Self {
        Self::of(Origin::Plugin, code, reason, message)
    }
}

impl From<types::Outcome> for Ending {
    fn from(outcome: types::Outcome) -> Self {
        match outcome {
            types::Outcome::Done => Self::Done,
            types::Outcome::RequeueAfter(millis) => Self::RequeueAfter(millis),
            types::Outcome::Retry(failure) => Self::Retry(failure.into()),
            types::Outcome::Terminal(failure) => Self::Terminal(failure.into()),
        }
    }
}

impl From<ResourceKind> for Kind {
    fn from(ResourceKind { api_version, kind }: ResourceKind) -> Self {
        Self { api_version, kind }
    }
}

impl From<ObjectRef> for Target {
    fn from(ObjectRef { api_version, kind, namespace, name }: ObjectRef) -> Self {
        Self { kind: Kind { api_version, kind }, namespace, name }
    }
}

/// Performs an effect, and takes the value out of the one shape of reply that it can have.
macro_rules! ask {
    ($guest:ident, $effect:expr, $($shape:pat => $value:expr),+) => {
        match $guest.seam.perform($effect).await? {
            $(Ok($shape) => Ok(Ok($value)),)+
            Ok(_) => bail!("the answer does not fit the request"),
            Err(failure) => Ok(Err(failure.into())),
        }
    };
}

fn texts(items: &[Arc<str>]) -> Vec<String> {
    items.iter().map(ToString::to_string).collect()
}

impl Guest {
    pub(super) fn change_metric(
        &mut self,
        name: String,
        labels: Pairs,
        change: Change,
    ) -> Result<()> {
        self.seam.reporting(name.len() + size_of_pairs(&labels))?.sample(Sample {
            name,
            labels,
            change,
        });
        Ok(())
    }
}

impl types::Host for Guest {}

impl read::Host for Guest {
    async fn get_object(&mut self, target: ObjectRef, options: Pairs) -> Told<Option<String>> {
        let effect = Effect::Get { target: target.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => Some(json.to_string()), Reply::Nothing => None)
    }

    async fn list_objects(&mut self, kind: ResourceKind, options: Pairs) -> Told<read::Page> {
        let effect = Effect::List { kind: kind.into(), options: Options(options) };
        ask!(self, effect, Reply::Page { items, next } => {
            read::Page { items: texts(&items), next }
        })
    }

    async fn serves(&mut self, kind: ResourceKind) -> Told<bool> {
        ask!(self, Effect::Serves { kind: kind.into() }, Reply::Flag(served) => served)
    }

    async fn get_child(&mut self, target: ObjectRef, options: Pairs) -> Told<Option<String>> {
        let effect = Effect::GetChild { target: target.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => Some(json.to_string()), Reply::Nothing => None)
    }

    async fn list_children(&mut self, kind: ResourceKind, options: Pairs) -> Told<Vec<String>> {
        let effect = Effect::ListChildren { kind: kind.into(), options: Options(options) };
        ask!(self, effect, Reply::Page { items, .. } => texts(&items))
    }
}

impl write::Host for Guest {
    async fn apply(&mut self, object: String, options: Pairs) -> Told<String> {
        self.limiter.charge_for(&object)?;
        let effect = Effect::Apply { object: object.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => json.to_string())
    }

    async fn create(&mut self, object: String, options: Pairs) -> Told<String> {
        self.limiter.charge_for(&object)?;
        let effect = Effect::Create { object: object.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => json.to_string())
    }

    async fn patch(&mut self, target: ObjectRef, patch: String, options: Pairs) -> Told<String> {
        self.limiter.charge_for(&patch)?;
        let effect =
            Effect::Patch { target: target.into(), patch: patch.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => json.to_string())
    }

    async fn delete(&mut self, target: ObjectRef, options: Pairs) -> Told<bool> {
        let effect = Effect::Delete { target: target.into(), options: Options(options) };
        ask!(self, effect, Reply::Flag(existed) => existed)
    }

    async fn scale(&mut self, target: ObjectRef, replicas: u32) -> Told<()> {
        ask!(self, Effect::Scale { target: target.into(), replicas }, Reply::Nothing => ())
    }

    async fn prune(&mut self, kind: ResourceKind, options: Pairs) -> Told<Vec<String>> {
        ask!(self, Effect::Prune { kind: kind.into(), options: Options(options) }, Reply::Names(names) => names)
    }

    async fn set_status(&mut self, status: String) -> Told<()> {
        let told = self.seam.set_status(&status)?;
        if told.is_ok() {
            self.limiter.charge_for(&status).inspect_err(|_| self.seam.report.status = None)?;
        }
        Ok(told.map_err(Into::into))
    }

    async fn save_status(&mut self, status: String) -> Told<()> {
        if let Err(refusal) = self.set_status(status.clone()).await? {
            return Ok(Err(refusal));
        }
        ask!(self, Effect::SaveStatus { status: status.into() }, Reply::Nothing => ())
    }

    async fn retain(&mut self, target: ObjectRef, options: Pairs) -> Told<String> {
        let effect = Effect::Retain { target: target.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => json.to_string())
    }

    async fn hold(&mut self, target: ObjectRef, options: Pairs) -> Told<Option<String>> {
        let effect = Effect::Hold { target: target.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => Some(json.to_string()), Reply::Nothing => None)
    }
}

impl report::Host for Guest {
    async fn set_condition(
        &mut self,
        name: String,
        status: report::Truth,
        reason: String,
        message: String,
    ) -> Result<()> {
        let status = match status {
            report::Truth::Yes => "True",
            report::Truth::No => "False",
            report::Truth::Unknown => "Unknown",
        };
        let report = self.seam.reporting(name.len() + reason.len() + message.len())?;
        report.set_condition(&name, Some(Condition { status: status.into(), reason, message }));
        Ok(())
    }

    async fn remove_condition(&mut self, name: String) -> Result<()> {
        self.seam.reporting(name.len())?.set_condition(&name, None);
        Ok(())
    }

    async fn event(&mut self, warning: bool, reason: String, message: String) -> Result<()> {
        self.seam.reporting(reason.len() + message.len())?.event(warning, &reason, &message);
        Ok(())
    }

    async fn log(&mut self, level: report::Level, message: String, fields: Pairs) -> Result<()> {
        let level = match level {
            report::Level::Debug => Level::Debug,
            report::Level::Info => Level::Info,
            report::Level::Warn => Level::Warn,
            report::Level::Error => Level::Error,
        };
        self.seam.reporting(message.len() + size_of_pairs(&fields))?.log(Log {
            level,
            message,
            fields,
        });
        Ok(())
    }

    async fn metric(&mut self, name: String, labels: Pairs, value: f64) -> Result<()> {
        self.change_metric(name, labels, Change::Record(value))
    }

    async fn delay_retry(&mut self, milliseconds: u64) -> Result<()> {
        self.seam.reporting(0)?.retry_delay = Some(milliseconds);
        Ok(())
    }

    async fn pending(&mut self, reason: String, message: String) -> Result<()> {
        self.seam.reporting(reason.len() + message.len())?.set_pending(&reason, &message);
        Ok(())
    }

    async fn last_words(&mut self, message: String) -> Result<()> {
        self.seam.reporting(message.len())?.set_last_words(&message);
        Ok(())
    }
}

impl context::Host for Guest {
    async fn config(&mut self) -> Result<String> {
        Ok(self.seam.config()?)
    }

    async fn now(&mut self) -> Result<u64> {
        self.read_clock(Effect::Now)
    }

    async fn random(&mut self, length: u32) -> Result<Vec<u8>> {
        self.draw(length.into())
    }
}

impl http::Host for Guest {
    async fn send(
        &mut self,
        method: String,
        url: String,
        headers: Pairs,
        body: Vec<u8>,
        options: Pairs,
    ) -> Told<http::Response> {
        let request = HttpRequest {
            method,
            url,
            headers,
            body: Blob(body.into()),
            options: Options(options),
        };
        ask!(self, Effect::Http(request), Reply::Response { status, headers, body } => {
            http::Response { status, headers, body: body.0.into() }
        })
    }
}

impl pods::Host for Guest {
    async fn exec(
        &mut self,
        pod: ObjectRef,
        command: Vec<String>,
        stdin: Vec<u8>,
        options: Pairs,
    ) -> Told<pods::Output> {
        let (target, stdin, options) = (pod.into(), Blob(stdin.into()), Options(options));
        let effect = Effect::Exec(ExecRequest { target, command, stdin, options });
        ask!(self, effect, Reply::Output { stdout, stderr, exit_code } => {
            pods::Output { stdout: stdout.0.into(), stderr: stderr.0.into(), exit_code }
        })
    }

    async fn logs(&mut self, pod: ObjectRef, options: Pairs) -> Told<Vec<u8>> {
        let effect = Effect::Logs { target: pod.into(), options: Options(options) };
        ask!(self, effect, Reply::Output { stdout, .. } => stdout.0.into())
    }

    async fn evict(&mut self, pod: ObjectRef, options: Pairs) -> Told<bool> {
        let effect = Effect::Evict { target: pod.into(), options: Options(options) };
        ask!(self, effect, Reply::Flag(existed) => existed)
    }
}

impl server::Host for Guest {
    async fn review(&mut self, object: String, options: Pairs) -> Told<String> {
        self.limiter.charge_for(&object)?;
        let effect = Effect::Review { object: object.into(), options: Options(options) };
        ask!(self, effect, Reply::Object(json) => json.to_string())
    }

    async fn version(&mut self) -> Told<String> {
        ask!(self, Effect::Version, Reply::Object(json) => json.to_string())
    }

    async fn api_versions(&mut self) -> Told<Vec<String>> {
        ask!(self, Effect::ApiVersions, Reply::Names(names) => names)
    }

    async fn api_resources(&mut self, api_version: String) -> Told<Vec<String>> {
        ask!(self, Effect::ApiResources { api_version }, Reply::Page { items, .. } => texts(&items))
    }
}
