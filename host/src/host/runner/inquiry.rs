//! The work that finds out what a rollout needs to know.

use std::sync::Arc;
use std::time::Duration;

use futures::TryFutureExt;

use super::inputs::Inputs;
use super::jobs::Key;
use super::settings::check_scope;
use super::shared::Shared;
use super::state::Runner;
use crate::common::failure::Failure;
use crate::contract::plugin_object::RevisionEntry;
use crate::contract::rollout_status::{Baseline, Canary, Members};
use crate::contract::settings::Settings;
use crate::controller::revisions::EVERY_RANK;
use crate::controller::{Active, Plugin};
use crate::rollout::facts::{Fact, Facts, Need, Selection, Tally, Verdict};
use crate::rollout::gate::Gate;
use crate::rollout::observer::{Observer, Purpose};
use crate::rollout::protected::may_delete_protected;
use crate::rollout::step::measure_for_deletes;
use crate::rollout::{canary, checks, staging};
use crate::source::config_map::{Recipe, SETTINGS, invalid};
use crate::source::revision::Revision;
use crate::source::stored::Archive;

/// A CRD or a grant that was applied with the ConfigMap comes within moments. Later, looks are rare.
const EAGER_LOOKS: u32 = 60;

/// Says whether the fact is known.
fn learn<T>(slot: &mut Fact<T>, fact: Fact<T>) -> bool {
    *slot = fact;
    slot.is_some()
}

impl Runner {
    /// Starts or continues the work for a fact, and says whether the fact is known.
    pub(super) fn inquire(&mut self, need: Need, inputs: &Inputs, facts: &mut Facts) -> bool {
        match need {
            Need::Surroundings => learn(&mut facts.surroundings, self.ask_surroundings(inputs)),
            Need::Checks => learn(&mut facts.checks, self.ask_checks()),
            Need::Gate => learn(&mut facts.gate, self.ask_gate(inputs)),
            Need::Selection => learn(&mut facts.selection, self.ask_selection()),
            Need::CanaryTally => learn(&mut facts.canary_tally, self.ask_canary_tally()),
            Need::Baseline => learn(&mut facts.baseline, self.ask_baseline()),
            Need::Stored => learn(&mut facts.stored, self.ask_stored(inputs)),
            Need::RunningTally => learn(&mut facts.running_tally, self.ask_running_tally()),
            Need::Fallback => learn(
                &mut facts.fallback,
                self.ask_fallback().map(|found| found.map(|(_, settings)| settings)),
            ),
        }
    }

    fn key(&self, about: [u64; 2]) -> Key {
        (self.status.rollout.as_ref().map(|rollout| rollout.id.clone()).unwrap_or_default(), about)
    }

    fn canary(&self) -> Canary {
        self.status.rollout.as_ref().and_then(|rollout| rollout.canary.clone()).unwrap_or_default()
    }

    fn ask_surroundings(&mut self, inputs: &Inputs) -> Fact<String> {
        let (plugin, candidate) = (self.plugin.clone(), self.prepared.clone()?);
        let Some(running) = plugin.active() else { return Some(Ok(String::new())) };
        let key = (inputs.desired.as_ref()?.fingerprint.clone(), [candidate.serial, 0]);
        self.inquiries.surroundings.follow(key, |reporter| async move {
            let [new, old] = [&candidate, &running].map(|active| &active.revision.manifest);
            for look in 0.. {
                reporter.report(
                    checks::surroundings(&plugin.services.client, &plugin.identity, new, old).await,
                );
                tokio::time::sleep(Duration::from_secs(if look < EAGER_LOOKS { 2 } else { 30 }))
                    .await;
            }
        })
    }

    fn ask_checks(&mut self) -> Fact<()> {
        let (shared, plugin, candidate) =
            (self.shared.clone(), self.plugin.clone(), self.prepared.clone()?);
        let key = self.key([candidate.serial, 0]);
        self.inquiries.checks.ask(key, move || {
            let (shared, plugin, candidate) = (shared.clone(), plugin.clone(), candidate.clone());
            async move {
                check_scope(shared, plugin.clone(), candidate.clone()).await?;
                check_conversion(&plugin, &candidate.revision).await
            }
        })
    }

