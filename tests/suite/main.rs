//! Everything that runs without calling the compiler.

mod allocation;
mod batch;
mod cases;
mod domain;
mod extract;
mod interop;
mod layered;
mod list_parser;
mod matching;
mod policy;
mod split;
mod vectors;

const CASES_LIST: psl_core::List = psl_core::psl!("lists/cases.dat");
const CASES_TEXT: &str = include_str!("../lists/cases.dat");

#[test]
fn design_page_shows_the_real_expansion() {
    let page = include_str!("../../docs/design.md");
    let find_blocks = |language| {
        page.split(language).skip(1).map(|rest: &'static str| rest.split_once("```").unwrap().0)
    };
    let list = include_str!("../../psl-macros/snapshots/ten_rules.dat");
    assert!(find_blocks("```text\n").any(|block| block == list));
    let remove_whitespace = |text: &str| text.split_whitespace().collect::<String>();
    let expansion = remove_whitespace(include_str!("../../psl-macros/snapshots/ten_rules.txt"));
    assert_ne!(find_blocks("```rust\n").count(), 0);
    for block in find_blocks("```rust\n") {
        assert!(expansion.contains(&remove_whitespace(block)), "{block}");
    }
}
