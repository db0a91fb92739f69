//! Makes a table in code.

use super::{Column, ColumnError, Document, Limit, distinct_names};
use crate::language::Declaration;
use crate::language::spelling::tidy;
use crate::{Label, Table};

/// Collects attributes and examples. A value that was not declared joins its attribute's domain.
#[derive(Clone, Debug, Default)]
pub struct TableBuilder {
    attributes: Vec<(String, Declaration)>,
    examples: Vec<(Vec<String>, Label)>,
}

/// Why a [`TableBuilder`] makes no table.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BuildError {
    #[error("A table needs at least one attribute.")]
    NoAttributes,
    #[error("Example {example} has {found} values, but there are {wanted} attributes.")]
    Width { example: usize, found: usize, wanted: usize },
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Column(#[from] ColumnError),
}

fn texts(values: impl IntoIterator<Item: ToString>) -> Vec<String> {
    values.into_iter().map(|value| tidy(&value.to_string()).into_owned()).collect()
}

impl TableBuilder {
    /// A builder with no attributes and no examples.
    pub fn new() -> Self {
        TableBuilder::default()
    }

    /// Adds an attribute of the textbook's kind, with its values.
    pub fn attribute(self, name: &str, values: impl IntoIterator<Item: ToString>) -> Self {
        self.declare(name, Declaration { values: Some(texts(values)), ..Declaration::default() })
    }

    /// Adds an attribute of any kind.
    pub fn declare(mut self, name: &str, declaration: Declaration) -> Self {
        self.attributes.push((name.into(), declaration));
        self
    }

    /// Adds a row, with a value for each attribute. `?` is a missing one.
    pub fn example(mut self, values: impl IntoIterator<Item: ToString>, label: Label) -> Self {
        self.examples.push((texts(values), label));
        self
    }

    /// The table.
    pub fn build(&self) -> Result<Table, BuildError> {
        Ok(self.document("Label")?.table()?)
    }

    /// The same as a document, whose column of labels has this name.
    pub(crate) fn document(&self, label: &str) -> Result<Document, BuildError> {
        let wanted = self.attributes.len();
        let mut widths =
            (1..).zip(&self.examples).map(|(example, (values, _))| (example, values.len()));
        if wanted == 0 {
            return Err(BuildError::NoAttributes);
        } else if let Some((example, found)) = widths.find(|&(_, found)| found != wanted) {
            return Err(BuildError::Width { example, found, wanted });
        }
        Limit::check(self.examples.len(), wanted + 1)?;
        let names = distinct_names(&texts(self.attributes.iter().map(|(name, _)| name)));
        let column = |(index, name): (usize, &String)| Column {
            declared: self.attributes[index].1.clone(),
            ..Column::of(name, self.examples.iter().map(|(values, _)| values[index].as_str()))
        };
        let labels = self.examples.iter().map(|(_, label)| match label {
            Label::Positive => "Yes",
            Label::Negative => "No",
        });
        let columns = names.iter().enumerate().map(column).collect();
        let document = Document::new(columns, Column::of(label, labels), "Yes".into());
        document.require_numbers(|_| true)?;
        Ok(document)
    }
}
