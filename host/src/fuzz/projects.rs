//! The files of operators' projects and of charts.

use std::io::Write;
use std::path::Path;

use clap::Parser;
use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use super::damage::fuzz;
use crate::common::json::Json;
use crate::common::yaml;
use crate::develop::{ansible, assets, helm, operator};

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
