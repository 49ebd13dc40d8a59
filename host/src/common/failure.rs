//! What went wrong, of which type, and whose doing it was.

use std::time::Duration;

use serde::{Deserialize, Serialize};

macro_rules! reasons {
    ($($name:ident,)*) => {
        /// The types of failure that the host gives or acts on. The manual explains each by this name.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Reason { $($name,)* }

        impl Reason {
            pub const fn as_str(self) -> &'static str {
                match self { $(Self::$name => stringify!($name),)* }
            }

            pub fn parse(word: &str) -> Option<Self> {
                match word {
                    $(stringify!($name) => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

reasons! {
    // Why a request fails.
    AlreadyExists, ApiError, ApiUnavailable, BadRequest, Conflict, DeleteRefused, Forbidden, HttpDenied, HttpFailed,
    DisruptionBudget, ExecFailed, Throttled,
    ImmutableField, Invalid, KindNotServed, NamespaceGone, NotAllowed, NotFound, NotLeader, NotOwned,
    ProtectedNamespace, Terminating, UnreadableResponse, Unsupported,
    // Why a call is ended, or is not made.
    FinalizerStuck, HostFault, LimitExceeded, NotRecorded, TimedOut, Trapped,
    // Why a revision does not run.
    Aborted, Canary, CanaryFailed, Inconclusive, Interrupted,
    CannotConvert, GateRefused, InvalidComponent, InvalidConfigMap, InvalidManifest, InvalidSignature,
    Loading, MissingPermissions, RolledBack, SourceUnavailable, StartFailed,
    // Why a plugin, or its webhooks, are not ready.
    InjectionFailed, NoRevision, NotInstalled, Removed, Suspended, Syncing, TlsOff, WatchFailed,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    #[default]
    Host,
    ApiServer,
    /// The plugin chose the reason, so the host draws no conclusion from it.
    Plugin,
}

/// One field that the API server found fault with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct FieldFault {
    /// As the server writes it: `spec.ports[0].name`.
    pub path: String,
    pub problem: Problem,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Problem {
    Immutable,
    /// It may not be set together with another field.
    Exclusive,
    /// The kind's schema lacks it.
    Undeclared,
    Other,
}

/// What there is to know beyond the reason. It is found once, where the failure arises.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Detail {
    #[default]
    None,
    Fields(Box<[FieldFault]>),
    /// RBAC refused the request, and not admission.
    Unauthorized,
    StreamingListUnsupported,
    CpuLimit,
    /// Other calls hold the memory that this one needs.
    HostMemoryShortage,
}

/// An error as plugins, conditions and Events carry it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Failure {
    #[serde(default)]
    pub code: u16,
    pub reason: String,
    pub message: String,
    #[serde(default)]
    pub origin: Origin,
    /// The milliseconds before which another try is of no use.
    #[serde(default, rename = "retryAfter", skip_serializing_if = "Option::is_none")]
    pub retry_after: Option<u64>,
    /// The `details` of the API server's Status, as JSON.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub details: Option<Box<str>>,
    #[serde(skip)]
    pub detail: Detail,
}

impl Failure {
    pub fn new(reason: Reason, message: impl Into<String>) -> Self {
        Self::of(Origin::Host, 0, reason.as_str().into(), message.into())
    }

    pub fn of(origin: Origin, code: u16, reason: String, message: String) -> Self {
        Self {
            code,
            reason,
            message,
            origin,
            retry_after: None,
            details: None,
            detail: Detail::None,
        }
    }

    pub fn bad_request(message: impl Into<String>) -> Self {
        Self::new(Reason::BadRequest, message).with_code(400)
    }

    pub fn not_found(what: impl std::fmt::Display) -> Self {
        Self::new(Reason::NotFound, format!("{what} not found")).with_code(404)
    }

    pub fn conflict(message: impl Into<String>) -> Self {
        Self::new(Reason::Conflict, message).with_code(409)
    }

    pub fn unavailable(message: impl Into<String>) -> Self {
        Self { origin: Origin::ApiServer, ..Self::new(Reason::ApiUnavailable, message) }
    }

    pub fn with_code(self, code: u16) -> Self {
        Self { code, ..self }
    }

    pub fn with_reason(self, reason: Reason) -> Self {
        Self { reason: reason.as_str().into(), ..self }
    }

    pub fn with_detail(self, detail: Detail) -> Self {
        Self { detail, ..self }
    }

    pub fn with_delay(self, delay: Duration) -> Self {
        Self { retry_after: delay.as_millis().try_into().ok(), ..self }
    }

    pub fn delay(&self) -> Option<Duration> {
        self.retry_after.map(Duration::from_millis)
    }

    pub fn context(self, doing: impl std::fmt::Display) -> Self {
        Self { message: format!("{doing}: {}", self.message), ..self }
    }

    /// The type, unless the plugin made the failure up.
    pub fn kind(&self) -> Option<Reason> {
        Reason::parse(&self.reason).filter(|_| self.origin != Origin::Plugin)
    }

    pub fn is(&self, reason: Reason) -> bool {
        self.kind() == Some(reason)
    }

    /// Whether it says nothing about the plugin or its object, and passes by itself.
    pub fn is_transient(&self) -> bool {
        matches!(self.kind(), Some(Reason::ApiUnavailable | Reason::Conflict | Reason::NotLeader))
    }

    /// Whether the API server's message names this object. Admission says in no other way which
    /// object it missed.
    pub fn names(&self, object: &str) -> bool {
        self.origin == Origin::ApiServer && self.message.contains(object)
    }

    pub fn faults(&self) -> &[FieldFault] {
        if let Detail::Fields(faults) = &self.detail { faults } else { &[] }
    }

    /// The paths of the fields that have this problem.
    pub fn fields(&self, problem: Problem) -> impl Iterator<Item = &str> {
        self.faults().iter().filter(move |fault| fault.problem == problem).map(|fault| &*fault.path)
    }
}

/// `None` in place of a 404.
pub fn found<T>(result: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match result {
        Err(failure) if failure.code == 404 => Ok(None),
        other => other.map(Some),
    }
}

/// The error, and then each of its causes.
pub fn causes<'a>(
    error: &'a (dyn std::error::Error + 'static),
) -> impl Iterator<Item = &'a (dyn std::error::Error + 'static)> {
    std::iter::successors(Some(error), |cause| cause.source())
}

/// An error with all its causes, on one line.
pub fn with_causes(error: &dyn std::error::Error) -> String {
    let mut text = error.to_string();
    for cause in error.source().into_iter().flat_map(causes) {
        let cause = cause.to_string();
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}
