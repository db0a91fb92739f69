//! Whether the first row holds names or data. Its label cell decides, unless the others disagree.

use super::grid::Grid;
use super::{Choice, ColumnName, Doubt, Options};
use crate::document::Pair;
use crate::language::Number;
use crate::language::spelling::{Case, is_missing};

pub(super) fn decide(
    grid: &Grid,
    target: usize,
    options: &Options,
    case: Case,
) -> Result<bool, Doubt> {
    let cell = grid.columns[target].text(0);
    let named = matches!(&options.target, Some(ColumnName::Name(name)) if Case::Ignore.key(name) == Case::Ignore.key(cell));
    if let Some(header) =
        grid.has_header.then_some(true).or(options.header).or(named.then_some(true))
    {
        return Ok(header);
    }
    let recurs = grid.recurs(target);
    let labels = grid.below(target);
    let is_data = is_missing(cell)
        || options.positive.as_ref().is_some_and(|positive| Pair::same_label(cell, positive, case))
        || recurs
        || Pair::holding(labels.iter().copied().chain([cell])).is_some();

    let others: Vec<usize> = (0..grid.columns.len())
        .filter(|&c| c != target && !is_missing(grid.columns[c].text(0)))
        .collect();
    let is_number = |text: &str| Number::parse(text).is_some();
    let numeric = |column: usize| {
        Some(grid.below(column))
            .is_some_and(|below| !below.is_empty() && below.into_iter().all(is_number))
    };
    let like_data = others
        .iter()
        .filter(|&&c| grid.recurs(c) || is_number(grid.columns[c].text(0)) && numeric(c))
        .count();
    // Cells that never recur look like names only where the cells below do repeat or are numbers.
    let regular =
        |&column: &usize| numeric(column) || grid.below(column).len() + 1 < grid.lines.len();
    let could_be_name =
        is_missing(cell) || cell.len() == 1 && cell.starts_with(char::is_alphabetic);
    // A header that is repeated further down recurs too, but among labels that are a pair without it.
    let rest: Vec<&str> = labels.into_iter().filter(|label| *label != cell).collect();
    let odd_one_out = recurs
        && rest.len() > 1
        && Pair::holding(rest).is_some()
        && Pair::holding([cell]).is_none();
    let cause = match is_data {
        true if odd_one_out && !is_missing(cell) && cell.contains(char::is_alphabetic) => {
            format!("has “{cell}” where the labels are, which recurs below but is no yes or no")
        }
        true if like_data == 0
            && grid.lines.len() > 1
            && (could_be_name || others.iter().any(regular)) =>
        {
            format!("has “{cell}” where the labels are, but its other cells look like names")
        }
        false if 2 * like_data > others.len() => {
            format!("has “{cell}” where the labels are, but its other cells look like data")
        }
        _ => return Ok(!is_data),
    };
    let choice = |header| {
        (Choice::Header(header), if header { "Column names" } else { "An example" }.into())
    };
    let question =
        format!("Line {} {cause}. Does it hold the column names, or an example?", grid.lines[0]);
    Err(Doubt { question, option: "header", choices: vec![choice(is_data), choice(!is_data)] })
}
