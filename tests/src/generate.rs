//! Seeded inputs.

use std::collections::BTreeSet;

use fastrand::Rng;

use crate::oracle::Oracle;

/// Every name that some rule ends in.
pub fn collect_nodes(oracle: &Oracle) -> BTreeSet<String> {
    let suffixes = |rule: String| {
        let name = rule.trim_start_matches(['!', '*', '.']);
        let suffixes = std::iter::successors(Some(name), |name| Some(name.split_once('.')?.1));
        suffixes.map(String::from).collect::<Vec<_>>()
    };
    oracle.rules().flat_map(suffixes).collect()
}

/// A node, its subdomains, and near misses that a hash or a part of a label would confuse.
pub fn generate_probes(node: &str) -> Vec<String> {
    let length = node.find('.').unwrap_or(node.len());
    let changed_at = |index: usize| {
        let other = if &node[index..=index] == "q" { "z" } else { "q" };
        format!("a.{}{other}{}", &node[..index], &node[index + 1..])
    };
    vec![
        node.into(),
        format!("q.{node}"),
        format!("Q.{}", node.to_uppercase()),
        format!("www.not-a-rule.{node}"),
        format!("{}.q.{node}.", "q".repeat(63)),
        changed_at(0),
        changed_at(length / 2),
        changed_at(length - 1),
        format!("q{node}"),
        node[1..].into(),
    ]
}

/// Labels that are alike in length or in their last eight bytes, so that names meet rules often.
const LABELS: [&str; 10] =
    ["a", "b", "co", "1234567x", "a1234567x", "b1234567x", "公司", "xn--55qx5d", "x-_y", "co1"];

/// A name of one to `max_label_count` labels that small random lists have rules for.
pub fn generate_name(random: &mut Rng, max_label_count: usize) -> String {
    let labels: Vec<_> = (0..random.usize(1..=max_label_count))
        .map(|_| LABELS[random.usize(..LABELS.len()).min(random.usize(..LABELS.len()))])
        .collect();
    labels.join(".")
}

/// A small list that is valid, with or without sections.
pub fn generate_list(random: &mut Rng) -> String {
    let mut sections = [String::new(), String::new()];
    let mut named = BTreeSet::new();
    for _ in 0..random.usize(1..25) {
        let name = generate_name(random, 3);
        let wildcard = format!("*.{name}");
        let rules = match random.u8(..4) {
            0 => vec![wildcard],
            1 => vec![wildcard, format!("!{}.{name}", generate_name(random, 1))],
            _ => vec![name],
        };
        for rule in rules {
            if named.insert(rule.replace("公司", "xn--55qx5d").replace('!', "")) {
                sections[random.usize(..2)] += &format!("{rule}\n");
            }
        }
    }
    let [icann, private] = sections;
    if random.u8(..4) == 0 { icann + &private } else { format_sections(&icann, &private) }
}

/// A list with all four markers.
pub fn format_sections(icann: &str, private: &str) -> String {
    format!(
        "// ===BEGIN ICANN DOMAINS===\n{icann}// ===END ICANN DOMAINS===\n\
         // ===BEGIN PRIVATE DOMAINS===\n{private}// ===END PRIVATE DOMAINS===\n"
    )
}

/// Tokens that mean something in a name or a URL.
#[rustfmt::skip]
const TOKENS: [&str; 36] = [
    ".", "..", "-", "_", "A", "0", "0x", "255", "xn--", "XN--", "ü", "ß", "。", "\u{ad}", "\u{200d}", "א", " ", "\t",
    "\n", "\0", "/", "//", "\\", ":", ":80", ":65536", "@", "?", "#", "%", "%2e", "%41", "[", "]", ",", "*.",
];

/// `text` with up to three tokens inserted or characters removed.
pub fn mutate_text(random: &mut Rng, text: &str) -> String {
    let mut characters: Vec<char> = text.chars().collect();
    for _ in 0..random.usize(..=3) {
        let start = random.usize(..=characters.len().min(48));
        let end = characters.len().min(start + random.usize(..2));
        characters.splice(
            start..end,
            TOKENS.get(random.usize(..TOKENS.len() + 4)).unwrap_or(&"").chars(),
        );
    }
    characters.into_iter().collect()
}
