//! An attribute: a name and the values that it can take.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::kinds::{Domain, domain};
use super::spelling::Case;
use super::{Declaration, DomainError, Grid, Kind};
use crate::words::Words;

/// A value of one attribute, by its place in the domain. In a tree it may also be a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Value(pub u64);

impl Value {
    pub(crate) fn at(index: usize) -> Self {
        Value(index as u64)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A column as the learner sees it.
#[derive(Clone, Debug)]
pub struct Attribute {
    /// The column's name.
    pub name: String,
    /// Which constraints it allows.
    pub kind: Kind,
    pub(super) domain: Arc<dyn Domain>,
    pub(super) value_count: u64,
}

impl Attribute {
    /// The declared attribute, with those of a column's `words` whose codes are `seen` joined to its domain.
    pub(crate) fn new(
        name: &str,
        declared: &Declaration,
        words: &Arc<Words>,
        seen: &[u32],
        case: Case,
    ) -> Result<Self, DomainError> {
        let domain = domain(declared, words, seen, case)?;
        let value_count = domain.value_count();
        Ok(Attribute { name: name.to_owned(), kind: declared.kind, domain, value_count })
    }

    /// How many values an instance can have here.
    pub fn value_count(&self) -> u64 {
        self.value_count
    }

    /// The values that an instance can have. A long grid has very many.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        (0..self.value_count).map(Value)
    }

    /// The last of them.
    pub fn last(&self) -> Value {
        Value(self.value_count.saturating_sub(1))
    }

    /// The values and groups, each group just before what it holds, with the number of groups above.
    pub fn outline(&self) -> Vec<(Value, usize)> {
        self.domain.outline()
    }

    /// The group right above a value or group.
    pub fn parent(&self, node: Value) -> Option<Value> {
        self.domain.parent(node)
    }

    /// The even grid of a range that has one.
    pub fn grid(&self) -> Option<Grid> {
        self.domain.grid()
    }

    /// A declaration with all its present values, so that it keeps them whatever the rows are.
    pub fn held(&self, declared: &Declaration) -> Declaration {
        match self.grid() {
            Some(grid) => {
                let [min, max, step] = [grid.min, grid.max, grid.step].map(Some);
                Declaration { min, max, step, ..declared.clone() }
            }
            None => {
                let values = Some(self.values().map(|value| self.spell(value)).collect());
                Declaration { values, ..declared.clone() }
            }
        }
    }

    /// How a value or group is spelt. One that the attribute lacks is like a missing one, `?`.
    pub fn spell(&self, value: Value) -> String {
        self.domain.spell(value).map_or_else(|| "?".into(), String::from)
    }

    /// The value or group that a text names.
    pub fn find(&self, text: &str) -> Option<Value> {
        self.domain.find(text)
    }

    /// The same for each of a column's words. Names are numbered as they first come, so most words
    /// are the next value, and need no lookup.
    pub(crate) fn find_each(&self, words: &Words) -> impl Iterator<Item = Option<Value>> {
        let mut next = Value(0);
        words.iter().map(move |word| {
            let is_next = self.kind != Kind::Range && self.domain.spell(next) == Some(word.into());
            let value = if is_next { Some(next) } else { self.find(word) };
            next = value.map_or(next, |value| next.max(Value(value.0 + 1)));
            value
        })
    }
}
