//! What `install` chose for the latest revisions, where neither the ConfigMap nor the history has it.
//!
//! The receipts are on the plugin's ServiceAccount, which outlasts a deleted ConfigMap.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::common::json::Json;
use crate::common::names::RECEIPTS_ANNOTATION;
use crate::package::{Endpoint, Package};

/// One more than the history holds, for a revision that never ran.
const MOST: usize = 11;
/// All annotations of an object share 256 KiB.
const LONGEST_SETTINGS: usize = 64 * 1024;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct Receipt {
    pub revision: String,
    pub allow_http: Option<String>,
    /// `None` for no webhooks.
    pub endpoint: Option<Endpoint>,
    pub has_config: bool,
    /// Only the latest receipt has them. They are empty for a plugin that has none.
    pub settings: Option<String>,
}

/// The latest first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Receipts(pub Vec<Receipt>);

impl Receipts {
    pub fn on(account: &Value) -> Self {
        serde_json::from_str(account["metadata"]["annotations"][RECEIPTS_ANNOTATION].text())
            .unwrap_or_default()
    }

    pub fn of(&self, revision: &str) -> Option<&Receipt> {
        self.0.iter().find(|receipt| receipt.revision == revision)
    }

    pub(super) fn with(mut self, package: &Package<'_>) -> Self {
        self.0.retain(|earlier| earlier.revision != package.revision);
        self.0.iter_mut().for_each(|earlier| earlier.settings = None);
        let receipt = Receipt {
            revision: package.revision.clone(),
            allow_http: package.allow_http.clone(),
            endpoint: package.endpoint.clone(),
            has_config: package.contents.config.is_some(),
            settings: Some(package.contents.settings.clone().unwrap_or_default())
                .filter(|text| text.len() <= LONGEST_SETTINGS),
        };
        self.0.insert(0, receipt);
        self.0.truncate(MOST);
        self
    }
}
