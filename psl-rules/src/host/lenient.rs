//! The part of an arbitrary byte string that rules can match.

use core::ops::Range;

use super::ascii_name::AsciiName;
use super::ip::{is_number, parse_ipv6};
use super::label_iter::LabelRanges;
use super::scan::is_name_byte;
use crate::limits::{MAX_HOST_BYTES, MAX_LABEL_BYTES, MAX_NAME_BYTES};

/// Replaces an invalid label. No rule contains it, so it matches only a wildcard.
const PLACEHOLDER: &[u8] = b"$";

/// The longest name, a dot and [`PLACEHOLDER`].
const BUFFER_BYTES: usize = MAX_NAME_BYTES + 2;

/// The valid labels that a host ends in, converted to ASCII, and a placeholder for the label before
/// them. No rule can match beyond that label.
pub struct LenientName {
    /// The name is `buffer[start..]`.
    buffer: [u8; BUFFER_BYTES],
    start: usize,
    /// As in [`AsciiName`].
    suffix_lengths: u64,
    /// The length of the host without its trailing dot.
    pub host_length: usize,
    /// The number of valid labels.
    pub valid_label_count: u8,
    /// Why the label before the valid ones is not among them; `None` if every label is valid.
    pub truncation: Option<Truncation>,
}

/// Why a label is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Truncation {
    /// The label is empty, or IDNA deletes all of it.
    EmptyLabel,
    /// The label has an invalid character, or makes the label or the name too long.
    InvalidLabel,
    /// The label is not ASCII and the `idna` feature is off, so it may equal any label.
    UnconvertedLabel,
}

impl LenientName {
    /// Returns `None` if `host` is an IP address or is over [`MAX_HOST_BYTES`].
    pub fn new(host: &[u8]) -> Option<Self> {
        if host.len() > MAX_HOST_BYTES {
            return None;
        }
        let mut name = Self {
            buffer: [b'.'; BUFFER_BYTES],
            start: BUFFER_BYTES,
            suffix_lengths: 0,
            host_length: host.len(),
            valid_label_count: 0,
            truncation: None,
        };
        let mut labels = LabelRanges::new(host);
        while let Some(Range { start, end }) = labels.next() {
            match convert_label(&host[start..end], |ascii| name.prepend_ascii_label(ascii)) {
                Ok(()) => name.valid_label_count += 1,
                // An empty last label is the trailing dot.
                Err(Truncation::EmptyLabel) if end == host.len() => {
                    name.host_length = labels.peek_end()?;
                }
                Err(truncation) => {
                    name.truncation = Some(truncation);
                    name.prepend_label(PLACEHOLDER);
                    break;
                }
            }
        }
        let ascii = name.as_ascii();
        let ends_in_number = is_number(&ascii.bytes[ascii.find_tld_offset()..]);
        let is_ipv6 = || str::from_utf8(&host[..name.host_length]).ok().and_then(parse_ipv6);
        (!ends_in_number && is_ipv6().is_none()).then_some(name)
    }

    /// The valid labels, after the placeholder if there is one.
    pub fn as_ascii(&self) -> AsciiName<'_> {
        AsciiName { bytes: &self.buffer[self.start..], suffix_lengths: self.suffix_lengths }
    }

    /// The valid labels alone.
    pub fn valid_labels(&self) -> &[u8] {
        let placeholder_length = if self.truncation.is_some() { PLACEHOLDER.len() + 1 } else { 0 };
        self.buffer.get(self.start + placeholder_length..).unwrap_or_default()
    }

    /// Whether `label` is empty after conversion, or cannot be converted without the `idna` feature.
    pub fn may_be_empty_label(label: &[u8]) -> bool {
        let converted =
            convert_label(label, |ascii| (!ascii.is_empty()).ok_or(Truncation::EmptyLabel));
        matches!(converted, Err(Truncation::EmptyLabel | Truncation::UnconvertedLabel))
    }

    fn prepend_ascii_label(&mut self, label: &[u8]) -> Result<(), Truncation> {
        if label.is_empty() {
            return Err(Truncation::EmptyLabel);
        }
        let fits = label.len() <= MAX_LABEL_BYTES && self.length_with(label) <= MAX_NAME_BYTES;
        if !fits || !label.iter().copied().all(is_name_byte) {
            return Err(Truncation::InvalidLabel);
        }
        self.prepend_label(label);
        Ok(())
    }

    /// The length of the name once `label` is prepended.
    fn length_with(&self, label: &[u8]) -> usize {
        let length = BUFFER_BYTES - self.start;
        label.len() + usize::from(length > 0) + length
    }

    /// The buffer starts out as dots, so the separator is in place already.
    fn prepend_label(&mut self, label: &[u8]) {
        let length = self.length_with(label);
        self.start = BUFFER_BYTES - length;
        self.buffer[self.start..][..label.len()].copy_from_slice(label);
        if length < 64 {
            self.suffix_lengths |= 1 << length;
        }
    }
}

/// Converts `label` to ASCII and passes it to `callback`.
fn convert_label(
    label: &[u8],
    callback: impl FnOnce(&[u8]) -> Result<(), Truncation>,
) -> Result<(), Truncation> {
    if label.is_ascii() {
        return callback(label);
    }
    match str::from_utf8(label) {
        #[cfg(feature = "idna")]
        Ok(unicode) => {
            let mut ascii = alloc::string::String::new();
            super::idna::append_ascii(unicode, &mut ascii).or(Err(Truncation::InvalidLabel))?;
            callback(ascii.as_bytes())
        }
        #[cfg(not(feature = "idna"))]
        Ok(_) => Err(Truncation::UnconvertedLabel),
        Err(_) => Err(Truncation::InvalidLabel),
    }
}
