//! The loops of a batch lookup.
//!
//! A single lookup spends much of its time on one mispredicted branch: whether the prefilter passed
//! the name. A batch replaces that branch with a bit mask. The first pass scans every row and gives it
//! a one-label suffix, the second sets a bit for each name that the prefilter passes, and the third
//! matches those names. The first two are separate loops because the processor overlaps more
//! iterations of a short dependency chain.

use alloc::string::String;
use core::hint::cold_path;

use psl_rules::Error;
use psl_rules::host::{AsciiName, InstructionSet, append_canonical, scan_canonical};
use psl_rules::matcher::SuffixKey;

use super::options::BatchOptions;
use super::rows::{BatchBuffer, BatchRows, RowOffsets};
use crate::input::scan_input;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

/// A bit for each row of a chunk.
type RowMask = u64;

/// The number of rows that each pass handles at a time.
const CHUNK_ROW_COUNT: usize = RowMask::BITS as usize;

type RowResult = Result<RowOffsets, Error>;

/// A row's input to the second and third pass.
#[derive(Clone, Copy)]
struct PendingRow<'a> {
    /// `None` if the row's result is final. `key` is then arbitrary.
    name: Option<AsciiName<'a>>,
    key: SuffixKey,
}

impl<M: Matcher> List<M> {
    /// [`lookup_batch`](crate::lookup_batch) under this list.
    #[inline(always)]
    pub fn lookup_batch<'a>(
        &self,
        rows: &'a [&'a str],
        options: BatchOptions,
        buffer: &'a mut BatchBuffer,
    ) -> BatchRows<'a> {
        let (results, text) = buffer.prepare(rows.len());
        InstructionSet::dispatch(
            self,
            rows,
            #[inline(always)]
            |cpu, list, rows| {
                let mut pending_rows =
                    [PendingRow { name: None, key: const { SuffixKey::new(b"a") } };
                        CHUNK_ROW_COUNT];
                let chunks = rows.chunks(CHUNK_ROW_COUNT).zip(results.chunks_mut(CHUNK_ROW_COUNT));
                for (rows, results) in chunks {
                    let pending_rows = &mut pending_rows[..rows.len()];
                    // The constant argument specializes the loop for bare names.
                    match options.kind {
                        InputKind::Host => list.scan_rows(
                            rows,
                            #[inline(always)]
                            |row| scan_input(row, InputKind::Host, cpu),
                            options,
                            results,
                            text,
                            pending_rows,
                        ),
                        kind => list.scan_rows(
                            rows,
                            #[inline(always)]
                            |row| scan_input(row, kind, cpu),
                            options,
                            results,
                            text,
                            pending_rows,
                        ),
                    }
                    let mut passed_rows = list.filter_rows(pending_rows);
                    while let Some(index) = passed_rows.lowest_one() {
                        // Clears the lowest set bit.
                        passed_rows &= passed_rows - 1;
                        let index = index as usize;
                        let PendingRow { name, key } = pending_rows[index];
                        if let (Some(name), Ok(offsets)) = (name, &mut results[index]) {
                            *offsets = list.locate_parts(name, key, offsets.host_start, options);
                        }
                    }
                }
            },
        );
        buffer.iterate(rows)
    }

    /// Writes a result for each of `rows`. It assumes a one-label suffix if it leaves a name in
    /// `pending_rows`.
    #[inline(always)]
    fn scan_rows<'a>(
        &self,
        rows: &[&'a str],
        scan_row: impl Fn(&'a str) -> Option<(usize, AsciiName<'a>)>,
        options: BatchOptions,
        results: &mut [RowResult],
        text: &mut String,
        pending_rows: &mut [PendingRow<'a>],
    ) {
        for ((row, result), pending_row) in rows.iter().zip(results).zip(pending_rows) {
            let Some((host_start, name)) = scan_row(row) else {
                cold_path();
                *result = self.lookup_row_slow(row, options, text);
                pending_row.name = None;
                continue;
            };
            *pending_row = PendingRow { name: Some(name), key: SuffixKey::from_two_labels(name) };
            *result = Ok(RowOffsets::new(name, host_start, 1));
        }
    }

    /// A bit mask of the `pending_rows` that the prefilter passes.
    #[inline(always)]
    fn filter_rows(&self, pending_rows: &[PendingRow<'_>]) -> RowMask {
        // A local copy lets the compiler keep the prefilter in registers.
        let matcher = self.matcher.clone();
        let mut passed_rows = 0;
        for row in pending_rows.iter().rev() {
            passed_rows =
                passed_rows << 1 | RowMask::from(matcher.may_match_multi_label_rule(row.key));
        }
        passed_rows
    }

    /// Looks up any `row`. A host that does not appear verbatim in `row` is appended to `text`.
    #[inline(never)]
    fn lookup_row_slow(&self, row: &str, options: BatchOptions, text: &mut String) -> RowResult {
        let locate_parts = |name: AsciiName<'_>, host_start| {
            self.locate_parts(name, SuffixKey::from_two_labels(name), host_start, options)
        };
        if options.kind.accepts_bare_name()
            && let Some(scanned) = scan_canonical(row)
        {
            return Ok(locate_parts(scanned.name, 0));
        }
        self.find_host_and_then(row, options.kind, |host| {
            if let Some(range) = row.substr_range(&host)
                && let Some(scanned) = scan_canonical(&host)
            {
                return Ok(locate_parts(scanned.name, range.start));
            }
            let host_start = text.len();
            let result = append_canonical(&host, text).map(|scanned| RowOffsets {
                is_in_buffer: true,
                ..locate_parts(scanned.name, host_start)
            });
            result.inspect_err(|_| text.truncate(host_start))
        })
    }

    #[inline(always)]
    fn locate_parts(
        &self,
        name: AsciiName<'_>,
        key: SuffixKey,
        host_start: usize,
        options: BatchOptions,
    ) -> RowOffsets {
        let suffix_label_count = if options.icann_only {
            self.count_icann_suffix_labels(name)
        } else {
            self.matcher.match_multi_label_rule(name, key).all().label_count
        };
        RowOffsets::new(name, host_start, suffix_label_count)
    }

    #[inline(never)]
    fn count_icann_suffix_labels(&self, name: AsciiName<'_>) -> u8 {
        let result = self.matcher.match_name(name);
        result.icann().unwrap_or(result.all()).label_count
    }
}
