//! Why and how an object is deleted. `docs/data-safety.md` gives the evidence that each reason needs.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeleteReason {
    Requested,
    Evicted,
    Pruned,
    Recreated,
    OwnerDeleted,
    /// A part of a plugin's installation that a newer one replaces.
    Superseded,
    Uninstalled,
}

impl DeleteReason {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Requested => "Requested",
            Self::Evicted => "Evicted",
            Self::Pruned => "Pruned",
            Self::Recreated => "Recreated",
            Self::OwnerDeleted => "OwnerDeleted",
            Self::Superseded => "Superseded",
            Self::Uninstalled => "Uninstalled",
        }
    }
}

pub struct Deletion<'a> {
    pub reason: DeleteReason,
    pub plugin: &'a str,
    /// The object whose reconcile deletes it.
    pub owner: Option<&'a str>,
    /// Empty for the kind's own default.
    pub propagation: &'a str,
    pub grace_period: Option<i64>,
    /// What the object must still have.
    pub uid: Option<&'a str>,
    pub version: Option<u64>,
    pub dry_run: bool,
}
