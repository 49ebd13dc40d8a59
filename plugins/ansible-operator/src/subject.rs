//! The object of one call, with the settings that hold for it.

use oarlock_sdk::Target;
use oarlock_sdk::prelude::*;

use crate::config::{Config, duration};
use crate::project::Watch;
use crate::time::{self, HOUR};

/// All that the plugin makes has this label, whose value is the UID of the reconciled object.
pub const OBJECT_LABEL: &str = "ansible.oarlock.dev/object";
const ANNOTATIONS: &str = "ansible.sdk.operatorframework.io";

pub struct Subject<'a> {
    pub cx: &'a Context,
    pub watch: &'static Watch,
    pub config: Config,
    /// This copy is kept up to date with the call's own writes.
    pub object: Value,
    pub now: u64,
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Subject<'_> {
    pub fn meta(&self, field: &str) -> &str {
        text(&self.object["metadata"][field])
    }

    pub fn is_deleting(&self) -> bool {
        !self.meta("deletionTimestamp").is_empty()
    }

    /// A name for something of this object's, in the namespace that all objects' runs share.
    pub fn name_for(&self, kind: Kind, suffix: &str) -> String {
        let owner = format!("{}-{}", self.watch.kind.to_lowercase(), self.meta("name"));
        kind.child_name(&owner, &format!("-{suffix}"))
    }

    pub fn in_runner_namespace(&self, kind: Kind, name: &str) -> Target {
        kind.named(name).in_namespace(&self.config.namespace)
    }

    pub fn child(&self, kind: Kind, name: &str, mut body: Value) -> Value {
        let labels = json!({ OBJECT_LABEL: self.meta("uid") });
        body["metadata"] = json!({ "namespace": self.config.namespace, "labels": labels });
        kind.object(name, body)
    }

    fn target(&self) -> Target {
        self.watch.target().named(self.meta("name"))
    }

    /// Takes in the finalizers that the host has added during this call.
    pub fn refresh(&mut self) -> Result<()> {
        let is_same = |found: &Value| {
            let same = |field: &str| found["metadata"][field] == self.object["metadata"][field];
            same("uid") && same("deletionTimestamp")
        };
        let found = self.cx.get::<Value>(&self.target())?.filter(is_same);
        let gone = || Error::pending("RunQueued", "the object was deleted during the call");
        self.object = found.ok_or_else(gone)?;
        Ok(())
    }

    /// Both callers replace a whole list, so the version keeps them from undoing another's change.
    pub fn patch(&mut self, mut body: Value, how: fn(Patch) -> Patch) -> Result<()> {
        body["metadata"]["resourceVersion"] = self.meta("resourceVersion").into();
        self.object = self.cx.patch(&self.target(), how(Patch::merge(body)))?.decode()?;
        Ok(())
    }

    /// Whether the object has the finalizer that watches.yaml names.
    pub fn has_finalizer(&self) -> bool {
        let all = items(&self.object["metadata"]["finalizers"]);
        self.watch.finalizer.as_ref().is_some_and(|own| all.iter().any(|each| *each == own.name))
    }

    pub fn set_finalizer(&mut self, is_wanted: bool) -> Result<()> {
        let watch = self.watch;
        let Some(own) = watch.finalizer.as_ref().filter(|_| self.has_finalizer() != is_wanted)
        else {
            return Ok(());
        };
        let mut all = items(&self.object["metadata"]["finalizers"]).to_vec();
        all.retain(|each| *each != own.name);
        all.extend(is_wanted.then(|| Value::from(own.name.as_str())));
        self.patch(json!({ "metadata": { "finalizers": all } }), |patch| patch)
    }

    /// A bad annotation is ignored, since it must not stop runs or hold up a deletion.
    fn annotation<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Option<T> {
        let key = format!("{ANNOTATIONS}/{name}");
        let given = self.object["metadata"]["annotations"][&key].as_str()?;
        let parsed = parse(given);
        if parsed.is_none() {
            self.cx.warning(
                "InvalidAnnotation",
                &format!("{key} cannot be {given:?}, and is ignored"),
            );
        }
        parsed
    }

    /// `None` if only a change starts a run.
    pub fn period(&self) -> Result<Option<u64>> {
        let flag = "--reconcile-period";
        let general = duration(flag, self.config.flag(flag), 10 * HOUR)?;
        let of_kind = duration("reconcilePeriod", self.watch.reconcile_period.as_deref(), 0)?;
        let own = self.annotation("reconcile-period", time::parse);
        let period = own.unwrap_or(if of_kind > 0 { of_kind } else { general });
        Ok(Some(period).filter(|period| *period > 0))
    }

    pub fn verbosity(&self) -> Result<usize> {
        let of_kind = self.config.number("--ansible-verbosity", "ANSIBLE_VERBOSITY", self.watch)?;
        let own = self.annotation("verbosity", |text| text.parse::<usize>().ok());
        Ok(own.or(of_kind).unwrap_or(2).min(7))
    }

    /// How many finished Jobs to keep for their logs. Zero is no limit.
    pub fn kept_jobs(&self) -> usize {
        let own = self.annotation("max-runner-artifacts", |text| text.parse::<usize>().ok());
        own.unwrap_or(self.watch.max_runner_artifacts)
    }
}
