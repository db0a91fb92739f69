//! What unfolds under the explanation: the trace, the survivors, the arithmetic and the terms.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::document::Algorithm;
use crate::explain::words;
use crate::export::{Block, trace};
use crate::language::Hypothesis;
use crate::learn::LISTED;
use crate::web::page::browser::copy;
use crate::web::page::table::add_value;
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{block, button, disclosure, scroller, tag, text, tools, when};

/// This many columns have their values listed beside the arithmetic.
const COLUMNS: usize = 40;

pub fn sections(ui: &Ui) -> Html {
    let (lesson, view) = (&ui.lesson, ui.view());
    let eliminating = view.algorithm == Algorithm::CandidateElimination;
    let whole_trace = || {
        vec![scroller(
            "The trace",
            trace(lesson, view.algorithm, ui.horizon()).iter().map(block).collect(),
        )]
    };
    let terms = || {
        vec![tag(
            "dl",
            "",
            words::GLOSSARY
                .iter()
                .flat_map(|(term, meaning)| [text("dt", "", term), text("dd", "", meaning)])
                .collect(),
        )]
    };
    let size = format!("Why {} hypotheses?", words::count(&lesson.language().size()));
    let sections = [
        disclosure(ui, "trace", "The whole trace, as a table", &whole_trace),
        when(eliminating, || {
            disclosure(ui, "survivors", "The hypotheses left, with exact counts", &|| survivors(ui))
        }),
        disclosure(ui, "size", &size, &|| arithmetic(ui)),
        disclosure(ui, "terms", "What the terms mean", &terms),
    ];
    sections.into_iter().collect()
}

fn survivors(ui: &Ui) -> Vec<Html> {
    let (lesson, step) = (&ui.lesson, ui.view().step);
    let exactly = |count: crate::learn::Known<_>| {
        count.clone().get().map_or_else(|| words::known(&count), |count| words::exact(&count))
    };
    let list = |name: &'static str, count: String, members: Vec<Hypothesis>| {
        let lines =
            members.iter().map(|h| lesson.language().write(h)).collect::<Vec<_>>().join("\n");
        let shown = when(words::exact(&members.len().into()) != count, || {
            text("span", "hint", &format!("the first {} are listed", members.len()))
        });
        let listing = scroller(name, text("pre", "", &lines));
        let onclick = ui.with(move |ui, _| {
            let (ui, lines) = (ui.clone(), lines.clone());
            spawn_local(async move {
                ui.notify(if copy(&lines).await {
                    "Copied."
                } else {
                    "The clipboard is not available here. Select the list and copy it."
                })
            });
        });
        let heading = tools(vec![
            text("b", "digits", &format!("{name}: {count}")),
            shown,
            button("quiet", &format!("Copy {name}"), onclick),
        ]);
        tag("div", "", vec![heading, when(!members.is_empty(), || listing)])
    };
    // Fewer of a wide table's hypotheses are listed, since each is long.
    let limit = (LISTED * 20 / lesson.language().attributes.len()).clamp(50, LISTED);
    let layers =
        lesson.layers(Some(step)).get().zip(lesson.layers(None).get()).map(|(left, all)| {
            let line = |(layer, all): (usize, _)| {
                vec![
                    layer.to_string(),
                    words::exact(left.get(layer).unwrap_or(&Default::default())),
                    words::exact(all),
                ]
            };
            let table = Block::Table {
                head: ["Layer", "Left", "In all"].map(String::from).into(),
                rows: all.iter().enumerate().map(line).collect(),
            };
            scroller("Counts by layer", block(&table))
        });
    vec![
        text(
            "p",
            "hint",
            "Listing every hypothesis and striking out those that get a row wrong is List-Then-Eliminate: the dots that fade in the whole lattice. S and G describe the same survivors without the list.",
        ),
        list("the version space", exactly(lesson.size(step)), lesson.space(step).members(limit)),
        list("G", exactly(lesson.general_count(step)), lesson.general(step, limit).members),
        layers.unwrap_or_default(),
    ]
}

fn arithmetic(ui: &Ui) -> Vec<Html> {
    let language = ui.lesson.language();
    let figures = words::arithmetic(language).map(|figure| {
        tag("li", "", vec![text("b", "", &figure.sum), format!(" {}", figure.meaning).into()])
    });
    let columns = ui
        .document()
        .attribute_columns()
        .into_iter()
        .zip(&language.attributes)
        .take(COLUMNS)
        .map(|(column, attribute)| {
            let add = when(ui.editable() && attribute.grid().is_none(), || add_value(ui, column));
            tag("li", "tools values", vec![text("span", "spring", &words::domain(attribute)), add])
        });
    vec![
        tag("ul", "figures", figures.into()),
        when(language.size().bits() > 20, || {
            text("p", "digits", &format!("Exactly {}.", words::exact(&language.size())))
        }),
        text("p", "hint", "Values that no row has count too, once they are declared."),
        tag("ul", "", columns.collect()),
    ]
}
