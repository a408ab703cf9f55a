//! The rows for URLs, and for the other forms in which logs and lists write a host.

use std::collections::HashMap;

use psl_analytics::{Cleaning, Extractor, Options};
use psl_benches::{Corpus, Form, FormContent, generate_forms};
use psl_core::{InputKind, PINNED, RuntimeList};
use psl_tests::PINNED_ORACLE;

use crate::baselines::{
    build_expected_fn, build_schemeless_url_psl_domain, build_url_psl_domain, get_domain_length,
    map_url_host,
};
use crate::operations::{consume_length, extract_domain};
use crate::runner::{Implementation, Runner};

const EXTRACT_NAME: &str = "`extract`, domain";
const BARE_HOSTS: &str = "bare hosts";

pub fn compare_urls(runner: &mut Runner, corpus: &Corpus) {
    let single = Implementation::new(EXTRACT_NAME, extract_domain);
    let batch = Implementation::from_batch("`lookup_batch`, domains", InputKind::Auto, |row| {
        row.registrable_domain().map_or(0, consume_length)
    });
    let url_psl = build_url_psl_domain();
    let expected =
        |url: &str| map_url_host(url, build_expected_fn(&PINNED_ORACLE, get_domain_length));
    runner.compare(corpus, expected, &single, &[url_psl.to_external(10.0)]);
    runner.compare(corpus, expected, &batch, &[url_psl.to_external(None)]);
}

/// Times each form through `psl_core::extract`, and through the `Extractor` that `etld` uses.
pub fn compare_forms(runner: &mut Runner, corpus: &Corpus) {
    let mut hosts = corpus.lines();
    hosts.retain(|host| has_same_domain_in_every_form(host));
    let hosts = Corpus::new(BARE_HOSTS, hosts);
    // `map` shuffles, so this has the order of the forms.
    let bare_hosts = hosts.map(BARE_HOSTS, str::to_owned);
    let find_expected = build_expected_fn(&PINNED_ORACLE, get_domain_length);
    let domain_lengths: Vec<_> = bare_hosts.lines().into_iter().map(find_expected).collect();

    let options = Options { cleaning: Cleaning::Lines, ..Options::default() };
    let extractor = Extractor::new(RuntimeList::from(PINNED), options).expect("valid options");
    let cleaning = Implementation::new("`Extractor::extract`, domain", |line| {
        let record = extractor.extract(line.as_bytes());
        let domain = record.host().ok().and_then(|host| host.registrable_domain());
        domain.map_or(0, |domain| consume_length(&*domain))
    });
    let exact = Implementation::new(EXTRACT_NAME, extract_domain);
    let url_psl = build_schemeless_url_psl_domain();

    for Form { corpus, content, .. } in generate_forms(&hosts) {
        let lengths: HashMap<_, _> = corpus.lines().into_iter().zip(&domain_lengths).collect();
        let get_expected = |line: &str, is_found| if is_found { *lengths[line] } else { 0 };

        let mut references = vec![exact.to_internal(BARE_HOSTS, &bare_hosts)];
        if matches!(corpus.name.as_str(), "host:443" | "host/path") {
            references.push(url_psl.to_external(8.0));
        }
        let expected = |line: &str| get_expected(line, content == FormContent::Host);
        runner.compare(&corpus, expected, &exact, &references);

        let references = [cleaning.to_internal(BARE_HOSTS, &bare_hosts)];
        let expected = |line: &str| get_expected(line, content != FormContent::NoHost);
        runner.compare(&corpus, expected, &cleaning, &references);
    }
}

/// Whether `host` is canonical, and has a registrable domain that `*.host` shares.
fn has_same_domain_in_every_form(host: &str) -> bool {
    let subdomain = format!("a.{host}");
    let (Ok(parsed), Ok(child)) = (psl_core::parse(host), psl_core::parse(&subdomain)) else {
        return false;
    };
    let domain = parsed.registrable_domain();
    parsed.as_str() == host && domain.is_some() && domain == child.registrable_domain()
}
