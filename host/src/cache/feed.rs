//! The changes that an unmanaged plugin has yet to be told of, each with the object as it last heard of it.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use super::store::Store;
use crate::cluster::watch::{Collection, Event};
use crate::cluster::{Key, Object};

/// With more than this waiting, the changes of one object are joined, so that memory follows the objects.
const JOIN_ABOVE: usize = 1024;

#[derive(Clone)]
pub struct Change {
    pub watch: Arc<Collection>,
    pub old: Option<Arc<Object>>,
    pub new: Option<Arc<Object>>,
    pub is_initial: bool,
}

impl Change {
    pub fn key(&self) -> Key {
        self.new.iter().chain(&self.old).next().map(|object| object.key.clone()).unwrap_or_default()
    }

    /// Takes in a later change of the same object. One that came and went is a deletion.
    pub fn join(&mut self, later: Self) {
        if later.new.is_none() {
            (self.old, self.is_initial) = (later.old, false);
        }
        self.new = later.new;
    }

    /// Its old and new object. A join of an object with a later one of its name is a deletion and a creation.
    pub fn steps(&self) -> Vec<[Option<&Object>; 2]> {
        match [self.old.as_deref(), self.new.as_deref()] {
            [Some(old), Some(new)] if old.uid != new.uid => {
                vec![[Some(old), None], [None, Some(new)]]
            }
            sides => vec![sides],
        }
    }

    fn size(&self) -> usize {
        self.old.iter().chain(&self.new).map(|object| object.json.size()).sum()
    }
}

/// One watch's objects as it has told of them. Its store is ahead of this by the plugin's own writes.
pub struct Told {
    watch: Arc<Collection>,
    objects: HashMap<Key, Arc<Object>>,
}

impl Told {
    pub fn new(watch: &Collection) -> Self {
        Self { watch: Arc::new(watch.clone()), objects: HashMap::new() }
    }

    /// Comes after the store has had the event.
    pub fn hear(&mut self, event: &Event, store: &Store, is_initial: bool) -> Vec<Change> {
        let watch = &self.watch;
        let change = |old, new| Change { watch: watch.clone(), old, new, is_initial };
        match event {
            Event::Listed(object) | Event::Changed(object) => {
                let is_same =
                    |other: &Arc<Object>| other.version == object.version && object.version > 0;
                // The store may have this version from a write, and one copy is enough.
                let object =
                    store.get(&object.key).filter(|stored| is_same(stored)).unwrap_or(object);
                let old = self.objects.insert(object.key.clone(), object.clone());
                let is_news = !old.as_ref().is_some_and(is_same);
                Vec::from_iter(is_news.then(|| change(old, Some(object.clone()))))
            }
            Event::Deleted(object) => {
                self.objects.remove(&object.key);
                vec![change(Some(object.clone()), None)]
            }
            Event::Synced(_) => {
                let gone = self.objects.extract_if(|key, _| store.get(key).is_none());
                gone.map(|(_, object)| change(Some(object), None)).collect()
            }
            // A 404 empties the store, but the objects may only have moved to another version.
            Event::Failed(_) | Event::Listing | Event::Resumed => Vec::new(),
        }
    }

