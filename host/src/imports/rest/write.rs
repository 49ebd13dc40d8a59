//! POST, PUT and PATCH.

use super::Call;
use crate::client::request::{ApiRequest, PatchType, Question, Subresource, Verb, Verbatim};
use crate::cluster::request::{APPLY, JSON_PATCH, MERGE_PATCH, STRATEGIC_PATCH};
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::seam::effect::Reply;
use crate::seam::rest::unsupported;

const PARAMETERS: [&str; 3] = ["fieldManager", "fieldValidation", "force"];

impl Call<'_> {
    pub(super) async fn write(&self) -> Result<Reply, Failure> {
        let (body, method) = (self.body()?, &*self.request.method);
        let subresource = match &*self.place.subresource {
            "" => Subresource::None,
            "status" => Subresource::Status,
            "scale" => Subresource::Scale,
            "token" if self.place.is_review() => Subresource::Token,
            _ => Subresource::Other,
        };
        let is_collection = method == "POST" && subresource == Subresource::None;
        if is_collection != self.place.name.is_empty() {
            return Err(unsupported(self.request, "a plugin cannot use this method there"));
        }
        // The guard must see the name of a Namespace that is created.
        let name = match body["metadata"]["name"].text() {
            _ if !is_collection => &self.place.name,
            "" => body["metadata"]["generateName"].text(),
            name => name,
        };
        let key = match is_collection && (name.is_empty() || self.place.is_review()) {
            true => self.api.collection(&self.resource, &self.place.namespace)?,
            false => self.key(name).await?,
        };
        let content_type = self.request.options.get("content-type").unwrap_or_default();
        let verb = match (method, content_type.split(';').next().unwrap_or_default().trim()) {
            ("POST", _) if self.place.is_review() => Verb::Ask(Question::Review(body)),
            ("POST", _) => Verb::Create(body),
            ("PUT", _) => Verb::Update(body),
            (_, APPLY) => Verb::Apply(body),
            (_, MERGE_PATCH) => Verb::Patch(PatchType::Merge, body),
            (_, JSON_PATCH) => Verb::Patch(PatchType::Json, body),
            (_, STRATEGIC_PATCH) => Verb::Patch(PatchType::Strategic, body),
            (_, other) => {
                return Err(unsupported(
                    self.request,
                    &format!("a patch cannot have the content type {other:?}"),
                ));
            }
        };
        let verbatim = Verbatim {
            subresource: self.place.subresource.clone(),
            parameters: PARAMETERS.map(|name| (name, self.parameter(name).to_owned())).into(),
            grace_period: None,
        };
        let request = ApiRequest {
            subresource,
            dry_run: !self.parameter("dryRun").is_empty(),
            verbatim: Some(verbatim),
            ..ApiRequest::new(&self.resource, &key, verb)
        };
        self.reply(self.api.send(&request).await?)
    }
}
