//! One budget for all the questions of a call.

use std::cell::{Cell, RefCell};

use rustc_hash::FxHashMap;

use super::{Answer, Budget, Question, Searcher};
use crate::Lesson;

/// What is known of a lesson.
pub type Answers = FxHashMap<Question, Answer>;

/// Answers all its questions within about two seconds, and each only once.
///
/// A question may use three quarters of what is left, so that a hopeless one leaves some for the next.
#[derive(Debug)]
pub struct Budgeted<'a> {
    lesson: &'a Lesson,
    budget: RefCell<Budget>,
    /// How many units are kept back for later parts of the work.
    reserve: Cell<u64>,
    /// Answers that are complete, or had so much time that another try would be in vain.
    known: RefCell<Answers>,
    /// The others.
    hurried: RefCell<Answers>,
}

impl<'a> Budgeted<'a> {
    /// A searcher that knows nothing yet.
    pub fn new(lesson: &'a Lesson) -> Self {
        Budgeted::knowing(lesson, Answers::default())
    }

    /// One that starts from what an earlier one on this lesson has found.
    pub fn knowing(lesson: &'a Lesson, known: Answers) -> Self {
        let (reserve, hurried) = Default::default();
        Budgeted { lesson, budget: lesson.budget().into(), reserve, known: known.into(), hurried }
    }

    /// The answers that are worth keeping.
    pub fn into_known(self) -> Answers {
        self.known.into_inner()
    }
}

impl Searcher for Budgeted<'_> {
    fn lesson(&self) -> &Lesson {
        self.lesson
    }

    fn ask(&self, question: &Question) -> Answer {
        let (known, hurried) = (&mut *self.known.borrow_mut(), &mut *self.hurried.borrow_mut());
        if let Some(answer) = known.get(question).or(hurried.get(question)) {
            return answer.clone();
        }
        let budget = &mut *self.budget.borrow_mut();
        let units = budget.left().saturating_sub(self.reserve.get()) / 4 * 3;
        let answer = budget.at_most(units, |budget| question.answer(self.lesson, budget));
        let is_final = question.is_settled_by(&answer) || 2 * units > self.lesson.budget().left();
        if is_final { known } else { hurried }.insert(question.clone(), answer.clone());
        answer
    }

    fn ration(&self, parts: usize) {
        let left = self.budget.borrow().left();
        self.reserve.set(left - left / parts.max(1) as u64);
    }
}
