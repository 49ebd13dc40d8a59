//! Holds a plugin's caches and dependencies to `limits.cacheMemory`.

use super::informer::Informer;
use super::layout::Role;
use super::state::State;
use crate::common::failure::{Failure, Reason};
use crate::common::units::Size;

impl State {
    /// The bytes of the reconciled objects and children, of shared reads, and of dependencies.
    pub fn charges(&self) -> [usize; 3] {
        let sum = |part: fn(&Informer) -> usize| self.all_informers().map(part).sum::<usize>();
        [
            sum(|informer| informer.store.charged()),
            sum(|informer| informer.reads.bytes) + self.polled.bytes,
            self.dependencies.bytes(),
        ]
    }

    pub fn room(&self) -> usize {
        self.layout.budget.saturating_sub(self.charges().iter().sum())
    }

    pub fn over_budget(&self, what: &str) -> Failure {
        let message = format!(
            "{what} would take the plugin's caches over their limit of {}; the setting is limits.cacheMemory",
            Size(self.layout.budget)
        );
        Failure::new(Reason::LimitExceeded, message)
    }

    /// Shared reads go first, since the API server can answer in their place. Says whether that is enough.
    pub fn make_room(&mut self) -> bool {
        if self.room() == 0 {
            self.informers.values_mut().flatten().for_each(|informer| informer.reads.shed());
            self.polled = Default::default();
        }
        self.room() > 0
    }

    /// Stops the watch that holds the most. A part of a collection would look like deletions.
    pub fn give_up_largest(&mut self) {
        let failure = self.over_budget("its objects");
        let stored = self
            .informers
            .values_mut()
            .flatten()
            .filter(|informer| informer.role != Role::Follower);
        if let Some(informer) = stored.max_by_key(|informer| informer.store.charged()) {
            let emptied = Informer::new(informer.role, informer.collection.clone());
            *informer = Informer {
                failure: Some(failure),
                had_finalizers: informer.had_finalizers,
                ..emptied
            };
        }
    }
}
