//! The `selector` of an entry in `watches.yaml`.

use anyhow::{anyhow, bail, ensure};
use serde_json::Value;

use crate::common::json::Json;
use crate::common::selector::Selector;

/// In kubectl's syntax.
pub fn label_selector(given: &Value) -> anyhow::Result<String> {
    let scalar = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let labels = given["matchLabels"].as_object().into_iter().flatten();
    let mut terms = Vec::from_iter(labels.map(|(key, value)| format!("{key}={}", scalar(value))));
    for expression in given["matchExpressions"].items() {
        let key = expression["key"].text();
        let values = Vec::from_iter(expression["values"].items().iter().map(scalar)).join(",");
        terms.push(match expression["operator"].text() {
            "In" => format!("{key} in ({values})"),
            "NotIn" => format!("{key} notin ({values})"),
            "Exists" => key.into(),
            "DoesNotExist" => format!("!{key}"),
            other => bail!("selector: there is no operator {other:?}"),
        });
    }
    // With a misspelt key, the operator would take every object of the kind.
    let is_known = |key: &String| key == "matchLabels" || key == "matchExpressions";
    ensure!(
        given.is_null() || given.as_object().is_some_and(|fields| fields.keys().all(is_known)),
        "selector: it takes matchLabels and matchExpressions"
    );
    let text = terms.join(",");
    Selector::parse(&text).map_err(|cause| anyhow!("selector: {cause}"))?;
    Ok(text)
}
