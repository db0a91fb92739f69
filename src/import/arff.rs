//! Weka's ARFF: named attributes, with their declared values, above comma-separated data.

use super::ReadError;
use super::builder::Builder;
use super::grid::Grid;
use super::lines::numbered_lines;
use super::markdown::unescape;
use super::split::{self, Splitter};

/// Reads ARFF; none if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Grid, ReadError>> {
    let (.., first) = content(text).next()?;
    keyword(first, "@relation").or(keyword(first, "@attribute")).map(|_| parse(text))
}

/// The lines that are neither blank nor comments.
fn content(text: &str) -> impl Iterator<Item = (usize, usize, &str)> {
    let lines = numbered_lines(text).map(|(number, at, line)| (number, at, line.trim()));
    lines.filter(|(.., line)| !line.is_empty() && !line.starts_with('%'))
}

/// What follows a keyword, written in any letter case, at the start of a line.
fn keyword<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(keyword.len())?;
    (start.eq_ignore_ascii_case(keyword) && !rest.starts_with(|c: char| !c.is_whitespace()))
        .then(|| rest.trim())
}

fn parse(text: &str) -> Result<Grid, ReadError> {
    let mut lines = content(text);
    let mut title = String::new();
    let mut last = 1;
    let (mut names, mut domains) = (Vec::new(), Vec::new());
    loop {
        let (number, _, line) =
            lines.next().ok_or(fault(last, "a line @data must follow the attributes"))?;
        last = number;
        if let Some(name) = keyword(line, "@relation") {
            title = clean(name);
        } else if let Some(rest) = keyword(line, "@attribute") {
            let (name, values) = attribute(rest, number)?;
            names.push(name);
            domains.push(values);
        } else if keyword(line, "@data").is_some() {
            break;
        } else {
            return Err(fault(
                number,
                "before @data, each line starts with @relation, @attribute or %",
            ));
        }
    }
    let mut builder = Builder::new(names.len(), 0)?;
    builder.push(last, &names)?;
    for (number, _, line) in lines {
        if line.starts_with('{') {
            return Err(fault(number, "save the rows in full, not in the sparse form"));
        }
        builder.push(number, &cells(line, number)?)?;
    }
    let mut grid = builder.finish(title, true, clean);
    for (column, values) in grid.columns.iter_mut().zip(domains) {
        column.declared.values = values;
    }
    Ok(grid)
}

fn fault(line: usize, cure: &'static str) -> ReadError {
    ReadError::Arff { line, cure }
}

/// The name after `@attribute` and, if its type is a list, its values.
fn attribute(text: &str, line: usize) -> Result<(&str, Option<Vec<String>>), ReadError> {
    let end = match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut ends = text.match_indices(quote).skip(1).map(|(at, _)| at + 1);
            ends.find(|&end| !text[..end - 1].ends_with('\\'))
        }
        _ => text.find([' ', '\t', '{']),
    };
    let (name, kind) =
        text.split_at(end.ok_or(fault(line, "give the attribute a name and a type"))?);
    let Some(list) = kind.trim().strip_prefix('{') else { return Ok((name, None)) };
    let (list, _) = list.rsplit_once('}').ok_or(fault(line, "close the list with }"))?;
    Ok((name, Some(cells(list, line)?.into_iter().map(clean).collect())))
}

fn cells(line: &str, number: usize) -> Result<Vec<&str>, ReadError> {
    let mut splitter = Splitter::new(line, if line.contains(',') { b',' } else { b' ' }, number);
    let mut cells = Vec::new();
    splitter.backslashes = true;
    splitter.record(&mut cells)?;
    Ok(cells)
}

fn clean(raw: &str) -> String {
    let raw = raw.trim();
    let inside = |quote: char| raw.strip_prefix(quote)?.strip_suffix(quote);
    inside('\'').or(inside('"')).map_or_else(|| split::clean(raw), unescape)
}
