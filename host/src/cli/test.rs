use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};

use super::local::LocalPlugin;
use super::output::say;
use crate::common::diff::{self, indent};
use crate::common::text::count;
use crate::common::yaml;
use crate::contract::settings::Settings;
use crate::develop::assets::walk;
use crate::develop::build::{BuildOptions, build};
use crate::develop::cases::{self, Case};

const SNAPSHOT: &str = "snap.yaml";

#[derive(clap::Args)]
pub struct Test {
    /// The project, whose folder `cases` holds the cases
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// A component to test, instead of building the project
    #[arg(long, value_name = "FILE")]
    plugin: Option<PathBuf>,
    /// Write the snapshots
    #[arg(long)]
    update: bool,
    #[command(flatten)]
    options: BuildOptions,
}

impl Test {
    pub async fn run(self) -> anyhow::Result<()> {
        let folder = self.dir.join("cases");
        let mut files = walk(&folder, &|_| true);
        files
            .retain(|file| file.extension().is_some_and(|found| found == "yaml" || found == "yml"));
        files.retain(|file| !file.to_string_lossy().ends_with(&format!(".{SNAPSHOT}")));
        files.sort();
        ensure!(
            !files.is_empty(),
            "there are no cases in {}; a case is a YAML file of objects",
            folder.display()
        );
        let component = match &self.plugin {
            Some(component) => component.clone(),
            None => build(&self.dir, None, &self.options).await?,
        };
        let plugin = LocalPlugin::open(&component).await?;
        let mut failed = 0;
        for file in &files {
            let name = file.strip_prefix(&folder).unwrap_or(file).display();
            match self.check(&plugin, file).await {
                Ok(result) => say(&format!("{result:8} {name}")),
                Err(error) => {
                    failed += 1;
                    say(&format!("FAILED   {name}\n{}", indent(&format!("{error:#}"), 4)));
                }
            }
        }
        say(&format!("{} passed, {failed} failed", files.len() - failed));
        ensure!(failed == 0, "{} failed", count(failed, "case"));
        Ok(())
    }

    async fn check(&self, plugin: &LocalPlugin, file: &Path) -> anyhow::Result<&'static str> {
        let case = Case::parse(&yaml::read_text(file)?).map_err(anyhow::Error::msg)?;
        let mut limits = plugin.caps.allow(&Settings::default(), &plugin.revision.manifest)?.limits;
        // A busy machine must not fail a case. The limit on CPU still ends a call that spins.
        limits.admission_timeout = limits.timeout;
        let (actual, path) =
            (cases::run(&plugin.revision, limits, case).await?, file.with_extension(SNAPSHOT));
        let read = || {
            yaml::mapping(&yaml::read_text(&path)?)
                .map_err(|cause| anyhow!("{}: {cause}", path.display()))
        };
        match path.exists().then(read) {
            Some(Ok(expected)) if expected == actual => return Ok("ok"),
            _ if self.update => {}
            None => bail!("it has no snapshot; --update writes {}", path.display()),
            Some(expected) => {
                let difference = diff::of_text(&yaml::render(&expected?), &yaml::render(&actual));
                bail!(
                    "it differs from its snapshot (-); if that is meant, run with --update\n{difference}"
                );
            }
        }
        std::fs::write(&path, yaml::render(&actual))
            .with_context(|| format!("cannot write {}", path.display()))?;
        Ok("updated")
    }
}
