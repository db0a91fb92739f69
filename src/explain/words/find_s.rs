//! The steps of Find-S in words, attribute by attribute.

use super::elimination::line;
use super::{Account, Line, Phase, Sign};
use crate::language::Hypothesis;
use crate::learn::Lesson;
use crate::table::{Label, RowId};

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
    for (index, (attribute, constraint)) in table.language.parts(&after).enumerate() {
        let was = before.constraints().get(index);
        let old = was.map_or("∅".into(), |was| attribute.write(was));
        let new = attribute.write(constraint);
        let cell =
            table.value(row, index).map_or("no value".into(), |value| attribute.spell(value));
        let (sign, text, deed, code) = if was == Some(constraint) {
            (Sign::Note, new.clone(), format!("meets {old}, so that stays"), 4)
        } else {
            (
                Sign::JoinsS,
                format!("{old} → {new}"),
                format!("fails {old}, so that becomes {new}"),
                5,
            )
        };
        let name = &attribute.name;
        let remark = format!("row {row} has {cell}");
        account.lines.push(Line {
            sign,
            remark,
            row: Some(row),
            ..Line::note(format!("{name}: {text}"), index)
        });
        account.phases.push(Phase {
            title: name.clone(),
            summary: format!("Row {row} has {cell}, which {deed}"),
            code: vec![3, code],
        });
    }
    account
}
