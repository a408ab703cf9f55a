//! The sizes past which input is rejected.

/// The longest label of a canonical name, in bytes ([RFC 1035, section 2.3.4]).
///
/// [RFC 1035, section 2.3.4]: https://www.rfc-editor.org/rfc/rfc1035#section-2.3.4
pub const MAX_LABEL_BYTES: usize = 63;

/// The longest canonical name, in bytes, without a trailing dot.
pub const MAX_NAME_BYTES: usize = 253;

/// The longest host before canonicalization, in bytes. It bounds the cost of IDNA, which is
/// quadratic in the length of a label.
pub const MAX_HOST_BYTES: usize = 1024;

/// The longest text that a host is extracted from, in bytes: a URL, a line or a CSV record.
pub const MAX_INPUT_BYTES: usize = 4 << 20;

/// The longest list file, in bytes. The Public Suffix List is under 400 KB.
pub const MAX_LIST_BYTES: usize = 16 << 20;
