//! What a hypothesis asks of one attribute.

use std::iter::empty;

use serde::{Deserialize, Serialize};

use super::{Attribute, Cell, Kind, Value};

/// One attribute's part of a hypothesis. Each has one form: the whole grid or set is `Any`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Constraint {
    /// This value.
    Is(Value),
    /// In a tree, this value or any value under this group.
    Under(Value),
    /// In a set, any value but these, which are in order.
    Except(Vec<Value>),
    /// In a range, any point from the first to the second.
    Between(Value, Value),
    /// `?`, which alone accepts a missing value.
    Any,
}

use Constraint::{Any, Between, Except, Is, Under};

impl Constraint {
    /// The range from `low` to `high`, on a scale of so many points.
    pub(super) fn between(low: Value, high: Value, points: u64) -> Constraint {
        if low.0 == 0 && high.0 == points.saturating_sub(1) { Any } else { Between(low, high) }
    }
}

impl Attribute {
    /// Whether a value, or a missing one, meets a constraint. The loops over all rows ask this, so
    /// it is worked out here and not by a call to the domain.
    #[inline(always)]
    pub fn accepts(&self, constraint: &Constraint, value: Option<Value>) -> bool {
        let Some(value) = value else { return matches!(constraint, Any) };
        match *constraint {
            Is(only) => value == only,
            Under(group) => self.domain.is_under(value, group),
            Except(ref others) => others.binary_search(&value).is_err(),
            Between(low, high) => low <= value && value <= high,
            Any => true,
        }
    }

    /// Whether a constraint is one of this attribute's own.
    pub(super) fn allows(&self, constraint: &Constraint) -> bool {
        let has = |value: Value| value.0 < self.value_count;
        match *constraint {
            Is(value) => self.kind == Kind::Value && has(value),
            Under(node) => self.kind == Kind::Tree && self.domain.spell(node).is_some(),
            Except(ref others) => {
                self.kind == Kind::Set
                    && others.last().is_some_and(|&last| has(last))
                    && self.domain.meet(constraint, &Any).as_ref() == Some(constraint)
            }
            Between(low, high) => {
                self.kind == Kind::Range
                    && low <= high
                    && has(high)
                    && self.between(low, high) != Any
            }
            Any => true,
        }
    }

    /// Whether `wide` is at least as general as `narrow`.
    #[inline]
    pub(crate) fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        matches!(wide, Any) || self.domain.includes(wide, narrow)
    }

    /// The strictest constraint that includes both.
    pub(crate) fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        self.domain.join(a, b)
    }

    /// The strictest constraint that all these values meet; none if there are none.
    pub fn least(&self, mut values: impl Iterator<Item = Option<Value>>) -> Option<Constraint> {
        Some(values.next()?.map_or(Any, |first| self.domain.least(first, &mut values)))
    }

    /// The strictest constraint that a cell meets.
    pub(crate) fn exactly(&self, cell: impl Into<Cell>) -> Constraint {
        match cell.into() {
            Cell::Missing => Any,
            Cell::Value(value) => self.domain.least(value, &mut empty()),
            Cell::Between(low, high) => self.between(low, high),
        }
    }

    /// The range from `low` to `high`.
    pub fn between(&self, low: Value, high: Value) -> Constraint {
        Constraint::between(low, high, self.value_count)
    }

    /// Some value that meets a constraint; none if the attribute has no values.
    pub(crate) fn example(&self, constraint: &Constraint) -> Option<Value> {
        match *constraint {
            Is(value) | Between(value, _) => Some(value),
            Under(_) | Except(_) | Any => self.accepted(constraint).next(),
        }
    }

    /// The values that a constraint accepts but, of a range, only the two ends, which stand for all.
    pub(crate) fn extremes<'a>(
        &'a self,
        constraint: &'a Constraint,
    ) -> Box<dyn Iterator<Item = Value> + 'a> {
        match *constraint {
            Is(value) => Box::new([value].into_iter()),
            Between(low, high) => Box::new([low, high].into_iter()),
            Any if self.kind == Kind::Range => Box::new([Value(0), self.last()].into_iter()),
            Under(_) | Except(_) | Any => Box::new(self.accepted(constraint)),
        }
    }

    /// The constraints that are one step looser.
    pub(crate) fn generalizations<'a>(
        &'a self,
        constraint: &'a Constraint,
    ) -> impl Iterator<Item = Constraint> {
        self.domain.generalizations(constraint)
    }

    /// The values that meet a constraint.
    pub(crate) fn accepted(&self, constraint: &Constraint) -> impl Iterator<Item = Value> {
        // What a set leaves out is in order too, and can be long.
        let mut left_out =
            if let Except(others) = constraint { &others[..] } else { &[] }.iter().peekable();
        self.values().filter(move |&value| match constraint {
            Except(_) => left_out.next_if_eq(&&value).is_none(),
            _ => self.accepts(constraint, Some(value)),
        })
    }
}
