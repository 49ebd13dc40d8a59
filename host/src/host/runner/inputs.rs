//! What the cluster says about one plugin.

use std::sync::Arc;

use serde_json::Value;

use crate::common::json::Json;
use crate::common::names::{ABORT_ANNOTATION, ACCEPT_DELETES_ANNOTATION, PROMOTE_ANNOTATION};
use crate::contract::plugin_object::PluginStatus;
use crate::source::config_map::Desired;

#[derive(Clone)]
pub struct Recorded {
    pub uid: String,
    pub status: PluginStatus,
    /// What people have decided: each names a rollout's id, or for `accepted` a change of revision.
    pub promoted: String,
    pub aborted: String,
    pub accepted: String,
}

impl Recorded {
    pub fn of(plugin: &Value) -> Self {
        let [promoted, aborted, accepted] =
            [PROMOTE_ANNOTATION, ABORT_ANNOTATION, ACCEPT_DELETES_ANNOTATION]
                .map(|name| plugin["metadata"]["annotations"][name].text().into());
        Self {
            uid: plugin["metadata"]["uid"].text().into(),
            status: PluginStatus::of(plugin),
            promoted,
            aborted,
            accepted,
        }
    }
}

#[derive(Clone, Default)]
pub struct Inputs {
    pub desired: Option<Arc<Desired>>,
    /// The Plugin object, and the version at which it was so, or was gone.
    pub recorded: Option<Recorded>,
    pub recorded_at: u64,
}

impl Inputs {
    fn is_consent(&self, given: &str, revision: &str) -> bool {
        match &self.recorded {
            Some(recorded) => recorded.status.is_consent(given, revision),
            None => given == revision,
        }
    }

    /// Whether a person has accepted all that this revision deletes.
    pub fn accepts_deletes(&self, revision: &str) -> bool {
        let on_config_map = self.desired.iter().map(|desired| &desired.accepted);
        let on_plugin = self.recorded.iter().map(|recorded| &recorded.accepted);
        on_config_map.chain(on_plugin).any(|given| self.is_consent(given, revision))
    }

    pub fn forces(&self, revision: &str) -> bool {
        self.desired.as_ref().is_some_and(|desired| self.is_consent(&desired.forced, revision))
    }

    pub fn is_empty(&self) -> bool {
        self.desired.is_none() && self.recorded.is_none()
    }
}
