use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wasmtime::component::{Component, ComponentExportIndex, InstancePre, Linker};

use super::Sandbox;
use super::clock::Clock;
use super::guest::Guest;
use super::image;
use crate::common::digest::Digest;
use crate::common::failure::{Failure, Reason};
use crate::seam::secrets::Secrets;

const API: &str = "1.1.0";
const EXPORTS: [&str; 8] =
    ["describe", "start", "route", "reconcile", "finalize", "validate", "mutate", "convert"];

/// A compiled and linked component. It has no state: each call instantiates it.
pub struct Program {
    pub digest: Digest,
    pub imports: Vec<String>,
    pub exports: Vec<String>,
    pub(super) prepared: InstancePre<Guest>,
    pub(super) functions: HashMap<&'static str, ComponentExportIndex>,
    pub(super) clock: Arc<Clock>,
    /// The values that are in its memory image, and so in every call.
    pub(super) secrets: Secrets,
    linker: Arc<Linker<Guest>>,
    folder: PathBuf,
    /// The program without the image. The cache keeps the compiled code while that lives.
    _blank: Option<Arc<Program>>,
}

impl Program {
    pub(super) fn new(
        sandbox: &Sandbox,
        digest: Digest,
        component: &Component,
        folder: &Path,
    ) -> Result<Self, Failure> {
        let invalid = |message| Failure::new(Reason::InvalidComponent, message);
        let shape = component.component_type();
        let imports: Vec<String> =
            shape.imports(&sandbox.engine).map(|(name, _)| name.into()).collect();
        let exports: Vec<String> =
            shape.exports(&sandbox.engine).map(|(name, _)| name.into()).collect();
        if let Some(name) = imports.iter().chain(&exports).find(|name| is_newer(name)) {
            let message =
                format!("it needs {name}, a newer API than this host's {API}; upgrade Oarlock");
            return Err(invalid(message));
        }
        let function = |name: &'static str| {
            let interface =
                component.get_export_index(None, format!("oarlock:plugin/{name}@{API}"))?;
            Some((name, component.get_export_index(Some(&interface), name)?))
        };
        let functions: HashMap<_, _> = EXPORTS.into_iter().filter_map(function).collect();
        if !functions.contains_key("describe") {
            return Err(invalid(format!(
                "not an Oarlock plugin: it does not export oarlock:plugin/describe@{API}; \
                 build it with `oarlock build`"
            )));
        }
        let prepared = sandbox.linker.instantiate_pre(component).map_err(|error| {
            invalid(format!(
                "it imports what this host, with API {API} and WASI 0.2, lacks: {error:#}"
            ))
        })?;
        Ok(Self {
            digest,
            imports,
            exports,
            prepared,
            functions,
            clock: sandbox.clock.clone(),
            secrets: Secrets::default(),
            linker: sandbox.linker.clone(),
            folder: folder.into(),
            _blank: None,
        })
    }

    /// The program whose calls begin with the memory that its `start` left.
    pub fn with_image(self: Arc<Self>, image: Vec<u8>, secrets: Secrets) -> Result<Self, Failure> {
        let link = || {
            let (module, mut linker) = (
                image::of(self.linker.engine(), image, &self.folder)?,
                Linker::clone(&self.linker),
            );
            linker.allow_shadowing(true).root().module(image::IMPORT, &module)?;
            linker.instantiate_pre(self.prepared.component())
        };
        let prepared = link().map_err(|error| {
            let message =
                format!("cannot keep the plugin's memory in {}: {error:#}", self.folder.display());
            Failure::new(Reason::SourceUnavailable, message)
        })?;
        Ok(Self {
            digest: self.digest.clone(),
            imports: self.imports.clone(),
            exports: self.exports.clone(),
            prepared,
            functions: self.functions.clone(),
            clock: self.clock.clone(),
            secrets,
            linker: self.linker.clone(),
            folder: self.folder.clone(),
            _blank: Some(self),
        })
    }

    pub fn has_export(&self, name: &str) -> bool {
        self.functions.contains_key(name)
    }
}

fn is_newer(interface: &str) -> bool {
    let minor = |version: &str| {
        version.split('.').take(2).map(|n| n.parse().unwrap_or(0)).collect::<Vec<u64>>()
    };
    let version = interface.strip_prefix("oarlock:plugin/").and_then(|rest| rest.split_once('@'));
    version.is_some_and(|(_, version)| minor(version) > minor(API))
}
