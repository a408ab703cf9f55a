//! The path from a value to its record.

use std::borrow::{Borrow, Cow};

use bstr::ByteSlice;
use psl_core::__private::CHUNK_ROW_COUNT;
use psl_core::limits::MAX_INPUT_BYTES;
use psl_core::{Domain, ErrorKind, Extraction, InputKind, RuntimeList};
use psl_rules::contains_byte;
use psl_rules::host::InstructionSet;

use crate::clean::{rewrite_value, strip_decoration, trim_value};
use crate::context::check_context;
use crate::error::ValueError;
use crate::host::Host;
use crate::line::Line;
use crate::options::{Cleaning, Options, OptionsError};
use crate::record::{Address, Record};

/// Finds the host in values, under one list and one set of [`Options`].
///
/// It has no mutable state, so threads can share it. `L` is a `RuntimeList` or a reference to one.
#[derive(Clone, Debug)]
pub struct Extractor<L = RuntimeList> {
    list: L,
    options: Options,
}

/// The text that a record borrows if its value is not plain. A batch reuses it.
#[derive(Default)]
struct Buffers {
    plain_host: String,
    host: String,
    value: Vec<u8>,
}

impl<L: Borrow<RuntimeList>> Extractor<L> {
    /// Validates `options` for `list`.
    ///
    /// # Errors
    ///
    /// `options.icann_only` is set, and `list` has no sections.
    #[inline]
    pub fn new(list: L, options: Options) -> Result<Self, OptionsError> {
        if options.icann_only && list.borrow().info().icann_rules().is_none() {
            return Err(OptionsError::NoSections);
        }
        Ok(Self { list, options })
    }

    /// The list that values are matched against.
    pub fn list(&self) -> &RuntimeList {
        self.list.borrow()
    }

    /// The options that the extractor was built with.
    pub fn options(&self) -> Options {
        self.options
    }

    /// Finds the host in `value`. Only the host must be UTF-8.
    #[inline]
    pub fn extract<'a>(&self, value: &'a [u8]) -> Record<'a> {
        let extractor = self.to_borrowed();
        match self.list().extract_fast(value, self.options.input_kind) {
            Some(domain) => extractor.build_host_record(domain, &[]),
            None => extractor.read_plain(value, None).unwrap_or_else(|| {
                extractor.clean_and_read(value, &mut Buffers::default()).into_owned()
            }),
        }
    }

    /// Calls `callback` with the index and the record of each of `values`, in order.
    ///
    /// Each record equals that of [`extract`](Self::extract), but the batch reuses the memory for
    /// converted names, so ordinary values cause no allocation.
    #[inline]
    pub fn extract_batch<'v>(
        &self,
        values: impl IntoIterator<Item = &'v [u8]>,
        mut callback: impl FnMut(usize, &Record<'_>),
    ) {
        let (extractor, kind) = (self.to_borrowed(), self.options.input_kind);
        let (mut host_buffer, mut buffers) = (String::new(), Buffers::default());
        let (mut values, mut index) = (values.into_iter().fuse(), 0);
        let (mut chunk, mut matches) = ([&[][..]; CHUNK_ROW_COUNT], [None; CHUNK_ROW_COUNT]);
        loop {
            let mut row_count = 0;
            for (row, value) in chunk.iter_mut().zip(&mut values) {
                (*row, row_count) = (value, row_count + 1);
            }
            if row_count == 0 {
                return;
            }
            extractor.list.match_rows_fast(&chunk[..row_count], kind, &mut matches);
            for (&value, fast_match) in chunk[..row_count].iter().zip(&matches) {
                let record = match *fast_match {
                    Some(fast_match) => extractor
                        .build_host_record(extractor.list.build_matched_domain(fast_match), &[]),
                    None => extractor.read_value(value, &mut host_buffer, &mut buffers),
                };
                callback(index, &record);
                index += 1;
                // It borrows all of its text, so this only saves the tests for owned text.
                std::mem::forget(record);
            }
        }
    }

    #[inline]
    fn to_borrowed(&self) -> Extractor<&RuntimeList> {
        Extractor { list: self.list(), options: self.options }
    }
}

