//! A validated ASCII name and the offsets of its labels. Nothing here allocates.

use core::hint::cold_path;

use super::ip::{is_number, parse_ipv6};
use super::scan::{
    InstructionSet, Token, clear_lowest_bit, find_label_start, is_name_byte, scan, scan_text,
};
use crate::error::{Error, ErrorKind};
use crate::limits::{MAX_HOST_BYTES, MAX_LABEL_BYTES, MAX_NAME_BYTES};
use crate::search::contains_byte;

/// A valid ASCII name in any letter case, without a trailing dot. Matchers take this type.
#[derive(Clone, Copy, Debug)]
pub struct AsciiName<'a> {
    pub(crate) bytes: &'a [u8],
    /// Bit `i` is set if the last `i` of `bytes` are whole labels. Suffixes of 64 or more bytes are
    /// found by searching `bytes`.
    pub(crate) suffix_lengths: u64,
}

/// The offsets of the parts of a name.
#[derive(Clone, Copy, Debug)]
pub struct PartOffsets {
    /// The start of the public suffix.
    pub suffix: usize,
    /// The start of the registrable domain; equal to `suffix` if there is none.
    pub domain: usize,
}

impl PartOffsets {
    /// The start of the registrable domain, if there is one.
    #[inline(always)]
    pub fn domain_offset(self) -> Option<usize> {
        (self.domain < self.suffix).then_some(self.domain)
    }
}

/// The result of validating an ASCII host.
#[derive(Clone, Copy, Debug)]
pub struct ScannedHost<'a> {
    /// The host without its trailing dot.
    pub name: AsciiName<'a>,
    /// Whether the host ended in a dot.
    pub had_trailing_dot: bool,
}

impl<'a> AsciiName<'a> {
    /// Validates the most common hosts: no trailing dot, and a last label that does not start with
    /// a digit. `None` does not mean that `host` is invalid.
    #[inline(always)]
    pub fn parse_fast<const ANY_CASE: bool>(host: &'a [u8], cpu: InstructionSet) -> Option<Self> {
        Self { bytes: host, suffix_lengths: scan::<ANY_CASE>(host, cpu)? }.reject_possible_number()
    }

    /// [`parse_fast`](Self::parse_fast) for a `host` in lower case, which also returns it as text.
    #[inline(always)]
    pub fn parse_fast_text(host: &'a [u8], cpu: InstructionSet) -> Option<(&'a str, Self)> {
        let (text, suffix_lengths) = scan_text(host, cpu)?;
        Some((text, Self { bytes: host, suffix_lengths }.reject_possible_number()?))
    }

    /// [`parse_fast`](Self::parse_fast) for the host that is all of `token`.
    #[inline(always)]
    pub fn from_token_fast(token: Token<'a>) -> Option<Self> {
        Self { bytes: token.as_str().as_bytes(), suffix_lengths: token.find_short_labels()? }
            .reject_possible_number()
    }

    /// Every number starts with a digit, and no real top-level domain starts with a digit or `-`.
    #[inline(always)]
    fn reject_possible_number(self) -> Option<Self> {
        let first_byte = self.bytes.get(self.find_tld_offset())?;
        (*first_byte > b'9').then_some(self)
    }

    /// Whether a browser parses the name as an IPv4 address.
    #[inline(always)]
    pub fn ends_in_number(self) -> bool {
        self.reject_possible_number().is_none()
            && self.bytes.get(self.find_tld_offset()..).is_some_and(is_number)
    }

    /// The text of the name.
    #[inline(always)]
    pub fn as_bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// The length of the last label.
    #[inline(always)]
    pub(crate) fn tld_length(self) -> usize {
        self.suffix_lengths.trailing_zeros() as usize
    }

    /// The offset of the last label.
    #[inline(always)]
    pub(super) fn find_tld_offset(self) -> usize {
        self.bytes.len().wrapping_sub(self.tld_length())
    }

    /// The offset of a public suffix of `suffix_label_count` labels, at least 1.
    #[inline(always)]
    pub fn find_suffix_offset(self, suffix_label_count: u8) -> usize {
        match self.skip_shorter_suffixes(suffix_label_count).lowest_one() {
            Some(length) => self.bytes.len() - length as usize,
            None => search_part_offsets(self.bytes, self.suffix_lengths, suffix_label_count).suffix,
        }
    }

    /// The offset of the label before such a suffix, if there is one.
    #[inline(always)]
    pub fn find_domain_offset(self, suffix_label_count: u8) -> Option<usize> {
        match clear_lowest_bit(self.skip_shorter_suffixes(suffix_label_count)).lowest_one() {
            Some(length) => Some(self.bytes.len() - length as usize),
            None => search_part_offsets(self.bytes, self.suffix_lengths, suffix_label_count)
                .domain_offset(),
        }
    }

