//! All that changes a session: what a user does, a worker's answers, and what the page measures.

use version_space::document::{Algorithm, Edit, Panel, Picture, Top};
use version_space::explanation::Phase;
use version_space::search::Answer;
use version_space::{Hypothesis, RowId};

use super::{Draft, Job, Key, OpenDocument, Pointer, PracticeProgress, Room, Section, Wish};

/// Something that changes the session.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Shows another table, in place of this one.
    Open(OpenDocument),
    /// The same, for one that has just been read from text.
    Read(OpenDocument),
    /// The same, with practice where it was left.
    Resume(OpenDocument, PracticeProgress),
    /// Edits the table, and moves to the step of a labelled row that this changes.
    Edit(Edit),
    /// An edit that is part of a drag. All after the `first` are undone with it.
    Drag {
        edit: Edit,
        first: bool,
    },
    /// Ends the drag.
    Release,
    /// Presses a key in a row's label.
    TypeLabel(usize, Key),
    /// Ends the word that is being typed there.
    LeaveCell,
    Undo,
    Redo,
    /// Does something as soon as its searches have ended.
    Wish(Wish),
    /// Adds an instance that is drawn at random, for the concept to label.
    RandomRow {
        seed: u64,
    },
    /// Opens the fewest rows that teach the concept, as a table with this id.
    Teach {
        id: u64,
    },
    /// Names the pinned hypothesis as the hidden concept.
    Guess,

    /// Goes back a step or, while one is walked, a phase.
    Back,
    /// Goes on likewise.
    Next,
    /// Goes to a step. In practice, only backwards.
    Step(usize),
    /// Goes to the next row that changes something.
    Skip,
    /// Starts or stops playing.
    Play,
    /// Moves on while playing.
    Tick,
    /// Walks the step in phases, or stops doing so.
    Phase(Option<Phase>),
    /// Starts or stops presenting.
    Present(bool),
    /// While presenting, has Next walk each step in phases, or not.
    WalkSteps(bool),

    Practice(bool),
    /// Changes the answer that is being worked out at this step.
    Draft(Draft),
    /// Goes to the step that the draft is for.
    GoOn,
    /// Goes to a step that was hidden for practice.
    Reveal(usize),
    /// Takes practice back to the first row.
    StartAgain,

    Algorithm(Algorithm),
    Picture(Option<Picture>),
    Axes([usize; 2]),
    Top(Top),
    Show(Vec<Panel>),
    /// Opens or shuts a section.
    Toggle(Section),
    /// Shuts it, if it is open.
    Shut(Section),
    Point(Pointer),
    Pin(Option<Hypothesis>),
    /// Pins a hypothesis, and compares it with the one that was pinned.
    PinNext(Hypothesis),
    /// Chooses a cell of the instance map.
    Choose(Option<usize>),
    /// Shows a message, or takes it away.
    Notify(Option<String>),
    /// Says which row the user is at, so that the lattice can show the votes on it.
    Attend(Option<RowId>),
    /// Says which unlabelled rows are in view.
    Classify(Vec<RowId>),
    /// Says how much room the picture has.
    Room(Room),

    /// Brings the answer of a job.
    Answered(Job, Answer),
    /// Gives up the searches that are under way.
    Stop,
    /// Says that the host forbids workers.
    NoWorkers,
}

impl Action {
    /// Whether it leaves the step's words and picture as they are.
    pub(super) fn only_changes_details(&self) -> bool {
        use Action::{
            Choose, Classify, Draft, LeaveCell, NoWorkers, Notify, Pin, PinNext, Point, Shut,
            Toggle,
        };
        matches!(
            self,
            Choose(_)
                | Classify(_)
                | Draft(_)
                | LeaveCell
                | NoWorkers
                | Notify(_)
                | Pin(_)
                | PinNext(_)
                | Point(_)
                | Shut(_)
                | Toggle(_)
        )
    }

    /// Whether it merely happens beside what the user is doing, and so interrupts nothing.
    pub(super) fn is_incidental(&self) -> bool {
        match self {
            Action::Answered(..) | Action::Attend(_) | Action::Room(_) | Action::Stop => true,
            Action::Draft(_) => false,
            other => other.only_changes_details(),
        }
    }

    /// Whether the next key in a label starts a new word.
    pub(super) fn ends_typing(&self) -> bool {
        match self {
            Action::LeaveCell => true,
            Action::TypeLabel(..) => false,
            other => !other.is_incidental(),
        }
    }

    /// Whether it draws the same thing in another way, so that playing or a walk can go on.
    pub(super) fn only_redraws(&self) -> bool {
        matches!(self, Action::Picture(_) | Action::Top(_))
    }
}
