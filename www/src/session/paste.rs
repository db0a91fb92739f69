//! What text that is pasted into the grid is taken for: a whole table, a block of cells, or a word.

use version_space::document::{Column, Document, Edit};
use version_space::import::{Options, ReadError, cells_of_block, read};
use version_space::language::spelling::Case;

use super::Cell;

/// Why a block was not pasted.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum PasteError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(
        "What you pasted goes on past the column of labels, “{0}”. Nothing was changed. Leave out \
        the cells after the label, or paste the table outside the grid to open it."
    )]
    PastLabels(String),
}

/// Whether the text is to be opened as a table of its own: it is pasted on the first name of a filled
/// grid or at the start of an empty one, and brings names or labels that the grid has no place for.
pub fn is_whole_table(document: &Document, at: Cell, text: &str) -> bool {
    let is_empty = document.columns().iter().all(|column| column.values_in_rows().next().is_none());
    if at.column != Some(0) || !is_empty && at.row.is_some() {
        return false;
    }
    let block = cells_of_block(text).unwrap_or_default();
    let has_cells = text.trim().contains('\n') && text.contains(['\t', ',', ';', '|'])
        || block.len() > 1 && block[0].len() > 1;
    if !has_cells || block.first().is_some_and(|line| is_names(document.columns(), line)) {
        return false;
    }
    if !is_empty {
        return true;
    }
    let blank = Document::blank();
    let set_up = |column: &Column| (column.name.clone(), column.declared.clone());
    let is_new = document.columns().iter().map(set_up).eq(blank.columns().iter().map(set_up));
    let width = block.iter().map(Vec::len).max().unwrap_or(0);
    match read(text, &Options::default()) {
        Ok(table) => is_new || table.header && !table.explained_labels().is_empty(),
        Err(_) => is_new && (!(2..=document.target()).contains(&width) || is_headed(&block)),
    }
}

/// The edit that writes a pasted block at a cell; none for one word, which the cell's field takes.
pub fn block(document: &Document, at: Cell, text: &str) -> Result<Option<Edit>, PasteError> {
    let Some(column) = at.column else { return Ok(None) };
    let is_field = at.row.is_none() || column < document.target();
    let mut cells = match cells_of_block(text) {
        Err(_) if !text.contains(['\n', '\t']) => vec![vec![text.into()]],
        cells => cells?,
    };
    if cells.is_empty() || is_field && cells.iter().flatten().count() == 1 {
        return Ok(None);
    }
    let columns = &document.columns()[column..];
    for line in &mut cells {
        while line.len() > columns.len() && line.pop_if(|cell| cell.is_empty()).is_some() {}
    }
    let has_names = at.row.is_none() || cells.len() > 1 && is_names(columns, &cells[0]);
    let names = if has_names { cells.remove(0) } else { Vec::new() };
    if runs_past_labels(document, columns.len(), &cells) {
        return Err(PasteError::PastLabels(document.labels().name.clone()));
    }
    let rename = at.row.is_none().then_some(Edit::Name { column, names });
    let write =
        (!cells.is_empty()).then_some(Edit::Write { row: at.row.unwrap_or(0), column, cells });
    Ok(Some(Edit::All(rename.into_iter().chain(write).collect())))
}

/// Whether lines that have room for `width` cells put labels under the table's own, and then go on.
/// Any other block that is too wide adds columns, and has its labels last.
fn runs_past_labels(document: &Document, width: usize, lines: &[Vec<String>]) -> bool {
    let are_labels = |place: usize| {
        let mut cells = lines.iter().take(100).filter_map(|line| line.get(place));
        cells.all(|cell| cell.is_empty() || document.own_label(cell).is_some())
    };
    let widest = lines.iter().map(Vec::len).max().unwrap_or(0);
    widest > width
        && !document.explained_labels().is_empty()
        && (width == 1 || are_labels(width - 1) && !are_labels(widest - 1))
}

/// Whether a line of several cells repeats the names of these columns.
fn is_names(columns: &[Column], line: &[String]) -> bool {
    let same = |(column, cell): (&Column, &String)| Case::Ignore.same(&column.name, cell);
    (2..=columns.len()).contains(&line.len()) && columns.iter().zip(line).all(same)
}

/// Whether the cells of the first line occur nowhere below, though the last column there repeats.
fn is_headed(block: &[Vec<String>]) -> bool {
    let Some((first, rest)) = block.split_first() else { return false };
    let is_new = |(index, cell)| rest.iter().all(|line| line.get(index) != Some(cell));
    let repeats = |(index, line): (usize, &Vec<String>)| {
        rest[..index].iter().any(|earlier| earlier.last() == line.last())
    };
    first.iter().enumerate().all(is_new) && rest.iter().enumerate().take(100).any(repeats)
}
