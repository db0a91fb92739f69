//! One hypothesis under its columns' names: whether it fits, what it covers, and where it stands.

use yew::prelude::*;

use super::picker;
use crate::explain::words;
use crate::language::{Constraint, Hypothesis};
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{Attributed, icon, tag, text};

/// A glance shows this many constraints. Pinning the hypothesis shows them all.
const AT_A_GLANCE: usize = 12;

fn facts(ui: &Ui, h: &Hypothesis) -> Html {
    let step = ui.view().step;
    text(
        "p",
        "",
        &format!(
            "{} {}",
            words::standing(&ui.lesson, h, step),
            words::comparison(&ui.lesson, h, step)
        ),
    )
}

/// The hypothesis being pointed at. It lies over the legend, so that nothing moves.
pub fn glance(ui: &Ui) -> Html {
    let Some(h) = ui.pointer().hypothesis.as_ref().filter(|&h| Some(h) != ui.pinned()) else {
        return Html::default();
    };
    let attributes = &ui.lesson.language().attributes;
    let telling = |index: &usize| {
        attributes.len() <= AT_A_GLANCE || h.constraints().get(*index) != Some(&Constraint::Any)
    };
    let part = |index: usize| {
        let written = h
            .constraints()
            .get(index)
            .map_or("∅".into(), |constraint| attributes[index].write(constraint));
        tag("div", "", vec![text("small", "", &attributes[index].name), text("b", "", &written)])
    };
    let mut parts: Vec<Html> =
        (0..attributes.len()).filter(telling).take(AT_A_GLANCE + 1).map(part).collect();
    if let Some(last) = parts.get_mut(AT_A_GLANCE) {
        *last = text("div", "hint", "… click for all");
    }
    tag("div", "inspector glance", vec![tag("div", "picker", parts), facts(ui, h)])
        .attr("role", "status")
}

/// The hypothesis that was tapped or is being built.
pub fn pinned(ui: &Ui) -> Html {
    let Some(h) = ui.pinned() else { return Html::default() };
    let picker = picker(ui, "Your hypothesis", h, &ui.with(|ui, h| ui.pin(Some(h))));
    let close = icon("×", "Close the hypothesis", ui.with(|ui, _| ui.pin(None)));
    tag("div", "inspector pinned", vec![picker, facts(ui, h).attr("role", "status"), close])
}
