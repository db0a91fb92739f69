//! What a hypothesis asks of one attribute, and which of two constraints is the more general.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::attribute::Domain;
use super::{Attribute, Kind, Test, Value};

/// One attribute's part of a hypothesis. Each has one form: the whole grid or set is `Any`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Constraint {
    /// This value or, for a group, any value under it.
    Under(Value),
    /// Any value but these, which are in order.
    Except(Vec<Value>),
    /// Any point from the first to the second.
    Between(Value, Value),
    /// `?`, which alone accepts a missing value.
    Any,
}

use Constraint::{Any, Between, Except, Under};

impl Attribute {
    /// Whether a value, or a missing one, meets a constraint.
    #[inline(always)]
    pub fn accepts(&self, constraint: &Constraint, value: Option<Value>) -> bool {
        match (constraint, value) {
            (Any, _) => true,
            (_, None) => false,
            (&Under(group), Some(value)) => self.is_under(value, group),
            (Except(others), Some(value)) => others.binary_search(&value).is_err(),
            (&Between(low, high), Some(value)) => low <= value && value <= high,
        }
    }

    #[inline(always)]
    pub(super) fn is_under(&self, node: Value, group: Value) -> bool {
        node == group
            || self.kind == Kind::Tree
                && matches!(&self.domain, Domain::Tree(tree) if tree.is_under(node, group))
    }

    /// Whether `wide` is at least as general as `narrow`.
    pub fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        match (wide, narrow) {
            (Any, _) => true,
            (&Under(group), &Under(node)) => self.is_under(node, group),
            (Except(few), Except(many)) => {
                few.iter().all(|value| many.binary_search(value).is_ok())
            }
            (Between(low, high), Between(from, to)) => low <= from && to <= high,
            _ => false,
        }
    }

    /// The strictest constraint that a value meets.
    pub fn exactly(&self, value: Option<Value>) -> Constraint {
        match (value, &self.domain) {
            (None, _) => Any,
            (Some(value), Domain::Tree(_)) => Under(value),
            (Some(value), Domain::Set(_)) => except(self.values().filter(|&other| other != value)),
            (Some(value), Domain::Range(_)) => self.between(value, value),
        }
    }

    /// The strictest constraint that includes both.
    pub fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        match (a, b, &self.domain) {
            (&Under(a), &Under(b), Domain::Tree(tree)) => {
                tree.lineage(a).find(|&group| tree.is_under(b, group)).map_or(Any, Under)
            }
            (Except(a), Except(b), _) => {
                except(a.iter().copied().filter(|value| b.binary_search(value).is_ok()))
            }
            (&Between(a, b), &Between(c, d), _) => self.between(a.min(c), b.max(d)),
            _ => Any,
        }
    }

    /// The strictest constraint that all these values meet; none if there are none.
    pub fn least(&self, mut values: impl Iterator<Item = Option<Value>>) -> Option<Constraint> {
        let first = values.next()?;
        if let Domain::Set(_) = self.domain {
            // In one pass, since loosening a large set value by value would copy it each time.
            let members: Option<FxHashSet<Value>> = values.chain([first]).collect();
            return Some(members.map_or(Any, |members| {
                except(self.values().filter(|value| !members.contains(value)))
            }));
        }
        let mut least = self.exactly(first);
        for value in values {
            if matches!(least, Any) {
                break;
            } else if !self.accepts(&least, value) {
                least = self.join(&least, &self.exactly(value));
            }
        }
        Some(least)
    }

    /// The constraints one step more general: each has one of its strongest tests weakened.
    pub fn generalizations<'a>(
        &'a self,
        constraint: &'a Constraint,
    ) -> impl Iterator<Item = Constraint> {
        self.tests(constraint).into_iter().map(move |test| match (test, constraint) {
            (Test::Under(node), _) => self.parent(node).map_or(Any, Under),
            (Test::Not(value), Except(others)) => {
                except(others.iter().copied().filter(|&other| other != value))
            }
            (Test::AtLeast(low), &Between(_, high)) => self.between(Value(low.0 - 1), high),
            (Test::AtMost(high), &Between(low, _)) => self.between(low, Value(high.0 + 1)),
            _ => Any,
        })
    }

    /// The range from `low` to `high`.
    pub fn between(&self, low: Value, high: Value) -> Constraint {
        if low.0 == 0 && high == self.last() { Any } else { Between(low, high) }
    }

    /// The last value of the domain.
    pub fn last(&self) -> Value {
        Value(self.value_count().saturating_sub(1))
    }

    /// Some value that meets a constraint; none if the attribute has no values.
    pub fn example(&self, constraint: &Constraint) -> Option<Value> {
        match *constraint {
            Between(low, _) => Some(low),
            _ => self.values().find(|&value| self.accepts(constraint, Some(value))),
        }
    }
}

pub(super) fn except(others: impl Iterator<Item = Value>) -> Constraint {
    let others: Vec<Value> = others.collect();
    if others.is_empty() { Any } else { Except(others) }
}
