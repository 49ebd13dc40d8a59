//! The names that the host puts into clusters. They are public: none may change.

/// The host's Lease, ServiceAccount and Service, and its own field manager.
pub const HOST: &str = "oarlock";
pub const TLS_SECRET: &str = "oarlock-webhook-tls";

pub const PLUGIN_LABEL: &str = "oarlock.dev/plugin";
/// On what `pack` renders. Not [`PLUGIN_LABEL`], which would make it look like a child.
pub const INSTALLED_FOR_LABEL: &str = "oarlock.dev/installed-for";
pub const INSTALLED_IN_LABEL: &str = "oarlock.dev/installed-in";
/// On the namespace that `oarlock init` made for a host.
pub const HOST_LABEL: &str = "oarlock.dev/host";
pub const STORED_FOR_LABEL: &str = "oarlock.dev/stored-for";

pub const OWNER_ANNOTATION: &str = "oarlock.dev/owner";
/// Says which child of which owner this is, so that a copy under another name gives itself away.
pub const APPLIED_AS_ANNOTATION: &str = "oarlock.dev/applied-as";
/// On a child that may be recreated: a fingerprint of what the plugin last applied.
pub const APPLIED_HASH_ANNOTATION: &str = "oarlock.dev/applied-hash";
/// The host's notes on a child, which plans and test cases leave out.
pub const BOOKKEEPING_ANNOTATIONS: [&str; 2] = [APPLIED_AS_ANNOTATION, APPLIED_HASH_ANNOTATION];
/// On a CRD: the other plugins that install it too, each as `namespace/name`.
pub const SHARED_WITH_ANNOTATION: &str = "oarlock.dev/shared-with";
pub const UNCONVERTED_ANNOTATION: &str = "oarlock.dev/unconverted";
pub const DROPPED_FIELDS_ANNOTATION: &str = "oarlock.dev/dropped-fields";
pub const RETAIN_ANNOTATION: &str = "oarlock.dev/retain";
/// Its value on a child that the import `retain` has marked, which no later apply undoes.
pub const RETAINED_FOR_GOOD: &str = "always";
/// On an object that is not to be reconciled.
pub const PAUSED_ANNOTATION: &str = "oarlock.dev/paused";
pub const ALLOW_HTTP_ANNOTATION: &str = "oarlock.dev/allow-http";
/// Those of the grants that stay only for the sake of an earlier revision.
pub const EARLIER_GRANTS_ANNOTATION: &str = "oarlock.dev/earlier-grants";
pub const FORCE_ANNOTATION: &str = "oarlock.dev/force";
/// The revision whose deletes a person accepts. On the Plugin object, with the one that it replaces.
pub const ACCEPT_DELETES_ANNOTATION: &str = "oarlock.dev/accept-deletes";
/// On the Plugin object, each with the id of the rollout that it decides.
pub const PROMOTE_ANNOTATION: &str = "oarlock.dev/promote";
pub const ABORT_ANNOTATION: &str = "oarlock.dev/abort";
/// On the ConfigMap. A new value has a refused revision tried again.
pub const RETRY_ANNOTATION: &str = "oarlock.dev/retry";
/// On the ConfigMap, which `install` has put back as it was: why its revision was refused.
pub const UNDONE_ANNOTATION: &str = "oarlock.dev/undone";
/// On the ConfigMap, so that it changes when webhooks are set up, and the host looks for them.
pub const NO_WEBHOOKS_ANNOTATION: &str = "oarlock.dev/no-webhooks";
/// On the ServiceAccount: what `install` chose for each of the latest revisions.
pub const RECEIPTS_ANNOTATION: &str = "oarlock.dev/installs";
/// The name of the objects with which `install` tries, in dry runs, whether webhooks are reached.
pub const WEBHOOK_PROBE: &str = "oarlock-webhook-probe";
pub const DEBUG_ADDR_ANNOTATION: &str = "oarlock.dev/debug-addr";
pub const HANDOVER_ANNOTATION: &str = "oarlock.dev/handover";

const FINALIZER_DOMAIN: &str = ".oarlock.dev/";

/// Of any host, since several may share a cluster.
pub fn is_finalizer(name: &str) -> bool {
    name.contains(FINALIZER_DOMAIN)
}

/// Of any host and plugin.
pub fn is_children_finalizer(name: &str) -> bool {
    name.starts_with("children.") && is_finalizer(name)
}

/// Ends the name of the field manager whose entry tells how an owner was deleted.
pub const WITNESS_SUFFIX: &str = "/children";

/// Ends the name of the field manager that patches a status which edits have kept from being applied.
pub const STATUS_PATCH_SUFFIX: &str = "/status";

pub fn field_manager(plugin: &str) -> String {
    format!("oarlock/{plugin}")
}

/// The host's two namespaces, which no plugin may touch.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Namespaces {
    pub host: String,
    pub plugins: String,
}

pub const HOST_NAMESPACE: &str = "oarlock-system";
pub const PLUGIN_NAMESPACE: &str = "oarlock-plugins";

