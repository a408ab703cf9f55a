const LIST: psl_core::List = psl_core::psl!("lists/invalid_idn.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
