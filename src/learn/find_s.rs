//! Find-S: start from `∅`, and generalize just enough to cover each positive row.

use crate::language::Hypothesis;
use crate::table::{RowId, Table};

/// The least hypothesis that covers these rows.
pub fn find_s(table: &Table, positives: &[RowId]) -> Hypothesis {
    let attributes = table.language.attributes.iter().enumerate();
    let constraints = attributes.map(|(index, attribute)| {
        attribute.least(positives.iter().map(|&row| table.value(row, index)))
    });
    constraints.collect::<Option<_>>().map_or(Hypothesis::Nothing, Hypothesis::All)
}

/// Each hypothesis that Find-S moves to in the first `step` rows, with the row that moved it.
pub fn find_s_path(table: &Table, step: usize) -> impl Iterator<Item = (RowId, Hypothesis)> {
    let mut h = Hypothesis::Nothing;
    let mut rows = table.novel_positives(step);
    std::iter::from_fn(move || {
        let row = table.first_missed(&h, rows)?;
        rows = &rows[rows.partition_point(|&earlier| earlier <= row)..];
        h = table.language.join(&h, &table.instance(row));
        Some((row, h.clone()))
    })
}
