//! Plays whole rollouts against a world that answers each need at once.

use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;

use super::facts::{Candidate, Decision, Facts, Need, Selection, Tally, Verdict, Wanted};
use super::machine::{Next, Pause, next_for_candidate, next_for_running};
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::common::units::Period;
use crate::contract::plugin_object::{PluginStatus, RevisionEntry};
use crate::contract::rollout_policy::{CanaryPlan, OnIncomplete, Policy, StepSize};
use crate::contract::rollout_status::{Coverage, Members, Phase};

/// What the candidate does to an object.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Fate {
    Passes,
    Fails,
    /// An outage keeps it from being judged.
    Unknown,
}

#[derive(Debug, Clone)]
struct World {
    policy: Policy,
    /// In the order in which a canary takes them.
    objects: Vec<Fate>,
    gate_is_blind: bool,
    gate_objects: bool,
    gate_is_down: bool,
    may_delete_data: bool,
    decision: Option<Decision>,
    surroundings: &'static str,
    /// The revision in the ConfigMap.
    wanted: &'static str,
    now: Timestamp,
    status: PluginStatus,
    /// The most objects that the candidate has had at once.
    exposed: usize,
}

fn entry(revision: &str) -> RevisionEntry {
    let (version, activated_at, settings) = Default::default();
    RevisionEntry {
        revision: revision.into(),
        digest: Digest::of(b""),
        version,
        activated_at,
        stored: true,
        size: 1,
        webhooks: false,
        settings,
        returned: false,
    }
}

impl World {
    fn new(objects: Vec<Fate>) -> Self {
        let (policy, gate_objects, gate_is_down, decision, now, exposed) = Default::default();
        let status = PluginStatus { active: Some(entry("old")), ..PluginStatus::default() };
        Self {
            policy,
            objects,
            gate_is_blind: true,
            gate_objects,
            gate_is_down,
            may_delete_data: false,
            decision,
            surroundings: "",
            wanted: "new",
            now,
            status,
            exposed,
        }
    }

    fn running(&self) -> &str {
        &self.status.active.as_ref().unwrap().revision
    }

    fn phase(&self) -> Phase {
        self.status.rollout.as_ref().unwrap().phase
    }

    fn taken(&self) -> usize {
        let canary = self.status.rollout.as_ref().and_then(|rollout| rollout.canary.as_ref());
        canary.and_then(|canary| canary.members).map_or(0, |members| members.threshold as usize)
    }

    fn tally(&self, objects: usize, revision: &str) -> Tally {
        let fates = Vec::from_iter(
            self.objects[..objects]
                .iter()
                .map(|fate| if revision == "old" { Fate::Passes } else { *fate }),
        );
        let [passed, worse, unknown] = [Fate::Passes, Fate::Fails, Fate::Unknown]
            .map(|fate| fates.iter().filter(|each| **each == fate).count());
        Tally {
            objects,
            passed,
            worse,
            doubt: (unknown > 0).then(|| "an outage".into()),
            ..Tally::default()
        }
    }

    fn selection(&self, wanted: usize) -> Selection {
        let (objects, total) =
            (wanted.max(self.taken()).min(self.objects.len()), self.objects.len());
        Selection {
            members: Members { threshold: objects as u64, created_by: 0 },
            objects,
            total,
            ..Selection::default()
        }
    }

    fn verdict(&self) -> Result<Verdict, Failure> {
        let mut coverage = Coverage::default();
        if self.gate_is_blind {
            coverage.note("a POST", 1);
        }
        let verdict = Verdict { coverage, objection: self.gate_objects.then(|| "it fails".into()) };
        if self.gate_is_down {
            Err(Failure::new(Reason::Inconclusive, "an outage"))
        } else {
            Ok(verdict)
        }
    }

    fn decide(&self, next: fn(&PluginStatus, &Facts) -> Next, facts: &mut Facts) -> Next {
        let all = self.objects.len();
        loop {
            match next(&self.status, facts) {
                Err(Pause::Need(Need::Surroundings)) => {
                    facts.surroundings = Some(Ok(self.surroundings.into()))
                }
                Err(Pause::Need(Need::Checks)) => facts.checks = Some(Ok(())),
                Err(Pause::Need(Need::Gate)) => facts.gate = Some(self.verdict()),
                Err(Pause::Need(Need::Selection)) => {
                    let step = self.status.rollout.as_ref().unwrap().canary.as_ref().unwrap().step;
                    let size =
                        self.policy.canary_plan().steps.get(step).map_or(all, |size| size.of(all));
                    facts.selection = Some(Ok(self.selection(size)));
                }
                Err(Pause::Need(Need::CanaryTally)) => {
                    facts.canary_tally = Some(Ok(self.tally(self.taken(), self.wanted)))
                }
                Err(Pause::Need(Need::Baseline)) => facts.baseline = Some(Ok(self.selection(all))),
                Err(Pause::Need(Need::Stored)) => facts.stored = Some(Ok(entry(self.wanted))),
                Err(Pause::Need(Need::RunningTally)) => {
                    facts.running_tally = Some(Ok(self.tally(all, self.running())))
                }
                Err(Pause::Need(Need::Fallback)) => facts.fallback = Some(Ok(String::new())),
                next => return next,
            }
        }
    }

