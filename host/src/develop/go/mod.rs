//! Builds a Go operator. `plugins/sdk-go/builder` makes a core module, and this makes it a component.

mod component;
mod module;

use std::path::Path;

use anyhow::Context;
use serde_json::Value;
use tokio::process::Command;

use super::assets::{Language, TOOLING};
use super::tools::{self, run};

/// A call begins with what `main` has left, which is some 30 MiB, and Go's collector needs room.
const MEMORY: &str = "128Mi";

#[derive(Debug, Clone, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Go projects")]
pub struct GoOptions {
    /// The manager's main package [default: the one that starts a manager]
    #[arg(long, value_name = "PACKAGE")]
    main: Option<String>,
    /// A variable or field, as the build names it, whose writes may be lost after each call
    #[arg(long, value_name = "NAME")]
    allow_state: Vec<String>,
}

pub async fn build(
    project: &Path,
    mut manifest: Value,
    options: &GoOptions,
) -> anyhow::Result<Vec<u8>> {
    Language::Go.write_sdk(project)?;
    let main = options.main.iter().flat_map(|main| ["-main", main.as_str()]);
    let allowed = options.allow_state.iter().flat_map(|name| ["-allow-state", name.as_str()]);
    let flags = Vec::from_iter(main.chain(allowed));
    manifest["memory"] = MEMORY.into();
    compile(project, project, &flags, &manifest, "operator").await
}

/// Makes a component of this world from the Go module in `source`, with the SDK that the project has been given.
pub(super) async fn compile(
    project: &Path,
    source: &Path,
    flags: &[&str],
    manifest: &Value,
    world: &str,
) -> anyhow::Result<Vec<u8>> {
    let go = tools::find("go", None)
        .context("go was not found; install Go 1.24 or later from https://go.dev/dl")?;
    let tooling = project.join(TOOLING);
    let (work, sdk) = (tooling.join("go"), tooling.join("sdk"));
    let (builder, module) = (work.join("builder"), work.join("operator.core"));

    // The builder reads the compiler's own files, so the toolchain that the project selects builds it too.
    let root = run("go", Command::new(go).args(["env", "GOROOT"]), source).await?;
    let mut command = Command::new(Path::new(String::from_utf8_lossy(&root).trim()).join("bin/go"));
    command.args(["build", "-trimpath", "-buildvcs=false", "-o"]).arg(&builder);
    command.envs([
        ("GOWORK", "off"),
        ("GOFLAGS", ""),
        ("GOOS", ""),
        ("GOARCH", ""),
        ("CGO_ENABLED", "0"),
    ]);
    run("go", &mut command, &sdk.join("builder")).await?;

    let mut command = Command::new(builder);
    command
        .arg("-guest")
        .arg(sdk.join("guest"))
        .arg("-work")
        .arg(&work)
        .arg("-output")
        .arg(&module);
    run("the Go build", command.args(flags), source).await?;

    let core = std::fs::read(&module)?;
    std::fs::remove_file(module)?;
    component::encode(&core, &manifest.to_string(), world)
        .context("cannot make a component of what Go built")
}
