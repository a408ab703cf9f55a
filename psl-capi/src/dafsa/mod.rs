//! Reads the binary files of `psl-make-dafsa`, by expanding them to the text of a list.
//!
//! After the [`HEADER`], such a file is a deterministic acyclic finite state automaton (DAFSA). Each
//! of its words is the name of a rule, with flags for the kind and the section.

mod graph;
#[cfg(test)]
mod tests;

use psl_core::limits::MAX_LIST_BYTES;

/// The first line of a DAFSA file, with the only version of the format.
pub const HEADER: &[u8] = b".DAFSA@PSL_0   \n";

const EXCEPTION: u8 = 1;
const WILDCARD: u8 = 2;
const ICANN: u8 = 4;
const PRIVATE: u8 = 8;

/// Precedes each character that is not ASCII.
const MULTIBYTE_MARKER: u8 = 0x1f;

/// Expands `graph`, which is a file without its [`HEADER`], to the text of a list.
///
/// The result is `None` if the graph is malformed, or if the file or its rules are over
/// [`MAX_LIST_BYTES`]. The list parser validates the rules.
pub fn expand_graph(graph: &[u8]) -> Option<String> {
    if HEADER.len() + graph.len() > MAX_LIST_BYTES {
        return None;
    }
    let mut list = ListText::default();
    let mut name_buffer = Vec::new();
    graph::visit_words(graph, |word, flags| {
        list.add_rules(decode_name(word, &mut name_buffer)?, flags);
        // A graph of n nodes can have 2^n words, so this limit also bounds the running time.
        (list.byte_count() <= MAX_LIST_BYTES).then_some(())
    })?;
    Some(list.into_string())
}

/// Decodes `word` into `buffer`. The result is `None` if it is not UTF-8, or if the list parser could
/// read it as anything but a name.
fn decode_name<'a>(word: &[u8], buffer: &'a mut Vec<u8>) -> Option<&'a str> {
    buffer.clear();
    let mut bytes = word.iter().copied();
    while let Some(byte) = bytes.next() {
        if byte != MULTIBYTE_MARKER {
            buffer.push(byte);
            continue;
        }
        // The lead byte is stored without its top bit, and the others with their top two inverted.
        let lead_byte = bytes.next()? ^ 0x80;
        buffer.push(lead_byte);
        for _ in 1..lead_byte.leading_ones() {
            buffer.push(bytes.next()? ^ 0xc0);
        }
    }
    let is_syntax = |c: char| c.is_whitespace() || matches!(c, '!' | '*' | '/' | '\u{feff}');
    str::from_utf8(buffer).ok().filter(|name| !name.is_empty() && !name.contains(is_syntax))
}

/// The lines of a list, by section.
#[derive(Default)]
struct ListText {
    icann: String,
    private: String,
    without_section: String,
}

impl ListText {
    /// Adds the rules that a word with this `name` and these `flags` was made from.
    fn add_rules(&mut self, name: &str, flags: u8) {
        let mut append_rule = |section: u8, prefix: &str| {
            let lines = match section {
                ICANN => &mut self.icann,
                PRIVATE => &mut self.private,
                _ => &mut self.without_section,
            };
            lines.extend([prefix, name, "\n"]);
        };
        let (is_exception, is_wildcard) = (flags & EXCEPTION != 0, flags & WILDCARD != 0);
        let prefix = if is_exception { "!" } else { "" };
        match flags & (ICANN | PRIVATE) {
            // The word merges two rules. No lookup depends on which of them was in which section.
            sections if sections == ICANN | PRIVATE => {
                append_rule(ICANN, prefix);
                append_rule(PRIVATE, if is_wildcard { "*." } else { prefix });
            }
            section => {
                if is_wildcard {
                    append_rule(section, "*.");
                }
                if is_exception || !is_wildcard {
                    append_rule(section, prefix);
                }
            }
        }
    }

    fn byte_count(&self) -> usize {
        self.icann.len() + self.private.len() + self.without_section.len()
    }

    fn into_string(self) -> String {
        let Self { icann, private, without_section } = self;
        if icann.is_empty() && private.is_empty() {
            return without_section;
        }
        format!(
            "// ===BEGIN ICANN DOMAINS===\n{icann}// ===END ICANN DOMAINS===\n\
             // ===BEGIN PRIVATE DOMAINS===\n{private}// ===END PRIVATE DOMAINS===\n{without_section}"
        )
    }
}
