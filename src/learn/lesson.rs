//! A table together with the answers found for it so far.

use std::cell::{OnceCell, RefCell};

use num_bigint::BigUint;

use super::searches::Searches;
use super::{
    Answer, Boundary, Budget, Conflict, Disjunction, Known, Question, Repair, Situation, Status,
    Suggestion, Verdict, VersionSpace, conflict,
};
use crate::language::{Hypothesis, Language};
use crate::table::{RowId, Table};

/// All that is known after one step.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    /// The least hypothesis that covers the positive rows.
    pub find_s: Hypothesis,
    /// S: Find-S, or nothing once the space has collapsed.
    pub specific: Vec<Hypothesis>,
    /// The first members of G.
    pub general: Boundary,
    /// How many members G has, if that was counted.
    pub general_count: Option<BigUint>,
    /// How many hypotheses fit, if that was counted.
    pub size: Option<BigUint>,
    /// Whether many fit, one or none.
    pub status: Status,
}

/// What the version space says of an instance.
#[derive(Clone, Debug, PartialEq)]
pub struct Votes {
    /// What all its hypotheses agree on, if anything.
    pub verdict: Verdict,
    /// How many cover the instance and how many do not, if that was counted.
    pub counts: Option<(BigUint, BigUint)>,
}

impl Votes {
    fn of(verdict: Verdict, size_and_yes: Option<(BigUint, BigUint)>) -> Votes {
        Votes { verdict, counts: size_and_yes.map(|(size, yes)| (yes.clone(), size - yes)) }
    }
}

/// A table to learn from, step by step.
///
/// A search gets about two seconds. In a [turn](Self::begin_turn), searches share a few
/// milliseconds instead, and those that need more are left [pending](Self::pending) for a worker.
#[derive(Debug)]
pub struct Lesson {
    /// The rows.
    pub table: Table,
    searches: RefCell<Searches>,
    conflict: OnceCell<Option<Conflict>>,
}

impl Lesson {
    /// A lesson on a table.
    pub fn new(table: Table) -> Self {
        Lesson { table, searches: RefCell::default(), conflict: OnceCell::new() }
    }

    /// The table's attributes.
    pub fn language(&self) -> &Language {
        &self.table.language
    }

    /// The version space after the first `step` rows.
    pub fn space(&self, step: usize) -> VersionSpace<'_> {
        VersionSpace::at(&self.table, step)
    }

    /// S, the first `limit` members of G, the status and, with `count`, the counts.
    pub fn state(&self, step: usize, limit: usize, count: bool) -> State {
        let space = self.space(step);
        let general = space.general(limit, &mut Budget::default());
        let general_count = match (count, general.complete) {
            (false, _) => None,
            (true, true) => Some(general.members.len().into()),
            (true, false) => space.general_count(&mut Budget::default()).ok(),
        };
        State {
            find_s: space.find_s().clone(),
            specific: space.specific().into_iter().cloned().collect(),
            general,
            general_count,
            size: count.then(|| self.size(step).get()).flatten(),
            status: space.status(),
        }
    }

    /// The verdict on an instance and, with `count`, its votes.
    pub fn classify(&self, instance: &Hypothesis, step: usize, count: bool) -> Votes {
        let space = self.space(step);
        let size = count.then(|| self.size(step).get()).flatten();
        let yes = || space.covering(instance).size(&mut Budget::default()).ok();
        Votes::of(space.verdict(instance), size.and_then(|size| Some((size, yes()?))))
    }

    /// The verdict on one of the table's own rows, with the votes if they are known.
    pub fn predict(&self, row: RowId, step: usize) -> Votes {
        let size_and_yes =
            self.size(step).get().zip(self.size(Situation::covering(step, row)).get());
        Votes::of(self.space(step).verdict(&self.table.instance(row)), size_and_yes)
    }

    /// Why the version space collapses; none if it never does.
    pub fn conflict(&self) -> Option<&Conflict> {
        self.conflict.get_or_init(|| conflict(&self.table)).as_ref()
    }

    /// How many hypotheses fit.
    pub fn size(&self, at: impl Into<Situation>) -> Known<BigUint> {
        self.count(Question::Size(at.into()))
    }

    /// The first `limit` members of G, or those found so far.
    pub fn general(&self, at: impl Into<Situation>, limit: usize) -> Boundary {
        match self.ask(Question::General(at.into(), limit)) {
            Answer::Boundary(boundary) => boundary,
            _ => Boundary::default(),
        }
    }

    /// How many members G has.
    pub fn general_count(&self, at: impl Into<Situation>) -> Known<BigUint> {
        self.count(Question::GeneralCount(at.into()))
    }

    /// How many hypotheses fit in each layer after `step`; with no step, how many there are in all.
    pub fn layers(&self, step: Option<usize>) -> Known<Vec<BigUint>> {
        match self.settled(step.map_or(Question::WholeLayers, |step| Question::Layers(step.into())))
        {
            Some(Answer::Counts(counts)) => Known::Exactly(counts),
            other => unknown(other),
        }
    }

    /// The instance that splits the space most evenly, if any splits it.
    pub fn suggest(&self, step: usize) -> Known<Option<Suggestion>> {
        match self.settled(Question::Suggest(step.into())) {
            Some(Answer::Suggestion(found)) => Known::Exactly(found),
            other => unknown(other),
        }
    }

    /// The fewest rows found so far whose leaving out makes the table consistent.
    pub fn repair(&self) -> Option<Repair> {
        match self.ask(Question::Repair) {
            Answer::Repair(found) => Some(found),
            _ => None,
        }
    }

    /// A short OR of conjunctions that fits the rows.
    pub fn disjunction(&self) -> Known<Disjunction> {
        match self.settled(Question::Disjunction) {
            Some(Answer::Disjunction(found)) => Known::Exactly(found),
            other => unknown(other),
        }
    }

    fn count(&self, question: Question) -> Known<BigUint> {
        match self.settled(question) {
            Some(Answer::Count(count)) => Known::Exactly(count),
            other => unknown(other),
        }
    }

    fn ask(&self, question: Question) -> Answer {
        self.searches.borrow_mut().ask(question, &self.table)
    }

    /// The answer; none while a longer search for it is pending.
    fn settled(&self, question: Question) -> Option<Answer> {
        let answer = self.ask(question);
        (!self.searches.borrow().pending.contains(&question)).then_some(answer)
    }

    /// Gives the searches that follow one budget between them, and drops those still pending.
    pub fn begin_turn(&self, budget: Budget) {
        self.searches.borrow_mut().begin_turn(budget);
    }

    /// The searches that this turn's budget did not finish, in the order in which they were asked.
    pub fn pending(&self) -> Vec<Question> {
        self.searches.borrow().pending.clone()
    }

    /// Takes an answer that was found elsewhere.
    pub fn record(&self, question: Question, answer: Answer) {
        self.searches.borrow_mut().record(question, answer);
    }

    /// Ends a pending search, with whatever answer it has.
    pub fn settle(&self, question: Question) {
        self.searches.borrow_mut().pending.retain(|&other| other != question);
    }
}

/// What stands for an answer that a search has not found, or not yet.
fn unknown<T>(settled: Option<Answer>) -> Known<T> {
    settled.map_or(Known::Pending, |_| Known::Unavailable)
}
