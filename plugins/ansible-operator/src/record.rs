//! The ConfigMap that holds an object's state. The plugin writes the key `state`, and a runner
//! writes `claim` before it begins and `report` when it ends.
//!
//! The status cannot hold this: its schema is the project's, and some kinds have none.

use oarlock_sdk::Target;
use oarlock_sdk::prelude::*;

use crate::state::{Report, Run, State};
use crate::subject::{Subject, text};

pub struct Record(Value);

pub fn name(subject: &Subject) -> String {
    subject.name_for(kinds::CONFIG_MAP, subject.meta("uid"))
}

fn target(subject: &Subject) -> Target {
    subject.in_runner_namespace(kinds::CONFIG_MAP, &name(subject))
}

pub fn save(subject: &Subject, state: &State) -> Result<()> {
    let data = json!({ "data": { "state": serde_json::to_string(state)? } });
    subject.cx.apply(&subject.child(kinds::CONFIG_MAP, &name(subject), data)).map(drop)
}

impl Record {
    pub fn open(subject: &mut Subject) -> Result<Self> {
        if let Some(found) = subject.cx.child(&target(subject))? {
            return Ok(Self(found));
        }
        // The host adds its finalizers with this first write. On a Secret that would count as a
        // change, so it comes before the first input is taken.
        save(subject, &State::default())?;
        subject.refresh()?;
        Ok(Self(Value::Null))
    }

    /// The cache may not have the runner's last write yet.
    pub fn read_uncached(subject: &Subject) -> Result<Self> {
        Ok(Self(subject.cx.get_uncached(&target(subject))?.unwrap_or_default()))
    }

    /// A damaged state is read as an empty one, which costs one more run.
    pub fn state(&self) -> State {
        serde_json::from_str(text(&self.0["data"]["state"])).unwrap_or_default()
    }

    pub fn has_claim_of(&self, run: &Run) -> bool {
        self.0["data"]["claim"] == run.id
    }

    pub fn report_of(&self, run: &Run) -> Option<Report> {
        let report = serde_json::from_str::<Report>(text(&self.0["data"]["report"])).ok();
        report.filter(|report| report.id == run.id)
    }
}
