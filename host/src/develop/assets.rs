//! The SDKs, the WIT and the project templates, which the binary carries.
//!
//! In a checkout they are links to their sources, so they cannot go stale; `cargo package` follows
//! the links. It leaves out any folder with a `Cargo.toml`, hence the names that end in `.in`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Context;
use include_dir::{Dir, include_dir};
use walkdir::{DirEntry, WalkDir};

static ASSETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where a project keeps its copy of the SDK.
pub const TOOLING: &str = ".oarlock";

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Rust,
    Python,
    Typescript,
    Go,
    #[value(skip)]
    Helm,
}

impl Language {
    pub fn of(project: &Path) -> anyhow::Result<Self> {
        // Such a project may have other languages' files, for its tests and tools.
        let has = |file: &str| project.join(file).is_file();
        if has("watches.yaml") && !has("main.go") && !has("cmd/main.go") {
            return Ok(Self::Helm);
        }
        let marks = [
            ("go.mod", Self::Go),
            ("Cargo.toml", Self::Rust),
            ("pyproject.toml", Self::Python),
            ("package.json", Self::Typescript),
        ];
        let found = marks.into_iter().find(|(file, _)| has(file));
        found.map(|(_, language)| language).with_context(|| {
            format!("{} has no watches.yaml, go.mod, Cargo.toml, pyproject.toml or package.json; `oarlock new` makes a project", project.display())
        })
    }

    fn folder(self) -> &'static str {
        match self {
            Self::Rust => "rust",
            Self::Python => "python",
            Self::Typescript => "typescript",
            Self::Go => "go",
            Self::Helm => "helm",
        }
    }

    pub fn template(self) -> BTreeMap<PathBuf, &'static [u8]> {
        files(&format!("templates/{}", self.folder()))
    }

    /// Makes the project's SDK and WIT this binary's. Files that are right already keep their times.
    pub fn write_sdk(self, project: &Path) -> anyhow::Result<()> {
        let tooling = project.join(TOOLING);
        let own = format!("sdk/{}", self.folder());
        let copies = match self {
            Self::Rust | Self::Go => vec![("sdk", &*own)],
            Self::Python | Self::Typescript => vec![("sdk", &*own), ("wit", "wit")],
            Self::Helm => vec![("sdk", "sdk/go"), ("helm", &*own)],
        };
        let written =
            copies.into_iter().try_for_each(|(to, from)| mirror(&tooling.join(to), &files(from)));
        written.with_context(|| format!("cannot write to {}", tooling.display()))
    }
}

pub(super) fn files(root: &str) -> BTreeMap<PathBuf, &'static [u8]> {
    let (mut files, mut folders) = (BTreeMap::new(), Vec::from_iter(ASSETS.get_dir(root)));
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs().filter(|folder| !folder.path().ends_with("__pycache__")));
        for file in folder.files() {
            let path = file.path().strip_prefix(root).unwrap_or(file.path());
            let path = if path.extension().is_some_and(|extension| extension == "in") {
                path.with_extension("")
            } else {
                path.into()
            };
            files.insert(path, file.contents());
        }
    }
    files
}

pub fn write(path: &Path, contents: &[u8]) -> std::io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    std::fs::write(path, contents)
}

/// Every file below a folder, but for those in folders that `enter` refuses.
pub fn walk(root: &Path, enter: &dyn Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = WalkDir::new(root).min_depth(1).into_iter().filter_entry(|entry| {
        !entry.file_type().is_dir() || enter(&entry.file_name().to_string_lossy())
    });
    entries.flatten().filter(|entry| !entry.file_type().is_dir()).map(DirEntry::into_path).collect()
}

pub(super) fn mirror(target: &Path, files: &BTreeMap<PathBuf, &[u8]>) -> std::io::Result<()> {
    for path in walk(target, &|_| true) {
        if !path.strip_prefix(target).is_ok_and(|relative| files.contains_key(relative)) {
            std::fs::remove_file(path)?;
        }
    }
    for (relative, contents) in files {
        let path = target.join(relative);
        if !std::fs::read(&path).is_ok_and(|found| found == *contents) {
            write(&path, contents)?;
        }
    }
    Ok(())
}
