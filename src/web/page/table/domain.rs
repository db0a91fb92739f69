//! Edits what a kind needs declared: a hierarchy's outline, a range's grid, or an order of words.

use yew::prelude::*;

use crate::document::{ColumnError, Edit, read_outline, write_outline};
use crate::language::{Attribute, Declaration, Kind};
use crate::web::page::browser::form_value;
use crate::web::page::fields::{area, field, form, labelled};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{button, tag, tools, when};

pub fn editor(ui: &Ui, column: usize, attribute: &Attribute) -> Html {
    match (attribute.kind, attribute.grid()) {
        (Kind::Tree, _) => outline(ui, column, attribute),
        (Kind::Range, Some(points)) => grid(ui, column, &points),
        (Kind::Range, None) => order(ui, column, attribute),
        _ => forget(ui, column),
    }
}

/// A text area that takes effect on being left, as a cell does, or by its button.
fn applied(area: Html, apply: Callback<Event>) -> Html {
    let button = button("primary", "Apply", apply.reform(|event: MouseEvent| event.into()));
    html! { <div onchange={apply}>{form(vec![area, button])}</div> }
}

fn outline(ui: &Ui, index: usize, attribute: &Attribute) -> Html {
    let apply = ui.with(move |ui, event: Event| {
        let document = ui.document();
        let column = &ui.document().columns()[index];
        let in_rows = column.values_in_rows();
        match read_outline(&form_value(&event, "outline"), &in_rows, document.case()) {
            Ok(declared) => ui.edit(Edit::Declare(index, declared)),
            Err(cause) => ui.notify(ColumnError { column: column.name.clone(), row: None, cause }),
        }
    });
    applied(
        area(
            "outline",
            "The hierarchy: indent each value under its group",
            &write_outline(attribute),
            7,
        ),
        apply,
    )
}

fn order(ui: &Ui, index: usize, attribute: &Attribute) -> Html {
    let apply = ui.with(move |ui, event: Event| {
        let values = form_value(&event, "order")
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty())
            .map(String::from)
            .collect();
        ui.edit(Edit::Declare(
            index,
            Declaration { kind: Kind::Range, values: Some(values), ..Declaration::default() },
        ));
    });
    applied(
        area(
            "order",
            "The values in order, lowest first, one on each line",
            &write_outline(attribute),
            4,
        ),
        apply,
    )
}

fn grid(ui: &Ui, index: usize, points: &[String; 3]) -> Html {
    let part = |(n, name): (usize, &str)| {
        let oncommit = ui.with(move |ui, text: String| {
            let mut declared = ui.document().columns()[index].declared.clone();
            *[&mut declared.min, &mut declared.max, &mut declared.step][n] =
                Some(text).filter(|text| !text.trim().is_empty());
            ui.edit(Edit::Declare(index, declared));
        });
        labelled(name, field(name, &points[n], "", oncommit))
    };
    tag(
        "div",
        "tools values",
        ["From", "To", "In steps of"].into_iter().enumerate().map(part).collect(),
    )
}

/// Takes back the values that were declared, leaving those that rows have.
fn forget(ui: &Ui, index: usize) -> Html {
    let declared = &ui.document().columns()[index].declared;
    let plain = Declaration { kind: declared.kind, ..Declaration::default() };
    when(declared.values.is_some(), || {
        tools(vec![button(
            "quiet",
            "Keep only the values that rows have",
            ui.on_edit(Edit::Declare(index, plain)),
        )])
    })
}
