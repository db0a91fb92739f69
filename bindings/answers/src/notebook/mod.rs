//! What a notebook needs beyond the JavaScript API: a table from cells, a figure to show, and the
//! search for a mistake in a student's own program. `docs/python.md` has the meanings.

mod mistake;

use serde::Serialize;
use serde_json::Value;
use version_space::import::{Cells, read_cells};
use version_space::{Document, Options, ReadError, sentences};
use version_space_figures::export::{Format, export};

use crate::{Error, Lesson};
pub use mistake::{Examples, Mistake, Outcome, find_mistake};

/// One view of a lesson: as a link for the element, and as a picture for where that cannot run.
#[derive(Serialize)]
struct Figure {
    link: String,
    svg: String,
    description: String,
}

impl Lesson {
    /// Reads a table that is already in cells.
    pub fn read_cells<T: AsRef<str>>(
        cells: &Cells<T>,
        options: &Options,
    ) -> Result<Lesson, ReadError> {
        read_cells(cells, options).map(|(document, table)| Lesson::of(document, table))
    }

    /// A figure, with the options of `export`. Its picture is of what its link opens, so that of an
    /// exercise is unsolved too.
    pub fn figure(&self, options: Value) -> Result<impl Serialize, Error> {
        let link = self.export("link".into(), options)?;
        let opened = Document::from_link(&link).and_then(Result::ok);
        let shown = opened.as_ref().unwrap_or(&self.document);
        let description =
            format!("{} {}", shown.view.algorithm.title(), sentences::when(shown.view.step));
        Ok(Figure { link, svg: export(Format::Svg, shown, &self.lesson), description })
    }
}
