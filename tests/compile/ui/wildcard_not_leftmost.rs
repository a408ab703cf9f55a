const LIST: psl_core::List = psl_core::psl!("lists/wildcard_not_leftmost.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
