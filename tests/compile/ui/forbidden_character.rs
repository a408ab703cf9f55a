const LIST: psl_core::List = psl_core::psl!("lists/forbidden_character.dat");

fn main() {
    let _ = LIST.suffix("example.com");
}
