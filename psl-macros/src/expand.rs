//! The stages of an expansion: read, parse, plan, emit.

use std::fs::File;
use std::io;
use std::path::PathBuf;

use proc_macro2::{Span, TokenStream};
use psl_rules::Escaped;
use psl_rules::list::{ParsedList, read_list_bytes};
use quote::{quote, quote_spanned};

use crate::emit::emit_module;
use crate::input::{FilePath, Input};
use crate::plan::Plan;

pub fn expand(input: TokenStream) -> syn::Result<TokenStream> {
    let Input { crate_path, file } = syn::parse2(input)?;
    let FilePath { text: name, span, variables } = file;
    let build_error =
        |problem: String| syn::Error::new(span, format!("the list `{}` {problem}", Escaped(&name)));

    let path =
        PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(&name);
    let bytes =
        File::open(&path).and_then(read_list_bytes).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => {
                build_error("was not found; the path is relative to CARGO_MANIFEST_DIR".into())
            }
            kind => build_error(format!("cannot be read: {kind}")),
        })?;
    let list = ParsedList::parse(&bytes)
        .map_err(|error| build_error(format!("is malformed:\n{error}")))?;
    // A short file of additional rules can look like prose, so this is not an error.
    let warning = list.reject_prose().err().map(|error| {
        let note = format!("the list `{}` may be malformed:\n{error}", Escaped(&name));
        emit_warning(&note, span)
    });
    let module = emit_module(&list, &Plan::new(&list.trie), &crate_path);

    let tracked_path =
        std::path::absolute(&path).ok().and_then(|path| path.into_os_string().into_string().ok());
    let tracked_path = tracked_path
        .ok_or_else(|| build_error("is in a directory whose name is not UTF-8".into()))?;
    Ok(quote! {{
        // Makes Cargo rebuild the crate when the list or its path changes.
        const _: &[::core::primitive::u8] = ::core::include_bytes!(#tracked_path);
        #(const _: &::core::primitive::str = ::core::env!(#variables);)*
        #warning
        #module
        list::LIST
    }})
}

/// A procedural macro cannot report a warning, so this uses a deprecated item instead.
fn emit_warning(note: &str, span: Span) -> TokenStream {
    quote_spanned! {span=>
        #[deprecated(note = #note)]
        const WARNING: () = ();
        const _: () = WARNING;
    }
}
