//! Prints the matches on the last label and on the last two labels.

use proc_macro2::{Literal, TokenStream};
use quote::quote;

use super::slot_match::SlotMatch;
use crate::identifiers::Identifiers;
use crate::plan::{KeyedArm, KeyedMatch, KeyedTarget, Plan};

/// The function `match_tld`, and its static.
pub fn emit_tld_match(plan: &Plan, names: &mut Identifiers) -> TokenStream {
    let (pilots, find_arm) =
        emit_arm_lookup(&plan.tld_match, quote!(TldArm), quote!(TLD_PILOTS), names);
    let unknown_tld = names.refer_to_result(plan.unknown_tld);
    let seed = Literal::u64_unsuffixed(plan.tld_match.hash.seed);
    quote! {
        #[inline(never)]
        fn match_tld(name: AsciiName<'_>) -> MatchResult {
            let Some(key) = SuffixKey::from_short_tld(name) else { return LabelCursor::match_name(name, root) };
            let hash = key.hash_short_tld(#seed);
            #find_arm
            arm.compare(key, #unknown_tld)
        }
        #pilots
    }
}

/// The functions `match_two_labels` and `match_nested`, and their static.
pub fn emit_two_label_match(plan: &Plan, names: &mut Identifiers) -> TokenStream {
    let keyed = &plan.two_label_match;
    let (pilots, find_arm) = emit_arm_lookup(keyed, quote!(Arm), quote!(TWO_LABEL_PILOTS), names);
    let mut calls = Vec::new();
    for arm in &keyed.arms {
        match arm.target {
            KeyedTarget::Parent { function_index, .. } => {
                let function = &names.functions[function_index];
                calls.push((
                    arm.slot,
                    quote!(LabelCursor::match_from_third_label(name, lengths, #function)),
                ));
            }
            // Listing these keeps the match dense enough for one jump table.
            KeyedTarget::Long => {
                calls.push((arm.slot, quote!(LabelCursor::match_from_root(name, lengths, root))))
            }
            KeyedTarget::Tld(_) | KeyedTarget::Leaf(_) => {}
        }
    }
    let call_function = SlotMatch {
        default: quote!({
            let _ = (name, lengths);
            MatchResult::UNDECIDED
        }),
        part_signature: quote!((name: &[u8], lengths: u64, slot: u32) -> MatchResult),
        part_arguments: quote!((name, lengths, slot)),
    };
    let call = call_function.emit(calls, keyed.part_size);
    quote! {
        #[inline(never)]
        fn match_two_labels(name: &[u8], lengths: u64, key: SuffixKey, hash: u64) -> MatchResult {
            #find_arm
            match arm.compare(key, name, lengths) {
                Step::Done(result) => result,
                Step::MatchNested => match_nested(name, lengths, slot),
                Step::MatchFromRoot => LabelCursor::match_from_root(name, lengths, root),
            }
        }
        #[inline(never)]
        fn match_nested(name: &[u8], lengths: u64, slot: u32) -> MatchResult {
            #call
        }
        #pilots
    }
}

/// The static `pilots_name`, and the statements that bind `slot` and `arm` for `hash`.
fn emit_arm_lookup(
    keyed: &KeyedMatch,
    arm_type: TokenStream,
    pilots_name: TokenStream,
    names: &mut Identifiers,
) -> (TokenStream, TokenStream) {
    let bucket_count = Literal::usize_unsuffixed(keyed.hash.pilots.len());
    let pilots = keyed.hash.pilots.iter().copied().map(Literal::u16_unsuffixed);
    let slot_count = Literal::u32_unsuffixed(keyed.hash.slot_count);
    let arms = keyed.arms.iter().map(|arm| (arm.slot, emit_arm_constant(arm, names))).collect();
    let find_arm = SlotMatch {
        default: quote!(#arm_type::EMPTY),
        part_signature: quote!((slot: u32) -> #arm_type),
        part_arguments: quote!((slot)),
    };
    let body = find_arm.emit(arms, keyed.part_size);
    let pilots = quote!(static #pilots_name: [u16; #bucket_count] = [#(#pilots),*];);
    let statements = quote! {
        let slot = find_slot(hash, &#pilots_name, #slot_count);
        let arm = #body;
    };
    (pilots, statements)
}

fn emit_arm_constant(arm: &KeyedArm, names: &mut Identifiers) -> TokenStream {
    let suffix = &arm.suffix;
    let constant = match arm.target {
        KeyedTarget::Tld(result) => {
            let result = names.refer_to_result(result);
            quote!(TldArm::new(#suffix, #result))
        }
        KeyedTarget::Leaf(result) => {
            let result = names.refer_to_result(result);
            quote!(Arm::leaf(#suffix, #result))
        }
        KeyedTarget::Parent { result, children, .. } => {
            let (result, children) =
                (names.refer_to_result(result), Literal::u32_unsuffixed(children.0));
            quote!(Arm::parent(#suffix, #result, ChildFilter(#children)))
        }
        KeyedTarget::Long => quote!(Arm::long(#suffix)),
    };
    quote!(const { #constant })
}
