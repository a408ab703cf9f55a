//! Syncs over plain HTTP.

use std::sync::mpsc;

use super::server::{spawn_server, wait_for_disconnect, write_mock_response};
use super::{ONE_RULE_REPLACED, VENDORED, assert_target, create_target};
use crate::support::TIMEOUT;

#[test]
fn follows_five_redirects() {
    let directory = create_target(VENDORED);
    let address = spawn_server(|mut stream| write_mock_response(&mut stream));
    directory
        .run_etld(&format!("list sync --to list.dat --from http://{address}/redirects/5"))
        .assert_success(ONE_RULE_REPLACED);
    assert!(directory.read_file("list.dat").contains("\nb.ac\n"));
}

#[test]
fn failed_download_preserves_the_target_and_hides_the_password() {
    let directory = create_target(VENDORED);
    for (path_and_options, message) in [
        ("/error", "503"),
        ("/page", "line 1: `<html>Please`"),
        ("/rules --rules-only", "no section markers"),
        ("/truncated", "the file may be truncated"),
        ("/short", "failed to read the response body"),
        ("/stall --timeout 1", "timeout"),
        ("/huge", "larger than 16 MiB"),
        ("/redirects/6", "more than 5 redirects"),
        ("/redirect?ftp://127.0.0.1/", "must use HTTPS"),
    ] {
        let address = spawn_server(|mut stream| write_mock_response(&mut stream));
        let output = directory.run_etld(&format!(
            "list sync --to list.dat --from http://me:hunter2@{address}{path_and_options}"
        ));
        output.assert_error("", message);
        assert!(!output.stderr.contains("hunter2"), "{output:?}");
        assert_target(&directory, VENDORED);
    }
}

#[test]
fn sigkill_during_download_preserves_the_target() {
    let directory = create_target(VENDORED);
    let (sender, receiver) = mpsc::channel();
    let address = spawn_server(move |mut stream| {
        write_mock_response(&mut stream)?;
        sender.send(()).unwrap();
        wait_for_disconnect(&mut stream)
    });
    let arguments = format!("list sync --to list.dat --from http://{address}/truncated");
    let mut child = directory.build_command(&arguments).spawn().unwrap();
    let has_started = receiver.recv_timeout(TIMEOUT).is_ok();
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(has_started);
    assert_target(&directory, VENDORED);
}
