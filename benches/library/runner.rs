//! Times implementations on a corpus, and checks their results.

use std::hint::black_box;

use psl_benches::{
    Baseline, CommonArguments, Corpus, Report, Row, measure_medians, measure_seconds,
};
use psl_core::{BatchBuffer, BatchOptions, BatchRow, InputKind};

const SAMPLE_COUNT: usize = 15;
const ROWS_PER_BATCH: usize = 256;

/// Computes a number for each input, and returns their sum.
type Pass<'a> = dyn Fn(&[&str]) -> usize + 'a;

pub struct Implementation<'a> {
    name: &'static str,
    run_pass: Box<Pass<'a>>,
}

impl<'a> Implementation<'a> {
    /// Calls `operation` once for each input.
    pub fn new(name: &'static str, operation: impl Fn(&str) -> usize + 'a) -> Self {
        Self::from_pass(name, move |inputs| {
            let mut sum = 0;
            for input in inputs {
                sum += operation(input);
            }
            sum
        })
    }

    /// Looks the inputs up in batches, and calls `measure` for each valid row.
    pub fn from_batch(
        name: &'static str,
        kind: InputKind,
        measure: impl Fn(BatchRow) -> usize + 'a,
    ) -> Self {
        Self::from_pass(name, move |inputs| {
            let (mut buffer, mut sum) = (BatchBuffer::new(), 0);
            for inputs in inputs.chunks(ROWS_PER_BATCH) {
                for row in psl_core::lookup_batch(inputs, BatchOptions::new(kind), &mut buffer) {
                    sum += row.map_or(0, &measure);
                }
            }
            sum
        })
    }

    pub fn from_pass(name: &'static str, run_pass: impl Fn(&[&str]) -> usize + 'a) -> Self {
        Self { name, run_pass: Box::new(run_pass) }
    }

    /// This implementation as another library's.
    pub fn to_external(&self, minimum: impl Into<Option<f64>>) -> Reference<'_> {
        let baseline = Baseline::external(self.name).with_minimum(minimum);
        Reference { implementation: self, baseline, corpus: None }
    }

    /// This implementation as our own, which runs on `corpus`.
    pub fn to_internal<'b>(&'b self, name: &'static str, corpus: &'b Corpus) -> Reference<'b> {
        Reference { implementation: self, baseline: Baseline::internal(name), corpus: Some(corpus) }
    }

    fn count_differences(&self, inputs: &[&str], expected: &[usize]) -> usize {
        let results = inputs.iter().map(|&input| (self.run_pass)(&[input]));
        results.zip(expected).filter(|(actual, expected)| actual != *expected).count()
    }
}

/// An implementation to compare with.
pub struct Reference<'a> {
    implementation: &'a Implementation<'a>,
    baseline: Baseline,
    /// Its own inputs. If it is `None`, it gets those of the subject, and its results are compared.
    corpus: Option<&'a Corpus>,
}

pub struct Runner<'a> {
    pub arguments: &'a CommonArguments,
    pub report: &'a mut Report,
}

impl Runner<'_> {
    /// Times `subject` and `references` on `corpus`. Panics if a result of `subject` is not `expected`.
    pub fn compare(
        &mut self,
        corpus: &Corpus,
        expected: impl Fn(&str) -> usize,
        subject: &Implementation,
        references: &[Reference],
    ) {
        let inputs = corpus.lines();
        if inputs.is_empty() || !self.arguments.matches_filter(subject.name, &corpus.name) {
            return;
        }
        let expected: Vec<usize> = inputs.iter().map(|input| expected(input)).collect();
        assert_eq!(
            (subject.count_differences(&inputs, &expected), (subject.run_pass)(&inputs)),
            (0, expected.iter().sum()),
            "the count of wrong results and the sum of {} on {}",
            subject.name,
            corpus.name
        );

        let mut passes = vec![(subject, corpus.lines())];
        for reference in references {
            passes.push((reference.implementation, reference.corpus.unwrap_or(corpus).lines()));
        }
        let sample_count = if self.arguments.quick { 1 } else { SAMPLE_COUNT };
        let seconds = measure_medians(sample_count, passes.len(), |index| {
            let (implementation, inputs) = &passes[index];
            measure_seconds(|| _ = black_box((implementation.run_pass)(inputs)))
                / inputs.len() as f64
        });

        let (unit, scale) = if seconds[0] < 1e-4 { ("ns", 1e9) } else { ("ms", 1e3) };
        for (reference, baseline_seconds) in references.iter().zip(&seconds[1..]) {
            let count_differences =
                || reference.implementation.count_differences(&inputs, &expected);
            self.report.record(Row {
                operation: subject.name.into(),
                input: corpus.name.clone(),
                baseline: reference.baseline,
                cost: seconds[0] * scale,
                baseline_cost: baseline_seconds * scale,
                unit,
                difference_count: reference.corpus.is_none().then(count_differences),
            });
        }
    }
}
