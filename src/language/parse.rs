//! Reads one hypothesis from what stands between its brackets: `Sunny, ?, ?`, `'sunny' '?' '?'` or
//! `Sky = Sunny ∧ Wind = Weak`.

use serde::{Deserialize, Serialize};

use super::cuts::{Cuts, MAX_SPAN, unbracketed};
use super::spelling::{Case, tidy};
use super::{Attribute, Constraint, Hypothesis, Kind, Language};
use crate::syntax::{Node, items, span, trimmed, unquoted};
use crate::{HypothesisSpace, SyntaxError};

const ANY: [&str; 5] = ["?", "*", "∗", "⊤", "any"];
const NOTHING: [&str; 12] = ["∅", "ø", "φ", "ϕ", "⌀", "⊥", "0", "phi", "null", "none", "%", "{}"];
/// What parts constraints. The textbook's own comes first, since `1,5` may be one value.
const SEPARATORS: [&[&str]; 2] =
    [&[", "], &[",", ";", "，", "；", "、", "∧", "^", "&&", "&", " and ", " AND "]];
/// What follows an attribute's name.
const SIGNS: [&str; 7] = ["==", "=", ":", "≤", "≥", "<", ">"];

/// Why a text is not a hypothesis.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error("“{text}” is not a constraint on {attribute}. Write ?, ∅ or one of its values")]
    Unknown { text: String, attribute: String },
    #[error(
        "“{text}” does not have {wanted} constraints. Write one for each attribute, between commas"
    )]
    Length { text: String, wanted: usize },
    #[error("“{0}” is not given in the answer. Write out its members")]
    NotGiven(String),
    #[error("“{text}” has too many conjunctions. Here an OR has at most {most}")]
    Terms { text: String, most: usize },
    #[error("“{0}” has a ¬, which only “any concept” allows. Write an OR of conjunctions")]
    Negated(String),
    #[error("“{0}” has a ¬ inside an OR. Put brackets round all that the ¬ applies to")]
    NotInOr(String),
    #[error(
        "An OR can be read with up to {0} conjunctions that cover several instances. Write the rows, or ¬ and the rows"
    )]
    Overlapping(usize),
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
}

/// A constraint, or none for `∅`.
type Slot = Option<Constraint>;

impl Language {
    /// The hypothesis that these nodes spell, if they spell one.
    pub(super) fn hypothesis(&self, nodes: &[Node]) -> Option<Hypothesis> {
        let nodes = trimmed(nodes, "\n\t,;");
        let cuts = || SEPARATORS.into_iter().map(|separators| Cuts::among(nodes, separators));
        (cuts().find_map(|cuts| self.positional(&cuts)))
            .or_else(|| self.positional(&Cuts::at_spaces(nodes)))
            .or_else(|| self.abbreviated(nodes))
            .or_else(|| cuts().find_map(|cuts| self.named(nodes, &cuts)))
            .map(|h| self.as_meant(h))
    }

    /// Why these nodes spell no hypothesis.
    pub(super) fn fault(&self, nodes: &[Node]) -> NotationError {
        let items = items(nodes);
        let fault = |(attribute, item): (&Attribute, &&[Node])| attribute.parse(span(item)).err();
        let unknown = self.attributes.iter().zip(&items).find_map(fault);
        let wanted = self.attributes.len();
        let length = || NotationError::Length { text: tidy(span(nodes)).into(), wanted };
        unknown.filter(|_| items.len() == wanted).unwrap_or_else(length)
    }

    /// `Sunny, ?, Strong`: one constraint for each attribute.
    fn positional(&self, cuts: &Cuts) -> Option<Hypothesis> {
        let slots = cuts
            .read(Some(self.attributes.len()), |index, text| self.attributes[index].slot(text))?;
        Some(slots.into_iter().collect::<Option<_>>().map_or(Hypothesis::Nothing, Hypothesis::All))
    }

    /// `?, …, ?` or `∅, …, ∅`.
    fn abbreviated(&self, nodes: &[Node]) -> Option<Hypothesis> {
        let (dots, signs): (Vec<_>, Vec<_>) =
            items(nodes).into_iter().map(span).partition(|text| matches!(*text, "…" | "..."));
        if dots.is_empty() || signs.is_empty() {
            None
        } else if signs.iter().all(|sign| is_any(sign)) {
            Some(self.most_general())
        } else {
            signs.into_iter().all(is_nothing).then_some(Hypothesis::Nothing)
        }
    }

