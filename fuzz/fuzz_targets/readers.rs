//! The line and column readers of `etld`, which are compiled in from the command's source.

#![no_main]

#[allow(dead_code)]
#[path = "../../psl-cli/src/input/mod.rs"]
mod input;
#[path = "../../psl-cli/src/input/properties.rs"]
mod properties;

use input::options::{ColumnOptions, ColumnSelector, Delimiter, Quoting};

const DELIMITERS: [Option<Delimiter>; 4] =
    [None, Some(Delimiter::Byte(b'\t')), Some(Delimiter::Byte(b' ')), Some(Delimiter::Whitespace)];
const QUOTINGS: [Option<Quoting>; 3] = [None, Some(Quoting::None), Some(Quoting::Csv)];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last two bytes select the options, so that any file is a useful seed.
    let [bytes @ .., options_byte, size_byte] = data else { return };
    // How much of a corrupt stream is decompressed before the error depends on the read size.
    if matches!(bytes, [0x1f, 0x8b, ..] | [0x28, 0xb5, ..] | [_, 0x2a, 0x4d, 0x18, ..]) {
        return;
    }
    let choice = usize::from(*options_byte);
    let selector = match choice % 3 {
        0 => None,
        1 => Some(ColumnSelector::Index(1)),
        _ => Some(ColumnSelector::Name("url".into())),
    };
    let columns = selector.map(|selector| ColumnOptions {
        selector,
        delimiter: DELIMITERS[choice / 3 % DELIMITERS.len()],
        quoting: QUOTINGS[choice / 12 % QUOTINGS.len()],
    });
    properties::assert_independent_of_read_size(
        bytes,
        columns.as_ref(),
        usize::from(*size_byte % 80) + 1,
    );
    if columns.is_none()
        && let Ok(text) = str::from_utf8(bytes)
        && !text.starts_with('\u{feff}')
    {
        properties::assert_lines_match_oracle(text);
    }
});
