//! The work queue, as a state machine that is told the time.
//!
//! A key is in it at most once, and is never given out while it runs: a wake during its call makes
//! it run again afterwards.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::fmt;
use std::time::Instant;

use crate::cluster::{Key, ObjectId};

/// While more urgent keys wait, every so many keys one is still taken from a later line.
const LATER_TURN: u32 = 8;
const LINES: usize = 4;

/// Why a key runs.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Trigger {
    /// The object itself changed.
    Edited,
    Changed(ObjectId),
    Start,
    Swap,
    Resync,
    Retry,
    Requeue,
    /// A rollout waits to see how it fares.
    Rollout,
}

impl Trigger {
    /// Edits go first, then what a change has woken, then polls, and then the backlog.
    fn line(&self) -> usize {
        match self {
            Self::Edited | Self::Rollout => 0,
            Self::Changed(_) => 1,
            Self::Requeue => 2,
            Self::Start | Self::Swap | Self::Resync | Self::Retry => 3,
        }
    }

    /// Whether it comes of something that may be newer than the key's place in the queue.
    pub fn is_change(&self) -> bool {
        matches!(self, Self::Edited | Self::Changed(_))
    }
}

impl fmt::Display for Trigger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edited => f.write_str("the object changed"),
            Self::Changed(object) => write!(f, "{object} changed"),
            Self::Start => f.write_str("caches synced"),
            Self::Swap => f.write_str("new revision or settings"),
            Self::Resync => f.write_str("resync"),
            Self::Retry => f.write_str("retry"),
            Self::Rollout => f.write_str("a rollout looks at it"),
            Self::Requeue => f.write_str("requeue"),
        }
    }
}

#[derive(Default)]
struct Entry {
    /// Why it is to run as soon as it may, and since when.
    waiting: Option<(Trigger, Instant)>,
    running_since: Option<Instant>,
    timer: Option<(Instant, Trigger)>,
    /// Until when a key that loops must wait, unless its own object changes.
    held: Option<Instant>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum KeyState {
    Running,
    Queued,
    At(Instant, Trigger),
    Idle,
}

#[derive(Default)]
pub struct Queue {
    entries: HashMap<Key, Entry>,
    /// They may hold keys that have since run or moved; those are passed over.
    lines: [VecDeque<Key>; LINES],
    timers: BTreeSet<(Instant, Key)>,
    taken: u32,
    pub running: usize,
}

impl Queue {
    /// Says whether the key was not waiting yet.
    pub fn add(&mut self, key: &Key, trigger: Trigger, now: Instant) -> bool {
        let entry = self.entries.entry(key.clone()).or_default();
        let is_own = trigger == Trigger::Edited;
        let released = is_own && entry.held.take().is_some();
        let before = entry.waiting.as_ref().map(|(trigger, since)| (trigger.line(), *since));
        let promoted = before.is_none_or(|(line, _)| trigger.line() < line);
        if promoted || is_own {
            entry.waiting = Some((trigger, before.map_or(now, |(_, since)| since)));
        }
        if promoted || released {
            self.line_up(key);
        }
        before.is_none()
    }

    /// Has the key run at this time, unless it runs sooner.
    pub fn add_at(&mut self, key: &Key, trigger: Trigger, due: Instant) {
        let entry = self.entries.entry(key.clone()).or_default();
        if entry.timer.as_ref().is_none_or(|(sooner, _)| due < *sooner) {
            if let Some((later, _)) =
                entry.timer.replace((due, trigger)).filter(|(later, _)| entry.held != Some(*later))
            {
                self.timers.remove(&(later, key.clone()));
            }
            self.timers.insert((due, key.clone()));
        }
    }

    fn line_up(&mut self, key: &Key) {
        if let Some(Entry {
            waiting: Some((trigger, _)), running_since: None, held: None, ..
        }) = self.entries.get(key)
        {
            self.lines[trigger.line()].push_back(key.clone());
        }
    }

