//! Slow work in the background, so that a plugin's runner is always free to react.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::common::backoff::Backoff;
use crate::common::failure::{Failure, Reason};
use crate::common::task::{self, Task};
use crate::contract::plugin_object::may_pass;

/// After so many quick attempts a fault is not about to pass, and is tried once a minute.
const EAGER_ATTEMPTS: u32 = 60;

/// Starting an operator takes a second or more of CPU.
const BETWEEN_STARTS: Duration = Duration::from_secs(10);

type Slot<T> = Arc<Mutex<Option<Result<T, Failure>>>>;

/// Hands a job's result to its runner.
pub struct Reporter<T>(Slot<T>, Arc<Notify>);

impl<T> Reporter<T> {
    pub fn report(&self, result: Result<T, Failure>) {
        *self.0.lock() = Some(result);
        self.1.notify_one();
    }
}

/// Work for a key. Asking with another key cancels it, which is why the last change always wins.
pub struct Job<K, T> {
    wakeup: Arc<Notify>,
    current: Option<(K, Slot<T>, Task)>,
}

impl<K: PartialEq, T: Clone + Send + 'static> Job<K, T> {
    pub fn new(wakeup: &Arc<Notify>) -> Self {
        Self { wakeup: wakeup.clone(), current: None }
    }

    /// The latest that the work for this key has reported.
    pub fn follow<F: Future<Output = ()> + Send + 'static>(
        &mut self,
        key: K,
        start: impl FnOnce(Reporter<T>) -> F,
    ) -> Option<Result<T, Failure>> {
        self.current.take_if(|(current, ..)| *current != key);
        let (_, slot, _) = self.current.get_or_insert_with(|| {
            let slot = Slot::default();
            (key, slot.clone(), task::spawn(start(Reporter(slot, self.wakeup.clone()))))
        });
        slot.lock().clone()
    }

    /// `None` until the first attempt ends. One that fails in a way that may pass is made again.
    pub fn ask<F>(
        &mut self,
        key: K,
        attempt: impl Fn() -> F + Send + 'static,
    ) -> Option<Result<T, Failure>>
    where
        F: Future<Output = Result<T, Failure>> + Send,
    {
        self.follow(key, move |reporter| async move {
            let mut backoff = Backoff::default();
            loop {
                let result = AssertUnwindSafe(attempt()).catch_unwind().await;
                let result = result.unwrap_or_else(|_| {
                    Err(Failure::new(Reason::HostFault, "the host failed; see its log"))
                });
                // A refusal by the API server is about the host's own setup, which can be mended.
                let again = result.as_ref().is_err_and(|failure| {
                    failure.kind().is_some_and(may_pass) || failure.code != 0
                });
                let outage =
                    result.as_ref().is_err_and(|failure| failure.is(Reason::ApiUnavailable));
                let is_costly =
                    result.as_ref().is_err_and(|failure| failure.is(Reason::StartFailed));
                reporter.report(result);
                if !again {
                    return;
                }
                if is_costly {
                    tokio::time::sleep(BETWEEN_STARTS).await;
                }
                let eager = outage || backoff.attempts < EAGER_ATTEMPTS;
                tokio::time::sleep(if eager {
                    backoff.next_delay()
                } else {
                    Duration::from_secs(60)
                })
                .await;
            }
        })
    }

    pub fn cancel_if(&mut self, is_needless: bool) {
        self.current.take_if(|_| is_needless);
    }

    pub fn cancel(&mut self) {
        self.current = None;
    }
}
