//! Measures build time and binary size beside other libraries. It needs GNU time.

mod programs;

use std::fmt::Write;

use clap::Parser;
use psl_benches::{CommonArguments, Report, Result, Row, SpeedupTarget, get_workspace_root};
use psl_tests::PINNED_TEXT;

use crate::programs::Program;

const SUFFIX_CALL: &str = "psl_core::split_host(&host).unwrap().suffix()";

/// Measures the build time and size of a program with one call
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    common: CommonArguments,
}

/// Our program and a baseline's, with the same features.
struct Comparison<'a> {
    features: &'static str,
    baseline_name: &'static str,
    programs: [&'a Program; 2],
    build_target: SpeedupTarget,
    size_target: SpeedupTarget,
}

impl Comparison<'_> {
    fn record(
        &self,
        report: &mut Report,
        operation: &str,
        costs: [f64; 2],
        unit: &'static str,
        target: SpeedupTarget,
    ) {
        report.record(Row {
            operation: operation.into(),
            input: self.features.into(),
            baseline: self.baseline_name.into(),
            cost: costs[0],
            baseline_cost: costs[1],
            unit,
            target,
            difference_count: 0,
        });
    }

    fn time_builds(&self, profile: &str, packages: [Option<&str>; 2]) -> Result<[f64; 2]> {
        let [ours, baseline] = self.programs;
        Ok([
            ours.rebuild(profile, packages[0])?.seconds,
            baseline.rebuild(profile, packages[1])?.seconds,
        ])
    }

    fn compare_cold_builds(&self, report: &mut Report, empty_kilobytes: f64) -> Result<()> {
        self.record(
            report,
            "cold release build",
            self.time_builds("release", [None; 2])?,
            "s",
            self.build_target,
        );
        let [ours, baseline] = self.programs.map(|program| program.measure_kilobytes("co.uk"));
        let added = [ours? - empty_kilobytes, baseline? - empty_kilobytes];
        self.record(report, "added to a stripped binary", added, "KB", self.size_target);
        let seconds = self.time_builds("dev", [None; 2])?;
        self.record(report, "cold debug build", seconds, "s", SpeedupTarget::NONE);
        Ok(())
    }
}

fn main() -> Result<()> {
    let arguments = Arguments::parse().common;
    let temp_directory = tempfile::tempdir()?;
    let create = |dependencies: &str, expression| {
        Program::create(temp_directory.path(), dependencies, "", expression)
    };
    let source = format!("path = {:?}", get_workspace_root().join("psl-core"));
    let minimal_dependency = format!("psl-core = {{ {source}, default-features = false }}");

    let empty = create("", "host")?;
    empty.rebuild("release", None)?;
    let empty_kilobytes = empty.measure_kilobytes("www.example.co.uk")?;
    let default =
        create(&format!("psl-core = {{ {source} }}"), "psl_core::suffix(&host).unwrap()")?;
    let minimal = create(&minimal_dependency, SUFFIX_CALL)?;
    let idna_psl = create(
        "idna = '1'\npsl = '2'",
        "psl::suffix_str(&idna::domain_to_ascii(&host).unwrap()).unwrap()",
    )?;
    let psl = create("psl = '2'", "psl::suffix_str(&host).unwrap()")?;
    let psl2 = create(
        "psl2 = { version = '0.1', default-features = false, features = ['fast-lookup'] }",
        "psl2::lookup(&host).unwrap().suffix()",
    )?;
    let with_idna = Comparison {
        features: "default features",
        baseline_name: "`idna` + `psl`",
        programs: [&default, &idna_psl],
        build_target: SpeedupTarget::new(1.25, 2.0),
        size_target: SpeedupTarget::new(1.5, 2.5),
    };
    let without_idna = Comparison {
        features: "without `idna`",
        baseline_name: "`psl`",
        programs: [&minimal, &psl],
        build_target: SpeedupTarget::new(2.0, 4.0),
        size_target: SpeedupTarget::new(1.8, 3.0),
    };
    let against_psl2 = Comparison {
        baseline_name: "`psl2`",
        programs: [&minimal, &psl2],
        build_target: SpeedupTarget::NONE,
        size_target: SpeedupTarget::NONE,
        ..without_idna
    };

    let report = arguments.run_benchmark(|report| {
        for comparison in [&with_idna, &without_idna, &against_psl2] {
            comparison.compare_cold_builds(report, empty_kilobytes)?;
        }
        let seconds = with_idna.time_builds("release", [Some("psl-data"), Some("psl")])?;
        with_idna.record(
            report,
            "release build of the list",
            seconds,
            "s",
            SpeedupTarget::new(2.5, 5.0),
        );
        Ok(())
    })?;

    let items = "const LIST: psl_core::List = psl_core::psl!(\"list.dat\");";
    let own_list = Program::create(
        temp_directory.path(),
        &minimal_dependency,
        items,
        "LIST.split_host(&host).unwrap().suffix()",
    )?;
    own_list.write_file("list.dat", "com")?;
    own_list.rebuild("release", None)?;
    println!("| rules given to `psl!` | release build | peak memory |\n|--:|--:|--:|");
    for copy_count in [1, 10] {
        let list = multiply_rules(copy_count);
        own_list.write_file("list.dat", &list)?;
        let cost = own_list.rebuild("release", Some("program"))?;
        own_list.measure_kilobytes("co.uk")?;
        println!(
            "| {} | {:.1} s | {:.0} MB |",
            list.lines().count(),
            cost.seconds,
            cost.peak_megabytes
        );
    }
    report.check_minimums()
}

/// The pinned rules, `copy_count` times. Each copy changes the leftmost label of a rule, so wide nodes
/// get wider and few subtrees of two copies can share code.
fn multiply_rules(copy_count: usize) -> String {
    let mut list = String::new();
    for rule in PINNED_TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let _ = writeln!(list, "{rule}");
        let (prefix, name) = rule.split_at(if rule.starts_with("*.") { 2 } else { 0 });
        if name.starts_with(|first: char| first.is_ascii_alphanumeric()) {
            for copy in 1..copy_count {
                let _ = writeln!(list, "{prefix}c{copy}{name}");
            }
        }
    }
    list
}
