//! Why a request to a registry failed, in words that are safe to show.
//!
//! A registry redirects to its storage with a URL whose query is a credential, and the storage's
//! answer may repeat that query. Neither is ever quoted.

use http::StatusCode;
use oci_client::errors::OciDistributionError;
use oci_client::errors::OciErrorCode::{
    Denied, ManifestUnknown, NameUnknown, NotFound, Unauthorized,
};
use url::Url;

use crate::common::failure::with_causes;
use crate::common::text::{clip, one_line};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    WantsLogin,
    Absent,
    Other,
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub kind: Kind,
    message: String,
}

impl Error {
    fn new(kind: Kind, message: &str) -> Self {
        Self { kind, message: clip(&one_line(&without_queries(message)), 1024) }
    }

    pub fn other(message: &str) -> Self {
        Self::new(Kind::Other, message)
    }

    pub fn caused_by(error: impl std::error::Error) -> Self {
        Self::other(&with_causes(&error))
    }

    pub fn wants_login(&self) -> bool {
        self.kind == Kind::WantsLogin
    }

    /// `who` is the registry or its token service.
    pub fn refusal(who: &str, status: StatusCode, body: &str) -> Self {
        let kind = match status {
            StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN => Kind::WantsLogin,
            StatusCode::NOT_FOUND => Kind::Absent,
            _ => Kind::Other,
        };
        let said =
            if body.trim().is_empty() { String::new() } else { format!(": {}", body.trim()) };
        Self::new(kind, &format!("{who} answered {status}{said}"))
    }

    fn answered(url: &str, code: u16, body: &str) -> Self {
        let status = StatusCode::from_u16(code).unwrap_or(StatusCode::BAD_GATEWAY);
        match storage(url) {
            Some(storage) => Self::other(&format!("{storage} answered {status}")),
            None => Self::refusal("the registry", status, body),
        }
    }
}

impl From<OciDistributionError> for Error {
    fn from(error: OciDistributionError) -> Self {
        match error {
            OciDistributionError::UnauthorizedError { url } => Self::answered(&url, 401, ""),
            OciDistributionError::ServerError { code, url, message } => {
                Self::answered(&url, code, &message)
            }
            OciDistributionError::RegistryError { envelope, url } => {
                if let Some(storage) = storage(&url) {
                    return Self::other(&format!("{storage} refused the request"));
                }
                let kind = match envelope.errors.first().map(|first| &first.code) {
                    Some(Unauthorized | Denied) => Kind::WantsLogin,
                    Some(ManifestUnknown | NameUnknown | NotFound) => Kind::Absent,
                    _ => Kind::Other,
                };
                let said = envelope.errors.iter().map(|each| {
                    format!("{}: {}", serde_json::json!(each.code), each.message).replace('"', "")
                });
                let said = Vec::from_iter(said).join("; ");
                Self::new(kind, &format!("the registry answered {said}"))
            }
            other => Self::caused_by(other),
        }
    }
}

/// Names the server, if the URL is outside the registry's own API. Its path can be a credential too.
fn storage(url: &str) -> Option<String> {
    let url = Url::parse(url).ok().filter(|url| !url.path().starts_with("/v2/"))?;
    Some(format!("the registry's storage at {}", url.origin().ascii_serialization()))
}

fn without_queries(text: &str) -> String {
    let words = text.split(' ').map(|word| match word.split_once('?') {
        Some((url, query)) if url.contains("://") => {
            let punctuation = &query[query.trim_end_matches([')', ',', ':']).len()..];
            format!("{url}{punctuation}")
        }
        _ => word.to_owned(),
    });
    Vec::from_iter(words).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_of_the_storage_shows_neither_its_query_nor_its_answer_and_blames_no_login() {
        let url = "https://bucket.example.com/blob?X-Amz-Signature=secret".to_owned();
        let message = "<SignatureProvided>secret</SignatureProvided>".into();
        for (error, status) in [
            (OciDistributionError::UnauthorizedError { url: url.clone() }, "401 Unauthorized"),
            (OciDistributionError::ServerError { code: 403, url, message }, "403 Forbidden"),
        ] {
            let error = Error::from(error);
            let storage = "the registry's storage at https://bucket.example.com";
            assert_eq!(error.to_string(), format!("{storage} answered {status}"));
            assert!(!error.wants_login());
        }
    }

    #[test]
    fn a_url_in_any_other_error_loses_its_query() {
        let error = Error::other("error sending request for url (http://a/b?sig=secret): refused?");
        assert_eq!(error.to_string(), "error sending request for url (http://a/b): refused?");
    }
}
