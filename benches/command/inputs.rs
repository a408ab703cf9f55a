//! The input files, which repeat the shuffled corpora.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use psl_benches::{Corpora, Corpus, Result};
use psl_tests::PINNED_ORACLE;
use psl_tests::names::canonicalize_host;
use tempfile::TempDir;

use crate::invocation::Invocation;

// The name of each file is also its name in the report.
pub const HOSTS: &str = "hosts";
pub const GZIP_HOSTS: &str = "hosts in gzip";
pub const ZSTD_HOSTS: &str = "hosts in zstd";
pub const URLS: &str = "URLs";
pub const CSV_ROWS: &str = "CSV rows with a URL";
pub const SQUID_LOG: &str = "Squid log";
pub const FEW_ENTRIES: &str = "10-entries";
/// The same entries, and others that match no host.
pub const PADDED_ENTRIES: &str = "100000-entries-same-matches";
pub const MANY_ENTRIES: &str = "100000-entries";

pub struct Inputs {
    directory: TempDir,
    hosts: Corpus,
    line_count: usize,
}

impl Inputs {
    pub fn write(corpora: &Corpora, line_count: usize) -> Result<Self> {
        let hosts = Corpus::new(HOSTS, corpora.hosts.iter().flat_map(Corpus::lines));
        let inputs = Self { directory: tempfile::tempdir()?, hosts, line_count };
        let repeat_lines = |corpus: &Corpus| -> String {
            corpus
                .lines()
                .into_iter()
                .cycle()
                .take(line_count)
                .flat_map(|line| [line, "\n"])
                .collect()
        };

        let csv_rows = corpora
            .urls
            .map(CSV_ROWS, |url| format!("2026-12-23,\"{}\",200", url.replace('"', "\"\"")));
        let squid_log = corpora.urls.map(SQUID_LOG, |url| {
            format!("1799229600.101    180 192.0.2.1 TCP_MISS/200 512 GET {url} - HIER_DIRECT/192.0.2.9 text/html")
        });
        let host_lines = repeat_lines(&inputs.hosts);
        fs::write(inputs.get_path(HOSTS), &host_lines)?;
        for (name, corpus) in
            [(URLS, &corpora.urls), (CSV_ROWS, &csv_rows), (SQUID_LOG, &squid_log)]
        {
            fs::write(inputs.get_path(name), repeat_lines(corpus))?;
        }
        let mut gzip = flate2::write::GzEncoder::new(
            File::create(inputs.get_path(GZIP_HOSTS))?,
            Default::default(),
        );
        gzip.write_all(host_lines.as_bytes())?;
        gzip.finish()?;
        zstd::stream::copy_encode(
            host_lines.as_bytes(),
            File::create(inputs.get_path(ZSTD_HOSTS))?,
            0,
        )?;

        // Every second entry is a real domain, so that the large set matches many lines.
        let real_domains = inputs
            .hosts
            .lines()
            .into_iter()
            .filter_map(|host| psl_core::registrable_domain(host).ok()?);
        let entries: Vec<_> = real_domains
            .zip(0..50_000)
            .map(|(domain, index)| format!("{domain}\nentry{index}.com\n"))
            .collect();
        fs::write(inputs.get_path(FEW_ENTRIES), entries[..5].concat())?;
        let padding: String = (5..99_995).map(|index| format!("entry{index}.com\n")).collect();
        fs::write(inputs.get_path(PADDED_ENTRIES), entries[..5].concat() + &padding)?;
        fs::write(inputs.get_path(MANY_ENTRIES), entries.concat())?;
        Ok(inputs)
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// Fails unless `etld domain` prints the oracle's result for each host, in each file of hosts.
    pub fn check_domains(&self, etld: &Path) -> Result<()> {
        let find_domain =
            |host| Some(PINNED_ORACLE.lookup(&canonicalize_host(host).ok()?).domain?.to_owned());
        let hosts = self.hosts.lines().into_iter().take(self.line_count);
        let expected: Vec<_> = hosts.map(|host| find_domain(host).unwrap_or_default()).collect();
        for name in [HOSTS, GZIP_HOSTS, ZSTD_HOSTS] {
            let actual = Invocation::new(etld, "domain", self.get_path(name)).capture_stdout()?;
            if !actual.lines().eq(expected.iter().cycle().take(self.line_count)) {
                return Err(format!("`etld domain` differs from the oracle on {name}").into());
            }
        }
        Ok(())
    }
}
