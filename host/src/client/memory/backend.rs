//! Answers requests from a [`Store`].

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::store::{self, Store, refusal};
use crate::client::backend::{Backend, Resolved, Sent};
use crate::client::discovery;
use crate::client::environment::Environment;
use crate::client::request::{
    ApiRequest, ListQuery, Precondition, Question, Response, Subresource, Verb, Verbatim,
};
use crate::cluster::deletion::DeleteReason;
use crate::cluster::exec::Command;
use crate::cluster::object::fold_string_data;
use crate::cluster::owner::Owner;
use crate::cluster::{Key, Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason};
use crate::common::json::Json;
use crate::common::names;
use crate::common::selector::Selector;
use crate::contract::built_in;
use crate::contract::kind::{KindRef, Scope};
use crate::seam::effect::{Kind, Target};
use crate::seam::rest::unsupported;

pub struct InMemory {
    env: Arc<Environment>,
    unserved: Vec<String>,
    store: Mutex<Store>,
    stand_in: Arc<dyn StandIn>,
}

/// Plays the parts of a cluster that keep no objects: kubelets, authorizers and discovery.
pub trait StandIn: Send + Sync {
    fn answer(&self, pod: &Key, question: &Question) -> Result<Response, Failure>;

    fn run(&self, pod: &Key, command: &Command) -> Result<Response, Failure>;

    fn may_evict(&self, pod: &Key) -> Result<(), Failure>;
}

fn field_holds(object: &Value, term: &str) -> bool {
    let (path, wanted) = term.split_once('=').unwrap_or((term, ""));
    let found = object
        .pointer(&format!("/{}", path.trim_end_matches('!').replace('.', "/")))
        .map_or("", Json::text);
    term.is_empty() || (found == wanted.trim_start_matches('=')) != path.ends_with('!')
}

impl InMemory {
    /// `unserved` are the kinds that it does not serve.
    pub fn new(
        env: &Arc<Environment>,
        unserved: &[String],
        stand_in: Arc<dyn StandIn>,
    ) -> Arc<Self> {
        Arc::new(Self {
            env: env.clone(),
            unserved: unserved.into(),
            store: Mutex::default(),
            stand_in,
        })
    }

    pub fn resource(&self, Kind { api_version, kind }: &Kind) -> Arc<Resource> {
        let (manifest, group_kind) = (&self.env.manifest, names::group_kind(api_version, kind));
        let mut known =
            manifest.used_kinds().cloned().chain(manifest.defined_kinds()).chain(built_in::kinds());
        let (known, defined) =
            (known.find(|each| each.group_kind() == group_kind), manifest.definition(&group_kind));
        let namespaced = known.as_ref().is_none_or(|each| each.scope == Scope::Namespaced);
        let plural = known.map_or_else(|| built_in::plural_of(kind), |each| each.plural);
        let version = names::version_of(api_version);
        let has_status = defined.is_none_or(|crd| crd.status_schema(version).is_some());
        Arc::new(Resource { has_status, ..Resource::new(api_version, kind, &plural, namespaced) })
    }

    /// An object that names no namespace is in `default`.
    pub fn locate(&self, object: &Value) -> ObjectId {
        let Target { kind, namespace, name } = Target::of(object);
        let resource = self.resource(&kind);
        let namespace =
            if resource.namespaced { namespace.as_deref().unwrap_or("default") } else { "" };
        ObjectId::new(&resource, &Key::new(namespace, &name))
    }

    /// Puts in an object that was there before. Its status, and the marks of a child, are taken to
    /// be what the plugin wrote.
    pub fn seed(&self, mut object: Value) -> Result<(), Failure> {
        let (id, manager) = (self.locate(&object), &self.env.manager);
        let metadata = object.entry(&["metadata"]);
        if !id.key.namespace().is_empty() {
            metadata["namespace"] = id.key.namespace().into();
        }
        for (field, default) in
            [("uid", json!(format!("uid-of-{}", id.key.name()))), ("generation", json!(1))]
        {
            metadata[field] = metadata.remove(field).unwrap_or(default);
        }
        fold_string_data(&mut object);
        store::check(&id, &object)?;
        if object["metadata"]["managedFields"].is_null() {
            if self.parse(&object)?.owner.is_some() {
                let label = json!({ "metadata": { "labels": { names::PLUGIN_LABEL: "" } } });
                store::set_entry(&mut object, manager, "Update", "", store::fields_of(&label));
            }
            if object["status"].is_object() {
                let status = store::fields_of(&json!({ "status": object["status"] }));
                store::set_entry(&mut object, manager, "Apply", "status", status);
            }
        }
        self.store.lock().objects.insert(id, object);
        Ok(())
    }

