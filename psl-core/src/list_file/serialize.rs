//! The forms that `etld list sync` writes.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use psl_rules::Section;
use psl_rules::list::{LineKind, MARKERS};

use super::ListFile;
use super::rule::parse_line_rules;

impl ListFile<'_> {
    /// Returns the rules as written, one per line, and nothing else.
    pub fn to_rules_only(&self) -> String {
        self.0.entries.iter().flat_map(|entry| [entry.text, "\n"]).collect()
    }

    /// Returns the licence header, the version, the commit, and every rule as written between the
    /// markers of its section. Other comments are omitted, so that the diff of an update shows only
    /// rules. It is `None` if the list has no sections.
    pub fn to_vendored(&self) -> Option<String> {
        if !self.has_sections() {
            return None;
        }
        let licence_header = self
            .read_lines()
            .take_while(|line| matches!(line.kind, LineKind::Comment))
            .flat_map(|line| [line.text, "\n"])
            .collect();
        let version_header = [("VERSION", self.info().version()), ("COMMIT", self.info().commit())]
            .iter()
            .filter_map(|&(key, value)| Some(format!("// {key}: {}\n", value?)))
            .collect();
        let [begin_icann, end_icann, begin_private, end_private] = MARKERS;
        let blocks: [String; 4] = [
            licence_header,
            version_header,
            self.format_section(Section::Icann, begin_icann, end_icann),
            self.format_section(Section::Private, begin_private, end_private),
        ];
        Some(blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n"))
    }

    fn format_section(&self, section: Section, begin_marker: &str, end_marker: &str) -> String {
        let entries = self.0.entries.iter().filter(|entry| entry.section == Some(section));
        let rules: String = entries.flat_map(|entry| [entry.text, "\n"]).collect();
        format!("// {begin_marker}\n{rules}// {end_marker}\n")
    }

    /// Returns the file with its rules in Punycode, which [`psl!`](crate::psl) needs without the
    /// feature `idna`. Comments are kept.
    ///
    /// ```
    /// let list = psl_core::ListFile::parse("cn\n公司.cn // companies\n".as_bytes())?;
    /// assert_eq!(list.to_punycode(), "cn\nxn--55qx5d.cn // companies\n");
    /// # Ok::<(), psl_core::ListError>(())
    /// ```
    pub fn to_punycode(&self) -> String {
        let mut text = String::new();
        for line in self.read_lines() {
            match line.kind {
                LineKind::Rules { rules, trailing_text } if !rules.is_ascii() => {
                    let words = parse_line_rules(line).map(|(_, rule)| rule.to_string() + " ");
                    text += (words.collect::<String>() + trailing_text).trim_end();
                }
                _ => text += line.text,
            }
            text.push('\n');
        }
        text
    }

    /// Whether the file has one rule per line, and otherwise only white space.
    pub fn is_rules_only(&self) -> bool {
        self.read_lines().all(|line| is_bare_rule_or_blank(line.kind))
    }

    /// Whether the file has sections, with one rule per line and otherwise only white space inside them.
    pub fn is_vendored(&self) -> bool {
        let mut section_lines = self.read_lines().filter(|line| line.section().is_some());
        self.has_sections()
            && section_lines.all(|line| {
                is_bare_rule_or_blank(line.kind) || matches!(line.kind, LineKind::Marker(_))
            })
    }

    /// Whether every rule is written in ASCII.
    pub fn is_punycode(&self) -> bool {
        self.read_lines()
            .all(|line| !matches!(line.kind, LineKind::Rules { rules, .. } if !rules.is_ascii()))
    }
}

fn is_bare_rule_or_blank(kind: LineKind<'_>) -> bool {
    match kind {
        LineKind::Rules { rules, trailing_text: "" } => !rules.contains(char::is_whitespace),
        kind => matches!(kind, LineKind::Blank),
    }
}
