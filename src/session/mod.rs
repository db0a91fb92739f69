//! The state behind the page and the element, and the one function that changes it.

pub mod embedding;
mod shelf;
mod suggest;

use std::cell::OnceCell;
use std::rc::Rc;

pub use shelf::{Entry, Shelf, Storage, StorageFull};

use crate::document::{
    Algorithm, ColumnError, Document, Edit, EditError, History, Panel, Picture, Top, View,
};
use crate::explain::{Explanation, words};
use crate::export::FIGURE;
use crate::lattice::{Census, MAX_LABELLED, Point, Request, Scene};
use crate::learn::{Budget, Lesson, find_s_path};
use crate::table::RowId;

/// What the searches of one action may take before they move to a worker, in milliseconds; and how
/// many rows earn one more, since even an easy search must read them.
const TURN: u64 = 8;
const ROWS_PER_MILLISECOND: u64 = 1_500;

/// A document, with what the shelf needs to know of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Work {
    /// The document.
    pub document: Rc<Document>,
    /// Stays the same through edits, and differs for each table opened.
    pub id: u64,
    /// Whether it is the user's own, and not an example or a link as it came.
    pub own: bool,
}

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

/// Everything on screen.
#[derive(Clone, Debug)]
pub struct Session {
    /// The table and the view.
    pub work: Work,
    /// What undo and redo lead to.
    pub history: History<Work>,
    /// What is learnt from the table.
    pub lesson: Rc<Lesson>,
    /// The phase, while the step is walked.
    pub phase: Option<usize>,
    /// Whether the steps are playing.
    pub playing: bool,
    /// Whether a suggested row is being searched for.
    pub suggesting: bool,
    /// A message for the user.
    pub notice: Option<String>,
    /// Counts the actions, so that a change is cheap to see.
    pub revision: u64,
    /// The room for the picture, once that has been measured.
    pub room: Option<Point>,
    /// The row that the user is at.
    pub attended: Option<RowId>,
    census: Rc<OnceCell<Option<Census>>>,
    explanation: OnceCell<Rc<Explanation>>,
    scene: OnceCell<Rc<Scene>>,
}

impl Session {
    /// A session on a table.
    pub fn new(work: Work) -> Result<Self, ColumnError> {
        let lesson = Rc::new(Lesson::new(work.document.table()?));
        let (history, phase, playing, suggesting, notice, revision) = Default::default();
        let (room, attended, census, explanation, scene) = Default::default();
        let session = Session {
            work,
            history,
            lesson,
            phase,
            playing,
            suggesting,
            notice,
            revision,
            room,
            attended,
            census,
            explanation,
            scene,
        };
        session.begin_turn();
        Ok(session)
    }

    /// The document.
    pub fn document(&self) -> &Document {
        &self.work.document
    }

    /// Its view.
    pub fn view(&self) -> &View {
        &self.document().view
    }

    /// The last step whose answers may be shown.
    pub fn horizon(&self) -> usize {
        if self.view().practice { self.view().step } else { self.document().rows() }
    }

    /// What the present step did.
    pub fn explanation(&self) -> &Explanation {
        self.explanation.get_or_init(|| {
            // This is the first thing drawn, and the members of G have first call on the budget.
            self.lesson.general(self.view().step, MAX_LABELLED);
            Rc::new(self.lesson.explain_briefly(self.view().step))
        })
    }

    /// The same in words.
    pub fn account(&self) -> words::Account {
        words::account(&self.lesson, self.view().algorithm, self.explanation())
    }

    /// Whether a row is one to classify: it has values and no label, and verdicts are not hidden.
    pub fn is_question(&self, row: RowId) -> bool {
        let (document, index) = (self.document(), row.index());
        let filled = || document.columns().iter().any(|column| !column.text(index).is_empty());
        index < document.rows()
            && document.meaning(document.labels().text(index)).is_none()
            && filled()
            && !self.view().practice
    }

    /// The row whose votes the lattice shows: the one attended to, or the step's own.
    pub fn asked_row(&self) -> Option<RowId> {
        [self.attended, self.view().step.checked_sub(1).map(RowId::at)]
            .into_iter()
            .flatten()
            .find(|&row| self.is_question(row))
    }

    /// What to draw.
    pub fn request(&self) -> Request<'_> {
        let census =
            self.census.get_or_init(|| Census::take(&self.lesson.table, self.horizon())).as_ref();
        let (lesson, explanation, room) =
            (&self.lesson, self.explanation(), self.room.unwrap_or(FIGURE));
        Request {
            lesson,
            census,
            view: self.view(),
            explanation,
            phase: self.phase,
            camps: None,
            room,
        }
    }

    /// The picture.
    pub fn scene(&self) -> &Rc<Scene> {
        self.scene.get_or_init(|| {
            let asked = self
                .asked_row()
                .filter(|_| self.view().algorithm == Algorithm::CandidateElimination);
            let instance = asked.map(|row| self.lesson.table.instance(row));
            Rc::new(Request { camps: instance.as_ref(), ..self.request() }.scene())
        })
    }

    /// The next step at which the algorithm on show changes anything.
    pub fn next_change(&self) -> Option<usize> {
        let (step, table) = (self.view().step, &self.lesson.table);
        let row = match self.view().algorithm {
            Algorithm::FindS => find_s_path(table, table.steps())
                .map(|(row, _)| row)
                .find(|row| row.index() >= step),
            Algorithm::CandidateElimination => self.lesson.space(step).next_change(step),
        };
        row.map(RowId::number)
    }

    /// Does what the user asked. What cannot be done leaves all as it was, and a notice.
    pub fn apply(&mut self, action: Action) {
        let horizon = self.horizon();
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
        let (step, last) = (self.view().step, self.document().rows());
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
                self.replace(work, false)?;
            }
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

    fn view_mut(&mut self) -> &mut View {
        &mut Rc::make_mut(&mut self.work.document).view
    }

    /// Makes an edit, and moves to the step that shows its effect, but not before step `earliest`.
    fn edit(&mut self, edit: &Edit, undoable: bool, earliest: usize) -> Result<(), EditError> {
        let mut document = self.document().edited(edit)?;
        if document == *self.document() {
            return Ok(());
        }
        let step = self.view().step;
        let labelled = edit.row().filter(|&row| {
            row < document.rows() && document.meaning(document.labels().text(row)).is_some()
        });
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

    fn begin_turn(&self) {
        self.lesson.begin_turn(Budget::milliseconds(
            TURN + self.document().rows() as u64 / ROWS_PER_MILLISECOND,
        ));
    }
}
