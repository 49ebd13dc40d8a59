//! Says why the API server cannot be reached, where a library's own words would not help.

use kube::client::AuthError;

use crate::common::failure::{causes, with_causes};

pub fn explain(error: &(dyn std::error::Error + 'static)) -> String {
    // What an auth provider's command prints on its standard output is a credential, even when it fails.
    if let Some(AuthError::AuthExecRun { cmd, out }) =
        causes(error).find_map(|cause| cause.downcast_ref())
    {
        let said = String::from_utf8_lossy(&out.stderr);
        return format!("the login tool {cmd} failed ({}): {}", out.status, said.trim());
    }
    let cause = with_causes(error);
    about_certificates(&cause).map_or(cause, String::from)
}

/// rustls passes these on as opaque errors of the library below it, so only their names tell them apart.
fn about_certificates(cause: &str) -> Option<&'static str> {
    let is_version_1 = cause.contains("UnsupportedCertVersion");
    Some(if is_version_1 && cause.contains("private key") {
        "the kubeconfig's client certificate is X.509 version 1, and only version 3 is supported; \
         issue it again with an extension, such as extendedKeyUsage=clientAuth, or log in with a token"
    } else if is_version_1 {
        "its certificate is X.509 version 1, and only version 3 is supported; \
         issue it again with a subjectAltName"
    } else if cause.contains("CaUsedAsEndEntity") {
        "it presents the certificate of a CA as its own, as a self-signed one often is; \
         give the server a certificate that this CA has signed, or a self-signed one with \
         basicConstraints=CA:FALSE"
    } else if cause.contains("UnknownIssuer") {
        "its certificate is from an unknown issuer; put the cluster's CA in the kubeconfig's \
         certificate-authority"
    } else {
        return None;
    })
}

#[test]
fn a_certificate_that_tls_refuses_is_explained() {
    let refused = |name: &str| format!("invalid peer certificate: Other(OtherError({name}))");
    let own = format!("invalid private key: {}", refused("UnsupportedCertVersion"));
    assert!(about_certificates(&own).unwrap().contains("client certificate is X.509 version 1"));
    assert!(about_certificates(&refused("CaUsedAsEndEntity")).unwrap().contains("CA:FALSE"));
    assert_eq!(about_certificates("connection refused"), None);
}