    /// Takes one step, as a leader that knows nothing but the stored status.
    fn step(&mut self) -> bool {
        let stored = serde_json::json!({ "status": self.status });
        assert_eq!(PluginStatus::of(&stored), self.status);
        let (terms, settings, is_forced, incompatibility) = Default::default();
        let (revision, policy) = (self.wanted.to_owned(), self.policy.clone());
        let candidate = Candidate {
            recipe: revision.clone(),
            revision,
            terms,
            settings,
            policy,
            replaces: true,
            is_forced,
            incompatibility,
            new_kinds: Vec::new(),
        };
        let wanted = if self.wanted == self.running() {
            Wanted::Running
        } else {
            Wanted::Candidate(candidate)
        };
        let mut facts = Facts {
            decision: self.decision,
            may_delete_data: self.may_delete_data,
            ..Facts::new(self.now, wanted, self.policy.clone(), 100)
        };
        let Ok(step) = self
            .decide(next_for_running, &mut facts)
            .or_else(|_| self.decide(next_for_candidate, &mut facts))
        else {
            return false;
        };
        step.apply(&mut self.status, &facts);
        self.exposed = self.exposed.max(if self.running() == "new" {
            self.objects.len()
        } else {
            self.taken()
        });
        true
    }

    fn settle(&mut self) -> &mut Self {
        assert!((0..200).any(|_| !self.step()), "the rollout never rests");
        self
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.now += Duration::from_secs(seconds);
        self.settle()
    }

    fn play(&mut self) -> &mut Self {
        (0..10).fold(self, |world, _| world.wait(3600))
    }
}

#[test]
fn a_gate_that_saw_everything_needs_no_canary() {
    let mut world = World { gate_is_blind: false, ..World::new(vec![Fate::Passes; 100]) };
    assert_eq!((world.settle().phase(), world.running()), (Phase::Complete, "new"));
    assert_eq!(world.status.rollout.unwrap().canary, None);
}

#[test]
fn a_blind_gate_leads_to_one_object_then_a_quarter_then_all() {
    let (mut world, mut sizes) = (World::new(vec![Fate::Passes; 100]), Vec::new());
    while world.step() {
        sizes.push(world.taken());
    }
    sizes.dedup();
    assert_eq!((sizes, world.running()), (vec![0, 1, 25, 100, 0], "new"));
}

#[test]
fn a_step_waits_for_its_interval_and_a_person_need_not() {
    let mut world = World::new(vec![Fate::Passes; 8]);
    world.policy.canary = Some(CanaryPlan {
        steps: vec![StepSize::Objects(2), StepSize::Percent(50)],
        interval: Period::seconds(60),
    });
    assert_eq!([world.settle().taken(), world.wait(59).taken(), world.wait(1).taken()], [2, 2, 4]);
    for (decision, outcome) in
        [(Decision::Promote, (Phase::Complete, "new")), (Decision::Abort, (Phase::Refused, "old"))]
    {
        let mut decided = World { decision: Some(decision), ..world.clone() };
        assert_eq!((decided.settle().phase(), decided.running()), outcome);
        assert_eq!(decided.taken(), 0);
    }
}

#[test]
fn a_refusal_lasts_until_something_that_it_rests_on_changes() {
    let mut world = World { gate_objects: true, ..World::new(vec![Fate::Passes]) };
    world.settle().gate_objects = false;
    assert_eq!(world.play().phase(), Phase::Refused);
    world.surroundings = "with the new CRD";
    assert_eq!(world.settle().running(), "new");
}

#[test]
fn the_objects_go_back_when_the_config_map_does() {
    let mut world = World::new(vec![Fate::Unknown; 4]);
    assert_eq!(world.settle().taken(), 1);
    world.wanted = "old";
    assert_eq!((world.settle().taken(), world.phase()), (0, Phase::Refused));
}

#[test]
fn a_probation_outlasts_its_time_until_every_object_is_judged() {
    let mut world = World { gate_is_blind: false, ..World::new(vec![Fate::Unknown; 4]) };
    world.policy.probation = Period::seconds(20);
    assert_eq!(world.play().phase(), Phase::Probation);
    world.objects.fill(Fate::Fails);
    assert_eq!((world.play().phase(), world.running()), (Phase::RolledBack, "old"));
}

