//! The address bar and the tab's history. A link opens its table, and each entry of the history
//! comes back as it was left. A table that the one file carries is a link that no address shows.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{document, window};
use version_space::document::{ColumnError, Document, OpenError};
use version_space::import::EXAMPLES;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::storage::{BrowserStorage, time};
use crate::browser::{listen, random, use_listeners};
use crate::fields::commit_focused;
use crate::host::host;
use crate::saving::Saver;
use crate::session::{Action, OpenDocument, PracticeProgress, Session};
use crate::ui::Ui;

fn link() -> Option<Result<Document, OpenError>> {
    Document::from_link(&window().location().hash().ok()?)
}

/// The name that a link's entry of the history is given, which lasts through reloads.
fn entry_name() -> JsValue {
    window().history().and_then(|history| history.state()).unwrap_or(JsValue::NULL)
}

fn rewrite_entry(name: &JsValue, address: Option<&str>) {
    _ = window().history().and_then(|history| history.replace_state_with_url(name, "", address));
}

/// An entry of the tab's history.
struct Entry {
    name: String,
    link: Option<Result<Document, OpenError>>,
}

impl Entry {
    fn present() -> Entry {
        let link = link().or_else(|| Document::from_link(&host()?.carried()?));
        if link.is_some() && entry_name().as_string().is_none() {
            rewrite_entry(&format!(":{:x}", random()).into(), None);
        }
        Entry { name: entry_name().as_string().unwrap_or_default(), link }
    }

    /// What it last showed or else, the first time, what its link holds.
    fn arrive(
        self,
        saver: &mut Saver<BrowserStorage>,
    ) -> Option<Result<(OpenDocument, PracticeProgress), OpenError>> {
        let fresh = |document| (super::opened(document, false), PracticeProgress::default());
        saver.turn_to(&self.name, time()).or(self.link.map(|link| link.map(fresh)))
    }
}

/// The session to start with: this entry's, or else the last of any tab, or else the first example.
pub fn first_session(saver: &mut Saver<BrowserStorage>) -> Result<Session, ColumnError> {
    let start = |found: Result<(OpenDocument, PracticeProgress), OpenError>| {
        let (opened, progress) = found?;
        Ok::<_, OpenError>(Session::resume(opened, progress)?)
    };
    let arrived = Entry::present().arrive(saver).map(start);
    if let Some(Ok(session)) = arrived {
        return Ok(session);
    }
    let latest = saver
        .latest()
        .map(|opened| start(opened.map(|opened| (opened, PracticeProgress::default()))));
    let fault = [&arrived, &latest].into_iter().find_map(|tried| tried.as_ref()?.as_ref().err());
    let notice = fault.map(OpenError::to_string);
    let mut session = match latest {
        Some(Ok(session)) => session,
        _ => Session::new(super::opened(EXAMPLES[0].document(), false))?,
    };
    session.notice = notice;
    Ok(session)
}

/// Follows Back, Forward and new links, and keeps the address and the title up to date.
#[hook]
pub fn use_address(ui: &Ui, saver: &Rc<RefCell<Saver<BrowserStorage>>>) {
    // The table that this entry opened with. Once it is edited or replaced, its link is removed.
    let arrived = use_mut_ref(|| ui.current.id);
    use_effect_with((ui.current.id, ui.current.own, ui.document().title.clone()), {
        let arrived = arrived.clone();
        move |(id, own, title)| {
            document().set_title(&format!("{title} · Version Space"));
            if (*own || *id != *arrived.borrow()) && link().is_some() {
                let address = window().location().href().unwrap_or_default();
                rewrite_entry(&entry_name(), address.split('#').next());
            }
        }
    });
    let (reached, redraw) = (use_mut_ref(|| None::<Entry>), use_force_update());
    let (ui, saver, entry) = (ui.clone(), saver.clone(), reached.clone());
    use_effect(move || {
        let found = entry.take().and_then(|entry| entry.arrive(&mut saver.borrow_mut()));
        match found {
            Some(Ok((opened, progress))) => {
                arrived.replace(opened.id);
                ui.send(Action::Resume(opened, progress));
            }
            Some(Err(error)) => ui.notify(error),
            None => {}
        }
    });
    // What is half typed belongs to the table that is being left. The page is drawn once more, and
    // so saves that, before it follows.
    use_listeners(vec![listen(&window(), "popstate", move |_| {
        reached.replace(Some(Entry::present()));
        commit_focused();
        redraw.force_update();
    })]);
}
