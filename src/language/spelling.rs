//! When two cells say the same thing: `Warm`, `warm` and `Warm.` are one value.

use std::borrow::Cow;
use std::hash::Hasher;

use rustc_hash::FxHasher;
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;

/// ASCII as an input method for CJK types it.
const FULL_WIDTH: std::ops::RangeInclusive<char> = '\u{ff01}'..='\u{ff5e}';

/// Whether letter case tells values apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Case {
    /// `Aa` and `AA` are one value.
    #[default]
    Ignore,
    /// `Aa` and `AA` are two values.
    Match,
}

impl Case {
    /// What all spellings of a value have in common.
    pub fn key(self, text: &str) -> String {
        let mut key = tidy(text).into_owned();
        // Of the compatibility forms only full width is folded: `x²` is not `x2`.
        if key.contains(|c| FULL_WIDTH.contains(&c)) {
            let narrow =
                |c| if FULL_WIDTH.contains(&c) { char::from((c as u32 - 0xfee0) as u8) } else { c };
            key = key.chars().map(narrow).collect();
        }
        if let Some(rest) = key.strip_suffix(['.', '。']).map(str::trim_end)
            && !rest.is_empty()
            && !rest.ends_with('.')
        {
            key.truncate(rest.len());
        }
        match self {
            Case::Match => key,
            Case::Ignore if key.is_ascii() => key.to_ascii_lowercase(),
            Case::Ignore => UniCase::new(key).to_folded_case(),
        }
    }

    /// A hash that all spellings of a value share. Most tidy texts need no key made for it.
    pub(super) fn hash(self, tidy: &str) -> u64 {
        let is_key = tidy.is_ascii() && !tidy.ends_with('.');
        let key: Cow<str> = if is_key { tidy.into() } else { self.key(tidy).into() };
        let mut hasher = FxHasher::default();
        // Setting this bit in each byte makes every ASCII letter lower case.
        let lower = if self == Case::Match { 0 } else { u32::from_ne_bytes([0x20; 4]) };
        let (quads, rest) = key.as_bytes().as_chunks();
        for &quad in quads {
            hasher.write_u32(u32::from_le_bytes(quad) | lower);
        }
        hasher.write_u32(rest.iter().fold(0, |quad, &byte| quad << 8 | u32::from(byte)) | lower);
        hasher.finish()
    }

    /// Whether two texts are spellings of one value.
    pub fn same(self, a: &str, b: &str) -> bool {
        // Most texts part at a letter or a digit, and then need no keys.
        let parting = a.bytes().zip(b.bytes()).find(|(a, b)| !a.eq_ignore_ascii_case(b));
        !parting.is_some_and(|(a, b)| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric())
            && self.key(a) == self.key(b)
    }
}

/// Whether a text is ASCII words with one space between each two, as most cells are.
fn is_plain(text: &str) -> bool {
    let mut before = b' ';
    for &byte in text.as_bytes() {
        if !byte.is_ascii_graphic() && (byte != b' ' || before == b' ') {
            return false;
        }
        before = byte;
    }
    before != b' '
}

/// The text in composed Unicode form, without stray spaces or invisible marks.
pub(crate) fn tidy(text: &str) -> Cow<'_, str> {
    if is_plain(text) {
        return text.into();
    }
    let invisible = |c: &char| {
        matches!(
            c,
            '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{2066}'
                ..='\u{2069}' | '\u{feff}'
        )
    };
    let visible: String = text.chars().filter(|c| !invisible(c)).collect();
    let visible = if visible.is_ascii() { visible } else { visible.nfc().collect() };
    let words = visible.split(|c: char| c.is_whitespace() || c.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").into()
}

/// Whether a tidy cell stands for a missing value.
pub fn is_missing(text: &str) -> bool {
    matches!(text, "" | "?" | "？")
}
