//! Interleaved measurement.

use std::time::Instant;

/// The wall-clock seconds that `operation` takes.
pub fn measure_seconds(operation: impl FnOnce()) -> f64 {
    let start = Instant::now();
    operation();
    start.elapsed().as_secs_f64()
}

/// The median of `sample_count` values of `measure(index)`, for each `index` below
/// `implementation_count`. The implementations take turns, so that they share any slow period.
pub fn measure_medians(
    sample_count: usize,
    implementation_count: usize,
    mut measure: impl FnMut(usize) -> f64,
) -> Vec<f64> {
    let mut samples = vec![Vec::new(); implementation_count];
    for _ in 0..sample_count {
        for (index, samples) in samples.iter_mut().enumerate() {
            samples.push(measure(index));
        }
    }
    let find_median = |mut samples: Vec<f64>| {
        samples.sort_by(f64::total_cmp);
        samples[samples.len() / 2]
    };
    samples.into_iter().map(find_median).collect()
}
