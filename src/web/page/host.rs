//! What the loader in `www/loader` and this wasm file offer each other.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;
use web_sys::Worker;

use crate::document::Document;
use crate::learn::{Budget, Question};
use crate::table::Table;

#[wasm_bindgen]
extern "C" {
    /// The loader's services.
    #[derive(Clone)]
    pub type Host;

    /// Starts a worker that runs a [`Searcher`].
    #[wasm_bindgen(method, catch)]
    pub fn spawn(this: &Host) -> Result<Worker, JsValue>;

    /// Tells the user that the program has stopped.
    #[wasm_bindgen(method)]
    fn fail(this: &Host, cause: &str);
}

thread_local!(static HOST: RefCell<Option<Host>> = const { RefCell::new(None) });

/// Takes the loader's services. It is called once, before anything is mounted.
#[wasm_bindgen]
pub fn connect(loader: Host) {
    HOST.set(Some(loader));
    yew::set_custom_panic_hook(Box::new(|panic| {
        if let Some(host) = host() {
            host.fail(&panic.to_string());
        }
    }));
}

pub fn host() -> Option<Host> {
    HOST.with_borrow(Clone::clone)
}

/// The worker's side: one table, and the searches that are sent for it.
#[wasm_bindgen]
pub struct Searcher(Table);

#[wasm_bindgen]
impl Searcher {
    /// Opens a saved document.
    #[wasm_bindgen(constructor)]
    pub fn new(document: &str) -> Result<Searcher, JsError> {
        Ok(Searcher(Document::from_json(document)?.table()?))
    }

    /// Runs a question for some milliseconds, and gives the answer; all as postcard bytes.
    pub fn answer(&self, job: &[u8]) -> Option<Vec<u8>> {
        let (question, time): (Question, u64) = postcard::from_bytes(job).ok()?;
        postcard::to_allocvec(&question.answer(&self.0, &mut Budget::milliseconds(time))).ok()
    }
}
