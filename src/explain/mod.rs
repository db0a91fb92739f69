//! What a row did and why, as data; and, in [`words`], the one place where that becomes sentences.
//!
//! An explanation is the textbook's step replayed on the first members of G, with each candidate
//! judged against the rows. It is a view of the engine, not a second learner.

pub mod words;

use num_bigint::BigUint;
use tiny_sort::stable::sort_by_key;

use crate::language::Hypothesis;
use crate::learn::{Budget, LISTED, Lesson, Situation, VersionSpace};
use crate::table::{Label, RowId};

/// The phases in which a step of Candidate Elimination is walked, by their indices.
pub(crate) mod phase {
    pub const TEST: usize = 0;
    pub const DROP: usize = 1;
    pub const PROPOSE: usize = 2;
    pub const PRUNE: usize = 3;
}

/// For each member of G asked for, this many specializations of each are detailed; but at least
/// [`LEAST_CANDIDATES`]. Those that fit the rows come first.
const CANDIDATES_PER_MEMBER: usize = 4;
const LEAST_CANDIDATES: usize = 12;
/// A member's specializations are each as wide as the table, and are judged against its negative
/// rows. This bounds the members detailed times that cost.
const MAX_JUDGED: usize = 100_000;

/// What one step of Candidate Elimination did.
#[derive(Clone, Debug, PartialEq)]
pub enum Explanation {
    /// Step 0, before any row.
    Start,
    /// The row has no label, or is switched off.
    Unlabelled(RowId),
    /// Nothing was left for the row to change.
    AlreadyCollapsed(RowId),
    /// A positive row.
    Positive(Generalization),
    /// A negative row.
    Negative(Specialization),
}

/// How a positive row moved S up and thinned G.
#[derive(Clone, Debug, PartialEq)]
pub struct Generalization {
    /// The row.
    pub row: RowId,
    /// S before it.
    pub before: Hypothesis,
    /// The least hypothesis above that which covers the row.
    pub after: Hypothesis,
    /// The attributes whose constraints gave way.
    pub gave_way: Vec<usize>,
    /// A negative row that `after` covers, which collapses the space.
    pub covers_negative: Option<RowId>,
    /// The first members of G that miss the row.
    pub fell: Vec<Hypothesis>,
    /// How many more do, if that is known.
    pub more: Option<BigUint>,
}

/// How a negative row moved G down.
#[derive(Clone, Debug, PartialEq)]
pub struct Specialization {
    /// The row.
    pub row: RowId,
    /// S, if it covers the row, which collapses the space.
    pub fallen_s: Option<Hypothesis>,
    /// The first members of G that cover the row.
    pub splits: Vec<Split>,
    /// How many more do, if that is known.
    pub more: Option<BigUint>,
}

/// A member of G that covered a negative row, and its smallest specializations that do not.
#[derive(Clone, Debug, PartialEq)]
pub struct Split {
    /// The member.
    pub member: Hypothesis,
    /// The specializations, each with what became of it.
    pub candidates: Vec<(Hypothesis, Fate)>,
    /// How many more specializations there are.
    pub more: usize,
}

/// What became of one specialization of a member of G.
#[derive(Clone, Debug, PartialEq)]
pub enum Fate {
    /// It is in the new G.
    Joins,
    /// It is not above S.
    MissesPositive(RowId),
    /// It fits the rows, but this more general member of G does too.
    Redundant(Hypothesis),
}

impl Lesson {
    /// Explains a step in as much detail as a screen can take: less, where each hypothesis is long.
    pub fn explain_briefly(&self, step: usize) -> Explanation {
        self.explain(step, (120 / self.language().attributes.len().max(1)).clamp(2, 6))
    }

    /// Explains a step, in detail for the first `limit` members of G that its row affects.
    pub fn explain(&self, step: usize, limit: usize) -> Explanation {
        let row = RowId::nth(step);
        match step.checked_sub(1).map(|_| self.table.label(row)) {
            None => Explanation::Start,
            Some(None) => Explanation::Unlabelled(row),
            _ if self.space(row.index()).is_collapsed() => Explanation::AlreadyCollapsed(row),
            Some(Some(Label::Positive)) => Explanation::Positive(self.generalization(row, limit)),
            Some(Some(Label::Negative)) => Explanation::Negative(self.specialization(row, limit)),
        }
    }

