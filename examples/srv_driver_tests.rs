//! Tests of `srv_driver.rs`. The numbers are those of the specification's prose tests. Tests 11 and 14
//! do not apply, because the compiler checks the validator's type.

use std::fmt;

use super::{HostValidator, TargetPolicy, discover_seeds};

/// Returns the seed for `target`, or the error message. `location` is the URI after its scheme.
fn discover_seed(location: &str, validator: Option<HostValidator>, target: &str) -> String {
    match discover_seeds(&format!("mongodb+srv://{location}"), validator, &[target]) {
        Ok(seeds) => seeds.concat(),
        Err(error) => format!("{error:#}"),
    }
}

fn build_location(allowed_suffix: &str) -> String {
    format!("app:hunter2@db.eu.example.com/?srvAllowedHostsSuffix={allowed_suffix}")
}

#[track_caller]
fn assert_target_rejected(location: &str, validator: Option<HostValidator>, target: &str) {
    let message = discover_seed(location, validator, target);
    assert!(message.ends_with("is not allowed"), "{location} {target}: {message}");
}

fn build_constant_validator(is_allowed: bool) -> Option<HostValidator> {
    Some(Box::new(move |_| Ok(is_allowed)))
}

/// Prose test 1.
#[test]
fn default_accepts_a_subdomain_of_the_inferred_domain() {
    for (host, target, expected) in [
        ("intranet", "a.intranet", "a.intranet:27017"),
        ("db.corp", "a.db.corp.", "a.db.corp:27017"),
        ("DB.Example.com.", "a_1.2.example.com", "a_1.2.example.com:27017"),
        ("db.bücher.de", "Ü.xn--bcher-kva.de", "xn--tda.xn--bcher-kva.de:27017"),
    ] {
        assert_eq!(discover_seed(host, None, target), expected);
    }
}

/// Prose tests 2, 3 and 4: another domain, the host itself, and a match inside a label.
#[test]
fn default_rejects_any_other_target() {
    for (host, targets) in [
        ("intranet", ["intranet.other", "intranet", "a.myintranet"]),
        ("db.corp", ["a.other.corp", "db.corp", "a.mydb.corp"]),
        ("db.example.com", ["db.other.com", "example.com", "a.myexample.com"]),
    ] {
        targets.iter().for_each(|target| assert_target_rejected(host, None, target));
    }
}

/// Prose tests 5 and 6.
#[test]
fn validator_replaces_all_other_validation() {
    for (host, target) in
        [("db.example.com", "db.other.com"), ("db.corp", "db.corp"), ("db.corp", "a$b")]
    {
        let seed = discover_seed(host, build_constant_validator(true), target);
        assert_eq!(seed, format!("{target}:27017"));
    }
    assert_target_rejected("db.example.com", build_constant_validator(false), "a.example.com");
}

/// Prose test 7.
#[test]
fn validator_receives_the_normalized_target() {
    let validator: HostValidator = Box::new(|host| Ok(host == "a.example.com"));
    let seed = discover_seed("db.example.com", Some(validator), "A.EXAMPLE.COM.");
    assert_eq!(seed, "a.example.com:27017");
}

/// Prose test 8.
#[test]
fn validator_error_is_wrapped() {
    let validator: HostValidator = Box::new(|_| Err(fmt::Error.into()));
    let error =
        discover_seeds("mongodb+srv://db.corp", Some(validator), &["a.db.corp"]).unwrap_err();
    assert_eq!(error.to_string(), "srvHostValidator failed");
    assert!(error.root_cause().is::<fmt::Error>());
}

/// Prose tests 9 and 13, and the errors before a DNS query.
#[test]
fn rejects_invalid_configurations() {
    for (uri, has_validator, expected) in [
        ("mongodb+srv://db.corp/?srvAllowedHostsSuffix=corp", true, "only one of"),
        ("mongodb://db.corp:27017", true, "need a mongodb+srv URI"),
        ("mongodb://db.corp/?srvAllowedHostsSuffix=corp", false, "need a mongodb+srv URI"),
        ("mongodb+srv://db.corp:27017", false, "one host and no port"),
        ("mongodb+srv://a.corp,b.corp", false, "one host and no port"),
    ] {
        let validator = build_constant_validator(true).filter(|_| has_validator);
        let message = TargetPolicy::from_uri(uri, validator).err().expect(uri).to_string();
        assert!(message.contains(expected), "{uri}: {message}");
    }
}

/// Prose tests 10, 12 and 15. `AllowedSuffix` would reject the last two cases.
#[test]
fn allowed_suffix_replaces_the_inferred_domain() {
    for (suffix, target, expected) in [
        ("..Example.COM.", "A.US.EXAMPLE.COM.", "a.us.example.com:27017"),
        ("localhost", "a.b.localhost", "a.b.localhost:27017"),
        (".our_site.org", "a.our_site.org", "a.our_site.org:27017"),
        ("b%C3%BCcher.de", "a.xn--bcher-kva.de", "a.xn--bcher-kva.de:27017"),
        ("kobe.jp", "a.b.kobe.jp", "a.b.kobe.jp:27017"),
        ("amazonaws.com", "a.s3.amazonaws.com", "a.s3.amazonaws.com:27017"),
    ] {
        assert_eq!(discover_seed(&build_location(suffix), None, target), expected);
    }
    // The second suffix is not a valid name, which is no error by itself.
    for (suffix, target) in
        [("ample.com", "a.example.com"), ("a$b.com", "a.a$b.com"), ("a.com", "a.com")]
    {
        assert_target_rejected(&build_location(suffix), None, target);
    }
}

#[test]
fn rejects_an_unsafe_suffix_without_repeating_the_uri() {
    for (suffix, expected) in [
        (".", "is empty"),
        (".org", "single label"),
        ("CO.UK.", "public suffix"),
        ("github.io", "public suffix"),
        ("公司.cn", "public suffix"),
    ] {
        let message = discover_seed(&build_location(suffix), None, "a.example.com");
        assert!(message.contains(expected), "{suffix}: {message}");
        assert!(!message.contains("hunter2") && !message.contains("example"), "{message}");
    }
}

/// Prose test 16. No seed is returned, so there is nothing to connect to.
#[test]
fn rejects_a_target_that_another_parser_would_split() {
    let separators = ["/", "#", "?", "\\", ":1", ",a", "\0", "@", "%2e", " ", "."];
    let targets = separators.map(|separator| format!("other.test{separator}.example.com"));
    let other_targets = [
        "[other.test].example.com",
        "other.test/example.com",
        "a，b.example.com",
        "a.example.com..",
    ];
    for target in targets.iter().map(String::as_str).chain(other_targets) {
        assert_target_rejected("db.example.com", None, target);
        assert_target_rejected(&build_location(".example.com"), None, target);
    }
}

#[test]
fn one_invalid_target_or_an_empty_response_is_an_error() {
    for targets in [&["a.example.com", "a.other.com"][..], &[]] {
        assert!(discover_seeds("mongodb+srv://db.example.com", None, targets).is_err());
    }
}
