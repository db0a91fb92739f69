//! The line that says how the table was read, which unfolds into controls for each part of it.

use yew::prelude::*;

use crate::document::Edit;
use crate::web::page::fields::{labelled, select};
use crate::web::page::screen::Section;
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{disclosure, switch, tag, text, tools};

const MAX_LABELS: usize = 200;

pub fn line(ui: &Ui, summary: &str) -> Html {
    let document = ui.document();
    let content = || {
        let names: Vec<String> =
            document.columns().iter().map(|column| column.name.clone()).collect();
        let target = select(
            "Label column",
            &names,
            document.target(),
            ui.with(|ui, column| ui.edit(Edit::MakeLabel(column))),
        );
        let used = document.columns()[..document.target()].iter().enumerate();
        let used = used.map(|(index, column)| {
            switch(&column.name, !column.ignored, ui.on_edit(Edit::Ignore(index, !column.ignored)))
        });
        vec![
            tools(vec![labelled("Label column", target), positive(ui)]),
            tools(vec![
                switch(
                    "The first row holds the names",
                    document.header,
                    ui.on_edit(Edit::Header(!document.header)),
                ),
                switch(
                    "Letter case matters",
                    document.match_case,
                    ui.on_edit(Edit::MatchCase(!document.match_case)),
                ),
            ]),
            text("p", "hint", "Columns to learn from"),
            tools(used.collect()),
        ]
    };
    tag("div", "reading", vec![disclosure(ui, Section::Reading, summary, &content)])
}

/// Picks the positive label among those that occur.
pub fn positive(ui: &Ui) -> Html {
    let document = ui.document();
    let case = ui.document().case();
    let mut labels = document.labels().values(case, MAX_LABELS);
    let picked = labels
        .iter()
        .position(|label| case.key(label) == case.key(&document.positive))
        .unwrap_or(labels.len());
    labels.extend((picked == labels.len()).then(|| document.positive.clone()));
    let options = labels.clone();
    labelled(
        "Positive label",
        select(
            "Positive label",
            &options,
            picked,
            ui.with(move |ui, index: usize| ui.edit(Edit::Positive(labels[index].clone()))),
        ),
    )
}
