//! What a hypothesis may be, and what that choice buys.

use super::Size;
use super::numbers::count;
use crate::search::{self, Known, Question, Searcher, Subspace};
use crate::{Decided, Terms, Unlisted};

/// What a hypothesis is.
pub fn hypothesis_is(terms: Terms) -> &'static str {
    match terms {
        Terms::One => {
            "A hypothesis has one constraint for each attribute, and ? accepts any value."
        }
        Terms::Two => {
            "Here a hypothesis is an OR (∨) of up to two conjunctions. Each has one constraint for each attribute, and ? accepts any value."
        }
        Terms::Three => {
            "Here a hypothesis is an OR (∨) of up to three conjunctions. Each has one constraint for each attribute, and ? accepts any value."
        }
        Terms::Any => {
            "Here any set of instances is a hypothesis. It is written as an OR (∨) of those that it covers, or with ¬ before those that it does not."
        }
    }
}

/// What one bias makes of the rows so far. A count that is out of reach is called unknown.
#[derive(Clone, Debug, PartialEq)]
pub struct BiasRow {
    /// The bias.
    pub terms: Terms,
    /// Its counts, under [`BIAS_COLUMNS`].
    pub counts: [String; 3],
}

/// The names of the counts that compare biases.
pub const BIAS_COLUMNS: [&str; 3] = ["In all", "Left", "Unseen instances decided"];

/// Every bias side by side, after a step.
pub fn biases(searcher: &dyn Searcher, step: usize) -> Vec<BiasRow> {
    let lesson = searcher.lesson();
    let (sightings, all) = (lesson.sightings(), lesson.language().all_instances());
    let seen = sightings.complete_count(step);
    let unseen = &all - seen;
    let under = |terms, question: Question| {
        if terms == lesson.language().bias() {
            question
        } else {
            Question::Under(terms, question.into())
        }
    };
    let counts = |terms| {
        let size = |step| {
            search::count(searcher, &under(terms, Question::Size(Subspace::whole(step))))
                .map(Size::Count)
        };
        let none = || Known::Exactly(Size::Count(0_u8.into()));
        let [whole, left] = match terms {
            Terms::Any if !sightings.are_complete() => {
                return ["needs every value", "–", "–"].map(String::from);
            }
            Terms::Any if sightings.contradict(step) => {
                [Known::Exactly(Size::power(all.clone())), none()]
            }
            Terms::Any => [&all, &unseen].map(|free| Known::Exactly(Size::power(free.clone()))),
            _ if terms == lesson.language().bias() => {
                [Size::whole(searcher), Size::after(searcher, step)]
            }
            _ => [0, step].map(size),
        };
        if left == none() {
            return [whole.to_string(), left.to_string(), "–".into()];
        }
        // The rows themselves are always decided.
        let decided = if terms == Terms::Any {
            none()
        } else {
            search::verdicts(searcher, &under(terms, Question::Verdicts(step))).map(|verdicts| {
                let Decided { positive, negative, .. } = Decided::of(&verdicts);
                Size::Count((positive + negative).saturating_sub(seen).into())
            })
        };
        let decided = match decided {
            Known::Exactly(decided) => format!("{decided} of {}", count(&unseen)),
            unknown => unknown.to_string(),
        };
        [whole.to_string(), left.to_string(), decided]
    };
    Terms::ALL.into_iter().map(|terms| BiasRow { terms, counts: counts(terms) }).collect()
}

/// What is said of the smallest OR that fits, and on the button that chooses it.
pub fn wider_bias(terms: Terms) -> [&'static str; 2] {
    match terms {
        Terms::One => ["One conjunction fits every row in use.", "Use one conjunction"],
        Terms::Two => ["An OR of two conjunctions fits every row in use.", "Use an OR of two"],
        Terms::Three => [
            "An OR of three conjunctions fits every row in use, and no smaller one does.",
            "Use an OR of three",
        ],
        Terms::Any => [
            "No OR of up to three conjunctions fits every row in use. Some concept does.",
            "Allow any concept",
        ],
    }
}

/// Why a step has no boundaries to show.
pub fn unlisted(searcher: &dyn Searcher, since: Unlisted) -> String {
    if searcher.is_pending(&Question::Run) {
        format!("S and G grow large at row {}. They are being listed…", since.0)
    } else {
        since.to_string()
    }
}
