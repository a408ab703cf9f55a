//! Passes the checksum and the time of the pinned list, and the path of the distribution's list, to
//! the crate as environment variables.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use jiff::civil::DateTime;
use jiff::tz::Offset;

const LIST_PATH: &str = "../data/public_suffix_list.dat";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIST_PATH}");
    println!("cargo::rerun-if-env-changed=PSL_DISTFILE");

    let list = fs::read_to_string(LIST_PATH)?;
    println!("cargo::rustc-env=PSL_LIST_SHA1={}", sha1_smol::Sha1::from(&list).digest());

    // The file's modification time is that of the checkout, so it does not give the list's age.
    let version = list.lines().find_map(|line| line.strip_prefix("// VERSION: "));
    let version = version.ok_or("the pinned list has no VERSION comment")?;
    let time = Offset::UTC.to_timestamp(DateTime::strptime("%Y-%m-%d_%H-%M-%S_UTC", version)?)?;
    println!("cargo::rustc-env=PSL_LIST_TIME={}", time.as_second());

    // A relative path would load rules from the working directory of each program.
    let dist_file = env::var_os("PSL_DISTFILE").unwrap_or_default();
    match dist_file.to_str() {
        Some(path) if path.is_empty() || Path::new(path).is_absolute() => {
            println!("cargo::rustc-env=PSL_DIST_FILENAME={path}");
        }
        _ => println!("cargo::error=DISTFILE must be an absolute path in UTF-8: {dist_file:?}"),
    }
    Ok(())
}
