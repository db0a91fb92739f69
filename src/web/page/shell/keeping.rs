//! Saves the work as it changes, and finds it again: in a link, or where this tab left off.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::prelude::*;

use super::download::save_document;
use super::storage::Local;
use crate::document::{ColumnError, Document, OpenError};
use crate::import::EXAMPLES;
use crate::session::{Action, Session, Shelf, Storage, StorageFull, Work};
use crate::web::page::browser::{listen, random, use_listeners};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, button, tag, text, when};

/// The key of the table on screen: for this tab in its session storage, and for a new tab in local.
const CURRENT: &str = "version-space:current";
/// A table of more cells than this is saved once its user pauses, and not at every change.
const SAVED_AT_ONCE: usize = 5_000;
const PAUSE: u32 = 700;

fn bookmarks() -> [Local; 2] {
    [Local::of_this_tab(), Local::shared()]
}

#[derive(Clone)]
pub struct Keeper {
    pub shelf: Rc<RefCell<Shelf<Local>>>,
    /// The table that the address's fragment holds. The fragment goes when that table does.
    linked: Rc<RefCell<Option<u64>>>,
}

impl Keeper {
    pub fn new() -> Self {
        Keeper { shelf: Rc::new(RefCell::new(Shelf::new(Local::shared()))), linked: Rc::default() }
    }

    fn linked_work(&self) -> Option<Result<Work, OpenError>> {
        let document = Document::from_fragment(&window().location().hash().ok()?)?;
        let work = document.map(|document| super::work(document, false));
        self.linked.replace(work.as_ref().ok().map(|work| work.id));
        Some(work)
    }

    /// The link's table, or else the last one on screen, or else the first example.
    pub fn first_session(&self) -> Result<Session, ColumnError> {
        let saved = || {
            let key = bookmarks().iter().find_map(|storage| storage.get(CURRENT))?;
            self.shelf.borrow_mut().open(&key, random())
        };
        let mut notice = None;
        for work in self.linked_work().into_iter().chain(std::iter::once_with(saved).flatten()) {
            match work.and_then(|work| Ok(Session::new(work)?)) {
                Ok(mut session) => {
                    session.notice = notice;
                    return Ok(session);
                }
                Err(error) => notice = notice.or(Some(error.to_string())),
            }
        }
        let mut session = Session::new(super::work(EXAMPLES[0].document(), false))?;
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
            for storage in bookmarks() {
                _ = storage.set(CURRENT, key);
            }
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

    use_listeners(listeners(ui, keeper, *safe, flush));

    when(!*safe, || {
        let download = button("primary", "Download", ui.with(|ui, _| save_document(ui)));
        tag("div", "card warning", vec![text("p", "", &StorageFull.to_string()), download])
            .attr("role", "alert")
    })
}

/// Follows a new link in the address, and saves what is waiting before the page goes.
fn listeners(ui: &Ui, keeper: &Keeper, safe: bool, flush: Callback<()>) -> Vec<EventListener> {
    let (ui, keeper) = (ui.clone(), keeper.clone());
    let follow = move |_: &Event| match keeper.linked_work() {
        Some(Ok(work)) => ui.send(Action::Open(work)),
        Some(Err(error)) => ui.notify(error),
        None => {}
    };
    // Leaving the page commits the cell being typed, and asks first if work would be lost.
    let leave = move |event: &Event| {
        if !safe {
            event.prevent_default();
        }
        let focused =
            document().active_element().and_then(|host| host.shadow_root()?.active_element());
        if let Some(control) = focused {
            _ = control.unchecked_into::<HtmlElement>().blur();
        }
    };
    let save = move |_: &Event| flush.emit(());
    vec![
        listen(&window(), "hashchange", follow),
        listen(&window(), "beforeunload", leave),
        listen(&window(), "pagehide", save.clone()),
        listen(&document(), "visibilitychange", save),
    ]
}
