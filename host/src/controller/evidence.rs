//! What the calls of one revision have shown about one object. Rollouts are judged on this.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::client::journal::{RequestJournal, Trouble};
use crate::cluster::ObjectId;
use crate::common::failure::{Detail, Failure, Problem, Reason};

/// How long a failure must go on before it counts.
const PATIENCE: Duration = Duration::from_secs(1);
/// A restarted API server refuses everything until it has read its roles, and a new CRD takes a moment too.
pub const LONG_PATIENCE: Duration = Duration::from_secs(12);

/// What one call shows.
#[derive(Debug, Clone)]
pub struct Sample {
    pub failure: Option<Failure>,
    pub trouble: Option<Trouble>,
    /// Whether it was refused something that may be on its way.
    pub was_refused: bool,
    pub wrote_to_cluster: bool,
    /// Whether it sent an `http` request that only reads.
    pub read_outside: bool,
    /// Whether it sent any other `http` request.
    pub wrote_outside: bool,
    pub held: Vec<ObjectId>,
    pub started: Instant,
}

impl Sample {
    pub fn of(failure: Option<&Failure>, journal: &RequestJournal, started: Instant) -> Self {
        let is_platforms = |failure: &Failure| {
            failure.is_transient()
                || failure.is(Reason::Terminating)
                || failure.is(Reason::DisruptionBudget)
                || failure.detail == Detail::HostMemoryShortage
                || (failure.is(Reason::TimedOut) && journal.stalled > started.elapsed() / 2)
        };
        let lacks_definition = |failure: &Failure| {
            failure.is(Reason::KindNotServed)
                || failure.fields(Problem::Undeclared).next().is_some()
        };
        Self {
            failure: failure.cloned(),
            trouble: if failure.is_some_and(is_platforms) {
                Some(Trouble::Platform)
            } else {
                journal.trouble
            },
            was_refused: journal.forbidden || failure.is_some_and(lacks_definition),
            wrote_to_cluster: journal.sent > journal.http_writes + journal.commands,
            read_outside: journal.http_reads > 0,
            wrote_outside: journal.http_writes > 0,
            held: journal.held.clone(),
            started,
        }
    }

    /// How many failures like this one, in a row, are no longer chance.
    pub fn attempts_needed(&self) -> u32 {
        match self.trouble {
            Some(Trouble::Outside { answered: true, .. }) => 6,
            Some(_) => 3,
            None => 2,
        }
    }
}

/// When the latest calls began that the plugin's outside services served without fault.
#[derive(Debug, Clone, Copy, Default)]
pub struct LastServed {
    /// Of the calls that sent any `http` request.
    pub any: Option<Instant>,
    /// Of the calls that sent one that writes. A service may serve reads while it refuses writes.
    writes: Option<Instant>,
}

#[derive(Default)]
pub struct Served(Mutex<LastServed>);

impl Served {
    pub fn note(&self, sample: &Sample) {
        if sample.trouble.is_none() && (sample.read_outside || sample.wrote_outside) {
            self.note_since(sample.started, sample.wrote_outside);
        }
    }

    pub fn note_since(&self, started: Instant, writes: bool) {
        let mut latest = self.0.lock();
        latest.any = latest.any.max(Some(started));
        if writes {
            latest.writes = latest.writes.max(Some(started));
        }
    }

    pub fn latest(&self) -> LastServed {
        *self.0.lock()
    }
}

/// Failures in a row.
#[derive(Debug, Clone)]
pub struct Streak {
    pub failure: Failure,
    pub trouble: Option<Trouble>,
    pub attempts: u32,
    since: Instant,
    /// Whether neither chance nor an outage can explain it.
    pub counts: bool,
}

impl Streak {
    pub fn is_outside(&self) -> bool {
        matches!(self.trouble, Some(Trouble::Outside { .. }))
    }

