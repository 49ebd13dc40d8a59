//! The stored version, v1alpha1. Doc comments on fields become the CRD's descriptions.

use std::collections::BTreeMap;

use oarlock_sdk::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const WEB_PAGE: Kind = Kind::new("data-platform.qonto.co/v1alpha1", "WebPage", "webpages");
pub const INDEX: &str = "index.html";
pub const DEFAULT_PORT: i64 = 80;

pub type WebPage = Object<Spec, Status>;
pub type Files = BTreeMap<String, String>;

/// A static site.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// Served as index.html.
    pub content: String,
    /// More files, by name.
    #[serde(default, skip_serializing_if = "Files::is_empty")]
    pub extra_files: Files,
    /// The web server's image. By default the plugin's `defaultImage`, else nginx:stable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// How many pods serve the site.
    #[serde(default = "one")]
    pub replicas: i64,
    /// The Service's port. By default 80.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub port: Option<i64>,
    /// Makes an Ingress for this host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub domain: Option<String>,
    /// Serves the domain over HTTPS, with the certificate in Secret `<name>-tls`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tls: Option<bool>,
    /// The container's resources.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resources: Option<Resources>,
}

pub fn one() -> i64 {
    1
}

impl Spec {
    /// Never the image, so that a change of `defaultImage` reaches existing pages.
    pub fn with_defaults(mut self) -> Self {
        self.port.get_or_insert(DEFAULT_PORT);
        self.domain = self.domain.map(|domain| domain.to_ascii_lowercase());
        self
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Resources {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requests: Option<BTreeMap<String, Quantity>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limits: Option<BTreeMap<String, Quantity>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("x-kubernetes-int-or-string" = true))]
pub struct Quantity(pub Value);

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// Running once the current spec is rolled out and ready, else Pending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phase: Option<String>,
    /// Where the site is served.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub url: Option<String>,
    /// How many pods are ready.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ready_replicas: Option<i64>,
    /// Selects the pods, for an autoscaler.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selector: Option<String>,
}

/// The plugin's `config.yaml`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Config {
    pub default_image: Option<String>,
    pub ingress_class_name: Option<String>,
    pub ingress_annotations: BTreeMap<String, String>,
}
