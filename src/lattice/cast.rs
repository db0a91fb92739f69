//! The hypotheses that every picture names at a step. [`super::bands`] gives them their labels.

use num_bigint::BigUint;

use super::{MAX_LABELLED, Request, Role};
use crate::document::Algorithm;
use crate::explain::{Explanation, Fate, Generalization, Specialization, phase, words};
use crate::language::{Hypothesis, Language};
use crate::learn::{Boundary, Known, Side, Sides, find_s_path};
use crate::table::RowId;

/// How many of Find-S's latest hypotheses are drawn.
const MAX_PATH: usize = 10;

/// Who appears in a picture.
#[derive(Clone)]
pub(super) struct Cast<'a> {
    pub language: &'a Language,
    /// An instance on which each member's vote is shown.
    pub camps: Option<&'a Hypothesis>,
    /// The step whose version space is drawn: while a step is walked, the one before it.
    pub step: usize,
    pub specific: Option<Hypothesis>,
    pub general: Boundary,
    pub general_count: Known<BigUint>,
    pub change: Change,
    /// For Find-S, its latest hypotheses up to the present one, each with the row that led to it.
    pub path: Vec<(Option<RowId>, Hypothesis)>,
}

/// What the step's row does to the boundaries, as far as the step has been walked.
#[derive(Clone, Default)]
pub(super) struct Change {
    /// They are struck through.
    pub dropped: Sides<Vec<Hypothesis>>,
    /// Why they were dropped.
    pub reason: String,
    /// Whether they still stand in their boundary, or have moved aside.
    pub in_place: bool,
    /// Their successors, as candidates or struck through.
    pub proposed: Sides<Vec<(Hypothesis, Role)>>,
}

impl<'a> Cast<'a> {
    pub fn of(request: &Request<'a>) -> Self {
        let (lesson, step) = (request.lesson, request.step());
        let mut cast = Cast {
            language: lesson.language(),
            camps: request.camps,
            step,
            specific: None,
            general: Boundary::default(),
            general_count: Known::Unavailable,
            change: Change::default(),
            path: Vec::new(),
        };
        if request.view.algorithm == Algorithm::FindS {
            cast.path = latest_path(request);
            cast.specific = cast.path.last().map(|(_, h)| h.clone());
        } else {
            cast.specific = lesson.space(step).specific().cloned();
            cast.general = lesson.general(step, MAX_LABELLED);
            cast.general_count = if cast.general.complete {
                Known::Exactly(cast.general.members.len().into())
            } else {
                lesson.general_count(step)
            };
            cast.change = Change::of(request);
        }
        cast
    }

    /// Whether this is a picture of Find-S, which has a path and no G.
    pub fn is_find_s(&self) -> bool {
        !self.path.is_empty()
    }
}

impl Change {
    fn of(request: &Request) -> Change {
        let mut change = Change::default();
        let row = match request.explanation {
            _ if request.phase == Some(phase::TEST) => return change,
            Some(Explanation::Positive(step)) if step.before != step.after => {
                change.generalize(step, request.phase);
                step.row
            }
            Some(Explanation::Negative(step)) => {
                change.specialize(step, request.phase);
                step.row
            }
            _ => return change,
        };
        change.in_place = request.step() != request.view.step;
        change.reason = words::mistake(&request.lesson.table, row);
        change
    }

    fn generalize(&mut self, step: &Generalization, phase: Option<usize>) {
        self.dropped = Sides { specific: vec![step.before.clone()], general: step.fell.clone() };
        self.propose(Side::Specific, &step.after, step.covers_negative.is_none(), phase);
    }

    fn specialize(&mut self, step: &Specialization, phase: Option<usize>) {
        self.dropped.specific.extend(step.fallen_s.clone());
        for split in &step.splits {
            self.dropped.general.push(split.member.clone());
            for (h, fate) in &split.candidates {
                self.propose(Side::General, h, *fate == Fate::Joins, phase);
            }
        }
    }

    fn propose(&mut self, side: Side, h: &Hypothesis, joins: bool, phase: Option<usize>) {
        let role = match phase {
            Some(phase::PROPOSE) => Role::Candidate,
            Some(phase::PRUNE) if !joins => Role::Dropped,
            _ => return,
        };
        let proposal = (h.clone(), role);
        if !self.proposed[side].contains(&proposal) {
            self.proposed[side].push(proposal);
        }
    }
}

fn latest_path(request: &Request) -> Vec<(Option<RowId>, Hypothesis)> {
    let step = request.view.step;
    let mut path = vec![(None, Hypothesis::Nothing)];
    path.extend(find_s_path(&request.lesson.table, step).map(|(row, h)| (Some(row), h)));
    path.drain(..path.len().saturating_sub(MAX_PATH));
    // Each phase is one attribute. Those not yet reached keep their old constraints.
    if let Some(phase) = request.phase
        && let [.., (_, before), (Some(row), after)] = &mut path[..]
        && row.number() == step
    {
        for (index, old) in before.constraints().iter().enumerate().skip(phase + 1) {
            *after = after.with(index, old.clone());
        }
    }
    path.dedup_by(|a, b| a.1 == b.1);
    path
}
