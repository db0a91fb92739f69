//! A table to learn from, row by row.

use std::sync::{Arc, OnceLock};

use crate::engine::{
    Budget, ClauseSolver, OrSolver, Run, Sightings, Solver, UnbiasedSolver, conflict,
};
use crate::{Conflict, Exhausted, Language, RowId, Table, Terms, VersionSpace};

/// A table, and the version space after each of its rows. Step *k* is the state after *k* rows.
///
/// Its answers depend on the table alone, and it can be shared between threads.
#[derive(Debug)]
pub struct Lesson {
    table: Table,
    /// What listing S and G may take, where they must be listed.
    patience: Budget,
    run: OnceLock<Arc<Run>>,
    sightings: OnceLock<Sightings>,
    conflict: OnceLock<Option<Conflict>>,
}

/// A step past the table's last row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("There is no step {step}: this table has the steps 0 to {last}.")]
pub struct NoSuchStep {
    /// The step that was asked for.
    pub step: usize,
    /// The number of rows.
    pub last: usize,
}

/// A step whose boundaries would take too long to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "At row {0}, S and G grow too large to list, so what they decide from there on is unknown. Use fewer rows or columns, or an OR of fewer conjunctions."
)]
pub struct Unlisted(pub RowId);

impl Lesson {
    /// A lesson on a table.
    pub fn new(table: Table) -> Self {
        Lesson::within(table, Budget::default().split())
    }

    /// A lesson that lists the boundaries of ORs for no longer than a budget lasts.
    pub fn within(table: Table, patience: Budget) -> Self {
        let (run, sightings, conflict) = Default::default();
        Lesson { table, patience, run, sightings, conflict }
    }

    /// The same lesson with the boundaries that another search has listed, if that reached further.
    pub fn with_run(&self, run: Arc<Run>) -> Option<Self> {
        let anew = || Lesson::within(self.table.clone(), self.patience.clone());
        (run.reach > self.reach()).then(|| Lesson { run: run.into(), ..anew() })
    }

    /// A lesson on the same rows under another bias, which takes its time from a budget.
    pub(crate) fn under(&self, terms: Terms, budget: &mut Budget) -> Result<Lesson, Exhausted> {
        budget.spend(20 * self.table.steps())?;
        let table = self.table.clone().with_terms(terms).or(Err(Exhausted))?;
        Ok(Lesson::within(table, budget.split()))
    }

    /// What the searches of one call may take. Of the two seconds, ORs need one to list S and G.
    pub(crate) fn budget(&self) -> Budget {
        match self.language().bias() {
            Terms::One | Terms::Any => Budget::default(),
            Terms::Two | Terms::Three => Budget::default().split(),
        }
    }

    pub(crate) fn run(&self) -> &Run {
        self.run.get_or_init(|| Run::of(&self.table, &mut self.patience.clone()).into())
    }

    pub(crate) fn sightings(&self) -> &Sightings {
        self.sightings.get_or_init(|| Sightings::of(&self.table))
    }

    /// The last step whose S and G are known. It is the table's last, unless those of another bias than conjunctions grow too large.
    pub fn reach(&self) -> usize {
        match self.language().bias() {
            Terms::One => self.table.steps(),
            Terms::Any => self.sightings().reach(&self.table),
            Terms::Two | Terms::Three => self.run().reach,
        }
    }

    /// Refuses a step that is past the lesson's [reach](Self::reach).
    pub fn check_reach(&self, step: usize) -> Result<(), Unlisted> {
        let reach = self.reach();
        if step.min(self.table.steps()) <= reach { Ok(()) } else { Err(Unlisted(RowId::at(reach))) }
    }

    /// The rows.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The hypotheses that there are for them.
    pub fn language(&self) -> &Language {
        self.table.language()
    }

    /// The version space after the first `step` rows.
    pub fn after(&self, step: usize) -> Result<VersionSpace<'_>, NoSuchStep> {
        let last = self.table.steps();
        if step <= last { Ok(self.up_to(step)) } else { Err(NoSuchStep { step, last }) }
    }

    /// The same, or after all rows if there are fewer.
    pub fn up_to(&self, step: usize) -> VersionSpace<'_> {
        let table = &self.table;
        let solver: Box<dyn Solver> = match self.language().bias() {
            Terms::One => Box::new(ClauseSolver::at(table, step)),
            Terms::Two | Terms::Three => Box::new(OrSolver { lesson: self, step }),
            Terms::Any => Box::new(UnbiasedSolver::at(table, self.sightings(), step)),
        };
        VersionSpace::new(table, step, solver)
    }

    /// Why the version space collapses; none if it never does.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.get_or_init(|| conflict(self)).as_ref()
    }
}
