const LIST: psl_core::List = psl_core::psl!("lists/no_rules.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
