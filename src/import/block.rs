//! Text that is pasted into a table, as a block of cells.

use super::ReadError;
use super::grid::Grid;
use super::split::{Splitter, clean};
use crate::document::Pair;
use crate::language::Number;

/// The cells of a pasted block. A spreadsheet puts tabs between them. With no tab, lines that all
/// split alike are CSV, a table in another format is its rows, and anything else is one column.
pub fn cells_of_block(text: &str) -> Result<Vec<Vec<String>>, ReadError> {
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\r', '\n']);
    let table = (!text.contains('\t')).then(|| Grid::read_structured(text)?.ok()).flatten();
    if let Some(table) = table.filter(|table| table.lines.len() > 1 && table.columns.len() > 2) {
        return Ok(table.rows().collect());
    }
    let is_csv = |lines: &Vec<Vec<String>>| {
        let width = lines.first().map_or(0, Vec::len);
        // One comma may be part of a value, as in `1,5` or `Tea, black`, unless a label follows it.
        let is_row = |line: &Vec<String>| Pair::says(&line[1]).is_some();
        let are_numbers = || text.lines().all(|line| Number::parse(line).is_some());
        !text.contains('\t')
            && lines.iter().all(|line| line.len() == width)
            && (width > 2 || width == 2 && lines.iter().all(is_row) && !are_numbers())
    };
    let csv =
        [b';', b','].into_iter().find_map(|separator| split(text, separator).ok().filter(is_csv));
    csv.map_or_else(|| split(text, b'\t'), Ok)
}

/// An empty line is an empty cell in a single column, and no row in a wider block.
fn split(text: &str, separator: u8) -> Result<Vec<Vec<String>>, ReadError> {
    let mut splitter = Splitter::new(text, separator, 1);
    let (mut cells, mut lines) = (Vec::new(), Vec::new());
    while splitter.record(&mut cells)?.is_some() {
        lines.push(cells.iter().map(|cell| clean(cell).into_owned()).collect::<Vec<_>>());
    }
    if lines.iter().any(|line| line.len() > 1) {
        lines.retain(|line| *line != [""]);
    }
    Ok(lines)
}
