//! Writes the status of the object that was reconciled: after the call, and when the call asks.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::conditions::{self, Previous, Room, Sharing, Stage};
use super::subject::Subject;
use super::{compare, finalizer, status_patch};
use crate::client::request::{ApiRequest, Precondition, Subresource, Verb};
use crate::cluster::field_set;
use crate::cluster::object::Part;
use crate::common::failure::{Failure, Problem, Reason, found};
use crate::common::json::Json;
use crate::contract::manifest::CONDITION_DETAILS;
use crate::seam::mask::Mask;
use crate::seam::report::{Event, Report, Status};
use crate::seam::secrets::Secrets;

const CONDITIONS: &str = "status.conditions";
const OBSERVED_GENERATION: &str = "status.observedGeneration";
/// So many applies may meet an edit before the status is patched, which no edit elsewhere can stop.
const APPLIES: usize = 2;
/// A patch fails only if another writer has changed the very same part of the status.
const MOST_ATTEMPTS: usize = 16;

/// The conditions as they were before the write, and as the plugin wants them.
#[derive(Default)]
pub struct Written {
    before: Value,
    after: Value,
}

impl Written {
    pub fn shows(&self, failure: &Failure) -> bool {
        conditions::shows(&self.after, failure)
    }

    pub fn shows_pause(&self) -> bool {
        conditions::shows_pause(&self.after)
    }

    pub fn readiness(&self) -> Option<(&str, &str)> {
        conditions::readiness(&self.after).or_else(|| conditions::readiness(&self.before))
    }

    /// The Event for a change of `Ready`.
    pub fn transition(&self, failed: bool) -> Option<Event> {
        conditions::transition(&self.before, &self.after, failed)
    }
}

/// The host's name for a field of its own that the server found undeclared.
fn own_field(path: &str) -> Option<&str> {
    let detail = path
        .rsplit('.')
        .next()
        .filter(|field| path.starts_with(CONDITIONS) && CONDITION_DETAILS.contains(field));
    detail.or([CONDITIONS, OBSERVED_GENERATION].into_iter().find(|own| *own == path))
}

/// The report as it may be shown. `mask` is that of `secrets`.
pub fn public(subject: &Subject, report: &Report, secrets: &Secrets, mask: &Mask) -> Report {
    let mut report = report.clone();
    report.make_public(mask);
    // What was saved may be how the next call finds its step, so a wider mask must not change it.
    let saved = subject.progress.lock().saved.clone();
    if let Some((_, masked)) = saved.filter(|(given, _)| report.status.as_ref() == Some(given)) {
        report.status = Some(masked);
    } else if let Some(status) =
        report.status.as_mut().filter(|status| status.may_hold_any_of(mask))
    {
        let spec = subject.object.value().map(|mut object| object["spec"].take().to_string());
        let public_keys = &subject.api.env.public_secret_keys;
        status.mask(&secrets.mask_for_status(public_keys, &spec.unwrap_or_default()));
    }
    report
}

/// Writes what a call has reported so far. It succeeds only if the status is stored.
pub async fn save(
    subject: &Subject,
    given: &Report,
    secrets: &Secrets,
    now: &str,
) -> Result<(), Failure> {
    let report = &public(subject, given, secrets, &secrets.mask());
    // A step that follows may leave something for `finalize` to undo.
    finalizer::hold(subject).await?;
    subject.api.check_fence()?;
    let sent_before = subject.api.journal().sent;
    write(subject, report, Stage::Midway, now).await?;
    // With nothing to write, only the server can say that this object still exists.
    if subject.api.journal().sent == sent_before {
        subject.reread().await?;
    }
    subject.progress.lock().saved = given.status.clone().zip(report.status.clone());
    if subject.progress.lock().is_gone { Err(Failure::not_found(&subject.id)) } else { Ok(()) }
}

