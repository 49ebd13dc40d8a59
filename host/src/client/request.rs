//! One request to a cluster, and its response, as every layer sees them.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use crate::cluster::deletion::DeleteReason;
use crate::cluster::exec::{Command, Output};
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// The cache if it has the object, and else the server.
    Cache,
    /// As `Cache`, but what is not among the plugin's cached children counts as absent.
    Children,
    Server,
    /// The server, and a later change wakes nobody.
    Unwatched,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PatchType {
    Merge,
    Json,
    Strategic,
}

#[derive(Debug, Clone, Default)]
pub struct ListQuery {
    pub labels: String,
    pub fields: String,
    pub limit: u32,
    pub next: String,
    /// Whether the API server must answer it.
    pub is_uncached: bool,
    /// As `is_uncached`, and a later change wakes nobody.
    pub is_unwatched: bool,
    /// Whether the items may have only their metadata.
    pub takes_metadata: bool,
    /// An item that the plugin has indexed under other terms may be left out.
    pub term: Option<String>,
}

#[derive(Debug, Clone)]
pub enum Verb {
    Get(Source),
    /// The object with its `managedFields`, which are otherwise cut out.
    GetWhole,
    List(ListQuery),
    /// The objects with the plugin's label that name this owner. Unless `all` are needed, some in
    /// other namespaces may be missing.
    Children {
        owner: ObjectId,
        uid: Box<str>,
        all: bool,
    },
    /// Sends nothing. The reconcile is to run again if the kind stops being served.
    DependOnKind,
    Create(Value),
    Update(Value),
    Apply(Value),
    Patch(PatchType, Value),
    Delete {
        reason: DeleteReason,
        owner: Key,
        propagation: String,
    },
    /// It is about no stored object, so the caches and a dry run have nothing to add.
    Ask(Question),
    Exec(Command),
}

