//! The macro's argument.

use proc_macro2::TokenStream;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{LitStr, Token, bracketed};

pub struct Input {
    /// The path at which the expansion finds the items of `psl_rules::prelude`.
    pub crate_path: TokenStream,
    pub file: LitStr,
}

impl Parse for Input {
    fn parse(input: ParseStream) -> syn::Result<Self> {
        let crate_path = if input.parse::<Option<Token![@]>>()?.is_some() {
            let path;
            bracketed!(path in input);
            path.parse()?
        } else {
            quote!(::psl_rules::prelude)
        };
        let build_usage_error = |span| {
            syn::Error::new(
                span,
                "expected the path of a list as one string literal: psl!(\"my_list.dat\")",
            )
        };
        let file = input.parse::<LitStr>().map_err(|error| build_usage_error(error.span()))?;
        input.parse::<Option<Token![,]>>()?;
        if !input.is_empty() {
            return Err(build_usage_error(input.span()));
        }
        Ok(Self { crate_path, file })
    }
}
