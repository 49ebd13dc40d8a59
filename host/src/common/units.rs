//! Sizes and durations as people write them, in flags and in YAML.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::quantity;

pub const KIB: usize = 1 << 10;
pub const MIB: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size(pub usize);

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        match quantity::bytes(&text.strip_suffix('B').unwrap_or(text).replace(' ', "")) {
            Some(bytes) if bytes < 1e15 => Ok(Self(bytes as usize)),
            _ => Err(format!("{text:?} is not a size: write it like 512Ki, 64Mi or 1Gi")),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let units = [(1 << 30, "Gi"), (MIB, "Mi"), (KIB, "Ki")];
        match units.into_iter().find(|(unit, _)| self.0 >= *unit) {
            Some((unit, name)) if self.0.is_multiple_of(unit) => {
                write!(f, "{}{name}", self.0 / unit)
            }
            Some((unit, name)) => write!(f, "{:.1}{name}", self.0 as f64 / unit as f64),
            None => write!(f, "{} bytes", self.0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period(pub Duration);

impl Period {
    /// Far below where adding it to a clock could overflow.
    const LONGEST: Duration = Duration::from_secs(10 * 366 * 24 * 3600);

    pub const fn seconds(seconds: u64) -> Self {
        Self(Duration::from_secs(seconds))
    }
}

impl FromStr for Period {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match humantime::parse_duration(text.trim()) {
            // `5M` would be five months, and is a slip for minutes.
            Ok(period) if period <= Self::LONGEST && !text.contains('M') => Ok(Self(period)),
            _ => Err(format!(
                "{text:?} is not a duration of up to ten years: write it like 500ms, 30s, 5m or 10h"
            )),
        }
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_duration(self.0).fmt(f)
    }
}

/// For `#[serde(with)]`: a duration as settings give it, such as `5s`.
pub mod as_text {
    use super::*;

    pub fn serialize<S: serde::Serializer>(
        period: &Duration,
        output: S,
    ) -> Result<S::Ok, S::Error> {
        output.collect_str(&Period(*period))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Duration, D::Error> {
        Period::deserialize(input).map(|period| period.0)
    }
}

fn from_scalar<'de, D: Deserializer<'de>, T: FromStr<Err = String>>(
    input: D,
) -> Result<T, D::Error> {
    let text = match Value::deserialize(input)? {
        Value::String(text) => text,
        other => other.to_string(),
    };
    text.parse().map_err(serde::de::Error::custom)
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        from_scalar(input)
    }
}

impl<'de> Deserialize<'de> for Period {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        from_scalar(input)
    }
}

#[test]
fn units_are_read_as_written_and_slips_are_refused() {
    assert_eq!("64Mi".parse(), Ok(Size(64 * MIB)));
    assert_eq!("1.5 MiB".parse(), Ok(Size(1536 * KIB)));
    assert_eq!("1m30s".parse(), Ok(Period::seconds(90)));
    assert_eq!("0".parse(), Ok(Period::seconds(0)));
    for size in ["64m", "-1", "lots", "1e30", "inf"] {
        assert!(size.parse::<Size>().is_err(), "{size}");
    }
    for period in ["30", "5M", "-1s", "100y"] {
        assert!(period.parse::<Period>().is_err(), "{period}");
    }
}
