//! Whether sets in place of single values would fit a table that collapses.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use super::least;
use crate::language::Kind;
use crate::{RowId, Table};

/// A few attributes that, made sets, let some hypothesis fit every row; none if no choice does.
pub(crate) fn sets_that_fit(table: &Table) -> Option<Vec<usize>> {
    let positives = table.positives(table.steps());
    let negatives = table.negatives(table.steps());
    let least = least(table, positives);
    let covered = table.covered_by(&least);
    let mut wrong: Vec<RowId> = negatives.iter().copied().filter(|&row| covered(row)).collect();
    // The least set holds the positive rows' values. A missing value among them makes it `?`.
    let mut sets: Vec<(usize, FxHashSet<_>)> = Vec::new();
    for (index, attribute) in table.language.attributes.iter().enumerate() {
        let values: Option<FxHashSet<_>> =
            positives.iter().map(|&row| table.value(row, index)).collect();
        let usable = |values: &FxHashSet<_>| {
            matches!(attribute.kind, Kind::Value | Kind::Tree)
                && (values.len() as u64) < attribute.value_count()
        };
        sets.extend(values.filter(usable).map(|values| (index, values)));
    }
    let mut chosen = Vec::new();
    while !wrong.is_empty() {
        let admits = |(index, values): &(usize, FxHashSet<_>), row| {
            table.value(row, *index).is_some_and(|value| values.contains(&value))
        };
        let kept_out = |set: &&_| wrong.iter().filter(|&&row| !admits(set, row)).count();
        let best =
            sets.iter().min_by_key(|set| Reverse(kept_out(set))).filter(|set| kept_out(set) > 0)?;
        wrong.retain(|&row| admits(best, row));
        chosen.push(best.0);
    }
    Some(chosen)
}
