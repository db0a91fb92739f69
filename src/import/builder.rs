//! Gathers the rows of a file into a [`Grid`], and refuses a row of the wrong width.

use rustc_hash::FxHashMap;

use super::ReadError;
use super::grid::Grid;
use super::split::is_blank;
use crate::document::{Column, Limit, MAX_ROWS};
use crate::words::Words;

/// A column that comes to this many words with only so few repeats is one of names or dates. Looking
/// those up would save nothing, so from then on each cell is a word of its own.
const MANY_WORDS: usize = 4_096;
const FEW_REPEATS: usize = 16;

/// Collects rows into dictionary-coded columns. Each distinct raw cell is cleaned once, at the end.
pub(super) struct Builder<'a> {
    columns: Vec<Coder<'a>>,
    lines: Vec<u32>,
}

#[derive(Default)]
struct Coder<'a> {
    /// Short cells seen lately, packed into a word each, with their codes. Most cells stop here.
    recent: [(u64, u32); 32],
    codes: FxHashMap<&'a str, u32>,
    /// How many cells were found among the `codes`.
    repeats: usize,
    words: Vec<&'a str>,
    cells: Vec<u32>,
}

impl<'a> Coder<'a> {
    #[inline]
    fn push(&mut self, raw: &'a str) {
        let code = if raw.len() < 8 {
            let packed = raw.bytes().fold(1, |packed, byte| packed << 8 | u64::from(byte));
            // Fibonacci hashing: the top five bits of the product.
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
        let new = self.words.len() as u32;
        let is_names = self.words.len() >= MANY_WORDS && self.repeats <= FEW_REPEATS;
        let code = if is_names { new } else { *self.codes.entry(raw).or_insert(new) };
        if code == new {
            self.words.push(raw);
        } else {
            self.repeats += 1;
        }
        code
    }

    fn finish<T: AsRef<str>>(self, clean: fn(&'a str) -> T) -> Column {
        let bytes = self.words.iter().map(|raw| raw.len()).sum();
        let mut words = Words::with_capacity(self.words.len(), bytes);
        for raw in self.words {
            words.push(clean(raw).as_ref());
        }
        Column::coded("", words, self.cells)
    }
}

impl<'a> Builder<'a> {
    /// For rows of `width` cells, about `rows` of them.
    pub fn new(width: usize, rows: usize) -> Result<Self, Limit> {
        Limit::check(0, width)?;
        let coder = |_| {
            let cells = Vec::with_capacity(rows.min(MAX_ROWS + 1));
            Coder { cells, ..Coder::default() }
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

    pub fn finish<T: AsRef<str>>(
        self,
        title: String,
        has_header: Option<bool>,
        clean: fn(&'a str) -> T,
    ) -> Grid {
        let columns = self.columns.into_iter().map(|coder| coder.finish(clean)).collect();
        Grid { columns, lines: self.lines, title, has_header }
    }
}
