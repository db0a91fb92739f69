//! An attribute's values by name, in order, each spelt as it first came.

use std::borrow::Cow;
use std::sync::Arc;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use super::spelling::{Case, tidy};
use crate::words::Words;

/// Names, of which no two are spellings of one value.
#[derive(Clone, Debug, Default)]
pub(crate) struct Names {
    case: Case,
    /// The spellings are among these, which may be a column's own.
    words: Arc<Words>,
    /// Each name's code in `words`.
    codes: Vec<u32>,
    /// Each name's place, under its hash.
    places: HashTable<u32>,
}

impl Names {
    pub fn of<'a>(texts: impl IntoIterator<Item = &'a str>, case: Case) -> Self {
        let mut names = Names { case, ..Names::default() };
        for text in texts {
            names.add(text);
        }
        names
    }

    /// Some declared names, and then those of a column's words that have these codes.
    pub fn of_column<'a>(
        declared: impl Iterator<Item = &'a str>,
        words: &Arc<Words>,
        codes: &[u32],
        case: Case,
    ) -> Self {
        let places = HashTable::with_capacity(codes.len());
        let mut names = Names { case, words: words.clone(), places, ..Names::default() };
        names.codes.reserve(codes.len());
        for text in declared {
            names.add(text);
        }
        for &code in codes {
            names.insert(&words[code], Some(code));
        }
        names
    }

    /// Other names, compared as these are.
    pub fn like<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Self {
        Names::of(texts, self.case)
    }

    /// The place of a name, which is added if it is new.
    pub fn add(&mut self, text: &str) -> usize {
        self.insert(text, None)
    }

    /// The same, given the text's `code` if it is among the words already.
    fn insert(&mut self, text: &str, code: Option<u32>) -> usize {
        let Names { case, words, codes, places } = self;
        let spelling = tidy(text);
        let name = |&place: &u32| &words[codes[place as usize]];
        let entry = places.entry(
            case.hash(&spelling),
            |place| case.same(name(place), text),
            |place| case.hash(name(place)),
        );
        match entry {
            Entry::Occupied(known) => *known.get() as usize,
            Entry::Vacant(new) => {
                new.insert(codes.len() as u32);
                let own = code.filter(|_| matches!(spelling, Cow::Borrowed(_)) || spelling == text);
                codes.push(own.unwrap_or_else(|| Arc::make_mut(words).push(&spelling)));
                codes.len() - 1
            }
        }
    }

    pub fn find(&self, text: &str) -> Option<usize> {
        let is_it = |&place: &u32| {
            self.get(place as usize).is_some_and(|name| name == text || self.case.same(name, text))
        };
        let hash = self.case.hash(&tidy(text));
        self.places.find(hash, is_it).map(|&place| place as usize)
    }

    pub fn len(&self) -> usize {
        self.codes.len()
    }

    pub fn get(&self, place: usize) -> Option<&str> {
        Some(&self.words[*self.codes.get(place)?])
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.codes.iter().map(|&code| &self.words[code])
    }

    pub fn to_vec(&self) -> Vec<String> {
        self.iter().map(String::from).collect()
    }
}
