//! Writes files that only their user may read.

use std::fs::{File, Permissions};
use std::io::Write;
use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};
use std::path::Path;

/// For the user alone, also if the file was there before.
pub fn write_private(path: &Path, contents: &[u8]) -> std::io::Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file =
        File::options().write(true).create(true).truncate(true).mode(0o600).open(path)?;
    // The path may be that of a terminal or a pipe, whose mode is not ours to change.
    if file.metadata()?.is_file() {
        file.set_permissions(Permissions::from_mode(0o600))?;
    }
    file.write_all(contents)
}
