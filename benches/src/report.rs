//! The rows of a benchmark, and their Markdown tables.

use std::fmt::Write;

use crate::Result;

/// What a [`Row`] is compared with.
#[derive(Clone, Copy)]
pub struct Baseline {
    /// The name in reports.
    pub name: &'static str,
    /// Whether it is another tool. Only such rows are published.
    pub is_external: bool,
    /// The lowest ratio that passes `--check`.
    pub minimum: Option<f64>,
}

impl Baseline {
    /// Another library or program.
    pub const fn external(name: &'static str) -> Self {
        Self { name, is_external: true, minimum: None }
    }

    /// Our own code, on another input or with other options.
    pub const fn internal(name: &'static str) -> Self {
        Self { name, is_external: false, minimum: None }
    }

    /// Sets the `minimum`.
    #[must_use]
    pub fn with_minimum(self, minimum: impl Into<Option<f64>>) -> Self {
        Self { minimum: minimum.into(), ..self }
    }
}

/// One comparison in one run.
pub struct Row {
    /// What was measured.
    pub operation: String,
    /// What it was measured on.
    pub input: String,
    /// What it is compared with.
    pub baseline: Baseline,
    /// Our cost, in `unit`.
    pub cost: f64,
    /// The baseline's cost, in `unit`.
    pub baseline_cost: f64,
    /// Such as `ns`.
    pub unit: &'static str,
    /// The number of inputs on which the baseline's result is not the expected one, if compared.
    pub difference_count: Option<usize>,
}

impl Row {
    /// The baseline's cost divided by ours.
    fn compute_ratio(&self) -> f64 {
        self.baseline_cost / self.cost
    }

    fn key(&self) -> [&str; 3] {
        [&self.operation, &self.input, self.baseline.name]
    }
}

/// The rows of all runs.
#[derive(Default)]
pub struct Report {
    /// For each comparison, its rows sorted by ratio. None is empty.
    comparisons: Vec<Vec<Row>>,
}

impl Report {
    /// Adds the `row` of one run.
    pub fn record(&mut self, row: Row) {
        match self.comparisons.iter_mut().find(|runs| runs[0].key() == row.key()) {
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

    /// A table of the rows for which `is_selected` is true.
    pub(crate) fn format_table(&self, is_selected: impl Fn(&Row) -> bool) -> String {
        let rows: Vec<_> = self.iterate_median_rows().filter(|row| is_selected(row)).collect();
        let has_differences = rows.iter().any(|row| row.difference_count.is_some());
        let (heading, alignment) =
            if has_differences { (" baseline differs |", "--:|") } else { ("", "") };
        let mut table = format!(
            "| operation | input | baseline | ours | baseline's | ratio |{heading}\n\
             |---|---|---|--:|--:|--:|{alignment}\n"
        );
        for row in rows {
            let Row { cost, baseline_cost, unit, .. } = row;
            let differences = match row.difference_count {
                Some(count) => format!(" {count} |"),
                None if has_differences => " |".into(),
                None => String::new(),
            };
            let _ = writeln!(
                table,
                "| {} | {cost:.1} {unit} | {baseline_cost:.1} {unit} | {:.2}x |{differences}",
                row.key().join(" | "),
                row.compute_ratio()
            );
        }
        table
    }

    /// Prints each row that has a minimum, and fails if the median ratio of one is below it.
    pub(crate) fn check_minimums(&self) -> Result<()> {
        println!("| operation | input | baseline | ratio | minimum |\n|---|---|---|--:|--:|");
        let mut miss_count = 0;
        for row in self.iterate_median_rows() {
            let Some(minimum) = row.baseline.minimum else { continue };
            let ratio = row.compute_ratio();
            let remark = if ratio < minimum { " (missed)" } else { "" };
            println!("| {} | {ratio:.2}x | {minimum}x{remark} |", row.key().join(" | "));
            miss_count += usize::from(ratio < minimum);
        }
        (miss_count == 0).ok_or_else(|| format!("rows below their minimum: {miss_count}").into())
    }
}
