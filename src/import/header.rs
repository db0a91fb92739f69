//! Whether the first row holds names or data. Its label cell decides, unless the others disagree.

use super::grid::Grid;
use super::{Cause, Choice, ColumnName, Doubt, Options};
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
    let named =
        matches!(&options.target, Some(ColumnName::Name(name)) if Case::Ignore.same(name, cell));
    if let Some(header) = grid
        .has_header
        .filter(|&has| has)
        .or(options.header)
        .or(named.then_some(true))
        .or(grid.has_header)
    {
        return Ok(header);
    }
    let is_data = is_missing(cell)
        || options.positive.as_ref().is_some_and(|positive| Pair::same_label(cell, positive, case))
        || grid.recurs(target)
        || Pair::holding(grid.below(target).into_iter().chain([cell])).is_some();
    let Some(cause) = objection(grid, target, is_data) else { return Ok(!is_data) };
    Err(Doubt { cause, choices: vec![Choice::Header(is_data), Choice::Header(!is_data)] })
}

/// What speaks against the label cell's word on whether the first row is data.
fn objection(grid: &Grid, target: usize, is_data: bool) -> Option<Cause> {
    let first = |column: usize| grid.columns[column].text(0);
    let (line, cell) = (grid.lines[0], first(target));
    let others: Vec<usize> =
        (0..grid.columns.len()).filter(|&c| c != target && !is_missing(first(c))).collect();
    let is_number = |text: &str| Number::parse(text).is_some();
    let numeric = |column: usize| {
        let below = grid.below(column);
        !below.is_empty() && below.into_iter().all(is_number)
    };
    let like_data =
        others.iter().filter(|&&c| grid.recurs(c) || is_number(first(c)) && numeric(c)).count();
    if !is_data {
        return (2 * like_data > others.len())
            .then(|| Cause::NameAmongData { line, cell: cell.into() });
    } else if is_repeated_header(grid, target) {
        return Some(Cause::RepeatedName { line, cell: cell.into() });
    }
    // Cells that never recur look like names only where the cells below do repeat or are numbers.
    let regular =
        |&column: &usize| numeric(column) || grid.below(column).len() + 1 < grid.lines.len();
    let could_be_name =
        is_missing(cell) || cell.len() == 1 && cell.starts_with(char::is_alphabetic);
    let sparse = 2 * (others.len() + 1) < grid.columns.len();
    let like_names = like_data == 0
        && !sparse
        && grid.lines.len() > 1
        && (could_be_name || others.iter().any(regular));
    like_names.then(|| Cause::LabelAmongNames { line, cell: cell.into() })
}

/// Whether the first label is a word that recurs, among labels that are a yes/no pair without it.
fn is_repeated_header(grid: &Grid, target: usize) -> bool {
    let cell = grid.columns[target].text(0);
    let mut rest = grid.below(target);
    rest.retain(|label| *label != cell);
    cell.contains(char::is_alphabetic)
        && grid.recurs(target)
        && Pair::holding([cell]).is_none()
        && rest.len() > 1
        && Pair::holding(rest).is_some()
}
