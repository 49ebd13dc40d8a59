//! Says what the host leaves alone out of doubt, and what a person can do about it.

use super::ownership::{self, Doubt};
use crate::client::Environment;
use crate::cluster::{Object, ObjectId};
use crate::common::text::shell_word;
use crate::contract::grants::Grants;
use crate::contract::kind::KindRef;
use crate::contract::plugin_object::Kept;

const NO_FINALIZER: &str = "NoFinalizer";

/// Whether the host would delete this child with the owner that has this UID.
pub fn is_bound(owner: &ObjectId, uid: &str, child: &Object) -> bool {
    ownership::doubt(owner, uid, child).is_none()
}

/// `uid` is that of the object that now has the owner's name, if one was found.
pub fn child(owner: &ObjectId, uid: Option<&str>, kind: &KindRef, child: &Object) -> Option<Kept> {
    let (reason, message) = match (ownership::doubt(owner, uid.unwrap_or_default(), child)?, uid) {
        (Doubt::Copy, _) => ("Copy", "it is a copy of a child, and the plugin did not make it"),
        (Doubt::NotBound, None) => (
            "OwnerMissing",
            "its owner cannot be found, and nothing shows that it was to be deleted with it",
        ),
        (Doubt::NotBound, Some(_)) => (
            "NotBound",
            "it names the owner, but the plugin did not write it for this one, and has not applied it since",
        ),
    };
    let mut command =
        format!("kubectl delete {} {}", kind.resource(), shell_word(child.key.name()));
    if !child.key.namespace().is_empty() {
        command += &format!(" --namespace {}", child.key.namespace());
    }
    Some(Kept {
        object: format!("{} {}", kind.kind, child.key),
        ..about(owner, reason, message, command)
    })
}

fn about(owner: &ObjectId, reason: &str, message: &str, command: String) -> Kept {
    Kept {
        object: owner.to_string(),
        owner: owner.to_string(),
        reason: reason.into(),
        message: message.into(),
        command,
    }
}

pub fn no_finalizer(env: &Environment, owner: &ObjectId, kind: &KindRef) -> Kept {
    let Environment { plugin, protected, .. } = env;
    let message = format!(
        "the plugin could not add a finalizer, so children in other namespaces and at cluster scope will stay when this is \
         deleted. It needs patch on {}",
        kind.plural
    );
    let installed = Grants::to_install(&env.manifest, &env.namespaces);
    let command = if installed.allow("patch", kind.group(), &kind.plural, None) {
        format!("oarlock install FILE --name {plugin}")
    } else {
        let (role, account) = (
            format!("{}:{}", protected.role(plugin), kind.plural),
            format!("{}:{plugin}", protected.plugins),
        );
        let (scope, place) = match env.namespaces.is_empty() {
            true => ("clusterrole", String::new()),
            false => ("role", format!(" --namespace {}", owner.key.namespace())),
        };
        format!(
            "kubectl create {scope} {role} --verb patch --resource {}{place} && \
             kubectl create {scope}binding {role} --{scope} {role} --serviceaccount {account}{place}",
            kind.resource()
        )
    };
    about(owner, NO_FINALIZER, &message, command)
}

pub fn left_selector(owner: &ObjectId, plugin: &str) -> Kept {
    let message = "it has left the plugin's selector and still holds its finalizer, so its deletion would wait. \
                   Bring it back, or skip its cleanup";
    about(owner, "LeftSelector", message, release_command(plugin, owner))
}

pub fn release_command(plugin: &str, object: &ObjectId) -> String {
    let command = format!(
        "oarlock release {plugin} {}",
        shell_word(&format!("{}/{}", object.kind(), object.key.name()))
    );
    match object.key.namespace() {
        "" => command,
        namespace => format!("{command} --in {namespace}"),
    }
}
