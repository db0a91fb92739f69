//! The panel that opens a table, and asks in place what the reading rules leave open.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::reader::{Obstacle, Reader, Source};
use crate::export::Block;
use crate::import::{self, Choice};
use crate::web::decode::decode;
use crate::web::page::browser::{form_value, listen, origin};
use crate::web::page::ui::Props;
use crate::web::page::widgets::{
    Attributed, area, block, button, form, icon, labelled, panel, scroller, tag, text, tools, when,
};

pub const PANEL: &str = "opening";
const PREVIEW: (usize, usize) = (6, 30);

type Handler = dyn Fn(&Reader, MouseEvent);

#[component]
pub fn Opening(Props { ui }: &Props) -> Html {
    let reader = Reader { ui: ui.clone(), obstacle: use_state(|| None) };
    let own = reader.clone();
    use_effect(move || {
        let (pasted, dropped) = (own.clone(), own);
        let capture = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listeners = [
            EventListener::new_with_options(&document(), "paste", capture, move |event| {
                pasted.paste(event.unchecked_ref())
            }),
            listen(&document(), "dragover", Event::prevent_default),
            listen(&document(), "drop", move |event| {
                let data = event
                    .unchecked_ref::<DragEvent>()
                    .data_transfer()
                    .filter(|_| !event.default_prevented());
                let file = data.and_then(|data| data.files()?.get(0));
                if file.is_some() {
                    event.prevent_default();
                }
                dropped.file(file);
            }),
        ];
        || drop(listeners)
    });

    let on = |act: Box<Handler>| {
        let reader = reader.clone();
        Callback::from(move |event| act(&reader, event))
    };
    let question = |asked: &str, choices: Vec<Html>, preview: Html| {
        tag(
            "div",
            "",
            vec![text("p", "question", asked).attr("role", "alert"), tools(choices), preview],
        )
    };
    let likeliest = |n: usize| if n == 0 { "primary" } else { "" };
    let obstacle = match &*reader.obstacle {
        None if !ui.is_open(PANEL) => return Html::default(),
        None => Html::default(),
        Some(Obstacle::Fault(fault)) => text("p", "wrong", fault).attr("role", "alert"),
        Some(Obstacle::Doubt(source, doubt)) => {
            let choices = doubt.choices.iter().enumerate().filter_map(|(n, (choice, label))| {
                let mut source = source.clone();
                source.options.choose(choice.clone());
                // No encoding is likelier than another, but a reader knows their own words at sight.
                let (class, label) = match choice {
                    Choice::Encoding(encoding) => {
                        ("", format!("{label}: {}", sample(&source.bytes, encoding)?))
                    }
                    _ => (likeliest(n), label.clone()),
                };
                Some(button(
                    class,
                    &label,
                    on(Box::new(move |reader, _| reader.read(source.clone()))),
                ))
            });
            question(&doubt.question, choices.collect(), preview(source))
        }
        Some(Obstacle::Sheets(name, workbook)) => {
            let choices = workbook.sheets().into_iter().enumerate().map(|(n, sheet)| {
                let name = format!("{name}: {sheet}");
                let workbook = workbook.clone();
                button(
                    likeliest(n),
                    &sheet.clone(),
                    on(Box::new(move |reader, _| reader.sheet(&name, &workbook, &sheet))),
                )
            });
            question(
                "This workbook has several sheets. Which holds the table?",
                choices.collect(),
                Html::default(),
            )
        }
    };
    let own = reader.clone();
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = origin(&event).unchecked_into();
        own.file(input.files().and_then(|files| files.get(0)));
        input.set_value("");
    });
    let sources = || {
        let read =
            on(Box::new(|reader, event| reader.text("Pasted table", &form_value(&event, "table"))));
        form(vec![
            labelled(
                "Choose a file, or drop one anywhere: CSV, TSV, text, Markdown, ARFF, xlsx or a saved table",
                html! { <input type="file" {onchange} /> },
            ),
            area("table", "Or paste a table: a row for each example, with its label", "", 4),
            button("primary", "Read the table", read),
        ])
    };
    let header = tag(
        "header",
        "",
        vec![
            text("h2", "", "Open a table"),
            icon("×", "Close", on(Box::new(|reader, _| reader.close()))),
        ],
    );
    panel(
        "card opening",
        "Open a table",
        vec![
            header,
            obstacle,
            when(
                ui.is_open(PANEL) && matches!(*reader.obstacle, None | Some(Obstacle::Fault(_))),
                sources,
            ),
        ],
    )
}

/// The first word that is not ASCII, as an encoding reads it; none if the bytes are not in it.
fn sample(bytes: &[u8], encoding: &str) -> Option<String> {
    let text = decode(bytes, Some(encoding)).ok()?;
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_alphanumeric());
    Some(words.find(|word| !word.is_ascii()).unwrap_or(&text).chars().take(12).collect())
}

fn preview(source: &Source) -> Html {
    let text = decode(&source.bytes, source.options.encoding.as_deref()).unwrap_or_default();
    let mut rows = import::preview(&text, PREVIEW.0);
    let width = rows.first().map_or(0, Vec::len);
    // Of a wide table, the first columns and the last, where the labels usually are.
    let shown: Vec<usize> =
        (0..width).filter(|&column| column < PREVIEW.1 || column + 1 == width).collect();
    for row in &mut rows {
        *row = shown.iter().map(|&column| row[column].clone()).collect();
    }
    when(width > 0, || {
        scroller(
            "The first rows",
            block(&Block::Table {
                head: shown.iter().map(|column| (column + 1).to_string()).collect(),
                rows,
            }),
        )
    })
}
