const LIST: psl_core::List = psl_core::psl!("lists/missing_file.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
