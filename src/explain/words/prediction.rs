//! What the version space says of a new row, and of a hypothesis that a user points at.

use super::numbers::{count, listed, plural};
use super::{Account, mistake};
use crate::document::Algorithm;
use crate::language::Hypothesis;
use crate::learn::{LISTED, Lesson, Status, Verdict};
use crate::table::RowId;

/// The verdict on a row after `step`, with its votes: "undecided: 2 say yes, 4 say no".
pub fn prediction(lesson: &Lesson, row: RowId, step: usize) -> String {
    if lesson.space(step).is_collapsed() {
        return "no prediction: no hypothesis is left".into();
    }
    let votes = lesson.predict(row, step);
    let verdict = match votes.verdict {
        Verdict::Positive => "positive",
        Verdict::Negative => "negative",
        Verdict::Undecided => "undecided",
    };
    match votes.counts {
        Some((yes, no)) => format!(
            "{verdict}: {} yes, {} no",
            plural(yes, "says", "say"),
            plural(no, "says", "say")
        ),
        None => format!("{verdict}; the votes are not known"),
    }
}

/// What Find-S says of a row after `step`.
pub fn find_s_verdict(lesson: &Lesson, row: RowId, step: usize) -> &'static str {
    let covers =
        lesson.language().includes(lesson.space(step).find_s(), &lesson.table.instance(row));
    if covers { "Find-S says yes" } else { "Find-S says no" }
}

pub(super) fn unlabelled(lesson: &Lesson, algorithm: Algorithm, row: RowId) -> Account {
    let step = row.index();
    let mut summary =
        "It has no label or is switched off, so it is classified instead. ".to_owned();
    if algorithm == Algorithm::CandidateElimination {
        let votes = lesson.predict(row, step);
        summary += &match (votes.verdict, votes.counts) {
            _ if lesson.space(step).is_collapsed() => {
                "No hypothesis is left, so the version space predicts nothing. ".into()
            }
            (Verdict::Positive, _) => "Every hypothesis left says yes. ".into(),
            (Verdict::Negative, _) => "Every hypothesis left says no. ".into(),
            (_, None) => "The hypotheses left disagree. ".into(),
            (_, Some((yes, no))) => format!(
                "The hypotheses disagree: a + would leave {}, and a − would leave {}. ",
                count(&yes),
                count(&no)
            ),
        };
    }
    Account::plain(
        format!("Row {row} teaches nothing yet"),
        format!("{summary}{}.", find_s_verdict(lesson, row, step)),
        &[1],
    )
}

/// Why no instance splits the version space.
pub fn nothing_to_suggest(lesson: &Lesson, step: usize) -> String {
    let space = lesson.space(step);
    match space.status() {
        Status::Collapsed => "No hypothesis is left, so there is nothing to ask.".into(),
        Status::Converged => "One hypothesis is left, so no row could teach more.".into(),
        Status::Open => {
            let differs = |h: Hypothesis| {
                h.constraints().iter().zip(space.find_s().constraints()).position(|(a, b)| a != b)
            };
            let mut columns: Vec<String> = space
                .just_above_s()
                .filter_map(differs)
                .map(|index| lesson.language().attributes[index].name.clone())
                .collect();
            columns.dedup();
            let needs = if columns.len() == 1 { "needs" } else { "each need" };
            format!(
                "The hypotheses left differ only on values that the table lacks. {} {needs} another value.",
                listed(&columns)
            )
        }
    }
}

/// Whether a hypothesis fits after `step`, or which row ruled it out; and what it covers.
pub fn standing(lesson: &Lesson, h: &Hypothesis, step: usize) -> String {
    let language = lesson.language();
    let table = &lesson.table;
    let fate = table.ruled_out_by(h, step).map_or("Fits the rows so far".into(), |row| {
        format!("Ruled out: it {}", mistake(table, row))
    });
    let instances = plural(language.instance_count(&language.anything()), "instance", "instances");
    format!("{fate}. Covers {} of {instances}.", count(&language.instance_count(h)))
}

/// How a hypothesis compares with S and with G after `step`.
pub fn comparison(lesson: &Lesson, h: &Hypothesis, step: usize) -> String {
    let language = lesson.language();
    let space = lesson.space(step);
    let Some(s) = space.specific() else { return "S and G are empty.".into() };
    let beside_s = match (language.includes(h, s), language.includes(s, h)) {
        (true, true) => "It is S",
        (true, false) => "More general than S",
        (false, true) => "More specific than S",
        (false, false) => "Neither more general nor more specific than S",
    };
    // Some member of G is above it just if it can join S without a collapse, so G need not be listed.
    let below = space.covering(h).specific().is_some();
    let beside_g = match (below, space.contains(h) && space.climb(h) == *h) {
        (_, true) => "a member of G",
        (true, _) => "more specific than a member of G",
        _ => match lesson.general(step, LISTED) {
            general if general.members.iter().any(|g| language.includes(h, g)) => {
                "more general than a member of G"
            }
            general if general.complete || !language.includes(h, s) => {
                "neither more general nor more specific than any member of G"
            }
            _ => "not more specific than any member of G",
        },
    };
    format!("{beside_s}; {beside_g}.")
}
