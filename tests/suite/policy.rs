use fastrand::Rng;
use psl_core::{CookieScope, ErrorKind, PINNED, Refusal, RuntimeList};
use psl_tests::generate::{collect_nodes, generate_list, generate_name, mutate_text};
use psl_tests::oracle::Oracle;
use psl_tests::properties::assert_policies_match_oracle;

use crate::CASES_LIST;

/// A host and one of its own suffixes, which exercises the boundaries of the policies.
fn generate_related_pair(random: &mut Rng) -> (String, String) {
    let host = generate_name(random, 5);
    let labels: Vec<_> = host.split('.').collect();
    let ancestor = labels[random.usize(..labels.len())..].join(".");
    (host, ancestor)
}

#[test]
fn policies_follow_the_docs_on_random_lists() {
    let mut random = Rng::with_seed(4);
    for _ in 0..200 {
        let text = generate_list(&mut random);
        let (list, oracle) = (text.parse::<RuntimeList>().unwrap(), Oracle::new(&text));
        for _ in 0..50 {
            let (host, ancestor) = generate_related_pair(&mut random);
            assert_policies_match_oracle(&list, &oracle, &host, &ancestor);
            assert_policies_match_oracle(
                &list,
                &oracle,
                &format!("{host}."),
                &format!(".{ancestor}."),
            );
            assert_policies_match_oracle(
                &list,
                &oracle,
                &mutate_text(&mut random, &host),
                &mutate_text(&mut random, &ancestor),
            );
        }
    }
}

#[test]
fn policies_follow_the_docs_at_every_node_of_the_pinned_list() {
    let oracle = &*psl_tests::PINNED_ORACLE;
    for node in collect_nodes(oracle) {
        assert_policies_match_oracle(&PINNED, oracle, &node, &node);
        assert_policies_match_oracle(&PINNED, oracle, &format!("a.b.{node}"), &node);
    }
}

#[test]
fn policies_follow_the_docs_on_addresses() {
    let oracle = Oracle::new(crate::CASES_TEXT);
    let hosts = [
        "1.2.3.4",
        "1.2.3.4.",
        "01.2.3.4",
        "0x7f.1",
        "[1.2.3.4]",
        "::1",
        "[0::1]",
        "::ffff:1.2.3.4",
        "a.com",
        "",
        ".",
    ];
    for (a, b) in hosts.into_iter().flat_map(|a| hosts.map(|b| (a, b))) {
        assert_policies_match_oracle(&CASES_LIST, &oracle, a, b);
    }
}

#[test]
fn policies_ignore_case_and_script() {
    let mut random = Rng::with_seed(5);
    for _ in 0..2_000 {
        let list: RuntimeList = generate_list(&mut random).parse().unwrap();
        let decide = |host: &str, other: &str| {
            let allowed = list.allowed_suffix(other).map(|allowed| allowed.check(host));
            let attribute = other.replace("公司", "xn--55qx5d");
            format!(
                "{:?}",
                (list.cookie_scope(host, &attribute), list.same_site(host, other), allowed)
            )
        };
        let (host, ancestor) = generate_related_pair(&mut random);
        let expected = decide(&host, &ancestor);
        assert_eq!(decide(&host.to_uppercase(), &ancestor.replace("xn--55qx5d", "公司")), expected);
        assert_eq!(decide(&host.replace("公司", "xn--55qx5d"), &ancestor.to_uppercase()), expected);
    }
}

#[test]
fn is_within_uses_the_rules_of_its_own_list() {
    let list = PINNED.with_rules("apps.example.com".parse::<RuntimeList>().unwrap());
    assert_eq!(psl_core::is_within("tenant.apps.example.com", "example.com"), Ok(true));
    assert_eq!(list.is_within("tenant.apps.example.com", "example.com"), Ok(false));
}

#[test]
fn rejections_have_the_expected_reason() {
    for (host, attribute, refusal) in [
        ("a.example.co.uk", "co.uk", Refusal::PublicSuffix),
        ("www.city.kobe.jp", "kobe.jp", Refusal::WildcardParent),
        ("bucket.s3.amazonaws.com", "amazonaws.com", Refusal::OtherOwner),
        ("www.example.com", "ample.com", Refusal::NotBeneath),
        ("www.example.com", "example.com.", Refusal::TrailingDot),
        (
            "a.xn--bcher-kva.de",
            "bücher.de",
            Refusal::InvalidDomain(ErrorKind::InvalidCharacter.into()),
        ),
        ("a..com", "", Refusal::InvalidHost(ErrorKind::EmptyLabel.into())),
        ("a.com", "..a.com", Refusal::InvalidDomain(ErrorKind::EmptyLabel.into())),
    ] {
        assert_eq!(CASES_LIST.cookie_scope(host, attribute), CookieScope::Rejected(refusal));
    }
    for (pattern, refusal) in [
        ("lan", Refusal::SingleLabel),
        ("github.io", Refusal::PublicSuffix),
        ("nom.br", Refusal::WildcardParent),
    ] {
        assert_eq!(CASES_LIST.allowed_suffix(pattern).unwrap_err(), refusal);
    }
}

#[test]
fn schemeful_same_site_compares_origins() {
    for (a, b, expected) in [
        ("https://a.example.com/", "https://b.example.com:8443/x", true),
        ("https://a.example.com/", "http://a.example.com/", false),
        ("https://a.github.io/", "https://b.github.io/", false),
        ("https://example.com/", "https://example.com./", false),
        ("http://localhost:3000/", "http://localhost:8080/", true),
        ("http://127.0.0.1/", "http://0x7f.1:81/", true),
        ("http://192.0.2.1/", "http://198.51.2.1/", false),
        ("https://a$b.example.com/", "https://a$b.example.com/", true),
        ("https://a$b.example.com/", "https://example.com/", false),
        ("blob:https://a.example.com/1", "https://example.com/", true),
        ("data:text/plain,a", "data:text/plain,a", false),
        ("app://example.com/", "app://example.com/", false),
    ] {
        let is_same_site =
            CASES_LIST.is_schemeful_same_site(&a.parse().unwrap(), &b.parse().unwrap());
        assert_eq!(is_same_site, expected, "{a} {b}");
    }
}
