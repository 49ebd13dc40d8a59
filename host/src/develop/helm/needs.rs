//! Finds the kinds that a chart may use under any values. A render would show only those of one set of values, so this reads the templates as text.

use std::collections::BTreeSet;

use super::chart::Chart;
use crate::common::names;
use crate::contract::built_in;
use crate::contract::kind::KindRef;

/// An API group and a plural.
pub type Resource = (String, String);

#[derive(Default)]
pub struct Needs {
    pub applied: BTreeSet<Resource>,
    pub looked_up: BTreeSet<Resource>,
    /// The templates that have a kind which only a render could tell.
    pub unclear: BTreeSet<String>,
}

const WORKLOADS: [&str; 3] = ["DaemonSet", "Deployment", "StatefulSet"];

pub fn of(chart: &Chart) -> Needs {
    let known = Vec::from_iter(built_in::kinds().chain(chart.defined_kinds()));
    let mut needs = Needs::default();
    for (name, text) in chart.texts("templates") {
        // `helm test` runs those as whoever calls it.
        if !name.contains("templates/tests/") && !name.ends_with("NOTES.txt") {
            needs.scan(name, text, &known);
        }
    }
    needs
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric() && !"./-".contains(c))
}

/// `api_version` is the text that gives it, which may be a template.
fn resource(api_version: &str, kind: &str, known: &[KindRef]) -> Option<Resource> {
    let is_grouped = |word: &&str| {
        word.split_once("/v").is_some_and(|(_, rest)| rest.starts_with(char::is_numeric))
    };
    let group = words(api_version).find(is_grouped).and_then(|word| word.split('/').next());
    // Built-in kinds have moved between groups, as from `extensions`.
    let fits = |each: &&KindRef| {
        each.kind == kind && group.is_none_or(|group| group == each.group() || !group.contains('.'))
    };
    match known.iter().find(fits) {
        Some(found) => Some((found.group().into(), found.plural.clone())),
        None => Some((group.filter(|_| names::is_kind(kind))?.into(), built_in::plural_of(kind))),
    }
}

/// The kinds that a template in place of a kind may give.
fn guesses<'a>(value: &'a str, whole: &str) -> Vec<&'a str> {
    let mut kinds = Vec::from_iter(words(value));
    if whole.contains("roleRef:") {
        kinds.extend(["RoleBinding", "ClusterRoleBinding"]);
    }
    if whole.contains("verbs:") {
        kinds.extend(["Role", "ClusterRole"]);
    }
    if whole.contains("selector:") && whole.contains("template:") {
        kinds.extend(WORKLOADS);
    }
    kinds
}

impl Needs {
    fn scan(&mut self, name: &str, text: &str, known: &[KindRef]) {
        // An indented `kind` is part of a reference, unless the file is a List.
        let is_list = text.contains("kind: List");
        let lines = Vec::from_iter(
            text.lines()
                .map(|line| if is_list { line.trim_start_matches([' ', '-']) } else { line }),
        );
        for (at, line) in lines.iter().enumerate() {
            self.scan_lookups(line, known);
            let Some(value) = line.strip_prefix("kind:") else { continue };
            let value =
                value.split(" #").next().unwrap_or_default().trim().trim_matches(['"', '\'']);
            let versions =
                lines.iter().enumerate().filter(|each| each.1.starts_with("apiVersion:"));
            let nearest = versions.min_by_key(|each| each.0.abs_diff(at));
            let api_version = nearest.map_or("", |each| *each.1);
            let found: Vec<Resource> = match value.contains("{{") {
                true => guesses(value, text)
                    .iter()
                    .filter_map(|kind| resource("", kind, known))
                    .collect(),
                false => resource(api_version, value, known).into_iter().collect(),
            };
            if found.is_empty() && !["List", "PodSecurityPolicy"].contains(&value) {
                self.unclear.insert(name.into());
            }
            self.applied.extend(found);
        }
    }

    fn scan_lookups(&mut self, line: &str, known: &[KindRef]) {
        for call in line.split("lookup \"").skip(1) {
            if let [api_version, _, kind, ..] = Vec::from_iter(call.split('"'))[..] {
                self.looked_up.extend(resource(api_version, kind, known));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scanned(text: &str) -> Vec<String> {
        let mut needs = Needs::default();
        needs.scan("a.yaml", text, &Vec::from_iter(built_in::kinds()));
        let all = needs.applied.iter().chain(&needs.looked_up);
        all.map(|(group, plural)| format!("{plural}.{group}"))
            .chain(needs.unclear.clone())
            .collect()
    }

    #[test]
    fn a_kind_is_found_however_the_template_gives_it() {
        let cases = [
            ("apiVersion: v1\nkind: \"Secret\"\nowner:\n  kind: Pod", "secrets."),
            ("kind: Ingress\napiVersion: {{ include \"api\" . }}", "ingresses.networking.k8s.io"),
            ("apiVersion: serving.knative.dev/v1\nkind: Service", "services.serving.knative.dev"),
            (
                "apiVersion: batch/v1\nkind: {{ ternary \"Job\" \"Other\" .Values.once }}",
                "jobs.batch",
            ),
            ("{{ $old := lookup \"v1\" \"ConfigMap\" $here \"a\" }}", "configmaps."),
            ("apiVersion: {{ .Values.api }}\nkind: {{ .Values.kind }}", "a.yaml"),
        ];
        for (text, expected) in cases {
            assert_eq!(scanned(text), [expected], "{text}");
        }
    }
}
