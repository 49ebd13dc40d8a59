//! Decides what the unquoted words and numbers of a YAML text mean.
//!
//! kubectl reads YAML 1.1 and the parser here reads 1.2. So each scalar on which the two disagree is
//! first respelled, on its own line, in a form that has only one meaning.

use serde_saphyr::granit_parser::{Event, Options, Parser, ScalarStyle};

const STANDARD_TAGS: &str = "tag:yaml.org,2002:";
/// A longer number with a leading zero is an account or a code, and not a file mode such as `04755`.
const LONGEST_MODE: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// For Kubernetes objects. `yes` and `off` are booleans, even as keys, and `1.0` is an integer.
    Kubectl,
    /// For Oarlock's own files. Keys and words stay text, and so do digits that a number would not keep.
    Own,
}

/// A mapping or a list that is being read.
struct Open {
    is_mapping: bool,
    nodes: usize,
}

/// `dialect_under` gives the dialect of a document's top-level key. A mistake of syntax ends the
/// work early, and is left for the parser to report.
pub fn respell(text: &str, dialect_under: &dyn Fn(&str) -> Dialect) -> Result<String, String> {
    let mut options = Options::default();
    options.set_emit_comments(false);
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    let (mut open, mut dialect) = (Vec::<Open>::new(), dialect_under(""));
    for (event, span) in Parser::new_from_str_with_options(text, options).map_while(Result::ok) {
        // The messages quote nothing, since the value may be a password.
        if event.tag().is_some_and(|tag| tag.suffix_in_namespace(STANDARD_TAGS).is_none()) {
            let line = span.tag_start().unwrap_or(span.start).line();
            return Err(format!(
                "the value at line {line} starts with `!`, which YAML takes for a tag; quote it"
            ));
        }
        let mut is_key = false;
        if let Some(parent) = open.last_mut().filter(|_| event.is_node()) {
            is_key = parent.is_mapping && parent.nodes.is_multiple_of(2);
            parent.nodes += 1;
        }
        if is_key && open.len() == 1 {
            dialect = dialect_under(event.scalar().map_or("", |(key, _)| key));
        }
        match event {
            Event::MappingStart(..) => open.push(Open { is_mapping: true, nodes: 0 }),
            Event::SequenceStart(..) => open.push(Open { is_mapping: false, nodes: 0 }),
            Event::MappingEnd | Event::SequenceEnd => open.truncate(open.len().saturating_sub(1)),
            Event::Scalar(word, ScalarStyle::Plain, _, None) => {
                let spelling = match dialect {
                    Dialect::Own if is_key => None,
                    Dialect::Own => own(&word),
                    Dialect::Kubectl if loses_digits(&word) => {
                        let line = span.start.line();
                        return Err(format!(
                            "the value at line {line} would lose digits as a number; quote it"
                        ));
                    }
                    Dialect::Kubectl => kubectl(&word),
                };
                let before = span.start.byte_offset().and_then(|start| text.get(copied..start));
                if let (Some(spelling), Some(before)) = (spelling, before) {
                    result.extend([before, spelling.as_str()]);
                    copied += before.len() + word.len();
                }
            }
            _ => {}
        }
    }
    Ok(result + text.get(copied..).unwrap_or_default())
}

fn unsigned(word: &str) -> &str {
    word.strip_prefix(['+', '-']).unwrap_or(word)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An integer of 64 bits in Go's notation, in which a leading zero means octal.
fn integer(word: &str) -> Option<i128> {
    let bare = unsigned(word);
    if !bare.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let bare = bare.replace('_', "").to_ascii_lowercase();
    let (radix, digits) = match bare.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ if bare.starts_with('0') => (8, bare.as_str()),
        _ => (10, bare.as_str()),
    };
    let size = i128::from(u64::from_str_radix(digits, radix).ok()?);
    let value = if word.starts_with('-') { -size } else { size };
    (value >= i128::from(i64::MIN)).then_some(value)
}

/// Such digits would be read as a float, without their leading zeros or their last places.
fn loses_digits(word: &str) -> bool {
    is_digits(unsigned(word)) && integer(word).is_none()
}

fn own(word: &str) -> Option<String> {
    let digits = unsigned(word);
    let is_padded = is_digits(digits) && digits.len() > 1 && digits.starts_with('0');
    if loses_digits(word) || (is_padded && digits.len() > LONGEST_MODE) {
        return Some(format!("\"{word}\""));
    }
    integer(word).filter(|_| is_padded).map(|mode| mode.to_string())
}

fn kubectl(word: &str) -> Option<String> {
    match word {
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => return Some("true".into()),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => return Some("false".into()),
        _ if !unsigned(word).starts_with(|c: char| c.is_ascii_digit() || c == '.') => return None,
        _ => {}
    }
    if let Some(value) = integer(word) {
        return Some(value.to_string());
    }
    let float: f64 = word.replace('_', "").parse().ok()?;
    Some(if !float.is_finite() {
        // An abbreviated commit such as `12345e678` is too large for a float, and so stays text.
        format!("\"{word}\"")
    } else if float.fract() == 0.0 && float.abs() < i64::MAX as f64 {
        (float as i64).to_string()
    } else {
        format!("{float:?}")
    })
}
