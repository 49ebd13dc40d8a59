//! Keeps `caBundle` right on one plugin's webhook configurations and CRDs.

use std::sync::Arc;
use std::time::Duration;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use tokio::sync::Notify;

use super::certificates::Current;
use crate::cluster::request::JSON_PATCH;
use crate::cluster::resource::{ACCESS_REVIEWS, CRDS, webhook_configurations};
use crate::cluster::watch::{Collection, Depth, Watch};
use crate::cluster::{Client, Request, Resource};
use crate::common::backoff::{self, Backoff};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names::{HOST, Namespaces};
use crate::common::task;
use crate::contract::crd::is_converted_by;
use crate::contract::manifest::{Manifest, WebhookRole};

pub const EXTERNAL: &str = "TrustedElsewhere";
/// For rights that come with no change to the ConfigMap.
const SLOWEST_LOOK: Duration = Duration::from_secs(60);

/// The objects that hold a `caBundle` for this plugin.
pub fn targets(
    plugin: &str,
    manifest: &Manifest,
    namespaces: &Namespaces,
) -> Vec<(&'static Resource, String)> {
    let roles =
        WebhookRole::ALL.into_iter().filter(|role| manifest.webhooks_of(*role).next().is_some());
    let configurations =
        roles.map(|role| (webhook_configurations(role), namespaces.webhook_configuration(plugin)));
    configurations.chain(manifest.converted().map(|crd| (&*CRDS, crd.name().to_owned()))).collect()
}

/// The JSON pointer of each client configuration in one of those objects.
pub fn client_configs(object: &Value, plugin: &str) -> Vec<String> {
    let conversion =
        is_converted_by(object, plugin).then(|| "/spec/conversion/webhook/clientConfig".into());
    (0..object["webhooks"].items().len())
        .map(|at| format!("/webhooks/{at}/clientConfig"))
        .chain(conversion)
        .collect()
}

pub struct Injector {
    pub client: Client,
    pub plugin: String,
    pub targets: Vec<(&'static Resource, String)>,
    /// The admission webhooks that the configurations must name.
    pub paths: Vec<String>,
    pub certificate: Current,
}

impl Injector {
    /// Runs for ever, and reports the `WebhooksReady` condition's reason each time that it has looked.
    pub async fn run(mut self, report: impl Fn(Result<&'static str, Failure>)) {
        // Without webhooks the host has no rights here, and each watch would be forbidden, again and again.
        for attempt in 0.. {
            if self.may_watch_any().await {
                break;
            }
            report(Err(not_installed(self.targets.iter())));
            tokio::time::sleep(backoff::delay(Duration::from_secs(1), SLOWEST_LOOK, attempt)).await;
        }
        let changed = Arc::new(Notify::new());
        let watch = |(resource, name): &(&Resource, String)| {
            let (target, notify) =
                (Collection::all(resource, "").named(name, Depth::Named), changed.clone());
            let sink = move |event| {
                if !matches!(event, crate::cluster::watch::Event::Failed(_)) {
                    notify.notify_one();
                }
            };
            task::spawn(Watch::new(self.client.clone(), target, sink).run())
        };
        let _watches: Vec<_> = self.targets.iter().map(watch).collect();
        let mut backoff = Backoff::default();
        loop {
            let serving = self.certificate.borrow_and_update().clone();
            let result = match serving.map(|serving| serving.ca_bundle.clone()) {
                Some(Some(bundle)) => {
                    self.inject(&BASE64_STANDARD.encode(bundle)).await.map(|()| "Injected")
                }
                Some(None) => Ok(EXTERNAL),
                None => {
                    Err(Failure::new(Reason::InjectionFailed, "the host has no certificate yet"))
                }
            };
            let retries = result.as_ref().is_err_and(|failure| !failure.is(Reason::NotInstalled));
            if !retries {
                backoff = Backoff::default();
            }
            if !result.as_ref().is_err_and(|failure| failure.code == 409) {
                report(result);
            }
            tokio::select! {
                () = changed.notified() => {}
                Ok(()) = self.certificate.changed() => {}
                () = backoff.wait(), if retries => {}
            }
        }
    }

    async fn may_watch_any(&self) -> bool {
        for (resource, name) in &self.targets {
            let asked = json!({ "verb": "watch", "group": resource.group(), "resource": resource.plural, "name": name });
            let review = Request::review(
                ACCESS_REVIEWS.collection(""),
                &json!({ "spec": { "resourceAttributes": asked } }),
            );
            if !self
                .client
                .json(review)
                .await
                .is_ok_and(|answer| answer["status"]["allowed"] == false)
            {
                return true;
            }
        }
        false
    }

    async fn inject(&self, bundle: &str) -> Result<(), Failure> {
        let failed = |failure: Failure| failure.with_reason(Reason::InjectionFailed);
        let (mut absent, mut uncalled) = (Vec::new(), Vec::from_iter(&self.paths));
        for target @ (resource, name) in &self.targets {
            let object = match self.client.get(resource, "", name).await {
                Err(failure) if failure.is(Reason::Forbidden) => Value::Null,
                result => result.map_err(failed)?.unwrap_or_default(),
            };
            let places = client_configs(&object, &self.plugin);
            if places.is_empty() {
                absent.push(target);
            }
            for config in places.iter().filter_map(|place| object.pointer(place)) {
                let called = config["url"].as_str().unwrap_or(config["service"]["path"].text());
                uncalled.retain(|path| !called.ends_with(path.as_str()));
            }
            let wrong = places.iter().map(|place| format!("{place}/caBundle"));
            let wrong =
                wrong.filter(|path| object.pointer(path).is_none_or(|found| found != bundle));
            let mut operations: Vec<_> =
                wrong.map(|path| json!({ "op": "add", "path": path, "value": bundle })).collect();
            if !operations.is_empty() {
                let version = &object["metadata"]["resourceVersion"];
                operations.push(json!({ "op": "replace", "path": "/metadata/resourceVersion", "value": version }));
                let request =
                    Request::patch(resource.path("", name), JSON_PATCH, &operations.into());
                self.client.send(request.query("fieldManager", HOST)).await.map_err(failed)?;
            }
        }
        match uncalled.first() {
            _ if !absent.is_empty() => Err(not_installed(absent.into_iter())),
            Some(path) => Err(Failure::new(
                Reason::NotInstalled,
                format!(
                    "no configuration calls {path}, and a swap cannot add it; install the plugin"
                ),
            )),
            None => Ok(()),
        }
    }
}

fn not_installed<'a>(targets: impl Iterator<Item = &'a (&'static Resource, String)>) -> Failure {
    let absent =
        Vec::from_iter(targets.map(|(resource, name)| format!("{} {name}", resource.kind)));
    let message = format!(
        "no webhook is set up in {}; install without --no-webhooks to use them",
        absent.join(", ")
    );
    Failure::new(Reason::NotInstalled, message)
}
