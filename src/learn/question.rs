//! Everything that needs a search, as data, so that it can be remembered or sent to a worker.

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::{
    Boundary, Budget, Disjunction, Repair, Suggestion, VersionSpace, disjunction, repair,
    whole_layers,
};
use crate::table::{RowId, Table};

/// How many members of G are listed unless a caller asks otherwise.
pub const LISTED: usize = 1_000;

/// A version space by name: a step, or the part of it that covers some row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Situation {
    step: usize,
    covering: Option<RowId>,
}

impl Situation {
    /// The hypotheses that fit the first `step` rows and cover `row`.
    pub fn covering(step: usize, row: RowId) -> Self {
        Situation { step, covering: Some(row) }
    }

    fn space(self, table: &Table) -> VersionSpace<'_> {
        let space = VersionSpace::at(table, self.step);
        self.covering.map_or(space.clone(), |row| space.covering(&table.instance(row)))
    }
}

impl From<usize> for Situation {
    fn from(step: usize) -> Self {
        Situation { step, covering: None }
    }
}

/// A search to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// How many hypotheses fit.
    Size(Situation),
    /// The first members of G, up to a limit.
    General(Situation, usize),
    /// How many members G has.
    GeneralCount(Situation),
    /// How many hypotheses fit in each layer.
    Layers(Situation),
    /// How many hypotheses each layer has in all.
    WholeLayers,
    /// The best next row.
    Suggest(Situation),
    /// The fewest rows to leave out.
    Repair,
    /// An OR of conjunctions that fits the rows.
    Disjunction,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is named after what it holds")]
pub enum Answer {
    Count(BigUint),
    Counts(Vec<BigUint>),
    Boundary(Boundary),
    Suggestion(Option<Suggestion>),
    Repair(Repair),
    Disjunction(Disjunction),
    /// The budget ran out with nothing to show.
    Unknown,
}

impl Question {
    /// Runs the search.
    pub fn answer(self, table: &Table, budget: &mut Budget) -> Answer {
        let found = match self {
            Question::Size(at) => at.space(table).size(budget).map(Answer::Count),
            Question::General(at, limit) => {
                Ok(Answer::Boundary(at.space(table).general(limit, budget)))
            }
            Question::GeneralCount(at) => at.space(table).general_count(budget).map(Answer::Count),
            Question::Layers(at) => at.space(table).layers(budget).map(Answer::Counts),
            Question::WholeLayers => whole_layers(&table.language, budget).map(Answer::Counts),
            Question::Suggest(at) => Ok(Answer::Suggestion(at.space(table).suggest(budget))),
            Question::Repair => Ok(Answer::Repair(repair(table, budget))),
            Question::Disjunction => disjunction(table, budget).map(Answer::Disjunction),
        };
        found.unwrap_or(Answer::Unknown)
    }

    /// The budgets, in milliseconds, that a worker tries in turn. Where a good answer will do in
    /// place of the best, it gives up sooner.
    pub fn patience(self) -> &'static [u64] {
        match self {
            Question::Suggest(_) | Question::Repair => &[200, 2_000],
            _ => &[200, 2_000, 20_000],
        }
    }

    /// Whether a larger budget would give nothing better than this answer.
    pub fn is_settled_by(self, answer: &Answer) -> bool {
        match (self, answer) {
            (Question::General(_, limit), Answer::Boundary(g)) => {
                g.complete || g.members.len() == limit
            }
            (_, Answer::Suggestion(Some(suggestion))) => !suggestion.cut_short,
            (_, Answer::Repair(repair)) => repair.fewest,
            _ => *answer != Answer::Unknown,
        }
    }
}
