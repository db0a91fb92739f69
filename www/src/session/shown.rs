//! What is shown of the present step. The reducer works it out once, and every panel reads it.

use std::rc::Rc;

use version_space::document::{Algorithm, ColumnError, Panel, Picture, View};
use version_space::explanation::{Explanation, Phase};
use version_space::search::{Answer, Budget, Budgeted, Known, Question, Searcher};
use version_space::sentences::{self, Account, Headline, Size};
use version_space::{Document, Lesson};
use version_space_figures::draw::{FIGURE, Lattice, MAX_LABELLED, Request, Scene};

use super::searches::Turn;
use super::{Caption, Details, Session, Timeline, Unfolded};

/// What the searches of one turn may take before they move to a worker, in milliseconds; and how
/// many rows earn one more, since even an easy search must read them.
const TURN: u64 = 8;
const ROWS_PER_MILLISECOND: u64 = 1_500;
/// What listing S and G of ORs may take before that moves to a worker.
const LISTING: u64 = 10;

pub(super) fn lesson_on(document: &Document) -> Result<Rc<Lesson>, ColumnError> {
    Ok(Rc::new(Lesson::within(document.table()?, Budget::milliseconds(LISTING))))
}

/// The present step, in words and as a picture.
#[derive(Debug, Default)]
pub struct Shown {
    /// The step whose version space is shown: until a walk reaches its last phase, the one before.
    pub step: usize,
    /// What is left after that step.
    pub headline: Headline,
    /// How many hypotheses there are in all.
    pub whole: Known<Size>,
    /// What the present step did or, while a row is previewed, what that will do.
    pub account: Account,
    pub caption: Caption,
    /// What the concept is or, in a game, how that stands.
    pub concept: Option<String>,
    /// The picture. It is empty while it has no room.
    pub scene: Rc<Scene>,
    /// The pictures that could show this step.
    pub pictures: Vec<Picture>,
    pub timeline: Timeline,
    /// The id of the document, and whether practice hid its ending.
    subject: (u64, bool),
}

impl Shown {
    /// The searches share one budget, so what matters most is asked for first.
    fn of(session: &Session, searcher: &dyn Searcher) -> Shown {
        // A row that is previewed is drawn as at the start of its walk: there, with no effect yet.
        let previewed = session.previewed();
        let step = previewed.map_or(session.view().step, |row| row.number());
        let view = &View { step, ..session.view().clone() };
        let phase = previewed.map_or(session.phase, |_| Some(Phase::Test));
        let explanation = explain(searcher, view);
        let account = match &explanation {
            Some(explanation) => Account::of_elimination(searcher, explanation),
            None => Account::of_find_s(&session.lesson, step),
        };
        let voted_row =
            session.asked_row().filter(|_| explanation.is_some() && previewed.is_none());
        let voted_on = voted_row.map(|row| session.lesson.table().instance(row));
        let request = session.request(searcher, explanation.as_ref());
        let request = Request { view, phase, voted_on: voted_on.as_ref(), ..request };
        let room = session.room.filter(|_| session.shows(Panel::Lattice));
        let can_show = |&picture: &Picture| room.is_some() && request.can_show(picture, step);
        let headline = request.headline();
        let mut scene = room.map(|room| request.fitted(room.text_size)).unwrap_or_default();
        scene.voted_row = voted_row;
        if let Some(concept) = session.document().shown_concept(session.lesson.language()) {
            scene.mark_concept(session.lesson.language(), &concept);
        }
        Shown {
            subject: session.subject(),
            step: request.step(),
            headline: scene.heading.clone().unwrap_or(headline),
            caption: Caption::of(session, searcher, &account, &scene, request.step()),
            whole: Size::whole(searcher),
            concept: session.concept().map(|concept| {
                sentences::concept(
                    searcher,
                    &concept,
                    session.document().game.map(|game| game.progress),
                )
            }),
            account,
            scene: Rc::new(scene),
            pictures: Picture::ALL.into_iter().filter(can_show).collect(),
            timeline: if session.shows(Panel::Controls) {
                Timeline::of(session, searcher)
            } else {
                Timeline::default()
            },
        }
    }
}

