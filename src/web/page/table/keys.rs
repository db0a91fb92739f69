//! The grid's events: keys as in a spreadsheet, pasted blocks, and dragged rows.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlInputElement};
use yew::prelude::*;

use super::viewport::{Cell, Viewport};
use crate::document::Edit;
use crate::import::cells_of_block;
use crate::session::Action;
use crate::table::{Label, RowId};
use crate::web::page::browser::{find, origin};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::take_typed;

const DRAGGED_ROW: &str = "application/x-version-space-row";
const PAGE: usize = 10;

/// The scrolling box round the table, which hears the events of all its cells.
pub fn listening(ui: &Ui, viewport: &Viewport, children: Vec<Html>) -> Html {
    let own = viewport.clone();
    let onkeydown = ui.with(move |ui, event: KeyboardEvent| {
        // While an input method composes, Enter and the arrows are its own.
        let cell =
            Cell::of(&origin(&event)).filter(|_| !event.is_composing() && event.key_code() != 229);
        if cell.is_some_and(|cell| key(ui, &own, cell, &event)) {
            event.prevent_default();
        }
    });
    let own = viewport.clone();
    let onfocusin = ui.with(move |ui, event: FocusEvent| {
        let cell = Cell::of(&origin(&event));
        own.column.set(cell.and_then(|cell| cell.column));
        let row = cell
            .and_then(|cell| cell.row)
            .map(RowId::at)
            .filter(|&row| ui.lesson.table.label(row).is_none());
        if row != ui.attended {
            ui.send(Action::Attend(row));
        }
    });
    let onfocusout = ui.with(|ui, event: FocusEvent| commit(ui, &origin(&event)));
    let onpaste = ui.with(|ui, event: Event| paste(ui, event.unchecked_ref()));
    let own = viewport.clone();
    let onscroll = ui.with(move |_, _: Event| own.follow());
    let onmouseover =
        ui.with(|ui, event: MouseEvent| ui.point(None, row_of(&event).map(RowId::at)));
    let onmouseleave = ui.with(|ui, _: MouseEvent| ui.point(None, None));
    let ondragstart = ui.with(|_, event: DragEvent| {
        if let Some((data, row)) = event.data_transfer().zip(row_of(&event)) {
            _ = data.set_data(DRAGGED_ROW, &row.to_string());
        }
    });
    let ondragover = ui.with(|_, event: DragEvent| event.prevent_default());
    let ondrop = ui.with(|ui, event: DragEvent| {
        let from =
            event.data_transfer().and_then(|data| data.get_data(DRAGGED_ROW).ok()?.parse().ok());
        if let Some((from, to)) = from.zip(row_of(&event)).filter(|_| ui.editable()) {
            event.prevent_default();
            ui.edit(Edit::MoveRow { from, to });
        }
    });
    html! {
        <div class="grid" ref={viewport.node.clone()} {onkeydown} {onfocusin} {onfocusout} {onpaste} {onscroll}
            {onmouseover} {onmouseleave} {ondragstart} {ondragover} {ondrop}>{for children}</div>
    }
}

fn row_of(event: &Event) -> Option<usize> {
    origin(event).closest("[data-row]").ok()??.get_attribute("data-row")?.parse().ok()
}

/// Makes what was typed in a cell an edit.
fn commit(ui: &Ui, control: &Element) {
    match Cell::of(control).and_then(|cell| Some((cell.row, cell.column?, take_typed(control)?))) {
        Some((Some(row), column, text)) => ui.edit(Edit::cell(row, column, &text)),
        Some((None, column, name)) => ui.edit(Edit::RenameColumn(column, name)),
        None => {}
    }
}

fn paste(ui: &Ui, event: &ClipboardEvent) {
    let text = event
        .clipboard_data()
        .and_then(|data| data.get_data("text/plain").ok())
        .unwrap_or_default();
    let Some(Cell { row, column: Some(column) }) =
        Cell::of(&origin(event)).filter(|_| ui.editable())
    else {
        return;
    };
    let edit = match cells_of_block(&text) {
        Ok(cells) if cells.concat().len() <= 1 && column < ui.document().target() => return,
        Ok(cells) if row.is_some() => Edit::Write { row: row.unwrap_or(0), column, cells },
        // Pasted on the header, the first line names the columns.
        Ok(mut cells) => {
            let names = cells
                .drain(..cells.len().min(1))
                .flatten()
                .zip(column..)
                .map(|(name, index)| Edit::RenameColumn(index, name))
                .collect();
            Edit::All(vec![Edit::Write { row: 0, column, cells }, Edit::All(names)])
        }
        Err(_) if !text.contains(['\n', '\t']) => return,
        Err(error) => {
            event.prevent_default();
            return ui.notify(error);
        }
    };
    event.prevent_default();
    take_typed(&origin(event));
    ui.edit(edit);
}

