//! The slices of `split_host` and `split_host_lenient`.

use std::net::Ipv6Addr;

use psl_core::{List, Matcher};

use crate::oracle::Oracle;

/// Converts a run of labels as canonicalization does, but without validating it.
fn convert_to_ascii(text: &str) -> Option<String> {
    if text.is_ascii() { Some(text.to_ascii_lowercase()) } else { idna::domain_to_ascii(text).ok() }
}

/// `split_host` accepts what `parse` accepts, each slice converts to the part that `parse` gives,
/// and the lenient call agrees.
pub fn assert_split_matches_parse(list: &List<impl Matcher>, host: &str) {
    let (parsed, split) = (list.parse(host), list.split_host(host));
    assert_eq!(split.err(), parsed.as_ref().err().copied(), "{host:?}");
    let (Ok(domain), Ok(split)) = (parsed, split) else { return };
    let lenient = list.split_host_lenient(host.as_bytes()).expect(host);
    for (slice, lenient_slice, part) in [
        (Some(split.suffix()), Some(lenient.suffix()), Some(domain.suffix())),
        (split.registrable_domain(), lenient.registrable_domain(), domain.registrable_domain()),
        (split.subdomain(), lenient.subdomain(), domain.subdomain()),
        (split.domain_label(), lenient.domain_label(), domain.domain_label()),
        (split.suffix_plus(2), lenient.suffix_plus(2), domain.suffix_plus(2)),
    ] {
        assert_eq!(slice.and_then(convert_to_ascii).as_deref(), part, "{host:?}");
        assert_eq!(slice.map(str::as_bytes), lenient_slice, "{host:?}");
    }
    let expected = (domain.rule().kind(), domain.rule().section(), domain.has_known_tld());
    assert_eq!((split.rule_kind(), split.section(), split.has_known_tld()), expected, "{host:?}");
    assert_eq!(
        (lenient.rule_kind(), lenient.section(), lenient.has_known_tld()),
        expected,
        "{host:?}"
    );
    assert_eq!(split.wildcard_section(), lenient.wildcard_section(), "{host:?}");
    assert_eq!(host.substr_range(split.suffix()).map(Into::into), Some(split.suffix_range()));
    let domain_range = split.registrable_domain().and_then(|slice| host.substr_range(slice));
    assert_eq!(domain_range.map(Into::into), split.registrable_domain_range(), "{host:?}");
}

/// `split_host_lenient` gives the oracle's result for `host` with each invalid label replaced by one
/// that no rule has.
pub fn assert_lenient_split_matches_oracle(
    list: &List<impl Matcher>,
    oracle: &Oracle,
    host: &[u8],
) {
    let count_labels = |part: &[u8]| split_labels(&String::from_utf8_lossy(part)).len();
    let label_counts = list
        .split_host_lenient(host)
        .map(|split| (count_labels(split.suffix()), split.registrable_domain().map(count_labels)));
    assert_eq!(label_counts, compute_label_counts(oracle, host), "{}", host.escape_ascii());
}

fn split_labels(text: &str) -> Vec<String> {
    text.split(['.', '。', '．', '｡']).map(String::from).collect()
}

/// The number of labels in the suffix and in the registrable domain.
fn compute_label_counts(oracle: &Oracle, host: &[u8]) -> Option<(usize, Option<usize>)> {
    let is_valid = |label: &String| {
        label.len() <= 63
            && label.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    let convert_label =
        |label: &String| convert_to_ascii(label).filter(is_valid).unwrap_or("$".into());
    let mut raw_labels = split_labels(&String::from_utf8_lossy(host));
    raw_labels.pop_if(|label| convert_label(label).is_empty());
    let labels: Vec<String> = raw_labels.iter().map(convert_label).collect();

    let last_label = labels.last()?;
    let (digits, radix) =
        last_label.strip_prefix("0x").map_or((&**last_label, 10), |hex| (hex, 16));
    let text = raw_labels.join(".");
    let is_address = digits.chars().all(|digit| digit.is_digit(radix))
        || text.strip_circumfix('[', ']').unwrap_or(&text).parse::<Ipv6Addr>().is_ok();
    if host.len() > 1024 || is_address {
        return None;
    }
    let name = labels.join(".");
    let expected = oracle.lookup(&name);
    if expected.domain.unwrap_or(expected.suffix).split('.').any(str::is_empty) {
        return None;
    }
    let count_labels = |part: &str| part.split('.').count();
    Some((count_labels(expected.suffix), expected.domain.map(count_labels)))
}
