//! A scene or a trace as text for other programs. In each format, users' text stays text.

mod csv;
mod embed;
mod handout;
mod latex;
mod markdown;
pub mod svg;
mod tikz;
mod trace;

use serde::Deserialize;

pub use embed::{element, iframe, standalone_page};
pub use handout::{Block, handout, worksheet};
pub use tikz::tikz;
pub use trace::trace;

use crate::document::Document;
use crate::lattice::{Census, Point, Request, Scene};
use crate::learn::Lesson;

/// The room that a figure is laid out for when no page is showing it.
pub(crate) const FIGURE: Point = Point::at(820.0, 620.0);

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
}

/// A document in a text format. Pictures show its [`Document::view`]; `lesson` is that of its table.
///
/// ```
/// use version_space::export::{Format, export};
/// use version_space::{Example, Lesson};
///
/// let mut document = Example::named("enjoy-sport").unwrap().document();
/// document.view.step = 3;
/// let lesson = Lesson::new(document.table()?);
/// assert!(export(Format::Svg, &document, &lesson).starts_with("<svg"));
/// assert!(export(Format::Markdown, &document, &lesson).contains("misses positive row 2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(format: Format, document: &Document, lesson: &Lesson) -> String {
    match format {
        Format::Svg => svg::file(&figure(document, lesson)),
        Format::Tikz => tikz(&figure(document, lesson)),
        Format::Markdown => markdown::write(&handout(document, lesson)),
        Format::Latex => latex::write(&handout(document, lesson)),
        Format::Csv => format!("\u{feff}{}", csv::write(document)),
    }
}

fn figure(document: &Document, lesson: &Lesson) -> Scene {
    let view = &document.view;
    let census = Census::take(&lesson.table, lesson.table.steps());
    let explanation = Some(&lesson.explain_briefly(view.step));
    Request {
        lesson,
        census: census.as_ref(),
        view,
        explanation,
        phase: None,
        camps: None,
        room: FIGURE,
    }
    .scene()
    .with_legend()
}

/// Text as it stands in HTML or SVG, between tags or in double quotes.
fn escape_markup(text: &str) -> String {
    let text = text
        .replace(|c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}'), "");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
