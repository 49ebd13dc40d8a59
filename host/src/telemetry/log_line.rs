//! Keeps each event of the log on one line, whatever objects and plugins put into its fields.

use std::io::{self, Write};

use crate::common::text::{one_line, printable_json};

/// Standard error. The formatter hands it one whole event with each write.
#[derive(Debug, Clone, Copy)]
pub enum LogLine {
    Plain,
    Coloured,
    Json,
}

impl LogLine {
    fn escape(self, event: &str) -> String {
        let event = event.strip_suffix('\n').unwrap_or(event);
        let line = match self {
            Self::Plain => one_line(event),
            Self::Json => printable_json(event),
            // These are the formatter's own styles. None of them moves the cursor or hides text.
            Self::Coloured => {
                [0, 1, 2, 3, 31, 32, 33, 34, 35].iter().fold(one_line(event), |line, style| {
                    line.replace(&format!("\\u{{1b}}[{style}m"), &format!("\u{1b}[{style}m"))
                })
            }
        };
        line + "\n"
    }
}

impl Write for LogLine {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        io::stderr().write_all(self.escape(&String::from_utf8_lossy(event)).as_bytes())?;
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stderr().flush()
    }
}

#[test]
fn an_event_is_one_line_and_keeps_only_its_colours() {
    assert_eq!(LogLine::Plain.escape("a=b\nINFO \u{202e}c\n"), "a=b\\nINFO \\u{202e}c\n");
    assert_eq!(LogLine::Json.escape("{\"a\":\"\u{85}\"}\n"), "{\"a\":\"\\u0085\"}\n");
    assert_eq!(LogLine::Coloured.escape("\u{1b}[32ma\u{1b}[2J\n"), "\u{1b}[32ma\\u{1b}[2J\n");
}
