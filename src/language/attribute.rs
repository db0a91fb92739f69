//! An attribute: a name and the values that it can take.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hierarchy::Hierarchy;
use super::scale::Scale;
use super::spelling::{Case, Names, is_missing};
use super::{Constraint, Declaration, DomainError};

/// Which constraints an attribute allows, besides `?`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// One value.
    #[default]
    Value,
    /// A value, or a group above it.
    Tree,
    /// Some of the values.
    Set,
    /// An interval of a grid.
    Range,
}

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
#[derive(Clone, Debug, PartialEq)]
pub struct Attribute {
    /// The column's name.
    pub name: String,
    /// Which constraints it allows.
    pub kind: Kind,
    pub(super) domain: Domain,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Domain {
    Tree(Hierarchy),
    Set(Names),
    Range(Scale),
}

impl Attribute {
    /// The declared attribute, with the values `seen` in labelled rows joined to its domain.
    pub fn new(
        name: &str,
        declared: &Declaration,
        seen: &[&str],
        case: Case,
    ) -> Result<Self, DomainError> {
        let values =
            declared.listed().chain(seen.iter().copied()).filter(|text| !is_missing(text.trim()));
        let closed = declared.values.is_some();
        let domain = match declared.kind {
            Kind::Value => {
                Domain::Tree(Hierarchy::new(Names::of(values, case), closed, &BTreeMap::new())?)
            }
            Kind::Tree => {
                Domain::Tree(Hierarchy::new(Names::of(values, case), closed, &declared.parents)?)
            }
            Kind::Set => Domain::Set(Names::of(values, case)),
            Kind::Range => Domain::Range(Scale::new(declared, seen, case)?),
        };
        Ok(Attribute { name: name.to_owned(), kind: declared.kind, domain })
    }

    /// How many values an instance can have here.
    pub fn value_count(&self) -> u64 {
        match &self.domain {
            Domain::Tree(tree) => tree.values as u64,
            Domain::Set(names) => names.all().len() as u64,
            Domain::Range(scale) => scale.len,
        }
    }

    /// The values that an instance can have. A long grid has very many.
    pub fn values(&self) -> impl Iterator<Item = Value> + use<> {
        (0..self.value_count()).map(Value)
    }

    /// The values and groups, each group just before what it holds, with the number of groups above.
    pub fn outline(&self) -> Vec<(Value, usize)> {
        match &self.domain {
            Domain::Tree(tree) => tree
                .outline()
                .into_iter()
                .map(|node| (node, tree.lineage(node).count() - 1))
                .collect(),
            _ => self.values().map(|value| (value, 0)).collect(),
        }
    }

    /// The first point, the last point and the step of an even grid.
    pub fn grid(&self) -> Option<[String; 3]> {
        let Domain::Range(scale) = &self.domain else { return None };
        scale.step().map(|step| [self.spell(Value(0)), self.spell(self.last()), step])
    }

    /// The group right above a value or group.
    pub fn parent(&self, node: Value) -> Option<Value> {
        match &self.domain {
            Domain::Tree(tree) => tree.parent(node),
            _ => None,
        }
    }

    /// How a value or group is spelt.
    pub fn spell(&self, value: Value) -> String {
        match &self.domain {
            Domain::Tree(Hierarchy { names, .. }) | Domain::Set(names) => {
                names.all()[value.index()].clone()
            }
            Domain::Range(scale) => scale.name(value),
        }
    }

    /// The value or group that a text names.
    pub fn find(&self, text: &str) -> Option<Value> {
        match &self.domain {
            Domain::Tree(Hierarchy { names, .. }) | Domain::Set(names) => {
                names.find(text).map(Value::at)
            }
            Domain::Range(scale) => scale.find(text),
        }
    }

    /// The strictest constraint that a cell meets, whether or not its text is in the domain.
    pub fn read(&self, text: &str) -> Constraint {
        match (self.find(text), &self.domain) {
            (None, Domain::Range(scale)) => {
                scale.around(text).map_or(Constraint::Any, |(low, high)| self.between(low, high))
            }
            (value, _) => self.exactly(value),
        }
    }
}
