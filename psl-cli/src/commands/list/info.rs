//! `etld list info`.

use anyhow::Result;
use psl_core::ListInfo;

use crate::exit::ExitStatus;
use crate::output::stdout::print_result;

pub fn print_info(info: &ListInfo) -> Result<ExitStatus> {
    let fields = [
        ("version", info.version().map(String::from)),
        ("date", info.date().map(String::from)),
        ("commit", info.commit().map(String::from)),
        ("rules", Some(info.rules().to_string())),
        ("icann", info.icann_rules().map(|count| count.to_string())),
        ("private", info.private_rules().map(|count| count.to_string())),
    ];
    print_result(
        &fields
            .into_iter()
            .filter_map(|(name, value)| Some(format!("{name}: {}\n", value?)))
            .collect::<String>(),
    )?;
    Ok(ExitStatus::Success)
}
