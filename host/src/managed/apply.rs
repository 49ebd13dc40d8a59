//! Server-side apply of a child, sent only when it would change something.

use std::sync::Arc;

use serde_json::Value;

use super::child::Child;
use super::ownership::{self, Claim};
use super::subject::Subject;
use super::{compare, finalizer, initial, recreate, repair, takeover};
use crate::client::request::{ApiRequest, Precondition, Source, Subresource, Verb};
use crate::cluster::Object;
use crate::cluster::object::Part;
use crate::cluster::owner::Binding;
use crate::common::failure::{Failure, Origin, Problem};
use crate::common::json::Json;
use crate::seam::effect::Options;

const ATTEMPTS: usize = 3;

/// Whether the object is no longer the one that the write was meant for.
fn is_stale(failure: &Failure) -> bool {
    failure.origin == Origin::ApiServer
        && (failure.code == 409
            || failure.faults().iter().any(|fault| fault.path == "metadata.uid"))
}

fn is_immutable<T>(result: &Result<T, Failure>) -> bool {
    result.as_ref().is_err_and(|failure| {
        !is_stale(failure) && failure.fields(Problem::Immutable).next().is_some()
    })
}

pub async fn apply(
    subject: &Subject,
    json: &str,
    options: &Options,
) -> Result<Arc<Object>, Failure> {
    options.only(&["adopt", "retain", "recreate", "initial", "keep-nulls"])?;
    // Most of them matter only later, when a slip would be harder to trace.
    options.flag("adopt").and(options.flag("recreate"))?;
    if let Some(pointer) = options.all("initial").find(|pointer| !pointer.starts_with('/')) {
        return Err(Failure::bad_request(format!("initial: {pointer:?} is not a JSON pointer")));
    }
    let child = Child::new(subject, json, options, "name").await?;
    subject.progress.lock().applied.insert(child.id());
    finalizer::hold_for(subject, &child).await?;
    let apply = Apply { subject, child: &child, options };
    let (mut source, mut attempts) = (Source::Children, 1);
    let applied = loop {
        let result = match subject.api.get(&child.resource, &child.key, source).await? {
            None => apply.create().await,
            Some(live) => apply.update(live).await,
        };
        match result {
            Err(failure) if is_stale(&failure) && attempts < ATTEMPTS => {
                (source, attempts) = (Source::Server, attempts + 1)
            }
            result => break result?,
        }
    };
    let applied = takeover::cut_loose(subject, &child, applied).await?;
    subject.note_child(&child.resource, &applied);
    Ok(applied)
}

struct Apply<'a> {
    subject: &'a Subject,
    child: &'a Child,
    options: &'a Options,
}

