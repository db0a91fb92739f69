//! What presenting adds to the workbench: the whole screen, and a few buttons.

use gloo::utils::document;
use version_space::document::Edit;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::{find, listen, request_full_screen, use_listeners};
use crate::picture::instances_switch;
use crate::session::Action;
use crate::ui::Ui;
use crate::widgets::Button;

/// Gives the workbench the screen while it presents. Where that is refused, it has the window.
#[hook]
pub fn use_full_screen(ui: &Ui, bench: &NodeRef) {
    let presenting = ui.presenting.is_some();
    use_effect_with((presenting, bench.clone()), |(presenting, bench)| {
        let bench = bench.cast::<HtmlElement>().filter(|_| *presenting);
        if let Some(bench) = &bench {
            request_full_screen(bench);
        }
        move || {
            if let Some(bench) = bench {
                _ = bench.focus();
                if bench.matches(":fullscreen") == Ok(true) {
                    document().exit_fullscreen();
                }
            }
        }
    });
    // The browser keeps the Escape that leaves the full screen to itself.
    let own = ui.clone();
    use_listeners(vec![listen(&document(), "fullscreenchange", move |_| {
        if presenting && document().fullscreen_element().is_none() {
            own.send(Action::Present(false));
        }
    })]);
    // A new row is there to be typed in.
    use_effect_with((presenting && ui.is_at_blank_row(), bench.clone()), |(is_new, bench)| {
        if let Some(first) =
            bench.cast().filter(|_| *is_new).and_then(|bench| find(&bench, ".strip input"))
        {
            _ = first.focus();
        }
    });
}

pub fn tools(ui: &Ui) -> Html {
    let walking = ui.presenting.is_some_and(|now| now.walking);
    let add_row = ui.with(|ui, _| {
        if !ui.is_at_blank_row() {
            // It goes in here, so that the rows still to come give nothing away.
            ui.edit(Edit::InsertRow(ui.view().step));
            ui.send(Action::Step(ui.view().step + 1));
        }
    });
    html! {
        <>
            if ui.editable() && ui.is_at_blank_row() {
                <Button onclick={ui.on_edit(Edit::DeleteRow(ui.view().step - 1))}>{ "Remove row" }</Button>
            }
            <Button pressed={walking} onclick={ui.on(Action::WalkSteps(!walking))}>{ "Phases" }</Button>
            { instances_switch(ui) }
            if ui.editable() {
                <Button onclick={add_row}>{ "Add row" }</Button>
            }
            <Button onclick={ui.on(Action::Present(false))}>{ "Exit" }</Button>
        </>
    }
}
