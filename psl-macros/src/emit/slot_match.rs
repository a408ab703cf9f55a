//! Prints a match on the variable `slot`, split into functions if it is very large.

use std::collections::BTreeMap;

use proc_macro2::{Literal, TokenStream};
use quote::quote;

/// A pattern, and the expression that its arm evaluates to.
type SlotArm = (u32, TokenStream);

pub struct SlotMatch {
    /// The expression of the `_` arm.
    pub default: TokenStream,
    /// The parameters and return type of a function that holds a part of the arms.
    pub part_signature: TokenStream,
    /// The arguments for such a function.
    pub part_arguments: TokenStream,
}

impl SlotMatch {
    /// With a `part_size`, each function holds the arms for that many consecutive slots.
    pub fn emit(&self, arms: Vec<SlotArm>, part_size: Option<u32>) -> TokenStream {
        let Self { part_signature, part_arguments, .. } = self;
        let Some(part_size) = part_size else { return self.emit_arms(&quote!(slot), &arms) };
        let mut arms_by_part = BTreeMap::<_, Vec<_>>::new();
        for arm in arms {
            arms_by_part.entry(arm.0 / part_size).or_default().push(arm);
        }
        let mut parts = Vec::new();
        for (part_index, arms) in arms_by_part {
            let body = self.emit_arms(&quote!(slot), &arms);
            let call = quote!({
                #[inline(never)]
                fn match_part #part_signature { #body }
                match_part #part_arguments
            });
            parts.push((part_index, call));
        }
        self.emit_arms(&quote!(slot / #part_size), &parts)
    }

    fn emit_arms(&self, scrutinee: &TokenStream, arms: &[SlotArm]) -> TokenStream {
        let patterns = arms.iter().map(|&(pattern, _)| Literal::u32_unsuffixed(pattern));
        let (values, default) = (arms.iter().map(|(_, value)| value), &self.default);
        quote!(match #scrutinee { #(#patterns => #values,)* _ => #default, })
    }
}
