//! The whole trace as a table of S and G by row, the form that homework asks for.

use super::Block;
use crate::document::Algorithm;
use crate::explain::words;
use crate::learn::{Lesson, find_s_path};
use crate::table::{Label, RowId};

/// Up to this many steps are traced. Of a longer table, those are the first that change something.
const MAX_STEPS: usize = 60;
/// A cell names this many members of G, and counts the rest.
const MAX_MEMBERS: usize = 24;

/// The steps up to `last` that a trace shows, and a sentence on those that it leaves out.
pub(super) fn steps(
    lesson: &Lesson,
    algorithm: Algorithm,
    last: usize,
) -> (Vec<usize>, Option<Block>) {
    if last <= MAX_STEPS {
        return ((0..=last).collect(), None);
    }
    let changes: Box<dyn Iterator<Item = usize>> = match algorithm {
        Algorithm::FindS => Box::new(find_s_path(&lesson.table, last).map(|(row, _)| row.number())),
        Algorithm::CandidateElimination => {
            let next = |&step: &usize| {
                lesson.space(step).next_change(step).map(RowId::number).filter(|&step| step <= last)
            };
            Box::new(std::iter::successors(Some(0), next).skip(1))
        }
    };
    let mut steps: Vec<usize> = [0].into_iter().chain(changes.take(MAX_STEPS)).collect();
    let note = if steps.len() > MAX_STEPS {
        format!(
            "Only the first {MAX_STEPS} rows that change something are shown, and the last row."
        )
    } else {
        "Rows that change nothing are left out, but for the last.".into()
    };
    steps.push(last);
    steps.dedup();
    (steps, Some(Block::Paragraph(note)))
}

/// The members of S and of G after a step, one on each line.
pub(super) fn boundaries(lesson: &Lesson, step: usize) -> [String; 2] {
    let language = lesson.language();
    let space = lesson.space(step);
    let Some(s) = space.specific() else { return ["empty".into(), "empty".into()] };
    let general = lesson.general(step, MAX_MEMBERS);
    let mut lines: Vec<String> = general.members.iter().map(|g| language.write(g)).collect();
    if !general.complete {
        let all = lesson.general_count(step).get();
        lines.push(all.map_or("and an unknown number more".into(), |all| {
            format!("and {} more", words::exact(&(all - lines.len())))
        }));
    }
    [language.write(s), lines.join("\n")]
}

/// The trace up to step `last`.
pub fn trace(lesson: &Lesson, algorithm: Algorithm, last: usize) -> Vec<Block> {
    let (steps, note) = steps(lesson, algorithm, last);
    let line = |step: usize| {
        let row = match step.checked_sub(1).map(|row| lesson.table.label(RowId::at(row))) {
            None => "start".into(),
            Some(None) => step.to_string(),
            Some(Some(label)) => {
                format!("{step} {}", if label == Label::Positive { "+" } else { "−" })
            }
        };
        match algorithm {
            Algorithm::FindS => vec![row, lesson.language().write(lesson.space(step).find_s())],
            Algorithm::CandidateElimination => [row]
                .into_iter()
                .chain(boundaries(lesson, step))
                .chain([words::known(&lesson.size(step))])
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
