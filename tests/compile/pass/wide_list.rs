#![deny(warnings)]

use psl_tests::oracle::Oracle;

// The harness writes this list. It has more children under one node than one match may hold.
const LIST: psl_core::List = psl_core::psl!("lists/wide.dat");

fn main() {
    let text = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lists/wide.dat"));
    assert!(psl_tests::properties::assert_every_node_matches_oracle(&LIST, &Oracle::new(text)) > 5_000);
}
