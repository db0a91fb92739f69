//! Which rows and columns of a large table are drawn, and moving the focus to those that are not.

use std::cell::Cell as Shared;
use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use super::cell;
use crate::document::{Column, Document};
use crate::lattice::text_width;
use crate::session::Cell;
use crate::web::page::browser::find;
use crate::web::page::ui::Ui;

/// The heights of a row, of the header and at most of the grid, as in `table.css`, in pixels.
pub const ROW: usize = 30;
const HEAD: usize = 50;
const HEIGHT: usize = 360;
/// How far beyond the view cells are drawn, and how far it scrolls between redraws.
const MARGIN: usize = 2 * ROW;
const DRAWN_ROWS: usize = (HEIGHT - HEAD + 3 * MARGIN) / ROW;
/// A table of up to this many columns has them all drawn.
const FEW_COLUMNS: usize = 12;

/// The grid's scroll position and width, in whole margins.
#[derive(Clone, Copy, PartialEq)]
struct Scroll {
    left: usize,
    top: usize,
    width: usize,
}

#[derive(Clone)]
pub struct Viewport {
    pub node: NodeRef,
    /// Where each column starts, and then where the last ends.
    pub edges: Rc<Vec<usize>>,
    /// The column that has the focus, whose values are offered.
    pub column: UseStateHandle<Option<usize>>,
    length: usize,
    scroll: UseStateHandle<Scroll>,
    /// The first row of the last draw, and what is taken off a row's index to give its key.
    keys: Rc<Shared<(usize, usize)>>,
    wanted: Rc<Shared<Option<Cell>>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_viewport(ui: &Ui) -> Viewport {
    let viewport = Viewport {
        node: use_node_ref(),
        edges: use_memo(ui.table_id(), |_| edges(ui.document())),
        column: use_state_eq(|| None),
        length: ui.document().rows(),
        scroll: use_state_eq(|| Scroll { left: 0, top: 0, width: 1_400 }),
        keys: use_memo((), |()| Shared::new((0, 0))),
        wanted: use_memo((), |()| Shared::new(None)),
        redraw: use_force_update(),
    };
    // After a jump, the new rows take over the keys of the old, and with them their elements.
    let first = viewport.rows().start;
    let (before, shift) = viewport.keys.get();
    let jump = if first.abs_diff(before) >= DRAWN_ROWS { first.wrapping_sub(before) } else { 0 };
    viewport.keys.set((first, shift.wrapping_add(jump)));
    let own = viewport.clone();
    use_effect_with((ui.work.id, ui.view().step), move |&(_, step)| {
        own.reveal(Cell { row: Some(step.saturating_sub(1)), column: None });
    });
    let own = viewport.clone();
    use_effect(move || own.settle_focus());
    viewport
}

fn edges(document: &Document) -> Vec<usize> {
    let width = |(index, column): (usize, &Column)| {
        let cells = (0..document.rows().min(200))
            .map(|row| text_width(column.text(row), 13.0))
            .fold(0.0, f32::max);
        let cells = if index == document.target() { cells.max(30.0) + 26.0 } else { cells };
        (cells.max(text_width(&column.name, 12.0)) as usize + 12)
            .clamp(54, if index == document.target() { 120 } else { 200 })
    };
    let number = 18 + 8 * document.rows().max(1).ilog10() as usize + 8;
    let ends = document.columns().iter().enumerate().map(width).scan(number, |end, width| {
        *end += width;
        Some(*end)
    });
    [number].into_iter().chain(ends).collect()
}

impl Viewport {
    /// The rows to draw.
    pub fn rows(&self) -> Range<usize> {
        let first = (self.scroll.top.saturating_sub(MARGIN) / ROW)
            .min(self.length.saturating_sub(DRAWN_ROWS));
        first..(first + DRAWN_ROWS).min(self.length)
    }

    /// The key of a row's element.
    pub fn key(&self, row: usize) -> usize {
        row.wrapping_sub(self.keys.get().1)
    }

    /// The attribute columns to draw. The labels are always drawn.
    pub fn columns(&self) -> Range<usize> {
        let starts = &self.edges[..self.edges.len() - 2];
        let at = |x: usize| starts.partition_point(|&start| start <= x);
        let Scroll { left, width, .. } = *self.scroll;
        if starts.len() <= FEW_COLUMNS {
            0..starts.len()
        } else {
            at(left).saturating_sub(1)..at(left + width + MARGIN)
        }
    }

    /// Follows the scroll position.
    pub fn follow(&self) {
        let Some(grid) = self.node.cast::<Element>() else { return };
        let coarse = |pixels: i32| pixels.max(0) as usize / MARGIN * MARGIN;
        self.scroll.set(Scroll {
            left: coarse(grid.scroll_left()),
            top: coarse(grid.scroll_top()),
            width: coarse(grid.client_width()) + MARGIN,
        });
        // A cell that is about to be undrawn commits what was typed in it.
        let drawn = |cell: Cell| {
            let is_label = cell.column == Some(self.edges.len() - 2);
            cell.row.is_none_or(|row| self.rows().contains(&row))
                && cell.column.is_none_or(|column| is_label || self.columns().contains(&column))
        };
        if let Some(control) =
            find(&grid, "[data-cell]:focus").filter(|control| !cell::of(control).is_some_and(drawn))
        {
            _ = control.blur();
        }
    }

    /// Scrolls the grid, and nothing round it, until a cell is in view.
    fn reveal(&self, cell: Cell) {
        // Asking for a size forces a layout, which a table that cannot scroll need not pay for.
        let may_scroll = HEAD + self.length * ROW > HEIGHT / 2 || cell.column.is_some();
        let Some(grid) = self.node.cast::<Element>().filter(|_| may_scroll) else { return };
        if let Some(top) = cell.row.map(|row| (row * ROW) as i32) {
            grid.set_scroll_top(
                grid.scroll_top().max(top + (HEAD + ROW) as i32 - grid.client_height()).min(top),
            );
        }
        if let Some(column) = cell.column.filter(|column| column + 2 < self.edges.len()) {
            let last = self.edges.len() - 1;
            let edge = |index: usize| self.edges[index] as i32;
            let least = edge(column + 1) + edge(last) - edge(last - 1) - grid.client_width();
            grid.set_scroll_left(grid.scroll_left().max(least).min(edge(column) - edge(0)));
        }
        self.follow();
    }

    /// Moves the focus to a cell, as soon as it is drawn.
    pub fn focus(&self, cell: Cell) {
        self.wanted.set(Some(cell));
        self.redraw.force_update();
    }

    fn settle_focus(&self) {
        let Some((cell, grid)) = self.wanted.get().zip(self.node.cast::<Element>()) else { return };
        self.reveal(cell);
        let found = find(&grid, &format!("[data-cell='{}']", cell::address(cell)));
        if found.is_some() || cell.row.is_some_and(|row| row >= self.length) {
            self.wanted.set(None);
        }
        if let Some(control) = found {
            _ = control.focus();
            if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
                input.select();
            }
        }
    }
}
