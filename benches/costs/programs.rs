//! One-call programs whose build time and size are measured.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use psl_benches::{Result, get_workspace_root, run_command};

/// The line of a manifest for the psl-core of this checkout.
pub fn format_psl_core_dependency(has_default_features: bool) -> String {
    let path = get_workspace_root().join("psl-core");
    format!("psl-core = {{ path = {path:?}, default-features = {has_default_features} }}")
}

pub struct Program {
    directory: PathBuf,
}

/// The cost of one build.
pub struct BuildCost {
    pub seconds: f64,
    pub peak_megabytes: f64,
}

impl Program {
    /// Creates a crate in `parent` that has `items`, and prints `expression`, a function of `host`.
    pub fn create(
        parent: &Path,
        dependencies: &str,
        items: &str,
        expression: &str,
    ) -> Result<Self> {
        let directory = tempfile::tempdir_in(parent)?.keep();
        let manifest = format!(
            "package = {{ name = 'program', edition = '2024' }}\n\
             bin = [{{ name = 'program', path = 'main.rs' }}]\n\
             profile.release.strip = true\n[dependencies]\n{dependencies}\n"
        );
        let source = format!(
            "{items} fn main() {{ let host = std::env::args().nth(1).unwrap(); print!(\"{{}}\", {expression}); }}"
        );
        fs::write(directory.join("Cargo.toml"), manifest)?;
        fs::write(directory.join("main.rs"), source)?;
        fs::copy(get_workspace_root().join("Cargo.lock"), directory.join("Cargo.lock"))?;
        let program = Self { directory };
        run_command(program.prepare_command(env!("CARGO")).arg("fetch"))?;
        Ok(program)
    }

    pub fn write_file(&self, name: &str, text: &str) -> Result<()> {
        Ok(fs::write(self.directory.join(name), text)?)
    }

    /// Cleans `package`, or everything if it is `None`, and builds under `profile`.
    pub fn rebuild(&self, profile: &str, package: Option<&str>) -> Result<BuildCost> {
        let mut clean = self.prepare_command(env!("CARGO"));
        clean
            .args(["clean", "--profile", profile])
            .args(package.map(|name| format!("--package={name}")));
        run_command(&mut clean)?;
        self.build(profile)
    }

    /// Builds what is out of date under `profile`.
    pub fn build(&self, profile: &str) -> Result<BuildCost> {
        let mut time = self.prepare_command("time");
        time.args([
            "--format=%e %M",
            "--output=cost",
            env!("CARGO"),
            "build",
            "--offline",
            "--profile",
            profile,
        ]);
        run_command(&mut time)?;
        let cost = fs::read_to_string(self.directory.join("cost"))?;
        let (seconds, kilobytes) =
            cost.trim().split_once(' ').ok_or("unexpected output of `time`")?;
        Ok(BuildCost { seconds: seconds.parse()?, peak_megabytes: kilobytes.parse::<f64>()? / 1e3 })
    }

    /// The size of the release build, after checking that it prints `expected` for www.example.co.uk.
    pub fn measure_kilobytes(&self, expected: &str) -> Result<f64> {
        self.build("release")?;
        let executable = self.directory.join("target/release/program");
        assert_eq!(run_command(Command::new(&executable).arg("www.example.co.uk"))?, expected);
        Ok(executable.metadata()?.len() as f64 / 1e3)
    }

    fn prepare_command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(&self.directory)
            .env_remove("CARGO_TARGET_DIR")
            .env_remove("CARGO_PROFILE_DEV_DEBUG");
        command
    }
}
