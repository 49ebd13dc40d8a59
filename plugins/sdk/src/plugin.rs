use serde_json::{Value, json};

use crate::{Controller, Crd, Error, Kind, Metric, Result, Webhook, kinds};

/// A plugin: its kinds, controllers, webhooks and permissions.
pub trait Operator {
    /// Registers all that the plugin does. It runs before every call, so it should do no other work.
    fn describe(plugin: Plugin) -> Plugin;
}

struct Permission {
    kind: Kind,
    subresource: Option<&'static str>,
    verbs: &'static [&'static str],
    names: &'static [&'static str],
}

/// All that a plugin does and needs. The manifest is made from it, so the two always agree.
#[must_use]
pub struct Plugin {
    name: &'static str,
    version: &'static str,
    memory: Option<&'static str>,
    crds: Vec<Crd>,
    controllers: Vec<Controller>,
    webhooks: Vec<Webhook>,
    permissions: Vec<Permission>,
    metrics: Vec<Metric>,
    /// Each with the code that adds it, so that a plugin that declares nothing is built without that.
    declared: Vec<(&'static str, Add)>,
}

impl Plugin {
    #[doc(hidden)]
    pub fn new(name: &'static str, version: &'static str) -> Self {
        let (crds, controllers, webhooks, permissions, metrics) = Default::default();
        let (memory, declared) = (None, Vec::new());
        Self { name, version, memory, crds, controllers, webhooks, permissions, metrics, declared }
    }

    /// By default, the crate's name.
    pub fn name(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    /// By default, the crate's version.
    pub fn version(self, version: &'static str) -> Self {
        Self { version, ..self }
    }

    /// Asks for more memory for each call than the default `64Mi`.
    pub fn memory(self, memory: &'static str) -> Self {
        Self { memory: Some(memory), ..self }
    }

    pub fn define(mut self, crd: Crd) -> Self {
        self.crds.push(crd);
        self
    }

    pub fn control(mut self, controller: Controller) -> Self {
        self.controllers.push(controller);
        self
    }

    pub fn webhook(mut self, webhook: Webhook) -> Self {
        self.webhooks.push(webhook);
        self
    }

    pub fn metric(mut self, metric: Metric) -> Self {
        self.metrics.push(metric);
        self
    }

    /// Adds what a tool has generated: a JSON object with lists of the manifest, such as `crds` and
    /// `permissions`. Only `describe` reads it, so its size costs other calls nothing.
    pub fn declare(mut self, entries: &'static str) -> Self {
        self.declared.push((entries, add_declared));
        self
    }

    /// Asks to get and list a kind that no controller owns.
    pub fn reads(self, kind: Kind) -> Self {
        self.permit(kind, &["get", "list"])
    }

    /// Asks for what [`Context::hold`](crate::Context::hold) needs on this kind.
    pub fn holds(self, kind: Kind) -> Self {
        self.permit(kind, &["get", "list", "patch"])
    }

    /// Asks for what [`Context::exec`](crate::Context::exec) needs.
    pub fn runs_commands(self) -> Self {
        self.permit_subresource(kinds::POD, "exec", &["create"])
    }

    /// Asks for what [`Context::logs`](crate::Context::logs) needs.
    pub fn reads_logs(self) -> Self {
        self.permit_subresource(kinds::POD, "log", &["get"])
    }

    /// Asks for what [`Context::evict`](crate::Context::evict) needs.
    pub fn evicts_pods(self) -> Self {
        self.permit_subresource(kinds::POD, "eviction", &["create"])
    }

    /// Asks for RBAC verbs on a kind.
    pub fn permit(self, kind: Kind, verbs: &'static [&'static str]) -> Self {
        self.permit_named(kind, verbs, &[])
    }

