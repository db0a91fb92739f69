//! The few plain words that stand by the picture, for someone who knows none of the terms.

use super::{Headline, Size};
use crate::document::{Algorithm, Document};
use crate::search::{Known, Searcher};
use crate::{Example, Label, Lesson, RowId, Table};

/// What is to be learnt from a table; none until it has labels.
pub fn question(document: &Document, table: &Table, example: Option<&Example>) -> Option<String> {
    let own = || format!("When is {} “{}”?", document.labels().name, document.positive);
    let example = example.map(|example| example.question.into());
    table.has_labels().then(|| example.unwrap_or_else(own))
}

/// What the picture shows, and what a step did to it once it is done. `mark` stands for a hypothesis.
pub fn gist(
    searcher: &dyn Searcher,
    algorithm: Algorithm,
    done: Option<usize>,
    mark: &str,
) -> String {
    let lesson = searcher.lesson();
    let ruled_out = || {
        let row = RowId::at(done?.checked_sub(1)?);
        lesson.table().label(row)?;
        let has_any = !lesson.up_to(row.index()).is_collapsed();
        Some((row, Size::ruled_out_by(searcher, row).filter(|_| has_any)?))
    };
    let what = match (algorithm, done) {
        (Algorithm::FindS, _) => "Find-S holds just one of them, h.".into(),
        (_, Some(0)) => match Size::whole(searcher).get() {
            Some(all) => format!("The rows will test all {all}."),
            None => "The rows will test them all.".into(),
        },
        _ => match ruled_out() {
            Some((row, out)) if out.is(0) => format!("All that were left get row {row} right."),
            Some((row, out)) if out.is(1) => {
                format!("Another guess got row {row} wrong, and is out.")
            }
            Some((row, out)) => format!("Another {out} guesses got row {row} wrong, and are out."),
            None if done.is_some_and(|step| Size::after(searcher, step) == Known::Unavailable) => {
                "Those left were not counted in time.".into()
            }
            None => String::new(),
        },
    };
    format!("{mark} is one guess at the rule. {what}")
}

/// "6 of 973 left"; none under Find-S, which keeps no count.
pub fn tally(searcher: &dyn Searcher, algorithm: Algorithm, step: usize) -> Option<Headline> {
    let of_all = Size::whole(searcher).get().map_or(String::new(), |all| format!("of {all}"));
    (algorithm == Algorithm::CandidateElimination).then(|| match Size::after(searcher, step) {
        Known::Exactly(all) if step == 0 => Headline::new(all.to_string(), "", "guesses"),
        Known::Exactly(left) => Headline::new(left.to_string(), &of_all, "left"),
        Known::Pending => Headline::new("Counting", "what is", "left"),
        Known::Unavailable => Headline::new("An unknown number", "", "left"),
    })
}

/// What to ask a class that sees a row before its effect.
pub fn prompt(lesson: &Lesson, algorithm: Algorithm, row: RowId) -> String {
    let (kept, voters) = match algorithm {
        Algorithm::CandidateElimination => ("S and G", "the hypotheses left"),
        Algorithm::FindS => ("h", "h"),
    };
    let is_empty = algorithm != Algorithm::FindS && lesson.up_to(row.index()).is_collapsed();
    match lesson.table().label(row) {
        _ if is_empty => format!("Can row {row} bring any hypothesis back?"),
        Some(Label::Positive) => format!("Row {row} is positive. What happens to {kept}?"),
        Some(Label::Negative) => format!("Row {row} is negative. What happens to {kept}?"),
        None => format!("What will {voters} say of row {row}?"),
    }
}
