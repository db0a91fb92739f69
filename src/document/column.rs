//! One column of a document, dictionary-coded. Copies share their cells until one is edited.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::Asked;
use crate::language::Declaration;
use crate::language::Names;
use crate::language::spelling::{Case, is_missing};
use crate::words::Words;

/// A named column of cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    /// Its name.
    pub name: String,
    /// The texts of its cells. Most that repeat are here once, but nothing may count on that.
    pub(crate) words: Arc<Words>,
    /// For each row, an index into `words`.
    pub(crate) cells: Arc<Vec<u32>>,
    /// Whether the learner leaves it out.
    pub ignored: bool,
    /// Its kind, and the values that it may have.
    pub declared: Declaration,
    /// What the table's concept asks of it, if the table has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) concept: Option<Asked>,
}

impl Column {
    pub(crate) fn coded(name: &str, words: Words, cells: Vec<u32>) -> Self {
        let (words, cells) = (Arc::new(words), Arc::new(cells));
        let declared = Declaration::default();
        Column { name: name.into(), words, cells, ignored: false, declared, concept: None }
    }

    pub(crate) fn of<'a>(name: &str, texts: impl IntoIterator<Item = &'a str>) -> Self {
        let mut column = Column::coded(name, Words::default(), Vec::new());
        column.write(0, texts);
        column
    }

    /// A cell's text. Past the last row, it is empty.
    pub fn text(&self, row: usize) -> &str {
        self.cells.get(row).map_or("", |&code| &self.words[code])
    }

    /// The filled cells of the rows that `counts` accepts: each word once, with its first row.
    pub(crate) fn first_uses(
        &self,
        counts: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = (usize, &str)> {
        let mut used = vec![false; self.words.len()];
        let (cells, mut next) = (self.cells.as_slice(), 0);
        let firsts = std::iter::from_fn(move || {
            let used = used.as_mut_slice();
            while used[*cells.get(next)? as usize] || !counts(next) {
                next += 1;
            }
            used[cells[next] as usize] = true;
            Some((next, &self.words[cells[next]]))
        });
        firsts.take(self.words.len()).filter(|(_, text)| !is_missing(text))
    }

    /// The filled cells, less those that have the word of an earlier one.
    pub fn values_in_rows(&self) -> impl Iterator<Item = &str> {
        self.first_uses(|_| true).map(|(_, text)| text)
    }

    /// The first `limit` values that are declared or that any row has.
    pub fn values(&self, case: Case, limit: usize) -> Vec<String> {
        let parents = &self.declared.parents;
        let leaves = parents
            .keys()
            .filter(|child| !parents.values().any(|parent| parent == *child))
            .map(String::as_str);
        Names::of(
            self.declared.listed().chain(self.values_in_rows()).chain(leaves).take(limit),
            case,
        )
        .to_vec()
    }

    /// Writes texts into the cells from row `start` down, adding cells past the end.
    pub(crate) fn write<'a>(&mut self, start: usize, texts: impl IntoIterator<Item = &'a str>) {
        let known = self.words.clone();
        let mut codes: FxHashMap<&str, u32> = known.iter().zip(0..).collect();
        for (row, text) in (start..).zip(texts) {
            let code =
                *codes.entry(text).or_insert_with(|| Arc::make_mut(&mut self.words).push(text));
            match self.cells.get(row) {
                Some(&old) if old == code => {}
                Some(_) => Arc::make_mut(&mut self.cells)[row] = code,
                None => Arc::make_mut(&mut self.cells).push(code),
            }
        }
    }

    /// Writes `to` wherever a cell or a declared value is a word that `is_old` accepts.
    pub(super) fn respell(&mut self, is_old: impl Fn(&str) -> bool, to: &str) {
        let respelt = |word| if is_old(word) { to } else { word };
        self.words = Arc::new(self.words.iter().map(respelt).collect());
        let asked = self.concept.iter_mut().flat_map(Asked::words_mut);
        for word in
            self.declared.values.iter_mut().flatten().chain(asked).filter(|word| is_old(word))
        {
            *word = to.into();
        }
    }

    /// Gives each row the cell of the old row named in `order`, or an empty one.
    pub(crate) fn rearrange(&mut self, order: &[Option<usize>]) {
        let blank = self.words.iter().position(str::is_empty).unwrap_or(self.words.len());
        if blank == self.words.len() && order.contains(&None) {
            Arc::make_mut(&mut self.words).push("");
        }
        self.cells = Arc::new(
            order.iter().map(|old| old.map_or(blank as u32, |row| self.cells[row])).collect(),
        );
    }

    /// Without the words that no cell has any more, which must not travel in a file or a link.
    pub(crate) fn compacted(&self) -> Column {
        let mut codes = vec![None; self.words.len()];
        let mut words = Words::default();
        let recode =
            |&old: &u32| *codes[old as usize].get_or_insert_with(|| words.push(&self.words[old]));
        let cells = Arc::new(self.cells.iter().map(recode).collect());
        Column { words: Arc::new(words), cells, ..self.clone() }
    }
}

/// The name itself or, if it is taken, the name with a number.
pub(super) fn unused_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names =
        [name.to_owned()].into_iter().chain((2..).map(|number| format!("{name} {number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

/// Names for columns with these header cells. An empty one becomes `Column 3`.
pub(crate) fn distinct_names(heads: &[String]) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |(head, number): (&String, usize)| {
        let numbered = format!("Column {number}");
        let name = unused_name(if head.is_empty() { &numbered } else { head }, |name| {
            taken.contains(name)
        });
        taken.insert(name.clone());
        name
    };
    heads.iter().zip(1..).map(name).collect()
}
