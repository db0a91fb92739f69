//! Edits what a kind needs declared: a hierarchy's outline, a range's grid, or an order of words.

use version_space::document::{Edit, read_outline, write_outline};
use version_space::language::{Attribute, Declaration, Grid, Kind};
use yew::prelude::*;

use super::lines_editor::LinesEditor;
use crate::browser::form_value;
use crate::fields::{Field, TextArea};
use crate::ui::Ui;
use crate::widgets::Button;

pub fn editor(ui: &Ui, column: usize, attribute: &Attribute) -> Html {
    match (attribute.kind, attribute.grid()) {
        (Kind::Tree, _) => outline(ui, column, attribute),
        (Kind::Range, Some(points)) => grid(ui, column, points),
        (Kind::Range, None) => order(ui, column, attribute),
        _ => reset_values(ui, column),
    }
}

fn outline(ui: &Ui, index: usize, attribute: &Attribute) -> Html {
    let onapply = ui.with(move |ui, event: Event| {
        let document = ui.document();
        let column = &ui.document().columns()[index];
        let in_rows: Vec<&str> = column.values_in_rows().collect();
        match read_outline(&form_value(&event, "outline"), &in_rows, document.case()) {
            Ok(declared) => ui.edit(Edit::Declare(index, declared)),
            Err(cause) => ui.notify(column.fault(cause)),
        }
    });
    let label = "The hierarchy: indent each value under its group. Tab indents, and Escape leaves";
    html! {
        <LinesEditor {onapply}>
            <TextArea name="outline" {label} text={write_outline(attribute)} rows=7 />
        </LinesEditor>
    }
}

fn order(ui: &Ui, index: usize, attribute: &Attribute) -> Html {
    let onapply = ui.with(move |ui, event: Event| {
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
    let label = "The values in order, lowest first, one on each line";
    html! {
        <LinesEditor {onapply}>
            <TextArea name="order" {label} text={write_outline(attribute)} rows=4 />
        </LinesEditor>
    }
}

fn grid(ui: &Ui, index: usize, Grid { min, max, step }: Grid) -> Html {
    let set = |n: usize| {
        ui.with(move |ui, text: String| {
            let mut declared = ui.document().columns()[index].declared.clone();
            *[&mut declared.min, &mut declared.max, &mut declared.step][n] =
                Some(text).filter(|text| !text.trim().is_empty());
            ui.edit(Edit::Declare(index, declared));
        })
    };
    html! {
        <div class="tools values">
            for (n, (name, text)) in [("From", min), ("To", max), ("In steps of", step)].into_iter().enumerate() {
                <label>
                    <span>{ name }</span>
                    <Field {name} {text} oncommit={set(n)} />
                </label>
            }
        </div>
    }
}

/// Takes back the values that were declared, leaving those that rows have.
fn reset_values(ui: &Ui, index: usize) -> Html {
    let declared = &ui.document().columns()[index].declared;
    let plain = Declaration { kind: declared.kind, ..Declaration::default() };
    html! {
        if declared.values.is_some() {
            <div class="tools">
                <Button class="quiet" onclick={ui.on_edit(Edit::Declare(index, plain))}>
                    { "Keep only the values that rows have" }
                </Button>
            </div>
        }
    }
}
