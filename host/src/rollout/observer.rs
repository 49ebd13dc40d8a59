//! Follows how a revision fares on its objects, and has those run again that have not shown it yet.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::baseline::condition;
use super::facts::Tally;
use super::trial::{self, Predecessor};
use crate::cache::Health;
use crate::cluster::{Object, ObjectId};
use crate::common::backoff;
use crate::common::json::Json;
use crate::common::text::clip;
use crate::contract::rollout_status::{Baseline, Members};
use crate::controller::evidence::{Evidence, Streak};
use crate::controller::queue::{KeyState, Trigger};
use crate::controller::revisions::is_member;
use crate::controller::{Active, Plugin};

const LOOK_PERIOD: Duration = Duration::from_millis(50);
/// Each report is a write of the Plugin object, so mere progress is reported less often.
const REPORT_PERIOD: Duration = Duration::from_secs(1);
const CONTROL_PERIOD: Duration = Duration::from_secs(1);
const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(5);
const NAMED: usize = 5;
/// So many objects of a canary go before the backlog at a time.
const MOST_HURRIED: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Canary,
    Probation,
    /// Only to know when every object has shown what the revision deletes.
    Guard,
}

pub struct Observer {
    pub plugin: Arc<Plugin>,
    pub active: Arc<Active>,
    pub predecessor: Predecessor,
    pub purpose: Purpose,
    pub members: Members,
    pub baseline: Baseline,
    /// Whether an object passes only once a second call has read what the first one wrote.
    pub confirms: bool,
}

#[derive(Default)]
struct Look {
    tally: Tally,
    /// One whose outside service may be down, and one that the running revision still has.
    troubled: Option<ObjectId>,
    bystander: Option<ObjectId>,
}

impl Observer {
    pub async fn run(self, report: impl Fn(Tally)) {
        let (mut reported, mut control_after) = (None::<(Tally, Instant)>, Instant::now());
        let began = Instant::now();
        loop {
            let started = Instant::now();
            let Look { tally, troubled, bystander } = self.look();
            let looked = started.elapsed();
            let decides = tally.passed + tally.worse == tally.objects
                || tally.worse > 0
                || !tally.held.is_empty();
            if reported.as_ref().is_none_or(|(last, at)| {
                *last != tally
                    && (decides || last.passed == last.objects || at.elapsed() > REPORT_PERIOD)
            }) {
                report(tally.clone());
                reported = Some((tally, started));
            }
            if let Some(troubled) = troubled.filter(|_| started >= control_after) {
                bystander.inspect(|id| self.plugin.wake(id, &Trigger::Rollout));
                self.ask_predecessor(&troubled).await;
                control_after = Instant::now() + CONTROL_PERIOD;
            }
            // A look at many objects takes a while, and must not take the host's time.
            tokio::time::sleep(LOOK_PERIOD.max(looked * 20).max(self.rest_after(began.elapsed())))
                .await;
        }
    }

    /// A guard may last for hours, and nothing waits for its end.
    fn rest_after(&self, watched: Duration) -> Duration {
        if self.purpose == Purpose::Guard {
            (watched / 20).min(SLOWEST_RETRY)
        } else {
            Duration::ZERO
        }
    }

    /// Tells an outage from a fault of the revision: in an outage, the one before it fails too.
    async fn ask_predecessor(&self, id: &ObjectId) {
        let Some(predecessor) = self.predecessor.clone().await else { return };
        let Ok(Some(tried)) =
            trial::try_now(&self.plugin, &predecessor, id, Some(&self.plugin.share)).await
        else {
            return;
        };
        self.plugin.served.note(&tried.sample);
        if tried.does_without_outside(&predecessor) {
            self.plugin.served.note_since(tried.sample.started, true);
        }
    }

    fn look(&self) -> Look {
        let mut look = Look::default();
        let obstacle = match self.plugin.caches.health() {
            _ if self.active.settings.suspend => Some("the plugin to be resumed".into()),
            Health::Synced => None,
            Health::Syncing => Some("the caches".into()),
            Health::Failed(failure) => Some(format!("the caches: {failure}")),
        };
        let mut objects = self.plugin.objects(&self.active);
        objects.sort_by(|a, b| a.0.cmp(&b.0));
        for (id, object) in objects {
            let evidence = self.plugin.evidence(&id, &self.active);
            let held = evidence.iter().flat_map(|evidence| &evidence.held).map(ObjectId::to_string);
            look.tally.held.extend(held.take(NAMED - look.tally.held.len()));
            if object.deleting {
                continue;
            }
            if is_member(self.members, &object) {
                self.judge(&id, &object, evidence, &mut look);
            } else if self.purpose == Purpose::Canary {
                look.bystander.get_or_insert(id);
            }
        }
        // Objects that the caches lack have not passed.
        if obstacle.is_some() {
            look.tally = Tally {
                objects: look.tally.objects + 1,
                unvisited: look.tally.unvisited + 1,
                doubt: obstacle,
                is_blocked: true,
                ..look.tally
            };
        }
        look
    }

    fn judge(&self, id: &ObjectId, object: &Object, evidence: Option<Evidence>, look: &mut Look) {
        let tally = &mut look.tally;
        tally.objects += 1;
        let Some(evidence) = evidence else {
            tally.unvisited += 1;
            if self.purpose == Purpose::Canary && tally.unvisited <= MOST_HURRIED {
                self.hurry(id);
            }
            return;
        };
        let describe = |streak: &Streak| format!("{id}: {}", clip(&streak.failure.message, 400));
        match &evidence.streak {
            Some(streak) if self.purpose != Purpose::Guard && self.baseline.excuses(id, streak) => {
                tally.passed += 1;
                tally.excused += 1;
            }
            Some(streak) if streak.counts => {
                tally.worse += 1;
                tally.errors.extend((tally.errors.len() < NAMED).then(|| describe(streak)));
            }
            Some(_) if self.purpose == Purpose::Guard => {}
            Some(streak) => {
                tally.doubt.get_or_insert_with(|| format!("another try of {}", describe(streak)));
                if evidence.at.elapsed()
                    >= backoff::delay(FIRST_RETRY, SLOWEST_RETRY, streak.attempts - 1)
                {
                    self.hurry(id);
                }
                if streak.is_outside() {
                    look.troubled.get_or_insert_with(|| id.clone());
                }
            }
            None if self.confirms && !evidence.is_confirmed => self.hurry(id),
            None => match self.awaited(id, object, &evidence) {
                Some(why) => tally.unready.extend((tally.unready.len() < NAMED).then_some(why)),
                None => tally.passed += 1,
            },
        }
    }

    /// What an object has yet to reach, though its calls succeed.
    fn awaited(&self, id: &ObjectId, object: &Object, evidence: &Evidence) -> Option<String> {
        let unready = || condition(object, "Ready").filter(|ready| ready["status"] == "False");
        if let Some(ready) = self.baseline.expects_ready(id).then(unready).flatten() {
            return Some(format!("{id} to be ready again: {}", clip(ready["message"].text(), 200)));
        }
        // A kind may have no `Ready`, and then only the call tells that its work goes on.
        let pending = evidence.pending.as_deref()?;
        (self.purpose == Purpose::Canary && self.baseline.expects_done(id))
            .then(|| format!("{id} to be done: {}", clip(pending, 200)))
    }

    fn hurry(&self, id: &ObjectId) {
        if self.plugin.state_of(id).is_some_and(|state| state != KeyState::Running) {
            self.plugin.wake(id, &Trigger::Rollout);
        }
    }
}
