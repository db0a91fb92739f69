//! Negative rows as clauses, and their split into parts that can be solved apart.

use rustc_hash::FxHashMap;
use tiny_sort::stable::sort_by_key;

use super::{Budget, Exhausted, VersionSpace};
use crate::language::{Hypothesis, Test};
use crate::table::{RowId, Table};

/// A test, with the index of its attribute.
pub(super) type Check = (usize, Test);

/// The weakest tests left that a negative row fails. A hypothesis must hold one, or a stronger one.
pub(super) struct Clause {
    pub row: RowId,
    pub checks: Vec<Check>,
}

impl Clause {
    pub fn of(table: &Table, row: RowId, least: &Hypothesis) -> Self {
        let mut checks = Vec::new();
        let kept = least.constraints();
        for (index, attribute) in table.language.attributes.iter().enumerate() {
            let (value, kept) = (table.value(row, index), kept.get(index));
            if kept.is_none_or(|kept| !attribute.accepts(kept, value)) {
                checks.extend(
                    attribute.separating(value, kept).into_iter().map(|test| (index, test)),
                );
            }
        }
        Clause { row, checks }
    }

    /// Whether every hypothesis that meets this clause also misses `row`.
    #[inline]
    fn rules_out(&self, table: &Table, row: RowId) -> bool {
        self.checks.iter().all(|&(attribute, test)| !table.passes(row, attribute, test))
    }
}

impl VersionSpace<'_> {
    /// The clauses of the negative rows, less those that follow from another.
    pub(super) fn clauses(&self, budget: &mut Budget) -> Result<Vec<Clause>, Exhausted> {
        let table = self.table;
        let width = self.table.language.attributes.len();
        let mut clauses: Vec<Clause> = Vec::new();
        if self.least == Hypothesis::Nothing {
            // With every test left, hardly any clause follows from another unless they are equal.
            let values: u64 = table
                .language
                .attributes
                .iter()
                .map(|a| a.separating(None, None).len() as u64)
                .sum();
            budget.spend(self.negatives.len().saturating_mul(100 + 10 * width))?;
            let rows = table.distinct(self.negatives);
            budget.allocate(rows.len() as u64 * (values + width as u64) * 40)?;
            return Ok(rows.into_iter().map(|row| Clause::of(table, row, &self.least)).collect());
        }
        for &row in self.negatives {
            let earlier = clauses.iter().position(|clause| clause.rules_out(table, row));
            budget.spend(12 * earlier.map_or(clauses.len(), |place| place + 1))?;
            match earlier {
                // A clause that has served once is likely to serve again.
                Some(place) => clauses.swap(place, place / 2),
                None => {
                    budget.spend(12 * clauses.len() + 30 * width)?;
                    let new = Clause::of(table, row, &self.least);
                    clauses.retain(|clause| !new.rules_out(table, clause.row));
                    clauses.push(new);
                }
            }
        }
        sort_by_key(&mut clauses, |clause| clause.row);
        Ok(clauses)
    }

    /// Does some work on this same space, described by as few negative rows as the budget finds.
    pub(crate) fn condensed<T>(
        &self,
        budget: &mut Budget,
        work: impl FnOnce(&VersionSpace, &mut Budget) -> T,
    ) -> T {
        let Ok(clauses) = budget.share(|budget| self.clauses(budget)) else {
            return work(self, budget);
        };
        let rows: Vec<RowId> = clauses.iter().map(|clause| clause.row).collect();
        work(&VersionSpace { negatives: &rows, ..self.clone() }, budget)
    }
}

/// Groups the clauses that share a chain of tests, directly or through others.
pub(super) fn independent_parts(clauses: Vec<Clause>) -> Vec<Vec<Clause>> {
    fn root(links: &mut [usize], mut clause: usize) -> usize {
        while links[clause] != clause {
            links[clause] = links[links[clause]];
            clause = links[clause];
        }
        clause
    }
    let mut links: Vec<usize> = (0..clauses.len()).collect();
    let mut first_on_chain = FxHashMap::default();
    for (index, clause) in clauses.iter().enumerate() {
        for &(attribute, test) in &clause.checks {
            let other = *first_on_chain.entry((attribute, test.chain())).or_insert(index);
            let a = root(&mut links, index);
            let b = root(&mut links, other);
            links[a.max(b)] = a.min(b);
        }
    }
    let mut parts: Vec<Vec<Clause>> = clauses.iter().map(|_| Vec::new()).collect();
    for (index, clause) in clauses.into_iter().enumerate() {
        parts[root(&mut links, index)].push(clause);
    }
    parts.retain(|part| !part.is_empty());
    parts
}
