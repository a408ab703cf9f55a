//! Selects the value of a row among its fields, for every format that has columns.

use std::borrow::Cow;
use std::ops::Range;

use anyhow::Result;

use super::error::RowError;
use super::header::Header;
use super::options::{ColumnOptions, ColumnSelector, Position};
use super::row::{Padding, Row};

/// How the text of a [`Field`] represents a quote.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Escapes {
    None,
    /// `""`.
    Doubled,
    /// `""` or `\"`.
    Backslash,
}

/// The position of a field in the text of its row, without any enclosing quotes.
#[derive(Clone, Copy)]
pub(super) struct Field {
    start: u32,
    end: u32,
    escapes: Escapes,
}

impl Field {
    #[inline]
    pub fn new(range: Range<usize>, escapes: Escapes) -> Self {
        Self { start: range.start as u32, end: range.end as u32, escapes }
    }

    /// Returns this field of the row `text`, with its escapes.
    #[inline]
    pub fn slice(self, text: &[u8]) -> &[u8] {
        &text[self.start as usize..self.end as usize]
    }

    /// Returns the value of this field of the row `text`.
    #[inline]
    pub fn decode(self, text: &[u8]) -> Cow<'_, [u8]> {
        match self.escapes {
            Escapes::None => Cow::Borrowed(self.slice(text)),
            escapes => Cow::Owned(unescape_quotes(self.slice(text), escapes)),
        }
    }
}

fn unescape_quotes(text: &[u8], escapes: Escapes) -> Vec<u8> {
    let (mut value, mut bytes) = (Vec::with_capacity(text.len()), text.iter().peekable());
    while let Some(&byte) = bytes.next() {
        let starts_escape = byte == b'"' || byte == b'\\' && escapes == Escapes::Backslash;
        let escaped = bytes.next_if(|&&next| starts_escape && (next == b'"' || next == byte));
        value.push(*escaped.unwrap_or(&byte));
    }
    value
}

/// The columns that the options select in one file.
#[derive(Clone, Copy)]
pub(super) struct Columns {
    pub value: Position,
    amount: Option<Position>,
    /// The number of columns of the header, if there is one.
    header_width: Option<usize>,
    /// Whether a delimiter inside an earlier cell would put another value into a named column.
    can_shift: bool,
}

impl Columns {
    /// Fails if a selector is a name that `header` does not have exactly once.
    pub fn new(options: &ColumnOptions, header: Option<&Header>) -> Result<Self> {
        let mut can_shift = false;
        let mut find_position = |selector: &ColumnSelector| -> Result<Position> {
            match selector {
                ColumnSelector::Position(position) => Ok(*position),
                ColumnSelector::Name(name) => {
                    let index = header.expect("a name implies a header").find_column(name)?;
                    can_shift |= index > 0;
                    Ok(Position::FromStart(index))
                }
            }
        };
        let value = find_position(&options.selector)?;
        let amount = options.sum_selector.as_ref().map(find_position).transpose()?;
        Ok(Self { value, amount, header_width: header.map(|header| header.names.len()), can_shift })
    }

    /// Sets the value and the amount of `row`. Those for which `is_blank` is true are left empty.
    #[inline]
    pub fn select_values(&self, row: &mut Row, fields: &[Field], is_blank: impl Fn(&[u8]) -> bool) {
        let text = row.text();
        let find_field = |position: Position| Some(fields[position.to_index(fields.len())?]);
        if let Some(field) = find_field(self.value).filter(|field| !is_blank(field.slice(text))) {
            row.value = field.decode(text);
        }
        let amount = self.amount.and_then(find_field).map(|field| field.slice(text));
        row.amount = amount.map(|amount| if is_blank(amount) { &[] } else { amount });
    }

    /// Decides where the result goes in `row`, and rejects the row if its column may have shifted.
    #[inline]
    pub fn align_row(&self, row: &mut Row, fields: &[Field], delimiter: u8) {
        match self.header_width {
            None => row.padding = Padding::ToWidest(fields.len() as u32),
            Some(width) if fields.len() < width => {
                row.padding = Padding::Missing((width - fields.len()) as u32);
            }
            Some(width) if fields.len() > width && width > 0 => {
                let text = row.text();
                // A closing quote and padding may lie between the field and its delimiter.
                let end = fields[width - 1].end as usize;
                row.result_offset =
                    (end + memchr::memchr(delimiter, &text[end..]).unwrap_or(0)) as u32;
                let is_filled = |field: &Field| !field.slice(text).trim_ascii().is_empty();
                if self.can_shift && fields[width..].iter().any(is_filled) {
                    row.reject(RowError::TooManyFields);
                }
            }
            Some(_) => {}
        }
    }

    /// Whether `fields` are fewer than the columns of the header.
    #[inline]
    pub fn is_short(&self, fields: &[Field]) -> bool {
        self.header_width.is_some_and(|width| fields.len() < width)
    }
}

/// Whether `field` is the placeholder that logs write for a missing value.
#[inline]
pub(super) fn is_log_placeholder(field: &[u8]) -> bool {
    matches!(field, b"-" | b"\"-\"")
}
