//! A row that is written back keeps its bytes.

use fastrand::Rng;

use crate::support::{CommandOutput, TestDirectory, run_etld};

/// Options, the lines before the rows, the delimiter, and cells as a file has them.
type Dialect = (&'static str, &'static str, &'static str, &'static [&'static str]);

const CSV_CELLS: &[&str] = &[
    "",
    "x",
    "\"\"",
    "\"007\"",
    " \"a\" ",
    "27\" wide",
    "\"Best\" deals",
    "\"a\"\"b\"",
    "\"a\r\nb\"",
    "é",
    "\\",
];

const DIALECTS: [Dialect; 10] = [
    ("--field url", "\"url\",a,\"b\"\n", ",", CSV_CELLS),
    ("--field url", "sep=;\r\nurl;a;b\n", ";", &["\"a;b\"", "1,5", "\"\"", ""]),
    ("--field url", "url\ta\tb\n", "\t", CSV_CELLS),
    ("--field url", "url|a|b\n", "|", CSV_CELLS),
    ("--field 1", "", ",", CSV_CELLS),
    ("--field url --quoting none", "url,a,b\n", ",", &["\"", "\"\"", "", "x\"y"]),
    ("--field 1 --delimiter SPACE", "", " ", &["\"a \\\" b\"", "\"\\\\\"", "-", "\"\"", "[x]"]),
    ("--field 1 --delimiter whitespace", "", " ", &["\"a", " x", "\ty", "-"]),
    ("--field url", "#separator \\x09\n#fields\turl\ta\tb\n", "\t", &["\"", "-", "(empty)", "a,b"]),
    ("--field url", "#Fields: url a b\n", " ", &["\"a\"\"b\"", "-", " x", "\"\""]),
];

#[test]
fn removing_the_result_restores_the_input() {
    let (directory, mut rng) = (TestDirectory::new(), Rng::with_seed(1));
    for (options, header, delimiter, cells) in DIALECTS {
        let rows: Vec<String> = (0..300)
            .map(|index| {
                let host = ["www.a.test", "\"https://a.test/\""][rng.usize(..2)];
                // The first row has the full width, which a file without a header is padded to.
                let cell_count = if index == 0 { 2 } else { rng.usize(..=2) };
                let other_cells = (0..cell_count).map(|_| cells[rng.usize(..cells.len())]);
                [host].into_iter().chain(other_cells).collect::<Vec<_>>().join(delimiter)
            })
            .collect();
        let input: String =
            rows.iter().map(|row| format!("{row}{}", ["\n", "\r\n"][rng.usize(..2)])).collect();
        let mut command = directory.build_command("suffix");
        command.args(options.split(' ').map(|word| word.replace("SPACE", " ")));
        let output = CommandOutput::capture_with_stdin(command, format!("{header}{input}"));
        assert_eq!((output.status, &*output.stderr), (0, ""), "{options} {header}");

        let expected_header =
            header.strip_suffix('\n').map_or_default(|text| format!("{text}{delimiter}suffix\n"));
        let body = output.stdout.strip_prefix(&expected_header).expect(header);
        let result = format!("{delimiter}test\n");
        let written_rows: Vec<_> = body.split_terminator(&result).collect();
        assert_eq!(written_rows.len(), rows.len(), "{options} {header}");
        for (written, row) in written_rows.iter().zip(&rows) {
            let padding =
                written.strip_prefix(row).unwrap_or_else(|| panic!("{written:?} from {row:?}"));
            assert!(
                matches!(&*padding.replace(delimiter, ""), "" | "-" | "--"),
                "{written:?} from {row:?}"
            );
        }
    }
}

#[test]
fn one_column_file_has_one_value_per_line() {
    let input = "\"url\"\n\"a.com\"\n\nDoe, J <j@b.com>\n\"Doe, J\" <j@c.com>\n";
    run_etld("domain --field url", input).assert_success(
        "\"url\",domain\n\"a.com\",a.com\n,\n\"Doe, J <j@b.com>\",b.com\n\"\"\"Doe, J\"\" <j@c.com>\",c.com\n",
    );
    run_etld("count --field url", "url\n\na.com\n")
        .assert_success_with_message("1\ta.com\n", "2 inputs: 1 blank");
    run_etld("count --field a,b", "\"a,b\"\na.com\n").assert_success("1\ta.com\n");
}

#[test]
fn wide_row_keeps_its_cells_after_the_result() {
    run_etld("domain --field url", "id,url\n1,\"a.com\" ,\"x\"\n2,b.com, ,\"\"\n").assert_failure(
        "id,url,domain\n1,\"a.com\" ,,\"x\"\n2,b.com,b.com, ,\"\"\n",
        "line 2: too-many-fields",
    );
}

#[test]
fn short_rows_are_padded_under_a_wide_header() {
    let padding = ",".repeat(16_383);
    run_etld("suffix --field url", format!("url{padding}\n{}", "a.com\n".repeat(40)))
        .assert_success(&format!(
            "url{padding},suffix\n{}",
            format!("a.com{padding},com\n").repeat(40)
        ));
}

#[test]
fn result_is_quoted_if_it_contains_the_delimiter() {
    run_etld("site --field 1 --delimiter :", "\"http://[::1]/\"\n")
        .assert_success("\"http://[::1]/\":\"[::1]\"\n");
}

#[cfg(unix)]
#[test]
fn input_that_is_the_output_file_is_an_error() {
    let directory = TestDirectory::new();
    directory.write_file("a.log", "a.com\n");
    directory.write_file("out.log", "b.com\n");
    directory.run_script("ln out.log link.log").assert_success("");
    for input in
        ["--input *.log", "--input link.log", "< out.log", "--under-file out.log --input a.log"]
    {
        directory
            .run_script(&format!("etld filter {input} --under com >> out.log"))
            .assert_error("", "is also the output file");
        assert_eq!(directory.read_file("out.log"), "b.com\n");
    }
    directory.run_script("etld domain --input /dev/null > /dev/null").assert_success("");
}
