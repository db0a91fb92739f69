//! Which rows and columns of a large table are drawn, and moving the focus to those that are not.

use std::cell::Cell as Shared;
use std::ops::Range;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlInputElement};
use yew::prelude::*;

use crate::document::{Column, Document};
use crate::lattice::text_width;
use crate::web::page::browser::find;
use crate::web::page::ui::Ui;

/// The height of a row in `table.css`, and the most of the grid that can be on screen, in pixels.
pub const ROW: usize = 30;
const HEAD: usize = 50;
const SCREEN: (usize, usize) = (1_000, 360);
/// How far beyond the screen cells are drawn, and how far it scrolls between redraws.
const MARGIN: usize = 4 * ROW;

/// A place in the grid. The header has no row, and a row's number has no column.
#[derive(Clone, Copy, PartialEq)]
pub struct Cell {
    pub row: Option<usize>,
    pub column: Option<usize>,
}

impl Cell {
    /// The value of its `data-cell` attribute.
    pub fn name(self) -> String {
        [self.row, self.column]
            .map(|index| index.map(|index| index.to_string()).unwrap_or_default())
            .join(":")
    }

    pub fn of(element: &Element) -> Option<Cell> {
        let name = element.get_attribute("data-cell")?;
        name.split_once(':')
            .map(|(row, column)| Cell { row: row.parse().ok(), column: column.parse().ok() })
    }
}

#[derive(Clone)]
pub struct Viewport {
    pub node: NodeRef,
    /// Where each column starts, and then where the last ends.
    pub edges: Rc<Vec<usize>>,
    /// The column that has the focus, whose values are offered.
    pub column: UseStateHandle<Option<usize>>,
    length: usize,
    scroll: UseStateHandle<(usize, usize)>,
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
        scroll: use_state_eq(|| (0, 0)),
        wanted: use_memo((), |()| Shared::new(None)),
        redraw: use_force_update(),
    };
    let own = viewport.clone();
    use_effect_with((ui.work.id, ui.view().step), move |&(_, step)| {
        own.reveal(Cell { row: Some(step.saturating_sub(1)), column: None })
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
        let count = (SCREEN.1 + 3 * MARGIN) / ROW;
        let first =
            (self.scroll.1.saturating_sub(MARGIN) / ROW).min(self.length.saturating_sub(count));
        first..(first + count).min(self.length)
    }

    /// The attribute columns to draw. The labels are always drawn.
    pub fn columns(&self) -> Range<usize> {
        let starts = &self.edges[..self.edges.len() - 2];
        let at = |x: usize| starts.partition_point(|&start| start <= x);
        let end = at(self.scroll.0 + SCREEN.0 + 2 * MARGIN);
        at(self.scroll.0.saturating_sub(MARGIN)).saturating_sub(1).min(end.saturating_sub(12))..end
    }

    /// Follows the scroll position.
    pub fn follow(&self) {
        let Some(grid) = self.node.cast::<Element>() else { return };
        let coarse = |pixels: i32| pixels.max(0) as usize / MARGIN * MARGIN;
        let scroll = (coarse(grid.scroll_left()), coarse(grid.scroll_top()));
        // A cell that is scrolled away is about to be undrawn, so what was typed in it commits now.
        let far = |row: usize| {
            !(scroll.1.saturating_sub(MARGIN)..scroll.1 + SCREEN.1 + MARGIN).contains(&(row * ROW))
        };
        let typing = find(&grid, "input:focus").filter(|_| scroll != *self.scroll);
        let away = |cell: Cell| {
            cell.row.is_some_and(far)
                || cell
                    .column
                    .is_some_and(|column| self.edges[column].abs_diff(scroll.0) > SCREEN.0)
        };
        typing
            .filter(|input| Cell::of(input).is_some_and(away))
            .into_iter()
            .for_each(|input| _ = input.blur());
        self.scroll.set(scroll);
    }

    /// Scrolls the grid, and nothing round it, until a cell is in view.
    fn reveal(&self, cell: Cell) {
        // Asking for a size forces a layout, which a table that cannot scroll need not pay for.
        let may_scroll = HEAD + self.length * ROW > SCREEN.1 / 2 || cell.column.is_some();
        let Some(grid) = self.node.cast::<Element>().filter(|_| may_scroll) else { return };
        if let Some(top) = cell.row.map(|row| (row * ROW) as i32) {
            grid.set_scroll_top(
                grid.scroll_top().max(top + (HEAD + ROW) as i32 - grid.client_height()).min(top),
            );
        }
        if let Some(column) = cell.column.filter(|column| column + 2 < self.edges.len()) {
            let (last, edge) = (self.edges.len() - 1, |index: usize| self.edges[index] as i32);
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
        let found = find(&grid, &format!("[data-cell='{}']", cell.name()));
        if found.is_some() || cell.row.is_some_and(|row| row >= self.length) {
            self.wanted.set(None);
        }
        if let Some(control) = found {
            _ = control.focus();
            control.dyn_ref::<HtmlInputElement>().into_iter().for_each(HtmlInputElement::select);
        }
    }
}
