//! The forms of a line in hosts files, Adblock lists and dnsmasq configurations.

use std::net::IpAddr;

use bstr::ByteSlice;
use psl_rules::{contains_byte, find_rare_byte, is_any_of};

use crate::clean::trim_value;
use crate::error::ValueError;

/// A line of a list of names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line<'a> {
    Comment,
    /// Any other line, without its padding and its trailing comment. It may be empty.
    Value(&'a [u8]),
    /// The names after the address in a [hosts(5)](https://man7.org/linux/man-pages/man5/hosts.5.html) line.
    Hosts(&'a [u8]),
    /// The name in `||name^`.
    Adblock(&'a [u8]),
    /// The name in `@@||name^`.
    AdblockException(&'a [u8]),
    /// The names between the slashes of `address=/name/`, `server=/name/` or `local=/name/`.
    Dnsmasq(&'a [u8]),
}

impl<'a> Line<'a> {
    pub fn parse(line: &'a [u8]) -> Self {
        let line = trim_value(line);
        let form = match line {
            [b'#' | b'!', ..] => return Self::Comment,
            [b'[', title @ .., b']'] if is_adblock_title(title) => return Self::Comment,
            [b'|', b'|', rule @ ..] => parse_adblock_rule(rule).map(Self::Adblock),
            [b'@', b'@', b'|', b'|', rule @ ..] => {
                parse_adblock_rule(rule).map(Self::AdblockException)
            }
            _ => parse_hosts_line(line)
                .map(Self::Hosts)
                .or_else(|| parse_dnsmasq_line(line).map(Self::Dnsmasq)),
        };
        form.unwrap_or_else(|| Self::Value(strip_comment(line)))
    }

    /// The names or the value of the line, which are still to be validated.
    pub fn names(self) -> impl Iterator<Item = &'a [u8]> {
        let (text, separators) = self.split_form();
        text.split(move |byte| separators.contains(byte)).filter(|name| !name.is_empty())
    }

    /// The one name or value of the line.
    pub fn select_value(self) -> Result<&'a [u8], ValueError> {
        match self {
            Self::Comment => Err(ValueError::Comment),
            // With `/` or `@`, an address is followed by another kind of value, not by a name.
            Self::Hosts(names) if contains_byte(names, is_any_of(b" \t/@")) => {
                Err(ValueError::SeveralValues)
            }
            Self::Dnsmasq(names) if names.contains(&b'/') => Err(ValueError::SeveralValues),
            _ => Ok(self.split_form().0),
        }
    }

    /// The text of the names, and the bytes that separate them.
    fn split_form(self) -> (&'a [u8], &'static [u8]) {
        match self {
            Self::Comment => (b"", b""),
            Self::Value(text) | Self::Adblock(text) | Self::AdblockException(text) => (text, b""),
            Self::Hosts(names) => (names, b" \t"),
            Self::Dnsmasq(names) => (names, b"/"),
        }
    }
}

/// Whether `title` is like `Adblock Plus 2.0`, and so is neither a name nor an address.
fn is_adblock_title(title: &[u8]) -> bool {
    let word = title.fields_with(char::is_whitespace).next().unwrap_or_default();
    ["Adblock", "AdGuard", "AutoProxy", "uBlock"]
        .iter()
        .any(|name| word.eq_ignore_ascii_case(name.as_bytes()))
}

/// Removes a comment that follows white space. Another `#` may be part of a URL or of a filter rule.
fn strip_comment(line: &[u8]) -> &[u8] {
    let is_comment = |&index: &usize| index > 0 && matches!(line[index - 1], b' ' | b'\t');
    find_rare_byte(line, is_any_of(b"#"))
        .and_then(|start| (start..line.len()).filter(|&index| line[index] == b'#').find(is_comment))
        .map_or(line, |index| trim_value(&line[..index]))
}

/// Returns the name of a `rule` that blocks all of it. A path or another modifier narrows the rule.
fn parse_adblock_rule(rule: &[u8]) -> Option<&[u8]> {
    let (name, ending) = rule.split_at(
        find_rare_byte(rule.trim_suffix(b"^"), is_any_of(b"^"))
            .or(rule.strip_suffix(b"^").map(<[u8]>::len))?,
    );
    let is_whole_rule =
        |ending: &[u8]| matches!(ending, b"^" | b"^|" | b"^$important" | b"^|$important");
    let has_delimiter = contains_byte(name, is_any_of(b"/:@?#\\"));
    let is_valid = !name.is_empty()
        && !has_delimiter
        && (is_whole_rule(ending) || is_whole_rule(strip_comment(ending)));
    is_valid.then_some(name)
}

fn parse_hosts_line(line: &[u8]) -> Option<&[u8]> {
    // Most block lists use this address, and comparing it is much faster than parsing it.
    let rest = line.strip_prefix(b"0.0.0.0 ").or_else(|| {
        let (address, rest) = line.split_at(find_rare_byte(line, is_any_of(b" \t"))?);
        let address_without_zone = address.split(|&byte| byte == b'%').next()?;
        address_without_zone.to_str().ok()?.parse::<IpAddr>().is_ok().then_some(rest)
    })?;
    let names = rest[..find_rare_byte(rest, is_any_of(b"#")).unwrap_or(rest.len())].trim_ascii();
    (!names.is_empty()).then_some(names)
}

fn parse_dnsmasq_line(line: &[u8]) -> Option<&[u8]> {
    let options: [&[u8]; 3] = [b"address=/", b"server=/", b"local=/"];
    let rest = strip_comment(options.iter().find_map(|&option| line.strip_prefix(option))?);
    Some(&rest[..rest.rfind_byte(b'/')?]).filter(|names| !names.is_empty())
}
