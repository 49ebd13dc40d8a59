use std::sync::Arc;

use futures::future::OptionFuture;
use serde_json::Value;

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

/// A stored revision's config, spelled so that it gives the values, and with them the id, that it had.
/// Release 1.0 read a few scalars in another way, such as `0440`.
pub fn config_as_it_ran(id: &str, digest: &Digest, text: String) -> String {
    let gives_id = |config: &Value| revision_id(digest, &config.to_string()) == id;
    if yaml::mapping(&text).is_ok_and(|config| gives_id(&config)) {
        return text;
    }
    yaml::mapping_of_1_0(&text).ok().filter(gives_id).map_or(text, |config| yaml::render(&config))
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

#[test]
fn a_revision_that_release_1_0_stored_keeps_its_config_and_its_id() {
    let digest = Digest::of(b"component");
    for (text, ran_with) in [
        ("mode: 0440", r#"{"mode":440.0}"#),
        ("account: 012345678901", r#"{"account":12345678901.0}"#),
        ("name: !Ref bucket", r#"{"name":"bucket"}"#),
    ] {
        let migrated = config_as_it_ran(&revision_id(&digest, ran_with), &digest, text.into());
        assert_eq!(&*parse_config(&migrated).unwrap(), ran_with);
    }
    let (id, text) = (revision_id(&digest, r#"{"mode":288}"#), "mode: 0440 # It stays as written.");
    assert_eq!(config_as_it_ran(&id, &digest, text.into()), text);
}
