//! Feedback and hints for a student who works out a step.

use super::mistake;
use super::numbers::plural;
use crate::document::Algorithm;
use crate::explain::Explanation;
use crate::language::Hypothesis;
use crate::learn::Lesson;
use crate::practice::{Judgement, Marking};

/// Why one member of an answer is right or wrong. It does not give the answer away.
pub fn judgement(lesson: &Lesson, judgement: &Judgement) -> String {
    match *judgement {
        Judgement::Right => "right".into(),
        Judgement::WrongOn(row) => mistake(&lesson.table, row),
        Judgement::NotMostGeneral => "fits the rows, but is not the most general".into(),
        Judgement::NotMostSpecific => "fits the rows, but is not the most specific".into(),
    }
}

/// What an answer lacks, if anything.
pub fn missing(marking: &Marking) -> Option<String> {
    match (marking.missing.len(), marking.complete) {
        (0, true) => None,
        // With one member to find and one given, what is wrong with that says it all.
        (1, true) if marking.members.len() == 1 && marking.members[0].1 != Judgement::Right => None,
        (0, false) => Some("G is too large to tell whether one is missing".into()),
        (1, true) => Some("one is missing".into()),
        (some, true) => Some(format!("{some} are missing")),
        (some, false) => Some(format!("at least {} missing", plural(some, "is", "are"))),
    }
}

/// Hints for a step, each telling a little more than the one before.
pub fn hints(lesson: &Lesson, algorithm: Algorithm, step: usize) -> Vec<String> {
    if algorithm == Algorithm::FindS {
        let rule = "Find-S ignores a row that is not positive. For a positive one, it loosens each constraint that the row fails.";
        return vec![
            rule.into(),
            format!(
                "{}.",
                super::account(lesson, algorithm, step, || lesson.explain(step, 0)).headline
            ),
        ];
    }
    let language = lesson.language();
    let those = |members: Vec<&Hypothesis>| {
        members.iter().map(|h| language.write(h)).collect::<Vec<_>>().join(", ")
    };
    let mut hints = match lesson.explain(step, 6) {
        Explanation::Positive(step) => vec![
            format!("Row {} is positive: every hypothesis must cover it. Test S, and each member of G.", step.row),
            match &step.gave_way[..] {
                [] => "S covers it already.".into(),
                _ if step.before == Hypothesis::Nothing => "S covers nothing yet. What is the least that covers this row?".into(),
                changed => {
                    let names: Vec<&str> = changed.iter().map(|&index| language.attributes[index].name.as_str()).collect();
                    format!("S fails the row on {}. Loosen just that.", names.join(", "))
                }
            },
            match &step.fell[..] {
                [] => "Every member of G covers the row.".into(),
                fell => format!("G loses {}.", those(fell.iter().collect())),
            },
        ],
        Explanation::Negative(step) => vec![
            format!("Row {} is negative: no hypothesis may cover it. Test S, and each member of G.", step.row),
            match &step.splits[..] {
                [] => "No member of G covers it.".into(),
                splits => format!("Replace {}.", those(splits.iter().map(|split| &split.member).collect())),
            },
            "Tighten one constraint at a time, to miss the row and still cover the positive ones. Then drop any that is more specific than another.".into(),
        ],
        _ => vec!["This row changes nothing.".into()],
    };
    hints.extend(
        lesson
            .general_count(step)
            .get()
            .map(|members| format!("The new G has {}.", plural(members, "member", "members"))),
    );
    hints
}
