//! Finds the logins for a repository in a pull Secret, by the kubelet's rules.

use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use oci_client::Reference;
use oci_client::secrets::RegistryAuth;
use serde_json::Value;
use wildmatch::WildMatch;

use crate::common::json::Json;

/// Every login that matches, with the most specific first.
pub fn logins(secret: &Value, reference: &Reference) -> Vec<RegistryAuth> {
    let file = |key: &str| -> Option<Value> {
        serde_json::from_slice(&BASE64_STANDARD.decode(secret["data"][key].text()).ok()?).ok()
    };
    let entries = file(".dockerconfigjson").and_then(|mut config| config.remove("auths"));
    let entries = entries.or_else(|| file(".dockercfg")).unwrap_or_default();
    let mut entries = Vec::from_iter(
        entries.as_object().into_iter().flatten().map(|(server, entry)| (scope_of(server), entry)),
    );
    // In reverse order, a path comes before its prefixes, and a name before a wildcard.
    entries.sort_by(|(one, _), (other, _)| other.cmp(one));
    let matching = |registry: &str| {
        let covering = entries.iter().filter(|(scope, _)| covers(*scope, registry, reference));
        Vec::from_iter(covering.filter_map(|(_, entry)| login(entry)))
    };
    // Docker Hub has a second name, under which `docker login` stores it.
    let found = matching(reference.registry());
    if found.is_empty() { matching(reference.resolve_registry()) } else { found }
}

/// The host and the path of an entry's key, less the version of the registry's API.
fn scope_of(server: &str) -> (&str, &str) {
    let server = server.trim_start_matches("https://").trim_start_matches("http://");
    let (host, path) = server.split_once('/').unwrap_or((server, ""));
    (host, path.strip_prefix("v1/").or(path.strip_prefix("v2/")).unwrap_or(path))
}

fn covers((host, path): (&str, &str), registry: &str, reference: &Reference) -> bool {
    let (patterns, port) = host.split_once(':').unwrap_or((host, ""));
    let (labels, registry_port) = registry.split_once(':').unwrap_or((registry, ""));
    let (patterns, labels) = (patterns.split('.'), labels.split('.'));
    port == registry_port
        && reference.repository().starts_with(path)
        && patterns.clone().count() == labels.clone().count()
        && patterns.zip(labels).all(|(pattern, label)| WildMatch::new(pattern).matches(label))
}

fn login(entry: &Value) -> Option<RegistryAuth> {
    let pair = match entry["auth"].text().trim_end_matches('=') {
        "" => format!("{}:{}", entry["username"].as_str()?, entry["password"].text()),
        encoded => String::from_utf8(BASE64_STANDARD_NO_PAD.decode(encoded).ok()?).ok()?,
    };
    pair.split_once(':').map(|(user, password)| RegistryAuth::Basic(user.into(), password.into()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn secret(key: &str, file: &Value) -> Value {
        json!({ "data": { key: BASE64_STANDARD.encode(file.to_string()) } })
    }

    /// The positions of the keys whose logins are tried, in that order.
    fn tried(keys: &[&str], reference: &str) -> Vec<String> {
        let entry = |(at, key): (usize, &&str)| {
            (key.to_string(), json!({ "username": at.to_string(), "password": "a:b" }))
        };
        let auths = Value::Object(keys.iter().enumerate().map(entry).collect());
        let secret = secret(".dockerconfigjson", &json!({ "auths": auths }));
        let user = |login| match login {
            RegistryAuth::Basic(user, password) if password == "a:b" => user,
            other => panic!("{other:?}"),
        };
        logins(&secret, &reference.parse().unwrap()).into_iter().map(user).collect()
    }

    #[test]
    fn the_longest_path_comes_first_and_other_paths_are_left_out() {
        let keys = ["r.io", "r.io/a", "https://r.io/v2/b", "r.io/b/c", "*.io"];
        assert_eq!(tried(&keys, "r.io/b/c/plugin:1"), ["3", "2", "0", "4"]);
        assert!(tried(&["r.io/a"], "r.io/b/plugin:1").is_empty());
    }

    #[test]
    fn a_wildcard_stands_for_one_label_and_the_port_must_be_the_same() {
        let keys = ["*.r.io", "*.io", "eu-*.r.io", "eu-1.r.io:5000", "*.*.r.io"];
        assert_eq!(tried(&keys, "eu-1.r.io/plugin"), ["2", "0"]);
        assert_eq!(tried(&keys, "eu-1.r.io:5000/plugin"), ["3"]);
    }

    #[test]
    fn docker_hub_is_found_under_both_names() {
        assert_eq!(tried(&["https://index.docker.io/v1/"], "team/plugin"), ["0"]);
        assert_eq!(tried(&["docker.io/team"], "team/plugin"), ["0"]);
    }

    #[test]
    fn the_older_type_of_secret_is_read_and_auth_overrides_the_other_fields() {
        let entry = json!({ "auth": "dXNlcjpwdw==", "username": "stale", "password": "stale" });
        let secret = secret(".dockercfg", &json!({ "r.io": entry }));
        let login = RegistryAuth::Basic("user".into(), "pw".into());
        assert_eq!(logins(&secret, &"r.io/plugin".parse().unwrap()), [login]);
    }
}
