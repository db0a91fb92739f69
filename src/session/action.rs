//! What a user can do, and the one function that does it.

use std::rc::Rc;

use super::{Session, Work};
use crate::document::{Algorithm, ColumnError, Edit, EditError, Panel, Picture, Top, View};
use crate::lattice::Point;
use crate::learn::Lesson;
use crate::table::RowId;

/// Something that a user does.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "the undocumented ones set the part of the view that they name")]
pub enum Action {
    /// Shows another table, in place of this one.
    Open(Work),
    /// Edits the table, and moves to the step of a labelled row that this changes.
    Edit(Edit),
    /// An edit that is part of a drag. All after the `first` are undone with it.
    Drag {
        edit: Edit,
        first: bool,
    },
    Undo,
    Redo,
    /// Goes back a step or, while one is walked, a phase.
    Back,
    /// Goes on likewise.
    Next,
    /// Goes to a step. In practice, only backwards.
    Step(usize),
    /// Goes to a step that was hidden for practice.
    Reveal(usize),
    /// Goes to the next row that changes something.
    Skip,
    /// Starts or stops playing.
    Play,
    /// Moves on while playing.
    Tick,
    /// Walks the step in phases, or stops doing so.
    Phase(Option<usize>),
    /// Adds the row that splits the version space most evenly.
    Suggest,
    /// Says which row the user is at, so that the lattice can show the votes on it.
    Attend(Option<RowId>),
    /// Says how much room the picture has.
    Room(Point),
    /// Says that a search has ended elsewhere.
    Answered,
    /// Shows a message, or takes it away.
    Notify(Option<String>),
    Algorithm(Algorithm),
    Picture(Option<Picture>),
    Axes([usize; 2]),
    Top(Top),
    Show(Vec<Panel>),
    Practice(bool),
}

impl Session {
    /// Does what the user asked. What cannot be done leaves all as it was, and a notice.
    pub fn apply(&mut self, action: Action) {
        let horizon = self.horizon();
        let action = match (action, self.phase) {
            (Action::Back, Some(phase)) => Action::Phase(phase.checked_sub(1)),
            (Action::Next, Some(phase)) => Action::Phase(Some(phase + 1)),
            (action, _) => action,
        };
        if !matches!(
            action,
            Action::Answered | Action::Attend(_) | Action::Notify(_) | Action::Room(_)
        ) {
            self.playing &=
                matches!(action, Action::Tick | Action::Play | Action::Picture(_) | Action::Top(_));
            self.phase.take_if(|_| !matches!(action, Action::Picture(_) | Action::Top(_)));
            (self.notice, self.suggesting) = (None, false);
            self.begin_turn();
        }
        if let Err(error) = self.attempt(action) {
            self.notice = Some(error.to_string());
        }
        // The order of the dots shows which survive longest, so it must not know of hidden rows.
        if self.horizon() != horizon {
            self.census = Rc::default();
        }
        (self.explanation, self.scene) = Default::default();
        self.revision += 1;
    }

    fn attempt(&mut self, action: Action) -> Result<(), EditError> {
        let step = self.view().step;
        let last = self.document().rows();
        match action {
            Action::Open(work) => self.replace(work, true)?,
            Action::Edit(edit) => self.edit(&edit, true, 0)?,
            Action::Drag { edit, first } => self.edit(&edit, first, step)?,
            Action::Undo | Action::Redo => {
                let mut work = self.work.clone();
                if action == Action::Undo {
                    self.history.undo(&mut work)
                } else {
                    self.history.redo(&mut work)
                }
                // Undo must not give away what practice hides.
                if self.view().practice && work.id == self.work.id {
                    let view = &mut Rc::make_mut(&mut work.document).view;
                    (view.practice, view.step) = (true, view.step.min(step));
                }
                self.notice = (work.id != self.work.id)
                    .then(|| format!("Now showing “{}”.", work.document.title));
                self.replace(work, false)?;
            }
            Action::Back => self.view_mut().step = step.saturating_sub(1),
            Action::Next => self.view_mut().step = (step + 1).min(self.horizon()),
            Action::Step(to) => self.view_mut().step = to.min(self.horizon()),
            Action::Reveal(to) => self.view_mut().step = to.min(last),
            Action::Skip => {
                self.view_mut().step = self.next_change().unwrap_or(last).min(self.horizon())
            }
            Action::Play => {
                self.playing = !self.playing && !self.view().practice && last > 0;
                if self.playing {
                    self.view_mut().step = if step == last { 0 } else { step + 1 };
                    self.playing = self.view().step < last;
                }
            }
            Action::Tick if self.playing => {
                self.view_mut().step = (step + 1).min(last);
                self.playing = step + 1 < last;
            }
            Action::Phase(phase) => {
                self.phase = phase.filter(|&phase| phase < self.account().phases.len())
            }
            Action::Suggest => self.suggest()?,
            Action::Answered if self.suggesting => self.suggest()?,
            Action::Tick | Action::Answered => {}
            Action::Attend(row) => self.attended = row,
            Action::Room(room) => self.room = Some(Point::at(room.x.max(240.0), room.y.max(240.0))),
            Action::Notify(notice) => self.notice = notice,
            Action::Algorithm(algorithm) => self.view_mut().algorithm = algorithm,
            Action::Picture(picture) => self.view_mut().picture = picture,
            Action::Axes(axes) => self.view_mut().axes = Some(axes),
            Action::Top(top) => self.view_mut().top = top,
            Action::Show(panels) => self.view_mut().show = panels,
            Action::Practice(on) => {
                self.view_mut().practice = on;
                self.view_mut().step = if on && step == last { 0 } else { step };
            }
        }
        Ok(())
    }

    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut Rc::make_mut(&mut self.work.document).view
    }

    /// Makes an edit, and moves to the step that shows its effect, but not before step `earliest`.
    pub(super) fn edit(
        &mut self,
        edit: &Edit,
        undoable: bool,
        earliest: usize,
    ) -> Result<(), EditError> {
        let mut document = self.document().edited(edit)?;
        if document == *self.document() {
            return Ok(());
        }
        let step = self.view().step;
        let labelled =
            edit.row().filter(|&row| row < document.rows() && document.label(row).is_some());
        let step = match (edit, labelled) {
            (_, Some(row)) if document.view.practice => step.min(row),
            (_, Some(row)) => earliest.max(row + 1),
            (&Edit::InsertRow(row) | &Edit::DuplicateRow(row), _) => step + usize::from(row < step),
            (&Edit::DeleteRow(row), _) => step - usize::from(row < step),
            _ => step,
        };
        document.view.step = step.min(document.rows());
        Ok(self
            .replace(Work { document: Rc::new(document), id: self.work.id, own: true }, undoable)?)
    }

    fn replace(&mut self, work: Work, undoable: bool) -> Result<(), ColumnError> {
        self.lesson = Rc::new(Lesson::new(work.document.table()?));
        let old = std::mem::replace(&mut self.work, work);
        if undoable {
            let cells = old.document.rows() * old.document.columns().len();
            self.history.record(old, cells);
        }
        self.census = Rc::default();
        self.begin_turn();
        Ok(())
    }
}
