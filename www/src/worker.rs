//! Both ends of a worker on one table. Tasks and their results travel as postcard bytes.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use version_space::search::Budgeted;
use version_space::{Document, Lesson};
use version_space_figures::export::handout;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;
use yew::Callback;

use crate::browser::listen;
use crate::host::host;
use crate::session::Job;

/// What a worker can be asked for.
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Gives an `Answer`.
    Search(Job),
    /// Gives the blocks of the worked solution.
    Handout,
}

/// The page's end. Dropping it ends the worker, and its task with it.
pub struct Worker {
    thread: web_sys::Worker,
    /// What is given the result of the running task.
    waiting: Rc<RefCell<Option<Callback<Vec<u8>>>>>,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// None where workers are forbidden. Some hosts say so only later, by failing the first task.
    pub fn start(document: &Document) -> Option<Worker> {
        let thread = host()?.spawn().ok()?;
        thread.post_message(&document.to_json().into()).ok()?;
        let waiting: Rc<RefCell<Option<Callback<Vec<u8>>>>> = Rc::default();
        let listeners = ["message", "error"].map(|name| {
            let waiting = waiting.clone();
            listen(&thread, name, move |event| {
                event.prevent_default();
                let message = event.dyn_ref::<MessageEvent>();
                let bytes = message.map(|message| Uint8Array::new(&message.data()).to_vec());
                if let Some(done) = waiting.take() {
                    done.emit(bytes.unwrap_or_default());
                }
            })
        });
        Some(Worker { thread, waiting, _listeners: listeners })
    }

    /// Starts a task. `done` is given its result, or none if the worker failed.
    pub fn run<T: DeserializeOwned + 'static>(&self, task: &Task, done: Callback<Option<T>>) {
        self.waiting.replace(Some(done.reform(|bytes: Vec<u8>| postcard::from_bytes(&bytes).ok())));
        let bytes = postcard::to_allocvec(task).unwrap_or_default();
        _ = self.thread.post_message(&Uint8Array::from(&bytes[..]));
    }

    pub fn is_busy(&self) -> bool {
        self.waiting.borrow().is_some()
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

/// The worker's end.
#[wasm_bindgen]
pub struct JobRunner {
    document: Document,
    lesson: Lesson,
}

#[wasm_bindgen]
impl JobRunner {
    /// Opens a saved document.
    #[wasm_bindgen(constructor)]
    pub fn new(document: &str) -> Result<JobRunner, JsError> {
        let document = Document::from_json(document)?;
        Ok(JobRunner { lesson: Lesson::new(document.table()?), document })
    }

    /// Runs what [`Worker::run`] sent.
    pub fn answer(&self, task: &[u8]) -> Option<Vec<u8>> {
        match postcard::from_bytes(task).ok()? {
            Task::Search(job) => postcard::to_allocvec(&job.run(&self.lesson)).ok(),
            Task::Handout => {
                postcard::to_allocvec(&handout(&self.document, &Budgeted::new(&self.lesson))).ok()
            }
        }
    }
}
