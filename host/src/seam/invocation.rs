//! How a call begins and ends.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::effect::Effect;
use crate::common::failure::{Failure, Reason};

/// What a plugin's process begins with.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Launch {
    pub arguments: Vec<String>,
    pub environment: Vec<String>,
    pub files: Vec<(String, String)>,
}

/// One event of a watch. An object that is absent is empty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Change {
    pub watch: u32,
    pub old: Arc<str>,
    pub new: Arc<str>,
    pub initial: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "export", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Invocation {
    Describe,
    Start(Arc<Launch>),
    Route { changes: Arc<[Change]> },
    Reconcile { controller: String, object: Arc<str> },
    Finalize { controller: String, object: Arc<str> },
    Validate { webhook: String, request: Arc<str> },
    Mutate { webhook: String, request: Arc<str> },
    Convert { object: Arc<str>, api_version: String },
}

impl Invocation {
    /// The name of both the interface and its one function.
    pub fn export(&self) -> &'static str {
        match self {
            Self::Describe => "describe",
            Self::Start(_) => "start",
            Self::Route { .. } => "route",
            Self::Reconcile { .. } => "reconcile",
            Self::Finalize { .. } => "finalize",
            Self::Validate { .. } => "validate",
            Self::Mutate { .. } => "mutate",
            Self::Convert { .. } => "convert",
        }
    }

    pub fn input(&self) -> &str {
        match self {
            Self::Describe | Self::Start(_) | Self::Route { .. } => "",
            Self::Reconcile { object, .. }
            | Self::Finalize { object, .. }
            | Self::Convert { object, .. } => object,
            Self::Validate { request, .. } | Self::Mutate { request, .. } => request,
        }
    }

    pub(super) fn documents(&self) -> Vec<&str> {
        match self {
            Self::Route { changes } => {
                changes.iter().flat_map(|each| [&*each.old, &*each.new]).collect()
            }
            _ => vec![self.input()],
        }
    }

    /// Whether the API server is waiting for it.
    pub fn is_webhook(&self) -> bool {
        matches!(self, Self::Validate { .. } | Self::Mutate { .. } | Self::Convert { .. })
    }

    pub(super) fn may_write(&self) -> Result<(), Failure> {
        match self {
            Self::Reconcile { .. } | Self::Finalize { .. } => Ok(()),
            _ => Err(Failure::new(Reason::NotAllowed, format!("{} may not write", self.export()))),
        }
    }

    pub(super) fn permits(&self, effect: &Effect) -> Result<(), Failure> {
        if matches!(self, Self::Describe | Self::Convert { .. }) && !effect.is_sense() {
            let message = format!("{} may make no request", self.export());
            return Err(Failure::new(Reason::NotAllowed, message));
        }
        if effect.writes() { self.may_write() } else { Ok(()) }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Ending {
    Done,
    RequeueAfter(u64),
    /// Not done yet, though nothing has failed. Its delay is when to look again.
    Pending(Failure),
    /// Also a trap, a limit, and a webhook's failure.
    Retry(Failure),
    Terminal(Failure),
    /// What any export returned but `reconcile` and `finalize`.
    Answer(Arc<str>),
}

impl Ending {
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Retry(failure) | Self::Terminal(failure) => Some(failure),
            _ => None,
        }
    }

    pub fn failure_mut(&mut self) -> Option<&mut Failure> {
        match self {
            Self::Retry(failure) | Self::Terminal(failure) => Some(failure),
            _ => None,
        }
    }

    /// Why the work is not done, whether or not that is a failure.
    pub fn cause(&self) -> Option<&Failure> {
        if let Self::Pending(cause) = self { Some(cause) } else { self.failure() }
    }

    pub fn cause_mut(&mut self) -> Option<&mut Failure> {
        if let Self::Pending(cause) = self { Some(cause) } else { self.failure_mut() }
    }

    pub fn into_answer(self) -> Result<Arc<str>, Failure> {
        match self {
            Self::Answer(answer) => Ok(answer),
            Self::Retry(failure) | Self::Terminal(failure) => Err(failure),
            Self::Done | Self::RequeueAfter(_) | Self::Pending(_) => {
                Err(Failure::new(Reason::Trapped, "no answer"))
            }
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Done | Self::Answer(_) => f.write_str("done"),
            Self::RequeueAfter(millis) => {
                write!(
                    f,
                    "requeue after {}",
                    humantime::format_duration(Duration::from_millis(*millis))
                )
            }
            Self::Pending(Failure { reason, message, .. }) => {
                write!(f, "pending: {reason}: {message}")
            }
            Self::Retry(Failure { reason, message, .. }) => write!(f, "retry: {reason}: {message}"),
            Self::Terminal(Failure { reason, message, .. }) => {
                write!(f, "terminal: {reason}: {message}")
            }
        }
    }
}
