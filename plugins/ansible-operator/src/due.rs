//! Decides when an object's next run is due. It does no I/O.

use crate::state::{Cause, Ended};
use crate::time::{MINUTE, SECOND};

/// A run costs a pod, so a retry waits longer than that of a reconcile does.
const FIRST_WAIT: u64 = 5 * SECOND;
const LONGEST_WAIT: u64 = 10 * MINUTE;
/// This many repairs in a row start without delay. More suggest a fight with another writer.
const FREE_REPAIRS: u32 = 3;
/// Drift that comes this long after a repair was allowed has nothing to do with the last.
const CALM: u64 = MINUTE;

/// What is known of an object that has no run under way.
pub struct Facts<'a> {
    pub last: Option<&'a Ended>,
    pub input: &'a str,
    pub has_drifted: bool,
    pub period: Option<u64>,
    pub now: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Due {
    /// Zero if it is due now.
    pub wait: u64,
    pub cause: Cause,
    /// For [`Run::repairs`](crate::state::Run::repairs).
    pub repairs: u32,
}

fn backoff(attempts: u32) -> u64 {
    attempts.checked_sub(1).map_or(0, |doubled| LONGEST_WAIT.min(FIRST_WAIT << doubled.min(16)))
}

/// `None` if only a change can start another run.
pub fn next(facts: &Facts) -> Option<Due> {
    let Some(last) = facts.last.filter(|last| last.run.input == facts.input) else {
        return Some(Due { wait: 0, cause: Cause::Change, repairs: 0 });
    };
    let elapsed = facts.now.saturating_sub(last.at);
    let after = |delay: u64, cause| Due { wait: delay.saturating_sub(elapsed), cause, repairs: 0 };
    let by_time = match last.failures {
        0 => last.requeue_after.or(facts.period).map(|period| after(period, Cause::Period)),
        failures => Some(after(backoff(failures), Cause::Retry)),
    };
    let by_drift = facts.has_drifted.then(|| {
        let brake = backoff((last.run.repairs + 1).saturating_sub(FREE_REPAIRS));
        let earlier = if elapsed < brake + CALM { last.run.repairs } else { 0 };
        Due { repairs: earlier + 1, ..after(brake, Cause::Drift) }
    });
    by_drift.into_iter().chain(by_time).min_by_key(|due| due.wait)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::state::Run;
    use crate::time::HOUR;

    fn ended() -> Ended {
        Ended { run: Run { input: "a".into(), ..Run::default() }, at: HOUR, ..Ended::default() }
    }

    fn facts(last: &Ended, elapsed: u64) -> Facts<'_> {
        let now = last.at + elapsed;
        Facts { last: Some(last), input: "a", has_drifted: false, period: Some(HOUR), now }
    }

    fn when(facts: Facts) -> Option<(u64, Cause)> {
        next(&facts).map(|due| (due.wait, due.cause))
    }

    #[test]
    fn a_new_object_or_input_runs_at_once_even_after_failures() {
        let last = Ended { failures: 9, ..ended() };
        assert_eq!(when(Facts { last: None, ..facts(&last, 0) }), Some((0, Cause::Change)));
        assert_eq!(when(Facts { input: "b", ..facts(&last, 0) }), Some((0, Cause::Change)));
    }

    #[test]
    fn a_settled_object_waits_for_its_period() {
        assert_eq!(when(facts(&ended(), MINUTE)), Some((59 * MINUTE, Cause::Period)));
        assert_eq!(when(facts(&ended(), 2 * HOUR)), Some((0, Cause::Period)));
        assert_eq!(when(Facts { period: None, ..facts(&ended(), 2 * HOUR) }), None);
    }

    #[test]
    fn requeue_after_takes_the_place_of_the_period() {
        let last = Ended { requeue_after: Some(2 * HOUR), ..ended() };
        assert_eq!(when(facts(&last, HOUR)), Some((HOUR, Cause::Period)));
    }

    #[test]
    fn failures_back_off_up_to_a_cap() {
        let wait = |failures| when(facts(&Ended { failures, ..ended() }, 0));
        let waits = [5 * SECOND, 10 * SECOND, LONGEST_WAIT].map(|wait| Some((wait, Cause::Retry)));
        assert_eq!([1, 2, u32::MAX].map(wait), waits);
    }

    #[test]
    fn drift_is_repaired_at_once_until_it_is_a_fight() {
        let drifted = |repairs, elapsed| {
            let last = Ended { run: Run { repairs, ..ended().run }, ..ended() };
            let due = next(&Facts { has_drifted: true, ..facts(&last, elapsed) }).unwrap();
            assert_eq!(due.cause, Cause::Drift);
            (due.wait, due.repairs)
        };
        assert_eq!([0, 2, 3, 4].map(|repairs| drifted(repairs, 0).0), [0, 0, 5000, 10_000]);
        assert_eq!((drifted(4, 10 * SECOND), drifted(4, 2 * MINUTE)), ((0, 5), (0, 1)));
    }
}
