//! Installs and upgrades CRDs without stranding what is stored under them.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::{Value, json};

use super::field_loss::FieldLoss;
use super::installer::{Installer, MANAGER, as_applied};
use super::shared_crds;
use super::wait::poll;
use crate::cluster::request::{MERGE_PATCH, METADATA_LIST};
use crate::cluster::resource::CRDS;
use crate::cluster::response::parse;
use crate::cluster::{Client, Request, Resource};
use crate::common::failure::found;
use crate::common::json::{Json, drop_nulls};
use crate::common::names::DROPPED_FIELDS_ANNOTATION;
use crate::contract::crd::{
    converts, is_converted_by, mark_dropped_fields, name, serve_storage_only, storage_version,
};
use crate::contract::widening::keeping_fields;
use crate::package::Package;
use crate::rollout::checks;

const ESTABLISHING: Duration = Duration::from_secs(60);

fn served(definition: &Value) -> impl Iterator<Item = String> {
    let versions =
        definition["spec"]["versions"].items().iter().filter(|version| version["served"] == true);
    versions
        .map(|version| format!("{}/{}", definition["spec"]["group"].text(), version["name"].text()))
}

/// Refuses a definition under which some stored objects could not be read.
fn check_stored_versions(live: &Value, next: &Value) -> anyhow::Result<()> {
    let readable = |stored: &Value| match converts(live) && !converts(next) {
        true => stored == storage_version(next),
        false => next["spec"]["versions"].items().iter().any(|version| version["name"] == *stored),
    };
    let Some(stranded) =
        live["status"]["storedVersions"].items().iter().find(|stored| !readable(stored))
    else {
        return Ok(());
    };
    let (name, stranded, storage) = (name(live), stranded.text(), storage_version(next).text());
    bail!(
        "objects of {name} may still be stored as {stranded}, which would no longer be readable. \
         Migrate them first, under a revision that has both versions and stores {storage}:\n  \
         kubectl get {name} --all-namespaces -o json | kubectl replace -f -\n  \
         kubectl patch crd {name} --subresource=status --type=merge -p '{}'",
        json!({ "status": { "storedVersions": [storage] } })
    )
}

pub async fn await_established(client: &Client, definition: &Value) -> anyhow::Result<()> {
    let name = name(definition);
    let is_served = async || {
        let live = client.get(&CRDS, "", name).await?.unwrap_or_default();
        let condition =
            |kind| live["status"]["conditions"].items().iter().find(|each| each["type"] == kind);
        if let Some(refused) =
            condition("NamesAccepted").filter(|condition| condition["status"] == "False")
        {
            bail!("CRD {name} cannot be served: {}", refused["message"].text());
        }
        // Discovery follows a moment later, and is what clients go by.
        let mut is_up =
            condition("Established").is_some_and(|condition| condition["status"] == "True");
        for api_version in served(&live) {
            let found = client.discover(&api_version).await?;
            is_up &=
                found.iter().any(|resource| live["spec"]["names"]["plural"] == resource.plural);
        }
        Ok(is_up.then_some(()))
    };
    poll(ESTABLISHING, is_served)
        .await?
        .with_context(|| format!("CRD {name} was not established in time"))
}

