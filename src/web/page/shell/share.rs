//! The Share menu: copies a link or an embedding, and saves files.

use gloo::utils::{document, window};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Response, Url};
use yew::prelude::*;

use super::{dropdown, entry};
use crate::document::Panel;
use crate::export::{self, Format, svg};
use crate::lattice::Scene;
use crate::learn::{Budget, Lesson};
use crate::session::Action;
use crate::web::page::browser::{copy, download, message, object_url};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{switch, text, tools, when};

const ID: &str = "share";
/// A PNG has this many pixels for each of the screen's.
const SHARPNESS: u32 = 2;

#[derive(Clone, Copy)]
enum Offer {
    Link,
    Element,
    Iframe,
    Page,
    Saved,
    Svg,
    Png,
    Tikz,
    Text(Format, &'static str),
}

pub fn menu(ui: &Ui, print: &Callback<bool>) -> Html {
    let item = |title, about, offer: Offer| {
        let onclick = ui.with(move |ui, _| {
            let ui = ui.clone();
            spawn_local(async move {
                deliver(&ui, offer).await.unwrap_or_else(|error| ui.notify(message(&error)))
            });
        });
        entry(ID, title, about, onclick)
    };
    let practising = ui.view().practice;
    let content = || {
        vec![
            item("Copy link", "The table travels in the link, and reaches no server", Offer::Link),
            item("Copy element", "For notes that load version-space.js", Offer::Element),
            item("Copy iframe", "For systems that allow no scripts", Offer::Iframe),
            text("h2", "", "Panels shown"),
            tools(Panel::ALL.map(|panel| shown(ui, panel)).into()),
            text("h2", "", "Save the table"),
            tools(vec![
                item("Offline page", "HTML", Offer::Page),
                item("With its view", "JSON", Offer::Saved),
                item("Cells only", "CSV", Offer::Text(Format::Csv, "csv")),
            ]),
            text("h2", "", "Save the picture"),
            tools(vec![
                item("SVG", "", Offer::Svg),
                item("PNG", "", Offer::Png),
                item("TikZ", "", Offer::Tikz),
            ]),
            text("h2", "", if practising { "The answer key" } else { "The worked solution" }),
            tools(vec![
                item("Markdown", "", Offer::Text(Format::Markdown, "md")),
                item("LaTeX", "", Offer::Text(Format::Latex, "tex")),
                entry(ID, "Print", "", print.reform(|_| true)),
            ]),
            when(practising, || {
                entry(
                    ID,
                    "Print the sheet",
                    "The table, and a trace to fill in",
                    print.reform(|_| false),
                )
            }),
        ]
    };
    dropdown(ui, ID, "Share", &content)
}

fn shown(ui: &Ui, panel: Panel) -> Html {
    let show = &ui.view().show;
    let toggled =
        Panel::ALL.into_iter().filter(|other| show.contains(other) != (*other == panel)).collect();
    switch(&format!("{panel:?}"), show.contains(&panel), ui.on(Action::Show(toggled)))
}

async fn deliver(ui: &Ui, offer: Offer) -> Result<(), JsValue> {
    let figure = || Scene::clone(ui.scene()).with_legend();
    let document = ui.document();
    let table = &ui.lesson.table;
    match offer {
        Offer::Link | Offer::Iframe => {
            let Some(fragment) = document.to_fragment() else {
                save_document(ui);
                return Err("This table is too long for a link, so it has been downloaded as a file. “Open table” opens that.".into());
            };
            let address = Url::new_with_base(
                if matches!(offer, Offer::Link) { "" } else { "embed.html" },
                &window().location().href()?,
            )?;
            address.set_hash(&fragment);
            let link = address.href();
            hand_over(
                ui,
                &if matches!(offer, Offer::Link) {
                    link
                } else {
                    export::iframe(&link, &document.title)
                },
            )
            .await
        }
        Offer::Element => hand_over(ui, &export::element(document, table)).await,
        Offer::Page => {
            let response: Response =
                JsFuture::from(window().fetch_with_str("version-space.js")).await?.unchecked_into();
            let script =
                JsFuture::from(response.text()?).await?.as_string().filter(|_| response.ok());
            save(
                ui,
                "html",
                &export::standalone_page(
                    document,
                    table,
                    &script.ok_or("version-space.js is missing beside this page.")?,
                ),
            )
        }
        Offer::Saved => save(ui, "json", &document.to_json()),
        Offer::Svg => save(ui, "svg", &svg::file(&figure())),
        Offer::Png => download(&file_name(ui, "png"), png(&svg::file(&figure())).await?),
        Offer::Tikz => save(ui, "tikz.tex", &export::tikz(&figure())),
        Offer::Text(format, ending) => {
            save(ui, ending, &export::export(format, document, &patient(ui)))
        }
    }
}

/// The lesson again, with seconds for its searches where the page gives milliseconds.
pub fn patient(ui: &Ui) -> Lesson {
    let lesson = Lesson::new(ui.lesson.table.clone());
    lesson.begin_turn(Budget::default());
    lesson
}

async fn hand_over(ui: &Ui, text: &str) -> Result<(), JsValue> {
    ui.notify(if copy(text).await {
        "Copied.".into()
    } else {
        format!("The clipboard is not available here. Copy this: {text}")
    });
    Ok(())
}

fn file_name(ui: &Ui, ending: &str) -> String {
    let title = &ui.document().title;
    format!("{}.{ending}", if title.is_empty() { "version-space" } else { title })
}

fn save(ui: &Ui, ending: &str, text: &str) -> Result<(), JsValue> {
    download(&file_name(ui, ending), object_url(text, "application/octet-stream")?)
}

/// Downloads the document as it is saved.
pub fn save_document(ui: &Ui) {
    save(ui, "json", &ui.document().to_json()).unwrap_or_else(|error| ui.notify(message(&error)));
}

async fn png(svg: &str) -> Result<String, JsValue> {
    let (image, url) = (HtmlImageElement::new()?, object_url(svg, "image/svg+xml")?);
    image.set_src(&url);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(image.natural_width() * SHARPNESS);
    canvas.set_height(image.natural_height() * SHARPNESS);
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or("This browser cannot draw a PNG.")?.unchecked_into();
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        canvas.width().into(),
        canvas.height().into(),
    )?;
    Url::revoke_object_url(&url)?;
    canvas.to_data_url()
}
