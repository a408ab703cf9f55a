#![no_implicit_prelude]
#![deny(warnings)]

const LIST: ::psl_core::List = ::psl_core::psl!("lists/every_rule_kind.dat");

fn main() {
    ::std::assert_eq!(LIST.suffix("a.b.c.example").unwrap(), "b.c.example");
}
