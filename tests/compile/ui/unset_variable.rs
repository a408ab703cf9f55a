const DEFAULT: psl_core::List = psl_core::psl!(concat!(env!("PSL_UNSET_DIRECTORY"), "/rules.dat"));
const CUSTOM: psl_core::List = psl_core::psl!(env!("PSL_UNSET_PATH", "set PSL_UNSET_PATH"));

fn main() {}
