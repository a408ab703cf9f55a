//! The rows of the benchmark and their minimums.

mod domain;
mod extract;
mod lists;
mod policy;
mod suffix;

use psl_benches::Corpora;

use crate::runner::Runner;

pub fn compare_all(runner: &mut Runner, corpora: &Corpora) {
    let dns = &corpora.hosts[0];
    suffix::compare_mixed_traffic(runner, corpora);
    suffix::compare_kinds_of_traffic(runner, corpora);
    suffix::compare_batches(runner, corpora);
    domain::compare_domains(runner, corpora);
    domain::compare_splits(runner, dns);
    domain::compare_sections(runner, corpora);
    extract::compare_urls(runner, &corpora.urls);
    extract::compare_forms(runner, dns);
    lists::compare_additional_rules(runner, dns);
    lists::compare_runtime_list(runner, dns);
    policy::compare_policies(runner, dns);
}
