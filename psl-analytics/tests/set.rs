//! Sets of hosts: the line forms, invalid sources, and both modes against a naive reference.

use std::io::{self, Cursor, Read};

use psl_analytics::{
    EntryError, Extractor, HostSet, HostSetBuilder, InvalidLine, MatchMode, Options, SetMatch,
    SkippedLines, SourceError,
};
use psl_core::{PINNED, RuntimeList};

const MODES: [MatchMode; 2] = [MatchMode::Within, MatchMode::Under];

fn create_builder(mode: MatchMode) -> HostSetBuilder {
    HostSetBuilder::new(Extractor::new(PINNED.into(), Options::default()).unwrap(), mode)
}

fn load_source(
    mode: MatchMode,
    source: impl Into<Vec<u8>>,
) -> Result<(HostSet, SkippedLines), SourceError> {
    let mut builder = create_builder(mode);
    let skipped = builder.add_source(Cursor::new(source.into()))?;
    Ok((builder.build()?, skipped))
}

fn find_value<'a>(set: &'a HostSet, value: &str) -> SetMatch<'a> {
    set.find(&set.extractor().extract(value.as_bytes()))
}

#[test]
fn reads_every_line_form() {
    let cases = [
        ("A.Example.", "a.example"),
        ("  \"a[.]example\"\t# comment", "a.example"),
        ("*.a.example", "a.example"),
        (".a.example", "a.example"),
        ("domain:a.example", "a.example"),
        ("bücher.example", "xn--bcher-kva.example"),
        ("0.0.0.0 a.example\tb.example localhost 0.0.0.0 # c.example", "a.example b.example"),
        ("fe80::1%lo0 localhost", ""),
        ("||a.example^", "a.example"),
        ("||a.example^|", "a.example"),
        ("||a.example^$important", "a.example"),
        ("@@||a.example^|", "@a.example"),
        ("address=/a.example/0.0.0.0", "a.example"),
        ("server=/a.example/", "a.example"),
        ("local=/a.example/", "a.example"),
        ("192.0.2.1 # scanner", "192.0.2.1"),
        ("0xc0.0.2.1", "192.0.2.1"),
        ("2001:DB8:0::1", "[2001:db8::1]"),
        ("[2001:db8::1]", "[2001:db8::1]"),
        ("[Adblock Plus 2.0]", ""),
        ("! a.example", ""),
        ("#a.example", ""),
        (" \t", ""),
    ];
    for mode in MODES {
        for (line, expected) in cases {
            let (set, skipped) = load_source(mode, format!("first.example\n{line}\n")).unwrap();
            let entries: Vec<_> = set.serialize().lines().skip(1).collect();
            assert_eq!((&*entries.join(" "), skipped.count), (expected, 0), "{line}");
        }
    }
}

#[test]
fn invalid_line_is_an_error_or_is_reported() {
    let long_line = format!("{}a.example", " ".repeat(1 << 20));
    let lines = [
        "https://a.example/",
        "a.example/path",
        "a.example:443",
        "user@a.example",
        "a.example b.example",
        "1,a.example",
        "a.example##.advert",
        "ads*.a.example",
        "||a.example^$third-party",
        "||a.example/path^",
        "||^",
        "/banner[0-9]/",
        "0.0.0.0 a..example",
        "192.0.2.0/24",
        "999.1.1.1",
        "name",
        "12345",
        "*",
        ".",
        &long_line,
    ];
    for line in lines {
        let source = format!("first.example\n\n{line}\n{line}");
        let (set, skipped) = load_source(MatchMode::Under, &*source).unwrap();
        assert_eq!(set.serialize(), "first.example\n", "{line:.40}");
        assert_eq!(
            (skipped.count, skipped.first.map(|line| line.number)),
            (2, Some(3)),
            "{line:.40}"
        );
        let message = load_source(MatchMode::Within, source).unwrap_err().to_string();
        assert!(message.starts_with("line 3: ") && !message.contains("example"), "{message}");
    }
}

#[test]
fn keeps_the_valid_names_of_a_hosts_line() {
    let (set, skipped) =
        load_source(MatchMode::Under, b"0.0.0.0 a.example \xff.de b.example").unwrap();
    assert_eq!((set.len(), skipped.count), (2, 1));
}

#[test]
fn public_suffix_is_an_entry_only_in_mode_under() {
    for line in [".zip", "*.zip", "||zip^", "duckdns.org"] {
        assert_eq!(load_source(MatchMode::Under, line).unwrap().0.len(), 1);
        assert!(matches!(
            load_source(MatchMode::Within, line),
            Err(SourceError::InvalidLine(InvalidLine { error: EntryError::PublicSuffix, .. }))
        ));
    }
    assert_eq!(create_builder(MatchMode::Under).add_entry(b"zip"), Ok(()));
}

#[test]
fn counts_lines_with_any_terminator() {
    for terminator in ["\n", "\r\n", "\r"] {
        let text = ["\u{feff}a.example", "", "name", "b.example"].join(terminator);
        let utf16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let compressed = zstd::encode_all(text.as_bytes(), 1).unwrap();
        for source in [utf16, compressed, text.into_bytes()] {
            let (set, skipped) = load_source(MatchMode::Under, source).unwrap();
            assert_eq!(set.serialize(), "a.example\nb.example\n");
            assert_eq!(
                skipped.first,
                Some(InvalidLine { number: 3, error: EntryError::SingleLabel })
            );
        }
    }
    let split_terminator = b"a.example\r".chain(&b"\nname"[..]);
    let skipped = create_builder(MatchMode::Under).add_source(split_terminator).unwrap();
    assert_eq!(skipped.first.unwrap().number, 2);
}

