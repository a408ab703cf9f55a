//! Enumerates the words of an encoded graph.
//!
//! The graph starts with the links of its root. A node is a run of 7-bit characters, up to a byte
//! whose top bit is set. That byte is either a 4-bit value, which ends the word, or a last character,
//! which the node's links follow.
//!
//! A link is a distance of one to three bytes: from the first link to the first child, and then from
//! each child to the next. The top bit of its first byte marks the last link of the node.

use psl_core::limits::MAX_HOST_BYTES;

const LAST_BIT: u8 = 0x80;

/// The links of a node that have not been followed yet.
struct Links {
    /// The offset of the next link.
    link_offset: usize,
    /// The offset that the next link's distance is added to.
    base_offset: usize,
    /// The length of the word at the end of the node.
    word_length: usize,
}

impl Links {
    fn new(offset: usize, word_length: usize) -> Self {
        Self { link_offset: offset, base_offset: offset, word_length }
    }

    /// Reads one link, and returns the offset of its child and whether it is the last.
    fn read_link(&mut self, graph: &[u8]) -> Option<(usize, bool)> {
        let (&first, rest) = graph.get(self.link_offset..)?.split_first()?;
        let (high_bits, low_bytes) = match first & 0x60 {
            0x60 => (first & 0x1f, rest.get(..2)?),
            0x40 => (first & 0x1f, rest.get(..1)?),
            _ => (first & 0x3f, &[][..]),
        };
        let distance = low_bytes
            .iter()
            .fold(usize::from(high_bits), |sum, &byte| sum << 8 | usize::from(byte));
        self.link_offset += 1 + low_bytes.len();
        self.base_offset += distance;
        (distance > 0).then_some((self.base_offset, first & LAST_BIT != 0))
    }
}

/// Calls `visit` with each word of `graph` and its value. The result is `None` as soon as `visit`
/// returns `None` or the graph proves malformed.
///
/// Each link leads to at least one word, so the time is linear in the total length of the words.
pub(super) fn visit_words(
    graph: &[u8],
    mut visit: impl FnMut(&[u8], u8) -> Option<()>,
) -> Option<()> {
    let mut word = Vec::new();
    let mut stack = vec![Links::new(0, 0)];
    while let Some(links) = stack.last_mut() {
        word.truncate(links.word_length);
        let (mut offset, is_last_link) = links.read_link(graph)?;
        if is_last_link {
            stack.pop();
        }
        loop {
            let byte = *graph.get(offset)?;
            offset += 1;
            match byte {
                0x80..=0x8f => break visit(&word, byte & 0x0f)?,
                0x1f..=0x7f | 0x9f.. if word.len() < MAX_HOST_BYTES => word.push(byte & !LAST_BIT),
                _ => return None,
            }
            if byte & LAST_BIT != 0 {
                break stack.push(Links::new(offset, word.len()));
            }
        }
    }
    Some(())
}
