//! What `oarlock plan` prints.

use serde::Serialize;

use super::output::{say, say_line};
use crate::common::diff::indent;
use crate::common::text::{count, one_line, some_of};
use crate::contract::rollout_status::Coverage;
use crate::install::changes::{GrantChange, PermissionChange};
use crate::rollout::plan::{Action, Fault, Group, Unknown};

const NAMES_SHOWN: usize = 5;
/// For each of the CRDs, webhooks and settings. The JSON report has them all.
const LINES_SHOWN: usize = 30;

#[derive(Serialize)]
pub struct Report {
    pub objects: usize,
    pub coverage: Coverage,
    pub changes: Vec<Group>,
    /// The deletes that a person has to accept.
    pub protected: Vec<String>,
    pub errors: Vec<Fault>,
    pub incomplete: Vec<Unknown>,
    pub permissions: PermissionChange,
    pub http: GrantChange,
    pub crds: Vec<String>,
    pub webhooks: Vec<String>,
    pub settings: Vec<String>,
}

impl Report {
    pub fn is_empty(&self) -> bool {
        let Self { permissions, http, crds, webhooks, settings, .. } = self;
        let lines = [
            &permissions.added,
            &permissions.removed,
            &http.added,
            &http.removed,
            crds,
            webhooks,
            settings,
        ];
        self.changes.is_empty()
            && self.incomplete.is_empty()
            && lines.iter().all(|lines| lines.is_empty())
    }

    pub fn show(&self) {
        for Group { action, summary, diff, objects, .. } in &self.changes {
            let verb = match action {
                Action::Create => "create",
                Action::Change => "change",
                Action::Delete => "delete",
                Action::Send => "send",
            };
            say_line(&format!("{verb} {summary}"));
            let names = one_line(&some_of(objects, NAMES_SHOWN, ", "));
            say(&format!("{}\n", indent(&format!("{names}\n{diff}"), 4)));
        }
        show_grouped(
            "incomplete",
            self.incomplete.iter().map(|each| (each.reason.clone(), &each.object)),
        );
        self.permissions.report(&say);
        self.http.report(&say);
        for (title, lines) in
            [("CRDs", &self.crds), ("webhooks", &self.webhooks), ("settings", &self.settings)]
        {
            if !lines.is_empty() {
                say(&format!("{title}:\n{}", indent(&some_of(lines, LINES_SHOWN, "\n"), 2)));
            }
        }
        if !self.protected.is_empty() {
            let named = some_of(&self.protected, NAMES_SHOWN, ", ");
            say_line(&format!(
                "these may hold data, so unless the running revision would delete them too, install needs --accept-deletes: {named}"
            ));
        }
        if !self.coverage.is_complete() {
            say_line(&self.coverage.to_string());
        }
        // The errors come last, where a terminal leaves them in sight.
        let already = |fault: &Fault| if fault.existing { " (as it does now)" } else { "" };
        let errors = self.errors.iter().map(|each| {
            (format!("{}: {}{}", each.reason, each.message, already(each)), &each.object)
        });
        show_grouped("errors", errors);
        let total = |wanted| {
            self.changes
                .iter()
                .filter(|group| group.action == wanted)
                .map(|group| group.objects.len())
                .sum::<usize>()
        };
        let [created, changed, deleted] =
            [Action::Create, Action::Change, Action::Delete].map(total);
        let sent = match total(Action::Send) {
            0 => String::new(),
            some => format!(", {some} to send"),
        };
        let (tried, errors) = (count(self.objects, "object"), count(self.errors.len(), "error"));
        say(&match self.is_empty() && self.errors.is_empty() {
            true => format!("tried on {tried}: nothing would change"),
            false => format!(
                "tried on {tried}: {created} to create, {changed} to change, {deleted} to delete{sent}, {errors}"
            ),
        });
    }
}

fn show_grouped<'a>(title: &str, entries: impl Iterator<Item = (String, &'a String)>) {
    let mut groups = std::collections::BTreeMap::<_, Vec<String>>::new();
    entries.for_each(|(text, object)| groups.entry(text).or_default().push(object.clone()));
    if !groups.is_empty() {
        say(&format!("{title}:"));
        groups.iter().for_each(|(text, objects)| {
            say_line(&format!("  {}: {text}", some_of(objects, NAMES_SHOWN, ", ")))
        });
    }
}
