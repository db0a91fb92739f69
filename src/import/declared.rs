//! Checks a file's values: that they keep to what was declared of their column, and that no two
//! short ones differ only in letter case.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::options::find_column;
use super::{Cause, Choice, ColumnName, Doubt, Options, ReadError};
use crate::Table;
use crate::document::{Column, ColumnError, Document, Pair};
use crate::language::spelling::{Case, is_missing};
use crate::language::{Attribute, Declaration, Kind};

/// Gives the columns their declarations from the options. Values that ARFF declared still hold.
pub(super) fn apply(columns: &mut [Column], options: &Options) -> Result<(), Doubt> {
    let names: Vec<String> = columns.iter().map(|column| column.name.clone()).collect();
    for (name, declared) in options.attributes.iter().flatten() {
        let column =
            &mut columns[find_column(&names, &ColumnName::Name(name.clone()), "attributes")?];
        let values = declared.values.clone().or(column.declared.values.take());
        column.declared = Declaration { values, ..declared.clone() };
    }
    Ok(())
}

/// Asks about short values such as `Aa` and `AA`, which may be two genotypes or one slip.
pub(super) fn check_case(document: &Document, lines: &[u32]) -> Result<(), Doubt> {
    for column in document.columns().iter().filter(|column| !column.ignored) {
        let uses = column.first_uses(|_| true).map(|(row, text)| (Some(row), text));
        let short = uses
            .chain(column.declared.listed().map(|text| (None, text)))
            .filter(|(_, text)| text.chars().nth(4).is_none());
        let mut spellings = FxHashMap::default();
        for (row, text) in short.filter(|(_, text)| text.contains(char::is_alphabetic)) {
            let key = Case::Match.key(text);
            let first = spellings.entry(Case::Ignore.key(text)).or_insert(key.clone());
            if *first != key && key.chars().count() <= 2 && Pair::holding([text]).is_none() {
                let (column, first, second) = (column.name.clone(), first.clone(), key);
                let cause = match row {
                    Some(row) => Cause::CaseInRow { line: lines[row], column, first, second },
                    None => Cause::CaseInDeclaration { column, first, second },
                };
                let choices = vec![Choice::MatchCase(true), Choice::MatchCase(false)];
                return Err(Doubt { cause, choices });
            }
        }
    }
    Ok(())
}

/// The document's table, if every labelled row keeps to the declared domains.
pub(super) fn check_domains(document: &Document, lines: &[u32]) -> Result<Table, ReadError> {
    let located = |source: ColumnError| ReadError::Column {
        line: source.row.map(|row| lines[row.index()] as usize),
        source,
    };
    let is_labelled = |row| !is_missing(document.labels().text(row));
    document.require_numbers(is_labelled).map_err(located)?;
    let table = document.table().map_err(located)?;
    for (index, grown) in document.attribute_columns().into_iter().zip(&table.language.attributes) {
        let column = &document.columns()[index];
        let Some(declared) = closed_domain(column, grown) else { continue };
        let domain = Attribute::new(&column.name, &declared, &Arc::default(), &[], document.case());
        let domain = domain.map_err(|cause| {
            located(ColumnError { column: column.name.clone(), row: None, cause })
        })?;
        let mut uses = column.first_uses(is_labelled);
        if let Some((row, value)) = uses.find(|(_, text)| domain.find(text).is_none()) {
            return Err(ReadError::Undeclared {
                line: lines[row] as usize,
                column: column.name.clone(),
                value: value.into(),
            });
        }
    }
    Ok(table)
}

/// A column's declaration, with the ends that a grid leaves open taken from the rows; none if it
/// says nothing about the values.
fn closed_domain(column: &Column, grown: &Attribute) -> Option<Declaration> {
    let mut declared = column.declared.clone();
    if declared.values.is_none() {
        let bounded = declared.min.is_some() || declared.max.is_some() || declared.step.is_some();
        if declared.kind != Kind::Range || !bounded || grown.value_count() == 0 {
            return None;
        }
        let first_row = || column.values_in_rows().filter_map(|text| grown.find(text)).min();
        declared.min.get_or_insert_with(|| grown.spell(first_row().unwrap_or(grown.last())));
        declared.max.get_or_insert_with(|| grown.spell(grown.last()));
    }
    Some(declared)
}
