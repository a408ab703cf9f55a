use psl_core::limits::{MAX_HOST_BYTES, MAX_LIST_BYTES};

use super::{EXCEPTION, ICANN, PRIVATE, WILDCARD, expand_graph};

/// The rules `a`, `ab` and `*.c`. The node `a` has two children.
const BRANCHING_GRAPH: &[u8] = &[0x02, 0x86, 0x80 | b'a', 0x02, 0x81, 0x80, b'b', 0x80, b'c', 0x82];

fn encode_single_word(word: &[u8], flags: u8) -> Vec<u8> {
    [&[0x81], word, &[0x80 | flags]].concat()
}

/// A graph whose words are `a` or `b`, `level_count` times, and then `c`.
fn encode_exponential_graph(level_count: usize) -> Vec<u8> {
    // Each level is the node `a` and the node `b`, both with links to the two nodes of the next.
    let level = [0x80 | b'a', 0x05, 0x83, 0x80 | b'b', 0x02, 0x83];
    [&[0x02, 0x83][..], &level.repeat(level_count - 1), b"ac\x80bc\x80"].concat()
}

#[test]
fn expands_every_branch() {
    assert_eq!(expand_graph(BRANCHING_GRAPH).unwrap(), "a\nab\n*.c\n");
    assert_eq!(expand_graph(&encode_exponential_graph(2)).unwrap(), "aac\nabc\nbac\nbbc\n");
}

#[test]
fn follows_links_of_each_width() {
    for (link, distance) in [(&[0xbf][..], 0x3f), (&[0xdf, 2], 0x1f02), (&[0xe1, 2, 3], 0x1_0203)] {
        let mut graph = link.to_vec();
        graph.resize(distance, 0);
        graph.extend(b"a\x80");
        assert_eq!(expand_graph(&graph).unwrap(), "a\n", "distance {distance}");
    }
}

#[test]
fn converts_flags_to_rules_and_sections() {
    for (flags, expected_icann, expected_private) in [
        (ICANN, "a.b\n", ""),
        (PRIVATE | WILDCARD, "", "*.a.b\n"),
        (ICANN | EXCEPTION, "!a.b\n", ""),
        (ICANN | EXCEPTION | WILDCARD, "*.a.b\n!a.b\n", ""),
        (ICANN | PRIVATE | WILDCARD, "a.b\n", "*.a.b\n"),
        (ICANN | PRIVATE | WILDCARD | EXCEPTION, "!a.b\n", "*.a.b\n"),
    ] {
        let text = expand_graph(&encode_single_word(b"a.b", flags)).unwrap();
        let sections: Vec<_> =
            text.split("DOMAINS===\n").flat_map(|part| part.split("//").next()).collect();
        assert_eq!(sections, ["", expected_icann, "", expected_private, ""], "flags {flags}");
    }
}

#[test]
fn decodes_multibyte_characters() {
    let word = b"\x1f\x43\x7c.\x1f\x65\x55\x46.\x1f\x70\x60\x40\x40";
    assert_eq!(expand_graph(&encode_single_word(word, 0)).unwrap(), "\u{fc}.\u{5546}.\u{20000}\n");
}

#[test]
fn rejects_words_that_are_not_names() {
    let long_word = [b'a'; MAX_HOST_BYTES + 1];
    let invalid_utf8: [&[u8]; 4] = [b"a\x1f", b"\x1f\x43", b"\x1f\x43\x3c", b"\x1f\x20"];
    let list_syntax: [&[u8]; 5] = [b"a b", b"//a", b"!a", b"*.a", b"a\nb"];
    for word in invalid_utf8.into_iter().chain(list_syntax).chain([&[][..], &long_word]) {
        assert_eq!(expand_graph(&encode_single_word(word, 0)), None, "{}", word.escape_ascii());
    }
}

#[test]
fn rejects_every_truncation() {
    for length in 0..BRANCHING_GRAPH.len() {
        assert_eq!(expand_graph(&BRANCHING_GRAPH[..length]), None, "length {length}");
    }
}

#[test]
fn rejects_a_link_of_distance_zero() {
    assert_eq!(expand_graph(&[0x02, 0x80, b'a', 0x80]), None);
}

#[test]
fn rejects_a_file_or_an_expansion_over_the_size_limit() {
    let mut padded_graph = BRANCHING_GRAPH.to_vec();
    padded_graph.resize(MAX_LIST_BYTES, 0);
    assert_eq!(expand_graph(&padded_graph), None);
    assert_eq!(expand_graph(&encode_exponential_graph(200)), None);
}
