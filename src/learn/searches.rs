//! Remembers what searches have found, and which of them are still to be finished.

use rustc_hash::FxHashMap;

use super::{Answer, Budget, Question};
use crate::table::Table;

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

#[derive(Debug, Default)]
pub(super) struct Searches {
    answers: FxHashMap<Question, Answer>,
    /// Those that ran out of the turn's budget, in the order in which they were asked.
    pub pending: Vec<Question>,
    /// What is left for this turn's searches. Outside a turn, each has a budget of its own.
    turn: Option<Budget>,
}

impl Searches {
    /// The answer so far, which is searched for the first time that it is asked.
    pub fn ask(&mut self, question: Question, table: &Table) -> Answer {
        if let Some(answer) = self.answers.get(&question) {
            return answer.clone();
        }
        let answer = if let Some(turn) = &mut self.turn {
            let answer = turn.share(|budget| question.answer(table, budget));
            if !question.is_settled_by(&answer) {
                self.pending.push(question);
            }
            answer
        } else {
            self.forget_if_full();
            question.answer(table, &mut Budget::default())
        };
        self.record(question, answer.clone());
        answer
    }

    pub fn record(&mut self, question: Question, answer: Answer) {
        self.answers.insert(question, answer);
    }

    pub fn begin_turn(&mut self, budget: Budget) {
        for question in self.pending.drain(..) {
            self.answers.remove(&question);
        }
        self.forget_if_full();
        self.turn = Some(budget);
    }

    fn forget_if_full(&mut self) {
        if self.answers.len() > REMEMBERED {
            self.answers.clear();
        }
    }
}
