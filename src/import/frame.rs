//! A DataFrame as pandas prints it: an index with no name, and columns set flush right.

use super::ReadError;
use super::builder::Builder;
use super::grid::Grid;
use super::lines::{numbered_lines, opening};
use crate::language::spelling::tidy;

/// The header must be within this many bytes, and lines.
const SEARCHED: usize = 16_000;
const MAX_LINES_ABOVE: usize = 12;

/// A line's number and text.
type Line<'a> = (usize, &'a str);

/// Reads a printed DataFrame; none if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Grid, ReadError>> {
    let is_start = |(header, row): (Line, Line)| {
        // A header starts like a row only where pandas has numbered the columns.
        let is_header = !is_row(header.1) || header.1.split_whitespace().take(2).eq(["0", "1"]);
        is_header && is_row(row.1) && block(header, &[row]).is_some()
    };

    // An index that has a name gets a line for it, under the header.
    let lines = |text| {
        let all =
            numbered_lines(text).map(|(number, _, line)| (number, line.trim_end_matches(' ')));
        all.filter(|(_, line)| line.contains([' ', '\t']))
    };
    let opening = || lines(opening(text, SEARCHED));
    let start = opening().zip(opening().skip(1)).take(MAX_LINES_ABOVE).position(is_start)?;
    if opening().take(start).any(|(_, line)| is_row(line)) {
        return None;
    }
    let mut lines = lines(text).skip(start).peekable();
    let mut table: Vec<(usize, Vec<&str>)> = Vec::new();
    // A wide frame is printed in blocks, and each header but the last ends in a backslash.
    let mut continues = true;
    while continues {
        let (number, header) = lines.next()?;
        continues = header.ends_with('\\');
        let rows = std::iter::from_fn(|| {
            lines.next_if(|(_, line)| is_row(line) || line.starts_with(".."))
        });
        let rows: Vec<Line> = rows.collect();
        let block = block((number, header), &rows)?;
        table.resize(table.len().max(block.len()), (0, Vec::new()));
        for (row, (line, cells)) in table.iter_mut().zip(block) {
            row.0 = line;
            row.1.extend(cells);
        }
    }
    // Rows further down would be lost, so this is some other table.
    if lines
        .next()
        .is_some_and(|(_, line)| !line.starts_with('[') && line.starts_with(char::is_numeric))
    {
        return None;
    }
    Some(grid(&table))
}

fn grid(table: &[(usize, Vec<&str>)]) -> Result<Grid, ReadError> {
    let mut builder = Builder::new(table[0].1.len(), table.len())?;
    for (line, cells) in table {
        if cells.iter().any(|cell| matches!(*cell, ".." | "...")) {
            return Err(ReadError::Abridged(*line as u32));
        }
        builder.push(*line, cells)?;
    }
    let clean = |cell| tidy(if matches!(cell, "NaN" | "<NA>") { "" } else { cell });
    Ok(builder.finish(String::new(), Some(true), clean))
}

/// The number of a row, from a word like `3` or `D3`.
fn index(word: &str) -> Option<usize> {
    word.trim_start_matches(char::is_alphabetic).parse().ok()
}

fn is_row(line: &str) -> bool {
    line.split_whitespace().next().and_then(index).is_some()
}

/// The cells of a header and its rows, without the index.
fn block<'a>(header: Line<'a>, rows: &[Line<'a>]) -> Option<Vec<(usize, Vec<&'a str>)>> {
    let names = header.1.trim_end_matches([' ', '\\']);
    let cells = aligned(names, rows).or_else(|| parted(names, rows))?;
    let numbers = [header].into_iter().chain(rows.iter().copied()).map(|(number, _)| number);
    (cells[0].len() > 1 || header.1.starts_with(' ')).then(|| numbers.zip(cells).collect())
}

/// Cuts where every line ends a word, so that values may hold spaces. Places are counted from the
/// right, since a copy often loses the spaces that the header starts with.
fn aligned<'a>(header: &'a str, rows: &[Line<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let width = rows.first()?.1.chars().count();
    // For each place from the right: whether every line ends a word there, and any has a wide gap.
    let (mut ends, mut gaps) = (vec![true; width], vec![false; width]);
    let lines = || [header].into_iter().chain(rows.iter().map(|&(_, row)| row));
    let mut chars = Vec::new();
    for (index, line) in lines().enumerate() {
        chars.clear();
        chars.extend(line.chars().rev());
        if chars.len() > width || index > 0 && chars.len() < width {
            return None;
        }
        chars.resize(width, ' ');
        for place in 2..width {
            ends[place] &= chars[place] != ' ' && chars[place - 1] == ' ';
            gaps[place] |= matches!(chars[place - 2], ' ' | '-');
        }
    }
    let index_width = rows
        .iter()
        .filter_map(|(_, row)| {
            Some(row.len() - row.trim_start().len() + row.trim_start().find(' ')?)
        })
        .max()?;
    let body = width.checked_sub(index_width + 1)?;
    let cuts: Vec<usize> = (2..body).filter(|&place| ends[place] && gaps[place]).collect();
    let cells = |line: &'a str| {
        let starts: Vec<usize> = line.char_indices().rev().map(|(at, _)| at).collect();
        let at = |place: usize| {
            place.checked_sub(1).map_or(line.len(), |place| starts.get(place).copied().unwrap_or(0))
        };
        let edges: Vec<usize> =
            [0].iter().chain(&cuts).chain([&body]).rev().map(|&place| at(place)).collect();
        edges.windows(2).map(|edge| line[edge[0]..edge[1]].trim()).collect::<Vec<_>>()
    };
    let table: Vec<Vec<&str>> = lines().map(cells).collect();
    let is_cut_fully =
        !table.iter().flatten().any(|cell| cell.contains("  ") || cell.contains('\t'));
    (header.trim_start().chars().count() <= body && is_cut_fully && !cuts.is_empty())
        .then_some(table)
}

/// Cuts at tabs or at spaces, where a copy has lost the alignment. Only the index then shows that
/// this is a frame: it counts upwards, and the header has no cell for it.
fn parted<'a>(header: &'a str, rows: &[Line<'a>]) -> Option<Vec<Vec<&'a str>>> {
    let cells = |line: &'a str| -> Vec<&str> {
        if line.contains('\t') {
            line.split('\t').collect()
        } else {
            line.split_whitespace().collect()
        }
    };
    let mut table = vec![cells(header)];
    let mut last = None;
    for (_, row) in rows {
        let mut row = cells(row);
        let index = self::index(row.remove(0)).or(last.map(|last| last + 1));
        let is_cut_at_spaces = !row.iter().any(|cell| cell.ends_with([',', ';']) || *cell == "|");
        if row.len() != table[0].len() || index <= last || !is_cut_at_spaces {
            return None;
        }
        last = index;
        table.push(row);
    }
    Some(table)
}
