//! Builds a project into a component, with its language's own tools.

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use serde_json::Value;
use tokio::process::Command;

use super::ansible::AnsibleOptions;
use super::assets::{self, Language, TOOLING};
use super::go::{self, GoOptions};
use super::operator::Layout;
use super::reuse::Inputs;
use super::tools::{self, run};
use super::{foreign_imports, function_names, helm, network_clients, unfit_crates};
use crate::common::json::Json;

const TARGET: &str = "wasm32-unknown-unknown";
/// Small enough for a ConfigMap. Function names stay, so that a trap can say where it was.
const PROFILE: [&str; 6] = [
    r#"inherits="release""#,
    r#"opt-level="s""#,
    "lto=true",
    "codegen-units=1",
    r#"panic="abort""#,
    r#"strip="debuginfo""#,
];

#[derive(Debug, Clone, Default, clap::Args)]
pub struct BuildOptions {
    /// Cargo features
    #[arg(long)]
    features: Option<String>,
    #[command(flatten)]
    layout: Layout,
    #[command(flatten)]
    go: GoOptions,
    #[command(flatten)]
    ansible: AnsibleOptions,
}

impl BuildOptions {
    fn check(&self, language: Language) -> anyhow::Result<()> {
        ensure!(
            self.features.is_none() || language == Language::Rust,
            "--features is for Rust projects"
        );
        ensure!(
            self.go == GoOptions::default() || language == Language::Go,
            "--main and --allow-state are for Go projects"
        );
        ensure!(
            self.layout == Layout::default() || matches!(language, Language::Go | Language::Helm),
            "--name, --manifests, --file, --expand-wildcards and --widen-roles are for projects of kubebuilder and operator-sdk"
        );
        ensure!(
            self.ansible == AnsibleOptions::default(),
            "--image is for Ansible projects, whose watches.yaml names a role or a playbook"
        );
        Ok(())
    }
}

/// Gives the component's path.
pub async fn build(
    project: &Path,
    output: Option<&Path>,
    options: &BuildOptions,
) -> anyhow::Result<PathBuf> {
    let project =
        project.canonicalize().with_context(|| format!("cannot open {}", project.display()))?;
    let name = project.file_name().unwrap_or_default().to_string_lossy();
    let output = std::path::absolute(
        output.map_or_else(|| project.join(format!("dist/{name}.wasm")), PathBuf::from),
    )?;
    if let Some(watches) = options.ansible.watches_of(&project)? {
        ensure!(
            options.features.is_none() && options.go == GoOptions::default(),
            "--features, --main and --allow-state are not for Ansible projects"
        );
        let plugin = options.ansible.prepare(&project, &watches, &options.layout, &output)?;
        let written = assets::write(&output, &rust(&plugin, None).await?);
        written.with_context(|| format!("cannot write {}", output.display()))?;
        return Ok(output);
    }
    let language = Language::of(&project)?;
    options.check(language)?;
    let component = match language {
        Language::Rust => rust(&project, options.features.as_deref()).await?,
        Language::Python => python(&project).await?,
        Language::Typescript => typescript(&project).await?,
        Language::Go => {
            go::build(&project, options.layout.manifest(&project, &[])?, &options.go).await?
        }
        Language::Helm => helm::build(&project, &options.layout).await?,
    };
    assets::write(&output, &component)
        .with_context(|| format!("cannot write {}", output.display()))?;
    Ok(output)
}

async fn rust(project: &Path, features: Option<&str>) -> anyhow::Result<Vec<u8>> {
    let manifest = project.join("Cargo.toml");
    if std::fs::read_to_string(&manifest)?.contains(&format!("{TOOLING}/sdk")) {
        Language::Rust.write_sdk(project)?;
    }
    // For a machine whose usual toolchain cannot have the target.
    let chosen =
        std::env::var_os("OARLOCK_CARGO").filter(|path| !path.is_empty()).map(PathBuf::from);
    let cargo = chosen.clone().or_else(|| tools::find("cargo", None));
    let cargo =
        cargo.context("cargo was not found; install Rust with rustup, from https://rustup.rs")?;
    let rustc = tools::find("rustc", cargo.parent())
        .context("rustc was not found; install Rust with rustup")?;
    let libraries = run(
        "rustc",
        Command::new(&rustc).args(["--print", "target-libdir", "--target", TARGET]),
        project,
    )
    .await?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries).trim()).is_dir(),
        "Rust has no {TARGET} target; install it with `rustup target add {TARGET}`"
    );

    let mut command = Command::new(&cargo);
    command.args([
        "build",
        "--lib",
        "--target",
        TARGET,
        "--profile",
        "oarlock",
        "--message-format",
        "json-render-diagnostics",
    ]);
    command.args(
        PROFILE
            .iter()
            .flat_map(|setting| ["--config".into(), format!("profile.oarlock.{setting}")]),
    );
    let mut tree = Command::new(&cargo);
    tree.args(["tree", "--target", TARGET]).current_dir(project);
    for command in [&mut command, &mut tree] {
        command.args(features.into_iter().flat_map(|features| ["--features", features]));
        if let Some(folder) = chosen.as_deref().and_then(Path::parent) {
            let path = std::env::var_os("PATH").unwrap_or_default();
            command.env(
                "PATH",
                std::env::join_paths(
                    [folder.into()].into_iter().chain(std::env::split_paths(&path)),
                )?,
            );
        }
    }
    let messages = match run("cargo", &mut command, project).await {
        Ok(messages) => messages,
        Err(error) => {
            let explained = unfit_crates::explain(&mut command, &mut tree).await;
            return Err(explained.map_or(error, anyhow::Error::msg));
        }
    };
    let messages = messages
        .split(|byte| *byte == b'\n')
        .filter_map(|line| serde_json::from_slice::<Value>(line).ok());
    let own = messages.filter(|message| Path::new(message["manifest_path"].text()) == manifest);
    let module = own
        .flat_map(|message| message["filenames"].items().to_vec())
        .find(|file| file.text().ends_with(".wasm"));
    let module = module.context(
        r#"cargo made no .wasm; Cargo.toml needs `crate-type = ["cdylib"]` under [lib]"#,
    )?;

    let module = std::fs::read(module.text())?;
    foreign_imports::check(&module, &mut tree).await?;
    let encoder = wit_component::ComponentEncoder::default()
        .validate(true)
        .debug_names(false)
        .module(&function_names::shorten(&module)?);
    encoder
        .and_then(|mut encoder| encoder.encode())
        .context("cannot make a component; does the crate call `oarlock_sdk::export!`?")
}

