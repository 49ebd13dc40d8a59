//! What a call can ask of the world, and what it is told. These are stored in recordings.

use std::fmt;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use bytes::Bytes;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

pub use super::options::{Options, Pairs, size_of_pairs};
use super::rest::RestRequest;
use crate::common::failure::Failure;
use crate::common::json::Json;
use crate::common::text::shell_word;
use crate::contract::kind::KindRef;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Blob(pub Bytes);

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
        output.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(input)?);
        Ok(Self(bytes.map_err(serde::de::Error::custom)?.into()))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Kind {
    pub api_version: String,
    pub kind: String,
}

impl From<&KindRef> for Kind {
    fn from(kind: &KindRef) -> Self {
        Self { api_version: kind.api_version.clone(), kind: kind.kind.clone() }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Target {
    pub kind: Kind,
    pub namespace: Option<String>,
    pub name: String,
}

impl Target {
    pub fn of(object: &Value) -> Self {
        let metadata = &object["metadata"];
        Self {
            kind: Kind {
                api_version: object["apiVersion"].text().into(),
                kind: object["kind"].text().into(),
            },
            namespace: metadata["namespace"]
                .as_str()
                .filter(|name| !name.is_empty())
                .map(String::from),
            name: metadata["name"].text().into(),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.namespace {
            Some(namespace) => write!(f, "{} {namespace}/{}", self.kind.kind, self.name),
            None => write!(f, "{} {}", self.kind.kind, self.name),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HttpRequest {
    pub method: String,
    pub url: String,
    pub headers: Pairs,
    pub body: Blob,
    pub options: Options,
}

impl HttpRequest {
    pub fn only_reads(&self) -> bool {
        let is = |method: &str| self.method.eq_ignore_ascii_case(method);
        is("GET") || is("HEAD") || (is("POST") && self.options.flag("read-only") == Ok(true))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct ExecRequest {
    pub target: Target,
    pub command: Vec<String>,
    pub stdin: Blob,
    pub options: Options,
}

/// The command as a person would type it.
impl fmt::Display for ExecRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = Vec::from_iter(self.command.iter().map(|word| shell_word(word)));
        write!(f, "{}: {}", self.target.name, words.join(" "))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Effect {
    Get { target: Target, options: Options },
    List { kind: Kind, options: Options },
    Serves { kind: Kind },
    Apply { object: Arc<str>, options: Options },
    Create { object: Arc<str>, options: Options },
    Patch { target: Target, patch: Arc<str>, options: Options },
    Delete { target: Target, options: Options },
    Scale { target: Target, replicas: u32 },
    Prune { kind: Kind, options: Options },
    GetChild { target: Target, options: Options },
    ListChildren { kind: Kind, options: Options },
    Retain { target: Target, options: Options },
    Hold { target: Target, options: Options },
    SaveStatus { status: Arc<str> },
    Exec(ExecRequest),
    Logs { target: Target, options: Options },
    Evict { target: Target, options: Options },
    Review { object: Arc<str>, options: Options },
    Version,
    ApiVersions,
    ApiResources { api_version: String },
    Http(HttpRequest),
    Rest(RestRequest),
    Sleep { nanos: u64 },
    Now,
    Monotonic,
    Random { length: usize },
}

impl Effect {
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Get { .. } => "get",
            Self::List { .. } => "list",
            Self::Serves { .. } => "serves",
            Self::Apply { .. } => "apply",
            Self::Create { .. } => "create",
            Self::Patch { .. } => "patch",
            Self::Delete { .. } => "delete",
            Self::Scale { .. } => "scale",
            Self::Prune { .. } => "prune",
            Self::GetChild { .. } => "get-child",
            Self::ListChildren { .. } => "list-children",
            Self::Retain { .. } => "retain",
            Self::Hold { .. } => "hold",
            Self::SaveStatus { .. } => "save-status",
            Self::Exec(_) => "exec",
            Self::Logs { .. } => "logs",
            Self::Evict { .. } => "evict",
            Self::Review { .. } => "review",
            Self::Version => "version",
            Self::ApiVersions => "api-versions",
            Self::ApiResources { .. } => "api-resources",
            Self::Http(_) => "http",
            Self::Rest(_) => "rest",
            Self::Sleep { .. } => "sleep",
            Self::Now => "now",
            Self::Monotonic => "monotonic",
            Self::Random { .. } => "random",
        }
    }

    /// Clocks and randomness, which reach nothing outside the host.
    pub fn is_sense(&self) -> bool {
        matches!(self, Self::Sleep { .. } | Self::Now | Self::Monotonic | Self::Random { .. })
    }

    pub fn writes(&self) -> bool {
        match self {
            Self::Http(request) => !request.only_reads(),
            Self::Rest(request) => request.writes(),
            Self::Apply { .. }
            | Self::Create { .. }
            | Self::Patch { .. }
            | Self::Delete { .. }
            | Self::Scale { .. }
            | Self::Prune { .. }
            | Self::Retain { .. }
            | Self::Hold { .. }
            | Self::SaveStatus { .. }
            | Self::Exec(_)
            | Self::Evict { .. } => true,
            Self::Get { .. }
            | Self::List { .. }
            | Self::Serves { .. }
            | Self::GetChild { .. }
            | Self::ListChildren { .. }
            | Self::Logs { .. }
            | Self::Review { .. }
            | Self::Version
            | Self::ApiVersions
            | Self::ApiResources { .. }
            | Self::Sleep { .. }
            | Self::Now
            | Self::Monotonic
            | Self::Random { .. } => false,
        }
    }

    /// Whether the plugin says that what a container prints in answer holds no secret.
    pub fn has_public_output(&self) -> bool {
        matches!(
            self,
            Self::Exec(ExecRequest { options, .. }) | Self::Logs { options, .. }
                if options.flag("public-output") == Ok(true)
        )
    }

    pub fn size(&self) -> usize {
        let of_kind = |kind: &Kind| kind.api_version.len() + kind.kind.len();
        let of = |target: &Target| {
            of_kind(&target.kind)
                + target.name.len()
                + target.namespace.as_ref().map_or(0, String::len)
        };
        let (size, options) = match self {
            Self::Get { target, options }
            | Self::Delete { target, options }
            | Self::GetChild { target, options }
            | Self::Retain { target, options }
            | Self::Hold { target, options }
            | Self::Logs { target, options }
            | Self::Evict { target, options } => (of(target), options),
            Self::List { kind, options }
            | Self::Prune { kind, options }
            | Self::ListChildren { kind, options } => (of_kind(kind), options),
            Self::Exec(ExecRequest { target, command, stdin, options }) => {
                let words: usize =
                    command.iter().map(|word| word.len() + size_of::<String>()).sum();
                (of(target) + words + stdin.0.len(), options)
            }
            Self::SaveStatus { status } => return status.len(),
            Self::ApiResources { api_version } => return api_version.len(),
            Self::Apply { object, options }
            | Self::Create { object, options }
            | Self::Review { object, options } => (object.len(), options),
            Self::Patch { target, patch, options } => (of(target) + patch.len(), options),
            Self::Http(HttpRequest { method, url, headers, body, options }) => {
                (method.len() + url.len() + size_of_pairs(headers) + body.0.len(), options)
            }
            Self::Rest(RestRequest { method, path, body, options }) => {
                (method.len() + path.len() + body.len(), options)
            }
            Self::Serves { kind } => return of_kind(kind),
            Self::Scale { target, .. } => return of(target),
            Self::Random { length } => return *length,
            Self::Version
            | Self::ApiVersions
            | Self::Sleep { .. }
            | Self::Now
            | Self::Monotonic => return 0,
        };
        size + size_of_pairs(&options.0)
    }
}

/// The verb, and what it is done to.
impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !matches!(self, Self::Rest(_)) {
            f.write_str(self.verb())?;
        }
        match self {
            Self::Rest(request) => write!(f, "{request}"),
            Self::Get { target, .. }
            | Self::Patch { target, .. }
            | Self::Delete { target, .. }
            | Self::Scale { target, .. }
            | Self::GetChild { target, .. }
            | Self::Retain { target, .. }
            | Self::Hold { target, .. }
            | Self::Logs { target, .. }
            | Self::Evict { target, .. } => write!(f, " {target}"),
            Self::Exec(request) => write!(f, " in Pod {request}"),
            Self::Review { object, .. } => {
                let review = Target::of(&serde_json::from_str(object).unwrap_or_default());
                write!(f, " {}", review.kind.kind)
            }
            Self::ApiResources { api_version } => write!(f, " {api_version}"),
            Self::List { kind, options } => {
                write!(f, " {}", kind.kind)?;
                options.get("label-selector").map_or(Ok(()), |labels| write!(f, " with {labels}"))
            }
            Self::Serves { kind } | Self::Prune { kind, .. } | Self::ListChildren { kind, .. } => {
                write!(f, " {}", kind.kind)
            }
            Self::Apply { object, .. } | Self::Create { object, .. } => {
                write!(f, " {}", Target::of(&serde_json::from_str(object).unwrap_or_default()))
            }
            Self::Http(request) => write!(f, " {} {}", request.method, request.url),
            Self::SaveStatus { .. }
            | Self::Version
            | Self::ApiVersions
            | Self::Sleep { .. }
            | Self::Now
            | Self::Monotonic
            | Self::Random { .. } => Ok(()),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum Reply {
    Nothing,
    Flag(bool),
    Number(u64),
    Object(Arc<str>),
    Page {
        items: Vec<Arc<str>>,
        next: Option<String>,
    },
    Names(Vec<String>),
    Bytes(Blob),
    Response {
        status: u16,
        headers: Pairs,
        body: Blob,
    },
    /// Of a command. A container's log is one with only `stdout`.
    Output {
        stdout: Blob,
        stderr: Blob,
        exit_code: i32,
    },
}

impl Reply {
    pub fn size(&self) -> usize {
        match self {
            Self::Nothing | Self::Flag(_) | Self::Number(_) => 0,
            Self::Object(json) => json.len(),
            Self::Page { items, .. } => items.iter().map(|item| item.len()).sum(),
            Self::Names(names) => names.iter().map(String::len).sum(),
            Self::Bytes(bytes) => bytes.0.len(),
            Self::Response { headers, body, .. } => size_of_pairs(headers) + body.0.len(),
            Self::Output { stdout, stderr, .. } => stdout.0.len() + stderr.0.len(),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    #[serde(with = "Spelling")]
    pub result: Result<Reply, Failure>,
    /// Whether it took a write. A write effect without one was skipped.
    #[serde(default)]
    pub sent: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Result::<Reply, Failure>")]
enum Spelling {
    #[serde(rename = "reply")]
    Ok(Reply),
    #[serde(rename = "failure")]
    Err(Failure),
}

impl From<Result<Reply, Failure>> for Answer {
    fn from(result: Result<Reply, Failure>) -> Self {
        Self { result, sent: false }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Exchange {
    pub effect: Effect,
    pub answer: Answer,
    #[serde(default)]
    pub micros: u64,
}
