//! Label boundaries in text that has not been canonicalized.

use core::ops::Range;

/// The characters other than `.` that separate labels: U+3002, U+FF0E and U+FF61.
///
/// <https://www.unicode.org/reports/tr46/#Notation>
const WIDE_DOTS: [&[u8]; 3] = ["。".as_bytes(), "．".as_bytes(), "｡".as_bytes()];

/// The byte ranges of the labels of a host, right to left. Empty labels are included.
#[derive(Clone, Debug)]
pub struct LabelRanges<'a> {
    /// The text up to the end of the next label; `None` after the leftmost label.
    remaining: Option<&'a [u8]>,
}

impl<'a> LabelRanges<'a> {
    /// The labels of `host`.
    #[inline]
    pub fn new(host: &'a [u8]) -> Self {
        Self { remaining: Some(host) }
    }

    /// The labels of `host` to the left of the label that starts at `offset`.
    #[inline]
    pub fn before(host: &'a [u8], offset: usize) -> Self {
        Self { remaining: host.get(..offset).and_then(strip_separator) }
    }

    /// The offset at which the next label ends, if there is a next label.
    #[inline]
    pub fn peek_end(&self) -> Option<usize> {
        self.remaining.map(<[u8]>::len)
    }
}

impl Iterator for LabelRanges<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        let text = self.remaining.take()?;
        for start in (1..=text.len()).rev() {
            self.remaining = strip_separator(&text[..start]);
            if self.remaining.is_some() {
                return Some(start..text.len());
            }
        }
        Some(0..text.len())
    }
}

/// `text` without the label separator that it ends in, or `None` if it ends in none.
#[inline]
fn strip_separator(text: &[u8]) -> Option<&[u8]> {
    match text {
        [before @ .., b'.'] => Some(before),
        [.., 0x80..=0xff] => WIDE_DOTS.iter().find_map(|dot| text.strip_suffix(*dot)),
        _ => None,
    }
}
