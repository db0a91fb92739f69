//! Pictures, handouts, tables and embeddings as text for other programs. In each format, users' text
//! stays text.

mod embed;
mod handout;
mod latex;
mod markdown;
pub mod svg;
mod tikz;
mod trace;

use serde::Deserialize;
use version_space::explanation::Explanation;
use version_space::search::{Budgeted, Searcher};
use version_space::{Document, Lesson};

use crate::draw::{FIGURE, Lattice, Request, Scene};
pub use embed::{element, iframe, script};
pub use handout::{Block, handout, problem, reasons, worksheet};
pub use latex::latex;
pub use markdown::markdown;
pub use tikz::tikz;
pub use trace::trace;

/// A text format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// The picture, as a standalone SVG with real text.
    Svg,
    /// The picture, as a `tikzpicture` to `\input`.
    Tikz,
    /// The worked solution.
    Markdown,
    /// The worked solution, as a whole LaTeX document.
    Latex,
    /// The table, safe to open in a spreadsheet.
    Csv,
    /// The saved document.
    Json,
    /// The fragment of a link that holds the document.
    Link,
}

/// A document in a text format. Pictures show its [`Document::view`]; `lesson` is that of its
/// table. Its searches take about two seconds at most.
///
/// ```
/// use version_space::{Example, Lesson};
/// use version_space_figures::export::{Format, export};
///
/// let mut document = Example::named("enjoy-sport").unwrap().document();
/// document.view.step = 3;
/// let lesson = Lesson::new(document.table()?);
/// assert!(export(Format::Svg, &document, &lesson).starts_with("<svg"));
/// assert!(export(Format::Markdown, &document, &lesson).contains("misses positive row 2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(format: Format, document: &Document, lesson: &Lesson) -> String {
    let searcher = &Budgeted::new(lesson);
    match format {
        Format::Svg => svg::file(&figure(document, searcher).with_legend()),
        Format::Tikz => tikz(&figure(document, searcher).with_legend()),
        Format::Markdown => markdown(&handout(document, searcher)),
        Format::Latex => latex(&handout(document, searcher)),
        Format::Csv => format!("\u{feff}{}", document.to_csv()),
        Format::Json => document.to_json(),
        Format::Link => document.to_fragment(),
    }
}

/// The exercise without its answers; none in a format that is not Markdown or LaTeX.
pub fn sheet(format: Format, document: &Document, lesson: &Lesson) -> Option<String> {
    let write = match format {
        Format::Markdown => markdown,
        Format::Latex => latex,
        Format::Svg | Format::Tikz | Format::Csv | Format::Json | Format::Link => return None,
    };
    Some(write(&worksheet(document, lesson)))
}

/// The picture of a document's view, where no page is showing it.
pub fn figure(document: &Document, searcher: &dyn Searcher) -> Scene {
    let (lesson, view) = (searcher.lesson(), &document.view);
    let known = if view.practice { view.step } else { document.rows() };
    let lattice = Lattice::of(lesson.table(), known);
    let explanation = Some(&Explanation::brief(searcher, view.step));
    let lattice = lattice.as_ref();
    let mut scene = Request {
        searcher,
        lattice,
        view,
        explanation,
        phase: None,
        voted_on: None,
        last_map: None,
        room: FIGURE,
    }
    .scene();
    if let Some(concept) = document.shown_concept(lesson.language()) {
        scene.mark_concept(lesson.language(), &concept);
    }
    scene
}

/// Text as it stands in HTML or SVG, between tags or in double quotes.
fn escape_markup(text: &str) -> String {
    let text = text
        .replace(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'), "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
