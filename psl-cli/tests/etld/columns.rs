//! `--field`.

use crate::support::run_etld;

const CLEAN: &str = "id,url,note\n1,https://www.example.co.uk/a,\"x, \"\"y\"\"\nz\"\n2,,=1+1\n";
const EXPECTED: &str = "id,url,note,domain\n1,https://www.example.co.uk/a,\"x, \"\"y\"\"\nz\",example.co.uk\n2,,=1+1,\n";

#[test]
fn writes_each_row_back_with_its_result() {
    run_etld("domain --field url", CLEAN).assert_success(EXPECTED);
    run_etld("suffix --field 2 --delimiter tab", "1\ta.co.uk\n")
        .assert_success("1\ta.co.uk\tco.uk\n");
    run_etld("domain --field 1", b"a.com,b\xfccher\n").assert_success("a.com,b\\xfccher,a.com\n");
    run_etld("count --field URL", CLEAN)
        .assert_success_with_message("1\texample.co.uk\n", "omitted from 2 inputs: 1 blank");
}

#[test]
fn normalizes_line_endings_titles_and_padding() {
    let with_row_ends = |end: &str| {
        CLEAN.replace("note\n", &format!("note{end}")).replace("z\"\n", &format!("z\"{end}"))
    };
    for input in [
        with_row_ends("\r\n"),
        with_row_ends("\r"),
        with_row_ends("\n\r\n\n"),
        CLEAN.trim_end().into(),
        with_row_ends("\r\r\n"),
    ] {
        run_etld("domain --field url", input).assert_success(EXPECTED);
    }
    run_etld("domain --field url", format!("Export,,\n,,\n{CLEAN}"))
        .assert_success_with_message(EXPECTED, "line 3: this line is the header");
    let padded = run_etld("count --field url", "id, \"URL\" \n1, \"a.com\" \n2,  a.com\n");
    padded.assert_success("2\ta.com\n");
}

#[test]
fn result_keeps_its_column_in_ragged_rows() {
    let output = run_etld("domain --field url", "url,note\na.com\nb.com,x,y\n");
    output.assert_success("url,note,domain\na.com,,a.com\nb.com,x,b.com,y\n");
    run_etld("domain --field 1", "a.com,x\nb.com\nc.com,x,y\n")
        .assert_success("a.com,x,a.com\nb.com,,b.com\nc.com,x,y,c.com\n");
}

#[test]
fn missing_column_message_gives_the_count_and_a_similar_name() {
    for (arguments, input, message) in [
        ("host", CLEAN, "line 1: found 3 columns, and none is named `host`; check --field"),
        ("ulr", CLEAN, "did you mean `url`?"),
        (
            "url",
            "id;Request URL\n",
            "found 2 columns, and none is named `url`; did you mean `request url`?",
        ),
        ("url --delimiter ,", "Title\nid;url\n1;a.com\n", "try --delimiter ';'"),
        ("url", "url,URL\n", "several columns"),
        ("url", "", "no header"),
    ] {
        run_etld(&format!("domain --field {arguments}"), input).assert_error("", message);
    }
    run_etld("count --field 2", "1;a.com\n")
        .assert_failure("", "no row has a result in the field `2` with the delimiter ','");
    run_etld("count --field 1", "https://a.com\t200\n").assert_failure("", "--delimiter");
}

#[test]
fn header_or_separator_line_selects_the_delimiter() {
    for input in [
        "name, city;url\nDoe, Paris;a.com\n",
        "\turl\n0\ta.com\n",
        "id|URL\n1|a.com\n",
        "sep=:\r\nid:url\r\n1:a.com\r\n",
        "\u{feff}\"sep=;\"\n\"url\";id\na.com;1,5\n",
    ] {
        run_etld("count --field url", input).assert_success("1\ta.com\n");
    }
    run_etld("domain --field 2", "sep=;\n1;a.com\n2;a..com\n")
        .assert_failure("sep=;\n1;a.com;a.com\n2;a..com;\n", "line 3");
    run_etld("count --field url", "Export, May\nid;url\n1;a.com\n")
        .assert_success_with_message("1\ta.com\n", "line 2");
}

#[test]
fn quoting_option_resolves_an_ambiguous_tsv_file() {
    let input = "url\tnote\na.com\t\"5 inch\nb.com\t7\"\n";
    run_etld("count --field url", input).assert_error("", "line 2: a quoted field");
    run_etld("count --field url --quoting csv", input).assert_success("1\ta.com\n");
    run_etld("suffix --field url --quoting none", input)
        .assert_success("url\tnote\tsuffix\na.com\t\"5 inch\tcom\nb.com\t7\"\tcom\n");
    run_etld("count --field url", "url\tnote\na.com\t\"two\nlines\"\n")
        .assert_success("1\ta.com\n");
}

