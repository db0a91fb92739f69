//! Why a version space collapsed: a few rows that no hypothesis fits together.

use super::clauses::Clause;
use super::repair::can_fit;
use super::{ClauseSolver, Solver, least};
use crate::{Hypothesis, HypothesisSpace, Label, Lesson, RowId, Table, Terms};

/// In search of the shortest story, about this many pairs of a negative and a positive row are tried.
const PAIRS_TRIED: usize = 1_000;

/// Rows that no hypothesis fits together: whatever covers the positive ones covers a negative one.
/// None of them can be spared.
#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    /// The row at which the space collapsed.
    pub at: RowId,
    /// The positive rows, in order.
    pub positives: Vec<RowId>,
    /// The least hypothesis that covers them, unless several are least.
    pub least: Option<Hypothesis>,
    /// The negative rows, in order. One is enough where there is a least hypothesis.
    pub negatives: Vec<RowId>,
}

impl Conflict {
    /// All its rows, in order.
    pub fn rows(&self) -> Vec<RowId> {
        let mut rows = [&self.positives[..], &self.negatives].concat();
        rows.sort();
        rows
    }

    /// Whether it is two equal rows with opposite labels.
    pub(crate) fn is_contradiction(&self, table: &Table) -> bool {
        matches!(self.rows()[..], [first, second] if table.values(first) == table.values(second))
    }

    /// The conflict among some rows of a table that has ORs. The last is the one that collapsed it.
    fn among(table: &Table, rows: &[RowId]) -> Option<Conflict> {
        let (positives, negatives) = by_label(table, rows);
        let least = match positives[..] {
            [only] => table
                .language
                .minimal_generalizations(&Hypothesis::Nothing, &table.instance(only))
                .pop(),
            _ => None,
        };
        Some(Conflict { at: *rows.last()?, positives, least, negatives })
    }
}

/// The conflict at which a lesson's version space collapses; none if it never does.
pub(crate) fn conflict(lesson: &Lesson) -> Option<Conflict> {
    match lesson.language().bias() {
        Terms::One => of_conjunctions(lesson.table()),
        Terms::Two | Terms::Three => of_ors(lesson),
        Terms::Any => Conflict::among(lesson.table(), &lesson.sightings().contradiction?),
    }
}

fn by_label(table: &Table, rows: &[RowId]) -> (Vec<RowId>, Vec<RowId>) {
    rows.iter().partition(|&&row| table.label(row) == Some(Label::Positive))
}

/// The rows that changed something are enough for the collapse. Each in turn is left out for good if
/// the rest still are.
fn of_ors(lesson: &Lesson) -> Option<Conflict> {
    let (table, at) = (lesson.table(), lesson.run().collapse()?);
    if let Some(pair) = lesson.sightings().contradiction.filter(|&[_, second]| second == at) {
        return Conflict::among(table, &pair);
    }
    let (mut rows, budget) = (Vec::from_iter(lesson.run().changes()), &mut lesson.budget());
    for place in (0..rows.len() - 1).rev() {
        let row = rows.remove(place);
        let (positives, negatives) = by_label(table, &rows);
        if can_fit(table, &positives, &negatives, budget) != Ok(false) {
            rows.insert(place, row);
        }
    }
    Conflict::among(table, &rows)
}

fn of_conjunctions(table: &Table) -> Option<Conflict> {
    let collapsed = |step| ClauseSolver::at(table, step).is_collapsed();
    // Bisects between a step that is fine and one that has collapsed.
    let mut fine = 0;
    let mut step = Some(table.steps()).filter(|&last| collapsed(last))?;
    while fine + 1 < step {
        let middle = fine.midpoint(step);
        if collapsed(middle) {
            step = middle;
        } else {
            fine = middle;
        }
    }
    let widest = least(table, table.novel_positives(step));
    let covered = table.covered_by(&widest);
    // A row equal to the last one comes first, since a contradiction is the plainest story.
    let last = table.values(RowId::nth(step));
    let mut negatives: Vec<RowId> =
        table.negatives(step).iter().copied().filter(|&row| covered(row)).collect();
    if let Some(twin) = negatives.iter().position(|&row| table.values(row) == last) {
        negatives.swap(0, twin);
    }
    let conflicts = negatives.into_iter().take((PAIRS_TRIED / step).clamp(1, 8)).map(|negative| {
        let positives = enclosing(table, table.positives(step), negative);
        let least = Some(least(table, &positives));
        Conflict { at: RowId::nth(step), least, positives, negatives: vec![negative] }
    });
    conflicts.min_by_key(|conflict| conflict.positives.len())
}

/// Few of `positives` whose least hypothesis covers `negative`, as that of them all does.
fn enclosing(table: &Table, positives: &[RowId], negative: RowId) -> Vec<RowId> {
    let values = table.values(negative);
    let differences = |&row: &RowId| {
        (0..values.len()).filter(|&index| table.value(row, index) != values[index]).count()
    };
    let mut chosen: Vec<RowId> = positives
        .iter()
        .take(PAIRS_TRIED)
        .chain(positives.last())
        .copied()
        .min_by_key(differences)
        .into_iter()
        .collect();
    // Each condition that still keeps the negative row out must be struck out by some positive row.
    let mut standing = Clause::of(table, negative, &least(table, &chosen)).literals;
    while !standing.is_empty() {
        let spared = |&row: &RowId| {
            standing
                .iter()
                .filter(|&&(index, condition)| table.passes(row, index, condition))
                .count()
        };
        let Some(row) = positives.iter().copied().min_by_key(spared) else { break };
        standing.retain(|&(index, condition)| table.passes(row, index, condition));
        chosen.push(row);
    }
    for row in chosen.clone() {
        let others: Vec<RowId> = chosen.iter().copied().filter(|&other| other != row).collect();
        if table.covered_by(&least(table, &others))(negative) {
            chosen = others;
        }
    }
    chosen.sort();
    chosen
}
