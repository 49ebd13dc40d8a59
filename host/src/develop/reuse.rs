//! Keeps a project's last component for as long as its inputs stay the same.
//!
//! A Python or TypeScript build is slow, and ends with a snapshot of the interpreter's memory that
//! differs each time. Building again would give another digest, and so break a signature.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::assets::TOOLING;
use crate::common::digest::fingerprint;

#[derive(Default)]
pub struct Inputs(Vec<Vec<u8>>);

fn files(root: &Path) -> impl Iterator<Item = walkdir::DirEntry> + use<> {
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| entry.file_name() != "__pycache__");
    entries.flatten().filter(|entry| entry.file_type().is_file())
}

impl Inputs {
    /// Files and folders of the project, by what they hold.
    pub fn sources(project: &Path, names: &[&str]) -> std::io::Result<Self> {
        let mut parts = Vec::new();
        for file in names.iter().flat_map(|name| files(&project.join(name))) {
            let name = file.path().strip_prefix(project).unwrap_or(file.path());
            parts.extend([
                name.as_os_str().as_encoded_bytes().to_vec(),
                std::fs::read(file.path())?,
            ]);
        }
        Ok(Self(parts))
    }

    /// Tools and packages, by their sizes and times, since they are too large to read each time.
    pub fn add_installed(&mut self, root: &Path) {
        self.0.extend(files(root).map(|file| {
            let stamp = file.metadata().ok().map(|found| (found.len(), found.modified().ok()));
            format!("{:?} {stamp:?}", file.path()).into_bytes()
        }));
    }

    pub fn last_build(&self, project: &Path) -> LastBuild {
        let folder = project.join(TOOLING).join("built");
        let file = folder.join(format!("{}.wasm", fingerprint(self.0.iter().map(Vec::as_slice))));
        LastBuild { folder, file }
    }
}

pub struct LastBuild {
    folder: PathBuf,
    /// Named after the inputs.
    file: PathBuf,
}

impl LastBuild {
    pub fn component(&self) -> Option<Vec<u8>> {
        std::fs::read(&self.file).ok()
    }

    /// Puts a new build in its place, whole or not at all, and gives the component.
    pub fn replace(&self, built: &Path) -> std::io::Result<Vec<u8>> {
        let component = std::fs::read(built)?;
        if self.folder.exists() {
            std::fs::remove_dir_all(&self.folder)?;
        }
        let partial = self.file.with_extension("part");
        super::assets::write(&partial, &component)?;
        std::fs::rename(partial, &self.file)?;
        Ok(component)
    }
}

#[test]
fn a_build_is_kept_until_a_source_or_a_package_changes() {
    let folder = tempfile::tempdir().unwrap();
    let project = folder.path();
    let write = |name: &str, text: &str| {
        super::assets::write(&project.join(name), text.as_bytes()).unwrap()
    };
    let last = || {
        let mut inputs = Inputs::sources(project, &["src", "absent.toml"]).unwrap();
        inputs.add_installed(&project.join("packages"));
        inputs.last_build(project)
    };
    write("built.wasm", "component");
    for changed in ["src/main.py", "packages/library.py"] {
        write(changed, "new");
        assert_eq!(last().component(), None);
        last().replace(&project.join("built.wasm")).unwrap();
        write("src/main.py", "new");
        write("src/__pycache__/main.pyc", changed);
        assert_eq!(last().component().unwrap(), b"component");
    }
}
