//! Finds and runs other programs.

use std::path::{Path, PathBuf};
use std::process::Stdio;

use anyhow::{Context, bail};
use tokio::process::Command;

/// A program in `first`, else on the PATH.
pub fn find(name: &str, first: Option<&Path>) -> Option<PathBuf> {
    which::which_in(name, first, ".")
        .or_else(|_| which::which(name))
        .ok()
        .and_then(|file| std::path::absolute(file).ok())
}

/// The tool's own messages go straight to the user. Gives its standard output.
pub async fn run(name: &str, command: &mut Command, project: &Path) -> anyhow::Result<Vec<u8>> {
    let child = command
        .current_dir(project)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn();
    let output = child.with_context(|| format!("cannot run {name}"))?.wait_with_output().await?;
    if !output.status.success() {
        if name != "cargo" {
            eprint!("{}", String::from_utf8_lossy(&output.stdout));
        }
        bail!("{name} failed ({})", output.status);
    }
    Ok(output.stdout)
}

/// Among the messages of the tools that a build runs.
pub fn warn(message: &str) {
    eprintln!("warning: {message}");
}
