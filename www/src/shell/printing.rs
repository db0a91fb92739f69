//! Printing the page gives a handout: the worked solution or, in practice, the sheet to fill in.

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use version_space_figures::export::worksheet;
use yew::prelude::*;

use super::solution::{Solution, Solve};
use crate::blocks::block;
use crate::browser::{listen, use_listeners};
use crate::ui::Ui;

/// Gives the handout while the page prints, and a way to print it with or without the solution.
#[hook]
pub fn use_printing(ui: &Ui, solve: &Solve) -> (Html, Callback<bool>) {
    let printout = use_state(|| None::<Html>);
    // The browser's own Print cannot wait for a worker.
    let (own, before, after) = (ui.clone(), printout.clone(), printout.clone());
    use_listeners(vec![
        listen(&window(), "beforeprint", move |_| {
            if before.is_none() {
                let practising = own.view().practice;
                before.set(Some(if practising {
                    sheet(&own)
                } else {
                    solved(Solution::at_once(&own))
                }));
            }
        }),
        listen(&window(), "afterprint", move |_| after.set(None)),
    ]);
    // The dialog blocks, so it opens from a timer once the handout has been drawn.
    let asked = use_state_eq(|| false);
    use_effect_with(asked.clone(), |asked| {
        if **asked {
            asked.set(false);
            Timeout::new(1, || _ = window().print()).forget();
        }
    });
    let handout = html! { <article class="handout">{ Option::clone(&printout) }</article> };
    let solve = solve.clone();
    let print = ui.with(move |ui, is_solved| {
        let (printout, asked) = (printout.clone(), asked.clone());
        let show = Callback::from(move |handout| {
            printout.set(Some(handout));
            asked.set(true);
        });
        if is_solved { solve.emit(show.reform(solved)) } else { show.emit(sheet(ui)) }
    });
    (handout, print)
}

fn sheet(ui: &Ui) -> Html {
    worksheet(ui.document(), &ui.lesson).iter().map(block).collect()
}

/// The picture is an export, in which the user's text is escaped.
fn solved(Solution { blocks, caption, picture }: Solution) -> Html {
    html! {
        <>
            { for blocks.iter().map(block) }
            <figure>
                <figcaption>{ caption }</figcaption>
                <div translate="no">{ Html::from_html_unchecked(picture.into()) }</div>
            </figure>
        </>
    }
}
