//! Walks up through a version space: from S to its neighbours, and from any member to G.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::{Boundary, Budget, ClauseSolver, Exhausted, Solver};
use crate::RowId;
use crate::language::{Attribute, Constraint, Hypothesis, Kind, Value};

impl ClauseSolver<'_> {
    /// Whether S is not the only member, of a space that has not collapsed.
    pub(crate) fn reaches_above_s(&self) -> bool {
        if self.least == Hypothesis::Nothing {
            // Each negative row rules out one most specific hypothesis at most, so counting may do.
            let rows = self.negatives.len();
            if self.table.language.just_above_nothing(rows + 1).len() > rows {
                return true;
            }
        }
        self.just_above_s().next().is_some()
    }

    /// The members that are one step more general than S, of a space that has not collapsed.
    pub(crate) fn just_above_s(&self) -> impl Iterator<Item = Hypothesis> {
        self.above_s(1)
    }

    /// As [`Self::just_above_s`]. Above `∅` there can be very many, and `enough` of them will do.
    fn above_s(&self, enough: usize) -> Box<dyn Iterator<Item = Hypothesis> + '_> {
        let language = &self.table.language;
        if self.least != Hypothesis::Nothing {
            return Box::new(language.generalizations(&self.least).filter(|h| self.fits(h)));
        }
        let ruled_out: FxHashSet<Hypothesis> =
            self.negatives.iter().map(|&row| self.table.least_covering(row)).collect();
        let candidates = language.just_above_nothing(enough.saturating_add(self.negatives.len()));
        Box::new(candidates.filter(move |h| !ruled_out.contains(h)))
    }

    /// Up to `limit` members, from S upwards.
    pub(super) fn upwards(&self, limit: usize, budget: &mut Budget) -> Boundary {
        let mut members = self.specific().to_vec();
        let is_all = members.is_empty() || self.climb(&mut members, limit, budget).is_ok();
        members.truncate(limit);
        Boundary { complete: is_all && members.len() < limit, members }
    }

    /// Adds those above S to the members, breadth first.
    fn climb(
        &self,
        members: &mut Vec<Hypothesis>,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let language = &self.table.language;
        let cost = 20 * (language.attributes.len() + self.negatives.len());
        if self.least == Hypothesis::Nothing {
            budget.spend(
                self.negatives.len().saturating_mul(100 + 100 * language.attributes.len()),
            )?;
            for above in self.above_s(limit).take(limit) {
                budget.allocate(3 * above.cost() as u64)?;
                members.push(above);
            }
        }
        let mut seen: FxHashSet<Hypothesis> = members.iter().cloned().collect();
        let mut next = 0;
        while let Some(h) = members.get(next).cloned() {
            for above in language.generalizations(&h) {
                if members.len() >= limit {
                    return Ok(());
                }
                budget.allocate((cost + 3 * above.cost()) as u64)?;
                if self.fits(&above) && seen.insert(above.clone()) {
                    members.push(above);
                }
            }
            next += 1;
        }
        Ok(())
    }

    /// A member of G at or above a member of this space. Each constraint in turn is loosened as far
    /// as the negative rows allow which no other constraint keeps out.
    pub(crate) fn general_above(&self, h: &Hypothesis) -> Hypothesis {
        let Hypothesis::All(constraints) = h else {
            return self
                .just_above_s()
                .next()
                .map_or(Hypothesis::Nothing, |h| self.general_above(&h));
        };
        let attributes = &self.table.language.attributes;
        let keeps_out = |index: usize, constraint: &Constraint, row: RowId| {
            !attributes[index].accepts(constraint, self.table.value(row, index))
        };
        let asked: Vec<(usize, &Constraint)> =
            constraints.iter().enumerate().filter(|(_, c)| **c != Constraint::Any).collect();
        // Each negative row, with how many constraints keep it out.
        let guards_of = |row| asked.iter().filter(|&&(index, c)| keeps_out(index, c, row)).count();
        let mut guarded: Vec<(RowId, usize)> =
            self.negatives.iter().map(|&row| (row, guards_of(row))).collect();

        let mut top = constraints.clone();
        for &(index, strict) in &asked {
            let alone = guarded
                .iter()
                .filter(|&&(row, guards)| guards == 1 && keeps_out(index, strict, row));
            let values = alone.map(|&(row, _)| self.table.value(row, index)).collect();
            let loose = loosened(&attributes[index], strict, values);
            if loose != *strict {
                for (row, guards) in &mut guarded {
                    if keeps_out(index, strict, *row) && !keeps_out(index, &loose, *row) {
                        *guards -= 1;
                    }
                }
                top[index] = loose;
            }
        }
        Hypothesis::All(top)
    }
}

/// A loosest constraint above `strict` that still refuses all of `values`.
fn loosened(attribute: &Attribute, strict: &Constraint, values: Vec<Option<Value>>) -> Constraint {
    // A missing value fails any condition, so it comes last, when there may be one already.
    let (present, missing): (Vec<_>, Vec<_>) = values.into_iter().partition(Option::is_some);
    let mut loose = Constraint::Any;
    // A set leaves out each value by itself. One at a time, a long one would be copied for each.
    if attribute.kind == Kind::Set && !present.is_empty() {
        loose = Constraint::Except(Vec::from_iter(BTreeSet::from_iter(
            present.iter().flatten().copied(),
        )));
    }
    for value in present.into_iter().chain(missing) {
        if attribute.accepts(&loose, value)
            && let Some(&condition) = attribute.weakest_failed(value, Some(strict)).first()
            && let Some(stricter) = attribute.restrict(&loose, condition)
        {
            loose = stricter;
        }
    }
    loose
}
