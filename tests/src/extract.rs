//! Properties of `extract` and `extract_as`, with the `url` crate as the reference.

use fastrand::Rng;
use psl_core::{ErrorKind, InputKind, List, Matcher};
use url::{Host, ParseError, Url};

use crate::names::canonicalize_host;

/// One input of each form that `extract` detects.
pub const SEED_INPUTS: &[&str] = &[
    "https://www.example.co.uk/a?b#c",
    "http://a-b.com:8080",
    "HTTP://u:p@A.b/",
    "wss:\\\\xn--a.com:1\\",
    "http://1.2.3.x/",
    "file://a.com/b",
    "//a.com/b@c.org",
    "redis://u:p@a.com:1/b@c.org",
    "jdbc:x://a.com;u=b@c.org",
    "blob:https://a.com/b",
    "mailto:a@b.com?c=d@e.org",
    "me@a.com/b",
    "a.com/b@c.org",
    "u:p@a.com:80",
    "git@a.com:b/c",
    "A B <a@b.com>",
    "\"a@b.com\" <c@d.org>",
    "=?a?q?b@c.com?= <d@e.org>",
    "a@b.com (c@d.org)",
    "A <a@b.com> (c)",
    "fe80::1%a",
    "[::1]:80/a",
    "*.a.com",
];

/// Substrings that have a meaning in a URL, an email address or a host.
#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "", "", "", ".", "-", "A", "0", "0x", "xn--", "ü", "。", "\u{ad}", "／", "＠", " ", "\t", "\n", "\0", "/", "//", "\\",
    "\\032", ":", ":80", ":65536", "+", "@", "?", "#", "=", "=?", "?=", "%", "%2e", "%2f", "%40", "%41", "%ff", "[", "]",
    "<", ">", "\"", "(", ")", ",", ";", "|", "*.", "x.net", "@x.net", "jdbc:", "http:",
];

/// Returns one of [`SEED_INPUTS`] with up to four tokens inserted or characters replaced.
pub fn generate_input(rng: &mut Rng) -> String {
    let mut characters: Vec<char> = SEED_INPUTS[rng.usize(..SEED_INPUTS.len())].chars().collect();
    for _ in 0..rng.usize(..=4) {
        let start = rng.usize(..=characters.len());
        let end = characters.len().min(start + rng.usize(..2));
        characters.splice(start..end, TOKENS[rng.usize(..TOKENS.len())].chars());
    }
    characters.into_iter().collect()
}

/// Panics unless the results of `extract_as` for `input` agree with each other and with `url`.
pub fn assert_extract_properties(list: &List<impl Matcher>, input: &str) {
    let [auto, as_url, as_email] =
        [InputKind::Auto, InputKind::Url, InputKind::Email].map(|kind| {
            let result = list.extract_as(input, kind);
            result.map(|domain| domain.to_string()).map_err(|error| error.kind())
        });
    for host in [&auto, &as_url, &as_email].into_iter().flatten() {
        assert_eq!(canonicalize_host(host).as_ref(), Ok(host), "{input:?}");
    }
    assert_ne!(as_url, Err(ErrorKind::AmbiguousInput), "{input:?}");
    assert_ne!(as_email, Err(ErrorKind::AmbiguousInput), "{input:?}");

    let input = input.trim();
    if let Ok(name) = canonicalize_host(input) {
        assert_eq!((&auto, &as_url), (&Ok(name.clone()), &Ok(name)), "{input:?}");
    } else if ["http:", "https:", "ws:", "wss:", "ftp:"].iter().any(|s| has_prefix(input, s)) {
        let has_second_scheme = auto == Err(ErrorKind::InvalidUrl) && input.contains("://");
        assert!(auto == as_url || has_second_scheme, "{input:?}");
        assert_matches_web_url(&as_url, input);
    } else if let Ok(host) = &as_url {
        assert_is_url_host(host, input);
    }
    // Detection may reject a URL, but must not return a different host for it.
    if let (Ok(detected), Ok(host)) = (&auto, &as_url) {
        assert_eq!(detected, host, "{input:?}");
    }
    if let Ok(host) = &as_email
        && !has_prefix(input, "mailto:")
        && !input.ends_with(')')
    {
        let after_last_at = input.rsplit('@').next().unwrap_or_default();
        let expected = canonicalize_host(after_last_at.trim_suffix('>').trim_end());
        assert_eq!(Ok(host), expected.as_ref(), "{input:?}");
    }
}

