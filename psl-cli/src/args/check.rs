//! The arguments of `etld check`.

use std::ffi::OsString;

use clap::Subcommand;

#[derive(Subcommand)]
pub enum CheckCommand {
    /// Is NAME a public suffix? Prints yes or no; an invalid name is status 2
    Suffix { name: String },
    /// May HOST set a cookie for DOMAIN? Prints domain, host-only or rejected
    Cookie { host: String, domain: String },
    /// Are A and B the same site? Prints yes or no
    SameSite { a: String, b: String },
    /// Is SUFFIX a safe pattern for hosts, and does it allow HOST? Prints yes or no
    Allowed { suffix: String, host: String },
    /// Is SUFFIX a safe pattern for hosts? Prints yes or no
    Pattern { suffix: String },
}

/// Whether `arguments`, for which clap would print help, call `check` with an operand too. Help
/// exits with status 0, which a script would read as a yes for a name such as `-h.example.com`.
pub fn has_operand_beside_help(arguments: &[OsString]) -> bool {
    let mut arguments = arguments.iter().skip(1).map(|argument| argument.to_string_lossy());
    if arguments.next().is_none_or(|command| command != "check") {
        return false;
    }
    let mut words = Vec::new();
    while let Some(argument) = arguments.next() {
        match &*argument {
            "--list" | "--extra-rules" => drop(arguments.next()),
            _ => words.push(argument),
        }
    }
    let words: Vec<&str> = words.iter().map(|word| &**word).collect();
    !matches!(words[..], ["help", ..] | ["-h" | "--help"] | [_, "-h" | "--help"])
}
