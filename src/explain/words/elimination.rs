//! The steps of Candidate Elimination in words.

use num_bigint::BigUint;
use num_traits::Zero;

use super::numbers::{count, listed, plural};
use super::{Account, Line, Phase, Sign, mistake};
use crate::explain::phase::{DROP, PROPOSE, PRUNE};
use crate::explain::{Fate, Generalization, Specialization, Split};
use crate::language::Hypothesis;
use crate::learn::{Lesson, Status};
use crate::table::RowId;

/// A summary names this many of the constraints that gave way.
const NAMED: usize = 4;
/// A hypothesis of more bytes than this is too long to compare with another by eye.
const LONG: usize = 160;

const POSITIVE_PHASES: [&str; 4] = [
    "The row is positive, so whatever misses it is wrong. Test S and each member of G against it.",
    "Drop what misses the row. A member of G cannot be mended: anything more general covers a negative row.",
    "Loosen S just enough to cover the row.",
    "Keep the new S only if it covers no negative row, that is, if a member of G is more general.",
];
const NEGATIVE_PHASES: [&str; 4] = [
    "The row is negative, so whatever covers it is wrong. Test S and each member of G against it.",
    "Drop what covers the row.",
    "For each member dropped from G, tighten one constraint just enough to miss the row, in every possible way.",
    "Keep the candidates that cover all positive rows and are no more specific than another member of G.",
];

pub(super) fn line(
    lesson: &Lesson,
    sign: Sign,
    h: &Hypothesis,
    remark: String,
    row: Option<RowId>,
) -> Line {
    let phases =
        if matches!(sign, Sign::DropsS | Sign::DropsG) { (DROP, DROP) } else { (PROPOSE, PRUNE) };
    Line {
        sign,
        hypothesis: Some(h.clone()),
        text: lesson.language().write(h),
        remark,
        row,
        phases,
    }
}

fn failing(lesson: &Lesson, sign: Sign, h: &Hypothesis, row: RowId) -> Line {
    line(lesson, sign, h, mistake(&lesson.table, row), Some(row))
}

fn phases(first_line: usize, summaries: [&str; 4]) -> Vec<Phase> {
    let titles =
        ["Test the row", "Drop", "Propose", "Prune"].into_iter().zip(summaries).zip(first_line..);
    titles
        .map(|((title, summary), line)| Phase {
            title: title.into(),
            summary: summary.into(),
            code: vec![line],
        })
        .collect()
}

fn more_members(more: Option<&BigUint>, deed: &str) -> Option<Line> {
    let text = match more {
        Some(more) if more.is_zero() => return None,
        Some(more) => format!(
            "{} of G that {deed}, not shown",
            plural(more.clone(), "more member", "more members")
        ),
        None => format!("How many more members of G {deed} is not known"),
    };
    Some(Line::note(text, DROP))
}

fn ending(lesson: &Lesson, row: RowId) -> &'static str {
    match lesson.space(row.number()).status() {
        Status::Converged => " S and G have met: one hypothesis is left.",
        _ => "",
    }
}

pub(super) fn start(lesson: &Lesson) -> Account {
    let summary = "A hypothesis is a guess at the concept, with one constraint for each column. \
        It covers the rows that meet all its constraints. Those that fit lie between two boundaries.";
    let lines = vec![
        line(
            lesson,
            Sign::JoinsG,
            &lesson.language().anything(),
            "G, the most general: ? accepts anything".into(),
            None,
        ),
        line(
            lesson,
            Sign::JoinsS,
            &Hypothesis::Nothing,
            "S, the most specific: ∅ accepts nothing".into(),
            None,
        ),
    ];
    Account {
        lines,
        ..Account::plain("Before any row, every hypothesis fits".into(), summary, &[0])
    }
}

pub(super) fn too_late(lesson: &Lesson, row: RowId) -> Account {
    let since = lesson.conflict().map_or(row, |conflict| conflict.at);
    Account::plain(
        format!("Row {row} changes nothing"),
        format!("No hypothesis has been left since row {since}."),
        &[1],
    )
}

pub(super) fn positive(lesson: &Lesson, step: &Generalization) -> Account {
    let &Generalization { row, ref before, ref after, .. } = step;
    if before == after {
        let summary = "S covers it already, and so does everything more general.";
        let lines =
            vec![line(lesson, Sign::Note, before, format!("covers row {row}, stays"), Some(row))];
        return Account {
            lines,
            ..Account::plain(format!("Row {row} is positive: nothing changes"), summary, &[2])
        };
    }
    let mut lines = vec![failing(lesson, Sign::DropsS, before, row)];
    lines.push(match step.covers_negative {
        Some(negative) => failing(lesson, Sign::Rejected, after, negative),
        None => line(lesson, Sign::JoinsS, after, "the least that covers it".into(), Some(row)),
    });
    lines.extend(step.fell.iter().map(|g| failing(lesson, Sign::DropsG, g, row)));
    lines.extend(more_members(step.more.as_ref(), "miss it"));

    let mut summary = "Only hypotheses that cover it can stay.".to_owned();
    if let Some((was, is)) = lesson.size(row.index()).get().zip(lesson.size(row.number()).get()) {
        summary += &format!(" That rules out {}.", count(&(was - is)));
    }
    if *before != Hypothesis::Nothing {
        summary += &what_gave_way(lesson, step);
    }
    let effect = match step.covers_negative {
        Some(_) => "the version space collapses",
        None if step.fell.is_empty() => "S gets more general",
        None => "S loosens, G loses members",
    };
    let headline = format!("Row {row} is positive: {effect}");
    let account = Account::plain(headline, summary + ending(lesson, row), &[]);
    Account { lines, phases: phases(2, POSITIVE_PHASES), ..account }
}

