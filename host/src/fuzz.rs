//! Feeds the parsers damaged copies of real files. They may refuse them, and must not panic.
//!
//! `FUZZ_SECONDS` makes each run for that long, from a new seed.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use base64::prelude::{BASE64_STANDARD, Engine};
use clap::Parser;
use flate2::Compression;
use flate2::write::GzEncoder;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, TestRunner};
use serde_json::{Value, json};

use crate::cache::{Layout, Query};
use crate::cluster::Object;
use crate::cluster::resource::CONFIG_MAPS;
use crate::common::digest::Digest;
use crate::common::json::{Json, pointer_step};
use crate::common::names::Namespaces;
use crate::common::selector::Selector;
use crate::common::yaml;
use crate::contract::grants::Grants;
use crate::contract::manifest::Manifest;
use crate::contract::process::Process;
use crate::contract::settings::Settings;
use crate::controller::routing::Routed;
use crate::develop::cases::{Case, from_recording};
use crate::develop::{ansible, assets, helm, operator};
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

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ":",
    ",",
    "\n",
    "\n---\n",
    "\t",
    " ",
    "#",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "!!",
    "é",
    "\0",
    "/",
    "99999999999999999999",
];

fn frozen(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/frozen/1.0/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

fn odd_values() -> Vec<Value> {
    let texts =
        ["", "é", "a/b/c", ".", "*", "{", "null", "[]", "1e400", "-1", "a=", "!(", "9999999y"];
    let others = json!([
        null, true, 0, -1, 1.5, 1e300, u64::MAX, i64::MIN, [], {}, [null], [[]], [{}], { "": "" },
        { "type": "array" }, { "anyOf": [] }, { "oneOf": [1] }, { "$ref": "#" }, "é".repeat(300),
    ]);
    texts.map(Value::from).into_iter().chain(others.as_array().unwrap().clone()).collect()
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        pointers(inner, format!("{at}/{}", pointer_step(key)), all);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        pointers(inner, format!("{at}/{index}"), all);
    }
    all.push(at);
}

/// Some values replaced by odd ones or by other parts of the document, so that it still parses.
fn reshaped(text: &str) -> impl Strategy<Value = String> + use<> {
    let (documents, mut places) = (Value::from(yaml::documents(text).unwrap()), Vec::new());
    pointers(&documents, String::new(), &mut places);
    places.pop();
    let own = places.iter().map(|place| documents.pointer(place).unwrap().clone());
    let replacement = prop_oneof![select(odd_values()), select(own.collect::<Vec<_>>())];
    prop::collection::vec((select(places), replacement), 1..4).prop_map(move |edits| {
        let mut documents = documents.clone();
        for (place, value) in edits {
            documents.pointer_mut(&place).into_iter().for_each(|old| *old = value.clone());
        }
        Vec::from_iter(documents.as_array().unwrap().iter().map(Value::to_string)).join("\n---\n")
    })
}

/// Some characters replaced by scraps of syntax.
fn garbled(text: &str) -> impl Strategy<Value = String> + use<> {
    let characters = Vec::from_iter(text.chars());
    let edit = (any::<Index>(), 0..8_usize, select(&SCRAPS[..]));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut text = characters.clone();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        text.into_iter().collect()
    })
}

/// `accepts` parses a text, and uses the result as the host would.
fn fuzz(sample: &str, accepts: impl Fn(&str) -> bool) {
    assert!(accepts(sample));
    let config = Config { failure_persistence: None, ..Config::default() };
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (damaged, started) = (prop_oneof![reshaped(sample), garbled(sample)], Instant::now());
    let counts = [(); 2].map(|()| std::cell::Cell::new(0));
    while counts.iter().all(|count| count.get() == 0)
        || started.elapsed() < Duration::from_secs(seconds)
    {
        let mut runner = match seconds {
            0 => TestRunner::deterministic(),
            _ => TestRunner::new(config.clone()),
        };
        let count = |text: String| {
            counts[usize::from(accepts(&text))].update(|count| count + 1);
            Ok(())
        };
        runner.run(&damaged, count).unwrap();
    }
    println!("{} refused, {} accepted", counts[0].get(), counts[1].get());
    assert!(counts[1].get() > 0, "nothing got past the parser");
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

/// A file of a project, by its path and its text.
type File = (&'static str, &'static str);

const CRD: &str = "
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: boats.example.com}
spec:
  group: example.com
  names: {kind: Boat, plural: boats}
  scope: Namespaced
  versions:
  - name: v1
    served: true
    storage: true
    subresources: {status: {}}
    schema:
      openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}
