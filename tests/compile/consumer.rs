//! A user's own crate, with its own list and a renamed dependency.

use std::fs;
use std::path::Path;
use std::process::Command;

const PROGRAM: &str = r#"
#![forbid(unsafe_code)]
const MINE: renamed::List = renamed::psl!("my_list.dat");
fn main() {
    print!("{}", MINE.suffix("a.b.example").unwrap());
}
"#;

#[test]
fn editing_the_list_rebuilds_the_crate() {
    let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let directory = tempfile::tempdir().unwrap();
    let write_file = |name: &str, text: &str| fs::write(directory.path().join(name), text).unwrap();
    let manifest = format!(
        "[package]\nname = 'consumer'\nedition = '2018'\n[[bin]]\nname = 'consumer'\npath = 'main.rs'\n[workspace]\n\
         [dependencies]\nrenamed = {{ package = 'psl-core', path = {:?} }}\n",
        workspace.join("psl-core")
    );
    write_file("Cargo.toml", &manifest);
    write_file("Cargo.lock", &fs::read_to_string(workspace.join("Cargo.lock")).unwrap());
    write_file("main.rs", PROGRAM);

    for (list, suffix) in [("example", "example"), ("b.example", "b.example")] {
        write_file("my_list.dat", list);
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "run",
            "--offline",
            "--target-dir",
            concat!(env!("CARGO_TARGET_TMPDIR"), "/consumer"),
        ]);
        let output = cargo.current_dir(directory.path()).output().unwrap();
        assert_eq!(
            String::from_utf8_lossy(&output.stdout),
            suffix,
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}