impl Session {
    /// Works out the details and, if asked, the step as well. Then it picks the next job.
    pub(super) fn work_out(&mut self, step_too: bool) {
        if step_too {
            self.extend_reach();
            self.shown = Rc::new(self.take_turn(Shown::of));
            self.unfolded = Rc::new(self.take_turn(Unfolded::of));
        }
        self.searches.start_details();
        self.details = Rc::new(self.take_turn(Details::of));
        self.searches.schedule();
    }

    /// Where S and G could not be listed to the table's end, asks for that, or takes what has come.
    fn extend_reach(&mut self) {
        if self.lesson.reach() < self.document().rows()
            && let Answer::Run(run) = self.take_turn(|_, searcher| searcher.ask(&Question::Run))
            && let Some(further) = self.lesson.with_run(run)
        {
            self.lesson = Rc::new(further);
        }
    }

    /// Runs searches for no longer than a frame allows. Those that need longer are left pending.
    pub(super) fn take_turn<T>(&mut self, ask: impl FnOnce(&Session, &dyn Searcher) -> T) -> T {
        self.turn(ask).0
    }

    /// The same, for something that is of no use until all its searches have ended.
    pub(super) fn try_turn<T>(
        &mut self,
        ask: impl FnOnce(&Session, &dyn Searcher) -> T,
    ) -> Option<T> {
        let (found, waits) = self.turn(ask);
        (!waits).then_some(found)
    }

    fn turn<T>(&mut self, ask: impl FnOnce(&Session, &dyn Searcher) -> T) -> (T, bool) {
        let time = TURN + self.document().rows() as u64 / ROWS_PER_MILLISECOND;
        let searches = std::mem::take(&mut self.searches);
        let turn = Turn::new(&self.lesson, searches, Budget::milliseconds(time));
        let (found, waits) = (ask(self, &turn), turn.waits());
        self.searches = turn.end();
        (found, waits)
    }

    /// A searcher for a file or a printout, which may take seconds but cannot wait for a worker.
    pub fn patient_searcher(&self) -> impl Searcher {
        Budgeted::knowing(&self.lesson, self.searches.settled())
    }

    /// The picture, with its legend, as a figure that stands alone.
    pub fn figure(&self) -> Scene {
        let searcher = self.patient_searcher();
        let scene = if self.shown.pictures.is_empty() {
            self.request(&searcher, explain(&searcher, self.view()).as_ref()).scene()
        } else {
            Scene::clone(&self.shown.scene)
        };
        scene.with_legend()
    }

    /// The order of the dots shows which survive longest, so it must not know of hidden rows.
    pub(super) fn arrange_lattice(&mut self) {
        self.lattice = Lattice::of(self.lesson.table(), self.horizon()).map(Rc::new);
    }

    fn subject(&self) -> (u64, bool) {
        (self.current.id, self.view().practice)
    }

    fn request<'a>(
        &'a self,
        searcher: &'a dyn Searcher,
        explanation: Option<&'a Explanation>,
    ) -> Request<'a> {
        Request {
            searcher,
            lattice: self.lattice.as_deref(),
            view: self.view(),
            explanation,
            phase: self.phase,
            voted_on: None,
            last_map: self
                .shown
                .scene
                .map
                .as_deref()
                .filter(|_| self.shown.subject == self.subject()),
            room: self.room.map_or(FIGURE, |room| room.size),
        }
    }
}

/// What a view's step did, under Candidate Elimination.
fn explain(searcher: &dyn Searcher, &View { step, algorithm, .. }: &View) -> Option<Explanation> {
    (algorithm == Algorithm::CandidateElimination).then(|| {
        // The members of G that are drawn have first call on the budget.
        searcher.general(step, MAX_LABELLED);
        Explanation::brief(searcher, step)
    })
}
