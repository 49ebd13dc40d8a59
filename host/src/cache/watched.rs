//! The caches as an unmanaged plugin uses them: its feed of changes, and reads from what it watches.

use std::sync::Arc;

use super::caches::Caches;
use super::feed::{Change, Replay};
use super::informer::Informer;
use super::query::Query;
use super::state::State;
use super::tracker::Tracker;
use crate::cluster::watch::Form;
use crate::cluster::{Key, Object, Resource};
use crate::common::names::{self, Namespaces};
use crate::common::selector::Selector;

/// What a selector asks for beyond what a watch's does. `None` unless it begins with all of that.
fn beyond<'a>(asked: &'a str, watched: &str) -> Option<&'a str> {
    let rest = asked.strip_prefix(watched)?;
    if watched.is_empty() || rest.is_empty() { Some(rest) } else { rest.strip_prefix(',') }
}

pub struct Selection<'a> {
    pub namespace: &'a str,
    pub labels: &'a str,
    pub fields: &'a str,
    pub takes_metadata: bool,
    /// A term of the plugin's own indexes, with the serial of the revision that asks.
    pub term: Option<(u64, &'a str)>,
}

impl Caches {
    pub fn replay(&self, replay: Replay) {
        self.state.lock().feed.ask_for(replay);
        self.has_changes.notify_one();
    }

    pub fn take_changes(&self, most: usize, bytes: usize) -> Vec<Change> {
        let State { feed, informers, .. } = &mut *self.state.lock();
        feed.take(
            informers.values().flatten().filter_map(|informer| informer.told.as_ref()),
            most,
            bytes,
        )
    }

    /// Comes after each batch, also an empty one.
    pub fn finish_changes(&self) {
        if self.state.lock().feed.finish() {
            self.health_changed.send_replace(());
        }
    }

    /// Notes the terms that a revision has given for the new object of a change.
    pub fn index(&self, serial: u64, change: &Change, terms: &[String]) {
        let (mut state, watch) = (self.state.lock(), &*change.watch);
        let informers =
            state.informers.get_mut(&*names::group_kind(&watch.api_version, &watch.kind));
        let informer =
            informers.into_iter().flatten().find(|informer| informer.collection == *watch);
        if let Some((informer, object)) = informer.zip(change.new.as_ref()) {
            informer.store.give_terms(serial, object, terms);
        }
    }
}

impl Tracker {
    /// In the order of their keys. `None` unless one of the plugin's watches has all that may match.
    pub fn watched(
        &self,
        resource: &Resource,
        asked: &Selection,
        closed: &Namespaces,
    ) -> Option<Vec<Arc<Object>>> {
        let labels = Selector::parse(asked.labels).ok()?;
        let state = self.caches.state.lock();
        // A cache has only the terms of its own watch's indexes, and another's may be what is asked for.
        let watches = state
            .informers_of(&resource.group_kind)
            .filter(|each| each.told.is_some() && each.spans(asked.namespace));
        let term = asked.term.filter(|_| watches.count() == 1);
        let answer = |informer: &Informer| {
            let watch = &informer.collection;
            let suits = informer.told.is_some()
                && informer.is_sound()
                && informer.spans(asked.namespace)
                && watch.api_version == resource.api_version
                && (watch.form != Form::Metadata || asked.takes_metadata);
            let fields =
                beyond(asked.labels, &watch.labels).and(beyond(asked.fields, &watch.fields));
            let query = Query::new(
                resource,
                asked.namespace,
                labels.clone(),
                fields.filter(|_| suits)?,
                closed,
            );
            let has_fields = watch.form != Form::Metadata
                || query.field_names().all(|name| name.starts_with("metadata."));
            let candidates = || match query
                .name()
                .filter(|_| !resource.namespaced || !asked.namespace.is_empty())
            {
                Some(name) => {
                    Vec::from_iter(informer.store.get(&Key::new(asked.namespace, name)).cloned())
                }
                None => informer.store.candidates(asked.namespace, &labels, term),
            };
            (query.is_exact() && has_fields).then(candidates).map(|objects| (objects, query))
        };
        let (mut objects, query) = state.informers_of(&resource.group_kind).find_map(answer)?;
        drop(state);
        objects.retain(|object| query.selects(object));
        objects.sort_by(|a, b| a.key.cmp(&b.key));
        Some(objects)
    }
}
