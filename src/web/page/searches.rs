//! Runs the lesson's pending searches in a worker, the cheapest first, and shows that it does.
//!
//! A worker belongs to one table and is ended with it, so no old answer can arrive. Where a host
//! forbids workers, each search gets one short try on the main thread instead.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::Uint8Array;
use rustc_hash::FxHashMap;
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::browser::{listen, now};
use super::host::host;
use super::ui::{Props, Ui};
use super::widgets::{Attributed, button, tag, text, when};
use crate::explain::words::plural;
use crate::learn::{Answer, Budget, Question};
use crate::session::Action;

/// The one try, in milliseconds, that a search gets without a worker.
const WITHOUT_WORKER: u64 = 60;
/// How often the queue and the clock are looked at, in milliseconds. It lets a step paint first.
const PULSE: u32 = 40;
/// Searches that end sooner than this, in milliseconds, are not worth a message.
const QUIET: f64 = 400.0;

/// A worker, ended when this is dropped.
struct Thread(
    Worker,
    #[expect(dead_code, reason = "they listen until dropped")] [EventListener; 2],
);

impl Drop for Thread {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

#[derive(Default)]
struct Queue {
    thread: Option<Thread>,
    forbidden: bool,
    running: Option<Question>,
    /// How many budgets each question has used up.
    tries: FxHashMap<Question, usize>,
    since: Option<f64>,
}

#[component]
pub fn Searches(Props { ui }: &Props) -> Html {
    let queue = use_memo(ui.table_id(), |_| RefCell::new(Queue::default()));
    let redraw = use_force_update();
    let waiting = ui.lesson.pending().len();
    let waited = queue.borrow().since.map_or(0.0, |since| now() - since);
    let (own, shared) = (ui.clone(), queue.clone());
    // An effect runs after every panel has drawn, and so has asked its questions.
    use_effect(move || {
        let idle = own.lesson.pending().is_empty();
        let since = shared.borrow().since.or(Some(now())).filter(|_| !idle);
        shared.borrow_mut().since = since;
        shared.borrow_mut().drop_if_unwanted(&own.lesson.pending());
        let delay = if shared.borrow().running.is_some() { 10 * PULSE } else { PULSE };
        let timer = (!idle).then(|| {
            Timeout::new(delay, move || {
                advance(&own, &shared);
                redraw.force_update();
            })
        });
        || drop(timer)
    });

    when(waiting > 0 && waited > QUIET, || {
        let stop = ui.with(|ui, _| {
            for question in ui.lesson.pending() {
                ui.lesson.settle(question);
            }
            ui.send(Action::Answered);
        });
        let progress = format!(
            "Counting: {} to go, {} s so far",
            plural(waiting, "search", "searches"),
            (waited / 1e3) as u32
        );
        let bar = tag("progress", "", Vec::new()).attr("aria-label", "Counting");
        tag("div", "message", vec![bar, text("p", "", &progress), button("", "Stop", stop)])
    })
}

impl Queue {
    fn tries(&self, question: &Question) -> usize {
        self.tries.get(question).copied().unwrap_or(0)
    }

    /// Ends a search that nobody waits for, or a long one that keeps an untried one waiting.
    fn drop_if_unwanted(&mut self, pending: &[Question]) {
        let blocks =
            |running| self.tries(running) > 0 && pending.iter().any(|other| self.tries(other) == 0);
        if self
            .running
            .as_ref()
            .is_some_and(|running| !pending.contains(running) || blocks(running))
        {
            (self.thread, self.running) = (None, None);
        }
    }
}

/// Starts the next search, unless one is running.
fn advance(ui: &Ui, shared: &Rc<RefCell<Queue>>) {
    let mut queue = shared.borrow_mut();
    let next = ui.lesson.pending().into_iter().min_by_key(|question| queue.tries(question));
    let Some(question) = next.filter(|_| queue.running.is_none()) else { return };
    if queue.thread.is_none() && !queue.forbidden {
        queue.thread = spawn(ui, shared);
    }
    let patience = question.patience();
    let job = postcard::to_allocvec(&(
        question,
        patience[queue.tries(&question).min(patience.len() - 1)],
    ))
    .unwrap_or_default();
    if queue
        .thread
        .as_ref()
        .is_some_and(|thread| thread.0.post_message(&Uint8Array::from(&job[..])).is_ok())
    {
        queue.running = Some(question);
    } else {
        queue.forbidden = true;
        ui.lesson.record(
            question,
            question.answer(&ui.lesson.table, &mut Budget::milliseconds(WITHOUT_WORKER)),
        );
        ui.lesson.settle(question);
        ui.send(Action::Answered);
    }
}

fn spawn(ui: &Ui, shared: &Rc<RefCell<Queue>>) -> Option<Thread> {
    let worker = host()?.spawn().ok()?;
    worker.post_message(&ui.document().to_json().into()).ok()?;
    let (ui, queue) = (ui.clone(), Rc::downgrade(shared));
    let answers = listen(&worker, "message", move |event| {
        let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
        let Some(shared) = queue.upgrade() else { return };
        let Some(question) = shared.borrow_mut().running.take() else { return };
        let answer = postcard::from_bytes(&bytes).unwrap_or(Answer::Unknown);
        let tries = shared.borrow().tries(&question) + 1;
        shared.borrow_mut().tries.insert(question, tries);
        if question.is_settled_by(&answer) || tries >= question.patience().len() {
            ui.lesson.settle(question);
        }
        ui.lesson.record(question, answer);
        advance(&ui, &shared);
        ui.send(Action::Answered);
    });
    let queue = Rc::downgrade(shared);
    let errors = listen(&worker, "error", move |event| {
        event.prevent_default();
        if let Some(queue) = queue.upgrade() {
            _ = queue.replace(Queue { forbidden: true, ..Queue::default() });
        }
    });
    Some(Thread(worker, [answers, errors]))
}