    fn ask_gate(&mut self, inputs: &Inputs) -> Fact<Verdict> {
        let (candidate, running) = (self.prepared.clone()?, self.plugin.active()?);
        let key = self.key([candidate.serial, running.serial]);
        let accepts_deletes = inputs.accepts_deletes(&candidate.revision.id);
        let trusts_deletes = measure_for_deletes(&self.status).is_some();
        let gate = Gate {
            plugin: self.plugin.clone(),
            candidate,
            running,
            trusts_deletes,
            accepts_deletes,
        };
        self.inquiries.gate.ask(key, move || gate.clone().run())
    }

    fn ask_selection(&mut self) -> Fact<Selection> {
        let (plugin, candidate, running) =
            (self.plugin.clone(), self.prepared.clone()?, self.plugin.active()?);
        let earlier = self.canary();
        let size = candidate.settings.rollout.canary_plan().steps.get(earlier.step).copied();
        let key = self.key([running.serial, earlier.step as u64]);
        self.inquiries.selection.follow(key, |reporter| async move {
            reporter.report(Ok(canary::select(&plugin, &running, &candidate, &earlier, size).await))
        })
    }

    fn ask_baseline(&mut self) -> Fact<Selection> {
        let (plugin, running, earlier) =
            (self.plugin.clone(), self.plugin.active()?, self.canary());
        let key = self.key([running.serial, 0]);
        self.inquiries.baseline.follow(key, |reporter| async move {
            reporter.report(Ok(canary::survey(&plugin, &running, &earlier).await))
        })
    }

    fn ask_canary_tally(&mut self) -> Fact<Tally> {
        let (active, running, canary) =
            (self.prepared.clone()?, self.plugin.active()?, self.canary());
        let key = self.key([active.serial, canary.step as u64]);
        let observer = Observer {
            plugin: self.plugin.clone(),
            active,
            predecessor: self.predecessor(&running.revision.id),
            purpose: Purpose::Canary,
            members: canary.members?,
            baseline: canary.baseline,
            confirms: true,
        };
        self.inquiries
            .canary_tally
            .follow(key, |reporter| observer.run(move |tally| reporter.report(Ok(tally))))
    }

    fn ask_running_tally(&mut self) -> Fact<Tally> {
        let (active, probation) = (self.plugin.active()?, self.status.probation.as_ref());
        let key = (String::new(), [active.serial, probation.is_some().into()]);
        let observer = Observer {
            plugin: self.plugin.clone(),
            predecessor: self.predecessor(probation.map_or("", |probation| &probation.previous)),
            purpose: if probation.is_some() { Purpose::Probation } else { Purpose::Guard },
            members: Members {
                threshold: EVERY_RANK,
                created_by: probation.map_or(i64::MAX, |probation| probation.since.as_second()),
            },
            baseline: Baseline {
                excused: probation.map(|probation| probation.excused.clone()).unwrap_or_default(),
                has_ready: probation.is_none() && may_delete_protected(&active.env.grants),
                ..Baseline::default()
            },
            confirms: probation.is_some() || may_delete_protected(&active.env.grants),
            active,
        };
        self.inquiries
            .running_tally
            .follow(key, |reporter| observer.run(move |tally| reporter.report(Ok(tally))))
    }

    fn ask_stored(&mut self, inputs: &Inputs) -> Fact<RevisionEntry> {
        let (shared, plugin, candidate) =
            (self.shared.clone(), self.plugin.clone(), self.prepared.clone()?);
        let (recipe, key) =
            (inputs.desired.as_ref()?.recipe.clone().ok()?, self.key([candidate.serial, 0]));
        let mut entries = self.status.history.iter().chain(&self.status.active);
        let known =
            entries.find(|entry| entry.revision == candidate.revision.id && entry.stored).cloned();
        self.inquiries.stored.ask(key, move || {
            store(
                shared.clone(),
                plugin.clone(),
                candidate.revision.clone(),
                recipe.clone(),
                known.clone(),
            )
        })
    }

