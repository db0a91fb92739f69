//! Attributes whose constraint is a set of values, kept as the values that it leaves out.

use std::borrow::Cow;

use num_bigint::BigUint;

use super::{Constraints, Domain, values};
use crate::language::Constraint::{Any, Except};
use crate::language::Names;
use crate::language::cuts::{Cuts, unbracketed};
use crate::language::{Condition, Constraint, Value};
use crate::syntax::unquoted;

#[derive(Debug)]
pub(super) struct Sets(pub Names);

/// The values that a constraint leaves out, in order. `?` leaves out none.
fn left_out(constraint: &Constraint) -> &[Value] {
    if let Except(others) = constraint { others } else { &[] }
}

fn leaves_out(constraint: &Constraint, value: &Value) -> bool {
    left_out(constraint).binary_search(value).is_ok()
}

fn except(others: impl Iterator<Item = Value>) -> Constraint {
    let others: Vec<Value> = others.collect();
    if others.is_empty() { Any } else { Except(others) }
}

impl Domain for Sets {
    fn value_count(&self) -> u64 {
        self.0.len() as u64
    }

    fn spell(&self, value: Value) -> Option<Cow<'_, str>> {
        self.0.get(value.index()).map(Cow::from)
    }

    fn find(&self, text: &str) -> Option<Value> {
        self.0.find(text).map(Value::at)
    }

    fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool {
        left_out(wide).iter().all(|value| leaves_out(narrow, value))
    }

    fn join(&self, a: &Constraint, b: &Constraint) -> Constraint {
        except(left_out(a).iter().copied().filter(|value| leaves_out(b, value)))
    }

    fn meet(&self, a: &Constraint, b: &Constraint) -> Option<Constraint> {
        let mut others = [left_out(a), left_out(b)].concat();
        others.sort();
        others.dedup();
        let leaves_some = others.is_empty() || (others.len() as u64) < self.value_count();
        leaves_some.then(|| except(others.into_iter()))
    }

    fn least(&self, first: Value, rest: &mut dyn Iterator<Item = Option<Value>>) -> Constraint {
        let mut is_member = vec![false; self.0.len()];
        for value in rest.chain([Some(first)]) {
            match value.and_then(|value| is_member.get_mut(value.index())) {
                Some(is_member) => *is_member = true,
                None => return Any,
            }
        }
        except(values(self.value_count()).filter(|value| !is_member[value.index()]))
    }

    fn generalizations<'a>(&'a self, constraint: &'a Constraint) -> Constraints<'a> {
        let others = left_out(constraint);
        let with = move |taken| except(others.iter().filter(move |&other| other != taken).copied());
        Box::new(others.iter().map(with))
    }

    fn weakest_failed(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Condition> {
        let is_kept = |value: &Value| kept.is_none_or(|kept| leaves_out(kept, value));
        match value {
            _ if self.value_count() < 2 => Vec::new(),
            Some(value) => Some(value).filter(is_kept).map(Condition::Not).into_iter().collect(),
            None => values(self.value_count()).filter(is_kept).map(Condition::Not).collect(),
        }
    }

    fn constraints(&self) -> Constraints<'_> {
        // Each bit of a number says whether to leave out one value. All of them cannot be.
        let all_out = u64::MAX >> 64_u64.saturating_sub(self.value_count().max(1));
        let values = || values(self.value_count().min(64));
        Box::new((0..all_out).map(move |out| except(values().filter(|v| out >> v.0 & 1 == 1))))
    }

    fn constraint_count(&self) -> BigUint {
        (BigUint::from(1_u8) << self.value_count().max(1)) - 1_u8
    }

    fn depth(&self, constraint: &Constraint) -> u64 {
        left_out(constraint).len() as u64
    }

    /// The binomial coefficients, but for the last.
    fn layer_sizes(&self) -> Vec<BigUint> {
        let mut ways = vec![BigUint::from(1_u8)];
        for out in 1..self.value_count() {
            ways.push(&ways[ways.len() - 1] * (self.value_count() - out + 1) / out);
        }
        ways
    }

    fn layer_bound(&self) -> u64 {
        self.value_count().saturating_sub(1)
    }

    /// `{Sunny, Rainy}`, `Sunny or Rainy` or `not Cloudy`.
    fn parse(&self, text: &str) -> Option<Constraint> {
        let (negated, text) = text.strip_prefix("not ").map_or((false, text), |rest| (true, rest));
        let word = |text: &str| self.find(text).or_else(|| self.find(&unquoted(text)));
        let list = unbracketed(text.trim()).unwrap_or(text);
        // A value may be `Tea or coffee`, so the plainest separators are tried first.
        let separators: [&[&str]; 2] = [&[", "], &[",", "|", "∨", " or "]];
        let listed = |separators| Cuts::at(list, separators).read(None, |_, text| word(text));
        let named = word(text)
            .map(|only| vec![only])
            .or_else(|| separators.into_iter().find_map(listed))?;
        let others = values(self.value_count()).filter(|value| named.contains(value) == negated);
        self.meet(&except(others), &Any)
    }
}
