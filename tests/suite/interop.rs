use addr::parser::{DomainName, EmailAddress};
use psl_core::{AllowedSuffix, Domain, RuntimeList, Site};
use psl_types::{Info, List, Type};

use crate::CASES_LIST;

#[test]
fn addr_splits_names_into_slices_of_the_input() {
    for (name, root, suffix) in [
        ("www.example.co.uk", "example.co.uk", "co.uk"),
        ("WWW.Example.CO.UK", "Example.CO.UK", "CO.UK"),
        ("www.example.co.uk.", "example.co.uk.", "co.uk."),
        ("www.食狮.公司.cn", "食狮.公司.cn", "公司.cn"),
        ("a.www.ck", "www.ck", "ck"),
    ] {
        let parsed = CASES_LIST.parse_domain_name(name).unwrap();
        assert_eq!((parsed.root(), parsed.suffix(), parsed.is_icann()), (Some(root), suffix, true));
    }
    assert!(CASES_LIST.parse_domain_name("user.github.io").unwrap().is_private());
    assert!(!CASES_LIST.parse_domain_name("a.doesnotexist").unwrap().has_known_suffix());
    assert!(CASES_LIST.parse_email_address("me@example.co.uk").is_ok());
}

#[test]
fn a_list_without_sections_still_knows_its_suffixes() {
    let list: RuntimeList = "co.uk".parse().unwrap();
    assert!(list.parse_domain_name("example.co.uk").unwrap().has_known_suffix());
}

#[test]
fn find_counts_the_callers_bytes() {
    let find = |name: &str| CASES_LIST.find(name.rsplit('.').map(str::as_bytes));
    assert_eq!(find("食狮.公司.cn"), Info { len: "公司.cn".len(), typ: Some(Type::Icann) });
    assert_eq!(find("a..com"), Info { len: "a..com".len(), typ: None });
}

#[test]
fn invalid_name_or_wide_dot_has_no_suffix() {
    for name in [
        &b"a..com."[..],
        b"1.2.3.4",
        b"\xff.com",
        b"",
        "a。co.uk".as_bytes(),
        "a.com.\u{ad}".as_bytes(),
    ] {
        assert!(List::suffix(&CASES_LIST, name).is_none(), "{}", name.escape_ascii());
    }
}

#[test]
fn reference_to_list_never_merges_owners() {
    let find_domain = |name: &'static str| {
        let domain = List::domain(&&CASES_LIST, name.as_bytes())?;
        Some(str::from_utf8(domain.as_bytes()).unwrap())
    };
    assert_eq!(find_domain("www.a$b.github.io."), Some("a$b.github.io."));
    assert_eq!(find_domain("WWW.Example.co.uk"), Some("Example.co.uk"));
    let too_long = format!("{}.github.io.", "a".repeat(2000)).leak();
    for name in ["a..com.", "1.2.3.4.", "a.com..", "a。github.io.", ".", "", too_long] {
        assert_eq!(find_domain(name), None, "{name}");
    }
}

#[test]
fn serde_validates_and_round_trips() {
    use serde_json::{from_str, to_string};

    let domain: Domain = from_str(r#""WWW.B\u00fccher.de""#).unwrap();
    assert_eq!(to_string(&domain).unwrap(), r#""www.xn--bcher-kva.de""#);
    assert!(from_str::<Domain>(r#""a..com""#).unwrap_err().to_string().contains("empty label"));

    let allowed: AllowedSuffix = from_str(r#"".Example.com""#).unwrap();
    assert_eq!(allowed, AllowedSuffix::new("example.com").unwrap());
    assert_eq!(to_string(&allowed).unwrap(), format!("\"{allowed}\""));
    assert!(
        from_str::<AllowedSuffix>(r#""co.uk""#).unwrap_err().to_string().contains("public suffix")
    );

    let other_list: RuntimeList = "apps.example.com".parse().unwrap();
    for host in ["www.a.apps.example.com", "www.example.com.", "192.0.2.1", "[::1]"] {
        let site = other_list.parse_site(host).unwrap();
        assert_eq!(from_str::<Site>(&to_string(&site).unwrap()).unwrap(), site);
    }
    assert!(from_str::<Site>(r#""a b""#).is_err());
}
