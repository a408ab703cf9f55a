//! The readers of `etld`, in every format.

#![no_main]

use psl_cli::input::options::{ColumnOptions, ColumnSelector, Delimiter, Position, Quoting};
use psl_cli::input::properties;

/// Put before the input, so that the fuzzer need not guess how a format starts.
const PREFIXES: [&[u8]; 4] =
    [b"", b"{}\n", b"#Fields: id url\n", b"#separator \\x09\n#fields\tid\turl\n"];
const DELIMITERS: [Option<Delimiter>; 4] =
    [None, Some(Delimiter::Byte(b'\t')), Some(Delimiter::Byte(b' ')), Some(Delimiter::Whitespace)];
const QUOTINGS: [Option<Quoting>; 3] = [None, Some(Quoting::None), Some(Quoting::Csv)];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // The last three bytes select the options, so that any file is a useful seed.
    let [bytes @ .., prefix_byte, options_byte, size_byte] = data else { return };
    let bytes = &[PREFIXES[usize::from(*prefix_byte) % PREFIXES.len()], bytes].concat()[..];
    // How much of a corrupt stream is decompressed before the error depends on the read size.
    if matches!(bytes, [0x1f, 0x8b, ..] | [0x28, 0xb5, ..] | [_, 0x2a, 0x4d, 0x18, ..]) {
        return;
    }
    let choice = usize::from(*options_byte);
    let selector = match choice % 5 {
        0 => None,
        1 => Some(ColumnSelector::Position(Position::FromStart(1))),
        2 => Some(ColumnSelector::Position(Position::FromEnd(1))),
        3 => Some(ColumnSelector::Name("url.0.id".into())),
        _ => Some(ColumnSelector::Name("url".into())),
    };
    let columns = selector.map(|selector| ColumnOptions {
        selector,
        sum_selector: (choice / 60 % 2 == 1).then(|| ColumnSelector::Name("id".into())),
        delimiter: DELIMITERS[choice / 5 % DELIMITERS.len()],
        quoting: QUOTINGS[choice / 20 % QUOTINGS.len()],
    });
    properties::assert_independent_of_read_size(
        bytes,
        columns.as_ref(),
        usize::from(*size_byte % 80) + 1,
    );
    if let Some(columns) = &columns {
        properties::assert_json_is_written_back(bytes, columns);
    } else if let Ok(text) = str::from_utf8(bytes)
        && !text.starts_with('\u{feff}')
    {
        properties::assert_lines_match_oracle(text);
    }
});
