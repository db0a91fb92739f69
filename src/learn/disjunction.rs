//! A short OR of conjunctions for a table that no single one fits, by greedy sequential covering.

use serde::{Deserialize, Serialize};
use tiny_sort::stable::sort;

use super::clauses::{Check, Clause};
use super::{Budget, Exhausted, VersionSpace};
use crate::language::Hypothesis;
use crate::table::{RowId, Table};

/// A rule chooses its next test among those that keep out the first few negative rows it covers.
const NEGATIVES_ASKED: usize = 8;

/// Hypotheses that cover no negative row and, between them, every positive row that can be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Disjunction {
    /// The alternatives.
    pub rules: Vec<Hypothesis>,
    /// Positive rows that no rule can cover, because that would cover a negative row too.
    pub unfit: Vec<RowId>,
}

/// Grows a rule around the first positive row not yet covered, until there is none.
pub fn disjunction(table: &Table, budget: &mut Budget) -> Result<Disjunction, Exhausted> {
    let negatives = table.negatives(table.steps());
    let mut waiting = table.positives(table.steps()).to_vec();
    let mut found = Disjunction::default();
    while let Some(&seed) = waiting.first() {
        budget.spend(10 * (negatives.len() + waiting.len()))?;
        let space = VersionSpace { table, least: table.instance(seed), negatives };
        if space.is_collapsed() {
            found.unfit.push(waiting.remove(0));
            continue;
        }
        let mut rule = table.language.anything();
        grow(table, &space.least, waiting.clone(), budget, |narrower, _, _| {
            rule = narrower.clone();
        })?;
        let rule = space.climb(&rule);
        let covered = table.covered_by(&rule);
        waiting.retain(|&row| !covered(row));
        found.rules.push(rule.clone());
    }
    Ok(found)
}

/// Narrows `⟨?, …, ?⟩` towards `seed`, each time by the test that leaves the purest rows, until no
/// test keeps out a negative row. Shows `visit` each rule, and how many of each label it covers.
pub(super) fn grow(
    table: &Table,
    seed: &Hypothesis,
    mut positives: Vec<RowId>,
    budget: &mut Budget,
    mut visit: impl FnMut(&Hypothesis, usize, usize),
) -> Result<(), Exhausted> {
    let mut rule = table.language.anything();
    let mut negatives = table.negatives(table.steps()).to_vec();
    loop {
        let asked = negatives.iter().take(NEGATIVES_ASKED);
        let mut checks: Vec<Check> =
            asked.flat_map(|&row| Clause::of(table, row, seed).checks).collect();
        sort(&mut checks);
        checks.dedup();
        budget
            .spend((checks.len() + 1).saturating_mul(20 * (positives.len() + negatives.len())))?;
        let purity = |(index, test): Check| {
            let passing = |rows: &[RowId]| {
                rows.iter().filter(|&&row| table.passes(row, index, test)).count() as f64
            };
            let right = passing(&positives);
            let wrong = passing(&negatives);
            ((right + 1.0) / (right + wrong + 2.0), (index, test))
        };
        let Some((_, (index, test))) =
            checks.into_iter().map(purity).max_by(|a, b| a.0.total_cmp(&b.0))
        else {
            return Ok(());
        };
        rule = table.language.restrict(&rule, index, test).unwrap_or(rule);
        positives.retain(|&row| table.passes(row, index, test));
        negatives.retain(|&row| table.passes(row, index, test));
        visit(&rule, positives.len(), negatives.len());
    }
}
