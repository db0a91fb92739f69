//! The menu of one row.

use yew::prelude::*;

use super::drawer;
use crate::document::Edit;
use crate::web::page::screen::{Menu, Section};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{button, tools, when};

pub fn menu(ui: &Ui, row: usize) -> Html {
    let document = ui.document();
    let off = ui.document().off.contains(&row);
    // The menu follows a row that moves, and closes on one that is gone.
    let then = |edit: Edit, menu_row: usize| {
        ui.with(move |ui, _| {
            ui.edit(edit.clone());
            ui.toggle(Section::Menu(Menu::Row(menu_row)));
        })
    };
    let shift = |label, to: usize| button("", label, then(Edit::MoveRow { from: row, to }, to));
    let buttons = vec![
        button(
            "",
            if off { "Switch on" } else { "Switch off" },
            ui.on_edit(Edit::Switch { rows: vec![row], on: off }),
        ),
        when(!document.labels().text(row).is_empty(), || {
            button("", "Remove label", ui.on_edit(Edit::Label(row, None)))
        }),
        when(row > 0, || shift("Move up", row - 1)),
        when(row + 1 < document.rows(), || shift("Move down", row + 1)),
        button("", "Insert above", then(Edit::InsertRow(row), row)),
        button("", "Duplicate", then(Edit::DuplicateRow(row), row)),
        button("", "Delete row", then(Edit::DeleteRow(row), row)),
    ];
    drawer(ui, &format!("Row {}", row + 1), vec![tools(buttons)])
}
