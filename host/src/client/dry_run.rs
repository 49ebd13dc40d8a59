//! Sends every write as a dry run, and lets the rest of the call see what it would have done.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::backend::{Backend, Resolved, Sent};
use super::environment::Environment;
use super::request::{
    ApiRequest, ListQuery, PatchType, Precondition, Response, Source, Subresource, Verb, Verbatim,
};
use super::trial::{Trial, families};
use crate::cache::Query;
use crate::cluster::object::Part;
use crate::cluster::owner::Owner;
use crate::cluster::{Object, ObjectId, field_set};
use crate::common::failure::{Detail, Failure, Problem, Reason};
use crate::common::json::Json;
use crate::common::selector::Selector;
use crate::seam::effect::Kind;

/// A call that goes on after one request has failed has shown what it sends by then.
const MOST_UNSENT: usize = 16;

#[derive(Debug, Clone)]
pub struct Change {
    pub id: ObjectId,
    pub before: Option<Arc<Object>>,
    /// `None` is deleted.
    pub after: Option<Arc<Object>>,
    pub is_of_status: bool,
    /// For a delete: whether the plugin says that nothing is lost with the object.
    pub is_disposable: bool,
}

/// A request that would have changed something outside the API server. None of it is masked yet.
#[derive(Debug, Clone)]
pub struct Unsent {
    /// An `http` method, or `exec`.
    pub verb: String,
    /// A URL, or a Pod.
    pub place: String,
    pub body: String,
}

#[derive(Default)]
pub struct Findings {
    pub changes: Vec<Change>,
    pub unsent: Vec<Unsent>,
    /// What could not be found out.
    pub incomplete: Vec<String>,
    /// The first reason for that, in words that are the same for all objects.
    pub blind_spot: Option<String>,
}

#[derive(Default)]
struct State {
    findings: Findings,
    /// What the writes would have left. `None` is deleted.
    overlay: HashMap<ObjectId, Option<Arc<Object>>>,
    /// The objects whose fields would have changed hands.
    taken_over: HashSet<ObjectId>,
}

pub struct DryRun {
    trial: Arc<Trial>,
    env: Arc<Environment>,
    inner: Box<dyn Backend>,
    state: Mutex<State>,
}

impl State {
    fn note(&mut self, request: &ApiRequest, after: Option<Arc<Object>>) {
        let id = ObjectId::new(
            &request.resource,
            after.as_ref().map_or(&request.key, |object| &object.key),
        );
        let is_of_status = request.subresource == Subresource::Status;
        let is_disposable = request.is_disposable;
        self.overlay.insert(id.clone(), after.clone());
        let changes = &mut self.findings.changes;
        // A dry run starts from the stored object, so only one that follows a creation replaces it.
        match changes.iter_mut().rfind(|change| change.id == id) {
            Some(change) if change.before.is_none() => change.after = after,
            Some(Change { before: stored, after: Some(_), .. }) => {
                let before = stored.clone();
                changes.push(Change { id, before, after, is_of_status, is_disposable });
            }
            _ => changes.push(Change {
                id,
                before: request.before.clone(),
                after,
                is_of_status,
                is_disposable,
            }),
        }
    }

    /// Whether the server knows no such object, or only one that would have been deleted.
    fn is_unknown_to_server(&self, id: &ObjectId) -> bool {
        self.findings.changes.iter().any(|change| change.id == *id && change.before.is_none())
    }
}

impl DryRun {
    pub fn new(trial: &Arc<Trial>, env: &Arc<Environment>, inner: Box<dyn Backend>) -> Arc<Self> {
        Arc::new(Self { trial: trial.clone(), env: env.clone(), inner, state: Mutex::default() })
    }

    pub fn take_findings(&self) -> Findings {
        std::mem::take(&mut self.state.lock().findings)
    }

    /// Whether the writes so far would change the object's spec or finalizers, and no other object.
    pub fn has_only_edited(&self, id: &ObjectId) -> bool {
        let changes = &self.state.lock().findings.changes;
        let is_edit = |change: &Change| {
            let sides = change.before.as_ref().zip(change.after.as_ref());
            sides.is_some_and(|(before, after)| {
                before.finalizers != after.finalizers || before.generation != after.generation
            })
        };
        changes.iter().all(|change| change.id == *id) && changes.last().is_some_and(is_edit)
    }

