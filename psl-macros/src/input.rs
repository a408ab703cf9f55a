//! The macro's argument.

use proc_macro2::{Ident, Span, TokenStream};
use psl_rules::Escaped;
use quote::quote;
use syn::parse::{Parse, ParseStream};
use syn::{LitStr, Token, bracketed, parenthesized};

pub struct Input {
    /// The path at which the expansion finds the items of `psl_rules::prelude`.
    pub crate_path: TokenStream,
    pub file: FilePath,
}

/// The value of a string literal, or of `concat!` and `env!`. A procedural macro receives those
/// unexpanded, so it evaluates them itself.
pub struct FilePath {
    pub text: String,
    pub span: Span,
    /// The environment variables that `text` depends on.
    pub variables: Vec<String>,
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
        let mut file = FilePath { text: String::new(), span: input.span(), variables: Vec::new() };
        file.append_expression(input)?;
        parse_separator(input)?;
        if !input.is_empty() {
            return Err(build_usage_error(input.span()));
        }
        Ok(Self { crate_path, file })
    }
}

impl FilePath {
    fn append_expression(&mut self, input: ParseStream) -> syn::Result<()> {
        if input.peek(LitStr) {
            self.text += &input.parse::<LitStr>()?.value();
            return Ok(());
        }
        let span = input.span();
        let macro_name = parse_macro_name(input).map_err(|_| build_usage_error(span))?;
        let arguments;
        parenthesized!(arguments in input);
        if macro_name == "concat" {
            while !arguments.is_empty() {
                self.append_expression(&arguments)?;
                parse_separator(&arguments)?;
            }
            Ok(())
        } else if macro_name == "env" {
            self.append_variable(&arguments)
        } else {
            Err(build_usage_error(span))
        }
    }

    /// `arguments` are those of `env!`: a name, and an optional error message.
    fn append_variable(&mut self, arguments: ParseStream) -> syn::Result<()> {
        let name: LitStr = arguments.parse()?;
        parse_separator(arguments)?;
        let message: Option<LitStr> = arguments.parse()?;
        parse_separator(arguments)?;
        self.text += &std::env::var(name.value()).map_err(|error| {
            let problem = match error {
                std::env::VarError::NotPresent => "is not set at compile time",
                std::env::VarError::NotUnicode(_) => "is not UTF-8",
            };
            let default =
                format!("the environment variable `{}` {problem}", Escaped(&name.value()));
            syn::Error::new(name.span(), message.map_or(default, |message| message.value()))
        })?;
        self.variables.push(name.value());
        Ok(())
    }
}

/// Parses a path and `!`, such as `::core::env!`, and returns the last segment.
fn parse_macro_name(input: ParseStream) -> syn::Result<Ident> {
    loop {
        input.parse::<Option<Token![::]>>()?;
        let segment = input.parse()?;
        if !input.peek(Token![::]) {
            return input.parse::<Token![!]>().map(|_| segment);
        }
    }
}

/// Parses the comma after an argument, which is optional after the last one.
fn parse_separator(input: ParseStream) -> syn::Result<()> {
    if !input.is_empty() {
        input.parse::<Token![,]>().map_err(|error| build_usage_error(error.span()))?;
    }
    Ok(())
}

fn build_usage_error(span: Span) -> syn::Error {
    let message = "expected the path of a list as one string literal, `concat!` or `env!`: psl!(\"my_list.dat\")";
    syn::Error::new(span, message)
}
