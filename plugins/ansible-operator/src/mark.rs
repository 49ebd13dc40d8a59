//! Fingerprints of objects.

use oarlock_sdk::prelude::*;

/// The controller of Deployments writes this with the status.
const REVISION: &str = "deployment.kubernetes.io/revision";

fn without(fields: &Value, is_left_out: impl Fn(&str) -> bool) -> Value {
    let mut fields = fields.as_object().cloned().unwrap_or_default();
    fields.retain(|key, _| !is_left_out(key));
    fields.into()
}

/// A fingerprint of all but the status. `runner/dependents.py` must give the same.
pub fn of(object: &Value) -> String {
    let metadata = &object["metadata"];
    // A weak hash could give a Secret's values away.
    if object["apiVersion"] == "v1" && object["kind"] == "Secret" {
        return names::fingerprint(
            &json!([metadata["resourceVersion"], metadata["uid"]]).to_string(),
        );
    }
    let content = match metadata["generation"].as_u64() {
        Some(generation @ 1..) => generation.into(),
        _ => without(object, |key| ["apiVersion", "kind", "metadata", "status"].contains(&key)),
    };
    let labels = without(&metadata["labels"], |_| false);
    let annotations = without(&metadata["annotations"], |key| key == REVISION);
    names::fingerprint(&json!([content, labels, annotations, metadata["uid"]]).to_string())
}

/// What must change in a reconciled object to start a run.
pub fn of_primary(object: &Value, watches_annotations: bool) -> Value {
    let metadata = &object["metadata"];
    let is_ignored = |key: &str| !watches_annotations || key.starts_with("oarlock.dev/");
    match metadata["generation"].as_u64() {
        Some(generation @ 1..) => {
            json!([generation, without(&metadata["annotations"], is_ignored)])
        }
        _ => of(object).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The runner's tests read the same file.
    #[test]
    fn marks_agree_with_the_runners() {
        let cases: Vec<Value> = serde_json::from_str(include_str!("../tests/marks.json")).unwrap();
        for case in cases {
            assert_eq!(case["mark"], of(&case["object"]), "{case}");
        }
    }

    #[test]
    fn annotations_count_only_where_they_are_watched() {
        let object =
            |note: &str| json!({ "metadata": { "generation": 1, "annotations": { "a": note } } });
        assert_eq!(of_primary(&object("x"), false), of_primary(&object("y"), false));
        assert_ne!(of_primary(&object("x"), true), of_primary(&object("y"), true));
    }
}
