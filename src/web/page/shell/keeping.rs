//! Saves the work as it changes, and finds it again: in a link, or where this tab left off.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::share::save_document;
use crate::document::{ColumnError, Document, OpenError};
use crate::import::EXAMPLES;
use crate::session::{Action, Session, Shelf, Storage, StorageFull, Work};
use crate::web::page::browser::{listen, random};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, button, tag, text, when};

/// The key of the table on screen: for this tab in its session storage, and for a new tab in local.
const CURRENT: &str = "version-space:current";
/// A table of more cells than this is saved once its user pauses, and not at every change.
const SAVED_AT_ONCE: usize = 5_000;
const PAUSE: u32 = 700;

/// The browser's storage, or none where it is blocked.
pub struct Local(Option<web_sys::Storage>);

impl Storage for Local {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.0.as_ref().and_then(|storage| storage.set_item(key, value).ok()).ok_or(StorageFull)
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}

fn local() -> Local {
    Local(window().local_storage().ok().flatten())
}

fn bookmarks() -> [Local; 2] {
    [Local(window().session_storage().ok().flatten()), local()]
}

#[derive(Clone)]
pub struct Keeper {
    pub shelf: Rc<RefCell<Shelf<Local>>>,
    /// The table that the address's fragment holds. The fragment goes when that table does.
    linked: Rc<RefCell<Option<u64>>>,
}

impl Keeper {
    pub fn new() -> Self {
        Keeper { shelf: Rc::new(RefCell::new(Shelf::new(local()))), linked: Rc::default() }
    }

    fn linked_work(&self) -> Option<Result<Work, OpenError>> {
        let document = Document::from_fragment(&window().location().hash().ok()?)?;
        let work =
            document.map(|document| Work { document: Rc::new(document), id: random(), own: false });
        self.linked.replace(work.as_ref().ok().map(|work| work.id));
        Some(work)
    }

    /// The link's table, or else the last one on screen, or else the first example.
    pub fn first_session(&self) -> Result<Session, ColumnError> {
        let saved = || {
            self.shelf
                .borrow_mut()
                .open(&bookmarks().iter().find_map(|storage| storage.get(CURRENT))?, random())
        };
        let mut notice = None;
        let mut usable = |work: Result<Work, OpenError>| {
            work.and_then(|work| Ok(Session::new(work)?))
                .inspect_err(|error| _ = notice.get_or_insert(error.to_string()))
                .ok()
        };
        let found =
            self.linked_work().and_then(&mut usable).or_else(|| saved().and_then(&mut usable));
        let example = || {
            Session::new(Work {
                document: Rc::new(EXAMPLES[0].document()),
                id: random(),
                own: false,
            })
        };
        let mut session = found.map_or_else(example, Ok)?;
        session.notice = notice;
        Ok(session)
    }

    /// Saves, and says whether the user's own work is now safe.
    fn save(&self, work: &Work) -> bool {
        let saved = self.shelf.borrow_mut().save(
            work,
            js_sys::Date::now() as u64,
            &format!("{:x}", random()),
        );
        if let Ok(key) = &saved {
            bookmarks().iter().for_each(|storage| _ = storage.set(CURRENT, key));
        }
        if self.linked.borrow_mut().take_if(|&mut id| id != work.id || work.own).is_some() {
            let address = window().location().href().unwrap_or_default();
            _ = window().history().and_then(|history| {
                history.replace_state_with_url(&JsValue::NULL, "", address.split('#').next())
            });
        }
        saved.is_ok() || !work.own
    }
}

/// Keeps the work saved. Gives the warning to show if it cannot.
#[hook]
pub fn use_keeping(ui: &Ui, keeper: &Keeper) -> Html {
    let safe = use_state_eq(|| true);
    let unsaved = use_mut_ref(|| None::<Work>);
    let own = keeper.clone();
    let waiting = unsaved.clone();
    let report = safe.setter();
    let flush = Callback::from(move |()| {
        if let Some(work) = waiting.take() {
            report.set(own.save(&work));
        }
    });

    let (work, save) = (ui.work.clone(), flush.clone());
    use_effect_with((ui.table_id(), ui.view().clone()), move |_| {
        if unsaved.borrow().as_ref().is_some_and(|waiting| waiting.id != work.id) {
            save.emit(());
        }
        document().set_title(&format!("{} · Version Space", work.document.title));
        let small = work.document.rows() * work.document.columns().len() <= SAVED_AT_ONCE;
        unsaved.replace(Some(work));
        if small {
            save.emit(());
        }
        let timer = (!small).then(|| Timeout::new(PAUSE, move || save.emit(())));
        || drop(timer)
    });

    let own = ui.clone();
    let keeper = keeper.clone();
    let at_risk = !*safe;
    use_effect(move || {
        let ui = own.clone();
        let follow = listen(&window(), "hashchange", move |_| match keeper.linked_work() {
            Some(Ok(work)) => ui.send(Action::Open(work)),
            Some(Err(error)) => ui.notify(error),
            None => {}
        });
        // Leaving the page commits the cell being typed, and asks first if work would be lost.
        let leave = listen(&window(), "beforeunload", move |event| {
            if at_risk {
                event.prevent_default();
            }
            let inner =
                document().active_element().and_then(|host| host.shadow_root()?.active_element());
            if let Some(control) = inner {
                _ = control.unchecked_into::<HtmlElement>().blur();
            }
        });
        let save = flush.clone();
        let listeners = [
            follow,
            leave,
            listen(&window(), "pagehide", move |_| save.emit(())),
            listen(&document(), "visibilitychange", move |_| flush.emit(())),
        ];
        || drop(listeners)
    });
    when(!*safe, || {
        let download = button("primary", "Download", ui.with(|ui, _| save_document(ui)));
        tag("div", "card warning", vec![text("p", "", &StorageFull.to_string()), download])
            .attr("role", "alert")
    })
}
