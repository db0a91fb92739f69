//! The version space after some rows, and what it can be asked. The searches are in `engine/`.

use std::cell::OnceCell;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Solver, least};
use crate::search::MEMBERS_OF_G;
use crate::{
    Boundary, Decided, Exhausted, Hypothesis, HypothesisSpace, Instance, RowId, Suggestion, Table,
};

/// Whether the rows leave many hypotheses, one or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// More than one hypothesis is consistent.
    Open,
    /// Exactly one is.
    Converged,
    /// None is.
    Collapsed,
    /// S and G are too large to list, and it would take them to tell. Only ORs come to this.
    Unknown,
}

/// What the version space says of an instance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every hypothesis covers it.
    Positive,
    /// No hypothesis covers it.
    Negative,
    /// They disagree, or there are none.
    Undecided,
}

impl Verdict {
    /// The verdict of some hypotheses, given whether all of them cover the instance, and whether any does.
    pub(crate) fn of(all: bool, any: bool) -> Verdict {
        match (all, any) {
            (_, false) => Verdict::Negative,
            (true, true) => Verdict::Positive,
            (false, true) => Verdict::Undecided,
        }
    }
}

/// How the hypotheses of a version space divide over an instance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Votes {
    /// How many cover it.
    pub yes: BigUint,
    /// How many do not.
    pub no: BigUint,
}

impl Votes {
    pub(crate) fn of(yes: BigUint, all: BigUint) -> Votes {
        Votes { no: all - &yes, yes }
    }
}

/// The hypotheses that are consistent with a table's first rows.
///
/// Counting them is hard in general. Each count or search here may take about two seconds, and
/// then gives up; S, the status and the verdicts never need one. Those come from the boundaries, and
/// so are not there past a lesson's [reach](crate::Lesson::reach).
#[derive(Debug)]
pub struct VersionSpace<'t> {
    pub(crate) table: &'t Table,
    pub(crate) step: usize,
    pub(crate) solver: Box<dyn Solver + 't>,
    find_s: OnceCell<Hypothesis>,
}

impl<'t> VersionSpace<'t> {
    pub(crate) fn new(table: &'t Table, step: usize, solver: Box<dyn Solver + 't>) -> Self {
        VersionSpace { table, step, solver, find_s: OnceCell::new() }
    }

    /// The hypothesis of Find-S: the least conjunction that covers the positive rows, whatever the
    /// others say. See [`Algorithm::check`](crate::document::Algorithm::check) for other hypotheses.
    pub fn find_s(&self) -> &Hypothesis {
        self.find_s.get_or_init(|| least(self.table, self.table.novel_positives(self.step)))
    }

    /// S. Among conjunctions it has one member, or none once the space has collapsed.
    pub fn specific(&self) -> &[Hypothesis] {
        self.solver.specific()
    }

    /// G, or its first 1,000 members.
    pub fn general(&self) -> Boundary {
        self.first_general(MEMBERS_OF_G)
    }

    /// The first `limit` members of G, in an order that never varies.
    pub fn first_general(&self, limit: usize) -> Boundary {
        self.solver.list_general(limit, &mut Budget::default())
    }

    /// How many members G has.
    pub fn general_count(&self) -> Result<BigUint, Exhausted> {
        self.solver.count_general(&mut Budget::default())
    }

    /// Up to `limit` of the hypotheses that are consistent.
    pub fn members(&self, limit: usize) -> Boundary {
        self.solver.members(limit, &mut Budget::default())
    }

    /// How many are.
    pub fn size(&self) -> Result<BigUint, Exhausted> {
        match self.solver.evident_members() {
            Some(members) => Ok(members.len().into()),
            None => self.solver.count(&mut Budget::default()),
        }
    }

    /// The unbiased learner's size is two to this power, which is known even where the size is too
    /// long to write.
    pub fn size_exponent(&self) -> Option<BigUint> {
        self.solver.size_exponent()
    }

    /// Whether no hypothesis is consistent.
    pub fn is_collapsed(&self) -> bool {
        self.solver.is_collapsed()
    }

    /// Whether many hypotheses are left, one or none.
    pub fn status(&self) -> Status {
        self.solver.status()
    }

    /// Whether a hypothesis covers every positive row and no negative one.
    pub fn is_consistent(&self, h: &Hypothesis) -> bool {
        self.table.language.contains(h) && self.solver.fits(h)
    }

    /// Whether a hypothesis is in S, however it is written.
    pub fn is_most_specific(&self, h: &Hypothesis) -> bool {
        self.specific().iter().any(|s| self.table.language.is_same(s, h))
    }

    /// Whether it is in G.
    pub fn is_most_general(&self, h: &Hypothesis) -> bool {
        self.is_consistent(h) && self.solver.is_most_general(h)
    }

    /// The first row that a hypothesis gets wrong.
    pub fn ruled_out_by(&self, h: &Hypothesis) -> Option<RowId> {
        self.table.first_mistake(h, self.step)
    }

    /// What all the hypotheses say of an instance, if they agree. It needs no count.
    pub fn classify(&self, x: &Instance) -> Verdict {
        self.solver.classify(x)
    }

    /// How many of them cover it, and how many do not.
    pub fn votes(&self, x: &Instance) -> Result<Votes, Exhausted> {
        let all = self.size()?;
        let counted = || self.solver.count_covering(x, &mut Budget::default());
        Ok(Votes::of(self.evident_votes(x).map_or_else(counted, Ok)?, all))
    }

    /// How many cover an instance, where that needs no count.
    pub(crate) fn evident_votes(&self, x: &Instance) -> Option<BigUint> {
        let members = self.solver.evident_members()?.iter();
        Some(members.filter(|h| self.table.language.covers(h, x)).count().into())
    }

    /// How many instances get each verdict. It gives up at once past 100,000 instances.
    pub fn decided(&self) -> Result<Decided, Exhausted> {
        Ok(Decided::of(&self.solver.classify_all(&mut Budget::default())?))
    }

    /// The instance on which they disagree most evenly; none if they agree on all.
    pub fn suggest(&self) -> Result<Option<Suggestion>, Exhausted> {
        self.solver.evenest_split(&mut Budget::default())
    }

    /// The first of the table's later rows that rules out any of them.
    pub fn next_change(&self) -> Option<RowId> {
        self.solver.next_change()
    }
}
