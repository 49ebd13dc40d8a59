//! Tries a candidate with dry runs before the swap, while the running revision works on: a sample
//! in full, and all other objects for what it would delete.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Instant;

use futures::StreamExt;

use super::facts::Verdict;
use super::protected::is_protected;
use super::trial::{self, Bench};
use super::verdict::{Comparison, ObjectVerdict, Sight};
use crate::cache::Health;
use crate::client::Trial;
use crate::cluster::{Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason, found};
use crate::common::text::{count, some_of};
use crate::contract::manifest::Controller;
use crate::contract::rollout_status::Coverage;
use crate::controller::evidence::Served;
use crate::controller::{Active, Plugin};

/// A candidate that fails on this many needs no more trying, and each try may take its whole time limit.
const ENOUGH_FAILURES: usize = 5;

#[derive(Clone)]
pub struct Gate {
    pub plugin: Arc<Plugin>,
    pub candidate: Arc<Active>,
    pub running: Arc<Active>,
    pub trusts_deletes: bool,
    pub accepts_deletes: bool,
}

#[derive(Default)]
struct Findings {
    coverage: Coverage,
    failures: Vec<String>,
    outages: Vec<String>,
    deleted: BTreeSet<ObjectId>,
}

impl Findings {
    fn add(&mut self, ObjectVerdict { sight, deleted }: ObjectVerdict) {
        self.deleted.extend(deleted);
        let coverage = &mut self.coverage;
        let reason = match sight {
            Sight::Full => return coverage.full += 1,
            Sight::Skimmed => return coverage.for_deletes += 1,
            Sight::Worse(failure) => {
                self.failures.push(failure);
                return coverage.full += 1;
            }
            Sight::Partial(reason) => reason,
            Sight::Outage(failure) => {
                self.outages.push(failure);
                "an outside service fails on them".into()
            }
        };
        coverage.partial += 1;
        coverage.note(&reason, 1);
    }
}

impl Gate {
    pub async fn run(self) -> Result<Verdict, Failure> {
        let Self { plugin, candidate, running, trusts_deletes, .. } = &self;
        let (policy, started) = (&candidate.settings.rollout, Instant::now());
        let comparison = Comparison {
            plugin,
            running,
            trusts_deletes: *trusts_deletes,
            served: Served::default(),
        };
        let (trial, mut findings) =
            (Arc::new(Trial::knowing(plugin.caches.children(None))), Findings::default());
        let mut benches = Vec::new();
        for controller in &candidate.revision.manifest.controllers {
            match found(self.objects(controller).await)? {
                Some((resource, objects)) => benches.push((
                    Bench {
                        active: candidate,
                        controller,
                        resource,
                        trial: trial.clone(),
                        share: Some(&plugin.share),
                    },
                    objects,
                )),
                None => {
                    // They exist under the running revision's version.
                    let unseen = plugin.caches.primaries(&controller.target.group_kind()).len();
                    findings.coverage.untried += unseen;
                    (unseen > 0).then(|| {
                        findings.coverage.note(
                            &format!("{} is not served yet", controller.target.api_version),
                            unseen,
                        )
                    });
                }
            }
        }
        let is_outage = |findings: &Findings| {
            !findings.outages.is_empty() && comparison.served.latest().any.is_none()
        };
        for in_full in [true, false] {
            let part = benches.iter().flat_map(|(bench, objects)| {
                let sample = BTreeSet::from_iter(
                    (0..policy.sample).map(|at| at * objects.len() / policy.sample),
                );
                objects
                    .iter()
                    .enumerate()
                    .filter(move |(at, _)| sample.contains(at) == in_full)
                    .map(move |(_, object)| (bench, object))
            });
            let tries = Vec::from_iter(
                part.map(|(bench, object)| judge(&comparison, bench, object, in_full)),
            );
            let mut left = tries.len();
            let mut tries =
                futures::stream::iter(tries).buffer_unordered(candidate.allowance.workers);
            // The sample is always tried, so that a candidate that hangs is refused and not passed on.
            let deadline = (!in_full).then(|| started.checked_add(policy.gate_timeout.0)).flatten();
            while left > 0
                && findings.failures.len() < ENOUGH_FAILURES
                && !(is_outage(&findings) && findings.outages.len() >= ENOUGH_FAILURES)
            {
                let verdict = match deadline {
                    Some(deadline) if Instant::now() >= deadline => None,
                    Some(deadline) => {
                        tokio::time::timeout_at(deadline.into(), tries.next()).await.ok().flatten()
                    }
                    None => tries.next().await,
                };
                let Some(verdict) = verdict else {
                    findings.coverage.note(
                        &format!("rollout.gateTimeout of {} passed", policy.gate_timeout),
                        left,
                    );
                    break;
                };
                verdict?.into_iter().for_each(|verdict| findings.add(verdict));
                left -= 1;
            }
            findings.coverage.untried += left;
            if let Some(objection) = self.objection(&mut findings) {
                let all: usize = benches.iter().map(|(_, objects)| objects.len()).sum();
                let Coverage { full, for_deletes, partial, .. } = findings.coverage;
                let coverage =
                    Coverage { untried: all - full - for_deletes - partial, ..findings.coverage };
                return Ok(Verdict { coverage, objection: Some(objection) });
            }
            if is_outage(&findings) {
                let message = format!(
                    "cannot try the revision while an outside service fails, and will try again: {}",
                    findings.outages[0]
                );
                return Err(Failure::new(Reason::Inconclusive, message));
            }
        }
        Ok(Verdict { coverage: findings.coverage, objection: None })
    }