";

const ROLES: &str = "
kind: ClusterRole
metadata: {name: manager}
rules:
- {apiGroups: [''], resources: [secrets, pods/log], verbs: ['*']}
- {apiGroups: [example.com], resources: ['*'], verbs: [get, update, deletecollection]}
---
kind: Role
metadata: {name: local}
rules:
- {apiGroups: [batch], resources: [jobs], resourceNames: [a], verbs: [get]}
---
kind: ClusterRoleBinding
roleRef: {kind: ClusterRole, name: manager}
subjects: [{kind: ServiceAccount, name: manager}]
---
kind: RoleBinding
roleRef: {kind: Role, name: local}
subjects: [{kind: ServiceAccount, name: manager}]
";

const MANAGER: &str = "
kind: Deployment
spec:
  template:
    metadata: {labels: {a: b}}
    spec:
      serviceAccountName: manager
      volumes: [{name: tmp, emptyDir: {}}]
      containers:
      - name: manager
        command: [/manager]
        args: [--leader-elect]
        volumeMounts: [{name: tmp, mountPath: /tmp}]
        env:
        - {name: KEPT, value: '3'}
        - {name: HOME, valueFrom: {fieldRef: {fieldPath: metadata.namespace}}}
        - {name: KEY, valueFrom: {secretKeyRef: {name: a, key: b}}}
";

const WEBHOOKS: &str = "
kind: ValidatingWebhookConfiguration
webhooks:
- name: vboat.example.com
  clientConfig: {service: {path: /validate-boat}}
  failurePolicy: Fail
  objectSelector: {matchLabels: {a: b}}
  rules:
  - apiGroups: [example.com]
    apiVersions: [v1]
    operations: [CREATE, UPDATE]
    resources: [boats, boats/status]
";

const HELM_WATCHES: &str = "
- group: example.com
  version: v1
  kind: Boat
  chart: /opt/helm/chart
  selector:
    matchLabels: {a: b}
    matchExpressions: [{key: c, operator: In, values: [d, e]}]
";

const ANSIBLE_WATCHES: &str = "
- group: example.com
  version: v1
  kind: Boat
  role: boat
  reconcilePeriod: 1m
  maxRunnerArtifacts: '${KEPT}'
  vars: {a: b}
  finalizer: {name: example.com/boat, playbook: sink.yml}
  blacklist: [{group: '', version: v1, kind: Secret}]
  selector:
    matchExpressions: [{key: c, operator: Exists}]
- {version: v1, kind: Node, playbook: node.yml}
";

const TEMPLATE: &str = r#"
apiVersion: apps/v1
kind: Deployment
metadata: {name: '{{ lookup "v1" "Secret" "a" "b" }}'}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: '{{ ternary "Role" "ClusterRole" .Values.local }}'
"#;

const VALUES_SCHEMA: &str = r##"{
  "properties": {
    "port": {"type": "integer", "minimum": 1, "description": "where it listens"},
    "mode": {"type": ["string", "null"], "enum": ["a", "b"]},
    "tree": {"$ref": "#/$defs/tree"}
  },
  "$defs": {"tree": {"type": "array", "items": {"$ref": "#/$defs/tree"}}}
}"##;

/// The files that kubebuilder and operator-sdk give a project of any type.
const PROJECT: [File; 4] = [
    ("PROJECT", "projectName: boats\nlayout: [any]\n"),
    ("config/crd/bases/boats.yaml", CRD),
    ("config/rbac/role.yaml", ROLES),
    ("config/manager/manager.yaml", MANAGER),
];

const CHART: [File; 4] = [
    ("chart/Chart.yaml", "name: boat\nversion: 1.2.3\ntype: application\ndependencies: []\n"),
    ("chart/values.schema.json", VALUES_SCHEMA),
    ("chart/templates/all.yaml", TEMPLATE),
    ("chart/crds/boats.yaml", CRD),
];

