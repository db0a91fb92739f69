//! A document on its way to another thread. Its cells stay out of JSON, which is slow for millions.

use std::mem::take;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Document, OpenError};
use crate::words::Words;

/// A document for a compact format, such as postcard. It is not for keeping: only this build reads it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Packed {
    /// The saved document, with no cells.
    outline: String,
    columns: Vec<(Arc<Words>, Arc<Vec<u32>>)>,
}

impl Document {
    /// Packs it. Its cells are shared, and not copied.
    pub fn pack(&self) -> Packed {
        let mut outline = self.clone();
        let columns = outline.columns.iter_mut();
        let columns =
            columns.map(|column| (take(&mut column.words), take(&mut column.cells))).collect();
        Packed { outline: outline.to_json(), columns }
    }
}

impl Packed {
    /// The document again.
    pub fn unpack(self) -> Result<Document, OpenError> {
        let mut document = Document::unchecked(&self.outline)?;
        for (column, cells) in document.columns.iter_mut().zip(self.columns) {
            (column.words, column.cells) = cells;
        }
        document.checked()
    }
}
