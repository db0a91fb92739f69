//! Find-S: start from `∅`, and generalize just enough to cover each positive row.

use crate::language::Hypothesis;
use crate::table::{RowId, Table};

/// The textbook's loop over the first `step` rows: each hypothesis that it moves to, with the row
/// that moved it.
pub fn find_s_path(table: &Table, step: usize) -> impl Iterator<Item = (RowId, Hypothesis)> {
    let mut h = Hypothesis::Nothing;
    table.novel_positives(step).iter().filter_map(move |&row| {
        if table.covered_by(&h)(row) {
            return None;
        }
        h = table.language.join(&h, &table.instance(row));
        Some((row, h.clone()))
    })
}

/// The least hypothesis that covers these rows. It is where the loop would end, found attribute by
/// attribute, which needs no hypotheses on the way.
pub fn find_s(table: &Table, positives: &[RowId]) -> Hypothesis {
    let attributes = table.language.attributes.iter().enumerate();
    let constraints = attributes.map(|(index, attribute)| {
        attribute.least(positives.iter().map(|&row| table.value(row, index)))
    });
    constraints.collect::<Option<_>>().map_or(Hypothesis::Nothing, Hypothesis::All)
}
