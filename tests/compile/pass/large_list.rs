#![deny(warnings)]

// The harness writes this list. It has more two-label suffixes than one match may hold.
const LIST: psl_core::List = psl_core::psl!("lists/large.dat");

fn main() {
    let rules = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lists/large.dat"));
    assert!(rules.lines().count() > 16_384);
    for rule in rules.lines() {
        assert_eq!(LIST.suffix(&format!("www.{rule}")).unwrap(), rule);
    }
    assert_eq!(LIST.suffix("www.other.org").unwrap(), "org");
}
