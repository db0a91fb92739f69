//! What the user has and saves: the cells as typed, how to read them, and the view.

mod advice;
mod apply;
mod axes;
mod builder;
mod column;
mod concept;
mod csv;
mod derive;
mod edit;
mod labels;
mod limits;
mod link;
mod outline;
mod packed;
mod pair;
mod ranges;
mod saved;
mod view;

use std::collections::BTreeSet;

use crate::language::Terms;
use crate::language::spelling::Case;
pub use advice::Slip;
pub use builder::{BuildError, TableBuilder};
pub use column::Column;
pub(crate) use column::distinct_names;
pub use concept::{Asked, Game, Progress};
pub use derive::ColumnError;
pub use edit::{Edit, EditError};
pub use limits::{Limit, MAX_BYTES, MAX_COLUMNS, MAX_ROWS};
pub use outline::{read_outline, write_outline};
pub use packed::Packed;
pub(crate) use pair::Pair;
pub use ranges::NonNumber;
pub use saved::{OpenError, VERSION};
pub use view::{Algorithm, NoFindS, Panel, Picture, Top, View};

/// A table as its user has it. The [`crate::Table`] that the learner sees is derived from it.
#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// What the user calls it.
    pub title: String,
    /// Its columns, all of one length. The last holds the labels.
    columns: Vec<Column>,
    /// The label that is positive. Every other one is negative.
    pub positive: String,
    /// But for these, whose meaning the user has yet to give. Their rows count as unlabelled.
    unexplained: BTreeSet<String>,
    /// Whether values that differ only in letter case are kept apart.
    pub match_case: bool,
    /// Whether the columns' names came from a first row.
    pub header: bool,
    /// What a hypothesis may be.
    pub terms: Terms,
    /// The game in which its concept is guessed, or was.
    pub game: Option<Game>,
    pub(crate) off: BTreeSet<usize>,
    /// What is on screen.
    pub view: View,
}

impl Document {
    pub(crate) fn new(mut attributes: Vec<Column>, labels: Column, positive: String) -> Self {
        attributes.push(labels);
        Document {
            title: String::new(),
            columns: attributes,
            positive,
            unexplained: BTreeSet::new(),
            match_case: false,
            header: true,
            terms: Terms::One,
            game: None,
            off: BTreeSet::new(),
            view: View::default(),
        }
    }

    /// Three columns and one empty row to type in.
    pub fn blank() -> Self {
        let column = |name: &str| Column::of(name, [""]);
        let document =
            Document::new(["A", "B", "C"].map(column).into(), column("Label"), "Yes".into());
        Document { title: "New table".into(), ..document }
    }

    /// All columns, with the labels last.
    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The index of the column of labels.
    pub fn target(&self) -> usize {
        self.columns.len() - 1
    }

    /// The column of labels.
    pub fn labels(&self) -> &Column {
        &self.columns[self.target()]
    }

    /// For each attribute of the table, the index of its column.
    pub fn attribute_columns(&self) -> Vec<usize> {
        (0..self.target()).filter(|&index| !self.columns[index].ignored).collect()
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.labels().cells.len()
    }

    /// About how many bytes it takes when it is saved, and never more.
    pub fn least_saved_bytes(&self) -> usize {
        let words = self.columns.iter().flat_map(Column::values_in_rows);
        2 * self.rows() * self.columns.len() + words.map(str::len).sum::<usize>()
    }

    /// The indices of the rows that are switched off.
    pub fn off(&self) -> &BTreeSet<usize> {
        &self.off
    }

    /// Whether a row has nothing in any cell.
    pub fn is_blank(&self, row: usize) -> bool {
        self.columns.iter().all(|column| column.text(row).is_empty())
    }

    /// Whether a row has something for every attribute, if only a `?`.
    pub fn is_filled_in(&self, row: usize) -> bool {
        self.columns[..self.target()]
            .iter()
            .all(|column| column.ignored || !column.text(row).is_empty())
    }

    /// Chooses what a hypothesis may be. Where Find-S has no answer, the view leaves it.
    pub fn set_terms(&mut self, terms: Terms) {
        self.terms = terms;
        if self.view.algorithm.check(terms).is_err() {
            self.view.algorithm = Algorithm::CandidateElimination;
        }
    }

    /// How values are compared.
    pub fn case(&self) -> Case {
        if self.match_case { Case::Match } else { Case::Ignore }
    }
}