    pub fn is_incomplete(&self) -> bool {
        !self.state.lock().findings.incomplete.is_empty()
    }

    pub fn note_incomplete(&self, what: String, in_general: String) {
        let Findings { incomplete, blind_spot, .. } = &mut self.state.lock().findings;
        blind_spot.get_or_insert(in_general);
        if !incomplete.contains(&what) {
            incomplete.push(what);
        }
    }

    /// Gives the failure that the call gets in place of an answer.
    pub fn withhold(&self, request: Unsent, in_general: &str) -> Failure {
        let message = format!("{in_general}: not sent in a dry run");
        self.note_incomplete(message.clone(), message.clone());
        let unsent = &mut self.state.lock().findings.unsent;
        unsent.extend((unsent.len() < MOST_UNSENT).then_some(request));
        Failure::new(Reason::NotAllowed, message)
    }

    async fn list(&self, request: &ApiRequest, query: &ListQuery) -> Result<Response, Failure> {
        let selector = Selector::parse(&query.labels).map_err(Failure::bad_request)?;
        let (mut items, next) = self.inner.send(request).await?.into_page();
        let namespace = request.key.namespace();
        let selected =
            Query::new(&request.resource, namespace, selector, &query.fields, &self.env.protected);
        for (id, object) in &self.state.lock().overlay {
            if id.group_kind == request.resource.group_kind
                && (namespace.is_empty() || id.key.namespace() == namespace)
            {
                items.retain(|each| each.key != id.key);
                if let Some(object) =
                    object.as_ref().filter(|object| next.is_empty() && selected.selects(object))
                {
                    items.insert(items.partition_point(|each| each.key < id.key), object.clone());
                }
            }
        }
        Ok(Response::Objects { items, next })
    }

    async fn children(
        &self,
        request: &ApiRequest,
        owner: &ObjectId,
        uid: &str,
    ) -> Result<Response, Failure> {
        let (kind, mut kinds) = (&request.resource.group_kind, self.trial.children.lock().await);
        if !kinds.contains_key(kind) {
            kinds.insert(kind.clone(), families(self.inner.send(request).await?.into_page().0));
        }
        let indexes = [uid, &Owner::annotation(owner, "")];
        let found = indexes.into_iter().filter_map(|index| kinds.get(kind)?.get(index)).flatten();
        let state = self.state.lock();
        let is_left = |child: &&Arc<Object>| {
            !matches!(state.overlay.get(&ObjectId::new(&request.resource, &child.key)), Some(None))
        };
        Ok(Response::Objects {
            items: found.filter(is_left).cloned().collect(),
            next: String::new(),
        })
    }

    /// A request of the `rest` import does not say what the object was before.
    async fn write_verbatim(
        &self,
        request: &ApiRequest,
        verbatim: &Verbatim,
    ) -> Result<Response, Failure> {
        if request.subresource == Subresource::Other {
            // An aggregated API may ignore `dryRun` on such a subresource, and act.
            let (verb, place) = (verbatim.subresource.clone(), request.id().to_string());
            let body = request.body().map(Value::to_string).unwrap_or_default();
            let in_general = format!("{verb} of a {}", request.resource.kind);
            return Err(self.withhold(Unsent { verb, place, body }, &in_general));
        }
        let read = ApiRequest::new(&request.resource, &request.key, Verb::Get(Source::Cache));
        let before = match request.verb {
            Verb::Create(_) => None,
            _ => match self.send(&read).await {
                // It may write what it may not get. The change is then shown whole.
                Err(failure) if failure.code == 403 => match (&request.verb, &request.before) {
                    (Verb::Delete { .. }, None) => {
                        Some(self.env.stand_in(&request.key, &request.resource)?)
                    }
                    (_, listed) => listed.clone(),
                },
                result => result?.into_optional(),
            },
        };
        let request = ApiRequest { before, ..request.clone() };
        self.write(&request).await.or_else(|failure| self.excuse(&request, failure))
    }

