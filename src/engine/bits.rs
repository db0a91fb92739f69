//! Sets of small numbers. The searches are written once, and run in registers when the sets fit.

use std::hash::Hash;

/// Storage for a [`Bits`]: an array if the size is known to be small, otherwise a vector.
pub(super) trait Storage: Clone + Eq + Hash + AsRef<[u64]> + AsMut<[u64]> {
    /// What making a new set costs beside its words, in units of a budget.
    const OVERHEAD: usize;

    fn zeroed(capacity: usize) -> Self;
}

impl<const N: usize> Storage for [u64; N] {
    const OVERHEAD: usize = 0;

    fn zeroed(_: usize) -> Self {
        [0; N]
    }
}

impl Storage for Vec<u64> {
    const OVERHEAD: usize = 20;

    fn zeroed(capacity: usize) -> Self {
        vec![0; capacity.div_ceil(64)]
    }
}

/// The storage for sets of up to 64 numbers, which holds the conditions of nearly every table.
pub(super) type Tiny = [u64; 1];
/// The storage for sets of up to 192 numbers, which holds their clauses.
pub(super) type Small = [u64; 3];
/// The storage for sets of up to 448 numbers.
pub(super) type Medium = [u64; 7];
pub(super) const TINY: usize = size_of::<Tiny>() * 8;
pub(super) const SMALL: usize = size_of::<Small>() * 8;
pub(super) const MEDIUM: usize = size_of::<Medium>() * 8;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Bits<W>(W);

impl<W: Storage> Bits<W> {
    pub fn of(capacity: usize, members: impl IntoIterator<Item = usize>) -> Self {
        let mut bits = Bits(W::zeroed(capacity));
        for member in members {
            bits.insert(member);
        }
        bits
    }

    /// What one operation on this set costs, in units of a budget.
    #[inline(always)]
    pub fn cost(&self) -> usize {
        self.0.as_ref().len() + W::OVERHEAD
    }

    #[inline(always)]
    pub fn insert(&mut self, member: usize) {
        self.0.as_mut()[member / 64] |= 1 << (member % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, member: usize) {
        self.0.as_mut()[member / 64] &= !(1 << (member % 64));
    }

    #[inline(always)]
    pub fn contains(&self, member: usize) -> bool {
        self.0.as_ref()[member / 64] >> (member % 64) & 1 == 1
    }

    /// The members that pass a test.
    #[inline(always)]
    pub fn filter(&self, test: impl Fn(usize) -> bool) -> Self {
        let mut passed = self.clone();
        for member in self.iter() {
            passed.0.as_mut()[member / 64] ^= u64::from(!test(member)) << (member % 64);
        }
        passed
    }

    /// Keeps the members that another set has too.
    #[inline(always)]
    pub fn retain(&mut self, other: &Self) {
        self.combine(other, |a, b| a & b);
    }

    /// Takes out the members that another set has.
    #[inline(always)]
    pub fn remove_all(&mut self, other: &Self) {
        self.combine(other, |a, b| a & !b);
    }

    /// Changes each word by an operation on it and another set's.
    #[inline(always)]
    fn combine(&mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) {
        let (words, others) = (self.0.as_mut(), other.0.as_ref());
        for i in 0..words.len() {
            words[i] = operation(words[i], others[i]);
        }
    }

    #[inline(always)]
    fn fold(&self, other: &Self, operation: impl Fn(u64, u64, u64) -> u64) -> u64 {
        let words = self.0.as_ref();
        let others = other.0.as_ref();
        let mut result = 0;
        for i in 0..words.len() {
            result = operation(result, words[i], others[i]);
        }
        result
    }

    #[inline(always)]
    pub fn and(&self, other: &Self) -> Self {
        let mut both = self.clone();
        both.retain(other);
        both
    }

    #[inline(always)]
    pub fn or(&self, other: &Self) -> Self {
        let mut either = self.clone();
        either.combine(other, |a, b| a | b);
        either
    }

    #[inline(always)]
    pub fn without(&self, other: &Self) -> Self {
        let mut rest = self.clone();
        rest.remove_all(other);
        rest
    }

    /// How many members the two sets share.
    #[inline(always)]
    pub fn shared(&self, other: &Self) -> usize {
        self.fold(other, |count, a, b| count + u64::from((a & b).count_ones())) as usize
    }

    #[inline(always)]
    pub fn meets(&self, other: &Self) -> bool {
        self.fold(other, |any, a, b| any | a & b) != 0
    }

    #[inline(always)]
    pub fn is_subset(&self, other: &Self) -> bool {
        self.fold(other, |any, a, b| any | a & !b) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.shared(self)
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        !self.meets(self)
    }

    #[inline(always)]
    pub fn iter(&self) -> Members<'_> {
        Members { words: self.0.as_ref(), next: 0, word: 0 }
    }
}

/// The members of a set, in rising order.
pub(super) struct Members<'a> {
    words: &'a [u64],
    next: usize,
    word: u64,
}

impl Iterator for Members<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.word = *self.words.get(self.next)?;
            self.next += 1;
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some((self.next - 1) * 64 + bit)
    }
}
