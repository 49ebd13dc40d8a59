//! Kinds, and where the API server serves them.

use std::sync::{Arc, LazyLock};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use crate::common::json::Json;
use crate::common::names;
use crate::contract::manifest::WebhookRole;

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b':');

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Resource {
    pub api_version: String,
    pub kind: String,
    pub plural: String,
    pub namespaced: bool,
    pub has_status: bool,
    pub short_names: Vec<String>,
    pub group_kind: Arc<str>,
}

macro_rules! known {
    ($($name:ident = $api_version:expr, $kind:literal, $plural:literal, $namespaced:literal;)*) => {
        $(pub static $name: LazyLock<Resource> =
            LazyLock::new(|| Resource::new($api_version, $kind, $plural, $namespaced));)*
    };
}

const ADMISSION: &str = "admissionregistration.k8s.io/v1";
const RBAC: &str = "rbac.authorization.k8s.io/v1";

known! {
    CONFIG_MAPS = "v1", "ConfigMap", "configmaps", true;
    EVENTS = "v1", "Event", "events", true;
    NAMESPACES = "v1", "Namespace", "namespaces", false;
    PODS = "v1", "Pod", "pods", true;
    SECRETS = "v1", "Secret", "secrets", true;
    SERVICE_ACCOUNTS = "v1", "ServiceAccount", "serviceaccounts", true;
    LEASES = "coordination.k8s.io/v1", "Lease", "leases", true;
    PLUGINS = "oarlock.dev/v1", "Plugin", "plugins", true;
    CRDS = "apiextensions.k8s.io/v1", "CustomResourceDefinition", "customresourcedefinitions", false;
    ACCESS_REVIEWS = "authorization.k8s.io/v1", "SelfSubjectAccessReview", "selfsubjectaccessreviews", false;
    ROLES = RBAC, "Role", "roles", true;
    ROLE_BINDINGS = RBAC, "RoleBinding", "rolebindings", true;
    CLUSTER_ROLES = RBAC, "ClusterRole", "clusterroles", false;
    CLUSTER_ROLE_BINDINGS = RBAC, "ClusterRoleBinding", "clusterrolebindings", false;
    MUTATING_WEBHOOKS = ADMISSION, "MutatingWebhookConfiguration", "mutatingwebhookconfigurations", false;
    VALIDATING_WEBHOOKS = ADMISSION, "ValidatingWebhookConfiguration", "validatingwebhookconfigurations", false;
}

pub fn webhook_configurations(role: WebhookRole) -> &'static Resource {
    match role {
        WebhookRole::Validate => &VALIDATING_WEBHOOKS,
        WebhookRole::Mutate => &MUTATING_WEBHOOKS,
    }
}

impl Resource {
    pub fn new(api_version: &str, kind: &str, plural: &str, namespaced: bool) -> Self {
        Self {
            api_version: api_version.into(),
            kind: kind.into(),
            plural: plural.into(),
            namespaced,
            has_status: false,
            short_names: Vec::new(),
            group_kind: names::group_kind(api_version, kind).into(),
        }
    }

    /// The kinds in a discovery document.
    pub(super) fn all_in(api_version: &str, document: &Value) -> Vec<Arc<Self>> {
        let entries = document["resources"].items();
        let resource = |entry: &Value| {
            let plural = entry["name"].text();
            let status = format!("{plural}/status");
            Arc::new(Self {
                has_status: entries.iter().any(|each| each["name"] == status),
                short_names: entry["shortNames"]
                    .items()
                    .iter()
                    .map(|name| name.text().into())
                    .collect(),
                ..Self::new(api_version, entry["kind"].text(), plural, entry["namespaced"] == true)
            })
        };
        entries.iter().filter(|entry| !entry["name"].text().contains('/')).map(resource).collect()
    }

    pub fn group(&self) -> &str {
        names::group_of(&self.api_version)
    }

    /// Whether kubectl would take this word for it: its kind, plural or short name, with or without its group.
    pub fn is_called(&self, word: &str) -> bool {
        let (word, group) = word.split_once('.').unwrap_or((word, self.group()));
        let mut known = [&self.kind, &self.plural].into_iter().chain(&self.short_names);
        group.eq_ignore_ascii_case(self.group())
            && known.any(|name| name.eq_ignore_ascii_case(word))
    }

    /// With an empty namespace, the objects of all namespaces.
    pub fn collection(&self, namespace: &str) -> String {
        let root = group_version_path(&self.api_version);
        if self.namespaced && !namespace.is_empty() {
            format!("{root}/namespaces/{}/{}", utf8_percent_encode(namespace, SEGMENT), self.plural)
        } else {
            format!("{root}/{}", self.plural)
        }
    }

    pub fn path(&self, namespace: &str, name: &str) -> String {
        format!("{}/{}", self.collection(namespace), utf8_percent_encode(name, SEGMENT))
    }
}

pub fn group_version_path(api_version: &str) -> String {
    format!("/{}/{api_version}", if api_version.contains('/') { "apis" } else { "api" })
}

#[test]
fn a_kind_answers_to_the_names_that_kubectl_takes() {
    let entry = serde_json::json!({ "name": "deployments", "kind": "Deployment", "shortNames": ["deploy"] });
    let all = Resource::all_in("apps/v1", &serde_json::json!({ "resources": [entry] }));
    let words = ["deploy", "deployment", "deployments.apps", "deploy.other", "dep"];
    assert_eq!(words.map(|word| all[0].is_called(word)), [true, true, true, false, false]);
}
