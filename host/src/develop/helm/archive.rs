//! Reads a packed chart.

use std::collections::BTreeMap;
use std::io::Read;

use anyhow::{Context, ensure};

use crate::common::units::MIB;

/// Files by their path in a chart.
pub type Files = BTreeMap<String, Vec<u8>>;

/// Helm refuses a chart that unpacks to more than this, too.
const LARGEST: usize = 100 * MIB;

/// Gives the regular files, without the folder that they are all in.
pub fn unpack(packed: &[u8]) -> anyhow::Result<Files> {
    let mut unzipped = Vec::new();
    let mut reader = flate2::read::GzDecoder::new(packed).take(LARGEST as u64);
    reader.read_to_end(&mut unzipped).context("it is not a .tgz")?;
    ensure!(unzipped.len() < LARGEST, "it unpacks to more than 100 MiB");
    let mut files = Files::new();
    for entry in tar::Archive::new(&unzipped[..]).entries()? {
        let mut entry = entry.context("it is damaged")?;
        let path = String::from_utf8_lossy(&entry.path_bytes()).into_owned();
        let steps = Vec::from_iter(path.split('/').filter(|step| !["", "."].contains(step)));
        ensure!(!steps.contains(&".."), "it has a file outside the chart, {path}");
        if let [_, inner @ ..] = &steps[..]
            && !inner.is_empty()
            && entry.header().entry_type().is_file()
        {
            let mut contents = Vec::new();
            entry.read_to_end(&mut contents)?;
            files.insert(inner.join("/"), contents);
        }
    }
    Ok(files)
}
