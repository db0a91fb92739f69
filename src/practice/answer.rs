//! An answer as a student wrote it, and the step that each of its statements is about.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::heading::{Name, When};
use super::written::{Body, Statement, statements};
use super::{Marking, Marks, StepMarks};
use crate::document::{Algorithm, NoFindS};
use crate::language::{Member, NotationError, Unreadable};
use crate::search::Searcher;
use crate::sentences::listed;
use crate::{Hypothesis, HypothesisSpace, Language, Lesson, NoSuchStep, SyntaxError, Unlisted};

/// A set of hypotheses that an answer can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// S.
    Specific,
    /// G.
    General,
    /// The one hypothesis of Find-S.
    FindS,
    /// Every hypothesis that fits.
    VersionSpace,
}

impl Subject {
    /// `S`, `G`, `h` or `VS`.
    pub fn letter(self) -> &'static str {
        match self {
            Subject::Specific => "S",
            Subject::General => "G",
            Subject::FindS => "h",
            Subject::VersionSpace => "VS",
        }
    }
}

/// Why a text cannot be marked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum AnswerError {
    #[error(
        "No answer was found. Write hypotheses under a heading: “S = …” and “G = …”, “h = …” or “VS = …”."
    )]
    NoAnswer,
    #[error(
        "The answer names {} {}, but step {asked} was asked for. Leave out the step, or give one that it names.",
        if named.len() == 1 { "step" } else { "steps" },
        listed(&named.iter().map(usize::to_string).collect::<Vec<_>>())
    )]
    OtherStep { named: Vec<usize>, asked: usize },
    #[error(transparent)]
    NoSuchStep(#[from] NoSuchStep),
    #[error(transparent)]
    Unlisted(#[from] Unlisted),
    #[error(transparent)]
    NoFindS(#[from] NoFindS),
    #[error("{0}.")]
    Syntax(#[from] SyntaxError),
}

/// What a text says of S, G, Find-S's hypothesis or the version space, at one step or at several.
#[derive(Clone, Debug)]
pub struct WrittenAnswer(Vec<Statement>);

/// The members given for each step and subject.
type Sets = BTreeMap<(usize, Subject), Vec<Member>>;

impl WrittenAnswer {
    /// Reads the texts of an answer. Each is about its own subject, if it has one, until a heading
    /// such as `G3 =` says otherwise.
    pub fn read<'a>(
        language: &Language,
        texts: impl IntoIterator<Item = (Option<Subject>, &'a str)>,
    ) -> Result<WrittenAnswer, AnswerError> {
        let mut all = Vec::new();
        for (subject, text) in texts {
            all.extend(statements(language, subject, text)?);
        }
        Ok(WrittenAnswer(all))
    }

    /// As an answer about Find-S, whose hypothesis is often called S.
    pub fn for_find_s(mut self) -> WrittenAnswer {
        self.0.retain(|statement| matches!(statement.subject, Subject::Specific | Subject::FindS));
        for statement in &mut self.0 {
            statement.subject = Subject::FindS;
        }
        self
    }

    /// Whether it says when any of its sets holds, be it only with the word “final”.
    pub fn names_a_step(&self, lesson: &Lesson) -> bool {
        self.0.iter().any(|statement| statement.when == When::Final)
            || self.steps(lesson.table().steps()).iter().any(Option::is_some)
    }

    /// Marks each set at the step that it names, or else at `asked`, or else at the last.
    pub fn mark(
        &self,
        searcher: &dyn Searcher,
        asked: Option<usize>,
    ) -> Result<Marks, AnswerError> {
        let lesson = searcher.lesson();
        let last = lesson.table().steps();
        let steps = self.steps(last);
        let named: BTreeSet<usize> = steps.iter().flatten().copied().collect();
        let (mut sets, mut firm) = (Sets::new(), BTreeSet::new());
        let mut previous = None;
        for (statement, step) in self.0.iter().zip(steps) {
            let ends_trace = statement.when == When::Final && !named.is_empty();
            let step = step.or(asked.filter(|_| !ends_trace)).unwrap_or(last);
            lesson.after(step)?;
            lesson.check_reach(step)?;
            if statement.subject == Subject::FindS {
                Algorithm::FindS.check(lesson.language().bias())?;
            }
            // A later statement replaces an earlier one, but talk of `G` does not replace `G3`.
            let key = (step, statement.subject);
            // Lines of G that follow each other each give some of its members.
            let adds = previous.replace((key, statement.when)) == Some((key, statement.when))
                && matches!(statement.subject, Subject::General | Subject::VersionSpace);
            if (!statement.is_implied || !firm.contains(&key))
                && let Some(members) = members(lesson, statement, step, &sets)
            {
                let set = sets.entry(key).or_default();
                set.retain(|_| adds);
                set.extend(members);
                firm.extend((!statement.is_implied).then_some(key));
            }
        }
        let mut marks: Vec<StepMarks> = Vec::new();
        for ((step, subject), members) in sets {
            let marking = Marking::of(searcher, subject, &members, step);
            match marks.last_mut().filter(|marks| marks.step == step) {
                Some(marks) => marks.markings.push(marking),
                None => marks.push(StepMarks { step, markings: vec![marking] }),
            }
        }
        let named: Vec<usize> = marks.iter().map(|marks| marks.step).collect();
        match asked {
            _ if named.is_empty() => Err(AnswerError::NoAnswer),
            Some(asked) if !named.contains(&asked) => Err(AnswerError::OtherStep { named, asked }),
            _ => Ok(Marks::new(marks, lesson.table())),
        }
    }

    /// For each statement, the step that the text gives it.
    fn steps(&self, last: usize) -> Vec<Option<usize>> {
        let says = |when| self.0.iter().any(|statement| statement.when == when);
        let from_zero = last > 1
            && says(When::Example(0))
            && says(When::Example(last - 1))
            && !says(When::Example(last));
        let own = |statement: &Statement| {
            let step = match statement.when {
                When::Step(step) => step,
                When::Example(number) => number.saturating_add(from_zero.into()),
                When::Unsaid | When::Final => return None,
            };
            // A line above may number something else, such as the steps of the method.
            (step <= last || !statement.is_implied).then_some(step)
        };
        let mut steps: Vec<Option<usize>> = self.0.iter().map(own).collect();
        let unsaid = |subject| {
            let is_unsaid = move |&index: &usize| {
                self.0[index].subject == subject && self.0[index].when == When::Unsaid
            };
            (0..self.0.len()).filter(is_unsaid).collect::<Vec<_>>()
        };
        for subject in self.0.iter().map(|s| s.subject).collect::<BTreeSet<_>>() {
            match unsaid(subject)[..] {
                // In `S3 = …, G = …`, one number is meant for both.
                [only] => {
                    let beside = [only.wrapping_sub(1), only + 1].into_iter().find_map(|index| {
                        steps.get(index).copied()?.filter(|_| !self.0[index].is_implied)
                    });
                    let is_taken = |step| {
                        self.0
                            .iter()
                            .zip(&steps)
                            .any(|(s, own)| s.subject == subject && *own == Some(step))
                    };
                    steps[only] = beside.filter(|&step| !is_taken(step));
                }
                // A set that is given once for each row, and perhaps before the first, is a trace.
                ref all if all.len() == last || all.len() == last + 1 => {
                    for (&index, step) in all.iter().zip(last + 1 - all.len()..) {
                        steps[index] = Some(step);
                    }
                }
                _ => {}
            }
        }
        steps
    }
}

/// The members that a statement gives, by itself or by pointing at those given `before` it.
fn members(
    lesson: &Lesson,
    statement: &Statement,
    step: usize,
    before: &Sets,
) -> Option<Vec<Member>> {
    // Where the algorithms start is no part of the work, so it need not be written out.
    let given = |step, subject| match (before.get(&(step, subject)), step, subject) {
        (Some(members), ..) => Some(members.clone()),
        (None, 0, Subject::General) => Some(vec![Ok(lesson.language().most_general())]),
        (None, 0, Subject::Specific | Subject::FindS) => Some(vec![Ok(Hypothesis::Nothing)]),
        (None, ..) => None,
    };
    let not_given = |subject: Subject, step: usize| {
        let text = format!("{}{step}", subject.letter());
        vec![Err(Unreadable { cause: NotationError::NotGiven(text.clone()), text })]
    };
    match statement.body {
        Body::Members(ref members) => Some(members.clone()),
        Body::Empty => {
            let is_least = matches!(statement.subject, Subject::Specific | Subject::FindS)
                && *lesson.up_to(step).find_s() == Hypothesis::Nothing;
            Some(is_least.then_some(Ok(Hypothesis::Nothing)).into_iter().collect())
        }
        // Unless it names its step, “unchanged” is only a remark on a set that is given already.
        Body::Unchanged if statement.is_implied => (!before
            .contains_key(&(step, statement.subject)))
        .then(|| given(step.checked_sub(1)?, statement.subject))?,
        Body::Unchanged => {
            let earlier = step.checked_sub(1)?;
            Some(
                given(earlier, statement.subject)
                    .unwrap_or_else(|| not_given(statement.subject, earlier)),
            )
        }
        Body::Without(Name { subject, step: other }, ref taken) => {
            let other = other.unwrap_or(step.saturating_sub(1));
            let mut members = given(other, subject).unwrap_or_else(|| not_given(subject, other));
            members.retain(|member| !taken.contains(member));
            members.extend(taken.iter().filter(|member| member.is_err()).cloned());
            Some(members)
        }
        // So is `S = G`, once both have been written out.
        Body::SameAs(_)
            if statement.is_implied && before.contains_key(&(step, statement.subject)) =>
        {
            None
        }
        Body::SameAs(Name { subject, step: other }) => {
            let other = other.unwrap_or(step);
            given(other, subject).or_else(|| {
                (!before.contains_key(&(step, statement.subject)))
                    .then(|| not_given(subject, other))
            })
        }
    }
}
