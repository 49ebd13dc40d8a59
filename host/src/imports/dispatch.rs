//! Hands each effect to what carries it out.

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;

use super::outside::Outside;
use super::{children, objects, pods, read, rest, server};
use crate::client::Api;
use crate::cluster::Object;
use crate::cluster::deletion::DeleteReason;
use crate::common::failure::{Failure, Reason};
use crate::managed::{Subject, apply, collector, create, finalizer, holds, status};
use crate::seam::Effects;
use crate::seam::effect::{Answer, Effect, Reply, Target};
use crate::seam::report::Report;
use crate::seam::secrets::Secrets;

/// The world of a call to `reconcile` or `finalize`.
pub struct Reconciling {
    pub subject: Arc<Subject>,
    pub outside: Arc<dyn Outside>,
}

/// The world of a call that only reads: an admission webhook, `start` or `route`.
pub struct Admitting {
    pub api: Arc<Api>,
    /// That of the object under review.
    pub namespace: String,
    pub outside: Arc<dyn Outside>,
}

async fn perform(
    api: &Api,
    beside: &str,
    subject: Option<&Subject>,
    outside: &dyn Outside,
    effect: &Effect,
) -> Result<Reply, Failure> {
    let reply = |object: Arc<Object>| Reply::Object(object.json.get());
    let optional = |object: Option<Arc<Object>>| object.map_or(Reply::Nothing, reply);
    let owner = || {
        let refusal = || format!("only a reconcile or a finalize may use {}", effect.verb());
        subject.ok_or_else(|| Failure::new(Reason::NotAllowed, refusal()))
    };
    match effect {
        Effect::Get { target, options } => read::get(api, beside, target, options).await,
        Effect::List { kind, options } => read::list(api, beside, kind, options).await,
        Effect::Serves { kind } => read::serves(api, kind).await,
        Effect::Apply { object, options } => {
            apply::apply(owner()?, object, options).await.map(reply)
        }
        Effect::Create { object, options } => {
            create::create(owner()?, object, options).await.map(reply)
        }
        Effect::Patch { target, patch, options } => {
            objects::patch(owner()?, target, patch, options).await.map(reply)
        }
        Effect::Delete { target, options } => {
            objects::delete(owner()?, target, options, DeleteReason::Requested)
                .await
                .map(Reply::Flag)
        }
        Effect::Scale { target, replicas } => {
            objects::scale(owner()?, target, *replicas).await.map(|()| Reply::Nothing)
        }
        Effect::Prune { kind, options } => {
            collector::prune(owner()?, kind, options).await.map(Reply::Names)
        }
        Effect::GetChild { target, options } => {
            children::get(owner()?, target, options).await.map(optional)
        }
        Effect::ListChildren { kind, options } => {
            let all = children::list(owner()?, kind, options).await?;
            Ok(Reply::Page { items: all.iter().map(|each| each.json.get()).collect(), next: None })
        }
        Effect::Retain { target, options } => {
            children::retain(owner()?, target, options).await.map(reply)
        }
        Effect::Hold { target, options } => {
            holds::hold(owner()?, target, options).await.map(optional)
        }
        Effect::SaveStatus { .. } => {
            Err(Failure::new(Reason::NotAllowed, "this call has no status"))
        }
        Effect::Exec(request) => pods::exec(owner()?, request).await,
        Effect::Logs { target, options } => pods::logs(api, beside, target, options).await,
        Effect::Evict { target, options } => {
            pods::evict(owner()?, target, options).await.map(Reply::Flag)
        }
        Effect::Review { object, options } => server::review(api, beside, object, options).await,
        Effect::Version => server::version(api).await,
        Effect::ApiVersions => server::api_versions(api).await,
        Effect::ApiResources { api_version } => server::api_resources(api, api_version).await,
        Effect::Http(request) => outside.http(api, beside, request).await,
        Effect::Rest(request) => {
            let owner = subject.map(|subject| subject.id.key.clone()).unwrap_or_default();
            rest::perform(api, &owner, request).await
        }
        Effect::Sleep { nanos } => {
            outside.sleep(Duration::from_nanos(*nanos)).await;
            Ok(Reply::Nothing)
        }
        Effect::Now | Effect::Monotonic | Effect::Random { .. } => outside.sense(effect),
    }
}

impl Effects for Reconciling {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            let Self { subject, outside } = self;
            let needs_finalizer = effect.writes() || matches!(effect, Effect::Http(_));
            let held = if needs_finalizer { finalizer::hold(subject).await } else { Ok(()) };
            let sent_before = subject.api.journal().sent;
            let result = match held {
                Ok(()) => {
                    perform(
                        &subject.api,
                        subject.id.key.namespace(),
                        Some(subject),
                        &**outside,
                        effect,
                    )
                    .await
                }
                Err(failure) => Err(failure),
            };
            // The plugin may go on after the failure, and it still wants this child.
            if let (Err(_), Effect::Apply { object, .. } | Effect::Create { object, .. }) =
                (&result, effect)
            {
                let target = Target::of(&serde_json::from_str(object).unwrap_or_default());
                subject.progress.lock().attempted.push(target);
            }
            Answer { result, sent: subject.api.journal().sent > sent_before }
        })
    }

    fn save_status<'a>(
        &'a self,
        _: &'a Effect,
        report: &'a Report,
        secrets: &'a Secrets,
    ) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            let Self { subject, outside } = self;
            let sent_before = subject.api.journal().sent;
            let result = status::save(subject, report, secrets, &outside.timestamp()).await;
            let sent = subject.api.journal().sent > sent_before;
            Answer { result: result.map(|()| Reply::Nothing), sent }
        })
    }
}

impl Effects for Admitting {
    fn perform<'a>(&'a self, effect: &'a Effect) -> BoxFuture<'a, Answer> {
        Box::pin(async move {
            perform(&self.api, &self.namespace, None, &*self.outside, effect).await.into()
        })
    }
}
