//! A chart's files. Only the plugin renders them.

use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use serde_json::Value;

use super::archive::{Files, unpack};
use super::ignore;
use crate::common::json::Json;
use crate::common::yaml;
use crate::contract::kind::{KindRef, Scope};
use crate::develop::assets::TOOLING;

/// Charts nest a few deep, so more than this is a link or an archive that contains itself.
const DEEPEST: usize = 32;

pub struct Chart {
    pub name: String,
    pub version: String,
    pub files: Files,
    /// The text of each file of a folder `templates` or `crds`, those of packed subcharts too.
    sources: Vec<(String, String)>,
}

/// It follows links, as Helm does.
fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> anyhow::Result<()> {
    ensure!(prefix.matches('/').count() < DEEPEST, "{} links to itself", folder.display());
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.is_file() {
            files.insert(format!("{prefix}{name}"), std::fs::read(&path)?);
        } else if path.is_dir() && name != ".git" && name != TOOLING {
            read_folder(&path, &format!("{prefix}{name}/"), files)?;
        }
    }
    Ok(())
}

fn is_in(name: &str, folder: &str) -> bool {
    // A subchart may itself be called `crds`.
    let mut own = name;
    while let Some((_, inner)) = own.strip_prefix("charts/").and_then(|rest| rest.split_once('/')) {
        own = inner;
    }
    own.split_once('/').is_some_and(|(first, _)| first == folder)
}

fn sources(files: &Files, prefix: &str) -> anyhow::Result<Vec<(String, String)>> {
    ensure!(prefix.matches('/').count() < DEEPEST, "its subcharts nest too deeply");
    let mut all = Vec::new();
    for (name, contents) in files {
        let path = format!("{prefix}{name}");
        if is_in(name, "templates") || is_in(name, "crds") {
            all.push((path, String::from_utf8_lossy(contents).into_owned()));
        } else if name.starts_with("charts/") && name.ends_with(".tgz") {
            let inner = unpack(contents).with_context(|| path.clone())?;
            all.extend(sources(&inner, &format!("{path}/"))?);
        }
    }
    Ok(all)
}

impl Chart {
    /// The path is that of a folder or a .tgz.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        Self::load(path).with_context(|| format!("cannot use {}", path.display()))
    }

    fn load(path: &Path) -> anyhow::Result<Self> {
        let mut files = Files::new();
        match path.is_dir() {
            true => read_folder(path, "", &mut files)?,
            false => files = unpack(&std::fs::read(path)?)?,
        }
        ignore::leave_out(&mut files);
        let document = |name: &str| -> anyhow::Result<Value> {
            let text = yaml::decode_text(files.get(name).map_or(&[][..], Vec::as_slice));
            text.and_then(|text| yaml::mapping(&text)).map_err(|cause| anyhow!("{name}: {cause}"))
        };
        let (about, older) = (document("Chart.yaml")?, document("requirements.yaml")?);
        let name = about["name"].text();
        ensure!(!name.is_empty(), "it has no Chart.yaml with the name of a chart");
        let is_word = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
        ensure!(
            name.starts_with(char::is_alphanumeric) && name.chars().all(is_word),
            "Chart.yaml: the name {name:?} must start with a letter or a digit, and may have only a-z, A-Z, 0-9, `-`, `_` and `.`"
        );
        ensure!(about["type"] != "library", "a library chart cannot be installed");
        // A subchart's folder may have any name, so the plugin makes the exact check.
        let has_subcharts = files.keys().any(|file| file.starts_with("charts/"));
        if let Some(wanted) = [&about, &older].iter().find_map(|each| each["dependencies"].get(0)) {
            ensure!(
                has_subcharts,
                "its dependency {} is not in charts/; run `helm dependency build`",
                wanted["name"].text()
            );
        }
        let (version, sources) = (about["version"].text().to_owned(), sources(&files, "")?);
        Ok(Self { name: name.into(), version, files, sources })
    }

    /// The path and the text of each file in the folders of this name.
    pub fn texts(&self, folder: &str) -> Vec<(&str, &str)> {
        let found = self.sources.iter().filter(|(name, _)| is_in(name, folder));
        found.map(|(name, text)| (name.as_str(), text.as_str())).collect()
    }

    /// The kinds of the CRDs in `crds/`. A file that cannot be read is for the plugin to refuse.
    pub fn defined_kinds(&self) -> Vec<KindRef> {
        let texts = self.texts("crds").into_iter();
        let documents = texts.flat_map(|(_, text)| yaml::documents(text).unwrap_or_default());
        let kind = |crd: Value| {
            let spec = &crd["spec"];
            let version = spec["versions"][0]["name"].as_str()?;
            Some(KindRef {
                api_version: format!("{}/{version}", spec["group"].as_str()?),
                kind: spec["names"]["kind"].as_str()?.into(),
                plural: spec["names"]["plural"].as_str()?.into(),
                scope: if spec["scope"] == "Cluster" { Scope::Cluster } else { Scope::Namespaced },
            })
        };
        documents.filter_map(kind).collect()
    }
}
