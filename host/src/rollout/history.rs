//! Which earlier revisions a plugin keeps.

use crate::contract::plugin_object::{PluginStatus, RevisionEntry};

const MOST_REVISIONS: usize = 10;

/// Makes `entry` the active revision, and drops the oldest ones that no longer fit in `room` bytes.
pub fn advance(status: &mut PluginStatus, entry: RevisionEntry, room: usize) {
    let weight = |entry: &RevisionEntry| if entry.stored { entry.size } else { 0 };
    let (mut used, id) = (weight(&entry), entry.revision.clone());
    let mut earlier: Vec<_> =
        status.active.replace(entry).into_iter().chain(status.history.drain(..)).collect();
    earlier.retain(|each| each.revision != id);
    for (age, each) in earlier.into_iter().enumerate() {
        used += weight(&each);
        // Probation needs its way back, whatever that takes.
        let is_fallback =
            status.probation.as_ref().is_some_and(|probation| probation.previous == each.revision);
        if is_fallback || (age + 1 < MOST_REVISIONS && used <= room) {
            status.history.push(each);
        }
    }
}

#[test]
fn the_oldest_revisions_make_room() {
    let mut status = PluginStatus::default();
    for name in ["a", "b", "c", "b", "d"] {
        let (digest, version, activated_at) =
            (crate::common::digest::Digest::of(b""), String::new(), String::new());
        let entry = RevisionEntry {
            revision: name.into(),
            digest,
            version,
            activated_at,
            stored: true,
            size: 10,
            webhooks: false,
            settings: None,
            returned: false,
        };
        advance(&mut status, entry, 30);
    }
    assert_eq!(Vec::from_iter(status.history.iter().map(|each| &*each.revision)), ["b", "c"]);
}
