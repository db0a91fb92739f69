//! Counts the hypotheses that meet every clause. The conditions on an attribute form *chains*, from weak
//! to strong, and a hypothesis picks a level on each.
//!
//! It branches on the shortest clause, multiplies where the clauses fall apart,
//! remembers what it has counted, and finishes the last few clauses by inclusion and exclusion.
//!
//! Take EnjoySport after row 3. S is `⟨Sunny, Warm, ?, Strong, Warm, Same⟩`, so there are five chains,
//! each with two levels: keep the value, or write `?`. The negative row is one clause, which the
//! chains of Sky, AirTemp and Forecast can meet. All ways to set those three are 2³, and one of them
//! misses the clause, which leaves 7. The other two chains are free, so the size is 7 × 2² = 28.
//!
//! A range has longer chains. With `x = 4` positive and `x = 1` negative, the lower bound has the
//! levels `?`, `x ≥ 1`, … `x ≥ 4`: a [`Run`] of two that miss the clause, and one of three that meet it.

use std::ops::{AddAssign, MulAssign, SubAssign};

use num_bigint::BigUint;
use num_traits::{One, Zero};
use rustc_hash::FxHashMap;

use super::bits::{Bits, MEDIUM, Medium, SMALL, Small, Storage, TINY, Tiny};
use super::sieve::{self, sieve};
use super::{Budget, Exhausted};

/// Inclusion and exclusion takes over at this many clauses.
const FEW: usize = 5;
/// Counts over fewer clauses than this are quicker to redo than to look up.
const WORTH_REMEMBERING: usize = 14;
const MEMORY_BYTES: usize = 64 << 20;
/// Branching always gets this much work before the sieve is tried: about a millisecond.
const FIRST_TRY: u64 = 1_000_000;

/// A run of a chain's levels that meet the same clauses.
pub(super) struct Run {
    /// The clauses that this run is the first on its chain to meet.
    pub meets: Vec<usize>,
    /// What the run's levels count for together.
    pub ways: BigUint,
}

/// Counts over `chains`, each a list of runs from the weakest up, and `clauses` clauses.
pub(super) fn count(
    chains: &[Vec<Run>],
    clauses: usize,
    budget: &mut Budget,
) -> Result<BigUint, Exhausted> {
    let bits: u64 = chains
        .iter()
        .map(|runs| (runs.iter().map(|run| &run.ways).sum::<BigUint>() - 1_u8).bits())
        .sum();
    // Branching is mostly far quicker, but only the sieve's cost is known beforehand.
    let cost = sieve::cost(chains.len(), clauses, bits);
    let first_try = FIRST_TRY.max(cost / 8);
    if cost.saturating_add(first_try) > budget.left() {
        return by_branching(chains, clauses, bits, budget);
    }
    budget.at_most(first_try, |budget| by_branching(chains, clauses, bits, budget)).or_else(|_| {
        budget.spend(usize::try_from(cost).map_err(|_| Exhausted)?)?;
        Ok(sieve(chains, clauses))
    })
}

/// The count, which has at most so many `bits`, in the smallest types that hold it.
fn by_branching(
    chains: &[Vec<Run>],
    clauses: usize,
    bits: u64,
    budget: &mut Budget,
) -> Result<BigUint, Exhausted> {
    let size = chains.len().max(clauses);
    let runs: usize = chains.iter().map(Vec::len).sum();
    budget.allocate((runs + clauses) as u64 * (size as u64 / 8 + 200))?;
    let fits_a_word = bits + (FEW as u64) < u128::BITS.into();
    let start = match (chains.len(), clauses, fits_a_word) {
        (..=TINY, ..=SMALL, true) => Counter::<Tiny, Small, u128>::start,
        (..=SMALL, ..=SMALL, false) => Counter::<Small, Small, BigUint>::start,
        (..=MEDIUM, ..=MEDIUM, true) => Counter::<Medium, Medium, u128>::start,
        _ => Counter::<Vec<u64>, Vec<u64>, BigUint>::start,
    };
    start(chains, clauses, bits, budget)
}

/// The chains that are a single condition, of one weight: those of `value` attributes. They are alike,
/// so only how many of them are free matters, and most counts need no loop over them.
fn plain_chains(chains: &[Vec<Run>]) -> Vec<usize> {
    let weight = |index: usize| match &chains[index][..] {
        [off, on] if off.ways.is_one() => Some(&on.ways),
        _ => None,
    };
    let first = (0..chains.len()).find_map(weight);
    (0..chains.len()).filter(|&index| first.is_some() && weight(index) == first).collect()
}

