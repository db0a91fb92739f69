//! Opens a file or pasted text, and asks in place what the reading rules leave open.

use std::rc::Rc;

use gloo::utils::document;
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, File, HtmlInputElement};
use yew::prelude::*;

use super::open;
use crate::document::{Limit, MAX_BYTES};
use crate::export::Block;
use crate::import::{self, Doubt, Options, ReadError};
use crate::session::embedding::{self, AuthorError};
use crate::web::decode::decode;
use crate::web::page::browser::{form_value, listen, message, origin, within};
use crate::web::page::host::{Workbook, host};
use crate::web::page::ui::{Props, Ui};
use crate::web::page::widgets::{
    area, block, button, form, icon, labelled, panel, scroller, tag, text, tools, when, with,
};

pub const PANEL: &str = "opening";
const PREVIEW: (usize, usize) = (6, 30);

/// What stands between a source and its table.
enum Obstacle {
    Fault(String),
    Doubt(Source, Doubt),
    Sheets(String, Rc<Workbook>),
}

#[derive(Clone)]
struct Source {
    name: String,
    bytes: Rc<[u8]>,
    options: Options,
}

#[derive(Clone)]
struct Reader {
    ui: Ui,
    obstacle: UseStateHandle<Option<Obstacle>>,
}

type Handler = dyn Fn(&Reader, MouseEvent);

impl Reader {
    fn fault(&self, cause: impl ToString) {
        self.obstacle.set(Some(Obstacle::Fault(format!(
            "{} The table on screen is unchanged.",
            cause.to_string()
        ))));
    }

    fn close(&self) {
        self.obstacle.set(None);
        if self.ui.is_open(PANEL) {
            self.ui.toggle(PANEL);
        }
    }

    fn text(&self, name: &str, text: &str) {
        self.read(Source {
            name: name.into(),
            bytes: text.as_bytes().into(),
            options: Options::default(),
        });
    }

    fn read(&self, source: Source) {
        let text = decode(&source.bytes, source.options.encoding.as_deref());
        match text
            .map_err(AuthorError::from)
            .and_then(|text| embedding::open(&text, &source.options))
        {
            Ok(mut document) => {
                if document.title.is_empty() {
                    document.title = source.name;
                }
                open(&self.ui, document, true);
                self.close();
            }
            Err(AuthorError::Read(ReadError::Doubt(doubt))) => {
                self.obstacle.set(Some(Obstacle::Doubt(source, doubt)))
            }
            Err(error) => self.fault(error),
        }
    }

    fn file(&self, file: Option<File>) {
        let (reader, Some(file)) = (self.clone(), file) else { return };
        spawn_local(async move {
            reader.load(&file).await.unwrap_or_else(|error| reader.fault(message(&error)))
        });
    }

    async fn load(&self, file: &File) -> Result<(), JsValue> {
        let name =
            file.name().rsplit_once('.').map_or_else(|| file.name(), |(stem, _)| stem.into());
        // A saved document can be larger than the table in it, and has a limit of its own.
        if file.size() > (MAX_BYTES * if file.name().ends_with(".json") { 4 } else { 1 }) as f64 {
            return Err(Limit::Bytes.to_string().into());
        }
        let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
        let Some(host) = host().filter(|_| import::is_workbook(&bytes)) else {
            self.read(Source { name, bytes: bytes.into(), options: Options::default() });
            return Ok(());
        };
        let workbook: Workbook = JsFuture::from(host.open_workbook(&bytes)).await?.unchecked_into();
        match &workbook.sheets()[..] {
            [] => self.fault(ReadError::Empty),
            [only] => self.sheet(&name, &workbook, only),
            _ => self.obstacle.set(Some(Obstacle::Sheets(name, Rc::new(workbook)))),
        }
        Ok(())
    }

    fn sheet(&self, name: &str, workbook: &Workbook, sheet: &str) {
        workbook
            .csv(sheet)
            .map_or_else(|error| self.fault(message(&error)), |csv| self.text(name, &csv));
    }

