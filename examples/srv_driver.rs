//! The validation of SRV records in a MongoDB driver, with psl-core for the public suffix check.
//!
//! Without it, a forged DNS response could send the driver, and its password, to any host. It follows
//! [Initial DNS Seedlist Discovery] as of 2026-12-08, which permits only the steps that it lists, so
//! it does not use the stricter `psl_core::AllowedSuffix`. The DNS query, TXT records and the other
//! options are omitted.
//!
//! [Initial DNS Seedlist Discovery]: https://github.com/mongodb/specifications/blob/master/source/initial-dns-seedlist-discovery/initial-dns-seedlist-discovery.md

#[cfg(test)]
#[path = "srv_driver_tests.rs"]
mod tests;

use anyhow::{Context, Result, bail, ensure};
use url::form_urlencoded;

/// The single labels that `srvAllowedHostsSuffix` may be.
const PRIVATE_USE_LABELS: [&str; 9] =
    ["test", "localhost", "invalid", "example", "local", "internal", "corp", "home", "mail"];

/// The option `srvHostValidator`. It receives each normalized SRV target, and must not block.
///
/// WARNING: It replaces all other validation, which can create vulnerabilities.
type HostValidator = Box<dyn Fn(&str) -> Result<bool>>;

/// Which SRV targets a client accepts.
enum TargetPolicy {
    /// Those that end in this text, which is normalized and starts with a dot.
    Suffix(String),
    Validator(HostValidator),
}

impl TargetPolicy {
    /// Returns `None` for a `mongodb://` URI, which has no SRV lookup. No error repeats any part of
    /// `uri`, because it may contain a password.
    fn from_uri(uri: &str, validator: Option<HostValidator>) -> Result<Option<Self>> {
        let (scheme, rest) = uri.split_once("://").context("the URI has no scheme")?;
        let (location, query) = rest.split_once('?').unwrap_or((rest, ""));
        let allowed_suffix = form_urlencoded::parse(query.as_bytes())
            .filter(|(key, _)| key.eq_ignore_ascii_case("srvAllowedHostsSuffix"))
            .map(|(_, value)| value)
            .last();
        if scheme == "mongodb" {
            ensure!(
                allowed_suffix.is_none() && validator.is_none(),
                "srvAllowedHostsSuffix and srvHostValidator need a mongodb+srv URI"
            );
            return Ok(None);
        }
        ensure!(scheme == "mongodb+srv", "the scheme is neither mongodb nor mongodb+srv");

        let authority = location.split_once('/').map_or(location, |(authority, _)| authority);
        let host = authority.rsplit_once('@').map_or(authority, |(_, host)| host);
        ensure!(
            !host.is_empty() && !host.contains([':', ',']),
            "a mongodb+srv URI must have one host and no port"
        );
        Ok(Some(match (allowed_suffix, validator) {
            (Some(_), Some(_)) => {
                bail!("set only one of srvAllowedHostsSuffix and srvHostValidator")
            }
            (Some(value), None) => {
                Self::Suffix(parse_allowed_suffix(&value).context("invalid srvAllowedHostsSuffix")?)
            }
            (None, Some(validator)) => Self::Validator(validator),
            (None, None) => Self::Suffix(infer_suffix(host)?),
        }))
    }

    /// Returns the `host:port` of each record. One invalid target fails the whole response.
    ///
    /// A target must be in DNS presentation format, in which a dot inside a label is `\.`.
    fn build_seed_list(&self, records: &[(&str, u16)]) -> Result<Vec<String>> {
        ensure!(!records.is_empty(), "the DNS response has no SRV records");
        let build_seed = |&(target, port): &(&str, u16)| {
            let host = normalize_host(target).context("invalid SRV target")?;
            let is_allowed = match self {
                Self::Suffix(suffix) => {
                    host.ends_with(suffix) && host.split('.').all(is_valid_label)
                }
                Self::Validator(validator) => {
                    validator(&host).context("srvHostValidator failed")?
                }
            };
            ensure!(is_allowed, "the SRV target {host:?} is not allowed");
            Ok(format!("{host}:{port}"))
        };
        records.iter().map(build_seed).collect()
    }
}

/// Applies the specification's six steps to the value of `srvAllowedHostsSuffix`.
///
/// WARNING: Changing the default SRV validation can create vulnerabilities. Anyone who controls a
/// host under this domain and can forge a DNS response receives the client's connections, so use the
/// narrowest domain that covers the deployment.
fn parse_allowed_suffix(value: &str) -> Result<String> {
    let value = value.trim_matches('.');
    ensure!(!value.is_empty(), "the value is empty");
    let domain = convert_to_ascii(value)?;
    if !PRIVATE_USE_LABELS.contains(&domain.as_str()) {
        ensure!(domain.contains('.'), "the value is a single label, and not one for private use");
        // An invalid name passes, because the specification forbids a syntax check of this value.
        ensure!(
            psl_core::is_public_suffix(&domain) != Ok(true),
            "the value is a public suffix, so anyone can get a name under it; use your own domain"
        );
    }
    Ok(format!(".{domain}"))
}

/// The default suffix: the parent domain of `host`, or all of it if it has fewer than three labels.
fn infer_suffix(host: &str) -> Result<String> {
    let host = normalize_host(host)?;
    Ok(match host.split_once('.') {
        Some((_, parent)) if parent.contains('.') => format!(".{parent}"),
        _ => format!(".{host}"),
    })
}

fn normalize_host(host: &str) -> Result<String> {
    convert_to_ascii(host.trim_suffix('.'))
}

/// Converts `name` to Punycode and lower case, without a check of its ASCII characters.
fn convert_to_ascii(name: &str) -> Result<String> {
    idna::domain_to_ascii(name).ok().context("the name cannot be converted to Punycode")
}

fn is_valid_label(label: &str) -> bool {
    let is_valid_byte = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_');
    !label.is_empty() && label.bytes().all(is_valid_byte)
}

/// Returns the seed list for `uri` if the DNS response has one record for each of `targets`.
fn discover_seeds(
    uri: &str,
    validator: Option<HostValidator>,
    targets: &[&str],
) -> Result<Vec<String>> {
    let policy = TargetPolicy::from_uri(uri, validator)?.context("the URI has no SRV lookup")?;
    policy.build_seed_list(&targets.iter().map(|&target| (target, 27017)).collect::<Vec<_>>())
}

fn main() {
    for (suffix, target) in [
        (".example.co.uk", "Shard1.example.co.uk."),
        (".example.co.uk", "shard1.evil.co.uk."),
        (".co.uk", "shard1.example.co.uk."),
    ] {
        let uri = format!("mongodb+srv://db.eu.example.co.uk/?srvAllowedHostsSuffix={suffix}");
        match discover_seeds(&uri, None, &[target]) {
            Ok(seeds) => println!("{suffix}: connecting to {}", seeds.join(", ")),
            Err(error) => println!("{suffix}: {error:#}"),
        }
    }
}
