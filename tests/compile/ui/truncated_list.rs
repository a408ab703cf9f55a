const LIST: psl_core::List = psl_core::psl!("lists/truncated_list.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
