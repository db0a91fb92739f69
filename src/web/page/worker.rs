//! Both ends of a worker that searches one table. Questions and answers travel as postcard bytes.

use gloo::events::EventListener;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

use super::browser::listen;
use super::host::host;
use crate::document::Document;
use crate::learn::{Answer, Budget, Question};
use crate::table::Table;

/// The page's end. Dropping it ends the worker, and its search with it.
pub struct Worker {
    thread: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// None where workers are forbidden. Some hosts say so only later, through `on_refusal`.
    pub fn start(
        document: &Document,
        on_answer: impl Fn(Answer) + 'static,
        on_refusal: impl Fn() + 'static,
    ) -> Option<Worker> {
        let thread = host()?.spawn().ok()?;
        thread.post_message(&document.to_json().into()).ok()?;
        let answers = listen(&thread, "message", move |event| {
            let bytes = Uint8Array::new(&event.unchecked_ref::<MessageEvent>().data()).to_vec();
            on_answer(postcard::from_bytes(&bytes).unwrap_or(Answer::Unknown));
        });
        let errors = listen(&thread, "error", move |event| {
            event.prevent_default();
            on_refusal();
        });
        Some(Worker { thread, _listeners: [answers, errors] })
    }

    /// Starts a search of about this many milliseconds, and says whether it could.
    pub fn ask(&self, question: Question, time: u64) -> bool {
        postcard::to_allocvec(&(question, time))
            .is_ok_and(|job| self.thread.post_message(&Uint8Array::from(&job[..])).is_ok())
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

/// The worker's end.
#[wasm_bindgen]
pub struct Searcher(Table);

#[wasm_bindgen]
impl Searcher {
    /// Opens a saved document.
    #[wasm_bindgen(constructor)]
    pub fn new(document: &str) -> Result<Searcher, JsError> {
        Ok(Searcher(Document::from_json(document)?.table()?))
    }

    /// Runs what [`Worker::ask`] sent.
    pub fn answer(&self, job: &[u8]) -> Option<Vec<u8>> {
        let (question, time): (Question, u64) = postcard::from_bytes(job).ok()?;
        postcard::to_allocvec(&question.answer(&self.0, &mut Budget::milliseconds(time))).ok()
    }
}
