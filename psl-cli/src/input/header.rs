//! The header of a file, and the search for a column name in it.

use anyhow::{Result, bail};

use super::write_back::ResultName;

const MAX_SUGGESTION_BYTES: usize = 40;

pub struct Header {
    /// In lower case, without padding and quotes.
    pub names: Vec<String>,
    /// The one-based line number, if title rows above the header were skipped.
    pub line_after_titles: Option<u64>,
}

impl Header {
    pub(super) fn new(cells: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let normalize_name = |cell: &[u8]| {
            String::from_utf8_lossy(cell).trim().trim_matches('"').trim().to_lowercase()
        };
        let names = cells.into_iter().map(|cell| normalize_name(cell.as_ref())).collect();
        Self { names, line_after_titles: None }
    }

    pub(super) fn has_column(&self, name: &str) -> bool {
        self.names.contains(&name.to_lowercase())
    }

    /// Returns the index of the one column that has `name`, in any letter case.
    pub(super) fn find_column(&self, name: &str) -> Result<usize> {
        let key = name.to_lowercase();
        let mut indices = (0..self.names.len()).filter(|&index| self.names[index] == key);
        match (indices.next(), indices.next()) {
            (Some(index), None) => Ok(index),
            (Some(_), Some(_)) => bail!("several columns are named `{name}`; select one by number"),
            (None, _) => bail!(self.describe_missing_column(name)),
        }
    }

    pub(super) fn describe_missing_column(&self, name: &str) -> String {
        let is_misdecoded = |cell: &String| cell.contains(char::REPLACEMENT_CHARACTER);
        let advice = if !name.is_ascii() && self.names.iter().any(is_misdecoded) {
            "the header is not UTF-8, so convert the file or select the column by number".into()
        } else if let Some(similar_name) = find_similar_name(&self.names, name) {
            format!("did you mean `{similar_name}`?")
        } else {
            "check --field and --delimiter".into()
        };
        let (count, plural) = (self.names.len(), if self.names.len() == 1 { "" } else { "s" });
        format!("found {count} column{plural}, and none is named `{name}`; {advice}")
    }

    /// Appends `delimiter` and a name for the result that no column has.
    pub(super) fn push_result_name(&self, output: &mut Vec<u8>, delimiter: u8, name: ResultName) {
        output.push(delimiter);
        output.extend_from_slice(name.choose(self.names.iter().cloned()).as_bytes());
    }
}

/// Returns a cell that is a misspelling of `name`, or has it as a word. The row may be data with a
/// password, so only a short cell of words qualifies.
fn find_similar_name<'a>(cells: &'a [String], name: &str) -> Option<&'a String> {
    let name = name.to_lowercase();
    let max_distance = name.chars().count().div_ceil(4).min(2);
    let is_word_separator = |character| matches!(character, '_' | '-' | ' ');
    let short_cells = cells.iter().filter(|cell| cell.len() <= MAX_SUGGESTION_BYTES);
    short_cells
        .filter(|cell| {
            cell.chars().all(|character| character.is_alphabetic() || is_word_separator(character))
        })
        .map(|cell| (strsim::osa_distance(cell, &name), cell))
        .filter(|(distance, cell)| {
            *distance <= max_distance || cell.split(is_word_separator).any(|word| word == name)
        })
        .min()
        .map(|(_, cell)| cell)
}
