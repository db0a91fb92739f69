//! Labelled rows with interned values: what the learner sees.

mod cells;
mod row;
mod row_set;

use std::sync::Arc;

use crate::document::ColumnError;
use crate::language::{
    Attribute, Cell, Condition, Constraint, DomainError, Hypothesis, Instance, Language, Terms,
    Value,
};
use crate::teaching::Row;
pub(crate) use cells::Cells;
pub use row::{Label, RowId};
pub(crate) use row_set::RowSet;

/// The rows to learn from. A table is derived from a [`Document`](crate::Document), and never edited.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) language: Language,
    columns: Vec<Cells>,
    labels: Vec<Option<Label>>,
    positives: Vec<RowId>,
    negatives: Vec<RowId>,
    /// The positive rows that the least conjunction over the earlier ones misses.
    novel: Vec<RowId>,
}

impl Table {
    pub(crate) fn new(language: Language, columns: Vec<Cells>, labels: Vec<Option<Label>>) -> Self {
        let (mut positives, mut negatives) = (Vec::new(), Vec::new());
        for (row, label) in labels.iter().enumerate() {
            match label {
                Some(Label::Positive) => positives.push(RowId::at(row)),
                Some(Label::Negative) => negatives.push(RowId::at(row)),
                None => {}
            }
        }
        let mut is_novel = vec![false; positives.len()];
        for (column, attribute) in columns.iter().zip(&language.attributes) {
            column.mark_loosenings(attribute, &positives, &mut is_novel);
        }
        let novel =
            positives.iter().zip(is_novel).filter_map(|(&row, is)| is.then_some(row)).collect();
        Table { language, columns, labels, positives, negatives, novel }
    }

    /// A table of complete rows.
    pub(crate) fn of_rows(language: Language, rows: &[Row]) -> Self {
        let column = |(index, attribute): (usize, &Attribute)| {
            let values = rows.iter().map(|row| row.values[index]);
            let words = Arc::new(values.clone().map(|value| attribute.spell(value)).collect());
            Cells::new(Arc::new((0..rows.len() as u32).collect()), words, values.map(Some))
        };
        let columns = language.attributes.iter().enumerate().map(column).collect();
        Table::new(language, columns, rows.iter().map(|row| Some(row.label)).collect())
    }

    /// The hypotheses that there are for its attributes.
    pub fn language(&self) -> &Language {
        &self.language
    }

    /// The same rows under another bias. The unbiased learner needs every value of a labelled row.
    pub fn with_terms(mut self, terms: Terms) -> Result<Table, ColumnError> {
        self.language.terms = terms;
        let rows = (0..if terms == Terms::Any { self.steps() } else { 0 }).map(RowId::at);
        for row in rows.filter(|&row| self.label(row).is_some()) {
            if let Some(attribute) = self.first_missing(row) {
                let (column, cause) = (attribute.name.clone(), DomainError::Incomplete(row));
                return Err(ColumnError { column, row: Some(row), cause });
            }
        }
        Ok(self)
    }

    /// The first attribute for which a row has no value, or only a group.
    pub(crate) fn first_missing(&self, row: RowId) -> Option<&Attribute> {
        let mut cells = self.language.attributes.iter().zip(&self.columns);
        let lacks = |(attribute, cells): &(&Attribute, &Cells)| {
            cells.value(row).is_none_or(|value| value.0 >= attribute.value_count())
        };
        cells.find(lacks).map(|(attribute, _)| attribute)
    }

    /// The number of rows, labelled or not, which is also the last step.
    pub fn steps(&self) -> usize {
        self.labels.len()
    }

    /// A row's label; none if it has none or is switched off.
    pub fn label(&self, row: RowId) -> Option<Label> {
        *self.labels.get(row.index())?
    }

    /// Whether any row has a label.
    pub fn has_labels(&self) -> bool {
        !self.positives.is_empty() || !self.negatives.is_empty()
    }

    /// The positive rows among the first `step`.
    pub fn positives(&self, step: usize) -> &[RowId] {
        up_to(&self.positives, step)
    }

    /// Those of them that change the hypothesis of Find-S, which learns as much from these as from all.
    pub fn novel_positives(&self, step: usize) -> &[RowId] {
        up_to(&self.novel, step)
    }

