//! Judges an answer member by member, against the rows themselves.

use rustc_hash::FxHashSet;

use super::Subject;
use crate::language::{Member, NotationError};
use crate::search::Searcher;
use crate::{Boundary, Hypothesis, RowId, Table, VersionSpace};

/// How many members beyond the answer's own are searched for what it lacks.
const LOOKAHEAD: usize = 50;

/// What is right or wrong with one member of an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// It belongs to the set.
    Right,
    /// It misses this positive row, or covers this negative one.
    WrongOn(RowId),
    /// It fits, and so does something more general.
    NotMostGeneral,
    /// It fits, and so does something more specific.
    NotMostSpecific,
    /// It fits, and S and G are too large to tell more.
    Unlisted,
    /// It is no hypothesis.
    Unreadable(NotationError),
}

/// The members given for one set, marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    /// The set.
    pub subject: Subject,
    /// The answer's members, in its order.
    pub members: Vec<(Member, Judgement)>,
    /// Members of the set that the answer lacks.
    pub missing: Vec<Hypothesis>,
    /// Whether those are all that it lacks.
    pub complete: bool,
}

impl Marking {
    /// Marks the members given for a set after `step`.
    pub fn of(
        searcher: &dyn Searcher,
        subject: Subject,
        answer: &[Member],
        step: usize,
    ) -> Marking {
        let (language, space) = (searcher.lesson().language(), searcher.lesson().up_to(step));
        let judge = |member: &Member| match member {
            Ok(h) => judge(&space, subject, h),
            Err(unreadable) => Judgement::Unreadable(unreadable.cause.clone()),
        };
        let limit = answer.len() + LOOKAHEAD;
        let Boundary { members: mut missing, complete } = match subject {
            Subject::FindS => Boundary { members: vec![space.find_s().clone()], complete: true },
            Subject::Specific => {
                let complete = searcher.lesson().check_reach(step).is_ok();
                Boundary { members: space.specific().to_vec(), complete }
            }
            Subject::General => searcher.general(step, limit),
            Subject::VersionSpace => searcher.members(step, limit),
        };
        // Most members are given as the learner writes them, and a hash finds those quickly.
        let mut given: FxHashSet<&Hypothesis> = answer.iter().flatten().collect();
        missing.retain(|h| !given.remove(h));
        if !language.bias().is_conjunctive() {
            missing.retain(|h| !given.iter().any(|other| language.is_same(h, other)));
        }
        let members = answer.iter().map(|member| (member.clone(), judge(member))).collect();
        Marking { subject, members, missing, complete }
    }

    /// Whether the answer is exactly the set.
    pub fn is_right(&self) -> bool {
        self.complete
            && self.missing.is_empty()
            && self.members.iter().all(|(_, judgement)| *judgement == Judgement::Right)
    }
}

fn judge(space: &VersionSpace, subject: Subject, h: &Hypothesis) -> Judgement {
    let mistake = match subject {
        Subject::FindS => space.table.first_missed(h, space.table.positives(space.step)),
        _ => space.ruled_out_by(h),
    };
    let wrong = match (mistake, subject) {
        (Some(row), _) => return Judgement::WrongOn(row),
        (None, Subject::FindS) if h != space.find_s() => Judgement::NotMostSpecific,
        (None, Subject::Specific) if !space.is_most_specific(h) => Judgement::NotMostSpecific,
        (None, Subject::General) if !space.is_most_general(h) => Judgement::NotMostGeneral,
        (None, _) => return Judgement::Right,
    };
    let is_unlisted = space.specific().is_empty() && !space.is_collapsed();
    if is_unlisted { Judgement::Unlisted } else { wrong }
}

/// All that an answer gives for one step, marked.
#[derive(Clone, Debug, PartialEq)]
pub struct StepMarks {
    /// The step.
    pub step: usize,
    /// A marking for each set that is given.
    pub markings: Vec<Marking>,
}

impl StepMarks {
    /// The marking of a set, if it is given.
    pub fn of(&self, subject: Subject) -> Option<&Marking> {
        self.markings.iter().find(|marking| marking.subject == subject)
    }

    /// Whether all that is given is right.
    pub fn is_right(&self) -> bool {
        self.markings.iter().all(Marking::is_right)
    }

    /// Whether it gives both boundaries, or the version space, or Find-S's hypothesis alone.
    pub fn is_whole(&self) -> bool {
        let has = |subject| self.of(subject).is_some();
        match (has(Subject::Specific), has(Subject::General)) {
            (true, true) => true,
            (false, false) => !self.markings.is_empty(),
            _ => has(Subject::VersionSpace),
        }
    }
}

/// An answer, marked. With several steps it is a trace.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    /// The steps that it gives, in order. There is at least one.
    pub steps: Vec<StepMarks>,
    /// Whether nothing is left out: no boundary and, in a trace, no row that has a label.
    pub whole: bool,
}

impl Marks {
    pub(super) fn new(steps: Vec<StepMarks>, table: &Table) -> Marks {
        let is_given = |row: RowId| {
            let place = steps.binary_search_by_key(&row.number(), |marks| marks.step);
            place.is_ok_and(|place| steps[place].is_whole())
        };
        let whole = match &steps[..] {
            [only] => only.is_whole(),
            _ => (0..table.steps())
                .map(RowId::at)
                .all(|row| table.label(row).is_none() || is_given(row)),
        };
        Marks { steps, whole }
    }

    /// The first step that is wrong; none if all that is given is right.
    pub fn first_mistake(&self) -> Option<&StepMarks> {
        self.steps.iter().find(|marks| !marks.is_right())
    }
}
