//! DELETE of an object or a collection, and eviction.

use serde::Deserialize;
use serde_json::Value;

use super::Call;
use crate::client::request::{ApiRequest, Response, Verb, Verbatim};
use crate::cluster::Key;
use crate::cluster::deletion::DeleteReason;
use crate::common::failure::{Failure, Origin, Reason};
use crate::common::json;
use crate::seam::effect::Reply;
use crate::seam::rest::unsupported;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct DeleteOptions {
    propagation_policy: Option<String>,
    orphan_dependents: Option<bool>,
    grace_period_seconds: Option<i64>,
    preconditions: Preconditions,
    dry_run: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
struct Preconditions {
    uid: Option<String>,
    resource_version: Option<String>,
}

impl Call<'_> {
    /// The API server reads them from the body, and from the query if there is none.
    fn delete_options(&self) -> Result<DeleteOptions, Failure> {
        let mut body = self.body()?;
        json::drop_nulls(&mut body);
        let given = if self.place.subresource.is_empty() { &body } else { &body["deleteOptions"] };
        let mut options = match given {
            Value::Null => DeleteOptions {
                propagation_policy: self.query.parsed("propagationPolicy")?,
                orphan_dependents: self.query.parsed("orphanDependents")?,
                grace_period_seconds: self.query.parsed("gracePeriodSeconds")?,
                ..DeleteOptions::default()
            },
            _ => json::decode(given.clone()).map_err(Failure::bad_request)?,
        };
        options.dry_run.extend(self.query.get("dryRun").map(String::from));
        Ok(options)
    }

    fn deletion(&self, key: &Key, owner: &Key) -> Result<ApiRequest, Failure> {
        let options = self.delete_options()?;
        let by_flag = options
            .orphan_dependents
            .map(|orphans| if orphans { "Orphan" } else { "Background" }.into());
        let propagation = options.propagation_policy.or(by_flag).unwrap_or_default();
        let reason = if self.place.subresource.is_empty() {
            DeleteReason::Requested
        } else {
            DeleteReason::Evicted
        };
        let version = options.preconditions.resource_version.map(|text| text.parse()).transpose();
        let version = version.map_err(|_| {
            unsupported(self.request, "a precondition's resourceVersion must be a number")
        })?;
        Ok(ApiRequest {
            dry_run: !options.dry_run.is_empty(),
            expected: (options.preconditions.uid, version),
            verbatim: Some(Verbatim {
                grace_period: options.grace_period_seconds,
                ..Verbatim::default()
            }),
            ..ApiRequest::new(
                &self.resource,
                key,
                Verb::Delete { reason, owner: owner.clone(), propagation },
            )
        })
    }

    pub(super) async fn delete(&self, owner: &Key) -> Result<Reply, Failure> {
        if !self.place.name.is_empty() {
            let request = self.deletion(&self.key(&self.place.name).await?, owner)?;
            return self.reply(self.api.send(&request).await?);
        }
        // The API server has neither path, and an operator that asks for one has lost its namespace.
        if (self.resource.namespaced && self.place.namespace.is_empty())
            || &*self.resource.group_kind == "Namespace"
        {
            let message = "the server does not allow this method on the requested resource";
            return Err(Failure::of(Origin::Host, 405, "MethodNotAllowed".into(), message.into()));
        }
        // The API server would delete only that page.
        if !["", "0"].contains(&self.parameter("limit")) || !self.parameter("continue").is_empty() {
            let problem =
                "a plugin cannot delete one page of a collection; list it, and delete each object";
            return Err(unsupported(self.request, problem));
        }
        // The objects are deleted one at a time, so that the guard and the journal see each.
        let (query, mut next) = (self.list_query()?, None);
        loop {
            let page;
            (page, next) = self.page(&query, next.as_deref()).await?;
            for object in page {
                let mut request = self.deletion(&object.key, owner)?;
                let is_conditional = request.expected != (None, None);
                request.expected.0.get_or_insert(object.uid.to_string());
                match self.api.send(&ApiRequest { before: Some(object), ..request }).await {
                    // Another object has taken its name since the list.
                    Err(failure) if failure.is(Reason::Conflict) && !is_conditional => {}
                    result => drop(result?),
                }
            }
            if next.is_none() {
                return self.reply(Response::Deleted);
            }
        }
    }
}
