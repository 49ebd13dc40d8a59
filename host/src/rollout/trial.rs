//! Runs a revision on live objects with every write a dry run. The gate and `plan` share this.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Instant;

use futures::future::{BoxFuture, OptionFuture};

use super::protected::is_guarded;
use crate::client::dry_run::{Change, DryRun, Findings, Unsent};
use crate::client::{Api, Backend, Skim, Trial};
use crate::cluster::watch::Collection;
use crate::cluster::{Client, Object, ObjectId, Request, Resource};
use crate::common::failure::{Failure, Reason, found};
use crate::common::selector::both;
use crate::contract::manifest::Controller;
use crate::controller::evidence::Sample;
use crate::controller::pass::{self, Pass, PassedOver, Work};
use crate::controller::{Active, Plugin};
use crate::imports::outside::ReadOnly;
use crate::managed::Subject;
use crate::managed::memo::Memos;
use crate::sandbox::capacity::{Lane, Share};
use crate::seam::invocation::Ending;
use crate::seam::mask::Mask;

const ATTEMPTS: usize = 3;

/// The revision before the one that is being rolled out. It is loaded when it is first needed.
pub type Predecessor = futures::future::Shared<BoxFuture<'static, Option<Arc<Active>>>>;

pub struct Tried {
    pub id: ObjectId,
    pub generation: i64,
    pub failure: Option<Failure>,
    pub sample: Sample,
    pub changes: Vec<Change>,
    pub unsent: Vec<Unsent>,
    pub incomplete: Vec<String>,
    pub blind_spot: Option<String>,
    /// For whatever is shown of the changes.
    pub mask: Mask,
}

impl Tried {
    /// Only those that the guard on deletes is concerned with.
    pub fn deleted(&self) -> Vec<ObjectId> {
        self.changes
            .iter()
            .filter(|change| change.after.is_none() && is_guarded(&change.id, change.is_disposable))
            .map(|change| change.id.clone())
            .collect()
    }

    /// Whether the revision succeeded, and has never needed an outside service.
    pub fn does_without_outside(&self, active: &Active) -> bool {
        self.failure.is_none()
            && self.blind_spot.is_none()
            && !active.env.calls_out.load(Ordering::Relaxed)
    }
}

/// The objects that a controller would reconcile, as `client` sees them.
pub async fn objects(
    client: &Client,
    active: &Active,
    controller: &Controller,
) -> Result<(Arc<Resource>, Vec<Arc<Object>>), Failure> {
    let (settings, env) = (&active.settings, &active.env);
    let resource = client.resolve(&controller.target.api_version, &controller.target.kind).await?;
    let mut objects = Vec::new();
    for namespace in env.everywhere(&resource) {
        let collection = Collection {
            labels: both(&controller.label_selector, &settings.label_selector),
            fields: both(&controller.field_selector, &settings.field_selector),
            ..Collection::all(&resource, namespace)
        };
        let visit = |item: &str| {
            let object = env.parse(item, &resource)?;
            if !env.is_protected(&resource, &object) {
                objects.push(object);
            }
            Ok(true)
        };
        match client.each_item(collection.request(&resource), settings.page_size, visit).await {
            Err(failure) if !failure.is(Reason::NamespaceGone) => return Err(failure),
            _ => {}
        }
    }
    Ok((resource, objects))
}

pub struct Bench<'a> {
    pub active: &'a Active,
    pub controller: &'a Controller,
    pub resource: Arc<Resource>,
    pub trial: Arc<Trial>,
    pub share: Option<&'a Share>,
}

