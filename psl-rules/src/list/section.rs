//! The comments that delimit the ICANN and the private section.

use crate::rule::Section;

/// The section markers without their `//`, in the order in which a list must have them.
pub const MARKERS: [&str; 4] = [
    "===BEGIN ICANN DOMAINS===",
    "===END ICANN DOMAINS===",
    "===BEGIN PRIVATE DOMAINS===",
    "===END PRIVATE DOMAINS===",
];

/// Returns the section that is open after the first `marker_count` markers, if any.
pub(super) fn get_open_section(marker_count: usize) -> Option<Section> {
    match marker_count {
        1 => Some(Section::Icann),
        3 => Some(Section::Private),
        _ => None,
    }
}
