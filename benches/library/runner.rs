//! Times implementations on a corpus, and checks their results.

use psl_benches::release::RELEASE_NAME;
use psl_benches::{
    CommonArguments, Corpus, Report, Row, SpeedupTarget, measure_medians, measure_seconds,
};
use psl_core::{BatchBuffer, BatchOptions, BatchRow, InputKind};

use crate::operations::apply_to_all;

const SAMPLE_COUNT: usize = 21;
const ROWS_PER_BATCH: usize = 1024;

/// The target against the baseline release, with a margin for noise.
pub const NO_REGRESSION: SpeedupTarget = SpeedupTarget::new(0.9, 0.0);

/// Stores a number for each input, and returns the seconds that it took.
type TimedPass<'a> = dyn Fn(&[&str], &mut [u16]) -> f64 + 'a;

pub struct Implementation<'a> {
    name: &'static str,
    run_pass: Box<TimedPass<'a>>,
}

impl<'a> Implementation<'a> {
    /// Calls `operation` once for each input.
    pub fn new(name: &'static str, operation: impl Fn(&str) -> usize + 'a) -> Self {
        Self::self_timed(name, move |inputs, results| {
            measure_seconds(|| apply_to_all(&operation, inputs, results))
        })
    }

    /// Looks the inputs up in batches, and calls `measure` for each valid row.
    pub fn from_batch(
        name: &'static str,
        kind: InputKind,
        measure: impl Fn(BatchRow) -> usize + 'a,
    ) -> Self {
        Self::self_timed(name, move |inputs, results| {
            measure_seconds(|| {
                let mut buffer = BatchBuffer::new();
                for (inputs, results) in
                    inputs.chunks(ROWS_PER_BATCH).zip(results.chunks_mut(ROWS_PER_BATCH))
                {
                    let rows = psl_core::lookup_batch(inputs, BatchOptions::new(kind), &mut buffer);
                    for (row, result) in rows.zip(results) {
                        *result = row.map_or(0, &measure) as u16;
                    }
                }
            })
        })
    }

    pub fn self_timed(
        name: &'static str,
        run_pass: impl Fn(&[&str], &mut [u16]) -> f64 + 'a,
    ) -> Self {
        Self { name, run_pass: Box::new(run_pass) }
    }
}

/// An implementation to compare with, unless it is unavailable, and the targets against it.
pub type Baseline<'a> = (Option<&'a Implementation<'a>>, SpeedupTarget);

pub struct Runner<'a> {
    pub arguments: &'a CommonArguments,
    pub report: &'a mut Report,
}

impl Runner<'_> {
    /// Times `subject` and `baselines` on `corpus`. Panics if a result of `subject` is not `expected`.
    pub fn compare(
        &mut self,
        corpus: &Corpus,
        expected: impl Fn(&str) -> usize,
        subject: &Implementation,
        baselines: &[Baseline],
    ) {
        let inputs = corpus.lines();
        if inputs.is_empty() || !self.arguments.matches_filter(subject.name, &corpus.name) {
            return;
        }
        let expected: Vec<u16> = inputs.iter().map(|input| expected(input) as u16).collect();
        let available =
            baselines.iter().filter_map(|&(baseline, target)| Some((baseline?, target)));
        let (releases, libraries): (Vec<_>, Vec<_>) =
            available.partition(|(baseline, _)| baseline.name == RELEASE_NAME);
        self.compare_group(corpus, &expected, subject, &libraries);
        // The release's process warms its caches with one pass, so the subject gets one too.
        let warmed = Implementation::self_timed(subject.name, |inputs, results| {
            (subject.run_pass)(inputs, results);
            (subject.run_pass)(inputs, results)
        });
        self.compare_group(corpus, &expected, &warmed, &releases);
    }

    fn compare_group(
        &mut self,
        corpus: &Corpus,
        expected: &[u16],
        subject: &Implementation,
        baselines: &[(&Implementation, SpeedupTarget)],
    ) {
        if baselines.is_empty() {
            return;
        }
        let inputs = corpus.lines();
        let mut implementations = vec![subject];
        implementations.extend(baselines.iter().map(|&(baseline, _)| baseline));
        let mut results = vec![vec![0; inputs.len()]; implementations.len()];
        let sample_count = if self.arguments.quick { 1 } else { SAMPLE_COUNT };
        let nanoseconds = measure_medians(sample_count, implementations.len(), |index| {
            (implementations[index].run_pass)(&inputs, &mut results[index]) * 1e9
                / inputs.len() as f64
        });

        let count_differences =
            |index: usize| results[index].iter().zip(expected).filter(|(a, b)| a != b).count();
        assert_eq!(
            count_differences(0),
            0,
            "wrong results from {} on {}",
            subject.name,
            corpus.name
        );
        for (index, &(baseline, target)) in (1..).zip(baselines) {
            self.report.record(Row {
                operation: subject.name.into(),
                input: corpus.name.clone(),
                baseline: baseline.name.into(),
                cost: nanoseconds[0],
                baseline_cost: nanoseconds[index],
                unit: "ns",
                target,
                difference_count: count_differences(index),
            });
        }
    }
}
