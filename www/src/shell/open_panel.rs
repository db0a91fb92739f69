//! The ways to open a table: its panel, and pasting or dropping one anywhere.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::read_problem::read_problem;
use super::reader::Reader;
use crate::browser::{form_value, listen, origin, use_listeners};
use crate::fields::{Form, TextArea};
use crate::jobs::Waiting;
use crate::session::Section;
use crate::ui::Ui;
use crate::widgets::{Button, IconButton};

/// Gives the panel, and the message that shows while a large file is being read.
#[hook]
pub fn use_opening(ui: &Ui) -> (Html, Html) {
    let (problem, running) = (use_state(|| None), use_state(|| None));
    let reader = Reader { ui: ui.clone(), problem: problem.setter(), running: running.setter() };
    use_listeners(listeners(&reader));
    let open = ui.is_open(Section::OpenPanel);
    let close = reader.on(|reader, _| reader.close());
    let panel = html! {
        if open || problem.is_some() {
            <section class="card opening" aria-label="Open a table">
                <header>
                    <h2>{ "Open a table" }</h2>
                    <IconButton symbol="×" name="Close" onclick={close} />
                </header>
                if let Some(problem) = &*problem {
                    { read_problem(&reader, problem) }
                }
                if open {
                    { sources(&reader) }
                }
            </section>
        }
    };
    let message = html! {
        if running.is_some() {
            <Waiting name="Opening" rest="reading the table"
                onstop={reader.on(|reader, _| reader.running.set(None))} />
        }
    };
    (panel, message)
}

fn listeners(reader: &Reader) -> Vec<EventListener> {
    let (pasting, dropping) = (reader.clone(), reader.clone());
    // A paste is captured before it reaches the grid, since it may be a whole table.
    let first = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let paste = move |event: &Event| pasting.paste(event.unchecked_ref());
    let drop = move |event: &Event| {
        let data = event.unchecked_ref::<DragEvent>().data_transfer();
        if let Some(file) = data.and_then(|data| data.files()?.get(0))
            && !event.default_prevented()
        {
            event.prevent_default();
            dropping.file(Some(file));
        }
    };
    vec![
        EventListener::new_with_options(&document(), "paste", first, paste),
        listen(&document(), "dragover", Event::prevent_default),
        listen(&document(), "drop", drop),
    ]
}

fn sources(reader: &Reader) -> Html {
    let onchange = reader.on(|reader, event: Event| {
        let input: HtmlInputElement = origin(&event).unchecked_into();
        reader.file(input.files().and_then(|files| files.get(0)));
        input.set_value("");
    });
    let read = reader.on(|reader, event: MouseEvent| reader.text(&form_value(&event, "table")));
    html! {
        <Form>
            <label>
                <span>
                    { "Choose a file, or drop one anywhere: \
                        CSV, TSV, text, Markdown, ARFF, xlsx or a saved table" }
                </span>
                <input type="file" {onchange} />
            </label>
            <TextArea name="table" rows=4
                label="Or paste a table: a row for each example, with its label" />
            <Button class="primary" onclick={read}>{ "Read the table" }</Button>
        </Form>
    }
}
