//! Reads the API server's answers. Its wording is looked at here and nowhere else.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::common::failure::{Detail, Failure, FieldFault, Origin, Problem, Reason};
use crate::common::json::Json;
use crate::common::text;

/// The server has no type of cause for these two problems, so only its words tell them.
const IMMUTABLE: [&str; 5] =
    ["immutable", "may not change", "may not be changed", "cannot change", "are forbidden"];
const EXCLUSIVE: [&str; 9] = [
    "may not be specified",
    "more than one",
    "only one",
    "only allowed",
    "may only be",
    "exactly one",
    "mutually exclusive",
    "(oneOf)",
    "has(self.",
];
/// As `kubectl drain` waits.
const EVICTION_RETRY: Duration = Duration::from_secs(5);
const LARGEST_DETAILS: usize = 16 * 1024;
const UNDECLARED: &str = ": field not declared in schema";
const STREAMING: [&str; 3] = ["sendInitialEvents", "resourceVersionMatch", "RequestWatchProgress"];

#[derive(Deserialize)]
pub struct Page<'a> {
    #[serde(borrow, default)]
    items: Option<Vec<&'a RawValue>>,
    #[serde(default)]
    pub metadata: PageMetadata,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
pub struct PageMetadata {
    pub resource_version: String,
    #[serde(rename = "continue")]
    pub next: String,
}

impl<'a> Page<'a> {
    pub fn items(&self) -> impl Iterator<Item = &'a str> {
        self.items.iter().flatten().map(|item| item.get())
    }
}

pub fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, Failure> {
    serde_json::from_str(text).map_err(|error| {
        Failure::new(
            Reason::UnreadableResponse,
            format!("cannot read the API server's answer: {error}"),
        )
    })
}

/// Whether the API server passes on a 404 from a webhook.
pub fn is_webhook_not_found(failure: &Failure) -> bool {
    failure.code == 500
        && failure.message.ends_with("the server could not find the requested resource")
}

/// A Status that the API server sent, or whatever a proxy sent in its place.
pub fn refusal(code: u16, body: &str) -> Failure {
    let status: Value = serde_json::from_str(body).unwrap_or_default();
    let code = status["code"].as_u64().and_then(|code| code.try_into().ok()).unwrap_or(code);
    let message = status["message"].as_str().unwrap_or(body).trim();
    let unavailable = Reason::ApiUnavailable.as_str();
    let reason = match (code, status["reason"].text()) {
        (429, _) if is_budget(&status) => Reason::DisruptionBudget.as_str(),
        (401 | 429 | 502..=504, _) => unavailable,
        (500, given) if given == "ServerTimeout" || message.contains("etcdserver:") => unavailable,
        // The server's check of owner references learns of a new CRD up to 30 s late.
        (403, _) if message.contains("cannot find RESTMapping") => unavailable,
        // Admission answers so for a moment after the server has started.
        (403, _) if message.contains("not yet ready to handle request") => unavailable,
        (404, "") => Reason::NotFound.as_str(),
        (_, "") => Reason::ApiError.as_str(),
        (_, given) => given,
    };
    let shown = match message {
        "" => format!("the API server answered {code}"),
        _ => text::clip(message, 64 * 1024),
    };
    let mut failure = Failure::of(Origin::ApiServer, code, reason.into(), shown)
        .with_detail(detail(code, message, &status));
    let details = status.get("details").map(Value::to_string);
    failure.details = details.filter(|json| json.len() <= LARGEST_DETAILS).map(Into::into);
    if failure.is(Reason::DisruptionBudget) { failure.with_delay(EVICTION_RETRY) } else { failure }
}

fn is_budget(status: &Value) -> bool {
    status["details"]["causes"].items().iter().any(|cause| cause["reason"] == "DisruptionBudget")
}

