//! The input files, which repeat the shuffled corpora.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use psl_benches::{Corpora, Corpus, Result, generate_forms};
use psl_tests::PINNED_ORACLE;
use psl_tests::names::canonicalize_host;
use tempfile::TempDir;

use crate::invocation::{EMPTY_FILE, Invocation};

// The name of each file is also its name in the report.
pub const HOSTS: &str = "hosts";
pub const GZIP_HOSTS: &str = "hosts in gzip";
pub const ZSTD_HOSTS: &str = "hosts in zstd";
pub const LONG_HOSTS: &str = "hosts, five times as many";
pub const URLS: &str = "URLs";
pub const CSV_ROWS: &str = "CSV rows with a URL";
pub const SQUID_LOG: &str = "Squid log";
pub const JSON_LINES: &str = "JSON Lines of about 400 bytes";
pub const FEW_ENTRIES: &str = "few-entries";
/// The same entries, and others that match no host.
pub const MANY_ENTRIES: &str = "many-entries";
pub const MANY_ENTRY_COUNT: usize = 1_000_000;
pub const DUCKDB_SCRIPT: &str = "count_in_duckdb.py";

pub struct Inputs {
    directory: TempDir,
    hosts: Corpus,
    line_count: usize,
    /// The name and the minimum of each file that has the hosts in another form.
    pub forms: Vec<(String, f64)>,
}

impl Inputs {
    pub fn write(corpora: &Corpora, line_count: usize) -> Result<Self> {
        let hosts = Corpus::new(HOSTS, corpora.hosts.iter().flat_map(Corpus::lines));
        let forms = generate_forms(&hosts);
        let form_minimums = forms.iter().map(|form| (form.corpus.name.clone(), form.minimum));
        let inputs = Self {
            directory: tempfile::tempdir()?,
            hosts,
            line_count,
            forms: form_minimums.collect(),
        };
        let repeat_lines = |corpus: &Corpus| -> String {
            let lines =
                corpus.lines().into_iter().cycle().take(inputs.get_line_count(&corpus.name));
            lines.flat_map(|line| [line, "\n"]).collect()
        };

        let csv_rows = corpora
            .urls
            .map(CSV_ROWS, |url| format!("2026-12-23,\"{}\",200", url.replace('"', "\"\"")));
        let squid_log = corpora.urls.map(SQUID_LOG, |url| {
            format!("1799229600.101    180 192.0.2.1 TCP_MISS/200 512 GET {url} - HIER_DIRECT/192.0.2.9 text/html")
        });
        let host_lines = repeat_lines(&inputs.hosts);
        fs::write(inputs.get_path(HOSTS), &host_lines)?;
        fs::write(inputs.get_path(LONG_HOSTS), host_lines.repeat(5))?;
        let json_lines = corpora.urls.map(JSON_LINES, format_json_line);
        fs::write(inputs.get_path(URLS), repeat_lines(&corpora.urls))?;
        for corpus in
            forms.iter().map(|form| &form.corpus).chain([&csv_rows, &squid_log, &json_lines])
        {
            fs::write(inputs.get_path(&corpus.name), repeat_lines(corpus))?;
        }
        fs::write(inputs.get_path(EMPTY_FILE), "")?;
        fs::write(inputs.get_path(DUCKDB_SCRIPT), include_str!("count_in_duckdb.py"))?;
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

        let real_domains = inputs
            .hosts
            .lines()
            .into_iter()
            .filter_map(|host| psl_core::registrable_domain(host).ok()?);
        let few_entries: String =
            real_domains.take(10).map(|domain| format!("{domain}\n")).collect();
        let other_entries: String =
            (10..MANY_ENTRY_COUNT).map(|index| format!("ads.entry{index}.com\n")).collect();
        fs::write(inputs.get_path(FEW_ENTRIES), &few_entries)?;
        fs::write(inputs.get_path(MANY_ENTRIES), few_entries + &other_entries)?;
        Ok(inputs)
    }

    pub fn get_path(&self, name: &str) -> PathBuf {
        self.directory
            .path()
            .join(name.replace(|character: char| "/\\:*|".contains(character), "_"))
    }

    /// JSON lines are long, so there are fewer of them. [`LONG_HOSTS`] outlasts the loading of a set.
    fn get_line_count(&self, name: &str) -> usize {
        match name {
            JSON_LINES => self.line_count / 5,
            LONG_HOSTS => self.line_count * 5,
            _ => self.line_count,
        }
    }

    /// Builds a call of `program` whose standard input is the file `input`.
    pub fn build_invocation(
        &self,
        program: impl Into<PathBuf>,
        arguments: &str,
        input: &str,
    ) -> Invocation {
        Invocation {
            program: program.into(),
            arguments: arguments.into(),
            stdin: self.get_path(input),
            line_count: self.get_line_count(input),
            excludes_startup: false,
        }
    }

    /// Fails unless `etld domain` prints the oracle's result for each host, in each file of hosts.
    pub fn check_domains(&self, etld: &Path) -> Result<()> {
        let find_domain =
            |host| Some(PINNED_ORACLE.lookup(&canonicalize_host(host).ok()?).domain?.to_owned());
        let hosts = self.hosts.lines().into_iter().take(self.line_count);
        let expected: Vec<_> = hosts.map(|host| find_domain(host).unwrap_or_default()).collect();
        for name in [HOSTS, GZIP_HOSTS, ZSTD_HOSTS] {
            let actual = self.build_invocation(etld, "domain", name).capture_stdout()?;
            if !actual.lines().eq(expected.iter().cycle().take(self.line_count)) {
                return Err(format!("`etld domain` differs from the oracle on {name}").into());
            }
        }
        Ok(())
    }
}

/// Formats a proxy's event for `url`, with a nested object and an array.
fn format_json_line(url: &str) -> String {
    let start = r#"{"ts":1799229600.101,"uid":"CHhAvVGS1DHFjwGM9","client":{"ip":"192.0.2.1","port":49152},"method":"GET""#;
    let end = r#""user_agent":"Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0","status":200,"size":5120,"duration":0.0123,"cached":false,"mime_types":["text/html"],"server":"192.0.2.9","error":null}"#;
    format!("{start},\"url\":{},{end}", serde_json::Value::from(url))
}
