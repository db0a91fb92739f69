//! The version space after some rows, and what can be said of it without a search.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Budget, find_s};
use crate::language::{Constraint, Hypothesis};
use crate::table::{Label, RowId, Table};

/// Whether the rows leave many hypotheses, one or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// More than one hypothesis fits.
    Open,
    /// Exactly one fits.
    Converged,
    /// None fits.
    Collapsed,
}

/// What the version space says of an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every hypothesis covers it.
    Positive,
    /// No hypothesis covers it.
    Negative,
    /// They disagree, or there are none.
    Undecided,
}

/// The hypotheses that include `least` and cover none of `negatives`.
#[derive(Clone, Debug)]
pub struct VersionSpace<'t> {
    pub(super) table: &'t Table,
    pub(super) least: Hypothesis,
    pub(super) negatives: &'t [RowId],
}

impl<'t> VersionSpace<'t> {
    /// The version space after the first `step` rows.
    pub fn at(table: &'t Table, step: usize) -> Self {
        VersionSpace {
            table,
            least: find_s(table, table.positives(step)),
            negatives: table.negatives(step),
        }
    }

    /// The hypotheses of this space that cover an instance.
    pub fn covering(&self, instance: &Hypothesis) -> Self {
        VersionSpace { least: self.table.language.join(&self.least, instance), ..*self }
    }

    /// The least hypothesis that covers the positive rows, whatever the negative rows say.
    pub fn find_s(&self) -> &Hypothesis {
        &self.least
    }

    /// The one member of S; none once the space has collapsed.
    pub fn specific(&self) -> Option<&Hypothesis> {
        (!self.is_collapsed()).then_some(&self.least)
    }

    /// Whether a hypothesis fits the rows.
    pub fn contains(&self, h: &Hypothesis) -> bool {
        self.table.language.includes(h, &self.least)
            && self.table.first_covered(h, self.negatives).is_none()
    }

    /// Whether no hypothesis fits: even the least that covers the positives covers a negative.
    pub fn is_collapsed(&self) -> bool {
        self.table.first_covered(&self.least, self.negatives).is_some()
    }

    /// Whether many hypotheses are left, one or none.
    pub fn status(&self) -> Status {
        if self.is_collapsed() {
            Status::Collapsed
        } else if self.outnumbers_negatives() || self.just_above_s().next().is_some() {
            Status::Open
        } else {
            Status::Converged
        }
    }

    /// Whether S is `∅` and there are too many most specific hypotheses for the rows to exclude.
    fn outnumbers_negatives(&self) -> bool {
        let rows = self.negatives.len();
        self.least == Hypothesis::Nothing
            && self.table.language.most_specific(rows + 1).len() > rows
    }

    /// Adds the instance with each label and sees which side collapses (Hirsh, Mishra and Pitt, 1997).
    pub fn verdict(&self, instance: &Hypothesis) -> Verdict {
        match (
            self.covering(instance).is_collapsed(),
            self.table.language.includes(&self.least, instance),
        ) {
            _ if self.is_collapsed() => Verdict::Undecided,
            (true, _) => Verdict::Negative,
            (_, true) => Verdict::Positive,
            _ => Verdict::Undecided,
        }
    }

    /// The members that are one step more general than S, of a space that has not collapsed.
    pub(crate) fn just_above_s(&self) -> impl Iterator<Item = Hypothesis> {
        self.above_s(1)
    }

    /// As [`Self::just_above_s`]. Above `∅` there can be very many, and `enough` of them will do.
    fn above_s(&self, enough: usize) -> Box<dyn Iterator<Item = Hypothesis> + '_> {
        let language = &self.table.language;
        if self.least != Hypothesis::Nothing {
            return Box::new(language.generalizations(&self.least).filter(|h| self.contains(h)));
        }
        // Each negative row rules out one most specific hypothesis at most: its own.
        let enough = enough + self.negatives.len();
        let ruled_out: FxHashSet<Hypothesis> =
            self.negatives.iter().map(|&row| self.table.instance(row)).collect();
        Box::new(language.most_specific(enough).filter(move |h| !ruled_out.contains(h)))
    }

    /// Up to `limit` members, climbing from S.
    pub fn members(&self, limit: usize) -> Vec<Hypothesis> {
        let mut members: Vec<Hypothesis> = self.specific().into_iter().cloned().collect();
        self.condensed(&mut Budget::milliseconds(20), |space, _| {
            members.extend(space.above_s(limit).take(limit));
            let mut seen: FxHashSet<Hypothesis> = members.iter().cloned().collect();
            let mut next = 1;
            while next < members.len() && members.len() < limit {
                let h = members[next].clone();
                let above = self.table.language.generalizations(&h);
                members.extend(above.filter(|g| space.contains(g) && seen.insert(g.clone())));
                next += 1;
            }
        });
        members.truncate(limit);
        members
    }

    /// A member of G at or above a member of this space.
    pub fn climb(&self, h: &Hypothesis) -> Hypothesis {
        let language = &self.table.language;
        if *h == Hypothesis::Nothing {
            return self
                .just_above_s()
                .next()
                .map_or(Hypothesis::Nothing, |above| self.climb(&above));
        }
        let misses = |index: usize, constraint: &Constraint, row: RowId| {
            !language.attributes[index].accepts(constraint, self.table.value(row, index))
        };
        let asked = || h.constraints().iter().enumerate().filter(|(_, c)| **c != Constraint::Any);
        // For each negative row, how many constraints keep it out.
        let mut guards: Vec<usize> = self
            .negatives
            .iter()
            .map(|&row| asked().filter(|(index, c)| misses(*index, c, row)).count())
            .collect();
        let mut top = h.constraints().to_vec();
        for (index, constraint) in asked() {
            // Keep of this constraint just the tests that the rows which it alone keeps out need.
            let attribute = &language.attributes[index];
            let alone = self
                .negatives
                .iter()
                .zip(&guards)
                .filter(|&(&row, &guards)| guards == 1 && misses(index, constraint, row));
            // A missing value fails any test, so it comes last and takes one that is there.
            let (present, missing): (Vec<_>, Vec<_>) =
                alone.map(|(&row, _)| self.table.value(row, index)).partition(Option::is_some);
            top[index] =
                present.into_iter().chain(missing).fold(Constraint::Any, |needed, value| {
                    let test = attribute.separating(value, Some(constraint)).first().copied();
                    let test = test.filter(|_| attribute.accepts(&needed, value));
                    test.and_then(|test| attribute.restrict(&needed, test)).unwrap_or(needed)
                });
            for (&row, guards) in
                self.negatives.iter().zip(&mut guards).filter(|_| top[index] != *constraint)
            {
                *guards -=
                    usize::from(misses(index, constraint, row) && !misses(index, &top[index], row));
            }
        }
        Hypothesis::All(top)
    }

    /// The first row after `step`, the step of this space, that rules out any hypothesis.
    pub fn next_change(&self, step: usize) -> Option<RowId> {
        let covered = self.table.covered_by(self.specific()?);
        self.condensed(&mut Budget::milliseconds(20), |space, _| {
            (step..self.table.steps()).map(RowId::at).find(|&row| match self.table.label(row) {
                Some(Label::Positive) => !covered(row),
                Some(Label::Negative) => !space.covering(&self.table.instance(row)).is_collapsed(),
                None => false,
            })
        })
    }
}
