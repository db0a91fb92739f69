//! Splits delimited text into raw cells.
//!
//! The `csv` crate cannot serve here: people's files have spaces before a quote, single and double
//! quotes side by side, and runs of spaces as the separator, and an unclosed quote must be an
//! error with its line, where that crate swallows the rest of the file.

use std::borrow::Cow;

use super::ReadError;
use super::lines::line_at;
use crate::language::spelling::tidy;

/// Reads a text record by record.
#[derive(Clone)]
pub(super) struct Splitter<'a> {
    text: &'a str,
    separator: u8,
    /// Whether a backslash escapes the next character in quotes, as in ARFF.
    pub backslashes: bool,
    at: usize,
    line: usize,
}

impl<'a> Splitter<'a> {
    /// A space as the `separator` stands for any run of spaces and tabs.
    pub fn new(text: &'a str, separator: u8, first_line: usize) -> Self {
        Splitter { text, separator, backslashes: false, at: 0, line: first_line }
    }

    /// Puts the next record's cells, quotes and all, in `cells`, and gives its line's number.
    pub fn record(&mut self, cells: &mut Vec<&'a str>) -> Result<Option<usize>, ReadError> {
        let bytes = self.text.as_bytes();
        let separator = self.separator;
        let line = self.line;
        let tab = if separator == b' ' { b'\t' } else { separator };
        let mut at = self.at;
        cells.clear();
        if at >= bytes.len() {
            return Ok(None);
        }
        loop {
            let mut start = at;
            // Spaces and quotes all come before `(` in ASCII, so most cells skip this.
            if bytes.get(at).is_some_and(|&byte| byte < b'(') {
                start = self.skip_spaces(at);
                at = self.past_quoted(start)?;
            }
            while at < bytes.len()
                && bytes[at] != separator
                && (bytes[at] > b'\r' || !matches!(bytes[at], b'\n' | b'\r') && bytes[at] != tab)
            {
                at += 1;
            }
            if start < at || separator != b' ' {
                cells.push(&self.text[start..at]);
            }
            at += 1;
            match bytes.get(at - 1) {
                Some(b'\r') => break at += usize::from(bytes.get(at) == Some(&b'\n')),
                Some(b'\n') | None => break,
                Some(_) => {}
            }
        }
        (self.at, self.line) = (at, self.line + 1);
        Ok(Some(line))
    }

    /// As [`Self::record`], passing over rows with nothing in them.
    pub fn filled_record(&mut self, cells: &mut Vec<&'a str>) -> Result<Option<usize>, ReadError> {
        loop {
            let line = self.record(cells)?;
            if line.is_none() || !cells.iter().all(|cell| is_blank(cell)) {
                return Ok(line);
            }
        }
    }

    fn skip_spaces(&self, at: usize) -> usize {
        let is_space = |byte: &&u8| **byte == b' ' || **byte == b'\t' && self.separator != b'\t';
        at + self.text.as_bytes()[at..].iter().take_while(is_space).count()
    }

    /// Where the quoted cell at `start` ends; `start` itself if there is none.
    fn past_quoted(&mut self, start: usize) -> Result<usize, ReadError> {
        let bytes = self.text.as_bytes();
        let Some(&quote @ (b'"' | b'\'')) = bytes.get(start) else { return Ok(start) };
        let mut at = start + 1;
        // A single quote may be an apostrophe. It counts only if its line closes it at a cell's end.
        while at < bytes.len() && (quote == b'"' || !matches!(bytes[at], b'\n' | b'\r')) {
            if bytes[at] == b'\\' && self.backslashes
                || bytes[at] == quote && bytes.get(at + 1) == Some(&quote)
            {
                at += 1;
            } else if bytes[at] == quote {
                let next = self.skip_spaces(at + 1);
                let spaced = self.separator == b' ' && next > at + 1;
                if spaced
                    || bytes
                        .get(next)
                        .is_none_or(|&byte| byte == self.separator || matches!(byte, b'\n' | b'\r'))
                {
                    self.line += line_at(&bytes[start..], at - start) - 1;
                    return Ok(at + 1);
                } else if quote == b'"' || bytes[at - 1] == self.separator {
                    break;
                }
            }
            at += 1;
        }
        if quote == b'"' { Err(ReadError::UnclosedQuote(self.line)) } else { Ok(start) }
    }
}

pub(super) fn is_blank(raw: &str) -> bool {
    !raw.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) && clean(raw).is_empty()
}

/// A raw cell's text: without its quotes, stray spaces, or the `'` that keeps it from being a formula.
pub(super) fn clean(raw: &str) -> Cow<'_, str> {
    if raw.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return tidy(raw);
    }
    let raw = raw.trim();
    let inside = |open: &str, close: &str| {
        Some(raw.strip_prefix(open)?.strip_suffix(close)?.replace(&close.repeat(2), close))
    };
    let quoted = [("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")]
        .into_iter()
        .find_map(|(open, close)| inside(open, close));
    let text = tidy(quoted.as_deref().unwrap_or(raw));
    match text.strip_prefix('\'') {
        Some(guarded) if is_like_formula(guarded) => guarded.to_owned().into(),
        _ => text.into_owned().into(),
    }
}

/// Whether a text starts as a formula does, after any `'`. Spreadsheets for Chinese and Japanese
/// take the full-width signs too.
pub(crate) fn is_like_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
