//! Whether two revisions can run side by side, and which objects the candidate takes next.

use std::collections::BTreeSet;
use std::time::Duration;

use super::baseline::Health;
use super::facts::Selection;
use crate::cache;
use crate::common::json::Json;
use crate::contract::rollout_policy::StepSize;
use crate::contract::rollout_status::{Baseline, Canary, Members};
use crate::controller::queue::Trigger;
use crate::controller::revisions::{EVERY_RANK, is_member, rank};
use crate::controller::{Active, Plugin};

const LOOK_AGAIN: Duration = Duration::from_millis(100);

/// The two would have to see the same objects in the same form, through one set of caches.
pub fn incompatibility(running: &Active, candidate: &Active) -> Option<String> {
    let [old, new] = [running, candidate].map(|active| &active.revision.manifest);
    let scope = |active: &Active| {
        let settings = &active.settings;
        (
            settings.namespaces.clone(),
            settings.label_selector.clone(),
            settings.field_selector.clone(),
        )
    };
    let conversions = |active: &Active| {
        let converted = active.revision.manifest.converted();
        BTreeSet::from_iter(converted.flat_map(|crd| {
            crd.versions().iter().map(|each| format!("{}/{}", crd.name(), each["name"].text()))
        }))
    };
    let shared = Vec::from_iter(
        new.controllers.iter().filter_map(|new| Some((old.controller(&new.queue)?, new))),
    );
    let other_version = shared.iter().find_map(|(old, new)| {
        let children =
            new.owns.iter().filter_map(|child| Some((old.owned(&child.group_kind())?, child)));
        children
            .chain([(&old.target, &new.target)])
            .find(|(old, new)| old.api_version != new.api_version)
    });
    let has_other_selector = shared.iter().any(|(old, new)| {
        (&old.label_selector, &old.field_selector) != (&new.label_selector, &new.field_selector)
    });
    let has_moved_children =
        shared.iter().any(|(old, new)| old.child_namespace != new.child_namespace);
    let what = if old.unmanaged != new.unmanaged {
        "whether the host manages their objects".into()
    } else if let Some((kind, _)) = other_version {
        format!("the API version of {}", kind.kind)
    } else if scope(running) != scope(candidate) || has_other_selector || has_moved_children {
        "their namespaces or selectors".into()
    } else if conversions(running) != conversions(candidate) {
        "the versions that they convert".into()
    } else if shared.is_empty() {
        "all their controllers".into()
    } else {
        return None;
    };
    Some(format!("the two revisions differ in {what}, and so cannot share objects"))
}

pub fn new_kinds(running: &Active, candidate: &Active) -> Vec<String> {
    let kinds = candidate
        .revision
        .manifest
        .controllers
        .iter()
        .map(|controller| controller.queue.to_string());
    kinds.filter(|kind| running.revision.manifest.controller(kind).is_none()).collect()
}

/// Waits until the running revision has shown how each of the objects fares. `size` is `None` for all.
pub async fn select(
    plugin: &Plugin,
    running: &Active,
    candidate: &Active,
    earlier: &Canary,
    size: Option<StepSize>,
) -> Selection {
    loop {
        if let Some(selection) = try_to_select(plugin, running, candidate, earlier, size) {
            return selection;
        }
        tokio::time::sleep(LOOK_AGAIN).await;
    }
}

fn try_to_select(
    plugin: &Plugin,
    running: &Active,
    candidate: &Active,
    earlier: &Canary,
    size: Option<StepSize>,
) -> Option<Selection> {
    if plugin.caches.health() == cache::Health::Syncing {
        return None;
    }
    let mut objects = plugin.objects(candidate);
    objects.retain(|(_, object)| !object.deleting);
    objects.sort_by_cached_key(|(_, object)| rank(object));
    let (total, wanted) = (objects.len(), size.map_or(usize::MAX, |size| size.of(objects.len())));
    // Only objects that are fine can show that the candidate is worse, so a step has that many of those.
    let (mut chosen, mut fine, mut is_known) = (Vec::new(), 0, true);
    for (id, object) in &objects {
        let is_taken = earlier.members.is_some_and(|members| is_member(members, object));
        if fine >= wanted && earlier.members.is_none_or(|members| rank(object) > members.threshold)
        {
            break;
        }
        let health = if is_taken { None } else { Health::of(plugin, running, id, object) };
        if !is_taken && health.is_none() {
            plugin.wake(id, &Trigger::Rollout);
            is_known = false;
        }
        fine += usize::from(!matches!(health, Some(Health::Failing(_) | Health::Pending(_))));
        chosen.push((id, object, health));
    }
    if fine == 0 {
        chosen.truncate(wanted);
    }
    let is_ready =
        |(_, _, health): &(_, _, Option<Health>)| health.as_ref().is_some_and(Health::is_ready);
    let mut baseline = Baseline {
        has_ready: earlier.baseline.has_ready || chosen.iter().any(is_ready),
        ..earlier.baseline.clone()
    };
    for (id, _, health) in &chosen {
        match health {
            Some(health) => baseline.note(id, health),
            None if !earlier.baseline.has_ready => baseline.note(id, &Health::Fine(None)),
            None => {}
        }
    }
    let last = chosen.last().filter(|_| chosen.len() < total);
    let members = Members {
        threshold: last.map_or(EVERY_RANK, |(_, object, _)| rank(object)),
        created_by: objects.iter().map(|(_, object)| object.created).max().unwrap_or_default(),
    };
    is_known.then_some(Selection { members, baseline, objects: chosen.len(), total })
}

/// How all objects fare, for a probation. It does not judge readiness.
pub async fn survey(plugin: &Plugin, running: &Active, earlier: &Canary) -> Selection {
    let Selection { members, baseline, total, .. } =
        select(plugin, running, running, earlier, None).await;
    let healthy = total.saturating_sub(baseline.excused.len());
    Selection {
        members,
        baseline: Baseline { excused: baseline.excused, ..Baseline::default() },
        objects: healthy,
        total,
    }
}
