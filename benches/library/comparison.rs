//! Each library's registrable domain for unusual input.

use std::fs::File;
use std::process::Command;

use psl_benches::{Result, run_command};
use publicsuffix::Psl;

use crate::inputs::generate_upstream_list;

const HOSTS: [&str; 11] = [
    "www.example.co.uk",
    "WWW.EXAMPLE.CO.UK",
    "example.co.uk.",
    "www.bücher.de",
    "example。co。uk",
    "1.2.3.4",
    "a..com",
    "evil.net/.example.com",
    "kobe.jp",
    "mtls.run.app",
    "a.b.xn--55qx5d.cn",
];

pub fn print_results() -> Result<()> {
    let (list, list_file) = (generate_upstream_list(), tempfile::NamedTempFile::new()?);
    std::fs::write(&list_file, &list)?;
    // libpsl's command lower-cases its standard input, but not its arguments.
    let hosts = tempfile::NamedTempFile::new()?;
    std::fs::write(&hosts, HOSTS.join("\n"))?;
    let mut libpsl = Command::new("psl");
    libpsl.arg("--load-psl-file").arg(list_file.path()).args(["-b", "--print-reg-domain"]);
    libpsl.stdin(File::open(&hosts)?);
    let libpsl = run_command(&mut libpsl)?;

    let table: publicsuffix::List = list.parse().expect("the pinned list");
    let format_cell =
        |domain: Option<&str>| domain.map_or("none".into(), |domain| format!("`{domain}`"));
    println!(
        "| input | psl-core | `psl` | `psl2` | `publicsuffix` | libpsl |\n|---|---|---|---|---|---|"
    );
    for (host, libpsl) in HOSTS.into_iter().zip(libpsl.lines()) {
        let cells = [
            psl_core::registrable_domain(host).map_or_else(
                |error| error.kind().to_string(),
                |domain| format_cell(domain.as_deref()),
            ),
            format_cell(psl::domain_str(host)),
            format_cell(psl2::registrable_domain(host).as_deref()),
            format_cell(
                table
                    .domain(host.as_bytes())
                    .and_then(|domain| str::from_utf8(domain.as_bytes()).ok()),
            ),
            format_cell(Some(libpsl).filter(|&domain| domain != "(null)")),
        ];
        println!("| `{host}` | {} |", cells.join(" | "));
    }
    Ok(())
}
