use std::sync::Arc;

use futures::future::OptionFuture;

use super::config_map::{CONFIG, Source, invalid};
use super::packing::Component;
use crate::common::digest::{Digest, fingerprint};
use crate::common::failure::{Detail, Failure, Reason};
use crate::common::units::MIB;
use crate::common::yaml;
use crate::contract::manifest::Manifest;
use crate::contract::settings::Limits;
use crate::sandbox::capacity::{Lane, Reservation, Share};
use crate::sandbox::compile::Compiler;
use crate::sandbox::{Call, Completed, Program};
use crate::seam::invocation::Invocation;
use crate::seam::recording::Recording;
use crate::seam::{Effects, Nowhere};

const LARGEST_MANIFEST: usize = 4 * MIB;
/// The most that a manifest may ask for by default: `describe` runs before the plugin can ask.
pub const DESCRIBE_MEMORY: usize = 256 * MIB;

/// A component with its config, ready to be called. It never changes.
#[derive(Clone)]
pub struct Revision {
    pub id: String,
    pub program: Arc<Program>,
    pub manifest: Arc<Manifest>,
    pub manifest_text: Arc<str>,
    /// As JSON, and as it was written.
    pub config: Arc<str>,
    pub config_text: String,
    /// What an instance needs before it does any work.
    pub base_memory: usize,
    pub signature: Option<String>,
    pub source: Option<Source>,
    /// The call of `start`, once there has been one: as it was, and redacted.
    pub start: Option<[Arc<Recording>; 2]>,
}

pub fn parse_config(text: &str) -> Result<Arc<str>, Failure> {
    Ok(yaml::mapping(text).map_err(|cause| invalid(CONFIG, cause))?.to_string().into())
}

/// Comments and layout in the config make no difference.
fn revision_id(digest: &Digest, config: &str) -> String {
    fingerprint([digest.hex().as_bytes(), config.as_bytes()])
}

pub fn check_exports(manifest: &Manifest, program: &Program) -> Result<(), Failure> {
    let Some(missing) = manifest.exports().into_iter().find(|name| !program.has_export(name))
    else {
        return Ok(());
    };
    let message = format!("the manifest needs {missing}, which the component does not export");
    Err(Failure::new(Reason::InvalidManifest, message))
}

impl Revision {
    pub async fn call(
        &self,
        invocation: Invocation,
        limits: Limits,
        effects: Arc<dyn Effects>,
        reservation: Option<Reservation>,
    ) -> Completed {
        self.program
            .call(Call {
                invocation,
                config: self.config.clone(),
                limits,
                effects,
                reservation,
                secrets: None,
            })
            .await
    }

    /// The same component with another config.
    pub fn with_config(&self, config_text: &str) -> Result<Self, Failure> {
        let config = parse_config(config_text)?;
        if let Some(process) = &self.manifest.process {
            process
                .configured(&config, &self.manifest.name)
                .map_err(|cause| invalid(CONFIG, cause))?;
        }
        Ok(Self {
            id: revision_id(&self.program.digest, &config),
            config,
            config_text: config_text.into(),
            ..self.clone()
        })
    }

    pub async fn new(
        compiler: &Compiler,
        component: &Component,
        config_text: &str,
        share: Option<&Share>,
    ) -> Result<Self, Failure> {
        let config = parse_config(config_text)?;
        let program = compiler.load(&component.digest, &component.wasm).await?;
        let call = Call {
            invocation: Invocation::Describe,
            config: "{}".into(),
            limits: Limits {
                memory: DESCRIBE_MEMORY,
                host_call_bytes: LARGEST_MANIFEST,
                ..Limits::default()
            },
            effects: Arc::new(Nowhere),
            reservation: OptionFuture::from(
                share.map(|share| share.reserve(Lane::Reconcile, component.wasm.len())),
            )
            .await,
            secrets: None,
        };
        let described = program.call(call).await;
        let manifest_text = described.ending.into_answer().map_err(|failure| {
            // Memory that other calls hold now is free later.
            let passes = failure.detail == Detail::HostMemoryShortage;
            let reason = if passes { Reason::SourceUnavailable } else { Reason::InvalidComponent };
            Failure::new(reason, format!("describe failed: {failure}"))
        })?;
        let manifest = Manifest::parse(&manifest_text)?;
        check_exports(&manifest, &program)?;
        Ok(Self {
            id: revision_id(&component.digest, &config),
            program,
            manifest: Arc::new(manifest),
            manifest_text,
            config,
            config_text: config_text.into(),
            base_memory: described.memory,
            signature: None,
            source: None,
            start: None,
        })
    }
}
