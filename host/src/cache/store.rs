//! The objects of one watch, together with the plugin's own writes to them.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::terms::Terms;
use crate::cluster::text::Packer;
use crate::cluster::{Key, Object};
use crate::common::names;
use crate::common::selector::Selector;

/// What the host holds for a cached object beside its text: facts, indexes and memos.
const OBJECT_BYTES: usize = 640;

pub fn charge(object: &Object) -> usize {
    object.json.held() + OBJECT_BYTES
}

/// The packer's sample would keep a deleted Secret's values.
pub fn packer_for(group_kind: &str) -> Option<Packer> {
    (group_kind != "Secret").then(Packer::default)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Origin {
    Watch,
    /// Put here by a write, ahead of the watch.
    Write,
    /// From before the list in progress.
    Unconfirmed,
}

#[derive(Default)]
pub struct Store {
    /// Each with what was charged for it.
    objects: HashMap<Key, (Arc<Object>, Origin, u32)>,
    by_owner: BTreeSet<(Box<str>, Key)>,
    /// The UIDs and last known versions of what the plugin deleted, until the watch agrees.
    deleted: HashMap<Key, (Box<str>, u64)>,
    /// How far the watch has come.
    version: u64,
    /// Of their JSON, unpacked.
    pub bytes: usize,
    /// The memory that they take.
    charged: usize,
    /// How many hold a finalizer of an Oarlock host.
    pub with_finalizers: usize,
    packer: Option<Packer>,
    /// Only for the watches of an unmanaged plugin, whose lists the store answers.
    terms: Option<Terms>,
}

fn is_newer(version: u64, than: u64) -> bool {
    version == 0 || version > than
}

fn has_finalizer(object: &Object) -> bool {
    object.finalizers.iter().any(|each| names::is_finalizer(each))
}

impl Store {
    pub fn new(group_kind: &str) -> Self {
        Self { packer: packer_for(group_kind), ..Self::default() }
    }

    pub fn with_terms(self) -> Self {
        Self { terms: Some(Terms::default()), ..self }
    }

    pub fn charged(&self) -> usize {
        self.charged + self.terms.as_ref().map_or(0, Terms::bytes)
    }

    pub fn give_terms(&mut self, serial: u64, object: &Object, given: &[String]) {
        let is_current = self
            .get(&object.key)
            .is_some_and(|known| known.version == object.version && object.version > 0);
        self.terms
            .iter_mut()
            .filter(|_| is_current)
            .for_each(|terms| terms.give(serial, &object.key, given));
    }

    /// These include every object that is in the namespace and has the labels and the term.
    pub fn candidates(
        &self,
        namespace: &str,
        labels: &Selector,
        term: Option<(u64, &str)>,
    ) -> Vec<Arc<Object>> {
        match self
            .terms
            .as_ref()
            .and_then(|terms| terms.candidates(namespace, labels.required(), term))
        {
            Some(keys) => keys.into_iter().filter_map(|key| self.get(key).cloned()).collect(),
            None => self.all().cloned().collect(),
        }
    }

    pub fn get(&self, key: &Key) -> Option<&Arc<Object>> {
        self.objects.get(key).map(|(object, ..)| object)
    }

    pub fn len(&self) -> usize {
        self.objects.len()
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Object>> {
        self.objects.values().map(|(object, ..)| object)
    }

    pub fn children(&self, index: &str) -> impl Iterator<Item = &Arc<Object>> {
        let from = self.by_owner.range((Box::from(index), Key::default())..);
        from.take_while(move |(owner, _)| **owner == *index).filter_map(|(_, key)| self.get(key))
    }

    /// A watch that has reached this version has all that is here, unconfirmed writes included.
    /// A deletion's version is unknown until the watch tells it.
    pub fn checkpoint(&self) -> Option<u64> {
        let known = self.version > 0 && self.deleted.is_empty();
        known.then(|| self.all().map(|object| object.version).fold(self.version, u64::max))
    }

    pub fn has_reached(&self, checkpoint: u64) -> bool {
        self.version >= checkpoint
    }

    pub fn begin_list(&mut self) {
        self.deleted.clear();
        self.objects.values_mut().for_each(|(_, origin, _)| *origin = Origin::Unconfirmed);
    }

    /// Says whether it is news.
    pub fn listed(&mut self, object: &Arc<Object>) -> bool {
        match self.objects.get_mut(&object.key) {
            Some((known, origin, _)) if known.version == object.version && object.version > 0 => {
                *origin = Origin::Watch;
                false
            }
            Some((known, Origin::Write, _)) if known.version > object.version => false,
            // Even an older version replaces an unconfirmed one: etcd may have been restored.
            _ => self.accept(object),
        }
    }

    /// Gives the objects that turned out to be gone.
    pub fn end_list(&mut self, version: u64) -> Vec<Arc<Object>> {
        self.version = version;
        let gone = self.objects.values().filter(|(object, origin, _)| match origin {
            Origin::Watch => false,
            Origin::Write => object.version <= version,
            Origin::Unconfirmed => true,
        });
        let gone: Vec<Key> = gone.map(|(object, ..)| object.key.clone()).collect();
        gone.iter().filter_map(|key| self.remove(key)).collect()
    }

    /// Says whether it is news.
    pub fn changed(&mut self, object: &Arc<Object>) -> bool {
        self.version = object.version;
        self.get(&object.key).is_none_or(|known| is_newer(object.version, known.version))
            && self.accept(object)
    }

    /// Says whether it is news. A watch also reports as deleted what leaves its selector, and the
    /// plugin may have written to that since. `selects` tells whether such a later version belongs here.
    pub fn removed(&mut self, object: &Object, selects: impl Fn(&Object) -> bool) -> bool {
        self.version = object.version;
        if self.deleted.get(&object.key).is_some_and(|(uid, _)| *uid == object.uid) {
            self.deleted.remove(&object.key);
        }
        let current = self
            .get(&object.key)
            .is_some_and(|known| object.version >= known.version || !selects(known));
        current && self.remove(&object.key).is_some()
    }

    pub fn wrote(&mut self, object: &Arc<Object>) {
        // What the watch has passed, it has delivered, and maybe a deletion after it.
        let known = self.get(&object.key).map_or(0, |known| known.version);
        if is_newer(object.version, self.version.max(known)) {
            self.insert(object, Origin::Write);
        } else if let Some(&(_, origin, _)) = self
            .objects
            .get(&object.key)
            .filter(|_| known == object.version && self.terms.is_none())
        {
            // The echo came first. The writer keeps its own copy, so that one is to be the only one.
            self.insert(object, origin);
        }
    }

    pub fn wrote_deletion(&mut self, key: &Key, uid: &str) {
        if let Some(version) =
            self.get(key).filter(|known| *known.uid == *uid).map(|known| known.version)
        {
            self.remove(key);
            self.deleted.insert(key.clone(), (uid.into(), version));
        }
    }

    fn accept(&mut self, object: &Arc<Object>) -> bool {
        let buried = self.deleted.get(&object.key);
        let alive = buried
            .is_none_or(|(uid, version)| *uid != object.uid && is_newer(object.version, *version));
        if alive {
            self.insert(object, Origin::Watch);
        }
        alive
    }

    fn insert(&mut self, object: &Arc<Object>, origin: Origin) {
        self.remove(&object.key);
        self.terms.iter_mut().for_each(|terms| terms.insert(object));
        self.bytes += object.json.size();
        self.with_finalizers += usize::from(has_finalizer(object));
        self.packer
            .iter_mut()
            .for_each(|packer| packer.pack_among(&object.json, self.objects.len()));
        let charged = charge(object) as u32;
        self.charged += charged as usize;
        self.by_owner
            .extend(object.owner.as_ref().map(|owner| (owner.index(), object.key.clone())));
        self.objects.insert(object.key.clone(), (object.clone(), origin, charged));
    }

    fn remove(&mut self, key: &Key) -> Option<Arc<Object>> {
        let (object, _, charged) = self.objects.remove(key)?;
        self.charged -= charged as usize;
        self.terms.iter_mut().for_each(|terms| terms.remove(key));
        self.bytes -= object.json.size();
        self.with_finalizers -= usize::from(has_finalizer(&object));
        if let Some(owner) = &object.owner {
            self.by_owner.remove(&(owner.index(), key.clone()));
        }
        Some(object)
    }
}
