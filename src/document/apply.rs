//! Carries out an edit.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::column::{distinct_names, unused_name};
use super::{Column, ColumnError, Document, Edit, EditError, Limit, Pair};
use crate::language::spelling::{is_missing, tidy};
use crate::language::{DomainError, Kind};
use crate::random::Random;
use crate::table::Label;

impl Document {
    /// The document after an edit.
    pub fn edited(&self, edit: &Edit) -> Result<Document, EditError> {
        let mut edited = self.clone();
        edited.apply(edit)?;
        Limit::check(edited.rows(), edited.columns.len())?;
        edited.view.step = edited.view.step.min(edited.rows());
        if edited.attribute_columns().is_empty() {
            Err(EditError::LastAttribute)
        } else {
            Ok(edited)
        }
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
            Edit::Header(on) => rows > 0 || !on || self.header,
            Edit::RenameColumn(column, _) | Edit::RenameValue { column, .. } => column <= target,
            Edit::DeleteColumn(column)
            | Edit::Ignore(column, _)
            | Edit::MakeLabel(column)
            | Edit::AddValue(column, _)
            | Edit::Declare(column, _) => column < target,
            Edit::MoveColumn { from, to } => from.max(to) < target,
            Edit::Kind(ref columns, _) => columns.iter().all(|&column| column < target),
            Edit::Reverse
            | Edit::Shuffle { .. }
            | Edit::AddColumn
            | Edit::Positive(_)
            | Edit::MatchCase(_)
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
            Edit::Label(row, label) => self.write_label(row, label),
            Edit::InsertRow(at) => self.rearrange(|order| order.insert(at, None)),
            Edit::DuplicateRow(row) => self.rearrange(|order| order.insert(row, Some(row))),
            Edit::DeleteRow(row) => self.rearrange(|order| _ = order.remove(row)),
            Edit::MoveRow { from, to } => self.rearrange(|order| shift(order, from, to)),
            Edit::Reverse => self.rearrange(|order| order.reverse()),
            Edit::Shuffle { seed } => self.rearrange(|order| Random::new(seed).shuffle(order)),
            Edit::Switch { ref rows, on: true } => {
                for row in rows {
                    self.off.remove(row);
                }
            }
            Edit::Switch { ref rows, on: false } => self.off.extend(rows),
            Edit::AddColumn => self.add_column(),
            Edit::DeleteColumn(column) => _ = self.columns.remove(column),
            Edit::MoveColumn { from, to } => shift(&mut self.columns, from, to),
            Edit::RenameColumn(column, ref name) => self.rename_column(column, word(name)?)?,
            Edit::Ignore(column, ignored) => self.columns[column].ignored = ignored,
            Edit::MakeLabel(column) => self.make_label(column),
            Edit::RenameValue { column, ref from, ref to } => {
                self.rename_value(column, from, &word(to)?)?;
            }
            Edit::AddValue(column, ref value) => {
                self.columns[column].declared.values.get_or_insert_default().push(word(value)?);
            }
            Edit::Declare(column, ref declared) => self.columns[column].declared = declared.clone(),
            Edit::Kind(ref columns, kind) => self.change_kind(columns, kind),
            Edit::Positive(ref label) => self.positive = word(label)?,
            Edit::MatchCase(on) => self.match_case = on,
            Edit::Header(on) if on == self.header => {}
            Edit::Header(true) => self.take_names_from_first_row(),
            Edit::Header(false) => self.put_names_in_first_row(),
            Edit::Title(ref title) => self.title = word(title)?,
            Edit::All(ref edits) => edits.iter().try_for_each(|edit| self.apply(edit))?,
        }
        Ok(())
    }

    fn write_label(&mut self, row: usize, label: Option<Label>) {
        let text = label.map(|label| self.label_text(label)).unwrap_or_default();
        let target = self.target();
        self.columns[target].write(row, [text.as_str()]);
    }

    fn rename_column(&mut self, column: usize, name: String) -> Result<(), EditError> {
        self.columns[column].name.clear();
        if self.unused_name(&name) != name {
            return Err(EditError::NameTaken(name));
        }
        self.columns[column].name = name;
        Ok(())
    }

    fn change_kind(&mut self, columns: &[usize], kind: Kind) {
        let case = self.case();
        for &index in columns {
            let column = &mut self.columns[index];
            // Numbers make a grid, whereas words need an order, which starts as that of the rows.
            if kind == Kind::Range {
                column.declared.values =
                    (!column.is_numeric()).then(|| column.values(case, usize::MAX));
            }
            column.declared.kind = kind;
        }
    }

    fn write(&mut self, row: usize, column: usize, cells: &[Vec<String>]) -> Result<(), Limit> {
        let end = row + cells.len();
        let width = cells.iter().map(Vec::len).max().unwrap_or(0);
        Limit::check(end.max(self.rows()), (column + width).max(self.columns.len()))?;
        while self.columns.len() < column + width {
            self.add_column();
        }
        if end > self.rows() {
            self.rearrange(|order| order.resize(end, None));
        }
        for (offset, column) in self.columns[column..][..width].iter_mut().enumerate() {
            let texts: Vec<String> = cells
                .iter()
                .map(|line| line.get(offset).map_or(String::new(), |text| tidy(text)))
                .collect();
            column.write(row, texts.iter().map(String::as_str));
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
            Column::coded(&self.unused_name(&letter), vec![String::new()], vec![0; self.rows()]);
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

    fn put_names_in_first_row(&mut self) {
        self.rearrange(|order| order.insert(0, None));
        for column in &mut self.columns {
            column.write(0, [column.name.clone().as_str()]);
        }
        self.name_columns(&vec![String::new(); self.columns.len()]);
        self.header = false;
    }

    fn make_label(&mut self, column: usize) {
        let target = self.target();
        self.columns[column].ignored = false;
        self.columns.swap(column, target);
        let values = self.labels().values(self.case(), usize::MAX);
        let pair = Pair::holding(values.iter().map(String::as_str));
        let yes = values
            .iter()
            .find(|value| pair.is_none_or(|pair| pair.side(value) == Some(Label::Positive)));
        let positive = yes.cloned().or_else(|| Some(pair?.opposite(values.first()?)));
        self.positive = positive.unwrap_or_else(|| self.positive.clone());
    }

    fn rename_value(&mut self, index: usize, from: &str, to: &str) -> Result<(), ColumnError> {
        let case = self.case();
        let is_label = index == self.target();
        let renamed = |text: &String| {
            if case.key(text) == case.key(from) { to.to_owned() } else { text.clone() }
        };
        let column = &mut self.columns[index];
        let declared = &mut column.declared;
        let mut parents = BTreeMap::new();
        for (child, parent) in &declared.parents {
            if parents
                .insert(renamed(child), renamed(parent))
                .is_some_and(|other| other != renamed(parent))
            {
                return Err(ColumnError {
                    column: column.name.clone(),
                    row: None,
                    cause: DomainError::TwoParents(to.into()),
                });
            }
        }
        declared.parents = parents;
        declared.values =
            declared.values.as_ref().map(|values| values.iter().map(renamed).collect());
        column.words = Rc::new(column.words.iter().map(renamed).collect());
        if is_label {
            self.positive = renamed(&self.positive);
        }
        Ok(())
    }
}

/// A text as a name or a value.
fn word(text: &str) -> Result<String, EditError> {
    Some(tidy(text)).filter(|text| !is_missing(text)).ok_or(EditError::Unnamed)
}

fn shift<T>(items: &mut Vec<T>, from: usize, to: usize) {
    let item = items.remove(from);
    items.insert(to, item);
}
