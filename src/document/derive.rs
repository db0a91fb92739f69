//! From a document to the table that the learner sees. Each distinct word is read once.

use super::{Column, Document};
use crate::language::{Attribute, DomainError, Language, Number};
use crate::table::Cells;
use crate::{Label, RowId, Table};

/// A column that makes no attribute.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("In column “{column}”, {cause}.")]
pub struct ColumnError {
    /// The column's name.
    pub column: String,
    /// The first row with the cell at fault, if a cell is.
    pub row: Option<RowId>,
    /// What is wrong, and the cure.
    pub cause: DomainError,
}

impl Column {
    /// An error in this column that is no one cell's fault.
    pub fn fault(&self, cause: DomainError) -> ColumnError {
        ColumnError { column: self.name.clone(), row: None, cause }
    }
}

impl Document {
    /// The table to learn from. A value outside a declared domain joins it, but a word on a grid is
    /// a missing value: see [`Self::non_number`].
    pub fn table(&self) -> Result<Table, ColumnError> {
        let meanings: Vec<Option<Label>> =
            self.labels().words.iter().map(|word| self.meaning(word)).collect();
        let mut labels: Vec<Option<Label>> =
            self.labels().cells.iter().map(|&code| meanings[code as usize]).collect();
        let mut attributes = Vec::new();
        let mut columns = Vec::new();
        for column in self.attribute_columns().into_iter().map(|index| &self.columns[index]) {
            // A row that is switched off keeps its values in the language, so the lattice holds still.
            let attribute = self.attribute(column, &labels)?;
            let values = attribute.find_each(&column.words);
            columns.push(Cells::new(column.cells.clone(), column.words.clone(), values));
            attributes.push(attribute);
        }
        for &row in &self.off {
            labels[row] = None;
        }
        Table::new(Language { attributes, terms: self.terms }, columns, labels)
            .with_terms(self.terms)
    }

    fn attribute(
        &self,
        column: &Column,
        labels: &[Option<Label>],
    ) -> Result<Attribute, ColumnError> {
        let uses = || column.first_uses(|row| labels[row].is_some());
        let values = uses().filter(|(_, text)| !column.is_grid() || Number::parse(text).is_some());
        let seen: Vec<u32> = values.map(|(row, _)| column.cells[row]).collect();
        let Column { name, declared, words, .. } = column;
        Attribute::new(name, declared, words, &seen, self.case()).map_err(|cause| {
            let at_fault =
                |text: &str| matches!(&cause, DomainError::AmbiguousComma(bad) if bad == text);
            let row = uses().find(|(_, text)| at_fault(text)).map(|(row, _)| RowId::at(row));
            ColumnError { row, ..column.fault(cause) }
        })
    }
}
