//! Applies edits to the table on screen, and records them for undo.

use std::rc::Rc;

use version_space::document::{ColumnError, Edit, EditError};
use version_space::{Document, RowId};
use version_space_figures::draw::Point;

use super::shown::lesson_on;
use super::{Drafts, History, OpenDocument, Pointer, PracticeProgress, Searches, Session};

/// What undo brings back: a table, and the answers that were drafted for it.
pub type Snapshot = (OpenDocument, Drafts);

impl Session {
    /// Shows another table, as a change that can be undone.
    pub(super) fn open(&mut self, opened: OpenDocument) -> Result<(), ColumnError> {
        let drafts = self.progress.drafts.clone();
        let old = self.replace(opened)?;
        let cells = old.document.rows() * old.document.columns().len();
        self.history.record((old, drafts), cells);
        Ok(())
    }

    /// Makes an edit, and moves to the step that shows its effect.
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), EditError> {
        if let Some(opened) = self.current.edited(edit, 0)? {
            let loss = loss(edit, self.document(), &opened.document);
            self.open(opened)?;
            self.notice = loss;
        }
        Ok(())
    }

    /// Makes an edit that never moves the step back, and is undone with the drag's `first` one.
    pub(super) fn drag(&mut self, edit: &Edit, first: bool) -> Result<(), EditError> {
        self.dragged = edit.row().map(RowId::at);
        let mut edits = vec![edit.clone()];
        let [hold, release] = self.holding_axes();
        if self.release.is_none() {
            edits.push(hold);
        }
        match self.current.edited(&Edit::All(edits), self.view().step)? {
            Some(opened) if first => self.open(opened)?,
            Some(opened) => _ = self.replace(opened)?,
            None => {}
        }
        self.release.get_or_insert(release);
        Ok(())
    }

    /// Ends any drag, as part of the change that it made.
    pub(super) fn release(&mut self) -> Result<(), EditError> {
        if let Some(edit) = self.release.take()
            && let Some(opened) = self.current.edited(&edit, 0)?
        {
            self.replace(opened)?;
        }
        Ok(())
    }

    /// Undoes or redoes.
    pub(super) fn travel(
        &mut self,
        direction: fn(&mut History<Snapshot>, &mut Snapshot),
    ) -> Result<(), ColumnError> {
        let mut snapshot = (self.current.clone(), self.progress.drafts.clone());
        direction(&mut self.history, &mut snapshot);
        let (mut opened, drafts) = snapshot;
        if opened.id != self.current.id {
            self.notice = Some(format!("Now showing “{}”.", opened.document.title));
        } else if self.view().practice {
            // Undo must not give away what practice hides.
            let view = &mut Rc::make_mut(&mut opened.document).view;
            view.practice = true;
            view.step = view.step.min(self.view().step);
        }
        self.replace(opened)?;
        self.progress.drafts = drafts;
        Ok(())
    }

    /// The row to pick up at a place in the plane. Of rows that lie on each other, it is the one last
    /// dragged; none if they differ on an attribute that the plane does not show.
    pub fn row_to_drag(&self, place: Point) -> Option<RowId> {
        let (plane, table) = (self.shown.scene.plane.as_ref()?, self.lesson.table());
        let first = plane.row_at(place)?;
        let point = |row| plane.attributes.map(|index| table.value(row, index));
        let rows = (0..table.steps()).map(RowId::at);
        let pile: Vec<RowId> = rows.filter(|&row| point(row) == point(first)).collect();
        let are_equal = pile.iter().all(|&row| table.instance(row) == table.instance(first));
        self.dragged.filter(|row| pile.contains(row)).or(are_equal.then_some(first))
    }

    /// Puts a table on screen, forgets all that was about the old one, and gives that one.
    pub(super) fn replace(&mut self, next: OpenDocument) -> Result<OpenDocument, ColumnError> {
        self.lesson = lesson_on(&next.document)?;
        self.edition += 1;
        if next.id != self.current.id {
            self.reached = 0;
        }
        self.searches = Searches::default();
        self.progress = PracticeProgress::default();
        self.pointer = Pointer::default();
        self.select(None, None);
        Ok(std::mem::replace(&mut self.current, next))
    }
}

impl OpenDocument {
    /// The table after an edit, at a step no earlier than `earliest`; none if that changes nothing.
    pub(super) fn edited(
        &self,
        edit: &Edit,
        earliest: usize,
    ) -> Result<Option<OpenDocument>, EditError> {
        let mut document = self.document.edited(edit)?;
        if document == *self.document {
            return Ok(None);
        }
        let step = step_after(edit, &self.document, &document, earliest);
        document.view.step = step.min(document.rows());
        Ok(Some(OpenDocument { document: Rc::new(document), id: self.id, own: true }))
    }
}

/// What an edit has cost beside what it was meant to do.
fn loss(edit: &Edit, before: &Document, edited: &Document) -> Option<String> {
    if let Err(why) = before.view.algorithm.check(edited.terms) {
        return Some(why.to_string());
    }
    let is_lost =
        before.has_concept() && !edited.has_concept() && !matches!(edit, Edit::Concept(_));
    is_lost.then(|| {
        "The columns can no longer say the concept, so it has gone. Undo brings it back.".into()
    })
}

/// The step of a labelled row that was edited or, in practice, no later than just before it.
/// After any other edit, the same rows stay learnt.
fn step_after(edit: &Edit, before: &Document, edited: &Document, earliest: usize) -> usize {
    let step = before.view.step;
    let answers = !before.unexplained_labels().is_empty();
    let labelled = edit.row().filter(|&row| row < edited.rows() && edited.label(row).is_some());
    match (edit, labelled) {
        (_, Some(row)) if edited.view.practice => step.min(row),
        (_, Some(row)) => earliest.max(row + 1),
        // The answer to a question about labels brings rows into use, anywhere in the table.
        (Edit::Explain(..) | Edit::Positive(_), _) if answers && !edited.view.practice => {
            edited.rows()
        }
        (&Edit::InsertRow(row) | &Edit::DuplicateRow(row), _) if row < step => step + 1,
        (&Edit::DeleteRow(row), _) if row < step => step - 1,
        _ => step,
    }
}
