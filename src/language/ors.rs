//! Reads ORs, `⟨…⟩ ∨ ⟨…⟩`, and what is left of everything without some instances, `¬(⟨…⟩ ∨ ⟨…⟩)`.
//!
//! Where a hypothesis is one conjunction, people write `∨` between the members of a set, and none
//! of this applies.

use super::{Constraint, Hypothesis, Language, Member, NotationError, Piece, Terms, Unreadable};

const OR: [&str; 8] = ["∨", "⋁", "v", "or", "|", "||", "\\/", "∪"];
const AND: [&str; 5] = ["∧", "and", "&", "&&", "∩"];
const NOT: [&str; 8] =
    ["¬", "!", "not", "all but", "all except", "except", "except:", "anything but"];
/// Counting the instances of overlapping conjunctions can take twice as long for each one more.
const MAX_OVERLAPPING: usize = 12;

fn is_among(words: &[&str], text: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(text.trim()))
}

/// What stands before the “not” that a text ends in, if it does.
fn before_not(text: &str) -> Option<&str> {
    NOT.iter().find_map(|word| {
        let text = text.trim_end();
        let (before, last) = text.split_at_checked(text.len().checked_sub(word.len())?)?;
        let is_apart = !before.ends_with(char::is_alphabetic) || *word == "¬";
        (is_apart && last.eq_ignore_ascii_case(word)).then_some(before.trim_end())
    })
}

impl Language {
    /// Whether a text only joins or negates the hypotheses round it.
    pub(super) fn is_connective(&self, text: &str) -> bool {
        let joins = |text: &str| text.is_empty() || is_among(&OR, text) || is_among(&AND, text);
        !self.terms.is_conjunctive() && joins(before_not(text).unwrap_or(text))
    }

    /// The pieces with each “not” and “or” carried out. “Not” binds to the next member alone.
    pub(super) fn connected(&self, pieces: Vec<Piece>) -> Vec<Piece> {
        if self.terms.is_conjunctive() {
            return pieces;
        }
        let mut done = Vec::new();
        for piece in pieces {
            let Piece::Member(mut member) = piece else {
                done.push(piece);
                continue;
            };
            if let Some(Piece::Prose(text)) = done.last_mut()
                && let Some(before) = before_not(text)
            {
                text.truncate(before.len());
                done.pop_if(|piece| matches!(piece, Piece::Prose(text) if text.is_empty()));
                member = member.and_then(|h| self.checked(self.negated(h)));
            }
            if let [.., Piece::Member(first), Piece::Prose(sign)] = &done[..]
                && let Some(both) = self.joined(first, sign, &member)
            {
                done.truncate(done.len() - 2);
                member = both;
            }
            done.push(Piece::Member(member));
        }
        done
    }

    /// Two members as one, if the sign between them makes them so.
    fn joined(&self, first: &Member, sign: &str, second: &Member) -> Option<Member> {
        match (first, second) {
            _ if is_among(&OR, sign) => Some(self.either(vec![first.clone(), second.clone()])),
            (Ok(Hypothesis::Not(these)), Ok(Hypothesis::Not(those))) if is_among(&AND, sign) => {
                Some(self.checked(self.all_but([&these[..], those].concat())))
            }
            _ => None,
        }
    }

    /// The OR of some members.
    pub(super) fn either(&self, members: Vec<Member>) -> Member {
        let all = members.into_iter().collect::<Result<Vec<_>, _>>()?;
        if all.len() > 1 && all.iter().any(Hypothesis::is_negated) {
            let text = Vec::from_iter(all.iter().map(|h| self.write(h))).join(" ∨ ");
            return Err(Unreadable { cause: NotationError::NotInOr(text.clone()), text });
        }
        let terms = all.iter().flat_map(|h| h.conjunctions().iter().cloned());
        self.checked(Hypothesis::or(terms.collect()))
    }

    fn negated(&self, h: Hypothesis) -> Hypothesis {
        let terms = h.conjunctions().to_vec();
        if h.is_negated() { Hypothesis::or(terms) } else { self.all_but(terms) }
    }

    /// A hypothesis, if it has a form that this language allows.
    fn checked(&self, h: Hypothesis) -> Member {
        let (terms, text) = (h.conjunctions(), || self.write(&h));
        let is_wide = |term: &&Hypothesis| self.instance_count(term) > 1_u8.into();
        let cause = if h.is_negated() && self.terms != Terms::Any {
            NotationError::Negated(text())
        } else if terms.len() > self.terms.most() {
            NotationError::Terms { text: text(), most: self.terms.most() }
        } else if terms.iter().filter(is_wide).count() > MAX_OVERLAPPING {
            NotationError::Overlapping(MAX_OVERLAPPING)
        } else {
            return Ok(h);
        };
        Err(Unreadable { text: text(), cause })
    }

    /// A conjunction as it is meant. To the unbiased learner, a value that is also the group of
    /// others stands for itself alone, and so does a set of one value.
    pub(super) fn as_meant(&self, mut h: Hypothesis) -> Hypothesis {
        if let (Terms::Any, Hypothesis::All(constraints)) = (self.terms, &mut h) {
            for (constraint, attribute) in constraints.iter_mut().zip(&self.attributes) {
                if let Constraint::Under(node) = *constraint
                    && node.0 < attribute.value_count
                {
                    *constraint = Constraint::Is(node);
                } else if matches!(constraint, Constraint::Except(_))
                    && let Some(value) = attribute.only_value(constraint)
                {
                    *constraint = Constraint::Is(value);
                }
            }
        }
        h
    }
}
