//! How large a table may be, whether it comes as a file, a link, a workbook or an edit.

/// The most bytes, once unpacked.
pub const MAX_BYTES: usize = 64 << 20;
/// The most rows.
pub const MAX_ROWS: usize = 1_000_000;
/// The most columns, the labels included.
pub const MAX_COLUMNS: usize = 1_000;

/// The limit that a table is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Limit {
    #[error("This is larger than the limit of 64 MB. Use a part of the table.")]
    Bytes,
    #[error("This has more than the limit of 1,000,000 rows. Use a part of the table.")]
    Rows,
    #[error("This has more than the limit of 1,000 columns. Leave some out.")]
    Columns,
}

impl Limit {
    /// Checks a table's shape. Each cell is at least a byte of a file.
    pub fn check(rows: usize, columns: usize) -> Result<(), Limit> {
        match (rows > MAX_ROWS, columns > MAX_COLUMNS, rows.saturating_mul(columns) > MAX_BYTES) {
            (true, ..) => Err(Limit::Rows),
            (_, true, _) => Err(Limit::Columns),
            (.., true) => Err(Limit::Bytes),
            _ => Ok(()),
        }
    }
}
