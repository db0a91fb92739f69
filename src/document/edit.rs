//! Every change that a user can make to a document.

use super::{ColumnError, Limit};
use crate::language::{Declaration, Kind};
use crate::table::Label;

/// A change. Rows and columns are indices, from 0.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields' names say what they are")]
pub enum Edit {
    /// Writes a block of cells, adding the rows and columns that it needs.
    Write {
        row: usize,
        column: usize,
        cells: Vec<Vec<String>>,
    },
    /// Gives a row a label, or takes it away.
    Label(usize, Option<Label>),
    /// Adds an empty row at this index.
    InsertRow(usize),
    DuplicateRow(usize),
    DeleteRow(usize),
    MoveRow {
        from: usize,
        to: usize,
    },
    Reverse,
    Shuffle {
        seed: u64,
    },
    /// Switches rows on or off.
    Switch {
        rows: Vec<usize>,
        on: bool,
    },
    AddColumn,
    DeleteColumn(usize),
    MoveColumn {
        from: usize,
        to: usize,
    },
    RenameColumn(usize, String),
    /// Leaves a column out, or takes it in again.
    Ignore(usize, bool),
    /// Makes a column hold the labels. The one that did becomes an attribute.
    MakeLabel(usize),
    /// Renames a value in a whole column. A name that is taken merges the two.
    RenameValue {
        column: usize,
        from: String,
        to: String,
    },
    /// Declares one more value.
    AddValue(usize, String),
    Declare(usize, Declaration),
    /// Gives columns another kind of constraint, keeping what still applies of their declarations.
    Kind(Vec<usize>, Kind),
    Positive(String),
    MatchCase(bool),
    /// Reads the first row as the columns' names, or the names as a first row.
    Header(bool),
    Title(String),
    /// Several edits that are undone together.
    All(Vec<Edit>),
}

/// Why an edit was refused. The document stays as it was.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum EditError {
    #[error("That row or column is no longer in the table.")]
    Gone,
    #[error("A table needs at least one attribute beside its labels.")]
    LastAttribute,
    #[error("Another column is called “{0}”. Choose a different name.")]
    NameTaken(String),
    #[error("A name or a value cannot be empty or “?”.")]
    Unnamed,
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Column(#[from] ColumnError),
}

impl Edit {
    /// Writes one cell.
    pub fn cell(row: usize, column: usize, text: &str) -> Edit {
        Edit::Write { row, column, cells: vec![vec![text.into()]] }
    }

    /// Writes a block of cells. With no `row` it starts in the header, where its first line is names.
    pub fn block(row: Option<usize>, column: usize, mut cells: Vec<Vec<String>>) -> Edit {
        let names = if row.is_none() && !cells.is_empty() { cells.remove(0) } else { Vec::new() };
        let mut edits = vec![Edit::Write { row: row.unwrap_or(0), column, cells }];
        edits.extend((column..).zip(names).map(|(index, name)| Edit::RenameColumn(index, name)));
        Edit::All(edits)
    }

    /// The last row whose cells or label the edit changes.
    pub fn row(&self) -> Option<usize> {
        match self {
            Edit::Write { row, cells, .. } => Some(row + cells.len().saturating_sub(1)),
            Edit::Label(row, _) => Some(*row),
            Edit::All(edits) => edits.iter().filter_map(Edit::row).max(),
            _ => None,
        }
    }
}
