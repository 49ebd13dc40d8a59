//! The `selector` of an entry in `watches.yaml`.

use anyhow::{anyhow, bail, ensure};
use serde_json::Value;

use crate::common::json::Json;
use crate::common::selector::Selector;

/// Gives the selector in kubectl's syntax.
pub fn label_selector(given: &Value) -> anyhow::Result<String> {
    // If a misspelt or misshapen part were passed over, the operator would take every object of the kind.
    let is_sound = |(key, part): (&String, &Value)| match key.as_str() {
        "matchLabels" => part.is_object() || part.is_null(),
        "matchExpressions" => part.is_array() || part.is_null(),
        _ => false,
    };
    ensure!(
        given.is_null() || given.as_object().is_some_and(|fields| fields.iter().all(is_sound)),
        "selector: it takes matchLabels and matchExpressions, which are a map and a list"
    );
    let scalar = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let labels = given["matchLabels"].as_object().into_iter().flatten();
    let mut terms = Vec::from_iter(labels.map(|(key, value)| format!("{key}={}", scalar(value))));
    for expression in given["matchExpressions"].items() {
        let key = expression["key"].text();
        ensure!(!key.is_empty(), "selector: each of matchExpressions needs a key");
        let values = Vec::from_iter(expression["values"].items().iter().map(scalar)).join(",");
        ensure!(
            !["In", "NotIn"].contains(&expression["operator"].text())
                || !expression["values"].items().is_empty(),
            "selector: In and NotIn need a list of values"
        );
        terms.push(match expression["operator"].text() {
            "In" => format!("{key} in ({values})"),
            "NotIn" => format!("{key} notin ({values})"),
            "Exists" => key.into(),
            "DoesNotExist" => format!("!{key}"),
            other => bail!("selector: there is no operator {other:?}"),
        });
    }
    // A label such as 1.10 has lost its last digit by now.
    let mut labels = given["matchLabels"].as_object().into_iter().flatten().map(|(_, value)| value);
    let mut listed =
        given["matchExpressions"].items().iter().flat_map(|each| each["values"].items());
    ensure!(
        !labels.any(Value::is_f64) && !listed.any(Value::is_f64),
        "selector: a number with a point may lose digits; quote it"
    );
    ensure!(
        !given["matchLabels"].as_object().is_some_and(|all| all.values().any(Value::is_null)),
        "selector: a label has no value; write \"\" for an empty one"
    );
    let text = terms.join(",");
    Selector::parse(&text).map_err(|cause| anyhow!("selector: {cause}"))?;
    Ok(text)
}

#[test]
fn a_selector_of_the_wrong_shape_does_not_select_everything() {
    use serde_json::json;
    for given in [
        json!({ "matchLabels": [{ "a": "b" }] }),
        json!({ "matchLabels": "a=b" }),
        json!({ "matchExpressions": { "key": "a", "operator": "Exists" } }),
        json!({ "matchExpressions": [{ "operator": "Exists" }] }),
    ] {
        assert!(label_selector(&given).is_err(), "{given}");
    }
    assert_eq!(label_selector(&json!({ "matchLabels": null })).unwrap(), "");
}
