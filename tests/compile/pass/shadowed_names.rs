#![allow(dead_code, non_camel_case_types)]

// The expansion must not resolve any of these names in the caller's scope.
struct u8;
struct u64;
struct usize;
struct bool;
struct str;
struct Some;
struct None;
mod core {}

const LIST: psl_core::List = psl_core::psl!("lists/every_rule_kind.dat");

fn main() {
    assert_eq!(LIST.suffix("a.b.c.example").unwrap(), "b.c.example");
}
