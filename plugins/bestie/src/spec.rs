//! The Bestie kind. Doc comments on fields become the CRD's descriptions.

use std::collections::BTreeMap;

use oarlock_sdk::Condition;
use oarlock_sdk::prelude::*;
use oarlock_sdk::quantity;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub const BESTIE: Kind = Kind::new("pets.bestie.com/v1", "Bestie", "besties");
const DEFAULT_IMAGE: &str = "quay.io/opdev/bestie";
const DEFAULT_VERSION: &str = "1.3";

pub type Bestie = Object<Spec, Status>;

/// The Bestie application and its database.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    /// How many pods serve the application, or the autoscaler's minimum.
    pub size: i32,
    /// The application's image, without a tag. By default quay.io/opdev/bestie.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// The image's tag or, if it has a colon, its digest. By default 1.3.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    /// Turns the autoscaler on, and is its maximum.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_replicas: Option<i32>,
    /// Where the data lives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub database: Option<Database>,
    /// Whether the database, volumes and credentials go with this object. By default Retain.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deletion_policy: Option<DeletionPolicy>,
    /// The host of the Route or Ingress.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub host: Option<String>,
    /// By default the type that the Service has, else ClusterIP.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service_type: Option<ServiceType>,
}

impl Spec {
    /// Never what depends on the cluster: the provider, the storage and the Service's type.
    pub fn with_defaults(&self) -> Self {
        Self {
            image: Some(self.image().into()),
            version: Some(self.version().into()),
            deletion_policy: Some(self.deletion_policy.unwrap_or(DeletionPolicy::Retain)),
            host: self.host(),
            ..self.clone()
        }
    }

    pub fn image(&self) -> &str {
        self.image.as_deref().filter(|image| !image.is_empty()).unwrap_or(DEFAULT_IMAGE)
    }

    pub fn version(&self) -> &str {
        self.version.as_deref().filter(|version| !version.is_empty()).unwrap_or(DEFAULT_VERSION)
    }

    /// The image with its tag or digest.
    pub fn reference(&self) -> String {
        let separator = if self.version().contains(':') { '@' } else { ':' };
        format!("{}{separator}{}", self.image(), self.version())
    }

    pub fn host(&self) -> Option<String> {
        self.host.as_deref().map(str::to_ascii_lowercase)
    }

    pub fn database(&self) -> Database {
        self.database.clone().unwrap_or_default()
    }
}

/// The digest or tag of an image reference, if it has one.
pub fn version_of(reference: &str) -> Option<&str> {
    // A colon before the last slash is a registry's port.
    let name = reference.rsplit('/').next()?;
    name.split_once('@').or(name.split_once(':')).map(|(_, version)| version)
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Database {
    /// By default Crunchy where its CRD is served, else BuiltIn. It cannot change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub provider: Option<Provider>,
    /// The size of the data volume. By default 1Gi. It can only grow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub storage: Option<String>,
    /// The storage class of new volumes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub storage_class_name: Option<String>,
    /// The PostgreSQL image, which must suit the provider.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub image: Option<String>,
    /// An existing database: a Secret with host, port, dbname, user, password and uri.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub secret_name: Option<String>,
    /// Whether to load the sample data, once. By default true, unless the database is Existing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<bool>,
}

impl Database {
    /// The provider that the spec asks for, if it does.
    pub fn chosen(&self) -> Option<Provider> {
        self.provider.or(self.secret_name.is_some().then_some(Provider::Existing))
    }

    pub fn storage_bytes(&self) -> Option<f64> {
        quantity::bytes(self.storage.as_deref()?).filter(|bytes| *bytes > 0.0)
    }

    /// Whether the spec asks for more than this quantity.
    pub fn outgrows(&self, size: &Value) -> bool {
        let sizes = self.storage_bytes().zip(size.as_str().and_then(quantity::bytes));
        sizes.is_some_and(|(wanted, actual)| wanted > actual)
    }

    /// The spec of a new PersistentVolumeClaim.
    pub fn claim(&self) -> Value {
        json!({
            "accessModes": ["ReadWriteOnce"],
            "storageClassName": self.storage_class_name,
            "resources": { "requests": { "storage": self.storage.as_deref().unwrap_or("1Gi") } },
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Provider {
    BuiltIn,
    Crunchy,
    Existing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum DeletionPolicy {
    Retain,
    Delete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum ServiceType {
    #[serde(rename = "ClusterIP")]
    ClusterIp,
    NodePort,
    LoadBalancer,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// The name, phase and image of each pod of the application.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub podstatus: Vec<String>,
    /// The version that has finished rolling out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub appversion: Option<String>,
    /// The provider that was chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub database_provider: Option<Provider>,
    // Only read here: the host writes them, and adds them to the schema.
    #[serde(default, skip_serializing)]
    #[schemars(skip)]
    pub conditions: Vec<Condition>,
}

impl Status {
    /// A condition as it was before this call.
    pub fn condition(&self, name: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.name == name)
    }
}

/// The plugin's `config.yaml`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Config {
    pub flask_env: Option<String>,
    pub ingress_class_name: Option<String>,
    pub ingress_annotations: BTreeMap<String, String>,
    pub ingress_tls: bool,
}
