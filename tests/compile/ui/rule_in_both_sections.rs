const LIST: psl_core::List = psl_core::psl!("lists/rule_in_both_sections.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