impl Bench<'_> {
    /// `None` for an object that needs nothing from the plugin. The running revision goes on writing
    /// meanwhile, so a conflict is tried again.
    pub async fn try_on(&self, object: &Arc<Object>) -> Option<Tried> {
        let mut attempts = 1;
        loop {
            let tried = self.pass(object, Box::new(self.active.live())).await?;
            if attempts == ATTEMPTS || !tried.failure.as_ref().is_some_and(Failure::is_transient) {
                return Some(tried);
            }
            attempts += 1;
        }
    }

    pub fn id(&self, object: &Object) -> ObjectId {
        ObjectId { group_kind: self.controller.queue.clone(), key: object.key.clone() }
    }

    /// A quick try, in which only the deletes are to be trusted.
    pub async fn skim(&self, object: &Arc<Object>) -> Option<Tried> {
        let subject = (ObjectId::new(&self.resource, &object.key), object.clone());
        self.pass(
            object,
            Box::new(Skim { trial: self.trial.clone(), subject, inner: self.active.live() }),
        )
        .await
    }

    async fn pass(&self, object: &Arc<Object>, backend: Box<dyn Backend>) -> Option<Tried> {
        let Self { active, controller, resource, trial, share } = self;
        let dry_run = DryRun::new(trial, &active.env, backend);
        let api = Api::new(&active.env, dry_run.clone());
        let subject =
            Subject::new(api, controller, resource.clone(), object.clone(), Memos::default());
        let work = async |is_requested| Work {
            revision: &active.revision,
            limits: active.allowance.limits,
            subject: &subject,
            is_requested,
            outside: Arc::new(ReadOnly {
                outbound: active.outbound.clone(),
                dry_run: dry_run.clone(),
            }),
            reservation: OptionFuture::from(
                share.map(|share| share.reserve(Lane::Reconcile, active.revision.base_memory)),
            )
            .await,
            heeds_pause: false,
        };
        let started = Instant::now();
        let mut pass = pass::run(work(false).await).await?;
        // An unmanaged plugin may add its finalizer and return, and do its work on the echo.
        let id = ObjectId::new(resource, &object.key);
        if active.revision.manifest.unmanaged
            && pass.outcome.failure().is_none()
            && dry_run.has_only_edited(&id)
        {
            let first = pass.call.take().map(|(_, call)| call.secrets).unwrap_or_default();
            let (next, mut secrets) = (pass::run(work(true).await).await?, first);
            next.call.iter().for_each(|(_, call)| secrets.extend(&call.secrets));
            pass = Pass { mask: secrets.mask(), ..next };
        }
        match pass.passed_over {
            Some(PassedOver::Unwanted) => return None,
            Some(PassedOver::ForOtherKeys) => {
                let reason = "the controller maps them to other keys than their own";
                dry_run.note_incomplete(reason.into(), reason.into());
            }
            None => {}
        }
        if let Ending::Pending(cause) = &pass.outcome {
            dry_run.note_incomplete(
                format!("not done yet: {cause}"),
                "the plugin is not done with them yet".into(),
            );
        }
        let Findings { changes, unsent, mut incomplete, mut blind_spot } = dry_run.take_findings();
        incomplete.iter_mut().chain(&mut blind_spot).for_each(|text| pass.mask.apply(text));
        let failure = pass.outcome.failure().filter(|_| !pass.excused).cloned();
        let sample = Sample::of(failure.as_ref(), &subject.api.journal(), started);
        Some(Tried {
            id: subject.id.clone(),
            generation: object.generation,
            failure,
            sample,
            changes,
            unsent,
            incomplete,
            blind_spot,
            mask: pass.mask,
        })
    }
}

/// Tries a revision on an object as it is now, in the version that the revision reconciles.
/// `None` if there is no such object, or the revision has nothing to do with it.
pub async fn try_now(
    plugin: &Plugin,
    active: &Active,
    id: &ObjectId,
    share: Option<&Share>,
) -> Result<Option<Tried>, Failure> {
    let Some(controller) = active.revision.manifest.controller(&id.group_kind) else {
        return Ok(None);
    };
    let read = async {
        let resource =
            active.client.resolve(&controller.target.api_version, &controller.target.kind).await?;
        let text = active
            .client
            .send(Request::get(resource.path(id.key.namespace(), id.key.name())))
            .await?;
        Ok((active.env.parse(&text, &resource)?, resource))
    };
    let Some((object, resource)) = found(read.await)? else { return Ok(None) };
    let trial = Arc::new(Trial::knowing(plugin.caches.children(Some((id, &object.uid)))));
    Ok(Bench { active, controller, resource, trial, share }.try_on(&object).await)
}
