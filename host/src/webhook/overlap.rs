//! The CA bundles that replicas serve under, while they differ.
//!
//! Replicas take up a new certificate at different times. Each records its bundle in the TLS Secret,
//! the leader has the API server trust them all, and a bundle lapses once no replica renews it.

use serde::{Deserialize, Serialize};

use super::authority::blocks;

/// Seconds for the leader to inject a new bundle, and for the API servers to take it up.
const SETTLING: i64 = 5;
/// Seconds for which a bundle stays unless it is renewed.
const HOLD: i64 = 20;

/// Times are in seconds since 1970.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Entry {
    bundle: String,
    trusted_at: i64,
    until: i64,
}

/// A bundle that is alone does not lapse, so nothing is written while the replicas agree.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overlap(Vec<Entry>);

impl Overlap {
    pub fn only(bundle: &str) -> Self {
        let entry = Entry { bundle: bundle.into(), trusted_at: 0, until: 0 };
        Self(Vec::from_iter((!bundle.is_empty()).then_some(entry)))
    }

    pub fn is_changing(&self) -> bool {
        self.0.len() > 1
    }

    /// Adds or renews the bundles that this replica needs, and drops those that have lapsed.
    pub fn keep(&mut self, needed: &[&str], now: i64) {
        let is_needed = |entry: &Entry| needed.contains(&&*entry.bundle);
        if self.is_changing() {
            self.0.retain(|entry| entry.until > now || is_needed(entry));
        }
        let until = now + HOLD;
        for bundle in needed {
            if self.0.iter().all(|entry| entry.bundle != *bundle) {
                let trusted_at = if self.0.is_empty() { 0 } else { now + SETTLING };
                self.0.iter_mut().for_each(|entry| entry.until = until);
                self.0.push(Entry { bundle: (*bundle).into(), trusted_at, until });
            }
        }
        if self.is_changing() {
            let is_due = |entry: &&mut Entry| is_needed(entry) && entry.until < now + HOLD * 2 / 3;
            self.0.iter_mut().filter(is_due).for_each(|entry| entry.until = until);
        }
    }

    /// A time far ahead comes from a wrong clock, and must not keep a replica out of service.
    pub fn is_settling(&self, bundle: &str, now: i64) -> bool {
        let soon = now + 1..=now + HOLD;
        self.0.iter().any(|entry| entry.bundle == bundle && soon.contains(&entry.trusted_at))
    }

    /// The bundle as it is, followed by the certificates that only the others have.
    pub fn joined_with(&self, bundle: &str) -> String {
        let mut all = bundle.to_owned();
        for certificate in self.0.iter().flat_map(|entry| blocks(&entry.bundle)) {
            if !all.contains(certificate.trim_end()) {
                all = format!("{}\n{certificate}", all.trim_end());
            }
        }
        all
    }
}

#[test]
fn a_bundle_is_trusted_for_as_long_as_a_replica_needs_it() {
    let [old, new] = ["-----BEGIN old\n", "-----BEGIN new"];
    // The change is either carried through or given up, and each takes longer than a bundle is held.
    for last in [new, old] {
        let mut overlap = Overlap::only(old);
        overlap.keep(&[new], 1000);
        assert!(overlap.is_settling(new, 1000) && !overlap.is_settling(old, 1000));
        assert!(!overlap.is_settling(new, 1000 + SETTLING));
        for now in (1000..1100).step_by(2) {
            for bundle in [old, new] {
                overlap.keep(&[bundle], now);
                assert_eq!(overlap.joined_with(old), format!("{old}{new}"));
                assert_eq!(overlap.joined_with(new), format!("{new}\n{old}"));
            }
        }
        overlap.keep(&[last], 1100 + HOLD);
        assert_eq!(overlap.joined_with(last), last);
        let agreed = overlap.clone();
        overlap.keep(&[last], 9000);
        assert_eq!(overlap, agreed);
    }
}