    fn objection(&self, findings: &mut Findings) -> Option<String> {
        if !findings.failures.is_empty() {
            findings.failures.sort();
            return Some(format!(
                "it fails where the running one does not: {}",
                findings.failures.join("; ")
            ));
        }
        let named = |all: Vec<&ObjectId>| {
            some_of(&Vec::from_iter(all.iter().map(ToString::to_string)), 5, ", ")
        };
        let (deleted, most) = (&findings.deleted, self.candidate.settings.rollout.max_deletes);
        let protected = Vec::from_iter(deleted.iter().filter(|id| is_protected(id)));
        let what = if !protected.is_empty() {
            format!("what may hold data, and the running one would keep: {}", named(protected))
        } else if deleted.len() > most {
            format!(
                "{}, and rollout.maxDeletes is {most}: {}",
                count(deleted.len(), "object"),
                named(deleted.iter().collect())
            )
        } else {
            return None;
        };
        (!self.accepts_deletes).then(|| {
            format!("it would delete {what}. To allow that, install it with --accept-deletes")
        })
    }

    /// In the order of their keys. They come from the cache if the running revision watches the same.
    async fn objects(
        &self,
        controller: &Controller,
    ) -> Result<(Arc<Resource>, Vec<Arc<Object>>), Failure> {
        let Self { plugin, candidate, running, .. } = self;
        let watched = |active: &Active, controller: &Controller| {
            let settings = &active.settings;
            let selectors = [
                &controller.label_selector,
                &controller.field_selector,
                &settings.label_selector,
                &settings.field_selector,
            ];
            (
                controller.target.api_version.clone(),
                selectors.map(String::clone),
                settings.namespaces.clone(),
            )
        };
        let before = running.revision.manifest.controller(&controller.queue);
        let is_same =
            before.is_some_and(|before| watched(running, before) == watched(candidate, controller));
        // An unmanaged revision has its selectors in its watches, and the settings' are not in the cache.
        if !is_same
            || candidate.revision.manifest.unmanaged
            || plugin.caches.health() != Health::Synced
        {
            return trial::objects(&candidate.client, candidate, controller).await;
        }
        let mut objects = plugin.caches.primaries(&controller.target.group_kind());
        objects.sort_by(|a, b| a.key.cmp(&b.key));
        Ok((
            candidate
                .client
                .resolve(&controller.target.api_version, &controller.target.kind)
                .await?,
            objects,
        ))
    }
}

async fn judge(
    comparison: &Comparison<'_>,
    bench: &Bench<'_>,
    object: &Arc<Object>,
    in_full: bool,
) -> Result<Option<ObjectVerdict>, Failure> {
    match in_full {
        true => comparison.try_in_full(bench, &bench.id(object)).await,
        false => comparison.skim(bench, object).await,
    }
}
