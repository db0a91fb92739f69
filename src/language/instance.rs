//! Instances: the things that a concept holds or does not.

use serde::{Deserialize, Serialize};

use super::{Attribute, Constraint, Hypothesis, Kind, Language, Value};

/// A value for each attribute, any of which may be missing. [`Language::instance`] makes one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Instance(pub(crate) Vec<Cell>);

/// What an instance has for one attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Cell {
    Missing,
    Value(Value),
    /// A number between these two points of a grid. It meets the ranges that hold both.
    Between(Value, Value),
}

impl From<Option<Value>> for Cell {
    fn from(value: Option<Value>) -> Self {
        value.map_or(Cell::Missing, Cell::Value)
    }
}

impl From<&[Value]> for Instance {
    fn from(values: &[Value]) -> Self {
        Instance(values.iter().copied().map(Cell::Value).collect())
    }
}

impl Instance {
    /// Its values. A number between the points of a grid is none.
    pub(crate) fn values(&self) -> Vec<Option<Value>> {
        self.0
            .iter()
            .map(|&cell| if let Cell::Value(value) = cell { Some(value) } else { None })
            .collect()
    }
}

impl Attribute {
    /// What a cell holds, whether or not its text is in the domain.
    pub(crate) fn read(&self, text: &str) -> Cell {
        self.domain.read(text)
    }

    pub(super) fn accepts_cell(&self, constraint: &Constraint, cell: Cell) -> bool {
        match cell {
            Cell::Missing => self.accepts(constraint, None),
            Cell::Value(value) => self.accepts(constraint, Some(value)),
            Cell::Between(low, high) => {
                [low, high].iter().all(|&end| self.accepts(constraint, Some(end)))
            }
        }
    }

    /// Whether a cell could have been read here, and is not one of another table.
    fn has(&self, cell: Cell) -> bool {
        match cell {
            Cell::Missing => true,
            Cell::Value(value) => value.0 < self.value_count || self.domain.spell(value).is_some(),
            Cell::Between(_, high) => self.kind == Kind::Range && high.0 < self.value_count,
        }
    }
}

impl Language {
    /// The instance with these values, in the order of the attributes. One that is empty, `?`, not
    /// in its domain or left off the end is missing.
    pub fn instance<'a>(&self, values: impl IntoIterator<Item = &'a str>) -> Instance {
        let values = values.into_iter().chain(std::iter::repeat(""));
        Instance(
            self.attributes
                .iter()
                .zip(values)
                .map(|(attribute, text)| attribute.read(text))
                .collect(),
        )
    }

    /// Each attribute with the instance's cell for it.
    pub(super) fn cells<'a>(
        &'a self,
        x: &'a Instance,
    ) -> impl Iterator<Item = (&'a Attribute, Cell)> {
        self.attributes.iter().enumerate().map(|(index, attribute)| {
            let own = x.0.get(index).copied().filter(|&cell| attribute.has(cell));
            (attribute, own.unwrap_or(Cell::Missing))
        })
    }

    /// Whether an instance has a value for every attribute.
    pub(crate) fn is_complete(&self, x: &Instance) -> bool {
        let is_value = |(attribute, cell): (&Attribute, Cell)| matches!(cell, Cell::Value(value) if value.0 < attribute.value_count);
        self.cells(x).all(is_value)
    }

    /// The most specific conjunction that covers an instance.
    pub(crate) fn least_covering(&self, x: &Instance) -> Hypothesis {
        Hypothesis::All(self.cells(x).map(|(attribute, cell)| attribute.exactly(cell)).collect())
    }
}
