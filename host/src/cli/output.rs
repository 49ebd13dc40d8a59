//! What the commands print. Plugins and objects supply much of it, so none may drive the terminal.

use std::io::Write;
use std::time::Duration;

use indicatif::ProgressBar;
use serde::Serialize;

use crate::common::text::{one_line, printable_json};

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Debug, Clone, Copy, clap::Args)]
pub struct Output {
    /// The report's format
    #[arg(long, short, default_value = "text")]
    output: Format,
}

impl Output {
    pub fn print(self, report: &impl Serialize, as_text: impl FnOnce()) -> anyhow::Result<()> {
        match self.output {
            Format::Text => as_text(),
            Format::Json => {
                raw(&format!("{}\n", printable_json(&serde_json::to_string_pretty(report)?)))
            }
        }
        Ok(())
    }
}

pub fn printable(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// A reader that has gone away, as `head` does, is no error.
pub fn raw(text: &str) {
    let _closed = std::io::stdout().write_all(text.as_bytes());
}

pub fn say(text: &str) {
    raw(&format!("{}\n", printable(text)));
}

/// For text with a part from an object or a plugin, whose line breaks would forge lines.
pub fn say_line(text: &str) {
    say(&one_line(text));
}

pub fn table(rows: &[Vec<String>]) {
    let rows: Vec<Vec<String>> =
        rows.iter().map(|row| row.iter().map(|cell| one_line(cell)).collect()).collect();
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    for row in &rows {
        let cells = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}  ", width(column).unwrap_or(0)));
        say(cells.collect::<String>().trim_end());
    }
}

/// Shows on a terminal that something is going on, until it is dropped.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(doing: &str) -> Self {
        let spinner = ProgressBar::new_spinner().with_message(one_line(doing));
        spinner.enable_steady_tick(Duration::from_millis(100));
        Self(spinner)
    }

    pub fn update(&self, doing: &str) {
        self.0.set_message(one_line(doing));
    }

    pub fn say(&self, text: &str) {
        self.0.suspend(|| say(text));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
