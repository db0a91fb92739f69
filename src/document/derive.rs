//! From a document to the table that the learner sees. Each distinct word is read once.

use super::{Column, Document};
use crate::language::{Attribute, DomainError, Kind, Language, Number};
use crate::table::{Cells, Label, RowId, Table};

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

impl Document {
    /// The table to learn from. A value outside a declared domain joins it.
    pub fn table(&self) -> Result<Table, ColumnError> {
        let meanings: Vec<Option<Label>> =
            self.labels().words.iter().map(|word| self.meaning(word)).collect();
        let mut labels: Vec<Option<Label>> =
            self.labels().cells.iter().map(|&code| meanings[code as usize]).collect();
        let mut attributes = Vec::new();
        let mut columns = Vec::new();
        for column in self.attribute_columns().into_iter().map(|index| &self.columns[index]) {
            // A row that is switched off keeps its values in the language, so the lattice holds still.
            let attribute =
                self.attribute(column, &column.first_uses(|row| labels[row].is_some()))?;
            let values = column.words.iter().map(|word| attribute.find(word)).collect();
            columns.push(Cells {
                codes: column.cells.clone(),
                words: column.words.clone(),
                values,
            });
            attributes.push(attribute);
        }
        for &row in &self.off {
            labels[row] = None;
        }
        Ok(Table::new(Language { attributes }, columns, labels))
    }

    /// The `value` attributes whose numbers look like measurements, by their columns' indices.
    pub fn measured_columns(&self) -> Vec<usize> {
        let is_measured =
            |column: &Column| column.declared.kind == Kind::Value && column.looks_measured();
        self.attribute_columns()
            .into_iter()
            .filter(|&index| is_measured(&self.columns[index]))
            .collect()
    }

    fn attribute(&self, column: &Column, uses: &[(usize, &str)]) -> Result<Attribute, ColumnError> {
        let seen: Vec<&str> = uses.iter().map(|&(_, text)| text).collect();
        Attribute::new(&column.name, &column.declared, &seen, self.case()).map_err(|cause| {
            let at_fault = |text: &str| matches!(&cause, DomainError::NotANumber(bad) | DomainError::AmbiguousComma(bad) if bad == text);
            let row = uses.iter().find(|(_, text)| at_fault(text)).map(|&(row, _)| RowId::at(row));
            ColumnError { column: column.name.clone(), row, cause }
        })
    }
}

impl Column {
    /// Whether every filled cell is a number.
    pub fn is_numeric(&self) -> bool {
        self.values_in_rows().into_iter().all(|text| Number::parse(text).is_some())
    }

    /// Whether its numbers look like measurements: there are decimals, or many different ones that
    /// are not years.
    fn looks_measured(&self) -> bool {
        let numbers: Option<Vec<Number>> =
            self.values_in_rows().into_iter().map(Number::parse).collect();
        numbers.is_some_and(|numbers| {
            let years = numbers.iter().all(|number| (1800..2200).contains(&number.digits));
            numbers.len() > 2 && numbers.iter().any(|number| number.decimals > 0)
                || numbers.len() > 4 && !years
        })
    }
}
