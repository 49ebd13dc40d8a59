//! A plugin's webhooks, from the operator's webhook configurations.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, ensure};
use serde_json::{Value, json};

use super::documents::Documents;
use crate::common::json::Json;
use crate::common::names::api_version;
use crate::contract::kind::{KindRef, Scope};
use crate::develop::tools::warn;

const CONFIGURATIONS: [(&str, &str); 2] =
    [("MutatingWebhookConfiguration", "mutate"), ("ValidatingWebhookConfiguration", "validate")];
const KEPT: [&str; 5] = [
    "failurePolicy",
    "namespaceSelector",
    "objectSelector",
    "reinvocationPolicy",
    "matchConditions",
];
/// A name must be a DNS label, also after a number has been added to it.
const LONGEST_NAME: usize = 56;

/// The `webhooks` of a manifest, each of which is for one resource.
pub fn all(documents: &Documents, kinds: &[KindRef]) -> anyhow::Result<Vec<Value>> {
    let (mut entries, mut taken) = (Vec::new(), HashSet::new());
    for (configuration, role) in CONFIGURATIONS {
        for webhook in
            documents.of_kinds(&[configuration]).flat_map(|each| each["webhooks"].items())
        {
            let name = webhook["name"].text();
            let path = webhook["clientConfig"]["service"]["path"].as_str();
            let path = path.with_context(|| format!("the webhook {name} has no clientConfig.service.path; add the path at which the operator serves it"))?;
            if webhook["matchPolicy"] == "Exact" {
                warn(&format!(
                    "the webhook {name} has `matchPolicy: Exact`, and here it also gets the other versions of its kinds, converted"
                ));
            }
            let label = name
                .split('.')
                .next()
                .unwrap_or(name)
                .chars()
                .take(LONGEST_NAME)
                .collect::<String>();
            let label = label.trim_end_matches('-');
            for rule in webhook["rules"].items() {
                for mut entry in
                    of_rule(rule, kinds).with_context(|| format!("the webhook {name}"))?
                {
                    let mut names = [label.into()]
                        .into_iter()
                        .chain((2..).map(|number| format!("{label}-{number}")));
                    entry["name"] = names.find(|name: &String| taken.insert(name.clone())).into();
                    entry["type"] = role.into();
                    entry["handler"] = path.into();
                    for key in KEPT {
                        entry[key] = webhook[key].clone();
                    }
                    entries.push(entry);
                }
            }
        }
    }
    Ok(entries)
}

fn of_rule(rule: &Value, kinds: &[KindRef]) -> anyhow::Result<Vec<Value>> {
    let words = |key: &str| Vec::from_iter(rule[key].items().iter().map(Json::text));
    let (groups, resources, mut operations) =
        (words("apiGroups"), words("resources"), words("operations"));
    ensure!(
        !groups.iter().chain(&resources).any(|word| word.contains('*')),
        "it has a wildcard; spell out its groups and resources in a copy of the manifests, and pass them as --manifests"
    );
    if operations.contains(&"*") {
        operations = vec!["CREATE", "UPDATE", "DELETE", "CONNECT"];
    }
    let mut subresources = BTreeMap::<&str, Vec<&str>>::new();
    for resource in resources {
        let (plural, subresource) = resource.split_once('/').unwrap_or((resource, ""));
        subresources.entry(plural).or_default().push(subresource);
    }
    let (versions, mut entries) = (words("apiVersions"), Vec::new());
    for group in groups {
        for (plural, subresources) in &subresources {
            let mut served =
                kinds.iter().filter(|kind| kind.group() == group && kind.plural == *plural);
            let known = served.clone().next();
            // The API server converts a request for any other version to this one.
            let is_named =
                |kind: &&KindRef| versions.contains(&kind.version()) || versions.contains(&"*");
            let version = served
                .find(is_named)
                .map(KindRef::version)
                .or(versions.last().copied().filter(|version| *version != "*"))
                .with_context(|| format!("name a version of {plural} in its apiVersions"))?;
            let unknown_scope =
                if rule["scope"] == "Cluster" { Scope::Cluster } else { Scope::Namespaced };
            entries.push(json!({
                "apiVersion": api_version(group, version),
                "kind": known.map_or(*plural, |kind| &kind.kind),
                "plural": plural,
                "scope": known.map_or(unknown_scope, |kind| kind.scope),
                "operations": operations,
                "subresources": (*subresources != [""]).then_some(subresources),
            }));
        }
    }
    Ok(entries)
}
