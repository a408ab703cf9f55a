//! The peak memory of a set of hosts.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use psl_benches::Result;

use crate::inputs::{FEW_ENTRIES, Inputs, MANY_ENTRIES, MANY_ENTRY_COUNT};

/// The bytes that each further entry adds to the peak memory of `etld filter`. It needs Linux.
pub fn measure_bytes_per_entry(etld: &Path, inputs: &Inputs) -> Result<f64> {
    let measure_peak_bytes = |entries| -> Result<f64> {
        let mut child = Command::new(etld)
            .args(["filter", "--invert", "--under-file"])
            .arg(inputs.get_path(entries))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        // Once it has printed a row, the set is loaded, and the process waits for more input.
        writeln!(child.stdin.as_mut().ok_or("no standard input")?, "a.invalid")?;
        BufReader::new(child.stdout.as_mut().ok_or("no standard output")?)
            .read_line(&mut String::new())?;
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        child.wait()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(peak.ok_or("etld has exited")?.trim().parse::<f64>()? * 1024.0)
    };
    Ok((measure_peak_bytes(MANY_ENTRIES)? - measure_peak_bytes(FEW_ENTRIES)?)
        / MANY_ENTRY_COUNT as f64)
}
