//! Remembers what the searches on one table have found, and says which to run next in a worker.
//!
//! What is shown is worked out in a [`Turn`] of a few milliseconds. A question that the turn does not settle is
//! *pending*, and becomes a [`Job`] with a longer time, and then with a longer one still. Questions
//! that have had the fewest tries go first, so a hopeless one keeps no other waiting.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use version_space::Lesson;
use version_space::search::{Answer, Answers, Budget, Question, Searcher};

/// How many answers are kept from one step to the next.
const REMEMBERED: usize = 400;
/// The first tries of all the pending questions share this many milliseconds, so that each gets one.
const FIRST_ROUND: u64 = 3_000;

/// One try at a question, away from the main thread where that is allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Job {
    question: Question,
    pub(super) milliseconds: u64,
}

impl Job {
    pub fn run(&self, lesson: &Lesson) -> Answer {
        self.question.answer(lesson, &mut Budget::milliseconds(self.milliseconds))
    }
}

/// The best answer to a question so far.
#[derive(Clone, Debug)]
struct Found {
    answer: Rc<Answer>,
    /// How many jobs have tried it.
    tries: usize,
    /// Whether it is final: complete, or given up.
    closed: bool,
}

/// The answers about one table, and the queue.
#[derive(Clone, Debug, Default)]
pub struct Searches {
    found: FxHashMap<Question, Found>,
    /// The open questions that the screen waits for, in the order in which they were asked.
    pending: Vec<Question>,
    /// How many of those the step asked. The rest are for the details.
    of_step: usize,
    job: Option<Job>,
    /// Whether the host forbids workers, so that jobs run on the main thread.
    pub without_workers: bool,
}

impl Searches {
    /// How many questions the screen waits for.
    pub fn pending(&self) -> usize {
        self.pending.len()
    }

    /// What should be running.
    pub fn job(&self) -> Option<&Job> {
        self.job.as_ref()
    }

    /// The milliseconds of each job that a question may have. A search whose best answer so far is
    /// of use gets less time than a count, which is all or nothing; so does one about another bias.
    fn patience(&self, question: &Question) -> &'static [u64] {
        match question {
            _ if self.without_workers => &[60],
            Question::Suggest(_)
            | Question::BestOrder
            | Question::Repair
            | Question::FewestTerms
            | Question::Run
            | Question::Under(..) => &[200, 2_000],
            _ => &[200, 2_000, 15_000],
        }
    }

    fn tries(&self, question: &Question) -> usize {
        self.found.get(question).map_or(0, |found| found.tries)
    }

    /// Forgets what the details waited for, and perhaps the step too, since they are about to ask anew.
    pub(super) fn clear_pending(&mut self, step_too: bool) {
        self.pending.truncate(if step_too { 0 } else { self.of_step });
    }

    /// Notes that what is asked from now on is for the details.
    pub(super) fn start_details(&mut self) {
        self.of_step = self.pending.len();
    }

    /// Lets the next turn try again what only a turn has tried, and keeps the memory small.
    pub(super) fn tidy(&mut self) {
        let is_full = self.found.len() > REMEMBERED;
        self.found.retain(|_, found| !is_full && (found.closed || found.tries > 0));
    }

    /// Takes the answer of the running job. That of any other comes too late.
    pub(super) fn finish(&mut self, job: &Job, answer: Answer) {
        if let Some(Job { question, .. }) = self.job.take_if(|running| running == job) {
            let tries = self.tries(&question) + 1;
            let closed = question.is_settled_by(&answer) || tries >= self.patience(&question).len();
            self.found.insert(question, Found { answer: Rc::new(answer), tries, closed });
        }
    }

    /// Gives up on all that is pending, and keeps what has been found of it.
    pub(super) fn stop(&mut self) {
        for question in self.pending.drain(..) {
            self.found.entry(question).and_modify(|found| found.closed = true);
        }
    }

    pub(super) fn do_without_workers(&mut self) {
        (self.without_workers, self.job) = (true, None);
    }

    /// Picks the job. The running one goes on, unless nothing waits for it or it is a second try
    /// and another question has not had its first.
    pub(super) fn schedule(&mut self) {
        let next = self.pending.iter().min_by_key(|question| self.tries(question));
        let goes_on = self.job.as_ref().zip(next).is_some_and(|(Job { question, .. }, next)| {
            self.pending.contains(question) && (self.tries(question) == 0 || self.tries(next) > 0)
        });
        if !goes_on {
            self.job = next.map(|question| {
                let patience = self.patience(question);
                let milliseconds = match self.tries(question) {
                    0 => patience[0].min(FIRST_ROUND / self.pending.len() as u64),
                    tries => patience[tries.min(patience.len() - 1)],
                };
                Job { question: question.clone(), milliseconds }
            });
        }
    }

    /// The complete answers alone.
    pub fn settled(&self) -> Answers {
        let settled =
            self.found.iter().filter(|(question, found)| question.is_settled_by(&found.answer));
        settled.map(|(question, found)| (question.clone(), Answer::clone(&found.answer))).collect()
    }
}

/// Answers from memory, or from a share of one budget.
pub struct Turn<'a> {
    lesson: &'a Lesson,
    searches: RefCell<Searches>,
    budget: RefCell<Budget>,
    waits: Cell<bool>,
}

impl<'a> Turn<'a> {
    pub(super) fn new(lesson: &'a Lesson, searches: Searches, budget: Budget) -> Self {
        Turn { lesson, searches: searches.into(), budget: budget.into(), waits: Cell::new(false) }
    }

    /// Whether any of its questions is pending.
    pub(super) fn waits(&self) -> bool {
        self.waits.get()
    }

    pub(super) fn end(self) -> Searches {
        self.searches.into_inner()
    }
}

impl Searcher for Turn<'_> {
    fn lesson(&self) -> &Lesson {
        self.lesson
    }

    fn ask(&self, question: &Question) -> Answer {
        let Searches { found, pending, .. } = &mut *self.searches.borrow_mut();
        let found = found.entry(question.clone()).or_insert_with(|| {
            let answer =
                self.budget.borrow_mut().share(|budget| question.answer(self.lesson, budget));
            let closed = question.is_settled_by(&answer);
            Found { answer: Rc::new(answer), tries: 0, closed }
        });
        self.waits.update(|waits| waits || !found.closed);
        if !found.closed && !pending.contains(question) {
            pending.push(question.clone());
        }
        Answer::clone(&found.answer)
    }

    fn is_pending(&self, question: &Question) -> bool {
        self.searches.borrow().pending.contains(question)
    }
}