/// Handles a key in a cell, and says whether it did.
fn key(ui: &Ui, viewport: &Viewport, cell: Cell, event: &KeyboardEvent) -> bool {
    let (control, key) = (origin(event), event.key());
    let rows = ui.document().rows();
    let target = ui.document().target();
    let Cell { row, column } = cell;
    let edit = |edit| {
        if ui.editable() {
            ui.edit(edit);
        }
    };
    let up = row.and_then(|row| row.checked_sub(1));
    let down = row.map_or(0, |row| row + 1);
    let (at_start, at_end) = caret(&control);
    if event.ctrl_key() || event.meta_key() {
        return false;
    } else if let (Some(row), true, Some(label)) = (row, column == Some(target), label_key(&key)) {
        edit(Edit::Label(row, label));
        return true;
    } else if key == "Escape" {
        let exit = || find(&control.closest("section").ok()??, "[data-exit]");
        return take_typed(&control).is_some() || exit().is_some_and(|exit| exit.focus().is_ok());
    }
    let (row, column) = match (key.as_str(), event.shift_key()) {
        ("ArrowUp" | "ArrowDown", _) if event.alt_key() => {
            let Some((from, to)) =
                row.zip(if key == "ArrowUp" { up } else { Some(down).filter(|&down| down < rows) })
            else {
                return true;
            };
            commit(ui, &control);
            edit(Edit::MoveRow { from, to });
            (Some(to), column)
        }
        ("Enter", _) if column.is_none() => return false,
        ("ArrowUp", false) | ("Enter", true) => (up, column.or(Some(0).filter(|_| up.is_none()))),
        ("Enter", false) if down == rows && ui.editable() => {
            commit(ui, &control);
            edit(Edit::InsertRow(rows));
            (Some(rows), Some(0))
        }
        ("Enter", false) if column == Some(target) && down < rows => (Some(down), Some(0)),
        ("ArrowDown" | "Enter", false) => (if down < rows { Some(down) } else { row }, column),
        ("PageDown", _) if rows > 0 => (Some((down + PAGE - 1).min(rows - 1)), column),
        ("PageUp", _) => (row.map(|row| row.saturating_sub(PAGE)), column),
        ("ArrowLeft", false) if at_start => (
            row,
            column
                .and_then(|column| column.checked_sub(1))
                .or(Some(0).filter(|_| row.is_none() || !ui.editable())),
        ),
        ("ArrowRight", false) if at_end => {
            (row, Some(column.map_or(0, |column| (column + 1).min(target))))
        }
        ("Tab", false) if row.is_some() && column != Some(target) => {
            (row, Some(column.map_or(0, |column| column + 1)))
        }
        ("Tab", false) if row.is_some() && down < rows => (Some(down), Some(0)),
        ("Tab", true) if row.is_some() && column > Some(0) => {
            (row, column.map(|column| column - 1))
        }
        ("Tab", true) if up.is_some() => (up, Some(target)),
        _ => return false,
    };
    commit(ui, &control);
    viewport.focus(Cell { row, column });
    true
}

fn label_key(key: &str) -> Option<Option<Label>> {
    match key {
        "+" | "y" | "Y" | "p" | "P" | "1" => Some(Some(Label::Positive)),
        "-" | "n" | "N" | "0" => Some(Some(Label::Negative)),
        "?" | "Delete" | "Backspace" => Some(None),
        _ => None,
    }
}

/// Whether the selection reaches the start of a cell's text, and its end.
fn caret(control: &Element) -> (bool, bool) {
    let Some(input) = control.dyn_ref::<HtmlInputElement>() else { return (true, true) };
    let length = input.value().encode_utf16().count() as u32;
    (input.selection_start() == Ok(Some(0)), input.selection_end() == Ok(Some(length)))
}
