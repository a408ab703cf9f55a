//! Without the feature `idna`, a name that is not ASCII never gets a guessed suffix.

#![cfg(all(feature = "alloc", not(feature = "idna")))]

use std::fs;

use psl_core::{ErrorKind, PINNED};

#[test]
fn unicode_rule_is_a_compile_error() {
    // The list's path is relative to the manifest that trybuild writes.
    let directory = concat!(env!("CARGO_TARGET_TMPDIR"), "/../tests/trybuild/psl-core");
    fs::create_dir_all(directory).unwrap();
    fs::copy("tests/ui/unicode_rule.dat", format!("{directory}/unicode_rule.dat")).unwrap();
    trybuild::TestCases::new().compile_fail("tests/ui/unicode_rule.rs");
}

#[test]
fn unicode_name_is_an_error() {
    for host in ["bücher.de", "example。co。uk", "a.公司.cn", "ｃｏ.uk"] {
        assert_eq!(psl_core::parse(host).unwrap_err().kind(), ErrorKind::InvalidCharacter);
        assert_eq!(psl_core::split_host(host).unwrap_err().kind(), ErrorKind::InvalidCharacter);
        assert!(psl_core::is_public_suffix(host).is_err());
    }
    assert_eq!(psl_core::suffix("A.xn--55qx5d.CN.").unwrap(), "xn--55qx5d.cn");
}

#[test]
fn lenient_split_is_none_where_a_unicode_label_could_change_the_result() {
    let list = PINNED.with_rules(psl_core::psl!("doc/tenants.dat"));
    for (host, expected) in [
        ("ü.example.org", Some("example.org")),
        ("ü.a.b.example.co.uk", Some("example.co.uk")),
        ("ü.a.apps.example.com", Some("a.apps.example.com")),
        ("a.公司.cn", None),
        ("a.ｃｏ.uk", None),
        ("example.中国", None),
        ("a.com.\u{ad}", None),
        ("ü.github.io", None),
        ("ｗｗｗ.ck", None),
        ("a.ｓ３.amazonaws.com", None),
        ("a.ａｐｐｓ.example.com", None),
    ] {
        let domain =
            list.split_host_lenient(host.as_bytes()).map(|split| split.registrable_domain());
        assert_eq!(domain, expected.map(|domain| Some(domain.as_bytes())), "{host}");
    }
}
