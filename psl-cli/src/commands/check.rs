//! `etld check`.

use anyhow::{Result, anyhow};
use psl_core::{CookieScope, Error, Refusal, RuntimeList};

use crate::args::check::CheckCommand;
use crate::exit::ExitStatus;
use crate::output::stdout::print_result;
use crate::stderr::print_diagnostic;

pub fn run_check(list: &RuntimeList, command: &CheckCommand) -> Result<ExitStatus> {
    let (result, rejection_reason) = match command {
        // An invalid name is an error, because a script that denies public suffixes would accept a `no`.
        CheckCommand::Suffix { name } => {
            let is_suffix =
                list.is_public_suffix(name).map_err(|error| anyhow!(format_error(error)))?;
            to_yes_or_no((!is_suffix).then(|| "the name is not a public suffix".into()))
        }
        CheckCommand::Cookie { host, domain } => match list.cookie_scope(host, domain) {
            CookieScope::Domain(_) => ("domain", None),
            CookieScope::HostOnly => ("host-only", None),
            CookieScope::Rejected(refusal) => ("rejected", Some(format_refusal(refusal))),
        },
        CheckCommand::SameSite { a, b } => to_yes_or_no(match list.same_site(a, b) {
            Ok(true) => None,
            Ok(false) => Some("the hosts are different sites".into()),
            Err(error) => Some(format_error(error)),
        }),
        CheckCommand::Allowed { suffix, host } => {
            let result = list.allowed_suffix(suffix).and_then(|allowed| allowed.check(host));
            to_yes_or_no(result.err().map(format_refusal))
        }
        CheckCommand::Pattern { suffix } => {
            to_yes_or_no(list.allowed_suffix(suffix).err().map(format_refusal))
        }
    };
    print_result(&format!("{result}\n"))?;
    if let Some(reason) = &rejection_reason {
        print_diagnostic(reason);
    }
    Ok(ExitStatus::from_success(rejection_reason.is_none()))
}

fn to_yes_or_no(rejection_reason: Option<String>) -> (&'static str, Option<String>) {
    (if rejection_reason.is_none() { "yes" } else { "no" }, rejection_reason)
}

/// Replaces the library's advice to call `extract`, which does not apply to a command.
fn format_error(error: Error) -> String {
    let advice = if error.looks_like_url() { "; `check` takes names, not URLs" } else { "" };
    format!("{}{advice}", Error::from(error.kind()))
}

fn format_refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::InvalidHost(error) => format!("the host is not valid: {}", format_error(error)),
        Refusal::InvalidDomain(error) => {
            format!("the domain is not valid: {}", format_error(error))
        }
        _ => refusal.to_string(),
    }
}
