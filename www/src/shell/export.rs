//! Carries out what the Share menu offers: copies a link or an embedding, or saves a file.

use gloo::utils::window;
use version_space_figures::export::{self, Block, Format, svg};
use wasm_bindgen::prelude::*;
use web_sys::Url;
use yew::prelude::*;

use super::download::{save, save_document, save_png};
use super::one_file::{SCRIPT, is_one_file, need_server, need_site, save_offline_page};
use super::solution::{Solution, Solve};
use crate::browser::{copy, message};
use crate::ui::Ui;

#[derive(Clone, Copy)]
pub enum Export {
    Link,
    Element,
    Iframe,
    Page,
    Json,
    Svg,
    Png,
    Tikz,
    Csv,
}

pub async fn run_export(ui: &Ui, wanted: Export) -> Result<(), JsValue> {
    let document = &ui.shared();
    match wanted {
        Export::Link => copy_or_show(ui, &link(ui, "")?, "Copied.").await,
        Export::Iframe => {
            need_site()?;
            copy_or_show(ui, &export::iframe(&link(ui, "embed.html")?, document), "Copied.").await
        }
        Export::Element => {
            let (script, said) = if is_one_file() {
                (SCRIPT.into(), format!("Copied. Put {SCRIPT} beside your notes: the site has it."))
            } else {
                (beside(SCRIPT)?.href(), "Copied.".into())
            };
            let tags = format!("{}\n{}", export::script(&script), export::element(document));
            copy_or_show(ui, &tags, &said).await
        }
        Export::Page => save_offline_page(document).await,
        Export::Json => save_document(ui.document()),
        Export::Svg => save(document, "svg", &svg::file(&ui.figure())),
        Export::Png => save_png(document, &svg::file(&ui.figure())).await,
        Export::Tikz => save(document, "tikz.tex", &export::tikz(&ui.figure())),
        Export::Csv => save(document, "csv", &export::export(Format::Csv, document, &ui.lesson)),
    }
}

/// A click handler that saves the worked solution, as `write` sets it.
pub fn save_solution(
    ui: &Ui,
    solve: &Solve,
    ending: &'static str,
    write: fn(&[Block]) -> String,
) -> Callback<MouseEvent> {
    let deliver = ui.with(move |ui, Solution { blocks, .. }| {
        save(ui.document(), ending, &write(&blocks))
            .unwrap_or_else(|error| ui.notify(message(&error)));
    });
    solve.reform(move |_| deliver.clone())
}

/// The address of a page beside this one, with the document in its fragment.
fn link(ui: &Ui, page: &str) -> Result<String, JsValue> {
    need_server()?;
    let Some(fragment) = ui.shared().to_short_fragment() else {
        save_document(&ui.shared())?;
        return Err("This table is too long for a link, so it has been downloaded as a file. \
            “Open table” opens that."
            .into());
    };
    let address = beside(page)?;
    address.set_hash(&fragment);
    Ok(address.href())
}

fn beside(file: &str) -> Result<Url, JsValue> {
    Url::new_with_base(file, &window().location().href()?)
}

async fn copy_or_show(ui: &Ui, text: &str, if_copied: &str) -> Result<(), JsValue> {
    ui.notify(if copy(text).await {
        if_copied.into()
    } else {
        format!("The clipboard is not available here. Copy this: {text}")
    });
    Ok(())
}
