//! The options of an extractor.

use std::fmt;

use psl_core::InputKind;

/// How an [`Extractor`](crate::Extractor) reads values and reports names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The form that each value has.
    pub input_kind: InputKind,
    /// Whether only the ICANN rules apply. The list must then have sections.
    pub icann_only: bool,
    /// Whether names are in Unicode, wherever that converts back to the same name.
    pub unicode: bool,
    /// Whether a top-level domain that is not in the list is [an error](crate::ValueError::UnknownTld).
    pub strict: bool,
    /// What is removed from a value, or repaired in it.
    pub cleaning: Cleaning,
}

/// What an [`Extractor`](crate::Extractor) does beyond [`psl_core::extract_as`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cleaning {
    /// Nothing. Use it for untrusted input.
    None,
    /// It removes padding, enclosing quotes and the decoration of DNS logs and Search Console,
    /// restores defanged punctuation, reads `*` patterns, and rejects a value that holds several.
    Values,
    /// Like `Values`, and it reads comments and the lines of hosts, Adblock and dnsmasq files.
    Lines,
}

impl Options {
    /// The options for `input_kind`, under all rules and with names in Punycode.
    ///
    /// Values are cleaned under `Auto` and `Dns`. The other kinds are for untrusted input, and are exact.
    pub fn new(input_kind: InputKind) -> Self {
        let is_cleaned = matches!(input_kind, InputKind::Auto | InputKind::Dns);
        let cleaning = if is_cleaned { Cleaning::Values } else { Cleaning::None };
        Self { input_kind, icann_only: false, unicode: false, strict: false, cleaning }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new(InputKind::Auto)
    }
}

/// Why [`Options`] do not apply to a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionsError {
    /// `icann_only` is set, and the list has no section markers.
    NoSections,
}

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("using only the ICANN rules needs a list with sections, and this one has none")
    }
}

impl std::error::Error for OptionsError {}
