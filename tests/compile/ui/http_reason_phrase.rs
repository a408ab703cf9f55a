const LIST: psl_core::List = psl_core::psl!("lists/http_reason_phrase.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
