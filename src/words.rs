//! The words of a column. A column of names has a million, so they share one allocation.

use std::fmt;
use std::ops::Index;

use serde::de::{DeserializeSeed, Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A list of short texts. A word's *code* is its place in the list.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Words {
    text: String,
    /// Where each word ends in the text.
    ends: Vec<usize>,
}

impl Words {
    pub fn with_capacity(words: usize, bytes: usize) -> Self {
        Words { text: String::with_capacity(bytes), ends: Vec::with_capacity(words) }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len() as u32).map(|code| &self[code])
    }

    /// Adds a word, and gives its code.
    pub fn push(&mut self, word: &str) -> u32 {
        self.text.push_str(word);
        self.ends.push(self.text.len());
        self.len() as u32 - 1
    }

    /// Takes out the first word, so that each other code is one less.
    pub fn remove_first(&mut self) {
        let length = self.ends.remove(0);
        self.text.drain(..length);
        for end in &mut self.ends {
            *end -= length;
        }
    }
}

impl Index<u32> for Words {
    type Output = str;

    #[inline]
    fn index(&self, code: u32) -> &str {
        let start = code.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[code as usize]]
    }
}

impl<T: AsRef<str>> FromIterator<T> for Words {
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let mut words = Words::default();
        for text in texts {
            words.push(text.as_ref());
        }
        words
    }
}

/// In JSON they are a list of texts.
impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Words, D::Error> {
        deserializer.deserialize_seq(Words::default())
    }
}

impl<'de> Visitor<'de> for Words {
    type Value = Words;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list of texts")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Words, A::Error> {
        while list.next_element_seed(Push(&mut self))?.is_some() {}
        Ok(self)
    }
}

/// Reads one text into the words, with no allocation of its own.
struct Push<'a>(&'a mut Words);

impl<'de> DeserializeSeed<'de> for Push<'_> {
    type Value = u32;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u32, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for Push<'_> {
    type Value = u32;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a text")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<u32, E> {
        Ok(self.0.push(word))
    }
}
