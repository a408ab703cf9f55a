//! Seeded corpora of realistic shape, so that the benchmark runs on any clone.

use fastrand::Rng;

use crate::corpora::{Corpora, Corpus};

/// Suffixes with their rough share of web traffic, in percent.
#[rustfmt::skip]
const SUFFIXES: [(&str, usize); 26] = [
    ("com", 45), ("net", 8), ("org", 5), ("ru", 4), ("de", 3), ("io", 3), ("jp", 2), ("fr", 2),
    ("it", 2), ("pl", 2), ("in", 2), ("nl", 1), ("es", 1), ("tv", 1), ("edu", 1), ("info", 1),
    ("xyz", 1), ("online", 1), ("com.br", 3), ("co.uk", 3), ("co.jp", 2), ("com.au", 1),
    ("gov.in", 1), ("cloudfront.net", 2), ("github.io", 1), ("s3.amazonaws.com", 2),
];

struct NameGenerator {
    random: Rng,
    suffixes: Vec<&'static str>,
}

impl NameGenerator {
    fn generate_label(&mut self) -> String {
        let length = self.random.usize(1..8) + self.random.usize(1..8);
        (0..length).map(|_| self.random.lowercase()).collect()
    }

    /// A name with up to `depth` labels before its registrable domain.
    fn generate_host(&mut self, depth: usize) -> String {
        let labels: String =
            (0..=self.random.usize(..=depth)).map(|_| self.generate_label() + ".").collect();
        labels + self.suffixes[self.random.usize(..self.suffixes.len())]
    }

    fn generate_corpus(
        &mut self,
        name: &str,
        size: usize,
        line: impl Fn(&mut Self) -> String,
    ) -> Corpus {
        Corpus::new(name, (0..size).map(|_| line(self)))
    }
}

pub(crate) fn generate_corpora() -> Corpora {
    let suffixes =
        SUFFIXES.iter().flat_map(|&(suffix, share)| std::iter::repeat_n(suffix, share)).collect();
    let mut names = NameGenerator { random: Rng::with_seed(3), suffixes };
    let idn_unicode = names.generate_corpus("idn-unicode", 5_000, |names| {
        format!(
            "{}{}{}.ee",
            names.generate_label(),
            ['ä', 'ö', 'õ', 'ü'][names.random.usize(..4)],
            names.random.lowercase()
        )
    });
    Corpora {
        hosts: [
            names.generate_corpus("hosts-dns", 50_000, |names| names.generate_host(3)),
            names.generate_corpus("hosts-web", 50_000, |names| names.generate_host(1)),
            names.generate_corpus("domains", 20_000, |names| names.generate_host(0)),
        ],
        urls: names.generate_corpus("urls", 40_000, |names| {
            format!(
                "https://{}/{}/{}.html",
                names.generate_host(1),
                names.generate_label(),
                names.generate_label()
            )
        }),
        idn_ascii: idn_unicode
            .map("idn-ascii", |name| idna::domain_to_ascii(name).expect("a valid name")),
        idn_unicode,
    }
}
