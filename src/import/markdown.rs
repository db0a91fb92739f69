//! Markdown tables: the lines around a rule such as `|---|:--:|`.

use super::ReadError;
use super::builder::Builder;
use super::grid::Grid;
use super::lines::numbered_lines;
use crate::language::spelling::tidy;

/// A table must start within this many lines.
const SEARCHED: usize = 50;

/// Reads the first table; none if the text has none.
pub(super) fn read(text: &str) -> Option<Result<Grid, ReadError>> {
    let is_rule = |line: &str| {
        line.contains('|') && line.contains("--") && line.chars().all(|c| "|-:+ \t".contains(c))
    };
    let short_rule = |line: &str| {
        line.contains(":-") && line.contains('|') && line.chars().all(|c| "|-: \t".contains(c))
    };
    let tight_rule = |line: &str| {
        line.trim().starts_with("|-|") && line.trim().chars().all(|c| "|-".contains(c))
    };
    let rule = numbered_lines(text)
        .take(SEARCHED)
        .position(|(.., line)| is_rule(line) || short_rule(line) || tight_rule(line))?;
    let header = rule.checked_sub(1)?;
    let title = numbered_lines(text)
        .take(header)
        .map(|(.., line)| tidy(line.trim_start_matches(['#', ' '])))
        .find(|line| !line.is_empty());
    let lines = numbered_lines(text)
        .skip(header)
        .filter(|(number, _, line)| *number != rule + 1 && !line.trim().is_empty());
    let mut rows = lines
        .take_while(|(.., line)| line.contains('|'))
        .map(|(number, _, line)| (number, cells(line)))
        .peekable();
    let width = rows.peek()?.1.len();
    Some(Builder::new(width, 0).map_err(ReadError::from).and_then(|mut builder| {
        for (number, cells) in
            rows.filter(|(_, cells)| cells.iter().any(|cell| !cell.trim().is_empty()))
        {
            builder.push(number, &cells)?;
        }
        Ok(builder.finish(title.unwrap_or_default(), true, clean))
    }))
}

fn cells(line: &str) -> Vec<&str> {
    let (line, mut escaped) = (line.trim(), false);
    let is_bar = |c: char| {
        let bar = c == '|' && !escaped;
        escaped = c == '\\' && !escaped;
        bar
    };
    let mut cells: Vec<&str> = line.strip_prefix('|').unwrap_or(line).split(is_bar).collect();
    cells.pop_if(|last| last.is_empty());
    cells
}

/// Takes off emphasis, code marks and backslash escapes.
fn clean(raw: &str) -> String {
    let raw = raw.trim();
    let inside = |mark: &&str| {
        raw.strip_prefix(mark)?.strip_suffix(mark).filter(|inside| !inside.is_empty())
    };
    unescape(["**", "__", "`", "*", "_"].iter().find_map(inside).unwrap_or(raw))
}

/// Takes the backslash off each punctuation mark that has one.
pub(super) fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        plain.push(chars.next_if(|next| c == '\\' && next.is_ascii_punctuation()).unwrap_or(c));
    }
    tidy(&plain)
}
