use psl_tests::cases::{PARSE, to_case_json, parse_json_lines};

const LIST: psl_core::List = psl_core::psl!("lists/mongodb-list.dat");

fn main() {
    assert_eq!(LIST.info().icann_rules(), None);
    for case in &parse_json_lines(PARSE)[..22] {
        let input = case["input"].as_str().unwrap();
        let answer = to_case_json(input, LIST.parse(input));
        assert_eq!((&answer["suffix"], &answer["domain"]), (&case["suffix"], &case["domain"]), "{input}");
    }
}