/// The schema of another's kind is not known, and the cluster's may be older than the plugin's own.
/// So the host learns from a refusal which of its fields to leave out.
pub async fn write(
    subject: &Subject,
    report: &Report,
    stage: Stage<'_>,
    now: &str,
) -> Result<Written, Failure> {
    let (undeclared, kind) = (&subject.api.env.undeclared, &subject.id.group_kind);
    let mut attempts = 1;
    loop {
        let mut lacking = undeclared.lock().get(kind).cloned().unwrap_or_default();
        lacking.extend(subject.controller.lacks_in_conditions.iter().map(|field| (*field).into()));
        let failure = match write_within(subject, report, stage, now, &lacking, attempts).await {
            Ok(written) => return Ok(written),
            Err(failure) if failure.is(Reason::Conflict) && attempts < MOST_ATTEMPTS => {
                if subject.reread().await?.is_none() {
                    return Ok(Written::default());
                }
                attempts += 1;
                continue;
            }
            Err(failure) => failure,
        };
        let news = failure
            .fields(Problem::Undeclared)
            .filter_map(own_field)
            .filter(|field| !lacking.contains(*field));
        let news: Vec<String> = news.map(String::from).collect();
        if news.is_empty() {
            return Err(failure.context("cannot write the status"));
        }
        undeclared.lock().entry(kind.clone()).or_default().extend(news);
    }
}

async fn write_within(
    subject: &Subject,
    report: &Report,
    stage: Stage<'_>,
    now: &str,
    lacking: &BTreeSet<String>,
    attempt: usize,
) -> Result<Written, Failure> {
    let Subject { resource, controller, id, .. } = subject;
    if !(controller.writes_status && resource.has_status) {
        return match report.status {
            None => Ok(Written::default()),
            Some(_) => Err(Failure::bad_request(format!(
                "a {} needs a status subresource for that, and the controller `writesStatus`",
                resource.kind
            ))),
        };
    }
    let room = Room {
        conditions: controller.has_conditions && !lacking.contains(CONDITIONS),
        observed_generation: controller.has_observed_generation
            && !lacking.contains(OBSERVED_GENERATION),
        lacking,
    };
    let current = subject.current();
    let live = current.status()?;
    let owned = current.owned_fields(Part::Status).and_then(|mut owned| owned.remove("f:status"));
    let ours = (owned.filter(|owned| !field_set::is_leaf(owned)))
        .map(|owned| field_set::extract(&live, &owned))
        .filter(Value::is_object)
        .unwrap_or_else(|| json!({}));
    let (had_none, had_all) = (ours == json!({}), ours == live);
    let authors = subject.progress.lock().memos.authors.clone();
    // A list that does not exist yet may turn out to be owned whole.
    let sharing = if current.has_atomic_conditions || live["conditions"].is_null() {
        let is_own_kind = subject.api.env.manifest.definition(&id.group_kind).is_some();
        Sharing::Whole { authors: &authors, is_own_kind }
    } else {
        Sharing::ByType
    };
    let previous = Previous { live: &live, ours, generation: subject.object.generation, sharing };
    let wanted = report.status.as_ref().map(Status::value).transpose()?;
    let (status, authors) = conditions::compose(previous, &room, report, stage, wanted, now);

    let mut desired = json!({ "apiVersion": resource.api_version, "kind": resource.kind, "metadata": { "name": id.key.name() } });
    let conditions_of = |status: &Value| json!({ "conditions": status["conditions"] });
    let written = Written { before: conditions_of(&live), after: conditions_of(&status) };
    drop(live);
    let is_empty = status == json!({});
    if is_empty && had_none {
        return Ok(Written::default());
    }
    // A status that ends up empty is refused as null. One that is left out may take others' fields.
    if !(is_empty && had_all) {
        desired["status"] = status;
    }
    // This subresource ignores the UID, so only the version keeps the write off a successor.
    let apply = ApiRequest::change(resource, &current, Precondition::Version, Verb::Apply(desired));
    let apply =
        ApiRequest { subresource: Subresource::Status, ..apply.in_order_to("write the status") };
    let memo = subject.progress.lock().memos.about(id, Subresource::Status, &current);
    let settle = async {
        let must_patch = status_patch::drops_patched_fields(&apply);
        if !must_patch && compare::is_needless(&subject.api, &apply, memo.as_ref()).await? {
            subject.skip_write();
            return Ok(current.clone());
        }
        if must_patch || attempt > APPLIES {
            return status_patch::write(subject, &apply).await;
        }
        subject.write(&apply).await
    };
    let Some(settled) = found(settle.await)? else {
        subject.progress.lock().is_gone = true;
        return Ok(Written::default());
    };
    apply.body().inspect(|desired| {
        subject.progress.lock().memos.remember(id.clone(), Subresource::Status, desired, &settled)
    });
    if settled.has_atomic_conditions {
        subject.progress.lock().memos.authors = authors;
    }
    Ok(written)
}
