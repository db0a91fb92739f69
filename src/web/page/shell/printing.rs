//! Printing the page gives a handout: the worked solution or, in practice, the sheet to fill in.

use gloo::utils::window;
use yew::prelude::*;

use super::share::patient;
use crate::export::{handout, worksheet};
use crate::lattice::Scene;
use crate::web::page::browser::listen;
use crate::web::page::picture::figure;
use crate::web::page::ui::Ui;
use crate::web::page::widgets::{block, tag, when};

/// Gives the handout while the page prints, and a way to print it with or without the solution.
#[hook]
pub fn use_printing(ui: &Ui) -> (Html, Callback<bool>) {
    let printing = use_state_eq(|| None::<bool>);
    let asked = use_state_eq(|| false);
    let state = printing.clone();
    let solved = !ui.view().practice;
    use_effect(move || {
        let own = state.clone();
        let listeners = [
            listen(&window(), "beforeprint", move |_| own.set(own.or(Some(solved)))),
            listen(&window(), "afterprint", move |_| state.set(None)),
        ];
        || drop(listeners)
    });
    // The dialog opens only once the handout is drawn, and outside the redraw, which it would block.
    use_effect_with(asked.clone(), |asked| {
        if **asked {
            asked.set(false);
            gloo::timers::callback::Timeout::new(1, || _ = window().print()).forget();
        }
    });
    let blocks = use_memo((*printing, ui.table_id(), ui.view().algorithm), |&(solved, ..)| {
        solved.map(|solved| {
            if solved {
                handout(ui.document(), &patient(ui))
            } else {
                worksheet(ui.document(), &ui.lesson)
            }
        })
    });
    let picture = when(*printing == Some(true), || figure(&Scene::clone(ui.scene()).with_legend()));
    let print = Callback::from(move |solved| {
        printing.set(Some(solved));
        asked.set(true);
    });
    (
        tag("article", "handout", blocks.iter().flatten().map(block).chain([picture]).collect()),
        print,
    )
}
