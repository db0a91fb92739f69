//! What the loader in `www/loader` offers this wasm file.

use std::cell::RefCell;

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

#[wasm_bindgen]
extern "C" {
    /// The loader's services.
    #[derive(Clone)]
    pub type Host;

    /// Starts a worker that runs a [`TaskRunner`](super::worker::TaskRunner).
    #[wasm_bindgen(method, catch)]
    pub fn spawn(this: &Host) -> Result<Worker, JsValue>;

    /// Tells the user that the program has stopped.
    #[wasm_bindgen(method)]
    fn fail(this: &Host, cause: &str);
}

// Only the page's loaders offer these.
#[wasm_bindgen]
extern "C" {
    /// Whether this is the page in one file, with no site beside it.
    #[wasm_bindgen(method, getter, js_name = isOneFile)]
    pub fn is_one_file(this: &Host) -> bool;

    /// The fragment of the link that the one file carries, if any.
    #[wasm_bindgen(method, getter)]
    pub fn carried(this: &Host) -> Option<String>;

    /// The text of the one file, carrying a link's fragment.
    #[wasm_bindgen(method, js_name = offlinePage)]
    pub fn offline_page(this: &Host, fragment: &str) -> Promise;

    /// Starts the worker that reads a workbook.
    #[wasm_bindgen(method, catch, js_name = spawnWorkbookReader)]
    pub fn spawn_workbook_reader(this: &Host) -> Result<Worker, JsValue>;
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
