//! Looks over an owner's far children after each visit: holds the owner for those that are its own,
//! and reports those that the host would not delete.

use std::sync::Arc;

use crate::cache::Tracker;
use crate::client::Api;
use crate::client::request::Source;
use crate::cluster::owner::Binding;
use crate::cluster::{Object, ObjectId, Resource};
use crate::common::failure::{Failure, Reason, found};
use crate::contract::kind::KindRef;
use crate::contract::manifest::Controller;
use crate::contract::plugin_object::Kept;
use crate::managed::{Subject, finalizer, kept};
use crate::seam::effect::Kind;

type Children<'a> = Vec<(&'a KindRef, Arc<Object>)>;

pub fn far_children<'a>(tracker: &Tracker, controller: &'a Controller) -> Children<'a> {
    let of_kind = |kind: &'a KindRef| {
        tracker.annotated_children(&kind.group_kind()).into_iter().map(move |child| (kind, child))
    };
    let is_tracked = |child: &Object| {
        child.owner.as_ref().is_some_and(|owner| owner.binding == Binding::Tracked)
    };
    controller
        .owns
        .iter()
        .flat_map(of_kind)
        .filter(|(_, child)| is_tracked(child) && !child.deleting)
        .collect()
}

pub fn doubtful(owner: &ObjectId, uid: Option<&str>, children: &Children) -> Vec<Kept> {
    children.iter().filter_map(|(kind, child)| kept::child(owner, uid, kind, child)).collect()
}

/// An owner may have far children and no finalizer: from a restore, or from before it had the right.
pub async fn after_pass(subject: &Subject, tracker: &Tracker) -> Result<Vec<Kept>, Failure> {
    let Subject { api, id, controller, object, .. } = subject;
    let mut children = far_children(tracker, controller);
    let has_own = children.iter().any(|(_, child)| kept::is_bound(id, &object.uid, child));
    if has_own && found(finalizer::hold_for_children(subject).await)?.is_none() {
        return Ok(Vec::new());
    }
    let spared = std::mem::take(&mut subject.progress.lock().spared);
    children.extend(
        spared
            .into_iter()
            .filter_map(|(resource, child)| Some((controller.owned(&resource.group_kind)?, child))),
    );
    let mut all = doubtful(id, Some(&object.uid), &children);
    if has_own && !object.deleting && !subject.current().holds(&api.env.children_finalizer) {
        all.push(kept::no_finalizer(&api.env, id, &controller.target));
    }
    Ok(all)
}

/// An object that is not in the cache, if the server has it: it may only have left the selector.
pub async fn look_up(
    api: &Api,
    controller: &Controller,
    id: &ObjectId,
) -> Result<Option<(Arc<Resource>, Arc<Object>)>, Failure> {
    let kind = Kind::from(&controller.target);
    let find = async {
        let resource = api.resolve(&kind).await?;
        // Most are simply deleted, and need no watch that follows them.
        if api.get(&resource, &id.key, Source::Unwatched).await?.is_none() {
            return Ok(None);
        }
        Ok(api.get(&resource, &id.key, Source::Server).await?.map(|object| (resource, object)))
    };
    find.await.or_else(|failure: Failure| match failure.kind() {
        Some(Reason::KindNotServed | Reason::Forbidden | Reason::ProtectedNamespace) => Ok(None),
        _ => Err(failure),
    })
}