impl Default for Namespaces {
    fn default() -> Self {
        Self { host: HOST_NAMESPACE.into(), plugins: PLUGIN_NAMESPACE.into() }
    }
}

impl Namespaces {
    pub fn contains(&self, namespace: &str) -> bool {
        namespace == self.host || namespace == self.plugins
    }

    /// Whether an object is in one of them, or is one of them.
    pub fn protect(&self, group_kind: &str, namespace: &str, name: &str) -> bool {
        self.contains(if group_kind == "Namespace" { name } else { namespace })
    }

    /// Cluster-wide names hold the plugin namespace, so that two hosts can share a cluster.
    pub fn role(&self, plugin: &str) -> String {
        format!("oarlock:{}:{plugin}", self.plugins)
    }

    pub fn finalizer(&self, plugin: &str) -> String {
        format!("{}{FINALIZER_DOMAIN}{plugin}", self.plugins)
    }

    /// Holds an owner until the host has deleted the children that Kubernetes cannot.
    pub fn children_finalizer(&self, plugin: &str) -> String {
        format!("children.{}", self.finalizer(plugin))
    }

    /// On an object that a cleanup will need. Each holder lists what it holds in an annotation of this name.
    pub fn held_finalizer(&self, plugin: &str) -> String {
        format!("held.{}", self.finalizer(plugin))
    }

    /// Both that the plugin's objects may hold.
    pub fn finalizers(&self, plugin: &str) -> [String; 2] {
        [self.finalizer(plugin), self.children_finalizer(plugin)]
    }

    /// Holds the plugin's Role and RoleBinding while objects beside them need its cleanup.
    pub fn access_finalizer(&self, plugin: &str) -> String {
        format!("access.{}", self.finalizer(plugin))
    }

    /// Refuses the name under which a plugin would act as the host.
    pub fn check_plugin(&self, plugin: &str) -> Result<(), String> {
        if plugin == HOST && self.host == self.plugins {
            return Err(format!(
                "a plugin named {HOST} would share the host's ServiceAccount in namespace {}; give it another name",
                self.host
            ));
        }
        Ok(())
    }

    /// Selects the CRDs, roles and webhook configurations of this host's plugin of that name.
    pub fn installed_for(&self, plugin: &str) -> String {
        format!("{INSTALLED_FOR_LABEL}={plugin},{INSTALLED_IN_LABEL}={}", self.plugins)
    }

    /// The host's rights on that plugin's behalf, such as to keep its `caBundle`s.
    pub fn host_role(&self, plugin: &str) -> String {
        format!("{}:host", self.role(plugin))
    }

    pub fn webhook_configuration(&self, plugin: &str) -> String {
        format!("oarlock.{}.{plugin}", self.plugins)
    }
}

pub fn is_dns_label(name: &str) -> bool {
    (1..=63).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
        && name.trim_matches('-') == name
}

pub fn is_dns_name(name: &str) -> bool {
    name.len() <= 253 && name.split('.').all(is_dns_label)
}

pub fn dns_label(name: &str) -> Result<String, String> {
    if is_dns_label(name) {
        return Ok(name.into());
    }
    Err(format!("{name:?} is not a DNS label: use up to 63 lower-case letters, digits and hyphens"))
}

pub fn plugin_name(name: &str) -> Result<String, String> {
    if name == "default" {
        return Err("a plugin cannot be named `default`: it would share that ServiceAccount".into());
    }
    dns_label(name)
}

/// `Deployment.apps`, or `ConfigMap`: a kind, whatever its version.
pub fn group_kind(api_version: &str, kind: &str) -> String {
    match group_of(api_version) {
        "" => kind.into(),
        group => format!("{kind}.{group}"),
    }
}

/// The queue of a kind's second controller has that controller's name after the group kind.
pub fn kind_of_queue(queue: &str) -> &str {
    queue.split('/').next().unwrap_or_default()
}

/// The namespace that an operator takes for its own, unless it is told another.
pub fn home_namespace(plugin: &str) -> String {
    format!("{plugin:.56}-system")
}

/// `apps/v1`, or `v1` in the core group.
pub fn api_version(group: &str, version: &str) -> String {
    if group.is_empty() { version.into() } else { format!("{group}/{version}") }
}

pub fn group_of(api_version: &str) -> &str {
    api_version.split_once('/').map_or("", |(group, _)| group)
}

pub fn version_of(api_version: &str) -> &str {
    api_version.rsplit('/').next().unwrap_or_default()
}

pub fn kind_of(group_kind: &str) -> &str {
    group_kind.split(['.', '/']).next().unwrap_or_default()
}

/// Whether the group is one of those that Kubernetes keeps for itself.
pub fn is_built_in(group: &str) -> bool {
    !group.contains('.') || group.ends_with(".k8s.io")
}

pub fn is_api_version(text: &str) -> bool {
    match text.split_once('/') {
        Some((group, version)) => is_dns_name(group) && is_dns_label(version),
        None => is_dns_label(text),
    }
}

pub fn is_kind(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_uppercase()) && is_dns_label(&text.to_ascii_lowercase())
}