    /// The revision before a probation, ready to run, and the text of its settings.
    pub(super) fn ask_fallback(&mut self) -> Fact<(Arc<Active>, String)> {
        let (shared, plugin, running) =
            (self.shared.clone(), self.plugin.clone(), self.plugin.active()?);
        let (id, in_force) =
            (self.status.probation.as_ref()?.previous.clone(), &self.status.settings);
        let entry = self.status.history.iter().find(|entry| entry.revision == id);
        let text = staging::for_rollback(
            entry.and_then(|entry| entry.settings.as_ref()).unwrap_or(in_force),
            in_force,
        );
        self.inquiries.fallback.ask((id.clone(), [running.serial, 0]), move || {
            let (shared, plugin, id, text) =
                (shared.clone(), plugin.clone(), id.clone(), text.clone());
            async move {
                let revision = match plugin.active_or_previous(|active| active.revision.id == id) {
                    Some(previous) => previous.revision.clone(),
                    None => shared.clone().load_stored(plugin.clone(), id).await?,
                };
                check_conversion(&plugin, &revision).await?;
                let settings = Settings::parse(&text).map_err(|cause| invalid(SETTINGS, cause))?;
                Ok((shared.prepare(&plugin, revision, settings)?, text))
            }
        })
    }

    /// A new signature makes no new revision, but a rollback or a restart needs it in the stored one.
    pub(super) fn store_new_signature(&mut self, revision: &Arc<Revision>, recipe: &Recipe) {
        let entry = self.status.active.clone().filter(|entry| entry.revision == revision.id);
        let Some((entry, signature)) = entry.zip(revision.signature.clone()) else { return };
        let (shared, plugin) = (self.shared.clone(), self.plugin.clone());
        let (revision, recipe) = (revision.clone(), recipe.clone());
        let _stored = self.signature.ask([revision.id.clone(), signature], move || {
            let known = Some(entry.clone());
            let name = plugin.name().to_owned();
            let stored =
                store(shared.clone(), plugin.clone(), revision.clone(), recipe.clone(), known);
            stored.inspect_err(move |failure| {
                tracing::warn!(plugin = name, error = %failure, "cannot store the new signature");
            })
        });
    }
}

async fn check_conversion(plugin: &Plugin, revision: &Revision) -> Result<(), Failure> {
    let running = plugin.active().map(|running| running.revision.manifest.clone());
    let converted =
        running.iter().flat_map(|manifest| manifest.converted()).map(|crd| crd.name()).collect();
    checks::conversion(&plugin.services.client, plugin.name(), &revision.manifest, converted).await
}

/// `known` is the revision's entry, if it is stored already.
async fn store(
    shared: Arc<Shared>,
    plugin: Arc<Plugin>,
    revision: Arc<Revision>,
    recipe: Recipe,
    known: Option<RevisionEntry>,
) -> Result<RevisionEntry, Failure> {
    let client = plugin.host_client();
    let archive = Archive {
        client: &client,
        namespace: &shared.services.namespaces.host,
        plugin: plugin.name(),
    };
    if let Some(entry) = known
        && archive
            .record(&revision.id)
            .await
            .is_ok_and(|record| record.signature == revision.signature)
    {
        return Ok(entry);
    }
    let digest = revision.program.digest.clone();
    let packed = shared.loader.packed(&digest, &recipe).await?;
    let kept = Some(&*packed).filter(|packed| packed.len() <= shared.history_size);
    archive
        .store(&revision, kept)
        .await
        .map_err(|failure| failure.context("cannot store the revision"))?;
    Ok(RevisionEntry {
        revision: revision.id.clone(),
        digest,
        version: revision.manifest.version.clone(),
        activated_at: String::new(),
        stored: kept.is_some(),
        size: packed.len(),
        webhooks: revision.manifest.has_webhooks(),
        settings: None,
        returned: false,
    })
}
