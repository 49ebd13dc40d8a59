//! Finds the logins that come by other ways than a Secret: in the config, and in `http` messages.

use base64::prelude::{BASE64_STANDARD, Engine};
use percent_encoding::percent_decode_str;
use url::Url;

use super::effect::HttpRequest;
use super::mask;
use crate::common::leaves::{self, Leaf};

/// How the name of a key, a header or a parameter ends if its value is a login.
const ENDINGS: [&str; 20] = [
    "password",
    "passwd",
    "passphrase",
    "token",
    "apikey",
    "accesskey",
    "secretkey",
    "privatekey",
    "licensekey",
    "clientsecret",
    "apisecret",
    "appsecret",
    "signingsecret",
    "webhooksecret",
    "credential",
    "credentials",
    "authorization",
    "signature",
    "cookie",
    "dsn",
];
/// As endings, these would also match what only names a Secret or one of its keys.
const NAMES: [&str; 6] = ["secret", "pass", "pwd", "auth", "login", "sig"];
/// How the name of a token ends that is only a place in a list.
const CURSORS: [&str; 4] = ["pagetoken", "nexttoken", "continuetoken", "continuationtoken"];
/// A shorter part of a path is a word, and not a key such as those in the URLs of chat webhooks.
const SHORTEST_IN_PATH: usize = 20;
/// Names of regions, tenants and clusters are shorter than this, or are broken up by hyphens.
const SHORTEST_KEY: usize = 16;

/// How it is known that a value is a login.
#[derive(Clone, Copy)]
pub enum Sign<'a> {
    /// By the name of its key, header or parameter.
    Name(&'a str),
    /// It comes from the config and looks random, as the names of many harmless things do too.
    Guess,
}

type Found<'a> = &'a mut dyn FnMut(&[u8], Sign);

pub(super) fn names_a_login(name: &str) -> bool {
    let word: String =
        name.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_lowercase()).collect();
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    // As the last word of `dbPass` or `DB_PWD`, and not of `bypass`.
    let last_word = name.rsplit(['_', '-', '.']).next().unwrap_or_default();
    let is_abbreviated = ["Pass", "Pwd"]
        .iter()
        .any(|short| name.ends_with(short) || last_word.eq_ignore_ascii_case(short));
    NAMES.contains(&&*word) || is_abbreviated || (ends_with(&ENDINGS) && !ends_with(&CURSORS))
}

/// What follows a scheme such as `Bearer` is a login by itself, since that is what gets copied.
fn credential(name: &str, value: &str, found: Found) {
    let parts = value.split_once(' ').filter(|(scheme, rest)| {
        scheme.chars().all(|c| c.is_ascii_alphabetic()) && !rest.contains(' ')
    });
    if parts.is_none() || !name.to_lowercase().contains("auth") {
        found(value.as_bytes(), Sign::Name(name));
    }
    let Some((scheme, rest)) = parts else { return };
    found(rest.as_bytes(), Sign::Name(name));
    let pair = BASE64_STANDARD.decode(rest).ok().filter(|_| scheme.eq_ignore_ascii_case("basic"));
    if let Some(password) = pair.iter().flat_map(|pair| pair.splitn(2, |byte| *byte == b':')).last()
    {
        found(password, Sign::Name(name));
    }
}

/// Names of things seldom mix letters with digits or cases, and keys nearly always do.
fn is_random(value: &str) -> bool {
    let classes: [fn(char) -> bool; 3] = [char::is_lowercase, char::is_uppercase, char::is_numeric];
    classes.into_iter().filter(|class| value.contains(*class)).count() > 1
}

fn guess(value: &str, found: Found) {
    let is_key =
        value.split(['-', '_', '.']).any(|run| run.len() >= SHORTEST_KEY && is_random(run));
    if is_random(value) {
        found(value.as_bytes(), if is_key { Sign::Name("") } else { Sign::Guess });
    }
}

/// A login in a URL may be escaped in a way of its own, which is then none of its usual forms.
fn escaped_login(written: &str, meant: &[u8], sign: &str, found: Found) {
    found(meant, Sign::Name(sign));
    if mask::forms(meant).all(|(_, form)| form != written) {
        found(written.as_bytes(), Sign::Name(sign));
    }
}

/// The password of each URL in a text. One with several hosts, for example, does not parse.
fn in_user_info(text: &str, found: Found) {
    for rest in text.split("://").skip(1) {
        let authority = rest.split(|c: char| c.is_whitespace() || "/?#\"".contains(c)).next();
        let user = authority.and_then(|authority| authority.rsplit_once('@'));
        if let Some((_, password)) = user.and_then(|(user, _)| user.split_once(':')) {
            escaped_login(password, &Vec::from_iter(percent_decode_str(password)), "", found);
        }
    }
}

fn in_url(url: &Url, is_from_config: &dyn Fn(&str) -> bool, found: Found) {
    let user_info = url.password().or(Some(url.username()).filter(|user| !user.is_empty()));
    if let Some(login) = user_info {
        found(&Vec::from_iter(percent_decode_str(login)), Sign::Name(""));
    }
    let pairs = url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
    for ((name, value), pair) in url.query_pairs().zip(pairs) {
        if names_a_login(&name) {
            let written = pair.split_once('=').map_or("", |(_, written)| written);
            escaped_login(written, value.as_bytes(), &name, found);
        } else if name == "key" || is_from_config(&value) {
            guess(&value, found);
        }
    }
    let segments = url.path_segments().into_iter().flatten();
    segments
        .filter(|each| each.len() >= SHORTEST_IN_PATH && is_from_config(each))
        .for_each(|each| guess(each, found));
}

