//! The named choices that imports take.

use serde::{Deserialize, Serialize};

use crate::common::failure::Failure;
use crate::common::json;

pub type Pairs = Vec<(String, String)>;

pub fn size_of_pairs(pairs: &[(String, String)]) -> usize {
    pairs.iter().map(|(name, value)| name.len() + value.len() + size_of::<(String, String)>()).sum()
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Options(pub Pairs);

impl Options {
    /// Refuses a name that is not among these.
    pub fn only(&self, known: &[&str]) -> Result<&Self, Failure> {
        let Some((name, _)) = self.0.iter().find(|(name, _)| !known.contains(&name.as_str()))
        else {
            return Ok(self);
        };
        let hint = match json::nearest(name, known.iter().copied()) {
            Some(nearest) => format!("did you mean {nearest:?}?"),
            None => "it may need a newer Oarlock".into(),
        };
        Err(Failure::bad_request(format!("unknown option {name:?}; {hint}")))
    }

    pub fn all<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn get<'a>(&'a self, name: &'a str) -> Option<&'a str> {
        self.all(name).last()
    }

    pub fn parsed<T: std::str::FromStr>(&self, name: &str) -> Result<Option<T>, Failure> {
        let invalid = |value| Failure::bad_request(format!("option {name} cannot be {value:?}"));
        self.get(name).map(|value| value.parse().map_err(|_| invalid(value))).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool, Failure> {
        Ok(self.parsed(name)?.unwrap_or(false))
    }
}
