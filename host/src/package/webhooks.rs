//! Webhook configurations, and CRDs with their conversion.

use anyhow::ensure;
use serde_json::{Value, json};

use super::object::object;
use super::plugin::{Endpoint, Package};
use crate::cluster::resource::webhook_configurations;
use crate::common::json::Json;
use crate::common::names::HOST;
use crate::contract::crd::{Crd, mark_dropped_fields, serve_storage_only};
use crate::contract::manifest::{
    FailurePolicy, Manifest, MatchCondition, Operation, Webhook, WebhookRole,
};

impl Package<'_> {
    fn client_config(&self, endpoint: &Endpoint, path: &str) -> Value {
        match endpoint {
            Endpoint::Url(base) => {
                json!({ "url": format!("{}{path}", base.trim_end_matches('/')) })
            }
            Endpoint::Service => {
                json!({ "service": { "namespace": self.contents.namespaces.host, "name": HOST, "port": 443, "path": path } })
            }
        }
    }

    pub(super) fn definitions(&self) -> anyhow::Result<Vec<Value>> {
        let definition = |crd: &Crd| {
            let mut object = crd.object.clone();
            mark_dropped_fields(&mut object, self.dropped_fields.iter());
            match &self.endpoint {
                _ if !crd.converts => {}
                Some(endpoint) => {
                    let client =
                        self.client_config(endpoint, &format!("/convert/{}", self.contents.name));
                    let webhook =
                        json!({ "conversionReviewVersions": ["v1"], "clientConfig": client });
                    object["spec"]["conversion"] =
                        json!({ "strategy": "Webhook", "webhook": webhook });
                }
                None => {
                    let used = self
                        .manifest
                        .controller(&crd.group_kind())
                        .map(|controller| controller.target.version());
                    ensure!(
                        used.is_none_or(|version| version == crd.storage_version()),
                        "{} is not reconciled at its storage version, so it cannot do without webhooks",
                        crd.kind()
                    );
                    serve_storage_only(&mut object);
                }
            }
            Ok(object)
        };
        self.manifest.definitions.iter().map(definition).collect()
    }

    pub fn webhook_configurations(&self) -> Vec<Value> {
        let name = self.contents.namespaces.webhook_configuration(self.contents.name);
        let configuration = |role| {
            let endpoint = self.endpoint.as_ref()?;
            let webhooks: Vec<_> = self
                .manifest
                .webhooks_of(role)
                .flat_map(|webhook| {
                    let entries = matching(self.manifest, webhook).into_iter();
                    entries.map(|(name, entry)| self.webhook(endpoint, webhook, &name, entry))
                })
                .collect();
            (!webhooks.is_empty()).then(|| {
                object(webhook_configurations(role), "", &name, json!({ "webhooks": webhooks }))
            })
        };
        WebhookRole::ALL.into_iter().filter_map(configuration).collect()
    }

    fn webhook(
        &self,
        endpoint: &Endpoint,
        webhook: &Webhook,
        name: &str,
        mut entry: Value,
    ) -> Value {
        let (plugin, namespaces) = (self.contents.name, self.contents.namespaces);
        let by_name = |operator, names: Value| json!({ "key": "kubernetes.io/metadata.name", "operator": operator, "values": names });
        let mut selector = Value::from(webhook.namespace_selector.clone());
        let mut terms = selector["matchExpressions"].items().to_vec();
        // A webhook that refused the host's own objects could keep the host from ever coming back.
        terms.push(by_name(
            "NotIn",
            json!(std::collections::BTreeSet::from([&namespaces.host, &namespaces.plugins])),
        ));
        if !self.settings.namespaces.is_empty() {
            terms.push(by_name("In", json!(self.settings.namespaces)));
        }
        selector["matchExpressions"] = terms.into();
        let delivery = json!({
            "name": webhook_name(plugin, name),
            "admissionReviewVersions": ["v1"],
            "clientConfig": self.client_config(endpoint, &webhook.path(plugin)),
            "sideEffects": "None",
            "namespaceSelector": selector,
        });
        json_patch::merge(&mut entry, &delivery);
        entry
    }
}

/// Which requests a webhook gets and what happens if it fails: an entry, with its name, for the
/// object, and one for its scale if the webhook judges that too.
pub(super) fn matching(manifest: &Manifest, webhook: &Webhook) -> Vec<(String, Value)> {
    let mut entries = vec![(webhook.name.clone(), entry(webhook))];
    if manifest.unmanaged {
        entries[0].1["rules"][0]["scope"] = "*".into();
    }
    if manifest.scaled_by(webhook).is_some() {
        let mut scale = webhook.clone();
        (scale.subresources, scale.operations) = (vec!["scale".into()], vec![Operation::Update]);
        // A Scale has neither the labels nor the fields of its object. The host applies the selector.
        let is_about_object = |each: &MatchCondition| {
            ["object", "oldObject", "request.kind"]
                .iter()
                .any(|name| each.expression.contains(name))
        };
        scale.match_conditions.retain(|each| !is_about_object(each));
        scale.object_selector.clear();
        let is_wider = !webhook.object_selector.is_empty()
            || scale.match_conditions.len() < webhook.match_conditions.len();
        // An outage of the host must not stop the scaling of objects that are no concern of the plugin's.
        if is_wider && manifest.definition(&webhook.target.group_kind()).is_none() {
            scale.failure_policy = FailurePolicy::Ignore;
        }
        entries.push((format!("scale.{}", webhook.name), entry(&scale)));
    }
    entries
}

fn entry(webhook: &Webhook) -> Value {
    let target = &webhook.target;
    let resource = |name: &String| format!("{}/{name}", target.plural).trim_end_matches('/').into();
    let resources: Vec<String> = match &webhook.subresources[..] {
        [] => vec![target.plural.clone()],
        some => some.iter().map(resource).collect(),
    };
    json!({
        "failurePolicy": webhook.failure_policy,
        "matchPolicy": "Equivalent",
        "timeoutSeconds": 10,
        "objectSelector": Some(&webhook.object_selector).filter(|selector| !selector.is_empty()),
        "reinvocationPolicy": webhook.reinvocation_policy,
        "matchConditions": Some(&webhook.match_conditions).filter(|all| !all.is_empty()),
        "rules": [{
            "apiGroups": [target.group()],
            "apiVersions": [target.version()],
            "resources": resources,
            "operations": webhook.operations,
            "scope": target.scope,
        }],
    })
}

pub fn webhook_name(plugin: &str, webhook: &str) -> String {
    format!("{webhook}.{plugin}.oarlock.dev")
}
