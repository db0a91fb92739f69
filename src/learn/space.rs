//! The version space after some rows, and what can be said of it without a search.

use serde::Serialize;

use super::{Budget, find_s};
use crate::language::Hypothesis;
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
            least: find_s(table, table.novel_positives(step)),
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
        } else if self.reaches_above_s() {
            Status::Open
        } else {
            Status::Converged
        }
    }

    /// Adds the instance with each label and sees which side collapses (Hirsh, Mishra and Pitt, 1997).
    pub fn verdict(&self, instance: &Hypothesis) -> Verdict {
        if self.is_collapsed() {
            Verdict::Undecided
        } else if self.covering(instance).is_collapsed() {
            Verdict::Negative
        } else if self.table.language.includes(&self.least, instance) {
            Verdict::Positive
        } else {
            Verdict::Undecided
        }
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
