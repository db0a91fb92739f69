//! Hypotheses as the textbook writes them: `⟨Sunny, Warm, ?, Strong, ?, ?⟩`.

use std::borrow::Cow;

use super::{Attribute, Constraint, Hypothesis, Kind, Language, Value};
use crate::HypothesisSpace;
use crate::syntax::{self, QUOTES};

/// Past this many attributes a row of `?` cannot be read, so constraints are named instead.
const MAX_POSITIONAL: usize = 8;
/// A set of more values than this is written by what it leaves out, if that is shorter.
const MAX_LISTED: u64 = 4;
/// A set of names is written with this many, and then a count of the rest.
const MAX_WRITTEN: usize = 1_000;
/// A brief text has this many conjunctions of an OR, or as many as have so many constraints.
const MAX_BRIEF: usize = 12;
const MAX_BRIEF_CONSTRAINTS: usize = 240;

/// A constraint in plain values, for programs.
#[derive(Clone, Debug, PartialEq, serde::Serialize)]
#[serde(untagged)]
pub enum Form<'a> {
    /// `?`, a value or a group.
    Word(Cow<'a, str>),
    /// The members of a set.
    Set(Vec<String>),
    /// A range.
    Range {
        /// Its first point.
        min: String,
        /// Its last point.
        max: String,
    },
}

impl Attribute {
    /// A constraint in plain values.
    pub fn form(&self, constraint: &Constraint) -> Form<'_> {
        match *constraint {
            Constraint::Any => Form::Word("?".into()),
            Constraint::Is(value) if self.kind == Kind::Set => Form::Set(vec![self.spell(value)]),
            Constraint::Is(node) | Constraint::Under(node) => {
                Form::Word(self.domain.spell(node).unwrap_or("?".into()))
            }
            Constraint::Between(low, high) => {
                Form::Range { min: self.spell(low), max: self.spell(high) }
            }
            Constraint::Except(_) => {
                Form::Set(self.accepted(constraint).map(|value| self.spell(value)).collect())
            }
        }
    }

    /// A constraint as it stands in a hypothesis: `Sunny`, `{Sunny, Rainy}`, `4 ≤ x ≤ 6`.
    pub fn write(&self, constraint: &Constraint) -> String {
        self.write_within(constraint, MAX_WRITTEN)
    }

    /// The same with the `most` first values of a set.
    fn write_within(&self, constraint: &Constraint, most: usize) -> String {
        let name = isolated(&self.name);
        let spell = |value| isolated(&self.guarded(self.spell(value)));
        let braced = |values: &mut dyn Iterator<Item = Value>| {
            let mut names: Vec<String> = values.take(most).map(spell).collect();
            names.extend(left_out(values.count()));
            if names.len() == 1 { names.concat() } else { format!("{{{}}}", names.join(", ")) }
        };
        match *constraint {
            Constraint::Any => "?".into(),
            Constraint::Is(node) | Constraint::Under(node) => spell(node),
            Constraint::Except(ref others)
                if self.value_count().saturating_sub(others.len() as u64)
                    > MAX_LISTED.max(others.len() as u64) =>
            {
                format!("not {}", braced(&mut others.iter().copied()))
            }
            Constraint::Except(_) => braced(&mut self.accepted(constraint)),
            Constraint::Between(low, high) if low == high => format!("{name} = {}", spell(low)),
            Constraint::Between(low, high) if low.0 == 0 => format!("{name} ≤ {}", spell(high)),
            Constraint::Between(low, high) if high == self.last() => {
                format!("{name} ≥ {}", spell(low))
            }
            Constraint::Between(low, high) => format!("{} ≤ {name} ≤ {}", spell(low), spell(high)),
        }
    }

    /// A value in quotes if, bare, it could be read as something else: `Yes, often` beside `Yes`.
    fn guarded(&self, value: String) -> String {
        let starts_as_another =
            value.match_indices(", ").any(|(at, _)| self.parse(&value[..at]).is_ok());
        let is_loose = |node: &syntax::Node| {
            node.is_word() && node.text().starts_with(QUOTES)
                || node.is_stray() && !"()[]<".contains(node.text())
        };
        let may_be_loose = value.contains(|c: char| !c.is_alphanumeric() && !" .-_".contains(c));
        let has_loose_end = may_be_loose
            && syntax::parse(&value).ok().is_none_or(|nodes| nodes.iter().any(is_loose));
        if starts_as_another || has_loose_end { syntax::quote(&value) } else { value }
    }

    /// A constraint with its column's name: `Sky = Sunny`.
    pub(crate) fn write_named(&self, constraint: &Constraint) -> String {
        self.named(self.write(constraint))
    }

    fn named(&self, written: String) -> String {
        match self.kind {
            Kind::Range => written,
            Kind::Value | Kind::Tree | Kind::Set => format!("{} = {written}", isolated(&self.name)),
        }
    }
}

