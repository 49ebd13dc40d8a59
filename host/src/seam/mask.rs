//! Finds private values in text, in any of the forms in which they are commonly written.
//!
//! Values may be megabytes, and most texts hold none of them. So only the first bytes of each form
//! are searched for, and a form is spelled out once its beginning has been met.

use std::sync::{Arc, OnceLock};

use base64::prelude::{BASE64_STANDARD_NO_PAD, BASE64_URL_SAFE_NO_PAD, Engine};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_encode};
use serde_json::Value;

/// Shorter values, such as a port or `true`, are in ordinary text all the time.
pub const SHORTEST: usize = 6;
const FORMS: usize = 13;
const REDACTED: &str = "[redacted]";

/// One of the ways in which a value is written. `None` where that way is only for text.
fn form(value: &[u8], which: usize) -> Option<String> {
    const UNRESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    const PATH: &AsciiSet = &UNRESERVED.remove(b'/');
    const COMPONENT: &AsciiSet =
        &UNRESERVED.remove(b'!').remove(b'*').remove(b'\'').remove(b'(').remove(b')');
    let percent = |set| percent_encode(value, set).to_string();
    Some(match which {
        0 => str::from_utf8(value).ok()?.into(),
        1 => {
            let quoted = serde_json::to_string(str::from_utf8(value).ok()?).ok()?;
            quoted[1..quoted.len() - 1].into()
        }
        2 => BASE64_STANDARD_NO_PAD.encode(value),
        3 => BASE64_URL_SAFE_NO_PAD.encode(value),
        4 => hex::encode(value),
        5 => percent(NON_ALPHANUMERIC),
        6 => percent(UNRESERVED),
        7 => percent(UNRESERVED).replace("%20", "+"),
        8 => percent(PATH),
        9 => percent(COMPONENT),
        10 => form_urlencoded::byte_serialize(value).collect(),
        // JSON as Go writes it, and as Python does.
        11 => escaped(&form(value, 1)?, |c| "<>&\u{2028}\u{2029}".contains(c)),
        _ => escaped(&form(value, 1)?, |c| c > '~'),
    })
}

fn escaped(json: &str, is_escaped: fn(char) -> bool) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        match is_escaped(c) {
            true => {
                text.extend(c.encode_utf16(&mut [0; 2]).iter().map(|unit| format!("\\u{unit:04x}")))
            }
            false => text.push(c),
        }
    }
    text
}

/// The forms of a value, each with its number. One of letters and digits alone is the same in most.
pub(super) fn forms(value: &[u8]) -> impl Iterator<Item = (usize, String)> {
    let is_plain = value.iter().all(u8::is_ascii_alphanumeric);
    (0..FORMS)
        .filter(move |which| !is_plain || matches!(which, 0 | 2..=4))
        .filter_map(move |which| Some((which, form(value, which)?)))
}

pub(super) fn same_form(stand_in: &[u8], which: usize) -> String {
    form(stand_in, which).unwrap_or_else(|| REDACTED.into())
}

type Beginning = [u8; SHORTEST];

/// The forms that begin alike.
struct Group {
    beginning: Beginning,
    /// Each a value and one of its forms.
    members: Vec<(u32, u8)>,
    /// In order.
    spelled: OnceLock<Vec<(String, (u32, u8))>>,
}

struct Search {
    groups: Vec<Group>,
    /// Whether any form begins with each byte.
    first_bytes: [bool; 256],
}

pub struct Hidden {
    pub value: Arc<[u8]>,
    /// It is written in the form in which the value was met. With none, that is `[redacted]`.
    pub stand_in: Option<Vec<u8>>,
}

#[derive(Default)]
pub struct Mask {
    hidden: Vec<Hidden>,
    search: OnceLock<Box<Search>>,
}

impl FromIterator<Hidden> for Mask {
    fn from_iter<All: IntoIterator<Item = Hidden>>(all: All) -> Self {
        Self {
            hidden: all.into_iter().filter(|each| each.value.len() >= SHORTEST).collect(),
            search: OnceLock::new(),
        }
    }
}

impl Mask {
    pub fn is_empty(&self) -> bool {
        self.hidden.is_empty()
    }