    /// With its `managedFields`.
    pub fn get(&self, id: &ObjectId) -> Option<Value> {
        self.store.lock().objects.get(id).cloned()
    }

    /// The objects that have changed since this was last asked.
    pub fn take_changed(&self) -> Vec<ObjectId> {
        std::mem::take(&mut self.store.lock().changed)
    }

    pub fn parse(&self, object: &Value) -> Result<Arc<Object>, Failure> {
        self.env.parse(&object.to_string(), &self.resource(&Target::of(object).kind))
    }

    fn select(
        &self,
        request: &ApiRequest,
        wanted: impl Fn(&Object, &Value) -> bool,
    ) -> Result<Response, Failure> {
        let (namespace, mut items) = (request.key.namespace(), Vec::new());
        for (id, value) in &self.store.lock().objects {
            if id.group_kind == request.resource.group_kind
                && ["", id.key.namespace()].contains(&namespace)
            {
                items.extend(Some(self.parse(value)?).filter(|object| wanted(object, value)));
            }
        }
        Ok(Response::Objects { items, next: String::new() })
    }

    fn list(&self, request: &ApiRequest, query: &ListQuery) -> Result<Response, Failure> {
        let selector = Selector::parse(&query.labels).map_err(Failure::bad_request)?;
        self.select(request, |object, value| {
            selector.matches(&object.labels())
                && query.fields.split(',').all(|term| field_holds(value, term))
        })
    }

    fn store(
        &self,
        request: &ApiRequest,
        id: &ObjectId,
        mut object: Value,
    ) -> Result<Response, Failure> {
        if object["metadata"]["uid"].is_null() {
            *object.entry(&["metadata", "uid"]) = format!("uid-of-{}", id.key.name()).into();
        }
        fold_string_data(&mut object);
        store::check(id, &object)?;
        if !request.dry_run {
            let metadata = &object["metadata"];
            let is_let_go = metadata["deletionTimestamp"].is_string()
                && metadata["finalizers"].items().is_empty();
            match is_let_go && request.verbatim.is_some() {
                true => drop(self.store.lock().remove(id)),
                false => self.store.lock().put(id, &object),
            }
        }
        self.parse(&object).map(Response::Object)
    }

    fn replicas_pointer(&self, request: &ApiRequest) -> String {
        let Resource { api_version, kind, .. } = &*request.resource;
        self.env.manifest.replicas_pointer(api_version, kind).unwrap_or("/spec/replicas".into())
    }

    fn scale(&self, request: &ApiRequest, object: &Value) -> Response {
        Response::Whole(json!({
            "apiVersion": "autoscaling/v1", "kind": "Scale",
            "metadata": { "namespace": request.key.namespace(), "name": request.key.name() },
            "spec": { "replicas": object.pointer(&self.replicas_pointer(request)) },
        }))
    }

    /// What it serves beside the plugin's own kinds: the built-in ones, and those of its objects.
    fn kinds(&self) -> impl Iterator<Item = KindRef> {
        let present = Vec::from_iter(
            self.store.lock().objects.values().map(|object| Target::of(object).kind),
        );
        let present = present.into_iter().map(|kind| {
            let Resource { plural, namespaced, .. } = Resource::clone(&self.resource(&kind));
            let scope = if namespaced { Scope::Namespaced } else { Scope::Cluster };
            KindRef { api_version: kind.api_version, kind: kind.kind, plural, scope }
        });
        built_in::kinds().chain(present).filter(|each| !self.unserved.contains(&each.kind))
    }

