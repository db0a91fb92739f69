//! The state behind the page and the element, and the reducer that changes it. Nothing here touches
//! the browser, so it is tested natively.
//!
//! [`Session::apply`] carries out an [`Action`], and then works out what is [`Shown`].

mod action;
mod caption;
mod concept;
mod cursor;
mod details;
mod draft;
mod editing;
mod history;
mod instances;
pub mod paste;
mod practice;
mod presenting;
mod reduce;
mod searches;
mod sections;
mod shown;
#[cfg(test)]
mod tests;
mod timeline;
mod typing;
mod unfolded;
mod wishes;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use version_space::document::{Algorithm, ColumnError, Edit, Panel, View};
use version_space::explanation::Phase;
use version_space::import::EXAMPLES;
use version_space::{Conflict, Document, Example, Hypothesis, Lesson, RowId, Sides};
use version_space_figures::draw::{Lattice, Point};

pub use action::Action;
pub use caption::Caption;
pub use cursor::{Cell, Direction};
pub use details::{Details, Verdicts};
pub use draft::Draft;
use draft::Drafts;
use editing::Snapshot;
use history::History;
pub use practice::{Exercise, Outcome};
pub use presenting::{Presenting, RowOnShow};
pub use searches::{Job, Searches};
pub use sections::{Menu, Section, Sections};
pub use shown::Shown;
pub use timeline::{Stop, Timeline};
pub use typing::Key;
use typing::Typing;
pub use unfolded::{Listing, Survivors, Unfolded};
pub use wishes::Wish;

/// A document that has been opened in this tab.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenDocument {
    pub document: Rc<Document>,
    /// Stays the same through edits, and differs for each table opened.
    pub id: u64,
    /// Whether it is the user's own, and not an example or a link as it came.
    pub own: bool,
}

/// How far a student has come in practice. It lasts until the table changes; undo brings back its drafts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PracticeProgress {
    drafts: Drafts,
    /// The last step that has been worked out, if the user has gone back from it.
    revealed: usize,
    /// The last step that has been worked out under the other algorithm.
    other: usize,
    /// The step at which practice was switched on.
    start: usize,
    /// The texts that were last handed in.
    #[serde(default)]
    pub written: Rc<Sides<String>>,
}

/// What the user is pointing at.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pointer {
    pub hypothesis: Option<Hypothesis>,
    pub row: Option<RowId>,
    /// A cell of the instance map.
    pub cell: Option<usize>,
}

/// The room for the picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub size: Point,
    /// How large S and G are to be written there, in pixels.
    pub text_size: f32,
}

/// Everything on screen.
#[derive(Clone, Debug)]
pub struct Session {
    /// The table and the view.
    pub current: OpenDocument,
    pub history: History<Snapshot>,
    pub lesson: Rc<Lesson>,
    /// Counts the changes of table, so that one is cheap to see.
    pub edition: u64,
    /// Counts what the user has done that may have asked for a new search.
    pub deeds: u64,
    pub searches: Searches,
    pub shown: Rc<Shown>,
    pub unfolded: Rc<Unfolded>,
    pub details: Rc<Details>,
    /// The phase, while the step is walked.
    pub phase: Option<Phase>,
    pub playing: bool,
    pub presenting: Option<Presenting>,
    /// The furthest step of this table that has been on screen.
    pub reached: usize,
    /// The id of the table that was last read from a file or a paste.
    read: Option<u64>,
    /// What is wished for, while its search is under way.
    pub wish: Option<Wish>,
    /// A message for the user.
    pub notice: Option<String>,
    /// The room for the picture, once that has been measured.
    pub room: Option<Room>,
    /// What is unfolded.
    pub sections: Sections,
    pub pointer: Pointer,
    /// The hypothesis that was tapped or is being built.
    pub pinned: Option<Hypothesis>,
    /// The one that a finger tapped before that. A finger cannot point, so this stands in for it.
    tapped_before: Option<Hypothesis>,
    /// The cell of the instance map that was tapped. It and a pinned hypothesis replace each other.
    pub chosen: Option<usize>,
    /// The row that the user is at.
    pub attended: Option<RowId>,
    /// The unlabelled rows in view, whose verdicts are written out.
    pub classified: Vec<RowId>,
    pub progress: PracticeProgress,
    /// The word that is being typed in a label cell.
    pub typing: Option<Typing>,
    /// The row that was last dragged in the plane.
    dragged: Option<RowId>,
    /// While a drag holds the plane's axes still, the edit that lets them follow the data again.
    release: Option<Edit>,
    /// The whole lattice, if it is small enough to draw.
    lattice: Option<Rc<Lattice>>,
}