    /// `served` is as it was when the call began.
    pub fn after(
        earlier: Option<Self>,
        sample: &Sample,
        served: LastServed,
        now: Instant,
    ) -> Option<Self> {
        let fresh = Self {
            failure: sample.failure.clone()?,
            trouble: sample.trouble,
            attempts: 1,
            since: now,
            counts: false,
        };
        if sample.trouble == Some(Trouble::Platform) {
            let is_again = |earlier: &Self| earlier.trouble == sample.trouble;
            return Some(match earlier {
                Some(earlier) if is_again(&earlier) => {
                    Self { attempts: earlier.attempts + 1, ..fresh }
                }
                // It neither adds to what is known nor takes anything back.
                earlier => earlier.unwrap_or(fresh),
            });
        }
        let is_alike = |earlier: &Self| {
            earlier.trouble != Some(Trouble::Platform) && earlier.is_outside() == fresh.is_outside()
        };
        let Some(Self { attempts, since, counts, .. }) = earlier.filter(is_alike) else {
            return Some(fresh);
        };
        let is_no_outage = match sample.trouble {
            Some(Trouble::Outside { writes: true, .. }) => served.writes > Some(since),
            Some(Trouble::Outside { writes: false, .. }) => served.any > Some(since),
            _ => true,
        };
        let patience = if sample.was_refused { LONG_PATIENCE } else { PATIENCE };
        let attempts = attempts.saturating_add(1);
        let counts = counts
            || (is_no_outage && attempts >= sample.attempts_needed() && now - since >= patience);
        Some(Self { attempts, since, counts, ..fresh })
    }
}

#[derive(Debug, Clone)]
pub struct Evidence {
    /// The [`Active::serial`](super::Active) of the revision and settings that it is about.
    pub serial: u64,
    pub at: Instant,
    /// `None` if the last call succeeded.
    pub streak: Option<Box<Streak>>,
    /// Whether a call has succeeded on what an earlier one wrote, or has written nothing.
    pub is_confirmed: bool,
    /// What the last call waits for, if it was pending.
    pub pending: Option<Box<str>>,
    pub held: Box<[ObjectId]>,
}

impl Evidence {
    pub fn after(
        earlier: Option<Self>,
        serial: u64,
        sample: Sample,
        pending: Option<Box<str>>,
        served: LastServed,
    ) -> Self {
        let (earlier, now) = (earlier.filter(|earlier| earlier.serial == serial), Instant::now());
        let had_passed = earlier.as_ref().is_some_and(|earlier| earlier.streak.is_none());
        // A call that failed may not have come as far as its deletes.
        let held = earlier
            .as_ref()
            .filter(|_| sample.failure.is_some() && sample.held.is_empty())
            .map(|earlier| earlier.held.clone());
        let streak = earlier.and_then(|earlier| earlier.streak).map(|streak| *streak);
        Self {
            serial,
            at: now,
            streak: Streak::after(streak, &sample, served, now).map(Box::new),
            is_confirmed: had_passed || !sample.wrote_to_cluster,
            pending,
            held: held.unwrap_or_else(|| sample.held.into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether it counts after so many failures, one each second. The service serves another call in second `served`.
    fn counts(
        trouble: Option<Trouble>,
        was_refused: bool,
        failures: u64,
        served: Option<u64>,
    ) -> bool {
        let start = Instant::now();
        let at = |second| start + Duration::from_secs(second);
        let streak = (1..=failures).fold(None, |streak, second| {
            let failure = Some(Failure::bad_request("it fails"));
            let served = served.filter(|served| *served < second).map(at);
            let sample = Sample {
                failure,
                trouble,
                was_refused,
                wrote_to_cluster: false,
                read_outside: false,
                wrote_outside: false,
                held: Vec::new(),
                started: at(second),
            };
            Streak::after(streak, &sample, LastServed { any: served, writes: served }, at(second))
        });
        streak.unwrap().counts
    }

    #[test]
    fn a_failure_counts_once_it_has_been_tried_again() {
        assert!(!counts(None, false, 1, None) && counts(None, false, 2, None));
        assert!(!counts(None, true, 12, None) && counts(None, true, 13, None));
    }

    #[test]
    fn an_outage_never_counts() {
        let outside = Some(Trouble::Outside { writes: true, answered: true });
        assert!(!counts(Some(Trouble::Platform), false, 100, Some(50)));
        assert!(!counts(outside, false, 100, None) && !counts(outside, false, 100, Some(0)));
    }

    #[test]
    fn a_service_that_serves_others_meanwhile_has_no_outage() {
        let outside = Some(Trouble::Outside { writes: true, answered: true });
        assert!(!counts(outside, false, 5, Some(2)) && counts(outside, false, 6, Some(2)));
    }
}
