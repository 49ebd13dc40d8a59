//! Reads a manifest, and completes it with what its definitions imply.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

use super::crd::Crd;
use super::manifest::{CONDITION_DETAILS, Controller, Manifest, Webhook};
use super::validation;
use crate::common::failure::{Failure, Reason};
use crate::common::json::{self, Json};
use crate::common::names;

const FORMAT: u64 = 1;

impl Manifest {
    pub fn parse(text: &str) -> Result<Self, Failure> {
        Self::read(text).map_err(|cause| {
            Failure::new(Reason::InvalidManifest, format!("the plugin's manifest: {cause}"))
        })
    }

    /// Refuses a manifest that asks for rights in one of the host's namespaces.
    pub fn check_namespaces(&self, closed: &names::Namespaces) -> Result<(), Failure> {
        let Some(own) = self.named_namespaces().into_iter().find(|each| closed.contains(each))
        else {
            return Ok(());
        };
        let message = format!(
            "the plugin's manifest: namespace {own} is the host's own, and closed to plugins"
        );
        Err(Failure::new(Reason::InvalidManifest, message))
    }

    /// The manifest of `describe`, with what `start` has added. Also says why each metric that is
    /// left out cannot be served: an operator is of more use without one than not at all.
    pub fn started(described: &str, answer: &str) -> Result<(Self, Vec<String>), Failure> {
        #[derive(Default, Deserialize)]
        #[serde(rename_all = "camelCase", default, deny_unknown_fields)]
        struct Gains {
            controllers: Vec<Value>,
            watches: Vec<Value>,
            metrics: Vec<Value>,
            handlers: Option<Vec<String>>,
            resync_ms: u64,
        }
        let invalid =
            |cause| Failure::new(Reason::InvalidManifest, format!("what start gave: {cause}"));
        let mut answer: Value = serde_json::from_str(answer).map_err(|e| invalid(e.to_string()))?;
        json::drop_nulls(&mut answer);
        let Gains { controllers, watches, mut metrics, handlers, resync_ms } =
            json::decode(answer).map_err(invalid)?;
        let mut unserved = Vec::new();
        metrics.retain(|metric| {
            let checked =
                json::decode(metric.clone()).and_then(|metric| validation::check_metric(&metric));
            checked.map_err(|cause| unserved.push(cause)).is_ok()
        });
        let mut document: Value = serde_json::from_str(described).unwrap_or_default();
        for (list, gained) in
            [("controllers", controllers), ("watches", watches), ("metrics", metrics)]
        {
            *document.entry(&[list]) =
                document[list].items().iter().cloned().chain(gained).collect();
        }
        *document.entry(&["resyncMs"]) = resync_ms.into();
        let manifest = Self::parse(&document.to_string())?;
        let is_missing = |wanted: &&str| {
            handlers.as_ref().is_some_and(|all| !all.iter().any(|each| each == wanted))
        };
        if let Some(handler) = manifest.webhooks.iter().map(Webhook::handler).find(is_missing) {
            let message = format!(
                "the operator has registered no webhook at {handler}, so the API server's requests there \
                 would fail; turn its webhooks on in config.yaml, or build it without that configuration"
            );
            return Err(Failure::new(Reason::InvalidManifest, message));
        }
        Ok((manifest, unserved))
    }

    fn read(text: &str) -> Result<Self, String> {
        let mut document: Value =
            serde_json::from_str(text).map_err(|e| format!("not JSON: {e}"))?;
        json::drop_nulls(&mut document);
        match document.remove("manifestVersion").and_then(|version| version.as_u64()) {
            Some(FORMAT) => {}
            Some(other) if other > FORMAT => {
                return Err(format!("manifestVersion {other} needs a newer Oarlock; upgrade it"));
            }
            _ => return Err(format!("it must have `manifestVersion: {FORMAT}`")),
        }
        for list in ["controllers", "watches", "webhooks"] {
            let entries = document.get_mut(list).and_then(Value::as_array_mut);
            entries.into_iter().flatten().for_each(gather_target);
        }
        let mut manifest: Self = json::decode(document).map_err(as_written)?;
        let defined = manifest.kinds.drain(..).map(Crd::render);
        let given = manifest.given_crds.drain(..).map(Crd::given);
        manifest.definitions = defined.chain(given).collect::<Result<_, _>>()?;
        let mut kinds = HashSet::new();
        for controller in &mut manifest.controllers {
            controller.complete_name();
            let kind = controller.target.group_kind();
            controller.queue = match kinds.insert(kind.clone()) {
                true => kind.into(),
                false => format!("{kind}/{}", controller.name).into(),
            };
            if !manifest.unmanaged && !controller.leaves_status {
                controller.complete_status(&manifest.definitions);
            }
        }
        validation::check(&manifest)?;
        Ok(manifest)
    }
}

/// Moves a kind reference's keys under `kind`: serde cannot both flatten and refuse unknown keys.
/// The field has the other keys as aliases, so that the message about an unknown key offers them too.
fn gather_target(entry: &mut Value) {
    if let Value::Object(fields) = entry {
        let take = |key: &str| fields.remove_entry(key);
        let target =
            ["apiVersion", "kind", "plural", "scope"].into_iter().filter_map(take).collect();
        fields.insert("kind".into(), Value::Object(target));
    }
}

/// Takes the step that `gather_target` has added out of an error's path.
fn as_written(cause: String) -> String {
    cause.replacen("].kind.", "].", 1).replacen("].kind: missing", "]: missing", 1)
}

impl Controller {
    fn complete_name(&mut self) {
        if self.name.is_empty() {
            self.name = self.target.kind.to_ascii_lowercase();
        }
    }

    fn complete_status(&mut self, definitions: &[Crd]) {
        let own = definitions.iter().find(|crd| crd.group_kind() == self.target.group_kind());
        let Some(status) = own.and_then(|crd| crd.status_schema(self.target.version())) else {
            self.has_conditions = self.writes_status && !names::is_built_in(self.target.group());
            return;
        };
        let open = status["x-kubernetes-preserve-unknown-fields"] == true;
        self.writes_status = true;
        self.has_conditions = open || status["properties"]["conditions"].is_object();
        self.has_observed_generation =
            open || status["properties"]["observedGeneration"].is_object();
        let condition = &status["properties"]["conditions"]["items"];
        if condition.is_object() && condition["x-kubernetes-preserve-unknown-fields"] != true {
            let lacks = |field: &&str| condition["properties"].get(field).is_none();
            self.lacks_in_conditions = CONDITION_DETAILS.into_iter().filter(lacks).collect();
        }
    }
}

#[test]
fn a_mistake_in_a_webhook_is_told_in_the_keys_that_one_can_write() {
    let error = |more: &str| {
        let webhook = format!(
            r#"{{"name": "a", "type": "validate", "apiVersion": "v1", "kind": "Pod"{more}}}"#
        );
        let text = format!(r#"{{"manifestVersion": 1, "name": "a", "webhooks": [{webhook}]}}"#);
        Manifest::read(&text).err().unwrap()
    };
    assert_eq!(error(""), "webhooks[0]: missing field `plural`");
    let unknown = error(r#", "plural": "pods", "zzz": 1"#);
    assert!(unknown.contains("apiVersion") && !unknown.contains("target"), "{unknown}");
}
