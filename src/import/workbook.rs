//! Turns a sheet of an xlsx workbook into CSV, which is then read like any other file.

use std::io::{Cursor, Read, copy, sink};

use calamine::{DataRef, Reader, Xlsx};

use crate::document::{Limit, MAX_BYTES, MAX_COLUMNS};

/// Why a workbook was not read.
#[derive(Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum WorkbookError {
    #[error("This is not an xlsx workbook that can be read ({0}). Save the sheet as CSV.")]
    Damaged(String),
    #[error("Row {row}, column {column} of the sheet holds the error {error}. Correct the cell.")]
    Cell { row: u32, column: u32, error: String },
    #[error(transparent)]
    Limit(#[from] Limit),
}

fn damaged(error: impl ToString) -> WorkbookError {
    WorkbookError::Damaged(error.to_string())
}

/// An open workbook.
pub struct Workbook(Xlsx<Cursor<Vec<u8>>>);

impl Workbook {
    /// Opens a workbook, unless it unpacks to more than the limit.
    pub fn open(bytes: Vec<u8>) -> Result<Self, WorkbookError> {
        // The sizes that an archive states may be false, so it is unpacked once to measure it.
        let mut archive = zip::ZipArchive::new(Cursor::new(&bytes)).map_err(damaged)?;
        let mut left = MAX_BYTES as u64;
        for index in 0..archive.len() {
            let entry = archive.by_index(index).map_err(damaged)?;
            let size = if entry.size() > left {
                entry.size()
            } else {
                copy(&mut entry.take(left + 1), &mut sink()).map_err(damaged)?
            };
            left = left.checked_sub(size).ok_or(Limit::Bytes)?;
        }
        Xlsx::new(Cursor::new(bytes)).map(Workbook).map_err(damaged)
    }

    /// The names of the sheets that have something in them.
    pub fn sheets(&mut self) -> Vec<String> {
        let mut names = self.0.sheet_names();
        names.retain(|name| {
            let Ok(mut cells) = self.0.worksheet_cells_reader(name) else { return false };
            std::iter::from_fn(|| cells.next_cell().ok()?)
                .any(|cell| *cell.get_value() != DataRef::Empty)
        });
        names
    }

    /// A sheet as CSV, each row on the line of its number.
    pub fn csv(&mut self, sheet: &str) -> Result<String, WorkbookError> {
        // Cell by cell, since one cell in a far corner would make a dense range enormous.
        let mut reader = self.0.worksheet_cells_reader(sheet).map_err(damaged)?;
        let mut cells = Vec::new();
        let mut bytes = 0;
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let text = match cell.get_value() {
                DataRef::Empty => continue,
                DataRef::Error(error) => {
                    let (row, column) = (row.saturating_add(1), column.saturating_add(1));
                    return Err(WorkbookError::Cell { row, column, error: error.to_string() });
                }
                value => shown(value),
            };
            bytes += text.len() + 1;
            if bytes > MAX_BYTES {
                return Err(Limit::Bytes.into());
            }
            cells.push((
                row as usize,
                column,
                text.replace(['\r', '\n'], " ").replace('"', "\"\""),
            ));
        }
        Ok(write(cells)?)
    }
}

/// A value as a spreadsheet shows it.
fn shown(value: &DataRef) -> String {
    match value {
        // With fifteen digits, 0.1 + 0.2 reads as 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::DateTime(date) => {
            let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}")
                .trim_end_matches(" 00:00")
                .into()
        }
        other => calamine::Data::from(other.clone()).to_string(),
    }
}

/// Cells, each with its row and column, as CSV without the empty columns.
fn write(mut cells: Vec<(usize, u32, String)>) -> Result<String, Limit> {
    cells.sort_by_key(|&(row, column, _)| (row, column));
    let mut columns: Vec<u32> = cells.iter().map(|cell| cell.1).collect();
    columns.sort_unstable();
    columns.dedup();
    let rows: Vec<_> = cells.chunk_by(|a, b| a.0 == b.0).collect();
    Limit::check(rows.len().saturating_sub(1), columns.len().min(MAX_COLUMNS + 1))?;

    let (mut csv, mut line) = (String::new(), 0);
    for row in rows {
        csv += &"\n".repeat((row[0].0 - line).min(1 << 20));
        line = row[0].0;
        let text = |column: &u32| {
            row.binary_search_by_key(column, |cell| cell.1)
                .map_or(String::new(), |at| format!("\"{}\"", row[at].2))
        };
        csv += &columns.iter().map(text).collect::<Vec<_>>().join(",");
    }
    Ok(csv)
}
