//! The menu of tables: a new one, a new exercise, the user's own, and the examples.

use yew::prelude::*;

use super::keeping::Keeper;
use super::{dropdown, entry, open};
use crate::document::{Document, Edit};
use crate::explain::words::plural;
use crate::import::{EXAMPLES, Example};
use crate::practice::{Difficulty, exercise};
use crate::session::{Action, Entry};
use crate::web::page::browser::{form_value, random};
use crate::web::page::fields::{field, form, labelled};
use crate::web::page::screen::Section;
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, button, disclosure, tag, text, tools, when};

const ID: &str = "tables";

pub fn menu(ui: &Ui, keeper: &Keeper) -> Html {
    let title = &ui.document().title;
    let content = || {
        let example = |example: &'static Example| {
            let about = format!("{} ({})", example.teaches, example.source);
            entry(
                ID,
                example.title,
                &about,
                ui.with(move |ui, _| open(ui, example.document(), false)),
            )
        };
        let own = keeper.shelf.borrow().list();
        vec![
            labelled(
                "This table's name",
                field(
                    "This table's name",
                    title,
                    "",
                    ui.with(|ui, title| ui.edit(Edit::Title(title))),
                ),
            ),
            entry(
                ID,
                "New table",
                "Three empty columns to type in",
                ui.with(|ui, _| open(ui, Document::blank(), false)),
            ),
            disclosure(ui, Section::Exercise, "New exercise", &|| exercises(ui)),
            when(!own.is_empty(), || text("h2", "", "Your tables")),
            own.iter().map(|own| saved(ui, keeper, own)).collect(),
            text("h2", "", "Examples"),
            EXAMPLES.iter().map(example).collect(),
        ]
    };
    dropdown(ui, ID, if title.is_empty() { "Untitled table" } else { title }, &content)
}

fn exercises(ui: &Ui) -> Vec<Html> {
    let start = |(difficulty, name): (Difficulty, &str)| {
        let onclick =
            ui.with(move |ui, event: MouseEvent| match form_value(&event, "seed").trim() {
                "" => open(ui, exercise(random() % 10_000, difficulty), false),
                seed => seed.parse().map_or_else(
                    |_| ui.notify("A seed is a whole number, such as 7."),
                    |seed| open(ui, exercise(seed, difficulty), false),
                ),
            });
        button("", name, onclick).attr("popovertarget", ID)
    };
    let seed = labelled(
        "Seed",
        html! { <input name="seed" inputmode="numeric" placeholder="any" size="6" /> },
    );
    let controls = [seed].into_iter().chain(Difficulty::ALL.map(start)).collect();
    vec![
        form(vec![tools(controls)]),
        text("p", "hint", "The same seed and difficulty always give the same table."),
    ]
}

fn saved(ui: &Ui, keeper: &Keeper, own: &Entry) -> Html {
    let shelf = keeper.shelf.clone();
    let key = own.key.clone();
    let reopen = ui.with(move |ui, _| {
        let opened = shelf.borrow_mut().open(&key, random());
        match opened {
            Some(Ok(work)) => ui.send(Action::Open(work)),
            Some(Err(error)) => ui.notify(error),
            None => ui.notify("That table has been deleted in another tab."),
        }
    });
    let shelf = keeper.shelf.clone();
    let key = own.key.clone();
    let doomed = Section::Deleting(own.key.clone());
    let delete = ui.with(move |ui, _| {
        if shelf.borrow().key_of(&ui.work) == Some(&key) {
            open(ui, EXAMPLES[0].document(), false);
        }
        shelf.borrow_mut().delete(&key);
        ui.toggle(Section::Deleting(key.clone()));
    });
    let is_example = EXAMPLES.iter().any(|example| example.title == own.title);
    let title = format!("{}{}", own.title, if is_example { " (edited)" } else { "" });
    let when: String = js_sys::Date::new(&(own.time as f64).into())
        .to_locale_string("default", &wasm_bindgen::JsValue::UNDEFINED)
        .into();
    let (class, label, onclick) = if ui.is_open(&doomed) {
        ("danger", "Delete for good", delete)
    } else {
        ("quiet", "Delete", ui.on_toggle(doomed))
    };
    let delete =
        button(class, label, onclick).attr("aria-label", &format!("{label}: {}", own.title));
    tag(
        "div",
        "saved",
        vec![
            entry(ID, &title, &format!("{}, {when}", plural(own.rows, "row", "rows")), reopen),
            delete,
        ],
    )
}
