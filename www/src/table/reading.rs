//! The line that says how the table was read, which unfolds into controls for each part of it.

use version_space::document::Edit;
use yew::prelude::*;

use crate::fields::Select;
use crate::session::Section;
use crate::ui::{Ui, UiProps};
use crate::widgets::{Button, Disclosure};

const MAX_LABELS: usize = 200;

pub fn line(ui: &Ui, summary: &str) -> Html {
    html! {
        <div class="reading">
            <Disclosure {ui} section={Section::Reading} title={summary.to_owned()}>
                <ReadingOptions {ui} />
            </Disclosure>
        </div>
    }
}

#[component]
fn ReadingOptions(UiProps { ui }: &UiProps) -> Html {
    let document = ui.document();
    let (header, match_case, target) = (document.header, document.match_case, document.target());
    let names: Vec<String> = document.columns().iter().map(|column| column.name.clone()).collect();
    html! {
        <>
            <div class="tools">
                <label>
                    <span>{ "Label column" }</span>
                    <Select name="Label column" options={names} picked={target}
                        onpick={ui.with(|ui, column| ui.edit(Edit::MakeLabel(column)))} />
                </label>
                { positive(ui) }
            </div>
            <div class="tools">
                <Button pressed={header} onclick={ui.on_edit(Edit::Header(!header))}>
                    { "The first row holds the names" }
                </Button>
                <Button pressed={match_case} onclick={ui.on_edit(Edit::MatchCase(!match_case))}>
                    { "Letter case matters" }
                </Button>
            </div>
            <p class="hint">{ "Columns to learn from" }</p>
            <div class="tools">
                for (index, column) in document.columns()[..target].iter().enumerate() {
                    <Button pressed={!column.ignored}
                        onclick={ui.on_edit(Edit::Ignore(index, !column.ignored))}>
                        <span translate="no">{ &column.name }</span>
                    </Button>
                }
            </div>
        </>
    }
}

/// Picks the positive label among those that occur.
pub fn positive(ui: &Ui) -> Html {
    let document = ui.document();
    let case = ui.document().case();
    let mut labels = document.labels().values(case, MAX_LABELS);
    let picked = labels
        .iter()
        .position(|label| case.same(label, &document.positive))
        .unwrap_or(labels.len());
    labels.extend((picked == labels.len()).then(|| document.positive.clone()));
    let options = labels.clone();
    let onpick = ui.with(move |ui, index: usize| ui.edit(Edit::Positive(labels[index].clone())));
    html! {
        <label>
            <span>{ "Positive label" }</span>
            <Select name="Positive label" {options} {picked} {onpick} />
        </label>
    }
}
