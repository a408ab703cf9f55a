use std::collections::HashSet;

use psl_core::{ErrorKind, RuleKind, RuntimeList, parse};

use crate::CASES_LIST;

#[test]
fn domains_compare_and_hash_by_their_canonical_name() {
    let variants =
        ["bücher.de", "XN--BCHER-KVA.de.", "Bücher。de"].map(|name| parse(name).unwrap());
    assert_eq!(
        variants.iter().map(|domain| domain.has_trailing_dot()).collect::<Vec<_>>(),
        [false, true, false]
    );
    assert_eq!(HashSet::from(variants).len(), 1);
    assert!(parse("A.com").unwrap() < parse("b.com").unwrap());
}

#[test]
fn rule_equality_ignores_the_host() {
    let [a, b, c] = ["a.b.ck", "c.ck", "www.ck"].map(|name| CASES_LIST.parse(name).unwrap());
    assert_eq!(a.rule(), b.rule());
    assert_ne!(a.rule(), c.rule());
    assert_eq!(c.rule().kind(), RuleKind::Exception);
}

#[test]
fn icann_parts_borrow_from_the_domain() {
    let domain = CASES_LIST.parse("a.user.github.io").unwrap();
    let suffix = domain.icann().unwrap().suffix();
    assert_eq!(suffix, "io");
}

#[test]
fn owned_and_borrowed_parts_are_equal() {
    for name in ["www.example.co.uk", "WWW.Example.co.uk."] {
        let domain = CASES_LIST.parse(name).unwrap();
        assert_eq!(domain.clone().into_suffix(), "co.uk");
        assert_eq!(domain.into_owned().into_registrable_domain().unwrap(), "example.co.uk");
    }
}

#[test]
fn to_unicode_keeps_invalid_labels() {
    for (name, expected) in [
        ("xn--a.xn--bcher-kva.de", "xn--a.bücher.de"),
        ("xn--.example.com", "xn--.example.com"),
        ("xn--example-.com", "xn--example-.com"),
    ] {
        assert_eq!(parse(name).unwrap().to_unicode(), expected);
    }
}

#[test]
fn rejects_host_over_1024_bytes_before_conversion() {
    let padded = |bytes: usize| format!("{}ab.com", "\u{ad}".repeat((bytes - 6) / 2));
    assert_eq!(parse(&padded(1024)).unwrap().as_str(), "ab.com");
    assert_eq!(parse(&padded(1026)).unwrap_err().kind(), ErrorKind::NameTooLong);
}

#[test]
fn error_suggests_extract_only_for_urls_and_omits_input() {
    let message = parse("https://user:hunter2@example.com/").unwrap_err();
    assert!(message.to_string().contains("`extract`"));
    assert!(!format!("{message} {message:?}").contains("hunter2"));
    assert!(!parse("a b.com").unwrap_err().to_string().contains("extract"));
    assert!(!psl_core::extract("mailto:a@b:c").unwrap_err().to_string().contains("extract"));
}

#[test]
fn runtime_list_is_sync_and_results_outlive_it() {
    let list: RuntimeList = "co.uk".parse().unwrap();
    let domain =
        std::thread::scope(|scope| scope.spawn(|| list.clone().parse("a.co.uk")).join().unwrap());
    drop(list);
    assert_eq!(domain.unwrap().suffix(), "co.uk");
}

#[test]
fn converts_from_and_into_strings() {
    let domain: psl_core::Domain = "WWW.Example.com.".parse().unwrap();
    assert_eq!(String::from("www.example.com").try_into(), Ok(domain.clone()));
    assert!(HashSet::from([domain.clone()]).contains("www.example.com"));
    assert_eq!(String::from(domain), "www.example.com");
    assert_eq!("a..com".parse::<psl_core::Domain>().unwrap_err().kind(), ErrorKind::EmptyLabel);
}