fn detail(code: u16, message: &str, status: &Value) -> Detail {
    let undeclared = message.match_indices(UNDECLARED).map(|(at, _)| FieldFault {
        path: message[..at]
            .rsplit([' ', '\n'])
            .next()
            .unwrap_or_default()
            .trim_start_matches('.')
            .into(),
        problem: Problem::Undeclared,
    });
    let causes = status["details"]["causes"].items().iter().filter(|_| code == 422);
    let faults: Box<[_]> = causes.map(field_fault).chain(undeclared).collect();
    if STREAMING.iter().any(|word| message.contains(word))
        && status["details"]["name"].text().is_empty()
    {
        Detail::StreamingListUnsupported
    } else if code == 403 && message.contains(" cannot ") {
        Detail::Unauthorized
    } else if faults.is_empty() {
        Detail::None
    } else {
        Detail::Fields(faults)
    }
}

fn field_fault(cause: &Value) -> FieldFault {
    let says = |words: &[&str]| words.iter().any(|word| cause["message"].text().contains(word));
    let problem = if says(&IMMUTABLE) {
        Problem::Immutable
    } else if cause["reason"] == "FieldValueForbidden" || says(&EXCLUSIVE) {
        Problem::Exclusive
    } else {
        Problem::Other
    };
    FieldFault { path: cause["field"].text().into(), problem }
}

/// The server quotes what it refuses, and for a patch that is the whole Secret. It quotes in several
/// notations, so everything from the first quotation to the end of the last one goes.
pub fn without_values(mut failure: Failure, request: impl std::fmt::Display) -> Failure {
    if failure.origin != Origin::ApiServer || ![400, 422, 500].contains(&failure.code) {
        return failure;
    }
    failure.details = None;
    if let Some(last) = failure.message.trim_end_matches(']').rfind(['"', '}', ']', '`']) {
        let fields = failure.faults().iter().map(|fault| format!(": {}", fault.path));
        let is_cut_short = failure.message.ends_with("...");
        let cause = if is_cut_short {
            ""
        } else {
            failure.message[last + 1..].trim_matches([':', ' ', ']'])
        };
        failure.message = format!(
            "the API server refused to {request}{}: {cause} (values are left out)",
            fields.collect::<String>()
        );
    }
    failure
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn invalid(field: &str, reason: &str, message: &str) -> Failure {
        let cause = json!({ "field": field, "reason": reason, "message": message });
        let details = json!({ "name": "a", "causes": [cause] });
        let message = format!(r#"Secret "a" is invalid: {field}: {message}"#);
        refusal(
            422,
            &json!({ "reason": "Invalid", "message": message, "details": details }).to_string(),
        )
    }

    #[test]
    fn each_cause_has_its_problem() {
        for (reason, message, problem) in [
            ("FieldValueInvalid", "Invalid value: 1: field is immutable", Problem::Immutable),
            ("FieldValueForbidden", "Forbidden: pod updates may not change it", Problem::Immutable),
            ("FieldValueForbidden", "Forbidden: not with Recreate", Problem::Exclusive),
            ("FieldValueInvalid", "must be less than the limit", Problem::Other),
        ] {
            assert_eq!(
                Vec::from_iter(invalid("spec.a", reason, message).fields(problem)),
                ["spec.a"]
            );
        }
        let message =
            r#"failed (a; K): .status.conditions[type="A"].x: field not declared in schema"#;
        let failure = refusal(500, &json!({ "message": message }).to_string());
        assert_eq!(
            failure.fields(Problem::Undeclared).next(),
            Some(r#"status.conditions[type="A"].x"#)
        );
    }

    #[test]
    fn a_refusal_about_a_secret_keeps_its_cause_and_loses_its_values() {
        let echo = r#"Invalid value: "{\"data\":{\"k\":\"c2VjcmV0\"}}": cannot unmarshal number"#;
        let message =
            without_values(invalid("patch", "FieldValueInvalid", echo), "patch it").message;
        assert_eq!(
            message,
            "the API server refused to patch it: patch: cannot unmarshal number (values are left out)"
        );
    }
}
