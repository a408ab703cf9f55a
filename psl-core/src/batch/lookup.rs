//! The loop of a batch lookup.

use alloc::string::String;
use core::hint::cold_path;

use psl_rules::Error;
use psl_rules::host::{AsciiName, InstructionSet};

use super::options::BatchOptions;
use super::rows::{BatchBuffer, BatchRows, RowOffsets};
use crate::input::Location;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};

impl<M: Matcher> List<M> {
    /// Implements [`lookup_batch`](Self::lookup_batch).
    #[inline(always)]
    pub(crate) fn lookup_rows<'a>(
        &self,
        rows: &'a [&'a str],
        options: BatchOptions,
        buffer: &'a mut BatchBuffer,
    ) -> BatchRows<'a> {
        let (results, text) = buffer.prepare(rows.len());
        let has_bare_names = options == BatchOptions::new(InputKind::Host);
        InstructionSet::dispatch(
            self,
            rows,
            #[inline(always)]
            |cpu, list, rows| {
                for (row, result) in rows.iter().zip(results) {
                    if has_bare_names
                        && let Some(name) = AsciiName::parse_fast::<false>(row.as_bytes(), cpu)
                    {
                        *result = Ok(RowOffsets::new(name, list.find_parts(name)));
                    } else {
                        cold_path();
                        *result = list.lookup_row(row, options, text);
                    }
                }
            },
        );
        buffer.iterate(rows, self.matcher.tld_match())
    }

    /// Looks up any `row`. A host that does not appear verbatim in `row` is appended to `text`.
    #[inline(never)]
    fn lookup_row(
        &self,
        row: &str,
        options: BatchOptions,
        text: &mut String,
    ) -> Result<RowOffsets, Error> {
        let (text_length, mut location) = (text.len(), Location::default());
        let result = InstructionSet::dispatch(
            self,
            row.as_bytes(),
            #[inline(always)]
            |cpu, list, row| {
                list.read_host(
                    (row, options.kind),
                    cpu,
                    text,
                    &mut location,
                    #[inline(always)]
                    |name| list.find_row_offsets(name, options.icann_only),
                )
            },
        );
        let host = result?;
        let is_in_buffer = host.verbatim.is_none();
        let host_start = if is_in_buffer { text_length } else { location.host_range.start };
        Ok(RowOffsets { is_in_buffer, host_start, ..host.value })
    }

    #[inline(always)]
    fn find_row_offsets(&self, name: AsciiName<'_>, icann_only: bool) -> RowOffsets {
        if icann_only && let Some(result) = self.matcher.match_name(name).to_icann_only() {
            return RowOffsets::new(
                name,
                (result, name.find_part_offsets(result.all().label_count)),
            );
        }
        RowOffsets::new(name, self.find_parts(name))
    }
}
