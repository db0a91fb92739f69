//! The kinds of attribute. Each is one [`Domain`]: its values, and the constraints on them.
//!
//! A new kind is a file here, and a variant of [`Kind`], [`Constraint`] and [`Condition`]. The compiler
//! lists the matches that must know of it. A search for `Kind::` finds the few comparisons.

mod range;
mod scale;
mod set;
mod tree;
mod value;

use std::borrow::Cow;
use std::fmt::Debug;
use std::sync::Arc;

use num_bigint::BigUint;
use serde::{Deserialize, Serialize};

use super::Names;
use super::spelling::{Case, is_missing};
use super::{Cell, Condition, Constraint, Declaration, DomainError, Value};
use crate::words::Words;
pub use scale::Grid;
pub(super) use tree::MAX_DEPTH;

/// Which constraints an attribute allows, besides `?`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One value, as in the textbook.
    #[default]
    Value,
    /// A value, or a group above it.
    Tree,
    /// Some of the values.
    Set,
    /// An interval of a grid.
    Range,
}

/// The declared domain, with the values that labelled rows have joined to it: those of a column's
/// `words` whose codes are `seen`.
pub(super) fn domain(
    declared: &Declaration,
    words: &Arc<Words>,
    seen: &[u32],
    case: Case,
) -> Result<Arc<dyn Domain>, DomainError> {
    let listed = declared.listed().filter(|text| !is_missing(text.trim()));
    let names = || Names::of_column(listed, words, seen, case);
    Ok(match declared.kind {
        Kind::Value => Arc::new(value::Values(names())),
        Kind::Tree => Arc::new(tree::Tree::new(names(), declared)?),
        Kind::Set => Arc::new(set::Sets(names())),
        Kind::Range => {
            let seen: Vec<&str> = seen.iter().map(|&code| &words[code]).collect();
            Arc::new(range::Ranges(scale::Scale::new(declared, &seen, case)?))
        }
    })
}

/// One attribute's values, and the lattice of constraints on them, with `?` at its top.
pub(super) trait Domain: Debug + Send + Sync {
    /// How many values an instance can have.
    fn value_count(&self) -> u64;
    fn spell(&self, value: Value) -> Option<Cow<'_, str>>;
    fn find(&self, text: &str) -> Option<Value>;

    /// What a cell holds, whether or not its text is in the domain.
    fn read(&self, text: &str) -> Cell {
        self.find(text).into()
    }

    /// Every value and group, each group just before what it holds, with the number of groups above.
    fn outline(&self) -> Vec<(Value, usize)> {
        values(self.value_count()).map(|value| (value, 0)).collect()
    }

    fn parent(&self, _node: Value) -> Option<Value> {
        None
    }

    fn is_under(&self, node: Value, group: Value) -> bool {
        node == group
    }

    fn grid(&self) -> Option<Grid> {
        None
    }

    /// Whether `wide` is at least as general as `narrow`.
    fn includes(&self, wide: &Constraint, narrow: &Constraint) -> bool;
    /// The strictest constraint that includes both.
    fn join(&self, a: &Constraint, b: &Constraint) -> Constraint;
    /// The loosest constraint that both include, if there is one.
    fn meet(&self, a: &Constraint, b: &Constraint) -> Option<Constraint>;
    /// The strictest constraint that all these values meet.
    fn least(&self, first: Value, rest: &mut dyn Iterator<Item = Option<Value>>) -> Constraint;
    /// The constraints one step more general.
    fn generalizations<'a>(&'a self, constraint: &'a Constraint) -> Constraints<'a>;
    /// The weakest conditions that `value` fails. With `kept`, only those that it holds.
    fn weakest_failed(&self, value: Option<Value>, kept: Option<&Constraint>) -> Vec<Condition>;

    /// Every constraint. There can be very many.
    fn constraints(&self) -> Constraints<'_>;
    fn constraint_count(&self) -> BigUint;
    /// How many steps lie between `?` and a constraint.
    fn depth(&self, constraint: &Constraint) -> u64;
    /// How many constraints each layer of the lattice has, from that of `?` down.
    fn layer_sizes(&self) -> Vec<BigUint>;
    /// The deepest layer that a constraint can be in, or a little more.
    fn layer_bound(&self) -> u64;

    /// The depths, up to that of a constraint of one condition, at which a new layer starts.
    fn layer_steps(&self, constraint: &Constraint) -> Vec<u64> {
        (1..=self.depth(constraint)).collect()
    }

    /// Reads a constraint that is neither `?` nor one value.
    fn parse(&self, _text: &str) -> Option<Constraint> {
        None
    }
}

pub(super) type Constraints<'a> = Box<dyn Iterator<Item = Constraint> + 'a>;

fn values(count: u64) -> impl Iterator<Item = Value> {
    (0..count).map(Value)
}
