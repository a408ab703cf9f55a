//! Checks every rule's answer on a 32-bit target, where the macro's host was not one.

/// Gives the number of names tried. A wrong answer panics, which traps.
#[allow(unsafe_code, reason = "`no_mangle` is how WebAssembly exports a function")]
#[unsafe(no_mangle)]
pub extern "C" fn check_every_node() -> usize {
    psl_tests::properties::assert_every_node_matches_oracle(
        &psl_core::PINNED,
        &psl_tests::PINNED_ORACLE,
    )
}