#[test]
fn source_without_entries_is_an_error() {
    for source in ["", "# comment\n", "127.0.0.1 localhost", "1,a.example", "@@||a.example^"] {
        let result = load_source(MatchMode::Under, source);
        assert!(matches!(result, Err(SourceError::NoEntries(_))), "{source}");
    }
    let mut builder = create_builder(MatchMode::Under);
    builder.add_entry(b"a.example").unwrap();
    assert!(matches!(builder.add_source(io::empty()), Err(SourceError::NoEntries(_))));
    assert_eq!(builder.add_entry(b" "), Err(EntryError::Empty));
}

#[test]
fn address_matches_by_value() {
    for mode in MODES {
        let (set, _) = load_source(mode, "127.0.0.1\n::1\n192.0.2.1\n@@||192.0.2.1^").unwrap();
        for value in ["127.0.0.1", "http://2130706433/", "0x7f.1:80"] {
            assert_eq!(find_value(&set, value), SetMatch::Entry("127.0.0.1".into()));
        }
        assert_eq!(find_value(&set, "http://[0::0:1]/"), SetMatch::Entry("[::1]".into()));
        for value in ["127.0.0.2", "1.127.0.0.1", "999.1.1.1", "192.0.2.1", "127.0.0.1.example"] {
            assert_eq!(find_value(&set, value), SetMatch::None, "{value}");
        }
    }
}

#[test]
fn honours_the_options_of_the_extractor() {
    let options = Options { icann_only: true, unicode: true, ..Options::default() };
    let extractor = Extractor::new(PINNED.into(), options).unwrap();
    let mut builder = HostSetBuilder::new(extractor, MatchMode::Within);
    builder.add_entries(["github.io", "xn--bcher-kva.de"]).unwrap();
    let set = builder.build().unwrap();
    assert_eq!(find_value(&set, "a.github.io"), SetMatch::Entry("github.io".into()));
    assert_eq!(find_value(&set, "www.bücher.de"), SetMatch::Entry("bücher.de".into()));
}

#[test]
fn deserialization_rejects_other_text() {
    let extractor = Extractor::new(PINNED.into(), Options::default()).unwrap();
    for text in ["", "@a.example\n", "a.example\n\n", "ü.example\n", &"a".repeat(300)] {
        assert!(HostSet::deserialize(extractor.clone(), MatchMode::Under, text).is_err(), "{text}");
    }
}

fn generate_name(random: &mut fastrand::Rng) -> String {
    let labels: Vec<_> =
        (0..random.usize(1..=5)).map(|_| ["a", "b", "ab"][random.usize(..3)]).collect();
    labels.join(".")
}

/// Compares `host` with every entry and every exception.
fn find_naively<'a>(
    list: &RuntimeList,
    mode: MatchMode,
    (entries, exceptions): (&'a [String], &[String]),
    host: &str,
) -> SetMatch<'a> {
    let is_ancestor = |name: &&String| host == *name || host.ends_with(&format!(".{name}"));
    let is_within =
        |name: &&String| list.parse(host).unwrap().is_within(&list.parse(name).unwrap());
    if exceptions.iter().any(|name| is_ancestor(&name)) {
        return SetMatch::None;
    }
    let ancestors: Vec<_> = entries.iter().filter(is_ancestor).collect();
    let matches =
        ancestors.iter().copied().filter(|name| mode == MatchMode::Under || is_within(name));
    match matches.max_by_key(|name| name.len()) {
        Some(name) => SetMatch::Entry(name.into()),
        None if ancestors.is_empty() => SetMatch::None,
        None => SetMatch::OtherOwner,
    }
}

#[test]
fn agrees_with_a_naive_reference() {
    let list: RuntimeList = "a\nb.a\nab.a.a\n*.b.b\n!a.b.b\n*.a.ab.b".parse().unwrap();
    let extractor = Extractor::new(list.clone(), Options::default()).unwrap();
    let mut random = fastrand::Rng::with_seed(21);
    let mut outcome_counts = [0; 3];
    for mode in MODES.into_iter().cycle().take(200) {
        let mut builder = HostSetBuilder::new(extractor.clone(), mode);
        let (mut entries, mut exceptions) = (Vec::new(), Vec::new());
        while entries.is_empty() || random.u8(..12) > 0 {
            let name = generate_name(&mut random);
            if random.u8(..8) == 0 {
                builder.add_entry(format!("@@||{name}^").as_bytes()).unwrap();
                exceptions.push(name);
                continue;
            }
            let is_valid = mode == MatchMode::Under || !list.is_public_suffix(&name).unwrap();
            assert_eq!(builder.add_entry(name.as_bytes()).is_ok(), is_valid, "{name}");
            if is_valid && !entries.contains(&name) {
                entries.push(name);
            }
        }
        let set = builder.build().unwrap();
        let copy = HostSet::deserialize(extractor.clone(), mode, set.serialize()).unwrap();
        assert_eq!((set.len(), copy.len()), (entries.len(), entries.len()));
        for host in (0..100).map(|_| generate_name(&mut random)) {
            let expected = find_naively(&list, mode, (&entries, &exceptions), &host);
            assert_eq!(find_value(&set, &host), expected, "{host} in {}", set.serialize());
            assert_eq!(find_value(&copy, &host), expected, "{host} in {}", set.serialize());
            outcome_counts[match expected {
                SetMatch::Entry(_) => 0,
                SetMatch::OtherOwner => 1,
                SetMatch::None => 2,
            }] += 1;
        }
    }
    assert!(outcome_counts.iter().all(|&count| count > 20), "{outcome_counts:?}");
}