/// A machine integer where the count is known to fit, otherwise a big one.
trait Tally:
    Clone
    + Zero
    + One
    + TryFrom<BigUint>
    + Into<BigUint>
    + for<'a> AddAssign<&'a Self>
    + for<'a> SubAssign<&'a Self>
    + for<'a> MulAssign<&'a Self>
{
}

impl Tally for u128 {}
impl Tally for BigUint {}

struct Chain<C, T> {
    /// Each run, with all the clauses that it meets.
    runs: Vec<(Bits<C>, T)>,
    meets: Bits<C>,
    total: T,
}

/// `L` stores sets of chains, and `C` sets of clauses.
struct Counter<'a, L, C, T> {
    chains: &'a [Chain<C, T>],
    /// For each clause, the chains that can meet it.
    met_by: Vec<Bits<L>>,
    /// See [`plain_chains`].
    plain: Bits<L>,
    /// At `n`, the ways of `n` plain chains that are free.
    powers: Vec<T>,
    known: FxHashMap<(Bits<C>, Bits<L>), T>,
    /// The bytes of the largest count, which is also the cost of arithmetic.
    bytes: usize,
    budget: &'a mut Budget,
}

impl<L: Storage, C: Storage, T: Tally> Counter<'_, L, C, T> {
    fn start(
        given: &[Vec<Run>],
        clauses: usize,
        bits: u64,
        budget: &mut Budget,
    ) -> Result<BigUint, Exhausted> {
        let size = given.len().max(clauses);
        let mut met_by = vec![Bits::<L>::of(size, []); clauses];
        let mut chains = Vec::new();
        for (index, runs) in given.iter().enumerate() {
            let mut chain =
                Chain { runs: Vec::new(), meets: Bits::<C>::of(size, []), total: T::zero() };
            for run in runs {
                for &clause in &run.meets {
                    chain.meets.insert(clause);
                    met_by[clause].insert(index);
                }
                let ways = T::try_from(run.ways.clone()).map_err(|_| Exhausted)?;
                chain.total += &ways;
                chain.runs.push((chain.meets.clone(), ways));
            }
            chains.push(chain);
        }
        let plain = plain_chains(given);
        let bytes = if bits > u128::BITS.into() { 200 + (bits / 8) as usize } else { 16 };
        budget.allocate(plain.len() as u64 * bytes as u64)?;
        let mut powers = vec![T::one()];
        for n in 0..plain.len() {
            powers.push(powers[n].clone());
            powers[n + 1] *= &chains[plain[0]].total;
        }
        let mut counter = Counter {
            chains: &chains,
            met_by,
            plain: Bits::of(size, plain),
            powers,
            known: FxHashMap::default(),
            bytes,
            budget,
        };
        counter.count(&Bits::of(size, 0..clauses), &Bits::of(size, 0..given.len()), 0).map(T::into)
    }

    /// The ways to set the `free` chains that meet the `open` clauses.
    fn count(&mut self, open: &Bits<C>, free: &Bits<L>, depth: usize) -> Result<T, Exhausted> {
        let mut open = open.clone();
        let mut loose = free.clone();
        let mut product = T::one();
        self.budget.descend(depth, (10 + 3 * open.len()) * (free.cost() + 1) + 4 * self.bytes)?;
        if self.is_easy(&open, free) {
            return Ok(self.include_and_exclude(&open, free));
        }
        if open.iter().any(|clause| !self.met_by[clause].meets(free)) {
            return Ok(T::zero());
        }
        while let Some((clauses, chains)) = self.connected(&open, free) {
            product *= &self.count_connected(&clauses, &chains, depth)?;
            (open, loose) = (open.without(&clauses), loose.without(&chains));
        }
        product *= &self.powers[loose.shared(&self.plain)];
        for chain in loose.without(&self.plain).iter() {
            product *= &self.chains[chain].total;
        }
        Ok(product)
    }

    /// The first open clause, all that hang together with it, and their free chains.
    fn connected(&self, open: &Bits<C>, free: &Bits<L>) -> Option<(Bits<C>, Bits<L>)> {
        let first = open.iter().next()?;
        let mut chains = self.met_by[first].and(free);
        let mut apart = open.clone();
        apart.remove(first);
        loop {
            let before = apart.clone();
            for clause in before.iter() {
                if self.met_by[clause].meets(&chains) {
                    chains = chains.or(&self.met_by[clause]).and(free);
                    apart.remove(clause);
                }
            }
            if apart.is_empty() || apart == before {
                return Some((open.without(&apart), chains));
            }
        }
    }

    fn count_connected(
        &mut self,
        open: &Bits<C>,
        free: &Bits<L>,
        depth: usize,
    ) -> Result<T, Exhausted> {
        if self.is_easy(open, free) {
            return Ok(self.include_and_exclude(open, free));
        }
        let key = (open.len() >= WORTH_REMEMBERING || !free.is_subset(&self.plain))
            .then(|| (open.clone(), free.clone()));
        if let Some(known) = key.as_ref().and_then(|key| self.known.get(key)) {
            return Ok(known.clone());
        }
        let sum = self.branch(open, free, depth)?;
        if let Some(key) = key {
            if self.known.len() > MEMORY_BYTES / (self.bytes + 16 * open.cost()) / 2 {
                self.known.clear();
            }
            self.budget.spend(100)?;
            self.known.insert(key, sum.clone());
        }
        Ok(sum)
    }

    /// Sums over the ways to meet the shortest open clause.
    #[inline(always)]
    fn branch(&mut self, open: &Bits<C>, free: &Bits<L>, depth: usize) -> Result<T, Exhausted> {
        let shortest = open.iter().min_by_key(|&clause| self.met_by[clause].shared(free));
        let Some(mut options) = shortest.map(|clause| self.met_by[clause].and(free)) else {
            return Ok(T::one());
        };
        // Each of the clause's chains in turn is the first to meet an open clause.
        let chains = self.chains;
        let mut rest = free.clone();
        let mut sum = T::zero();
        // The ways for the chains already tried to meet no open clause.
        let mut before = T::one();
        while let Some(chain) = options.iter().max_by_key(|&chain| chains[chain].meets.shared(open))
        {
            options.remove(chain);
            rest.remove(chain);
            self.budget
                .spend((2 * options.len() + chains[chain].runs.len()) * open.cost() + self.bytes)?;
            // Runs that meet the same open clauses count together. The first group meets none.
            let mut groups = chains[chain]
                .runs
                .chunk_by(|(weaker, _), (stronger, _)| !stronger.without(weaker).meets(open));
            let weighed = |alike: &[(Bits<C>, T)]| {
                let mut ways = T::zero();
                for (_, more) in alike {
                    ways += more;
                }
                ways *= &before;
                ways
            };
            let idle = groups.next().map_or_else(T::zero, weighed);
            for alike in groups {
                let mut ways = weighed(alike);
                ways *= &self.count(&open.without(&alike[0].0), &rest, depth + 1)?;
                sum += &ways;
            }
            before = idle;
        }
        Ok(sum)
    }

    /// Whether inclusion and exclusion can finish the count.
    #[inline(always)]
    fn is_easy(&self, open: &Bits<C>, free: &Bits<L>) -> bool {
        open.len() <= FEW && free.is_subset(&self.plain)
    }

    /// All ways, less those that miss one clause, plus those that miss two, and so on.
    fn include_and_exclude(&self, open: &Bits<C>, free: &Bits<L>) -> T {
        let mut sums = [T::zero(), T::zero()];
        let mut clauses = [free; FEW];
        let mut count = 0;
        for clause in open.iter() {
            clauses[count] = &self.met_by[clause];
            count += 1;
        }
        self.add_terms(&clauses[..count], free, 0, &mut sums);
        let [mut even, odd] = sums;
        even -= &odd;
        even
    }

    fn add_terms(&self, clauses: &[&Bits<L>], free: &Bits<L>, parity: usize, sums: &mut [T; 2]) {
        sums[parity] += &self.powers[free.len()];
        for (index, missed) in clauses.iter().enumerate() {
            self.add_terms(&clauses[index + 1..], &free.without(missed), parity ^ 1, sums);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    /// A chain whose runs meet some of the clauses, each first in one run.
    fn chain(clauses: usize, random: &mut Random) -> Vec<Run> {
        let run = |_| Run { meets: Vec::new(), ways: (1 + random.below(9)).into() };
        let mut runs: Vec<Run> = (0..4).map(run).collect();
        for clause in 0..clauses {
            if let Some(run) = runs.get_mut(1 + random.below(6)) {
                run.meets.push(clause);
            }
        }
        runs
    }

    #[test]
    fn the_sieve_and_branching_agree() {
        let mut random = Random::new(1);
        for clauses in (1..9).cycle().take(200) {
            let chains: Vec<_> = (0..6).map(|_| chain(clauses, &mut random)).collect();
            let branched = by_branching(&chains, clauses, 36, &mut Budget::default());
            assert_eq!(branched, Ok(sieve(&chains, clauses)));
        }
    }
}
