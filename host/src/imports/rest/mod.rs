//! The `rest` import: a request by its path becomes the typed request that every other import makes.

mod delete;
mod read;
mod write;

use std::sync::Arc;

use serde_json::{Value, json};

use super::server;
use crate::client::request::Response;
use crate::client::{Api, discovery};
use crate::cluster::resource::group_version_path;
use crate::cluster::{Key, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::seam::effect::{Kind, Options, Reply, Target};
use crate::seam::rest::{Place, RestRequest, Route, unsupported};

/// A request whose path has been resolved.
struct Call<'a> {
    api: &'a Api,
    request: &'a RestRequest,
    query: Options,
    place: Place,
    resource: Arc<Resource>,
}

fn no_such_resource() -> Failure {
    Failure::new(Reason::NotFound, "the server could not find the requested resource")
        .with_code(404)
}

/// `owner` is the object that is being reconciled.
pub async fn perform(api: &Api, owner: &Key, request: &RestRequest) -> Result<Reply, Failure> {
    request.options.only(&["content-type", "cached", "metadata-only", "term"])?;
    let place = match request.route()? {
        Route::Discovery(path) if request.method == "GET" => {
            return Ok(Reply::Object(discover(api, &path).await?.to_string().into()));
        }
        Route::Discovery(_) => return Err(unsupported(request, "discovery can only be read")),
        Route::Objects(place) => place,
    };
    let resource = resolve(api, &place).await?;
    if !resource.namespaced && !place.namespace.is_empty() {
        return Err(no_such_resource());
    }
    let call = Call { api, request, query: request.query(), place, resource };
    match (&*request.method, &*call.place.subresource) {
        ("GET", _) => call.read().await,
        ("DELETE", "") | ("POST", "eviction") => call.delete(owner).await,
        ("POST" | "PUT" | "PATCH", _) => call.write().await,
        _ => Err(unsupported(request, "a plugin cannot use this method there")),
    }
}

/// A revision starts before its CRDs are installed, so its own kinds always count as served.
async fn discover(api: &Api, path: &str) -> Result<Value, Failure> {
    let served = server::document(api, path).await?;
    discovery::with_kinds(path, &served, api.env.manifest.defined_kinds())
        .ok_or_else(no_such_resource)
}

async fn resolve(
    api: &Api,
    Place { api_version, plural, .. }: &Place,
) -> Result<Arc<Resource>, Failure> {
    let named = (api_version.clone(), plural.clone());
    let known = api.env.kinds.lock().get(&named).cloned();
    let kind = match known {
        Some(kind) => kind,
        None => {
            let list = discover(api, &group_version_path(api_version)).await?;
            let entry = list["resources"].items().iter().find(|each| each["name"] == *plural);
            let kind = entry.ok_or_else(no_such_resource)?["kind"].text().to_owned();
            api.env.kinds.lock().insert(named, kind.clone());
            kind
        }
    };
    let resource = api.resolve(&Kind { api_version: api_version.clone(), kind }).await?;
    // Two resources of one group version may have the same kind.
    Ok(if resource.plural == *plural {
        resource
    } else {
        Arc::new(Resource { plural: plural.clone(), ..Resource::clone(&resource) })
    })
}

impl Call<'_> {
    async fn key(&self, name: &str) -> Result<Key, Failure> {
        let Resource { api_version, kind, .. } = Resource::clone(&self.resource);
        let target =
            Target { kind: Kind { api_version, kind }, namespace: None, name: name.into() };
        Ok(self.api.locate(&target, &self.place.namespace).await?.1)
    }

    fn body(&self) -> Result<Value, Failure> {
        match &*self.request.body {
            "" => Ok(Value::Null),
            text => serde_json::from_str(text)
                .map_err(|error| Failure::bad_request(format!("the body: {error}"))),
        }
    }

    fn parameter(&self, name: &str) -> &str {
        self.query.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    /// In the API server's words.
    fn not_found(&self) -> Failure {
        let (name, plural, group) =
            (&self.place.name, &self.resource.plural, self.resource.group());
        let resource = format!("{plural}.{group}");
        let details = json!({ "name": name, "group": group, "kind": plural }).to_string();
        let failure =
            Failure::not_found(format_args!("{} {name:?}", resource.trim_end_matches('.')));
        Failure { details: Some(details.into()), ..failure }
    }

    fn reply(&self, response: Response) -> Result<Reply, Failure> {
        Ok(Reply::Object(match response {
            Response::Object(object) => object.json.get(),
            Response::Whole(document) => document.to_string().into(),
            Response::Absent => return Err(self.not_found()),
            Response::Deleted | Response::Objects { .. } | Response::Output(_) => {
                r#"{"kind":"Status","apiVersion":"v1","status":"Success"}"#.into()
            }
        }))
    }
}
