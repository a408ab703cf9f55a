//! Users' own crates, outside the workspace.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

/// A program that depends on psl-core, renamed and without default features.
struct Consumer(TempDir);

impl Consumer {
    /// The program prints the suffix of `a.b.example` under `psl!(LIST_ARGUMENT)`. `name` is unique,
    /// because the programs share a target directory.
    fn create(name: &str, list_argument: &str) -> Self {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        let consumer = Self(tempfile::tempdir().unwrap());
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2018'\n[[bin]]\nname = '{name}'\npath = 'main.rs'\n[workspace]\n\
             [dependencies]\nrenamed = {{ package = 'psl-core', path = {:?}, default-features = false }}\n",
            workspace.join("psl-core")
        );
        let program = format!(
            "#![forbid(unsafe_code)]
             const MINE: renamed::List = renamed::psl!({list_argument});
             fn main() {{ print!(\"{{}}\", MINE.split_host(\"a.b.example\").unwrap().suffix()); }}"
        );
        consumer.write_file("Cargo.toml", &manifest);
        consumer
            .write_file("Cargo.lock", &fs::read_to_string(workspace.join("Cargo.lock")).unwrap());
        consumer.write_file("main.rs", &program);
        consumer
    }

    fn write_file(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    /// Builds the program with the environment `variables`, and asserts that it prints `expected`.
    #[track_caller]
    fn assert_suffix(&self, variables: &[(&str, &str)], expected: &str) {
        let mut cargo = Command::new(env!("CARGO"));
        let target_directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/consumer");
        cargo.args(["run", "--offline", "--target-dir", target_directory]);
        let output = cargo.envs(variables.iter().copied()).current_dir(&self.0).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(String::from_utf8_lossy(&output.stdout), expected, "{stderr}");
    }
}

#[test]
fn editing_the_list_rebuilds_the_crate() {
    let consumer = Consumer::create("edited", r#""my_list.dat""#);
    for rule in ["example", "b.example"] {
        consumer.write_file("my_list.dat", rule);
        consumer.assert_suffix(&[], rule);
    }
}

#[test]
fn changing_a_variable_in_the_path_rebuilds_the_crate() {
    let consumer = Consumer::create("variable", r#"env!("LIST_PATH")"#);
    consumer.write_file("first.dat", "example");
    consumer.write_file("second.dat", "b.example");
    consumer.assert_suffix(&[("LIST_PATH", "first.dat")], "example");
    consumer.assert_suffix(&[("LIST_PATH", "second.dat")], "b.example");
}

#[test]
fn compiles_a_list_that_a_build_script_writes() {
    let consumer = Consumer::create("generated", r#"concat!(env!("OUT_DIR"), "/rules.dat")"#);
    consumer.write_file(
        "build.rs",
        r#"fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/rules.dat", "b.example").unwrap() }"#,
    );
    consumer.assert_suffix(&[], "b.example");
}
