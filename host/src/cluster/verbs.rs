//! Whole objects as JSON values, for everything but the hot path.

use serde_json::{Value, json};

use super::deletion::{DeleteReason, Deletion};
use super::request::METADATA_LIST;
use super::response::{Page, parse};
use super::{Client, Key, ObjectId, Request, Resource};
use crate::common::failure::Failure;
use crate::common::failure::found;
use crate::common::json::Json;
use crate::common::units::MIB;
use crate::telemetry::host_metrics;

const LARGEST_PAGE: usize = 8 * MIB;

impl Client {
    pub async fn get(
        &self,
        of: &Resource,
        namespace: &str,
        name: &str,
    ) -> Result<Option<Value>, Failure> {
        found(self.json(Request::get(of.path(namespace, name))).await)
    }

    pub async fn list(
        &self,
        of: &Resource,
        namespace: &str,
        labels: &str,
    ) -> Result<Vec<Value>, Failure> {
        self.collect(Request::list(of, namespace).query("labelSelector", labels)).await
    }

    /// The objects with their metadata alone.
    pub async fn list_metadata(
        &self,
        of: &Resource,
        namespace: &str,
        labels: &str,
    ) -> Result<Vec<Value>, Failure> {
        self.collect(
            Request::list(of, namespace).query("labelSelector", labels).accept(METADATA_LIST),
        )
        .await
    }

    async fn collect(&self, list: Request) -> Result<Vec<Value>, Failure> {
        let mut all = Vec::new();
        self.each_item(list, 500, |item| {
            all.push(parse(item)?);
            Ok(true)
        })
        .await?;
        Ok(all)
    }

    /// Visits a list page by page until `visit` returns false, and gives the list's version.
    pub async fn each_item(
        &self,
        list: Request,
        page_size: u32,
        mut visit: impl FnMut(&str) -> Result<bool, Failure>,
    ) -> Result<String, Failure> {
        let (mut limit, mut next) = (page_size, String::new());
        loop {
            let text =
                self.page(&list.clone().query("continue", &next), &mut limit, LARGEST_PAGE).await?;
            let page: Page = parse(&text)?;
            let mut wanted = true;
            for item in page.items() {
                wanted = wanted && visit(item)?;
            }
            if !wanted || page.metadata.next.is_empty() {
                return Ok(page.metadata.resource_version);
            }
            if text.len() < LARGEST_PAGE / 4 {
                limit = limit.saturating_mul(2).min(page_size);
            }
            next = page.metadata.next;
        }
    }

    pub async fn apply(&self, object: &Value, manager: &str) -> Result<Value, Failure> {
        self.json(Request::apply(self.path_of(object).await?, object, manager)).await
    }

    async fn path_of(&self, object: &Value) -> Result<String, Failure> {
        let resource = self.resolve(object["apiVersion"].text(), object["kind"].text()).await?;
        Ok(resource.path(object["metadata"]["namespace"].text(), object["metadata"]["name"].text()))
    }

    /// Every delete of the host and of the commands is sent, and logged, here. Gives the server's
    /// answer, or `None` if there was no such object.
    pub async fn delete(
        &self,
        of: &Resource,
        key: &Key,
        deletion: Deletion<'_>,
    ) -> Result<Option<String>, Failure> {
        let Deletion { reason, plugin, owner, propagation, grace_period, uid, version, dry_run } =
            deletion;
        let preconditions =
            json!({ "uid": uid, "resourceVersion": version.map(|each| each.to_string()) });
        let mut options = json!({
            "propagationPolicy": Some(propagation).filter(|policy| !policy.is_empty()),
            "gracePeriodSeconds": grace_period,
            "preconditions": preconditions,
        });
        if dry_run {
            options["dryRun"] = json!(["All"]);
        }
        let path = of.path(key.namespace(), key.name());
        let request = match reason {
            DeleteReason::Evicted => Request::post(
                format!("{path}/eviction"),
                &json!({
                    "apiVersion": "policy/v1", "kind": "Eviction",
                    "metadata": { "name": key.name() }, "deleteOptions": options,
                }),
            ),
            _ => Request::delete(path, &options),
        };
        let answer = found(self.send(if dry_run { request.dry_run() } else { request }).await)?;
        if answer.is_some() && !dry_run {
            let deleted = ObjectId::new(of, key).to_string();
            tracing::info!(plugin, object = owner, deleted, reason = reason.as_str(), "deleted");
            if owner.is_none() {
                host_metrics::count_delete(reason.as_str());
            }
        }
        Ok(answer)
    }

    /// Deletes something of Oarlock's own, as it was read, and not a successor of its name.
    pub async fn delete_own(
        &self,
        of: &Resource,
        object: &Value,
        plugin: &str,
        reason: DeleteReason,
    ) -> Result<(), Failure> {
        let metadata = &object["metadata"];
        let deletion = Deletion {
            reason,
            plugin,
            owner: None,
            propagation: "Background",
            grace_period: None,
            uid: metadata["uid"].as_str(),
            version: None,
            dry_run: false,
        };
        let key = Key::new(metadata["namespace"].text(), metadata["name"].text());
        self.delete(of, &key, deletion).await.map(drop)
    }
}
