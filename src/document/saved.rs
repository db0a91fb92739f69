//! A document as JSON with a format version. `docs/saved-format.md` describes it.
//!
//! Each released version has a struct that never changes, and becomes the next one by `From`.
//! They hold a [`Column`] and a [`View`] as these are, so a change to those is a change of format.

use std::collections::BTreeSet;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::{Column, ColumnError, Document, Game, Limit, MAX_BYTES, NoFindS, View};
use crate::Terms;

const FORMAT: &str = "version-space";
/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    document: T,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version1 {
    title: String,
    columns: Vec<Column>,
    positive: String,
    match_case: bool,
    header: bool,
    off: BTreeSet<usize>,
    view: View,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Version2 {
    title: String,
    columns: Vec<Column>,
    positive: String,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    unexplained: BTreeSet<String>,
    #[serde(default, skip_serializing_if = "Terms::is_conjunctive")]
    terms: Terms,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<Game>,
    match_case: bool,
    header: bool,
    off: BTreeSet<usize>,
    view: View,
}

/// In version 1, every label had a meaning, a hypothesis was one conjunction, and there was no concept.
impl From<Version1> for Version2 {
    fn from(old: Version1) -> Self {
        let Version1 { title, columns, positive, match_case, header, off, view } = old;
        let (unexplained, terms, game) = (BTreeSet::new(), Terms::One, None);
        Version2 {
            title,
            columns,
            positive,
            unexplained,
            terms,
            game,
            match_case,
            header,
            off,
            view,
        }
    }
}

/// Why a saved document or a link cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum OpenError {
    #[error(
        "This was saved in format version {0}, and this page reads up to version {VERSION}. Open it in a newer Version Space; it has not been changed."
    )]
    Newer(u64),
    /// The cause is in serde's words.
    #[error("This is not a saved Version Space table, or it is damaged: {0}.")]
    Json(String),
    #[error("This is not a saved Version Space table, or it is damaged: it names another format.")]
    OtherFormat,
    #[error("This is not a saved Version Space table, or it is damaged: it has no attributes.")]
    NoAttributes,
    #[error("This is not a saved Version Space table, or it is damaged: its rows do not add up.")]
    InconsistentRows,
    #[error("This link is cut off or damaged. Ask for the whole link, or for the table as a file.")]
    BrokenLink,
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Column(#[from] ColumnError),
    #[error(transparent)]
    Algorithm(#[from] NoFindS),
}

impl Document {
    /// The document as it is saved and downloaded.
    pub fn to_json(&self) -> String {
        let Document {
            title,
            columns,
            positive,
            unexplained,
            terms,
            game,
            match_case,
            header,
            off,
            view,
        } = self.clone();
        let columns = columns.iter().map(Column::compacted).collect();
        let document = Version2 {
            title,
            columns,
            positive,
            unexplained,
            terms,
            game,
            match_case,
            header,
            off,
            view,
        };
        serde_json::to_string(&Envelope { format: FORMAT.into(), version: VERSION, document })
            .unwrap_or_default()
    }

    /// Opens a saved document or a link; none for any other text, such as a table in JSON.
    pub fn open(text: &str) -> Option<Result<Document, OpenError>> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') && text.contains(&format!("\"{FORMAT}\"")) {
            Some(Document::from_json(text))
        } else {
            Document::from_link(Some(text).filter(|text| !text.contains('\n'))?)
        }
    }

    /// Opens a saved document.
    pub fn from_json(text: &str) -> Result<Document, OpenError> {
        Document::unchecked(text)?.checked()
    }

    pub(super) fn unchecked(text: &str) -> Result<Document, OpenError> {
        // A table within the limit can take a few times its size here, where each cell is a number.
        if text.len() > 4 * MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        // The version comes first, since a newer one may have a document of any shape.
        let Envelope { format, version, document: IgnoredAny } = parse(text)?;
        let Version2 {
            title,
            columns,
            positive,
            unexplained,
            terms,
            game,
            match_case,
            header,
            off,
            view,
        } = match version {
            _ if format != FORMAT => return Err(OpenError::OtherFormat),
            0 | 1 => parse::<Version1>(text)?.document.into(),
            2 => parse(text)?.document,
            _ => return Err(OpenError::Newer(version)),
        };
        Ok(Document {
            title,
            columns,
            positive,
            unexplained,
            terms,
            game,
            match_case,
            header,
            off,
            view,
        })
    }

    /// Refuses what JSON can say and a document must not.
    pub(super) fn checked(self) -> Result<Document, OpenError> {
        if self.columns.is_empty() || self.attribute_columns().is_empty() {
            return Err(OpenError::NoAttributes);
        }
        self.view.algorithm.check(self.terms)?;
        let rows = self.rows();
        Limit::check(rows, self.columns.len())?;
        let whole = |column: &Column| {
            column.cells.len() == rows
                && column.cells.iter().all(|&code| (code as usize) < column.words.len())
        };
        if !self.columns.iter().all(whole)
            || self.view.step > rows
            || self.off.last().is_some_and(|&row| row >= rows)
        {
            return Err(OpenError::InconsistentRows);
        }
        Ok(self)
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<Envelope<T>, OpenError> {
    serde_json::from_str(text).map_err(|error| OpenError::Json(error.to_string()))
}