fn has_prefix(input: &str, prefix: &str) -> bool {
    input.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// Checks both acceptance and rejection of a URL with a web scheme.
fn assert_matches_web_url(actual: &Result<String, ErrorKind>, url: &str) {
    // The `url` crate has no limit on the length of a host.
    if url.len() > 1024 && *actual == Err(ErrorKind::NameTooLong) {
        return;
    }
    // A browser deletes these. We reject a line break, and a tab that is not after the host.
    let before_tab = url.split('\t').next().unwrap_or_default();
    let has_tab_in_host = url.contains('\t')
        && (parse_reference_host(&format!("{before_tab}x")) != parse_reference_host(before_tab)
            || parse_reference_host(before_tab) != parse_reference_host(url)
            || url.contains('@'));
    if url.trim_end_matches(|character| character <= ' ').contains(['\n', '\r']) {
        return assert_eq!(*actual, Err(ErrorKind::InvalidCharacter), "{url:?}");
    } else if has_tab_in_host && actual.is_err() {
        return;
    }
    match (parse_reference_host(url), actual) {
        (Ok(Some(expected)), _) => assert_eq!(*actual, canonicalize_host(&expected), "{url:?}"),
        (Err(ParseError::IdnaError), Ok(host)) => assert_is_invalid_punycode_host(host, url),
        _ => assert!(actual.is_err(), "{url:?}"),
    }
}

/// Returns the URL that has the same host as `input`, in a form that the `url` crate reads.
fn to_reference_url(input: &str) -> String {
    let after_colon = input.split_once(':').map_or("", |(_, rest)| rest);
    let has_inner_url =
        after_colon.starts_with(|first: char| first.is_ascii_alphabetic() || first == '@');
    if has_inner_url && (has_prefix(input, "blob:") || has_prefix(input, "view-source:")) {
        to_reference_url(after_colon)
    } else if has_inner_url && has_prefix(input, "jdbc:") {
        format!("jdbc://{}", input.split_once("//").unwrap_or_default().1.replace(';', "/"))
    } else if has_prefix(input, "file:")
        || after_colon.starts_with("//")
            && Url::parse(input) != Err(ParseError::RelativeUrlWithoutBase)
    {
        input.into()
    } else {
        format!("http://{input}")
    }
}

/// Checks the `host` that was accepted for `input`, which has another scheme or none.
fn assert_is_url_host(host: &str, input: &str) {
    let url = to_reference_url(input);
    match parse_reference_host(&url) {
        Ok(Some(expected)) => {
            assert_eq!(canonicalize_host(&expected).as_deref(), Ok(host), "{input:?}")
        }
        Err(ParseError::IdnaError) => assert_is_invalid_punycode_host(host, &url),
        // `file://localhost` has no host, but only an ASCII `localhost` is detected.
        Ok(None) => assert_eq!(host, "localhost", "{input:?}"),
        Err(error) => panic!("{input:?} gives {host}, but `url` reports: {error}"),
    }
}

/// The URL Standard accepts an ASCII host with an invalid `xn--` label, and the `url` crate does
/// not yet. With that prefix altered, the crate must find the same host.
fn assert_is_invalid_punycode_host(host: &str, url: &str) {
    assert!(host.contains("xn--"), "{url:?}");
    let alter = |text: &str| {
        let text = text.to_ascii_lowercase().replace(['\t', '\n', '\r'], "");
        text.replace("%2d", "-").replace('-', "_")
    };
    let expected =
        parse_reference_host(&alter(url)).ok().flatten().map(|host| canonicalize_host(&host));
    assert_eq!(expected, Some(Ok(alter(host))), "{url:?}");
}

/// Returns the percent-decoded host of `url`, or `None` if it has no host or an IP address.
fn parse_reference_host(url: &str) -> Result<Option<String>, ParseError> {
    Ok(match Url::parse(url)?.host() {
        Some(Host::Domain(host)) => {
            Some(percent_encoding::percent_decode_str(host).decode_utf8_lossy().into())
        }
        _ => None,
    })
}
