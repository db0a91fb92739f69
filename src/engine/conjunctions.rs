//! The fast path for conjunctions: the answers of Candidate Elimination, without keeping G as a list.
//!
//! A positive row strikes out the conditions that it fails; those left are Find-S. A negative row is
//! a *clause*: the weakest conditions left that it fails. A hypothesis is consistent when it holds
//! one from each clause, or a stronger one. So G is the clauses' minimal hitting sets, and the size of
//! the version space is a model count. Both searches can be long, and take a [`Budget`].

use num_bigint::BigUint;

use super::{Boundary, Budget, Exhausted, Poll, Solver, Suggestion, least};
use crate::{Hypothesis, HypothesisSpace, Instance, Label, RowId, Status, Table, Verdict};

/// The conjunctions at or above `least` that cover none of `negatives`.
#[derive(Clone, Debug)]
pub(crate) struct ClauseSolver<'t> {
    pub table: &'t Table,
    pub step: usize,
    pub least: Hypothesis,
    pub negatives: &'t [RowId],
}

impl<'t> ClauseSolver<'t> {
    pub fn at(table: &'t Table, step: usize) -> Self {
        let least = least(table, table.novel_positives(step));
        ClauseSolver { table, step, least, negatives: table.negatives(step) }
    }

    /// The members that are at least as general as `h`.
    pub fn above(&self, h: &Hypothesis) -> Self {
        ClauseSolver { least: self.table.language.join(&self.least, h), ..*self }
    }

    /// The members that cover an instance.
    pub fn covering(&self, x: &Instance) -> Self {
        self.above(&self.table.language.least_covering(x))
    }
}

impl Solver for ClauseSolver<'_> {
    /// Even the least that covers the positive rows covers a negative one.
    fn is_collapsed(&self) -> bool {
        self.table.first_covered(&self.least, self.negatives).is_some()
    }

    fn status(&self) -> Status {
        if self.is_collapsed() {
            Status::Collapsed
        } else if self.reaches_above_s() {
            Status::Open
        } else {
            Status::Converged
        }
    }

    fn specific(&self) -> &[Hypothesis] {
        if self.is_collapsed() { &[] } else { std::slice::from_ref(&self.least) }
    }

    fn list_general(&self, limit: usize, budget: &mut Budget) -> Boundary {
        self.first_hitting_sets(limit, budget)
    }

    fn count_general(&self, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        self.count_hitting_sets(budget)
    }

    fn members(&self, limit: usize, budget: &mut Budget) -> Boundary {
        self.condensed(budget, |space, budget| space.upwards(limit, budget))
    }

    fn fits(&self, h: &Hypothesis) -> bool {
        self.table.language.is_at_least_as_general(h, &self.least)
            && self.table.first_covered(h, self.negatives).is_none()
    }

    fn is_most_general(&self, h: &Hypothesis) -> bool {
        self.general_above(h) == *h
    }

    fn count(&self, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        self.count_models(budget)
    }

    fn count_covering(&self, x: &Instance, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        self.covering(x).count(budget)
    }

    /// Adds the instance with each label and sees which side collapses (Hirsh, Mishra and Pitt, 1997).
    fn classify(&self, x: &Instance) -> Verdict {
        if self.is_collapsed() {
            Verdict::Undecided
        } else if self.covering(x).is_collapsed() {
            Verdict::Negative
        } else if self.table.language.covers(&self.least, x) {
            Verdict::Positive
        } else {
            Verdict::Undecided
        }
    }

    fn classify_all(&self, budget: &mut Budget) -> Result<Vec<Verdict>, Exhausted> {
        self.tally_verdicts(budget)
    }

    fn poll_all(&self, budget: &mut Budget) -> Result<Poll, Exhausted> {
        self.tally_votes(budget)
    }

    fn evenest_split(&self, budget: &mut Budget) -> Result<Option<Suggestion>, Exhausted> {
        if self.is_collapsed() {
            return Ok(None);
        }
        Ok(self.condensed(budget, |space, budget| space.search_splits(budget)))
    }

    fn next_change(&self) -> Option<RowId> {
        let covered = self.table.covered_by(self.specific().first()?);
        self.condensed(&mut Budget::milliseconds(20), |space, _| {
            (self.step..self.table.steps()).map(RowId::at).find(|&row| {
                match self.table.label(row) {
                    Some(Label::Positive) => !covered(row),
                    Some(Label::Negative) => {
                        !space.covering(&self.table.instance(row)).is_collapsed()
                    }
                    None => false,
                }
            })
        })
    }
}
