//! The rows of the benchmark and their targets.

mod domain;
mod lists;
mod policy;
mod suffix;

use psl_benches::Corpora;

use crate::release::ReleaseDriver;
use crate::runner::Runner;

pub fn compare_all(runner: &mut Runner, corpora: &Corpora, release: &ReleaseDriver) {
    suffix::compare_mixed_traffic(runner, corpora, release);
    suffix::compare_kinds_of_traffic(runner, corpora, release);
    suffix::compare_batches(runner, corpora);
    domain::compare_domains(runner, corpora, release);
    domain::compare_splits(runner, corpora);
    domain::compare_sections(runner, corpora, release);
    domain::compare_urls(runner, &corpora.urls, release);
    lists::compare_additional_rules(runner, &corpora.hosts[0]);
    lists::compare_runtime_list(runner, &corpora.hosts[0]);
    for corpus in &corpora.hosts[..2] {
        policy::compare_policies(runner, corpus, release);
    }
}
