//! The two algorithms as pseudocode, and the terms that they use.

use crate::document::Algorithm;

/// Each line of an algorithm, with how far it is indented.
pub fn pseudocode(algorithm: Algorithm) -> &'static [(usize, &'static str)] {
    match algorithm {
        Algorithm::CandidateElimination => &[
            (0, "start with G = {⟨?, …, ?⟩} and S = {⟨∅, …, ∅⟩}"),
            (0, "for each row:"),
            (1, "if it is positive:"),
            (2, "drop the members of G and S that miss it"),
            (2, "propose the smallest generalization of S that covers it"),
            (2, "keep that if some member of G is more general"),
            (1, "if it is negative:"),
            (2, "drop the members of S and G that cover it"),
            (2, "propose their smallest specializations that miss it"),
            (2, "keep the most general of those that cover the positive rows"),
        ],
        Algorithm::FindS => &[
            (0, "start with h = ⟨∅, …, ∅⟩"),
            (0, "for each row:"),
            (1, "if it is negative, ignore it"),
            (1, "if it is positive, for each attribute:"),
            (2, "if the row meets the constraint of h, keep that"),
            (2, "if not, loosen the constraint just enough"),
        ],
    }
}

/// The terms of the subject, each with its meaning.
pub const GLOSSARY: [(&str, &str); 6] = [
    ("hypothesis", "a guess at the concept: one constraint for each column"),
    ("covers", "a hypothesis covers a row that meets all its constraints"),
    ("?", "accepts any value"),
    ("∅", "accepts no value, so the hypothesis covers nothing"),
    ("S", "the most specific hypothesis that fits the rows so far"),
    ("G", "the most general ones that fit; all that fit lie between S and G"),
];
