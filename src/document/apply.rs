//! Carries out an edit.

use std::collections::{BTreeMap, BTreeSet};

use super::column::{distinct_names, unused_name};
use super::{Column, ColumnError, Document, Edit, EditError, Game, Limit, Pair};
use crate::language::spelling::{is_missing, tidy};
use crate::language::{DomainError, Kind};
use crate::random::Random;
use crate::words::Words;
use crate::{Label, Terms};

impl Document {
    /// The document after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Document, EditError> {
        if self.hides_concept() && !self.is_fair(edit) {
            return Err(EditError::Unfair);
        }
        let mut edited = self.clone();
        edited.apply(edit)?;
        Limit::check(edited.rows(), edited.columns.len())?;
        edited.view.step = edited.view.step.min(edited.rows());
        if let Edit::MoveColumn { .. }
        | Edit::DeleteColumn(_)
        | Edit::Ignore(..)
        | Edit::MakeLabel(_) = edit
        {
            edited.keep_axes(self);
        }
        if !edited.unexplained.is_empty() {
            let in_rows = edited.labels().values_in_rows();
            let left = in_rows.filter(|label| edited.unexplained.contains(*label));
            edited.unexplained = left.map(String::from).collect();
        }
        if edited.attribute_columns().is_empty() {
            return Err(EditError::LastAttribute);
        } else if edited.has_concept() {
            edited.follow_concept(self, edit)?;
        }
        Ok(edited)
    }

    /// Whether the rows and columns that an edit names are there.
    fn has_place_for(&self, edit: &Edit) -> bool {
        let (rows, target) = (self.rows(), self.target());
        match *edit {
            Edit::Write { row, column, .. } => row <= rows && column <= target,
            Edit::InsertRow(at) => at <= rows,
            Edit::Label(row, _) | Edit::DuplicateRow(row) | Edit::DeleteRow(row) => row < rows,
            Edit::MoveRow { from, to } => from.max(to) < rows,
            Edit::Switch { rows: ref some, on } => on || some.iter().all(|&row| row < rows),
            Edit::Reorder(ref order) => {
                order.len() == rows && BTreeSet::from_iter(order).into_iter().copied().eq(0..rows)
            }
            Edit::Header(on) => rows > 0 || !on || self.header,
            Edit::Name { column, .. } | Edit::RenameValue { column, .. } => column <= target,
            Edit::DeleteColumn(column)
            | Edit::Ignore(column, _)
            | Edit::MakeLabel(column)
            | Edit::ClearValue(column, _)
            | Edit::AddValue(column, _)
            | Edit::Declare(column, _) => column < target,
            Edit::MoveColumn { from, to } => from.max(to) < target,
            Edit::Kind(ref columns, _) => columns.iter().all(|&column| column < target),
            Edit::Reverse
            | Edit::Shuffle { .. }
            | Edit::AddColumn
            | Edit::Positive(_)
            | Edit::Explain(..)
            | Edit::MatchCase(_)
            | Edit::Terms(_)
            | Edit::Concept(_)
            | Edit::EndGame(_)
            | Edit::Title(_)
            | Edit::All(_) => true,
        }
    }

    fn apply(&mut self, edit: &Edit) -> Result<(), EditError> {
        if !self.has_place_for(edit) {
            return Err(EditError::Gone);
        }
        match *edit {
            Edit::Write { row, column, ref cells } => self.write(row, column, cells)?,
            Edit::Label(row, label) => self.write_labels([(row, label)]),
            Edit::InsertRow(at) => self.rearrange(|order| order.insert(at, None)),
            Edit::DuplicateRow(row) => self.rearrange(|order| order.insert(row, Some(row))),
            Edit::DeleteRow(row) => self.rearrange(|order| _ = order.remove(row)),
            Edit::MoveRow { from, to } => self.rearrange(|order| shift(order, from, to)),
            Edit::Reverse => self.rearrange(|order| order.reverse()),
            Edit::Shuffle { seed } => self.rearrange(|order| Random::new(seed).shuffle(order)),
            Edit::Reorder(ref rows) => {
                self.rearrange(|order| *order = rows.iter().copied().map(Some).collect());
            }
            Edit::Switch { ref rows, on: true } => {
                for row in rows {
                    self.off.remove(row);
                }
            }
            Edit::Switch { ref rows, on: false } => self.off.extend(rows),
            Edit::AddColumn => self.add_column(),
            Edit::DeleteColumn(column) => _ = self.columns.remove(column),
            Edit::MoveColumn { from, to } => shift(&mut self.columns, from, to),
            Edit::Name { column, ref names } => self.rename_columns(column, names)?,
            Edit::Ignore(column, ignored) => self.columns[column].ignored = ignored,
            Edit::MakeLabel(column) => self.make_label(column),
            Edit::RenameValue { column, ref from, ref to } => {
                self.rename_value(column, from, &word(to)?)?;
            }
            Edit::ClearValue(column, ref value) => {
                let case = self.case();
                self.columns[column].respell(|text| case.same(text, value), "");
            }
            Edit::AddValue(column, ref value) => {
                self.columns[column].declared.values.get_or_insert_default().push(word(value)?);
            }
            Edit::Declare(index, ref declared) => {
                let column = &mut self.columns[index];
                column.check_grid(declared).map_err(|cause| column.fault(cause))?;
                column.declared = declared.clone();
            }
            Edit::Kind(ref columns, kind) => self.change_kind(columns, kind),
            Edit::Positive(ref label) => {
                self.positive = word(label)?;
                self.unexplained.clear();
            }
            Edit::Explain(ref word, label) => self.explain_label(word, label),
            Edit::MatchCase(on) => self.match_case = on,
            Edit::Terms(terms) => self.set_terms(terms),
            Edit::Concept(ref concept) => {
                let table = self.table()?.with_terms(Terms::One)?;
                if concept.as_ref().is_some_and(|concept| !table.language().contains(concept)) {
                    return Err(EditError::NoConjunction);
                }
                self.set_concept(table.language(), concept.as_ref());
            }
            Edit::EndGame(progress) => self.game = self.game.map(|game| Game { progress, ..game }),
            Edit::Header(on) if on == self.header => {}
            Edit::Header(true) => self.take_names_from_first_row(),
            Edit::Header(false) => self.put_names_in_first_row()?,
            Edit::Title(ref title) => self.title = word(title)?,
            Edit::All(ref edits) => edits.iter().try_for_each(|edit| self.apply(edit))?,
        }
        Ok(())
    }

    pub(super) fn write_labels(
        &mut self,
        labels: impl IntoIterator<Item = (usize, Option<Label>)>,
    ) {
        let (target, [yes, no]) =
            (self.target(), [Label::Positive, Label::Negative].map(|label| self.label_text(label)));
        for (row, label) in labels {
            let text = match label {
                None => "",
                // Of several negative classes, the row keeps its own.
                Some(_) if label == self.label(row) => continue,
                Some(Label::Positive) => &yes,
                Some(Label::Negative) => &no,
            };
            self.columns[target].write(row, [text]);
        }
    }

    fn rename_columns(&mut self, start: usize, names: &[String]) -> Result<(), EditError> {
        self.widen(start + names.len())?;
        for (column, name) in self.columns[start..].iter_mut().zip(names) {
            if !name.is_empty() || names.len() == 1 {
                column.name = word(name)?;
            }
        }
        let uses = |name: &String| self.columns.iter().filter(|other| other.name == *name).count();
        let renamed = &self.columns[start..][..names.len()];
        match renamed.iter().find(|column| uses(&column.name) > 1) {
            Some(column) => Err(EditError::NameTaken(column.name.clone())),
            None => Ok(()),
        }
    }

    fn change_kind(&mut self, columns: &[usize], kind: Kind) {
        let case = self.case();
        for &index in columns {
            match kind {
                Kind::Range => self.columns[index].make_range(case),
                Kind::Value | Kind::Tree | Kind::Set => self.columns[index].declared.kind = kind,
            }
        }
    }

    /// Adds columns until there are this many.
    fn widen(&mut self, width: usize) -> Result<(), Limit> {
        Limit::check(self.rows(), width)?;
        while self.columns.len() < width {
            self.add_column();
        }
        Ok(())
    }

    fn write(&mut self, row: usize, column: usize, cells: &[Vec<String>]) -> Result<(), Limit> {
        let end = row + cells.len();
        let width = cells.iter().map(Vec::len).max().unwrap_or(0);
        Limit::check(end.max(self.rows()), (column + width).max(self.columns.len()))?;
        self.widen(column + width)?;
        if end > self.rows() {
            self.rearrange(|order| order.resize(end, None));
        }
        let case = self.case();
        for (offset, index) in (column..column + width).enumerate() {
            let old = &self.columns[index];
            let text = |(row, line): (usize, &Vec<String>)| {
                line.get(offset).map_or(old.text(row).into(), |text| tidy(text)).into_owned()
            };
            let mut texts: Vec<String> = (row..).zip(cells).map(text).collect();
            if index == self.target() {
                texts = self.admit_labels(texts);
            }
            self.columns[index].write(row, texts.iter().map(String::as_str));
            self.columns[index].keep_order(case);
        }
        Ok(())
    }

    /// Changes the order of the rows. `change` gets their indices, and may add `None` for a new row.
    fn rearrange(&mut self, change: impl FnOnce(&mut Vec<Option<usize>>)) {
        let mut order = (0..self.rows()).map(Some).collect();
        change(&mut order);
        for column in &mut self.columns {
            column.rearrange(&order);
        }
        let off = std::mem::take(&mut self.off);
        self.off.extend(
            (0..order.len()).filter(|&row| order[row].is_some_and(|old| off.contains(&old))),
        );
    }

    fn add_column(&mut self) {
        let letter = char::from(b'A' + (self.target() % 26) as u8).to_string();
        let column =
            Column::coded(&self.unused_name(&letter), Words::from_iter([""]), vec![0; self.rows()]);
        self.columns.insert(self.target(), column);
    }

    fn unused_name(&self, name: &str) -> String {
        unused_name(name, |name| self.columns.iter().any(|column| column.name == name))
    }

    fn name_columns(&mut self, names: &[String]) {
        for (column, name) in self.columns.iter_mut().zip(distinct_names(names)) {
            column.name = name;
        }
    }

    fn take_names_from_first_row(&mut self) {
        self.name_columns(
            &self.columns.iter().map(|column| column.text(0).into()).collect::<Vec<_>>(),
        );
        self.rearrange(|order| _ = order.remove(0));
        self.header = true;
    }

    fn put_names_in_first_row(&mut self) -> Result<(), Limit> {
        self.rearrange(|order| order.insert(0, None));
        let names = self.columns.iter().map(|column| column.name.clone()).collect();
        self.write(0, 0, &[names])?;
        self.name_columns(&vec![String::new(); self.columns.len()]);
        self.header = false;
        Ok(())
    }

    fn make_label(&mut self, column: usize) {
        let target = self.target();
        self.columns[column].ignored = false;
        self.columns.swap(column, target);
        self.read_labels();
    }

    fn rename_value(&mut self, index: usize, from: &str, to: &str) -> Result<(), ColumnError> {
        let case = self.case();
        let is_label = index == self.target();
        // All spellings of a label go together, or those left behind would change their meaning.
        let is_old =
            |text: &str| case.same(text, from) || is_label && Pair::same_label(text, from, case);
        if is_label {
            let is_other = |label: &&str| !is_old(label) && Pair::same_label(label, to, case);
            let merges = self.explained_labels().iter().any(is_other);
            if self.meaning(from).is_none() && !merges {
                self.unexplained.insert(to.into());
            } else if is_old(&self.positive) && !merges {
                self.positive = to.into();
            }
        }
        let column = &mut self.columns[index];
        let renamed = |text: &str| if is_old(text) { to } else { text }.to_owned();
        let mut parents = BTreeMap::new();
        for (child, parent) in &column.declared.parents {
            let parent = renamed(parent);
            if parents.insert(renamed(child), parent.clone()).is_some_and(|other| other != parent) {
                return Err(column.fault(DomainError::TwoParents(to.into())));
            }
        }
        column.declared.parents = parents;
        column.respell(is_old, to);
        Ok(())
    }
}

/// A text as a name or a value.
fn word(text: &str) -> Result<String, EditError> {
    Some(tidy(text).into_owned()).filter(|text| !is_missing(text)).ok_or(EditError::Unnamed)
}

fn shift<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}
