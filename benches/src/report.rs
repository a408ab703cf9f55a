//! The rows of a benchmark, and their Markdown tables.

use std::fmt::Write;

use crate::Result;

/// Targets for the baseline's cost divided by ours.
#[derive(Clone, Copy)]
pub struct SpeedupTarget {
    /// A lower ratio fails the benchmark.
    pub minimum: f64,
    /// The ratio that tuning aims at.
    pub goal: f64,
}

impl SpeedupTarget {
    /// For a row that is only informative.
    pub const NONE: Self = Self::new(0.0, 0.0);

    /// Creates a target from its fields.
    pub const fn new(minimum: f64, goal: f64) -> Self {
        Self { minimum, goal }
    }
}

/// One comparison in one run.
pub struct Row {
    /// What was measured.
    pub operation: String,
    /// What it was measured on.
    pub input: String,
    /// What it is compared with.
    pub baseline: String,
    /// Our cost, in `unit`.
    pub cost: f64,
    /// The baseline's cost, in `unit`.
    pub baseline_cost: f64,
    /// Such as `ns`.
    pub unit: &'static str,
    /// The targets for [`compute_ratio`](Self::compute_ratio).
    pub target: SpeedupTarget,
    /// The number of inputs on which the baseline's result is not the expected one.
    pub difference_count: usize,
}

impl Row {
    /// The baseline's cost divided by ours.
    pub fn compute_ratio(&self) -> f64 {
        self.baseline_cost / self.cost
    }

    fn get_key(&self) -> [&str; 3] {
        [&self.operation, &self.input, &self.baseline]
    }

    fn format_cells(&self) -> String {
        let Self { operation, input, baseline, cost, baseline_cost, unit, .. } = self;
        format!(
            "| {operation} | {input} | {baseline} | {cost:.1} {unit} | {baseline_cost:.1} {unit} | {:.2}x |",
            self.compute_ratio()
        )
    }
}

/// The rows of all runs.
#[derive(Default)]
pub struct Report {
    /// For each comparison, its rows sorted by ratio. None is empty.
    comparisons: Vec<Vec<Row>>,
}

const HEADER: &str = "| operation | input | baseline | ours | baseline's | ratio |";
const ALIGNMENT: &str = "|---|---|---|--:|--:|--:|";

impl Report {
    /// Adds the `row` of one run.
    pub fn record(&mut self, row: Row) {
        match self.comparisons.iter_mut().find(|runs| runs[0].get_key() == row.get_key()) {
            Some(runs) => {
                runs.push(row);
                runs.sort_by(|a, b| a.compute_ratio().total_cmp(&b.compute_ratio()));
            }
            None => self.comparisons.push(vec![row]),
        }
    }

    /// For each comparison, the run with the median ratio.
    pub fn iterate_median_rows(&self) -> impl Iterator<Item = &Row> {
        self.comparisons.iter().map(|runs| &runs[(runs.len() - 1) / 2])
    }

    /// A table without targets, of the rows whose operation, input and baseline are in `keys`.
    pub fn format_summary(&self, keys: &[[&str; 3]]) -> String {
        let mut table = format!("{HEADER}\n{ALIGNMENT}\n");
        for key in keys {
            for row in self.iterate_median_rows().filter(|row| row.get_key() == *key) {
                let _ = writeln!(table, "{}", row.format_cells());
            }
        }
        table
    }

    /// A table of every row, with its lowest ratio and its targets.
    pub fn format_full_table(&self) -> String {
        let mut table = format!(
            "{HEADER} lowest | minimum | goal | baseline differs |\n{ALIGNMENT}--:|--:|--:|--:|\n"
        );
        for (row, runs) in self.iterate_median_rows().zip(&self.comparisons) {
            let format_target =
                |ratio: f64| if ratio > 0.0 { format!("{ratio}x") } else { String::new() };
            let _ = writeln!(
                table,
                "{} {:.2}x | {}{} | {} | {} |",
                row.format_cells(),
                runs[0].compute_ratio(),
                format_target(row.target.minimum),
                if row.compute_ratio() < row.target.minimum { " (missed)" } else { "" },
                format_target(row.target.goal),
                row.difference_count,
            );
        }
        table
    }

    /// Fails if the median ratio of some row is below its minimum.
    pub fn check_minimums(&self) -> Result<()> {
        match self
            .iterate_median_rows()
            .filter(|row| row.compute_ratio() < row.target.minimum)
            .count()
        {
            0 => Ok(()),
            miss_count => Err(format!("rows below their minimum: {miss_count}").into()),
        }
    }
}