fn each_text(json: &[u8], visit: &mut dyn FnMut(&str, &str)) {
    leaves::each(json, &mut |key, leaf| match leaf {
        Leaf::Text(text) => visit(key, text),
        Leaf::Number(number) if names_a_login(key) => visit(key, &number.to_string()),
        Leaf::Number(_) => {}
    });
}

fn in_json(json: &[u8], is_config: bool, found: Found) {
    each_text(json, &mut |key, text| {
        if names_a_login(key) {
            credential(key, text, found);
        }
        in_user_info(text, found);
        let url = text.contains("://").then(|| Url::parse(text).ok()).flatten();
        if let Some(url) = &url {
            in_url(url, &|_| is_config, found);
        }
        // A JDBC URL has its properties after semicolons.
        if is_config && (url.is_none() || text.contains(';')) {
            in_assignments(text, found);
        }
    });
}

/// As in a connection string, `host=db password=x`, or in a process's environment.
fn in_assignments(text: &str, found: Found) {
    let pairs = text.split([' ', ';', '\n', '\r', '\0']).filter_map(|pair| pair.split_once('='));
    for (name, value) in pairs.filter(|(name, _)| names_a_login(name)) {
        found(value.trim_matches(['\'', '"']).as_bytes(), Sign::Name(name));
    }
}

pub fn in_text(text: &[u8], found: Found) {
    in_json(text, false, found);
    let text = String::from_utf8_lossy(text);
    in_assignments(&text, found);
    in_user_info(&text, found);
}

pub fn in_command(command: &[String], found: Found) {
    for word in command {
        in_assignments(word, found);
        in_user_info(word, found);
        if let Ok(url) = Url::parse(word) {
            in_url(&url, &|_| false, found);
        }
    }
    for (flag, value) in command.iter().zip(command.iter().skip(1)) {
        if flag.starts_with("--") && !flag.contains('=') && names_a_login(flag) {
            found(value.as_bytes(), Sign::Name(flag));
        }
    }
}

pub fn in_config(config: &str, found: Found) {
    in_json(config.as_bytes(), true, found);
}

/// The values that another call may send as logins. Every recording holds the config, so it hides them.
pub fn possible_in_config(config: &str) -> Vec<String> {
    let mut all = Vec::new();
    each_text(config.as_bytes(), &mut |_, text| {
        let is_token =
            text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_+=".contains(&byte));
        if text.len() >= SHORTEST_KEY && is_token && text.contains(char::is_numeric) {
            all.push(text.to_owned());
        }
    });
    all
}

pub fn in_message(headers: &[(String, String)], body: &[u8], found: Found) {
    headers
        .iter()
        .filter(|(name, _)| names_a_login(name))
        .for_each(|(name, value)| credential(name, value, found));
    in_json(body, false, found);
    form_urlencoded::parse(body)
        .filter(|(name, _)| name.len() < 64 && names_a_login(name))
        .for_each(|(name, value)| found(value.as_bytes(), Sign::Name(&name)));
}

/// A value of the config that is sent as part of a URL or a header may be a login under any name.
pub fn in_request(request: &HttpRequest, config: &str, found: Found) {
    in_message(&request.headers, &request.body.0, found);
    request.options.all("client-key").for_each(|key| found(key.as_bytes(), Sign::Name("")));
    in_user_info(&request.url, found);
    let Ok(url) = Url::parse(&request.url) else { return };
    in_url(&url, &|part| config.contains(part), found);
    let is_sent = |text: &str| {
        let in_path = url.path().contains(text) && !text.contains('/');
        in_path
            || request.headers.iter().any(|(name, value)| {
                value.contains(text)
                    && !name.to_lowercase().starts_with("content-")
                    && !name.eq_ignore_ascii_case("accept")
            })
    };
    each_text(config.as_bytes(), &mut |_, text| {
        if is_sent(text) {
            guess(text, found);
        }
    });
}

#[test]
fn logins_are_found_and_the_names_of_secrets_are_not() {
    let cases = [
        ("adminPassword", "first", vec!["first"]),
        (
            "endpoint",
            "https://ann:sec%40ond@example.com/v1?api_key=third&region=north",
            vec!["sec@ond", "sec@ond", "third"],
        ),
        ("Authorization", "token fourth", vec!["fourth"]),
        ("password", "Summer 2024!", vec!["Summer 2024!", "2024!"]),
        ("pagerdutyToken", "fifth", vec!["fifth"]),
        ("dbPass", "sixth", vec!["sixth"]),
        ("database", "host=db password='seventh' user=app", vec!["seventh"]),
        ("hook", "https://example.com/services/Ab3dEf6hIj9lMn2pQr5t", vec!["Ab3dEf6hIj9lMn2pQr5t"]),
        ("passwordSecret", "orders-login", vec![]),
        ("nextPageToken", "cursor", vec![]),
        ("bypass", "always", vec![]),
    ];
    for (key, value, expected) in cases {
        let mut all = Vec::new();
        in_config(&serde_json::json!({ "outer": { key: value } }).to_string(), &mut |login, _| {
            all.push(String::from_utf8_lossy(login).into_owned())
        });
        assert_eq!(all, expected, "{key}");
    }
}