impl Extractor<&RuntimeList> {
    /// Reads any `value`. The record is built where the caller reads it, because a copy would stall.
    #[inline(never)]
    fn read_value<'a>(
        &self,
        value: &'a [u8],
        host_buffer: &'a mut String,
        buffers: &'a mut Buffers,
    ) -> Record<'a> {
        InstructionSet::dispatch(
            (self, host_buffer),
            (value, buffers),
            #[inline(always)]
            |cpu, (extractor, host_buffer), (value, buffers)| match extractor.list.extract_plain(
                value,
                extractor.options.input_kind,
                Some(host_buffer),
                cpu,
            ) {
                Some(extraction) => extractor.build_record(value, extraction, &[]),
                None => extractor.clean_and_read(value, buffers),
            },
        )
    }

    /// Reads `value` if it is plain: of a common form, and with nothing to clean.
    #[inline]
    fn read_plain<'a>(
        &self,
        value: &'a [u8],
        buffer: Option<&'a mut String>,
    ) -> Option<Record<'a>> {
        InstructionSet::dispatch(
            (self, buffer),
            value,
            #[inline(always)]
            |cpu, (extractor, buffer), value| {
                let extraction = extractor.list.extract_plain(
                    value,
                    extractor.options.input_kind,
                    buffer,
                    cpu,
                )?;
                Some(extractor.build_record(value, extraction, &[]))
            },
        )
    }

    /// Reads a `value` that is not plain.
    #[inline(never)]
    fn clean_and_read<'a>(&self, value: &'a [u8], buffers: &'a mut Buffers) -> Record<'a> {
        let kind = self.options.input_kind;
        let text = match self.options.cleaning {
            Cleaning::None => return self.read(value, kind, &mut buffers.host),
            // Trimming must not bring a truncated value under the limit.
            _ if value.len() > MAX_INPUT_BYTES => {
                return Record::Error(ErrorKind::InputTooLong.into());
            }
            Cleaning::Values => trim_value(value),
            Cleaning::Lines => match read_line(trim_value(value)) {
                Ok(text) => text,
                Err(error) => return Record::Error(error),
            },
        };
        if text.len() < value.len() {
            if let Some(domain) = self.list.extract_fast(text, kind) {
                return self.build_host_record(domain, &[]);
            }
            if let Some(record) = self.read_plain(text, Some(&mut buffers.plain_host)) {
                return record;
            }
        }
        let mut text = strip_decoration(text);
        if rewrite_value(text, &mut buffers.value) {
            text = &buffers.value;
        }
        match self.find_pattern_name(text) {
            Some(name) => self.read(name, InputKind::Host, &mut buffers.host),
            None => self.read(text, kind, &mut buffers.host),
        }
    }

    /// Reads `text` without changing it.
    #[inline(never)]
    fn read<'a>(&self, text: &'a [u8], kind: InputKind, buffer: &'a mut String) -> Record<'a> {
        let extraction = self.list.extract_any(text, kind, Some(buffer));
        let has_host = extraction
            .result
            .as_ref()
            .err()
            .is_none_or(|error| error.kind() == ErrorKind::IpAddress);
        if has_host
            && self.options.cleaning != Cleaning::None
            && let Err(error) = check_context(
                text,
                extraction.host_range.clone(),
                extraction.is_printable,
                self.options,
            )
        {
            return Record::Error(error);
        }
        let ignored_length = if kind == InputKind::Dns { extraction.host_range.start } else { 0 };
        self.build_record(text, extraction, &text[..ignored_length])
    }

    /// Applies the options to the `extraction` from `text`.
    #[inline(always)]
    fn build_record<'a>(
        &self,
        text: &'a [u8],
        extraction: Extraction<'a>,
        ignored_labels: &'a [u8],
    ) -> Record<'a> {
        match extraction.result {
            Ok(domain) => self.build_host_record(domain, ignored_labels),
            Err(error) if error.kind() == ErrorKind::IpAddress => {
                Record::Address(Address(Cow::Borrowed(&text[extraction.host_range])))
            }
            Err(error) => Record::Error(error.into()),
        }
    }

    #[inline(always)]
    fn build_host_record<'a>(&self, domain: Domain<'a>, ignored_labels: &'a [u8]) -> Record<'a> {
        let Options { icann_only, unicode, strict, .. } = self.options;
        if strict && !domain.has_known_tld() {
            return Record::Error(ValueError::UnknownTld);
        }
        Record::Host(Host {
            domain,
            ignored_labels: Cow::Borrowed(ignored_labels),
            icann_only,
            unicode,
        })
    }

    /// Returns the labels after the last wildcard of a `pattern` such as `https://edge-*.example.com`,
    /// if they include the registrable domain. A raw DNS name is no pattern.
    fn find_pattern_name<'a>(&self, pattern: &'a [u8]) -> Option<&'a [u8]> {
        (contains_byte(pattern, |byte| byte == b'*') && self.options.input_kind != InputKind::Dns)
            .then_some(())?;
        // A letter is valid in a scheme and in a label, and keeps every offset.
        let example = pattern.replace("*", "q");
        let Extraction { result, host_range, is_printable, .. } =
            self.list.extract_bytes(&example, self.options.input_kind, None);
        let domain = result.ok()?;
        check_context(&example, host_range.clone(), is_printable, self.options).ok()?;
        let host = &pattern[host_range];
        let Some((_, after_wildcard)) = host.rsplit_once_str("*") else { return Some(host) };
        let name = after_wildcard.split_once_str(".")?.1;
        let name_length = self.list.parse(name.to_str().ok()?).ok()?.as_str().len();
        let parts = domain.icann().filter(|_| self.options.icann_only).unwrap_or(domain.parts());
        (parts.registrable_domain()?.len() <= name_length).then_some(name)
    }
}

/// Returns the one name or value of a trimmed `line`.
fn read_line(line: &[u8]) -> Result<&[u8], ValueError> {
    let value = Line::parse(line).select_value();
    // In a file of LFs, the text after a stray CR may be another line, which must not be dropped.
    let is_whole_line = value.is_ok_and(|value| value.len() == line.len());
    if !is_whole_line && contains_byte(line, |byte| byte == b'\r') {
        Err(ValueError::SeveralValues)
    } else {
        value
    }
}
