//! The one place that reads and writes YAML.

use std::path::Path;

use anyhow::Context;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::json::{self, Json};
use super::scalars::{self, Dialect};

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

/// Every document that is not empty, of one of Oarlock's own files.
pub fn documents(text: &str) -> Result<Vec<Value>, String> {
    load(&scalars::respell(text.trim_start_matches('\u{feff}'), &|_| Dialect::Own)?)
}

/// Kubernetes objects as kubectl reads them, with the items of a List in its place. What stands under
/// one of `own_keys` at the top of a document is read as Oarlock's own files are.
pub fn objects(text: &str, own_keys: &[&str]) -> Result<Vec<Value>, String> {
    let dialect = |key: &str| if own_keys.contains(&key) { Dialect::Own } else { Dialect::Kubectl };
    let found = load(&scalars::respell(text.trim_start_matches('\u{feff}'), &dialect)?)?;
    Ok(found.into_iter().flat_map(items).collect())
}

fn items(document: Value) -> Vec<Value> {
    let kind =
        document["kind"].text().strip_suffix("List").filter(|_| document["items"].is_array());
    let Some(kind) = kind else { return vec![document] };
    let complete = |mut item: Value| {
        // The API server leaves these two out of the items of a PodList and its like.
        if item.is_object() && item.get("kind").is_none() && !kind.is_empty() {
            item["kind"] = kind.into();
            item["apiVersion"] = document["apiVersion"].clone();
        }
        item
    };
    document["items"].items().iter().cloned().map(complete).flat_map(items).collect()
}

/// The documents by the rules of YAML 1.2.
fn load(text: &str) -> Result<Vec<Value>, String> {
    let mut options = serde_saphyr::Options::default();
    // One line, for conditions, and with none of the file's content.
    options.with_snippet = false;
    // The parser would hold only a few comments in a row, and scaffolded files have hundreds.
    options.emit_comments = false;
    options.strict_booleans = true;
    // Many objects may share one anchor. The limits on nodes and bytes still stop a bomb.
    options.budget = serde_saphyr::budget! { enforce_alias_anchor_ratio: false };
    let found: Vec<Value> = serde_saphyr::from_multiple_with_options(text, options)
        .map_err(|error| format!("not valid YAML: {error}"))?;
    Ok(found.into_iter().filter(|document| !document.is_null()).collect())
}

/// One mapping. Several documents are joined, as long as no key is set twice.
pub fn mapping(text: &str) -> Result<Value, String> {
    join(documents(text)?)
}

/// One mapping as release 1.0 read it, which took `0440` for 440.0 and dropped tags.
pub fn mapping_of_1_0(text: &str) -> Result<Value, String> {
    join(load(text.trim_start_matches('\u{feff}'))?)
}

fn join(documents: Vec<Value>) -> Result<Value, String> {
    let mut joined = json!({});
    for document in documents {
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
    fn a_file_mode_is_octal_and_other_digits_are_never_changed() {
        let text = "é: &m 0440 # é\n08: [*m, 04755, -010, 0, 1.0, '0440', !!str 0440]\nc:\n\
                    - 012345678901\n- 012345670123\n- 09\n- 123456789012345678901234\n";
        let expected = json!({
            "é": 288,
            "08": [288, 2541, -8, 0, 1.0, "0440", "0440"],
            "c": ["012345678901", "012345670123", "09", "123456789012345678901234"],
        });
        assert_eq!(mapping(text), Ok(expected));
    }

    #[test]
    fn a_value_that_would_be_taken_for_a_tag_is_refused() {
        for value in ["!legacy", "! legacy", "!legacy\nc: 1", "[!legacy a]", "!legacy {}"] {
            let error = mapping(&format!("a: 1\nlabelSelector: {value}")).unwrap_err();
            assert!(error.contains("line 2") && error.ends_with("quote it"), "{error}");
            assert!(!error.contains("legacy"), "{error}");
        }
        assert_eq!(mapping("a: '!legacy'\nb: x!y"), Ok(json!({ "a": "!legacy", "b": "x!y" })));
    }

    #[test]
    fn an_object_is_read_as_kubectl_reads_it() {
        let text = "a: [0440, 0O17, 0X1F, 0b11, 1__0, _1, 1e3, 1.0, 1.10, .5, 1:30, 12345e678]\n\
                    b: [yes, N, Off, oN, 'no', 2001-01-01, 1.2.3, 100m]\nc: {on: 1, 010: 2}";
        let expected = json!({
            "a": [288, 15, 31, 3, 10, "_1", 1000, 1, 1.1, 0.5, "1:30", "12345e678"],
            "b": [true, false, false, "oN", "no", "2001-01-01", "1.2.3", "100m"],
            "c": { "true": 1, "8": 2 },
        });
        assert_eq!(objects(text, &[]), Ok(vec![expected]));
        assert!(objects("account: 012345678901", &[]).unwrap_err().ends_with("quote it"));
        let mixed = json!({ "config": { "country": "NO" }, "admit": false });
        assert_eq!(objects("config: {country: NO}\nadmit: NO", &["config"]), Ok(vec![mixed]));
    }

    #[test]
    fn a_list_is_its_items() {
        let text = "kind: List\nitems:\n- {apiVersion: v1, kind: PodList, items: [{a: 1}]}\n\
                    - {kind: AllowList}\n---\nkind: List\nitems: []";
        let pod = json!({ "apiVersion": "v1", "kind": "Pod", "a": 1 });
        assert_eq!(objects(text, &[]), Ok(vec![pod, json!({ "kind": "AllowList" })]));
    }

    #[test]
    fn any_number_of_comments_may_stand_anywhere() {
        let comments = "# - an option that is turned off\n".repeat(500);
        let text = format!("a:\n{comments}- 010\n{comments}b:\n{comments}  c: 1\n{comments}");
        assert_eq!(objects(&text, &[]), Ok(vec![json!({ "a": [8], "b": { "c": 1 } })]));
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