async fn python(project: &Path) -> anyhow::Result<Vec<u8>> {
    let environment = project.join(".venv");
    let tool = tools::find("componentize-py", Some(&environment.join("bin"))).context(
        "componentize-py was not found; install it with `pip install componentize-py==0.25.1`",
    )?;
    Language::Python.write_sdk(project)?;
    network_clients::warn_of_imports(&project.join("src"));
    let sources = ["src", "pyproject.toml", "Pipfile.lock", ".oarlock/sdk", ".oarlock/wit"];
    let mut inputs = Inputs::sources(project, &sources)?;
    inputs.add_installed(&tool);
    let active = std::env::var_os("VIRTUAL_ENV").map(PathBuf::from);
    match tool.starts_with(&environment).then(|| environment.clone()).or(active) {
        Some(environment) => inputs.add_installed(&environment.join("lib")),
        None => {
            site_packages(project).await?.iter().for_each(|folder| inputs.add_installed(folder))
        }
    }
    let last = inputs.last_build(project);
    if let Some(component) = last.component() {
        return Ok(component);
    }
    let output = tempfile::NamedTempFile::new()?;
    let mut command = Command::new(&tool);
    command.args(["--quiet", "--wit-path", ".oarlock/wit", "--world", "plugin", "componentize"]);
    command
        .args([
            "--python-path",
            "src",
            "--python-path",
            ".oarlock/sdk",
            "oarlock_component",
            "--output",
        ])
        .arg(output.path());
    if tool.starts_with(&environment) {
        // That is how it finds the project's dependencies.
        command.env("VIRTUAL_ENV", environment);
    }
    run("componentize-py", &mut command, project).await?;
    Ok(last.replace(output.path())?)
}

/// Where componentize-py finds packages outside a virtual environment.
async fn site_packages(project: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let Some(python) = tools::find("python3", None) else { return Ok(Vec::new()) };
    let script =
        r"import site; print(site.getusersitepackages(), *site.getsitepackages(), sep='\n')";
    let folders = run("python3", Command::new(python).args(["-c", script]), project).await?;
    Ok(String::from_utf8_lossy(&folders).lines().map(PathBuf::from).collect())
}

async fn typescript(project: &Path) -> anyhow::Result<Vec<u8>> {
    let node = tools::find("node", None)
        .context("node was not found; install Node.js 20.19 or later from https://nodejs.org")?;
    let jco = project.join("node_modules/.bin/jco");
    ensure!(
        jco.exists(),
        "jco was not found; install it with `npm install` in {}",
        project.display()
    );
    Language::Typescript.write_sdk(project)?;
    run("the bundler", Command::new(node).arg(".oarlock/sdk/bundle.mjs"), project).await?;
    let mut inputs = Inputs::sources(project, &[".oarlock/plugin.js", ".oarlock/wit"])?;
    inputs.add_installed(&project.join("node_modules/@bytecodealliance"));
    let last = inputs.last_build(project);
    if let Some(component) = last.component() {
        return Ok(component);
    }
    let output = tempfile::NamedTempFile::new()?;
    let mut command = Command::new(jco);
    command.args([
        "componentize",
        ".oarlock/plugin.js",
        "--wit",
        ".oarlock/wit",
        "--world-name",
        "plugin",
    ]);
    run(
        "jco",
        command.args(["--disable", "http", "fetch-event", "--out"]).arg(output.path()),
        project,
    )
    .await?;
    Ok(last.replace(output.path())?)
}
