const LIST: psl_core::List = psl_core::psl!("lists/markers_out_of_order.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
