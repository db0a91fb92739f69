//! A document as JSON with a format version. `docs/saved-format.md` describes it.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::{Column, ColumnError, Document, Limit, MAX_BYTES};

const FORMAT: &str = "version-space";
/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    format: String,
    version: u64,
    document: T,
}

/// Why a saved document or a link cannot be opened.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum OpenError {
    #[error(
        "This was saved in format version {0}, and this page reads up to version {VERSION}. Open it in a newer Version Space; it has not been changed."
    )]
    Newer(u64),
    #[error("This is not a saved Version Space table, or it is damaged: {0}.")]
    Damaged(String),
    #[error("This link is cut off or damaged. Ask for the whole link, or for the table as a file.")]
    BrokenLink,
    #[error(transparent)]
    Limit(#[from] Limit),
    #[error(transparent)]
    Column(#[from] ColumnError),
}

impl Document {
    /// The document as it is saved and downloaded.
    pub fn to_json(&self) -> String {
        let document = Document {
            columns: self.columns.iter().map(Column::compacted).collect(),
            ..self.clone()
        };
        serde_json::to_string(&Envelope { format: FORMAT.into(), version: VERSION, document })
            .unwrap_or_default()
    }

    /// Whether a text is meant as a saved document, as opposed to a table.
    pub fn looks_saved(text: &str) -> bool {
        text.trim_start_matches('\u{feff}')
            .trim_start()
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with('"'))
    }

    /// Opens a saved document.
    pub fn from_json(text: &str) -> Result<Document, OpenError> {
        // A table within the limit can take a few times its size here, where each cell is a number.
        if text.len() > 4 * MAX_BYTES {
            return Err(Limit::Bytes.into());
        }
        let text = text.trim_start_matches('\u{feff}');
        // The version comes first, since a newer one may have a document of any shape.
        let Envelope { format, version, document: IgnoredAny } =
            serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err(damaged("it names another format"));
        } else if version > VERSION {
            return Err(OpenError::Newer(version));
        }
        let envelope: Envelope<Document> = serde_json::from_str(text).map_err(damaged)?;
        envelope.document.checked()
    }

    /// Refuses what JSON can say and a document must not.
    fn checked(self) -> Result<Document, OpenError> {
        if self.columns.is_empty() || self.attribute_columns().is_empty() {
            return Err(damaged("it has no attributes"));
        }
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
            return Err(damaged("its rows do not add up"));
        }
        Ok(self)
    }
}

fn damaged(cause: impl ToString) -> OpenError {
    OpenError::Damaged(cause.to_string())
}
