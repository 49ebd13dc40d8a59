//! Makes the case in which a recorded call's object finds what it found then.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::case::drop_unset;
use crate::common::failure::Reason;
use crate::common::json::Json;
use crate::common::yaml;
use crate::seam::effect::{Blob, Effect, Exchange, Reply};
use crate::seam::recording::Recording;

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap_or_default()
}

/// Adds the answer to the header, and says whether it was one that belongs there.
fn note_answer(header: &mut Value, Exchange { effect, answer, .. }: &Exchange) -> bool {
    let text = |bytes: &Blob| String::from_utf8_lossy(&bytes.0).into_owned();
    let (list, entry) = match (effect, &answer.result) {
        (Effect::Serves { kind }, Ok(Reply::Flag(false))) => ("unserved", json!(kind.kind)),
        (Effect::Http(request), Ok(Reply::Response { status, headers, body })) => {
            let is_telling = |name: &str| !["content-length", "date"].contains(&name);
            let headers =
                BTreeMap::from_iter(headers.iter().filter(|(name, _)| is_telling(name)).cloned());
            let stub = json!({
                "method": request.method, "url": request.url, "status": status,
                "headers": (!headers.is_empty()).then_some(headers), "body": text(body),
            });
            ("http", stub)
        }
        (Effect::Exec(request), Ok(Reply::Output { stdout, stderr, exit_code })) => {
            let stub = json!({
                "pod": request.target.name, "command": request.command,
                "stdout": text(stdout), "stderr": text(stderr), "exitCode": exit_code,
            });
            ("exec", stub)
        }
        (Effect::Logs { target, options }, Ok(Reply::Output { stdout, .. })) => {
            let container = options.get("container");
            ("logs", json!({ "pod": target.name, "container": container, "text": text(stdout) }))
        }
        (Effect::Review { .. }, Ok(Reply::Object(json))) => {
            let review = parse(json);
            ("reviews", json!({ "kind": review["kind"], "status": review["status"] }))
        }
        (Effect::Evict { target, .. }, Err(failure)) if failure.is(Reason::DisruptionBudget) => {
            ("unevictable", json!(target.name))
        }
        (Effect::Version, Ok(Reply::Object(json))) => {
            *header.entry(&["server", "version"]) = parse(json)["gitVersion"].clone();
            return true;
        }
        (Effect::ApiVersions, Ok(Reply::Names(names))) => {
            for name in names {
                let resources = header.entry(&["server", "resources", name]);
                *resources = resources.items().into();
            }
            return true;
        }
        (Effect::ApiResources { api_version }, Ok(Reply::Page { items, .. })) => {
            let resources = items.iter().map(|json| parse(json)).collect();
            *header.entry(&["server", "resources", api_version]) = resources;
            return true;
        }
        _ => return false,
    };
    header[list] = header[list].items().iter().cloned().chain([entry]).collect();
    true
}

pub fn from_recording(recording: &Recording) -> String {
    let (subject, mut others) = (parse(recording.invocation.input()), BTreeMap::new());
    let mut header = json!({
        "reconcile": format!("{}/{}", subject["kind"].text(), subject["metadata"]["name"].text()),
        "config": Some(parse(&recording.config)).filter(|config| *config != json!({})),
    });
    for exchange in recording.exchanges.iter().filter(|each| !note_answer(&mut header, each)) {
        // What a write answered was not there before it.
        let was_there = !exchange.answer.sent
            || matches!(exchange.effect, Effect::Hold { .. } | Effect::Retain { .. });
        let found = match &exchange.answer.result {
            Ok(Reply::Object(json)) if was_there => std::slice::from_ref(json),
            Ok(Reply::Page { items, .. }) => items,
            _ => &[],
        };
        for object in found
            .iter()
            .map(|json| parse(json))
            // The `rest` import also gives lists, and documents that are no objects.
            .flat_map(|found| {
                if found["metadata"]["name"].is_null() {
                    found["items"].items().to_vec()
                } else {
                    vec![found]
                }
            })
            .filter(|object| object["metadata"]["uid"] != subject["metadata"]["uid"])
        {
            others.entry(object["metadata"]["uid"].text().to_owned()).or_insert(object);
        }
    }
    drop_unset(&mut header);
    yaml::render_all(&[header, subject].into_iter().chain(others.into_values()).collect::<Vec<_>>())
}
