//! The rows for the registrable domain.

use psl_benches::{Corpora, Corpus, SpeedupTarget};
use psl_core::{InputKind, Section};
use psl_tests::PINNED_ORACLE;

use crate::baselines::{
    build_expected_fn, build_idna_psl_domain, build_psl_domain, build_psl_section,
    build_url_psl_domain, get_domain_length, map_url_host,
};
use crate::inputs::convert_to_upper_case;
use crate::operations::{
    consume_length, encode_section, extract_domain, find_domain, find_domain_and_section,
};
use crate::release::ReleaseDriver;
use crate::runner::{Implementation, NO_REGRESSION, Runner};

pub fn compare_domains(runner: &mut Runner, corpora: &Corpora, release: &ReleaseDriver) {
    let subject = Implementation::new("`registrable_domain`", find_domain);
    let (psl, idna_psl, release) =
        (build_psl_domain(), build_idna_psl_domain(), release.implement("domain"));
    let expected = build_expected_fn(&PINNED_ORACLE, get_domain_length);
    for corpus in &corpora.hosts {
        let baselines = [
            (Some(&psl), SpeedupTarget::new(3.2, 4.0)),
            (Some(&idna_psl), SpeedupTarget::new(4.0, 6.0)),
        ];
        runner.compare(corpus, expected, &subject, &baselines);
    }
    let upper_case = corpora.hosts.each_ref().map(convert_to_upper_case);
    let mut inputs =
        Vec::from_iter(upper_case.iter().map(|corpus| (corpus, SpeedupTarget::new(3.0, 5.0))));
    inputs.push((&corpora.idn_ascii, SpeedupTarget::new(6.0, 10.0)));
    inputs.push((&corpora.idn_unicode, SpeedupTarget::new(1.0, 1.1)));
    for (corpus, target) in inputs {
        runner.compare(
            corpus,
            expected,
            &subject,
            &[(Some(&idna_psl), target), (release.as_ref(), NO_REGRESSION)],
        );
    }
}

pub fn compare_splits(runner: &mut Runner, corpora: &Corpora) {
    let strict = Implementation::new("`split_host`", |host| {
        psl_core::split_host(host)
            .ok()
            .and_then(|split| split.registrable_domain())
            .map_or(0, consume_length)
    });
    let lenient = Implementation::new("`split_host_lenient`", |host| {
        let split = psl_core::split_host_lenient(host.as_bytes());
        split.and_then(|split| split.registrable_domain()).map_or(0, consume_length)
    });
    let (psl, idna_psl) = (build_psl_domain(), build_idna_psl_domain());
    let expected = build_expected_fn(&PINNED_ORACLE, get_domain_length);
    for corpus in &corpora.hosts {
        // The two calls differ on invalid names, and a slice of a Unicode name has another length.
        let mut hosts = corpus.lines();
        hosts.retain(|host| host.is_ascii() && psl_core::parse(host).is_ok());
        let corpus = Corpus::new(&corpus.name, hosts);
        for subject in [&strict, &lenient] {
            runner.compare(
                &corpus,
                expected,
                subject,
                &[(Some(&psl), SpeedupTarget::new(3.0, 4.0))],
            );
        }
        let baselines = [(Some(&idna_psl), SpeedupTarget::new(7.0, 12.0))];
        runner.compare(&convert_to_upper_case(&corpus), expected, &strict, &baselines);
    }
}

pub fn compare_sections(runner: &mut Runner, corpora: &Corpora, release: &ReleaseDriver) {
    let subject = Implementation::new("`parse` with its section", find_domain_and_section);
    let (psl, release) = (build_psl_section(), release.implement("section"));
    let expected = build_expected_fn(&PINNED_ORACLE, |expected| {
        let is_icann = expected.section.map(|section| section == Section::Icann);
        expected.domain.map_or(0, |domain| encode_section(domain.len(), is_icann))
    });
    for corpus in &corpora.hosts {
        let baselines =
            [(Some(&psl), SpeedupTarget::new(2.0, 3.0)), (release.as_ref(), NO_REGRESSION)];
        runner.compare(corpus, expected, &subject, &baselines);
    }
}

pub fn compare_urls(runner: &mut Runner, corpus: &Corpus, release: &ReleaseDriver) {
    let batch = Implementation::from_batch("`lookup_batch`, domains", InputKind::Auto, |row| {
        row.registrable_domain().map_or(0, consume_length)
    });
    let (url_psl, release) = (build_url_psl_domain(), release.implement("extract"));
    let expected =
        |url: &str| map_url_host(url, build_expected_fn(&PINNED_ORACLE, get_domain_length));
    for subject in [Implementation::new("`extract`, domain", extract_domain), batch] {
        let baselines = [
            (Some(&url_psl), SpeedupTarget::new(4.0, 6.0)),
            (release.as_ref(), SpeedupTarget::new(1.4, 2.0)),
        ];
        runner.compare(corpus, expected, &subject, &baselines);
    }
}
