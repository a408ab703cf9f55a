macro_rules! compile_list {
    ($path:expr) => {
        psl_core::psl!($path)
    };
}

const DIRECT: psl_core::List =
    psl_core::psl!(concat!(env!("CARGO_MANIFEST_DIR"), "/lists/", concat!("unnormalized", ".dat"),));
const FORWARDED: psl_core::List =
    compile_list!(::core::concat!(std::env!("CARGO_MANIFEST_DIR", "unset"), r"/lists/unnormalized.dat"));
const LITERAL: psl_core::List = compile_list!("lists/unnormalized.dat");

fn main() {
    assert_eq!([DIRECT.info(), FORWARDED.info()], [LITERAL.info(); 2]);
}
