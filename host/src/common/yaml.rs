//! The one place that reads and writes YAML.

use std::path::Path;

use anyhow::Context;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::json;

/// Text as editors and shells save it: UTF-8 or UTF-16, with or without a byte order mark.
pub fn decode_text(bytes: &[u8]) -> Result<String, String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into()),
        _ => Err("this is not UTF-8 text; save it as UTF-8".into()),
    }
}

pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let text = std::fs::read(path).map_err(anyhow::Error::from);
    text.and_then(|bytes| decode_text(&bytes).map_err(anyhow::Error::msg))
        .with_context(|| format!("cannot read {}", path.display()))
}

/// Every document that is not empty.
pub fn documents(text: &str) -> Result<Vec<Value>, String> {
    let mut options = serde_saphyr::Options::default();
    // One line, for conditions, and with none of the file's content.
    options.with_snippet = false;
    // `no`, `on` and `y` stay text.
    options.strict_booleans = true;
    // Many objects may share one anchor. The limits on nodes and bytes still stop a bomb.
    options.budget = serde_saphyr::budget! { enforce_alias_anchor_ratio: false };
    let text = text.trim_start_matches('\u{feff}');
    let found: Vec<Value> = serde_saphyr::from_multiple_with_options(text, options)
        .map_err(|error| format!("not valid YAML: {error}"))?;
    Ok(found.into_iter().filter(|document| !document.is_null()).collect())
}

/// One mapping. Several documents are joined, as long as no key is set twice.
pub fn mapping(text: &str) -> Result<Value, String> {
    let mut joined = json!({});
    for document in documents(text)? {
        let Value::Object(fields) = document else {
            return Err("expected lines of `key: value`".into());
        };
        for (key, value) in fields {
            if joined.get(&key).is_some() {
                return Err(format!("`{key}` is set in two documents; keep one"));
            }
            joined[key] = value;
        }
    }
    Ok(joined)
}

/// One mapping as a type. A key with no value counts as absent.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut value = mapping(text)?;
    json::drop_nulls(&mut value);
    json::decode(value)
}

pub fn render(value: &Value) -> String {
    // JSON is YAML too: it stands in for any value that would not come back the same.
    serde_saphyr::to_string(value)
        .ok()
        .filter(|text| documents(text).is_ok_and(|back| back.first() == Some(value)))
        .unwrap_or_else(|| format!("{value:#}\n"))
}

pub fn render_all(values: &[Value]) -> String {
    values.iter().map(|value| format!("---\n{}", render(value))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn files_are_read_however_they_were_saved() {
        let clean = json!({ "a": 1, "b": ["no"] });
        for text in ["\u{feff}a: 1\r\nb: [no]\r\n", "# note\n---\na: 1\n---\nb:\n- no # why\n---\n"]
        {
            assert_eq!(mapping(text), Ok(clean.clone()), "{text:?}");
        }
        let utf16: Vec<u8> = "\u{feff}a: é".encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(decode_text(&utf16).as_deref(), Ok("a: é"));
        assert_eq!(mapping("# nothing\n"), Ok(json!({})));
    }

    #[test]
    fn a_key_set_twice_is_refused() {
        assert!(mapping("a: 1\na: 2").is_err());
        assert!(mapping("a: 1\n---\na: 2").unwrap_err().contains("`a`"));
    }

    #[test]
    fn an_anchor_may_be_used_often_but_not_to_fill_the_memory() {
        let uses = |anchored: &str| format!("a: &a {anchored}\nb: [{}]", "*a, ".repeat(2000));
        assert_eq!(mapping(&uses("1")).unwrap()["b"], json!(vec![1; 2000]));
        assert!(mapping(&uses(&"x".repeat(100_000))).is_err());
        assert!(mapping(&uses(&format!("[{}]", "1, ".repeat(2000)))).is_err());
    }

    #[test]
    fn text_stays_text() {
        let texts =
            ["yes", "1.30", "0x10", "~", "", " a\n\n", "a: b\r\n---\n", "\u{0}", "2001-01-01"];
        let value = json!({ "texts": texts, "on": 1 });
        assert_eq!(documents(&render_all(std::slice::from_ref(&value))), Ok(vec![value]));
        assert_eq!(render(&json!({ "a": "yes" })).trim(), "a: \"yes\"");
    }
}
