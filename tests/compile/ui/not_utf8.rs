const LIST: psl_core::List = psl_core::psl!("lists/not_utf8.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
