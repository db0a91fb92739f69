//! What unfolds under the explanation: the trace, the survivors, the arithmetic and the terms.

use num_bigint::BigUint;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::document::Algorithm;
use crate::explain::words;
use crate::export::{Block, trace};
use crate::language::Hypothesis;
use crate::learn::{Known, LISTED};
use crate::web::page::browser::copy;
use crate::web::page::screen::Section;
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
        disclosure(ui, Section::Trace, "The whole trace, as a table", &whole_trace),
        when(eliminating, || {
            disclosure(ui, Section::Survivors, "The hypotheses left, with exact counts", &|| {
                survivors(ui)
            })
        }),
        disclosure(ui, Section::Arithmetic, &size, &|| arithmetic(ui)),
        disclosure(ui, Section::Terms, "What the terms mean", &terms),
    ];
    sections.into_iter().collect()
}

fn survivors(ui: &Ui) -> Vec<Html> {
    let (lesson, step) = (&ui.lesson, ui.view().step);
    // Fewer of a wide table's hypotheses are listed, since each is long.
    let limit = (LISTED * 20 / lesson.language().attributes.len()).clamp(50, LISTED);
    let about = "Listing every hypothesis and striking out those that get a row wrong is List-Then-Eliminate: \
        the dots that fade in the whole lattice. S and G describe the same survivors without the list.";
    vec![
        text("p", "hint", about),
        listing(ui, "the version space", &lesson.size(step), &lesson.space(step).members(limit)),
        listing(ui, "G", &lesson.general_count(step), &lesson.general(step, limit).members),
        layers(ui).unwrap_or_default(),
    ]
}

/// The first members of a set, under its exact count.
fn listing(ui: &Ui, name: &str, count: &Known<BigUint>, members: &[Hypothesis]) -> Html {
    let lines: Vec<String> = members.iter().map(|h| ui.lesson.language().write(h)).collect();
    let lines = lines.join("\n");
    let list = when(!members.is_empty(), || scroller(name, text("pre", "", &lines)));
    let onclick = ui.with(move |ui, _| {
        let (ui, lines) = (ui.clone(), lines.clone());
        spawn_local(async move {
            let refused = "The clipboard is not available here. Select the list and copy it.";
            ui.notify(if copy(&lines).await { "Copied." } else { refused });
        });
    });
    let digits =
        if let Known::Exactly(count) = count { words::exact(count) } else { words::known(count) };
    let is_all = *count == Known::Exactly(members.len().into());
    let heading = tools(vec![
        text("b", "digits", &format!("{name}: {digits}")),
        when(!is_all, || text("span", "hint", &format!("the first {} are listed", members.len()))),
        button("quiet", &format!("Copy {name}"), onclick),
    ]);
    tag("div", "", vec![heading, list])
}

fn layers(ui: &Ui) -> Option<Html> {
    let (left, all) =
        (ui.lesson.layers(Some(ui.view().step)).get()?, ui.lesson.layers(None).get()?);
    let line = |(layer, all): (usize, &BigUint)| {
        vec![layer.to_string(), left.get(layer).map_or("0".into(), words::exact), words::exact(all)]
    };
    let head = ["Layer", "Left", "In all"].map(String::from).into();
    let table = Block::Table { head, rows: all.iter().enumerate().map(line).collect() };
    Some(scroller("Counts by layer", block(&table)))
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
