//! The workbench for paper, where nothing can be pressed, scrolled or zoomed.

use version_space::document::Panel;
use version_space_figures::export::{problem, reasons, svg, worksheet};
use yew::prelude::*;

use crate::blocks::block;
use crate::picture::shapes::static_mark;
use crate::ui::Ui;

/// The panels that are shown, each whole. In practice, the table comes with a trace to fill in.
pub fn panels(ui: &Ui) -> Html {
    let table = if ui.view().practice {
        worksheet(ui.document(), &ui.lesson)
    } else if ui.shows(Panel::Table) {
        problem(ui.document(), &ui.lesson)
    } else {
        Vec::new()
    };
    html! {
        <article class="handout">
            { for table.iter().map(block) }
            if ui.shows(Panel::Lattice) {
                { figure(ui) }
            }
            if ui.shows(Panel::Explanation) {
                { for reasons(&ui.shown.account).iter().map(block) }
            }
        </article>
    }
}

/// The picture, under its headline.
fn figure(ui: &Ui) -> Html {
    let scene = ui.figure();
    let view_box = format!("0 0 {} {}", svg::number(scene.size.x), svg::number(scene.size.y));
    html! {
        <figure>
            <figcaption>{ ui.shown.headline.to_string() }</figcaption>
            <svg viewBox={view_box} translate="no">
                { for scene.back_to_front().into_iter().map(static_mark) }
            </svg>
        </figure>
    }
}
