//! A table that a program holds as cells, such as a DataFrame. It has no format to find, so no cell
//! can be taken for markup. The rules for header, label and row IDs are those of a file.

use super::builder::Builder;
use super::{Options, ReadError, apply_rules};
use crate::language::spelling::tidy;
use crate::{Document, Table};

/// Rows of cells, with what the program knows of them.
#[derive(Clone, Debug)]
pub struct Cells<T> {
    /// The rows, with any header. An error calls the first “line 1”.
    pub rows: Vec<Vec<T>>,
    /// Whether the first row is a header; none leaves that to the rules.
    pub has_header: Option<bool>,
    /// For each column, the values that it may have, if they are declared.
    pub values: Vec<Option<Vec<String>>>,
}

/// Reads cells, as [`read_table`](super::read_table) reads a text.
pub fn read_cells<T: AsRef<str>>(
    cells: &Cells<T>,
    options: &Options,
) -> Result<(Document, Table), ReadError> {
    let mut builder = Builder::new(cells.rows.first().map_or(0, Vec::len), cells.rows.len())?;
    for (line, row) in (1..).zip(&cells.rows) {
        builder.push(line, &row.iter().map(T::as_ref).collect::<Vec<_>>())?;
    }
    let mut grid = builder.finish(String::new(), cells.has_header, tidy);
    for (column, values) in grid.columns.iter_mut().zip(&cells.values) {
        column.declared.values = values
            .as_ref()
            .map(|values| values.iter().map(|value| tidy(value).into_owned()).collect());
    }
    apply_rules(grid.filled()?, options)
}
