const LIST: psl_core::List = psl_core::psl!("lists/too_long.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