    /// Reads text pasted outside any field, or a whole table pasted into one that is still blank.
    fn paste(&self, event: &ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        let (text, target, document) =
            (data.get_data("text/plain").unwrap_or_default(), origin(event), self.ui.document());
        let blank = document.columns().iter().all(|column| column.values_in_rows().is_empty());
        let whole = blank
            && within(&target, "[data-cell$=':0']")
            && text.trim().contains('\n')
            && text.contains(['\t', ',', ';', '|']);
        if whole || !within(&target, "input:not([type=range]), textarea, [data-cell]") {
            event.prevent_default();
            event.stop_propagation();
            if text.is_empty() {
                self.file(data.files().and_then(|files| files.get(0)))
            } else {
                self.text("Pasted table", &text)
            }
        }
    }
}

#[component]
pub fn Opening(Props { ui }: &Props) -> Html {
    let reader = Reader { ui: ui.clone(), obstacle: use_state(|| None) };
    let own = reader.clone();
    use_effect(move || {
        let (pasted, dropped) = (own.clone(), own);
        let capture = gloo::events::EventListenerOptions {
            phase: gloo::events::EventListenerPhase::Capture,
            passive: false,
        };
        let listeners = [
            gloo::events::EventListener::new_with_options(
                &document(),
                "paste",
                capture,
                move |event| pasted.paste(event.unchecked_ref()),
            ),
            listen(&document(), "dragover", Event::prevent_default),
            listen(&document(), "drop", move |event| {
                let data = event
                    .unchecked_ref::<DragEvent>()
                    .data_transfer()
                    .filter(|_| !event.default_prevented());
                let file = data.and_then(|data| data.files()?.get(0));
                file.iter().for_each(|_| event.prevent_default());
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
            vec![with(text("p", "question", asked), "role", "alert"), tools(choices), preview],
        )
    };
    let likeliest = |n: usize| if n == 0 { "primary" } else { "" };
    let obstacle = match &*reader.obstacle {
        None if !ui.is_open(PANEL) => return Html::default(),
        None => Html::default(),
        Some(Obstacle::Fault(fault)) => with(text("p", "wrong", fault), "role", "alert"),
        Some(Obstacle::Doubt(source, doubt)) => {
            let choices = doubt.choices.iter().enumerate().map(|(n, (choice, label))| {
                let mut source = source.clone();
                source.options.choose(choice.clone());
                button(
                    likeliest(n),
                    label,
                    on(Box::new(move |reader, _| reader.read(source.clone()))),
                )
            });
            question(&doubt.question, choices.collect(), preview(source))
        }
        Some(Obstacle::Sheets(name, workbook)) => {
            let choices = workbook.sheets().into_iter().enumerate().map(|(n, sheet)| {
                let (name, workbook) = (format!("{name}: {sheet}"), workbook.clone());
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
    panel("card opening", "Open a table", vec![header, obstacle, when(ui.is_open(PANEL), sources)])
}

fn preview(source: &Source) -> Html {
    let text = decode(&source.bytes, source.options.encoding.as_deref())
        .unwrap_or_else(|_| String::from_utf8_lossy(&source.bytes));
    let mut rows = import::preview(&text, PREVIEW.0);
    let width = rows.first().map_or(0, Vec::len);
    // Of a wide table, the first columns and the last, where the labels usually are.
    let shown: Vec<usize> =
        (0..width).filter(|&column| column < PREVIEW.1 || column + 1 == width).collect();
    rows.iter_mut()
        .for_each(|row| *row = shown.iter().map(|&column| row[column].clone()).collect());
    when(width > 0, || {
        scroller(
            "The first rows",
            block(&Block::Table {
                head: shown.iter().map(|column| format!("Column {}", column + 1)).collect(),
                rows,
            }),
        )
    })
}
