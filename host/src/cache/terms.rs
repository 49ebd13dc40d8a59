//! Finds the objects of a store that a list may select, without reading them all.
//!
//! A term is a hash, so a match is only a candidate, which the reader then tests.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::cluster::{Key, Object};

/// What one term of one object takes in the two maps.
const TERM_BYTES: usize = 48;

fn term(parts: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(parts)
}

#[derive(Default)]
struct Postings {
    by_term: BTreeSet<(u64, Key)>,
    by_key: HashMap<Key, Box<[u64]>>,
}

impl Postings {
    fn set(&mut self, key: &Key, terms: Box<[u64]>) {
        self.remove(key);
        self.by_term.extend(terms.iter().map(|term| (*term, key.clone())));
        self.by_key.extend((!terms.is_empty()).then(|| (key.clone(), terms)));
    }

    fn remove(&mut self, key: &Key) {
        for term in self.by_key.remove(key).unwrap_or_default() {
            self.by_term.remove(&(term, key.clone()));
        }
    }

    fn keys(&self, wanted: u64) -> impl Iterator<Item = &Key> {
        let from = self.by_term.range((wanted, Key::default())..);
        from.take_while(move |(term, _)| *term == wanted).map(|(_, key)| key)
    }
}

#[derive(Default)]
pub struct Terms {
    /// Each object's namespace and labels.
    metadata: Postings,
    /// What the plugin's own indexes have said, and the serial of the revision that said it.
    given: Postings,
    given_by: u64,
    /// Those whose present version they have not seen, which any term may select.
    unindexed: HashSet<Key>,
}

impl Terms {
    pub fn insert(&mut self, object: &Object) {
        let labels = object.labels();
        let labels = labels.iter().map(|(name, value)| term((name.as_str(), value.as_str())));
        self.metadata.set(&object.key, labels.chain([term(object.key.namespace())]).collect());
        self.given.remove(&object.key);
        self.unindexed.insert(object.key.clone());
    }

    pub fn remove(&mut self, key: &Key) {
        self.metadata.remove(key);
        self.given.remove(key);
        self.unindexed.remove(key);
    }

    /// For an object in the version that the store has.
    pub fn give(&mut self, serial: u64, key: &Key, terms: &[String]) {
        if std::mem::replace(&mut self.given_by, serial) != serial {
            self.given = Postings::default();
            self.unindexed = self.metadata.by_key.keys().cloned().collect();
        }
        self.given.set(key, terms.iter().map(|text| term(text.as_str())).collect());
        self.unindexed.remove(key);
    }

    pub fn bytes(&self) -> usize {
        (self.metadata.by_term.len() + self.given.by_term.len()) * TERM_BYTES
    }

    /// The fewest keys that include every match. `None` if that is all of them.
    pub fn candidates<'a>(
        &'a self,
        namespace: &str,
        labels: impl Iterator<Item = (&'a str, &'a str)>,
        given: Option<(u64, &str)>,
    ) -> Option<Vec<&'a Key>> {
        let given = given.filter(|(serial, _)| *serial == self.given_by);
        let mut fewest = given
            .map(|(_, text)| Vec::from_iter(self.given.keys(term(text)).chain(&self.unindexed)));
        for wanted in labels.map(term).chain((!namespace.is_empty()).then(|| term(namespace))) {
            let most = fewest.as_ref().map_or(usize::MAX, Vec::len);
            let keys = Vec::from_iter(self.metadata.keys(wanted).take(most));
            if keys.len() < most {
                fewest = Some(keys);
            }
        }
        fewest
    }
}

#[test]
fn an_object_is_a_candidate_for_every_term_until_its_version_has_been_indexed() {
    let object = |name: &str| {
        let text = format!(
            r#"{{"metadata":{{"namespace":"n","name":"{name}","labels":{{"is":"{name}"}}}}}}"#
        );
        Object::parse(&text, &crate::cluster::resource::CONFIG_MAPS, "").unwrap()
    };
    let names = |terms: &Terms, label: Option<(&'static str, &'static str)>, given| {
        let keys = terms.candidates("n", label.into_iter(), given).unwrap();
        String::from_iter(BTreeSet::from_iter(keys.iter().map(|key| key.name())))
    };
    let (mut terms, [a, b, c]) = (Terms::default(), ["a", "b", "c"].map(object));
    [&a, &b, &c].into_iter().for_each(|each| terms.insert(each));
    terms.give(1, &a.key, &["x".into()]);
    terms.give(1, &b.key, &["y".into()]);
    assert_eq!(names(&terms, None, Some((1, "x"))), "ac");
    assert_eq!(names(&terms, Some(("is", "b")), None), "b");
    assert_eq!(names(&terms, None, Some((2, "x"))), "abc");
    terms.insert(&a);
    assert_eq!(names(&terms, None, Some((1, "z"))), "ac");
}