impl Apply<'_> {
    fn remember(&self, desired: &Value, settled: &Arc<Object>) {
        self.subject.progress.lock().memos.remember(
            self.child.id(),
            Subresource::None,
            desired,
            settled,
        );
    }

    async fn create(&self) -> Result<Arc<Object>, Failure> {
        let Self { subject, child, .. } = *self;
        let request =
            ApiRequest::apply_new(&child.resource, &child.key, child.desired(subject, None));
        let created = subject.write(&request).await?;
        request.body().inspect(|desired| self.remember(desired, &created));
        Ok(created)
    }

    async fn update(&self, mut live: Arc<Object>) -> Result<Arc<Object>, Failure> {
        let Self { subject, child, options } = *self;
        let claim = ownership::claim(subject, child, &live, options.flag("adopt")?)?;
        if claim == Claim::Restored && subject.object.deleting {
            // It was orphaned, and binding it again would have it collected.
            subject.skip_write();
            return Ok(live);
        }
        if claim != Claim::Own {
            subject.confirm_alive().await?;
        }
        let is_new_to_plugin = matches!(claim, Claim::Inherited | Claim::Adopted);
        // This is done once. If the apply fails, a second try must not take another manager's fields.
        if !live.is_managed(Part::Main) {
            live = takeover::hand_over(subject, child, &live, claim).await?;
        }
        let (desired, pinned) =
            initial::leave_to_others(child.desired(subject, Some(&live)), &live, options)?;
        let mut result = self.settle(&desired, &mut live, pinned).await;
        if is_immutable(&result) && live.deleting {
            return Err(recreate::waiting_for(child, &live));
        }
        if is_immutable(&result) && is_new_to_plugin {
            live = takeover::keep_the_rest(subject, child, &live).await?;
            result = self.settle(&desired, &mut live, pinned).await;
        }
        if is_immutable(&result)
            && let Some(admitted) = recreate::as_admitted(subject, child, &desired).await?
        {
            let second = self
                .settle(&admitted, &mut live, pinned)
                .await
                .inspect(|settled| self.remember(&desired, settled));
            if !second.as_ref().is_err_and(|failure| failure.code == 422) {
                result = second;
            }
        }
        match result {
            Err(failure) if is_stale(&failure) => Err(failure),
            Err(failure) if failure.fields(Problem::Immutable).next().is_some() => {
                self.replace(&live, claim, &failure).await
            }
            Err(failure) if failure.code == 422 => {
                match repair::take_obstacles(subject, child, &desired, &live, &failure).await? {
                    Some(mut live) => self.settle(&desired, &mut live, pinned).await,
                    None => Err(failure),
                }
            }
            Ok(applied) if claim == Claim::Restored => {
                takeover::take_back(subject, child, &applied).await
            }
            result => result,
        }
    }

    async fn replace(
        &self,
        live: &Arc<Object>,
        claim: Claim,
        failure: &Failure,
    ) -> Result<Arc<Object>, Failure> {
        let Self { subject, child, options } = *self;
        if !options.flag("recreate")? {
            return Err(recreate::refusal(
                child,
                failure,
                "delete it, or apply it with `recreate`",
            ));
        }
        if claim == Claim::Restored && !options.flag("adopt")? {
            return Err(recreate::refusal(
                child,
                failure,
                "the plugin did not make this one, so only a person may delete it",
            ));
        }
        if child.is_unedited(live) {
            let remedy = "the plugin wants what it applied before, so the difference is from admission or from someone else. Delete it to have it made anew";
            return Err(recreate::refusal(child, failure, remedy));
        }
        recreate::make_way(subject, child, live).await?;
        self.create().await
    }

    /// Sends the apply unless it would change nothing, and gives the object as it then is.
    async fn settle(
        &self,
        desired: &Value,
        live: &mut Arc<Object>,
        pinned: bool,
    ) -> Result<Arc<Object>, Failure> {
        let Self { subject, child, .. } = *self;
        let memo = subject.progress.lock().memos.about(&child.id(), Subresource::None, live);
        let mut request = ApiRequest::change(
            &child.resource,
            live,
            Precondition::Uid,
            Verb::Apply(desired.clone()),
        );
        request.may_recreate = self.options.flag("recreate")?;
        if compare::is_needless(&subject.api, &request, memo.as_ref()).await? {
            subject.skip_write();
            self.remember(desired, live);
            return Ok(live.clone());
        }
        *live = repair::take_aliases(subject, child, desired, live).await?;
        request.before = Some(live.clone());
        let mut noted = desired.clone();
        for (name, note) in child.notes(subject) {
            *noted.entry(&["metadata", "annotations", name]) = note.into();
        }
        request.verb = Verb::Apply(noted.clone());
        // The apply repeats the owner reference, which an orphaning delete may just have removed. A
        // precondition on the child's version rules that out. It would often conflict on a child whose
        // status keeps changing, so for such a child the host asks whether the owner is being deleted.
        let is_referred =
            live.owner.as_ref().is_some_and(|owner| owner.binding == Binding::Reference);
        let is_busy = child.resource.has_status && live.generation > 0 && !subject.object.deleting;
        if pinned || (is_referred && !is_busy) {
            request.precondition = Precondition::Version;
        } else if is_referred {
            subject.confirm_alive().await?;
        }
        let written = subject.write(&request).await?;
        let had_drifted = memo.is_some_and(|memo| memo.is_for(desired))
            || &*child.resource.group_kind == "Secret";
        if let Some(rival) = live.rival.as_ref().filter(|_| had_drifted) {
            subject.progress.lock().repaired.push((child.id(), rival.clone()));
        }
        self.remember(&noted, &written);
        Ok(written)
    }
}