    /// Asks for RBAC verbs on the objects of these names alone.
    pub fn permit_named(
        mut self,
        kind: Kind,
        verbs: &'static [&'static str],
        names: &'static [&'static str],
    ) -> Self {
        self.permissions.push(Permission { kind, subresource: None, verbs, names });
        self
    }

    /// Asks for RBAC verbs on a subresource, such as `patch` on `scale`.
    pub fn permit_subresource(
        mut self,
        kind: Kind,
        subresource: &'static str,
        verbs: &'static [&'static str],
    ) -> Self {
        let subresource = Some(subresource);
        self.permissions.push(Permission { kind, subresource, verbs, names: &[] });
        self
    }

    pub(crate) fn controller(&self, name: &str) -> Result<&Controller> {
        let found = self.controllers.iter().find(|controller| controller.name() == name);
        found.ok_or_else(|| unknown("controller", name))
    }

    pub(crate) fn admit(&self, name: &str, request: &str) -> Result<Value> {
        let found = self.webhooks.iter().find(|webhook| webhook.name() == name);
        found.ok_or_else(|| unknown("webhook", name))?.run(request)
    }

    pub(crate) fn convert(&self, object: Value, api_version: &str) -> Result<Value> {
        let group = api_version.split('/').next().unwrap_or_default();
        let kind = object["kind"].as_str().unwrap_or_default();
        let found = self.crds.iter().find(|crd| crd.kind.kind == kind && crd.kind.group() == group);
        found.ok_or_else(|| unknown("kind", kind))?.convert(object, api_version)
    }

    pub(crate) fn manifest(&self) -> Value {
        let crds: Vec<_> = self.crds.iter().map(Crd::manifest).collect();
        let under = |key: &str| -> Value {
            crds.iter().filter(|(at, _)| *at == key).map(|(_, entry)| entry.clone()).collect()
        };
        let mut manifest = json!({
            "manifestVersion": 1,
            "name": self.name.replace('_', "-"),
            "version": self.version,
            "memory": self.memory,
            "kinds": under("kinds"),
            "crds": under("crds"),
            "controllers": self.controllers.iter().map(Controller::manifest).collect::<Value>(),
            "webhooks": self.webhooks.iter().map(Webhook::manifest).collect::<Value>(),
            "permissions": self.permissions.iter().map(Permission::manifest).collect::<Value>(),
            "metrics": self.metrics.iter().map(Metric::manifest).collect::<Value>(),
        });
        self.declared.iter().for_each(|(text, add)| add(text, &mut manifest));
        manifest
    }
}

impl Permission {
    fn manifest(&self) -> Value {
        let plural = self.kind.plural;
        let resource = self.subresource.map_or(plural.into(), |part| format!("{plural}/{part}"));
        json!({
            "apiGroups": [self.kind.group()],
            "resources": [resource],
            "verbs": self.verbs,
            "resourceNames": self.names,
            "scope": self.kind.scope(),
        })
    }
}

fn unknown(what: &str, name: &str) -> Error {
    Error::terminal("NotDeclared", format!("this plugin has no {what} {name:?}"))
}

type Add = fn(&str, &mut Value);

fn add_declared(text: &str, manifest: &mut Value) {
    let Ok(Value::Object(lists)) = crate::object::decode("the entries", text) else {
        panic!("`declare` takes a JSON object of lists");
    };
    for (key, entries) in &lists {
        match (&mut manifest[key], entries) {
            (Value::Array(own), Value::Array(entries)) => own.extend_from_slice(entries),
            (own, _) => *own = entries.clone(),
        }
    }
}

#[test]
fn declared_entries_follow_the_plugins_own() {
    let plugin = Plugin::new("a", "1").declare(r#"{"permissions": [1], "crds": [2]}"#);
    let manifest = plugin.reads(kinds::POD).manifest();
    assert_eq!((&manifest["permissions"][1], &manifest["crds"]), (&json!(1), &json!([2])));
}

#[test]
fn each_use_of_a_pod_asks_for_its_own_subresource() {
    let manifest = Plugin::new("a", "1").runs_commands().reads_logs().evicts_pods().manifest();
    let wanted = [("pods/exec", "create"), ("pods/log", "get"), ("pods/eviction", "create")];
    for (at, (resource, verb)) in wanted.into_iter().enumerate() {
        assert_eq!(manifest["permissions"][at]["resources"], json!([resource]));
        assert_eq!(manifest["permissions"][at]["verbs"], json!([verb]));
    }
}
