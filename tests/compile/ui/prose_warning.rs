#![deny(warnings)]

const LIST: psl_core::List = psl_core::psl!("lists/prose.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
