//! The whole trace as a table of S and G by row, the form that homework asks for.

use num_bigint::BigUint;
use num_traits::Zero;
use version_space::document::Algorithm;
use version_space::language::{Attribute, Constraint, Kind};
use version_space::search::Searcher;
use version_space::sentences::Size;
use version_space::{Boundary, Hypothesis, Label, Lesson, RowId, sentences};

use super::Block;

/// Up to this many steps are traced. Of a longer table, those are the first that change something.
const MAX_STEPS: usize = 60;
/// Fewer are where sets have very many values, since each step must go through them all.
const MAX_VALUES_OF_SETS: u64 = 4_000_000;
/// A cell names this many members of a boundary, and counts the rest.
pub(super) const MAX_MEMBERS: usize = 24;
/// The constraints that a cell has room for in a file.
pub(super) const ROOM_IN_FILE: usize = 24_000;

/// The steps up to `last` that a trace shows, and a sentence on those that it leaves out.
pub(super) fn steps(
    lesson: &Lesson,
    algorithm: Algorithm,
    last: usize,
) -> (Vec<usize>, Option<Block>) {
    let sets = lesson.language().attributes().iter().filter(|a| a.kind == Kind::Set);
    let values: u64 = sets.map(Attribute::value_count).sum();
    let most = MAX_STEPS.min((MAX_VALUES_OF_SETS / values.max(1)) as usize);
    if last <= most {
        return ((0..=last).collect(), None);
    }
    let changes: Box<dyn Iterator<Item = usize>> = match algorithm {
        Algorithm::FindS => {
            Box::new(lesson.table().novel_positives(last).iter().map(|row| row.number()))
        }
        Algorithm::CandidateElimination => {
            let next = |&step: &usize| {
                lesson.up_to(step).next_change().map(RowId::number).filter(|&step| step <= last)
            };
            Box::new(std::iter::successors(Some(0), next).skip(1))
        }
    };
    let mut steps: Vec<usize> = [0].into_iter().chain(changes.take(most)).collect();
    let note = if steps.len() > most {
        format!("Only the first {most} rows that change something are shown, and the last row.")
    } else {
        "Rows that change nothing are left out, but for the last.".into()
    };
    steps.push(last);
    steps.dedup();
    (steps, Some(Block::Paragraph(note)))
}

/// The members of S and of G after a step, written out, each boundary with about `room` constraints at most.
pub(super) fn boundaries(searcher: &dyn Searcher, step: usize, room: usize) -> [Vec<String>; 2] {
    let lesson = searcher.lesson();
    let language = lesson.language();
    let space = lesson.up_to(step);
    let both = |text: &str| [vec![text.into()], vec![text.into()]];
    if space.is_collapsed() {
        return both("empty");
    } else if lesson.check_reach(step).is_err() {
        return both("too large to list");
    }
    let cell = |members: &[Hypothesis], all: Option<BigUint>| {
        let (mut lines, mut left) = (Vec::new(), room);
        for h in members.iter().take(MAX_MEMBERS) {
            let parts = h.conjunctions().iter().flat_map(Hypothesis::constraints);
            let length = parts.filter(|&part| *part != Constraint::Any).count().max(1);
            if length > left && !lines.is_empty() {
                break;
            }
            lines.push(language.write_within(h, room));
            left = left.saturating_sub(length);
        }
        match all.map(|all| all - lines.len()) {
            None if lines.is_empty() => lines.push("not found in the time allowed".into()),
            None => lines.push("and an unknown number more".into()),
            Some(more) if more.is_zero() => {}
            Some(more) => lines.push(format!("and {} more", sentences::exact(&more))),
        }
        lines
    };
    let Boundary { members, complete } = searcher.general(step, MAX_MEMBERS);
    let all =
        if complete { Some(members.len().into()) } else { searcher.general_count(step).get() };
    [cell(space.specific(), Some(space.specific().len().into())), cell(&members, all)]
}

/// The trace up to step `last`. Each cell has about `room` constraints at most, and counts the rest.
pub fn trace(
    searcher: &dyn Searcher,
    algorithm: Algorithm,
    last: usize,
    room: usize,
) -> Vec<Block> {
    let lesson = searcher.lesson();
    let (steps, note) = steps(lesson, algorithm, last);
    let line = |step: usize| {
        let row = match step.checked_sub(1).map(|row| lesson.table().label(RowId::at(row))) {
            None => "start".into(),
            Some(None) => step.to_string(),
            Some(Some(label)) => {
                format!("{step} {}", if label == Label::Positive { "+" } else { "−" })
            }
        };
        match algorithm {
            Algorithm::FindS => {
                vec![row, lesson.language().write_within(lesson.up_to(step).find_s(), room)]
            }
            Algorithm::CandidateElimination => [row]
                .into_iter()
                .chain(boundaries(searcher, step, room).map(|lines| lines.join("\n")))
                .chain([Size::after(searcher, step).to_string()])
                .collect(),
        }
    };
    let head: &[&str] =
        if algorithm == Algorithm::FindS { &["Row", "h"] } else { &["Row", "S", "G", "Left"] };
    let table = Block::Table {
        head: head.iter().map(|&name| name.into()).collect(),
        rows: steps.into_iter().map(line).collect(),
    };
    note.into_iter().chain([table]).collect()
}
