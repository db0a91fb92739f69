//! The hypotheses that every picture names at a step. [`super::bands`] gives them their labels.

use num_bigint::BigUint;
use version_space::document::Algorithm;
use version_space::explanation::{Explanation, Phase};
use version_space::search::Known;
use version_space::{
    Boundary, Fate, Hypothesis, Instance, Language, RowId, Side, Sides, sentences,
};

use super::{MAX_LABELLED, Request, Role};

/// How many of Find-S's latest hypotheses are drawn.
const MAX_PATH: usize = 10;

/// S and G as a picture shows them.
#[derive(Clone)]
pub(super) struct Boundaries<'a> {
    pub language: &'a Language,
    /// An instance on which each member's vote is shown.
    pub voted_on: Option<&'a Instance>,
    /// The step whose version space is drawn: while a step is walked, the one before it.
    pub step: usize,
    /// S or, for Find-S, its hypothesis.
    pub specific: Vec<Hypothesis>,
    pub general: Boundary,
    pub general_count: Known<BigUint>,
    pub transition: Transition,
    /// Whether the transition's candidates get labels.
    pub names_candidates: bool,
    /// For Find-S, its latest hypotheses up to the present one, each with the row that led to it.
    pub path: Vec<(Option<RowId>, Hypothesis)>,
    /// While Find-S is part of the way through a row: the constraints reached so far, and then `∅`s.
    /// That is its hypothesis during the first positive row, and still covers nothing.
    pub midway: Option<String>,
}

/// What the step's row does to the boundaries, as far as the step has been walked.
#[derive(Clone, Default)]
pub(super) struct Transition {
    /// They are struck through.
    pub dropped: Sides<Vec<Hypothesis>>,
    /// How many more were dropped, if that is known.
    pub more_dropped: Sides<Option<BigUint>>,
    /// Why they were dropped.
    pub reason: String,
    /// Whether they still stand in their boundary, or have moved aside.
    pub in_place: bool,
    /// Their successors, as candidates or struck through.
    pub proposed: Sides<Vec<(Hypothesis, Role)>>,
    /// Whether the step has more of those than its record details.
    pub has_more_candidates: bool,
}

impl<'a> Boundaries<'a> {
    pub fn of(request: &Request<'a>) -> Self {
        let (lesson, searcher, step) = (request.lesson(), request.searcher, request.step());
        let mut boundaries = Boundaries {
            language: lesson.language(),
            voted_on: request.voted_on,
            step,
            specific: Vec::new(),
            general: Boundary::default(),
            general_count: Known::Unavailable,
            transition: Transition::default(),
            names_candidates: true,
            path: Vec::new(),
            midway: None,
        };
        if request.view.algorithm == Algorithm::FindS {
            boundaries.path = latest_path(request);
            boundaries.midway = request.attributes_reached().map(|reached| {
                boundaries.language.write_start(lesson.up_to(step).find_s(), reached)
            });
            boundaries.specific.extend(boundaries.path.last().map(|(_, h)| h.clone()));
        } else {
            boundaries.specific = lesson.up_to(step).specific().to_vec();
            boundaries.general = searcher.general(step, MAX_LABELLED);
            boundaries.general_count = if boundaries.general.complete {
                Known::Exactly(boundaries.general.members.len().into())
            } else {
                searcher.general_count(step)
            };
            boundaries.transition = Transition::of(request).unwrap_or_default();
        }
        boundaries
    }

    /// Whether this is a picture of Find-S, which has a path and no G.
    pub fn is_find_s(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn are_empty(&self) -> bool {
        self.specific.is_empty()
    }
}

impl Transition {
    fn of(request: &Request) -> Option<Transition> {
        let explanation = request.explanation.filter(|_| request.phase != Some(Phase::Test))?;
        let Explanation::Learnt(step) = explanation else { return None };
        let mut transition = Transition {
            reason: sentences::mistake(request.lesson().table(), step.row),
            in_place: request.step() != request.view.step,
            ..Transition::default()
        };
        for side in Side::BOTH {
            transition.dropped[side] = step.update.dropped(side).into_iter().cloned().collect();
            transition.more_dropped[side] = step.more(side);
        }
        transition.has_more_candidates = step.more(step.update.moving()) != Some(BigUint::ZERO)
            || step.more_candidates.iter().any(|&more| more > 0);
        let proposed = &mut transition.proposed[step.update.moving()];
        for (h, fate) in step.update.candidates() {
            let role = match request.phase {
                Some(Phase::Propose) => Role::Candidate,
                Some(Phase::Prune) if *fate != Fate::Joins => Role::Dropped,
                _ => continue,
            };
            if proposed.iter().all(|(other, _)| other != h) {
                proposed.push((h.clone(), role));
            }
        }
        Some(transition)
    }
}

fn latest_path(request: &Request) -> Vec<(Option<RowId>, Hypothesis)> {
    let step = request.step();
    let mut path = vec![(None, Hypothesis::Nothing)];
    let changes = request.lesson().table().novel_positives(step);
    let after = |&row: &RowId| (Some(row), request.lesson().up_to(row.number()).find_s().clone());
    path.extend(changes.iter().skip(changes.len().saturating_sub(MAX_PATH)).map(after));
    path.drain(..path.len().saturating_sub(MAX_PATH));
    // The attributes that the walk has not yet reached keep their old constraints.
    if let Some(reached) = request.attributes_reached()
        && let [.., (_, before), (Some(row), after)] = &mut path[..]
        && row.number() == step
    {
        let kept = before.constraints().iter().enumerate().skip(reached);
        *after = match before {
            Hypothesis::Nothing => Hypothesis::Nothing,
            _ => kept.fold(after.clone(), |h, (index, old)| h.with(index, old.clone())),
        };
    }
    path.dedup_by(|a, b| a.1 == b.1);
    path
}
