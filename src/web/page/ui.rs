//! What every panel is given: the session, what the user is pointing at, and what is unfolded.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::document::Edit;
use crate::language::Hypothesis;
use crate::learn::Lesson;
use crate::session::{Action, Session};
use crate::table::RowId;

/// The session. A reducer's own handle always reads the latest state, whereas a
/// handler must see the state that it was drawn for, so each draw takes its own `Rc` of it.
struct Store(Rc<Session>);

impl Reducible for Store {
    type Action = Action;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut session = Session::clone(&self.0);
        session.apply(action);
        Rc::new(Store(Rc::new(session)))
    }
}

/// What the user is pointing at. It holds only for the lesson in which it was pointed at.
#[derive(Clone, Default, PartialEq)]
pub struct Pointer {
    pub hypothesis: Option<Hypothesis>,
    pub row: Option<RowId>,
}

/// State that only the screen has: it is neither saved nor undone.
#[derive(Clone, Default)]
pub struct Screen {
    lesson: std::rc::Weak<Lesson>,
    pointer: Pointer,
    pinned: Option<Hypothesis>,
    unfolded: Vec<String>,
}

pub enum Glance {
    Point(Rc<Lesson>, Pointer),
    Pin(Rc<Lesson>, Option<Hypothesis>),
    /// Unfolds or folds a section. Of those whose names share a first word, one is open at a time.
    Toggle(String),
}

impl Screen {
    fn is_about(&self, lesson: &Rc<Lesson>) -> bool {
        self.lesson.as_ptr() == Rc::as_ptr(lesson)
    }

    fn about(&mut self, lesson: &Rc<Lesson>) -> &mut Screen {
        if !self.is_about(lesson) {
            (self.lesson, self.pointer, self.pinned) =
                (Rc::downgrade(lesson), Pointer::default(), None);
        }
        self
    }
}

impl Reducible for Screen {
    type Action = Glance;

    fn reduce(mut self: Rc<Self>, glance: Glance) -> Rc<Self> {
        match glance {
            Glance::Point(lesson, pointer) if self.is_about(&lesson) && self.pointer == pointer => {
            }
            Glance::Point(lesson, pointer) => {
                Rc::make_mut(&mut self).about(&lesson).pointer = pointer
            }
            Glance::Pin(lesson, pinned) => Rc::make_mut(&mut self).about(&lesson).pinned = pinned,
            Glance::Toggle(name) => {
                let unfolded = &mut Rc::make_mut(&mut self).unfolded;
                let was_open = unfolded.contains(&name);
                unfolded.retain(|other| other.split(' ').next() != name.split(' ').next());
                unfolded.extend((!was_open).then_some(name));
            }
        }
        self
    }
}

/// The handles that panels draw from and send to. It derefs to the session.
#[derive(Clone)]
pub struct Ui(Rc<Handles>);

struct Handles {
    session: Rc<Session>,
    actions: UseReducerDispatcher<Store>,
    screen: UseReducerHandle<Screen>,
    editable: bool,
}

/// The props of a component that needs nothing else.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub ui: Ui,
}

impl PartialEq for Ui {
    fn eq(&self, other: &Ui) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for Ui {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.0.session
    }
}

#[hook]
pub fn use_ui(start: &Session, readonly: bool) -> Ui {
    let store = use_reducer(|| Store(Rc::new(start.clone())));
    let screen = use_reducer(Screen::default);
    Ui(Rc::new(Handles {
        session: store.0.clone(),
        actions: store.dispatcher(),
        screen,
        editable: !readonly,
    }))
}

impl Ui {
    fn screen(&self) -> &Screen {
        &self.0.screen
    }

    /// Whether the table may be edited.
    pub fn editable(&self) -> bool {
        self.0.editable
    }

    /// Changes whenever the table does.
    pub fn table_id(&self) -> TableId {
        TableId(self.lesson.clone())
    }

    pub fn send(&self, action: Action) {
        self.0.actions.dispatch(action);
    }

    pub fn edit(&self, edit: Edit) {
        self.send(Action::Edit(edit));
    }

    pub fn notify(&self, notice: impl ToString) {
        self.send(Action::Notify(Some(notice.to_string())));
    }

    /// A callback that is given these handles.
    pub fn with<E: 'static>(&self, handler: impl Fn(&Ui, E) + 'static) -> Callback<E> {
        self.boxed(Box::new(handler))
    }

    /// One copy of this for each kind of event, and not for each handler, keeps the download small.
    #[inline(never)]
    fn boxed<E: 'static>(&self, handler: Box<Handler<E>>) -> Callback<E> {
        let ui = self.clone();
        Callback::from(move |event| handler(&ui, event))
    }

    /// A click handler that sends an action.
    #[inline(never)]
    pub fn on(&self, action: Action) -> Callback<MouseEvent> {
        self.with(move |ui, _| ui.send(action.clone()))
    }

    /// A click handler that makes an edit.
    pub fn on_edit(&self, edit: Edit) -> Callback<MouseEvent> {
        self.on(Action::Edit(edit))
    }

    pub fn pointer(&self) -> Pointer {
        if self.screen().is_about(&self.lesson) {
            self.screen().pointer.clone()
        } else {
            Pointer::default()
        }
    }

    pub fn pinned(&self) -> Option<&Hypothesis> {
        self.screen().pinned.as_ref().filter(|_| self.screen().is_about(&self.lesson))
    }

    /// The hypothesis to light: the one pointed at, or else the one pinned.
    pub fn lit(&self) -> Option<Hypothesis> {
        self.pointer().hypothesis.or_else(|| self.pinned().cloned())
    }

    pub fn point(&self, hypothesis: Option<Hypothesis>, row: Option<RowId>) {
        self.0.screen.dispatch(Glance::Point(self.lesson.clone(), Pointer { hypothesis, row }));
    }

    pub fn pin(&self, hypothesis: Option<Hypothesis>) {
        self.0.screen.dispatch(Glance::Pin(self.lesson.clone(), hypothesis));
    }

    pub fn is_open(&self, name: &str) -> bool {
        self.screen().unfolded.iter().any(|open| open == name)
    }

    /// The rest of the name of the open section whose name starts with a word.
    pub fn open_of(&self, word: &str) -> Option<&str> {
        self.screen().unfolded.iter().find_map(|name| name.strip_prefix(word)?.strip_prefix(' '))
    }

    pub fn toggle(&self, name: &str) {
        self.0.screen.dispatch(Glance::Toggle(name.into()));
    }

    /// Folds the section whose name starts with a word, if one is open.
    pub fn close(&self, word: &str) {
        if let Some(rest) = self.open_of(word) {
            self.toggle(&format!("{word} {rest}"));
        }
    }

    /// A click handler that unfolds or folds a section.
    pub fn on_toggle(&self, name: &str) -> Callback<MouseEvent> {
        let name = name.to_owned();
        self.with(move |ui, _| ui.toggle(&name))
    }
}

type Handler<E> = dyn Fn(&Ui, E);

/// A table's identity, for hooks to depend on.
#[derive(Clone)]
pub struct TableId(pub Rc<Lesson>);

impl PartialEq for TableId {
    fn eq(&self, other: &TableId) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
