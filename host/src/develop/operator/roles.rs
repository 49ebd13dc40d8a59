//! Finds the manager's roles. Rendered manifests also have roles for its users, and for other accounts.

use anyhow::ensure;
use serde_json::Value;

use super::documents::Documents;
use crate::common::json::Json;
use crate::develop::tools::warn;

const BINDINGS: [&str; 2] = ["ClusterRoleBinding", "RoleBinding"];

pub struct Role<'a> {
    pub name: &'a str,
    pub object: &'a Value,
    /// Whether its rules hold in one namespace only.
    pub is_local: bool,
}

/// The roles for the whole cluster come first. Where the manifests have no bindings, every role counts.
pub fn of_manager(documents: &Documents) -> anyhow::Result<Vec<Role<'_>>> {
    let deployment = documents.of_kinds(&["Deployment"]).next();
    let account =
        deployment.and_then(|each| each["spec"]["template"]["spec"].get("serviceAccountName"));
    let is_for_manager = |binding: &&Value| {
        account.is_none_or(|account| {
            binding["subjects"].items().iter().any(|each| each["name"] == *account)
        })
    };
    let has_bindings = documents.of_kinds(&BINDINGS).next().is_some();
    let mut bindings = Vec::from_iter(documents.of_kinds(&BINDINGS).filter(is_for_manager));
    let mut roles = Vec::new();
    for object in documents.of_kinds(&["ClusterRole", "Role"]) {
        let name = object["metadata"]["name"].text();
        let binds = |binding: &mut &Value| {
            let [own, other] = [object, binding].map(|each| &each["metadata"]["namespace"]);
            let is_elsewhere =
                object["kind"] == "Role" && own.is_string() && other.is_string() && own != other;
            binding["roleRef"]["name"] == name
                && binding["roleRef"]["kind"] == object["kind"]
                && !is_elsewhere
        };
        let own = Vec::from_iter(bindings.extract_if(.., binds));
        let is_local = object["kind"] == "Role"
            || (has_bindings && own.iter().all(|binding| binding["kind"] == "RoleBinding"));
        // The host elects its own leader, so the operator needs no role for that.
        let is_for_election = is_local && name.replace('-', "").contains("leaderelection");
        if (has_bindings && own.is_empty()) || is_for_election {
            continue;
        }
        ensure!(
            object.get("aggregationRule").is_none(),
            "the cluster fills in the rules of the role {name}; write them out in a copy of the manifests, and pass that as --manifests"
        );
        roles.push(Role { name, object, is_local });
    }
    for binding in bindings {
        let name = binding["roleRef"]["name"].text();
        warn(&format!(
            "the manifests bind the role {name} and do not define it, so the plugin does not get its rules"
        ));
    }
    roles.sort_by_key(|role| role.is_local);
    Ok(roles)
}

#[test]
fn roles_of_one_name_in_two_namespaces_both_count() {
    let pair = |namespace: &str| {
        let metadata = format!("metadata: {{name: r, namespace: {namespace}}}");
        format!(
            "---\n{{kind: Role, {metadata}}}\n---\n{{kind: RoleBinding, {metadata}, roleRef: {{kind: Role, name: r}}}}\n"
        )
    };
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pair("a") + &pair("b")).unwrap();
    let documents = Documents::given(&[file.path().into()]).unwrap();
    assert_eq!(of_manager(&documents).unwrap().len(), 2);
}
