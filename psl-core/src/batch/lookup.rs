//! The loop of a batch lookup.

use alloc::string::String;

use psl_rules::host::{AsciiName, InstructionSet};
use psl_rules::{Error, ErrorKind};

use super::options::BatchOptions;
use super::rows::{BatchBuffer, BatchRows, RowOffsets};
use crate::fast_path::accepts_bare_name;
use crate::input::CanonicalHost;
use crate::input_kind::InputKind;
use crate::list::{List, Matcher};
use crate::plain::{PlainHost, scan_plain_input};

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
                // This loop is the next one with constant options.
                if options == BatchOptions::new(InputKind::Host) {
                    for (row, result) in pairs {
                        list.lookup_row(row, BatchOptions::new(InputKind::Host), cpu, text, result);
                    }
                    return;
                }
                for (row, result) in pairs {
                    list.lookup_row(row, options, cpu, text, result);
                }
            },
        );
        buffer.iterate(rows, self.matcher.tld_match())
    }

    #[inline(always)]
    fn lookup_row(
        &self,
        row: &[u8],
        options: BatchOptions,
        cpu: InstructionSet,
        text: &mut String,
        result: &mut Result<RowOffsets, Error>,
    ) {
        #[cfg(feature = "url")]
        if crate::fast_path::may_be_url(row, options.kind)
            && let Some((host, name)) = crate::fast_path::scan_url_fast(row, cpu)
        {
            *result =
                Ok(self.find_row_offsets(name, options.icann_only).locate(Some(host), row, 0));
            return;
        }
        match AsciiName::parse_fast::<false>(row, cpu) {
            Some(name) if accepts_bare_name(options.kind) => {
                *result = Ok(self.find_row_offsets(name, options.icann_only))
            }
            _ => self.lookup_any_row(row, options, text, result),
        }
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
        let plain_host = InstructionSet::dispatch(
            options.kind,
            row,
            #[inline(always)]
            |cpu, kind, row| scan_plain_input(row, kind, cpu),
        );
        let host = match plain_host {
            Some(PlainHost { token, scanned: Some(scanned) }) => {
                Ok(CanonicalHost::from_token(token, scanned.into(), text))
            }
            Some(_) => Err(ErrorKind::IpAddress.into()),
            None => self.read_host(row, options.kind, text, &mut (0..0)),
        };
        *result = host.map(|host| {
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
