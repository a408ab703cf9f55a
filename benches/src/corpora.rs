//! The inputs, shuffled and packed.

use std::path::Path;

use crate::Result;

/// Lines in a shuffled order, adjacent in memory. Sorted lines would hide branch mispredictions.
pub struct Corpus {
    /// The name in reports.
    pub name: String,
    text: String,
}

impl Corpus {
    /// Shuffles and packs `lines`.
    pub fn new<S: AsRef<str>>(name: &str, lines: impl IntoIterator<Item = S>) -> Self {
        let mut lines: Vec<S> = lines.into_iter().collect();
        fastrand::Rng::with_seed(1).shuffle(&mut lines);
        Self {
            name: name.into(),
            text: lines.iter().flat_map(|line| [line.as_ref(), "\n"]).collect(),
        }
    }

    /// The lines, in their shuffled order.
    pub fn lines(&self) -> Vec<&str> {
        self.text.lines().collect()
    }

    /// A corpus of `transform` applied to each line.
    pub fn map(&self, name: &str, transform: impl FnMut(&str) -> String) -> Self {
        Self::new(name, self.text.lines().map(transform))
    }
}

/// The files of a corpora directory.
pub struct Corpora {
    /// hosts-dns, hosts-web and domains.
    pub hosts: [Corpus; 3],
    /// URLs.
    pub urls: Corpus,
    /// Internationalized names in Punycode.
    pub idn_ascii: Corpus,
    /// The same names in Unicode.
    pub idn_unicode: Corpus,
}

impl Corpora {
    pub(crate) fn read(directory: &Path) -> Result<Self> {
        let read_corpus = |name: &str| -> Result<Corpus> {
            let path = directory.join(format!("{name}.txt"));
            let text = std::fs::read_to_string(&path)
                .map_err(|error| format!("{}: {error}", path.display()))?;
            Ok(Corpus::new(name, text.lines().map(str::trim).filter(|line| !line.is_empty())))
        };
        Ok(Self {
            hosts: [read_corpus("hosts-dns")?, read_corpus("hosts-web")?, read_corpus("domains")?],
            urls: read_corpus("urls")?,
            idn_ascii: read_corpus("idn-ascii")?,
            idn_unicode: read_corpus("idn-unicode")?,
        })
    }
}