    /// `Hungry = Yes, Bar = No`: the constraints other than `?`, by name.
    fn named(&self, nodes: &[Node], cuts: &Cuts) -> Option<Hypothesis> {
        if !SIGNS.iter().any(|sign| span(nodes).contains(sign)) {
            return None;
        }
        let keys: Vec<String> = self.attributes.iter().map(|a| Case::Ignore.key(&a.name)).collect();
        let read = |text: &str| {
            clauses(text).find_map(|(name, bounds)| {
                let key = Case::Ignore.key(&unquoted(name));
                let mut alike = (0..keys.len()).filter(|&index| keys[index] == key);
                let exact = alike.clone().find(|&index| self.attributes[index].name == name.trim());
                let index = exact.or_else(|| alike.next())?;
                Some((index, self.attributes[index].bounded(bounds)?))
            })
        };
        // `(a = 1) ∧ (b = 2)` is one hypothesis, and `(a = 1), (b = 2)` is two, as it is with “and”.
        let is_conjunction = !nodes.iter().any(|node| node.is(",;") || node.text() == "and");
        let slots = cuts.read(None, |_, text| {
            read(text).or_else(|| read(unbracketed(text).filter(|_| is_conjunction)?))
        })?;
        let narrowed = slots.into_iter().try_fold(self.most_general(), |h, (index, slot)| {
            let both = self.attributes[index].meet(&h.constraints()[index], &slot?)?;
            Some(h.with(index, both))
        });
        Some(narrowed.unwrap_or(Hypothesis::Nothing))
    }
}

/// What a clause says beside its attribute's name.
#[derive(Clone, Copy)]
enum Bounds<'a> {
    /// `Sunny` or `≥ 4`.
    After(&'a str),
    /// The ends of `4 ≤ x ≤ 6`.
    Around(&'a str, &'a str),
}

/// Each way to take a text as a name and its bounds. Names and values may hold signs too.
fn clauses(text: &str) -> impl Iterator<Item = (&str, Bounds<'_>)> {
    let cut = |text, signs: &'static [&'static str]| {
        let places =
            signs.iter().flat_map(move |sign| str::match_indices(text, sign).take(MAX_SPAN));
        places.map(move |(at, sign)| (&text[..at], sign, &text[at + sign.len()..]))
    };
    let after = cut(text, &SIGNS).map(move |(name, sign, rest)| {
        let is_bound = !matches!(sign, "==" | "=" | ":");
        (name, Bounds::After(if is_bound { &text[name.len()..] } else { rest }))
    });
    let around = cut(text, &["≤", "<="]).flat_map(move |(low, _, rest)| {
        cut(rest, &["≤", "<="]).map(move |(name, _, high)| (name, Bounds::Around(low, high)))
    });
    after.chain(around)
}

pub(super) fn is_any(text: &str) -> bool {
    ANY.contains(&Case::Ignore.key(&unquoted(text)).as_str())
}

pub(super) fn is_nothing(text: &str) -> bool {
    NOTHING.contains(&Case::Ignore.key(&unquoted(text)).as_str())
}

/// A value without the emphasis, the code marks or NumPy's `np.str_(…)` round it.
fn unwrapped(text: &str) -> &str {
    let typed = || text.strip_prefix("np.")?.split_once('(')?.1.strip_suffix(')');
    let marked = |mark| text.strip_prefix(mark)?.strip_suffix(mark).filter(|text| !text.is_empty());
    typed().or_else(|| ["**", "*", "`", "$"].into_iter().find_map(marked)).unwrap_or(text)
}

impl Attribute {
    /// Reads one constraint; none for `∅`.
    pub fn parse(&self, text: &str) -> Result<Option<Constraint>, NotationError> {
        self.slot(&tidy(text)).ok_or_else(|| NotationError::Unknown {
            text: unquoted(text).into(),
            attribute: self.name.clone(),
        })
    }

    /// A constraint with or without this attribute's name.
    fn slot(&self, text: &str) -> Option<Slot> {
        self.unnamed(text).or_else(|| {
            let text = unquoted(text);
            let is_own = |name| Case::Ignore.same(name, &self.name);
            clauses(&text).filter(|(name, _)| is_own(name)).find_map(|(_, said)| self.bounded(said))
        })
    }

    /// `Sunny`, `?`, `∅`, or whatever else the attribute's kind can say. A value comes first, so
    /// `*` and `0` are signs only where they are no values.
    fn unnamed(&self, text: &str) -> Option<Slot> {
        let bare = unquoted(unwrapped(text));
        match self.find(text).or_else(|| self.find(&bare)) {
            Some(value) => Some(Some(self.exactly(Some(value)))),
            None if is_any(&bare) => Some(Some(Constraint::Any)),
            None if is_nothing(&bare) => Some(None),
            None => self.domain.parse(&tidy(&bare)).map(Some),
        }
    }

    fn bounded(&self, bounds: Bounds) -> Option<Slot> {
        let point = |text: &str| self.find(text.trim()).or_else(|| self.find(&unquoted(text)));
        match bounds {
            Bounds::After(text) => self.unnamed(text.trim()),
            Bounds::Around(low, high) => {
                let (low, high) = (point(low)?, point(high)?);
                (self.kind == Kind::Range && low <= high).then(|| Some(self.between(low, high)))
            }
        }
    }

    /// What two constraints both accept; none if they contradict each other.
    fn meet(&self, a: &Constraint, b: &Constraint) -> Slot {
        match (a, b) {
            (Constraint::Any, other) | (other, Constraint::Any) => Some(other.clone()),
            _ => self.domain.meet(a, b),
        }
    }
}
