const LIST: psl_core::List = psl_core::psl!("lists/exception_without_wildcard.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
