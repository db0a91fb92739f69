//! Find-S: start from `∅`, and generalize just enough to cover each positive row.

use crate::language::{Constraint, Hypothesis};
use crate::table::{RowId, Table};

/// The least hypothesis that covers these rows.
pub fn find_s(table: &Table, positives: &[RowId]) -> Hypothesis {
    let Some((&first, others)) = positives.split_first() else {
        return Hypothesis::Nothing;
    };
    let constraints = table.language.attributes.iter().enumerate().map(|(index, attribute)| {
        let mut constraint = attribute.exactly(table.value(first, index));
        for &row in others {
            let value = table.value(row, index);
            if matches!(constraint, Constraint::Any) {
                break;
            } else if !attribute.accepts(&constraint, value) {
                constraint = attribute.join(&constraint, &attribute.exactly(value));
            }
        }
        constraint
    });
    Hypothesis::All(constraints.collect())
}

/// Each hypothesis that Find-S moves to in the first `step` rows, with the row that moved it.
pub fn find_s_path(table: &Table, step: usize) -> impl Iterator<Item = (RowId, Hypothesis)> {
    let (mut h, mut rows) = (Hypothesis::Nothing, table.positives(step));
    std::iter::from_fn(move || {
        let row = table.first_missed(&h, rows)?;
        rows = &rows[rows.partition_point(|&earlier| earlier <= row)..];
        h = table.language.join(&h, &table.instance(row));
        Some((row, h.clone()))
    })
}
