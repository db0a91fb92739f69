//! Reads the bytes of a file or a paste. It needs no page, so a worker can do it.

use serde::{Deserialize, Serialize};
use version_space::document::{Document, Packed};
use version_space::import::{self, Choice, Doubt, Options, ReadError};
use version_space::sentences;
use version_space_decode::decode;
use version_space_figures::export::Block;

const PREVIEWED_ROWS: usize = 6;
const PREVIEWED_COLUMNS: usize = 30;

/// What is known of some bytes, before they are read.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Source {
    /// The name of their file; none if they were pasted.
    name: Option<String>,
    /// The answers so far, as [`Options`] in JSON. Postcard cannot hold those as they are.
    options: Option<String>,
}

/// What came of reading them.
#[derive(Serialize, Deserialize)]
pub enum Reading {
    /// A saved document or a link, which has a view of its own.
    Saved(Packed),
    Table(Packed),
    Ambiguity(Ambiguity),
    Fault(String),
}

/// What the reading depends on.
#[derive(Serialize, Deserialize)]
pub struct Ambiguity {
    pub text: String,
    /// The words on each button, and what to read again with.
    pub answers: Vec<(String, Source)>,
    /// Whether the first answer is likelier than the others.
    pub has_likeliest: bool,
    /// The first rows.
    pub preview: Option<Block>,
}

impl Source {
    pub fn named(name: String) -> Source {
        Source { name: Some(name), options: None }
    }

    fn options(&self) -> Options {
        self.options.as_ref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default()
    }

    pub fn read(&self, bytes: &[u8]) -> Reading {
        let options = self.options();
        let text = decode(bytes, options.encoding.as_deref());
        match text.as_deref().ok().and_then(Document::open) {
            Some(Ok(document)) => return Reading::Saved(document.pack()),
            Some(Err(error)) => return Reading::Fault(error.to_string()),
            None => {}
        }
        match text.as_deref().map_err(Clone::clone).and_then(|text| import::read(text, &options)) {
            Ok(mut document) => {
                if document.title.is_empty() {
                    document.title =
                        self.name.clone().unwrap_or_else(|| sentences::title(&document));
                }
                Reading::Table(document.pack())
            }
            Err(ReadError::Doubt(doubt)) => Reading::Ambiguity(Ambiguity {
                text: doubt.question(),
                answers: self.answers(&doubt, bytes),
                has_likeliest: !matches!(doubt.choices[..], [Choice::Encoding(_), ..]),
                preview: preview(&text.unwrap_or_default()),
            }),
            Err(error) => Reading::Fault(error.to_string()),
        }
    }

    /// No encoding is likelier than another, so each shows a word for the user to recognise.
    fn answers(&self, doubt: &Doubt, bytes: &[u8]) -> Vec<(String, Source)> {
        let answer = |choice: &Choice| {
            let label = match choice {
                Choice::Encoding(name) => format!("{}: {}", choice.label(), sample(bytes, name)?),
                _ => choice.label(),
            };
            let mut options = self.options();
            options.choose(choice.clone());
            Some((label, Source { options: serde_json::to_string(&options).ok(), ..self.clone() }))
        };
        doubt.choices.iter().filter_map(answer).collect()
    }
}

/// The first word that is not ASCII, as an encoding reads it; none if the bytes are not in it.
fn sample(bytes: &[u8], encoding: &str) -> Option<String> {
    let text = decode(bytes, Some(encoding)).ok()?;
    let mut words = text.split(|c: char| c.is_ascii() && !c.is_alphanumeric());
    Some(words.find(|word| !word.is_ascii()).unwrap_or(&text).chars().take(12).collect())
}

fn preview(text: &str) -> Option<Block> {
    let mut rows = import::preview(text, PREVIEWED_ROWS);
    let width = rows.first()?.len();
    let mut head: Vec<String> = (1..=width).map(|number| number.to_string()).collect();
    // A wide table shows its first columns and its last, where the labels usually are.
    for cells in rows.iter_mut().chain([&mut head]) {
        cells.drain(PREVIEWED_COLUMNS.min(width - 1)..width - 1);
    }
    Some(Block::Table { head, rows })
}
