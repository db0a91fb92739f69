//! Reads a file or pasted text, and opens its table or records why it could not.

use std::rc::Rc;

use js_sys::Uint8Array;
use version_space::document::{Limit, MAX_BYTES, OpenError};
use version_space::import::{self, ReadError};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, File};
use yew::prelude::*;

use super::reading::{Ambiguity, Reading, Source};
use super::workbook::{Contents, WorkbookReader};
use super::{in_present_view, opened};
use crate::browser::{message, origin, within};
use crate::fields::commit_focused;
use crate::session::paste::is_whole_table;
use crate::session::{Action, Section};
use crate::table::cell_of;
use crate::ui::Ui;
use crate::worker::{Task, Worker};

/// More bytes than this are read by a worker, since some forms would take over a tenth of a second.
const READ_AT_ONCE: usize = 128 << 10;

/// Why a source has not been opened: an error, or a question for the user.
pub enum ReadProblem {
    Fault(String),
    Doubt(Rc<[u8]>, Ambiguity),
    /// A workbook, and its sheets to choose from.
    Sheets(File, Vec<String>),
}

/// What is reading a file away from the page's thread. Dropping it stops that.
#[expect(dead_code, reason = "each is only kept until it is dropped")]
pub enum Running {
    Text(Worker),
    Workbook(WorkbookReader),
}

#[derive(Clone)]
pub struct Reader {
    pub ui: Ui,
    pub problem: UseStateSetter<Option<ReadProblem>>,
    pub running: UseStateSetter<Option<Running>>,
}

impl Reader {
    /// A callback that is given this reader.
    pub fn on<E: 'static>(&self, handler: impl Fn(&Reader, E) + 'static) -> Callback<E> {
        let reader = self.clone();
        Callback::from(move |event| handler(&reader, event))
    }

    fn fault(&self, cause: impl ToString) {
        self.running.set(None);
        self.problem.set(Some(ReadProblem::Fault(format!(
            "{} The table on screen is unchanged.",
            cause.to_string()
        ))));
    }

    pub fn close(&self) {
        self.problem.set(None);
        self.ui.send(Action::Shut(Section::OpenPanel));
    }

    pub fn text(&self, text: &str) {
        self.read(Source::default(), text.as_bytes().into());
    }

    pub fn read(&self, source: Source, bytes: Rc<[u8]>) {
        let Some(worker) = (bytes.len() > READ_AT_ONCE).then(Worker::start).flatten() else {
            return self.finish(source.read(&bytes), bytes);
        };
        let (task, own) = (Task::Read(source.clone()), bytes.clone());
        let done = self.on(move |reader, reading: Option<Reading>| {
            reader.finish(reading.unwrap_or_else(|| source.read(&own)), own.clone());
        });
        worker.run(&task, &bytes, done);
        self.start(Running::Text(worker));
    }

    fn start(&self, running: Running) {
        self.problem.set(None);
        self.running.set(Some(running));
    }

    fn finish(&self, reading: Reading, bytes: Rc<[u8]>) {
        self.running.set(None);
        let action: Result<Action, OpenError> = match reading {
            Reading::Saved(packed) => {
                packed.unpack().map(|saved| Action::Open(opened(saved, true)))
            }
            Reading::Table(packed) => packed
                .unpack()
                .map(|table| Action::Read(opened(in_present_view(&self.ui, table), true))),
            Reading::Ambiguity(doubt) => {
                return self.problem.set(Some(ReadProblem::Doubt(bytes, doubt)));
            }
            Reading::Fault(fault) => return self.fault(fault),
        };
        match action {
            Ok(action) => {
                self.ui.send(action);
                self.close();
            }
            Err(error) => self.fault(error),
        }
    }

    pub fn file(&self, file: Option<File>) {
        let (reader, Some(file)) = (self.clone(), file) else { return };
        // A file can be dropped while a cell is half typed.
        commit_focused();
        spawn_local(async move {
            reader.load(&file).await.unwrap_or_else(|error| reader.fault(message(&error)));
        });
    }

    async fn load(&self, file: &File) -> Result<(), JsValue> {
        // A saved document can be larger than the table in it, and has a limit of its own.
        if file.size() > (MAX_BYTES * if file.name().ends_with(".json") { 4 } else { 1 }) as f64 {
            return Err(Limit::Bytes.to_string().into());
        }
        let bytes = Uint8Array::new(&JsFuture::from(file.array_buffer()).await?).to_vec();
        if import::is_workbook(&bytes) {
            self.workbook(file, None);
        } else {
            self.read(Source::named(stem(file)), bytes.into());
        }
        Ok(())
    }

    /// Reads a sheet of a workbook: the one that is named, or else its only one.
    pub fn workbook(&self, file: &File, sheet: Option<&str>) {
        let name = sheet.map_or(stem(file), |sheet| format!("{}: {sheet}", stem(file)));
        let own = file.clone();
        let done = self.on(move |reader, contents| match contents {
            Contents::Csv(csv) => reader.read(Source::named(name.clone()), csv.into()),
            Contents::Sheets(sheets) if sheets.is_empty() => reader.fault(ReadError::Empty),
            Contents::Sheets(sheets) => {
                reader.running.set(None);
                reader.problem.set(Some(ReadProblem::Sheets(own.clone(), sheets)));
            }
            Contents::Fault(fault) => reader.fault(fault),
        });
        match WorkbookReader::start(file, sheet, done) {
            Ok(reader) => self.start(Running::Workbook(reader)),
            Err(error) => self.fault(message(&error)),
        }
    }

    /// Reads text pasted outside any field, or a whole table pasted into one that is still blank.
    pub fn paste(&self, event: &ClipboardEvent) {
        let Some(data) = event.clipboard_data() else { return };
        let text = data.get_data("text/plain").unwrap_or_default();
        let target = origin(event);
        let whole =
            cell_of(&target).is_some_and(|at| is_whole_table(self.ui.document(), at, &text));
        if whole || !within(&target, "input:not([type=range]), textarea, [data-cell]") {
            event.prevent_default();
            event.stop_propagation();
            if text.is_empty() {
                self.file(data.files().and_then(|files| files.get(0)));
            } else {
                self.text(&text);
            }
        }
    }
}

/// A file's name without its ending.
fn stem(file: &File) -> String {
    file.name().rsplit_once('.').map_or_else(|| file.name(), |(stem, _)| stem.into())
}
