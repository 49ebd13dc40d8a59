use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use heck::ToShoutySnakeCase;

use super::output::say;
use crate::common::{names, text};
use crate::develop::assets::{self, Language};
use crate::develop::build::{BuildOptions, build};
use crate::develop::helm::Scaffold;

#[derive(clap::Args)]
pub struct New {
    /// The plugin's name, and its new folder
    #[arg(value_parser = names::plugin_name)]
    name: String,
    /// The API group, such as example.com
    #[arg(long, value_parser = group)]
    group: String,
    /// The kind, such as Greeting
    #[arg(long, value_parser = kind)]
    kind: String,
    #[arg(long, default_value = "rust")]
    lang: Language,
    /// A Helm chart to make an operator of: a folder, or a .tgz
    #[arg(long, value_name = "PATH", conflicts_with = "lang")]
    chart: Option<PathBuf>,
}

fn group(text: &str) -> Result<String, &'static str> {
    let sound = names::is_dns_name(text) && text.contains('.');
    sound.then(|| text.into()).ok_or("a group is a DNS name with a dot, such as example.com")
}

fn kind(text: &str) -> Result<String, &'static str> {
    let sound = names::is_kind(text) && !text.contains('-') && text.len() < 60;
    sound.then(|| text.into()).ok_or("a kind is letters and digits in CamelCase, such as Greeting")
}

impl New {
    pub fn run(self) -> anyhow::Result<()> {
        let Self { name, group, kind, lang, chart } = self;
        ensure!(name.starts_with(char::is_alphabetic), "a project's name must start with a letter");
        let project = Path::new(&name);
        let is_taken = project.is_file()
            || project.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        ensure!(!is_taken, "{name} already exists; choose another name, or remove it");
        let (plural, constant) = (text::plural(&kind.to_lowercase()), kind.to_shouty_snake_case());
        // The chart is read first, so that one that is refused leaves no folder behind.
        let scaffold =
            chart.map(|chart| Scaffold::of(&chart, &group, &kind, &plural)).transpose()?;
        let lang = if scaffold.is_some() { Language::Helm } else { lang };
        let chart = scaffold.as_ref().map(|scaffold| scaffold.chart.clone()).unwrap_or_default();
        let values = [
            ("chart", &chart),
            ("name", &name),
            ("group", &group),
            ("kind", &kind),
            ("plural", &plural),
            ("KIND", &constant),
        ];
        let fill = |template: &str| {
            values.iter().fold(template.to_owned(), |text, (key, value)| {
                text.replace(&format!("{{{{{key}}}}}"), value)
            })
        };
        for (path, template) in lang.template() {
            let (path, text) =
                (fill(&path.to_string_lossy()), fill(&String::from_utf8_lossy(template)));
            assets::write(&project.join(path), text.as_bytes())
                .with_context(|| format!("cannot write to {name}"))?;
        }
        if let Some(scaffold) = scaffold {
            scaffold.write(project).with_context(|| format!("cannot write to {name}"))?;
            say(&format!(
                "made {name}. Check config/rbac/role.yaml. Next:\n  cd {name}\n  oarlock dev ."
            ));
            return Ok(());
        }
        lang.write_sdk(project)?;
        let install = if lang == Language::Typescript { "  npm install\n" } else { "" };
        say(&format!("made {name}. Next:\n  cd {name}\n{install}  oarlock test\n  oarlock dev ."));
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct Build {
    /// The project
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Where to put the component [default: dist/<folder>.wasm in the project]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: BuildOptions,
}

impl Build {
    pub async fn run(self) -> anyhow::Result<()> {
        say(&build(&self.dir, self.output.as_deref(), &self.options).await?.display().to_string());
        Ok(())
    }
}
