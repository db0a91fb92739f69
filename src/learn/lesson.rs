//! A table together with the answers found for it so far.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{
    Answer, Boundary, Budget, Conflict, Disjunction, Question, Repair, Situation, Status,
    Suggestion, Verdict, VersionSpace, conflict,
};
use crate::language::{Hypothesis, Language};
use crate::table::{RowId, Table};

/// How many answers are kept from one turn to the next.
const REMEMBERED: usize = 400;

/// An answer that is exact, or says that it is not there.
#[derive(Clone, Debug, PartialEq)]
pub enum Known<T> {
    /// The answer.
    Exactly(T),
    /// A longer search is under way.
    Pending,
    /// It would take too long.
    Unavailable,
}

impl<T> Known<T> {
    /// The answer, if it is there.
    pub fn get(self) -> Option<T> {
        if let Known::Exactly(answer) = self { Some(answer) } else { None }
    }
}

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

/// A table to learn from, step by step.
///
/// A search gets about two seconds. In a [turn](Self::begin_turn), searches share a few
/// milliseconds instead, and those that need more are left [pending](Self::pending) for a worker.
#[derive(Debug)]
pub struct Lesson {
    /// The rows.
    pub table: Table,
    answers: RefCell<FxHashMap<Question, Rc<Answer>>>,
    pending: RefCell<Vec<Question>>,
    turn: RefCell<Option<Budget>>,
    conflict: OnceCell<Option<Conflict>>,
}

impl Lesson {
    /// A lesson on a table.
    pub fn new(table: Table) -> Self {
        let (answers, pending, turn, conflict) = Default::default();
        Lesson { table, answers, pending, turn, conflict }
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
        let general_count = count.then(|| match general.complete {
            true => Some(general.members.len().into()),
            false => space.general_count(&mut Budget::default()).ok(),
        });
        State {
            find_s: space.find_s().clone(),
            specific: space.specific().into_iter().cloned().collect(),
            general,
            general_count: general_count.flatten(),
            size: count.then(|| self.size(step).get()).flatten(),
            status: space.status(),
        }
    }

    /// The verdict on an instance and, with `count`, its votes.
    pub fn classify(&self, instance: &Hypothesis, step: usize, count: bool) -> Votes {
        let space = self.space(step);
        let counts = count.then(|| {
            let size = self.size(step).get()?;
            let yes = space.covering(instance).size(&mut Budget::default()).ok()?;
            Some((yes.clone(), size - yes))
        });
        Votes { verdict: space.verdict(instance), counts: counts.flatten() }
    }

    /// The verdict on one of the table's own rows, with the votes if they are known.
    pub fn predict(&self, row: RowId, step: usize) -> Votes {
        let counts = self.size(step).get().zip(self.size(Situation::covering(step, row)).get());
        let verdict = self.space(step).verdict(&self.table.instance(row));
        Votes { verdict, counts: counts.map(|(size, yes)| (yes.clone(), size - yes)) }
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
        let found = self.ask(Question::General(at.into(), limit));
        if let Answer::Boundary(boundary) = &*found {
            boundary.clone()
        } else {
            Boundary::default()
        }
    }

    /// How many members G has.
    pub fn general_count(&self, at: impl Into<Situation>) -> Known<BigUint> {
        self.count(Question::GeneralCount(at.into()))
    }

    /// How many hypotheses fit in each layer after `step`; with no step, how many there are in all.
    pub fn layers(&self, step: Option<usize>) -> Known<Vec<BigUint>> {
        let question = step.map_or(Question::WholeLayers, |step| Question::Layers(step.into()));
        self.known(
            question,
            |answer| if let Answer::Counts(counts) = answer { Some(counts) } else { None },
        )
    }

    /// The instance that splits the space most evenly, if any splits it.
    pub fn suggest(&self, step: usize) -> Known<Option<Suggestion>> {
        let question = Question::Suggest(step.into());
        self.known(question, |answer| {
            if let Answer::Suggestion(found) = answer { Some(found) } else { None }
        })
    }

    /// The fewest rows found so far whose leaving out makes the table consistent.
    pub fn repair(&self) -> Option<Repair> {
        if let Answer::Repair(found) = &*self.ask(Question::Repair) {
            Some(found.clone())
        } else {
            None
        }
    }

    /// A short OR of conjunctions that fits the rows.
    pub fn disjunction(&self) -> Known<Disjunction> {
        self.known(Question::Disjunction, |answer| {
            if let Answer::Disjunction(found) = answer { Some(found) } else { None }
        })
    }

    fn count(&self, question: Question) -> Known<BigUint> {
        self.known(
            question,
            |answer| if let Answer::Count(count) = answer { Some(count) } else { None },
        )
    }

    fn known<T: Clone>(&self, question: Question, pick: fn(&Answer) -> Option<&T>) -> Known<T> {
        match pick(&self.ask(question)) {
            _ if self.pending.borrow().contains(&question) => Known::Pending,
            Some(answer) => Known::Exactly(answer.clone()),
            None => Known::Unavailable,
        }
    }

    fn ask(&self, question: Question) -> Rc<Answer> {
        if let Some(answer) = self.answers.borrow().get(&question) {
            return answer.clone();
        }
        let answer = Rc::new(match &mut *self.turn.borrow_mut() {
            None => {
                self.forget_if_full();
                question.answer(&self.table, &mut Budget::default())
            }
            Some(turn) => {
                let answer = turn.share(|budget| question.answer(&self.table, budget));
                if !question.is_settled_by(&answer) {
                    self.pending.borrow_mut().push(question);
                }
                answer
            }
        });
        self.answers.borrow_mut().insert(question, answer.clone());
        answer
    }

    fn forget_if_full(&self) {
        let mut answers = self.answers.borrow_mut();
        if answers.len() > REMEMBERED {
            answers.clear();
        }
    }

    /// Gives the searches that follow one budget between them, and drops those still pending.
    pub fn begin_turn(&self, budget: Budget) {
        for question in self.pending.take() {
            self.answers.borrow_mut().remove(&question);
        }
        self.forget_if_full();
        self.turn.replace(Some(budget));
    }

    /// The searches that this turn's budget did not finish, in the order in which they were asked.
    pub fn pending(&self) -> Vec<Question> {
        self.pending.borrow().clone()
    }

    /// Takes an answer that was found elsewhere.
    pub fn record(&self, question: Question, answer: Answer) {
        self.answers.borrow_mut().insert(question, Rc::new(answer));
    }

    /// Ends a pending search, with whatever answer it has.
    pub fn settle(&self, question: Question) {
        self.pending.borrow_mut().retain(|&other| other != question);
    }
}
