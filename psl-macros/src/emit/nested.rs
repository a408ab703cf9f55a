//! Prints the nested matches.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{ToTokens, quote};

use crate::dispatch::{Dispatch, LabelArm, SlotHash};
use crate::identifiers::Identifiers;
use crate::plan::{ArmTarget, Function};

pub fn emit_function(name: &Ident, function: &Function, names: &mut Identifiers) -> TokenStream {
    let mut default_arms = TokenStream::new();
    if let Some(exact_match) = function.exact_match {
        let result = names.refer_to_result(exact_match);
        default_arms.extend(quote!(_ if label.is_none() => Branch::leaf(#result),));
    }
    let result = names.refer_to_result(function.descendant_match);
    default_arms.extend(quote!(_ => Branch::leaf(#result),));
    let body = emit_match(&function.dispatch, &default_arms, names);
    let filter_test = function.label_filter.map(Literal::u64_unsuffixed).map(
        |filter| quote!(if key.is_absent_from(#filter) { return match label { #default_arms }; }),
    );
    quote! {
        fn #name(key: SuffixKey, label: Label<'_>) -> Branch {
            #filter_test
            #body
        }
    }
}

fn emit_match(
    dispatch: &Dispatch<ArmTarget>,
    default_arms: &TokenStream,
    names: &mut Identifiers,
) -> TokenStream {
    let mut emitted_arms = Vec::new();
    let scrutinee = match dispatch {
        Dispatch::Compare(arms) => {
            emitted_arms.extend(arms.iter().map(|arm| emit_arm(quote!(_), arm, names)));
            quote!(label)
        }
        Dispatch::Jump(hash, slots) => {
            for (&slot, arms) in slots {
                let slot = Literal::u64_unsuffixed(slot);
                emitted_arms.extend(arms.iter().map(|arm| emit_arm(&slot, arm, names)));
            }
            emit_hash(*hash)
        }
        Dispatch::Split(hash, parts) => {
            for (&slot, part) in parts {
                let slot = Literal::u64_unsuffixed(slot);
                let body = emit_match(part, default_arms, names);
                emitted_arms.push(quote!(#slot => {
                    #[inline(never)]
                    fn match_part(key: SuffixKey, label: Label<'_>) -> Branch {
                        #body
                    }
                    match_part(key, label)
                }));
            }
            emit_hash(*hash)
        }
    };
    quote!(match #scrutinee { #(#emitted_arms)* #default_arms })
}

fn emit_arm(
    pattern: impl ToTokens,
    &(label, target): &LabelArm<ArmTarget>,
    names: &mut Identifiers,
) -> TokenStream {
    let label = Literal::byte_string(label.as_bytes());
    let value = match target {
        ArmTarget::Result(result) => {
            let result = names.refer_to_result(result);
            quote!(Branch::leaf(#result))
        }
        ArmTarget::Wildcard { exact_match, descendant_match } => {
            let results =
                [exact_match, descendant_match].map(|result| names.refer_to_result(result));
            quote!(Branch::wildcard(#(#results),*))
        }
        ArmTarget::Call(index) => {
            let function = &names.functions[index];
            quote!(Branch::child(#function))
        }
    };
    quote!(#pattern if label.is(#label) => #value,)
}

fn emit_hash(hash: SlotHash) -> TokenStream {
    let [seed, bit_count] = [hash.seed, hash.bit_count.into()].map(Literal::u64_unsuffixed);
    if hash.hashes_full_label {
        quote!(label.hash_to_slot(key, #seed, #bit_count))
    } else {
        quote!(key.hash_to_slot(#seed, #bit_count))
    }
}
