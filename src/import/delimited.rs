//! Reads CSV and other delimited text. The first rows decide the separator and the table's width.

use std::cmp::Reverse;

use super::builder::Builder;
use super::grid::Grid;
use super::lines::numbered_lines;
use super::split::{Splitter, clean, is_blank};
use super::{ReadError, flattened, title};
use crate::document::{Limit, MAX_ROWS};

/// In order of preference: where two fit equally well, commas are likely decimal commas.
const SEPARATORS: [u8; 4] = [b'\t', b';', b',', b'|'];
const SAMPLE_ROWS: usize = 50;

/// The first rows, as one separator splits them.
struct Sample<'a> {
    separator: u8,
    rows: Vec<Vec<&'a str>>,
    /// Whether it stopped at a quote that this separator leaves unclosed.
    broken: bool,
}

impl<'a> Sample<'a> {
    fn of(text: &'a str, separator: u8) -> Self {
        let mut splitter = Splitter::new(text, separator, 1);
        let mut cells = Vec::new();
        let mut sample = Sample { separator, rows: Vec::new(), broken: false };
        while sample.rows.len() < SAMPLE_ROWS {
            match splitter.filled_record(&mut cells) {
                Ok(Some(_)) => sample.rows.push(std::mem::take(&mut cells)),
                Ok(None) => break,
                Err(_) => {
                    sample.broken = true;
                    break;
                }
            }
        }
        sample
    }

    /// The commonest number of cells above one, and how many rows have it.
    fn usual(&self) -> (usize, usize) {
        let rows_with = |length| self.rows.iter().filter(|row| row.len() == length).count();
        let lengths = self.rows.iter().map(Vec::len).filter(|&length| length > 1);
        lengths
            .map(|length| (rows_with(length), length))
            .max()
            .map_or((1, 0), |(rows, length)| (length, rows))
    }

    fn split_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.len() > 1).count()
    }

    /// How many cells have a quote but do not start with one, as when a quoted cell is cut in two.
    fn cut_quotes(&self) -> usize {
        let is_cut = |cell: &&&str| !cell.starts_with('"') && cell.contains('"');
        self.rows.iter().flatten().filter(is_cut).count()
    }
}

/// Values may hold spaces, so spaces separate cells only where nothing else does.
fn best_sample(text: &str) -> Sample<'_> {
    let [first, others @ ..] = SEPARATORS.map(|separator| Sample::of(text, separator));
    let merit = |sample: &Sample| {
        (sample.usual().1, Reverse((sample.broken, sample.rows.len(), sample.cut_quotes())))
    };
    let best = others
        .into_iter()
        .fold(first, |best, other| if merit(&other) > merit(&best) { other } else { best });
    let spaced = Sample::of(text, b' ');
    let beside_commas = spaced.rows.iter().skip(1).flatten().any(|cell| cell.ends_with([',', ';']));
    let every_row = spaced.usual().1 == spaced.rows.len()
        && best.split_rows() < best.rows.len()
        && spaced.usual().0 > best.usual().0;
    let mostly = 2 * best.split_rows() < best.rows.len().max(1)
        && spaced.usual().1 > best.usual().1
        && spaced.usual().0 >= best.usual().0;
    if !beside_commas && (every_row || mostly) { spaced } else { best }
}

/// The separator that Excel's first line, such as `sep=;`, names, and the text from that line's end.
fn named_separator(text: &str) -> Option<(u8, &str)> {
    let (.., line) = numbered_lines(text).next()?;
    let (key, value) = line.split_once('=')?;
    let [separator, padding @ ..] = value.as_bytes() else { return None };
    let is_named = key.trim_start_matches('"').eq_ignore_ascii_case("sep")
        && (separator.is_ascii_punctuation() || b"\t ".contains(separator))
        && padding.iter().all(|byte| [*separator, b'"', b' '].contains(byte));
    is_named.then(|| (*separator, &text[line.len()..]))
}

pub(super) fn read(text: &str) -> Result<Grid, ReadError> {
    let (sample, text) = match named_separator(text) {
        Some((separator, rest)) => (Sample::of(rest, separator), rest),
        None => (best_sample(text), text),
    };
    let titles = title::count(&sample.rows, sample.usual().0);
    let rows = &sample.rows[titles..];
    if let [only] = rows
        && flattened::is_table(&only.join(&char::from(sample.separator).to_string()))
    {
        return Err(ReadError::OneLine);
    }
    let filled_width =
        |row: &Vec<&str>| row.iter().rposition(|cell| !is_blank(cell)).map_or(0, |last| last + 1);
    let width =
        rows.iter().map(filled_width).filter(|&width| width <= rows[0].len()).max().unwrap_or(0);
    let row_bytes =
        rows.iter().flatten().map(|cell| cell.len() + 1).sum::<usize>() / rows.len().max(1);
    let likely_rows = text.len() / row_bytes.max(1) / 8 * 9;

    let mut builder = Builder::new(width, likely_rows)?;
    let mut splitter = Splitter::new(text, sample.separator, 1);
    let mut cells = Vec::new();
    for _ in 0..titles {
        splitter.filled_record(&mut cells)?;
    }
    // Counting rows is much quicker than keeping them, so too many are refused at once.
    if likely_rows > MAX_ROWS && text.bytes().filter(|&byte| byte == b'\n').count() > MAX_ROWS + 1 {
        let mut ahead = splitter.clone();
        let rows = std::iter::from_fn(|| ahead.filled_record(&mut cells).ok()?).count();
        Limit::check(rows.saturating_sub(1), 0)?;
    }
    while let Some(line) = splitter.filled_record(&mut cells)? {
        builder.push(line, &cells)?;
    }
    let title = sample.rows[..titles].first().map(|row| {
        clean(&row.iter().map(|cell| clean(cell)).collect::<Vec<_>>().join(" ")).into_owned()
    });
    Ok(builder.finish(title.unwrap_or_default(), None, clean))
}
