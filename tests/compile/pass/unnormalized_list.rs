#![forbid(unsafe_code, warnings)]

// The expansion must not conflict with the caller's names.
mod list {
    pub struct Verdict;
}
static LIST: psl_core::List = psl_core::psl!("lists/unnormalized.dat",);

fn main() {
    let _ = list::Verdict;
    assert_eq!(LIST.suffix("a.b.公司.cn").unwrap(), "b.xn--55qx5d.cn");
    assert_eq!(LIST.info().rules(), 2);
    assert_eq!(LIST.info().version(), Some(r#""); panic!("{}"#));
}
