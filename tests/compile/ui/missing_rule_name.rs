const LIST: psl_core::List = psl_core::psl!("lists/missing_rule_name.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
