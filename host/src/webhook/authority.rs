//! What the TLS Secret should hold at a given time.
//!
//! A CA lasts four leaf lifetimes. Its successor joins the bundle at half time, and signs only once
//! the old one could not outlast a new leaf. So every API server has a whole leaf lifetime to learn
//! of a CA before it meets a certificate of it.

use std::collections::BTreeSet;
use std::net::IpAddr;

use rcgen::{
    BasicConstraints, CertificateParams, DnType, ExtendedKeyUsagePurpose, IsCa, Issuer, KeyPair,
    KeyUsagePurpose,
};
use x509_parser::prelude::{GeneralName, Pem, X509Certificate};

/// Certificates start this many seconds early, for clocks that disagree.
const BACKDATED: i64 = 3600;

/// Each is PEM. The CAs and their keys are in the same order, oldest first.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Credentials {
    pub authorities: String,
    pub authority_keys: String,
    pub leaf: String,
    pub leaf_key: String,
}

pub fn blocks(pem: &str) -> impl Iterator<Item = String> {
    pem.split("-----BEGIN").skip(1).map(|block| format!("-----BEGIN{block}"))
}

fn inspect<T>(pem: &str, look: impl FnOnce(&X509Certificate) -> Option<T>) -> Option<T> {
    look(&Pem::iter_from_buffer(pem.as_bytes()).next()?.ok()?.parse_x509().ok()?)
}

/// When a certificate ends, if it goes with this key.
fn expiry(certificate: &str, key: &str) -> Option<i64> {
    let key = KeyPair::from_pem(key).ok()?;
    inspect(certificate, |parsed| {
        (*parsed.public_key().subject_public_key.data == *key.public_key_raw())
            .then(|| parsed.validity().not_after.timestamp())
    })
}

fn names_in(certificate: &X509Certificate) -> Option<BTreeSet<String>> {
    let name = |name: &GeneralName| match *name {
        GeneralName::DNSName(name) => Some(name.to_owned()),
        GeneralName::IPAddress(bytes) => {
            let v4 = <[u8; 4]>::try_from(bytes).map(IpAddr::from);
            Some(v4.or_else(|_| <[u8; 16]>::try_from(bytes).map(IpAddr::from)).ok()?.to_string())
        }
        _ => None,
    };
    Some(
        certificate
            .subject_alternative_name()
            .ok()??
            .value
            .general_names
            .iter()
            .filter_map(name)
            .collect(),
    )
}

fn parameters(
    names: Vec<String>,
    common_name: &str,
    now: i64,
    until: i64,
) -> anyhow::Result<CertificateParams> {
    let mut parameters = CertificateParams::new(names)?;
    parameters.distinguished_name.push(DnType::CommonName, common_name);
    parameters.not_before = time::OffsetDateTime::from_unix_timestamp(now - BACKDATED)?;
    parameters.not_after = time::OffsetDateTime::from_unix_timestamp(until)?;
    Ok(parameters)
}

impl Credentials {
    /// The same, unless something is due, missing or damaged. Times are in seconds.
    pub fn renewed(
        &self,
        names: &BTreeSet<String>,
        lifetime: i64,
        now: i64,
    ) -> anyhow::Result<Self> {
        let pairs = blocks(&self.authorities).zip(blocks(&self.authority_keys));
        let dated = pairs
            .filter_map(|(certificate, key)| Some((expiry(&certificate, &key)?, certificate, key)));
        let mut authorities: Vec<_> = dated.filter(|(until, ..)| *until > now).collect();
        if authorities.last().is_none_or(|(until, ..)| until - now < 2 * lifetime) {
            let (until, key) = (now + 4 * lifetime, KeyPair::generate()?);
            let mut parameters = parameters(Vec::new(), &format!("oarlock-ca-{now}"), now, until)?;
            parameters.is_ca = IsCa::Ca(BasicConstraints::Constrained(0));
            parameters.key_usages =
                vec![KeyUsagePurpose::KeyCertSign, KeyUsagePurpose::DigitalSignature];
            authorities.push((until, parameters.self_signed(&key)?.pem(), key.serialize_pem()));
        }
        let mut next = Self {
            authorities: authorities.iter().map(|(_, certificate, _)| &**certificate).collect(),
            authority_keys: authorities.iter().map(|(.., key)| &**key).collect(),
            ..self.clone()
        };
        let known_names = inspect(&self.leaf, names_in).unwrap_or_default();
        if known_names.is_superset(names) && next.leaf_is_good(lifetime, now) {
            return Ok(next);
        }
        let signer = authorities.iter().find(|(until, ..)| until - now >= lifetime);
        let (_, certificate, key) =
            signer.ok_or_else(|| anyhow::anyhow!("no CA lasts long enough"))?;
        // Names are kept, or replicas with different flags would replace each other's leaf for ever.
        let mut parameters = parameters(
            known_names.union(names).cloned().collect(),
            "oarlock",
            now,
            now + lifetime,
        )?;
        parameters.extended_key_usages = vec![ExtendedKeyUsagePurpose::ServerAuth];
        parameters.use_authority_key_identifier_extension = true;
        let (issuer, leaf_key) =
            (Issuer::from_ca_cert_pem(certificate, KeyPair::from_pem(key)?)?, KeyPair::generate()?);
        (next.leaf, next.leaf_key) =
            (parameters.signed_by(&leaf_key, &issuer)?.pem(), leaf_key.serialize_pem());
        Ok(next)
    }

    fn leaf_is_good(&self, lifetime: i64, now: i64) -> bool {
        let good = |leaf: &X509Certificate| {
            let until = expiry(&self.leaf, &self.leaf_key)?;
            let issued = leaf.validity().not_before.timestamp() + BACKDATED;
            let signed =
                |ca: String| inspect(&ca, |ca| leaf.verify_signature(Some(ca.public_key())).ok());
            blocks(&self.authorities).find_map(signed)?;
            (now - issued < (until - issued).min(lifetime) * 2 / 3).then_some(())
        };
        inspect(&self.leaf, good).is_some()
    }
}

#[test]
fn a_leaf_is_always_trusted_by_the_bundle_of_a_while_ago() {
    let (names, lifetime) = (BTreeSet::from(["localhost".to_owned(), "::1".into()]), 90);
    let mut states = vec![Credentials::default().renewed(&names, lifetime, 10_000).unwrap()];
    for step in 1..200_usize {
        let now = 10_000 + 5 * step as i64;
        let next = states[step - 1].renewed(&names, lifetime, now).unwrap();
        assert_eq!(next.renewed(&names, lifetime, now).unwrap(), next);
        let lagging = Credentials {
            authorities: states[step.saturating_sub(15)].authorities.clone(),
            ..next.clone()
        };
        assert!(lagging.leaf_is_good(lifetime, now), "step {step}");
        assert!(blocks(&next.authorities).count() <= 2);
        states.push(next);
    }
    assert!(!states[199].authorities.contains(&states[0].authorities));
}
