//! One attribute's cells, shared with the document's column.

use std::sync::Arc;

use super::RowId;
use crate::language::{Attribute, Constraint, Kind, Value};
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

    /// Marks each of `rows` whose value fails the strictest constraint that those before it meet.
    pub(super) fn mark_loosenings(
        &self,
        attribute: &Attribute,
        rows: &[RowId],
        marks: &mut [bool],
    ) {
        if attribute.kind == Kind::Set {
            return self.mark_new_values(attribute.value_count() as usize, rows, marks);
        }
        let Some(&first) = rows.first() else { return };
        let mut least = attribute.exactly(self.value(first));
        marks[0] = true;
        for (place, &row) in rows.iter().enumerate() {
            if matches!(least, Constraint::Any) {
                break;
            } else if !attribute.accepts(&least, self.value(row)) {
                marks[place] = true;
                least = attribute.join(&least, &attribute.exactly(self.value(row)));
            }
        }
    }

    /// The same for sets of so many values, without making each set on the way.
    fn mark_new_values(&self, values: usize, rows: &[RowId], marks: &mut [bool]) {
        let (mut seen, mut unseen) = (vec![false; values], values);
        for (place, &row) in rows.iter().enumerate() {
            let value = self.value(row);
            if value.is_none_or(|value| !std::mem::replace(&mut seen[value.index()], true)) {
                marks[place] = true;
                unseen = value.map_or(0, |_| unseen - 1);
            }
            if unseen == 0 {
                break;
            }
        }
    }
}
