const LIST: psl_core::List = psl_core::psl!("unicode_rule.dat");

fn main() {
    let _ = LIST.split_host("example.cn");
}
