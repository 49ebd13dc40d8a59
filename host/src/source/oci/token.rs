//! Exchanges a login for a registry's token.
//!
//! oci-client can do this too, but it drops the token service's status and goes on without a token.
//! A rate limit or an outage there would then be reported as a wrong login.

use http::header::{HeaderValue, WWW_AUTHENTICATE};
use oci_client::secrets::RegistryAuth;
use serde_json::Value;
use url::Url;

use super::error::Error;

/// Gives the login back unchanged if the registry asks for no token. `api` is the URL of its `/v2/`.
pub async fn exchange(
    client: &reqwest::Client,
    api: &str,
    scope: &str,
    login: &RegistryAuth,
) -> Result<RegistryAuth, Error> {
    let greeting = client.get(api).send().await.map_err(Error::caused_by)?;
    let mut challenges = greeting.headers().get_all(WWW_AUTHENTICATE).iter();
    let Some(url) = challenges.find_map(|header| token_url(header.to_str().ok()?, scope)) else {
        return Ok(login.clone());
    };
    let service = format!("the registry's token service at {}", url.origin().ascii_serialization());
    let request = match login {
        RegistryAuth::Basic(user, password) => client.get(url).basic_auth(user, Some(password)),
        _ => client.get(url),
    };
    let answer = request.send().await.map_err(Error::caused_by)?;
    let (status, body) = (answer.status(), answer.bytes().await.map_err(Error::caused_by)?);
    if !status.is_success() {
        return Err(Error::refusal(&service, status, &String::from_utf8_lossy(&body)));
    }
    let granted: Value = serde_json::from_slice(&body).unwrap_or_default();
    let token = ["token", "access_token"]
        .into_iter()
        .filter_map(|key| granted[key].as_str())
        .find(|token| !token.is_empty() && HeaderValue::from_str(token).is_ok())
        .ok_or_else(|| Error::other(&format!("{service} answered with no token")))?;
    Ok(RegistryAuth::Bearer(token.into()))
}

fn token_url(header: &str, scope: &str) -> Option<Url> {
    let challenges = http_auth::parse_challenges(header).ok()?;
    let bearer = challenges.iter().find(|each| each.scheme.eq_ignore_ascii_case("bearer"))?;
    let parameter = |wanted: &str| {
        let found = bearer.params.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        found.map(|(_, value)| value.to_unescaped())
    };
    let mut url = Url::parse(&parameter("realm")?).ok()?;
    url.query_pairs_mut().append_pair("scope", scope);
    if let Some(service) = parameter("service") {
        url.query_pairs_mut().append_pair("service", &service);
    }
    Some(url)
}
