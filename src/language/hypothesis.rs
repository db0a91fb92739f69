//! Hypotheses, and the general-to-specific order that makes them a lattice.

use serde::{Deserialize, Serialize};

use super::{Attribute, Constraint, Test};

/// A guess at the concept.
///
/// An instance is represented by the most specific hypothesis that covers it, so "covers" and
/// "is at least as general as" are one relation: [`Language::includes`].
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Hypothesis {
    /// Covers what meets all of these, one for each attribute.
    All(Vec<Constraint>),
    /// `∅`, which covers nothing.
    Nothing,
}

impl Hypothesis {
    /// The constraints in the order of the attributes; `∅` has none.
    pub fn constraints(&self) -> &[Constraint] {
        match self {
            Hypothesis::All(constraints) => constraints,
            Hypothesis::Nothing => &[],
        }
    }

    /// The same hypothesis with one constraint replaced.
    pub fn with(&self, attribute: usize, constraint: Constraint) -> Hypothesis {
        let mut changed = self.clone();
        if let Hypothesis::All(constraints) = &mut changed {
            constraints[attribute] = constraint;
        }
        changed
    }
}

/// The attributes of a table, which decide what hypotheses there are.
#[derive(Clone, Debug, PartialEq)]
pub struct Language {
    /// In the order of the columns.
    pub attributes: Vec<Attribute>,
}

impl Language {
    /// `⟨?, …, ?⟩`, which covers everything.
    pub fn anything(&self) -> Hypothesis {
        Hypothesis::All(vec![Constraint::Any; self.attributes.len()])
    }

    /// Each attribute with the hypothesis's constraint on it.
    pub fn parts<'a>(
        &'a self,
        h: &'a Hypothesis,
    ) -> impl Iterator<Item = (&'a Attribute, &'a Constraint)> + Clone {
        self.attributes.iter().zip(h.constraints())
    }

    /// The instance with these cells, in or out of the domains. An empty text is a missing value.
    pub fn instance<'a>(&self, cells: impl IntoIterator<Item = &'a str>) -> Hypothesis {
        Hypothesis::All(
            self.attributes
                .iter()
                .zip(cells)
                .map(|(attribute, text)| attribute.read(text))
                .collect(),
        )
    }

    /// Whether `general` is more general than or equal to `specific`.
    pub fn includes(&self, general: &Hypothesis, specific: &Hypothesis) -> bool {
        match (general, specific) {
            (_, Hypothesis::Nothing) => true,
            (Hypothesis::Nothing, _) => false,
            (_, Hypothesis::All(narrow)) => self
                .parts(general)
                .zip(narrow)
                .all(|((attribute, wide), narrow)| attribute.includes(wide, narrow)),
        }
    }

    /// The least hypothesis that includes both.
    pub fn join(&self, a: &Hypothesis, b: &Hypothesis) -> Hypothesis {
        match (a, b) {
            (Hypothesis::Nothing, other) | (other, Hypothesis::Nothing) => other.clone(),
            (_, Hypothesis::All(others)) => Hypothesis::All(
                self.parts(a).zip(others).map(|((attribute, a), b)| attribute.join(a, b)).collect(),
            ),
        }
    }

    /// The hypotheses one step more general. Those above `∅` are too many to be given here.
    pub fn generalizations<'a>(&'a self, h: &'a Hypothesis) -> impl Iterator<Item = Hypothesis> {
        self.parts(h).enumerate().flat_map(move |(index, (attribute, constraint))| {
            attribute.generalizations(constraint).map(move |wider| h.with(index, wider))
        })
    }

    /// Whether `general` is one step above `specific`, with nothing between them.
    pub fn is_right_above(&self, general: &Hypothesis, specific: &Hypothesis) -> bool {
        match (general, specific) {
            (Hypothesis::Nothing, _) => false,
            (_, Hypothesis::Nothing) => {
                self.parts(general).all(|(a, c)| a.strictest().any(|least| least == *c))
            }
            (_, Hypothesis::All(narrow)) => {
                let mut changes =
                    self.parts(general).zip(narrow).filter(|((_, wide), narrow)| wide != narrow);
                let (first, second) = (changes.next(), changes.next());
                second.is_none()
                    && first.is_some_and(|((a, wide), narrow)| {
                        a.generalizations(narrow).any(|above| above == *wide)
                    })
            }
        }
    }

    /// The hypothesis with one more test; none if they contradict each other.
    pub fn restrict(&self, h: &Hypothesis, attribute: usize, test: Test) -> Option<Hypothesis> {
        let narrower =
            self.attributes[attribute].restrict(h.constraints().get(attribute)?, test)?;
        Some(h.with(attribute, narrower))
    }

    /// How many steps lie between `⟨?, …, ?⟩` and a hypothesis. `∅` is below all others.
    pub fn depth(&self, h: &Hypothesis) -> u64 {
        if *h == Hypothesis::Nothing {
            return u64::MAX;
        }
        self.parts(h)
            .map(|(a, c)| a.tests(c).into_iter().map(|test| a.strength(test)).sum::<u64>())
            .sum()
    }

    /// Like [`Self::depth`], but on a long grid only the rows' values count as steps.
    pub fn layer(&self, h: &Hypothesis) -> usize {
        if *h == Hypothesis::Nothing {
            return usize::MAX;
        }
        self.parts(h)
            .map(|(a, c)| {
                a.tests(c).into_iter().map(|test| a.layer_steps(test).len()).sum::<usize>()
            })
            .sum()
    }
}
