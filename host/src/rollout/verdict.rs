//! What dry runs of the candidate and of the running revision say about one object.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::baseline::Health;
use super::trial::{self, Bench, Tried};
use crate::client::journal::Trouble;
use crate::cluster::{Object, ObjectId};
use crate::common::backoff;
use crate::common::failure::{Failure, Reason};
use crate::common::text::clip;
use crate::controller::evidence::{LONG_PATIENCE, Served};
use crate::controller::{Active, Plugin};

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(1);

pub enum Sight {
    Full,
    Skimmed,
    /// With the reason, in words that are the same for all objects.
    Partial(String),
    /// Both revisions fail, and an outside service may be down.
    Outage(String),
    /// The candidate fails where the running revision does not.
    Worse(String),
}

pub struct ObjectVerdict {
    pub sight: Sight,
    /// What only the candidate deletes.
    pub deleted: Vec<ObjectId>,
}

pub struct Comparison<'a> {
    pub plugin: &'a Plugin,
    pub running: &'a Active,
    /// Whether what the running revision would delete is taken for granted.
    pub trusts_deletes: bool,
    pub served: Served,
}

/// The whole gate is run again for this.
fn postponed(who: &str, failure: &Failure) -> Failure {
    let reason = if failure.is_transient() { Reason::ApiUnavailable } else { Reason::Inconclusive };
    Failure::new(reason, format!("cannot try {who}, and will try again: {failure}"))
}

/// Whether another try could end otherwise. A call that used nothing but the cluster would end the same.
fn deserves_retry(tried: &Tried, attempts: u32, since: Instant) -> bool {
    let Some(failure) = &tried.failure else { return false };
    let sample = &tried.sample;
    let may_be_chance = sample.trouble.is_some()
        || sample.was_refused
        || failure.is(Reason::TimedOut)
        || failure.is(Reason::HttpDenied)
        || (sample.read_outside && !failure.is(Reason::Trapped));
    let awaits_definition = sample.was_refused && failure.code != 403 && failure.kind().is_some();
    (may_be_chance && attempts < sample.attempts_needed())
        || (awaits_definition && since.elapsed() < LONG_PATIENCE)
}

impl Comparison<'_> {
    /// An object in which a skim finds anything is tried in full.
    pub async fn skim(
        &self,
        bench: &Bench<'_>,
        object: &Arc<Object>,
    ) -> Result<Option<ObjectVerdict>, Failure> {
        let Some(tried) = bench.skim(object).await else { return Ok(None) };
        if tried.failure.is_some() || !tried.deleted().is_empty() {
            return self.try_in_full(bench, &tried.id).await;
        }
        self.served.note(&tried.sample);
        Ok(Some(ObjectVerdict {
            sight: tried.blind_spot.map_or(Sight::Skimmed, Sight::Partial),
            deleted: Vec::new(),
        }))
    }

    /// `None` for an object that is gone, or needs nothing.
    pub async fn try_in_full(
        &self,
        bench: &Bench<'_>,
        id: &ObjectId,
    ) -> Result<Option<ObjectVerdict>, Failure> {
        let Some(new) = self.persist(bench.active, id, "the revision").await? else {
            return Ok(None);
        };
        let mut deleted = new.deleted();
        if new.failure.is_none() && (deleted.is_empty() || !self.trusts_deletes) {
            return Ok(Some(ObjectVerdict {
                sight: new.blind_spot.map_or(Sight::Full, Sight::Partial),
                deleted,
            }));
        }
        let old = match self.persist(self.running, id, "the running revision").await {
            // The running revision has lost its rights, which says nothing for the candidate.
            Err(failure) if failure.code == 403 => None,
            result => result?,
        };
        let expected =
            old.iter().filter(|_| self.trusts_deletes).flat_map(Tried::deleted).collect::<Vec<_>>();
        deleted.retain(|id| !expected.contains(id));
        let sight = match &new.failure {
            None => new.blind_spot.map_or(Sight::Full, Sight::Partial),
            Some(failure) => self.compare_failure(bench, &new, failure, old.as_ref()).await?,
        };
        Ok(Some(ObjectVerdict { sight, deleted }))
    }

    async fn compare_failure(
        &self,
        bench: &Bench<'_>,
        new: &Tried,
        failure: &Failure,
        old: Option<&Tried>,
    ) -> Result<Sight, Failure> {
        let describe = |failure: &Failure| format!("{}: {}", new.id, clip(&failure.message, 400));
        let described = describe(failure);
        let both_fail = || Sight::Partial("the running revision fails on them too".into());
        let Some(old) = old else { return Ok(Sight::Worse(described)) };
        let is_excused = match &old.failure {
            Some(_) if old.sample.trouble.is_some() => return Ok(Sight::Outage(described)),
            Some(before) => {
                Health::failing_with(&before.reason).excuses(failure)
                    && (before.is(Reason::Trapped) || !failure.is(Reason::Trapped))
            }
            // The dry run stopped early, so only the real calls can tell.
            None if old.blind_spot.is_some() => {
                let object = self.plugin.caches.primary(&new.id);
                let health = object
                    .and_then(|object| Health::of(self.plugin, self.running, &new.id, &object));
                health.is_some_and(|health| health.excuses(failure))
            }
            None => false,
        };
        if is_excused {
            return Ok(both_fail());
        }
        if new.sample.trouble.is_none() {
            return Ok(Sight::Worse(described));
        }
        if !old.sample.read_outside && !old.does_without_outside(self.running) {
            return Ok(Sight::Outage(described));
        }
        // The service may have come back just in time for the running revision.
        let again = self.persist(bench.active, &new.id, "the revision").await?;
        Ok(match again.and_then(|again| again.failure) {
            Some(failure) => Sight::Worse(describe(&failure)),
            None => Sight::Partial("an outside service failed at first".into()),
        })
    }

    /// Tries until the outcome is no chance.
    async fn persist(
        &self,
        active: &Active,
        id: &ObjectId,
        who: &str,
    ) -> Result<Option<Tried>, Failure> {
        let (started, mut attempts) = (Instant::now(), 1);
        loop {
            let Some(tried) =
                trial::try_now(self.plugin, active, id, Some(&self.plugin.share)).await?
            else {
                return Ok(None);
            };
            self.served.note(&tried.sample);
            if !deserves_retry(&tried, attempts, started) {
                return match &tried.failure {
                    Some(failure) if failure.is(Reason::Terminating) => Ok(Some(Tried {
                        failure: None,
                        blind_spot: Some("a child is being deleted".into()),
                        ..tried
                    })),
                    Some(failure) if failure.is(Reason::DisruptionBudget) => Ok(Some(Tried {
                        failure: None,
                        blind_spot: Some("a disruption budget keeps a Pod".into()),
                        ..tried
                    })),
                    Some(failure) if tried.sample.trouble == Some(Trouble::Platform) => {
                        Err(postponed(who, failure))
                    }
                    _ => Ok(Some(tried)),
                };
            }
            tokio::time::sleep(backoff::delay(FIRST_RETRY, SLOWEST_RETRY, attempts - 1)).await;
            attempts += 1;
        }
    }
}
