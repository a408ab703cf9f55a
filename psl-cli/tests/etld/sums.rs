//! `count --sum`.

use crate::support::{TestDirectory, run_etld};

fn format_rows(amounts: &[&str]) -> String {
    amounts.iter().map(|amount| format!("a.com;{amount}\n")).collect()
}

#[test]
fn adds_decimals_exactly() {
    for (amounts, expected) in [
        (&["0.1", "0.2"][..], "0.3"),
        (&["1.50", " +1.5 ", "\"-\"", ""], "3"),
        (&["-0.25", "-1"], "-1.25"),
        (&["-.5", "5.", "-0"], "4.5"),
        (&["1e3", "25E-3", "0e999999"], "1000.025"),
        (&["18446744073709551615", "99999999999999999999"], "118446744073709551614"),
        (&["1e19", "1e-36"], "10000000000000000000.000000000000000000000000000000000001"),
    ] {
        run_etld("count --field 1 --sum -1 --delimiter ;", format_rows(amounts))
            .assert_success(&format!("{expected}\ta.com\n"));
    }
}

#[test]
fn other_text_makes_the_row_invalid() {
    for (amounts, code) in [
        (&["1,5", "1 000", "5kB", "NaN", "0x10", ".", "--1", "1e", "1.2.3"][..], "not-a-number"),
        (&["1.234", "-999.000"], "ambiguous-number"),
        (&["1e20", "1e-37", "1e2000000000"], "number-out-of-range"),
    ] {
        for amount in amounts {
            run_etld("count --field 1 --sum 2 --delimiter ;", format_rows(&["7", amount]))
                .assert_failure("7\ta.com\n", &format!("line 2: {code}"));
        }
    }
}

#[test]
fn decimal_option_selects_the_separator() {
    let input = "host;n\na.com;1.234\na.com;2,5\n";
    run_etld("count --field host --sum n --decimal point", input)
        .assert_failure("1.234\ta.com\n", "line 3: not-a-number");
    run_etld("count --field host --sum n --decimal comma", input)
        .assert_failure("2.5\ta.com\n", "line 2: not-a-number");
    run_etld("count --field 1 --sum 2", "a.com,1.234\n").assert_success("1.234\ta.com\n");
}

#[test]
fn sums_a_column_of_every_format() {
    for (options, input) in [
        ("", "n,host\n2,a.com\n,a.com\n3,a.com\n"),
        ("--delimiter whitespace", "host n\na.com 2\na.com -\na.com \"3\"\n"),
        ("", "#separator \\x09\n#unset_field\t?\n#fields\thost\tn\na.com\t5\na.com\t?\n"),
        ("", "#Fields: host n\na.com 2\n#Fields: n host\n3 a.com\n"),
        (
            "",
            "{\"host\":\"a.com\",\"n\":2}\n{\"n\":\"3\",\"host\":\"a.com\"}\n{\"host\":\"a.com\",\"n\":null}\n",
        ),
    ] {
        run_etld(&format!("count --field host --sum n {options}"), input)
            .assert_success("5\ta.com\n");
    }
    run_etld("count --field host --sum n", "host,x,n\na.com,1,1,2\n")
        .assert_failure("", "too-many-fields");
    run_etld("count --field host --sum m", "host,n\n").assert_error("", "none is named `m`");
    run_etld("count --field host --sum m", "{\"host\":\"a.com\"}")
        .assert_failure("0\ta.com\n", "check --sum");
}

#[test]
fn output_names_its_columns_and_reconciles_rows() {
    let input = "a.com,1\n192.0.2.1,2.5\nb.a.com,1\n";
    run_etld("count --field 1 --sum 2 --by site --format csv", input)
        .assert_success("sum,site\n2.5,192.0.2.1\n2,a.com\n");
    run_etld("count --field 1 --sum 2 --by site --format json --top 1", input)
        .assert_success_with_message(
            "{\"sum\":2.5,\"site\":\"192.0.2.1\"}\n",
            "3 inputs: 2 beyond --top",
        );
}

#[test]
fn sum_is_independent_of_the_thread_count() {
    let directory = TestDirectory::new();
    directory.write_file("a.csv", format_rows(&["1e15", "0.1", "-1e15"]).repeat(30_000));
    for thread_count in [1, 4] {
        directory
            .run_etld(&format!(
                "count --field 1 --sum 2 -d ; --input a.csv --threads {thread_count}"
            ))
            .assert_success("3000\ta.com\n");
    }
}
