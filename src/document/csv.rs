//! A document as CSV.

use super::Document;
use crate::import::is_like_formula;
use crate::language::Number;

impl Document {
    /// The cells as CSV, in which none runs as a formula in a spreadsheet.
    pub fn to_csv(&self) -> String {
        let columns = self.columns();
        let words: Vec<Vec<String>> =
            columns.iter().map(|column| column.words.iter().map(cell).collect()).collect();
        let mut text =
            columns.iter().map(|column| cell(&column.name)).collect::<Vec<_>>().join(",") + "\n";
        for row in 0..self.rows() {
            let cells: Vec<&str> = columns
                .iter()
                .zip(&words)
                .map(|(column, words)| words[column.cells[row] as usize].as_str())
                .collect();
            // A reader passes over a blank row, so one keeps its place by a missing value.
            text += if cells.iter().all(|cell| cell.is_empty()) { "?" } else { "" };
            text += &cells.join(",");
            text += "\n";
        }
        text
    }
}

fn cell(text: &str) -> String {
    let harmless = matches!(text, "+" | "-" | "＋" | "－") || Number::parse(text).is_some();
    let guard = if !harmless && is_like_formula(text) { "'" } else { "" };
    let plain = guard.is_empty()
        && !text.contains([',', ';', '|', '"'])
        && !text.starts_with(['\'', '“', '‘', '#', '%', '{', '`']);
    if plain { text.into() } else { format!("\"{guard}{}\"", text.replace('"', "\"\"")) }
}
