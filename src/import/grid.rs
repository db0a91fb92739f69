//! The cells of a file in any format, before anything is known of headers and labels.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::error::line_at;
use super::split::is_blank;
use super::{Choice, ColumnName, Doubt, ReadError, arff, delimited, markdown};
use crate::document::{Column, Limit, MAX_BYTES, MAX_ROWS, distinct_names};
use crate::language::spelling::Case;

/// Columns that still have the file's first row, header or not, as their first cell.
pub(super) struct Grid {
    pub columns: Vec<Column>,
    /// For each row, the number of its line in the file.
    pub lines: Vec<u32>,
    pub title: String,
    /// Whether the format itself says that the first row is a header.
    pub has_header: bool,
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
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        // A code fence round the table goes, but for its first line's end, which keeps the numbering.
        let fenced = text.trim_end().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
        let text = fenced.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic));
        if let Some(at) = text.find('\0') {
            return Err(ReadError::Binary(line_at(text.as_bytes(), at)));
        }
        let mut grid = arff::read(text)
            .or_else(|| markdown::read(text))
            .unwrap_or_else(|| delimited::read(text))?;
        grid.columns.retain(|column| column.words.iter().any(|word| !word.is_empty()));
        match (grid.lines.first(), grid.columns.len()) {
            (None, _) | (_, 0) => Err(ReadError::Empty),
            (Some(&line), 1) => Err(ReadError::OneColumn(line as usize)),
            _ => Ok(grid),
        }
    }

    /// The cells of the first row.
    pub fn heads(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.text(0).into()).collect()
    }

    /// A column's distinct filled cells below the first row.
    pub fn below(&self, column: usize) -> Vec<&str> {
        self.columns[column].first_uses(|row| row > 0).into_iter().map(|(_, text)| text).collect()
    }

    /// Whether a column's first cell occurs again below.
    pub fn recurs(&self, column: usize) -> bool {
        let column = &self.columns[column];
        let first = Case::Ignore.key(column.text(0));
        let same: Vec<bool> =
            column.words.iter().map(|word| Case::Ignore.key(word) == first).collect();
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
                let cells = Rc::make_mut(&mut column.cells);
                cells.remove(0);
                if !cells.contains(&0) {
                    for code in cells {
                        *code -= 1;
                    }
                    Rc::make_mut(&mut column.words).remove(0);
                }
            }
        }
        lines.drain(..usize::from(header));
        Limit::check(lines.len(), columns.len())?;
        Ok(Sheet { columns, lines, title, heads })
    }
}

/// The index of the column that an option names.
pub(super) fn find_column(
    names: &[String],
    wanted: &ColumnName,
    option: &'static str,
) -> Result<usize, Doubt> {
    let found = match wanted {
        ColumnName::Number(number) => number.checked_sub(1).filter(|&index| index < names.len()),
        ColumnName::Name(name) => {
            let alike =
                || names.iter().position(|other| Case::Ignore.key(other) == Case::Ignore.key(name));
            names.iter().position(|other| other == name).or_else(alike)
        }
    };
    found.ok_or_else(|| {
        let choices = names
            .iter()
            .map(|name| (Choice::Target(ColumnName::Name(name.clone())), name.clone()))
            .collect();
        Doubt {
            question: format!(
                "The table has no {wanted}. Which of its {} columns is meant?",
                names.len()
            ),
            option,
            choices,
        }
    })
}

/// Collects rows into dictionary-coded columns. Each distinct raw cell is cleaned once, at the end.
pub(super) struct Builder<'a> {
    columns: Vec<Coder<'a>>,
    lines: Vec<u32>,
}

#[derive(Clone)]
struct Coder<'a> {
    /// Short cells seen lately, packed into a word each, with their codes. Most cells stop here.
    recent: [(u64, u32); 32],
    codes: FxHashMap<&'a str, u32>,
    words: Vec<&'a str>,
    cells: Vec<u32>,
}

impl<'a> Coder<'a> {
    #[inline]
    fn push(&mut self, raw: &'a str) {
        let code = if raw.len() < 8 {
            let packed = raw.bytes().fold(1, |packed, byte| packed << 8 | u64::from(byte));
            let slot = (packed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 59) as usize;
            if self.recent[slot].0 != packed {
                self.recent[slot] = (packed, self.code(raw));
            }
            self.recent[slot].1
        } else {
            self.code(raw)
        };
        self.cells.push(code);
    }

    fn code(&mut self, raw: &'a str) -> u32 {
        *self.codes.entry(raw).or_insert_with(|| {
            self.words.push(raw);
            self.words.len() as u32 - 1
        })
    }
}

impl<'a> Builder<'a> {
    /// For rows of `width` cells, about `rows` of them.
    pub fn new(width: usize, rows: usize) -> Result<Self, Limit> {
        Limit::check(0, width)?;
        let coder = |_| {
            let cells = Vec::with_capacity(rows.min(MAX_ROWS + 1));
            Coder { recent: [(0, 0); 32], codes: FxHashMap::default(), words: Vec::new(), cells }
        };
        Ok(Builder { columns: (0..width).map(coder).collect(), lines: Vec::new() })
    }

    /// Adds a row. Empty cells past the table's width are no fault.
    pub fn push(&mut self, line: usize, cells: &[&'a str]) -> Result<(), ReadError> {
        let wanted = self.columns.len();
        if !cells.get(wanted..).is_some_and(|extra| extra.iter().all(|cell| is_blank(cell))) {
            let first = self.lines.first().map_or(line, |&first| first as usize);
            return Err(ReadError::Ragged { line, found: cells.len(), first, wanted });
        } else if self.lines.len() > MAX_ROWS {
            return Err(Limit::Rows.into());
        }
        for (column, raw) in self.columns.iter_mut().zip(cells) {
            column.push(raw);
        }
        self.lines.push(line as u32);
        Ok(())
    }

    pub fn finish(self, title: String, has_header: bool, clean: fn(&str) -> String) -> Grid {
        let column = |coder: Coder| {
            Column::coded("", coder.words.into_iter().map(clean).collect(), coder.cells)
        };
        Grid {
            columns: self.columns.into_iter().map(column).collect(),
            lines: self.lines,
            title,
            has_header,
        }
    }
}

/// The lines of a text, whatever ends them, with their numbers and where each starts.
pub(super) fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let (mut start, mut number) = (0, 0);
    std::iter::from_fn(move || {
        let rest = text.get(start..).filter(|rest| !rest.is_empty())?;
        let at = start;
        let length = rest.find(['\n', '\r']).unwrap_or(rest.len());
        start += length + if rest[length..].starts_with("\r\n") { 2 } else { 1 };
        number += 1;
        Some((number, at, &rest[..length]))
    })
}