    fn generalization(&self, row: RowId, limit: usize) -> Generalization {
        let [before, after] =
            [row.index(), row.number()].map(|step| self.space(step).find_s().clone());
        let gave_way = (0..after.constraints().len())
            .filter(|&i| before.constraints().get(i) != after.constraints().get(i))
            .collect();
        let covers_negative = self.table.first_covered(&after, self.table.negatives(row.index()));
        let mut fell = Vec::new();
        let mut more = Some(BigUint::ZERO);
        if before != after {
            let general = self.general(row.index(), limit.max(LISTED / 10));
            fell = general.members.into_iter().filter(|g| !self.table.covered_by(g)(row)).collect();
            // A positive row adds nothing to G, so the two counts tell how many fell.
            let counted = || {
                Some(
                    self.general_count(row.index()).get()?
                        - self.general_count(row.number()).get()?,
                )
            };
            let all = if general.complete { Some(fell.len().into()) } else { counted() };
            fell.truncate(limit);
            more = all.map(|all| all - fell.len());
        }
        Generalization { row, before, after, gave_way, covers_negative, fell, more }
    }

    fn specialization(&self, row: RowId, limit: usize) -> Specialization {
        // The members of G that cover the row are the G that it would leave if it were positive.
        let covering = Situation::covering(row.index(), row);
        let space = self.space(row.number());
        let cost =
            self.table.negatives(row.number()).len().max(50 * self.language().attributes.len());
        let limit = limit.min((MAX_JUDGED / cost).max(2));
        let general = self.general(covering, limit);
        let listed = general.members.len();
        let most = limit.saturating_mul(CANDIDATES_PER_MEMBER).max(LEAST_CANDIDATES);
        let more = if general.complete {
            Some(BigUint::ZERO)
        } else {
            self.general_count(covering).get().map(|all| all - listed)
        };
        let split_all = |space: &VersionSpace, _: &mut Budget| {
            general.members.into_iter().map(|g| self.split(g, row, space, most)).collect()
        };
        let splits = if listed == 0 {
            Vec::new()
        } else {
            space.condensed(&mut Budget::milliseconds(10), split_all)
        };
        Specialization {
            row,
            fallen_s: space.is_collapsed().then(|| space.find_s().clone()),
            splits,
            more,
        }
    }

    fn split(&self, member: Hypothesis, row: RowId, after: &VersionSpace, most: usize) -> Split {
        let language = self.language();
        let least = after.find_s().constraints();
        let mut changes = Vec::new();
        for (index, (attribute, constraint)) in language.parts(&member).enumerate() {
            let tests = attribute.separating(self.table.value(row, index), None);
            let narrower =
                tests.into_iter().filter_map(|test| attribute.restrict(constraint, test));
            changes.extend(
                narrower.map(|c| {
                    (least.get(index).is_some_and(|s| !attribute.includes(&c, s)), index, c)
                }),
            );
        }
        sort_by_key(&mut changes, |&(misses_a_positive, ..)| misses_a_positive);
        let more = changes.len().saturating_sub(most);
        let mut candidates: Vec<_> =
            changes.into_iter().take(most).map(|(_, index, c)| member.with(index, c)).collect();
        if candidates.is_empty() {
            candidates.push(Hypothesis::Nothing);
        }
        let fate =
            |h: &Hypothesis| match self.table.first_missed(h, self.table.positives(row.index())) {
                Some(positive) => Fate::MissesPositive(positive),
                None => Some(after.climb(h))
                    .filter(|above| above != h)
                    .map_or(Fate::Joins, Fate::Redundant),
            };
        let candidates = candidates.into_iter().map(|h| (h.clone(), fate(&h))).collect();
        Split { member, candidates, more }
    }
}