impl Session {
    pub fn new(current: OpenDocument) -> Result<Self, ColumnError> {
        Session::resume(current, PracticeProgress::default())
    }

    /// A session with practice where it was left.
    pub fn resume(current: OpenDocument, progress: PracticeProgress) -> Result<Self, ColumnError> {
        let mut session = Session {
            lesson: shown::lesson_on(&current.document)?,
            reached: current.document.view.step,
            current,
            history: History::default(),
            edition: 0,
            deeds: 0,
            searches: Searches::default(),
            shown: Rc::default(),
            unfolded: Rc::default(),
            details: Rc::default(),
            phase: None,
            playing: false,
            presenting: None,
            read: None,
            wish: None,
            notice: None,
            room: None,
            sections: Sections::default(),
            pointer: Pointer::default(),
            pinned: None,
            tapped_before: None,
            chosen: None,
            attended: None,
            classified: Vec::new(),
            progress,
            typing: None,
            dragged: None,
            release: None,
            lattice: None,
        };
        session.arrange_lattice();
        session.work_out(true);
        Ok(session)
    }

    pub fn document(&self) -> &Document {
        &self.current.document
    }

    pub fn view(&self) -> &View {
        &self.document().view
    }

    pub fn shows(&self, panel: Panel) -> bool {
        match self.presenting {
            Some(_) => matches!(panel, Panel::Controls | Panel::Lattice),
            None => self.view().show.contains(&panel),
        }
    }

    /// The example on screen, until the user has made it their own.
    pub fn example(&self) -> Option<&'static Example> {
        EXAMPLES.iter().find(|example| !self.current.own && example.title == self.document().title)
    }

    /// Whether the table on screen has just been read from a file or a paste.
    pub fn was_read(&self) -> bool {
        self.read == Some(self.current.id)
    }

    /// Whether every labelled row has had its step on screen.
    pub fn has_seen_all(&self) -> bool {
        let (table, steps) = (self.lesson.table(), self.reached..self.document().rows());
        steps.map(RowId::at).all(|row| table.label(row).is_none())
    }

    /// The last step whose answers may be shown.
    pub fn horizon(&self) -> usize {
        if self.view().practice {
            self.view().step.max(self.progress.revealed)
        } else {
            self.document().rows()
        }
    }

    fn tell(&mut self, notice: impl ToString) {
        self.notice = Some(notice.to_string());
    }

    /// Whether Back would do anything.
    pub fn can_go_back(&self) -> bool {
        self.view().step > 0 || self.previewed().is_some()
    }

    /// Whether Next would.
    pub fn can_go_on(&self) -> bool {
        self.view().step < self.horizon() || self.phase.is_some()
    }

    /// The hypothesis to light: the one pointed at, or else the one pinned.
    pub fn lit(&self) -> Option<&Hypothesis> {
        self.pointer.hypothesis.as_ref().or(self.pinned.as_ref())
    }

    /// Whether a row is one to classify: it has values and no label, and verdicts are not hidden.
    pub fn is_question(&self, row: RowId) -> bool {
        let (document, index) = (self.document(), row.index());
        index < document.rows()
            && document.label(index).is_none()
            && !document.is_blank(index)
            && !self.view().practice
    }

    /// The row whose votes the lattice shows: the step's own, of which the explanation speaks, or
    /// else the one attended to.
    pub fn asked_row(&self) -> Option<RowId> {
        let own = self.view().step.checked_sub(1).map(RowId::at);
        [own, self.attended].into_iter().flatten().find(|&row| self.is_question(row))
    }

    /// Why the version space on screen is empty, if it is.
    pub fn conflict_shown(&self) -> Option<&Conflict> {
        let eliminating = self.view().algorithm == Algorithm::CandidateElimination;
        self.lesson
            .conflict()
            .filter(|conflict| eliminating && conflict.at.number() <= self.shown.step)
    }

    /// The first row after the present step that has a label.
    pub fn next_labelled(&self) -> Option<RowId> {
        let table = self.lesson.table();
        (self.view().step..table.steps()).map(RowId::at).find(|&row| table.label(row).is_some())
    }
}
