//! The one function that carries out what a user does.

use std::rc::Rc;

use version_space::RowId;
use version_space::document::{Algorithm, EditError, View};
use version_space::explanation::Phase;

use super::{Action, History, PracticeProgress, Presenting, Section, Session};

impl Session {
    /// Does what the user asked. What cannot be done leaves all as it was, and a notice.
    pub fn apply(&mut self, action: Action) {
        let action = match (action, self.phase) {
            (Action::Back, Some(phase)) => Action::Phase(self.shown.account.beside(phase, -1)),
            (Action::Next, Some(phase)) => Action::Phase(self.shown.account.beside(phase, 1)),
            (action, _) => action,
        };
        let before = (self.edition, self.horizon(), self.phase);
        let previewed = self.previewed().is_some();
        self.interrupt(&action);
        let unfolds = matches!(action, Action::Toggle(Section::Trace | Section::Survivors));
        self.deeds += u64::from(unfolds || !action.is_incidental());
        let step_too = unfolds || !action.only_changes_details() || self.phase != before.2;
        if let Err(error) = self.attempt(action, previewed) {
            self.tell(error);
        }
        self.searches.clear_pending(step_too);
        if let Err(error) = self.grant_wish() {
            self.tell(error);
        }
        let is_midway = self.phase.is_some_and(|phase| phase < Phase::Prune);
        let done = self.view().step.saturating_sub(is_midway.into());
        self.reached = self.reached.max(done).min(self.document().rows());
        if (self.edition, self.horizon()) != (before.0, before.1) {
            self.arrange_lattice();
        }
        self.work_out(step_too);
    }

    /// Ends whatever was going on that the action puts an end to.
    fn interrupt(&mut self, action: &Action) {
        if action.ends_typing() {
            self.typing = None;
        }
        if action.is_incidental() {
            return;
        }
        if !action.only_redraws() {
            self.playing &= matches!(action, Action::Tick | Action::Play);
            self.phase = None;
            self.preview(false);
        }
        (self.notice, self.wish) = (None, None);
        self.searches.tidy();
    }

    /// `previewed` says that the next row was on show, ahead of its effect.
    fn attempt(&mut self, action: Action, previewed: bool) -> Result<(), EditError> {
        if !action.is_incidental() && !matches!(action, Action::Drag { first: false, .. }) {
            self.release()?;
        }
        let (step, last) = (self.view().step, self.document().rows());
        match action {
            Action::Open(opened) => self.open(opened)?,
            Action::Read(opened) => {
                self.read = Some(opened.id);
                self.open(opened)?;
            }
            Action::Resume(opened, progress) => {
                self.open(opened)?;
                self.progress = progress;
            }
            Action::Edit(edit) => self.edit(&edit)?,
            Action::TypeLabel(row, key) => self.type_label(row, key)?,
            Action::Draft(draft) => self.progress.drafts.keep(step, draft),
            Action::GoOn => self.go_on(),
            Action::StartAgain => {
                self.progress = PracticeProgress::default();
                self.view_mut().step = 0;
            }
            Action::Drag { edit, first } => self.drag(&edit, first)?,
            Action::Undo => self.travel(History::undo)?,
            Action::Redo => self.travel(History::redo)?,
            Action::Present(on) => self.presenting = on.then(Presenting::default),
            Action::WalkSteps(on) => self.walk_steps(on, previewed),
            Action::Back if self.presenting.is_some() => self.present_previous(previewed),
            Action::Next if self.presenting.is_some() => self.present_next(previewed),
            Action::Back => self.go_to(step.saturating_sub(1)),
            Action::Next => self.go_to(step + 1),
            Action::Step(to) => self.go_to(to),
            Action::Reveal(to) => self.reveal(to.min(last)),
            Action::Skip => self.go_to(self.next_change().unwrap_or(last)),
            Action::Play if self.playing || self.view().practice => self.playing = false,
            Action::Play => self.play(if step == last { 0 } else { step + 1 }),
            Action::Tick if self.playing => self.play(step + 1),
            Action::Phase(phase) => {
                self.phase = phase.filter(|&phase| self.shown.account.position(phase).is_some());
            }
            Action::Wish(wish) => self.wish = Some(wish),
            Action::RandomRow { seed } => self.add_random_row(seed)?,
            Action::Teach { id } => self.teach(id)?,
            Action::Guess => self.guess()?,
            Action::Tick | Action::Release | Action::LeaveCell => {}
            Action::Answered(job, answer) => self.searches.finish(&job, answer),
            Action::Stop => self.searches.stop(),
            Action::NoWorkers => self.searches.do_without_workers(),
            Action::Toggle(section) => self.sections.toggle(section),
            Action::Shut(section) => self.sections.shut(section),
            Action::Point(pointer) => self.pointer = pointer,
            Action::Pin(pinned) => self.select(pinned, None),
            Action::PinNext(h) => {
                let before = self.pinned.take();
                self.select(Some(h), None);
                self.tapped_before = before;
            }
            Action::Choose(cell) => self.select(None, cell),
            Action::Classify(rows) => self.classified = rows,
            Action::Attend(row) => self.attend(row),
            Action::Room(room) => self.room = Some(room),
            Action::Notify(notice) => self.notice = notice,
            Action::Algorithm(algorithm) => self.switch_algorithm(algorithm),
            Action::Picture(picture) => self.view_mut().picture = picture,
            Action::Axes(axes) => self.view_mut().axes = Some(axes),
            Action::Top(top) => self.view_mut().top = top,
            Action::Show(panels) => self.view_mut().show = panels,
            Action::Practice(on) => self.practise(on),
        }
        Ok(())
    }

    pub(super) fn view_mut(&mut self) -> &mut View {
        &mut Rc::make_mut(&mut self.current.document).view
    }

    /// From one unlabelled row to another, with nothing learnt between them, the step follows.
    fn attend(&mut self, row: Option<RowId>) {
        self.attended = row;
        let (step, table) = (self.view().step, self.lesson.table());
        let learnt = |step| table.positives(step).len() + table.negatives(step).len();
        let Some(row) = row.filter(|&row| self.is_question(row)) else { return };
        if self.asked_row() != Some(row) && learnt(step) == learnt(row.number()) {
            self.go_to(row.number());
        }
    }

    /// Goes to a step, or as near to it as may be shown.
    pub(super) fn go_to(&mut self, step: usize) {
        self.progress.revealed = self.horizon();
        self.view_mut().step = step.min(self.progress.revealed);
    }

    /// Goes to any step. Practice then hides what comes after it, unless that has been worked out.
    fn reveal(&mut self, step: usize) {
        self.progress.revealed = if step > self.view().step { self.horizon() } else { 0 };
        self.view_mut().step = step;
    }

    /// The next step at which the algorithm on show changes anything.
    fn next_change(&self) -> Option<usize> {
        let step = self.view().step;
        let row = match self.view().algorithm {
            Algorithm::FindS => {
                let changes = self.lesson.table().novel_positives(usize::MAX);
                changes.iter().copied().find(|row| row.index() >= step)
            }
            Algorithm::CandidateElimination => self.lesson.up_to(step).next_change(),
        };
        row.map(RowId::number)
    }

    fn play(&mut self, step: usize) {
        self.go_to(step);
        self.playing = self.view().step < self.document().rows();
    }
}
