//! The folder of compiled code and compressed components. All of it can be made again, so a folder
//! that is full or gone costs time and nothing else.

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use anyhow::Context;
use etcetera::BaseStrategy;
use parking_lot::Mutex;
use tempfile::NamedTempFile;

use super::Program;
use crate::common::digest::Digest;

/// How many files are kept beside those in use.
const SPARE_FILES: usize = 64;

pub struct CodeCache {
    pub directory: PathBuf,
    loaded: Mutex<Vec<Weak<Program>>>,
    /// By plugin, the component that it runs, which may not be loaded yet.
    expected: Mutex<HashMap<String, Digest>>,
}

impl CodeCache {
    pub(super) fn open(given: Option<&Path>) -> anyhow::Result<Self> {
        let user_cache =
            || Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("oarlock/components"));
        let directory = given.map(PathBuf::from).or_else(user_cache).context("pass --cache-dir")?;
        let cache = Self { directory, loaded: Mutex::default(), expected: Mutex::default() };
        match cache.new_file() {
            Err(error)
                if ![io::ErrorKind::StorageFull, io::ErrorKind::QuotaExceeded]
                    .contains(&error.kind()) =>
            {
                Err(error).context(format!(
                    "cannot write to {}; pass another --cache-dir",
                    cache.directory.display()
                ))
            }
            _ => Ok(cache),
        }
    }

    pub(super) fn new_file(&self) -> io::Result<NamedTempFile> {
        std::fs::DirBuilder::new().recursive(true).mode(0o700).create(&self.directory)?;
        NamedTempFile::new_in(&self.directory)
    }

    pub fn packed_path(&self, digest: &Digest) -> PathBuf {
        self.directory.join(format!("{}.packed", digest.hex()))
    }

    pub fn keep_packed(&self, digest: &Digest, packed: &[u8]) -> io::Result<()> {
        let keep = || {
            let mut file = self.new_file()?;
            file.write_all(packed)?;
            file.persist(self.packed_path(digest)).map(drop).map_err(io::Error::from)
        };
        keep().or_else(|_| {
            self.make_room();
            keep()
        })
    }

    pub fn expect(&self, plugin: &str, digest: Option<&Digest>) {
        match digest {
            Some(digest) => self.expected.lock().insert(plugin.into(), digest.clone()),
            None => self.expected.lock().remove(plugin),
        };
    }

    pub(super) fn loaded(&self, digest: &Digest) -> Option<Arc<Program>> {
        self.loaded.lock().iter().filter_map(Weak::upgrade).find(|each| each.digest == *digest)
    }

    pub(super) fn note_loaded(&self, program: &Arc<Program>) {
        let mut loaded = self.loaded.lock();
        loaded.retain(|program| program.strong_count() > 0);
        loaded.push(Arc::downgrade(program));
        drop(loaded);
        self.evict(SPARE_FILES);
    }

    pub(super) fn make_room(&self) {
        self.evict(0);
    }

    fn evict(&self, kept: usize) {
        let loaded = Vec::from_iter(self.loaded.lock().iter().filter_map(Weak::upgrade));
        let mut in_use: HashSet<String> =
            loaded.iter().map(|each| each.digest.hex().into()).collect();
        in_use.extend(self.expected.lock().values().map(|digest| digest.hex().into()));
        let spare =
            std::fs::read_dir(&self.directory).into_iter().flatten().flatten().filter_map(|file| {
                let name = file.file_name().into_string().ok()?;
                let (digest, _) = name.split_once('.')?;
                let ours =
                    digest.len() == 64 && (name.ends_with(".cwasm") || name.ends_with(".packed"));
                (ours && !in_use.contains(digest))
                    .then_some((file.metadata().ok()?.modified().ok()?, file.path()))
            });
        let mut spare: Vec<_> = spare.collect();
        spare.sort();
        for (_, path) in spare.iter().rev().skip(kept) {
            // Another host that shares the folder may have been first.
            let _ = std::fs::remove_file(path);
        }
    }
}
