//! Feeds the parsers damaged copies of real files. They may refuse them, and must not panic.
//!
//! `FUZZ_SECONDS` makes each run for that long, from a new seed.

mod damage;
mod projects;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use self::damage::fuzz;
use crate::cache::{Layout, Query};
use crate::cluster::Object;
use crate::cluster::resource::CONFIG_MAPS;
use crate::common::digest::Digest;
use crate::common::json::Json;
use crate::common::names::Namespaces;
use crate::common::selector::Selector;
use crate::common::yaml;
use crate::contract::grants::Grants;
use crate::contract::manifest::Manifest;
use crate::contract::process::Process;
use crate::contract::settings::Settings;
use crate::controller::routing::Routed;
use crate::develop::cases::{Case, from_recording};
use crate::imports::http::grants::HttpGrants;
use crate::seam::invocation::Ending;
use crate::seam::recording::Recording;
use crate::seam::replay::Replay;
use crate::seam::report::Report;
use crate::seam::rest::RestRequest;
use crate::source::artifact_signature::{ArtifactSignature, SIMPLE_SIGNING};
use crate::source::config_map::Source;
use crate::source::oci::{parse_reference, pull_secret};
use crate::source::signature;

fn frozen(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/frozen/1.0/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

#[test]
fn manifests() {
    fuzz(&frozen("manifest.json"), |text| {
        let use_it = |manifest: Manifest| {
            Grants::of(&manifest).policy_rules();
            Layout::new("fuzz", &manifest, &Settings::default(), usize::MAX);
            manifest.definitions.iter().for_each(|crd| drop(crd.storage_version().to_owned()));
        };
        Manifest::parse(text).map(use_it).is_ok()
    });
}

#[test]
fn sources() {
    let digest = format!("sha256:{}", "ab".repeat(32));
    let sample = format!(
        "digest: {digest}\noci:\n  reference: example.com:5000/a/b:1@{digest}\n  pullSecret: login\nchunks: []\n"
    );
    let accepts = |text: &str| {
        Source::parse(text)
            .map(|source| source.oci.map(|oci| parse_reference(&oci.reference)))
            .is_ok()
    };
    fuzz(&sample, accepts);
    fuzz(&format!("digest: {digest}\nchunks:\n- name: a.0\n  digest: {digest}\n"), accepts);
}

#[test]
fn settings() {
    fuzz(&frozen("settings.yaml"), |text| Settings::parse(text).is_ok());
}

#[test]
fn cases() {
    fuzz(&frozen("cases/everything.yaml"), |text| Case::parse(text).is_ok());
}

#[test]
fn recordings() {
    fuzz(&frozen("recording.json"), |text| {
        let use_it = |recording: Recording| {
            use crate::seam::Effects;
            let replay = Replay::new(&recording);
            recording.exchanges.iter().rev().for_each(|each| drop(replay.perform(&each.effect)));
            (from_recording(&recording), recording.writes(), recording.ending.to_string())
        };
        Recording::parse(text).map(use_it).is_ok()
    });
}

#[test]
fn configs_of_a_process() {
    let config = json!({
        "command": "/manager",
        "args": ["--home=$(HOME)", 3],
        "env": {
            "HOME": { "fieldRef": { "fieldPath": "metadata.namespace" } },
            "KEY": { "secretKeyRef": { "name": "a", "key": "b", "optional": true } },
            "UNSET": null,
        },
        "files": { "/etc/a": "b" },
        "namespace": "boats",
    });
    fuzz(&config.to_string(), |text| Process::default().configured(text, "boats").is_ok());
}

const UNMANAGED: &str = r#"{"manifestVersion": 1, "name": "boats", "unmanaged": true}"#;
const STARTED: &str = r#"{
  "controllers": [{"apiVersion": "v1", "kind": "Pod", "plural": "pods", "workers": 2}],
  "watches": [{"apiVersion": "v1", "kind": "Pod", "plural": "pods", "labelSelector": "a=b"}],
  "metrics": [{"name": "boats", "type": "histogram", "labels": ["a"], "buckets": [1, 2]}],
  "handlers": ["/validate"],
  "resyncMs": 1000
}"#;

#[test]
fn answers_of_start() {
    fuzz(STARTED, |text| {
        let Ok((manifest, _)) = Manifest::started(UNMANAGED, text) else { return false };
        Layout::new("fuzz", &manifest, &Settings::default(), usize::MAX);
        true
    });
}

