//! Back, Next, Play, and the timeline with the size at each step.

use std::cmp::Ordering;

use yew::prelude::*;

use super::browser::{origin, value};
use super::ui::Ui;
use super::widgets::{Attributed, button, panel, tag, text, tools, when};
use crate::document::Algorithm;
use crate::explain::words;
use crate::session::Action;
use crate::table::{Label, RowId};

/// A timeline of up to this many steps shows them all. A longer one counts only those nearby.
const ALL_SHOWN: usize = 8;
const NEARBY: usize = 5;

pub fn controls(ui: &Ui, headline: &str) -> Html {
    let step = ui.view().step;
    let last = ui.document().rows();
    let horizon = ui.horizon();
    let skips = last > ALL_SHOWN && !ui.view().practice;
    let buttons = vec![
        button("back", "Back", ui.on(Action::Back))
            .attr("aria-keyshortcuts", "ArrowLeft")
            .usable(step > 0),
        button("next primary", "Next", ui.on(Action::Next))
            .attr("aria-keyshortcuts", "ArrowRight")
            .usable(step < horizon || ui.phase.is_some()),
        button("play", if ui.playing { "Pause" } else { "Play" }, ui.on(Action::Play))
            .usable(last > 0 && !ui.view().practice),
        when(skips, || button("", "Skip to a change", ui.on(Action::Skip)).usable(step < last)),
    ];
    // Where the explanation is a screen away, its headline stands here too.
    let caption = if step == 0 && horizon > 0 { "Press Next for the first row." } else { headline };
    panel(
        "card controls",
        "Steps",
        vec![
            tools(buttons),
            timeline(ui),
            text("p", "caption", caption).attr("aria-hidden", "true"),
        ],
    )
}

fn timeline(ui: &Ui) -> Html {
    let step = ui.view().step;
    let last = ui.document().rows();
    let long_counts = ui.lesson.language().size().bits() > 16;
    let whole = last <= if long_counts { NEARBY - 1 } else { ALL_SHOWN };
    let first = if whole { 0 } else { step.saturating_sub(NEARBY / 2).min(last + 1 - NEARBY) };
    let shown = first..=if whole { last } else { first + NEARBY - 1 };
    let stops = tag("ol", "stops", shown.map(|at| stop(ui, at, !whole)).collect())
        .attr("aria-label", "Hypotheses left at each step");
    let oninput = ui.with(|ui, event: InputEvent| {
        ui.send(Action::Step(value(&origin(&event)).parse().unwrap_or(0)));
    });
    // A new length makes a new slider, since the old one would clamp the value before it grew.
    let slider = html! {
        <input key={last} type="range" aria-label="Step" min="0" max={last.to_string()} value={step.to_string()}
            aria-valuetext={format!("step {step} of {last}")} {oninput} />
    };
    let class = match (whole, last < NEARBY && !long_counts) {
        (true, true) => "timeline whole",
        (true, false) => "timeline whole wide",
        _ => "timeline wide",
    };
    tag("div", class, vec![[slider].into_iter().collect(), stops])
}

/// One step on the timeline, with its size or, for Find-S, its row's label.
fn stop(ui: &Ui, at: usize, named: bool) -> Html {
    let label = match ui.view().algorithm {
        Algorithm::FindS => {
            match at.checked_sub(1).and_then(|row| ui.lesson.table.label(RowId::at(row))) {
                Some(Label::Positive) => "+".into(),
                Some(Label::Negative) => "−".into(),
                None => "·".into(),
            }
        }
        _ if at > ui.horizon() => "?".into(),
        _ => words::known(&ui.lesson.size(at)),
    };
    let class = match at.cmp(&ui.view().step) {
        Ordering::Less => "stop done",
        Ordering::Equal => "stop done now",
        Ordering::Greater => "stop",
    };
    let name = || text("small", "", &if at == 0 { "start".into() } else { format!("row {at}") });
    tag("li", class, vec![when(named, name), label.into()])
}
