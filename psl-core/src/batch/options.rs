//! The options of a batch lookup.

use crate::input_kind::InputKind;

/// How [`lookup_batch`](crate::lookup_batch) reads and matches its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BatchOptions {
    pub(super) kind: InputKind,
    pub(super) icann_only: bool,
}

impl BatchOptions {
    /// Reads each row as `kind`, and matches it against all rules.
    pub const fn new(kind: InputKind) -> Self {
        Self { kind, icann_only: false }
    }

    /// If `icann_only` is true, matches only the ICANN rules, as [`Domain::icann`](crate::Domain::icann)
    /// does. It has no effect on a list without sections.
    #[must_use]
    pub const fn with_icann_only(self, icann_only: bool) -> Self {
        Self { icann_only, ..self }
    }
}
