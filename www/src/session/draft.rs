//! A student's answer for one step, while it is being worked out.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use version_space::Hypothesis;
use version_space::document::Algorithm;
use version_space::language::Member;
use version_space::practice::{StepMarks, Subject};
use version_space::search::Searcher;

use super::unfolded::most_members;

/// An answer in the making.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    /// The algorithm that it is for.
    pub algorithm: Algorithm,
    /// The step that it is for.
    pub step: usize,
    pub parts: Vec<Part>,
    /// How many hints have been asked for.
    pub hints: usize,
    /// What is said of the trace that it was taken from, until it changes.
    pub remark: Option<String>,
}

/// The members given for one set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub subject: Subject,
    pub members: Rc<Vec<Member>>,
    /// Whether it has been handed in since it last changed.
    pub checked: bool,
}

impl Draft {
    /// The sets that an algorithm's step asks for.
    pub fn asked(algorithm: Algorithm) -> &'static [Subject] {
        match algorithm {
            Algorithm::CandidateElimination => &[Subject::Specific, Subject::General],
            Algorithm::FindS => &[Subject::FindS],
        }
    }

    /// An answer for `step` that starts from the sets after the step `from`.
    pub fn carried(
        searcher: &dyn Searcher,
        algorithm: Algorithm,
        step: usize,
        from: usize,
    ) -> Draft {
        let space = searcher.lesson().up_to(from);
        let part = |&subject: &Subject| {
            let members = match subject {
                Subject::Specific => space.specific().to_vec(),
                Subject::General => {
                    searcher.general(from, most_members(searcher.lesson().language())).members
                }
                Subject::FindS => vec![space.find_s().clone()],
                Subject::VersionSpace => Vec::new(),
            };
            Part {
                subject,
                members: Rc::new(members.into_iter().map(Ok).collect()),
                checked: false,
            }
        };
        let parts = Draft::asked(algorithm).iter().map(part).collect();
        Draft { algorithm, step, parts, hints: 0, remark: None }
    }

    /// With a hypothesis put at a place in a part, or with what is there taken away.
    pub fn with(&self, part: usize, place: usize, h: Option<Hypothesis>) -> Draft {
        let mut draft = Draft { remark: None, ..self.clone() };
        if let Some(Part { members, checked, .. }) = draft.parts.get_mut(part) {
            *checked = false;
            let members = Rc::make_mut(members);
            match (h, members.get_mut(place)) {
                (Some(h), Some(member)) => *member = Ok(h),
                (Some(h), None) => members.push(Ok(h)),
                (None, Some(_)) => _ = members.remove(place),
                (None, None) => {}
            }
        }
        draft
    }

    /// With all of it handed in, or all taken back.
    pub fn checked(&self, checked: bool) -> Draft {
        let parts = self.parts.iter().map(|part| Part { checked, ..part.clone() }).collect();
        Draft { parts, remark: None, ..self.clone() }
    }

    /// With the sets of a written answer in place of its own, handed in.
    pub fn with_written(mut self, marks: &StepMarks) -> Draft {
        // The whole version space stands for both boundaries.
        let is_listed = marks.of(Subject::VersionSpace).is_some();
        let asked = Draft::asked(self.algorithm);
        self.parts.retain(|part| {
            !is_listed && asked.contains(&part.subject) && marks.of(part.subject).is_none()
        });
        self.parts.extend(marks.markings.iter().map(|marking| Part {
            subject: marking.subject,
            members: Rc::new(marking.members.iter().map(|(member, _)| member.clone()).collect()),
            checked: true,
        }));
        self.parts.sort_by_key(|part| part.subject);
        self
    }
}

/// The drafts for one table, each under the step that was on screen when it was begun.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Drafts(Vec<(usize, Draft)>);

impl Drafts {
    /// The draft that was begun at a step.
    pub fn get(&self, begun: usize, algorithm: Algorithm) -> Option<&Draft> {
        let kept =
            self.0.iter().find(|(step, draft)| *step == begun && draft.algorithm == algorithm);
        kept.map(|(_, draft)| draft)
    }

    /// Keeps a draft, in place of the one that was begun at that step.
    pub fn keep(&mut self, begun: usize, draft: Draft) {
        self.discard(begun, draft.algorithm);
        self.0.push((begun, draft));
    }

    /// Forgets the draft that was begun at a step.
    pub fn discard(&mut self, begun: usize, algorithm: Algorithm) {
        self.0.retain(|(step, old)| *step != begun || old.algorithm != algorithm);
    }
}
