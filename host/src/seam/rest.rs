//! A request of the `rest` import: what its path names, and how its failure is told.

use std::fmt;
use std::sync::Arc;

use percent_encoding::percent_decode_str;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::options::Options;
use crate::common::failure::{Failure, Reason};
use crate::common::names;

/// Nothing of these groups is ever stored.
pub const REVIEW_GROUPS: [&str; 2] = ["authorization.k8s.io", "authentication.k8s.io"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RestRequest {
    pub method: String,
    /// With its query.
    pub path: String,
    /// JSON, or empty.
    pub body: Arc<str>,
    pub options: Options,
}

#[derive(Debug, PartialEq)]
pub enum Route {
    /// By its path.
    Discovery(String),
    Objects(Place),
}

/// Each part is empty where the path has none.
#[derive(Debug, Default, PartialEq)]
pub struct Place {
    pub api_version: String,
    pub namespace: String,
    pub plural: String,
    pub name: String,
    pub subresource: String,
}

pub fn unsupported(what: impl fmt::Display, remedy: &str) -> Failure {
    Failure::new(Reason::Unsupported, format!("{what}: {remedy}")).with_code(405)
}

impl Place {
    pub fn is_review(&self) -> bool {
        REVIEW_GROUPS.contains(&names::group_of(&self.api_version))
            || (self.api_version == "v1" && self.subresource == "token")
    }
}

impl RestRequest {
    pub fn query(&self) -> Options {
        let query = self.path.split_once('?').map_or("", |(_, query)| query);
        Options(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    /// The host builds its own path from the parts, so nothing else of this one reaches the server.
    pub fn route(&self) -> Result<Route, Failure> {
        let path = self.path.split('?').next().unwrap_or_default().trim_end_matches('/');
        let decoded = path.split('/').map(|part| percent_decode_str(part).decode_utf8_lossy());
        let decoded = Vec::from_iter(decoded);
        let parts = Vec::from_iter(decoded.iter().map(|part| &**part));
        let unknown = || {
            unsupported(
                self,
                "a plugin can use the API's resources and discovery, and no other path",
            )
        };
        let (api_version, rest) = match parts[..] {
            ["", "version" | "api" | "apis"] => return Ok(Route::Discovery(parts.join("/"))),
            ["", "apis", group] if names::is_dns_name(group) => {
                return Ok(Route::Discovery(parts.join("/")));
            }
            ["", "api", version, ref rest @ ..] if !version.contains('/') => (version.into(), rest),
            ["", "apis", group, version, ref rest @ ..] => (format!("{group}/{version}"), rest),
            _ => return Err(unknown()),
        };
        if !names::is_api_version(&api_version) {
            return Err(Failure::not_found(path));
        }
        let (namespace, rest) = match rest {
            [] => return Ok(Route::Discovery(parts.join("/"))),
            ["namespaces", _, "status" | "finalize"] => ("", rest),
            ["namespaces", namespace, rest @ ..] if !rest.is_empty() => (*namespace, rest),
            _ => ("", rest),
        };
        let part = |at: usize| rest.get(at).copied().unwrap_or_default().to_owned();
        let is_watched =
            self.query().get("watch").is_some_and(|value| !["false", "0"].contains(&value));
        if is_watched || rest[0] == "watch" {
            let remedy =
                "nothing runs between a plugin's calls; have the controller watch the kind instead";
            return Err(unsupported(format_args!("a watch of {path}"), remedy));
        }
        if rest.len() > 3 || ["proxy", "portforward", "attach", "exec"].contains(&&*part(2)) {
            return Err(unsupported(
                self,
                "a plugin has no streams or proxies; use net/http with a granted Service",
            ));
        }
        if rest.contains(&"") || (rest.len() == 3 && !names::is_dns_label(rest[2])) {
            return Err(unknown());
        }
        let (plural, name, subresource) = (part(0), part(1), part(2));
        Ok(Route::Objects(Place {
            api_version,
            namespace: namespace.into(),
            plural,
            name,
            subresource,
        }))
    }

    fn place_is(&self, test: impl Fn(&Place) -> bool) -> bool {
        matches!(self.route(), Ok(Route::Objects(place)) if test(&place))
    }

    pub fn is_review(&self) -> bool {
        self.method == "POST" && self.place_is(Place::is_review)
    }

    pub fn writes(&self) -> bool {
        self.method != "GET" && !self.is_review()
    }

    /// A patch of a Secret does not say what it is.
    pub fn is_of_secret(&self) -> bool {
        !self.body.is_empty()
            && self.place_is(|place| (&*place.api_version, &*place.plural) == ("v1", "secrets"))
    }
}

impl fmt::Display for RestRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = if self.method == "GET" {
            &self.path
        } else {
            self.path.split('?').next().unwrap_or_default()
        };
        write!(f, "{} {}", self.method, percent_decode_str(path).decode_utf8_lossy())
    }
}

/// The HTTP status and the Status with which the API server would tell of it.
pub fn status_of(failure: &Failure) -> (u16, Value) {
    let code = match failure.code {
        400.. => failure.code,
        _ if failure.is_transient() => 503,
        _ if failure.is(Reason::NotAllowed) || failure.is(Reason::DeleteRefused) => 403,
        _ => 500,
    };
    let details =
        failure.details.as_ref().and_then(|json| serde_json::from_str::<Value>(json).ok());
    let status = json!({
        "kind": "Status", "apiVersion": "v1", "status": "Failure",
        "code": code, "reason": failure.reason, "message": failure.message, "details": details,
    });
    (code, status)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(path: &str) -> Result<Route, Failure> {
        let (body, options) = Default::default();
        RestRequest { method: "GET".into(), path: path.into(), body, options }.route()
    }

    #[test]
    fn a_path_is_split_as_the_api_server_splits_it() {
        for (path, parts) in [
            ("/api/v1/namespaces", ["v1", "", "namespaces", "", ""]),
            ("/api/v1/namespaces/a?timeout=1s", ["v1", "", "namespaces", "a", ""]),
            ("/api/v1/namespaces/a/finalize", ["v1", "", "namespaces", "a", "finalize"]),
            ("/api/v1/namespaces/a/pods?watch=false", ["v1", "a", "pods", "", ""]),
            (
                "/apis/apps/v1/namespaces/a/deployments/b%3Ac/scale",
                ["apps/v1", "a", "deployments", "b:c", "scale"],
            ),
        ] {
            let [api_version, namespace, plural, name, subresource] = parts.map(String::from);
            assert_eq!(
                route(path),
                Ok(Route::Objects(Place { api_version, namespace, plural, name, subresource }))
            );
        }
        assert_eq!(route("/apis/apps/v1/"), Ok(Route::Discovery("/apis/apps/v1".into())));
    }

    #[test]
    fn streams_and_other_paths_are_refused() {
        for path in [
            "/api/v1/pods?watch=true",
            "/api/v1/watch/pods",
            "/api/v1/nodes/a/proxy/logs",
            "/api/v1/namespaces/a/pods/b/%65xec",
            "/api/v1/namespaces/a/pods/b/..%2Fc",
            "/api/v1/namespaces/a//b",
            "/metrics",
            "",
        ] {
            assert!(route(path).is_err_and(|failure| failure.is(Reason::Unsupported)), "{path}");
        }
    }
}
