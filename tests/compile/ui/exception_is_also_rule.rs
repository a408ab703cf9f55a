const LIST: psl_core::List = psl_core::psl!("lists/exception_is_also_rule.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
