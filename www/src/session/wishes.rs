//! What waits for a search: the suggested row, the best order of the rows, and the marks of a written answer.

use version_space::document::{Edit, EditError};
use version_space::language::Value;
use version_space::search::Known;
use version_space::{Sides, sentences};

use super::Session;

/// Something that the user has asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    /// The row that splits the version space most evenly.
    SuggestedRow,
    /// The order that keeps S and G smallest.
    BestOrder,
    /// The marks of the texts in the boxes S and G.
    Marks(Sides<String>),
}

impl Session {
    /// Does what is wished for, or goes on waiting for its search.
    pub(super) fn grant_wish(&mut self) -> Result<(), EditError> {
        match self.wish.take() {
            Some(Wish::SuggestedRow) => self.suggest(),
            Some(Wish::BestOrder) => self.reorder(),
            Some(Wish::Marks(texts)) => {
                self.hand_in(texts);
                Ok(())
            }
            None => Ok(()),
        }
    }

    fn suggest(&mut self) -> Result<(), EditError> {
        let last = self.document().rows();
        match self.take_turn(|_, searcher| searcher.suggest(last)) {
            Known::Pending => self.wish = Some(Wish::SuggestedRow),
            Known::Unavailable => self.tell("No row could be chosen in the time allowed."),
            Known::Exactly(None) => self.tell(sentences::nothing_to_suggest(&self.lesson, last)),
            Known::Exactly(Some(suggestion)) => {
                self.add_row(suggestion.values.into_iter())?;
                if !suggestion.best {
                    self.tell("This is the evenest split that was found; a better one may exist.");
                }
            }
        }
        Ok(())
    }

    fn reorder(&mut self) -> Result<(), EditError> {
        let last = self.document().rows();
        if !self.document().terms.is_conjunctive() {
            self.tell("The best order is found only where a hypothesis is one conjunction.");
            return Ok(());
        }
        match self.take_turn(|_, searcher| (searcher.best_order(), searcher.boundary_total(last))) {
            (Known::Exactly(None), _) => self.tell("No hypothesis fits these rows, in any order."),
            (Known::Pending, _) | (_, Known::Pending) => self.wish = Some(Wish::BestOrder),
            (Known::Unavailable, _) => {
                self.tell("No order could be worked out in the time allowed.");
            }
            (Known::Exactly(Some(order)), present) => {
                let present = present.get();
                if present.as_ref().is_none_or(|present| order.total < *present) {
                    self.edit(&Edit::Reorder(order.rows.iter().map(|row| row.index()).collect()))?;
                }
                self.tell(sentences::reordered(&order, present.as_ref()));
            }
        }
        Ok(())
    }

    /// Writes a row after all the others, and goes to it.
    pub(super) fn add_row(
        &mut self,
        values: impl Iterator<Item = Option<Value>>,
    ) -> Result<(), EditError> {
        let document = self.document();
        let mut cells = vec![String::new(); document.target()];
        let attributes =
            document.attribute_columns().into_iter().zip(self.lesson.language().attributes());
        for ((column, attribute), value) in attributes.zip(values) {
            cells[column] = value.map(|value| attribute.spell(value)).unwrap_or_default();
        }
        // A last row that is blank, or is this one still unanswered, is used again.
        let is_spare = |&row: &usize| {
            let mut columns = document.columns().iter().zip(&cells);
            document.labels().text(row).is_empty()
                && columns.all(|(column, cell)| ["", cell].contains(&column.text(row)))
        };
        let row = document.rows().checked_sub(1).filter(is_spare).unwrap_or(document.rows());
        self.edit(&Edit::Write { row, column: 0, cells: vec![cells] })?;
        if !self.view().practice {
            self.view_mut().step = row + 1;
        }
        self.attended = None;
        Ok(())
    }
}
