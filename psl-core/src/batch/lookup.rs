//! The loop of a batch lookup.

use alloc::string::String;

use psl_rules::Error;
use psl_rules::host::{AsciiName, InstructionSet};

use super::options::BatchOptions;
use super::rows::{BatchBuffer, BatchRows, RowOffsets};
use crate::input::CanonicalHost;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};
use crate::plain::{PlainHost, may_be_bare_name, scan_plain_input};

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
        InstructionSet::dispatch(
            self,
            rows,
            #[inline(always)]
            |cpu, list, rows| {
                let pairs = rows.iter().map(|row| row.as_bytes()).zip(results);
                // Bare names need no tokenizer.
                if options == BatchOptions::new(InputKind::Host) {
                    for (row, result) in pairs {
                        match AsciiName::parse_fast::<false>(row, cpu) {
                            Some(name) => *result = Ok(list.find_row_offsets(name, false)),
                            None => list.lookup_any_row(row, options, text, result),
                        }
                    }
                    return;
                }
                for (row, result) in pairs {
                    if may_be_bare_name(row, options.kind)
                        && let Some(name) = AsciiName::parse_fast::<false>(row, cpu)
                    {
                        *result = Ok(list.find_row_offsets(name, options.icann_only));
                        continue;
                    }
                    let Some(PlainHost { token, scanned: Some(scanned) }) =
                        scan_plain_input(row, options.kind, cpu)
                    else {
                        list.lookup_any_row(row, options, text, result);
                        continue;
                    };
                    let (offsets, text_length) =
                        (list.find_row_offsets(scanned.name, options.icann_only), text.len());
                    let host = CanonicalHost::from_token(token, scanned.into(), text);
                    *result = Ok(offsets.locate(host.verbatim, row, text_length));
                }
            },
        );
        buffer.iterate(rows, self.matcher.tld_match())
    }

    /// Looks up any `row`. A host that does not appear verbatim in `row` is appended to `text`.
    #[cold]
    #[inline(never)]
    fn lookup_any_row(
        &self,
        row: &[u8],
        options: BatchOptions,
        text: &mut String,
        result: &mut Result<RowOffsets, Error>,
    ) {
        let text_length = text.len();
        *result = self.read_host(row, options.kind, text, &mut (0..0)).map(|host| {
            let name = host.shape.to_ascii_name(host.verbatim.unwrap_or(&text[text_length..]));
            self.find_row_offsets(name, options.icann_only).locate(host.verbatim, row, text_length)
        });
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
