//! Puts each question, and unpacks its answer.

use num_bigint::BigUint;

use super::{Answer, Question, Repair, Subspace};
use crate::{
    Boundary, Decided, Hypothesis, Instance, Lesson, Order, Poll, Suggestion, Terms, Verdict,
    VersionSpace, Votes,
};

/// An answer that is exact, or says why it is not there.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Known<T> {
    /// The answer.
    Exactly(T),
    /// A longer search is under way.
    #[default]
    Pending,
    /// It would take too long.
    Unavailable,
}

impl<T> Known<T> {
    /// The answer, if it is there.
    pub fn get(self) -> Option<T> {
        if let Known::Exactly(answer) = self { Some(answer) } else { None }
    }

    /// Something that follows from the answer.
    pub fn map<U>(self, derive: impl FnOnce(T) -> U) -> Known<U> {
        match self {
            Known::Exactly(answer) => Known::Exactly(derive(answer)),
            Known::Pending => Known::Pending,
            Known::Unavailable => Known::Unavailable,
        }
    }
}

/// Something that has a lesson's searches run.
pub trait Searcher {
    /// The lesson.
    fn lesson(&self) -> &Lesson;

    /// The answer, or as much of it as has been found so far.
    fn ask(&self, question: &Question) -> Answer;

    /// Whether a longer search is under way for a question that has been asked.
    fn is_pending(&self, _question: &Question) -> bool {
        false
    }

    /// Says how many like parts the work has left, such as the steps of a trace, so that the next
    /// takes no more than its share of the time.
    fn ration(&self, _parts: usize) {}

    /// How many hypotheses are consistent after a step.
    fn size(&self, step: usize) -> Known<BigUint> {
        let space = listed(self.lesson(), step);
        match space.as_ref().and_then(|space| space.solver.evident_members()) {
            Some(members) => Known::Exactly(members.len().into()),
            None => count(self, &Question::Size(Subspace::whole(step))),
        }
    }

    /// How they divide over an instance.
    fn votes(&self, x: &Instance, step: usize) -> Option<Votes> {
        let all = self.size(step).get()?;
        let counted =
            || count(self, &Question::Size(Subspace { step, covering: Some(x.clone()) })).get();
        Some(Votes::of(
            listed(self.lesson(), step)
                .and_then(|space| space.evident_votes(x))
                .or_else(counted)?,
            all,
        ))
    }

    /// The first `limit` members of G, or those found so far.
    fn general(&self, step: usize, limit: usize) -> Boundary {
        boundary(self, &Question::General(Subspace::whole(step), limit))
    }

    /// Up to `limit` of the hypotheses that are consistent after a step, or those found so far.
    fn members(&self, step: usize, limit: usize) -> Boundary {
        boundary(self, &Question::Members(step, limit))
    }

    /// How many members G has.
    fn general_count(&self, step: usize) -> Known<BigUint> {
        count(self, &Question::GeneralCount(Subspace::whole(step)))
    }

    /// How many hypotheses each layer has after a step or, with none, in all. `∅` is in no layer.
    fn layers(&self, step: Option<usize>) -> Known<Vec<BigUint>> {
        known(self, &Question::Layers(step), |answer| {
            if let Answer::Counts(counts) = answer { Some(counts) } else { None }
        })
    }

    /// The verdict on each instance, by its number in the [`crate::language::InstanceSpace`].
    fn verdicts(&self, step: usize) -> Known<Vec<Verdict>> {
        verdicts(self, &Question::Verdicts(step))
    }

    /// How many instances get each verdict.
    fn decided(&self, step: usize) -> Known<Decided> {
        self.verdicts(step).map(|all| Decided::of(&all))
    }

    /// The votes on every instance.
    fn poll(&self, step: usize) -> Known<Poll> {
        known(self, &Question::Poll(step), |answer| {
            if let Answer::Poll(poll) = answer { Some(poll) } else { None }
        })
    }

    /// The instance that splits the space most evenly, if any splits it.
    fn suggest(&self, step: usize) -> Known<Option<Suggestion>> {
        known(self, &Question::Suggest(step), |answer| {
            if let Answer::Suggestion(found) = answer { Some(found) } else { None }
        })
    }

    /// The fewest rows found so far whose leaving out makes the table consistent.
    fn repair(&self) -> Option<Repair> {
        if let Answer::Repair(found) = self.ask(&Question::Repair) { Some(found) } else { None }
    }

    /// The members of S and of G after each row in use up to a step, added up.
    fn boundary_total(&self, step: usize) -> Known<BigUint> {
        count(self, &Question::BoundaryTotal(step))
    }

    /// The order of the rows that makes that least, for one conjunction; none if nothing fits them.
    fn best_order(&self) -> Known<Option<Order>> {
        known(self, &Question::BestOrder, |answer| {
            if let Answer::Order(found) = answer { Some(found) } else { None }
        })
    }

    /// How many suggested rows it takes, after the table's first row, to learn a concept.
    fn questions_needed(&self, concept: &Hypothesis) -> Known<BigUint> {
        count(self, &Question::QuestionsNeeded(concept.clone()))
    }

    /// The strongest of the weaker biases under which a hypothesis fits every row, if there is one.
    fn fewest_terms(&self) -> Known<Option<Terms>> {
        known(self, &Question::FewestTerms, |answer| {
            if let Answer::Terms(found) = answer { Some(found) } else { None }
        })
    }
}

/// Runs each search when it is asked for, with about two seconds.
impl Searcher for Lesson {
    fn lesson(&self) -> &Lesson {
        self
    }

    fn ask(&self, question: &Question) -> Answer {
        question.answer(self, &mut self.budget())
    }
}

/// The version space after a step, where its boundaries may spare a count. Those of conjunctions
/// would first have to be worked out, and their counts are remembered.
fn listed(lesson: &Lesson, step: usize) -> Option<VersionSpace<'_>> {
    (!lesson.language().bias().is_conjunctive()).then(|| lesson.up_to(step))
}

/// None for a question that no search could answer, which is then not even tried.
fn answer(searcher: &(impl Searcher + ?Sized), question: &Question) -> Option<Answer> {
    question.applies_to(searcher.lesson()).then(|| searcher.ask(question))
}

fn known<T>(
    searcher: &(impl Searcher + ?Sized),
    question: &Question,
    unpack: fn(Answer) -> Option<T>,
) -> Known<T> {
    let found = answer(searcher, question).and_then(unpack);
    if searcher.is_pending(question) {
        Known::Pending
    } else {
        found.map_or(Known::Unavailable, Known::Exactly)
    }
}

pub(crate) fn count(searcher: &(impl Searcher + ?Sized), question: &Question) -> Known<BigUint> {
    known(
        searcher,
        question,
        |answer| if let Answer::Count(count) = answer { Some(count) } else { None },
    )
}

pub(crate) fn verdicts(
    searcher: &(impl Searcher + ?Sized),
    question: &Question,
) -> Known<Vec<Verdict>> {
    known(searcher, question, |answer| {
        if let Answer::Verdicts(verdicts) = answer { Some(verdicts) } else { None }
    })
}

pub(crate) fn boundary(searcher: &(impl Searcher + ?Sized), question: &Question) -> Boundary {
    if let Some(Answer::Boundary(found)) = answer(searcher, question) {
        found
    } else {
        Boundary::default()
    }
}
