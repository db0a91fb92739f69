//! Runs the job that the session names, sends back its answer, and shows that it is under way.
//!
//! A worker belongs to one table and is ended with it, so no old answer can arrive. Where a host
//! forbids workers, the job runs on the main thread instead.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use version_space::sentences::plural;
use yew::prelude::*;

use crate::browser::now;
use crate::session::{Action, Job};
use crate::ui::{Ui, UiProps};
use crate::widgets::Button;
use crate::worker::{Task, Worker};

/// Work on the main thread, such as starting a worker, waits this many milliseconds so that the step
/// is painted first.
const PAINT: u32 = 40;
/// How often the clock is looked at, in milliseconds. Searches that end sooner get no message.
const PULSE: u32 = 400;
/// What has not been counted this many milliseconds after the user last did something is called unknown.
const PATIENCE: u32 = 19_000;

#[component]
pub fn Jobs(UiProps { ui }: &UiProps) -> Html {
    let worker = use_memo(ui.edition, |_| RefCell::new(None::<Worker>));
    let own = ui.clone();
    use_effect_with((ui.edition, ui.searches.job().cloned()), move |(_, job)| {
        // A search cannot be interrupted, except by ending its worker.
        worker.borrow_mut().take_if(|worker| worker.is_busy());
        let timer = job.clone().map(|job| {
            let delay = if worker.borrow().is_some() { 0 } else { PAINT };
            Timeout::new(delay, move || start(&own, &worker, job))
        });
        || drop(timer)
    });
    let own = ui.clone();
    use_effect_with((ui.searches.pending() > 0, ui.deeds), move |&(is_counting, _)| {
        let timer = is_counting.then(|| Timeout::new(PATIENCE, move || own.send(Action::Stop)));
        || drop(timer)
    });
    let searches = plural(ui.searches.pending(), "search", "searches");
    html! {
        if ui.searches.pending() > 0 {
            <Waiting key={ui.edition} name="Counting" rest={format!("{searches} to go")}
                onstop={ui.on(Action::Stop)} />
        }
    }
}

fn start(ui: &Ui, worker: &Rc<RefCell<Option<Worker>>>, job: Job) {
    if ui.searches.without_workers {
        let answer = job.run(&ui.lesson);
        return ui.send(Action::Answered(job, answer));
    }
    let mut worker = worker.borrow_mut();
    if worker.is_none() {
        *worker = Worker::on(ui.document());
    }
    let Some(worker) = worker.as_ref() else { return ui.send(Action::NoWorkers) };
    let task = Task::Search(job.clone());
    worker.run(
        &task,
        &[],
        ui.with(move |ui, answer: Option<_>| {
            ui.send(
                answer.map_or(Action::NoWorkers, |answer| Action::Answered(job.clone(), answer)),
            );
        }),
    );
}

#[derive(PartialEq, Properties)]
pub struct WaitingProps {
    pub name: AttrValue,
    /// What is left to do.
    pub rest: AttrValue,
    pub onstop: Callback<MouseEvent>,
}

/// Says that something is under way, and for how long it has been.
#[component]
pub fn Waiting(WaitingProps { name, rest, onstop }: &WaitingProps) -> Html {
    let seconds = use_state_eq(|| None);
    let own = seconds.clone();
    use_effect_with((), move |()| {
        let since = now();
        let clock = Interval::new(PULSE, move || own.set(Some(((now() - since) / 1e3) as u32)));
        || drop(clock)
    });
    html! {
        if let Some(seconds) = *seconds {
            <div class="message">
                <progress aria-label={name} />
                <p>{ format!("{name}: {rest}, {seconds} s so far") }</p>
                <Button onclick={onstop}>{ "Stop" }</Button>
            </div>
        }
    }
}
