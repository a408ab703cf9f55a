//! Threads, pipes and failed writes.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;

use crate::support::{CommandOutput, TIMEOUT, TestDirectory};

const STREAMING_COMMANDS: [&str; 6] = [
    "domain",
    "suffix --field 1",
    "parse",
    "parse --format json",
    "parse --format table",
    "filter --within example.com",
];

/// Generates about 1 MB of ragged CSV with quoted line terminators and some invalid hosts.
fn generate_records() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let generate_record = |index: usize| {
        let dots = if rng.u16(..1000) == 0 { ".." } else { "." };
        let note = "line, \"\"quoted\"\"\r\n".repeat(rng.usize(..5));
        let extra_fields = ",x".repeat(rng.usize(..=index / 4000));
        format!("h{}{dots}d{}.com,\"{note}\"{extra_fields}\n", rng.u8(..20), rng.u16(..500))
    };
    (0..20_000).map(generate_record).collect()
}

#[test]
fn output_is_independent_of_the_thread_count() {
    let directory = TestDirectory::new();
    directory.write_file("a.csv", generate_records());
    directory.write_file("unclosed.csv", generate_records() + "a.com,\"x\n");
    for command in [
        "domain",
        "domain --field 1",
        "suffix --field 1 --input unclosed.csv",
        "parse --field 1 --format table",
        "count --field 1 --input a.csv",
        "count --field 1 --distinct",
        "filter --field 1 --within d1.com h1.d2.com",
    ] {
        let [serial, parallel @ ..] = [1, 2, 7].map(|thread_count| {
            let output =
                directory.run_etld(&format!("{command} --input a.csv --threads {thread_count}"));
            (output.status, output.stderr, output.stdout)
        });
        assert!(!serial.1.is_empty() && !serial.2.is_empty(), "{command}");
        assert!(parallel.iter().all(|output| *output == serial), "{command}");
    }
}

#[test]
fn records_and_line_numbers_survive_batch_boundaries() {
    let directory = TestDirectory::new();
    let records = generate_records();
    directory.write_file("a.csv", &records);
    let output = directory.run_etld("suffix --field 1 --input a.csv --threads 3");

    let read_records = |text: &str| -> Vec<Vec<String>> {
        let reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        reader
            .into_records()
            .map(|record| record.unwrap().iter().map(String::from).collect())
            .collect()
    };
    let mut expected = read_records(&records);
    let mut max_field_count = 0;
    for record in &mut expected {
        max_field_count = max_field_count.max(record.len());
        record.resize(max_field_count, String::new());
        record.push(if record[0].contains("..") { "" } else { "com" }.into());
    }
    assert!(read_records(&output.stdout) == expected);
    let invalid_lines = records.lines().zip(1..).filter(|(line, _)| line.contains(".."));
    let expected_numbers: Vec<usize> = invalid_lines.take(20).map(|(_, number)| number).collect();
    let locations =
        output.stderr.lines().filter_map(|line| line.strip_prefix("etld: a.csv: line "));
    let numbers: Vec<usize> =
        locations.map(|rest| rest.split_once(':').unwrap().0.parse().unwrap()).collect();
    assert!(!numbers.is_empty());
    assert_eq!(numbers, expected_numbers);
}

#[test]
fn prints_each_result_before_the_next_line_arrives() {
    let directory = TestDirectory::new();
    let host = "www.example.com\n";
    let header_line_count =
        |command| usize::from(matches!(command, "parse" | "parse --format table"));
    // The command, the text before the rows, the number of lines printed for it, and a row.
    let cases = STREAMING_COMMANDS.map(|command| (command, "", header_line_count(command), host));
    for (command, header, mut row_count, row) in cases.into_iter().chain([
        ("domain --field url", "\"a\nb\",url,\"c;\"\n", 2, "1,a.com,\n"),
        ("domain --field url", "#Version: 1.0\n#Fields: url\n", 2, host),
        ("domain --field url", "", 0, "{\"url\":\"a.com\"}\n"),
    ]) {
        let mut child = directory
            .build_command(&format!("{command} --threads 3"))
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        stdin.write_all(header.as_bytes()).unwrap();
        // The large write starts the threads.
        for line_count in [1, 1, 10_000, 1, 1] {
            stdin.write_all(row.repeat(line_count).as_bytes()).unwrap();
            for _ in 0..line_count + std::mem::take(&mut row_count) {
                receiver.recv_timeout(TIMEOUT).expect(command);
            }
        }
        drop(stdin);
        CommandOutput::wait_for_exit(child).assert_success("");
    }
}

#[test]
fn broken_pipe_ends_the_run_while_the_input_is_open() {
    let directory = TestDirectory::new();
    let mut child =
        directory.build_command("domain --threads 3").stdin(Stdio::piped()).spawn().unwrap();
    let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    let head = thread::spawn(move || BufReader::new(stdout).lines().take(20_000).count());
    stdin.write_all("www.example.com\n".repeat(20_000).as_bytes()).unwrap();
    assert_eq!(head.join().unwrap(), 20_000);
    // A process that another test is starting may hold the pipe briefly, so one line may not suffice.
    thread::spawn(move || {
        while stdin.write_all(b"www.example.com\n").is_ok() {
            thread::sleep(TIMEOUT / 100);
        }
    });
    CommandOutput::wait_for_exit(child).assert_success("");
}

#[test]
fn broken_pipe_is_quiet() {
    let directory = TestDirectory::new();
    directory.write_file("hosts.txt", "a.example.com\n".repeat(50_000));
    for command in STREAMING_COMMANDS.into_iter().chain(["count"]) {
        directory.run_with_broken_pipe(&format!("{command} --input hosts.txt")).assert_success("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn full_disk_is_an_error() {
    let directory = TestDirectory::new();
    let other_commands =
        ["count", "count --format json", "check suffix com", "completions bash", "--help"];
    for command in STREAMING_COMMANDS.into_iter().chain(other_commands) {
        directory
            .run_script(&format!("echo a.example.com | etld {command} > /dev/full"))
            .assert_error("", "cannot write to standard output");
    }
}

#[test]
fn table_rows_line_up_with_the_preceding_header() {
    let directory = TestDirectory::new();
    let long_host = format!("{}.example.com\n", "a".repeat(60));
    directory.write_file(
        "hosts.txt",
        "www.example.com\n".repeat(20_000) + &long_host + "www.example.com\n",
    );
    let output = directory.run_etld("parse --format table --input hosts.txt");
    let mut section_offsets = Vec::new();
    for line in output.stdout.lines() {
        match line.find("section") {
            Some(offset) => section_offsets.push(offset),
            None => assert_eq!(line.find("icann").as_ref(), section_offsets.last()),
        }
    }
    assert_eq!(section_offsets.len(), 2);
}
