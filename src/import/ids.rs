//! Which columns to leave out: those that the options name, or else those that only number the
//! rows. Left in, row IDs would fit any table and teach nothing.

use rustc_hash::FxHashSet;

use super::grid::Sheet;
use super::options::find_column;
use super::{Cause, Choice, ColumnName, Doubt, Options};
use crate::document::Column;
use crate::language::spelling::{Case, is_missing};

/// A header's letters and digits, in lower case, where it names a row ID. `#` has none.
const ID_NAMES: &str = "id no nr num number slno sno srno serialno index idx row rowid rowno example exampleno ex instance unnamed0 编号 序号";

/// The indices of the columns to leave out.
pub(super) fn left_out(
    sheet: &Sheet,
    target: usize,
    options: &Options,
) -> Result<Vec<usize>, Doubt> {
    if let Some(ignore) = &options.ignore {
        let names: Vec<String> = sheet.columns.iter().map(|column| column.name.clone()).collect();
        let columns = ignore.iter().map(|wanted| find_column(&names, wanted, "ignore"));
        return columns.filter(|column| *column != Ok(target)).collect();
    }
    let is_id = |index: usize| {
        let named = sheet.heads.as_ref().is_some_and(|heads| names_an_id(&heads[index]));
        index != target && named && all_different(&sheet.columns[index])
    };
    let ids: Vec<usize> = (0..sheet.columns.len()).filter(|&index| is_id(index)).collect();
    let first = &sheet.columns[0];
    if target == 0 || ids.contains(&0) || !all_different(first) {
        return Ok(ids);
    }
    let Some((prefix, numbers)) = numbering(first) else { return Ok(ids) };
    // Names such as `D1` are left in where they are the only attribute.
    let named = !prefix.is_empty() && sheet.columns.len() > 2;
    let several = numbers.len() > 2;
    // Rows may have been shuffled, or else taken out, since they were numbered.
    let shuffled = numbers.len() > 1
        && numbers.iter().all(|number| (1..=numbers.len() as u64).contains(number));
    let by_ones = numbers[0] <= 1 && numbers.is_sorted_by(|a, b| a.checked_add(1) == Some(*b));
    if named && (shuffled || several && numbers.is_sorted()) {
        Ok([vec![0], ids].concat())
    } else if named && several {
        Err(is_first_an_id(Cause::NumberedNames { column: first.name.clone() }, &ids))
    } else if prefix.is_empty() && several && by_ones {
        Err(is_first_an_id(Cause::CountsByOnes { column: first.name.clone() }, &ids))
    } else {
        Ok(ids)
    }
}

/// The rows whose ID is like `3 (off)`, which is how a worked solution lists a row switched off.
pub(super) fn switched_off(sheet: &Sheet, left_out: &[usize]) -> Vec<usize> {
    if !left_out.contains(&0) {
        return Vec::new();
    }
    (0..sheet.lines.len()).filter(|&row| sheet.columns[0].text(row).ends_with(" (off)")).collect()
}

fn is_first_an_id(cause: Cause, other_ids: &[usize]) -> Doubt {
    let ignore = |columns: &[usize]| {
        Choice::Ignore(columns.iter().map(|index| ColumnName::Number(index + 1)).collect())
    };
    Doubt { cause, choices: vec![ignore(&[&[0], other_ids].concat()), ignore(other_ids)] }
}

pub(super) fn names_an_id(head: &str) -> bool {
    let letters: String = Case::Ignore.key(head).chars().filter(|c| c.is_alphanumeric()).collect();
    matches!(head, "" | "#" | "№") || ID_NAMES.split(' ').any(|name| name == letters)
}

/// Whether no two filled cells are equal. An unlabelled row to classify often has no ID.
fn all_different(column: &Column) -> bool {
    let filled = || (0..column.cells.len()).filter(|&row| !is_missing(column.text(row))).count();
    let different = || FxHashSet::from_iter(column.values_in_rows()).len();
    2 * column.words.len() >= column.cells.len() && different() == filled()
}

/// The common prefix and the numbers of a column such as `D1, D2, D3`.
fn numbering(column: &Column) -> Option<(String, Vec<u64>)> {
    let split = |text: &str| {
        let text = text.trim_end_matches('.');
        let prefix = text.trim_end_matches(|c: char| c.is_ascii_digit());
        let wordy =
            prefix.is_empty() || prefix.starts_with(|c: char| c.is_alphabetic() || c == '#');
        Some((
            Case::Ignore.key(prefix),
            text[prefix.len()..].parse::<u64>().ok().filter(|_| wordy)?,
        ))
    };
    let (prefix, _) = split(column.values_in_rows().next()?)?;
    let numbers = column
        .values_in_rows()
        .map(|text| split(text).filter(|(own, _)| *own == prefix).map(|(_, number)| number));
    Some((prefix.clone(), numbers.collect::<Option<_>>()?))
}
