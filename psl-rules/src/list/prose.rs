//! Detects the body of a failed download, which `curl -o` saves in place of the list.
//!
//! `Not Found` would otherwise parse as the rule `not`, followed by ignored text.

use super::error::{ListError, ListErrorKind};
use super::lines::{LineKind, is_padding, read_lines};
use super::parsed::{ParsedList, RuleEntry};
use crate::rule::RuleKind;

/// The reason phrases of [RFC 9110, section 15] and its extensions, and those that earlier
/// versions of HTTP and common servers use instead.
///
/// [RFC 9110, section 15]: https://www.rfc-editor.org/rfc/rfc9110#section-15
#[rustfmt::skip]
const REASON_PHRASES: &[&str] = &[
    // 1xx and 2xx
    "Continue", "Switching Protocols", "Processing", "Early Hints", "OK", "Created", "Accepted",
    "Non-Authoritative Information", "No Content", "Reset Content", "Partial Content", "Multi-Status",
    "Already Reported", "IM Used",
    // 3xx
    "Multiple Choices", "Moved Permanently", "Found", "Moved Temporarily", "See Other", "Not Modified",
    "Use Proxy", "Temporary Redirect", "Permanent Redirect",
    // 4xx
    "Bad Request", "Unauthorized", "Payment Required", "Forbidden", "Not Found", "File Not Found",
    "Page Not Found", "Access Denied", "Method Not Allowed", "Not Allowed", "Not Acceptable",
    "Proxy Authentication Required", "Request Timeout", "Request Time-out", "Conflict", "Gone",
    "Length Required", "Precondition Failed", "Content Too Large", "Payload Too Large",
    "Request Entity Too Large", "URI Too Long", "Request-URI Too Long", "Request-URI Too Large",
    "Unsupported Media Type", "Range Not Satisfiable", "Requested Range Not Satisfiable",
    "Expectation Failed", "Misdirected Request", "Unprocessable Content", "Unprocessable Entity", "Locked",
    "Failed Dependency", "Too Early", "Upgrade Required", "Precondition Required", "Too Many Requests",
    "Request Header Fields Too Large", "Unavailable For Legal Reasons",
    // 5xx
    "Internal Server Error", "Not Implemented", "Bad Gateway", "Service Unavailable",
    "Service Temporarily Unavailable", "Gateway Timeout", "Gateway Time-out", "HTTP Version Not Supported",
    "Variant Also Negotiates", "Insufficient Storage", "Loop Detected", "Not Extended",
    "Network Authentication Required",
];

/// Whether the whole of `file` is a reason phrase, in any letter case and with optional punctuation.
pub(super) fn is_reason_phrase(file: &[u8]) -> bool {
    let text = str::from_utf8(file).unwrap_or_default();
    let text = text.trim_matches(is_padding).trim_suffix(['.', '!']);
    REASON_PHRASES.iter().any(|phrase| phrase.eq_ignore_ascii_case(text))
}

impl ParsedList<'_> {
    /// Rejects a file without markers in which no rule has a dot, and some rule is followed by text
    /// that is not a comment.
    ///
    /// The parser does not call this, because `corp our intranet` is a valid additional rule.
    pub fn reject_prose(&self) -> Result<(), ListError> {
        let has_dot = |entry: &RuleEntry<'_>| {
            entry.kind != RuleKind::Normal || self.trie.depth(entry.node) > 1
        };
        if self.info.icann_rules().is_some() || self.entries.iter().any(has_dot) {
            return Ok(());
        }
        let is_comment =
            |text: &str| text.is_empty() || text.starts_with("//") || text.starts_with('#');
        let prose_line = read_lines(self.file).find(|line| {
            matches!(line.kind, LineKind::Rules { trailing_text, .. } if !is_comment(trailing_text))
        });
        let Some(line) = prose_line else { return Ok(()) };
        let mut error = ListError::new();
        error.add(Some(line.number), line.text, ListErrorKind::Prose);
        Err(error)
    }
}
