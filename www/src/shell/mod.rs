//! The full page round the workbench: the header, files, links, storage and printing.

mod address;
mod autosave;
mod download;
mod dropdown;
mod export;
mod guide;
mod one_file;
mod open_panel;
mod printing;
mod read_problem;
mod reader;
mod reading;
mod saved_tables;
mod share;
mod solution;
mod storage;
mod tables;
mod workbook;

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::document;
use version_space::document::Document;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};
use yew::prelude::*;

use crate::browser::random;
use crate::saving::Saver;
use crate::session::{Action, OpenDocument, Section, Session};
use crate::ui::{Ui, use_ui};
use crate::widgets::Button;
use crate::workbench::{Workbench, algorithms, present};
use dropdown::Dropdown;
use guide::guide;
pub use reading::Source;
use share::ShareMenu;
pub use solution::Solution;
use storage::BrowserStorage;
use tables::TablesMenu;

/// Shows the page in `root`.
#[wasm_bindgen(js_name = mountPage)]
pub fn mount_page(root: Element) -> Result<(), JsError> {
    let mut saver = Saver::new(BrowserStorage::shared(), BrowserStorage::of_this_tab(), random());
    let start = address::first_session(&mut saver)?;
    let saver = Rc::new(RefCell::new(saver));
    yew::Renderer::<Page>::with_root_and_props(root, PageProps { saver, start }).render();
    Ok(())
}

#[derive(Properties)]
struct PageProps {
    saver: Rc<RefCell<Saver<BrowserStorage>>>,
    start: Session,
}

impl PartialEq for PageProps {
    fn eq(&self, other: &Self) -> bool {
        self.start.current == other.start.current
    }
}

#[component]
fn Page(PageProps { saver, start }: &PageProps) -> Html {
    let ui = &use_ui(start, false);
    let autosave = autosave::use_autosave(ui, saver);
    address::use_address(ui, saver);
    let (solve, solving) = solution::use_solution(ui);
    let (handout, print) = printing::use_printing(ui, &solve);
    let (open_panel, opening) = open_panel::use_opening(ui);
    let practising = ui.view().practice;
    let title = ui.document().title.clone();
    let title = if title.is_empty() { "Untitled table".into() } else { title };
    html! {
        <>
            <header class="top">
                <h1>{ "Version Space" }</h1>
                <Dropdown {ui} id={tables::ID} {title}>
                    <TablesMenu {ui} autosave={autosave.clone()} />
                </Dropdown>
                { algorithms(ui) }
                <span class="spring" />
                <div class="tools">
                    <Button expanded={ui.is_open(Section::OpenPanel)}
                        onclick={ui.on_toggle(Section::OpenPanel)}>
                        { "Open table" }
                    </Button>
                    <Button pressed={practising} onclick={ui.on(Action::Practice(!practising))}>
                        { "Practise" }
                    </Button>
                    { present(ui, Callback::noop()) }
                    <Dropdown {ui} id={share::ID} title="Share">
                        <ShareMenu {ui} {solve} {print} />
                    </Dropdown>
                    <Button expanded={ui.is_open(Section::Guide)} onclick={ui.on_toggle(Section::Guide)}>
                        { "Guide" }
                    </Button>
                </div>
            </header>
            <main>
                { autosave::warnings(ui, &autosave) }
                { open_panel }
                <Workbench {ui} keys={EventTarget::from(document())}>{ opening }{ solving }</Workbench>
            </main>
            if ui.is_open(Section::Guide) {
                { guide(ui) }
            }
            { handout }
        </>
    }
}

/// Gives a newly opened document an id. `own` says that it is the user's, and so is saved.
fn opened(document: Document, own: bool) -> OpenDocument {
    OpenDocument { document: Rc::new(document), id: random(), own }
}

/// Shows a table that has no view of its own yet.
fn open(ui: &Ui, document: Document, own: bool) {
    ui.send(Action::Open(opened(in_present_view(ui, document), own)));
}

/// Under the same algorithm, the same way up and, with practice on, with its solution hidden.
fn in_present_view(ui: &Ui, mut document: Document) -> Document {
    (document.view.algorithm, document.view.top) = (ui.view().algorithm, ui.view().top);
    // That gives way, if the table's hypotheses do not allow it.
    document.set_terms(document.terms);
    if ui.view().practice && !document.view.practice {
        (document.view.practice, document.view.step) = (true, 0);
    }
    document
}
