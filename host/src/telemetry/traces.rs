//! Decides from the `OTEL_*` variables whether traces are exported, and how.
//!
//! No mistake in them stops the host. As the specification says, an unknown value is ignored with a warning.

use opentelemetry_otlp::Protocol;
use opentelemetry_sdk::Resource;
use opentelemetry_sdk::trace::SdkTracerProvider;

use super::otlp::{Exporter, is_true, setting, variable};

/// `None` if the list names no exporter that the host knows.
fn asks_for_otlp(exporters: &str, warnings: &mut Vec<String>) -> Option<bool> {
    let mut asked = None;
    for name in exporters.split(',').map(str::trim).filter(|name| !name.is_empty()) {
        match &*name.to_ascii_lowercase() {
            "otlp" => asked = Some(true),
            "none" => asked = asked.or(Some(false)),
            _ => warnings
                .push(format!("{name:?} in OTEL_TRACES_EXPORTER is ignored; use otlp or none")),
        }
    }
    asked
}

fn protocol(name: Option<&str>, warnings: &mut Vec<String>) -> Protocol {
    match name.map(str::to_ascii_lowercase).as_deref() {
        Some("grpc") => Protocol::Grpc,
        Some("http/protobuf") | None => Protocol::HttpBinary,
        Some(other) => {
            warnings.push(format!(
                "{other:?} in OTEL_EXPORTER_OTLP_PROTOCOL is ignored; use grpc or http/protobuf, \
                 which is the default"
            ));
            Protocol::HttpBinary
        }
    }
}

/// The warnings are collected, because the log starts only after this.
pub(super) fn provider(warnings: &mut Vec<String>) -> Option<SdkTracerProvider> {
    if is_true(variable("OTEL_SDK_DISABLED")) {
        return None;
    }
    let asked = asks_for_otlp(&variable("OTEL_TRACES_EXPORTER").unwrap_or_default(), warnings);
    if !asked.unwrap_or_else(|| setting("ENDPOINT").is_some()) {
        return None;
    }
    let exporter = Exporter::new(protocol(setting("PROTOCOL").as_deref(), warnings))
        .map_err(|error| warnings.push(format!("no traces are exported: {error:#}")))
        .ok()?;
    let named = variable("OTEL_SERVICE_NAME").is_some()
        || variable("OTEL_RESOURCE_ATTRIBUTES").is_some_and(|all| all.contains("service.name="));
    let resource =
        if named { Resource::builder() } else { Resource::builder().with_service_name("oarlock") };
    let provider = SdkTracerProvider::builder().with_batch_exporter(exporter);
    Some(provider.with_resource(resource.build()).build())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_exporter_is_ignored_with_a_warning() {
        for (list, asked, warned) in [
            ("", None, 0),
            ("OTLP", Some(true), 0),
            ("none", Some(false), 0),
            ("zipkin", None, 1),
            ("console, otlp", Some(true), 1),
        ] {
            let mut warnings = Vec::new();
            assert_eq!(asks_for_otlp(list, &mut warnings), asked, "{list}");
            assert_eq!(warnings.len(), warned, "{list}");
        }
    }

    #[test]
    fn an_unknown_protocol_gives_the_default_with_a_warning() {
        let mut warnings = Vec::new();
        assert!(matches!(protocol(Some("gRPC"), &mut warnings), Protocol::Grpc));
        assert!(matches!(protocol(Some("http/json"), &mut warnings), Protocol::HttpBinary));
        assert_eq!(warnings.len(), 1);
    }
}
