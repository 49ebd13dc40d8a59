//! What the cluster must have before a revision starts.

use std::collections::{BTreeMap, BTreeSet};

use futures::{StreamExt, TryStreamExt};
use serde_json::{Value, json};

use crate::cluster::request::METADATA_LIST;
use crate::cluster::resource::{ACCESS_REVIEWS, CRDS, SERVICE_ACCOUNTS};
use crate::cluster::{Client, Request};
use crate::common::digest::fingerprint;
use crate::common::failure::{Failure, Reason, found};
use crate::common::json::Json;
use crate::common::names::ALLOW_HTTP_ANNOTATION;
use crate::common::selector::both;
use crate::common::text;
use crate::contract::crd::{self, Crd, is_converted_by};
use crate::contract::grants::Grants;
use crate::contract::manifest::Manifest;
use crate::contract::rules::Grant;
use crate::controller::{Active, Identity};
use crate::source::config_map::invalid;

const REVIEWS_AT_ONCE: usize = 8;

/// Impersonation works even for an account that does not exist, so it has to be looked for.
pub async fn account(host: &Client, identity: &Identity) -> Result<(), Failure> {
    let (namespace, name) = (&identity.namespaces.plugins, &identity.name);
    host.get(&SERVICE_ACCOUNTS, namespace, name).await?.map(drop).ok_or_else(|| {
        let message =
            format!("ServiceAccount {namespace}/{name} does not exist; `oarlock install` makes it");
        Failure::new(Reason::MissingPermissions, message).with_code(404)
    })
}

pub async fn is_allowed(
    client: Client,
    namespace: String,
    grant: Grant,
) -> Result<(String, Grant, bool), Failure> {
    let (resource, subresource) = grant.resource.split_once('/').unwrap_or((&grant.resource, ""));
    let review = json!({ "spec": { "resourceAttributes": {
        "namespace": namespace, "verb": grant.verb, "group": grant.group,
        "resource": resource, "subresource": subresource, "name": grant.name,
    } } });
    let answer = client.json(Request::review(ACCESS_REVIEWS.collection(""), &review)).await?;
    Ok((namespace, grant, answer["status"]["allowed"] == true))
}

/// What the plugin's account lacks, a line for each resource and namespace.
pub async fn missing_permissions(
    identity: &Identity,
    manifest: &Manifest,
    namespaces: &[String],
) -> Result<Vec<String>, Failure> {
    let mut reviews = Vec::new();
    let roles = Grants::of(manifest).by_namespace(namespaces);
    for (namespace, grants) in &roles {
        for grant in &grants.0 {
            reviews.push(is_allowed(identity.client.clone(), namespace.clone(), grant.clone()));
        }
    }
    let answers: Vec<_> =
        futures::stream::iter(reviews).buffer_unordered(REVIEWS_AT_ONCE).try_collect().await?;
    let mut missing = BTreeMap::<String, Grants>::new();
    for (namespace, grant, _) in answers.into_iter().filter(|(.., allowed)| !allowed) {
        missing.entry(namespace).or_default().0.insert(grant);
    }
    // The rights in a namespace go with it, and are no longer needed then.
    for namespace in roles.into_keys() {
        if !namespace.is_empty()
            && missing.contains_key(&namespace)
            && identity.client.is_namespace_gone(&namespace).await
        {
            missing.remove(&namespace);
        }
    }
    let lines = missing.iter().flat_map(|(namespace, grants)| {
        let place =
            if namespace.is_empty() { "cluster-wide".into() } else { format!("in {namespace}") };
        grants.summary().into_iter().map(move |rule| format!("{rule} {place}"))
    });
    Ok(lines.collect())
}

pub async fn permissions(
    host: &Client,
    identity: &Identity,
    manifest: &Manifest,
    namespaces: &[String],
) -> Result<(), Failure> {
    account(host, identity).await?;
    let missing = missing_permissions(identity, manifest, namespaces).await?;
    if missing.is_empty() {
        return Ok(());
    }
    let message = format!(
        "ServiceAccount {}/{} lacks: {}. Grant that with `oarlock install`, or apply what `oarlock pack` prints",
        identity.namespaces.plugins,
        identity.name,
        text::some_of(&missing, 20, "; ")
    );
    Err(Failure::new(Reason::MissingPermissions, message))
}

