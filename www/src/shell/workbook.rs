//! The page's end of the workbook reader: a worker with a wasm file of its own, in
//! `www/loader/workbook.js`. It is fetched when it is first needed, and answers once.

use gloo::events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, MessageEvent, Worker};
use yew::Callback;

use crate::browser::{listen, message};
use crate::host::host;

/// The site may have been replaced since this page was loaded, and the reader's name with it.
const NOT_LOADED: &str = "The workbook reader could not load. Reload the page, and try again.";

/// What the reader found.
pub enum Contents {
    /// The sheet that was asked for, or the only one.
    Csv(Vec<u8>),
    /// The names of the sheets, if there is not just one.
    Sheets(Vec<String>),
    Fault(String),
}

/// Dropping it ends the worker.
pub struct WorkbookReader {
    thread: Worker,
    _listeners: [EventListener; 2],
}

impl WorkbookReader {
    pub fn start(
        file: &File,
        sheet: Option<&str>,
        done: Callback<Contents>,
    ) -> Result<Self, JsValue> {
        let thread = host().ok_or(NOT_LOADED)?.spawn_workbook_reader()?;
        thread.post_message(&Array::of2(file, &sheet.into()))?;
        let listeners = ["message", "error"].map(|name| {
            let done = done.clone();
            listen(&thread, name, move |event| done.emit(contents(event)))
        });
        Ok(WorkbookReader { thread, _listeners: listeners })
    }
}

impl Drop for WorkbookReader {
    fn drop(&mut self) {
        self.thread.terminate();
    }
}

fn contents(event: &Event) -> Contents {
    event.prevent_default();
    let Some(data) = event.dyn_ref().map(MessageEvent::data) else {
        return Contents::Fault(NOT_LOADED.into());
    };
    if let Some(csv) = data.dyn_ref::<Uint8Array>() {
        Contents::Csv(csv.to_vec())
    } else if let Some(sheets) = data.dyn_ref::<Array>() {
        Contents::Sheets(sheets.iter().filter_map(|name| name.as_string()).collect())
    } else {
        Contents::Fault(message(&data))
    }
}
