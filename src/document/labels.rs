//! What a label means, and how a word that is typed or pasted becomes one.
//!
//! A stored label is positive if it is the table's positive label, and otherwise negative. So a word
//! on its way in is either respelt as one of the table's own labels, or waits to be asked about.

use rustc_hash::FxHashMap;

use super::{Document, Pair};
use crate::Label;
use crate::language::Names;
use crate::language::spelling::is_missing;

impl Document {
    /// What a text in the label column means; none if it is missing or has yet to be explained.
    pub fn meaning(&self, text: &str) -> Option<Label> {
        if is_missing(text) || self.unexplained.contains(text) {
            None
        } else if Pair::same_label(text, &self.positive, self.case()) {
            Some(Label::Positive)
        } else {
            Some(Label::Negative)
        }
    }

    /// A row's label as it is written, whether or not the row is switched on.
    pub fn label(&self, row: usize) -> Option<Label> {
        self.meaning(self.labels().text(row))
    }

    /// The labels in the rows that have a meaning.
    pub fn explained_labels(&self) -> Vec<&str> {
        self.labels().values_in_rows().filter(|label| self.meaning(label).is_some()).collect()
    }

    /// The labels in the rows that have none yet, and that the user is to be asked about.
    pub fn unexplained_labels(&self) -> Vec<String> {
        if self.unexplained.is_empty() {
            return Vec::new();
        }
        let labels = self.labels().values_in_rows();
        let unexplained = labels.filter(|label| self.unexplained.contains(*label));
        Names::of(unexplained, self.case()).to_vec()
    }

    /// The text to write for a label. Of several negative classes, it picks none.
    pub fn label_text(&self, label: Label) -> String {
        if label == Label::Positive {
            return self.positive.clone();
        }
        // A class whose last row has just been flipped counts too, or it would come back as another.
        let mut negatives: Vec<&str> = self.labels().words.iter().collect();
        negatives.retain(|text| self.meaning(text) == Some(Label::Negative));
        if let [only] = &Names::of(negatives.iter().copied(), self.case()).to_vec()[..] {
            return only.clone();
        }
        let positive = self.positive.as_str();
        match negatives.into_iter().find(|text| Pair::holding([positive, text]).is_some()) {
            Some(written) => written.into(),
            None => Pair::holding([positive])
                .map_or_else(|| format!("not {positive}"), |pair| pair.opposite(positive)),
        }
    }

    /// The table's own label for what a word says; none if only the user can tell.
    pub fn own_label(&self, word: &str) -> Option<String> {
        let negative = self.label_text(Label::Negative);
        let mut known =
            [&*self.positive].into_iter().chain(self.explained_labels()).chain([&*negative]);
        if let Some(label) = known.find(|label| Pair::same_label(word, label, self.case())) {
            return Some(label.into());
        }
        let is_like = |other: &str| Pair::holding([word, other]).is_some();
        let is_clear = match Pair::says(&self.positive) {
            Some(Label::Positive) => true,
            // Among classes, such as grades or numbers, `F` or `1` may be one more class.
            None => is_like("+") || is_like("yes"),
            // Where No is the positive label, `true` could stand for either.
            Some(Label::Negative) => is_like("+"),
        };
        Pair::says(word).filter(|_| is_clear).map(|label| self.label_text(label))
    }

    /// Takes in words for the label column, and gives the texts to write for them.
    pub(super) fn admit_labels(&mut self, mut words: Vec<String>) -> Vec<String> {
        // The first labels of a table are read as those of a file are, and keep their spelling.
        let mut filled = words.iter().map(String::as_str).filter(|word| !is_missing(word));
        if self.explained_labels().is_empty()
            && Pair::says(&self.positive) != Some(Label::Negative)
            && let Some(yes) = Pair::yes_among(filled.clone())
            && filled.next().is_some()
        {
            self.positive = yes;
            return words;
        }
        let mut own = FxHashMap::default();
        for word in words.iter_mut().filter(|word| !is_missing(word)) {
            match own.entry(word.clone()).or_insert_with(|| self.own_label(word)) {
                Some(label) => word.clone_from(label),
                None => _ = self.unexplained.insert(word.clone()),
            }
        }
        words
    }

    /// Reads the label column afresh, as that of a file is read.
    pub(super) fn read_labels(&mut self) {
        let labels = self.labels().clone();
        let values = labels.values(self.case(), usize::MAX);
        self.unexplained.clear();
        match Pair::yes_among(values.iter().map(String::as_str)) {
            Some(yes) => self.positive = yes,
            None => self.unexplained.extend(labels.values_in_rows().map(String::from)),
        }
    }

    /// Takes the user's word for what a label means.
    pub(super) fn explain_label(&mut self, word: &str, label: Label) {
        let case = self.case();
        let has_positive =
            self.explained_labels().iter().any(|text| self.meaning(text) == Some(Label::Positive));
        self.unexplained.retain(|other| !case.same(other, word));
        let is_word = |text: &str| case.same(text, word);
        match label {
            Label::Positive if has_positive => {
                let (target, positive) = (self.target(), self.positive.clone());
                self.columns[target].respell(is_word, &positive);
            }
            Label::Positive => self.positive = word.into(),
            // The positive label of an earlier label column is no reason to overrule the user.
            Label::Negative if self.meaning(word) == Some(Label::Positive) => {
                self.positive = format!("not {word}");
            }
            Label::Negative => {}
        }
    }
}