    /// The negative rows among the first `step`.
    pub fn negatives(&self, step: usize) -> &[RowId] {
        up_to(&self.negatives, step)
    }

    /// A row's value for an attribute; none if it is missing or outside the domain.
    #[inline(always)]
    pub fn value(&self, row: RowId, attribute: usize) -> Option<Value> {
        self.columns.get(attribute)?.value(row)
    }

    /// A row's values.
    pub fn values(&self, row: RowId) -> Vec<Option<Value>> {
        (0..self.columns.len()).map(|attribute| self.value(row, attribute)).collect()
    }

    /// A row's cell as it was typed.
    pub fn text(&self, row: RowId, attribute: usize) -> &str {
        self.columns.get(attribute).and_then(|column| column.text(row)).unwrap_or_default()
    }

    /// A row as an instance.
    pub fn instance(&self, row: RowId) -> Instance {
        let cell = |(index, attribute): (usize, &Attribute)| {
            self.value(row, index)
                .map_or_else(|| attribute.read(self.text(row, index)), Cell::Value)
        };
        Instance(self.language.attributes.iter().enumerate().map(cell).collect())
    }

    /// The most specific conjunction that covers a row.
    pub(crate) fn least_covering(&self, row: RowId) -> Hypothesis {
        self.language.least_covering(&self.instance(row))
    }

    /// Whether a labelled row passes a condition on an attribute.
    #[inline(always)]
    pub(crate) fn passes(&self, row: RowId, attribute: usize, condition: Condition) -> bool {
        self.language.attributes.as_slice()[attribute].passes(condition, self.value(row, attribute))
    }

    /// Tells which labelled rows a hypothesis covers.
    pub fn covered_by<'a>(&'a self, h: &'a Hypothesis) -> impl Fn(RowId) -> bool + 'a {
        let mut asked = Vec::new();
        for ((attribute, constraint), cells) in self.language.parts(h).zip(&self.columns) {
            if !matches!(constraint, Constraint::Any) {
                asked.push((attribute, constraint, cells));
            }
        }
        let terms: Vec<Box<dyn Fn(RowId) -> bool>> = match h {
            Hypothesis::All(_) | Hypothesis::Nothing => Vec::new(),
            Hypothesis::Or(terms) | Hypothesis::Not(terms) => {
                terms.iter().map(|term| Box::new(self.covered_by(term)) as _).collect()
            }
        };
        let is_conjunction = matches!(h, Hypothesis::All(_));
        move |row| {
            for (attribute, constraint, cells) in &asked {
                if !attribute.accepts(constraint, cells.value(row)) {
                    return false;
                }
            }
            is_conjunction || terms.iter().any(|covers| covers(row)) != h.is_negated()
        }
    }

    /// The first of these labelled rows that a hypothesis covers.
    pub(crate) fn first_covered(&self, h: &Hypothesis, rows: &[RowId]) -> Option<RowId> {
        let covered = self.covered_by(h);
        rows.iter().copied().find(|&row| covered(row))
    }

    /// The first of these labelled rows that a hypothesis does not cover.
    pub(crate) fn first_missed(&self, h: &Hypothesis, rows: &[RowId]) -> Option<RowId> {
        let covered = self.covered_by(h);
        rows.iter().copied().find(|&row| !covered(row))
    }

    /// The first of the first `step` rows that a hypothesis gets wrong.
    pub(crate) fn first_mistake(&self, h: &Hypothesis, step: usize) -> Option<RowId> {
        let missed = self.first_missed(h, self.positives(step));
        self.first_covered(h, self.negatives(missed.map_or(step, RowId::index))).or(missed)
    }

    /// The labelled rows, without those that repeat an earlier one of them.
    pub fn distinct(&self, rows: &[RowId]) -> Vec<RowId> {
        let mut seen = RowSet::default();
        rows.iter().copied().filter(|&row| seen.insert(self, row) == row).collect()
    }
}

/// Those of some rows, which are in order, that are among the table's first `step`.
fn up_to(rows: &[RowId], step: usize) -> &[RowId] {
    &rows[..rows.partition_point(|row| row.index() < step)]
}
