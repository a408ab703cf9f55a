const LIST: psl_core::List = psl_core::psl!("lists/empty_label.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