    /// Moves the keys whose time has come into line, and says when the next one's does.
    pub fn advance(&mut self, now: Instant) -> Option<Instant> {
        while let Some((due, key)) = self.timers.first().cloned() {
            if due > now {
                return Some(due);
            }
            self.timers.pop_first();
            let Some(entry) = self.entries.get_mut(&key) else { continue };
            let timer = entry.timer.take_if(|(at, _)| *at <= now);
            if entry.held.take_if(|until| *until <= now).is_some() {
                self.line_up(&key);
            }
            if let Some((_, trigger)) = timer {
                self.add(&key, trigger, now);
            }
            self.drop_if_idle(&key);
        }
        None
    }

    /// The next key, why it runs, and since when it has waited.
    pub fn take(&mut self, now: Instant) -> Option<(Key, Trigger, Instant)> {
        loop {
            let mut waiting = (0..LINES).filter(|line| !self.lines[*line].is_empty());
            let (first, later) = (waiting.next()?, waiting.clone().count());
            let is_laters_turn = later > 0 && self.taken % LATER_TURN == LATER_TURN - 1;
            let line = if is_laters_turn {
                waiting.nth((self.taken / LATER_TURN) as usize % later)?
            } else {
                first
            };
            let key = self.lines[line].pop_front()?;
            let Some(entry) = self
                .entries
                .get_mut(&key)
                .filter(|entry| entry.running_since.is_none() && entry.held.is_none())
            else {
                continue;
            };
            let Some((trigger, since)) =
                entry.waiting.take_if(|(trigger, _)| trigger.line() == line)
            else {
                continue;
            };
            if let Some((due, _)) = entry.timer.take() {
                self.timers.remove(&(due, key.clone()));
            }
            entry.running_since = Some(now);
            self.running += 1;
            self.taken = self.taken.wrapping_add(1);
            return Some((key, trigger, since));
        }
    }

    /// Ends a key's call. `next` is when it runs again by itself; `hold`, until when others'
    /// changes cannot make it run.
    pub fn finish(&mut self, key: &Key, next: Option<(Instant, Trigger)>, hold: Option<Instant>) {
        let Some(entry) = self.entries.get_mut(key).filter(|entry| entry.running_since.is_some())
        else {
            return;
        };
        self.running -= 1;
        entry.running_since = None;
        entry.held = hold.filter(|_| !matches!(entry.waiting, Some((Trigger::Edited, _))));
        entry.timer = entry.timer.take().into_iter().chain(next).min_by_key(|(due, _)| *due);
        let times = entry.timer.as_ref().map(|(due, _)| *due).into_iter().chain(entry.held);
        self.timers.extend(times.map(|time| (time, key.clone())));
        self.line_up(key);
        self.drop_if_idle(key);
    }

    fn drop_if_idle(&mut self, key: &Key) {
        if let Some(Entry { waiting: None, running_since: None, timer: None, held: None }) =
            self.entries.get(key)
        {
            self.entries.remove(key);
        }
    }

    /// Forgets all but the calls in progress.
    pub fn clear(&mut self) {
        self.entries.retain(|_, entry| entry.running_since.is_some());
        self.entries.values_mut().for_each(|entry| (entry.waiting, entry.timer) = (None, None));
        (self.lines, self.timers) = Default::default();
    }

    pub fn keys(&self) -> usize {
        self.entries.len()
    }

    pub fn depth(&self) -> usize {
        self.entries.values().filter(|entry| entry.waiting.is_some()).count()
    }

    pub fn running_since(&self) -> impl Iterator<Item = Instant> {
        self.entries.values().filter_map(|entry| entry.running_since)
    }

    pub fn state_of(&self, key: &Key) -> KeyState {
        match self.entries.get(key) {
            Some(Entry { running_since: Some(_), .. }) => KeyState::Running,
            Some(Entry { waiting: Some(_), held: None, .. }) => KeyState::Queued,
            Some(Entry { waiting: Some((trigger, _)), held: Some(due), .. }) => {
                KeyState::At(*due, trigger.clone())
            }
            Some(Entry { timer: Some((due, trigger)), .. }) => KeyState::At(*due, trigger.clone()),
            _ => KeyState::Idle,
        }
    }
}
