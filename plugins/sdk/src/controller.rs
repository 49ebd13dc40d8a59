use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::object::decode;
use crate::{Context, Error, Kind, Result};

/// What follows a call that succeeded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// Nothing, until the object or something that the call read or applied changes.
    Done,
    /// As `Done`, but run again after this long at the latest.
    RequeueAfter(Duration),
}

type Handler = Box<dyn Fn(&str) -> Result<Action>>;

fn handler<T: DeserializeOwned + 'static>(
    kind: Kind,
    function: fn(&T, &Context) -> Result<Action>,
) -> Handler {
    Box::new(move |json| function(&decode(kind.kind, json)?, &Context(())))
}

/// Reconciles one kind: the plugin's own, or any other.
#[must_use]
pub struct Controller {
    pub(crate) kind: Kind,
    reconcile: Handler,
    finalize: Option<Handler>,
    owns: Vec<Kind>,
    child_namespace: Option<&'static str>,
    label_selector: &'static str,
    field_selector: &'static str,
    writes_status: bool,
    leaves_status: bool,
    also_finalizes: Option<&'static str>,
    name: Option<&'static str>,
}

impl Controller {
    pub fn new<T: DeserializeOwned + 'static>(
        kind: Kind,
        reconcile: fn(&T, &Context) -> Result<Action>,
    ) -> Self {
        Self {
            kind,
            reconcile: handler(kind, reconcile),
            finalize: None,
            owns: Vec::new(),
            child_namespace: None,
            label_selector: "",
            field_selector: "",
            writes_status: false,
            leaves_status: false,
            also_finalizes: None,
            name: None,
        }
    }

    /// Asks for the right to make children of this kind. The cluster need not serve it.
    pub fn owns(mut self, kind: Kind) -> Self {
        self.owns.push(kind);
        self
    }

    /// Keeps all children of the owned kinds in one namespace, and asks for rights on them only there.
    /// Each child must name that namespace.
    pub fn child_namespace(self, namespace: &'static str) -> Self {
        Self { child_namespace: Some(namespace), ..self }
    }

    /// Holds back each object's deletion until this returns [`Action::Done`].
    pub fn finalize<T: DeserializeOwned + 'static>(
        self,
        finalize: fn(&T, &Context) -> Result<Action>,
    ) -> Self {
        Self { finalize: Some(handler(self.kind, finalize)), ..self }
    }

    /// Also calls [`finalize`](Self::finalize) for an object that has only this finalizer, such as
    /// one that an earlier operator was deleting. The plugin itself adds and removes it.
    pub fn also_finalizes(self, finalizer: &'static str) -> Self {
        Self { also_finalizes: Some(finalizer), ..self }
    }

    /// Reconciles only the objects with these labels.
    pub fn labels(self, label_selector: &'static str) -> Self {
        Self { label_selector, ..self }
    }

    pub fn fields(self, field_selector: &'static str) -> Self {
        Self { field_selector, ..self }
    }

    /// Asks for the right to set the status of a kind that this plugin does not define.
    pub fn writes_status(self) -> Self {
        Self { writes_status: true, ..self }
    }

    /// Has the host write no status, even on a kind that this plugin defines. A failure is then an Event.
    pub fn leaves_status(self) -> Self {
        Self { leaves_status: true, ..self }
    }

    /// By default, the kind in lower case, which two kinds of different groups may share.
    pub fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    pub(crate) fn name(&self) -> String {
        self.name.map_or_else(|| self.kind.kind.to_ascii_lowercase(), String::from)
    }

    pub(crate) fn run_reconcile(&self, object: &str) -> Result<Action> {
        (self.reconcile)(object)
    }

    pub(crate) fn run_finalize(&self, object: &str) -> Result<Action> {
        match &self.finalize {
            Some(finalize) => finalize(object),
            None => Err(Error::terminal("NoFinalizer", "this controller does not finalize")),
        }
    }

    pub(crate) fn manifest(&self) -> Value {
        let mut entry = self.kind.manifest();
        entry["name"] = self.name().into();
        entry["finalize"] = self.finalize.is_some().into();
        entry["owns"] = self.owns.iter().map(Kind::manifest).collect();
        entry["labelSelector"] = self.label_selector.into();
        entry["fieldSelector"] = self.field_selector.into();
        entry["writesStatus"] = self.writes_status.into();
        // A null is absent, so a host that lacks these keys still runs the plugins that do without them.
        entry["leavesStatus"] = self.leaves_status.then_some(true).into();
        entry["alsoFinalizes"] = self.also_finalizes.map(|name| vec![name]).into();
        entry["childNamespace"] = self.child_namespace.into();
        entry
    }
}
