//! The steps of Find-S in words, attribute by attribute.

use super::elimination::line;
use super::{Account, Line, Phase, Sign};
use crate::language::{Constraint, Hypothesis};
use crate::learn::Lesson;
use crate::table::{Label, RowId, Table};

pub(super) fn start(lesson: &Lesson) -> Account {
    let summary = "Find-S keeps one hypothesis, h: a guess at the concept with one constraint for each column. \
        Each positive row loosens h just enough to cover it, that is, for the row to meet every constraint.";
    let lines =
        vec![line(lesson, Sign::JoinsS, &Hypothesis::Nothing, "h: ∅ accepts nothing".into(), None)];
    Account {
        lines,
        ..Account::plain("Find-S starts from the most specific hypothesis".into(), summary, &[0])
    }
}

pub(super) fn step(lesson: &Lesson, row: RowId) -> Account {
    let table = &lesson.table;
    let [before, after] =
        [row.index(), row.number()].map(|step| lesson.space(step).find_s().clone());
    let warning = table.first_covered(&after, table.negatives(row.number())).map_or(String::new(), |negative| {
        format!(" But h covers negative row {negative}, and Find-S cannot notice: no hypothesis fits all these rows.")
    });
    if table.label(row) == Some(Label::Negative) {
        let lines = vec![line(lesson, Sign::Note, &after, "h stays".into(), None)];
        let summary = format!("Find-S learns from positive rows only.{warning}");
        return Account {
            lines,
            ..Account::plain(format!("Row {row} is negative: ignored"), summary, &[2])
        };
    }
    let (headline, summary) = if before == after {
        (format!("Row {row} is positive: nothing changes"), "h covers it already.")
    } else {
        (
            format!("Row {row} is positive: h gets more general"),
            "Each constraint that the row fails is loosened just enough.",
        )
    };
    let mut account = Account::plain(headline, format!("{summary}{warning}"), &[]);
    for (index, constraint) in after.constraints().iter().enumerate() {
        let (line, phase) =
            attribute_step(table, row, index, before.constraints().get(index), constraint);
        account.lines.push(line);
        account.phases.push(phase);
    }
    account
}

/// What a positive row does to one constraint, which was `∅` if it was none.
fn attribute_step(
    table: &Table,
    row: RowId,
    index: usize,
    was: Option<&Constraint>,
    is: &Constraint,
) -> (Line, Phase) {
    let attribute = &table.language.attributes[index];
    let old = was.map_or("∅".into(), |was| attribute.write(was));
    let new = attribute.write(is);
    let (sign, text, deed, code) = if was == Some(is) {
        (Sign::Note, new, format!("meets {old}, so that stays"), 4)
    } else {
        (Sign::JoinsS, format!("{old} → {new}"), format!("fails {old}, so that becomes {new}"), 5)
    };
    let cell = table.value(row, index).map_or("no value".into(), |value| attribute.spell(value));
    let note = Line::note(format!("{}: {text}", attribute.name), index);
    let line = Line { sign, remark: format!("row {row} has {cell}"), row: Some(row), ..note };
    let summary = format!("Row {row} has {cell}, which {deed}");
    (line, Phase { title: attribute.name.clone(), summary, code: vec![3, code] })
}