impl Language {
    /// A hypothesis in the textbook's notation or, in a wide table, by its named constraints.
    pub fn write(&self, h: &Hypothesis) -> String {
        self.lines(h, usize::MAX, MAX_WRITTEN).concat()
    }

    /// The same, but an OR of very many conjunctions ends in a count of those left out.
    pub fn write_briefly(&self, h: &Hypothesis) -> String {
        self.write_lines(h, MAX_BRIEF).concat()
    }

    /// The start of a hypothesis, with about `most` constraints and as many values in each set, and
    /// counts of the rest.
    pub fn write_within(&self, h: &Hypothesis, most: usize) -> String {
        self.lines(
            h,
            (most / self.attributes.len()).max(self.terms.most().min(3)),
            most.min(MAX_WRITTEN),
        )
        .concat()
    }

    /// The brief text with each conjunction on a line of its own, in no more than `most` lines.
    pub fn write_lines(&self, h: &Hypothesis, most: usize) -> Vec<String> {
        let brief = (MAX_BRIEF_CONSTRAINTS / self.attributes.len()).max(3);
        self.lines(h, most.min(brief), MAX_WRITTEN)
    }

    /// No more than `most` lines, each with no more than so many `parts`.
    fn lines(&self, h: &Hypothesis, most: usize, parts: usize) -> Vec<String> {
        let conjunction = |h: &Hypothesis| format!("⟨{}⟩", self.written_parts(h, parts).join(", "));
        let terms = match h.conjunctions() {
            [] if h.is_negated() => return vec![conjunction(&self.most_general())],
            [] => return vec![conjunction(&Hypothesis::Nothing)],
            terms => terms,
        };
        let shown = if terms.len() > most { most.saturating_sub(1) } else { terms.len() };
        let mut lines: Vec<String> = terms[..shown].iter().map(conjunction).collect();
        lines.extend(left_out(terms.len() - shown));
        let (open, close) = match (h.is_negated(), terms.len()) {
            (false, _) => ("", ""),
            (true, 1) => ("¬", ""),
            (true, _) => ("¬(", ")"),
        };
        let last = lines.len().saturating_sub(1);
        let line = |(n, line): (usize, String)| {
            let (before, after) =
                (if n == 0 { open } else { "∨ " }, if n == last { close } else { " " });
            format!("{before}{line}{after}")
        };
        lines.into_iter().enumerate().map(line).collect()
    }

    /// A hypothesis's first constraints, with `∅` in place of the others.
    pub fn write_start(&self, h: &Hypothesis, reached: usize) -> String {
        let start = self.parts(h).take(reached).map(|(attribute, c)| attribute.write(c));
        let mut parts: Vec<String> = start.collect();
        if self.attributes.len() > MAX_POSITIONAL {
            parts.drain(..parts.len().saturating_sub(MAX_POSITIONAL));
            let cut = if reached > MAX_POSITIONAL { "…, " } else { "" };
            return format!("⟨{cut}{}, ∅, …⟩", parts.join(", "));
        }
        parts.resize(self.attributes.len(), "∅".into());
        format!("⟨{}⟩", parts.join(", "))
    }

