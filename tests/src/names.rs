//! Canonicalization as the docs state it, step by step.

use std::net::Ipv6Addr;

use psl_core::ErrorKind;

/// The canonical form of `host`, or why it has none.
pub fn canonicalize_host(host: &str) -> Result<String, ErrorKind> {
    let reject_if = |is_invalid: bool, kind| (!is_invalid).ok_or(kind);
    reject_if(host.len() > 1024, ErrorKind::NameTooLong)?;
    let converted = match host.is_ascii() {
        true => host.to_ascii_lowercase(),
        false => idna::domain_to_ascii(host).map_err(|_| ErrorKind::InvalidIdn)?,
    };
    let name = converted.trim_suffix('.');
    reject_if(name.is_empty(), ErrorKind::Empty)?;
    let bare = name.strip_circumfix('[', ']').unwrap_or(name);
    reject_if(bare.parse::<Ipv6Addr>().is_ok(), ErrorKind::IpAddress)?;

    let is_allowed = |character| "abcdefghijklmnopqrstuvwxyz0123456789-_.".contains(character);
    reject_if(!name.chars().all(is_allowed), ErrorKind::InvalidCharacter)?;
    reject_if(name.split('.').any(str::is_empty), ErrorKind::EmptyLabel)?;
    reject_if(name.split('.').any(|label| label.len() > 63), ErrorKind::LabelTooLong)?;
    reject_if(name.len() > 253, ErrorKind::NameTooLong)?;

    let last = name.rsplit('.').next().unwrap_or(name);
    let (digits, radix) = last.strip_prefix("0x").map_or((last, 10), |digits| (digits, 16));
    reject_if(digits.chars().all(|digit| digit.is_digit(radix)), ErrorKind::IpAddress)?;
    Ok(name.into())
}
