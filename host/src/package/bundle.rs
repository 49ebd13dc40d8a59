//! An OLM bundle: the host with some plugins.
//!
//! OLM gives an operator one namespace, which is not known here, so it is both of the host's and no
//! object names it. OLM also makes the webhook configurations and mounts their certificate.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::ensure;
use serde_json::{Value, json};

use super::access::grant;
use super::host;
use super::plugin::Package;
use super::webhooks::webhook_name;
use crate::common::json::{Json, drop_nulls};
use crate::common::names::HOST;
use crate::common::units::KIB;
use crate::common::yaml;
use crate::contract::grants::Grants;
use crate::contract::manifest::WebhookRole;

const CERTIFICATES: &str = "/tmp/k8s-webhook-server/serving-certs";
const SCORECARD_IMAGE: &str = "quay.io/operator-framework/scorecard-test:v1.41.1";
/// OLM keeps a bundle's manifests in one ConfigMap, which holds 1,024 KiB. The rest allows for its
/// gzip, which is not ours.
const MOST_STORED: usize = 1000 * KIB;

pub struct Bundle<'a> {
    pub name: &'a str,
    pub version: &'a str,
    pub image: &'a str,
    pub plugins: Vec<Package<'a>>,
    pub samples: Vec<Value>,
}

impl Bundle<'_> {
    /// Each file's path and text.
    pub fn files(&self) -> anyhow::Result<BTreeMap<String, String>> {
        // Not among the CSV's `permissions`, which OLM would make cluster-wide.
        let mut objects =
            Vec::from(grant("own", "oarlock-host", host::rules().concat(), ("", HOST)));
        objects[1]["subjects"][0].remove("namespace");
        objects.push(host::plugin_definition()?);
        for plugin in &self.plugins {
            for webhook in &plugin.manifest.webhooks {
                ensure!(
                    webhook.namespace_selector.is_empty(),
                    "webhook {} of plugin {} has a namespaceSelector, and OLM would call it for every namespace; \
                     check the namespace in the webhook, or install the plugin without OLM",
                    webhook.name,
                    plugin.contents.name
                );
                ensure!(
                    webhook.match_conditions.is_empty(),
                    "webhook {} of plugin {} has matchConditions, which OLM drops; \
                     check them in the webhook, or install the plugin without OLM",
                    webhook.name,
                    plugin.contents.name
                );
            }
            let (chunks, config_map) = plugin.contents.config_maps();
            ensure!(
                chunks.is_empty(),
                "plugin {} is too large for a bundle, which OLM keeps in one ConfigMap",
                plugin.contents.name
            );
            ensure!(
                plugin.settings.namespaces.is_empty(),
                "the settings of plugin {} have `namespaces`, but OLM grants a bundle's permissions \
                 in every namespace; remove that key",
                plugin.contents.name
            );
            ensure!(
                plugin.manifest.named_namespaces().is_empty(),
                "plugin {} confines some of its rights to one namespace, but OLM grants a bundle's \
                 permissions in every namespace; install it without OLM",
                plugin.contents.name
            );
            // An upgrade replaces each CRD with the bundle's, and OLM fills in its own conversion webhook
            // only later. With none in between, a write would erase fields. The one that these CRDs
            // name cannot be reached, so such a write fails instead.
            objects.extend(plugin.definitions()?);
            objects.push(config_map);
        }
        objects.push(self.service_version(&objects));
        let mut files = BTreeMap::new();
        for mut object in objects {
            object["metadata"].remove("namespace");
            let path = format!(
                "manifests/{}.{}.yaml",
                object["metadata"]["name"].text(),
                object["kind"].text().to_lowercase()
            );
            ensure!(
                files.insert(path.clone(), yaml::render(&object)).is_none(),
                "two plugins both bring {path}"
            );
        }
        let stored =
            files.values().map(|text| stored_size(text)).sum::<std::io::Result<usize>>()?;
        ensure!(
            stored <= MOST_STORED,
            "the bundle's manifests take {} KiB together once OLM has compressed them, and it has \
             room for {} KiB; put fewer plugins in the bundle",
            stored.div_ceil(KIB),
            MOST_STORED / KIB
        );
        let annotations = BTreeMap::from([
            ("operators.operatorframework.io.bundle.mediatype.v1", "registry+v1"),
            ("operators.operatorframework.io.bundle.manifests.v1", "manifests/"),
            ("operators.operatorframework.io.bundle.metadata.v1", "metadata/"),
            ("operators.operatorframework.io.bundle.package.v1", self.name),
            ("operators.operatorframework.io.bundle.channels.v1", "stable"),
            ("operators.operatorframework.io.bundle.channel.default.v1", "stable"),
            ("operators.operatorframework.io.test.mediatype.v1", "scorecard+v1"),
            ("operators.operatorframework.io.test.config.v1", "tests/scorecard/"),
        ]);
        let labels: String =
            annotations.iter().map(|(name, value)| format!("LABEL {name}={value}\n")).collect();
        let copies = "COPY manifests /manifests/\nCOPY metadata /metadata/\nCOPY tests /tests/\n";
        files.insert("Dockerfile".into(), format!("FROM scratch\n{labels}{copies}"));
        files.insert(
            "metadata/annotations.yaml".into(),
            yaml::render(&json!({ "annotations": annotations })),
        );
        files.insert("tests/scorecard/config.yaml".into(), yaml::render(&scorecard()));
        Ok(files)
    }

    fn service_version(&self, objects: &[Value]) -> Value {
        let definitions =
            objects.iter().filter(|object| object["kind"] == "CustomResourceDefinition");
        let owned = definitions.flat_map(|crd| {
            let kind = &crd["spec"]["names"]["kind"];
            crd["spec"]["versions"].items().iter().map(move |version| {
                let description = version["schema"]["openAPIV3Schema"].get("description").unwrap_or(kind);
                json!({ "name": crd["metadata"]["name"], "version": version["name"], "kind": kind, "displayName": kind, "description": description })
            })
        });
        let account =
            |name: &str, rules: Vec<Value>| json!({ "serviceAccountName": name, "rules": rules });
        // The host reads the CRDs that it converts, and its own. Naming its account makes OLM create it.
        let converted = self
            .plugins
            .iter()
            .flat_map(|plugin| plugin.manifest.converted())
            .map(|crd| crd.name());
        let reads = json!({
            "apiGroups": ["apiextensions.k8s.io"],
            "resources": ["customresourcedefinitions"],
            "resourceNames": converted.chain(["plugins.oarlock.dev"]).collect::<Vec<_>>(),
            "verbs": ["get"],
        });
        let accounts = self.plugins.iter().map(|plugin| {
            account(plugin.contents.name, Grants::to_install(plugin.manifest, &[]).policy_rules())
        });
        let webhooks: Vec<_> = self.plugins.iter().flat_map(webhook_definitions).collect();
        let modes = ["OwnNamespace", "SingleNamespace", "MultiNamespace", "AllNamespaces"];
        let plugins: Vec<_> = self.plugins.iter().map(|plugin| plugin.contents.name).collect();
        let mut version = json!({
            "apiVersion": "operators.coreos.com/v1alpha1",
            "kind": "ClusterServiceVersion",
            "metadata": {
                "name": format!("{}.v{}", self.name, self.version),
                "annotations": {
                    "alm-examples": json!(self.samples).to_string(),
                    "capabilities": "Seamless Upgrades",
                    "containerImage": self.image,
                    // In a shared namespace, whoever can write ConfigMaps there could replace a plugin.
                    "operatorframework.io/suggested-namespace": "oarlock-system",
                },
            },
            "spec": {
                "displayName": self.name,
                "description": format!("The Oarlock operator host, with the plugins {}.", plugins.join(", ")),
                "version": self.version,
                "minKubeVersion": "1.30.0",
                "provider": { "name": self.name },
                "installModes": modes.map(|mode| json!({ "type": mode, "supported": mode == "AllNamespaces" })),
                "customresourcedefinitions": { "owned": owned.collect::<Vec<_>>() },
                "relatedImages": [{ "name": HOST, "image": self.image }],
                "install": { "strategy": "deployment", "spec": {
                    "clusterPermissions": accounts.chain([account(HOST, vec![reads])]).collect::<Vec<_>>(),
                    "deployments": [{ "name": HOST, "spec": self.deployment(!webhooks.is_empty()) }],
                } },
                "webhookdefinitions": (!webhooks.is_empty()).then_some(&webhooks),
            },
        });
        drop_nulls(&mut version);
        version
    }

    fn deployment(&self, has_webhooks: bool) -> Value {
        let mut args = vec![
            "run".to_owned(),
            "--cache-dir=/var/cache/oarlock".into(),
            "--log-format=json".into(),
        ];
        match has_webhooks {
            true => args.extend([
                format!("--tls-cert-file={CERTIFICATES}/tls.crt"),
                format!("--tls-key-file={CERTIFICATES}/tls.key"),
            ]),
            false => args.push("--no-tls".into()),
        }
        let own_namespace = |name| json!({ "name": name, "valueFrom": { "fieldRef": { "fieldPath": "metadata.namespace" } } });
        let probe =
            |path| json!({ "httpGet": { "path": path, "port": "metrics" }, "timeoutSeconds": 5 });
        let container = json!({
            "name": HOST,
            "image": self.image,
            "args": args,
            "env": [own_namespace("OARLOCK_NAMESPACE"), own_namespace("OARLOCK_PLUGIN_NAMESPACE")],
            "ports": [
                { "name": "metrics", "containerPort": 9090, "protocol": "TCP" },
                { "name": "webhook", "containerPort": 9443, "protocol": "TCP" },
            ],
            "livenessProbe": probe("/livez"),
            "readinessProbe": probe("/readyz"),
            "resources": { "requests": { "cpu": "100m", "memory": "128Mi" }, "limits": { "memory": "6Gi" } },
            "securityContext": { "allowPrivilegeEscalation": false, "readOnlyRootFilesystem": true, "capabilities": { "drop": ["ALL"] } },
            "volumeMounts": [{ "name": "cache", "mountPath": "/var/cache/oarlock" }],
        });
        let labels = json!({ "app.kubernetes.io/name": HOST });
        let pod = json!({
            "serviceAccountName": HOST,
            "enableServiceLinks": false,
            "securityContext": { "runAsNonRoot": true, "seccompProfile": { "type": "RuntimeDefault" } },
            "containers": [container],
            "volumes": [{ "name": "cache", "emptyDir": {} }],
        });
        json!({ "replicas": 2, "selector": { "matchLabels": labels }, "template": { "metadata": { "labels": labels }, "spec": pod } })
    }
}