    async fn write(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let id = request.id();
        let (is_unknown, was_deleted, was_taken_over) = {
            let state = self.state.lock();
            (
                state.is_unknown_to_server(&id),
                matches!(state.overlay.get(&id), Some(None)),
                state.taken_over.contains(&id),
            )
        };
        // The running revision goes on writing, so no version would hold.
        let precondition = match request.precondition {
            _ if is_unknown => Precondition::None,
            Precondition::Version => Precondition::Uid,
            other => other,
        };
        let mut response = match request.body().filter(|_| was_deleted && request.before.is_none())
        {
            Some(object) if !matches!(request.verb, Verb::Patch(..)) => {
                self.unchecked(request, object)?
            }
            _ => {
                self.inner
                    .send(&ApiRequest { precondition, dry_run: true, ..request.clone() })
                    .await?
            }
        };
        if let (Verb::Apply(_), Some(before), Response::Object(applied), true) =
            (&request.verb, &request.before, &response, was_taken_over)
        {
            response = self.without_dropped(request, before, applied).await?;
        }
        if request.dry_run {
            return Ok(response);
        }
        let mut state = self.state.lock();
        match (&request.verb, &response) {
            (Verb::Delete { .. }, Response::Absent) => {}
            (Verb::Delete { .. }, _) => {
                state.note(request, None);
                return Ok(Response::Deleted);
            }
            (_, Response::Object(scale)) if request.subresource == Subresource::Scale => {
                self.note_scale(&mut state, request, scale)?;
            }
            (_, Response::Object(object)) => {
                if request.body().is_some_and(|body| body["metadata"]["managedFields"].is_array()) {
                    state.taken_over.insert(id);
                }
                state.note(request, Some(object.clone()));
            }
            _ => {}
        }
        Ok(response)
    }

    /// The server has forgotten the takeover, so it keeps the fields that the apply would drop. They
    /// are dropped here, and the server is asked again, since it fills some of them back in.
    async fn without_dropped(
        &self,
        request: &ApiRequest,
        before: &Object,
        applied: &Object,
    ) -> Result<Response, Failure> {
        let [taken, owned] =
            [before, applied].map(|object| object.owned_fields(Part::Main).unwrap_or_default());
        let mut after = applied.value()?;
        field_set::remove_dropped(&mut after, &taken, &owned);
        let patch = Verb::Patch(PatchType::Json, json!(json_patch::diff(&before.value()?, &after)));
        self.inner.send(&ApiRequest::new(&request.resource, &request.key, patch).dry_run()).await
    }

    fn note_scale(
        &self,
        state: &mut State,
        request: &ApiRequest,
        scale: &Arc<Object>,
    ) -> Result<(), Failure> {
        let (env, resource, mut shown) = (&self.env, &request.resource, scale.value()?);
        let pointer = env.manifest.replicas_pointer(&resource.api_version, &resource.kind);
        let Some((before, pointer)) = request.before.as_ref().zip(pointer) else {
            // Where the replicas are in the object is not known, so the change is shown on its Scale.
            shown.remove("spec");
            let before = Some(env.parse(&shown.to_string(), resource)?);
            state.findings.changes.push(Change {
                id: request.id(),
                before,
                after: Some(scale.clone()),
                is_of_status: false,
                is_disposable: false,
            });
            return Ok(());
        };
        let mut after = before.value()?;
        *after.entry(&Vec::from_iter(pointer.split('/').skip(1))) =
            shown["spec"]["replicas"].as_u64().unwrap_or(0).into();
        state.note(request, Some(env.parse(&after.to_string(), resource)?));
        Ok(())
    }

    fn unchecked(&self, request: &ApiRequest, object: &Value) -> Result<Response, Failure> {
        self.env.parse(&object.to_string(), &request.resource).map(Response::Object)
    }