#[test]
fn a_canary_without_evidence_gives_its_objects_back_and_tries_again() {
    let mut world = World::new(vec![Fate::Unknown; 4]);
    assert_eq!(
        [world.settle().taken(), world.wait(600).taken(), world.wait(600).taken()],
        [1, 0, 1]
    );
    world.objects.fill(Fate::Passes);
    assert_eq!(world.settle().running(), "new");
}

#[test]
fn data_stays_guarded_for_as_long_as_a_revision_may_be_moving_it() {
    let mut world =
        World { gate_is_blind: false, may_delete_data: true, ..World::new(vec![Fate::Passes]) };
    assert!(world.settle().phase() == Phase::Complete && world.wait(599).status.guard.is_some());
    world.objects.fill(Fate::Unknown);
    assert!(world.wait(3600).status.guard.is_some());
    world.objects.fill(Fate::Passes);
    assert!(world.settle().status.guard.is_none());
}

fn worlds() -> impl Strategy<Value = World> {
    let fate =
        prop_oneof![30 => Just(Fate::Passes), 1 => Just(Fate::Fails), 1 => Just(Fate::Unknown)];
    let size = prop_oneof![
        (1..20usize).prop_map(StepSize::Objects),
        (1..=100usize).prop_map(StepSize::Percent)
    ];
    let plan = (prop::collection::vec(size, 1..4), 0..100u64)
        .prop_map(|(steps, seconds)| CanaryPlan { steps, interval: Period::seconds(seconds) });
    let on_incomplete =
        prop::sample::select(vec![OnIncomplete::Canary, OnIncomplete::Refuse, OnIncomplete::Swap]);
    let gate = (any::<bool>(), prop::bool::weighted(0.1), prop::bool::weighted(0.1));
    (
        prop::collection::vec(fate, 1..40),
        prop::option::of(plan),
        on_incomplete,
        prop::sample::select(vec![0, 600]),
        gate,
    )
        .prop_map(
            |(
                objects,
                canary,
                on_incomplete,
                probation,
                (gate_is_blind, gate_objects, gate_is_down),
            )| World {
                policy: Policy {
                    canary,
                    on_incomplete,
                    probation: Period::seconds(probation),
                    ..Policy::default()
                },
                gate_is_blind,
                gate_objects,
                gate_is_down,
                ..World::new(objects)
            },
        )
}

impl World {
    fn passes_gate(&self) -> bool {
        !(self.gate_objects
            || self.gate_is_down
            || (self.gate_is_blind && self.policy.on_incomplete == OnIncomplete::Refuse))
    }

    fn needs_canary(&self) -> bool {
        self.policy.canary.is_some()
            || (self.gate_is_blind && self.policy.on_incomplete == OnIncomplete::Canary)
    }
}

proptest! {
    #[test]
    fn a_good_revision_reaches_all_objects(mut world in worlds()) {
        world.objects.fill(Fate::Passes);
        let runs = world.play().running() == "new";
        prop_assert_eq!(runs, world.passes_gate());
        prop_assert!(!runs || (world.phase() == Phase::Complete && world.status.guard.is_none()));
    }

    #[test]
    fn a_revision_that_did_not_pass_the_gate_gets_no_object(mut world in worlds()) {
        prop_assert!(world.play().exposed == 0 || world.passes_gate());
        prop_assert!(!world.gate_is_down || world.phase() == Phase::Gate);
    }

    #[test]
    fn a_canary_goes_no_further_than_the_step_of_the_first_object_that_has_not_passed(mut world in worlds()) {
        let first = world.objects.iter().position(|fate| *fate != Fate::Passes);
        if let Some(first) = first.filter(|_| world.passes_gate() && world.needs_canary()) {
            let all = world.objects.len();
            let sizes = world.policy.canary_plan().steps.into_iter().map(|size| size.of(all).min(all));
            let reach = sizes.chain([all]).find(|size| *size > first).unwrap();
            let is_refused = world.objects[..reach].contains(&Fate::Fails);
            prop_assert_eq!((world.settle().wait(100).wait(100).wait(100).exposed, world.running()), (reach, "old"));
            prop_assert_eq!((world.phase(), world.taken()), if is_refused { (Phase::Refused, 0) } else { (Phase::Canary, reach) });
        }
    }

    #[test]
    fn a_probation_ends_only_on_evidence(mut world in worlds()) {
        if world.passes_gate() && !world.needs_canary() && !world.policy.probation.0.is_zero() {
            let Tally { objects, passed, worse, .. } = world.tally(world.objects.len(), "new");
            let expected = match worse * 5 > objects {
                true => (Phase::RolledBack, "old"),
                false if passed + worse < objects => (Phase::Probation, "new"),
                false => (Phase::Complete, "new"),
            };
            prop_assert_eq!((world.play().phase(), world.running()), expected);
        }
    }
}
