//! What a plugin answers to an admission request.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::common::json;

/// Unknown keys are refused, since ignoring `{"allowed": false}` would admit the object.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Verdict {
    pub errors: Vec<FieldError>,
    pub warnings: Vec<String>,
    pub object: Option<Map<String, Value>>,
    /// These two are as in an AdmissionResponse, for a plugin that has made one: its `status` if it
    /// does not allow the request, and its JSON patch.
    pub denial: Option<Map<String, Value>>,
    pub patch: Vec<Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FieldError {
    pub field: Option<String>,
    pub message: String,
}

impl Verdict {
    pub fn read(mut answer: Value) -> Result<Self, String> {
        if let Value::Object(fields) = &mut answer {
            fields.retain(|_, value| !value.is_null());
        }
        json::decode(answer).map_err(|cause| format!("its answer is not a verdict: {cause}"))
    }
}
