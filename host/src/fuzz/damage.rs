//! Makes damaged copies of a sample, and hands each to a parser.

use std::time::{Duration, Instant};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, TestRunner};
use serde_json::{Value, json};

use crate::common::json::pointer_step;
use crate::common::yaml;

const SCRAPS: [&str; 24] = [
    "",
    "\"",
    "'",
    "\\",
    "{",
    "}",
    "[",
    "]",
    ":",
    ",",
    "\n",
    "\n---\n",
    "\t",
    " ",
    "#",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "!!",
    "é",
    "\0",
    "/",
    "99999999999999999999",
];

fn odd_values() -> Vec<Value> {
    let texts =
        ["", "é", "a/b/c", ".", "*", "{", "null", "[]", "1e400", "-1", "a=", "!(", "9999999y"];
    let others = json!([
        null, true, 0, -1, 1.5, 1e300, u64::MAX, i64::MIN, [], {}, [null], [[]], [{}], { "": "" },
        { "type": "array" }, { "anyOf": [] }, { "oneOf": [1] }, { "$ref": "#" }, "é".repeat(300),
    ]);
    texts.map(Value::from).into_iter().chain(others.as_array().unwrap().clone()).collect()
}

fn pointers(value: &Value, at: String, all: &mut Vec<String>) {
    for (key, inner) in value.as_object().into_iter().flatten() {
        pointers(inner, format!("{at}/{}", pointer_step(key)), all);
    }
    for (index, inner) in value.as_array().into_iter().flatten().enumerate() {
        pointers(inner, format!("{at}/{index}"), all);
    }
    all.push(at);
}

/// Some values replaced by odd ones or by other parts of the document, so that it still parses.
fn reshaped(text: &str) -> impl Strategy<Value = String> + use<> {
    let (documents, mut places) = (Value::from(yaml::documents(text).unwrap()), Vec::new());
    pointers(&documents, String::new(), &mut places);
    places.pop();
    let own = places.iter().map(|place| documents.pointer(place).unwrap().clone());
    let replacement = prop_oneof![select(odd_values()), select(own.collect::<Vec<_>>())];
    prop::collection::vec((select(places), replacement), 1..4).prop_map(move |edits| {
        let mut documents = documents.clone();
        for (place, value) in edits {
            documents.pointer_mut(&place).into_iter().for_each(|old| *old = value.clone());
        }
        Vec::from_iter(documents.as_array().unwrap().iter().map(Value::to_string)).join("\n---\n")
    })
}

/// Some characters replaced by scraps of syntax.
fn garbled(text: &str) -> impl Strategy<Value = String> + use<> {
    let characters = Vec::from_iter(text.chars());
    let edit = (any::<Index>(), 0..8_usize, select(&SCRAPS[..]));
    prop::collection::vec(edit, 1..4).prop_map(move |edits| {
        let mut text = characters.clone();
        for (place, length, scrap) in edits {
            let start = place.index(text.len());
            text.splice(start..text.len().min(start + length), scrap.chars());
        }
        text.into_iter().collect()
    })
}

/// `accepts` parses a text, and uses the result as the host would.
pub fn fuzz(sample: &str, accepts: impl Fn(&str) -> bool) {
    assert!(accepts(sample));
    let config = Config { failure_persistence: None, ..Config::default() };
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (damaged, started) = (prop_oneof![reshaped(sample), garbled(sample)], Instant::now());
    let counts = [(); 2].map(|()| std::cell::Cell::new(0));
    while counts.iter().all(|count| count.get() == 0)
        || started.elapsed() < Duration::from_secs(seconds)
    {
        let mut runner = match seconds {
            0 => TestRunner::deterministic(),
            _ => TestRunner::new(config.clone()),
        };
        let count = |text: String| {
            counts[usize::from(accepts(&text))].update(|count| count + 1);
            Ok(())
        };
        runner.run(&damaged, count).unwrap();
    }
    println!("{} refused, {} accepted", counts[0].get(), counts[1].get());
    assert!(counts[1].get() > 0, "nothing got past the parser");
}
