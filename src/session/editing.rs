//! Changes the table on screen, and keeps the way back.

use std::rc::Rc;

use super::{Session, Work};
use crate::document::{ColumnError, Document, Edit, EditError, History};
use crate::learn::Lesson;

impl Session {
    /// Shows other work, as a change that can be undone.
    pub(super) fn open(&mut self, work: Work) -> Result<(), ColumnError> {
        let old = self.replace(work)?;
        let cells = old.document.rows() * old.document.columns().len();
        self.history.record(old, cells);
        Ok(())
    }

    /// Makes an edit, and moves to the step that shows its effect.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), EditError> {
        if let Some(work) = self.edited(edit, 0)? {
            self.open(work)?;
        }
        Ok(())
    }

    /// Makes an edit that never moves the step back, and is undone with the drag's `first` one.
    pub(super) fn drag(&mut self, edit: &Edit, first: bool) -> Result<(), EditError> {
        match self.edited(edit, self.view().step)? {
            Some(work) if first => self.open(work)?,
            Some(work) => _ = self.replace(work)?,
            None => {}
        }
        Ok(())
    }

    /// Undoes or redoes.
    pub(super) fn travel(
        &mut self,
        way: fn(&mut History<Work>, &mut Work),
    ) -> Result<(), ColumnError> {
        let mut work = self.work.clone();
        way(&mut self.history, &mut work);
        if work.id != self.work.id {
            self.notice = Some(format!("Now showing “{}”.", work.document.title));
        } else if self.view().practice {
            // Undo must not give away what practice hides.
            let view = &mut Rc::make_mut(&mut work.document).view;
            view.practice = true;
            view.step = view.step.min(self.view().step);
        }
        self.replace(work).map(drop)
    }

    /// The work after an edit; none if that changes nothing.
    fn edited(&self, edit: &Edit, earliest: usize) -> Result<Option<Work>, EditError> {
        let mut document = self.document().edited(edit)?;
        if document == *self.document() {
            return Ok(None);
        }
        document.view.step =
            step_after(edit, &document, self.view().step, earliest).min(document.rows());
        Ok(Some(Work { document: Rc::new(document), id: self.work.id, own: true }))
    }

    /// Gives the work that was there.
    fn replace(&mut self, work: Work) -> Result<Work, ColumnError> {
        self.lesson = Rc::new(Lesson::new(work.document.table()?));
        self.census = Rc::default();
        self.revealed = 0;
        let old = std::mem::replace(&mut self.work, work);
        self.begin_turn();
        Ok(old)
    }
}

/// The step of a labelled row that was edited or, in practice, no later than just before it.
/// After any other edit, the same rows stay learnt.
fn step_after(edit: &Edit, edited: &Document, step: usize, earliest: usize) -> usize {
    let labelled = edit.row().filter(|&row| row < edited.rows() && edited.label(row).is_some());
    match (edit, labelled) {
        (_, Some(row)) if edited.view.practice => step.min(row),
        (_, Some(row)) => earliest.max(row + 1),
        (&Edit::InsertRow(row) | &Edit::DuplicateRow(row), _) if row < step => step + 1,
        (&Edit::DeleteRow(row), _) if row < step => step - 1,
        _ => step,
    }
}
