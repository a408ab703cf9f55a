//! Output on a pseudoterminal, which util-linux's `script` provides.

use crate::support::{TestDirectory, get_binary_command, is_program_available};

/// Returns what `etld` prints to a terminal, on both streams unless `arguments` redirects one.
fn run_on_terminal(directory: &TestDirectory, arguments: &str) -> String {
    let command =
        format!("stty cols 80; TERM=xterm {} {arguments}", get_binary_command().join(" "));
    directory
        .run_script(&format!("script --quiet --command '{command}' /dev/null"))
        .stdout
        .replace("\r\n", "\n")
}

#[test]
fn escapes_control_characters_from_the_input() {
    if !is_program_available("script") {
        return;
    }
    let directory = TestDirectory::new();
    directory.write_file("a.csv", "url,\x1b[1m\na.com,\x1b[2J\u{9b}\n");
    assert_eq!(
        run_on_terminal(&directory, "domain --field url --input a.csv"),
        "url,\\u{1b}[1m,domain\na.com,\\u{1b}[2J\\u{9b},a.com\n"
    );
    assert_eq!(
        run_on_terminal(&directory, "filter --within a.com --field url --input a.csv"),
        "url,\\u{1b}[1m\na.com,\\u{1b}[2J\\u{9b}\n"
    );
}

#[test]
fn filter_prints_an_argument_as_one_line() {
    if !is_program_available("script") {
        return;
    }
    assert_eq!(
        run_on_terminal(&TestDirectory::new(), "filter x.a.com --within a.com"),
        "x.a.com\n"
    );
}

#[test]
fn parse_defaults_to_a_table() {
    if !is_program_available("script") {
        return;
    }
    let output = run_on_terminal(&TestDirectory::new(), "parse example.com");
    assert!(output.starts_with("host         subdomain  domain       suffix "), "{output}");
}

#[test]
fn progress_bar_covers_all_files() {
    if !is_program_available("script") {
        return;
    }
    let directory = TestDirectory::new();
    directory.write_file("a.txt", format!("https://a.com/{}\n", "x".repeat(1009)).repeat(5 << 10));
    let output = run_on_terminal(&directory, "count --input a.txt a.txt");
    assert!(output.contains("/10.00 MiB") && output.ends_with("10240\ta.com\n"), "{output:?}");
    assert_eq!(run_on_terminal(&directory, "count --input a.txt"), "5120\ta.com\n");
}
