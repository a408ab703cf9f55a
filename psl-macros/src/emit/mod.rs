//! Prints a plan as Rust.

mod keyed;
mod nested;
mod slot_match;

use proc_macro2::{Ident, Literal, TokenStream};
use psl_rules::Section;
use psl_rules::info::{ListInfo, RuleCounts, get_rule_counts};
use psl_rules::list::ParsedList;
use psl_rules::matcher::{MatchResult, Prefilter, RuleMatch};
use quote::{ToTokens, format_ident, quote};

use crate::identifiers::Identifiers;
use crate::plan::Plan;

/// A module `list`, whose constant `LIST` is the matcher. `crate_path` has the items of
/// `psl_rules::prelude`.
pub fn emit_module(list: &ParsedList, plan: &Plan, crate_path: &TokenStream) -> TokenStream {
    let mut names =
        Identifiers::new(&list.trie, plan.functions.iter().map(|function| function.node));
    let tld_match = keyed::emit_tld_match(plan, &mut names);
    let two_label_match = keyed::emit_two_label_match(plan, &mut names);
    let mut functions = Vec::new();
    for (function, name) in plan.functions.iter().zip(names.functions.clone()).rev() {
        functions.push(nested::emit_function(&name, function, &mut names));
    }
    let results = names.results.iter().map(|(&result, name)| emit_result_constant(name, result));
    let prefilter = emit_prefilter(&plan.prefilter);
    let info = emit_list_info(&list.info);
    quote! {
        mod list {
            use #crate_path::*;

            pub(super) const LIST: Compiled = build_compiled(PREFILTER, match_tld, match_two_labels, &INFO);

            #tld_match
            #two_label_match
            #(#functions)*
            #(#results)*
            #prefilter
            static INFO: ListInfo = #info;
        }
    }
}

/// The constant `PREFILTER`. Its tables are statics, so that each crate that uses it shares them.
fn emit_prefilter(prefilter: &Prefilter<Vec<u64>>) -> TokenStream {
    let emit_static = |name: TokenStream, words: &[u64]| {
        let word_count = Literal::usize_unsuffixed(words.len());
        let words = words.iter().copied().map(Literal::u64_unsuffixed);
        quote!(static #name: [u64; #word_count] = [#(#words),*];)
    };
    let bloom_words = emit_static(quote!(BLOOM_WORDS), &prefilter.bloom_words);
    let wildcard_tlds = emit_static(quote!(WILDCARD_TLDS), &prefilter.wildcard_tlds);
    let seed = Literal::u64_unsuffixed(prefilter.seed);
    quote! {
        const PREFILTER: Prefilter<&[u64]> =
            Prefilter { seed: #seed, bloom_words: &BLOOM_WORDS, wildcard_tlds: &WILDCARD_TLDS };
        #bloom_words
        #wildcard_tlds
    }
}

fn emit_result_constant(name: &Ident, result: MatchResult) -> TokenStream {
    let all = emit_rule_match(result.all());
    let icann = emit_option(result.icann().map(emit_rule_match));
    let section = emit_section(result.wildcard_section());
    let wildcard_parent =
        result.is_wildcard_parent().then(|| quote!(.with_wildcard_parent(#section)));
    let unknown_tld = (!result.has_known_tld()).then(|| quote!(.with_unknown_tld()));
    quote!(const #name: MatchResult = MatchResult::new(#all, #icann) #wildcard_parent #unknown_tld;)
}

fn emit_rule_match(RuleMatch { label_count, kind, section }: RuleMatch) -> TokenStream {
    let label_count = Literal::u8_unsuffixed(label_count);
    let kind = format_ident!("{kind:?}");
    let section = emit_section(section);
    quote!(RuleMatch::new(#label_count, RuleKind::#kind, #section))
}

fn emit_section(section: Option<Section>) -> TokenStream {
    let variant = section.map(|section| format_ident!("{section:?}"));
    emit_option(variant.map(|variant| quote!(Section::#variant)))
}

fn emit_list_info(info: &ListInfo) -> TokenStream {
    let RuleCounts { total, icann, wildcard, exception } = get_rule_counts(info);
    let [total, wildcard, exception] = [total, wildcard, exception].map(Literal::usize_unsuffixed);
    let icann = emit_option(icann.map(Literal::usize_unsuffixed));
    let counts = quote!(RuleCounts { total: #total, icann: #icann, wildcard: #wildcard, exception: #exception });
    let (version, commit) = (emit_option(info.version()), emit_option(info.commit()));
    quote!(build_list_info(#counts, #version, #commit))
}

fn emit_option(value: Option<impl ToTokens>) -> TokenStream {
    value.map_or_else(|| quote!(None), |value| quote!(Some(#value)))
}

#[cfg(test)]
mod tests {
    use expect_test::expect_file;

    use super::*;

    fn format_expansion(list: &str) -> String {
        let list = ParsedList::parse(list.as_bytes()).unwrap();
        let module = emit_module(&list, &Plan::new(&list.trie), &quote!(::psl_rules::prelude));
        prettyplease::unparse(&syn::parse2(module).unwrap())
    }

    #[test]
    fn expands_ten_rules() {
        expect_file!["../../snapshots/ten_rules.txt"]
            .assert_eq(&format_expansion(include_str!("../../snapshots/ten_rules.dat")));
    }

    #[test]
    fn expands_one_rule_without_sections() {
        expect_file!["../../snapshots/one_rule.txt"]
            .assert_eq(&format_expansion(include_str!("../../snapshots/one_rule.dat")));
    }

    #[test]
    fn expansion_is_reproducible_and_has_no_unsafe() {
        let list: String =
            (0..2_100).map(|number| format!("*.{number}.{}.com\n", number % 2_050)).collect();
        let first = format_expansion(&list);
        assert!(first == format_expansion(&list) && !first.contains("unsafe"));
    }
}
