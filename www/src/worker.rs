//! Both ends of a worker. Tasks and their results travel as postcard bytes.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use js_sys::Uint8Array;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use version_space::document::Packed;
use version_space::search::{Answers, Budgeted};
use version_space::{Document, Lesson};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;
use yew::Callback;

use crate::browser::listen;
use crate::host::host;
use crate::session::Job;
use crate::shell::{Solution, Source};

/// What a worker can be asked for.
#[derive(Serialize, Deserialize)]
pub enum Task {
    /// Takes the table that the later tasks are about, and gives nothing.
    Open(Packed),
    /// Gives an `Answer`.
    Search(Job),
    /// Gives the [`Solution`], starting from what the page has already found.
    Solve(Answers),
    /// Gives a `Reading` of the bytes that come with it.
    Read(Source),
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
    pub fn start() -> Option<Worker> {
        let thread = host()?.spawn().ok()?;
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

    /// The same, for tasks about a table.
    pub fn on(document: &Document) -> Option<Worker> {
        Worker::start().inspect(|worker| worker.send(&Task::Open(document.pack()), &[]))
    }

    /// Starts a task, and any `bytes` that it reads. `done` is given its result, or none if the worker failed.
    pub fn run<T: DeserializeOwned + 'static>(
        &self,
        task: &Task,
        bytes: &[u8],
        done: Callback<Option<T>>,
    ) {
        self.waiting.replace(Some(done.reform(|bytes: Vec<u8>| postcard::from_bytes(&bytes).ok())));
        self.send(task, bytes);
    }

    fn send(&self, task: &Task, bytes: &[u8]) {
        let mut message = postcard::to_allocvec(task).unwrap_or_default();
        message.extend_from_slice(bytes);
        _ = self.thread.post_message(&Uint8Array::from(&message[..]));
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
#[derive(Default)]
pub struct TaskRunner(Option<(Lesson, Document)>);

#[wasm_bindgen]
impl TaskRunner {
    /// One that has no table yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> TaskRunner {
        TaskRunner::default()
    }

    /// Runs what [`Worker::run`] sent, and gives any result.
    pub fn run(&mut self, message: &[u8]) -> Result<Option<Vec<u8>>, JsError> {
        let (task, bytes) = postcard::take_from_bytes(message)?;
        let result = match (task, &self.0) {
            (Task::Open(packed), _) => {
                let document = packed.unpack()?;
                self.0 = Some((Lesson::new(document.table()?), document));
                return Ok(None);
            }
            (Task::Read(source), _) => postcard::to_allocvec(&source.read(bytes)),
            (Task::Search(job), Some((lesson, _))) => postcard::to_allocvec(&job.run(lesson)),
            (Task::Solve(known), Some((lesson, document))) => {
                postcard::to_allocvec(&Solution::of(document, &Budgeted::knowing(lesson, known)))
            }
            (Task::Search(_) | Task::Solve(_), None) => {
                return Err(JsError::new("No table is open."));
            }
        };
        Ok(Some(result?))
    }
}
