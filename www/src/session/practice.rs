//! Practice: what is asked, how a written answer is taken, and what stays hidden.

use version_space::document::{Algorithm, Document, View};
use version_space::practice::{AnswerError, Marking, StepMarks, Subject, WrittenAnswer};
use version_space::search::Searcher;
use version_space::{RowId, Sides, sentences};

use super::{Draft, Session, Wish};

/// The step that a student is working out.
#[derive(Debug)]
pub struct Exercise {
    pub draft: Draft,
    /// For each part of the draft, its marks if it has been handed in.
    pub markings: Vec<Option<Marking>>,
    pub outcome: Outcome,
    /// All its hints, once one has been asked for.
    pub hints: Vec<String>,
}

/// What the marks add up to.
#[derive(Debug, PartialEq)]
pub enum Outcome {
    Unchecked,
    Wrong,
    /// What has been handed in is right, and this says what is left.
    Partly(String),
    Solved,
}

impl Exercise {
    pub(super) fn of(session: &Session, searcher: &dyn Searcher) -> Exercise {
        let draft = session.draft(searcher);
        let mark = |part: &super::draft::Part| {
            part.checked.then(|| Marking::of(searcher, part.subject, &part.members, draft.step))
        };
        let markings: Vec<Option<Marking>> = draft.parts.iter().map(mark).collect();
        let subjects = |checked: bool| -> Vec<Subject> {
            let parts = draft.parts.iter().filter(|part| part.checked == checked);
            parts.map(|part| part.subject).collect()
        };
        let outcome = match (subjects(true), subjects(false)) {
            _ if !markings.iter().flatten().all(Marking::is_right) => Outcome::Wrong,
            (right, _) if right.is_empty() => Outcome::Unchecked,
            (_, left) if left.is_empty() => Outcome::Solved,
            (right, left) => Outcome::Partly(sentences::right_so_far(&right, &left)),
        };
        let hints =
            (draft.hints > 0).then(|| sentences::hints(searcher, draft.algorithm, draft.step));
        Exercise { draft, markings, outcome, hints: hints.unwrap_or_default() }
    }
}

impl Session {
    /// The document for a link or an embedding. In practice it is at the step where that began,
    /// so that it does not hand on what has been worked out.
    pub fn shared(&self) -> Document {
        let mut document = self.document().clone();
        if document.view.practice {
            document.view.step = document.view.step.min(self.progress.start);
        }
        document
    }

    /// The row that practice asks about.
    pub fn row_to_work_out(&self) -> Option<RowId> {
        let step = self.details.exercise.as_ref()?.draft.step;
        (1..=self.document().rows()).contains(&step).then(|| RowId::nth(step))
    }

    /// The row that the table should show: the one asked about in practice, or else the step's own.
    pub fn row_in_hand(&self) -> usize {
        self.row_to_work_out().map_or(self.view().step.saturating_sub(1), RowId::index)
    }

    fn draft(&self, searcher: &dyn Searcher) -> Draft {
        let View { step, algorithm, .. } = *self.view();
        let kept = self.progress.drafts.get(step, algorithm).cloned();
        kept.unwrap_or_else(|| Draft::carried(searcher, algorithm, self.next_step(), step))
    }

    /// The step of the next labelled row, or one past the last.
    fn next_step(&self) -> usize {
        self.next_labelled().map_or(self.document().rows() + 1, RowId::number)
    }

    /// Marks the texts of the boxes S and G. If they cannot be marked, no earlier mark stays.
    pub(super) fn hand_in(&mut self, texts: Sides<String>) {
        let Some((written, draft)) = self.try_turn(|session, searcher| {
            let draft = session.draft(searcher);
            (session.written(searcher, &draft, &texts), draft)
        }) else {
            self.wish = Some(Wish::Marks(texts));
            return;
        };
        self.notice = written.as_ref().err().map(|error| match error {
            AnswerError::NoAnswer
                if texts.specific.trim().is_empty() && texts.general.trim().is_empty() =>
            {
                "Write S, G or both first. An empty boundary is {}.".into()
            }
            error => error.to_string(),
        });
        let (draft, earned) = written.unwrap_or_else(|_| (draft.checked(false), 0));
        let step = self.view().step.max(earned);
        self.view_mut().step = step;
        self.progress.drafts.keep(step, draft);
        self.progress.written = texts.into();
    }

    /// The draft for the step that a written answer names or, in a trace, for its first mistake;
    /// and the last step before that which the answer gets wholly right, or 0.
    fn written(
        &self,
        searcher: &dyn Searcher,
        draft: &Draft,
        texts: &Sides<String>,
    ) -> Result<(Draft, usize), AnswerError> {
        let boxes = Draft::asked(draft.algorithm).iter().zip([&texts.specific, &texts.general]);
        let texts = boxes.map(|(&subject, text)| (Some(subject), text.as_str()));
        let mut answer = WrittenAnswer::read(self.lesson.language(), texts)?;
        if draft.algorithm == Algorithm::FindS {
            answer = answer.for_find_s();
        }
        let asked = draft.step.min(self.document().rows());
        let marks =
            answer.mark(searcher, (!answer.names_a_step(searcher.lesson())).then_some(asked))?;
        let shown = marks.first_mistake().or(marks.steps.last()).ok_or(AnswerError::NoAnswer)?;
        let is_answered = |own: &StepMarks| {
            Draft::asked(draft.algorithm).iter().all(|&subject| own.of(subject).is_some())
        };
        let before = marks.steps.iter().rfind(|own| own.step < shown.step && is_answered(own));
        let earned = before.map_or(0, |own| own.step);
        // What the answer leaves out starts from the step on screen, since later ones are hidden.
        let from = self.view().step.max(earned).min(shown.step.saturating_sub(1));
        let mut start = Draft::carried(searcher, draft.algorithm, shown.step, from);
        if shown.step == draft.step {
            start.hints = draft.hints;
            for part in &mut start.parts {
                if let Some(own) = draft.parts.iter().find(|own| own.subject == part.subject) {
                    part.clone_from(own);
                }
            }
        }
        Ok((
            Draft { remark: sentences::trace_verdict(&marks), ..start.with_written(shown) },
            earned,
        ))
    }

    /// Shows the step that the draft is for. A draft for some other row than the next is then done with.
    pub(super) fn go_on(&mut self) {
        let View { step, algorithm, .. } = *self.view();
        let next = self.next_step();
        let answered = self.progress.drafts.get(step, algorithm).map_or(next, |draft| draft.step);
        if answered != next {
            self.progress.drafts.discard(step, algorithm);
        }
        self.progress.revealed = self.horizon();
        self.view_mut().step = answered.clamp(step, self.document().rows());
    }

    /// Practice goes on from the step on screen or, with no row left to learn from, starts over.
    pub(super) fn practise(&mut self, on: bool) {
        if on && self.next_labelled().is_none() {
            self.view_mut().step = 0;
        }
        let start = self.view().step;
        (self.progress.start, self.progress.revealed, self.progress.other) = (start, 0, start);
        self.view_mut().practice = on;
    }

    /// Each algorithm is practised by itself, so working one out reveals nothing of the other.
    pub(super) fn switch_algorithm(&mut self, algorithm: Algorithm) {
        if let Err(why) = algorithm.check(self.document().terms) {
            self.notice = Some(why.to_string());
            return;
        } else if self.view().practice && algorithm != self.view().algorithm {
            let horizon = self.horizon();
            self.view_mut().step = std::mem::replace(&mut self.progress.other, horizon);
            self.progress.revealed = 0;
        }
        self.view_mut().algorithm = algorithm;
    }
}