fn what_gave_way(lesson: &Lesson, step: &Generalization) -> String {
    let change = |&index: &usize| {
        let attribute = &lesson.language().attributes[index];
        let old = attribute.write_named(&step.before.constraints()[index]);
        format!("{old} gives way to {}", attribute.write(&step.after.constraints()[index]))
    };
    let mut changes: Vec<String> = step.gave_way.iter().take(NAMED).map(change).collect();
    if step.gave_way.len() > NAMED {
        changes.push(plural(step.gave_way.len() - NAMED, "more loosens", "more loosen"));
    }
    let changes = listed(&changes);
    format!(" In S, {changes}{}.", if changes.ends_with('?') { " (any value)" } else { "" })
}

/// A specialization of a member of G. Beside a `long` member, only what it adds is written.
fn candidate(lesson: &Lesson, h: &Hypothesis, fate: &Fate, long: Option<&Hypothesis>) -> Line {
    let language = lesson.language();
    let (sign, remark, row) = match *fate {
        Fate::Joins => (Sign::JoinsG, "joins G".into(), None),
        Fate::MissesPositive(row) => (Sign::Rejected, mistake(&lesson.table, row), Some(row)),
        Fate::Redundant(ref g) => {
            (Sign::Rejected, format!("redundant beside {}", language.write(g)), None)
        }
    };
    let old = long.map_or(&[][..], Hypothesis::constraints);
    let text = match language.parts(h).zip(old).find(|((_, new), old)| new != old) {
        Some(((attribute, added), _)) => format!("the same, with {}", attribute.write_named(added)),
        None => language.write(h),
    };
    Line { sign, hypothesis: Some(h.clone()), text, remark, row, phases: (PROPOSE, PRUNE) }
}

pub(super) fn negative(lesson: &Lesson, step: &Specialization) -> Account {
    let row = step.row;
    if lesson.space(row.index()).covering(&lesson.table.instance(row)).is_collapsed() {
        let summary = "No member of G covers it, so nothing more specific does either.";
        return Account::plain(format!("Row {row} is negative: nothing changes"), summary, &[6]);
    }
    let mut lines: Vec<Line> =
        step.fallen_s.iter().map(|s| failing(lesson, Sign::DropsS, s, row)).collect();
    for Split { member, candidates, more } in &step.splits {
        let dropped = failing(lesson, Sign::DropsG, member, row);
        let long = (dropped.text.len() > LONG).then_some(member);
        lines.push(dropped);
        lines.extend(candidates.iter().map(|(h, fate)| candidate(lesson, h, fate, long)));
        if *more > 0 {
            let more = plural(*more, "more specialization", "more specializations");
            lines.push(Line::note(format!("{more}, not shown"), PROPOSE));
        }
    }
    lines.extend(more_members(step.more.as_ref(), "cover it"));
    let (effect, outcome) = outcome(step);
    let summary = format!("{} {outcome}{}", who_covers(lesson, step), ending(lesson, row));
    let account = Account::plain(format!("Row {row} is negative: {effect}"), summary, &[]);
    Account { lines, phases: phases(6, NEGATIVE_PHASES), ..account }
}

fn who_covers(lesson: &Lesson, step: &Specialization) -> String {
    match (&step.splits[..], &step.more) {
        ([only], Some(more)) if more.is_zero() => {
            let member = lesson.language().write(&only.member);
            format!("{} covers it.", if member.len() <= LONG { &member } else { "One member of G" })
        }
        (splits, Some(more)) => format!("{} members of G cover it.", count(&(more + splits.len()))),
        (_, None) => "Members of G cover it.".into(),
    }
}

/// What a negative row comes to: in a few words, and in a sentence.
fn outcome(step: &Specialization) -> (&'static str, String) {
    const NARROWS: &str = "G gets more specific";
    if step.fallen_s.is_some() {
        let sentence = "So does S, and with it every hypothesis that was left.";
        return ("the version space collapses", sentence.into());
    }
    let all_shown = step.more.as_ref().is_some_and(Zero::is_zero)
        && step.splits.iter().all(|split| split.more == 0);
    if !all_shown {
        return (
            NARROWS,
            "Each gives way to its smallest specializations that miss the row.".into(),
        );
    }
    let fates = || step.splits.iter().flat_map(|split| &split.candidates).map(|(_, fate)| fate);
    let their = if step.splits.len() == 1 { "its" } else { "their" };
    let only = "Its one smallest specialization that misses the row";
    match (fates().count(), fates().filter(|fate| **fate == Fate::Joins).count()) {
        (1, 0) => ("G loses a member", format!("{only} stays out of G.")),
        (1, _) => (NARROWS, format!("{only} joins G.")),
        (all, 0) => (
            "G loses members",
            format!("None of {their} {all} smallest specializations can join G."),
        ),
        (all, joins) => {
            let joins = plural(joins, "joins", "join");
            (
                NARROWS,
                format!("Of {their} {all} smallest specializations that miss the row, {joins} G."),
            )
        }
    }
}
