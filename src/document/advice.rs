//! What a document's user may have meant: another kind of constraint, or another spelling.

use super::{Column, Document, Edit};
use crate::Table;
use crate::engine::{ClauseSolver, Solver, sets_that_fit};
use crate::language::spelling::Case;
use crate::language::{Kind, Number};

/// A column of more different words than this is free text, in which near misses mean nothing.
const MAX_WORDS: usize = 50;
/// Slips are looked for after every edit, so only in this many columns.
const MAX_COLUMNS: usize = 50;

/// A value in one row that is a keystroke away from a commoner one.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// The row's index.
    pub row: usize,
    /// The column's index.
    pub column: usize,
    /// The commoner value.
    pub meant: String,
}

impl Document {
    /// The `value` attributes whose numbers look like measurements, by their columns' indices.
    pub fn measured_columns(&self) -> Vec<usize> {
        self.numeric_columns(|numbers| {
            let decimal = numbers.iter().any(|number| number.decimals > 0);
            let years = numbers.iter().all(|number| (1800..2200).contains(&number.digits));
            numbers.len() > 2 && decimal || numbers.len() > 4 && !years
        })
    }

    /// A kind, and the columns to give it, under which some hypothesis fits every row: ranges if
    /// they will do, otherwise sets. `table` is the document's own.
    pub fn kind_that_fits(&self, table: &Table) -> Option<(Kind, Vec<usize>)> {
        let fits_as_ranges = |columns: &Vec<usize>| {
            let ranged = self.edited(&Edit::Kind(columns.clone(), Kind::Range)).ok();
            let table = ranged.and_then(|document| document.table().ok());
            table.is_some_and(|table| !ClauseSolver::at(&table, table.steps()).is_collapsed())
        };
        let mut choices =
            vec![self.measured_columns(), self.numeric_columns(|numbers| numbers.len() > 2)];
        choices.dedup();
        if let Some(columns) =
            choices.into_iter().find(|some| !some.is_empty() && fits_as_ranges(some))
        {
            return Some((Kind::Range, columns));
        }
        let columns = self.attribute_columns();
        let sets = sets_that_fit(table)?.into_iter().map(|index| columns.get(index).copied());
        Some((Kind::Set, sets.collect::<Option<_>>()?))
    }

    /// The first cell that looks mistyped, but for words that the user has `kept`. It is only asked
    /// about, and is read as it stands.
    pub fn slip(&self, kept: &[String]) -> Option<Slip> {
        let used =
            self.columns.iter().take(MAX_COLUMNS).enumerate().filter(|(_, column)| !column.ignored);
        used.filter(|(_, column)| column.words.len() <= MAX_WORDS).find_map(|(index, column)| {
            let (row, meant) = column.slip(self.case(), kept)?;
            Some(Slip { row, column: index, meant: meant.into() })
        })
    }

    /// The `value` attributes that hold only numbers, of which the distinct ones pass a test.
    fn numeric_columns(&self, test: fn(&[Number]) -> bool) -> Vec<usize> {
        let mut indices = self.attribute_columns();
        indices.retain(|&index| {
            let column = &self.columns[index];
            column.declared.kind == Kind::Value && column.numbers().is_some_and(|all| test(&all))
        });
        indices
    }
}

impl Column {
    fn numbers(&self) -> Option<Vec<Number>> {
        self.values_in_rows().map(Number::parse).collect()
    }

    fn slip(&self, case: Case, kept: &[String]) -> Option<(usize, &str)> {
        // Codes, numbers and very short words are a keystroke apart on purpose.
        let is_word =
            |text: &&str| text.chars().count() > 2 && text.chars().all(char::is_alphabetic);
        let words: Vec<(&str, String)> =
            self.words.iter().filter(is_word).map(|word| (word, case.key(word))).collect();
        let uses = |key: &str| {
            let same: Vec<bool> = self.words.iter().map(|word| case.key(word) == key).collect();
            (0..self.cells.len()).filter(move |&row| same[self.cells[row] as usize])
        };
        for (_, rare) in &words {
            for (meant, common) in &words {
                if strsim::osa_distance(rare, common) == 1
                    && let [row] = uses(rare).take(2).collect::<Vec<_>>()[..]
                    && !kept.iter().any(|word| word == self.text(row))
                    && uses(common).nth(1).is_some()
                    && !self.declared.listed().any(|value| case.key(value) == *rare)
                {
                    return Some((row, meant));
                }
            }
        }
        None
    }
}
