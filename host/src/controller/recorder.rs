//! Keeps recent calls within a budget of memory. Failures are the last to go.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;

use parking_lot::Mutex;

use crate::seam::recording::Recording;
use crate::seam::secrets::Secrets;

/// Of each of failures and successes, so that one object that loops does not push out the rest.
const CALLS_PER_OBJECT: usize = 8;

#[derive(Default)]
struct Shelf {
    calls: BTreeMap<u64, (Arc<Recording>, usize)>,
    by_object: HashMap<String, VecDeque<u64>>,
    bytes: usize,
}

fn subject(recording: &Recording) -> String {
    format!("{} {} {}", recording.plugin, recording.kind, recording.object)
}

impl Shelf {
    fn add(&mut self, recording: Arc<Recording>, size: usize) {
        let calls = self.by_object.entry(subject(&recording)).or_default();
        calls.push_back(recording.call);
        let surplus = calls.front().copied().filter(|_| calls.len() > CALLS_PER_OBJECT);
        self.bytes += size;
        self.calls.insert(recording.call, (recording, size));
        self.remove(surplus);
    }

    fn remove(&mut self, call: Option<u64>) {
        let Some((recording, size)) = call.and_then(|call| self.calls.remove(&call)) else {
            return;
        };
        self.bytes -= size;
        let subject = subject(&recording);
        if let Some(calls) = self.by_object.get_mut(&subject) {
            calls.retain(|call| *call != recording.call);
            if calls.is_empty() {
                self.by_object.remove(&subject);
            }
        }
    }
}

/// One plugin's successes, then its failures.
#[derive(Default)]
struct Shelves([Shelf; 2]);

impl Shelves {
    fn bytes(&self) -> usize {
        self.0[0].bytes + self.0[1].bytes
    }

    fn drop_oldest(&mut self) {
        // Old failures leave a quarter, so that a recent success can still be explained.
        let from_failures = self.0[0].bytes <= self.bytes() / 4;
        let shelf = &mut self.0[usize::from(from_failures)];
        shelf.remove(shelf.calls.keys().next().copied());
    }
}

pub struct Recorder {
    budget: usize,
    raw: bool,
    /// Told of every call, whatever is kept.
    pub observer: Option<fn(&Recording)>,
    plugins: Mutex<HashMap<String, Shelves>>,
}

impl Recorder {
    pub fn new(budget: usize, raw: bool) -> Self {
        Self { budget, raw, observer: None, plugins: Mutex::default() }
    }

    pub fn choose(&self, [raw, redacted]: &[Arc<Recording>; 2]) -> Arc<Recording> {
        if self.raw { raw } else { redacted }.clone()
    }

    pub fn keep(&self, mut recording: Recording, secrets: &Secrets) {
        if !self.raw {
            recording.redact(secrets);
        }
        self.observer.inspect(|observe| observe(&recording));
        let size = recording.size();
        if size > self.budget / 2 {
            return;
        }
        let failed = recording.outcome.failure().is_some_and(|failure| !failure.is_transient());
        let mut plugins = self.plugins.lock();
        plugins.entry(recording.plugin.clone()).or_default().0[usize::from(failed)]
            .add(Arc::new(recording), size);
        // The plugin that has the most makes room, so a busy one does not push out a quiet one's calls.
        while plugins.values().map(Shelves::bytes).sum::<usize>() > self.budget {
            plugins
                .values_mut()
                .max_by_key(|shelves| shelves.bytes())
                .into_iter()
                .for_each(Shelves::drop_oldest);
        }
    }

    pub fn bytes_of(&self, plugin: &str) -> usize {
        self.plugins.lock().get(plugin).map_or(0, Shelves::bytes)
    }

    /// Oldest first.
    pub fn find(&self, wanted: impl Fn(&Recording) -> bool) -> Vec<Arc<Recording>> {
        let plugins = self.plugins.lock();
        let all = plugins
            .values()
            .flat_map(|shelves| &shelves.0)
            .flat_map(|shelf| shelf.calls.values())
            .map(|(recording, _)| recording);
        let mut found: Vec<_> = all.filter(|recording| wanted(recording)).cloned().collect();
        found.sort_by_key(|recording| recording.call);
        found
    }
}