    fn prepare(&self) -> Box<Search> {
        let mut beginnings = Vec::new();
        for (at, Hidden { value, .. }) in self.hidden.iter().enumerate() {
            // A value of letters may go on otherwise, so all its forms have to be looked at.
            let is_plain = value.iter().all(u8::is_ascii_alphanumeric);
            let is_within_character = |byte: &&u8| **byte & 0xC0 == 0x80;
            let start = &value[..SHORTEST
                + value[SHORTEST..].iter().take(3).take_while(is_within_character).count()];
            for which in (0..FORMS).filter(|which| !is_plain || matches!(which, 0 | 2..=4)) {
                let beginning =
                    form(start, which).and_then(|form| form.as_bytes().first_chunk().copied());
                beginnings.extend(
                    beginning.map(|beginning: Beginning| (beginning, (at as u32, which as u8))),
                );
            }
        }
        beginnings.sort_unstable();
        let mut search = Box::new(Search { groups: Vec::new(), first_bytes: [false; 256] });
        for alike in beginnings.chunk_by(|a, b| a.0 == b.0) {
            let (beginning, members) =
                (alike[0].0, alike.iter().map(|(_, member)| *member).collect());
            search.first_bytes[usize::from(beginning[0])] = true;
            search.groups.push(Group { beginning, members, spelled: OnceLock::new() });
        }
        search
    }

    /// The length of the longest form that the text starts with, and whose form it is.
    fn longest_at(&self, search: &Search, mut text: &[u8]) -> Option<(usize, (u32, u8))> {
        let beginning = text
            .first_chunk()
            .filter(|beginning: &&Beginning| search.first_bytes[usize::from(beginning[0])])?;
        let group = &search.groups
            [search.groups.binary_search_by_key(beginning, |group| group.beginning).ok()?];
        let spelled = group.spelled.get_or_init(|| {
            let spell = |member: &(u32, u8)| {
                Some((form(&self.hidden[member.0 as usize].value, member.1.into())?, *member))
            };
            let mut spelled = std::collections::BTreeMap::new();
            for (form, member) in group.members.iter().filter_map(spell) {
                spelled.entry(form).or_insert(member);
            }
            spelled.into_iter().collect()
        });
        loop {
            let (nearest, member) =
                spelled[..spelled.partition_point(|(form, _)| form.as_bytes() <= text)].last()?;
            let shared = nearest.bytes().zip(text).take_while(|(a, b)| a == *b).count();
            if shared == nearest.len() {
                return Some((shared, *member));
            }
            text = &text[..shared];
        }
    }

    /// The place and length of the first form at or after a place.
    fn find(&self, text: &str, from: usize) -> Option<(usize, usize, (u32, u8))> {
        if self.hidden.is_empty() || text.len() < SHORTEST {
            return None;
        }
        let search = self.search.get_or_init(|| self.prepare());
        (from..text.len()).find_map(|at| {
            self.longest_at(search, &text.as_bytes()[at..])
                .map(|(length, member)| (at, length, member))
        })
    }

    /// False only if no string of this JSON holds a value. Escapes could hide one from a plain search.
    pub fn may_touch(&self, json: &str) -> bool {
        !self.is_empty() && (json.contains('\\') || self.find(json, 0).is_some())
    }

    pub fn apply(&self, text: &mut String) {
        let (mut masked, mut done) = (String::new(), 0);
        while let Some((at, length, (hidden, which))) = self.find(text, done) {
            masked.push_str(&text[done..at]);
            match &self.hidden[hidden as usize].stand_in {
                Some(stand_in) => masked.push_str(&same_form(stand_in, which.into())),
                None => masked.push_str(REDACTED),
            }
            done = at + length;
        }
        if done > 0 {
            *text = masked + &text[done..];
        }
    }

    /// Every string of a document.
    pub fn apply_within(&self, document: &mut Value) {
        match document {
            Value::String(text) => self.apply(text),
            Value::Array(items) => items.iter_mut().for_each(|item| self.apply_within(item)),
            Value::Object(fields) => fields.values_mut().for_each(|field| self.apply_within(field)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { failure_persistence: None, ..Default::default() })]

        #[test]
        fn every_form_of_every_value_is_masked_whole(
            texts in prop::collection::vec("[ab é\"/]{6,12}", 1..6),
            bytes in prop::collection::vec(any::<u8>(), 6..40),
        ) {
            let values = Vec::from_iter(texts.into_iter().map(String::into_bytes).chain([bytes]));
            let mask = Mask::from_iter(values.iter().map(|value| Hidden { value: value[..].into(), stand_in: None }));
            for form in values.iter().flat_map(|value| (0..FORMS).filter_map(|which| form(value, which))) {
                let mut text = format!("<{form}>");
                mask.apply(&mut text);
                prop_assert_eq!(text, "<[redacted]>");
            }
        }
    }
}
