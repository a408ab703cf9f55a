//! The ordinary forms in which logs and lists write a host.

use crate::Corpus;

/// The hosts of a corpus in one form.
pub struct Form {
    /// The lines, and the name of the form. Each form has the same order of hosts.
    pub corpus: Corpus,
    /// What the lines hold.
    pub content: FormContent,
    /// For `etld`, the lowest ratio of the time of bare hosts to the time of this form.
    pub minimum: f64,
}

/// What the lines of a [`Form`] hold.
#[derive(Clone, Copy, PartialEq)]
pub enum FormContent {
    /// A host that `psl_core::extract` finds.
    Host,
    /// A host that is found only after cleaning.
    DecoratedHost,
    /// An IP address or an invalid name.
    NoHost,
}

/// Writes each of `hosts` in each form.
pub fn generate_forms(hosts: &Corpus) -> Vec<Form> {
    use FormContent::{DecoratedHost, Host, NoHost};

    let mut random = fastrand::Rng::with_seed(5);
    let mut generate_address = || std::net::Ipv4Addr::from_bits(random.u32(..));
    let mut case_random = fastrand::Rng::with_seed(6);
    let mut randomize_case = |character: char| match case_random.bool() {
        true => character.to_ascii_uppercase(),
        false => character,
    };
    let wrap = |name, prefix, suffix| hosts.map(name, |host| format!("{prefix}{host}{suffix}"));
    let forms = [
        (wrap("host:443", "", ":443"), Host, 0.4),
        (wrap("host/path", "", "/news/index.html"), Host, 0.4),
        (wrap("user@host", "first.last@", ""), Host, 0.4),
        (hosts.map("upper case", str::to_ascii_uppercase), Host, 0.4),
        (
            hosts.map("mixed case", |host| host.chars().map(&mut randomize_case).collect()),
            Host,
            0.4,
        ),
        (wrap("trailing dot", "", "."), Host, 0.7),
        (hosts.map("IPv4 address", |_| generate_address().to_string()), NoHost, 0.4),
        (
            hosts.map("IPv4 address in a URL", |_| format!("http://{}/a", generate_address())),
            NoHost,
            0.4,
        ),
        (wrap("quoted", "\"", "\""), DecoratedHost, 0.3),
        (wrap("*.host", "*.", ""), Host, 0.3),
        (wrap("hosts file", "0.0.0.0 ", ""), DecoratedHost, 0.3),
        (wrap("Adblock list", "||", "^"), DecoratedHost, 0.3),
        (wrap("invalid character", "a$", ""), NoHost, 0.2),
        (wrap("empty label", "a..", ""), NoHost, 0.2),
    ];
    forms.map(|(corpus, content, minimum)| Form { corpus, content, minimum }).into()
}
