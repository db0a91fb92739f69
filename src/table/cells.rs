//! One attribute's cells, shared with the document's column.

use std::sync::Arc;

use super::RowId;
use crate::language::Value;
use crate::words::Words;

/// Stands for a missing value, which halves the room that the values take.
const MISSING: Value = Value(u64::MAX);

/// For each row a code, and for each code its text and its value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cells {
    codes: Arc<Vec<u32>>,
    words: Arc<Words>,
    values: Arc<[Value]>,
}

impl Cells {
    pub fn new(
        codes: Arc<Vec<u32>>,
        words: Arc<Words>,
        values: impl Iterator<Item = Option<Value>>,
    ) -> Self {
        Cells { codes, words, values: values.map(|value| value.unwrap_or(MISSING)).collect() }
    }

    pub(super) fn text(&self, row: RowId) -> Option<&str> {
        Some(&self.words[*self.codes.get(row.index())?])
    }

    /// The loops over all rows come through here, and a build for size would not inline it.
    #[inline(always)]
    pub(super) fn value(&self, row: RowId) -> Option<Value> {
        let value = self.values[*self.codes.as_slice().get(row.index())? as usize];
        (value.0 != MISSING.0).then_some(value)
    }

    /// Marks each of `rows` that is the first of them to have its word.
    pub(super) fn mark_first_uses(&self, rows: &[RowId], marks: &mut [bool]) {
        let (codes, seen) = (self.codes.as_slice(), &mut vec![false; self.words.len()][..]);
        let mut unseen = seen.len();
        for (place, row) in rows.iter().enumerate() {
            if unseen == 0 {
                break;
            } else if !std::mem::replace(&mut seen[codes[row.index()] as usize], true) {
                marks[place] = true;
                unseen -= 1;
            }
        }
    }
}
