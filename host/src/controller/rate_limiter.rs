//! When a key runs next: backoff after failures, and brakes on a key that loops.

use std::time::{Duration, Instant};

use super::queue::Trigger;
use crate::common::backoff;
use crate::common::failure::{Failure, Reason};
use crate::contract::settings::Settings;
use crate::seam::invocation::Ending;

/// Waking early is harmless, and a longer delay is more likely a mistake of units.
pub const LONGEST_REQUEUE: Duration = Duration::from_secs(24 * 3600);
/// For a read that no watch may follow.
const UNFOLLOWED_RESYNC: Duration = Duration::from_secs(60);

/// So many calls in a row that write, each soon after the last, are a loop.
const LOOP_AFTER: u32 = 10;
const SOON: Duration = Duration::from_secs(2);
const FIRST_BRAKE: Duration = Duration::from_millis(100);
const HARDEST_BRAKE: Duration = Duration::from_secs(10);
/// What keeps changing is looked at this often, however many changes there are.
const COALESCED: Duration = Duration::from_secs(1);

#[derive(Debug, Default)]
pub struct RateLimiter {
    pub failures: u32,
    streak: u32,
    /// A call before this time continues the streak.
    streak_until: Option<Instant>,
    generation: i64,
    /// Calls in a row that a change woke for nothing, and until when the next one continues them.
    idle_wakes: (u32, Option<Instant>),
}

pub struct Observed<'a> {
    pub trigger: &'a Trigger,
    pub outcome: &'a Ending,
    pub generation: i64,
    pub started: Instant,
    pub wrote: bool,
    pub unfollowed: bool,
}

#[derive(Default)]
pub struct Next {
    pub run: Option<(Duration, Trigger)>,
    pub hold: Option<Duration>,
    /// Whether this call is the one that made it a loop.
    pub began_looping: bool,
}

impl Next {
    /// client-go's queue keeps a delayed key until its time, whatever calls come between.
    pub fn keep_earlier_requeue(&mut self, requeue_at: &mut Option<Instant>) {
        let now = Instant::now();
        let earlier = requeue_at.filter(|at| *at > now);
        *requeue_at = match &self.run {
            Some((delay, Trigger::Requeue)) => earlier.into_iter().chain([now + *delay]).min(),
            _ => earlier,
        };
        if matches!(self.run, None | Some((_, Trigger::Requeue))) {
            self.run = requeue_at.map(|at| (at - now, Trigger::Requeue));
        }
    }
}

impl RateLimiter {
    pub fn after(&mut self, call: Observed, settings: &Settings) -> Next {
        // Kinds with no generation show a change only by the event.
        let edited = std::mem::replace(&mut self.generation, call.generation) != call.generation
            || (call.generation == 0 && *call.trigger == Trigger::Edited);
        if edited || call.outcome.failure().is_none() || *call.trigger == Trigger::Edited {
            self.failures = 0;
        }
        let mut run = match call.outcome {
            Ending::RequeueAfter(millis) => {
                Some((Duration::from_millis(*millis).min(LONGEST_REQUEUE), Trigger::Requeue))
            }
            Ending::Pending(cause) => {
                cause.delay().map(|delay| (delay.min(LONGEST_REQUEUE), Trigger::Requeue))
            }
            Ending::Retry(failure) => {
                let retry = settings.retry;
                let delay = backoff::delay(retry.base.0, retry.cap.0, self.failures);
                self.failures = self.failures.saturating_add(1);
                match failure.is_transient() {
                    // The end of the wait is a change to the child, which wakes the key.
                    _ if failure.is(Reason::Terminating) => {
                        Some((UNFOLLOWED_RESYNC, Trigger::Retry))
                    }
                    // Nothing tells of the end of an outage, so it is never waited out for long.
                    true => Some((delay.min(HARDEST_BRAKE), Trigger::Retry)),
                    false => (retry.max_attempts == 0 || self.failures < retry.max_attempts)
                        .then_some((delay, Trigger::Retry)),
                }
            }
            _ => None,
        };
        // Others' changes must not bring the next try forward either.
        let asked =
            call.outcome.failure().and_then(Failure::delay).map(|delay| delay.min(LONGEST_REQUEUE));
        if let (Some((delay, _)), Some(asked)) = (&mut run, asked) {
            *delay = asked.max(*delay);
        }
        if call.unfollowed && !matches!(call.outcome, Ending::Retry(_)) {
            let period = Some(settings.resync.0).filter(|period| !period.is_zero());
            let poll = period.map_or(UNFOLLOWED_RESYNC, |period| period.min(UNFOLLOWED_RESYNC));
            run = run.filter(|(delay, _)| *delay < poll).or(Some((poll, Trigger::Resync)));
        }

        let spins = matches!(run, Some((delay, Trigger::Requeue)) if delay < FIRST_BRAKE);
        let continues = !edited && self.streak_until.is_some_and(|until| call.started < until);
        // A poll that writes each time does what the plugin has asked for, and is no loop.
        let is_poll = *call.trigger == Trigger::Requeue;
        let busy = (call.wrote && call.outcome.failure().is_none() && !is_poll) || spins;
        let before = if continues { self.streak } else { 0 };
        self.streak = before.saturating_add(busy.into());
        let hold = self
            .streak
            .checked_sub(LOOP_AFTER)
            .filter(|_| busy)
            .map(|over| backoff::delay(FIRST_BRAKE, HARDEST_BRAKE, over));
        if busy {
            self.streak_until = Some(Instant::now() + hold.unwrap_or_default() + SOON);
        }
        // No brake delays a requeue, unless the requeue is itself what spins.
        let latest = match &run {
            Some((delay, Trigger::Requeue)) if !spins => *delay,
            _ => Duration::MAX,
        };
        Next {
            run,
            hold: hold.or(self.coalesce(&call)).map(|hold| hold.min(latest)).max(asked),
            began_looping: busy && self.streak == LOOP_AFTER,
        }
    }

    fn coalesce(&mut self, call: &Observed) -> Option<Duration> {
        let (wakes, until) = std::mem::take(&mut self.idle_wakes);
        if call.wrote || !matches!(call.trigger, Trigger::Changed(_)) {
            return None;
        }
        let wakes = if until.is_some_and(|until| call.started < until) {
            wakes.saturating_add(1)
        } else {
            1
        };
        let hold =
            wakes.checked_sub(LOOP_AFTER).map(|over| backoff::delay(FIRST_BRAKE, COALESCED, over));
        self.idle_wakes = (wakes, Some(Instant::now() + hold.unwrap_or_default() + COALESCED / 2));
        hold
    }
}

#[test]
fn a_requeue_comes_in_time_unless_it_spins() {
    let hold_after_many = |trigger: Trigger, millis: u64| {
        let (mut limiter, outcome) = (RateLimiter::default(), Ending::RequeueAfter(millis));
        let mut hold = None;
        for _ in 0..30 {
            let call = Observed {
                trigger: &trigger,
                outcome: &outcome,
                generation: 1,
                started: Instant::now(),
                wrote: true,
                unfollowed: false,
            };
            hold = limiter.after(call, &Settings::default()).hold;
        }
        hold
    };
    assert_eq!(hold_after_many(Trigger::Requeue, 1000), None);
    assert_eq!(hold_after_many(Trigger::Edited, 1000), Some(Duration::from_secs(1)));
    assert!(hold_after_many(Trigger::Requeue, 0) > Some(Duration::from_secs(1)));
}
