use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::{Context, anyhow, ensure};

use super::choices::Choices;
use super::globals::Globals;
use super::local::LocalPlugin;
use super::output::say;
use crate::common::{names, yaml};
use crate::develop::assets;
use crate::install::Installed;
use crate::package::bundle;

#[derive(clap::Args)]
#[command(disable_version_flag = true)]
pub struct Bundle {
    /// The plugins' components
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// The host's image
    #[arg(long)]
    image: String,
    /// The package's name
    #[arg(long, default_value = "oarlock", value_parser = names::dns_label)]
    name: String,
    /// The bundle's version
    #[arg(long, default_value = env!("CARGO_PKG_VERSION"), value_parser = version)]
    version: String,
    /// A plugin's config.yaml
    #[arg(long, value_name = "PLUGIN=FILE", value_parser = plugin_file)]
    config: Vec<(String, PathBuf)>,
    /// A plugin's settings.yaml
    #[arg(long, value_name = "PLUGIN=FILE", value_parser = plugin_file)]
    settings: Vec<(String, PathBuf)>,
    /// Objects to offer as examples
    #[arg(long, value_name = "FILE")]
    sample: Vec<PathBuf>,
    /// A folder that is empty or does not exist
    #[arg(long, value_name = "DIR", default_value = "bundle")]
    output: PathBuf,
}

fn version(text: &str) -> Result<String, &'static str> {
    // The version becomes part of an object's name.
    let sound = semver::Version::parse(text).is_ok() && names::is_dns_name(text);
    sound.then(|| text.into()).ok_or("write it like 1.2.3 or 1.2.3-rc.1")
}

fn plugin_file(text: &str) -> Result<(String, PathBuf), &'static str> {
    let parts = text.split_once('=').filter(|(name, file)| !name.is_empty() && !file.is_empty());
    parts.map(|(name, file)| (name.into(), file.into())).ok_or("write it like webpage=file.yaml")
}

/// The files that a flag gives, by plugin.
fn by_plugin(
    flag: &str,
    given: &[(String, PathBuf)],
    plugins: &[&str],
) -> anyhow::Result<HashMap<String, PathBuf>> {
    let mut files = HashMap::new();
    for (name, file) in given {
        ensure!(
            plugins.contains(&name.as_str()),
            "{flag} names {name}, but the bundle's plugins are {}",
            plugins.join(", ")
        );
        let earlier = files.insert(name.clone(), file.clone());
        ensure!(earlier.is_none(), "{flag} names {name} twice; give each plugin one file");
    }
    Ok(files)
}

impl Bundle {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let is_taken = self.output.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        ensure!(
            !is_taken,
            "{} is not empty; remove it, or pass another --output",
            self.output.display()
        );
        let (namespaces, mut loaded, mut samples) = (globals.namespaces(), Vec::new(), Vec::new());
        for file in &self.files {
            let plugin = LocalPlugin::open(file).await?;
            let name = Choices::default().name_of(&plugin)?;
            ensure!(
                name != names::HOST,
                "a plugin named {name} would share the host's ServiceAccount"
            );
            loaded.push((name, plugin));
        }
        for file in &self.sample {
            samples.extend(
                yaml::objects(&yaml::read_text(file)?, &[])
                    .map_err(|cause| anyhow!("{}: {cause}", file.display()))?,
            );
        }
        let bundled = Vec::from_iter(loaded.iter().map(|(name, _)| name.as_str()));
        let configs = by_plugin("--config", &self.config, &bundled)?;
        let settings = by_plugin("--settings", &self.settings, &bundled)?;
        let plugins = loaded.iter().map(|(name, plugin)| {
            let (config, settings) = (configs.get(name).cloned(), settings.get(name).cloned());
            let choices = Choices { config, settings, ..Choices::default() };
            choices.package(plugin, name, &namespaces, &Installed::default())
        });
        let plugins = plugins.collect::<anyhow::Result<_>>()?;
        for (path, text) in (bundle::Bundle {
            name: &self.name,
            version: &self.version,
            image: &self.image,
            plugins,
            samples,
        })
        .files()?
        {
            assets::write(&self.output.join(path), text.as_bytes())
                .with_context(|| format!("cannot write to {}", self.output.display()))?;
        }
        say(&self.output.display().to_string());
        Ok(())
    }
}
