/// At most `limit` bytes of `text`, marked where it was cut.
pub fn clip(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.into();
    }
    format!("{}...", &text[..text.floor_char_boundary(limit.saturating_sub(3))])
}

/// Whether a character can end a line, drive a terminal, or reorder the text around it.
fn is_deceptive(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with such characters escaped, so that it cannot forge a line or drive a terminal.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for c in text.chars() {
        if is_deceptive(c) { line.extend(c.escape_default()) } else { line.push(c) }
    }
    line
}

/// The same JSON, with escapes for those of such characters that JSON allows in a string.
pub fn printable_json(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for c in json.chars() {
        if c > '~' && is_deceptive(c) {
            text += &format!("\\u{:04x}", u32::from(c))
        } else {
            text.push(c)
        }
    }
    text
}

/// `word` as a shell takes it.
pub fn shell_word(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "/._-:".contains(c)) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// The first few items, and how many more there are.
pub fn some_of(items: &[String], shown: usize, separator: &str) -> String {
    let text = items[..shown.min(items.len())].join(separator);
    match items.len().saturating_sub(shown) {
        0 => text,
        more => format!("{text}{separator}and {more} more"),
    }
}

/// `1 object`, `2 objects`.
pub fn count(number: usize, noun: &str) -> String {
    match number {
        1 => format!("1 {noun}"),
        _ => format!("{number} {}", plural(noun)),
    }
}

pub fn plural(noun: &str) -> String {
    let after_consonant = |stem: &&str| !stem.ends_with(['a', 'e', 'i', 'o', 'u']);
    if let Some(stem) = noun.strip_suffix('y').filter(after_consonant) {
        format!("{stem}ies")
    } else if ["s", "x", "z", "ch", "sh"].iter().any(|ending| noun.ends_with(ending)) {
        format!("{noun}es")
    } else {
        format!("{noun}s")
    }
}

/// The time as Kubernetes writes it.
pub fn timestamp() -> String {
    format!("{:.0}", jiff::Timestamp::now())
}

#[test]
fn text_cannot_forge_a_line_or_turn_one_around() {
    let text = "é\n\u{9b}\u{202e}\u{2028}";
    assert_eq!(one_line(text), r"é\n\u{9b}\u{202e}\u{2028}");
    let json = printable_json(&format!("{:#}", serde_json::json!([text])));
    assert_eq!(json, "[\n  \"é\\n\\u009b\\u202e\\u2028\"\n]");
}

#[test]
fn an_empty_word_of_a_command_shows() {
    assert_eq!(shell_word(""), "''");
}
