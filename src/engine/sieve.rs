//! The same count as [`count`](super::count), by inclusion and exclusion alone: all ways to set the
//! chains, less those that miss one clause, plus those that miss two, and so on.
//!
//! It has 2ⁿ terms for *n* clauses, however many and long the chains are. That suits a few negative
//! rows among many ranges, where branching is hopeless.

use num_bigint::BigUint;

use super::count::Run;

/// The work of [`sieve`], in units of a budget, if the count has so many bits.
pub(super) fn cost(chains: usize, clauses: usize, bits: u64) -> u64 {
    let term = (chains as u64).saturating_mul(20 + bits / 64);
    term.saturating_mul(2_u64.saturating_pow(clauses as u32))
}

/// The ways to set the `chains` that meet all of so many `clauses`.
pub(super) fn sieve(chains: &[Vec<Run>], clauses: usize) -> BigUint {
    let sums: Vec<Vec<BigUint>> = chains.iter().map(|runs| running_sums(runs)).collect();
    let all: Vec<usize> = chains.iter().map(Vec::len).collect();
    let mut missing = vec![all.clone(); clauses];
    for (chain, runs) in chains.iter().enumerate() {
        for (place, run) in runs.iter().enumerate() {
            for &clause in &run.meets {
                missing[clause][chain] = place;
            }
        }
    }
    meeting(&missing, &all, &sums)
}

/// The ways of no run, of the first, of the first two, and so on.
fn running_sums(runs: &[Run]) -> Vec<BigUint> {
    let mut sums = vec![BigUint::ZERO];
    for (before, run) in runs.iter().enumerate() {
        sums.push(&sums[before] + &run.ways);
    }
    sums
}

/// The ways that meet the `clauses`, with only the first `allowed` runs of each chain. A clause is
/// given as the number of runs on each chain that miss it; `sums` has the ways of so many runs.
fn meeting(clauses: &[Vec<usize>], allowed: &[usize], sums: &[Vec<BigUint>]) -> BigUint {
    let Some((missing, others)) = clauses.split_first() else {
        return sums.iter().zip(allowed).map(|(sums, &runs)| &sums[runs]).product();
    };
    let fewer: Vec<usize> = allowed.iter().zip(missing).map(|(&a, &b)| a.min(b)).collect();
    meeting(others, allowed, sums) - meeting(others, &fewer, sums)
}
