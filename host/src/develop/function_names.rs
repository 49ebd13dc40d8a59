//! Shortens the names of a module's functions, which are a tenth of its compressed size.

use wasm_encoder::{Module, NameMap, NameSection, RawSection};
use wasmparser::{KnownCustom, Name, Parser, Payload};

/// A trap is better placed by the plugin's own function that called into these crates.
const LIBRARIES: [&str; 8] = [
    "core",
    "alloc",
    "std",
    "dlmalloc",
    "serde_core",
    "serde_json",
    "serde_path_to_error",
    "schemars",
];
/// A mangled name ends with `17h`, sixteen random digits and `E`.
const HASH_LENGTH: usize = 20;

/// Goes by the first crate in a mangled name: that of the function, or of the type whose method it is.
fn is_of_library(name: &str) -> bool {
    // The standard library comes mangled in the newer way, where a crate is `Cs`, a hash, `_` and its name.
    if let Some(rest) = name.strip_prefix("_R") {
        let first =
            rest.split_once("Cs").and_then(|(_, rest)| rest.split_once('_')).unwrap_or_default().1;
        return LIBRARIES
            .iter()
            .any(|library| first.starts_with(&format!("{}{library}", library.len())));
    }
    let path = name.trim_start_matches("_ZN").trim_start_matches(char::is_numeric);
    let path = ["_$LT$", "$RF$", "mut$u20$"]
        .iter()
        .fold(path, |path, prefix| path.trim_start_matches(prefix));
    LIBRARIES.contains(&path.split(|c: char| c.is_numeric() || c == '.').next().unwrap_or(path))
}

fn without_hash(name: &str) -> String {
    match name.split_at_checked(name.len().saturating_sub(HASH_LENGTH)) {
        Some((path, hash)) if hash.starts_with("17h") => format!("{path}E"),
        _ => name.into(),
    }
}

pub fn shorten(wasm: &[u8]) -> anyhow::Result<Vec<u8>> {
    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(wasm) {
        let payload = payload?;
        if let Payload::CustomSection(section) = &payload
            && let KnownCustom::Name(subsections) = section.as_known()
        {
            let (mut kept, mut section) = (NameMap::new(), NameSection::new());
            for subsection in subsections {
                let Name::Function(functions) = subsection? else { continue };
                for function in functions {
                    let function = function?;
                    if !is_of_library(function.name) {
                        kept.append(function.index, &without_hash(function.name));
                    }
                }
            }
            section.functions(&kept);
            module.section(&section);
        } else if let Some((id, range)) = payload.as_section() {
            module.section(&RawSection { id, data: &wasm[range] });
        }
    }
    Ok(module.finish())
}
