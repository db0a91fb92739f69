//! Feedback and hints for a student who works out a step.

use super::mistake;
use super::numbers::plural;
use crate::document::Algorithm;
use crate::explain::{Explanation, Generalization, Specialization};
use crate::language::{Hypothesis, Language};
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
        let account = super::account(lesson, algorithm, step, || lesson.explain(step, 0));
        return vec![rule.into(), format!("{}.", account.headline)];
    }
    let mut hints = match lesson.explain(step, 6) {
        Explanation::Positive(step) => positive_hints(lesson.language(), &step),
        Explanation::Negative(step) => negative_hints(lesson.language(), &step),
        _ => vec!["This row changes nothing.".into()],
    };
    if let Some(members) = lesson.general_count(step).get() {
        hints.push(format!("The new G has {}.", plural(members, "member", "members")));
    }
    hints
}

fn positive_hints(language: &Language, step: &Generalization) -> Vec<String> {
    let names: Vec<&str> =
        step.gave_way.iter().map(|&index| language.attributes[index].name.as_str()).collect();
    let on_s = if names.is_empty() {
        "S covers it already.".into()
    } else if step.before == Hypothesis::Nothing {
        "S covers nothing yet. What is the least that covers this row?".into()
    } else {
        format!("S fails the row on {}. Loosen just that.", names.join(", "))
    };
    let fell: Vec<String> = step.fell.iter().map(|g| language.write(g)).collect();
    let on_g = if fell.is_empty() {
        "Every member of G covers the row.".into()
    } else {
        format!("G loses {}.", fell.join(", "))
    };
    let rule = format!(
        "Row {} is positive: every hypothesis must cover it. Test S, and each member of G.",
        step.row
    );
    vec![rule, on_s, on_g]
}

fn negative_hints(language: &Language, step: &Specialization) -> Vec<String> {
    let rule = format!(
        "Row {} is negative: no hypothesis may cover it. Test S, and each member of G.",
        step.row
    );
    let split: Vec<String> =
        step.splits.iter().map(|split| language.write(&split.member)).collect();
    let on_g = if split.is_empty() {
        "No member of G covers it.".into()
    } else {
        format!("Replace {}.", split.join(", "))
    };
    let how = "Tighten one constraint at a time, to miss the row and still cover the positive ones. Then drop any that is more specific than another.";
    vec![rule, on_g, how.into()]
}
