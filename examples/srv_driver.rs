//! A database driver that validates the targets of SRV records against `srvAllowedHostsSuffix`.
//!
//! Without this check, a forged DNS response could send the driver, and its password, to any host.
//! To use the official MongoDB driver instead of writing one, see `mongodb_validator.rs`.

use anyhow::{Context, Result, anyhow, ensure};
use hickory_proto::rr::Name;
use hickory_proto::rr::rdata::SRV;
use psl_core::{AllowedSuffix, Refusal};
use url::Url;

struct ClientOptions {
    /// The domain whose subdomains an SRV record may name, in place of the parent domain of the
    /// host in the connection string.
    ///
    /// WARNING: Changing the default SRV validation can create vulnerabilities. Anyone who controls
    /// a host under this domain and can forge a DNS response receives the client's connections, so
    /// use the narrowest domain that covers the deployment.
    srv_allowed_hosts_suffix: AllowedSuffix,
}

/// No error repeats `connection_string`, because it contains a password.
fn parse_connection_string(connection_string: &str) -> Result<ClientOptions> {
    let url = Url::parse(connection_string)?;
    ensure!(url.scheme() == "mongodb+srv", "the scheme is not mongodb+srv");
    let (_, pattern) = url
        .query_pairs()
        .filter(|(key, _)| key.eq_ignore_ascii_case("srvAllowedHostsSuffix"))
        .last()
        .context("srvAllowedHostsSuffix is not set")?;
    let srv_allowed_hosts_suffix = AllowedSuffix::new(&pattern)
        .map_err(|refusal| explain_refusal(refusal, &pattern))
        .context("invalid srvAllowedHostsSuffix")?;
    Ok(ClientOptions { srv_allowed_hosts_suffix })
}

fn explain_refusal(refusal: Refusal, pattern: &str) -> anyhow::Error {
    match (refusal, psl_core::suffix(pattern.trim_matches('.'))) {
        (Refusal::PublicSuffix, Ok(suffix)) => anyhow!(
            "anyone can register a name under `{suffix}`; use your own domain, such as `example.{suffix}`"
        ),
        _ => refusal.into(),
    }
}

/// Returns the `host:port` of each record. One invalid target fails the whole response.
fn build_seed_list(options: &ClientOptions, records: &[SRV]) -> Result<Vec<String>> {
    let mut seeds = Vec::new();
    for record in records {
        let target = record.target.to_ascii();
        options.srv_allowed_hosts_suffix.check(&target).context("invalid SRV target")?;
        // MongoDB's specification requires the normalized name, which is our canonical form: lower
        // case, Punycode and no trailing dot.
        seeds.push(format!("{}:{}", psl_core::parse(&target)?, record.port));
    }
    Ok(seeds)
}

/// Returns the seed list for a `pattern` if the DNS response has one record for each of `targets`.
fn discover_seeds(pattern: &str, targets: &[&str]) -> Result<Vec<String>> {
    let options = parse_connection_string(&format!(
        "mongodb+srv://app:hunter2@db.example.co.uk/?srvAllowedHostsSuffix={pattern}"
    ))?;
    let records = targets.iter().map(|target| Ok(SRV::new(0, 0, 27017, Name::from_ascii(target)?)));
    build_seed_list(&options, &records.collect::<Result<Vec<_>>>()?)
}

fn main() {
    for (pattern, target) in [
        (".example.co.uk", "Shard1.example.co.uk."),
        (".example.co.uk", "shard1.evil.co.uk."),
        (".co.uk", "shard1.example.co.uk."),
    ] {
        match discover_seeds(pattern, &[target]) {
            Ok(seeds) => println!("{pattern}: connecting to {}", seeds.join(", ")),
            Err(error) => println!("{pattern}: {error:#}"),
        }
    }
}

#[test]
fn returns_normalized_hosts() {
    let seeds = discover_seeds(".Example.co.uk", &["A.EXAMPLE.co.uk."]).unwrap();
    assert_eq!(seeds, ["a.example.co.uk:27017"]);
}

#[test]
fn rejects_a_target_that_is_not_a_subdomain() {
    // The second target has a dot inside a label, so its parent is `co.uk`.
    for untrusted_host in ["a.evil.co.uk.", "a\\.example.co.uk.", "example.co.uk."] {
        let targets = ["a.example.co.uk.", untrusted_host];
        let error = discover_seeds("example.co.uk", &targets).unwrap_err();
        assert!(error.is::<Refusal>(), "{error:#}");
    }
}

#[test]
fn rejects_a_public_suffix_without_printing_the_password() {
    let message = format!("{:#}", discover_seeds(".CO.UK", &[]).unwrap_err());
    assert!(message.contains("under `co.uk`") && !message.contains("hunter2"), "{message}");
}
