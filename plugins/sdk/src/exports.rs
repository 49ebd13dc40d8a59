//! Joins the component's exports to a [`Plugin`]. Only `export!` uses this.

use std::time::Duration;

use crate::Plugin;
use crate::bindings::exports::oarlock::plugin::{
    convert, describe, finalize, mutate, reconcile, validate,
};
use crate::bindings::oarlock::plugin::types::{Failure, Outcome};
use crate::{Action, Result, host};

pub trait Entry {
    fn plugin() -> Plugin;
}

fn enter<E: Entry>() -> Plugin {
    std::panic::set_hook(Box::new(|panic| host::last_words(&with_remedy(panic.to_string()))));
    E::plugin()
}

/// The standard library compiles these calls for WebAssembly, and panics when they run.
fn with_remedy(panic: String) -> String {
    if panic.contains("time not implemented") {
        panic + "; a plugin has no `SystemTime::now()` or `Instant::now()`, so use `cx.now()`"
    } else if panic.contains("can't sleep") {
        panic + "; a plugin cannot sleep, so return `Action::RequeueAfter`"
    } else {
        panic
    }
}

fn outcome(result: Result<Action>) -> Outcome {
    match result {
        Ok(Action::Done) => Outcome::Done,
        Ok(Action::RequeueAfter(delay)) => Outcome::RequeueAfter(milliseconds(delay)),
        Err(error) if error.is_terminal() => Outcome::Terminal(error.into()),
        Err(error) if error.is_pending() => {
            host::pending(error.reason(), error.message());
            error.delay().map(milliseconds).map_or(Outcome::Done, Outcome::RequeueAfter)
        }
        Err(error) => {
            if let Some(delay) = error.delay() {
                host::delay_retry(milliseconds(delay));
            }
            Outcome::Retry(error.into())
        }
    }
}

fn milliseconds(duration: Duration) -> u64 {
    duration.as_millis().try_into().unwrap_or(u64::MAX)
}

impl<E: Entry> describe::Guest for E {
    fn describe() -> String {
        enter::<E>().manifest().to_string()
    }
}

impl<E: Entry> reconcile::Guest for E {
    fn reconcile(controller: String, object: String) -> Outcome {
        let plugin = enter::<E>();
        outcome(plugin.controller(&controller).and_then(|found| found.run_reconcile(&object)))
    }
}

impl<E: Entry> finalize::Guest for E {
    fn finalize(controller: String, object: String) -> Outcome {
        let plugin = enter::<E>();
        outcome(plugin.controller(&controller).and_then(|found| found.run_finalize(&object)))
    }
}

impl<E: Entry> validate::Guest for E {
    fn validate(webhook: String, request: String) -> Result<String, Failure> {
        Ok(enter::<E>().admit(&webhook, &request)?.to_string())
    }
}

impl<E: Entry> mutate::Guest for E {
    fn mutate(webhook: String, request: String) -> Result<String, Failure> {
        <E as validate::Guest>::validate(webhook, request)
    }
}

impl<E: Entry> convert::Guest for E {
    fn convert(object: String, api_version: String) -> Result<String, Failure> {
        let object = crate::object::decode("the object", &object)?;
        Ok(enter::<E>().convert(object, &api_version)?.to_string())
    }
}