    /// The offsets of both the suffix and the registrable domain.
    #[inline(always)]
    pub fn find_part_offsets(self, suffix_label_count: u8) -> PartOffsets {
        let suffix_lengths = self.skip_shorter_suffixes(suffix_label_count);
        let Some(domain_length) = clear_lowest_bit(suffix_lengths).lowest_one() else {
            return search_part_offsets(self.bytes, self.suffix_lengths, suffix_label_count);
        };
        PartOffsets {
            suffix: self.bytes.len() - suffix_lengths.trailing_zeros() as usize,
            domain: self.bytes.len() - domain_length as usize,
        }
    }

    /// `suffix_lengths` without the suffixes of fewer than `label_count` labels.
    #[inline(always)]
    fn skip_shorter_suffixes(self, label_count: u8) -> u64 {
        // The count varies from name to name, so a loop over it would be mispredicted. Subtracting 1
        // clears the lowest bit, as in `clear_lowest_bit`, and subtracting 0 changes nothing.
        let skip_label =
            |lengths: u64, index| lengths & lengths.wrapping_sub((label_count > index).into());
        let mut suffix_lengths = (1..2).fold(self.suffix_lengths, skip_label);
        if label_count > 2 {
            cold_path();
            suffix_lengths = (2..5).fold(suffix_lengths, skip_label);
            suffix_lengths = (5..label_count).fold(suffix_lengths, skip_label);
        }
        suffix_lengths
    }
}

/// [`AsciiName::find_part_offsets`] for a name that has no domain, or one of 64 or more bytes.
#[cold]
fn search_part_offsets(bytes: &[u8], suffix_lengths: u64, suffix_label_count: u8) -> PartOffsets {
    let find_previous_start =
        |start: usize| start.checked_sub(1).map_or(0, |end| find_label_start(bytes, end));
    let name = AsciiName { bytes, suffix_lengths };
    let suffix = match name.skip_shorter_suffixes(suffix_label_count).lowest_one() {
        Some(length) => bytes.len() - length as usize,
        None => {
            (0..suffix_label_count).fold(bytes.len() + 1, |start, _| find_previous_start(start))
        }
    };
    PartOffsets { suffix, domain: find_previous_start(suffix) }
}

impl<'a> ScannedHost<'a> {
    /// The error for a `host` that [`scan`](Self::scan) rejects in any letter case. A byte that is not
    /// ASCII is `InvalidCharacter`.
    #[cold]
    pub fn build_error(host: &[u8]) -> Error {
        if host.len() > MAX_HOST_BYTES {
            return ErrorKind::NameTooLong.into();
        }
        Error::for_host(classify_error(host), host)
    }

    /// Validates the labels of the host that is all of `token`. It may [end in a
    /// number](AsciiName::ends_in_number).
    #[inline(always)]
    pub fn from_token(token: Token<'a>) -> Option<Self> {
        let (host, (length, suffix_lengths)) = (token.as_str().as_bytes(), token.find_labels()?);
        let name = AsciiName { bytes: host.get(..length)?, suffix_lengths };
        Some(Self { name, had_trailing_dot: length < host.len() })
    }

    /// Validates a host of any length.
    #[inline(always)]
    pub fn scan<const ANY_CASE: bool>(host: &'a [u8]) -> Option<Self> {
        let bytes = host.strip_suffix(b".").unwrap_or(host);
        let suffix_lengths = InstructionSet::dispatch(
            (),
            bytes,
            #[inline(always)]
            |cpu, (), bytes| scan::<ANY_CASE>(bytes, cpu),
        )?;
        let name = AsciiName { bytes, suffix_lengths };
        if name.ends_in_number() {
            return None;
        }
        Some(Self { name, had_trailing_dot: bytes.len() < host.len() })
    }
}

/// The reason that [`ScannedHost::scan`] rejects `host`.
#[cold]
pub(super) fn classify_error(host: &[u8]) -> ErrorKind {
    let name = host.trim_suffix(b".");
    if name.is_empty() {
        ErrorKind::Empty
    } else if contains_byte(name, |byte| !is_name_byte(byte)) {
        let is_ipv6 = contains_byte(name, |byte| byte == b':')
            && str::from_utf8(name).is_ok_and(|name| parse_ipv6(name).is_some());
        if is_ipv6 { ErrorKind::IpAddress } else { ErrorKind::InvalidCharacter }
    } else if matches!(name, [b'.', ..] | [.., b'.'])
        || name.array_windows().any(|pair| pair == b"..")
    {
        ErrorKind::EmptyLabel
    } else if name.split(|&byte| byte == b'.').any(|label| label.len() > MAX_LABEL_BYTES) {
        ErrorKind::LabelTooLong
    } else if name.len() > MAX_NAME_BYTES {
        ErrorKind::NameTooLong
    } else {
        ErrorKind::IpAddress
    }
}