/// OLM compresses each manifest with gzip, and keeps the result as base64.
fn stored_size(manifest: &str) -> std::io::Result<usize> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    gzip.write_all(manifest.as_bytes())?;
    Ok(gzip.finish()?.len().div_ceil(3) * 4)
}

fn webhook_definitions(plugin: &Package) -> Vec<Value> {
    let name = plugin.contents.name;
    let definition = |kind: &str, webhook: &str, path: String| {
        json!({
            "type": kind, "generateName": webhook_name(name, webhook), "deploymentName": HOST, "webhookPath": path,
            "containerPort": 443, "targetPort": 9443, "admissionReviewVersions": ["v1"], "sideEffects": "None",
        })
    };
    let mut definitions = Vec::new();
    for webhook in &plugin.manifest.webhooks {
        let kind = if webhook.role == WebhookRole::Mutate {
            "MutatingAdmissionWebhook"
        } else {
            "ValidatingAdmissionWebhook"
        };
        for (entry_name, matching) in super::webhooks::matching(plugin.manifest, webhook) {
            let mut entry = definition(kind, &entry_name, webhook.path(name));
            json_patch::merge(&mut entry, &matching);
            definitions.push(entry);
        }
    }
    for crd in plugin.manifest.converted() {
        let mut entry = definition(
            "ConversionWebhook",
            &format!("convert-{}", crd.plural()),
            format!("/convert/{name}"),
        );
        entry["conversionCRDs"] = json!([crd.name()]);
        definitions.push(entry);
    }
    definitions
}

fn scorecard() -> Value {
    let test = |(suite, name): (&str, &str)| json!({ "image": SCORECARD_IMAGE, "entrypoint": ["scorecard-test", name], "labels": { "suite": suite, "test": format!("{name}-test") } });
    let tests = [
        ("basic", "basic-check-spec"),
        ("olm", "olm-bundle-validation"),
        ("olm", "olm-crds-have-validation"),
    ];
    json!({
        "apiVersion": "scorecard.operatorframework.io/v1alpha3",
        "kind": "Configuration",
        "metadata": { "name": "config" },
        "stages": [{ "parallel": true, "tests": tests.map(test) }],
    })
}
