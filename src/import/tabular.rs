//! LaTeX tables: the first `tabular` or `array`, or only its rows.

use winnow::Result as Parsed;
use winnow::combinator::{alt, opt, preceded, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, take_till};

use super::ReadError;
use super::builder::Builder;
use super::grid::Grid;
use super::lines::{numbered_lines, opening};
use crate::document::MAX_COLUMNS;
use crate::language::spelling::tidy;
use crate::syntax::latex::{argument, option, plain};

/// The table must start within this many bytes.
const SEARCHED: usize = 64_000;
/// Each environment, and how many arguments come before its rows.
const ENVIRONMENTS: [(&str, usize); 8] = [
    ("tabular", 1),
    ("array", 1),
    ("longtable", 1),
    ("tblr", 1),
    ("NiceTabular", 1),
    ("tabular*", 2),
    ("tabularx", 2),
    ("tabulary", 2),
];

/// A row's line, and its cells as they are written.
type Row<'a> = (usize, Vec<&'a str>);

/// Reads a LaTeX table; none if the text has none.
pub(super) fn read(text: &str) -> Option<Result<Grid, ReadError>> {
    let start = opening(text, SEARCHED);
    if !start.contains('\\') || !start.contains('&') {
        return None;
    }
    let text: String =
        numbered_lines(text).map(|(.., line)| uncommented(line).to_owned() + "\n").collect();
    let is_row = |line: &&str| {
        let end = line.rsplit_once("\\\\").filter(|(cells, _)| cells.contains('&'));
        end.is_some_and(|(_, rest)| plain(rest).trim().is_empty())
    };
    let filled = || start.lines().filter(|line| !plain(line).trim().is_empty());
    let are_rows = || 2 * filled().filter(is_row).count() >= filled().count().max(2);
    let body = environment(&text).or_else(|| are_rows().then_some(&text))?;
    let line = 1 + text[..text.len() - body.len()].matches('\n').count();
    let caption = text.split_once("\\caption").and_then(|(_, mut rest)| argument(&mut rest).ok());
    Some(grid(rows(body, line), tidy(&plain(caption.unwrap_or_default())).into_owned()))
}

/// A line up to its first `%` that starts a word, unlike that of `50%`.
fn uncommented(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        let before = &line[..at];
        before.is_empty() || before.ends_with([' ', '\t', '}']) || before.ends_with("\\\\")
    };
    &line[..line.match_indices('%').map(|(at, _)| at).find(starts_comment).unwrap_or(line.len())]
}

/// The text from the first row of the first table.
fn environment(text: &str) -> Option<&str> {
    opening(text, SEARCHED).match_indices("\\begin{").find_map(|(at, begin)| {
        let (name, mut rest) = text[at + begin.len()..].split_once('}')?;
        let &(_, arguments) = ENVIRONMENTS.iter().find(|(known, _)| *known == name)?;
        for _ in 0..arguments {
            _ = (opt(option), opt(argument)).parse_next(&mut rest);
        }
        Some(rest)
    })
}

#[derive(Clone, PartialEq)]
enum Token {
    Begin,
    End,
    NextCell,
    NextRow,
    Text,
}

fn token(input: &mut &str) -> Parsed<Token, EmptyError> {
    alt((
        "\\begin".value(Token::Begin),
        "\\end{".value(Token::End),
        (alt(("\\\\", "\\tabularnewline")), opt('*'), opt(option)).value(Token::NextRow),
        '&'.value(Token::NextCell),
        alt((
            ('\\', any).void(),
            argument.void(),
            take_till(1.., ['\\', '&', '{']).void(),
            any.void(),
        ))
        .value(Token::Text),
    ))
    .parse_next(input)
}

/// The rows up to the environment's end. A cell may hold an environment of its own.
fn rows(mut rest: &str, mut line: usize) -> Vec<Row<'_>> {
    let (mut rows, mut cells) = (Vec::new(), Vec::new());
    let (mut start, mut depth) = (rest, 0);
    loop {
        let cell = &start[..start.len() - rest.len()];
        let token = token(&mut rest).unwrap_or(Token::End);
        match token {
            Token::Begin => depth += 1,
            Token::End if depth > 0 && !rest.is_empty() => {
                depth -= 1;
                rest = rest.split_once('}').map_or("", |(_, after)| after);
            }
            Token::NextCell | Token::NextRow if depth > 0 => {}
            Token::Text => {}
            Token::NextCell | Token::NextRow | Token::End => {
                line += cell.trim_end().matches('\n').count();
                cells.push(cell);
                if token != Token::NextCell {
                    rows.push((line, std::mem::take(&mut cells)));
                }
                line += cell[cell.trim_end().len()..].matches('\n').count();
                start = rest;
                if token == Token::End {
                    return rows;
                }
            }
        }
    }
}

/// The number that a cell gives to `\multicolumn` or `\multirow`; 1 if it has no such command.
fn extent(cell: &str, command: &str) -> usize {
    let number =
        || preceded(opt(option), argument).parse_next(&mut cell.split_once(command)?.1).ok();
    number().and_then(|number: &str| number.trim().parse().ok()).unwrap_or(1).clamp(1, MAX_COLUMNS)
}

/// A merged cell fills each cell that it covers. Above the table, it is a title.
fn grid(rows: Vec<Row>, title: String) -> Result<Grid, ReadError> {
    let mut table: Vec<(usize, Vec<String>)> = Vec::new();
    // For each column, how many more rows the cell above covers.
    let mut covered: Vec<usize> = Vec::new();
    for (line, written) in rows {
        let spans = || written.iter().map(|cell| extent(cell, "\\multicolumn"));
        let is_title = spans().any(|span| span > 1) && (table.is_empty() || written.len() == 1);
        let mut cells = Vec::new();
        for (cell, span) in written.iter().zip(spans()).take(MAX_COLUMNS + 1) {
            covered.resize(covered.len().max(cells.len() + 1), 0);
            let (column, text) = (cells.len(), shown(cell));
            let above = table
                .last()
                .and_then(|(_, above)| above.get(column))
                .filter(|_| covered[column] > 0 && text.is_empty());
            covered[column] = covered[column].max(extent(cell, "\\multirow")) - 1;
            cells.resize((column + span).min(MAX_COLUMNS + 1), above.cloned().unwrap_or(text));
        }
        if cells.iter().any(|cell| cell == "…") {
            return Err(ReadError::Abridged(line as u32));
        } else if !is_title && cells.iter().any(|cell| !cell.is_empty()) {
            table.push((line, cells));
        }
    }
    let mut builder = Builder::new(table.first().map_or(0, |(_, cells)| cells.len()), table.len())?;
    for (line, cells) in &table {
        builder.push(*line, &cells.iter().map(String::as_str).collect::<Vec<_>>())?;
    }
    Ok(builder.finish(title, None, std::convert::identity))
}

/// A cell's text, without the column types of a table that only breaks it into lines.
fn shown(cell: &str) -> String {
    let (before, inner) = cell.split_once("\\begin{tabular}").unwrap_or((cell, ""));
    let mut inner = inner;
    _ = (opt(option), repeat::<_, _, (), _, _>(0..=1, argument)).parse_next(&mut inner);
    tidy(&plain(&format!("{before}{inner}"))).into_owned()
}
