//! Several files, compressed files, and log formats.

use std::io::Write;

use crate::support::{TestDirectory, run_etld};

const ZEEK_METADATA: &str =
    "#separator \\x09\n#path\tdns\n#fields\tts\tquery\n#types\ttime\tstring\n";

fn compress_gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn compress_zstd(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 1).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn reads_concatenated_compressed_streams() {
    for compress in [compress_gzip, compress_zstd] {
        let stream =
            [compress("\u{feff}a.com\nb.".as_bytes()), compress(b""), compress(b"com\n")].concat();
        run_etld("domain", stream).assert_success("a.com\nb.com\n");
    }
    run_etld("suffix", "BZ").assert_success("bz\n");
}

#[test]
fn damaged_stream_is_an_error_without_a_count() {
    let directory = TestDirectory::new();
    let text: String = (0..30_000).map(|index| format!("host{index}.com\n")).collect();
    for compress in [compress_gzip, compress_zstd] {
        let stream = compress(text.as_bytes());
        let mut corrupt = stream.clone();
        corrupt[stream.len() / 2] ^= 0x55;
        for damaged in
            [&stream[..6], &stream[..stream.len() / 2], &stream[..stream.len() - 1], &corrupt]
        {
            directory.write_file("damaged", damaged);
            directory.run_etld("count --input damaged").assert_error("", "cannot read damaged");
        }
    }
}

#[test]
fn unsupported_compression_is_named() {
    for start in [&b"\xfd7zXZ\0"[..], b"PK\x03\x04", b"BZh91AY&SY"] {
        run_etld("count", [start, b"\na.com\n"].concat()).assert_error("", "only gzip and zstd");
    }
}

#[test]
fn oversized_compressed_line_is_skipped() {
    let text = format!("a.com\n{}\nb.com\n", "x".repeat(9 << 20));
    run_etld("domain", compress_zstd(text.as_bytes()))
        .assert_failure("a.com\n\nb.com\n", "line 2: input-too-long");
}

#[test]
fn missing_file_is_reported_before_any_output() {
    let directory = TestDirectory::new();
    directory.write_file("a.txt", "a.com\n");
    directory
        .run_etld("domain --input a.txt missing.txt")
        .assert_error("", "cannot read missing.txt");
}

#[test]
fn each_file_has_its_own_header() {
    let directory = TestDirectory::new();
    directory.write_file("a.csv", "id,url\n1,a.com");
    directory.write_file("empty.csv", compress_gzip(b""));
    directory.write_file("b.csv", "URL;id\nb.com;2\nb..com;3\n");
    let files = "--field url --input a.csv empty.csv b.csv";
    directory
        .run_etld(&format!("count {files}"))
        .assert_failure("1\ta.com\n1\tb.com\n", "b.csv: line 3: empty-label");
    let message = "b.csv has a different header";
    directory
        .run_etld(&format!("domain {files}"))
        .assert_error("id,url,domain\n1,a.com,a.com\n", message);
    directory
        .run_etld(&format!("filter --within a.com {files}"))
        .assert_error("id,url\n1,a.com\n", message);
}

#[test]
fn whitespace_columns_keep_their_spacing() {
    let log = "# comment\n 1\t \"https://www.a.com/\"  \"x\r\n\n2 192.0.2.1\n";
    run_etld("domain --field 2 --delimiter whitespace", log)
        .assert_success(" 1\t \"https://www.a.com/\"  \"x a.com\n2 192.0.2.1 -\n");
    run_etld("count --field host --delimiter whitespace", "# x y\nid  host\n1 a.com\n")
        .assert_success("1\ta.com\n");
}

#[test]
fn zeek_output_is_a_zeek_log() {
    let log =
        format!("{ZEEK_METADATA}\"1\twww.a.com\n2\t(empty)\n#close\tx\n{ZEEK_METADATA}3\t-\n");
    let metadata =
        ZEEK_METADATA.replace("query\n", "query\tsuffix\n").replace("string\n", "string\tstring\n");
    for field in ["query", "2"] {
        run_etld(&format!("suffix --field {field}"), &log)
            .assert_success(&format!("{metadata}\"1\twww.a.com\tcom\n2\t(empty)\t-\n3\t-\t-\n"));
    }
    run_etld("filter --within a.com --field query", &log)
        .assert_success(&format!("{ZEEK_METADATA}\"1\twww.a.com\n"));
}

#[test]
fn concatenated_zeek_logs_must_have_the_same_columns() {
    let log = format!("{ZEEK_METADATA}1\ta.com\n{}", ZEEK_METADATA.replace("query", "host"));
    run_etld("count --field query", log).assert_error("", "line 8: this #fields line differs");
    run_etld("count --field query", "#separator \\x09\n1\ta.com\n")
        .assert_error("", "no #fields line");
}

#[test]
fn zeek_markers_and_sets_follow_the_metadata() {
    let metadata = "#separator \\x09\n#set_separator\t|\n#empty_field\tnone\n#unset_field\tnil\n#fields\turl\tnames";
    let log = format!(
        "{metadata}\n#types\tstring\tset[string]\nhttp://a.com/|\tnone\nnil\tb.com|c.com\n"
    );
    run_etld("suffix --field url", &log).assert_success(&format!(
        "{metadata}\tsuffix\n#types\tstring\tset[string]\tstring\nhttp://a.com/|\tnone\tcom\nnil\tb.com|c.com\tnil\n"
    ));
    let output = run_etld("count --field names", &log);
    output.assert_failure("", "line 8: invalid-character: the value is a set");
    output.assert_failure("", "1 blank, 1 invalid");
}

#[test]
fn oversized_comment_stops_the_run() {
    let comment = format!("# {}\n", "x".repeat(5 << 20));
    for (field, input) in [
        ("query", format!("#separator \\x09\n#fields\tquery\n{comment}a.com\n")),
        ("query", format!("{ZEEK_METADATA}{comment}1\ta.com\n")),
        ("query", format!("#Fields: query\n{comment}a.com\n")),
        ("1", format!("{comment}a.com\n")),
    ] {
        run_etld(&format!("count --field {field}"), input).assert_error("", "is over 4 MiB");
    }
}
