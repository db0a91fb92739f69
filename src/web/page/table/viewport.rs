//! Which rows and columns of a large table are drawn, and moving the focus to those that are not.

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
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
const MARGIN: usize = ROW;
const DRAWN_ROWS: usize = (HEIGHT - HEAD + 3 * MARGIN) / ROW;
/// A table of up to this many rows, or columns, has them all drawn.
const FEW_ROWS: usize = 24;
const FEW_COLUMNS: usize = 12;

/// The grid's scroll position and size. All but the height are in whole margins.
#[derive(Clone, Copy, PartialEq)]
struct Scroll {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
}

/// What the grid remembers from one draw to the next.
struct Memory {
    scroll: Scroll,
    /// The step whose row was last brought into view.
    step: usize,
    /// The first row of the last draw.
    first: usize,
    /// What is taken off a row's index to give its key.
    shift: usize,
    /// A cell to focus, as soon as it is drawn.
    wanted: Option<Cell>,
}

#[derive(Clone)]
pub struct Viewport {
    pub node: NodeRef,
    /// Where each column starts, and then where the last ends.
    pub edges: Rc<Vec<usize>>,
    /// The column that has the focus, whose values are offered.
    pub column: UseStateHandle<Option<usize>>,
    length: usize,
    memory: Rc<RefCell<Memory>>,
    redraw: UseForceUpdateHandle,
}

#[hook]
pub fn use_viewport(ui: &Ui) -> Viewport {
    let scroll = Scroll { left: 0, top: 0, width: 1_400, height: HEIGHT };
    let viewport = Viewport {
        node: use_node_ref(),
        edges: use_memo(ui.table_id(), |_| edges(ui.document())),
        column: use_state_eq(|| None),
        length: ui.document().rows(),
        memory: use_mut_ref(|| Memory { scroll, step: 0, first: 0, shift: 0, wanted: None }),
        redraw: use_force_update(),
    };
    viewport.anticipate(ui.view().step);
    let own = viewport.clone();
    use_effect_with((ui.work.id, ui.view().step), move |&(_, step)| {
        own.reveal(Cell { row: Some(step.saturating_sub(1)), column: None });
    });
    let own = viewport.clone();
    use_effect(move || own.settle_focus());
    viewport
}

/// The scroll position nearest to `top` that shows a row in a grid of this height.
fn showing(row: usize, top: usize, height: usize) -> usize {
    top.max((HEAD + (row + 1) * ROW).saturating_sub(height)).min(row * ROW)
}

fn coarse(pixels: usize) -> usize {
    pixels / MARGIN * MARGIN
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
    /// Draws at once the rows that a new step will scroll to, and not first the old ones again.
    fn anticipate(&self, step: usize) {
        let last_step = std::mem::replace(&mut self.memory.borrow_mut().step, step);
        let row = step.saturating_sub(1);
        // A focused cell must first commit and let go, in `follow`, or its element would take the
        // focus and the typing to another row.
        if step != last_step && !self.rows().contains(&row) && self.focused().is_none() {
            let scroll = &mut self.memory.borrow_mut().scroll;
            scroll.top = coarse(showing(row, scroll.top, scroll.height));
        }
        // After a jump, the new rows take over the keys of the old, and with them their elements.
        let first = self.rows().start;
        let memory = &mut *self.memory.borrow_mut();
        if first.abs_diff(memory.first) >= DRAWN_ROWS {
            memory.shift = memory.shift.wrapping_add(first).wrapping_sub(memory.first);
        }
        memory.first = first;
    }

    fn focused(&self) -> Option<HtmlElement> {
        find(&self.node.cast()?, "[data-cell]:focus")
    }

    /// The rows to draw.
    pub fn rows(&self) -> Range<usize> {
        if self.length <= FEW_ROWS {
            return 0..self.length;
        }
        let first = (self.memory.borrow().scroll.top.saturating_sub(MARGIN) / ROW)
            .min(self.length - DRAWN_ROWS);
        first..first + DRAWN_ROWS
    }

    /// The key of a row's element.
    pub fn key(&self, row: usize) -> usize {
        row.wrapping_sub(self.memory.borrow().shift)
    }

    /// The attribute columns to draw. The labels are always drawn.
    pub fn columns(&self) -> Range<usize> {
        let starts = &self.edges[..self.edges.len() - 2];
        let at = |x: usize| starts.partition_point(|&start| start <= x);
        let Scroll { left, width, .. } = self.memory.borrow().scroll;
        if starts.len() <= FEW_COLUMNS {
            0..starts.len()
        } else {
            at(left).saturating_sub(1)..at(left + width + MARGIN)
        }
    }

    /// Follows the scroll position.
    pub fn follow(&self) {
        let Some(grid) = self.node.cast::<Element>() else { return };
        let [left, top, width, height] =
            [grid.scroll_left(), grid.scroll_top(), grid.client_width(), grid.client_height()]
                .map(|pixels| pixels.max(0) as usize);
        let scroll =
            Scroll { left: coarse(left), top: coarse(top), width: coarse(width) + MARGIN, height };
        if std::mem::replace(&mut self.memory.borrow_mut().scroll, scroll) != scroll {
            self.redraw.force_update();
        }
        // A cell that is about to be undrawn commits what was typed in it.
        let drawn = |cell: Cell| {
            let is_label = cell.column == Some(self.edges.len() - 2);
            cell.row.is_none_or(|row| self.rows().contains(&row))
                && cell.column.is_none_or(|column| is_label || self.columns().contains(&column))
        };
        if let Some(control) =
            self.focused().filter(|control| !cell::of(control).is_some_and(drawn))
        {
            _ = control.blur();
        }
    }

    /// Scrolls the grid, and nothing round it, until a cell is in view.
    fn reveal(&self, cell: Cell) {
        // Asking for a size forces a layout, which a table that cannot scroll need not pay for.
        let may_scroll = HEAD + self.length * ROW > HEIGHT / 2 || cell.column.is_some();
        let Some(grid) = self.node.cast::<Element>().filter(|_| may_scroll) else { return };
        if let Some(row) = cell.row {
            let [top, height] =
                [grid.scroll_top(), grid.client_height()].map(|pixels| pixels.max(0) as usize);
            grid.set_scroll_top(showing(row, top, height) as i32);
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
        self.memory.borrow_mut().wanted = Some(cell);
        self.redraw.force_update();
    }

    fn settle_focus(&self) {
        let wanted = self.memory.borrow().wanted;
        let Some((cell, grid)) = wanted.zip(self.node.cast::<Element>()) else { return };
        self.reveal(cell);
        let found = find(&grid, &format!("[data-cell='{}']", cell::address(cell)));
        if found.is_some() || cell.row.is_some_and(|row| row >= self.length) {
            self.memory.borrow_mut().wanted = None;
        }
        if let Some(control) = found {
            _ = control.focus();
            if let Some(input) = control.dyn_ref::<HtmlInputElement>() {
                input.select();
            }
        }
    }
}
