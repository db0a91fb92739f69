//! Words that say yes or no.

use crate::Label;
use crate::language::spelling::Case;

/// The spellings of a yes and of its no, in lower case, between spaces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Pair(&'static str, &'static str);

#[rustfmt::skip]
const PAIRS: &[Pair] = &[
    Pair("yes y", "no n"), Pair("true t", "false f"), Pair("+", "- − –"),
    Pair("1 1.0", "0 0.0"), Pair("+1 1 1.0", "-1 −1 -1.0"),
    Pair("positive p pos", "negative n neg"),
    Pair("sí si sì", "no"), Pair("oui", "non"), Pair("ja", "nein nee nej nei"), Pair("sim", "não nao"),
    Pair("tak", "nie"), Pair("ano", "ne"), Pair("evet", "hayır hayir"), Pair("ya", "tidak"),
    Pair("có", "không"), Pair("да", "нет"), Pair("так", "ні"), Pair("ναι", "όχι"),
    Pair("是", "否 不是"), Pair("はい", "いいえ"), Pair("예 네", "아니오 아니요"), Pair("ใช่", "ไม่ใช่ ไม่"),
    Pair("نعم", "لا"), Pair("بله", "خیر نه"), Pair("ہاں", "نہیں"), Pair("כן", "לא"),
    Pair("हाँ हां", "नहीं"), Pair("হ্যাঁ", "না"),
    // What spreadsheets write for true and false in other languages.
    Pair("wahr", "falsch"), Pair("vrai", "faux"), Pair("verdadero verdadeiro vero", "falso"),
];

impl Pair {
    /// The first pair to which all these words belong.
    pub fn holding<'a>(words: impl IntoIterator<Item = &'a str>) -> Option<Pair> {
        let mut pairs = PAIRS.to_vec();
        for word in words {
            let key = Case::Ignore.key(word);
            pairs.retain(|pair| pair.side_of_key(&key).is_some());
            pairs.first()?;
        }
        pairs.first().copied()
    }

    /// What a word says by itself; none if it is no yes or no.
    pub fn says(word: &str) -> Option<Label> {
        Pair::holding([word])?.side(word)
    }

    /// The yes among labels that are one pair, spelt as it first comes or, if it does not, as they
    /// would spell it. Of any other labels, only their user knows which is positive.
    pub fn yes_among<'a>(mut labels: impl Iterator<Item = &'a str> + Clone) -> Option<String> {
        let pair = Pair::holding(labels.clone())?;
        let yes = labels.clone().find(|label| pair.side(label) == Some(Label::Positive));
        Some(yes.map_or_else(|| pair.opposite(labels.next().unwrap_or("No")), String::from))
    }

    /// Whether a word is this pair's yes or its no.
    pub fn side(self, word: &str) -> Option<Label> {
        self.side_of_key(&Case::Ignore.key(word))
    }

    fn side_of_key(self, key: &str) -> Option<Label> {
        let has = |spellings: &str| spellings.split(' ').any(|spelling| spelling == key);
        has(self.0).then_some(Label::Positive).or(has(self.1).then_some(Label::Negative))
    }

    /// The word for the other side, written in the manner of `word`: `N` for `Y`, `No` for `Yes`.
    pub fn opposite(self, word: &str) -> String {
        let (own, other) = if self.side(word) == Some(Label::Positive) {
            (self.0, self.1)
        } else {
            (self.1, self.0)
        };
        let place = own.split(' ').position(|spelling| spelling == Case::Ignore.key(word));
        let spellings: Vec<&str> = other.split(' ').collect();
        let opposite = place
            .and_then(|place| spellings.get(place))
            .filter(|s| s.is_ascii())
            .unwrap_or(&spellings[0]);
        match word.chars().filter(|c| c.is_uppercase()).count() {
            0 => (*opposite).into(),
            1 => opposite
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(opposite.chars().skip(1))
                .collect(),
            _ => opposite.to_uppercase(),
        }
    }

    /// Whether two labels are one value, or two spellings of one yes or no.
    pub fn same_label(a: &str, b: &str, case: Case) -> bool {
        case.same(a, b) || Pair::holding([a, b]).is_some_and(|pair| pair.side(a) == pair.side(b))
    }
}