    fn perform(&self, request: &ApiRequest) -> Result<Response, Failure> {
        let verbatim = request.verbatim.as_ref();
        let (mut id, manager) =
            (request.id(), verbatim.and_then(Verbatim::manager).unwrap_or(&self.env.manager));
        let live = self.get(&id);
        let existing = || {
            live.as_ref().ok_or_else(|| refusal(Reason::NotFound, 404, format!("{id} not found")))
        };
        let taken = |reason| Err(refusal(reason, 409, format!("{id} already exists")));
        match &request.verb {
            Verb::Get(_) => {
                live.map_or(Ok(Response::Absent), |live| self.parse(&live).map(Response::Object))
            }
            Verb::GetWhole => Ok(live.map_or(Response::Absent, Response::Whole)),
            Verb::DependOnKind => Ok(Response::Absent),
            Verb::List(query) => self.list(request, query),
            Verb::Children { owner, uid, .. } => {
                let indexes = [uid.clone(), Owner::annotation(owner, "").into()];
                self.select(request, |child, _| {
                    child.owner.as_ref().is_some_and(|owner| indexes.contains(&owner.index()))
                })
            }
            _ if request.subresource == Subresource::Other => Err(unsupported(
                request,
                "a case has no subresources but status and scale; try it with `oarlock dev`",
            )),
            Verb::Create(object) => {
                let mut object = object.clone();
                if object["metadata"]["name"].text().is_empty() {
                    let is_free = |id: &ObjectId| self.get(id).is_none();
                    let named = |serial| ObjectId {
                        key: Key::new(id.key.namespace(), &format!("{}{serial}", id.key.name())),
                        ..id.clone()
                    };
                    id = (0_usize..).map(named).find(is_free).unwrap_or_default();
                    *object.entry(&["metadata", "name"]) = id.key.name().into();
                } else if live.is_some() {
                    return taken(Reason::AlreadyExists);
                }
                let fields = store::fields_of(&object);
                store::set_entry(&mut object, manager, "Update", "", fields);
                self.store(request, &id, object)
            }
            Verb::Apply(_) if live.is_some() && request.precondition == Precondition::Absent => {
                taken(Reason::Conflict)
            }
            Verb::Apply(desired) => {
                let live = if request.before.is_some() {
                    Some(existing()?)
                } else {
                    live.as_ref().filter(|_| verbatim.is_some())
                };
                self.store(request, &id, store::applied(request, live, desired, manager))
            }
            Verb::Patch(_, scale) | Verb::Update(scale)
                if request.subresource == Subresource::Scale =>
            {
                let (mut object, pointer) = (existing()?.clone(), self.replicas_pointer(request));
                *object.entry(&Vec::from_iter(pointer.split('/').skip(1))) =
                    scale["spec"]["replicas"].as_u64().unwrap_or(0).into();
                let stored = self.store(request, &id, object.clone())?;
                Ok(if verbatim.is_some() { self.scale(request, &object) } else { stored })
            }
            Verb::Update(object) => {
                self.store(request, &id, store::updated(request, existing()?, object))
            }
            Verb::Patch(kind, patch) if verbatim.is_some() => {
                let patched = store::patched(&id, existing()?, *kind, patch)?;
                self.store(request, &id, store::updated(request, existing()?, &patched))
            }
            Verb::Ask(Question::Subresource(name)) if name == "scale" => {
                Ok(self.scale(request, existing()?))
            }
            Verb::Ask(question @ Question::Discovery(path)) if self.env.manifest.unmanaged => {
                let Response::Whole(stubbed) = self.stand_in.answer(&request.key, question)? else {
                    return Ok(Response::Absent);
                };
                Ok(discovery::with_kinds(path, &stubbed, self.kinds())
                    .map_or(Response::Absent, Response::Whole))
            }
            Verb::Patch(kind, patch) => {
                self.store(request, &id, store::patched(&id, existing()?, *kind, patch)?)
            }
            Verb::Ask(question) => self.stand_in.answer(&request.key, question),
            Verb::Exec(command) => self.stand_in.run(&request.key, command),
            Verb::Delete { reason, .. } => {
                if let Some(live) = &live {
                    let (live, (uid, version)) = (self.parse(live)?, &request.expected);
                    if uid.as_ref().is_some_and(|uid| **uid != *live.uid)
                        || version.is_some_and(|version| version != live.version)
                    {
                        let message = format!("{id} does not meet the precondition");
                        return Err(refusal(Reason::Conflict, 409, message));
                    }
                    if *reason == DeleteReason::Evicted {
                        self.stand_in.may_evict(&request.key)?;
                    }
                }
                let existed =
                    if request.dry_run { live.is_some() } else { self.store.lock().remove(&id) };
                Ok(if existed { Response::Deleted } else { Response::Absent })
            }
        }
    }
}

impl Backend for InMemory {
    fn resolve<'a>(&'a self, kind: &'a Kind) -> Resolved<'a> {
        let unserved = || {
            Failure::new(Reason::KindNotServed, format!("the cluster does not serve {}", kind.kind))
                .with_code(404)
        };
        Box::pin(std::future::ready(if self.unserved.contains(&kind.kind) {
            Err(unserved())
        } else {
            Ok(self.resource(kind))
        }))
    }

    fn send<'a>(&'a self, request: &'a ApiRequest) -> Sent<'a> {
        Box::pin(std::future::ready(self.perform(request)))
    }
}
