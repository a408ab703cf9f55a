//! The ordinary forms in which logs and lists write a host.

use crate::Corpus;

/// The hosts of a corpus in one form, and the targets for the time of bare hosts over its time.
pub struct Form {
    /// The lines, and the name of the form.
    pub corpus: Corpus,
    /// A lower ratio fails `--check`.
    pub minimum: f64,
    /// The ratio that tuning aims at.
    pub goal: f64,
}

/// Writes each of `hosts` in each form.
pub fn generate_forms(hosts: &Corpus) -> Vec<Form> {
    let mut random = fastrand::Rng::with_seed(5);
    let mut generate_address = || std::net::Ipv4Addr::from_bits(random.u32(..));
    let mut case_random = fastrand::Rng::with_seed(6);
    let mut randomize_case = |character: char| match case_random.bool() {
        true => character.to_ascii_uppercase(),
        false => character,
    };
    let wrap = |name, prefix, suffix| hosts.map(name, |host| format!("{prefix}{host}{suffix}"));
    let forms = [
        (wrap("host:443", "", ":443"), 0.4, 0.7),
        (wrap("host/path", "", "/news/index.html"), 0.4, 0.7),
        (wrap("user@host", "first.last@", ""), 0.4, 0.7),
        (hosts.map("upper case", str::to_ascii_uppercase), 0.4, 0.7),
        (hosts.map("mixed case", |host| host.chars().map(&mut randomize_case).collect()), 0.4, 0.7),
        (wrap("trailing dot", "", "."), 0.7, 0.9),
        (hosts.map("IPv4 address", |_| generate_address().to_string()), 0.4, 0.7),
        (
            hosts.map("IPv4 address in a URL", |_| format!("http://{}/a", generate_address())),
            0.4,
            0.7,
        ),
        (wrap("quoted", "\"", "\""), 0.3, 0.5),
        (wrap("*.host", "*.", ""), 0.3, 0.5),
        (wrap("hosts file", "0.0.0.0 ", ""), 0.3, 0.5),
        (wrap("Adblock list", "||", "^"), 0.3, 0.5),
        (wrap("invalid character", "a$", ""), 0.2, 0.4),
        (wrap("empty label", "a..", ""), 0.2, 0.4),
    ];
    forms.map(|(corpus, minimum, goal)| Form { corpus, minimum, goal }).into()
}
