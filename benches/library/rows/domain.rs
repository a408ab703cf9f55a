//! The rows for the registrable domain of a host.

use psl_benches::{Corpora, Corpus};
use psl_core::Section;
use psl_tests::PINNED_ORACLE;

use crate::baselines::{
    build_expected_fn, build_idna_psl_domain, build_psl_domain, build_psl_section,
    get_domain_length,
};
use crate::inputs::convert_to_upper_case;
use crate::operations::{consume_length, encode_section};
use crate::runner::{Implementation, Runner};

pub fn compare_domains(runner: &mut Runner, corpora: &Corpora) {
    let subject = Implementation::new("`registrable_domain`", |host| {
        let domain = psl_core::registrable_domain(host).ok().flatten();
        domain.map_or(0, |domain| consume_length(&*domain))
    });
    let (psl, idna_psl) = (build_psl_domain(), build_idna_psl_domain());
    let expected = build_expected_fn(&PINNED_ORACLE, get_domain_length);
    for (corpus, minimum) in corpora.hosts.iter().zip([Some(3.2), None, None]) {
        let references = [psl.to_external(minimum), idna_psl.to_external(None)];
        runner.compare(corpus, expected, &subject, &references);
    }
    let upper_case = convert_to_upper_case(&corpora.hosts[0]);
    for corpus in [&upper_case, &corpora.idn_ascii, &corpora.idn_unicode] {
        runner.compare(corpus, expected, &subject, &[idna_psl.to_external(None)]);
    }
}

pub fn compare_splits(runner: &mut Runner, corpus: &Corpus) {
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
    // The two calls differ on invalid names, and a slice of a Unicode name has another length.
    let mut hosts = corpus.lines();
    hosts.retain(|host| host.is_ascii() && psl_core::parse(host).is_ok());
    let corpus = Corpus::new(&corpus.name, hosts);
    for subject in [&strict, &lenient] {
        runner.compare(&corpus, expected, subject, &[psl.to_external(None)]);
    }
    let upper_case = convert_to_upper_case(&corpus);
    runner.compare(&upper_case, expected, &strict, &[idna_psl.to_external(None)]);
}

pub fn compare_sections(runner: &mut Runner, corpora: &Corpora) {
    let subject = Implementation::new("`parse` with its section", |host| {
        let Ok(parsed) = psl_core::parse(host) else { return 0 };
        let is_icann = parsed.rule().section().map(|section| section == Section::Icann);
        let domain = parsed.registrable_domain();
        domain.map_or(0, |domain| encode_section(consume_length(domain), is_icann))
    });
    let psl = build_psl_section();
    let expected = build_expected_fn(&PINNED_ORACLE, |expected| {
        let is_icann = expected.section.map(|section| section == Section::Icann);
        expected.domain.map_or(0, |domain| encode_section(domain.len(), is_icann))
    });
    for (corpus, minimum) in corpora.hosts.iter().zip([Some(2.0), None, None]) {
        runner.compare(corpus, expected, &subject, &[psl.to_external(minimum)]);
    }
}
