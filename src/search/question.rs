//! Each search that there is, and what it can find.

use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use crate::engine::{
    Budget, ClauseSolver, Repair, Run, Solver, best_order, boundary_total, fewest_terms, repair,
    whole_layers,
};
use crate::teaching::questions_needed;
use crate::{Boundary, Hypothesis, Instance, Lesson, Order, Poll, Suggestion, Terms, Verdict};

/// The version space after a step, or the part of it that covers an instance.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Subspace {
    pub(crate) step: usize,
    pub(crate) covering: Option<Instance>,
}

impl Subspace {
    /// All of the version space after a step.
    pub fn whole(step: usize) -> Self {
        Subspace { step, covering: None }
    }

    /// Only conjunctions are asked for the G of a part: it is how a negative row is explained.
    fn solver<'t>(&self, lesson: &'t Lesson) -> Box<dyn Solver + 't> {
        match &self.covering {
            None => lesson.up_to(self.step).solver,
            Some(x) => Box::new(ClauseSolver::at(lesson.table(), self.step).covering(x)),
        }
    }
}

/// A search to run.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// How many hypotheses are consistent.
    Size(Subspace),
    /// The first hypotheses that are consistent after a step, up to a limit.
    Members(usize, usize),
    /// The first members of G, up to a limit.
    General(Subspace, usize),
    /// How many members G has.
    GeneralCount(Subspace),
    /// How many hypotheses each layer has after a step or, with none, in all.
    Layers(Option<usize>),
    /// The verdict on every instance after a step.
    Verdicts(usize),
    /// The votes on every instance after a step.
    Poll(usize),
    /// The best row to ask about after a step.
    Suggest(usize),
    /// The fewest rows to leave out.
    Repair,
    /// The members of S and of G after each row up to a step, added up.
    BoundaryTotal(usize),
    /// The order of the rows that makes that least.
    BestOrder,
    /// How many suggested rows it takes, after the first row, to learn a concept.
    QuestionsNeeded(Hypothesis),
    /// The smallest OR that fits the rows.
    FewestTerms,
    /// S and G of ORs after every row, for [`Lesson::with_run`].
    Run,
    /// Another question, as if the table had another bias.
    Under(Terms, Box<Question>),
}

/// What a search found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant is named after what it holds")]
pub enum Answer {
    Count(BigUint),
    Counts(Vec<BigUint>),
    Boundary(Boundary),
    Verdicts(Vec<Verdict>),
    Poll(Poll),
    Suggestion(Option<Suggestion>),
    Repair(Repair),
    Order(Option<Order>),
    Terms(Option<Terms>),
    Run(Arc<Run>),
    /// The budget ran out with nothing to show.
    Unknown,
}

impl Question {
    /// Runs the search.
    pub fn answer(&self, lesson: &Lesson, budget: &mut Budget) -> Answer {
        let solver = |step| lesson.up_to(step).solver;
        let found = match *self {
            Question::Size(Subspace { step, ref covering }) => match covering {
                None => solver(step).count(budget).map(Answer::Count),
                Some(x) => solver(step).count_covering(x, budget).map(Answer::Count),
            },
            Question::Members(step, limit) => {
                Ok(Answer::Boundary(solver(step).members(limit, budget)))
            }
            Question::General(ref at, limit) => {
                Ok(Answer::Boundary(at.solver(lesson).list_general(limit, budget)))
            }
            Question::GeneralCount(ref at) => {
                at.solver(lesson).count_general(budget).map(Answer::Count)
            }
            Question::Layers(Some(step)) => {
                ClauseSolver::at(lesson.table(), step).count_layers(budget).map(Answer::Counts)
            }
            Question::Layers(None) => whole_layers(lesson.language(), budget).map(Answer::Counts),
            Question::Verdicts(step) => solver(step).classify_all(budget).map(Answer::Verdicts),
            Question::Poll(step) => solver(step).poll_all(budget).map(Answer::Poll),
            Question::Suggest(step) => solver(step).evenest_split(budget).map(Answer::Suggestion),
            Question::Repair => Ok(Answer::Repair(repair(lesson, budget))),
            Question::BoundaryTotal(step) => {
                boundary_total(lesson, step, budget).map(Answer::Count)
            }
            Question::BestOrder => best_order(lesson.table(), budget).map(Answer::Order),
            Question::QuestionsNeeded(ref concept) => {
                questions_needed(lesson.table(), concept, budget)
                    .map(|count| Answer::Count(count.into()))
            }
            Question::FewestTerms => fewest_terms(lesson, budget).map(Answer::Terms),
            Question::Run => Ok(Answer::Run(Run::of(lesson.table(), budget).into())),
            Question::Under(terms, ref question) => {
                lesson.under(terms, budget).map(|other| question.answer(&other, budget))
            }
        };
        found.unwrap_or(Answer::Unknown)
    }

    /// Whether the lesson has what the question is about: boundaries at its step, or a lattice.
    pub(super) fn applies_to(&self, lesson: &Lesson) -> bool {
        match *self {
            Question::General(Subspace { step, .. }, _)
            | Question::GeneralCount(Subspace { step, .. })
            | Question::Verdicts(step) => lesson.check_reach(step).is_ok(),
            Question::Layers(_) | Question::BestOrder => lesson.language().bias().is_conjunctive(),
            _ => true,
        }
    }

    /// Whether a larger budget would give nothing better than this answer.
    pub fn is_settled_by(&self, answer: &Answer) -> bool {
        match answer {
            Answer::Boundary(g) => {
                g.complete
                    || matches!(*self, Question::General(_, limit) | Question::Members(_, limit) if g.members.len() == limit)
            }
            Answer::Suggestion(found) => !found.as_ref().is_some_and(|found| found.cut_short),
            Answer::Repair(repair) => repair.fewest,
            Answer::Order(found) => !found.as_ref().is_some_and(|found| found.cut_short),
            Answer::Run(run) => run.finished,
            Answer::Count(_)
            | Answer::Counts(_)
            | Answer::Verdicts(_)
            | Answer::Poll(_)
            | Answer::Terms(_) => true,
            Answer::Unknown => false,
        }
    }
}
