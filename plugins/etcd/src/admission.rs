//! Validation, for the webhooks and for reconciles.

use oarlock_sdk::prelude::*;
use oarlock_sdk::quantity;

use crate::claims::Claim;
use crate::names::Names;
use crate::spec::{EtcdCluster, EtcdSnapshot, SHORTEST_LIFETIME, SnapshotSpec, Spec, Storage};
use crate::version::Version;

/// The host also sends `kubectl scale` here.
pub fn validate_cluster(review: &Review<EtcdCluster>, cx: &Context) -> Result<Verdict> {
    let (cluster, old) = (&review.object, review.old.as_ref().map(|old| &old.spec));
    // A faulty object from before the webhook must still be able to gain and lose finalizers.
    if old == Some(&cluster.spec) {
        return Ok(Verdict::new());
    }
    let mut verdict = check(&cluster.spec);
    if let Some(wanted) = Version::parse(&cluster.spec.version)
        && old.is_none_or(|old| old.version != cluster.spec.version)
    {
        // The claims also tell of data that an earlier object of this name has left.
        let selector = Names::new(cluster.name(), cluster.namespace()).member_selector();
        let claims: Vec<Claim> =
            cx.list(kinds::PERSISTENT_VOLUME_CLAIM, Query::new().labels(&selector))?;
        let kept = claims.iter().filter(|claim| !claim.is_terminating());
        judge_upgrade(wanted, kept.filter_map(Claim::ran).min(), &mut verdict);
    }
    Ok(verdict)
}

pub fn validate_snapshot(review: &Review<EtcdSnapshot>, _: &Context) -> Result<Verdict> {
    let (spec, old) = (&review.object.spec, review.old.as_ref().map(|old| &old.spec));
    if old == Some(spec) {
        return Ok(Verdict::new());
    }
    let mut verdict = check_snapshot(spec);
    if old.is_some_and(|old| old.cluster != spec.cluster) {
        verdict.refuse("spec.cluster", "cannot change: create another EtcdSnapshot");
    }
    Ok(verdict)
}

pub fn check(spec: &Spec) -> Verdict {
    let mut verdict = Verdict::new();
    if ![1, 3, 5, 7].contains(&spec.size) {
        verdict.refuse("spec.size", "must be 1, 3, 5 or 7: an even size survives no more failures");
    }
    if Version::parse(&spec.version).is_none() {
        verdict.refuse("spec.version", "must be a release of etcd from 3.4 on, such as 3.6.15");
    }
    // A colon before the last slash is a registry's port.
    let last = spec.repository().rsplit('/').next().unwrap_or_default();
    if last.is_empty() || last.contains([':', '@']) || spec.repository().contains(' ') {
        verdict.refuse("spec.image", "must be an image with no tag: the tag is v<spec.version>");
    }
    check_storage(spec.storage.as_ref(), &mut verdict);
    if spec.restore_from.as_deref().is_some_and(|name| !is_name(name)) {
        verdict.refuse("spec.restoreFrom", "must be the name of an EtcdSnapshot");
    }
    match spec.replace_after() {
        0 => verdict.refuse("spec.replaceAfter", "must be at least 1"),
        1..60 => verdict.warn("spec.replaceAfter: a member may be replaced while it restarts"),
        _ => {}
    }
    match spec.certificate_lifetime {
        Some(seconds) if seconds < SHORTEST_LIFETIME => {
            let message = format!("must be at least {SHORTEST_LIFETIME}");
            verdict.refuse("spec.certificateLifetime", message);
        }
        Some(seconds) if seconds < 600 => {
            verdict.warn("spec.certificateLifetime: a renewal may reach the Pods too late");
        }
        _ => {}
    }
    verdict
}

pub fn check_snapshot(spec: &SnapshotSpec) -> Verdict {
    let mut verdict = Verdict::new();
    if !is_name(&spec.cluster) {
        verdict.refuse("spec.cluster", "must be the name of an EtcdCluster");
    }
    check_storage(spec.storage.as_ref(), &mut verdict);
    verdict
}

/// `lowest` is the lowest version that has run on the data.
pub fn check_upgrade(wanted: Version, lowest: Option<Version>) -> Verdict {
    let mut verdict = Verdict::new();
    judge_upgrade(wanted, lowest, &mut verdict);
    verdict
}

fn judge_upgrade(wanted: Version, lowest: Option<Version>, verdict: &mut Verdict) {
    if let Some(conflict) = lowest.and_then(|lowest| wanted.conflict_with(lowest)) {
        verdict.refuse("spec.version", conflict);
    }
}

fn check_storage(storage: Option<&Storage>, verdict: &mut Verdict) {
    let Some(storage) = storage else { return };
    if quantity::bytes(storage.size()).is_none_or(|bytes| bytes == 0.0) {
        verdict.refuse("spec.storage.size", "must be a size, such as 8Gi");
    }
    if storage.class_name.as_deref().is_some_and(|class| !class.is_empty() && !is_name(class)) {
        verdict.refuse("spec.storage.className", "must be the name of a StorageClass");
    }
}

fn is_name(name: &str) -> bool {
    names::dns_subdomain(name, "") == name
}
