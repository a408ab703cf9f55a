//! Runs the binary in a temporary directory, with a timeout, and checks its output.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use tempfile::TempDir;
use wait_timeout::ChildExt;

/// A process that runs longer is killed, so that a regression fails instead of hanging.
pub const TIMEOUT: Duration = Duration::from_secs(120);

/// The path of the binary, after the emulator in `ETLD_RUNNER` if it was cross-compiled.
pub fn get_binary_command() -> Vec<String> {
    let runner = std::env::var("ETLD_RUNNER").unwrap_or_default();
    runner.split_whitespace().chain([env!("CARGO_BIN_EXE_etld")]).map(String::from).collect()
}

/// Runs `etld` in a new [`TestDirectory`], with the words of `arguments` and the input `stdin`.
pub fn run_etld(arguments: &str, stdin: impl AsRef<[u8]>) -> CommandOutput {
    CommandOutput::capture_with_stdin(TestDirectory::new().build_command(arguments), stdin)
}

/// A working directory. It contains `cases.dat`, a fixed list that no list update changes.
pub struct TestDirectory(TempDir);

impl TestDirectory {
    pub fn new() -> Self {
        let directory = Self(tempfile::tempdir().unwrap());
        directory.write_file("cases.dat", std::fs::read(psl_tests::cases::LIST_FILE).unwrap());
        directory
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn write_file(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path().join(name), bytes).unwrap();
    }

    pub fn read_file(&self, name: &str) -> String {
        std::fs::read_to_string(self.path().join(name)).unwrap()
    }

    /// Builds a call of `etld` with the words of `arguments`, no input and piped output.
    pub fn build_command(&self, arguments: &str) -> Command {
        let binary = get_binary_command();
        let mut command = Command::new(&binary[0]);
        command.args(&binary[1..]).args(arguments.split_whitespace()).current_dir(self.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run_etld(&self, arguments: &str) -> CommandOutput {
        CommandOutput::capture(self.build_command(arguments))
    }

    /// Runs `script` in `sh`, where `etld` calls the binary.
    #[cfg(unix)]
    pub fn run_script(&self, script: &str) -> CommandOutput {
        let function = format!("etld() {{ '{}' \"$@\"; }}", get_binary_command().join("' '"));
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{function}; {script}")]).current_dir(self.path());
        CommandOutput::capture(command)
    }

    /// Runs `etld` with standard output connected to a pipe that has no reader.
    pub fn run_with_broken_pipe(&self, arguments: &str) -> CommandOutput {
        let (_, writer) = io::pipe().unwrap();
        CommandOutput::wait_for_exit(self.build_command(arguments).stdout(writer).spawn().unwrap())
    }
}

/// The result of a process. A failed assertion prints all of it.
#[derive(Debug)]
pub struct CommandOutput {
    command: String,
    pub status: i32,
    /// Each byte that is not UTF-8 appears as an escape such as `\xff`.
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    pub fn capture(command: Command) -> Self {
        Self::capture_with_stdin(command, "")
    }

    pub fn capture_with_stdin(command: Command, stdin: impl AsRef<[u8]>) -> Self {
        let description = format!("{command:?}");
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(stdin.as_ref()).timeout(TIMEOUT).output().unwrap();
        Self {
            status: output.status.code().unwrap_or_else(|| panic!("{description} was killed")),
            command: description,
            stdout: escape_invalid_utf8(&output.stdout),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// Waits for a `child` whose standard output the caller has redirected or read.
    pub fn wait_for_exit(mut child: Child) -> Self {
        let Some(status) = child.wait_timeout(TIMEOUT).unwrap() else {
            child.kill().unwrap();
            panic!("etld did not exit within {TIMEOUT:?}");
        };
        let mut stderr = String::new();
        child.stderr.unwrap().read_to_string(&mut stderr).unwrap();
        Self {
            command: "etld".into(),
            status: status.code().unwrap(),
            stdout: String::new(),
            stderr,
        }
    }

    /// Asserts status 0, `stdout`, and empty standard error.
    #[track_caller]
    pub fn assert_success(&self, stdout: &str) {
        self.assert_output(0, stdout, "");
    }

    /// Asserts status 0, `stdout`, and that standard error contains `message`.
    #[track_caller]
    pub fn assert_success_with_message(&self, stdout: &str, message: &str) {
        self.assert_output(0, stdout, message);
    }

    /// Asserts status 1, `stdout`, and that standard error contains `message`.
    #[track_caller]
    pub fn assert_failure(&self, stdout: &str, message: &str) {
        self.assert_output(1, stdout, message);
    }

    /// Asserts status 2, `stdout`, and that standard error contains `message`.
    #[track_caller]
    pub fn assert_error(&self, stdout: &str, message: &str) {
        self.assert_output(2, stdout, message);
    }

    /// If `message` is empty, standard error must be empty too.
    #[track_caller]
    pub fn assert_output(&self, status: i32, stdout: &str, message: &str) {
        let context = format!("command: {}\nstderr: {}", self.command, self.stderr);
        assert_eq!((self.status, self.stdout.as_str()), (status, stdout), "{context}");
        assert!(
            self.stderr.contains(message) && self.stderr.is_empty() == message.is_empty(),
            "expected the message {message:?}\n{context}"
        );
    }
}

fn escape_invalid_utf8(bytes: &[u8]) -> String {
    bytes
        .utf8_chunks()
        .map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii()))
        .collect()
}

/// Whether `program` can be run. A test that needs it is skipped without it, except in CI.
#[cfg(unix)]
pub fn is_program_available(program: &str) -> bool {
    let is_available = Command::new(program).arg("--version").output().is_ok();
    assert!(is_available || std::env::var_os("CI").is_none(), "`{program}` is not installed");
    if !is_available {
        eprintln!("skipped: `{program}` is not installed");
    }
    is_available
}