    fn replay(&self, replay: Replay) -> impl Iterator<Item = Change> {
        self.objects.values().map(move |object| Change {
            watch: self.watch.clone(),
            old: (replay == Replay::Resync).then(|| object.clone()),
            new: Some(object.clone()),
            is_initial: replay == Replay::Initial,
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Replay {
    /// Every object as an update to itself.
    Resync,
    /// Every object as a creation, as when an operator has just started.
    Initial,
}

#[derive(Default)]
pub struct Feed {
    /// While it is closed, changes are dropped: opening replays every object.
    is_open: bool,
    wanted: Option<Replay>,
    /// Changes go before what is left of a replay.
    changes: VecDeque<Change>,
    replayed: VecDeque<Change>,
    joined_at: usize,
    /// Whether the revision has yet to be asked about some of the objects that it began with.
    pub is_starting: bool,
}

impl Feed {
    pub fn ask_for(&mut self, replay: Replay) {
        (self.is_open, self.wanted) = (true, self.wanted.max(Some(replay)));
        self.is_starting |= replay == Replay::Initial;
    }

    pub fn extend(&mut self, changes: Vec<Change>) {
        self.changes.extend(changes.into_iter().filter(|_| self.is_open));
        if self.changes.len() > JOIN_ABOVE.max(2 * self.joined_at) {
            let (mut places, mut joined) = (HashMap::<_, usize>::new(), Vec::<Change>::new());
            for change in self.changes.drain(..) {
                match places.entry((change.watch.clone(), change.key())) {
                    Entry::Occupied(place) => joined[*place.get()].join(change),
                    Entry::Vacant(place) => {
                        place.insert(joined.len());
                        joined.push(change);
                    }
                }
            }
            (self.joined_at, self.changes) = (joined.len(), joined.into());
        }
    }

    /// The next changes, up to a count and a size.
    pub fn take<'a>(
        &mut self,
        all: impl Iterator<Item = &'a Told>,
        most: usize,
        mut room: usize,
    ) -> Vec<Change> {
        // A resync must not take the place of a start that is under way.
        if let Some(replay) = self
            .wanted
            .take()
            .filter(|replay| *replay == Replay::Initial || self.replayed.is_empty())
        {
            self.replayed = all.flat_map(|told| told.replay(replay)).collect();
        }
        let mut batch = Vec::new();
        // Each batch has room for some of a replay, which a busy watch would otherwise hold up for ever.
        let for_changes = if self.replayed.is_empty() { most } else { most / 2 };
        for (line, most) in [(&mut self.changes, for_changes), (&mut self.replayed, most)] {
            while let Some(change) = line.pop_front_if(|_| batch.len() < most && room > 0) {
                room = room.saturating_sub(change.size());
                batch.push(change);
            }
        }
        self.joined_at = self.joined_at.min(self.changes.len());
        batch
    }

    /// Comes when a batch has been routed. Says whether that was the last of a start.
    pub fn finish(&mut self) -> bool {
        let is_over =
            self.is_starting && self.replayed.is_empty() && self.wanted != Some(Replay::Initial);
        self.is_starting &= !is_over;
        is_over
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cluster::resource::CONFIG_MAPS;

    fn version(name: &str, version: usize) -> Arc<Object> {
        let text = format!(r#"{{"metadata":{{"name":"{name}","resourceVersion":"{version}"}}}}"#);
        Arc::new(Object::parse(&text, &CONFIG_MAPS, "").unwrap())
    }

    fn versions(changes: &[Change]) -> Vec<[u64; 2]> {
        let of = |side: &Option<Arc<Object>>| side.as_ref().map_or(0, |object| object.version);
        changes.iter().map(|change| [of(&change.old), of(&change.new)]).collect()
    }

    #[test]
    fn the_echo_of_a_write_is_a_change_from_what_the_watch_last_told() {
        let (mut told, mut store) =
            (Told::new(&Collection::all(&CONFIG_MAPS, "")), Store::default());
        told.hear(&Event::Changed(version("a", 1)), &store, false);
        store.wrote(&version("a", 3));
        assert_eq!(versions(&told.hear(&Event::Changed(version("a", 2)), &store, false)), [[1, 2]]);
        assert_eq!(versions(&told.hear(&Event::Changed(version("a", 3)), &store, false)), [[2, 3]]);
        assert!(told.hear(&Event::Listed(version("a", 3)), &store, false).is_empty());
        assert_eq!(versions(&told.hear(&Event::Synced(9), &Store::default(), false)), [[3, 0]]);
    }

    #[test]
    fn an_object_that_is_made_anew_is_never_an_update_of_the_old_one() {
        let with_uid = |uid: &str| {
            let text = format!(r#"{{"metadata":{{"name":"a","uid":"{uid}"}}}}"#);
            Some(Arc::new(Object::parse(&text, &CONFIG_MAPS, "").unwrap()))
        };
        let watch = Arc::new(Collection::all(&CONFIG_MAPS, ""));
        let mut change = Change { watch, old: with_uid("1"), new: None, is_initial: false };
        change.join(Change { old: None, new: with_uid("2"), ..change.clone() });
        let steps = change
            .steps()
            .into_iter()
            .map(|sides| sides.map(|side| side.map(|object| &*object.uid)));
        assert_eq!(Vec::from_iter(steps), [[Some("1"), None], [None, Some("2")]]);
    }

    #[test]
    fn a_version_that_is_no_longer_served_deletes_nothing() {
        let (mut told, store) = (Told::new(&Collection::all(&CONFIG_MAPS, "")), Store::default());
        told.hear(&Event::Changed(version("a", 1)), &store, false);
        let gone = Event::Failed(crate::common::failure::Failure::not_found("configmaps"));
        assert!(told.hear(&gone, &store, false).is_empty());
    }

    #[test]
    fn a_backlog_joins_the_changes_of_each_object_and_keeps_deletions() {
        let (mut told, mut feed) = (Told::new(&Collection::all(&CONFIG_MAPS, "")), Feed::default());
        feed.ask_for(Replay::Resync);
        feed.take(std::iter::empty(), 1, 1);
        let edits = (3..=JOIN_ABOVE + 1).map(|number| Event::Changed(version("b", number)));
        for event in [Event::Changed(version("a", 1)), Event::Deleted(version("a", 2))]
            .into_iter()
            .chain(edits)
        {
            feed.extend(told.hear(&event, &Store::default(), false));
        }
        assert_eq!(
            versions(&feed.take(std::iter::empty(), 9, 9999)),
            [[2, 0], [0, JOIN_ABOVE as u64 + 1]]
        );
    }
}
