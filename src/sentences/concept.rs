//! A true concept, the game of guessing it, and the order of the rows, in words.

use num_bigint::BigUint;

use super::mistake;
use super::numbers::{count, plural};
use crate::document::Progress;
use crate::search::{Known, Searcher};
use crate::{Hypothesis, Order, Table};

/// How many rows have been asked about in a game, which gives the first for nothing.
pub fn questions_asked(table: &Table) -> usize {
    let steps = table.steps();
    (table.positives(steps).len() + table.negatives(steps).len()).saturating_sub(1)
}

/// What the concept is and does or, in a game, how that stands.
pub fn concept(searcher: &dyn Searcher, concept: &Hypothesis, game: Option<Progress>) -> String {
    let lesson = searcher.lesson();
    let written = lesson.language().write(concept);
    let questions = |asked: BigUint| plural(asked, "question", "questions");
    let end = match game {
        None => {
            let table = lesson.table();
            let against = table
                .first_mistake(concept, table.steps())
                .map(|row| format!(" It {}.", mistake(table, row)));
            return format!(
                "The concept {written} labels each new row.{}",
                against.unwrap_or_default()
            );
        }
        Some(Progress::Playing) => {
            return match questions_asked(lesson.table()) {
                0 => "A hidden concept covers row 1. Add a row to ask about it.".into(),
                asked => format!("The concept is hidden. {} so far.", questions(asked.into())),
            };
        }
        Some(Progress::Won(asked)) => {
            format!("Right: it is {written}. You took {}.", questions(asked.into()))
        }
        Some(Progress::GivenUp) => format!("It was {written}."),
    };
    match searcher.questions_needed(concept) {
        Known::Exactly(needed) => {
            format!("{end} The suggested rows would have needed {}.", count(&needed))
        }
        Known::Pending | Known::Unavailable => end,
    }
}

/// What stands under the trace.
pub fn boundary_total(total: &Known<BigUint>) -> String {
    match total {
        Known::Exactly(total) => {
            format!("Over these rows, the members of S and G add up to {}.", count(total))
        }
        Known::Pending => "Adding up the members of S and G…".into(),
        Known::Unavailable => "What the members of S and G add up to is unknown.".into(),
    }
}

/// What has come of the search for an order. `present` is the total of the order that the rows had.
pub fn reordered(found: &Order, present: Option<&BigUint>) -> String {
    let (total, doubt) =
        (count(&found.total), if found.best { "" } else { " A better one may exist." });
    match present {
        Some(present) if *present <= found.total => {
            let none = if found.best { "No order is better" } else { "No better order was found" };
            format!("{none}: the members of S and G add up to {}.", count(present))
        }
        Some(present) => {
            format!(
                "In this order the members of S and G at all steps add up to {total}, and not {}.{doubt}",
                count(present)
            )
        }
        None => format!("In this order the members of S and G add up to {total}.{doubt}"),
    }
}
