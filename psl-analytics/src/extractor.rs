//! The path from a value to its record.

use std::borrow::{Borrow, Cow};

use bstr::ByteSlice;
use psl_core::limits::MAX_INPUT_BYTES;
use psl_core::{ErrorKind, Extraction, InputKind, RuntimeList};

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

/// The text that a record borrows if its value does not have it verbatim. A batch reuses it.
#[derive(Default)]
struct Buffers {
    host: String,
    repair: RepairBuffers,
}

#[derive(Default)]
struct RepairBuffers {
    value: Vec<u8>,
    host: String,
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
        self.to_borrowed().extract_value(value, None)
    }

    /// Calls `callback` with the index and the record of each of `values`, in order.
    ///
    /// Each record equals that of [`extract`](Self::extract), but the batch reuses the memory for
    /// converted names, so ordinary values cause no allocation.
    #[inline]
    pub fn extract_batch<'v>(
        &self,
        values: impl IntoIterator<Item = &'v [u8]>,
        mut callback: impl FnMut(usize, Record<'_>),
    ) {
        let (extractor, mut buffers) = (self.to_borrowed(), Buffers::default());
        for (index, value) in values.into_iter().enumerate() {
            callback(index, extractor.extract_value(value, Some(&mut buffers)));
        }
    }

    #[inline]
    fn to_borrowed(&self) -> Extractor<&RuntimeList> {
        Extractor { list: self.list(), options: self.options }
    }
}

impl Extractor<&RuntimeList> {
    /// Reads the trimmed `value` as it is, and repairs it only if that fails, which is rare.
    #[inline]
    fn extract_value<'a>(&self, value: &'a [u8], buffers: Option<&'a mut Buffers>) -> Record<'a> {
        let text = match self.trim(value) {
            Ok(text) => text,
            Err(error) => return Record::Error(error),
        };
        let (host_buffer, repair_buffers) =
            buffers.map(|buffers| (&mut buffers.host, &mut buffers.repair)).unzip();
        self.read(text, self.options.input_kind, host_buffer, || match repair_buffers {
            _ if self.options.cleaning == Cleaning::None => None,
            Some(buffers) => self.repair(text, buffers),
            None => self.repair(text, &mut RepairBuffers::default()).map(Record::into_owned),
        })
    }

    /// Removes what encloses `value`.
    #[inline(always)]
    fn trim<'a>(&self, value: &'a [u8]) -> Result<&'a [u8], ValueError> {
        match (self.options.cleaning, value) {
            (Cleaning::None, _) => Ok(value),
            // Trimming must not bring a truncated value under the limit.
            _ if value.len() > MAX_INPUT_BYTES => Err(ErrorKind::InputTooLong.into()),
            (_, [first, .., last]) if first.is_ascii_alphabetic() && last.is_ascii_graphic() => {
                Ok(value)
            }
            (Cleaning::Values, _) => Ok(trim_value(value)),
            (Cleaning::Lines, _) => match trim_value(value) {
                line @ [b'#' | b'!' | b'|' | b'@' | b'0'..=b'9', ..] => read_line(line),
                line => Ok(line),
            },
        }
    }

    /// Reads `text` without changing it. If that fails or ignores labels, a result of `fallback`
    /// takes precedence.
    #[inline(always)]
    fn read<'a>(
        &self,
        text: &'a [u8],
        kind: InputKind,
        buffer: Option<&'a mut String>,
        fallback: impl FnOnce() -> Option<Record<'a>>,
    ) -> Record<'a> {
        let Options { icann_only, unicode, strict, cleaning, .. } = self.options;
        let Extraction { result, host_range, is_printable, .. } =
            self.list.extract_bytes(text, kind, buffer);
        let mut error = result.as_ref().err().map(|&error| ValueError::from(error));
        let is_address = error.and_then(ValueError::kind) == Some(ErrorKind::IpAddress);
        let has_context = !is_printable || host_range.len() < text.len();
        if is_address || error.is_none() {
            error = (has_context && cleaning != Cleaning::None)
                .then(|| check_context(text, host_range.clone(), is_printable, self.options).err())
                .flatten();
        }
        let ignored_length = if kind == InputKind::Dns { host_range.start } else { 0 };
        if (error.is_some() || ignored_length > 0)
            && let Some(record) = fallback()
        {
            return record;
        }
        match (error, result) {
            (Some(error), _) => Record::Error(error),
            (None, Err(_)) => Record::Address(Address(Cow::Borrowed(&text[host_range]))),
            (None, Ok(domain)) if strict && !domain.has_known_tld() => {
                Record::Error(ValueError::UnknownTld)
            }
            (None, Ok(domain)) => {
                let ignored_labels = Cow::Borrowed(&text[..ignored_length]);
                Record::Host(Host { domain, ignored_labels, icann_only, unicode })
            }
        }
    }

    /// Reads `original` again in its usual spelling. It is `None` if there is nothing to repair.
    #[inline(never)]
    fn repair<'a>(&self, original: &'a [u8], buffers: &'a mut RepairBuffers) -> Option<Record<'a>> {
        let mut text = original;
        if self.options.cleaning == Cleaning::Lines {
            text = match read_line(text) {
                Ok(text) => text,
                Err(error) => return Some(Record::Error(error)),
            };
        }
        text = strip_decoration(text);
        if rewrite_value(text, &mut buffers.value) {
            text = &buffers.value;
        }
        let (text, kind) = match self.find_pattern_name(text) {
            Some(name) => (name, InputKind::Host),
            // Each repair shortens the text.
            None if text.len() == original.len() => return None,
            None => (text, self.options.input_kind),
        };
        Some(self.read(text, kind, Some(&mut buffers.host), || None))
    }

    /// Returns the labels after the last wildcard of a `pattern` such as `https://edge-*.example.com`,
    /// if they include the registrable domain. A raw DNS name is no pattern.
    fn find_pattern_name<'a>(&self, pattern: &'a [u8]) -> Option<&'a [u8]> {
        pattern.find_byte(b'*').filter(|_| self.options.input_kind != InputKind::Dns)?;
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

/// Returns the one name or value of `line`.
fn read_line(line: &[u8]) -> Result<&[u8], ValueError> {
    let value = Line::parse(line).select_value();
    // In a file of LFs, the text after a stray CR may be another line, which must not be dropped.
    let is_whole_line = value.is_ok_and(|value| value.len() == line.len());
    if !is_whole_line && line.find_byte(b'\r').is_some() {
        Err(ValueError::SeveralValues)
    } else {
        value
    }
}
