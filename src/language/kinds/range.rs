//! Attributes whose constraint is an interval of a [`Scale`].

use std::borrow::Cow;

use num_bigint::BigUint;

use super::scale::{Grid, Scale};
use super::{Constraints, Domain, values};
use crate::language::Condition::{AtLeast, AtMost};
use crate::language::Constraint::Between;
use crate::language::cuts::{MAX_SPAN, unbracketed};
use crate::language::{Cell, Condition, Constraint, Number, Value};
use crate::syntax::unquoted;

#[derive(Debug)]
pub(super) struct Ranges(pub Scale);

impl Ranges {
    /// The first and the last point of a constraint. `?` is the whole scale.
    fn ends(&self, constraint: &Constraint) -> (Value, Value) {
        if let Between(low, high) = *constraint { (low, high) } else { (Value(0), self.0.last()) }
    }

    fn between(&self, low: Value, high: Value) -> Constraint {
        Constraint::between(low, high, self.0.len)
    }
}

impl Domain for Ranges {
    fn value_count(&self) -> u64 {
        self.0.len
    }

    fn spell(&self, value: Value) -> Option<Cow<'_, str>> {
        (value.0 < self.0.len).then(|| self.0.name(value).into())
    }

    fn find(&self, text: &str) -> Option<Value> {
        self.0.find(text)
    }

    fn read(&self, text: &str) -> Cell {
        match self
            .find(text)
            .map(|point| (point, point))
            .or_else(|| self.0.around(Number::parse(text)?))
        {
            Some((below, above)) if below == above => Cell::Value(below),
            Some((below, above)) => Cell::Between(below, above),
            None => Cell::Missing,
        }
    }

    fn grid(&self) -> Option<Grid> {
        self.0.grid()
    }

    fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        let ((low, high), (from, to)) = (self.ends(wide), self.ends(narrow));
        low <= from && to <= high
    }

    fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        let (a, b) = (self.ends(a), self.ends(b));
        self.between(a.0.min(b.0), a.1.max(b.1))
    }

    fn meet(&self, a: &Constraint, b: &Constraint) -> Option<Constraint> {
        let (a, b) = (self.ends(a), self.ends(b));
        let (low, high) = (a.0.max(b.0), a.1.min(b.1));
        (low <= high).then(|| self.between(low, high))
    }

    fn least(&self, first: Value, rest: &mut dyn Iterator<Item = Option<Value>>) -> Constraint {
        let (mut low, mut high) = (first, first);
        for value in rest {
            let Some(value) = value else { return Constraint::Any };
            (low, high) = (low.min(value), high.max(value));
        }
        self.between(low, high)
    }

    fn generalizations(&self, constraint: &Constraint) -> Constraints<'_> {
        let (low, high) = self.ends(constraint);
        let lower = (low.0 > 0).then(|| self.between(Value(low.0 - 1), high));
        let higher = (high < self.0.last()).then(|| self.between(low, Value(high.0 + 1)));
        Box::new(lower.into_iter().chain(higher))
    }

    fn weakest_failed(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Condition> {
        // A missing value fails even the bounds that leave out only the scale's two ends.
        let last = self.0.last();
        let (above, below) = value.map_or((Value(0), last), |value| (value, value));
        let (low, high) = kept.map_or((last, Value(0)), |kept| self.ends(kept));
        let at_least = (above < low).then(|| AtLeast(Value(above.0 + 1)));
        let at_most = (below > high).then(|| AtMost(Value(below.0 - 1)));
        at_least.into_iter().chain(at_most).collect()
    }

    fn constraints(&self) -> Constraints<'_> {
        let points = self.0.len.max(1);
        let from =
            move |low: Value| (low.0..points).map(move |high| self.between(low, Value(high)));
        Box::new(values(points).flat_map(from))
    }

    fn constraint_count(&self) -> BigUint {
        let points = self.0.len.max(1);
        BigUint::from(points) * (points + 1) / 2_u8
    }

    fn depth(&self, constraint: &Constraint) -> u64 {
        let (low, high) = self.ends(constraint);
        low.0.saturating_add(self.0.last().0.saturating_sub(high.0))
    }

    /// An interval's layer is the number of landmarks outside it. Each pair of stretches, one for
    /// the interval's first point and one for its last, therefore falls into one layer.
    fn layer_sizes(&self) -> Vec<BigUint> {
        /// Adjacent points with the same numbers of landmarks below and above them.
        struct Stretch {
            points: u128,
            below: usize,
            above: usize,
        }
        let marks = self.0.landmarks.len();
        let (mut stretches, mut start) = (Vec::new(), 0);
        for (below, mark) in self.0.landmarks.iter().enumerate() {
            let above = marks - below;
            stretches.push(Stretch { points: (mark.0 - start).into(), below, above });
            stretches.push(Stretch { points: 1, below, above: above - 1 });
            start = mark.0 + 1;
        }
        let points = (self.0.len.max(1) - start).into();
        stretches.push(Stretch { points, below: marks, above: 0 });

        let mut sizes = vec![0; marks + 1];
        for (index, first) in stretches.iter().enumerate() {
            sizes[first.below + first.above] += first.points * (first.points + 1) / 2;
            for last in &stretches[index + 1..] {
                sizes[first.below + last.above] += first.points * last.points;
            }
        }
        sizes.into_iter().map(BigUint::from).collect()
    }

    fn layer_bound(&self) -> u64 {
        self.0.landmarks.len() as u64
    }

    fn layer_steps(&self, constraint: &Constraint) -> Vec<u64> {
        let (low, high) = self.ends(constraint);
        let marks = self.0.landmarks.iter();
        let below = marks.clone().take_while(|&&mark| mark < low).map(|mark| mark.0 + 1);
        let above = marks.rev().take_while(|&&mark| mark > high).map(|mark| self.0.len - mark.0);
        below.chain(above).collect()
    }

    /// `4..6`, `[4, 6]` or `≤ 6`.
    fn parse(&self, text: &str) -> Option<Constraint> {
        let point = |text: &str| self.find(text.trim()).or_else(|| self.find(&unquoted(text)));
        let bound =
            |signs: [&str; 2]| point(signs.iter().find_map(|sign| text.strip_prefix(sign))?);
        let ends = |text: &str, dots: &str| {
            let mut places = text.match_indices(dots).take(MAX_SPAN);
            places.find_map(|(at, _)| point(&text[..at]).zip(point(&text[at + dots.len()..])))
        };
        let dotted = |text| ["..", "–", " to "].into_iter().find_map(|dots| ends(text, dots));
        let (low, high) = (bound(["≤", "<="]).map(|high| (Value(0), high)))
            .or_else(|| bound(["≥", ">="]).map(|low| (low, self.0.last())))
            .or_else(|| dotted(text))
            .or_else(|| unbracketed(text).and_then(|text| dotted(text).or(ends(text, ","))))?;
        (low <= high).then(|| self.between(low, high))
    }
}