/// Refuses a revision that would leave a CRD with a version that nothing converts. `names` are
/// the CRDs that the plugin may convert now.
pub async fn conversion<'a>(
    client: &Client,
    plugin: &str,
    candidate: &'a Manifest,
    mut names: BTreeSet<&'a str>,
) -> Result<(), Failure> {
    names.extend(candidate.definitions.iter().map(|crd| crd.name()));
    for name in names {
        let live = match client.get(&CRDS, "", name).await {
            Ok(Some(live)) => live,
            // The host may read just the definitions that it converts.
            Err(failure) if !failure.is(Reason::Forbidden) => return Err(failure),
            _ => continue,
        };
        conversion_of(&live, plugin, candidate)?;
    }
    Ok(())
}

pub fn conversion_of(live: &Value, plugin: &str, candidate: &Manifest) -> Result<(), Failure> {
    let name = crd::name(live);
    let served =
        live["spec"]["versions"].items().iter().filter(|version| version["served"] == true);
    let needed =
        served.map(|version| &version["name"]).chain(live["status"]["storedVersions"].items());
    let needed: BTreeSet<&str> = needed.map(Json::text).collect();
    let own = candidate.converted().find(|crd| crd.name() == name);
    let lacking =
        needed.iter().filter(|version| own.is_none_or(|crd| crd.version(version).is_none()));
    let lacking: Vec<&str> = lacking.copied().collect();
    if is_converted_by(live, plugin) && needed.len() > 1 && !lacking.is_empty() {
        let message = format!(
            "the revision cannot convert {name} to and from {}, which the cluster serves or stores; \
                 use `oarlock install`, which updates the CRD too",
            lacking.join(", ")
        );
        return Err(Failure::new(Reason::CannotConvert, message));
    }
    Ok(())
}

/// Refuses a field selector that the API server does not support, under which no watch would start.
pub async fn field_selectors(active: &Active) -> Result<(), Failure> {
    for controller in &active.revision.manifest.controllers {
        let (target, fields) =
            (&controller.target, both(&controller.field_selector, &active.settings.field_selector));
        if fields.is_empty() {
            continue;
        }
        let Some(resource) = found(active.client.resolve(&target.api_version, &target.kind).await)?
        else {
            continue;
        };
        let namespace = active.env.everywhere(&resource).first().copied().unwrap_or_default();
        let list =
            Request::list(&resource, namespace).query("fieldSelector", &fields).query("limit", "1");
        match active.client.send(list.accept(METADATA_LIST)).await {
            // The code has it tried again, since a CRD that allows it may yet come.
            Err(failure) if failure.code == 400 => {
                return Err(invalid(
                    "fieldSelector",
                    format!("{fields} cannot select a {}: {failure}", target.kind),
                )
                .with_code(400));
            }
            Err(failure) if failure.is_transient() => return Err(failure),
            _ => {}
        }
    }
    Ok(())
}

/// A fingerprint of what a candidate may need that comes apart from its ConfigMap: its `http` grants,
/// and the schemas of the CRDs that it changes. The host may not read CRDs, but anyone may read the
/// hashes of the API server's OpenAPI documents.
pub async fn surroundings(
    host: &Client,
    identity: &Identity,
    candidate: &Manifest,
    running: &Manifest,
) -> Result<String, Failure> {
    let account = host
        .get(&SERVICE_ACCOUNTS, &identity.namespaces.plugins, &identity.name)
        .await?
        .unwrap_or_default();
    let mut parts = vec![account["metadata"]["annotations"][ALLOW_HTTP_ANNOTATION].to_string()];
    let is_changed = |crd: &&Crd| {
        running
            .definition(&crd.group_kind())
            .is_none_or(|before| before.object["spec"] != crd.object["spec"])
    };
    let changed = Vec::from_iter(candidate.definitions.iter().filter(is_changed));
    if !changed.is_empty() {
        let index = match host.json(Request::get("/openapi/v3".into())).await {
            Err(failure) if failure.is_transient() => return Err(failure),
            index => index.unwrap_or_default(),
        };
        let paths = changed.iter().flat_map(|crd| {
            crd.versions()
                .iter()
                .map(|version| format!("apis/{}/{}", crd.group(), version["name"].text()))
        });
        parts.extend(paths.map(|path| index["paths"][path].to_string()));
    }
    Ok(fingerprint(parts.iter().map(String::as_bytes)))
}