    /// How many constraints do not end within the first so many bytes of what [`Self::write`] gives.
    pub fn constraints_past(&self, h: &Hypothesis, bytes: usize) -> usize {
        let mut end = 0;
        let mut past = 0;
        for term in h.conjunctions() {
            end += '⟨'.len_utf8();
            for part in self.written_parts(term, MAX_WRITTEN) {
                end += part.len() + ", ".len();
                past += usize::from(end > bytes);
            }
            end += "⟩ ∨ ".len() - ", ".len();
        }
        past
    }

    fn written_parts(&self, h: &Hypothesis, most: usize) -> Vec<String> {
        let width = self.attributes.len();
        match h {
            Hypothesis::Nothing if width > MAX_POSITIONAL => vec!["∅, …, ∅".into()],
            Hypothesis::Nothing => vec!["∅".into(); width],
            _ if width <= MAX_POSITIONAL => {
                self.parts(h).map(|(attribute, c)| attribute.write_within(c, most)).collect()
            }
            _ if *h == self.most_general() => vec!["?, …, ?".into()],
            _ => {
                let mut asked = self.parts(h).filter(|(_, c)| **c != Constraint::Any);
                let first =
                    asked.by_ref().take(most).map(|(a, c)| a.named(a.write_within(c, most)));
                let mut parts: Vec<String> = first.collect();
                parts.extend(left_out(asked.count()));
                parts
            }
        }
    }

    /// A boundary as a set of hypotheses.
    pub fn write_set(&self, members: &[Hypothesis]) -> String {
        format!("{{{}}}", members.iter().map(|h| self.write(h)).collect::<Vec<_>>().join(", "))
    }

    /// The first word of a name such as `AirTemp`, unless another name starts with it too.
    fn short_name<'a>(&self, name: &'a str) -> &'a str {
        let mut pairs = name.char_indices().skip(1).zip(name.chars());
        let end = pairs.find(|&((at, c), before)| {
            at > 2 && before.is_lowercase() && (c.is_uppercase() || c == ' ' || c == '_')
        });
        let word = end.map_or(name, |((at, _), _)| &name[..at]);
        if self.attributes.iter().filter(|other| other.name.starts_with(word)).count() == 1 {
            word
        } else {
            name
        }
    }

    /// The constraints other than `?`, each as short as is clear: a shared value names its column.
    pub fn terms(&self, h: &Hypothesis) -> Vec<String> {
        let term = |(attribute, constraint): (&Attribute, &Constraint)| {
            let text = attribute.write(constraint);
            let shared =
                self.attributes.iter().filter(|other| other.find(&text).is_some()).nth(1).is_some();
            let wordless = !text.chars().any(char::is_alphabetic)
                || matches!(text.to_ascii_lowercase().as_str(), "yes" | "no" | "true" | "false");
            let is_unclear = shared || wordless || self.attributes.len() > MAX_POSITIONAL;
            // A range has its attribute's name in it already.
            if is_unclear && attribute.kind != Kind::Range {
                format!("{}: {text}", isolated(self.short_name(&attribute.name)))
            } else {
                text
            }
        };
        self.parts(h).filter(|(_, constraint)| **constraint != Constraint::Any).map(term).collect()
    }
}

/// What ends a list that is cut short.
fn left_out(more: usize) -> Option<String> {
    (more > 0).then(|| format!("… ({more} more)"))
}

/// Fences off right-to-left text, which would otherwise swap places with its neighbours.
pub(crate) fn isolated(text: &str) -> String {
    let right_to_left =
        |c| matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if !text.is_ascii() && text.contains(right_to_left) {
        format!("\u{2068}{text}\u{2069}")
    } else {
        text.to_owned()
    }
}
