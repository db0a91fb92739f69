//! What makes a column a range: numbers lie on a grid, whereas words need an order.

use super::{Column, ColumnError, Document};
use crate::RowId;
use crate::language::spelling::Case;
use crate::language::{Declaration, DomainError, Kind, Number};

/// A word among the numbers of a range. It counts as a missing value, and its user is asked about it.
#[derive(Clone, Debug, PartialEq)]
pub struct NonNumber {
    /// The index of its first row.
    pub row: usize,
    /// The index of its column.
    pub column: usize,
}

impl Document {
    /// The first word on a grid, in a row that `counts` accepts.
    pub fn non_number(&self, counts: impl Fn(usize) -> bool) -> Option<NonNumber> {
        self.attribute_columns().into_iter().find_map(|index| {
            let column = Some(&self.columns[index]).filter(|column| column.is_grid())?;
            let mut uses = column.first_uses(&counts);
            let (row, _) = uses.find(|(_, text)| Number::parse(text).is_none())?;
            Some(NonNumber { row, column: index })
        })
    }

    /// Makes such a word an error, for where there is no user to ask.
    pub(crate) fn require_numbers(
        &self,
        counts: impl Fn(usize) -> bool,
    ) -> Result<(), ColumnError> {
        let Some(NonNumber { row, column }) = self.non_number(counts) else { return Ok(()) };
        let column = &self.columns[column];
        let fault = column.fault(DomainError::NotANumber(column.text(row).into()));
        Err(ColumnError { row: Some(RowId::at(row)), ..fault })
    }
}

impl Column {
    /// Whether it is a range of numbers, and not of values in a listed order.
    pub(super) fn is_grid(&self) -> bool {
        self.declared.kind == Kind::Range && self.declared.values.is_none()
    }

    /// Makes it a range: a grid if at least half of its values are numbers.
    pub(super) fn make_range(&mut self, case: Case) {
        if self.declared.kind == Kind::Range {
            return;
        }
        let mut values = self.values(case, usize::MAX);
        let numbers: Vec<Number> = values.iter().filter_map(|text| Number::parse(text)).collect();
        if 2 * numbers.len() < values.len() {
            if values.iter().all(|text| amount(text).is_some()) {
                values.sort_by_key(|text| amount(text));
            }
            self.declared.values = Some(values);
        } else {
            self.stretch_grid(&numbers);
            self.declared.values = None;
        }
        self.declared.kind = Kind::Range;
    }

    /// Declares as much of a grid as it takes to hold these numbers beside those of the rows.
    fn stretch_grid(&mut self, numbers: &[Number]) {
        let in_rows = self.numbers_in_rows();
        let exceeding = |measure: fn(&Number) -> i128| {
            let most = numbers.iter().copied().max_by_key(measure)?;
            in_rows.iter().all(|number| measure(number) < measure(&most)).then_some(most)
        };
        let finest = exceeding(|number| number.decimals.into());
        let declared = &mut self.declared;
        for (part, number) in [
            (&mut declared.min, exceeding(|number| -number.rank())),
            (&mut declared.max, exceeding(|number| number.rank())),
            (&mut declared.step, finest.map(|number| Number { digits: 1, ..number })),
        ] {
            *part = number.map(|number| number.to_string()).or(part.take());
        }
    }

    fn numbers_in_rows(&self) -> Vec<Number> {
        self.values_in_rows().filter_map(Number::parse).collect()
    }

    /// Gives the words of a range their places in its order, so that moving a row cannot change it.
    pub(super) fn keep_order(&mut self, case: Case) {
        if self.declared.kind != Kind::Range {
            return;
        }
        let values = self.values(case, usize::MAX);
        let numbers = values.iter().filter(|text| Number::parse(text).is_some()).count();
        let is_worded = match &self.declared {
            Declaration { values: Some(_), .. } => true,
            Declaration { min: None, max: None, .. } => numbers == 0,
            _ => false,
        };
        if is_worded && numbers < values.len() {
            self.declared.values = Some(values);
        }
    }

    /// Refuses a new end or step of the grid that a row does not keep to.
    pub(super) fn check_grid(&self, new: &Declaration) -> Result<(), DomainError> {
        if new.kind != Kind::Range || new.values.is_some() {
            return Ok(());
        }
        let old = &self.declared;
        let rank = |text: &Option<String>| Some(Number::parse(text.as_deref()?)?.rank());
        let changed = |new, old| rank(new).filter(|_| new != old);
        let (min, max) = (changed(&new.min, &old.min), changed(&new.max, &old.max));
        let step =
            rank(&new.step).filter(|&step| step > 0 && (new.step != old.step || min.is_some()));
        let numbers = self.numbers_in_rows();
        let start =
            rank(&new.min).or(numbers.iter().map(|number| number.rank()).min()).unwrap_or(0);
        for number in numbers {
            let rank = number.rank();
            if min.is_some_and(|min| rank < min) || max.is_some_and(|max| rank > max) {
                return Err(DomainError::PastGrid(number.to_string()));
            } else if step.is_some_and(|step| (rank - start) % step != 0) {
                return Err(DomainError::BetweenSteps(number.to_string()));
            }
        }
        Ok(())
    }
}

/// The size of a number that has a unit, as `85%` and `$5.00` do.
fn amount(text: &str) -> Option<i128> {
    let is_unit = |c: char| !c.is_ascii_digit() && !matches!(c, '-' | '−' | '.');
    Number::parse(text.trim_matches(is_unit)).map(Number::rank)
}
