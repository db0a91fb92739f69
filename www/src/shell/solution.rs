//! Has the worked solution written by a worker, since on a hard table that takes seconds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use version_space::Document;
use version_space::search::Searcher;
use version_space::sentences::Headline;
use version_space_figures::export::{Block, figure, handout, svg};
use yew::prelude::*;

use crate::jobs::Waiting;
use crate::ui::Ui;
use crate::worker::{Task, Worker};

/// Every step with its reasons, and the picture after the last row.
#[derive(Serialize, Deserialize)]
pub struct Solution {
    pub blocks: Vec<Block>,
    pub caption: String,
    /// The picture as an SVG file.
    pub picture: String,
}

impl Solution {
    pub fn of(document: &Document, searcher: &dyn Searcher) -> Solution {
        let mut last = document.clone();
        last.view.step = document.rows();
        searcher.ration(4);
        let caption = Headline::of(searcher, last.view.algorithm, last.view.step).to_string();
        let picture = svg::file(&figure(&last, searcher).with_legend());
        Solution { blocks: handout(document, searcher), caption, picture }
    }

    /// The solution where there is no worker to wait for.
    pub fn at_once(ui: &Ui) -> Solution {
        Solution::of(ui.document(), &ui.patient_searcher())
    }
}

/// Starts on the solution, and gives it to a callback when it is ready.
pub type Solve = Callback<Callback<Solution>>;

/// Gives a way to ask for the solution, and the message that shows while it is being written.
#[hook]
pub fn use_solution(ui: &Ui) -> (Solve, Html) {
    let running = use_state(|| None::<Rc<Worker>>);
    let setter = running.setter();
    let solve = ui.with(move |ui, deliver: Callback<Solution>| {
        let own = setter.clone();
        let done = ui.with(move |ui, solution: Option<Solution>| {
            own.set(None);
            deliver.emit(solution.unwrap_or_else(|| Solution::at_once(ui)));
        });
        let Some(worker) = Worker::on(ui.document()) else { return done.emit(None) };
        worker.run(&Task::Solve(ui.searches.settled()), &[], done);
        setter.set(Some(Rc::new(worker)));
    });
    let setter = running.setter();
    let message = html! {
        if running.is_some() {
            <Waiting name="Writing the solution" rest="counting at each step"
                onstop={move |_| setter.set(None)} />
        }
    };
    (solve, message)
}
