//! Judges an answer member by member, against the rows themselves.

use crate::language::{Hypothesis, NotationError};
use crate::learn::{Lesson, Side};
use crate::table::RowId;

/// How many members of G beyond the answer's own are searched for what it lacks.
const LOOKAHEAD: usize = 50;

/// What is right or wrong with one member of an answer.
#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// It belongs to the boundary.
    Right,
    /// It misses this positive row, or covers this negative one.
    WrongOn(RowId),
    /// It fits, and so does something more general.
    NotMostGeneral,
    /// It fits, and so does something more specific.
    NotMostSpecific,
}

/// An answer for one boundary, marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Marking {
    /// The answer's members, in its order.
    pub members: Vec<(Hypothesis, Judgement)>,
    /// Members of the boundary that the answer lacks.
    pub missing: Vec<Hypothesis>,
    /// Whether those are all that it lacks.
    pub complete: bool,
}

impl Marking {
    /// Whether the answer is exactly the boundary.
    pub fn is_right(&self) -> bool {
        self.complete
            && self.missing.is_empty()
            && self.members.iter().all(|(_, judgement)| *judgement == Judgement::Right)
    }
}

impl Lesson {
    /// Reads one boundary as a student wrote it, with or without a heading such as `G3 =`.
    pub fn read_answer(&self, text: &str) -> Result<Vec<Hypothesis>, NotationError> {
        self.language().parse(text).or_else(|error| match split_answer(text)[..] {
            [(Some(_), body)] => self.language().parse(body),
            _ => Err(error),
        })
    }

    /// Marks an answer for the hypothesis of Find-S after `step`, which ignores negative rows.
    pub fn mark_find_s(&self, answer: &[Hypothesis], step: usize) -> Marking {
        let least = self.space(step).find_s().clone();
        let judge = |h: &Hypothesis| match self.table.first_missed(h, self.table.positives(step)) {
            Some(row) => Judgement::WrongOn(row),
            None if *h != least => Judgement::NotMostSpecific,
            None => Judgement::Right,
        };
        let members = answer.iter().map(|h| (h.clone(), judge(h))).collect();
        Marking {
            members,
            missing: Vec::from_iter((!answer.contains(&least)).then_some(least)),
            complete: true,
        }
    }

    /// Marks an answer for one boundary after `step`.
    pub fn mark(&self, side: Side, answer: &[Hypothesis], step: usize) -> Marking {
        let space = self.space(step);
        let judge = |h: &Hypothesis| match (self.table.ruled_out_by(h, step), side) {
            (Some(row), _) => Judgement::WrongOn(row),
            (None, Side::Specific) if h != space.find_s() => Judgement::NotMostSpecific,
            (None, Side::General) if *h != space.climb(h) => Judgement::NotMostGeneral,
            _ => Judgement::Right,
        };
        let (mut missing, complete) = match side {
            Side::Specific => (space.specific().into_iter().cloned().collect(), true),
            Side::General => {
                let general = self.general(step, answer.len() + LOOKAHEAD);
                (general.members, general.complete)
            }
        };
        missing.retain(|h| !answer.contains(h));
        Marking {
            members: answer.iter().map(|h| (h.clone(), judge(h))).collect(),
            missing,
            complete,
        }
    }
}

/// Cuts a written answer at its headings, such as `S =` and `G3:`. Text before any has no side.
pub fn split_answer(text: &str) -> Vec<(Option<Side>, &str)> {
    let heading = |(at, letter): (usize, &str)| {
        let starts_afresh = text[..at]
            .trim_end_matches([' ', ',', ';'])
            .chars()
            .next_back()
            .is_none_or(|c| "\n}⟩>])".contains(c));
        let rest =
            text[at + 1..].trim_start_matches(|c: char| c.is_numeric() || " _[]".contains(c));
        let body = rest.strip_prefix([':', '=']).filter(|_| starts_afresh)?;
        Some((
            at,
            text.len() - body.len(),
            if letter.eq_ignore_ascii_case("s") { Side::Specific } else { Side::General },
        ))
    };
    let mut parts = Vec::new();
    let mut side = None;
    let mut start = 0;
    for (at, body, next) in text.match_indices(['S', 's', 'G', 'g']).filter_map(heading) {
        parts.push((side, &text[start..at]));
        (side, start) = (Some(next), body);
    }
    parts.push((side, &text[start..]));
    parts.retain(|(side, text)| side.is_some() || !text.trim().is_empty());
    parts
}
