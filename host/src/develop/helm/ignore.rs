//! What a chart's `.helmignore` names. Such files may hold secrets, so they are not built in.

use glob::{MatchOptions, Pattern};

use super::archive::Files;

const FILE: &str = ".helmignore";

struct Rule {
    pattern: Pattern,
    is_for_folders: bool,
    /// Without a slash, a rule is for a name at any depth.
    is_for_paths: bool,
}

impl Rule {
    /// `None` for a comment, and for a rule that is left to the plugin: a negated one, or a faulty one.
    fn parse(line: &str) -> Option<Self> {
        let line = Some(line.trim()).filter(|line| !line.starts_with(['#', '!']))?;
        let rule = line.strip_suffix('/').unwrap_or(line);
        let pattern = Pattern::new(&from_go(rule.strip_prefix('/').unwrap_or(rule))).ok()?;
        Some(Self { pattern, is_for_folders: rule != line, is_for_paths: rule.contains('/') })
    }

    fn names(&self, path: &str, is_folder: bool) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        let name = path.rsplit('/').next().filter(|_| !self.is_for_paths).unwrap_or(path);
        (is_folder || !self.is_for_folders) && self.pattern.matches_with(name, options)
    }
}

/// Go negates a class with `^`, and escapes with a backslash.
fn from_go(pattern: &str) -> String {
    let (mut text, mut rest) = (String::new(), pattern.chars());
    while let Some(c) = rest.next() {
        match c {
            '\\' => text += &Pattern::escape(&String::from_iter(rest.next())),
            '^' if text.ends_with('[') => text.push('!'),
            '!' if text.ends_with('[') => {}
            _ => text.push(c),
        }
    }
    text
}

pub fn leave_out(files: &mut Files) {
    let text = String::from_utf8_lossy(files.get(FILE).map_or(&[][..], Vec::as_slice));
    let rules = Vec::from_iter(text.trim_start_matches('\u{feff}').lines().filter_map(Rule::parse));
    files.retain(|file, _| {
        let folders = file.match_indices('/').map(|(at, _)| (&file[..at], true));
        let mut places = folders.chain([(&**file, false)]);
        file == FILE
            || !places.any(|(path, is_folder)| rules.iter().any(|rule| rule.names(path, is_folder)))
    });
}

#[test]
fn the_rules_mean_what_they_mean_to_helm() {
    let rules =
        "\u{feff}secrets.*\r\n\n# README.md\nprivate/\n/top\nci/*.yaml\n*.sw[^a-n]\n\\#*\n.*";
    let kept = [FILE, "README.md", "a.swa", "a/ci/b.yaml", "a/private", "a/top", "ci/a/b.yaml"];
    let ignored = ["a/secrets.yaml", "b/private/key", "top/a", "ci/a.yaml", "a.swp", "#a", ".env"];
    let all = kept.iter().chain(&ignored);
    let mut files = Files::from_iter(all.map(|name| ((*name).into(), rules.into())));
    leave_out(&mut files);
    assert_eq!(Vec::from_iter(files.keys()), kept);
}
