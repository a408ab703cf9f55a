use fastrand::Rng;
use psl_core::limits::MAX_INPUT_BYTES;

use super::options::{ColumnOptions, ColumnSelector, Delimiter, Position, Quoting};
use super::properties::{
    assert_independent_of_read_size, assert_json_is_written_back, assert_lines_match_oracle,
    read_rows,
};
use super::scanner::Scanner;

const TOKENS: [&str; 19] = [
    "a",
    "url",
    "é",
    ",",
    ",",
    ";",
    "\t",
    " ",
    "\"",
    "\"",
    "\"\"",
    "\n",
    "\n",
    "\r",
    "\r\n",
    "#",
    "\\",
    "-",
    "\n#Fields: url ",
];

fn generate_text(rng: &mut Rng, max_token_count: usize) -> String {
    (0..rng.usize(..=max_token_count)).map(|_| TOKENS[rng.usize(..TOKENS.len())]).collect()
}

fn select_index(index: usize) -> ColumnSelector {
    ColumnSelector::Position(Position::FromStart(index))
}

fn build_options(
    selector: ColumnSelector,
    delimiter: Option<Delimiter>,
    quoting: Option<Quoting>,
) -> ColumnOptions {
    ColumnOptions { selector, sum_selector: None, delimiter, quoting }
}

#[test]
fn scanner_finds_each_needle_at_every_length() {
    let mut rng = Rng::with_seed(1);
    for length in 0..200 {
        let bytes: Vec<u8> = (0..length).map(|_| rng.u8(..4) * 85).collect();
        let expected = (0..length).filter(|&index| [0, 255].contains(&bytes[index]));
        assert!(Scanner::new(&bytes, [0, 255]).eq(expected), "{bytes:?}");
    }
}

#[test]
fn lines_match_the_oracle() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..1000 {
        assert_lines_match_oracle(&generate_text(&mut rng, 20));
    }
}

#[test]
fn rows_are_independent_of_read_size() {
    let delimiters = [
        None,
        Some(Delimiter::Byte(b'\t')),
        Some(Delimiter::Byte(b' ')),
        Some(Delimiter::Whitespace),
    ];
    let prefixes = [
        "",
        "",
        "id,url\n",
        "sep=;\r\n",
        "#separator \\x09\n#fields\ta\turl\n",
        "#Fields: a url\n",
        "{}\n",
        "url\n",
    ];
    let mut rng = Rng::with_seed(3);
    for _ in 0..5000 {
        let text = prefixes[rng.usize(..prefixes.len())].to_owned() + &generate_text(&mut rng, 60);
        let selector =
            if rng.bool() { select_index(1) } else { ColumnSelector::Name("url".into()) };
        let quoting = (rng.u8(..4) == 0).then_some(Quoting::None);
        let options = build_options(selector, delimiters[rng.usize(..delimiters.len())], quoting);
        let columns = (rng.u8(..5) > 0).then_some(&options);
        assert_independent_of_read_size(text.as_bytes(), columns, rng.usize(1..8));
    }
}

#[test]
fn reads_back_what_the_csv_crate_writes() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..500 {
        let delimiter = b",;\t "[rng.usize(..4)];
        let mut writer = csv::WriterBuilder::new()
            .delimiter(delimiter)
            .flexible(true)
            .quote_style(if rng.bool() {
                csv::QuoteStyle::Always
            } else {
                csv::QuoteStyle::Necessary
            })
            .terminator(if rng.bool() {
                csv::Terminator::CRLF
            } else {
                csv::Terminator::Any(b'\n')
            })
            .from_writer(Vec::new());
        let (mut expected, index) = (Vec::new(), rng.usize(..4));
        for _ in 0..rng.usize(..8) {
            let record: Vec<Vec<u8>> =
                (0..rng.usize(1..5)).map(|_| generate_text(&mut rng, 6).into()).collect();
            // A first line that starts with `#` may be a comment.
            if !expected.is_empty() || !record[0].starts_with(b"#") {
                writer.write_record(&record).unwrap();
                expected.push(record.get(index).cloned().unwrap_or_default());
            }
        }
        let options = build_options(
            select_index(index),
            Some(Delimiter::Byte(delimiter)),
            Some(Quoting::Csv),
        );
        let (rows, error) =
            read_rows(&writer.into_inner().unwrap(), Some(&options), rng.usize(1..100));
        assert_eq!((rows.into_iter().map(|row| row.value).collect(), error), (expected, None));
    }
}

#[test]
fn size_limit_is_exact_for_every_terminator() {
    let options = build_options(select_index(0), None, None);
    for terminator in ["\n", "\r\n", "\r"] {
        for excess in [0, 1, 300_000] {
            let text = ["a", &"x".repeat(MAX_INPUT_BYTES + excess), "b", ""].join(terminator);
            let (lines, _) = read_rows(text.as_bytes(), None, 1 << 16);
            let sizes: Vec<_> = lines
                .iter()
                .map(|row| Some(row.value.len()).filter(|&size| size <= MAX_INPUT_BYTES))
                .collect();
            assert_eq!(sizes, [Some(1), (excess == 0).then_some(MAX_INPUT_BYTES), Some(1)]);

            let (records, error) = read_rows(text.as_bytes(), Some(&options), 1 << 16);
            assert_eq!(
                (records.len(), error.is_some()),
                if excess == 0 { (3, false) } else { (1, true) }
            );
        }
    }
}

#[test]
fn any_json_line_is_written_back_as_an_object() {
    let tokens: [&[u8]; 16] = [
        b"{",
        b"{\"url\":",
        b"}",
        b"}",
        b"}\n",
        b"[",
        b"]",
        b"\"a\"",
        b",\"a\":",
        b",\"\\u0062\":",
        b"\"\xfc\"",
        b"1e999",
        b"null",
        b" ",
        b"\r",
        b"\"",
    ];
    let options = build_options(ColumnSelector::Name("url.a".into()), None, None);
    let mut rng = Rng::with_seed(5);
    for _ in 0..5000 {
        let members = (0..rng.usize(..6)).map(|_| tokens[rng.usize(..tokens.len())]);
        let line: Vec<u8> =
            [tokens[1]].into_iter().chain(members).chain([tokens[2]]).flatten().copied().collect();
        assert_json_is_written_back(&line, &options);
    }
}
