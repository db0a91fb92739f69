//! The buttons under the grid, and their More menu.

use version_space::document::Edit;
use yew::prelude::*;

use super::viewport::Viewport;
use crate::browser::random;
use crate::session::{Action, Cell, Menu, Section, Wish};
use crate::ui::Ui;
use crate::widgets::{Button, IconButton};

pub fn toolbar(ui: &Ui, viewport: &Viewport) -> Html {
    let viewport = viewport.clone();
    let add_row = ui.with(move |ui, _| {
        ui.edit(Edit::InsertRow(ui.document().rows()));
        viewport.focus(Cell::at(ui.document().rows(), 0));
    });
    let more = Section::Menu(Menu::More);
    html! {
        <div class="tools">
            <button type="button" class="add" data-exit="" onclick={add_row}>{ "Add row" }</button>
            // Until a row has a label there is nothing to suggest, and columns are what one adds.
            if !ui.lesson.table().has_labels() {
                <Button class="add" onclick={ui.on_edit(Edit::AddColumn)}>{ "Add column" }</Button>
            } else if (ui.current.own || ui.has_seen_all()) && !ui.view().practice {
                <Button enabled={ui.wish.is_none()} onclick={ui.on(Action::Wish(Wish::SuggestedRow))}>
                    { "Suggest a row" }
                </Button>
            }
            <span class="spring" />
            if ui.history.can_undo() || ui.history.can_redo() {
                <IconButton symbol="↶" name="Undo" enabled={ui.history.can_undo()}
                    onclick={ui.on(Action::Undo)} />
                <IconButton symbol="↷" name="Redo" enabled={ui.history.can_redo()}
                    onclick={ui.on(Action::Redo)} />
            }
            <Button class="menu" expanded={ui.is_open(more)} onclick={ui.on_toggle(more)}>
                { "More" }
            </Button>
        </div>
    }
}

pub fn more_menu(ui: &Ui) -> Html {
    let off: Vec<usize> = ui.document().off().iter().copied().collect();
    let add_column = ui.on_edit(Edit::AddColumn);
    let shuffle = ui.with(|ui, _| ui.edit(Edit::Shuffle { seed: random() }));
    html! {
        <div class="drawer">
            <div class="tools">
                if ui.lesson.table().has_labels() {
                    <Button class="add" onclick={add_column}>{ "Add column" }</Button>
                }
                <Button onclick={ui.on_edit(Edit::Reverse)}>{ "Reverse rows" }</Button>
                <Button onclick={shuffle}>{ "Shuffle rows" }</Button>
                if !ui.view().practice {
                    <Button enabled={ui.wish.is_none() && ui.document().terms.is_conjunctive()}
                        onclick={ui.on(Action::Wish(Wish::BestOrder))}>
                        { "Best order" }
                    </Button>
                }
                if !ui.was_read() {
                    <Button expanded={ui.is_open(Section::Reading)} onclick={ui.on_toggle(Section::Reading)}>
                        { "Labels and names" }
                    </Button>
                }
                if !off.is_empty() {
                    <Button onclick={ui.on_edit(Edit::Switch { rows: off, on: true })}>
                        { "Switch all rows on" }
                    </Button>
                }
            </div>
            <p class="hint">
                { "A column's name opens its menu. So does a row's number, which can be dragged." }
            </p>
        </div>
    }
}
