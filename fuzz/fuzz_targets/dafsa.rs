//! The DAFSA reader never panics, each word expands to rules and nothing else, and the loaded list
//! makes each of those rules a public suffix.

#![no_main]

use psl_capi::{Context, RuleFilter, dafsa};
use psl_core::{ListFile, RuleKind};

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    // The header is optional, so that real files can be seeds and other inputs are not wasted.
    let graph = file.trim_prefix(dafsa::HEADER);
    let Some(text) = dafsa::expand_graph(graph) else { return };
    let context = Context::from_reader(&[dafsa::HEADER, graph].concat()[..]);
    let list = ListFile::parse_strict(text.as_bytes());
    assert_eq!(context.is_some(), list.is_ok());
    let (Some(context), Ok(list)) = (context, list) else { return };

    for rule in list.rules() {
        let name = rule.name().as_bytes();
        let filter = RuleFilter { section: rule.section(), excludes_default_rule: true };
        if rule.kind() == RuleKind::Exception {
            assert!(!context.is_public_suffix(name, filter));
        } else if list.info().exception_rules() == 0 {
            assert!(context.is_public_suffix(name, filter));
            assert_eq!(context.find_suffix_offset(name), Some(0));
            assert_eq!(context.find_domain_offset(name), None);
        }
    }
});
