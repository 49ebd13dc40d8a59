//! What the manifest needs of `watches.yaml`. The plugin reads the rest.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use serde::Deserialize;
use serde_json::Value;

use crate::common::json::{self, Json};
use crate::common::{names, yaml};
use crate::develop::operator::label_selector;
use crate::develop::tools::warn;

pub const FILE: &str = "watches.yaml";
/// Where operator-sdk's image has the project.
const IMAGE_HOME: &str = "/opt/helm/";
const KEYS: [&str; 9] = [
    "group",
    "version",
    "kind",
    "chart",
    "selector",
    "overrideValues",
    "reconcilePeriod",
    "watchDependentResources",
    "dryRunOption",
];

#[derive(Deserialize)]
pub struct Watch {
    #[serde(default)]
    group: String,
    version: String,
    pub kind: String,
    chart: String,
    #[serde(default)]
    selector: Value,
}

pub fn read(project: &Path) -> anyhow::Result<Vec<Watch>> {
    let text = yaml::read_text(&project.join(FILE))?;
    let documents = yaml::documents(&text).map_err(|cause| anyhow!("{FILE}: {cause}"))?;
    ensure!(documents.len() <= 1, "{FILE} has several documents; remove the `---` between them");
    let mut watches = Vec::new();
    for entry in documents.first().map(Json::items).unwrap_or_default() {
        ensure!(
            entry["role"].is_null() && entry["playbook"].is_null(),
            "{FILE} runs Ansible for {}, and Oarlock builds only its entries with a `chart`",
            entry["kind"].text()
        );
        let keys = entry.as_object().into_iter().flat_map(|fields| fields.keys());
        for key in keys.filter(|key| !KEYS.contains(&key.as_str())) {
            warn(&format!("{FILE} has no key `{key}`, so it is ignored"));
        }
        let mut entry = entry.clone();
        entry.as_object_mut().into_iter().for_each(|all| all.retain(|_, each| !each.is_null()));
        watches.push(json::decode(entry).map_err(|cause| anyhow!("{FILE}: {cause}"))?);
    }
    ensure!(!watches.is_empty(), "{FILE} must list a group, version, kind and chart for each kind");
    Ok(watches)
}

impl Watch {
    pub fn api_version(&self) -> String {
        names::api_version(&self.group, &self.version)
    }

    pub fn chart_in(&self, project: &Path) -> PathBuf {
        let path = self.chart.strip_prefix(IMAGE_HOME).unwrap_or(&self.chart);
        project.join(path.trim_start_matches('/'))
    }

    /// Gives the selector in kubectl's syntax.
    pub fn label_selector(&self) -> anyhow::Result<String> {
        label_selector(&self.selector).context(FILE)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_selector_is_written_as_kubectl_takes_it() {
        let watch: Watch = json::decode(json!({
            "version": "v1", "kind": "A", "chart": "/opt/helm/charts/a",
            "selector": { "matchLabels": { "a": true }, "matchExpressions": [
                { "key": "b", "operator": "NotIn", "values": ["1", "2"] },
                { "key": "c", "operator": "DoesNotExist" },
            ] },
        }))
        .unwrap();
        assert_eq!(watch.label_selector().unwrap(), "a=true,b notin (1,2),!c");
        assert_eq!(watch.chart_in(Path::new("p")), Path::new("p/charts/a"));
    }
}
