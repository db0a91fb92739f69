//! Lists the hypotheses that are left, and counts them exactly.

use num_bigint::BigUint;
use version_space::search::Known;
use version_space::sentences::{self, Size};
use version_space_figures::export::Block;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::blocks::block;
use crate::browser::copy;
use crate::session::{Listing, Survivors};
use crate::ui::Ui;
use crate::widgets::{Button, Scroller};

const ABOUT: &str = "Listing every hypothesis and striking out those that get a row wrong is \
    List-Then-Eliminate: the dots that fade in the whole lattice. S and G describe the same \
    survivors without the list.";

pub fn survivors(ui: &Ui) -> Html {
    let Some(Survivors { all, general, layers }) = &ui.unfolded.survivors else {
        return Html::default();
    };
    html! {
        <>
            <p class="hint">{ ABOUT }</p>
            { listing(ui, "the version space", all) }
            { listing(ui, "G", general) }
            if let Some(layers) = layers {
                <Scroller name="Counts by layer">{ block(&counts_by_layer(layers)) }</Scroller>
            }
        </>
    }
}

fn listing(ui: &Ui, name: &'static str, Listing { lines, count }: &Listing) -> Html {
    let (listed, lines) = (lines.len(), AttrValue::from(lines.join("\n")));
    let copied = lines.clone();
    let onclick = ui.with(move |ui, _| {
        let (ui, lines) = (ui.clone(), copied.clone());
        spawn_local(async move {
            let refused = "The clipboard is not available here. Select the list and copy it.";
            ui.notify(if copy(&lines).await { "Copied." } else { refused });
        });
    });
    let digits = match count {
        Known::Exactly(Size::Count(count)) => sentences::exact(count),
        other => other.to_string(),
    };
    html! {
        <div>
            <div class="tools">
                <b class="digits">{ format!("{name}: {digits}") }</b>
                if *count != Known::Exactly(Size::Count(listed.into())) {
                    <span class="hint">{ sentences::first_of(listed, count) }</span>
                }
                <Button class="quiet" {onclick}>{ format!("Copy {name}") }</Button>
            </div>
            if listed > 0 {
                <Scroller {name}><pre translate="no">{ lines }</pre></Scroller>
            }
        </div>
    }
}

fn counts_by_layer(layers: &[(BigUint, BigUint)]) -> Block {
    let rows = layers.iter().enumerate().map(|(layer, (left, all))| {
        let name = if layer + 1 == layers.len() { "∅".into() } else { layer.to_string() };
        vec![name, sentences::exact(left), sentences::exact(all)]
    });
    Block::Table {
        head: ["Layer", "Left", "In all"].map(String::from).into(),
        rows: rows.collect(),
    }
}
