//! Weka's ARFF: named attributes, with their declared values, above comma-separated data.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ReadError;
use super::builder::Builder;
use super::grid::Grid;
use super::lines::numbered_lines;
use super::split::{self, Splitter};
use crate::document::Column;
use crate::language::Number;
use crate::language::spelling::tidy;

/// What an attribute's type says of its values.
enum Type {
    Nominal(Vec<String>),
    Numeric,
    Other,
}

/// Reads ARFF; none if the text is something else.
pub(super) fn read(text: &str) -> Option<Result<Grid, ReadError>> {
    let (_, first) = content(text).next()?;
    keyword(first, "@relation").or(keyword(first, "@attribute")).map(|_| parse(text))
}

/// The lines that have something besides a comment, without it.
fn content(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = numbered_lines(text).map(|(number, _, line)| (number, uncommented(line).trim()));
    lines.filter(|(_, line)| !line.is_empty())
}

/// A line up to its first `%` that is neither in quotes nor part of a word, as that of `50%` is.
fn uncommented(line: &str) -> &str {
    let (mut quote, mut in_word) = (None, false);
    let mut chars = line.char_indices();
    while let Some((at, c)) = chars.next() {
        match (quote, c) {
            (Some(_), '\\') => _ = chars.next(),
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '%') if !in_word => return &line[..at],
            (None, '\'' | '"') if !in_word => quote = Some(c),
            (None, _) => in_word = !c.is_whitespace() && !matches!(c, ',' | '{' | '}'),
        }
    }
    line
}

/// A row without the weight, such as `{2}`, that may end it. To these learners a row counts once.
fn unweighted(line: &str) -> &str {
    match line.strip_suffix('}').and_then(|rest| rest.rsplit_once('{')) {
        Some((row, weight))
            if row.ends_with([',', ' ', '\t']) && Number::parse(weight).is_some() =>
        {
            row.trim_end().strip_suffix(',').unwrap_or(row)
        }
        _ => line,
    }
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
    let (mut names, mut types) = (Vec::new(), Vec::new());
    loop {
        let (number, line) = lines.next().ok_or(ReadError::ArffNoData(last))?;
        last = number;
        if let Some(name) = keyword(line, "@relation") {
            title = clean(name);
        } else if let Some(rest) = keyword(line, "@attribute") {
            let (name, kind) = attribute(rest, number)?;
            names.push(name);
            types.push(kind);
        } else if keyword(line, "@data").is_some() {
            break;
        } else {
            return Err(ReadError::ArffUnknownLine(number));
        }
    }
    let mut builder = Builder::new(names.len(), 0)?;
    builder.push(last, &names)?;
    for (number, line) in lines {
        if line.starts_with('{') {
            return Err(ReadError::ArffSparse(number));
        }
        builder.push(number, &cells(unweighted(line), number)?)?;
    }
    let mut grid = builder.finish(title, Some(true), clean);
    for (column, kind) in grid.columns.iter_mut().zip(types) {
        match kind {
            Type::Nominal(values) => column.declared.values = Some(values),
            Type::Numeric => spell_numbers_alike(column),
            Type::Other => {}
        }
    }
    Ok(grid)
}

/// Spells each number as it first appears: in a numeric attribute, `70` and `70.0` are one value.
fn spell_numbers_alike(column: &mut Column) {
    let mut spellings = FxHashMap::default();
    let respelt =
        |word| Number::parse(word).map_or(word, |n| *spellings.entry(n.rank()).or_insert(word));
    column.words = Arc::new(column.words.iter().map(respelt).collect());
}

/// The name after `@attribute` and its type.
fn attribute(text: &str, line: usize) -> Result<(&str, Type), ReadError> {
    let end = match text.chars().next() {
        Some(quote @ ('"' | '\'')) => {
            let mut ends = text.match_indices(quote).skip(1).map(|(at, _)| at + 1);
            ends.find(|&end| !text[..end - 1].ends_with('\\'))
        }
        _ => text.find([' ', '\t', '{']),
    };
    let (name, kind) = text.split_at(end.ok_or(ReadError::ArffNoType(line))?);
    let Some(list) = kind.trim().strip_prefix('{') else {
        let numeric =
            ["numeric", "real", "integer"].iter().any(|word| keyword(kind.trim(), word).is_some());
        return Ok((name, if numeric { Type::Numeric } else { Type::Other }));
    };
    let (list, _) = list.rsplit_once('}').ok_or(ReadError::ArffUnclosedList(line))?;
    Ok((name, Type::Nominal(cells(list, line)?.into_iter().map(clean).collect())))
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
    inside('\'').or(inside('"')).map_or_else(|| split::clean(raw).into_owned(), unescape)
}

/// Undoes the escapes in quotes. A line end or a tab becomes a space, as in any cell.
fn unescape(text: &str) -> String {
    let mut plain = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let escaped = chars
            .next_if(|&next| c == '\\' && (next.is_ascii_punctuation() || "nrt".contains(next)));
        plain.push(match escaped {
            Some('n' | 'r' | 't') => ' ',
            _ => escaped.unwrap_or(c),
        });
    }
    tidy(&plain).into_owned()
}
