//! Escaping of untrusted text for terminals and compiler diagnostics.

use core::fmt::{self, Write};

/// Displays text with its control and invisible characters as `\u{..}` escapes, so that the text
/// cannot send commands to a terminal or hide a part of itself.
///
/// Quotes, backslashes and visible combining marks, which Hindi and Thai need, are unchanged.
#[derive(Clone, Copy, Debug)]
pub struct Escaped<'a>(pub &'a str);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for character in self.0.chars() {
            if needs_escape(character) {
                write!(f, "{}", character.escape_default())?;
            } else {
                f.write_char(character)?;
            }
        }
        Ok(())
    }
}

/// Whether `character` is a control, a separator other than the space, or invisible.
///
/// The ranges are Unicode's `Default_Ignorable_Code_Point` property, from [DerivedCoreProperties.txt],
/// and the interlinear annotation characters. `char::escape_debug` is unsuitable, because it also
/// escapes visible combining marks.
///
/// [DerivedCoreProperties.txt]: https://www.unicode.org/Public/UCD/latest/ucd/DerivedCoreProperties.txt
fn needs_escape(character: char) -> bool {
    let is_invisible = matches!(
        character,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fffb}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    );
    is_invisible || character.is_control() || character.is_whitespace() && character != ' '
}

#[cfg(test)]
mod tests {
    use alloc::string::ToString;

    use super::Escaped;

    #[test]
    fn preserves_visible_text() {
        for text in ["हिंदी", "ที่นี่", "e\u{301}", "\"a\\b' c"] {
            assert_eq!(Escaped(text).to_string(), text);
        }
    }

    #[test]
    fn escapes_control_and_invisible_characters() {
        assert_eq!(
            Escaped("\u{1b}\t\n\u{9b}\u{202e}\u{200b}\u{2028}\u{e0041}").to_string(),
            r"\u{1b}\t\n\u{9b}\u{202e}\u{200b}\u{2028}\u{e0041}"
        );
    }
}