impl Installer<'_> {
    /// Gives the live definition of each, or null, and notes on each new one which fields it drops.
    pub async fn check_definitions(
        &self,
        rendered: &mut [Value],
        package: &Package<'_>,
    ) -> anyhow::Result<Vec<Value>> {
        let mut all = Vec::new();
        for next in rendered {
            let live = self.client.get(&CRDS, "", name(next)).await?.unwrap_or_default();
            if package.is_rollback && !live.is_null() {
                *next = self.as_far_as_harmless(next, &live).await?;
            }
            if !package.adopts_crds {
                shared_crds::check(self.client, &live, next).await?;
            }
            check_stored_versions(&live, next)?;
            if !live.is_null() && live["spec"]["scope"] != next["spec"]["scope"] {
                bail!(
                    "CRD {} has the scope {}, which cannot change; delete it first",
                    name(next),
                    live["spec"]["scope"].text()
                );
            }
            let loss =
                FieldLoss::find(self.client, &live, next, converts(next), &package.dropped_fields)
                    .await?;
            anyhow::ensure!(!loss.is_refused(), "{loss}");
            if package.is_rollback {
                checks::conversion_of(next, self.name, package.manifest)?;
            }
            mark_dropped_fields(next, loss.narrowed.iter().chain(&package.dropped_fields));
            all.push(live);
        }
        Ok(all)
    }

    /// An earlier form of a CRD, with all of the live one that stored objects or other managers need.
    async fn as_far_as_harmless(&self, earlier: &Value, live: &Value) -> anyhow::Result<Value> {
        for mut next in [earlier.clone(), keeping_fields(earlier, live)] {
            let is_readable = check_stored_versions(live, &next).is_ok();
            if is_readable && shared_crds::check(self.client, live, &mut next).await.is_ok() {
                let loss = FieldLoss::find(self.client, live, &next, converts(&next), &[]).await?;
                if !loss.is_refused() {
                    mark_dropped_fields(&mut next, loss.narrowed.iter());
                    return Ok(next);
                }
            }
        }
        Ok(as_applied(live))
    }

    pub(super) async fn revert_definition(&self, earlier: &Value) -> anyhow::Result<()> {
        let Some(live) = self.client.get(&CRDS, "", name(earlier)).await? else { return Ok(()) };
        if as_applied(&live) == *earlier {
            return Ok(());
        }
        // What the install added was never another manager's, so only stored objects can lose by this.
        let mut unshared = live.clone();
        unshared["metadata"] =
            json!({ "name": name(earlier), "labels": earlier["metadata"]["labels"] });
        let next = self.as_far_as_harmless(earlier, &unshared).await?;
        if next["spec"] != earlier["spec"] {
            (self.say)(&format!(
                "CRD {} keeps what is new in it, since objects use that",
                name(earlier)
            ));
        }
        if next["spec"] != as_applied(&live)["spec"] || next["spec"] == earlier["spec"] {
            self.apply_definitions(&[next], &[live]).await?;
        }
        Ok(())
    }

    pub(super) async fn apply_definitions(
        &self,
        rendered: &[Value],
        live: &[Value],
    ) -> anyhow::Result<()> {
        for (definition, live) in rendered.iter().zip(live) {
            if converts(live) && !converts(definition) {
                self.stop_converting(definition).await?;
            } else {
                self.apply(definition).await?;
            }
        }
        for (definition, live) in rendered.iter().zip(live) {
            await_established(self.client, definition).await?;
            if served(live).any(|before| !served(definition).any(|now| now == before)) {
                self.forget_unserved_versions(definition).await?;
            }
        }
        Ok(())
    }

    /// One patch, since a version that is served with no conversion would corrupt what is written
    /// through it. An apply could not remove the `caBundle`, which is the host's.
    pub(super) async fn stop_converting(&self, next: &Value) -> anyhow::Result<()> {
        let mut spec = next["spec"].clone();
        spec["conversion"] = json!({ "strategy": "None", "webhook": null });
        let dropped = &next["metadata"]["annotations"][DROPPED_FIELDS_ANNOTATION];
        let mut metadata = json!({ "labels": next["metadata"]["labels"], "annotations": next["metadata"]["annotations"] });
        drop_nulls(&mut metadata);
        // No later apply could remove what a patch has set, and the consent must not outlast this change.
        let unmark = dropped
            .is_string()
            .then(|| json!({ "metadata": { "annotations": { DROPPED_FIELDS_ANNOTATION: null } } }));
        for patch in [json!({ "metadata": metadata, "spec": spec })].into_iter().chain(unmark) {
            let request = Request::patch(CRDS.path("", name(next)), MERGE_PATCH, &patch);
            let patched = self.client.send(request.query("fieldManager", MANAGER)).await;
            patched.with_context(|| format!("cannot turn off the conversion of {}", name(next)))?;
        }
        Ok(())
    }

    /// The definition's kind in its storage version. `None` if the cluster does not serve that.
    pub(super) async fn stored_resource(
        &self,
        definition: &Value,
    ) -> anyhow::Result<Option<Arc<Resource>>> {
        let spec = &definition["spec"];
        let api_version =
            format!("{}/{}", spec["group"].text(), storage_version(definition).text());
        Ok(found(self.client.resolve(&api_version, spec["names"]["kind"].text()).await)?)
    }

    /// A manager's fields are recorded in the version that it wrote. Once that is gone, the server
    /// cannot read them, and refuses every server-side apply to the object.
    pub(super) async fn forget_unserved_versions(&self, definition: &Value) -> anyhow::Result<()> {
        let Some(resource) = self.stored_resource(definition).await? else { return Ok(()) };
        let is_current =
            |entry: &&Value| served(definition).any(|version| entry["apiVersion"] == version);
        let (mut stale, started) = (std::collections::BTreeSet::new(), std::time::Instant::now());
        let mut visit = |item: &str| {
            let metadata = parse::<Value>(item)?["metadata"].take();
            if !metadata["managedFields"].items().iter().all(|entry| is_current(&entry)) {
                stale.insert(resource.path(metadata["namespace"].text(), metadata["name"].text()));
            }
            Ok(true)
        };
        let list = Request::get(resource.collection("")).accept(METADATA_LIST);
        // The server takes a moment to drop its old converter.
        while let Err(failure) = self.client.each_item(list.clone(), 500, &mut visit).await {
            anyhow::ensure!(failure.code >= 500 && started.elapsed() < ESTABLISHING, failure);
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
        for path in stale {
            let forget = async || {
                let Some(object) = found(self.client.json(Request::get(path.clone())).await)?
                else {
                    return Ok(Some(()));
                };
                let mut kept: Vec<_> = object["metadata"]["managedFields"]
                    .items()
                    .iter()
                    .filter(is_current)
                    .cloned()
                    .collect();
                // An empty list would mean "leave them as they are".
                kept.resize(kept.len().max(1), json!({}));
                let patch = json!({ "metadata": { "resourceVersion": object["metadata"]["resourceVersion"], "managedFields": kept } });
                match found(
                    self.client.send(Request::patch(path.clone(), MERGE_PATCH, &patch)).await,
                ) {
                    Err(failure) if failure.code == 409 || failure.code >= 500 => Ok(None),
                    result => Ok(result.map(|_| Some(()))?),
                }
            };
            poll(ESTABLISHING, forget).await?.with_context(|| {
                format!("cannot drop the unserved versions from the managedFields of {path}")
            })?;
        }
        Ok(())
    }

    /// The definitions that this plugin converts, as they must be once it no longer does.
    pub(super) fn without_conversion(&self, live: &[Value]) -> anyhow::Result<Vec<Value>> {
        let plain = |live: &Value| {
            let mut next = live.clone();
            serve_storage_only(&mut next);
            check_stored_versions(live, &next).map(|()| next)
        };
        live.iter().filter(|live| is_converted_by(live, self.name)).map(plain).collect()
    }
}
