//! The macro that turns a Public Suffix List into nested `match` statements.
//!
//! This crate is internal to `psl-core`: call the macro as `psl_core::psl!`.

#![forbid(unsafe_code)]

mod dispatch;
mod emit;
mod expand;
mod identifiers;
mod input;
mod perfect_hash;
mod plan;

/// Reads a list at compile time and expands into a `psl_rules::backend::Compiled` that matches it.
///
/// The argument is the list's path, relative to `CARGO_MANIFEST_DIR`: a string literal, `concat!` or
/// `env!`. It may be preceded by `@ [path]`, where `path` re-exports the items of
/// `psl_rules::prelude`.
#[proc_macro]
pub fn psl(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand::expand(input.into()).unwrap_or_else(syn::Error::into_compile_error).into()
}
