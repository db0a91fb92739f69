//! Which column holds the labels, and which label is the positive one.

use super::grid::{Grid, Sheet};
use super::ids::names_an_id;
use super::options::find_column;
use super::{Cause, Choice, ColumnName, Doubt, Options};
use crate::Label;
use crate::document::{Pair, distinct_names};
use crate::language::Names;
use crate::language::spelling::Case;

/// A question offers this many labels at most.
const MAX_CHOICES: usize = 100;

/// The index of the label column.
pub(super) fn column(grid: &Grid, options: &Options, case: Case) -> Result<usize, Doubt> {
    let last = grid.columns.len() - 1;
    let heads =
        if options.header == Some(false) { vec![String::new(); last + 1] } else { grid.heads() };
    if let Some(wanted) = &options.target {
        let numbered =
            || find_column(&distinct_names(&vec![String::new(); last + 1]), wanted, "target");
        return find_column(&distinct_names(&heads), wanted, "target")
            .or_else(|doubt| numbered().map_err(|_| doubt));
    }
    let fits = |column: usize| match &options.positive {
        Some(positive) => {
            grid.columns[column].words.iter().any(|word| Pair::same_label(word, positive, case))
        }
        None => Pair::holding(grid.below(column)).is_some(),
    };
    let filled_and_fits = |column: usize| fits(column) && !grid.below(column).is_empty();
    let named: Vec<usize> = (0..=last)
        .filter(|&column| is_label_name(&heads[column]) && !grid.recurs(column))
        .collect();
    let named_fitting: Vec<usize> = named.iter().copied().filter(|&column| fits(column)).collect();
    let rival = || (0..last).find(|&column| filled_and_fits(column));
    match (&named[..], &named_fitting[..]) {
        (_, &[only]) => Ok(only),
        (&[only], _) if only == last || !filled_and_fits(last) => Ok(only),
        (&[only], _) => {
            let cause = Cause::LabelNameElsewhere(heads[only].clone());
            Err(which_column(grid, &heads, cause, &[last, only]))
        }
        ([_, _, ..], _) => {
            let likely: Vec<usize> = named.into_iter().rev().collect();
            Err(which_column(grid, &heads, Cause::SeveralLabelNames, &likely))
        }
        // With no rival, the last column is the label, and what is open is which label is positive.
        _ if filled_and_fits(last) || rival().is_none() => Ok(last),
        _ => {
            let rivals: Vec<usize> = (0..last).filter(|&column| filled_and_fits(column)).collect();
            let first = if options.positive.is_some() || grid.below(last).is_empty() {
                rival()
            } else {
                leading_labels(grid, &rivals, case)
            };
            let others = rivals.into_iter().filter(|&column| Some(column) != first);
            let likely: Vec<usize> = first.into_iter().chain([last]).chain(others).collect();
            Err(which_column(grid, &heads, why_not_last(grid, options), &likely))
        }
    }
}

/// The first column past any row IDs, if it is likelier than the last to hold the labels. Labels
/// stand at one end of a table, so a yes/no column in the middle is likelier to be an attribute.
fn leading_labels(grid: &Grid, yes_no_columns: &[usize], case: Case) -> Option<usize> {
    let last = grid.columns.len() - 1;
    let first = (0..last).find(|&column| !names_an_id(grid.columns[column].text(0)))?;
    let last_has_slip = stray(grid.columns[last].first_uses(|row| row > 0)).is_some();
    let only_yes_no = yes_no_columns == [first] && !last_has_slip;
    // Data sets with no header often have their two classes in the first column.
    let two_classes = |column| Names::of(grid.below(column), case).len() == 2;
    (only_yes_no || grid.recurs(first) && two_classes(first) && !two_classes(last)).then_some(first)
}

fn why_not_last(grid: &Grid, options: &Options) -> Cause {
    let last = &grid.columns[grid.columns.len() - 1];
    if let Some(positive) = &options.positive {
        Cause::LastLacksPositive(positive.clone())
    } else if let Some((row, text)) = stray(last.first_uses(|row| row > 0)) {
        Cause::LastHasStray { line: grid.lines[row], cell: text.into() }
    } else {
        Cause::LastIsNotYesNo
    }
}

/// Offers every column, the `likely` ones first; by name where the first row seems to be names.
fn which_column(grid: &Grid, heads: &[String], cause: Cause, likely: &[usize]) -> Doubt {
    let all = 0..heads.len();
    let headed = 2 * all.clone().filter(|&column| grid.recurs(column)).count() < heads.len();
    let choice = |column: usize| {
        let head = &heads[column];
        let unique = heads.iter().filter(|other| *other == head).count() == 1;
        if headed && unique && !head.is_empty() && !grid.recurs(column) {
            Choice::Target(ColumnName::Name(head.clone()))
        } else {
            Choice::Target(ColumnName::Number(column + 1))
        }
    };
    let columns = likely.iter().copied().chain(all.filter(|column| !likely.contains(column)));
    Doubt { cause, choices: columns.map(choice).collect() }
}

fn is_label_name(name: &str) -> bool {
    let key = Case::Ignore.key(name).replace(' ', "");
    let applied = matches!(key.chars().collect::<Vec<_>>()[..], [f, '(', x, ')'] if f.is_alphabetic() && x.is_alphabetic());
    applied || matches!(key.as_str(), "class" | "label" | "target")
}

/// The first cell that is no yes/no word, in a column whose other words make a pair.
fn stray<'a>(uses: impl Iterator<Item = (usize, &'a str)>) -> Option<(usize, &'a str)> {
    let (words, strays): (Vec<_>, Vec<_>) =
        uses.take(MAX_CHOICES).partition(|(_, text)| Pair::holding([*text]).is_some());
    strays.first().copied().filter(|_| strays.len() <= words.len())
}

/// The positive label, spelt as it first appears.
pub(super) fn positive(
    sheet: &Sheet,
    target: usize,
    options: &Options,
    case: Case,
) -> Result<String, Doubt> {
    let column = &sheet.columns[target];
    let uses: Vec<_> = column.first_uses(|_| true).collect();
    let labels = || uses.iter().map(|&(_, text)| text).chain(column.declared.listed());
    if let Some(given) = &options.positive {
        return Ok(labels().find(|label| case.same(label, given)).unwrap_or(given).into());
    }
    if let Some(yes) = Pair::yes_among(labels()) {
        return Ok(yes);
    }
    let mut classes = Names::of(labels().take(MAX_CHOICES), case).to_vec();
    classes.sort_by_key(|label| negativity(label));
    let column = column.name.clone();
    let cause = match stray(uses.iter().copied()) {
        Some((row, text)) => {
            Cause::StrayLabel { line: sheet.lines[row], column, label: text.into() }
        }
        None => Cause::UnknownLabels { column, labels: classes.clone() },
    };
    Err(Doubt { cause, choices: classes.into_iter().map(Choice::Positive).collect() })
}

/// How much a label sounds like a no, from 0 for a yes.
fn negativity(label: &str) -> u8 {
    let denies = |word: &str| matches!(word, "no" | "not" | "non" | "don't");
    match Pair::holding([label]).and_then(|pair| pair.side(label)) {
        Some(Label::Positive) => 0,
        Some(Label::Negative) => 3,
        None if Case::Ignore.key(label).split([' ', '_', '-']).any(denies) => 2,
        None => 1,
    }
}