    /// What is missing, if a failure is the dry run's and not the plugin's.
    fn missing(&self, request: &ApiRequest, failure: &Failure) -> Option<&'static str> {
        let state = self.state.lock();
        let is_own_kind = self.env.manifest.definition(&request.resource.group_kind).is_some();
        let is_about = |id: &ObjectId| {
            *id == request.id()
                || id.key.name() == request.key.namespace()
                || failure.names(id.key.name())
        };
        let needs_earlier_write = match failure.kind() {
            Some(
                Reason::NotFound | Reason::AlreadyExists | Reason::Conflict | Reason::Forbidden,
            ) => state.overlay.keys().any(is_about),
            _ => {
                failure.fields(Problem::Immutable).next().is_none()
                    && failure.code == 422
                    && state.taken_over.contains(&request.id())
                    && !request.dry_run
                    && matches!(request.verb, Verb::Apply(_))
            }
        };
        if failure.detail == Detail::Unauthorized {
            self.trial.awaits_permissions.then_some("a permission")
        } else if is_own_kind
            && self.trial.awaits_definitions
            && [400, 404, 422, 500].contains(&failure.code)
        {
            Some("a change to a CRD")
        } else {
            needs_earlier_write.then_some("an earlier write")
        }
    }

    /// Lets the call go on past a request that could not be tried, where an answer can be made up.
    fn excuse(&self, request: &ApiRequest, failure: Failure) -> Result<Response, Failure> {
        let Some(missing) = self.missing(request, &failure) else { return Err(failure) };
        if matches!(request.verb, Verb::Get(Source::Children)) {
            // The apply that follows is the one to be reported.
            return Ok(Response::Absent);
        }
        let cause = format!("{missing} is not there yet");
        self.note_incomplete(
            format!("{request}: {cause}"),
            format!("a request about a {}: {cause}", request.resource.kind),
        );
        match (&request.verb, &request.before) {
            (Verb::Apply(_) | Verb::Patch(..), Some(before))
                if request.purpose.is_some() || request.subresource == Subresource::Scale =>
            {
                Ok(Response::Object(before.clone()))
            }
            (Verb::Apply(object) | Verb::Create(object) | Verb::Update(object), _) => {
                self.unchecked(request, object)
            }
            (Verb::Patch(..), Some(_)) if request.verbatim.is_some() => {
                request.patched().map_or(Err(failure), |object| self.unchecked(request, &object))
            }
            (Verb::Delete { .. }, _) => Ok(Response::Deleted),
            (Verb::Children { .. }, _) => Ok(Response::Absent),
            _ => Err(failure),
        }
    }
}

impl Backend for DryRun {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        Box::pin(async move {
            let resolved = self.inner.resolve(kind).await;
            let is_own_kind = self
                .env
                .manifest
                .definition(&crate::common::names::group_kind(&kind.api_version, &kind.kind))
                .is_some();
            if is_own_kind
                && self.trial.awaits_definitions
                && resolved.as_ref().is_err_and(|failure| failure.code == 404)
            {
                let what = format!("use {}: a change to a CRD is not there yet", kind.kind);
                self.note_incomplete(what.clone(), what);
            }
            resolved
        })
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(async move {
            let written = self.state.lock().overlay.get(&request.id()).cloned();
            let result = match (&request.verb, written) {
                (Verb::Get(_), Some(written)) => {
                    Ok(written.map_or(Response::Absent, Response::Object))
                }
                (Verb::Exec(command), _) => {
                    // Quotes could keep a Secret's value from being recognised.
                    let (verb, place) = ("exec".into(), format!("Pod {}", request.key));
                    let unsent = Unsent { verb, place, body: command.words.join(" ") };
                    return Err(self.withhold(unsent, "exec in a Pod"));
                }
                (Verb::Get(_) | Verb::GetWhole | Verb::DependOnKind | Verb::Ask(_), _) => {
                    self.inner.send(request).await
                }
                (Verb::List(query), _) => self.list(request, query).await,
                (Verb::Children { owner, uid, .. }, _) => self.children(request, owner, uid).await,
                (
                    Verb::Create(_)
                    | Verb::Update(_)
                    | Verb::Apply(_)
                    | Verb::Patch(..)
                    | Verb::Delete { .. },
                    _,
                ) => match &request.verbatim {
                    Some(verbatim) => return self.write_verbatim(request, verbatim).await,
                    None => self.write(request).await,
                },
            };
            result.or_else(|failure| self.excuse(request, failure))
        })
    }
}
