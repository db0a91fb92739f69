//! Draws the part of the table that is in view.

use yew::prelude::*;

use super::keys;
use super::viewport::{Cell, ROW, Viewport};
use crate::document::{Algorithm, Edit};
use crate::explain::words;
use crate::table::{Label, RowId};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, Field, button, tag, text, when};

/// A cell offers this many of its column's values.
const OFFERED: usize = 50;

pub fn grid(ui: &Ui, viewport: &Viewport) -> Html {
    let document = ui.document();
    let edges = &viewport.edges;
    let rows = viewport.rows();
    let columns = viewport.columns();
    let target = document.target();
    // Undrawn columns are stood in for by one empty column at each side, and rows likewise.
    let gaps = [edges[columns.start] - edges[0], edges[target] - edges[columns.end]];
    let across = |first: Html, each: &dyn Fn(usize) -> Html, gap: &dyn Fn(usize) -> Html| {
        let gap = |side: usize| when(gaps[side] > 0, || gap(gaps[side]));
        vec![
            first,
            gap(0),
            columns.clone().map(|column| html! { <key={column}>{each(column)}</> }).collect(),
            gap(1),
            each(target),
        ]
    };
    let col = |width: usize| tag("col", "", Vec::new()).attr("width", &width.to_string());
    let blank = |_| tag("td", "", Vec::new());
    let spacer = |rows: usize| {
        when(rows > 0, || {
            tag("tr", "spacer", vec![blank(0).attr("height", &(rows * ROW).to_string())])
                .attr("aria-hidden", "true")
        })
    };

    let lit = ui.lit();
    let conflict = ui.lesson.conflict().filter(|conflict| {
        conflict.at.number() <= ui.view().step && ui.view().algorithm != Algorithm::FindS
    });
    let line = |row: usize| {
        let (id, step) = (RowId::at(row), ui.view().step);
        let class = classes!(
            (row + 1 == step).then_some("now"),
            (row >= step).then_some("later"),
            document.off.contains(&row).then_some("off"),
            (ui.view().algorithm == Algorithm::FindS
                && row < step
                && ui.lesson.table.label(id) == Some(Label::Negative))
            .then_some("ignored"),
            lit.as_ref()
                .is_some_and(|h| ui.lesson.language().includes(h, &ui.lesson.table.instance(id)))
                .then_some("covered"),
            (ui.pointer().row == Some(id) || ui.view().practice && row == step)
                .then_some("pointed"),
            conflict
                .is_some_and(|conflict| conflict.negative == id || conflict.positives.contains(&id))
                .then_some("conflict"),
        );
        let cells = across(
            number(ui, row),
            &|column| {
                if column == target { label(ui, row) } else { cell(ui, row, column, viewport) }
            },
            &blank,
        );
        html! { <tr key={viewport.key(row)} {class} data-row={row.to_string()} aria-rowindex={(row + 2).to_string()}>{for cells}</tr> }
    };
    let corner = tag("th", "", vec![text("span", "unseen", "Row")]);
    let table = tag(
        "table",
        "",
        vec![
            tag(
                "colgroup",
                "",
                across(col(edges[0]), &|column| col(edges[column + 1] - edges[column]), &col),
            ),
            tag(
                "thead",
                "",
                vec![
                    tag("tr", "", across(corner, &|column| head(ui, column), &blank))
                        .attr("aria-rowindex", "1"),
                ],
            ),
            tag(
                "tbody",
                "",
                vec![
                    spacer(rows.start),
                    rows.clone().map(line).collect(),
                    spacer(document.rows() - rows.end),
                ],
            ),
        ],
    );
    let table = table
        .attr("width", &edges[target + 1].to_string())
        .attr("aria-rowcount", &(document.rows() + 1).to_string());
    let offered = viewport
        .column
        .and_then(|column| document.columns().get(column))
        .map(|column| column.values(document.case(), OFFERED));
    let offered = offered
        .unwrap_or_default()
        .into_iter()
        .map(|value| tag("option", "", Vec::new()).attr("value", &value));
    keys::listening(
        ui,
        viewport,
        vec![table, tag("datalist", "", offered.collect()).attr("id", "values")],
    )
}

fn head(ui: &Ui, index: usize) -> Html {
    let (column, cell) = (&ui.document().columns()[index], Cell { row: None, column: Some(index) });
    let name = html! { <Field text={column.name.clone()} name={format!("Name of column {}", index + 1)} cell={cell.name()} readonly={!ui.editable()} /> };
    let role = match (index == ui.document().target(), column.ignored) {
        (true, _) => "label".into(),
        (_, true) => "left out".into(),
        _ => words::kind(column.declared.kind).0.to_ascii_lowercase(),
    };
    let section = format!("menu column {index}");
    let menu = || {
        button("kind", &role, ui.on_toggle(&section))
            .attr("aria-label", &format!("{role}: menu of column {}", column.name))
            .flag("aria-expanded", ui.is_open(&section))
    };
    tag("th", if column.ignored { "left-out" } else { "" }, vec![name, when(ui.editable(), menu)])
}

fn number(ui: &Ui, row: usize) -> Html {
    let number = (row + 1).to_string();
    let section = format!("menu row {row}");
    if !ui.editable() {
        return text("th", "", &number);
    }
    let handle =
        button("", &number, ui.on_toggle(&section)).flag("aria-expanded", ui.is_open(&section));
    let handle = handle
        .attr("aria-label", &format!("Menu of row {number}"))
        .attr("data-cell", &Cell { row: Some(row), column: None }.name());
    tag("th", "", vec![handle.attr("tabindex", "-1")]).attr("draggable", "true")
}

fn cell(ui: &Ui, row: usize, index: usize, viewport: &Viewport) -> Html {
    let (column, cell) =
        (&ui.document().columns()[index], Cell { row: Some(row), column: Some(index) });
    let list = (*viewport.column == Some(index)).then_some("values");
    let field = html! {
        <Field text={column.text(row).to_owned()} name={format!("{}, row {}", column.name, row + 1)} cell={cell.name()} {list}
            placeholder="·" readonly={!ui.editable()} />
    };
    tag("td", if column.ignored { "left-out" } else { "" }, vec![field])
}

/// One button that flips a label or, where there is none, one for each.
fn label(ui: &Ui, row: usize) -> Html {
    let (document, number) = (ui.document(), row + 1);
    let written = document.labels().text(row);
    let make = |class, shown: &str, name: String, label| {
        let onclick = if ui.editable() {
            ui.on_edit(Edit::Label(row, Some(label)))
        } else {
            Callback::noop()
        };
        button(class, shown, onclick).attr("aria-label", &name).usable(ui.editable())
    };
    let signed = |sign: &str| {
        if matches!(written, "+" | "-") { sign.into() } else { format!("{sign} {written}") }
    };
    let flips = |class, sign, meaning, other| {
        make(class, &signed(sign), format!("{}: row {number} is {meaning}", signed(sign)), other)
    };
    let meaning = document.meaning(written);
    let first = match meaning {
        Some(Label::Positive) => flips("label positive", "+", "positive", Label::Negative),
        Some(Label::Negative) => flips("label negative", "−", "negative", Label::Positive),
        None => make("label open", "+", format!("Label row {number} positive"), Label::Positive),
    };
    let second = when(meaning.is_none(), || {
        make("label open", "−", format!("Label row {number} negative"), Label::Negative)
            .attr("tabindex", "-1")
    });
    tag(
        "td",
        "",
        vec![
            first.attr(
                "data-cell",
                &Cell { row: Some(row), column: Some(document.target()) }.name(),
            ),
            second,
        ],
    )
}
