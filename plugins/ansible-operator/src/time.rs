//! Times and durations, all in milliseconds.

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;

/// A duration as Go writes it, such as `1h30m` or `1.5s`.
pub fn parse(text: &str) -> Option<u64> {
    if text == "0" {
        return Some(0);
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.';
    let (mut rest, mut total) = (text, 0.0_f64);
    loop {
        let (number, tail) = rest.split_at(rest.find(|c| !is_numeric(c))?);
        let (unit, tail) = tail.split_at(tail.find(is_numeric).unwrap_or(tail.len()));
        let units = [("h", 3.6e6), ("m", 6e4), ("s", 1e3), ("ms", 1.0), ("us", 1e-3), ("ns", 1e-6)];
        let (_, length) = units.into_iter().find(|(name, _)| *name == unit)?;
        total += number.parse::<f64>().ok()? * length;
        if tail.is_empty() {
            return Some(total.ceil() as u64);
        }
        rest = tail;
    }
}

/// The time in UTC, as RFC 3339 has it before the zone.
pub fn format(since_epoch: u64) -> String {
    let is_leap = |year: u64| {
        year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400))
    };
    let (mut year, mut month, mut day) = (1970_u64, 1_u64, since_epoch / (24 * HOUR));
    loop {
        let length = match month {
            2 => 28 + u64::from(is_leap(year)),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if day < length {
            break;
        }
        (year, month, day) = (year + month / 12, month % 12 + 1, day - length);
    }
    let (hour, minute) = (since_epoch / HOUR % 24, since_epoch / MINUTE % 60);
    let second = since_epoch / SECOND % 60;
    format!("{year}-{month:02}-{:02}T{hour:02}:{minute:02}:{second:02}", day + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_read_as_go_writes_them() {
        for (text, length) in [("0", 0), ("0s", 0), ("1h30m", 90 * MINUTE), ("1.5s", 1500)] {
            assert_eq!(parse(text), Some(length), "{text}");
        }
        for text in ["", "10", "s", "1d", "-1s", "1h30"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_leap_day_has_its_date() {
        assert_eq!(format(0), "1970-01-01T00:00:00");
        assert_eq!(format(1_709_251_199 * SECOND), "2024-02-29T23:59:59");
    }
}
