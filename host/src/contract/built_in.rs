//! The kinds that every cluster serves, for where there is no cluster to ask.

use super::kind::{KindRef, Scope};
use crate::common::text::plural;

/// Each group version, its namespaced kinds, and those at cluster scope.
const KINDS: [(&str, &str, &str); 19] = [
    (
        "v1",
        "ConfigMap Endpoints Event LimitRange PersistentVolumeClaim Pod PodTemplate \
         ReplicationController ResourceQuota Secret Service ServiceAccount",
        "Namespace Node PersistentVolume",
    ),
    (
        "admissionregistration.k8s.io/v1",
        "",
        "MutatingWebhookConfiguration ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding \
         ValidatingWebhookConfiguration",
    ),
    ("apiextensions.k8s.io/v1", "", "CustomResourceDefinition"),
    ("apiregistration.k8s.io/v1", "", "APIService"),
    ("apps/v1", "ControllerRevision DaemonSet Deployment ReplicaSet StatefulSet", ""),
    ("authentication.k8s.io/v1", "", "SelfSubjectReview TokenReview"),
    (
        "authorization.k8s.io/v1",
        "LocalSubjectAccessReview",
        "SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview",
    ),
    ("autoscaling/v2", "HorizontalPodAutoscaler", ""),
    ("batch/v1", "CronJob Job", ""),
    ("certificates.k8s.io/v1", "", "CertificateSigningRequest"),
    ("coordination.k8s.io/v1", "Lease", ""),
    ("discovery.k8s.io/v1", "EndpointSlice", ""),
    ("events.k8s.io/v1", "Event", ""),
    ("networking.k8s.io/v1", "Ingress NetworkPolicy", "IngressClass"),
    ("node.k8s.io/v1", "", "RuntimeClass"),
    ("policy/v1", "PodDisruptionBudget", ""),
    ("rbac.authorization.k8s.io/v1", "Role RoleBinding", "ClusterRole ClusterRoleBinding"),
    ("scheduling.k8s.io/v1", "", "PriorityClass"),
    ("storage.k8s.io/v1", "CSIStorageCapacity", "CSIDriver CSINode StorageClass VolumeAttachment"),
];

/// What a kind's plural is, unless its definition says otherwise.
pub fn plural_of(kind: &str) -> String {
    if kind == "Endpoints" { kind.to_lowercase() } else { plural(&kind.to_lowercase()) }
}

pub fn kinds() -> impl Iterator<Item = KindRef> {
    KINDS.into_iter().flat_map(|(api_version, namespaced, cluster)| {
        let namespaced = namespaced.split_whitespace().map(|kind| (kind, Scope::Namespaced));
        let cluster = cluster.split_whitespace().map(|kind| (kind, Scope::Cluster));
        namespaced.chain(cluster).map(move |(kind, scope)| KindRef {
            api_version: api_version.into(),
            kind: kind.into(),
            plural: plural_of(kind),
            scope,
        })
    })
}
