//! Differences between documents, for people to read.

use serde_json::Value;
use similar::TextDiff;

use super::json::Json;
use super::text::{clip, one_line};

/// A value that differs. `Null` is absent.
#[derive(Debug, Clone, PartialEq)]
pub struct Difference {
    pub path: String,
    pub before: Value,
    pub after: Value,
}

pub fn between(before: &Value, after: &Value) -> Vec<Difference> {
    let mut found = Vec::new();
    collect("", before, after, &mut found);
    found
}

/// The field that tells the items of both lists apart, if one does.
fn list_key(lists: [&[Value]; 2]) -> Option<&'static str> {
    ["name", "type"].into_iter().find(|key| {
        lists.iter().all(|list| {
            let keys: std::collections::BTreeSet<_> =
                list.iter().filter_map(|item| item[key].as_str()).collect();
            keys.len() == list.len()
        })
    })
}

fn collect(path: &str, before: &Value, after: &Value, found: &mut Vec<Difference>) {
    let already = found.len();
    match (before, after) {
        _ if before == after => return,
        (Value::Object(_), Value::Object(_) | Value::Null) | (Value::Null, Value::Object(_)) => {
            let names = [before, after]
                .into_iter()
                .filter_map(Value::as_object)
                .flat_map(|fields| fields.keys());
            for name in std::collections::BTreeSet::from_iter(names) {
                collect(
                    format!("{path}.{name}").trim_start_matches('.'),
                    &before[name],
                    &after[name],
                    found,
                );
            }
        }
        (Value::Array(old), Value::Array(new)) => match list_key([old, new]) {
            Some(key) => {
                for name in std::collections::BTreeSet::from_iter(
                    old.iter().chain(new).map(|item| item[key].text()),
                ) {
                    let [old, new] = [old, new].map(|list| {
                        list.iter().find(|item| item[key] == name).unwrap_or(&Value::Null)
                    });
                    collect(&format!("{path}[{name}]"), old, new, found);
                }
            }
            None if old.len() == new.len() => {
                old.iter().zip(new).enumerate().for_each(|(at, (old, new))| {
                    collect(&format!("{path}[{at}]"), old, new, found)
                });
            }
            None => {}
        },
        _ => {}
    }
    // Also a list that was only reordered, or an empty map that came or went.
    if found.len() == already {
        found.push(Difference { path: path.into(), before: before.clone(), after: after.clone() });
    }
}

impl Difference {
    /// `a -> b`, on one line.
    pub fn brief(&self) -> String {
        let show = |value: &Value| match value {
            Value::Null => "(none)".into(),
            Value::String(text) if !text.is_empty() && !text.contains(char::is_control) => {
                clip(text, 200)
            }
            other => clip(&other.to_string(), 200),
        };
        format!("{} -> {}", show(&self.before), show(&self.after))
    }
}

impl std::fmt::Display for Difference {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (before, after) = (self.before.text(), self.after.text());
        let path = one_line(&self.path);
        if before.contains('\n') || after.contains('\n') {
            return write!(f, "{path}:\n{}", indent(&of_text(before, after), 2));
        }
        write!(f, "{path}: {}", self.brief())
    }
}

pub fn of_text(before: &str, after: &str) -> String {
    TextDiff::from_lines(before, after).unified_diff().missing_newline_hint(false).to_string()
}

pub fn indent(text: &str, spaces: usize) -> String {
    text.lines().map(|line| format!("{:spaces$}{line}", "")).collect::<Vec<_>>().join("\n")
}

#[test]
fn items_are_matched_by_name_and_a_reordering_shows() {
    use serde_json::json;
    let lines = |before, after| {
        between(&before, &after).iter().map(ToString::to_string).collect::<Vec<_>>()
    };
    let before = json!({ "c": [{ "name": "a", "image": "1" }] });
    let after = json!({ "c": [{ "name": "b" }, { "name": "a", "image": "2" }] });
    assert_eq!(lines(before, after), ["c[a].image: 1 -> 2", "c[b].name: (none) -> b"]);
    assert_eq!(
        lines(json!([{ "name": "a" }, { "name": "b" }]), json!([{ "name": "b" }, { "name": "a" }]))
            .len(),
        1
    );
}
