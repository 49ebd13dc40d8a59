//! What a webhook is asked, and what it answers.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::object::decode;
use crate::{Kind, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
#[non_exhaustive]
pub enum Operation {
    Create,
    Update,
    Delete,
    /// Such as `kubectl exec`. Its object is the options, such as a PodExecOptions.
    Connect,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct User {
    pub username: String,
    pub groups: Vec<String>,
}

/// A request that the API server is about to carry out.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Review<T> {
    /// The new object; for a deletion, the one that is being deleted.
    pub object: T,
    /// The stored object, on an update. `None` too if it cannot be decoded, so that it can be mended.
    pub old: Option<T>,
    pub operation: Operation,
    /// Empty while the API server has yet to generate it.
    pub name: String,
    /// Empty for a cluster-scoped object.
    pub namespace: String,
    /// Such as `status` or `exec`. Empty for the resource itself.
    pub subresource: String,
    pub user: User,
    pub dry_run: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AdmissionRequest {
    operation: Operation,
    name: Option<String>,
    namespace: Option<String>,
    sub_resource: Option<String>,
    #[serde(default)]
    pub object: Value,
    #[serde(default)]
    old_object: Value,
    #[serde(default)]
    user_info: User,
    #[serde(default)]
    dry_run: bool,
}

impl AdmissionRequest {
    pub fn review<T: DeserializeOwned>(&self, kind: Kind) -> Result<Review<T>> {
        let read = |object: &Value| decode(kind.kind, &object.to_string());
        let (object, old) = match self.operation {
            Operation::Create | Operation::Connect => (read(&self.object)?, None),
            Operation::Update => (read(&self.object)?, read(&self.old_object).ok()),
            Operation::Delete => (read(&self.old_object)?, None),
        };
        Ok(Review {
            object,
            old,
            operation: self.operation,
            name: self.name.clone().unwrap_or_default(),
            namespace: self.namespace.clone().unwrap_or_default(),
            subresource: self.sub_resource.clone().unwrap_or_default(),
            user: self.user_info.clone(),
            dry_run: self.dry_run,
        })
    }
}

/// What validation found. With no errors, the request is allowed.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Verdict {
    pub(crate) errors: Vec<(String, String)>,
    pub(crate) warnings: Vec<String>,
}

impl Verdict {
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses the request for a field, such as `spec.port`.
    pub fn refuse(&mut self, field: &str, message: impl Into<String>) {
        self.errors.push((field.into(), message.into()));
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        self.warnings.push(message.into());
    }

    /// The errors as one terminal error, for a reconciler that checks what admission may not have.
    pub fn into_result(self) -> Result<()> {
        if self.errors.is_empty() {
            return Ok(());
        }
        let faults = self.errors.into_iter().map(|(field, why)| match field.is_empty() {
            true => why,
            false => format!("{field}: {why}"),
        });
        let faults = Vec::from_iter(faults);
        Err(crate::Error::terminal("InvalidSpec", faults.join("; ")))
    }
}