#[derive(Debug, Clone)]
pub enum Question {
    /// A POST that stores nothing.
    Review(Value),
    /// A container's log, with the parameters of the request.
    Logs(Vec<(&'static str, String)>),
    /// A document of discovery, by its path.
    Discovery(String),
    /// A subresource of the object.
    Subresource(String),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subresource {
    None,
    Status,
    Scale,
    Token,
    /// The request's `verbatim` names it.
    Other,
}

/// What a request of the `rest` import has in place of the host's own parameters.
#[derive(Debug, Clone, Default)]
pub struct Verbatim {
    pub subresource: String,
    pub parameters: Vec<(&'static str, String)>,
    pub grace_period: Option<i64>,
}

impl Verbatim {
    pub fn manager(&self) -> Option<&str> {
        self.parameters.iter().find(|(name, _)| *name == "fieldManager").map(|(_, value)| &**value)
    }
}

/// What must still be true of the object for a write to be carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Precondition {
    None,
    Absent,
    /// It has the UID of `before`.
    Uid,
    /// It has the `resourceVersion` of `before`.
    Version,
}

#[derive(Debug, Clone)]
pub struct ApiRequest {
    pub resource: Arc<Resource>,
    /// With no name for a list.
    pub key: Key,
    pub subresource: Subresource,
    pub verb: Verb,
    /// The object as the sender knows it.
    pub before: Option<Arc<Object>>,
    pub precondition: Precondition,
    pub dry_run: bool,
    /// For an apply: whether its refusal may lead to a delete.
    pub may_recreate: bool,
    /// For a delete: whether the plugin says that nothing is lost with the object.
    pub is_disposable: bool,
    /// For a delete: the UID and the version that the plugin says the object must have.
    pub expected: (Option<String>, Option<u64>),
    /// Added to the name of the plugin's field manager.
    pub manager_suffix: &'static str,
    /// What a write is for, if it is the host's own.
    pub purpose: Option<String>,
    pub verbatim: Option<Verbatim>,
}

impl ApiRequest {
    pub fn new(resource: &Arc<Resource>, key: &Key, verb: Verb) -> Self {
        Self {
            resource: resource.clone(),
            key: key.clone(),
            subresource: Subresource::None,
            verb,
            before: None,
            precondition: Precondition::None,
            dry_run: false,
            may_recreate: false,
            is_disposable: false,
            expected: (None, None),
            manager_suffix: "",
            purpose: None,
            verbatim: None,
        }
    }

    /// A write to an object that is known.
    pub fn change(
        resource: &Arc<Resource>,
        before: &Arc<Object>,
        precondition: Precondition,
        verb: Verb,
    ) -> Self {
        Self {
            before: Some(before.clone()),
            precondition,
            ..Self::new(resource, &before.key, verb)
        }
    }

    /// An apply that can only create, so that it never overwrites someone else's object.
    pub fn apply_new(resource: &Arc<Resource>, key: &Key, object: Value) -> Self {
        Self { precondition: Precondition::Absent, ..Self::new(resource, key, Verb::Apply(object)) }
    }

    pub fn dry_run(self) -> Self {
        Self { dry_run: true, ..self }
    }

    pub fn in_order_to(self, purpose: impl Into<String>) -> Self {
        Self { purpose: Some(purpose.into()), ..self }
    }

    pub fn id(&self) -> ObjectId {
        ObjectId::new(&self.resource, &self.key)
    }

    /// Whether it would store something.
    pub fn writes(&self) -> bool {
        match self.verb {
            Verb::Get(_)
            | Verb::GetWhole
            | Verb::List(_)
            | Verb::Children { .. }
            | Verb::DependOnKind
            | Verb::Ask(_) => false,
            Verb::Exec(_) => true,
            Verb::Create(_)
            | Verb::Update(_)
            | Verb::Apply(_)
            | Verb::Patch(..)
            | Verb::Delete { .. } => !self.dry_run,
        }
    }

    pub fn body(&self) -> Option<&Value> {
        match &self.verb {
            Verb::Create(body) | Verb::Update(body) | Verb::Apply(body) | Verb::Patch(_, body) => {
                Some(body)
            }
            Verb::Get(_)
            | Verb::GetWhole
            | Verb::List(_)
            | Verb::Children { .. }
            | Verb::DependOnKind
            | Verb::Delete { .. }
            | Verb::Ask(_)
            | Verb::Exec(_) => None,
        }
    }

    /// The object that a patch makes of `before`, where that can be worked out without a server.
    pub fn patched(&self) -> Option<Value> {
        let (Verb::Patch(kind, patch), Ok(mut after)) = (&self.verb, self.before.as_ref()?.value())
        else {
            return None;
        };
        if *kind != PatchType::Json {
            // A strategic patch that changes nothing as a merge patch changes nothing as itself.
            json_patch::merge(&mut after, patch);
            return Some(after);
        }
        // These could make the document too large for the heap, or too deep for the stack.
        let is_unbounded = |operation: &Value| {
            matches!(operation["op"].text(), "copy" | "move")
                || operation["path"].text().matches('/').count() > 64
        };
        let operations: json_patch::Patch = serde_json::from_value(patch.clone()).ok()?;
        let applies = !patch.items().iter().any(is_unbounded)
            && json_patch::patch(&mut after, &operations).is_ok();
        applies.then_some(after)
    }
}

/// What it does, such as `apply ConfigMap web/shop`.
impl fmt::Display for ApiRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = match &self.verb {
            _ if self.subresource == Subresource::Scale => "scale",
            Verb::Get(_) | Verb::GetWhole | Verb::Ask(Question::Subresource(_)) => "get",
            Verb::Update(_) => "update",
            Verb::List(_) | Verb::DependOnKind => return write!(f, "list {}", self.resource.kind),
            Verb::Children { .. } => return write!(f, "prune {}", self.resource.kind),
            Verb::Create(_) => "create",
            Verb::Apply(_) => "apply",
            Verb::Patch(..) => "patch",
            Verb::Delete { reason: DeleteReason::Evicted, .. } => "evict",
            Verb::Delete { .. } => "delete",
            Verb::Ask(Question::Review(_)) => "send",
            Verb::Ask(Question::Logs(_)) => "read the log of",
            Verb::Ask(Question::Discovery(path)) => return write!(f, "get {path}"),
            Verb::Exec(_) => "exec in",
        };
        match &self.purpose {
            Some(purpose) => f.write_str(purpose),
            None => write!(f, "{verb} {} {}", self.resource.kind, self.key.name()),
        }
    }
}

#[derive(Debug)]
pub enum Response {
    Absent,
    /// For a delete, the object that a finalizer still holds.
    Object(Arc<Object>),
    /// `next` is empty on the last page.
    Objects {
        items: Vec<Arc<Object>>,
        next: String,
    },
    Whole(Value),
    Deleted,
    Output(Output),
}

impl Response {
    pub fn into_optional(self) -> Option<Arc<Object>> {
        if let Self::Object(object) = self { Some(object) } else { None }
    }

    pub fn into_object(self) -> Result<Arc<Object>, Failure> {
        self.into_optional()
            .ok_or_else(|| Failure::new(Reason::UnreadableResponse, "the answer holds no object"))
    }

    pub fn into_page(self) -> (Vec<Arc<Object>>, String) {
        if let Self::Objects { items, next } = self { (items, next) } else { Default::default() }
    }
}
