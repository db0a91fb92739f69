//! Negative rows as clauses, and their split into parts that can be solved apart.

use rustc_hash::FxHashMap;

use super::{Budget, ClauseSolver, Exhausted};
use crate::language::{Condition, Hypothesis};
use crate::{RowId, Table};

/// A condition, with the index of its attribute. A clause is a set of these.
pub(super) type Literal = (usize, Condition);

/// The weakest conditions left that a negative row fails. A hypothesis must hold one, or a stronger one.
pub(super) struct Clause {
    pub row: RowId,
    pub literals: Vec<Literal>,
}

impl Clause {
    pub fn of(table: &Table, row: RowId, least: &Hypothesis) -> Self {
        let mut literals = Vec::new();
        let kept = least.constraints();
        for (index, attribute) in table.language.attributes.iter().enumerate() {
            let (value, kept) = (table.value(row, index), kept.get(index));
            if kept.is_none_or(|kept| !attribute.accepts(kept, value)) {
                literals.extend(
                    attribute
                        .weakest_failed(value, kept)
                        .into_iter()
                        .map(|condition| (index, condition)),
                );
            }
        }
        Clause { row, literals }
    }

    /// Whether every hypothesis that meets this clause also misses `row`.
    #[inline]
    pub fn rules_out(&self, table: &Table, row: RowId) -> bool {
        self.literals.iter().all(|&(attribute, condition)| !table.passes(row, attribute, condition))
    }
}

impl ClauseSolver<'_> {
    /// The clauses of the negative rows, less those that follow from another.
    pub(super) fn clauses(&self, budget: &mut Budget) -> Result<Vec<Clause>, Exhausted> {
        let table = self.table;
        let width = self.table.language.attributes.len();
        let mut clauses: Vec<Clause> = Vec::new();
        if self.least == Hypothesis::Nothing {
            let values: u64 = table
                .language
                .attributes
                .iter()
                .map(|a| a.weakest_failed(None, None).len() as u64)
                .sum();
            let rows = self.telling_rows(budget)?;
            budget.allocate(rows.len() as u64 * (values + width as u64) * 40)?;
            return Ok(rows.into_iter().map(|row| Clause::of(table, row, &self.least)).collect());
        }
        for &row in self.negatives {
            let earlier = clauses.iter().position(|clause| clause.rules_out(table, row));
            // Comparing a clause with a row takes longer once the clauses have outgrown the cache.
            let comparison = (12 + clauses.len() / 32).min(36);
            budget.spend(comparison * earlier.map_or(clauses.len(), |place| place + 1))?;
            match earlier {
                // A clause that has served once is likely to serve again.
                Some(place) => clauses.swap(place, place / 2),
                None => {
                    budget.spend(comparison * clauses.len() + 30 * width)?;
                    let new = Clause::of(table, row, &self.least);
                    budget.spend(200 * new.literals.len())?;
                    clauses.retain(|clause| !new.rules_out(table, clause.row));
                    clauses.push(new);
                }
            }
        }
        clauses.sort_by_key(|clause| clause.row);
        Ok(clauses)
    }

    /// The negative rows, less those whose clauses follow from another.
    pub(super) fn telling_rows(&self, budget: &mut Budget) -> Result<Vec<RowId>, Exhausted> {
        if self.least != Hypothesis::Nothing {
            return Ok(self.clauses(budget)?.iter().map(|clause| clause.row).collect());
        }
        // With every condition left, hardly any clause follows from another unless they are equal.
        let width = self.table.language.attributes.len();
        budget.spend(self.negatives.len().saturating_mul(100 + 20 * width))?;
        Ok(self.table.distinct(self.negatives))
    }

    /// Does some work on this same space, described by as few negative rows as the budget finds.
    pub(crate) fn condensed<T>(
        &self,
        budget: &mut Budget,
        work: impl FnOnce(&ClauseSolver, &mut Budget) -> T,
    ) -> T {
        let Ok(rows) = budget.share(|budget| self.telling_rows(budget)) else {
            return work(self, budget);
        };
        work(&ClauseSolver { negatives: &rows, ..self.clone() }, budget)
    }
}

/// Groups the clauses that share a chain of conditions, directly or through others.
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
        for &(attribute, condition) in &clause.literals {
            let other = *first_on_chain.entry((attribute, condition.chain())).or_insert(index);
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
