//! The kinds that a new revision may not delete without a person's yes.

use crate::cluster::ObjectId;
use crate::contract::grants::Grants;

/// The kinds whose deletion takes data with it: each as its group, plural and kind.
const PROTECTED: [(&str, &str, &str); 5] = [
    ("", "persistentvolumeclaims", "PersistentVolumeClaim"),
    ("", "persistentvolumes", "PersistentVolume"),
    ("", "namespaces", "Namespace"),
    ("apps", "statefulsets", "StatefulSet"),
    ("apiextensions.k8s.io", "customresourcedefinitions", "CustomResourceDefinition"),
];

pub fn is_protected(id: &ObjectId) -> bool {
    let kind = id.group_kind.split_once('.').unwrap_or((&id.group_kind, ""));
    PROTECTED.iter().any(|(group, _, name)| kind == (name, group))
}

/// A plugin's word that an object is disposable does not count for the kinds that hold data.
pub fn is_guarded(id: &ObjectId, is_disposable: bool) -> bool {
    !is_disposable || is_protected(id)
}

pub fn may_delete_protected(grants: &Grants) -> bool {
    let protects = |group: &str, resource: &str| {
        PROTECTED.iter().any(|each| (each.0, each.1) == (group, resource))
    };
    grants.0.iter().any(|grant| grant.verb == "delete" && protects(&grant.group, &grant.resource))
}
