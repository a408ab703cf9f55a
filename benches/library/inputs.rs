//! Corpora for the kinds of traffic that an average hides.

use std::collections::BTreeSet;

use fastrand::Rng;
use psl_benches::{Corpora, Corpus};
use psl_tests::PINNED_TEXT;

/// A selection is repeated, in a shuffled order, up to this many lines. A branch predictor would
/// memorize a short sequence.
const MIN_LINE_COUNT: usize = 50_000;

/// The names of the three host corpora for which `predicate` is true.
pub fn select_hosts(corpora: &Corpora, name: &str, predicate: impl Fn(&str) -> bool) -> Corpus {
    let mut hosts: Vec<&str> = corpora.hosts.iter().flat_map(Corpus::lines).collect();
    hosts.retain(|host| predicate(host));
    Corpus::new(name, hosts.iter().cycle().take(hosts.len().max(MIN_LINE_COUNT)))
}

pub fn convert_to_upper_case(corpus: &Corpus) -> Corpus {
    corpus.map(&format!("{} in upper case", corpus.name), str::to_ascii_uppercase)
}

/// The names of `corpus`, with each suffix replaced by a value of `choose_suffix`.
pub fn replace_suffixes(
    corpus: &Corpus,
    name: &str,
    mut choose_suffix: impl FnMut() -> String,
) -> Corpus {
    corpus.map(name, |host| match psl_core::split_host(host) {
        Ok(split) => format!("{}{}", &host[..split.suffix_range().start], choose_suffix()),
        Err(_) => host.into(),
    })
}

/// Unusual lengths and suffixes, generated from the labels of the `web` corpus.
pub fn generate_edge_case_corpora(web: &Corpus, rules: &[String]) -> Vec<Corpus> {
    let mut random = Rng::with_seed(2);
    let amazon_rules: Vec<_> =
        rules.iter().filter(|rule| rule.ends_with(".amazonaws.com")).collect();
    vec![
        web.map("under 8 bytes", |host| {
            let tld = host.rsplit('.').next().filter(|tld| tld.len() < 5).unwrap_or("com");
            let letters = host.chars().rev().skip(tld.len()).filter(char::is_ascii_lowercase);
            format!("{}.{tld}", letters.take(random.usize(1..7 - tld.len())).collect::<String>())
        }),
        web.map("over 63 bytes", |host| {
            let mut name = String::from(host);
            let length = random.usize(64..100);
            while name.len() < length {
                name = format!("{:x}.{name}", random.u64(..) >> random.u32(..56));
            }
            name
        }),
        web.map("trailing dot", |host| format!("{host}.")),
        replace_suffixes(web, "generated under co.uk", || "co.uk".into()),
        replace_suffixes(web, "generated under every amazonaws.com rule", || {
            amazon_rules[random.usize(..amazon_rules.len())].replace('*', "x")
        }),
    ]
}

/// Each host of `corpus` with its registrable domain, as `decode_pair` reads them.
pub fn encode_pairs(corpus: &Corpus) -> Corpus {
    let encode_pair = |host: &str| {
        let domain = psl_core::registrable_domain(host).ok().flatten()?;
        let length_byte = u8::try_from(domain.len()).ok()?.checked_add(b' ')?;
        Some(format!("{}{host}", char::from(length_byte)))
    };
    let lines = corpus.lines().into_iter().filter_map(encode_pair);
    Corpus::new(&corpus.name, lines.filter(|line| line.is_ascii() && !line.ends_with('.')))
}

/// Splits a `line` of a host and its registrable domain. The first byte is a space plus the length
/// of the domain, which saves a search for a separator.
#[inline(always)]
pub fn decode_pair(line: &str) -> (&str, &str) {
    (&line[1..], &line[line.len() - usize::from(line.as_bytes()[0] - b' ')..])
}

/// The pinned rules as upstream writes them: in Unicode, with a comment or a blank line for about
/// every two. Other libraries match a Unicode name only against a rule in that spelling.
pub fn generate_upstream_list() -> String {
    let comment = "// Example Registry : https://registry.example/policies/domain-names\n";
    let mut text = String::new();
    for (line, extra) in PINNED_TEXT.lines().zip([comment, "", "", "\n", ""].iter().cycle()) {
        let (prefix, name) = line.split_at(line.find(char::is_alphanumeric).unwrap_or(0));
        let name = match line.starts_with("//") {
            true => name.into(),
            false => idna::domain_to_unicode(name).0,
        };
        text.extend([prefix, &name, "\n", extra]);
    }
    text
}

/// One hundred additional rules, each for a subdomain of a random company's domain in `corpus`.
/// Domains under a longer suffix are excluded, because most are hosts of `in-addr.arpa` or of a CDN.
pub fn generate_additional_rules(corpus: &Corpus) -> String {
    let find_domain = |host| psl_core::registrable_domain(host).ok()?;
    let mut domains: BTreeSet<_> = corpus.lines().into_iter().filter_map(find_domain).collect();
    domains.retain(|domain| domain.split('.').count() == 2);
    let chosen = Rng::with_seed(4).choose_multiple(domains, 100);
    chosen.iter().map(|domain| format!("tenants.{domain}\n")).collect()
}