#[test]
fn stray_quotes_in_one_tsv_row_do_not_shift_its_columns() {
    for row in ["\"5 inch\ta.com\t7\"", "\"5 inch\ta.com\t\"Best\" deals\tb.com"] {
        run_etld("count --field url", format!("note\turl\tsize\n{row}\n"))
            .assert_error("", "--quoting none");
    }
    run_etld("count --field url", "note\turl\n\"x\ty\"\ta.com\n").assert_success("1\ta.com\n");
}

#[test]
fn title_rows_and_padding_are_bounded() {
    let with_titles = |count| "Title\n".repeat(count) + "id,url\n1,a.com\n";
    run_etld("count --field url", with_titles(10))
        .assert_success_with_message("1\ta.com\n", "line 11");
    run_etld("count --field url", with_titles(11)).assert_error("", "none is named `url`");
    let wide_record = format!("a.com{}", ",".repeat(299));
    run_etld("suffix --field 1", format!("{wide_record}\nb.com\n"))
        .assert_success(&format!("{wide_record},com\nb.com{}com\n", ",".repeat(256)));
}

#[test]
fn invalid_value_reports_its_line_and_skips_only_its_row() {
    for end in ["\n", "\r\n", "\r"] {
        let input = "host,note\na.com,\"x\ny\"\n\na..com,\n".replace('\n', end);
        run_etld("count --field host", input).assert_failure("1\ta.com\n", "line 5: empty-label");
    }
}

#[test]
fn unclosed_quote_or_oversized_record_stops_the_run() {
    for rest in ["b.com,\"x\nc.com,y\n", "b.com,\"x", "b.com,\"x\nc.com,\"y\"\nd.com,z\n"] {
        run_etld("domain --field 1", format!("a.com,\n{rest}"))
            .assert_error("a.com,,a.com\n", "line 2: the record has an unclosed quote");
    }
    run_etld("count --field 1", format!("a.com\nb.com,{}\n", "x".repeat(4 << 20)))
        .assert_error("", "line 2: the record is over 4 MiB");
    run_etld("count --field 1", format!("a.com,{}\n", "x,".repeat(1 << 20)))
        .assert_success("1\ta.com\n");
}

#[test]
fn stray_quotes_neither_merge_rows_nor_change_values() {
    run_etld("count --field 1", "a.com,\"5 inch\nb.com,ok\nc.com,\"7 inch\n")
        .assert_error("", "line 1: the record has an unclosed quote");
    for row in [
        "27\" wide,\"two\nlines\",a.com",
        "\"Best\" deals,\"\",a.com",
        "  \"1\" , \"see x, b.org, y\", a.com",
    ] {
        run_etld("domain --field 3", row).assert_success(&format!("{row},a.com\n"));
    }
    run_etld("domain --field 1", " \na.com,").assert_success(" ,\na.com,,a.com\n");
}

#[test]
fn the_new_column_has_a_unique_name() {
    run_etld("domain --field domain", "Domain\nwww.a.com\n")
        .assert_success("Domain,registrable_domain\nwww.a.com,a.com\n");
    run_etld("domain --field domain", "domain,registrable_domain\n")
        .assert_success("domain,registrable_domain,registrable_domain_2\n");
}

#[test]
fn header_that_is_not_utf8_is_named_as_the_cause() {
    run_etld("count --field Domäne", b"id;Dom\xe4ne\n1;a.com\n")
        .assert_error("", "the header is not UTF-8");
}

#[test]
fn any_number_of_empty_lines_may_precede_the_header() {
    run_etld("count --field url", "\n".repeat(9 << 20) + "url\na..com\n")
        .assert_failure("", "line 9437186: ");
}

#[test]
fn negative_number_counts_from_the_end_of_each_row() {
    run_etld("count --field -2", "a.com,1\n1,a.com,2\nb.com\n")
        .assert_success_with_message("2\ta.com\n", "1 blank");
}

#[test]
fn data_row_in_place_of_the_header_is_not_echoed() {
    let output = run_etld("domain --field url", "https://me:hunter2@a.com/url,url-7f3a,secret\n");
    output.assert_error(
        "",
        "etld: line 1: found 3 columns, and none is named `url`; check --field and --delimiter\n",
    );
}