#[derive(Parser)]
struct Flags {
    #[command(flatten)]
    layout: operator::Layout,
}

/// With the flags that accept the most, so that fewer damaged roles are refused early.
fn widest_layout() -> operator::Layout {
    Flags::parse_from(["build", "--expand-wildcards", "--widen-roles"]).layout
}

/// Damages each of the files in turn, in a folder where the others and `whole` are intact.
fn fuzz_folder(files: &[File], whole: &[File], accepts: impl Fn(&Path) -> bool) {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        assets::write(&folder.path().join(name), text.as_bytes()).unwrap();
    };
    for &(name, sample) in files {
        for &(name, text) in files.iter().chain(whole) {
            write(name, text);
        }
        fuzz(sample, |text| {
            write(name, text);
            accepts(folder.path())
        });
    }
}

#[test]
fn go_projects() {
    let patch = "metadata: {name: boats.example.com}\nspec: {conversion: {strategy: Webhook}}\n";
    let own = [
        ("config/webhook/manifests.yaml", WEBHOOKS),
        ("config/crd/kustomization.yaml", "patches: [{path: a.yaml}]\nresources: [bases]\n"),
        ("config/crd/a.yaml", patch),
        ("config/default/kustomization.yaml", "patchesStrategicMerge: [a.yaml]\nnamespace: b\n"),
    ];
    let (files, layout) = ([PROJECT, own].concat(), widest_layout());
    fuzz_folder(&files, &[], |project| layout.manifest(project, &[]).is_ok());
}

#[test]
fn helm_projects() {
    let (whole, layout) = ([PROJECT, CHART].concat(), widest_layout());
    fuzz_folder(&[("watches.yaml", HELM_WATCHES)], &whole, |project| {
        helm::read(project, &layout).is_ok()
    });
}

#[test]
fn ansible_projects() {
    let (mut files, layout) = (PROJECT.to_vec(), widest_layout());
    files.push(("watches.yaml", ANSIBLE_WATCHES));
    fuzz_folder(&files, &[], |project| {
        let Ok(workload) = layout.workload(project) else { return false };
        ansible::access::of_plugin(&workload, "runs");
        ansible::access::of_runner(&workload, "runs");
        ansible::watches::read(&project.join("watches.yaml"), &workload).is_ok()
    });
}

fn scaffolds(chart: &Path) -> bool {
    helm::Scaffold::of(chart, "example.com", "Boat", "boats").is_ok()
}

#[test]
fn charts() {
    fuzz_folder(&CHART, &[], |folder| scaffolds(&folder.join("chart")));
}

/// A .tgz whose headers say whatever these entries do, true or not.
fn archive(entries: &[Value]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::none());
    for entry in entries {
        let mut header = tar::Header::new_old();
        for (field, at) in [("name", 0), ("size", 124), ("type", 156), ("magic", 257)] {
            for (place, byte) in
                header.as_mut_bytes()[at..].iter_mut().zip(entry[field].text().bytes())
            {
                *place = byte;
            }
        }
        header.set_cksum();
        let mut blocks = header.as_bytes().to_vec();
        blocks.extend(entry["contents"].text().bytes());
        blocks.resize(blocks.len().next_multiple_of(512), 0);
        packer.write_all(&blocks).unwrap();
    }
    packer.finish().unwrap()
}

#[test]
fn packed_charts() {
    let sample = "
- {name: long, size: '14', type: L, magic: 'ustar  ', contents: a/Chart.yaml}
- {name: cut, size: '7', type: '0', contents: 'name: a'}
- {name: pax, size: '17', type: x, magic: 'ustar  ', contents: '15 path=a/b.txt'}
- {name: cut, size: '1', type: '0', magic: ustar, contents: b}
";
    let file = tempfile::NamedTempFile::new().unwrap();
    fuzz(sample, |text| {
        let Ok(documents) = yaml::documents(text) else { return false };
        let entries = documents.first().map(Json::items).unwrap_or_default();
        std::fs::write(file.path(), archive(entries)).unwrap();
        scaffolds(file.path())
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
