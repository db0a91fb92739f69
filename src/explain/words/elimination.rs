//! The steps of Candidate Elimination in words.

use num_bigint::BigUint;
use num_traits::Zero;

use super::numbers::{count, listed, plural};
use super::{Account, Line, Phase, Sign, mistake};
use crate::explain::phase::{DROP, PROPOSE, PRUNE};
use crate::explain::{Fate, Generalization, Specialization};
use crate::language::Hypothesis;
use crate::learn::{Lesson, Status};
use crate::table::RowId;

/// A summary names this many of the constraints that gave way.
const NAMED: usize = 4;
/// A hypothesis of more bytes than this is too long to compare with another by eye.
const LONG: usize = 160;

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

fn more_members(more: &Option<BigUint>, deed: &str) -> Option<Line> {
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
    lines.extend(more_members(&step.more, "miss it"));

    let mut summary = "Only hypotheses that cover it can stay.".to_owned();
    if let Some((was, is)) = lesson.size(row.index()).get().zip(lesson.size(row.number()).get()) {
        summary += &format!(" That rules out {}.", count(&(was - is)));
    }
    if *before != Hypothesis::Nothing {
        let change = |&index: &usize| {
            let attribute = &lesson.language().attributes[index];
            format!(
                "{} gives way to {}",
                attribute.write_named(&before.constraints()[index]),
                attribute.write(&after.constraints()[index])
            )
        };
        let mut changes: Vec<String> = step.gave_way.iter().take(NAMED).map(change).collect();
        changes.extend(
            step.gave_way
                .len()
                .checked_sub(NAMED + 1)
                .map(|more| plural(more + 1, "more loosens", "more loosen")),
        );
        summary += &format!(" In S, {}", listed(&changes));
        summary += if summary.ends_with('?') { " (any value)." } else { "." };
    }
    let effect = match step.covers_negative {
        Some(_) => "the version space collapses",
        None if step.fell.is_empty() => "S gets more general",
        None => "S loosens, G loses members",
    };
    let summaries = [
        "The row is positive, so whatever misses it is wrong. Test S and each member of G against it.",
        "Drop what misses the row. A member of G cannot be mended: anything more general covers a negative row.",
        "Loosen S just enough to cover the row.",
        "Keep the new S only if it covers no negative row, that is, if a member of G is more general.",
    ];
    let account = Account::plain(
        format!("Row {row} is positive: {effect}"),
        summary + ending(lesson, row),
        &[],
    );
    Account { lines, phases: phases(2, summaries), ..account }
}

/// A specialization of `member`. Beside a long member, only what it adds is written.
fn candidate(lesson: &Lesson, member: &Hypothesis, h: &Hypothesis, fate: &Fate) -> Line {
    let language = lesson.language();
    let mut own = match *fate {
        Fate::Joins => line(lesson, Sign::JoinsG, h, "joins G".into(), None),
        Fate::MissesPositive(positive) => failing(lesson, Sign::Rejected, h, positive),
        Fate::Redundant(ref g) => {
            line(lesson, Sign::Rejected, h, format!("redundant beside {}", language.write(g)), None)
        }
    };
    let added = language.parts(h).zip(member.constraints()).find(|((_, new), old)| new != old);
    if let Some(((attribute, constraint), _)) = added.filter(|_| own.text.len() > LONG) {
        own.text = format!("the same, with {}", attribute.write_named(constraint));
    }
    own
}

pub(super) fn negative(lesson: &Lesson, step: &Specialization) -> Account {
    let (row, language) = (step.row, lesson.language());
    let covering = step.more.as_ref().map(|more| more + step.splits.len());
    if lesson.space(row.index()).covering(&lesson.table.instance(row)).is_collapsed() {
        let summary = "No member of G covers it, so nothing more specific does either.";
        return Account::plain(format!("Row {row} is negative: nothing changes"), summary, &[6]);
    }
    let mut lines: Vec<Line> =
        step.fallen_s.iter().map(|s| failing(lesson, Sign::DropsS, s, row)).collect();
    for split in &step.splits {
        lines.push(failing(lesson, Sign::DropsG, &split.member, row));
        lines.extend(
            split.candidates.iter().map(|(h, fate)| candidate(lesson, &split.member, h, fate)),
        );
        lines.extend((split.more > 0).then(|| {
            Line::note(
                plural(
                    split.more,
                    "more specialization, not shown",
                    "more specializations, not shown",
                ),
                PROPOSE,
            )
        }));
    }
    lines.extend(more_members(&step.more, "cover it"));

    let fates = || step.splits.iter().flat_map(|split| &split.candidates).map(|(_, fate)| fate);
    let (who, their) = match (&step.splits[..], &covering) {
        ([only], Some(all)) if *all == 1_u8.into() => {
            let member = Some(language.write(&only.member)).filter(|member| member.len() <= LONG);
            (format!("{} covers it.", member.as_deref().unwrap_or("One member of G")), "its")
        }
        (_, Some(all)) => (format!("{} members of G cover it.", count(all)), "their"),
        (_, None) => ("Members of G cover it.".into(), "their"),
    };
    let all_shown = step.more.as_ref().is_some_and(Zero::is_zero)
        && step.splits.iter().all(|split| split.more == 0);
    let (effect, outcome) =
        match (fates().count(), fates().filter(|fate| **fate == Fate::Joins).count()) {
            _ if step.fallen_s.is_some() => (
                "the version space collapses",
                "So does S, and with it every hypothesis that was left.".into(),
            ),
            _ if !all_shown => (
                "G gets more specific",
                "Each gives way to its smallest specializations that miss the row.".into(),
            ),
            (1, joins) => (
                "G gets more specific",
                format!(
                    "Its one smallest specialization that misses the row {} G.",
                    if joins == 1 { "joins" } else { "stays out of" }
                ),
            ),
            (all, 0) => (
                "G loses members",
                format!("None of {their} {all} smallest specializations can join G."),
            ),
            (all, joins) => (
                "G gets more specific",
                format!(
                    "Of {their} {all} smallest specializations that miss the row, {} G.",
                    plural(joins, "joins", "join")
                ),
            ),
        };
    let summaries = [
        "The row is negative, so whatever covers it is wrong. Test S and each member of G against it.",
        "Drop what covers the row.",
        "For each member dropped from G, tighten one constraint just enough to miss the row, in every possible way.",
        "Keep the candidates that cover all positive rows and are no more specific than another member of G.",
    ];
    let account = Account::plain(
        format!("Row {row} is negative: {effect}"),
        format!("{who} {outcome}{}", ending(lesson, row)),
        &[],
    );
    Account { lines, phases: phases(6, summaries), ..account }
}