#[test]
fn answers_of_route() {
    let (manifest, _) = Manifest::started(UNMANAGED, STARTED).unwrap();
    let request =
        json!({ "controller": "pod", "namespace": "a", "name": "b", "afterMs": 5, "change": 0 });
    fuzz(&json!({ "requests": [request], "terms": [["a"]] }).to_string(), |text| {
        Routed::read(Ending::Answer(text.into())).and_then(|routed| routed.asked(&manifest)).is_ok()
    });
}

#[test]
fn rest_requests() {
    let object = r#"{"metadata": {"name": "b", "labels": {"a": "b"}}, "spec": {"c": [1]}}"#;
    let object = Object::parse(object, &CONFIG_MAPS, "").unwrap();
    let closed = Namespaces { host: "host".into(), plugins: "plugins".into() };
    for (method, path) in [
        ("PATCH", "/apis/apps/v1/namespaces/a/deployments/b%3Ac/scale?dryRun=All"),
        ("GET", "/api/v1/secrets?labelSelector=a+in+(b,c),!d&fieldSelector=spec.c!%3D1&limit=5"),
    ] {
        let sample = json!({ "method": method, "path": path, "body": "{}", "options": [] });
        fuzz(&sample.to_string(), |text| {
            let Ok(request) = serde_json::from_str::<RestRequest>(text) else { return false };
            drop((request.to_string(), request.writes(), request.is_of_secret()));
            let query = request.query();
            let labels = Selector::parse(query.get("labelSelector").unwrap_or_default());
            let fields = query.get("fieldSelector").unwrap_or_default();
            let Ok(labels) = labels else { return false };
            Query::new(&CONFIG_MAPS, "", labels, fields, &closed).selects(&object);
            request.route().is_ok()
        });
    }
}

#[test]
fn composed_events() {
    let event = json!({
        "metadata": { "name": "a.1", "namespace": "b" },
        "involvedObject": { "kind": "Pod", "name": "a", "resourceVersion": "1" },
        "type": "Warning", "reason": "Sunk", "message": "it sank",
    });
    fuzz(&event.to_string(), |text| {
        let mut report = Report::default();
        report.composed_event(text);
        !report.events.is_empty()
    });
}

#[test]
fn http_grants() {
    let sample = "- a.example.com:443, *.example.org:80 [::1]:8080 service/db-*:5432 pods/a:1\n";
    fuzz(sample, |text| {
        let Ok(documents) = yaml::documents(text) else { return false };
        documents.first().is_some_and(|list| HttpGrants::parse(list[0].text()).is_ok())
    });
}

#[test]
fn pull_secrets() {
    let reference: oci_client::Reference = "eu.example.com:5000/a/b:1".parse().unwrap();
    let config = json!({ "auths": {
        "https://*.example.com:5000/v2/a": { "auth": "dXNlcjpwdw==" },
        "eu.example.com:5000": { "username": "user", "password": "pw" },
    } });
    fuzz(&config.to_string(), |text| {
        let secret = json!({ "data": { ".dockerconfigjson": BASE64_STANDARD.encode(text) } });
        !pull_secret::logins(&secret, &reference).is_empty()
    });
}

#[test]
fn signatures() {
    let bundle = json!({ "mediaType": "bundle", "messageSignature": { "signature": "c2lnbg==" } });
    fuzz(&bundle.to_string(), |text| signature::decode(text).is_some());

    let component = Digest::of(b"component");
    let manifest = json!({ "layers": [{ "digest": component }] }).to_string();
    let signed = Digest::of(manifest.as_bytes());
    let simple = json!({
        "critical": { "image": { "docker-manifest-digest": signed }, "type": "cosign signature" },
        "optional": { "creator": "someone" },
    });
    let in_toto = json!({
        "_type": "https://in-toto.io/Statement/v1",
        "predicateType": "https://sigstore.dev/cosign/sign/v1",
        "subject": [{ "name": "plugin", "digest": { "sha256": signed.hex() } }],
    });
    for (payload_type, statement) in
        [(SIMPLE_SIGNING, simple), ("application/vnd.in-toto+json", in_toto)]
    {
        let around = |text: &str| ArtifactSignature {
            manifests: vec![manifest.clone()],
            payload_type: payload_type.into(),
            payload: BASE64_STANDARD.encode(text),
            signature: "c2lnbg==".into(),
        };
        let statement = statement.to_string();
        fuzz(&statement, |text| around(text).message_for(&component).is_some());
        fuzz(&json!(around(&statement)).to_string(), |text| {
            let attached = serde_json::from_str::<ArtifactSignature>(text);
            attached.map(|attached| attached.message_for(&component)).is_ok()
        });
    }
}
