//! What the host remembers of one key from one reconcile to the next.

use std::time::Instant;

use super::census::Counted;
use super::events::EventHistory;
use super::evidence::Evidence;
use super::rate_limiter::RateLimiter;
use crate::managed::memo::Memos;

/// What is kept about one object between calls. None of it is needed after a restart.
#[derive(Default)]
pub struct Memory {
    pub uid: Box<str>,
    pub rate_limiter: RateLimiter,
    pub memos: Memos,
    pub events: EventHistory,
    pub evidence: Option<Evidence>,
    pub counted: Option<Counted>,
    /// When an unmanaged plugin last asked to run again. A call that a change brings forward does not undo that.
    pub requeue_at: Option<Instant>,
    /// Whether the key has had an object, so that its absence means a deletion.
    pub had_object: bool,
}
