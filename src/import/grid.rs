//! The cells of a file in any format: a [`Grid`] before its header is known, and a [`Sheet`] after.

use std::sync::Arc;

use super::lines::line_at;
use super::{ReadError, arff, code, delimited, frame, markdown, tabular};
use crate::document::{Column, Limit, MAX_BYTES, distinct_names};
use crate::language::spelling::Case;

/// Columns that still have the file's first row, header or not, as their first cell.
pub(super) struct Grid {
    pub columns: Vec<Column>,
    /// For each row, the number of its line in the file.
    pub lines: Vec<u32>,
    pub title: String,
    /// Whether the first row is a header, if the format itself says.
    pub has_header: Option<bool>,
}

/// Named columns of data.
pub(super) struct Sheet {
    pub columns: Vec<Column>,
    pub lines: Vec<u32>,
    pub title: String,
    /// The header's cells as they were written; none if there is no header.
    pub heads: Option<Vec<String>>,
}

impl Grid {
    pub fn read(text: &str) -> Result<Grid, ReadError> {
        if text.len() > MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let text = content(text);
        if let Some(at) = text.find('\0') {
            return Err(ReadError::Binary(line_at(text.as_bytes(), at)));
        }
        Grid::read_structured(text).unwrap_or_else(|| delimited::read(text))?.filled()
    }

    /// Without its empty columns, if what is left can be a table.
    pub fn filled(mut self) -> Result<Grid, ReadError> {
        self.columns.retain(|column| column.words.iter().any(|word| !word.is_empty()));
        match (self.lines.first(), self.columns.len()) {
            (None, _) | (_, 0) => Err(ReadError::Empty),
            (Some(&line), 1) => Err(ReadError::OneColumn(line as usize)),
            _ => Ok(self),
        }
    }

    /// Reads a format that shows itself by its marks; none for any other text.
    pub fn read_structured(text: &str) -> Option<Result<Grid, ReadError>> {
        let text = content(text);
        let formats = [arff::read, markdown::read, tabular::read, frame::read, code::read];
        formats.into_iter().find_map(|read| read(text))
    }

    /// The cells, row by row.
    pub fn rows(&self) -> impl Iterator<Item = Vec<String>> {
        let row = |row| self.columns.iter().map(|column| column.text(row).into()).collect();
        (0..self.lines.len()).map(row)
    }

    /// The cells of the first row.
    pub fn heads(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.text(0).into()).collect()
    }

    /// A column's distinct filled cells below the first row.
    pub fn below(&self, column: usize) -> Vec<&str> {
        self.columns[column].first_uses(|row| row > 0).map(|(_, text)| text).collect()
    }

    /// Whether a column's first cell occurs again below.
    pub fn recurs(&self, column: usize) -> bool {
        let column = &self.columns[column];
        let is_first = |word| Case::Ignore.same(word, column.text(0));
        let same: Vec<bool> = column.words.iter().map(is_first).collect();
        column.cells[1..].iter().any(|&code| same[code as usize])
    }

    pub fn into_sheet(self, header: bool) -> Result<Sheet, Limit> {
        let heads = header.then(|| self.heads());
        let Grid { mut columns, mut lines, title, .. } = self;
        let names = distinct_names(heads.as_deref().unwrap_or(&vec![String::new(); columns.len()]));
        for (column, name) in columns.iter_mut().zip(names) {
            column.name = name;
            if header {
                // The header's text is the first word, and stays only if a cell has it too.
                let cells = Arc::make_mut(&mut column.cells);
                cells.remove(0);
                if !cells.contains(&0) {
                    for code in cells {
                        *code -= 1;
                    }
                    Arc::make_mut(&mut column.words).remove_first();
                }
            }
        }
        lines.drain(..usize::from(header));
        Limit::check(lines.len(), columns.len())?;
        Ok(Sheet { columns, lines, title, heads })
    }
}

fn content(text: &str) -> &str {
    unfenced(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}'))
}

/// The text inside a code fence. The end of the fence's line stays, which keeps the numbering.
fn unfenced(text: &str) -> &str {
    let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let Some(inside) = fenced else { return text };
    // A word names the language only if it has the line to itself. Otherwise it is the first cell.
    let past_word = inside.trim_start_matches(char::is_alphabetic).trim_start_matches(' ');
    if past_word.starts_with(['\n', '\r']) { past_word } else { inside }
}
