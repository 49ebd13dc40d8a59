//! One call, in an instance of its own.

use std::sync::Arc;
use std::time::Duration;

use wasmtime::{Store, Trap, WasmBacktrace};

use super::Program;
use super::capacity::Reservation;
use super::guest::Guest;
use super::imports::types;
use super::limiter::Limiter;
use super::meter::Meter;
use super::operator_imports::Change;
use crate::common::failure::{Failure, Reason};
use crate::common::units::{KIB, Period};
use crate::contract::settings::Limits;
use crate::seam::invocation::{Ending, Invocation};
use crate::seam::report::Report;
use crate::seam::secrets::Secrets;
use crate::seam::{Abort, Effects, Journal, Seam};

pub struct Call {
    pub invocation: Invocation,
    pub config: Arc<str>,
    pub limits: Limits,
    pub effects: Arc<dyn Effects>,
    /// `None` where no other plugin's calls compete.
    pub reservation: Option<Reservation>,
    /// Those that the host has put in the invocation.
    pub secrets: Option<Secrets>,
}

/// Nothing in it is masked yet.
pub struct Completed {
    pub ending: Ending,
    /// Whether the host ended the call.
    pub aborted: bool,
    pub report: Report,
    pub journal: Journal,
    pub secrets: Secrets,
    pub cpu: Duration,
    pub memory: usize,
    /// Empty, unless the call was `start`.
    pub image: Vec<u8>,
    /// It also covers what the host still does for the call, such as writing its status.
    pub reservation: Option<Reservation>,
}

impl Program {
    pub async fn call(&self, call: Call) -> Completed {
        let Call { invocation, config, limits, effects, reservation, secrets } = call;
        let secrets = secrets.unwrap_or_else(|| self.secrets.clone());
        let turns = reservation.as_ref().map(Reservation::turns);
        let guest = Guest {
            seam: Seam::new(effects, invocation.clone(), config, limits, secrets),
            wasi: None,
            image: Vec::new(),
            log_bytes: limits.log_bytes,
            limiter: Limiter { limit: limits.memory, used: 0, for_host: 0, reservation },
        };
        let mut store = Store::new(self.prepared.engine(), guest);
        store.limiter(|guest| &mut guest.limiter);
        // Stops a copy before it is made. The seam applies the exact limit.
        store.set_hostcall_fuel(limits.host_call_bytes.saturating_add(64 * KIB));
        let mut meter = Meter::new(&mut store, limits.cpu);

        let (timeout, setting) = match invocation.is_webhook() {
            true => (limits.admission_timeout, "limits.admissionTimeout"),
            false => (limits.timeout, "limits.timeout"),
        };
        let run = meter.run(
            self.invoke(&mut store, &invocation),
            (&self.clock, turns.as_deref()),
            timeout,
        );
        let result = run.await.unwrap_or_else(|| {
            let Abort(failure) = Abort::over_limit(Period(timeout), setting);
            Err(Abort(failure.with_reason(Reason::TimedOut)).into())
        });

        let Guest { seam, wasi, limiter, image, .. } = store.into_data();
        let result = result.map(|ending| seam.conclude(ending));
        let Seam { journal, mut report, secrets, .. } = seam;
        let last_output = wasi.and_then(|wasi| wasi.drain_into(&mut report));
        let aborted = result.is_err();
        let last_words = report.last_words.take().or(last_output);
        let ending =
            result.unwrap_or_else(|error| Ending::Retry(explain(error, last_words, &limits)));
        Completed {
            ending,
            aborted,
            report,
            journal,
            secrets,
            cpu: meter.used,
            memory: limiter.used,
            image,
            reservation: limiter.reservation,
        }
    }

    async fn invoke(
        &self,
        store: &mut Store<Guest>,
        invocation: &Invocation,
    ) -> wasmtime::Result<Ending> {
        let name = invocation.export();
        let index = self
            .functions
            .get(name)
            .ok_or_else(|| wasmtime::format_err!("{name} is not exported"))?;
        let instance = self.prepared.instantiate_async(&mut *store).await?;
        let arguments: (&str, &str) = match invocation {
            Invocation::Describe => {
                let function = instance.get_typed_func::<(), (String,)>(&mut *store, index)?;
                return Ok(Ending::Answer(function.call_async(store, ()).await?.0.into()));
            }
            Invocation::Start(_) => {
                type Started = Result<(String, Vec<u8>), types::Failure>;
                let function = instance.get_typed_func::<(), (Started,)>(&mut *store, index)?;
                let most = store.data().limiter.limit;
                store.set_hostcall_fuel(most.saturating_mul(2));
                let started = function.call_async(&mut *store, ()).await?.0;
                let answer = started.map(|(answer, image)| {
                    store.data_mut().image = image;
                    answer
                });
                return ending(store, answer);
            }
            Invocation::Route { changes } => {
                let changes = Vec::from_iter(changes.iter().map(Change::from));
                let function =
                    instance.get_typed_func::<(&[Change],), (Answer,)>(&mut *store, index)?;
                let answer = function.call_async(&mut *store, (&changes,)).await?.0;
                return ending(store, answer);
            }
            Invocation::Reconcile { controller, object }
            | Invocation::Finalize { controller, object } => {
                let function = instance
                    .get_typed_func::<(&str, &str), (types::Outcome,)>(&mut *store, index)?;
                return Ok(function.call_async(store, (controller, object)).await?.0.into());
            }
            Invocation::Validate { webhook, request } | Invocation::Mutate { webhook, request } => {
                (webhook, request)
            }
            Invocation::Convert { object, api_version } => (object, api_version),
        };
        let function = instance.get_typed_func::<_, (Answer,)>(&mut *store, index)?;
        let answer = function.call_async(&mut *store, arguments).await?.0;
        ending(store, answer)
    }
}

type Answer = Result<String, types::Failure>;

fn ending(store: &mut Store<Guest>, answer: Answer) -> wasmtime::Result<Ending> {
    Ok(match answer {
        Ok(answer) => {
            store.data_mut().limiter.charge_for(&answer)?;
            Ending::Answer(answer.into())
        }
        Err(failure) => Ending::Retry(failure.into()),
    })
}

fn explain(error: wasmtime::Error, last_words: Option<String>, limits: &Limits) -> Failure {
    if let Some(Abort(failure)) = error.downcast_ref() {
        return failure.clone();
    }
    let cause = error.root_cause().to_string();
    if cause.contains("too much data is being copied") {
        return Abort::too_many_bytes(limits.host_call_bytes).0;
    }
    let frames = error.downcast_ref::<WasmBacktrace>().map_or(&[][..], WasmBacktrace::frames);
    let place =
        frames.iter().find_map(|frame| frame.func_name()).map(|name| format!(", in {name}"));
    let message = match (error.downcast_ref::<Trap>(), last_words) {
        (Some(Trap::StackOverflow), _) => {
            "the plugin trapped: stack overflow; it may recurse without end".into()
        }
        (_, Some(words)) => format!("the plugin trapped: {words}"),
        (_, None) => format!("the plugin trapped: {cause}{}", place.unwrap_or_default()),
    };
    Failure::new(Reason::Trapped, message)
}
