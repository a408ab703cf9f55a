//! Measures build time and binary size beside other libraries. It needs GNU time.

mod own_list;
mod programs;

use std::path::Path;

use clap::Parser;
use psl_benches::{Baseline, CommonArguments, Result, Row};

use crate::programs::{Program, format_psl_core_dependency};

/// Measures the build time and size of a program with one call
#[derive(Parser)]
struct Arguments {
    #[command(flatten)]
    common: CommonArguments,
    /// Instead, measure how the cost of `psl!` grows with the number of rules
    #[arg(long, conflicts_with_all = ["check", "only", "runs"])]
    own_list: bool,
}

/// Programs with the same features: ours, and one for each baseline.
struct Group {
    features: &'static str,
    subject: Program,
    baselines: Vec<(&'static str, Program)>,
}

#[derive(Clone, Copy)]
enum Cost {
    ReleaseBuild,
    AddedSize,
    ListBuild,
    DebugBuild,
}

impl Cost {
    fn name(self) -> &'static str {
        match self {
            Self::ReleaseBuild => "cold release build",
            Self::AddedSize => "added to a stripped binary",
            Self::ListBuild => "release build of the list",
            Self::DebugBuild => "cold debug build",
        }
    }

    fn unit(self) -> &'static str {
        if matches!(self, Self::AddedSize) { "KB" } else { "s" }
    }

    /// Measures `program`, whose list is in `list_package`.
    fn measure(self, program: &Program, list_package: &str, empty_kilobytes: f64) -> Result<f64> {
        Ok(match self {
            Self::ReleaseBuild => program.rebuild("release", None)?.seconds,
            Self::AddedSize => program.measure_kilobytes("co.uk")? - empty_kilobytes,
            Self::ListBuild => {
                program.build("release")?;
                program.rebuild("release", Some(list_package))?.seconds
            }
            Self::DebugBuild => program.rebuild("dev", None)?.seconds,
        })
    }
}

fn create_groups(directory: &Path) -> Result<[Group; 2]> {
    let create =
        |dependencies: &str, expression| Program::create(directory, dependencies, "", expression);
    let idna_psl = create(
        "idna = '1'\npsl = '2'",
        "psl::suffix_str(&idna::domain_to_ascii(&host).unwrap()).unwrap()",
    )?;
    let with_idna = Group {
        features: "default features",
        subject: create(&format_psl_core_dependency(true), "psl_core::suffix(&host).unwrap()")?,
        baselines: vec![("`idna` + `psl`", idna_psl)],
    };
    let psl = create("psl = '2'", "psl::suffix_str(&host).unwrap()")?;
    let psl2 = create(
        "psl2 = { version = '0.1', default-features = false, features = ['fast-lookup'] }",
        "psl2::lookup(&host).unwrap().suffix()",
    )?;
    let without_idna = Group {
        features: "without `idna`",
        subject: create(
            &format_psl_core_dependency(false),
            "psl_core::split_host(&host).unwrap().suffix()",
        )?,
        baselines: vec![("`psl`", psl), ("`psl2`", psl2)],
    };
    Ok([with_idna, without_idna])
}

fn main() -> Result<()> {
    let Arguments { common, own_list } = Arguments::parse();
    let temp_directory = tempfile::tempdir()?;
    if own_list {
        let table = own_list::measure_builds(temp_directory.path(), common.quick)?;
        println!("{table}");
        return common.write_output(&table);
    }

    let empty = Program::create(temp_directory.path(), "", "", "host")?;
    let empty_kilobytes = empty.measure_kilobytes("www.example.co.uk")?;
    let [with_idna, without_idna] = &create_groups(temp_directory.path())?;
    // A minimum applies to the first baseline of its group.
    let mut rows = vec![
        (with_idna, Cost::ReleaseBuild, Some(1.25)),
        (with_idna, Cost::AddedSize, Some(1.5)),
        (with_idna, Cost::ListBuild, Some(2.5)),
        (with_idna, Cost::DebugBuild, None),
        (without_idna, Cost::ReleaseBuild, Some(2.0)),
        (without_idna, Cost::AddedSize, None),
        (without_idna, Cost::DebugBuild, None),
    ];
    rows.retain(|(group, cost, _)| common.matches_filter(cost.name(), group.features));

    let report = common.run_benchmark(|report| {
        for &(group, cost, mut minimum) in &rows {
            let subject_cost = cost.measure(&group.subject, "psl-data", empty_kilobytes)?;
            for (name, program) in &group.baselines {
                report.record(Row {
                    operation: cost.name().into(),
                    input: group.features.into(),
                    baseline: Baseline::external(name).with_minimum(minimum.take()),
                    cost: subject_cost,
                    baseline_cost: cost.measure(program, "psl", empty_kilobytes)?,
                    unit: cost.unit(),
                    difference_count: None,
                });
            }
        }
        Ok(())
    })?;
    common.check_minimums(&report)
}
