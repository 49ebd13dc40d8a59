//! Reads a packed chart.

use std::collections::BTreeMap;
use std::io::Read;

use anyhow::{Context, ensure};

use crate::common::units::MIB;

/// Files by their path in a chart.
pub type Files = BTreeMap<String, Vec<u8>>;

const BLOCK: usize = 512;
/// Helm refuses a chart that unpacks to more than this, too.
const LARGEST: usize = 100 * MIB;

fn field(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.split(|byte| *byte == 0).next().unwrap_or_default()).into()
}

/// Gives the regular files, without the folder that they are all in.
pub fn unpack(packed: &[u8]) -> anyhow::Result<Files> {
    let mut tar = Vec::new();
    let mut reader = flate2::read::GzDecoder::new(packed).take(LARGEST as u64);
    reader.read_to_end(&mut tar).context("it is not a .tgz")?;
    ensure!(tar.len() < LARGEST, "it unpacks to more than 100 MiB");
    let (mut files, mut rest, mut long_name) = (Files::new(), &tar[..], None::<String>);
    while let Some((header, after)) = rest.split_at_checked(BLOCK).filter(|split| split.0[0] != 0) {
        let size = usize::from_str_radix(field(&header[124..136]).trim(), 8).ok();
        let contents = size.and_then(|size| after.get(..size)).context("it is damaged")?;
        rest = after.get(contents.len().next_multiple_of(BLOCK)..).unwrap_or_default();
        // A path of over 100 bytes comes in an entry before its file, or has its start in another field.
        let announced = long_name.take();
        match header[156] {
            b'L' => long_name = Some(field(contents)),
            b'x' => {
                let records = field(contents);
                long_name =
                    records.lines().find_map(|line| Some(line.split_once(" path=")?.1.into()));
            }
            b'0' | 0 => {
                let has_start = header[257..263] == *b"ustar\0";
                let start = if has_start { field(&header[345..500]) } else { String::new() };
                let path =
                    announced.unwrap_or_else(|| format!("{start}/{}", field(&header[..100])));
                let steps =
                    Vec::from_iter(path.split('/').filter(|step| !["", "."].contains(step)));
                ensure!(!steps.contains(&".."), "it has a file outside the chart, {path}");
                if let [_, inner @ ..] = &steps[..]
                    && !inner.is_empty()
                {
                    files.insert(inner.join("/"), contents.to_vec());
                }
            }
            _ => {}
        }
    }
    Ok(files)
}
