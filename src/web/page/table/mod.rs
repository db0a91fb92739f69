//! The table's panel: the grid, its tools, and the menus of rows and columns.

mod column;
mod domain;
mod grid;
mod keys;
mod reading;
mod row;
mod viewport;

use yew::prelude::*;

use super::browser::random;
use super::ui::{Props, Ui};
use super::widgets::{Attributed, button, icon, panel, tag, text, tools, when};
use crate::document::{Algorithm, Document, Edit};
use crate::explain::words;
use crate::language::Kind;
use crate::session::Action;
use crate::table::RowId;
pub use column::add_value;
use viewport::{Cell, Viewport, use_viewport};

/// At most this many unlabelled rows in view have their verdicts written out.
const VERDICTS: usize = 6;

#[component]
pub fn TablePanel(Props { ui }: &Props) -> Html {
    let viewport = use_viewport(ui);
    let notes = use_memo(ui.table_id(), |_| {
        (words::reading(ui.document(), &ui.lesson.table), ui.document().measured_columns())
    });
    let (own, grid) = (ui.clone(), viewport.clone());
    use_effect_with(ui.work.id, move |_| {
        own.close("menu");
        if *own.document() == Document::blank() && own.history.can_undo() {
            grid.focus(Cell { row: Some(0), column: Some(0) });
        }
    });
    let index = |word, end: usize| {
        ui.open_of("menu")?.strip_prefix(word)?.parse().ok().filter(|&index| index < end)
    };
    let menu = || match (
        index("row ", ui.document().rows()),
        index("column ", ui.document().columns().len()),
    ) {
        (Some(row), _) => row::menu(ui, row),
        (_, Some(column)) => column::menu(ui, column),
        _ => when(ui.is_open("menu more"), || more(ui)),
    };
    let children = vec![
        grid::grid(ui, &viewport),
        verdicts(ui, &viewport),
        when(ui.editable(), || toolbar(ui, &viewport)),
        when(ui.editable(), menu),
        when(ui.editable() && !notes.1.is_empty(), || offer_ranges(ui, &notes.1)),
        when(ui.editable(), || reading::line(ui, &notes.0)),
    ];
    panel("card table", "Table", children)
}

fn toolbar(ui: &Ui, viewport: &Viewport) -> Html {
    let viewport = viewport.clone();
    let add = ui.with(move |ui, _| {
        ui.edit(Edit::InsertRow(ui.document().rows()));
        viewport.focus(Cell { row: Some(ui.document().rows()), column: Some(0) });
    });
    tools(vec![
        button("add", "Add row", add).attr("data-exit", ""),
        // Until a row has a label there is nothing to suggest, and columns are what one adds.
        match ui.lesson.table.has_labels() {
            true => when(!ui.view().practice, || {
                button("", "Suggest a row", ui.on(Action::Suggest)).usable(!ui.suggesting)
            }),
            false => add_column(ui),
        },
        tag("span", "spring", Vec::new()),
        icon("↶", "Undo", ui.on(Action::Undo)).usable(ui.history.can_undo()),
        icon("↷", "Redo", ui.on(Action::Redo)).usable(ui.history.can_redo()),
        button("menu", "More", ui.on_toggle("menu more"))
            .flag("aria-expanded", ui.is_open("menu more")),
    ])
}

fn add_column(ui: &Ui) -> Html {
    button("add", "Add column", ui.on_edit(Edit::AddColumn))
}

fn more(ui: &Ui) -> Html {
    let off: Vec<usize> = ui.document().off.iter().copied().collect();
    let buttons = vec![
        when(ui.lesson.table.has_labels(), || add_column(ui)),
        button("", "Reverse rows", ui.on_edit(Edit::Reverse)),
        button("", "Shuffle rows", ui.with(|ui, _| ui.edit(Edit::Shuffle { seed: random() }))),
        when(!off.is_empty(), || {
            button(
                "",
                "Switch all rows on",
                ui.on_edit(Edit::Switch { rows: off.clone(), on: true }),
            )
        }),
    ];
    tag(
        "div",
        "drawer",
        vec![
            tools(buttons),
            text(
                "p",
                "hint",
                "A row's number opens its menu, and can be dragged. A column's menu is under its name.",
            ),
        ],
    )
}

/// A menu under the table, with its title and a way to close it.
fn drawer(ui: &Ui, title: &str, mut content: Vec<Html>) -> Html {
    let close = ui.with(|ui, _| ui.close("menu"));
    content.insert(
        0,
        tag("header", "", vec![text("h2", "", title), icon("×", "Close the menu", close)]),
    );
    tag("div", "drawer", content)
}

/// What the version space and Find-S say of the unlabelled rows in view.
fn verdicts(ui: &Ui, viewport: &Viewport) -> Html {
    let (lesson, step) = (&ui.lesson, ui.view().step);
    let verdict = |row: RowId| {
        let votes = when(ui.view().algorithm == Algorithm::CandidateElimination, || {
            format!("{}. ", words::prediction(lesson, row, step)).into()
        });
        let class = if ui.asked_row() == Some(row) { "asked" } else { "" };
        tag(
            "li",
            class,
            vec![
                text("b", "", &format!("Row {row} ")),
                votes,
                text("span", "hint", words::find_s_verdict(lesson, row, step)),
            ],
        )
    };
    let rows = viewport.rows().map(RowId::at).filter(|&row| ui.is_question(row)).take(VERDICTS);
    tag("div", "", vec![tag("ul", "verdicts", rows.map(verdict).collect())])
        .attr("aria-live", "polite")
}

fn offer_ranges(ui: &Ui, columns: &[usize]) -> Html {
    let names: Vec<&str> =
        columns.iter().take(4).map(|&index| ui.document().columns()[index].name.as_str()).collect();
    let offer = format!(
        "{}{}: these numbers look like measurements.",
        names.join(", "),
        if columns.len() > 4 { " and more" } else { "" }
    );
    tools(vec![
        text("p", "hint", &offer),
        button("quiet", "Make them ranges", ui.on_edit(Edit::Kind(columns.to_vec(), Kind::Range))),
    ])
}
