//! Kubernetes quantities, such as `64Mi` or `500m`.

// The host has a link to this file among its own, so it uses nothing else of the SDK.

/// The value of a quantity.
pub fn value(text: &str) -> Option<f64> {
    let (number, suffix) = text.split_at(text.trim_end_matches(char::is_alphabetic).len());
    let scale = match suffix {
        "" => 1.0,
        "n" => 1e-9,
        "u" => 1e-6,
        "m" => 1e-3,
        "k" => 1e3,
        "M" => 1e6,
        "G" => 1e9,
        "T" => 1e12,
        "P" => 1e15,
        "E" => 1e18,
        "Ki" => 1024_f64,
        "Mi" => 1024_f64.powi(2),
        "Gi" => 1024_f64.powi(3),
        "Ti" => 1024_f64.powi(4),
        "Pi" => 1024_f64.powi(5),
        "Ei" => 1024_f64.powi(6),
        _ => return None,
    };
    Some(number.parse::<f64>().ok()? * scale)
}

/// A size in bytes. `64m` is refused: it is a valid quantity, but nobody means thousandths of a byte.
pub fn bytes(text: &str) -> Option<f64> {
    value(text).filter(|bytes| *bytes >= 0.0 && !text.ends_with(['n', 'u', 'm']))
}

#[test]
fn quantities_are_read_as_kubernetes_reads_them() {
    let read = ["500m", "1.5Ki", "12e3", "2E", "1Pi"].map(value);
    assert_eq!(read, [0.5, 1536.0, 12e3, 2e18, 1024_f64.powi(5)].map(Some));
    assert_eq!(["", "Mi", "1 Gi", "1gi", "inf", "64m", "-1"].map(bytes), [None; 7]);
}
