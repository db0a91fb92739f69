//! The exact size of a version space, in all and layer by layer.
//!
//! Both come from one count in which a hypothesis in layer *k* weighs *x*<sup>*k*</sup>. With
//! *x* = 1 that is the size. With *x* a power of two above the size, the count's digits in base
//! *x* are the sizes of the layers.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::clauses::{Clause, independent_parts};
use super::count::{Run, count};
use super::{Budget, ClauseSolver, Exhausted, Solver};
use crate::language::{Attribute, Condition, Hypothesis, Language};

/// An attribute's index, and one of its [chains](Condition::chain).
type ChainId = (usize, u64);

/// The strength from which on a chain meets a clause.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Cut {
    chain: ChainId,
    strength: u64,
    clause: usize,
}

/// The base *x* of the weights, as a number of 32-bit words: *x* = 2<sup>32 × words</sup>.
#[derive(Clone, Copy)]
struct Base {
    words: u64,
}

impl Base {
    const ONE: Base = Base { words: 0 };

    fn above(size: &BigUint) -> Base {
        Base { words: size.bits().div_ceil(32).max(1) }
    }

    fn weigh(self, count: BigUint, layer: usize) -> BigUint {
        count << (32 * self.words * layer as u64)
    }

    fn digits(self, number: &BigUint) -> Vec<BigUint> {
        number.to_u32_digits().chunks(self.words as usize).map(BigUint::from_slice).collect()
    }

    /// The weight of every hypothesis but `∅`.
    fn whole(self, language: &Language, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        if self.words == 0 {
            return Ok(language.conjunction_count() - 1_u8);
        }
        let weight = |attribute: &Attribute| {
            let layers = attribute.layer_sizes().into_iter().enumerate();
            layers.map(|(layer, size)| self.weigh(size, layer)).sum::<BigUint>()
        };
        let mut product = BigUint::from(1_u8);
        for attribute in &language.attributes {
            budget.allocate(
                (4 * self.words).saturating_mul(attribute.layer_bound().saturating_pow(2)),
            )?;
            multiply(&mut product, &weight(attribute), budget)?;
        }
        Ok(product)
    }

    /// A chain's levels up to its `strongest` condition, in runs between its cuts, which are in order.
    fn runs(self, attribute: &Attribute, strongest: Condition, cuts: &[Cut]) -> Vec<Run> {
        let mut runs = Vec::new();
        let (mut from, mut meets) = (0, Vec::new());
        for together in cuts.chunk_by(|a, b| a.strength == b.strength) {
            let to = together[0].strength;
            runs.push(Run { meets, ways: self.run(attribute, strongest, from, to) });
            from = to;
            meets = together.iter().map(|cut| cut.clause).collect();
        }
        let end = attribute.strength(strongest) + 1;
        runs.push(Run { meets, ways: self.run(attribute, strongest, from, end) });
        runs
    }

    /// The weight of a chain's levels from `from` up to, but not including, `to`.
    fn run(self, attribute: &Attribute, strongest: Condition, from: u64, to: u64) -> BigUint {
        if self.words == 0 {
            return (to - from).into();
        }
        let steps = attribute.layer_steps(strongest);
        let starts = [&0].into_iter().chain(&steps);
        let ends = steps.iter().chain([&to]);
        let levels =
            starts.zip(ends).map(|(&start, &end)| end.min(to).saturating_sub(start.max(from)));
        levels.enumerate().map(|(layer, levels)| self.weigh(levels.into(), layer)).sum()
    }
}

fn multiply(product: &mut BigUint, factor: &BigUint, budget: &mut Budget) -> Result<(), Exhausted> {
    let work = (product.bits() / 64 + 1).saturating_mul(factor.bits() / 64 + 1).saturating_mul(3);
    budget.spend(usize::try_from(work + 50).map_err(|_| Exhausted)?)?;
    *product *= factor;
    Ok(())
}

/// How many hypotheses each layer of the whole lattice has, from the top. `∅` is in none.
pub(crate) fn whole_layers(
    language: &Language,
    budget: &mut Budget,
) -> Result<Vec<BigUint>, Exhausted> {
    let base = Base::above(&language.conjunction_count());
    Ok(base.digits(&base.whole(language, budget)?))
}

impl ClauseSolver<'_> {
    /// How many hypotheses fit the rows.
    pub(super) fn count_models(&self, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        Ok(self.weight(Base::ONE, budget)? + u8::from(self.least == Hypothesis::Nothing))
    }

    /// How many fit in each layer, from the top to the last that has any. `∅` is in none.
    pub(crate) fn count_layers(&self, budget: &mut Budget) -> Result<Vec<BigUint>, Exhausted> {
        let base = Base::above(&self.count(budget)?);
        Ok(base.digits(&self.weight(base, budget)?))
    }

    /// The weight of the members other than `∅`.
    fn weight(&self, base: Base, budget: &mut Budget) -> Result<BigUint, Exhausted> {
        let language = &self.table.language;
        if self.least == Hypothesis::Nothing {
            // A negative row rules out just those that would be left had it been positive.
            let rows = self.telling_rows(budget)?;
            let mut left = base.whole(language, budget)?;
            for (index, &row) in rows.iter().enumerate() {
                let before = ClauseSolver { negatives: &rows[..index], ..self.clone() };
                left -= before.covering(&self.table.instance(row)).weight(base, budget)?;
            }
            return Ok(left);
        }
        if self.is_collapsed() {
            return Ok(BigUint::ZERO);
        }
        budget.spend(1_000 + 300 * language.attributes.len())?;
        let mut unused: FxHashMap<ChainId, Condition> = FxHashMap::default();
        for (index, (attribute, constraint)) in language.parts(&self.least).enumerate() {
            unused.extend(
                constraint
                    .conditions(attribute.value_count())
                    .into_iter()
                    .map(|condition| ((index, condition.chain()), condition)),
            );
        }
        let mut product = BigUint::from(1_u8);
        for part in independent_parts(self.clauses(budget)?) {
            budget.spend(part.iter().map(|clause| 200 * clause.literals.len()).sum())?;
            let chains = self.chains(&part, &mut unused, base);
            multiply(&mut product, &count(&chains, part.len(), budget)?, budget)?;
        }
        for ((index, _), strongest) in unused {
            let attribute = &language.attributes[index];
            multiply(
                &mut product,
                &base.run(attribute, strongest, 0, attribute.strength(strongest) + 1),
                budget,
            )?;
        }
        Ok(product)
    }

    /// The chains that a part's clauses name, cut into runs. Takes them out of `unused`.
    fn chains(
        &self,
        part: &[Clause],
        unused: &mut FxHashMap<ChainId, Condition>,
        base: Base,
    ) -> Vec<Vec<Run>> {
        let attributes = &self.table.language.attributes;
        let mut cuts = Vec::new();
        for (clause, Clause { literals, .. }) in part.iter().enumerate() {
            for &(index, condition) in literals {
                cuts.push(Cut {
                    chain: (index, condition.chain()),
                    strength: attributes[index].strength(condition),
                    clause,
                });
            }
        }
        cuts.sort();
        let mut chains = Vec::new();
        for cuts in cuts.chunk_by(|a, b| a.chain == b.chain) {
            let chain @ (index, _) = cuts[0].chain;
            chains.extend(
                unused
                    .remove(&chain)
                    .map(|strongest| base.runs(&attributes[index], strongest, cuts)),
            );
        }
        chains
    }
}
