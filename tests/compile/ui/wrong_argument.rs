const NONE: psl_core::List = psl_core::psl!();
const NUMBER: psl_core::List = psl_core::psl!(42);
const TWO: psl_core::List = psl_core::psl!("a.dat", "b.dat");
const OTHER_MACRO: psl_core::List = psl_core::psl!(stringify!(a));

fn main() {}
